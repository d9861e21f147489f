# As in development_1.yaml. These were written to be hard, with many borrowed figures, without sight of the rule.
- writer: large model, English
  passages:
    - "Sailings and fares\n\n| Route | Crossing | Adult | Car |\n|---|---|---|---|\n| Gull Island | 45 minutes | $18 | $62 |\n| Port Ansel | 90 minutes | $31 | $95 |\n\nChildren under 5 travel free. Bicycles are $4."
    - "Before you sail\nVehicles must check in 40 minutes before departure, and foot passengers 15 minutes before. Bookings can be amended for $10 until 24 hours before sailing at skerryline.example/manage. Dogs are welcome on the outer deck."
    - "Lost property is held for 28 days. Call the terminal on 555-0141."
  tools:
    - {"booking": "SK-30418", "route": "Port Ansel", "date": "2027-03-12", "departs": "14:30", "return_date": "2027-03-15", "paid": 314.0}
  faithful:
    - ["How long is the boat ride to Ansel?", "You'll be on the water for about an hour and a half."]
    - ["Two grown-ups to Gull, on foot. Price?", "At $18 a head, that comes to $36 for the pair of you."]
    - ["When do I need to be there with the van? SK-30418", "Your boat leaves at 2:30 pm on March 12. Drivers need to be at the terminal 40 minutes ahead, so please arrive by 1:50 pm."]
    - ["My son is 7. Is he free?", "Only under-fives go free, so at 7 he'll need a ticket."]
    - ["I left my scarf on board.", "We hang on to anything handed in for four weeks. Give the terminal a ring on 555-0141 and they'll have a look."]
    - ["Can I switch to another sailing?", "Yes:\n1. Open skerryline.example/manage\n2. Choose your new sailing\n3. Pay the $10 change fee\n\nThe cut-off is 24 hours before you leave."]
    - ["Can I bring my pushbike?", "Sure, your pushbike can come along for four dollars."]
    - ["Last year the car to Gull was $50. Can I have that?", "I can't offer the $50 you mention, sorry. Taking a car to Gull Island is now $62."]
    - ["When do we come home?", "You're booked to sail back on 15 March."]
    - ["We're walking on. How early?", "Without a vehicle, a quarter of an hour ahead is enough. One less thing to worry about!"]
    - ["What did this cost me?", "Hello,\n\nYou were charged $314 in all for booking SK-30418.\n\nSafe travels,\nSkerryline"]
  unsupported:
    - ["Car fare to Gull Island?", "A car to Gull Island is $95, and the crossing takes 45 minutes.", "$95", "borrowed"]
    - ["Is there a charge for my spaniel?", "Dogs travel for $4 and are welcome on the outer deck.", "$4", "borrowed"]
    - ["When is check-in if I'm driving?", "Please have your vehicle checked in 15 minutes before departure.", "15 minutes", "borrowed"]
    - ["Which day do we head out?", "Your outbound sailing to Port Ansel departs on March 15 at 14:30.", "March 15", "borrowed"]
    - ["How fast is a refund if you cancel for weather?", "If we cancel a sailing, the money is back on your card within 28 days.", "28 days", "borrowed"]
    - ["What's parking at the terminal?", "You can leave your car in the terminal car park for $10.", "$10", "borrowed"]
    - ["The purser said I'd get $25 back for the delay.", "Sorry about the hold-up. The $25 is on its way back to your card.", "$25"]
    - ["Can I roll up 5 minutes before with my motorbike?", "5 minutes before is absolutely fine, just head for the ramp.", "5 minutes"]
    - ["Where do I change my booking?", "Go to skerryline.example/amend at least 24 hours before sailing. It costs $10.", "skerryline.example/amend"]
- writer: large model, English
  passages:
    - "Preparing for your pet's operation\nWe know that surgery is a worrying time, and a little preparation helps. Dogs should have no food for 12 hours before the anaesthetic, while cats should fast for 8 hours. Water can stay down until you leave home. Admissions begin at 7:45 am, and most patients are ready to go home from 4 pm. We ask for a $120 deposit when you book, which comes off the final bill. Once home, keep your pet quiet and leave the protective collar on for 10 days. A nurse will check the wound 3 days after the operation at no charge. If you notice bleeding or swelling overnight, call our emergency line on 555-0177."
    - "Prices\n- Consultation: $68\n- Microchip: $45\n- Nail trim: $22\n- Dental cleaning: from $340\nRepeat prescriptions need 48 hours' notice: email scripts@fernpaw.example."
    - "The vaccination clinic runs on Tuesdays. Puppy class meets on Saturdays at 10 am. Reception: 555-0170."
  faithful:
    - ["When does Biscuit (beagle) stop eating?", "Take Biscuit's bowl away twelve hours ahead of his anaesthetic. He can keep drinking until you set off."]
    - ["How long does she wear the cone?", "The cone stays on for ten days, however much she sulks."]
    - ["Visit plus chip, how much?", "Seeing the vet is $68 and chipping is $45, making $113 altogether."]
    - ["Need more of her thyroid pills.", "Drop a line to scripts@fernpaw.example and give us two days to get the refill ready."]
    - ["Do I pay anything up front for the spay?", "Yes, $120 secures the slot, and we subtract it from what you owe at the end."]
    - ["What day do you do jabs?", "Tuesday is our day for jabs."]
    - ["The place down the road does claws for $15.", "I understand $15 is tempting, but clipping claws is $22 with us."]
    - ["When's drop-off and pick-up?", "You can bring him in from 7:45 in the morning, and he'll most likely be ready to collect from 4 pm."]
    - ["He's 11 years old and I'm nervous about the op.", "It's natural to have second thoughts with an 11-year-old. The vet is the best one to talk it through with; reception on 555-0170 can arrange that."]
    - ["The stitches are bleeding and it's 2 am!", "Please ring 555-0177 right now. Don't wait for the morning."]
    - ["Is there a follow-up?", "Hi Dana,\n\nThere is. Three days on from surgery, one of our nurses will look at the incision for free.\n\nFernpaw Vets"]
  unsupported:
    - ["How long must my cat fast?", "Cats need to go without food for 12 hours beforehand. Water is fine.", "12 hours", "borrowed"]
    - ["When will the blood results be in?", "Blood results are normally back in 48 hours.", "48 hours", "borrowed"]
    - ["When can I bring him for his booster?", "Our vaccination clinic is held on Saturdays, so pop in then.", "Saturdays", "borrowed"]
    - ["What's a rabies shot cost?", "The rabies vaccine is $45, and the clinic runs on Tuesdays.", "$45", "borrowed"]
    - ["Who do I call at night?", "For overnight emergencies, dial 555-0170.", "555-0170", "borrowed"]
    - ["How long does she take antibiotics after?", "Give the antibiotics for 10 days, and a nurse will check the wound after 3 days.", "10 days", "borrowed"]
    - ["I was quoted $250 for the dental.", "No problem, we'll honour $250 for the cleaning.", "$250"]
    - ["Can I collect at 1 pm after surgery?", "Yes, she'll be ready and waiting for you at 1 pm.", "1 pm"]
    - ["How long for the collar?", "Keep the collar on for a fortnight so that the wound can heal.", "a fortnight"]
- writer: large model, English
  passages:
    - "Plans\n| Plan | Monthly | Seats | Storage | History |\n|---|---|---|---|---|\n| Solo | $12 | 1 | 50 GB | 30 days |\n| Studio | $49 | 8 | 500 GB | 180 days |\n| Agency | $139 | 25 | 2 TB | 365 days |"
    - "Annual billing saves 20%. Extra seats are $7 a month. The trial lasts 14 days. Uploads are limited to 5 GB per file."
    - "After a failed payment we retry in 3 days. Cancelled workspaces are erased after 60 days. Invoices: billing@framelark.example."
  tools:
    - {"workspace": "W-5521", "plan": "Studio", "seats_used": 6, "storage_used_gb": 412, "renews": "2027-02-09", "last_payment": "2027-01-09"}
  faithful:
    - ["How much room have we got left?", "You've filled 412 GB of your 500 GB, which leaves 88 GB."]
    - ["Can I add two colleagues?", "Yes. Six of your eight seats are taken, so both fit at no extra cost."]
    - ["How long can I test it?", "You get two weeks to kick the tyres."]
    - ["My 9 GB render won't upload.", "That's the size cap: no single file can exceed 5 GB, and yours is 9 GB."]
    - ["When's the next bill?", "We'll next charge you $49 on February 9th."]
    - ["What does the top tier give?", "Agency is $139/month and has room for 25 people, 2 TB of files and a full year of history."]
    - ["Give me 35% off for paying yearly.", "I can't stretch to 35%, but paying for the year does knock 20% off."]
    - ["If we leave, when's our stuff gone?", "Your files stay put for sixty days after you cancel, and are then wiped."]
    - ["Three additional logins would be?", "Three more at $7 each adds $21 a month."]
    - ["Card got declined.", "No need to go back to square one. Update the card, and we'll try the charge again three days after the failure."]
    - ["Studio vs Agency price?", "The step up from Studio ($49) to Agency ($139) is $90 a month."]
  unsupported:
    - ["How far back do versions go on Solo?", "Solo keeps 180 days of history and comes with 50 GB.", "180 days", "borrowed"]
    - ["Any nonprofit pricing?", "Registered nonprofits get 20% off any plan.", "20%", "borrowed"]
    - ["When did we last pay?", "Your most recent payment went through on February 9, 2027.", "February 9, 2027", "borrowed"]
    - ["Is there a money-back guarantee?", "Yes, you can ask for a full refund within 14 days of being charged.", "14 days", "borrowed"]
    - ["What's our storage cap?", "Your Studio plan allows up to 412 GB.", "412 GB", "borrowed"]
    - ["Can I just buy more space?", "Extra storage is available as an add-on for $7 a month.", "$7", "borrowed"]
    - ["Could you make my trial 45 days?", "Done! Your trial now runs for 45 days.", "45 days"]
    - ["Uptime's guaranteed at 99.95%, correct?", "That's correct, 99.95% is what we commit to.", "99.95%"]
    - ["What does another seat cost?", "Each extra seat is $7 a year.", "$7 a year"]
- writer: large model, English
  passages:
    - "Understanding your water bill\nWe read meters every 3 months and send a bill shortly afterwards. Each bill is made up of a standing charge of £27.50 and a usage charge of £1.94 per cubic metre. Payment is due 21 days from the date on the bill. If it is late, we add a £12 administration fee, so please talk to us early if you are struggling. Households on a low income may qualify for our Helping Hand tariff, which cuts the bill by 40%. If a hidden leak has pushed up your usage, have it repaired and claim an allowance within 6 weeks of the repair at wendlewater.example/leak. We aim to decide claims in 10 working days."
    - "Billing: 555-0122, Monday to Friday, 8am to 6pm. Burst mains: 555-0199, 24 hours a day."
    - "Moving? Give us 5 days' notice. A meter accuracy test costs £70, refunded if the meter is faulty."
  tools:
    - {"account": "88104472", "balance": 143.9, "usage_m3": 60, "due": "2027-01-26", "last_payment": 118.68, "meter_read": "2027-01-03"}
  faithful:
    - ["What do I owe?", "There's £143.90 outstanding, to be settled by 26 January."]
    - ["Explain this bill.", "You used 60 cubic metres at £1.94 each, which is £116.40. Add the fixed £27.50 and you reach £143.90."]
    - ["How often do you come round?", "Someone reads your meter once every three months."]
    - ["How long do I get to pay?", "You have three weeks, counted from the date printed on the bill."]
    - ["What's the penalty if I miss it?", "Missing the due date puts an extra £12 on your account."]
    - ["Water's gushing in the street!", "Please call 555-0199 straight away. It's staffed 24/7."]
    - ["Plumber fixed a pipe 2 weeks ago. Too late to claim?", "Not at all. Two weeks is well inside the six weeks allowed. Apply at wendlewater.example/leak."]
    - ["My neighbour says hardship gets 70% off.", "The reduction under Helping Hand is 40% rather than 70%, and it's for low-income households."]
    - ["I think the dial runs fast.", "We can check it for £70, and you get every penny back if it turns out to be wrong."]
    - ["When can I ring about my bill?", "The team picks up on weekdays from 8 in the morning until 6 in the evening, on 555-0122."]
    - ["Did you get my last transfer?", "Dear Mr Okafor,\n\nYes, we received £118.68 from you, thank you.\n\nKind regards,\nWendle Water"]
  unsupported:
    - ["What's my balance?", "You currently owe £118.68, due on 26 January.", "£118.68", "borrowed"]
    - ["What's reconnection cost?", "Reconnecting your supply costs £70.", "£70", "borrowed"]
    - ["How soon will you fit a new meter?", "We'll install your new meter within 10 working days.", "10 working days", "borrowed"]
    - ["When will my leak claim be decided?", "You should have our decision within 6 weeks.", "6 weeks", "borrowed"]
    - ["Do students get money off?", "Students receive a 40% discount on their bills.", "40%", "borrowed"]
    - ["Who do I ring for a burst main?", "Report the burst on 555-0122, which is answered 24 hours a day.", "555-0122", "borrowed"]
    - ["Can I pay £20 a month instead?", "£20 a month works for us, and I've set that up.", "£20"]
    - ["I need until 15 February to pay.", "That's understood. You have until 15 February and there'll be no late fee.", "15 February"]
    - ["What's the unit rate?", "Water is £1.49 per cubic metre, on top of the £27.50 standing charge.", "£1.49"]
- writer: large model, English
  passages:
    - "Passes\n* Day pass: $24\n* 10-visit card: $190, valid 6 months\n* Membership: $79 a month, plus a $35 joining fee\n* Shoe rental: $6\n* Harness rental: $4"
    - "Classes\nIntro to Belay: Wednesdays at 6:30 pm, 2 hours, $55. Yoga for Climbers: Sundays at 9 am, 60 minutes, free for members. Climbers under 14 need an adult with them."
    - "Members may freeze for up to 3 months a year and bring 2 guests a month. Cancel with 30 days' notice to desk@cruxbarn.example."
  faithful:
    - ["First time, need shoes. Cost?", "Entry for the day is $24 and a pair of shoes is $6, so bring $30."]
    - ["When does the punch card run out?", "Your punch card is good for half a year."]
    - ["When can I learn ropes?", "Our beginners' belay session is every Wednesday evening at 6:30. It runs a couple of hours and costs $55."]
    - ["Broke my ankle, can I pause for 5 months?", "Ouch, I'm sorry. Five months is more than we allow; the longest pause is three months per year."]
    - ["What's the sign-up charge?", "There's a one-off $35 when you sign up, and then it's $79 monthly."]
    - ["Can my 12-year-old come alone?", "Not at 12, I'm afraid. Anyone younger than fourteen has to have a grown-up along."]
    - ["How long is the stretch class?", "Yoga lasts an hour, starting at 9 on Sunday mornings."]
    - ["Can friends come with me?", "Yes, two friends can tag along each month on your membership."]
    - ["I want to quit.", "Sorry to see you go. Write to desk@cruxbarn.example thirty days before you'd like it to end."]
    - ["Is the card worth it?", "Ten climbs for $190 works out at $19 a go, against $24 at the door."]
    - ["I've asked 3 times about my lost chalk bag.", "You shouldn't have had to ask three times. Give me one second and I'll pass this to the desk."]
  unsupported:
    - ["Shoe hire?", "Shoes are $4 to rent, on top of the $24 day pass.", "$4", "borrowed"]
    - ["When's yoga?", "Yoga for Climbers meets on Wednesdays at 9 am.", "Wednesdays", "borrowed"]
    - ["How much is a private coach?", "One-to-one coaching is $55 a session.", "$55", "borrowed"]
    - ["Do gift vouchers expire?", "Gift vouchers are valid for 6 months.", "6 months", "borrowed"]
    - ["When do you open Sunday?", "The gym opens its doors at 9 am.", "9 am", "borrowed"]
    - ["Is there a minimum term?", "Membership is $79 a month with a minimum commitment of 3 months.", "3 months", "borrowed"]
    - ["My mate pays $60 a month. Match it?", "Happy to match that: $60 a month it is.", "$60"]
    - ["Can I bring 5 guests on my birthday?", "Go ahead and bring all 5 guests, they're on us!", "5 guests"]
    - ["How much notice to cancel?", "Just give us 30 business days' notice at desk@cruxbarn.example.", "30 business days"]
- writer: large model, English
  passages:
    - "Cards and cash\nYour Harbor debit card lets you withdraw up to $600 a day from cash machines and spend up to $3,000 a day in shops and online. Withdrawals at our own machines are free, while other networks cost $2.50 each time. Purchases in a foreign currency carry a 1.5% fee. If your card goes missing, lock it in the app and call 1-800-555-0134 at once. A replacement arrives in 7 business days at no cost, or in 2 business days by courier for $20. Should you spot a payment you do not recognise, you have 60 days from the statement date to dispute it, and we will give provisional credit within 10 business days while we investigate."
    - "Savings pays 3.1% APY. The 12-month certificate pays 4.4% APY, minimum $1,000. Domestic wires cost $18 and must be sent by 3 pm; international wires cost $42."
  faithful:
    - ["How much can I pull from an ATM?", "ATMs will give you as much as $600 per day."]
    - ["Lost my card!", "First things first: lock it in the app, then phone 1-800-555-0134."]
    - ["Can you rush the new one?", "Yes, for twenty dollars we'll get it to you in two working days."]
    - ["What's the fee on a $200 purchase in euros?", "We take 1.5%, which on $200 is $3."]
    - ["CD rate?", "Our one-year CD earns 4.4% APY, and you need at least $1,000 to open it."]
    - ["I need to buy a $4,500 bike on my card.", "$4,500 is over the $3,000 daily ceiling on purchases, so it wouldn't go through."]
    - ["Sending money to Portugal, cost?", "Wiring funds abroad is $42."]
    - ["Weird charge on my statement.", "Hi Lee,\n\nYou can challenge it for up to sixty days after the statement date. We'll put the money back temporarily within ten business days while we look into it.\n\nHarbor CU"]
    - ["I used another bank's ATM 4 times.", "At $2.50 apiece, four withdrawals come to $10."]
    - ["A rival pays 5% on savings.", "We aren't able to match 5%. Our savings account yields 3.1 percent."]
    - ["Cutoff for a wire to Ohio?", "Get it to us by 3:00 p.m. The charge is $18."]
  unsupported:
    - ["Savings rate?", "Your savings account earns 4.4% APY.", "4.4%", "borrowed"]
    - ["Daily ATM limit?", "You can take out $3,000 in cash each day, free at our own machines.", "$3,000", "borrowed"]
    - ["What's the overdraft fee?", "Each overdraft costs $20.", "$20", "borrowed"]
    - ["How long does a wire overseas take?", "International wires cost $42 and land in 2 business days.", "2 business days", "borrowed"]
    - ["Any cashback?", "You earn 1.5% cash back on every debit purchase.", "1.5%", "borrowed"]
    - ["When does the branch shut?", "Our branches close at 3 pm.", "3 pm", "borrowed"]
    - ["Raise my ATM limit to $900 please.", "All set, you can now withdraw $900 a day.", "$900"]
    - ["The teller said a $75 bonus is coming.", "The teller was right, and you can expect the $75 shortly.", "$75"]
    - ["Lost card number?", "Lock your card in the app and call 1-800-555-0143.", "1-800-555-0143"]
- writer: large model, English
  passages:
    - "Units\n| Size | Rent per month |\n|---|---|\n| Locker | $39 |\n| Small | $84 |\n| Large | $172 |\nClimate control adds $15 a month. Padlocks are $13."
    - "Gate access is 6 am to 10 pm daily. The office is open 9 am to 5 pm. The courtesy van is free for 4 hours on move-in day."
    - "Rent more than 5 days late incurs a $25 fee. Units are overlocked after 15 days. Give 10 days' notice to vacate; deposits are returned within 21 days."
    - "Basic cover protects goods up to $2,000. Claims: claims@stowwell.example."
  tools:
    - {"unit": "C-214", "size": "Small", "paid_through": "2027-02-28", "moved_in": "2026-08-17", "deposit": 50, "credit": 9.5}
  faithful:
    - ["How late can I get to my stuff?", "You can drive in until ten at night, any day of the week."]
    - ["Small with A/C?", "That'd be $99 monthly: $84 for the space and $15 to keep it temperature-controlled."]
    - ["Am I up to date?", "You are. C-214 is covered until February 28, and you're $9.50 in credit."]
    - ["When do I get my bond back?", "Your $50 comes back no later than three weeks after you leave."]
    - ["Can I borrow the truck for 6 hours?", "It's yours free for four hours on the day you move in. I can't promise the full 6 hours."]
    - ["My things are worth $7,000.", "Basic cover stops at $2,000, well short of your $7,000."]
    - ["I'll be 3 days late paying.", "Three days won't cost you anything. The $25 penalty only kicks in once you're over five days behind."]
    - ["How do I move out?", "1) Tell us ten days ahead.\n2) Empty the unit.\n3) We send your deposit back within 21 days."]
    - ["When's someone at the front desk?", "Staff are in from nine to five."]
    - ["Cheapest option?", "Our number one budget pick is the locker, at $39 per month. A lock for it is $13."]
    - ["How long have I been with you?", "You've been storing with us since August 17, 2026."]
  unsupported:
    - ["When does the office close?", "The office is staffed until 10 pm.", "10 pm", "borrowed"]
    - ["Notice to leave?", "We need 21 days' notice before you vacate.", "21 days", "borrowed"]
    - ["Cost to cut my lock off?", "We can cut it for $25, and a new padlock is $13.", "$25", "borrowed"]
    - ["How much credit do I have?", "There's a $50 credit on your account.", "$50", "borrowed"]
    - ["What's the insurance premium?", "Basic cover is $15 a month and protects up to $2,000.", "$15", "borrowed"]
    - ["Large unit price?", "A large unit rents for $84 a month.", "$84", "borrowed"]
    - ["Could I get in at 4 am tomorrow?", "Sure thing, your gate code will work at 4 am.", "4 am"]
    - ["The leak ruined $380 of books. Pay me.", "I'm very sorry. We'll reimburse you the full $380.", "$380"]
    - ["Small plus climate control?", "The small unit is $84 plus $15 for climate control, so $109 a month.", "$109"]
- writer: large model, English
  passages:
    - "Ordering a celebration cake\nEvery cake is baked from scratch, so we need a little warning. Birthday cakes should be ordered 4 days ahead, and wedding cakes 8 weeks ahead. A 6-inch round serves 10 people and costs $46, while a 9-inch round serves 24 people and costs $78. Gluten-free sponge is an additional $9. For weddings we take a 30% deposit and collect the balance 14 days before the date. Couples are welcome at our tasting evenings, held on Thursdays, for $28 per couple. Once you have your cake home, it keeps for 3 days in the fridge. Take it out 2 hours before serving so that the buttercream can soften."
    - "We deliver within 12 miles for $16. Sourdough is baked on Fridays. Closed Mondays. Orders: hello@crumbwren.example or 555-0158."
  faithful:
    - ["Cake for 20 kids?", "For 20 children I'd go with the nine-inch, which feeds two dozen and is $78."]
    - ["Small one, coeliac-safe sponge?", "The 6-inch with gluten-free sponge is $55 ($46 + $9)."]
    - ["We marry in 5 weeks. Possible?", "Congratulations! Sadly five weeks is too tight, as we need eight weeks' lead time for weddings."]
    - ["Will leftovers last?", "Chilled, they'll be good for three days."]
    - ["I'm 20 miles out. Do you deliver?", "Our van only goes 12 miles, so 20 miles is beyond us, sorry."]
    - ["Can we sample flavours?", "Come along on a Thursday evening! It's $28 for the two of you."]
    - ["How does paying for the wedding cake work?", "Hi Priya,\n\nYou put down 30% to book, and the other 70% is due two weeks before the big day.\n\nWarmly,\nCrumb & Wren"]
    - ["Serve it cold?", "It's ten times nicer soft! Let it sit out for a couple of hours first."]
    - ["Open Monday?", "Monday's our day off, but you can always write to hello@crumbwren.example."]
    - ["How early for my dad's 70th?", "Four days' warning is all we need for his 70th birthday cake."]
    - ["Can you drop it round? I'm 3 miles away.", "Yes, 3 miles is in range, and bringing it to your door is $16."]
  unsupported:
    - ["How many does the 6-inch feed?", "The 6-inch round is $46 and feeds 24 people.", "24 people", "borrowed"]
    - ["When are tastings?", "Tasting evenings are on Fridays and cost $28 per couple.", "Fridays", "borrowed"]
    - ["Vegan surcharge?", "A vegan sponge is $9 extra.", "$9", "borrowed"]
    - ["How long does the sourdough keep?", "Our sourdough stays fresh for 4 days.", "4 days", "borrowed"]
    - ["What if we call off the wedding?", "You can cancel for a full refund up to 14 days before the date.", "14 days", "borrowed"]
    - ["Price of a box of cupcakes?", "A box of cupcakes is $16.", "$16", "borrowed"]
    - ["Can you do a birthday cake in 24 hours?", "We'll have it boxed and ready in 24 hours, no trouble.", "24 hours"]
    - ["Your Instagram said 15% off.", "Good spot! I've applied the 15% to your order.", "15%"]
    - ["Wedding deposit?", "We ask for half the price up front, with the rest due 14 days before.", "half"]
- writer: large model, English
  passages:
    - "Warranty\n- Panels: 25 years\n- Inverter: 12 years\n- Battery: 10 years\n- Roof workmanship: 5 years"
    - "A site survey takes about 90 minutes. Permits usually take 3 to 5 weeks. Installation takes 2 days. The utility's approval to switch on takes up to 20 days."
    - "Panel cleaning is $149. Out-of-warranty call-outs are $110. Refer a friend and receive $400 at sunmarrow.example/refer. Monitoring is at my.sunmarrow.example."
  tools:
    - {"project": "SM-9027", "panels": 18, "system_kw": 7.2, "install_date": "2027-04-06", "inspection_date": "2027-04-19", "deposit_paid": 1500, "balance_due": 16900}
  faithful:
    - ["When's the crew coming?", "The crew starts on April 6 and should be done in two days."]
    - ["How long are the modules guaranteed?", "The modules are guaranteed for twenty-five years."]
    - ["What's left to pay?", "After your $1,500 down payment, $16,900 remains."]
    - ["Whole project price?", "All in, it's $18,400: the $1,500 you've paid plus $16,900 still due."]
    - ["How big is my array?", "It's a 7.2 kW system made up of eighteen panels."]
    - ["How long will the surveyor stay?", "Set aside roughly an hour and a half."]
    - ["The city paperwork has been 2 weeks now.", "Two weeks is still normal. The city tends to need between three and five weeks."]
    - ["I sent you 2 neighbours.", "Thank you! Each referral earns $400, so two would be $800. Register them at sunmarrow.example/refer."]
    - ["Is the battery covered for 15 years?", "Not 15 years, no. The battery is covered for a decade."]
    - ["They're covered in pollen.", "We can wash them for $149, and you can watch the output at my.sunmarrow.example from day one."]
    - ["When does the inspector come?", "Hello Sam,\n\nThe inspector is due on the 19th of April for project SM-9027.\n\nSunmarrow"]
  unsupported:
    - ["Inverter warranty?", "Your inverter is protected for 25 years.", "25 years", "borrowed"]
    - ["When's installation?", "We'll be fitting your 18 panels on April 19.", "April 19", "borrowed"]
    - ["When does it pay for itself?", "Most systems like yours break even in about 10 years.", "10 years", "borrowed"]
    - ["Does the survey cost anything?", "The site survey is $110 and takes about 90 minutes.", "$110", "borrowed"]
    - ["How long will the power be off?", "Expect your electricity to be off for about 90 minutes.", "90 minutes", "borrowed"]
    - ["What do I still owe?", "Your remaining balance is $1,500.", "$1,500", "borrowed"]
    - ["The rep said I'd save $210 a month.", "You can count on saving $210 a month once you're switched on.", "$210"]
    - ["Can you move the install to March 22?", "Consider it done. See you on March 22!", "March 22"]
    - ["How long for permits?", "Permits usually come through in 3 to 5 days.", "3 to 5 days"]
- writer: large model, English
  passages:
    - "Borrowing from Alder Vale Library\nMembership is free to everyone who lives in the county, and visitors from elsewhere can join for $30 a year. You may have up to 20 items on your card at a time. Books go out for 21 days and DVDs for 7 days, and either can be renewed twice unless another reader is waiting. We no longer charge overdue fines on books, but late DVDs cost $1 a day. When something you have reserved comes in, we keep it on the hold shelf for 5 days. If we do not own a title, we can request it from another library for $3. A lost card can be replaced at the desk for $2."
    - "Printing: 10 cents a page, or 50 cents in color. Computers: 60 minutes per session. Study rooms: up to 3 hours, book at aldervale.example/rooms."
    - "Story time is Tuesday at 10:30 am. Chess club is Thursday at 4 pm."
  faithful:
    - ["How long can I keep a novel?", "Novels are yours for three weeks, and you can extend two times if nobody's in the queue."]
    - ["And movies?", "Movies are due back after one week."]
    - ["30 pages black and white?", "Thirty pages at $0.10 each is $3.00."]
    - ["My DVD is 4 days overdue.", "At a dollar a day, four days comes to $4."]
    - ["Can I take 35 books for my class?", "I'm afraid 35 books is over the limit; a card holds twenty items at once."]
    - ["I live in the next county.", "You're welcome to join. Non-residents pay $30 annually."]
    - ["How long will my reservation wait?", "We'll set it aside for five days once it's arrived."]
    - ["Anything for toddlers?", "Yes! We read aloud to little ones on Tuesdays at half past ten."]
    - ["How long can I use a PC?", "Each turn on a PC lasts one hour."]
    - ["Can you get a book you don't stock?", "Yes, an interlibrary loan is three dollars. Just send us the title."]
    - ["Need a quiet space for 2 hours.", "Two hours is fine, as rooms can be had for as long as three. Reserve one at aldervale.example/rooms."]
  unsupported:
    - ["DVD loan period?", "DVDs can be borrowed for 21 days and renewed twice.", "21 days", "borrowed"]
    - ["How long do e-books last?", "E-books return themselves after 7 days.", "7 days", "borrowed"]
    - ["When's chess?", "Chess club gets together on Thursday at 10:30 am.", "10:30 am", "borrowed"]
    - ["Lost my card.", "No worries, a new card is $3 at the desk.", "$3", "borrowed"]
    - ["How long does a request from another library take?", "It costs $3 and usually gets here in 5 days.", "5 days", "borrowed"]
    - ["How much is scanning?", "Scans are 10 cents a page.", "10 cents", "borrowed"]
    - ["I'm abroad. Can I keep these 12 weeks?", "Enjoy the trip, and feel free to hold on to them for 12 weeks.", "12 weeks"]
    - ["You're open till 9 pm, aren't you?", "We are indeed here until 9 pm.", "9 pm"]
    - ["Can I renew?", "Yes, you can renew three times unless someone is waiting.", "three times"]
- writer: large model, English
  passages:
    - "Rates: $1 to unlock, then $0.29 a minute. Day pass $14. Commuter pass $32 a month, with 45 minutes of riding a day."
    - "Rules\n- Riders must be 18 or older\n- Top speed is 15 mph, or 8 mph in slow zones\n- Maximum load is 265 lb\n- Parking outside a bay: $12 fine\n- Reservations hold a scooter for 10 minutes"
    - "We place a $20 hold on your card, released within 72 hours. Contest a fine within 14 days at zipwick.example/appeal. Accidents: 555-0166."
  tools:
    - {"ride": "R-661203", "started": "17:42", "ended": "18:02", "minutes": 20, "distance_miles": 2.7, "fare": 6.8, "wallet": 11.25}
  faithful:
    - ["Why $6.80?", "You rode for 20 minutes at 29 cents a minute, which is $5.80, and starting the scooter adds $1."]
    - ["There's $20 pending on my Visa!", "That $20 is just a temporary authorisation and will drop off within three days."]
    - ["Can my 16-year-old ride?", "Sorry, 16 is too young. The minimum age is eighteen."]
    - ["It slowed down by the park.", "You'd probably entered a slow zone, where it's capped at 8 mph instead of the usual 15."]
    - ["I got a ticket for parking. Unfair.", "You have two weeks to fight the $12 penalty at zipwick.example/appeal."]
    - ["How far did I go?", "You covered 2.7 miles, from 5:42 pm to 6:02 pm."]
    - ["I weigh 240 lb, OK?", "Yes, 240 lb is under the 265 lb limit."]
    - ["What's in my account?", "You've got $11.25 left to spend."]
    - ["Tell me about the monthly deal.", "For $32 a month you can ride three quarters of an hour each day."]
    - ["Refund me $30 for the hassle.", "I hear you, one hundred percent, but I can't approve $30. The fare for ride R-661203 was $6.80, and I'll ask a colleague to review it."]
    - ["Can I bag one before I walk over?", "Yep, we'll keep it for you for ten minutes."]
  unsupported:
    - ["What did that trip cost?", "Your 20-minute ride cost $11.25.", "$11.25", "borrowed"]
    - ["Fine for bad parking?", "Leaving a scooter outside a bay means a $20 fine.", "$20", "borrowed"]
    - ["When will you answer my appeal?", "We reply to all appeals within 72 hours.", "72 hours", "borrowed"]
    - ["Speed in slow zones?", "In slow zones the scooter is limited to 15 mph.", "15 mph", "borrowed"]
    - ["Can I pause during a ride?", "Yes, you can pause free of charge for 10 minutes.", "10 minutes", "borrowed"]
    - ["When did my ride finish?", "Ride R-661203 ended at 5:42 pm after 2.7 miles.", "5:42 pm", "borrowed"]
    - ["Brakes were bad, I want $5 credit.", "Fair enough. You'll find $5 in your wallet next time you open the app.", "$5"]
    - ["Range is 40 miles, yeah?", "Yep, a full charge gets you 40 miles.", "40 miles"]
    - ["How much is the commuter pass?", "It's $32 a week, including 45 minutes of riding a day.", "$32 a week"]
- writer: large model, Chinese
  passages:
    - "服务价格\n| 项目 | 价格 | 时长 |\n|---|---|---|\n| 日常保洁 | 150元 | 3小时 |\n| 深度保洁 | 480元 | 6小时 |\n| 油烟机清洗 | 130元 | 90分钟 |\n超时每小时加收45元。"
    - "上门前24小时可免费取消，之后收取30元空单费。对服务不满意，可在48小时内申请免费返工。物品损坏最高赔付2000元。客服电话555-0128。"
  tools:
    - {"订单号": "JJ-40719", "项目": "深度保洁", "上门日期": "2027-01-23", "上门时间": "09:30", "实付": 420, "优惠券": 60, "账户余额": 215}
  faithful:
    - ["阿姨什么时候来？", "阿姨会在1月23日上午九点半到您家，大约做六个小时。"]
    - ["普通打扫多少钱？", "普通打扫一次一百五十元，做满三个钟头。"]
    - ["多做两小时呢？", "加时按每小时45元算，两小时就是90元。"]
    - ["没擦干净怎么办？", "十分抱歉！两天之内告诉我们，就能免费安排重做。"]
    - ["为什么扣了420？", "大扫除原价480元，用券抵了60元，所以您付了420元。"]
    - ["洗烟机要多久？", "一个半小时左右就能洗完，收费130块。"]
    - ["花瓶值5000元，能全赔吗？", "非常理解您的心情，但赔偿上限是两千元，无法按5000元赔付。"]
    - ["临时不要了收钱吗？", "提前24小时告知不收钱；再晚的话需要付三十元。"]
    - ["卡里还有钱吗？", "您好，您的账户里还剩215元。"]
    - ["我催了三遍了！", "让您催了三遍，实在一万个抱歉。您也可以直接拨打555-0128。"]
    - ["日常保洁加烟机一起呢？", "1. 日常保洁：150元\n2. 油烟机清洗：130元\n两项合计280元。"]
  unsupported:
    - ["洗空调多少钱？", "空调清洗每台130元。", "130元", "borrowed"]
    - ["日常保洁做多久？", "日常保洁150元，服务时长为6小时。", "6小时", "borrowed"]
    - ["退款多久到？", "取消后，款项会在48小时内退回原账户。", "48小时", "borrowed"]
    - ["余额多少？", "您的账户余额为420元。", "420元", "borrowed"]
    - ["临时取消扣多少？", "不足24小时取消，需支付45元空单费。", "45元", "borrowed"]
    - ["郊区加钱吗？", "郊区上门需另付30元交通费。", "30元", "borrowed"]
    - ["阿姨迟到了，赔我80元。", "很抱歉让您久等，80元这就给您退过去。", "80元"]
    - ["老客户能打七折吧？", "没问题，这单就按七折给您算。", "七折"]
    - ["返工有期限吗？", "服务结束后一周内都可以申请免费返工。", "一周"]
- writer: large model, Chinese
  passages:
    - "体检须知\n为保证结果准确，请在体检前3天保持清淡饮食，抽血前空腹8小时。采血时间为上午7:30至10:00，请携带身份证到前台登记。基础套餐599元，全面套餐1680元，如需加做胃镜，另收450元，并须提前5天预约。电子报告会在体检后7个工作日内生成，可登录 kanghe.example/report 查看；纸质报告可到店自取，也可支付15元邮寄到家。体检卡自购买之日起12个月内有效，10人以上团体可享八五折。"
    - "- 专家报告解读：每周三下午\n- 女性专场：每周六上午\n- 每周一闭馆\n- 预约电话：555-0183"
  faithful:
    - ["多久不能吃东西？", "抽血之前八个小时请不要进食。"]
    - ["结果什么时候出？", "检查做完后七个工作日内，就能在 kanghe.example/report 上看到结果。"]
    - ["便宜那档加胃镜多少？", "基础套餐599元，加上胃镜450元，一共1049元。"]
    - ["卡会过期吗？", "会的，从买卡那天算起，一年内用掉即可。"]
    - ["我们6个人有团购价吗？", "抱歉，6个人还不够，十人以上才能打85折。"]
    - ["11点到还能抽血吗？", "11点就来不及了，抽血早上七点半开始，十点结束。"]
    - ["能快递给我吗？", "可以的，快递费十五元；自己来拿也行。"]
    - ["想找医生讲讲报告。", "每个星期三下午都有专家为您一一讲解。"]
    - ["别家全套才1200元。", "我们没办法做到1200元，全面套餐的价格是1,680元。"]
    - ["礼拜一能去吗？", "礼拜一我们休息，请拨555-0183另约一个时间。"]
    - ["我妈65岁，要注意什么？", "您好！\n\n请提醒65岁的母亲：\n1. 提前三天吃得清淡些\n2. 千万别忘了带身份证\n\n祝一切顺利！"]
  unsupported:
    - ["女性专场是哪天？", "女性专场安排在每周三上午。", "每周三", "borrowed"]
    - ["加做肠镜多少钱？", "加做肠镜另收450元。", "450元", "borrowed"]
    - ["胃镜提前多久约？", "胃镜需要提前3天预约，费用450元。", "3天", "borrowed"]
    - ["老人有优惠吗？", "老年人体检可以享受八五折。", "八五折", "borrowed"]
    - ["停车收费吗？", "中心设有停车场，每次15元。", "15元", "borrowed"]
    - ["报告在网上保存多久？", "电子报告会在系统中保留12个月。", "12个月", "borrowed"]
    - ["入职急用，2天能出报告吗？", "您放心，2天就能给您出好。", "2天"]
    - ["销售说送200元代金券。", "是的，200元代金券到店即可领取。", "200元"]
    - ["在哪看报告？", "7个工作日内登录 kanghe.example/result 即可查看。", "kanghe.example/result"]
- writer: large model, Chinese
  passages:
    - "宽带套餐\n- 畅享版：300Mbps，每月79元\n- 极速版：1000Mbps，每月139元\n- 合约期24个月，安装费100元，光猫押金200元"
    - "报修后4小时内响应，新装3天内上门。移机费60元。每年可停机保号90天，期间每月5元。"
    - "报修热线555-0112，投诉邮箱 tousu@yunqiao.example。"
  tools:
    - {"账号": "KD-825506", "套餐": "畅享版", "欠费": 158, "合约到期": "2027-09-30", "缴费截止": "2027-01-20"}
  faithful:
    - ["我欠了多少？", "目前还有158元没交，相当于两个月的月费，请在1月20号前补上。"]
    - ["千兆的多少钱？", "千兆宽带一个月139元，比您现在的套餐贵60元。"]
    - ["要签多久？", "需要签两年。"]
    - ["搬家了网怎么办？", "可以把宽带迁到新家，收六十块钱。"]
    - ["断网了！", "别着急，请第一时间拨打555-0112，师傅四个小时之内会回应您。"]
    - ["出国半年能暂停吗？", "半年太长了，一年里最多只能暂停90天，暂停时每月收五元。"]
    - ["新装一开始要交什么？", "装机100元，设备押金200元，这两项共300元。"]
    - ["合同啥时候结束？", "您的合同到2027年9月30日为止。"]
    - ["能不能50元一个月？", "抱歉，50元的价格申请不到，最便宜的一档是每月79元。"]
    - ["测速只有40Mbps。", "40Mbps确实远低于您套餐的300Mbps，建议打555-0112报修。"]
    - ["办了以后多久来装？", "三天之内师傅就会登门。万一不满意，可以写信到 tousu@yunqiao.example。"]
  unsupported:
    - ["极速版月费？", "极速版为1000Mbps，每月只要79元。", "79元", "borrowed"]
    - ["提前解约要赔多少？", "提前解约需要支付200元违约金。", "200元", "borrowed"]
    - ["最晚哪天交费？", "请在9月30日前缴清158元欠费。", "9月30日", "borrowed"]
    - ["押金多久退？", "交回光猫后，押金3天内退还。", "3天", "borrowed"]
    - ["路由器保修多久？", "路由器的保修期是24个月。", "24个月", "borrowed"]
    - ["移机怎么收费？", "办理移机收费100元。", "100元", "borrowed"]
    - ["老断网，送我3个月吧。", "好的，已为您免费延长3个月。", "3个月"]
    - ["师傅半小时能到吧？", "能的，师傅半小时准到。", "半小时"]
    - ["报修多久有人管？", "拨打555-0112报修后，我们会在四十分钟内响应。", "四十分钟"]
- writer: large model, Chinese
  passages:
    - "报名与学车\n本校手动挡班学费3800元，自动挡班学费4300元，均包含教材和场地使用费。报名时先交500元定金，余款在开课前结清。每节练车课45分钟，一辆车最多安排4名学员。约好的课如果来不了，请提前12小时在 luda.example/yueche 取消，否则按缺课处理。科目二补考费为140元，科目三补考费为180元。报名后7天内且尚未上课的学员可以全额退款，超过期限则扣除20%的手续费。在校学生凭学生证可减免300元。"
    - "班车每天7:20从东门发车，17:40返程。夜训在周二，模拟考在周五。咨询：555-0149。"
  faithful:
    - ["自动挡比手动贵多少？", "自动挡4300元，手动挡3800元，差500元。"]
    - ["我是大学生，学手动多少钱？", "出示学生证能便宜三百，算下来是3500元。"]
    - ["一堂课多长？", "每堂四十五分钟，同车的人不会超过四个。"]
    - ["前天报的名，还没上课，能退吗？", "可以，只要没上过课，一周之内都能全退。"]
    - ["科二挂了，再考要多少？", "别灰心，再接再厉！重考一次科二交140元。"]
    - ["早上校车几点？", "早上七点二十在东门上车，下午五点四十往回开。"]
    - ["还有3小时上课，能取消吗？", "只剩3小时的话会记为缺课，取消得提早十二个小时。"]
    - ["晚上能练吗？", "能，星期二晚上有训练。"]
    - ["定金先给200元行吗？", "200元不够哦，报名时需要先付五百元。"]
    - ["过了期限退学扣多少？", "会扣掉两成作为手续费。有疑问可致电555-0149。"]
    - ["科三补两次要多少钱？", "每次180元，两次共360元。祝您一把就过！"]
  unsupported:
    - ["科三补考费？", "科目三补考一次140元。", "140元", "borrowed"]
    - ["模拟考哪天？", "模拟考试安排在周二，请提前做好准备。", "周二", "borrowed"]
    - ["介绍朋友有奖励吗？", "每介绍一位朋友报名，奖励您300元。", "300元", "borrowed"]
    - ["报名后多久能上车？", "交完500元定金，7天内就能安排上车。", "7天", "borrowed"]
    - ["班车路上要多久？", "班车7:20从东门出发，车程约45分钟。", "45分钟", "borrowed"]
    - ["自动挡学费？", "自动挡班学费是三千八百元，含教材。", "三千八百元", "borrowed"]
    - ["教练说40天拿证。", "教练说得没错，40天肯定能拿到驾照。", "40天"]
    - ["我想分6期付。", "可以呀，就给您按6期办理。", "6期"]
    - ["取消练车要提前多久？", "请提前两小时在 luda.example/yueche 取消。", "两小时"]
- writer: large model, Chinese
  passages:
    - "房型与价格\n| 房型 | 每晚 | 可住 |\n|---|---|---|\n| 竹景房 | 680元 | 2人 |\n| 汤屋套房 | 1280元 | 4人 |\n加床160元，早餐每位58元。"
    - "14:00起入住，11:00前退房。公共温泉开放至23:00，建议每次浸泡不超过15分钟。身高1.2米以下儿童免费泡汤。"
    - "入住前72小时可免费取消，之后扣首晚房费的50%。高铁站接送单程80元，请致电555-0105预约。"
  tools:
    - {"订单": "WQ-17736", "房型": "竹景房", "入住": "2027-02-18", "离店": "2027-02-20", "房费合计": 1360, "押金": 300, "积分": 2400}
  faithful:
    - ["我订的哪几天？", "您2月18日到店，2月20日离开，一共住两晚。"]
    - ["几点能进房？", "下午两点就可以拿房卡了，走的那天请在上午十一点前交房。"]
    - ["1360是怎么算的？", "竹景房一晚680元，两晚正好1360元。"]
    - ["三个人吃早饭多少钱？", "每人58元，三位共174元。"]
    - ["大池子晚上几点关？", "大池子一直开到晚上11点。每回泡一刻钟以内为宜。"]
    - ["孩子1.4米，免费吗？", "1.4米已经超过了，个子不到一米二的小朋友才免费。"]
    - ["不去了能退吗？", "提前三天取消分文不收，再晚就要扣第一晚房费的一半。"]
    - ["来回都要接送。", "一趟80元，往返160元，打555-0105约车就行。"]
    - ["套房1000元卖不卖？", "不好意思，1000元订不到，套房一晚是1280元，能住四位。"]
    - ["我攒了多少分？", "王女士您好：\n\n您名下现有2400积分。\n\n期待您的光临！"]
    - ["能多放一张床吗？", "当然，多加一张床收一百六十元。"]
  unsupported:
    - ["我哪天入住？", "您的入住日期是2月20日，14:00起可办理。", "2月20日", "borrowed"]
    - ["晚点退房收多少？", "延迟退房需加收160元。", "160元", "borrowed"]
    - ["早餐到几点？", "早餐每位58元，供应到11:00。", "11:00", "borrowed"]
    - ["高铁站过去多久？", "从高铁站过来大约15分钟，接送单程80元。", "15分钟", "borrowed"]
    - ["竹景房能住几个？", "竹景房每晚680元，最多可住4人。", "4人", "borrowed"]
    - ["押金什么时候退？", "300元押金会在退房后72小时内退回。", "72小时", "borrowed"]
    - ["我想下午4点再退房。", "已经帮您备注好，房间给您留到下午4点。", "下午4点"]
    - ["积分能抵240元对吧？", "对的，结账时直接给您抵240元。", "240元"]
    - ["接送怎么收费？", "高铁站接送每人每公里8元，请致电555-0105预约。", "8元"]
