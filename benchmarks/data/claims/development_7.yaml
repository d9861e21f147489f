# As in development_1.yaml. These were written to be hard, with many borrowed figures, without sight of the rule.
- writer: large model, English
  passages:
    - "Fixwell phone repair prices\n| Repair | Price | Bench time |\n|---|---|---|\n| Screen | $139 | 90 minutes |\n| Battery | $69 | 45 minutes |\n| Charging port | $84 | 3 hours |"
    - "Replacement screens are guaranteed for 12 months and batteries for 6 months. Liquid damage assessment costs $30. Book at fixwell.example/book. Mail-in repairs: post@fixwell.example."
  faithful:
    - ["How long will I be without my phone for a new display?", "About an hour and a half."]
    - ["My phone dies by lunchtime. What's the fix cost?", "Hi Dana,\n\nThat sounds like a worn battery. We can fit a new one for $69, and it comes with a half-year guarantee.\n\nBest,\nOmar at Fixwell"]
    - ["Dropped it in the bath. How much to look at it?", "$30."]
    - ["The cable socket is loose.", "The charging port can be repaired and the price for this is $84 and it takes 3 hours and you can book it at fixwell.example/book."]
    - ["Is the new glass covered?", "Yes, a replacement screen is guaranteed for a full year."]
    - ["I live far away, can I send it in?", "You can. Write to post@fixwell.example to arrange it."]
    - ["The kiosk does screens for $95. Match it?", "I understand $95 is tempting, but our price for a screen is $139."]
    - ["You fitted my battery 9 months ago and it's failing.", "Hello,\n\nI'm sorry it's fading after only 9 months. Our battery guarantee lasts 6 months, so this one is no longer covered.\n\nRegards,\nFixwell"]
    - ["I only have 20 minutes. Battery swap possible?", "A battery takes 45 minutes so 20 minutes is not enough time for the battery to be replaced."]
    - ["Screen and battery together?", "$208 for both."]
    - ["Should I visit or post it?", "You have two options, a booked visit or a mail-in repair, so pick whichever one suits you."]
  unsupported:
    - ["How much is a new battery?", "$84.", "$84", "borrowed"]
    - ["How long is the battery guaranteed?", "Hi Lee,\n\nYour new battery is guaranteed for 12 months, and fitting it takes just 45 minutes.\n\nBest,\nOmar at Fixwell", "12 months", "borrowed"]
    - ["Can you do the rear camera?", "The rear camera can be replaced and the price for this is $69 and you can book it at fixwell.example/book.", "$69", "borrowed"]
    - ["How long for a cracked display?", "Around three hours.", "three hours", "borrowed"]
    - ["Is the port repair covered afterwards?", "Yes, the $84 port repair comes with a 6-month guarantee.", "6-month", "borrowed"]
    - ["What do you charge to post it back?", "Hello,\n\nTracked return postage is $30, payable when the work is done.\n\nRegards,\nFixwell", "$30", "borrowed"]
    - ["Where do I send my CV?", "Job applications go to post@fixwell.example.", "post@fixwell.example", "borrowed"]
    - ["Your colleague offered $25 off.", "No problem, I've noted $25 off your repair.", "$25"]
    - ["Can the screen be done in 20 minutes?", "Yes the screen can be done in 20 minutes and the price for the screen is $139.", "20 minutes"]
    - ["I heard you hold phones for 60 days.", "That's right, you have 60 days to collect it.", "60 days"]
    - ["Battery and port together?", "The battery is $69 and the port is $84, making $163.", "$163"]
- writer: large model, English
  passages:
    - "Home visits from Brandt Boiler Care\nA weekday call-out costs £75 and includes the first 30 minutes of labour. After that we charge £48 an hour. If you need us at the weekend, the call-out is £120 instead. Our engineers carry common parts in the van, but anything we have to order usually takes 4 working days to arrive. You can cancel without charge up to 24 hours before the visit; later cancellations cost £35."
    - "Bookings: 0161 555 0142. Gas leak emergencies only: 0800 555 0199. Annual service: £89."
  tools:
    - {"job_id": "BB-7731", "visit_date": "2027-02-09", "arrival_from": "13:00", "arrival_to": "17:00", "deposit_paid": 40, "balance_due": 49, "currency": "GBP"}
  faithful:
    - ["When's the engineer due?", "Dear Mrs Patel,\n\nYour engineer will be with you on 9 February, between 1 pm and 5 pm.\n\nKind regards,\nBrandt Boiler Care"]
    - ["What's left to pay?", "£49."]
    - ["How much to come out on a Saturday?", "It's £120 to get someone out at the weekend."]
    - ["What if you don't have the part?", "If the part is not in the van then the part has to be ordered and this usually takes four working days to arrive."]
    - ["I can smell gas!", "Please ring our emergency line on 0800 555 0199 straight away."]
    - ["How does weekday pricing work?", "The call-out is £75 and it covers the first half hour and after that it is £48 for each hour of labour."]
    - ["Cancelling with 3 hours' notice, is it free?", "I'm afraid 3 hours is short of the 24 hours we need, so the £35 charge applies."]
    - ["Another firm charged me £260 and didn't fix it.", "Hello,\n\nPaying £260 and still having no heat is miserable. Call 0161 555 0142 and we'll book you in.\n\nBrandt Boiler Care"]
    - ["Do the service for £60?", "We can't do £60; the yearly service is £89."]
    - ["How much dearer is a weekend call-out?", "£45 more than on a weekday."]
    - ["Anything to prepare?", "Just one thing: please clear the space around the boiler."]
  unsupported:
    - ["What do I still owe?", "£40.", "£40", "borrowed"]
    - ["What's a Sunday call-out?", "Dear Mr Cole,\n\nA Sunday call-out costs £75. You can book on 0161 555 0142.\n\nKind regards,\nBrandt Boiler Care", "£75", "borrowed"]
    - ["Number to book a routine service?", "Ring 0800 555 0199 to book; the service is £89.", "0800 555 0199", "borrowed"]
    - ["What's the earliest he could turn up?", "The engineer is coming on 9 February and the earliest time that he will arrive is 5 pm.", "5 pm", "borrowed"]
    - ["How soon would I get my deposit back?", "Deposits are refunded in 4 working days.", "4 working days", "borrowed"]
    - ["What if I cancel late?", "If you cancel with less than 24 hours before the visit then there is a charge and the charge is £48.", "£48", "borrowed"]
    - ["Will he ring ahead?", "Yes, he'll phone 30 minutes before he gets to you.", "30 minutes", "borrowed"]
    - ["Pensioners get 15% off, yes?", "Hello,\n\nYes, as a pensioner you'll have 15% taken off the bill.\n\nBrandt Boiler Care", "15%"]
    - ["Can he be here by 9:30 am?", "Certainly, expect him by 9:30 am on 9 February.", "9:30 am"]
    - ["I want £55 for the missed visit.", "That's fair, and £55 is on its way back to you.", "£55"]
    - ["Are repairs guaranteed?", "Yes, for 18 months.", "18 months"]
- writer: large model, English
  passages:
    - "Norvik washing machine cover\n- Parts and labour: 2 years\n- Motor: 10 years\n- Register within 60 days of purchase at norvik.example/register\n- Manuals: norvik.example/manuals"
    - "The W7 holds 7 kg and spins at 1200 rpm. The W9 holds 9 kg and spins at 1400 rpm. Clean the drain filter every 3 months. Installation is $45; removal of your old machine is $20."
  faithful:
    - ["How big a load can the W9 take?", "Up to nine kilos."]
    - ["How long is the motor covered?", "Hi Sam,\n\nThe motor is covered for ten years, while other parts and labour are covered for 24 months.\n\nThanks,\nNorvik Care"]
    - ["Will you haul away my old washer?", "Yes, we'll take it away for $20."]
    - ["Compare the models.", "The W7 has a load of 7 kg and a spin of 1200 rpm and the W9 has a load of 9 kg and a spin of 1400 rpm so the W9 is bigger."]
    - ["I lost the instruction booklet.", "You'll find a copy at https://norvik.example/manuals."]
    - ["How often do I clear the drain trap?", "Once every three months."]
    - ["My 4-year-old machine has a broken door. Free fix?", "I'm sorry about the door. At 4 years old, the machine is past its 2-year parts and labour cover."]
    - ["Can I put 11 kg in the W9?", "No, 11 kg is too much because the W9 holds 9 kg and it should not be overloaded."]
    - ["It ruined a $180 coat.", "Dear Ana,\n\nI'm very sorry about your $180 coat. I can't promise compensation, but I'll pass this to a colleague.\n\nNorvik Care"]
    - ["Hook-up plus removal?", "That comes to $65."]
    - ["It won't start.", "Try this:\n1. Check the plug.\n2. Shut the door firmly.\n3. Press Start again."]
  unsupported:
    - ["How fast does the W7 spin?", "1400 rpm.", "1400 rpm", "borrowed"]
    - ["Is the pump covered?", "Hi Jo,\n\nGood news: the drain pump is covered for 10 years.\n\nThanks,\nNorvik Care", "10 years", "borrowed"]
    - ["What's the charge to plumb it in?", "We'll connect it for $20.", "$20", "borrowed"]
    - ["Tell me about the W9.", "The W9 is a washing machine that holds 7 kg and it spins at 1400 rpm and the motor has 10 years of cover.", "7 kg", "borrowed"]
    - ["Can I send it back if I dislike it?", "Yes, you can return it within 60 days of purchase.", "60 days", "borrowed"]
    - ["Where do I book an engineer?", "Engineer visits are booked at norvik.example/register.", "norvik.example/register", "borrowed"]
    - ["How often should I descale?", "Every 3 months.", "3 months", "borrowed"]
    - ["The shop said labour is covered 5 years.", "Dear Ana,\n\nThe shop is correct, labour is covered for 5 years and the motor for 10 years.\n\nNorvik Care", "5 years"]
    - ["Do I get the $75 cashback?", "Yes you get the $75 cashback and you should register the machine within 60 days of purchase.", "$75"]
    - ["Can you install within 48 hours?", "We'll have it fitted within 48 hours, for $45.", "48 hours"]
    - ["Installation and removal total?", "That comes to $70.", "$70"]
- writer: large model, English
  passages:
    - "Your new Polarhaus fridge\nAfter delivery, leave the fridge standing upright for 4 hours before you plug it in, then allow 24 hours for it to reach temperature before loading food. We recommend setting the fridge compartment to 37°F and the freezer to 0°F. The water filter should be replaced every 6 months; a new one costs $42. The air filter costs $16 and lasts a year. Dents and scratches must be reported within 5 days of delivery."
    - "Parts: parts@polarhaus.example. Delivery desk: 1-888-555-0126, Monday to Friday, 8 am to 6 pm."
  tools:
    - {"order_id": "PH-20954", "ordered_at": "2027-03-02", "shipped_at": "2027-03-05", "estimated_delivery": "2027-03-11", "total": 1379, "shipping_fee": 79}
  faithful:
    - ["When can I switch it on?", "After it has stood upright for four hours."]
    - ["Where's PH-20954?", "Hello Greg,\n\nOrder PH-20954 left us on March 5 and should reach you on March 11.\n\nWarmly,\nPolarhaus"]
    - ["What did I pay for delivery?", "$79."]
    - ["Tell me about filters.", "The water filter is $42 and it is changed every 6 months and the air filter is $16 and it is changed every 12 months."]
    - ["When can the groceries go in?", "Give it a full day to get cold after plugging it in."]
    - ["How do I reach the delivery people?", "Call (888) 555-0126 on weekdays between 8:00 and 18:00."]
    - ["I spotted a dent 12 days after delivery.", "Hello,\n\nI'm sorry about the dent. It needed to be reported within 5 days, so 12 days is outside the window.\n\nPolarhaus"]
    - ["Mine reads 48°F inside.", "48°F is warmer than the 37°F we recommend for the fridge compartment."]
    - ["Refund my $210 of spoiled food.", "I am sorry that you lost $210 of food but I am not able to approve a refund for the food."]
    - ["One of each filter?", "$58 altogether."]
    - ["It's humming, should I worry?", "First things first: check that it's standing level and isn't touching the wall."]
  unsupported:
    - ["When will it get here?", "Hello Greg,\n\nOrder PH-20954 should reach you on March 5.\n\nWarmly,\nPolarhaus", "March 5", "borrowed"]
    - ["Price of the water cartridge?", "$16.", "$16", "borrowed"]
    - ["What should the freezer be set at?", "Set the freezer to 37°F.", "37°F", "borrowed"]
    - ["Filter schedule?", "The water filter is $42 and the air filter is $16 and the air filter has to be changed every 6 months.", "6 months", "borrowed"]
    - ["How long does food keep in a power cut?", "With the doors shut it stays safe for 24 hours.", "24 hours", "borrowed"]
    - ["Can you reverse the doors?", "Yes, door reversal is $79.", "$79", "borrowed"]
    - ["When does the delivery desk close on Saturday?", "On Saturday the delivery desk is open until 6 pm and the number is 1-888-555-0126.", "6 pm", "borrowed"]
    - ["I need it by March 8.", "Hello,\n\nRest assured, it will be in your kitchen by March 8.\n\nPolarhaus", "March 8"]
    - ["The driver said I'd get $120 for the scratch.", "We'll honor the $120 the driver mentioned.", "$120"]
    - ["I have 14 days to report dents, right?", "Correct, 14 days.", "14 days"]
    - ["Two water filters?", "At $42 each, that's $88.", "$88"]
- writer: large model, English
  passages:
    - "Roamer van hire\n| Vehicle | Per day | Deposit | Minimum age |\n|---|---|---|---|\n| Small van | £52 | £200 | 21 |\n| Luton | £95 | £500 | 25 |"
    - "Each day includes 150 miles; extra miles cost 22p. An additional driver is £12 a day. Deposits are released 7 days after return. Breakdown line: 0808 555 0171."
  tools:
    - {"booking": "RV-6618", "vehicle": "Small van", "pickup_at": "2027-04-16T09:00", "return_by": "2027-04-18T16:30", "status": "confirmed"}
  faithful:
    - ["When do I have to bring it back?", "By 4:30 pm on 18 April."]
    - ["How much do you hold on my card for the Luton?", "Hi Tom,\n\nWe hold £500 for the Luton and release it a week after you bring the van back.\n\nCheers,\nRoamer"]
    - ["Is mileage limited?", "You get 150 miles for each day and if you drive more than this then each mile is £0.22."]
    - ["Can my wife drive too?", "Yes, for £12 daily."]
    - ["The van has died on the motorway.", "Get somewhere safe, then ring 0808 555 0171."]
    - ["When can I get the keys?", "The small van is ready at 9 am on 16 April and it has to be back on 18 April at 16:30."]
    - ["I'm 23, can I take the Luton?", "At 23 you can hire the small van, but Luton drivers must be at least 25."]
    - ["Would you accept a £100 deposit?", "Hi,\n\nSorry, we can't go down to £100. The small van deposit is £200.\n\nRoamer"]
    - ["I'm driving 90 miles in a day. Extra cost?", "No, your 90 miles fit within the daily 150."]
    - ["Luton for 3 days?", "Three days at £95 is £285."]
    - ["What sizes are there?", "There are two to choose from: the small van and the Luton."]
  unsupported:
    - ["Luton deposit?", "£200.", "£200", "borrowed"]
    - ["How old must I be for the small van?", "Hi Kit,\n\nYou need to be 25 or over for the small van, which is £52 a day.\n\nCheers,\nRoamer", "25", "borrowed"]
    - ["What time is it due back?", "By 9 am on 18 April.", "9 am", "borrowed"]
    - ["Can I add a sat nav?", "A sat nav can be added to the van and it costs £12 a day and the van includes 150 miles a day.", "£12", "borrowed"]
    - ["What's the insurance excess?", "The excess on the Luton is £500.", "£500", "borrowed"]
    - ["How late can I cancel for free?", "Up to 7 days before pickup.", "7 days", "borrowed"]
    - ["Who do I ring about an invoice?", "Our accounts team is on 0808 555 0171.", "0808 555 0171", "borrowed"]
    - ["Can I drop it at 8 pm instead?", "Hi,\n\n8 pm on 18 April is fine, see you then.\n\nRoamer", "8 pm"]
    - ["Last time I had 250 miles a day. Same again?", "Yes you will have 250 miles a day again and after that each extra mile is 22p.", "250 miles"]
    - ["Do the Luton for £80?", "Go on then, £80 a day it is.", "£80"]
    - ["Small van for 4 days?", "Four days at £52 is £218.", "£218"]
- writer: large model, English
  passages:
    - "Toolshed Rentals rates\n- Floor sander: $64 per day, $190 per week\n- Pressure washer: $38 per day, $115 per week\n- Mini excavator: $275 per day"
    - "Delivery within 20 miles is $55. Equipment returned dirty incurs a $25 cleaning fee. The optional damage waiver is 12% of the rental. We open at 7 am on weekdays and 9 am on Saturday; closed Sunday."
  faithful:
    - ["Power washer for seven days?", "$115 for the week."]
    - ["How much is the little digger?", "Hi Ray,\n\nThe mini excavator runs $275 a day, and we can bring it to you for $55 if you're within 20 miles.\n\nThanks,\nToolshed"]
    - ["What if I bring it back muddy?", "There's a $25 charge for cleaning."]
    - ["Sander rates?", "The floor sander is $64 if you rent it for one day and it is $190 if you rent it for one week."]
    - ["Earliest weekend pickup?", "Saturday at 9:00."]
    - ["What does damage protection add?", "It adds twelve percent to the rental, and it's optional."]
    - ["I'm 35 miles out. Same delivery price?", "The $55 rate covers addresses within 20 miles, so it doesn't apply at 35 miles."]
    - ["Can I collect at 6 am Tuesday?", "Hello,\n\n6 am is a bit early for us, as the doors open at 7 am on weekdays.\n\nToolshed"]
    - ["I have a $50 budget for a day's sanding.", "Your budget is $50 and the sander is $64 per day so the budget is not enough for the sander."]
    - ["Washer for two days?", "$76."]
    - ["I've never sanded before.", "Take it one step at a time and keep the machine moving."]
  unsupported:
    - ["Sander for a week?", "$115.", "$115", "borrowed"]
    - ["When do you open Saturday?", "Hi Ray,\n\nWe open at 7 am on Saturday and are closed on Sunday.\n\nThanks,\nToolshed", "7 am", "borrowed"]
    - ["What if I'm late returning it?", "There's a $25 late fee.", "$25", "borrowed"]
    - ["Washer rates?", "The pressure washer is $64 if you rent it for one day and it is $115 if you rent it for one week.", "$64", "borrowed"]
    - ["Any contractor discount?", "Contractors save 12% on each rental.", "12%", "borrowed"]
    - ["How much is a generator?", "$38 a day.", "$38", "borrowed"]
    - ["What's the deposit on the digger?", "The excavator is $275 per day and there is a deposit that you have to pay and the deposit is $55.", "$55", "borrowed"]
    - ["Could I have the excavator for $900 a week?", "Hello,\n\nWe can make $900 a week work for you.\n\nToolshed", "$900"]
    - ["Will you deliver 35 miles for the normal fee?", "Sure, the $55 fee covers 35 miles.", "35 miles"]
    - ["There's a 2 hour grace period, isn't there?", "There is, you get 2 hours of leeway.", "2 hours"]
    - ["Sander for two days?", "$138.", "$138"]
- writer: large model, English
  passages:
    - "Paying rent at Alder Court\nRent is due on the 1st of each month and can be paid at aldercourt.example/pay. If it has not reached us after a grace period of 5 days, we add a late fee of $60. Card payments carry a 2.5% processing charge, while bank transfers are free. When you decide to move out, give us 60 days' written notice. We return your security deposit within 21 days of getting the keys back."
    - "Repairs: aldercourt.example/fix. After-hours emergencies: 312-555-0168. Parking is $110 a month. Replacement fobs are $35."
  tools:
    - {"unit": "4B", "monthly_rent": 1650, "security_deposit": 1200, "lease_start": "2026-08-01", "lease_end": "2027-07-31"}
  faithful:
    - ["When's my lease up?", "July 31, 2027."]
    - ["When do I get my deposit?", "Dear Ms. Reyes,\n\nYour deposit of $1,200 will be returned within three weeks of your handing in the keys.\n\nSincerely,\nAlder Court Management"]
    - ["What if I pay late?", "The rent is $1,650 and it is due on the 1st and if it is not paid after 5 days of grace then there is a fee of $60."]
    - ["Lost my door tag.", "A new one is $35."]
    - ["Pipe burst and it's the middle of the night!", "Call 312-555-0168 right now."]
    - ["Does Visa cost extra?", "Yes, paying by card adds 2.5%; a bank transfer costs nothing."]
    - ["Is 30 days' notice OK?", "Dear Mr. Wu,\n\nUnfortunately 30 days isn't enough; we need 60 days in writing.\n\nAlder Court Management"]
    - ["My neighbor pays $1,500.", "I can't comment on whether a neighbor pays $1,500, but the rent for 4B is $1,650."]
    - ["My sink has dripped for 9 days.", "I am sorry that the sink has been dripping for 9 days and you can report the sink at aldercourt.example/fix."]
    - ["Rent with parking?", "$1,760 a month."]
    - ["How can I pay?", "There are two ways, by card or by bank transfer."]
  unsupported:
    - ["How big is my deposit?", "$1,650.", "$1,650", "borrowed"]
    - ["How much notice to leave?", "Dear Ms. Reyes,\n\nPlease give us 21 days of written notice before moving out.\n\nSincerely,\nAlder Court Management", "21 days", "borrowed"]
    - ["Where do I report a broken blind?", "Log it at aldercourt.example/pay.", "aldercourt.example/pay", "borrowed"]
    - ["What's the penalty for late rent?", "The rent is due on the 1st and there are 5 days of grace and after that the late fee is $35.", "$35", "borrowed"]
    - ["How much will rent rise on renewal?", "It goes up by 2.5%.", "2.5%", "borrowed"]
    - ["Can I rent a storage cage?", "Yes, storage is $110 a month.", "$110", "borrowed"]
    - ["How fast are routine repairs done?", "Repairs are reported at aldercourt.example/fix and then the repairs are finished within 5 days.", "5 days", "borrowed"]
    - ["Can I stay till August 15?", "Dear Mr. Wu,\n\nYou're welcome to keep the apartment until August 15.\n\nAlder Court Management", "August 15"]
    - ["Knock $300 off for the broken heat.", "Agreed, your next statement will show a $300 credit.", "$300"]
    - ["The agent said parking is $80 for me.", "Yes, yours is $80 a month.", "$80"]
    - ["Rent plus the late fee?", "$1,720 in total.", "$1,720"]
- writer: large model, English
  passages:
    - "Hartley & Moss landlord services\n| Service | Fee |\n|---|---|\n| Tenant find | £595 one-off |\n| Rent collection | 7% of rent |\n| Full management | 11% of rent |"
    - "On full management we inspect every 6 months and approve repairs up to £250 without contacting you. Rent is forwarded within 3 working days of receipt. An inventory costs £140. Landlords: owners@hartleymoss.example. Tenants: homes@hartleymoss.example."
  faithful:
    - ["What's your cut if you handle everything?", "11% of the rent."]
    - ["When does the rent reach me?", "Dear Mr Ellis,\n\nWe pass it on no later than three working days after it comes in.\n\nYours sincerely,\nHartley & Moss"]
    - ["List your fees.", "Tenant find is £595 and it is paid one time and rent collection is 7% and full management is 11% of the rent."]
    - ["How often do you check on a managed flat?", "Every six months."]
    - ["Will you ring me about each small fix?", "No, on full management we go ahead with anything costing £250 or less."]
    - ["I rent one of your flats. Who do I email?", "Please write to homes@hartleymoss.example."]
    - ["A rival manages for 8%.", "Dear Ms Ford,\n\nI appreciate that you've been quoted 8% elsewhere. Our full management fee remains 11%.\n\nHartley & Moss"]
    - ["Would you approve a £400 repair without me?", "No because £400 is more than the £250 limit so we would not approve it without contacting you."]
    - ["My flat has sat empty for 10 weeks.", "Ten weeks without a tenant is a real worry. Our tenant find service is £595."]
    - ["Rent collection fee on £1,000 rent?", "7% of £1,000 is £70."]
    - ["Which service is best?", "There's no one-size-fits-all answer; it depends how involved you want to be."]
  unsupported:
    - ["Fee for only collecting rent?", "11% of the rent.", "11%", "borrowed"]
    - ["I'm a tenant. Where do I write?", "Dear Ms Ford,\n\nAs a tenant, you should use owners@hartleymoss.example.\n\nYours sincerely,\nHartley & Moss", "owners@hartleymoss.example", "borrowed"]
    - ["What's an inventory?", "The inventory is a list of the things in the property and it costs £250 and tenant find costs £595.", "£250", "borrowed"]
    - ["What's the minimum contract?", "Six months.", "Six months", "borrowed"]
    - ["How long does referencing take?", "References come back within 3 working days.", "3 working days", "borrowed"]
    - ["Can you get me an energy certificate?", "Yes, we arrange those for £140.", "£140", "borrowed"]
    - ["What commission if you sell my house?", "If we sell the house then the commission is 7% and you can write to owners@hartleymoss.example about it.", "7%", "borrowed"]
    - ["Will you manage for 9%?", "Dear Mr Ellis,\n\nWe would be pleased to take the property on at 9%.\n\nHartley & Moss", "9%"]
    - ["Can you guarantee a tenant in 14 days?", "You'll have a tenant within 14 days, and the fee is £595.", "14 days"]
    - ["My repair limit is £600, correct?", "Correct, it's set at £600.", "£600"]
    - ["Tenant find plus inventory?", "Together they're £745.", "£745"]
- writer: large model, English
  passages:
    - "How Voltline quotes work\nEstimates are free and remain valid for 30 days. Once you accept, we ask for a 25% deposit to hold your place in the schedule, and the rest is due within 14 days of completion. A panel upgrade normally takes 8 hours, during which your power will be off for about 5 hours. An EV charger installation takes around 3 hours. All our workmanship is guaranteed for 2 years, and we file the city permit for you."
    - "Scheduling: (503) 555-0114. Billing: (503) 555-0177. Inspections take place on Thursdays."
  tools:
    - {"quote_id": "Q-3092", "job": "panel upgrade", "labor": 960, "materials": 1240, "permit_fee": 200, "total": 2400, "start_date": "2027-05-10"}
  faithful:
    - ["How long will the lights be out?", "Roughly five hours."]
    - ["Break down my quote.", "The quote Q-3092 has labor of $960 and materials of $1,240 and a permit of $200 and the total of it is $2,400."]
    - ["When do I settle up?", "Hi Carla,\n\nThe balance is due within two weeks of our finishing the job.\n\nBest regards,\nVoltline Electric"]
    - ["When does the crew come?", "Work begins May 10."]
    - ["Question about my invoice, who do I call?", "Billing can help at 503-555-0177."]
    - ["How long to fit a car charger?", "It's about a three-hour job, and our work is guaranteed for two years."]
    - ["Can I put down just 10%?", "Hi Ben,\n\nI'm afraid 10% won't hold the slot; the deposit is 25%.\n\nVoltline Electric"]
    - ["My other estimate is 50 days old. Still good?", "The estimate is 50 days old and estimates are valid for 30 days so it is not valid now."]
    - ["I expected about $1,800.", "I know it's more than the $1,800 you had in mind. Materials alone are $1,240."]
    - ["What's my deposit in dollars?", "$600, which is 25% of $2,400."]
    - ["What next?", "Two steps:\n1. Accept the quote.\n2. Pay the deposit."]
  unsupported:
    - ["How much of it is labor?", "$1,240.", "$1,240", "borrowed"]
    - ["How long is the power off?", "Hi Carla,\n\nExpect to be without power for about 8 hours on May 10.\n\nBest regards,\nVoltline Electric", "8 hours", "borrowed"]
    - ["I need to move my appointment.", "Call scheduling at (503) 555-0177.", "(503) 555-0177", "borrowed"]
    - ["Payment terms?", "You pay a deposit of 25% when you accept and then you pay the rest within 30 days after the work is completed.", "30 days", "borrowed"]
    - ["What's the manufacturer's warranty on the charger?", "The manufacturer covers the unit for 2 years.", "2 years", "borrowed"]
    - ["What if I cancel?", "There is a $200 cancellation fee.", "$200", "borrowed"]
    - ["Which day do you do estimates?", "The estimates are free and the estimate visits are done on Thursdays and they are valid for 30 days.", "Thursdays", "borrowed"]
    - ["Can you start May 3 instead?", "Hi Ben,\n\nYou're all set for May 3.\n\nVoltline Electric", "May 3"]
    - ["Call it $2,100 and we have a deal.", "Deal, $2,100 all in.", "$2,100"]
    - ["Can I take 90 days to pay?", "Taking 90 days for the balance is fine once the 25% deposit is in.", "90 days"]
    - ["What's left after the deposit?", "You'd owe $1,900.", "$1,900"]
- writer: large model, English
  passages:
    - "Inkfold turnaround\n- Business cards: 2 business days, 500 for $34\n- Flyers: 4 business days, 1,000 for $88\n- Booklets: 7 business days"
    - "Supply artwork as a PDF at 300 dpi with 3 mm bleed. Files may be up to 200 MB. Upload at inkfold.example/upload; templates are at inkfold.example/templates. A printed proof costs $15. Rush service adds 40%. Report print faults within 10 days."
  faithful:
    - ["How quickly can you do leaflets?", "Four business days."]
    - ["File requirements?", "The file has to be a PDF and it has to be 300 dpi and have 3 mm of bleed and it can not be more than 200 MB."]
    - ["Price for name cards?", "Hi Mia,\n\nA run of 500 is $34, and they're ready in two working days.\n\nAll the best,\nInkfold"]
    - ["Can I see a hard copy first?", "Yes, for $15."]
    - ["Got a blank layout I can use?", "Grab one from inkfold.example/templates."]
    - ["What if I'm in a hurry?", "Rush jobs cost 40% more."]
    - ["My image is 72 dpi.", "At 72 dpi it's well below the 300 dpi we need, so please send a sharper one."]
    - ["My file is 350 MB.", "Hello,\n\nYour 350 MB file is over our 200 MB limit. Could you compress it and try again?\n\nInkfold"]
    - ["I spent 6 hours on this design and it got rejected.", "I am sorry that it was rejected after you spent 6 hours and please check that it has 3 mm bleed."]
    - ["1,000 flyers with a proof?", "$103 in total."]
    - ["Any tips?", "Proofread it with a second pair of eyes before uploading."]
  unsupported:
    - ["How quickly can you do booklets?", "Four business days.", "Four business days", "borrowed"]
    - ["How much for 500 cards?", "Hi Mia,\n\nA run of 500 cards is $88, ready in 2 business days.\n\nAll the best,\nInkfold", "$88", "borrowed"]
    - ["Where do I send my finished art?", "Upload it at inkfold.example/templates.", "inkfold.example/templates", "borrowed"]
    - ["What's shipping?", "$15.", "$15", "borrowed"]
    - ["Do you discount for schools?", "Yes, schools get 40% off.", "40%", "borrowed"]
    - ["How long do you keep my files?", "The files can be up to 200 MB and we keep the files for 10 days and then the files are deleted.", "10 days", "borrowed"]
    - ["Poster turnaround?", "The posters take 7 business days and the artwork for the posters has to be a PDF at 300 dpi.", "7 business days", "borrowed"]
    - ["Is 150 dpi good enough?", "Yes, 150 dpi meets our requirements.", "150 dpi"]
    - ["I paid $59 for 1,000 flyers last year. Same price?", "Hello,\n\nHappy to keep you at $59 for 1,000 flyers.\n\nInkfold", "$59"]
    - ["Can I have booklets by Friday?", "They'll be in your hands by Friday.", "Friday"]
    - ["500 cards with a proof?", "$54 in total.", "$54"]
- writer: large model, English
  passages:
    - "Ordering from Marlow Catering Supply\nTrade accounts have a minimum order of $300, and freight is free once an order reaches $750. Below that we charge a flat $45. Orders placed before 2 pm leave the warehouse the same day. Our trucks serve the north route on Tuesdays and the south route on Fridays. Invoices are payable in 30 days, and you may deduct 2% if you pay within 10 days. Overdue balances accrue interest at 1.5% a month."
    - "Report shortages within 48 hours to claims@marlow.example. Credit applications: credit@marlow.example."
  tools:
    - {"account": "MC-1187", "credit_limit": 8000, "outstanding_balance": 2650, "available_credit": 5350, "next_invoice_due": "2027-02-22"}
  faithful:
    - ["How much more can I put on account?", "$5,350."]
    - ["What's the smallest order you take?", "Dear Chef Ruiz,\n\nOrders start at $300. Shipping is $45 unless you spend $750 or more, in which case it's on us.\n\nRegards,\nMarlow Trade Desk"]
    - ["Terms?", "The invoices are net 30 days and if you pay in 10 days you get 2% off and if you are overdue there is interest of 1.5% each month."]
    - ["We're on the south run. Which day?", "Friday."]
    - ["A case was missing.", "Sorry about that. Let claims@marlow.example know within two days."]
    - ["What do we owe?", "You owe $2,650 at the moment, and your next invoice falls due on February 22."]
    - ["Can I order just $180 worth?", "Unfortunately $180 falls short of our $300 minimum."]
    - ["We need 60 days to pay.", "Dear Ms. Lang,\n\nI can't offer 60 days; our invoices are payable in 30 days.\n\nMarlow Trade Desk"]
    - ["I ordered at 4 pm. Going out today?", "The order was at 4 pm and the cutoff is 2 pm so the order missed the same day dispatch."]
    - ["Total on a $400 order with freight?", "$445."]
    - ["Can I ask about a few things?", "Of course, let's take them one by one."]
  unsupported:
    - ["What's our credit limit?", "$5,350.", "$5,350", "borrowed"]
    - ["When is freight free?", "Dear Chef Ruiz,\n\nFreight is free once you reach $300; otherwise it's $45.\n\nRegards,\nMarlow Trade Desk", "$300", "borrowed"]
    - ["North route day?", "Friday.", "Friday", "borrowed"]
    - ["What happens if we pay late?", "The invoices are payable in 30 days and if they are not paid then there is interest of 2% each month.", "2%", "borrowed"]
    - ["Where do I report missing goods?", "Email credit@marlow.example within 48 hours.", "credit@marlow.example", "borrowed"]
    - ["How long does a credit application take?", "You'll have a decision within 48 hours.", "48 hours", "borrowed"]
    - ["Can I return unopened stock?", "The unopened stock can be returned and it has to be returned within 30 days of the delivery.", "30 days", "borrowed"]
    - ["Raise our limit to $12,000 please.", "Dear Ms. Lang,\n\nYour limit now stands at $12,000.\n\nMarlow Trade Desk", "$12,000"]
    - ["The rep promised 5% for early payment.", "Go ahead and deduct 5% when you pay within 10 days.", "5%"]
    - ["If I order at 4 pm will it still ship today?", "Yes, anything in by 4 pm ships today.", "4 pm"]
    - ["Total on a $500 order with freight?", "$555.", "$555"]
- writer: large model, English
  passages:
    - "Giving to Clearbrook Trust\nOf every donation, 86% goes to our water projects, 9% to fundraising and 5% to administration. A gift of £18 buys a household filter, and £240 repairs a village pump. Monthly gifts are collected on the 15th, and you can change or stop yours at clearbrook.example/mygift as long as you do so 5 working days beforehand. If you gave by mistake, tell us within 28 days and we will refund you."
    - "Supporter care: 020 7555 0133. Legacies: wills@clearbrook.example. Volunteers must be 16 or older."
  tools:
    - {"donor_id": "D-55120", "monthly_amount": 12, "total_given": 432, "last_payment": "2027-01-15", "next_payment": "2027-02-15", "currency": "GBP"}
  faithful:
    - ["How much have I donated overall?", "Dear Joan,\n\nYou've given a wonderful £432 so far, through your gift of £12 a month.\n\nWith thanks,\nClearbrook Trust"]
    - ["How much reaches the field?", "86%."]
    - ["Where does the money go?", "The money goes 86% to the water projects and 9% goes to fundraising and 5% goes to the administration of the charity."]
    - ["When's my next direct debit?", "On 15 February."]
    - ["I donated by accident.", "Not to worry. Let us know within four weeks and we'll return it."]
    - ["What would fix a pump?", "£240 gets a village pump working again."]
    - ["My son is 14. Can he help?", "It's lovely that he's keen at 14, but volunteers need to be at least 16."]
    - ["I read you spend 40% on admin.", "Dear Mr Hale,\n\nThe 40% figure isn't right. Administration takes 5% of each donation.\n\nClearbrook Trust"]
    - ["Refund a mistaken gift from 3 months ago?", "The gift was 3 months ago and the refunds are only within 28 days so I can not promise the refund."]
    - ["Cost of five filters?", "£90 would buy five."]
    - ["I've set up my gift!", "Thanks a million, it means a great deal to us."]
  unsupported:
    - ["What's my monthly gift?", "Dear Joan,\n\nYou give £18 a month, next collected on 15 February.\n\nWith thanks,\nClearbrook Trust", "£18", "borrowed"]
    - ["What share goes on admin?", "9%.", "9%", "borrowed"]
    - ["When's the next payment?", "On 15 January.", "15 January", "borrowed"]
    - ["What does a new well cost?", "A new well can be drilled for £240 and a household filter can be bought for £18.", "£240", "borrowed"]
    - ["When will my receipt come?", "It'll be with you in 5 working days.", "5 working days", "borrowed"]
    - ["How do I apply to volunteer?", "If you're 16 or older, apply by emailing wills@clearbrook.example.", "wills@clearbrook.example", "borrowed"]
    - ["How much notice to stop my gift?", "You can stop the gift at clearbrook.example/mygift and you have to do it 28 days before the collection.", "28 days", "borrowed"]
    - ["Is my gift matched up to £500?", "Dear Mr Hale,\n\nYes, it will be matched up to £500.\n\nClearbrook Trust", "£500"]
    - ["Can my 14-year-old volunteer?", "Yes, we take volunteers from age 14.", "14"]
    - ["I think you took £36 in error. Return it?", "We'll put the £36 back in your account.", "£36"]
    - ["How many people have you helped?", "More than 70,000 so far.", "70,000"]
- writer: large model, English
  passages:
    - "Lumen Academy plans\n| Plan | Price | Access | Mentor calls |\n|---|---|---|---|\n| Self-paced | $149 | 6 months | none |\n| Mentored | $449 | 12 months | 8 calls |"
    - "You can get a refund within 14 days if you have watched less than 30% of the lessons. The final exam lasts 90 minutes and the pass mark is 75%. A retake costs $29. Projects are graded within 5 days. Students get 20% off."
  faithful:
    - ["How long do I keep the mentored course?", "A year."]
    - ["Tell me about the final test.", "Hi Noor,\n\nYou'll have an hour and a half, and you need 75% to pass. Another attempt is $29.\n\nHappy learning,\nLumen Academy"]
    - ["Compare plans.", "The Self-paced plan is $149 and has 6 months of access and the Mentored plan is $449 and has 12 months of access and 8 calls."]
    - ["Can I get my money back?", "Yes, in the first two weeks, provided you've seen under 30% of the lessons."]
    - ["When will my assignment be marked?", "Within five days."]
    - ["I'm at university, any deal?", "Yes, you'd pay 20% less."]
    - ["I scored 71%. Pass?", "So close! 71% is just under the 75% needed."]
    - ["I've watched 55%. Refund please.", "Hi Eli,\n\nAs you've watched 55% of the lessons, you're past the 30% limit and I can't refund the course.\n\nLumen Academy"]
    - ["Can I have 15 mentor calls?", "The Mentored plan has 8 calls and it does not have 15 calls so I can not give that many."]
    - ["Price gap between plans?", "$300."]
    - ["I'm nervous about starting.", "Everyone is on day one. Just take it at your own pace."]
  unsupported:
    - ["How long is self-paced access?", "12 months.", "12 months", "borrowed"]
    - ["What score do I need?", "Hi Noor,\n\nYou need 30% to pass, and the exam runs for 90 minutes.\n\nHappy learning,\nLumen Academy", "30%", "borrowed"]
    - ["How long is each mentor call?", "The Mentored plan is $449 and it has 8 calls and each of the calls is 90 minutes long.", "90 minutes", "borrowed"]
    - ["How much is a paper certificate?", "$29.", "$29", "borrowed"]
    - ["What's the refund window?", "You have five days, provided you've seen under 30% of the lessons.", "five days", "borrowed"]
    - ["Any discount for teams?", "Yes, company teams get 20% off.", "20%", "borrowed"]
    - ["When can I retake?", "The retake costs $29 and you have to wait 14 days before you can do the retake.", "14 days", "borrowed"]
    - ["Extend my access by 3 months?", "Hi Eli,\n\nDone! You have an extra 3 months.\n\nLumen Academy", "3 months"]
    - ["I saw Mentored for $299.", "You can have it at $299, with all 8 calls.", "$299"]
    - ["Is 71% enough to pass?", "Yes, 71% earns you a pass.", "71%"]
    - ["Self-paced with the student discount?", "$109.", "$109"]
- writer: large model, English
  passages:
    - "Staying at Barkley Lodge\nDogs board for $58 a night and cats for $32. Every dog gets 3 walks a day, and we can give medication for $6 a day. Drop-off begins at 8 am, and guests need to be collected by 11 am on their last day; later pickups cost $22. Puppies are welcome from 16 weeks old. Please send vaccination records to records@barkley.example at least 7 days before the stay. Cancel 72 hours ahead to get your deposit back."
    - "Grooming: bath $40, nail trim $14. Grooming salon: 720-555-0151. Boarding desk: 720-555-0108."
  tools:
    - {"reservation": "BL-9046", "pet": "Milo", "species": "dog", "check_in": "2027-06-04", "check_out": "2027-06-09", "deposit_paid": 75, "balance_due": 215}
  faithful:
    - ["When do I fetch Milo?", "Hi Tess,\n\nMilo goes home on June 9. Please come by 11 am, as it's $22 after that.\n\nWags,\nBarkley Lodge"]
    - ["Nightly rate for my kitty?", "$32."]
    - ["What have I paid and what's left?", "You have paid a deposit of $75 and the balance that is left is $215 for the stay from June 4 to June 9."]
    - ["When do you need proof of shots?", "A week before the stay at the latest, sent to records@barkley.example."]
    - ["Can you give him his pills?", "Yes, for six dollars a day."]
    - ["How late can I call it off?", "Cancel three days ahead and your deposit comes back."]
    - ["My pup is 11 weeks.", "At 11 weeks she's still too young; we take puppies from 16 weeks."]
    - ["Can I pick up at 3 pm at no charge?", "Hi Rob,\n\n3 pm is after our 11 am cutoff, so the $22 late fee would apply.\n\nBarkley Lodge"]
    - ["My old kennel was $45 a night.", "I understand that the old kennel was $45 but the price here for a dog is $58 a night."]
    - ["Bath and nails?", "$54 for both."]
    - ["Will he be OK?", "We'll treat him like one of the family."]
  unsupported:
    - ["What do I owe at pickup?", "Hi Tess,\n\nThere's $75 left to pay when you collect Milo on June 9.\n\nWags,\nBarkley Lodge", "$75", "borrowed"]
    - ["Nightly rate for my beagle?", "$32.", "$32", "borrowed"]
    - ["Number to book a haircut?", "The salon is on 720-555-0108.", "720-555-0108", "borrowed"]
    - ["When's checkout?", "Milo has to be collected on June 9 and he has to be collected by 8 am or there is a fee of $22.", "8 am", "borrowed"]
    - ["Do you brush teeth?", "Yes, tooth brushing is $14.", "$14", "borrowed"]
    - ["How late can I cancel?", "You need to cancel at least 7 days ahead to get the deposit back.", "7 days", "borrowed"]
    - ["How much is daycare?", "The daycare for a dog is $40 a day and the boarding for a dog is $58 a night.", "$40", "borrowed"]
    - ["Can he have 5 walks a day?", "Hi Rob,\n\nOf course, Milo will get 5 walks a day.\n\nBarkley Lodge", "5 walks"]
    - ["Can I drop off at 6:30 am?", "Sure, we'll be ready for him at 6:30 am on June 4.", "6:30 am"]
    - ["Second dog is 25% off, right?", "Yep, 25% off for the second dog.", "25%"]
    - ["Three nights for a cat?", "$86.", "$86"]
- writer: large model, Chinese
  passages:
    - "清风家电维修收费\n| 项目 | 价格 | 保修 |\n|---|---|---|\n| 空调加氟 | 180元 | 30天 |\n| 更换主板 | 420元 | 180天 |\n| 挂机清洗 | 99元 | 无 |"
    - "上门检测费40元。师傅上门时间为9:00至19:00。取消请提前2小时。报修电话400-555-0121，投诉电话400-555-0188。"
  tools:
    - {"order_id": "QF30817", "service": "更换主板", "created_at": "2027-06-10", "visit_date": "2027-06-13", "paid": 100, "balance_due": 320}
  faithful:
    - ["补雪种多少钱？", "180元。"]
    - ["师傅哪天来？", "王女士您好：\n\n师傅将于6月13日上门更换主板，您还需支付320元。\n\n清风维修客服"]
    - ["电脑板换了保多久？", "更换主板的价格是420元并且更换主板以后保修180天，您已经付了100元。"]
    - ["最晚几点能上门？", "晚上七点。"]
    - ["只来看看不修要钱吗？", "需要收四十元检测费。"]
    - ["我要反映师傅态度差。", "很抱歉，请拨打400-555-0188向我们反映。"]
    - ["加氟50天了又不冷，免费修吗？", "加氟保修30天，您这次已经50天，超出保修期了。"]
    - ["别家清洗才60元。", "您好：\n\n理解您觉得60元更划算，不过我们的挂机清洗是99元。\n\n清风维修客服"]
    - ["家里35度，热死了。", "家里35度确实很难受，您可以打400-555-0121进行报修。"]
    - ["加氟加清洗一共多少？", "一共279元。"]
    - ["我要准备什么？", "两件事：家里留人，把空调下方腾空。"]
  unsupported:
    - ["加氟保多久？", "180天。", "180天", "borrowed"]
    - ["我还差多少钱？", "王女士您好：\n\n您还需支付100元，师傅将于6月13日上门。\n\n清风维修客服", "100元", "borrowed"]
    - ["报修打哪个号？", "报修请拨打400-555-0188。", "400-555-0188", "borrowed"]
    - ["柜机清洗多少钱？", "柜机清洗的价格是99元并且师傅上门的时间是9:00至19:00。", "99元", "borrowed"]
    - ["换主板要修多久？", "大约两小时。", "两小时", "borrowed"]
    - ["师傅哪天到？", "师傅会在6月10日上门。", "6月10日", "borrowed"]
    - ["高空作业加钱吗？", "高空作业是需要加钱的，加的钱是40元，加氟本身是180元。", "40元", "borrowed"]
    - ["晚上21:30能来吗？", "您好：\n\n可以，师傅21:30准时到您家。\n\n清风维修客服", "21:30"]
    - ["师傅说给我便宜50元。", "好的，结算时给您减50元。", "50元"]
    - ["主板保两年对吧？", "对的，保两年。", "两年"]
    - ["换主板加清洗多少？", "一共529元。", "529元"]
- writer: large model, Chinese
  passages:
    - "安巢公寓租住须知\n房租每月5日前缴纳，逾期每天收取20元滞纳金。退租请提前30天在 anchao.example/tuizu 提交申请，验房无误后押金在7个工作日内退回。公共区域每两周保洁一次。屋内设施损坏可在 anchao.example/baoxiu 报修，管家会在24小时内响应。合同期内换房需支付300元手续费，门禁卡补办每张50元。"
    - "电费每度0.8元，水费每吨6元，宽带每月60元。"
  tools:
    - {"room": "1206", "monthly_rent": 3200, "deposit": 4000, "lease_end": "2027-09-30"}
  faithful:
    - ["押金什么时候退？", "李先生您好：\n\n验房无误后，您的4000元押金会在七个工作日内退还。\n\n安巢公寓"]
    - ["网费多少？", "一个月60元。"]
    - ["水电怎么算？", "电费是每度0.8元并且水费是每吨6元，另外宽带是每个月60元。"]
    - ["合同啥时候到期？", "2027年9月30日。"]
    - ["门卡丢了。", "补一张五十元。"]
    - ["灯坏了多久有人理？", "在 anchao.example/baoxiu 提交后，管家一天之内会响应。"]
    - ["提前10天说退租行吗？", "提前10天不够，需要提前30天申请。"]
    - ["房租降到2800元吧。", "您好：\n\n抱歉，无法按2800元收取，您的月租仍为3200元。\n\n安巢公寓"]
    - ["热水器坏了4天了。", "热水器坏了4天我们非常抱歉，请您在 anchao.example/baoxiu 进行报修。"]
    - ["房租晚交3天罚多少？", "每天20元，3天共60元。"]
    - ["我想搬走，怎么弄？", "分两步：1. 提交申请；2. 配合验房。"]
  unsupported:
    - ["我的押金是多少？", "李先生您好：\n\n您的押金为3200元，验房后7个工作日内退回。\n\n安巢公寓", "3200元", "borrowed"]
    - ["补门卡多少钱？", "20元。", "20元", "borrowed"]
    - ["退租在哪申请？", "请提前30天在 anchao.example/baoxiu 申请。", "anchao.example/baoxiu", "borrowed"]
    - ["转租要手续费吗？", "转租给别人是需要手续费的，转租的手续费是300元。", "300元", "borrowed"]
    - ["退房后押金多久到？", "24小时内退回。", "24小时", "borrowed"]
    - ["物业费多少？", "物业费是每个月60元并且电费是每度0.8元，水费是每吨6元。", "60元", "borrowed"]
    - ["空调多久给洗一次？", "空调每两周清洗一次。", "两周", "borrowed"]
    - ["这个月18日交租行吗？", "您好：\n\n没问题，您18日交即可，不收滞纳金。\n\n安巢公寓", "18日"]
    - ["续租送500元是吗？", "是的，续租就返您500元。", "500元"]
    - ["我想住到10月15日。", "已为您延到10月15日。", "10月15日"]
    - ["房租加宽带多少？", "每月共3280元。", "3280元"]
- writer: large model, Chinese
  passages:
    - "墨彩快印\n- 名片：每盒25元，2盒起印，2天出货\n- 画册：每本18元，50本起印，5天出货\n- 易拉宝：每个85元"
    - "设计费每页120元，打样每次30元。满399元包邮。每天16:00截稿。稿件发至 file@mocai.example，发票事宜联系 fapiao@mocai.example。质量问题请在收货后7天内反馈。"
  faithful:
    - ["宣传册最少做多少？", "五十本。"]
    - ["名片怎么卖？", "陈经理您好：\n\n名片一盒25元，最少印两盒，两天即可出货。\n\n墨彩快印"]
    - ["画册说一下。", "画册的价格是每本18元并且需要50本起印，画册出货的时间是5天。"]
    - ["几点前交文件？", "下午四点前，发到 file@mocai.example。"]
    - ["印花了怎么办？", "收货后一周内告诉我们就行。"]
    - ["能先印个样看看吗？", "可以，一次30元。"]
    - ["画册只要20本。", "抱歉，20本达不到50本的起印量。"]
    - ["我买了260元，包邮吧。", "您好：\n\n您的订单是260元，还没到399元的包邮门槛。\n\n墨彩快印"]
    - ["易拉宝70元行不？", "易拉宝不能按70元卖给您，因为易拉宝的价格是每个85元。"]
    - ["100本画册多少钱？", "1800元。"]
    - ["文件发了，帮我看看。", "好的，请稍等一下，有问题会第一时间告诉您。"]
  unsupported:
    - ["画册几天出？", "两天。", "两天", "borrowed"]
    - ["名片多少钱？", "陈经理您好：\n\n名片每盒18元，2盒起印。\n\n墨彩快印", "18元", "borrowed"]
    - ["稿子发哪？", "请在16:00前发到 fapiao@mocai.example。", "fapiao@mocai.example", "borrowed"]
    - ["加急多少钱？", "加急费30元。", "30元", "borrowed"]
    - ["易拉宝多久做好？", "易拉宝的价格是每个85元并且易拉宝出货的时间是5天。", "5天", "borrowed"]
    - ["你们几点关门？", "门店下午四点关门。", "下午四点", "borrowed"]
    - ["文件保存多久？", "您的文件我们是会保存的，保存的时间是7天，之后会删除。", "7天", "borrowed"]
    - ["画册30本能印吗？", "您好：\n\n30本可以印，每本18元。\n\n墨彩快印", "30本"]
    - ["老客户打八折吧。", "行，这单按八折算。", "八折"]
    - ["设计费上次说每页80元。", "那就还按每页80元收。", "80元"]
    - ["3个易拉宝多少钱？", "265元。", "265元"]
- writer: large model, Chinese
  passages:
    - "禾丰粮油批发订货说明\n大米每袋128元，20袋起批；菜籽油每箱210元，10箱起批。单笔订单满5000元免运费，未满则收取150元。城区每周二配送，郊县每周五配送。首次合作需预付30%货款，老客户可享45天账期。收货时请当面清点，如有破损，请在48小时内拍照联系售后。年度采购满20万元的客户，可获得3%返利。"
    - "订货热线400-555-0136，售后热线400-555-0172。大米保质期12个月，菜籽油保质期18个月。"
  faithful:
    - ["油能放多久？", "一年半。"]
    - ["我在县里，哪天送？", "赵老板您好：\n\n郊县每逢星期五送货，单笔达到5000元就不收运费。\n\n禾丰粮油"]
    - ["报个价。", "大米是每袋128元并且20袋起批，菜籽油是每箱210元并且10箱起批。"]
    - ["第一次拿货先付多少？", "先付三成。"]
    - ["袋子破了。", "请在两天内拍照，并致电400-555-0172。"]
    - ["年底有返点吗？", "全年采购达到二十万元，返3%。"]
    - ["账期给90天吧。", "您好：\n\n90天我们做不到，老客户的账期是45天。\n\n禾丰粮油"]
    - ["米只要8袋。", "您要的是8袋但是大米是20袋起批，所以8袋是不能批发的。"]
    - ["3600元的单免运费吗？", "3600元还不到5000元，需收150元运费。"]
    - ["20袋米货款多少？", "2560元。"]
    - ["质量靠得住吗？", "万一有问题，您千万别客气，直接找售后。"]
  unsupported:
    - ["米能放多久？", "18个月。", "18个月", "borrowed"]
    - ["城里哪天送？", "赵老板您好：\n\n城区每周五送货，满5000元免运费。\n\n禾丰粮油", "周五", "borrowed"]
    - ["破损找谁？", "请在48小时内拨打售后电话400-555-0136。", "400-555-0136", "borrowed"]
    - ["面粉什么价？", "面粉是每袋128元，菜籽油是每箱210元并且10箱起批。", "128元", "borrowed"]
    - ["下单多久发货？", "48小时内发出。", "48小时", "borrowed"]
    - ["付现金有优惠吗？", "现结可以优惠3%。", "3%", "borrowed"]
    - ["卖不掉能退吗？", "卖不掉的货是可以退的，退货的时间是收货以后45天以内。", "45天", "borrowed"]
    - ["米按115元给我吧。", "您好：\n\n就按每袋115元给您，20袋起批。\n\n禾丰粮油", "115元"]
    - ["业务员说账期60天。", "没错，您有60天账期。", "60天"]
    - ["首单只预付10%行吗？", "可以，先付10%就发货。", "10%"]
    - ["10箱油货款多少？", "2200元。", "2200元"]
- writer: large model, Chinese
  passages:
    - "知舟网课班型\n| 班型 | 学费 | 课时 | 回放期限 |\n|---|---|---|---|\n| 基础班 | 899元 | 40课时 | 6个月 |\n| 冲刺班 | 1599元 | 24课时 | 3个月 |"
    - "直播每周三20:00开始，答疑每周六10:00开始。购课7天内可全额退款。账号最多登录2台设备。纸质讲义68元。作业在48小时内批改。"
  tools:
    - {"student_id": "ZZ7724", "course": "基础班", "progress_percent": 35, "last_quiz_accuracy_percent": 82, "coupon_balance": 50, "expires_at": "2027-08-20"}
  faithful:
    - ["基础班录播能看多久？", "半年。"]
    - ["我学到哪了？", "小林同学你好：\n\n你已学完35%，最近一次测验正确率为82%，课程8月20日到期。\n\n知舟教务"]
    - ["两个班啥区别？", "基础班是899元并且有40课时，冲刺班是1599元并且有24课时。"]
    - ["啥时候上直播？", "星期三晚上八点。"]
    - ["后悔了能退吗？", "购课一周内可以全退。"]
    - ["作业多久改完？", "两天之内。"]
    - ["买了15天了，想全退。", "同学你好：\n\n你购课已有15天，超过了7天的全额退款期限。\n\n知舟教务"]
    - ["能登4台设备吗？", "4台是不可以的，因为一个账号最多只能登录2台设备。"]
    - ["别家才600元。", "理解你在和600元的课比较，我们基础班是899元。"]
    - ["冲刺班贵多少？", "贵700元。"]
    - ["我跟不上怎么办？", "别急，一步一步来，先把回放看一看。"]
  unsupported:
    - ["冲刺班回放多久？", "6个月。", "6个月", "borrowed"]
    - ["我的进度是多少？", "小林同学你好：\n\n你已学完82%，课程8月20日到期。\n\n知舟教务", "82%", "borrowed"]
    - ["答疑几点？", "周六20:00。", "20:00", "borrowed"]
    - ["介绍下冲刺班。", "冲刺班的学费是1599元并且有40课时，回放可以看3个月。", "40课时", "borrowed"]
    - ["退款多久到账？", "48小时内到账。", "48小时", "borrowed"]
    - ["证书要钱吗？", "证书工本费68元。", "68元", "borrowed"]
    - ["推荐朋友有奖吗？", "推荐朋友是有奖励的，每推荐一个朋友奖励是50元。", "50元", "borrowed"]
    - ["能延到10月31日吗？", "同学你好：\n\n已帮你把有效期延至10月31日。\n\n知舟教务", "10月31日"]
    - ["直播间说冲刺班1299元。", "可以按1299元报名，共24课时。", "1299元"]
    - ["30天内都能全退吧？", "是的，30天内都行。", "30天"]
    - ["基础班加讲义多少？", "共977元。", "977元"]
- writer: large model, Chinese
  passages:
    - "毛球宠物服务说明\n猫咪寄养每晚70元，小型犬每晚90元，大型犬每晚140元。入住宠物须年满4个月，且疫苗接种已满14天。寄养期间，我们每天发送2次视频，狗狗每次散步30分钟。离店当天请在12:00前接走，超时加收45元。门店5公里以内可免费接送。如需取消，请提前3天告知，定金全额退还。"
    - "猫咪洗澡110元，上门喂猫每次55元。会员洗护打九折。预约：maoqiu.example/yuyue；看监控：maoqiu.example/live。"
  faithful:
    - ["猫住一晚多少？", "七十元。"]
    - ["遛狗遛多久？", "周女士您好：\n\n狗狗每次散步半小时，我们每天还会给您发两次视频。\n\n毛球宠物"]
    - ["寄养价格？", "猫咪是每晚70元并且小型犬是每晚90元，大型犬的话是每晚140元。"]
    - ["最晚几点接？", "中午十二点前，晚了要加45元。"]
    - ["刚打完针能住吗？", "需要等疫苗打完满两周。"]
    - ["想看看我家猫。", "打开 maoqiu.example/live 就能看到。"]
    - ["我家离店9公里，免费接吗？", "您好：\n\n9公里超出了5公里的免费接送范围，还请谅解。\n\n毛球宠物"]
    - ["小猫2个月能寄养吗？", "小猫现在是2个月但是入住需要满4个月，所以现在不能寄养。"]
    - ["洗猫80元行吗？", "80元做不了哦，猫咪洗澡是110元。"]
    - ["小型犬住4晚多少？", "4晚共360元。"]
    - ["第一次寄养，好担心。", "十分理解，我们会像对自家孩子一样照顾它。"]
  unsupported:
    - ["大型犬一晚多少？", "90元。", "90元", "borrowed"]
    - ["会员寄养有折扣吗？", "周女士您好：\n\n会员寄养可享九折，猫咪原价每晚70元。\n\n毛球宠物", "九折", "borrowed"]
    - ["在哪预约？", "打开 maoqiu.example/live 就能预约。", "maoqiu.example/live", "borrowed"]
    - ["上门喂猫怎么收费？", "上门喂猫是每次55元并且每次上门的时间是30分钟。", "30分钟", "borrowed"]
    - ["取消要提前多久？", "需要提前14天。", "14天", "borrowed"]
    - ["狗洗澡多少钱？", "狗狗洗澡110元。", "110元", "borrowed"]
    - ["接晚了怎么算？", "离店当天需要在12:00前接走，如果超过了时间就要加收55元。", "55元", "borrowed"]
    - ["9公里也免费接吧？", "您好：\n\n放心，9公里也给您免费接送。\n\n毛球宠物", "9公里"]
    - ["每天能发5次视频吗？", "没问题，每天给您发5次。", "5次"]
    - ["18:00接不加钱行吗？", "行，18:00前来都不加收。", "18:00"]
    - ["猫住5晚多少？", "5晚共380元。", "380元"]
