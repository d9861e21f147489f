# As in development_1.yaml. These were made without sight of the rule.
- writer: large model, English
  passages: &furniture
    - "Standard delivery costs $59, or is free on orders over $999, and takes 7 to 10 business days. Assembly is $85 per item. Reschedule at least 48 hours ahead at oakmere.example/delivery."
    - "Return unused furniture within 30 days of delivery for a refund, less a 15% restocking fee. Report damage within 72 hours to care@oakmere.example. Frames have a 5-year warranty."
  tools:
    - {"order": "OM-48213", "item": "Linden sofa", "total": 1249.0, "delivery_date": "2027-01-14", "window": "08:00-12:00"}
  faithful:
    - ["When is my sofa coming? Order OM-48213.", "Your Linden sofa (order OM-48213) is booked for January 14, between 8 a.m. and noon. We hope you love it!"]
    - ["How much is delivery for a $650 bookcase?", "Delivery is $59 for your $650 bookcase, since free delivery only applies to orders over $999. It takes 7–10 business days."]
    - ["One of the drawers arrived cracked.", "Oh no, I'm sorry it arrived that way. Please email care@oakmere.example within 72 hours so our team can look into it."]
    - ["I've had the armchair for 45 days. Can I return it?", "I'm sorry it hasn't worked out. Returns are accepted within 30 days of delivery, so at 45 days the armchair is unfortunately outside the window."]
    - ["I won't be home that day. Can I move the delivery?", "Of course. Here's how:\n\n1. Go to https://oakmere.example/delivery\n2. Pick a new slot\n3. Confirm at least 48 hours before your current delivery on Jan 14\n\nLet me know if you have any trouble."]
    - ["Is there a warranty on the sofa?", "Yes, the frame is covered by a five-year warranty."]
    - ["Can you put together two bed frames for me?", "We can! Assembly is $85 per item, so it would be $170 for both."]
    - ["Your showroom said returns are totally free.", "I apologize for the mix-up. Unused furniture can be returned within **30 days** of delivery, but a **15% restocking fee** is deducted from the refund."]
    - ["What did I pay in the end?", "Your order total was $1,249.00, which qualifies for free delivery."]
    - ["Will you take my old couch away?", "That's a good question, and not one I can answer from the information I have. I'll ask a colleague to follow up with you."]
  unsupported:
    - ["When do I get my money after a return?", "Once we receive the item, your refund, less the 15% restocking fee, will reach your original payment method in 5–7 business days.", "5–7 business days"]
    - ["Can I talk to someone?", "Certainly! You can call us on 1-800-555-0193 or email care@oakmere.example.", "1-800-555-0193"]
    - ["The tabletop is scratched.", "I'm sorry about the scratch. Please send photos to care@oakmere.example within 7 days of delivery and we'll make it right.", "7 days"]
    - ["The salesman promised me $150 off for the delay.", "Thanks for letting us know, and sorry for the wait. We'll take $150 off order OM-48213 as promised.", "$150"]
    - ["What time will the truck come?", "Your sofa will arrive on January 14 between 8:00 and 12:00. The driver will call about 30 minutes before arriving.", "30 minutes"]
    - ["How do I start a return?", "Just fill in the form at oakmere.example/returns within 30 days of delivery. The item needs to be unused.", "oakmere.example/returns"]
    - ["Can you deliver faster?", "Standard delivery takes 7 to 10 business days, but we also offer express delivery for $129.", "$129"]
    - ["Are the cushions under warranty?", "Yes, your cushions and fabric are covered for 5 years, so you're well protected.", "5 years", "borrowed"]
    - ["Any discount for a first order?", "Welcome to Oakmere! New customers get 15% off their first order, and delivery is free over $999.", "15%", "borrowed"]
    - ["Remind me of the delivery date?", "Hi there,\n\nYour Linden sofa is scheduled for January 12, 2027, in the 08:00–12:00 window.\n\nBest,\nOakmere Support", "January 12, 2027"]
- writer: large model, English
  passages: &games
    - "Games bought from our store can be refunded within 14 days if played for under 2 hours. Request a refund at help.pixelfen.example/refunds. Refunds take 5-7 business days."
    - "Ashfall Tides costs $39.99, or $59.99 for the Deluxe Edition, which includes 3 expansions and 1,500 Embers. It needs 16 GB of RAM and 85 GB of storage. Appeal a ban within 30 days at appeals@pixelfen.example."
  tools:
    - {"order": "PF-770154", "edition": "Standard", "paid": 39.99, "purchased": "2026-12-27", "playtime_minutes": 95}
  faithful:
    - ["Can I still refund the game?", "You've played 95 minutes, which is under our two-hour limit. You bought it on December 27, so just submit your request within 14 days of that date at help.pixelfen.example/refunds."]
    - ["What do I get with Deluxe?", "The Deluxe Edition ($59.99) includes:\n- The base game\n- Three expansions\n- 1,500 Embers"]
    - ["I have 8 GB of RAM, is that OK?", "Unfortunately 8 GB won't be enough. Ashfall Tides needs 16GB of RAM, plus 85GB of storage."]
    - ["I was banned and did nothing wrong!!", "I understand how frustrating that is. You have 30 days to appeal: write to appeals@pixelfen.example and explain what happened."]
    - ["How long do refunds take?", "Refunds take five to seven business days."]
    - ["I played 11 hours and hate it. Refund?", "Sorry the game didn't click for you. Refunds are only available with less than 2 hours of playtime, so with 11 hours it wouldn't qualify."]
    - ["What's this charge for PF-770154?", "That's your purchase of Ashfall Tides, Standard Edition, on Dec 27, 2026, for $39.99."]
    - ["A streamer said everyone gets 2,000 free Embers.", "I can't confirm an offer of 2,000 free Embers, I'm afraid. The Deluxe Edition does come with 1,500 Embers."]
    - ["What's your refund policy?", "Games from our store can be refunded within two weeks, as long as you've played for under 2 hours. You can request one [here](https://help.pixelfen.example/refunds)."]
    - ["It crashed 3 times tonight.", "Three crashes in one evening is no fun, sorry! Could you first check that your PC has at least 16 GB of RAM? If it does, tell me what you see when it crashes and I'll pass it on."]
  unsupported:
    - ["When's the first expansion out?", "The first of the 3 expansions launches on March 18, 2027. We can't wait for you to play it!", "March 18, 2027"]
    - ["How long does an appeal take?", "Email appeals@pixelfen.example within 30 days, and our moderation team will review your case within 72 hours.", "72 hours"]
    - ["Servers were down all weekend. I want 500 Embers.", "We're really sorry about the downtime. We'll add 500 Embers to your account as compensation.", "500 Embers"]
    - ["How much is Deluxe?", "The Deluxe Edition is $69.99 and comes with 3 expansions and 1,500 Embers.", "$69.99"]
    - ["Where do I report a bug?", "Thanks for helping us improve the game! Please send the details and your crash log to bugs@pixelfen.example.", "bugs@pixelfen.example"]
    - ["How long do I have to ask for a refund?", "You can request a refund within 30 days of purchase, provided you've played for under 2 hours.", "30 days", "borrowed"]
    - ["What are the system requirements?", "You'll need:\n\n* **RAM:** 16 GB\n* **Storage:** 85 GB\n* **Graphics:** a card with 6 GB of VRAM", "6 GB"]
    - ["When will I see the refund?", "Your $39.99 should be back with you in 3-5 business days after you submit the request.", "3-5 business days"]
    - ["Are the servers down?", "Sorry for the trouble connecting. You can see live server status at https://status.pixelfen.example.", "https://status.pixelfen.example"]
    - ["Is there a sale coming?", "Good timing! Ashfall Tides will be 25% off in our winter sale.", "25%"]
- writer: large model, English
  passages: &courier
    - "We make 2 delivery attempts, then hold the parcel at the depot for 10 days. Book a redelivery at swiftlark.example/redeliver or call 020 7946 0321, Monday to Friday, 8am to 6pm."
    - "Next-day delivery is £8.95 for parcels up to 5 kg; book by 3pm. Parcels are covered up to £50. Claim for loss or damage within 28 days of dispatch."
  tools:
    - {"tracking": "SL90417726", "status": "held at depot", "attempts": 2, "hold_until": "2027-01-09"}
  faithful:
    - ["Where's SL90417726?", "We tried to deliver parcel SL90417726 twice, and it's now at the depot, where we'll hold it until 9 January. You can book a redelivery at swiftlark.example/redeliver."]
    - ["Can I ring someone?", "Yes, call us on 020 7946 0321. Lines are open Monday–Friday, 8:00–18:00."]
    - ["How much for a 3 kg parcel next day?", "Your 3 kg parcel is within the 5 kg limit, so it's £8.95. Just book by 3 pm."]
    - ["You lost my £300 camera.", "I'm very sorry about your camera. I understand it was worth £300, but our cover is limited to £50 per parcel. Please make your claim within 28 days of dispatch."]
    - ["What happens if I'm out?", "No problem. We make two delivery attempts, and after that we keep the parcel at the depot for ten days."]
    - ["How long do I have to claim for damage?", "You have four weeks (28 days) from the date of dispatch."]
    - ["I waited in from 9 till 5 and nobody came!", "I'm sorry you waited in from 9 till 5 for nothing. Your parcel is now at the depot. To get it sent out again, you have two options:\n\n1. Book online at swiftlark.example/redeliver\n2. Call 020 7946 0321 (weekdays, 8am to 6pm)"]
    - ["It's 4pm. Can I still book next day?", "Sorry, the cut-off for next-day delivery is 3pm, so today's has passed."]
    - ["I'm abroad until the 7th. Will you still have it?", "Yes, we're holding it until 9th January 2027, so it will still be there when you're back on the 7th."]
    - ["Price for a 12 kg box?", "I only have the next-day rate for parcels up to 5kg, which is £8.95. For a 12 kg box, please call 020 7946 0321 for a quote."]
  unsupported:
    - ["How long will you keep my parcel?", "We hold parcels at the depot for 14 days after the second delivery attempt.", "14 days"]
    - ["Where's the depot?", "You can collect your parcel from our depot at 42 Foundry Lane, Croydon, until 9 January. Please bring photo ID.", "42 Foundry Lane"]
    - ["The vase was worth £180 and you smashed it. I expect all of it back.", "I'm so sorry about your vase. Submit a claim within 28 days of dispatch and we'll reimburse the full £180.", "£180"]
    - ["What's the number for redelivery?", "Please ring 020 7946 0312, Monday to Friday, 8am to 6pm.", "020 7946 0312"]
    - ["Are the phones open on Saturday?", "We're open 8am to 6pm on weekdays and 9am to 1pm on Saturdays.", "9am to 1pm"]
    - ["How much is a 10 kg parcel?", "Next-day delivery is £8.95 up to 5 kg, and £13.50 for a parcel of your size.", "£13.50"]
    - ["How long does a claim take to be paid?", "Claims are paid within 10 days, up to the £50 cover limit.", "10 days", "borrowed"]
    - ["Can you send it out again?", "Of course. I've requested a redelivery for SL90417726, and it will be with you by tomorrow evening.", "by tomorrow evening"]
    - ["Where do I send my claim?", "Please email claims@swiftlark.example within 28 days of dispatch, quoting your tracking number.", "claims@swiftlark.example"]
    - ["Can I insure it for more?", "Every parcel is covered up to £50 as standard. You can extend that to £1,000 when you book.", "£1,000"]
- writer: large model, English
  passages: &carshare
    - "Membership is $12 a month. Cars cost $9.50 an hour or $74 a day, including fuel and 150 miles; extra miles are $0.45 each. Drivers must be 21 or older."
    - "Cancel free up to 3 hours before a booking; after that we charge 50%. Late returns cost $35. After an accident, call 1-800-555-0142 at any hour. The damage deductible is $750."
  tools:
    - {"booking": "RB-30652", "due": "17:30", "returned": "17:55", "late_fee": 35, "total": 73.0}
  faithful:
    - ["Why is there an extra $35?", "Booking RB-30652 was due back at 5:30 PM and was returned at 5:55 PM, so the $35 late fee applied. That brought your total to $73."]
    - ["I'm 19, can I join?", "Thanks for your interest! Drivers need to be at least 21, so we can't sign you up at 19. We'd love to see you then."]
    - ["What does it cost?", "Here's the breakdown:\n\n- **Membership:** $12/month\n- **Hourly:** $9.50\n- **Daily:** $74\n\nFuel and 150 miles are included, and extra miles are 45 cents each."]
    - ["I just hit a bollard.", "I hope you're all right. Please call (800) 555-0142 now; the line is open 24 hours a day."]
    - ["What if I cancel last minute?", "It's free to cancel up to three hours before your booking. After that, we charge half the price."]
    - ["I was only 25 minutes late!", "I know 25 minutes doesn't feel like much, and I'm sorry for the frustration. Late returns do carry a $35 fee, which is why it appears on your booking."]
    - ["What would I owe if I damage the car?", "The damage deductible is $750."]
    - ["I'm driving about 120 miles for the day. Any mileage charge?", "None at all. The $74 day rate includes 150 miles, so your 120-mile trip is covered, fuel too."]
    - ["My friend pays $8 a month. Can I?", "I can't speak to your friend's account, but our membership is $12 per month."]
    - ["How much for two hours?", "At $9.50 an hour, two hours comes to $19, with fuel included."]
  unsupported:
    - ["How long does license approval take?", "License checks usually take one to two business days. We'll email you as soon as you're approved.", "one to two business days"]
    - ["Is there a grace period for returns?", "Yes, there's a 10-minute grace period. After that, a $35 late fee applies.", "10-minute"]
    - ["What's the charge for extra miles?", "Your booking includes 150 miles, and each additional mile is $0.55.", "$0.55"]
    - ["Your agent said I'd get a $20 credit for the dirty car.", "Sorry the car wasn't clean! The $20 credit will be applied to your next booking.", "$20"]
    - ["Can I cancel for free?", "Yes, as long as you cancel at least 24 hours before the start. Later cancellations are charged at 50%.", "24 hours"]
    - ["Where do I update my card?", "You can update it any time:\n1. Sign in at app.roambee.example/billing\n2. Select Payment methods\n3. Add your new card", "app.roambee.example/billing"]
    - ["Is there a fee for pet hair?", "Yes, a $35 cleaning fee applies if the car is returned with pet hair.", "$35", "borrowed"]
    - ["I have a billing question, who do I call?", "Our billing team is on 1-800-555-0150 and will be happy to go through booking RB-30652 with you.", "1-800-555-0150"]
    - ["Can I lower the deductible?", "You can. Our damage waiver brings the $750 deductible down to $250.", "$250"]
    - ["What's the minimum age?", "Drivers must be 21 or older and have held a license for at least two years.", "two years"]
- writer: large model, English
  passages: &passwords
    - "The Free plan stores 50 passwords on 1 device. Premium is $36 a year; Family is $60 a year for up to 6 people. We refund paid plans within 30 days of a charge. Manage billing at keyhaven.example/billing."
    - "We cannot reset your master password. Use your 24-word recovery phrase at keyhaven.example/recover. After 5 failed sign-ins the account locks for 15 minutes. Deleted items stay in Trash for 90 days."
  faithful:
    - ["I forgot my master password.", "I'm sorry, that's stressful. We can't reset it for you, but you can get back in yourself:\n\n1. Find your 24-word recovery phrase.\n2. Go to keyhaven.example/recover.\n3. Enter the phrase and follow the prompts."]
    - ["I'm locked out.", "Accounts lock after five failed sign-ins. Please wait 15 minutes and try again."]
    - ["There are 4 of us. Which plan?", "Family is the one for you: it's $60 a year and covers up to six people, so all 4 of you fit."]
    - ["I deleted a login 2 weeks ago. Is it gone?", "Good news: deleted items stay in Trash for 90 days, so a login you deleted 2 weeks ago should still be there."]
    - ["Why can't I add more passwords?", "The Free plan holds 50 passwords on a single device, so you may have reached the limit. Premium is $36/year if you'd like to upgrade."]
    - ["I was renewed yesterday and don't want it.", "No problem. We refund paid plans within 30 days of the charge, so you're eligible. You can manage your plan at https://keyhaven.example/billing."]
    - ["What's Premium per month?", "Premium is $36 a year, which works out to $3 a month."]
    - ["I read you have a 60-day money-back guarantee.", "Our refund window is actually 30 days from the charge, not 60. Sorry for any confusion."]
    - ["Can I use the free plan on my phone and laptop?", "The Free plan works on one device only, so you'd need to pick either your phone or your laptop."]
    - ["Just reset it for me, I've been a customer for 7 years.", "Thank you for staying with us for 7 years. I really wish I could, but we aren't able to reset master passwords. Your 24-word phrase will get you back in at keyhaven.example/recover."]
  unsupported:
    - ["Is there a trial?", "Yes! You can try Premium free for 14 days. After that it's $36 a year.", "14 days"]
    - ["How long is the lockout?", "After 5 failed sign-ins your account is locked for 30 minutes, then you can try again.", "30 minutes"]
    - ["Student discount?", "Students get 50% off Premium with a valid school email address.", "50%"]
    - ["I think someone got into my vault.", "Please change your master password right away, then email security@keyhaven.example so we can investigate.", "security@keyhaven.example"]
    - ["What do I need to recover my account?", "You'll need the 12-word recovery phrase you saved at sign-up. Enter it at keyhaven.example/recover.", "12-word"]
    - ["I signed up at $24 a year and was told it would never go up.", "Thanks for being an early customer. We'll honor your $24 rate, and your next renewal will be at that price.", "$24"]
    - ["How long do you keep my data after I close my account?", "We keep your data for 90 days after you close your account, and then it is permanently erased.", "90 days", "borrowed"]
    - ["How do I import from my browser?", "Export your passwords as a CSV file, then follow our [import guide](https://keyhaven.example/help/import).", "https://keyhaven.example/help/import"]
    - ["How many people can be on Family?", "The Family plan is $60 a year for up to eight people.", "eight people"]
    - ["Please refund last week's charge.", "You're within our 30-day window, so that's no problem. You should see the money on your card within a week.", "within a week"]
- writer: large model, English
  passages:
    - "Tickets are £22 in the balcony, £38 in the circle and £54 in the stalls, plus a £2.50 booking fee per order. Under-26s pay £15 on Tuesdays. Groups of 10 or more save 20%: email groups@lanternyard.example."
    - "We do not refund tickets unless a performance is cancelled. You can exchange up to 24 hours before the show for £3 a ticket. The box office, 0161 496 0754, is open from noon to 8pm, Monday to Saturday."
    - "The Winter Orchard runs until 27 February and lasts 2 hours 30 minutes, including a 20-minute interval. It is recommended for ages 12 and up. Doors open 45 minutes before the start. Book wheelchair spaces at lanternyard.example/access."
  tools:
    - {"booking": "LY-55820", "performance": "2027-01-22T19:30", "seats": ["Circle C14", "Circle C15"], "total": 78.5}
  faithful:
    - ["What time does my show start?", "Your performance is on 22 January at 7.30pm, and doors open 45 minutes beforehand. You're in the circle, seats C14 and C15."]
    - ["How long is The Winter Orchard?", "It runs for two and a half hours, including a 20-minute interval."]
    - ["I can't make it. Can I have a refund?", "I'm sorry you can't join us. We only refund when a performance is cancelled, but you can exchange up to 24 hours before the show for £3 per ticket. The box office is on 0161 496 0754."]
    - ["Why £78.50?", "That's two circle tickets at £38 each, plus the £2.50 booking fee."]
    - ["I'm bringing 14 students. Any discount?", "Lovely! Groups of ten or more save 20%, so your party of 14 qualifies. Email groups@lanternyard.example to book."]
    - ["Is it OK for my 9-year-old?", "We recommend it for ages 12+, so it may not be suitable for a 9-year-old."]
    - ["Cheapest seats?", "Balcony seats are £22. If you're under 26, tickets are just £15 on Tuesdays. There's a £2.50 booking fee per order."]
    - ["When's the box office open?", "Monday to Saturday, 12pm–8pm."]
    - ["My mother uses a wheelchair.", "We'd be delighted to welcome her. You can book a wheelchair space at lanternyard.example/access, or ring the box office on 0161 496 0754 if you'd like to talk it through."]
    - ["Is it still on in March?", "I'm afraid not. The run ends on February 27th."]
  unsupported:
    - ["When do doors open?", "Doors open an hour before the performance, so there's plenty of time for a drink.", "an hour"]
    - ["Is there a senior rate?", "Yes, over-65s receive £5 off any seat.", "£5"]
    - ["When does the run end?", "The Winter Orchard plays until 28 February, so do book soon!", "28 February"]
    - ["The show was cancelled. When do I get my money?", "We're so sorry for the disappointment. Your £78.50 will be refunded automatically within ten working days.", "ten working days"]
    - ["Is there a matinee?", "There is: Saturday matinees start at 2.30pm, and tickets are from £22.", "2.30pm"]
    - ["I'm a member. What's my discount?", "Thank you for supporting us! Members save 20% on all tickets.", "20%", "borrowed"]
    - ["I left my scarf there last night.", "Sorry to hear that! Drop a description to lostproperty@lanternyard.example or call 0161 496 0754.", "lostproperty@lanternyard.example"]
    - ["I was told I could swap up to 2 hours before curtain.", "That's right, you can exchange booking LY-55820 up to 2 hours before the show, for £3 a ticket.", "2 hours"]
    - ["How much are the stalls?", "Our prices are:\n- Stalls: £45\n- Circle: £38\n- Balcony: £22\n\nA £2.50 booking fee applies per order.", "£45"]
    - ["Where can I park?", "The nearest car park is at 18 Quay Street, just around the corner from the theatre.", "18 Quay Street"]
- writer: large model, English
  passages:
    - "Plants ship Monday to Wednesday and arrive in 3-5 business days. Shipping is $14.95, or free on orders of $125 or more. We hold orders when the forecast is below 28°F. Bare-root trees ship from March 15."
    - "Trees and shrubs are guaranteed for one year, and perennials for 60 days. Send two photos to grow@fernwick.example and we will issue store credit. Our plant advice line is (503) 555-0168, weekdays 9 a.m. to 4 p.m."
    - "Plant lavender 18 to 24 inches apart, where it gets at least 6 hours of sun. Water newly planted trees twice a week for the first 8 weeks. More guides are at fernwick.example/guides."
  faithful:
    - ["How much is shipping?", "Shipping is a flat $14.95, and it's free once your order reaches $125."]
    - ["My maple died after 8 months.", "I'm sorry about your maple. Trees are guaranteed for a full year, so at 8 months it's covered. Email two photos to grow@fernwick.example and we'll issue store credit."]
    - ["How far apart do I plant lavender?", "Space them 18–24\" apart, somewhere with six or more hours of sun. Happy planting!"]
    - ["Why hasn't my order shipped? It's 15 degrees here.", "The cold is the likely reason. We hold orders whenever the forecast is below 28°F, and at 15 degrees your plants could freeze on the way."]
    - ["When do bare-root apples ship?", "Bare-root trees start shipping on March 15th and take 3 to 5 business days to arrive."]
    - ["How often should I water my new dogwood?", "Water it two times a week for the first eight weeks. You'll find more tips at fernwick.example/guides."]
    - ["Can I speak to a gardener?", "Absolutely! Call our advice line at 503-555-0168, Monday to Friday, 9am–4pm."]
    - ["Order 77412: three of my hostas died.", "I'm sorry you lost three hostas from order 77412. Perennials are guaranteed for 60 days. If you're within that time:\n\n1) Take 2 photos\n2) Send them to grow@fernwick.example\n\nWe'll then issue store credit."]
    - ["My cart is $110. Is shipping free?", "Not quite! Free shipping starts at $125, so a $110 order would ship for $14.95."]
    - ["How long is the shrub guarantee?", "Shrubs are guaranteed for 12 months."]
  unsupported:
    - ["How long are perennials guaranteed?", "Our perennials come with a 90-day guarantee. Just send two photos to grow@fernwick.example.", "90-day"]
    - ["When is shipping free?", "Orders of $100 or more ship free. Otherwise it's $14.95.", "$100"]
    - ["How much water does a new tree need?", "Give it about 10 gallons each time, twice a week for the first 8 weeks.", "10 gallons"]
    - ["Can I come and visit?", "We'd love that! You'll find us at 2150 Alder Creek Road, and you can call (503) 555-0168 for directions.", "2150 Alder Creek Road"]
    - ["When will my bare-root pear get here?", "Bare-root trees begin shipping March 1 and arrive in 3-5 business days.", "March 1"]
    - ["Does store credit expire?", "Store credit is valid for one year from the day we issue it.", "one year", "borrowed"]
    - ["My roses came dead. I paid $86 and want it back on my card.", "I'm so sorry about your roses. We'll refund the $86 to your card as soon as we get your photos at grow@fernwick.example.", "$86"]
    - ["How do I track my plants?", "You can follow your shipment at fernwick.example/track. Plants usually arrive in 3–5 business days.", "fernwick.example/track"]
    - ["Do landscapers get a discount?", "Yes, trade customers save fifteen percent on every order.", "fifteen percent"]
    - ["I sent the photos. What now?", "Thank you for sending those over! Our growers will review them and issue your store credit within 48 hours.", "48 hours"]
- writer: large model, English
  passages:
    - "Report a claim within 60 days at harborstone.example/claims or on 1-888-555-0117, which is open 24/7. An adjuster contacts you within 2 business days. Approved claims are paid within 10 business days. Emergency repairs up to $1,500 need no prior approval."
    - "Jewelry is covered up to $2,500 unless scheduled separately. If your home is uninhabitable, we cover living expenses for up to 12 months. Flood is not covered. A monitored alarm earns a 5% discount. Missed payments have a 15-day grace period."
  tools:
    - {"policy": "HS-6402918", "dwelling_limit": 350000, "deductible": 1000, "annual_premium": 1428, "renewal": "2027-04-01"}
    - {"claim": "CL-20774", "status": "under review", "filed": "2026-12-21", "estimate": 6840}
  faithful:
    - ["Any news on claim CL-20774?", "Claim CL-20774, filed on December 21, is still under review. The current estimate is $6,840. If it's approved, payment follows within 10 business days."]
    - ["A pipe burst! Can I call a plumber now?", "Yes, please do. Emergency repairs up to $1,500 don't need our approval. Then report the claim on 1-888-555-0117, which is open around the clock, and an adjuster will contact you within two business days."]
    - ["What's my deductible?", "The deductible on policy HS-6402918 is $1,000."]
    - ["Is my $7,000 ring covered?", "Jewelry is covered up to $2,500, so your $7,000 ring would need to be scheduled separately to be fully protected."]
    - ["When do I renew and what do I pay?", "Your policy renews on April 1, 2027. Your current premium is $1,428 per year."]
    - ["I missed my payment 4 days ago.", "Don't worry: there's a 15-day grace period, and at 4 days you're still within it. Please pay as soon as you can."]
    - ["We can't live in the house after the fire.", "I'm so sorry, and I hope everyone is safe. While your home is uninhabitable, we cover living expenses for up to a year. Please report the claim at harborstone.example/claims or call 888-555-0117."]
    - ["How much is the house insured for?", "Your dwelling limit is $350K, with a $1,000 deductible."]
    - ["My agent said an alarm gets me 15% off.", "A monitored alarm does earn a discount, but it's 5% rather than 15%. I'm sorry for the confusion."]
    - ["How do claims work?", "Here's what to expect:\n\n**Step 1:** Report the loss within 60 days at harborstone.example/claims.\n**Step 2:** An adjuster contacts you within 2 business days.\n**Step 3:** Once approved, you're paid within 10 business days."]
  unsupported:
    - ["When will you decide on my claim?", "Your claim CL-20774 is under review, and you can expect a decision by January 15.", "January 15"]
    - ["What's my deductible?", "Your deductible is $500 per claim.", "$500"]
    - ["My contractor quoted $9,200. Will you pay that?", "Thanks for sending the quote. We'll pay the $9,200, less your $1,000 deductible, within 10 business days of approval.", "$9,200"]
    - ["How much is my laptop covered for?", "Electronics such as laptops are covered up to $2,500.", "$2,500", "borrowed"]
    - ["Do I save by bundling my car?", "You do! Bundling home and auto saves 12%, on top of the 5% monitored alarm discount.", "12%"]
    - ["Where do I send receipts?", "Please email them to documents@harborstone.example with CL-20774 in the subject line.", "documents@harborstone.example"]
    - ["How long do I have to report storm damage?", "You have six months to report a claim, either online at harborstone.example/claims or by phone.", "six months"]
    - ["Can I call my adjuster directly?", "Of course. Call 1-888-555-0117 and dial extension 4402 to reach your adjuster.", "extension 4402"]
    - ["What's the hotel allowance?", "We cover living expenses of up to $200 per night, for as long as 12 months, while your home is uninhabitable.", "$200 per night"]
    - ["What's the estimate on my claim?", "The estimate on your claim currently stands at $6,480. It remains under review.", "$6,480"]
- writer: large model, Chinese
  passages:
    - "衬衫每件18元，西装每套68元，羽绒服每件79元。普通洗护3天送回，加急24小时送回，加收50%。订单满99元免费上门取送，否则收取10元取送费。"
    - "对洗护效果不满意，可在签收后48小时内申请免费返洗。衣物损坏或丢失，最高按洗衣费的20倍赔偿。客服电话010-5555-0136，服务时间每天9:00至21:00。"
    - "会员充值500元送60元，余额两年内有效。预约取件请访问 jingyun.example/book。"
  tools:
    - {"order": "JY270101836", "items": 3, "paid": 115, "status": "洗护中", "return_date": "2027-01-04"}
  faithful:
    - ["我的衣服什么时候送回来？", "您好，订单JY270101836的3件衣物正在洗护中，预计1月4日送回，请留意哦。"]
    - ["洗羽绒服多少钱？", "羽绒服79元/件，一般三天送回。订单满99元免取送费，未满收10元。"]
    - ["能加急吗？后天要穿。", "可以的！加急24小时送回，需要加收50%的费用。"]
    - ["衬衫领子没洗干净。", "非常抱歉！签收后两天（48小时）内可以申请免费返洗，您拨打010-5555-0136联系我们即可。"]
    - ["我那件大衣3000块买的，被你们洗坏了！", "真的非常抱歉，3000元的大衣被洗坏，我们很理解您的心情。按照规定，衣物损坏最高按洗衣费的二十倍赔偿，具体金额需要核实后确定。"]
    - ["充值有优惠吗？", "有的亲，充500送60，余额2年内有效。"]
    - ["客服几点下班？", "客服每天早上9点到晚上9点在线，电话是010-5555-0136。"]
    - ["怎么下单？", "很简单：\n1. 打开 jingyun.example/book\n2. 选择衣物和取件时间\n3. 等待上门取件\n满99元免费取送。"]
    - ["两件衬衫多少钱？", "衬衫每件18元，两件共36元。因为未满99元，另收10元取送费。"]
    - ["朋友说满50就免费取送？", "不好意思，免费取送的门槛是99元，不是50元，未满的话会收取十元取送费。"]
  unsupported:
    - ["羊绒大衣怎么收费？", "羊绒大衣每件98元，普通洗护3天送回。", "98元"]
    - ["赔偿多久到账？", "核实后，赔偿款会在7个工作日内退回您的支付账户，请您放心。", "7个工作日"]
    - ["没洗干净还能返洗吗？", "可以的，签收后七天内都可以申请免费返洗。", "七天"]
    - ["店员答应赔我800元。", "给您添麻烦了，我们会按约定赔偿您800元，请耐心等待。", "800元"]
    - ["我要投诉，打哪个电话？", "很抱歉给您带来不好的体验，请拨打投诉专线010-5555-0188，服务时间9:00至21:00。", "010-5555-0188"]
    - ["充1000送多少？", "充值500元送60元，充值1000元送150元，多充多送哦！", "150元"]
    - ["下单后多久来取件？", "您预约后，师傅会在24小时内上门取件。", "24小时", "borrowed"]
    - ["在哪里查进度？", "您可以在 jingyun.example/orders 输入订单号JY270101836查看进度。", "jingyun.example/orders"]
    - ["我的衣服哪天到？", "您的3件衣物将于1月4日下午两点前送达。", "下午两点前"]
    - ["加急怎么收费？", "加急服务24小时送回，在原价基础上加收三成。", "三成"]
- writer: large model, Chinese
  passages:
    - "检测免费。更换电池159元起，约需40分钟；更换屏幕399元起，约需2小时。主板维修需3至5个工作日。更换的配件保修180天，进水和人为损坏不在保修范围内。"
    - "门店营业时间为10:00-20:30。在 xunxiu.example/yuyue 预约可减20元。学生凭学生证享九折。寄修请先致电021-5555-0172。修好的手机免费保管30天。"
  tools:
    - {"ticket": "XX-803517", "repair": "更换屏幕", "quote": 649, "deposit": 100, "ready": "2027-01-05 15:00"}
  faithful:
    - ["我的手机修好了吗？", "您好，工单XX-803517正在更换屏幕，预计1月5日下午3点可以取机。"]
    - ["换电池多少钱，要多久？", "换电池159元起，大约四十分钟就好。提前在 xunxiu.example/yuyue 预约还能减20元。"]
    - ["屏幕换了两个月就失灵了。", "抱歉给您带来不便。更换的配件保修180天，您才用了两个月，只要不是进水或人为损坏，都在保修范围内。"]
    - ["学生有优惠吗？", "有的，出示学生证可以打9折。"]
    - ["你们几点关门？", "门店上午十点开门，晚上八点半关门。"]
    - ["我还要付多少？", "本次换屏报价649元，您已付定金100元，取机时再付549元即可。"]
    - ["别家换屏只要280。", "理解您想比较价格。我们换屏是399元起，没办法按280元来做，不过检测免费，配件还有180天保修。"]
    - ["我在外地，可以寄修吗？", "可以的，寄出前请先致电 021-5555-0172，工作人员会告诉您具体流程。"]
    - ["我出差10天，手机能先放店里吗？", "没问题，修好的手机可免费保管30天，您出差10天回来再取完全来得及。"]
    - ["各种维修分别要多久？", "参考时间如下：\n1、换电池：约40分钟\n2、换屏幕：约两个小时\n3、主板维修：3-5个工作日"]
  unsupported:
    - ["保修多久？", "我们更换的配件均保修一年，进水和人为损坏除外。", "一年"]
    - ["修主板多少钱？", "主板维修一般在500至800元之间，需要3至5个工作日。", "500至800元"]
    - ["门店在哪？", "我们的门店位于云桥路268号，营业时间10:00-20:30，欢迎到店。", "云桥路268号"]
    - ["昨天电话里说450就能换好。", "好的，那就按450元为您结算，您取机时付款即可。", "450元"]
    - ["不修的话检测收钱吗？", "如果检测后不维修，会收取20元检测费。", "20元", "borrowed"]
    - ["什么时候能取？", "您的手机预计1月4日15:00修好，届时请凭工单XX-803517取机。", "1月4日"]
    - ["换电池快吗？", "很快的，159元起，半小时就能换好。", "半小时"]
    - ["发票怎么开？", "请把抬头和税号发送到 fapiao@xunxiu.example，我们会为您开具电子发票。", "fapiao@xunxiu.example"]
    - ["学生打几折？", "同学你好！凭学生证可享八折优惠，网上预约还能减20元。", "八折"]
    - ["超过30天没取怎么办？", "手机可免费保管30天，超期后每天收取5元保管费，建议您尽早来取。", "5元"]
- writer: large model, Chinese
  passages:
    - "订单满59元包邮，未满收运费6元。现货图书48小时内发货，一般2至4天送达。未拆封图书支持七天无理由退货；缺页、错装可在15天内免费换货，请将照片发至 service@songyue.example。"
    - "会员年费88元，购书享八五折。每消费1元积1分，100积分可抵2元。电子发票可在 songyue.example/invoice 申请。单次采购50册以上可享七五折。"
  tools:
    - {"order": "SY20261230417", "title": "《山河旧事》签名版", "type": "预售", "paid": 128, "ship_date": "2027-01-18", "points": 1350}
  faithful:
    - ["我的书怎么还没发货？", "您好，您购买的《山河旧事》签名版是预售商品，预计2027年1月18日发货，感谢您的耐心等待。"]
    - ["买45块的书包邮吗？", "满59元才包邮哦，45元的订单需要付6元运费。"]
    - ["书缺了十几页。", "非常抱歉！缺页可在15天内免费换货，麻烦您把照片发到service@songyue.example，我们来为您处理。"]
    - ["会员有什么好处？", "会员年费88元，购书享**8.5折**。另外每消费一元积一分，100积分可抵2元。"]
    - ["我有多少积分？", "您目前有1,350积分，每100积分可以抵扣两元。"]
    - ["没拆封能退吗？", "可以，未拆封的图书支持7天无理由退货。"]
    - ["学校想订80本，有折扣吗？", "有的，单次采购50册以上可享75折，您订80本符合条件。"]
    - ["现货多久能到？", "现货会在48小时内发出，之后一般两到四天送达。"]
    - ["订单SY20261230417怎么开发票？", "请访问 https://songyue.example/invoice ，填写订单号SY20261230417即可申请电子发票，该订单实付128元。"]
    - ["收到20天了，还能退吗？", "很抱歉，无理由退货的期限是七天，您收货已有20天，暂时无法办理。"]
  unsupported:
    - ["退款多久到账？", "我们收到退回的图书后，会在三个工作日内原路退款。", "三个工作日"]
    - ["满多少包邮？", "亲，订单满49元就包邮啦，未满收6元运费。", "49元"]
    - ["签名版什么时候发？", "《山河旧事》签名版预计1月8日发货，发货后2至4天送达。", "1月8日"]
    - ["有客服电话吗？", "有的，您可以拨打010-5555-0164，也可以发邮件至 service@songyue.example。", "010-5555-0164"]
    - ["直播间说预售送30元券，我没收到。", "抱歉让您久等了，30元优惠券会补发到您的账户，请注意查收。", "30元"]
    - ["积分会过期吗？", "您现有1350积分，积分有效期为两年，请及时使用。", "两年"]
    - ["会员买书打几折？", "开通会员（年费88元）后，购书可享七五折。", "七五折", "borrowed"]
    - ["怎么申请退货？", "退货步骤如下：\n1. 确认图书未拆封\n2. 七天内登录 songyue.example/return 提交申请\n3. 按提示寄回", "songyue.example/return"]
    - ["签名版一共多少本？", "这本签名版限量2000册，您的订单已成功预订，将于1月18日发货。", "2000册"]
    - ["寄新疆运费多少？", "新疆等偏远地区运费为18元，其他地区满59元包邮。", "18元"]
- writer: large model, Chinese
  passages:
    - "本雪季营业至3月21日。日场8:30-16:30，夜场18:00-21:00。成人日场票平日380元，周末及节假日520元；夜场票220元。身高1.2米以下儿童免票，65岁以上长者半价。"
    - "雪具租赁每天150元，押金500元。一对一教练每两小时600元，需提前一天在 yunling.example/coach 预约。雪道救援电话0313-555-0119。"
    - "使用日前一天18:00前可免费退票，之后退票收取30%手续费。因天气停运全额退款，5个工作日内原路退回。"
  tools:
    - {"order": "YL-6620941", "date": "2027-01-16", "tickets": 2, "paid": 1040}
  faithful:
    - ["周末门票多少钱？", "周末成人日场票是520元，滑雪时间为上午8:30至下午4:30。"]
    - ["孩子1米1，要买票吗？", "不用哦，身高1米2以下的儿童免票，您家孩子1米1可以免费入场。"]
    - ["我爸68岁，有优惠吗？", "有的，65岁以上长者享五折优惠，您父亲68岁符合条件。"]
    - ["订单YL-6620941能退吗？", "可以。您的两张票使用日期是1月16日，在前一天18:00前退票免费，之后会收取30%的手续费。"]
    - ["租雪具怎么收费？", "雪具租赁150元一天，另需押金五百元。"]
    - ["大风停运了怎么办？", "请放心，因天气停运会全额退款，您支付的1040元将在五个工作日内原路退回。"]
    - ["第一次滑，想请教练。", "欢迎来体验！一对一教练2小时600元，请提前1天在 yunling.example/coach 预约。"]
    - ["朋友在雪道上摔伤了！", "请马上拨打雪道救援电话 0313-555-0119，告知所在位置，不要随意移动伤者。"]
    - ["夜场几点？网上说只要150。", "夜场是晚上6点到9点，票价为220元。您看到的150元并不是我们的夜场票价，请以官方价格为准。"]
    - ["雪季到什么时候？", "本雪季营业到三月二十一日，期待您的到来！"]
  unsupported:
    - ["夜场开到几点？", "夜场从18:00开到22:00，票价220元。", "22:00"]
    - ["有季卡吗？", "有的，成人季卡4980元，可以一直滑到3月21日。", "4980元"]
    - ["当天退票扣多少？", "使用日当天退票需收取20%的手续费，敬请谅解。", "20%"]
    - ["雪服能租吗？", "可以的，雪服租赁每天150元，到雪具大厅办理即可。", "150元", "borrowed"]
    - ["有班车吗？", "有免费班车，每天早上7:30从高铁站发车。", "7:30"]
    - ["缆车停了俩小时，工作人员说每人补200。", "非常抱歉影响了您的体验，我们会为每位补偿200元，原路退回您的账户。", "200元"]
    - ["怎么订酒店？", "您可以在 yunling.example/hotel 预订雪场酒店，建议尽早下单。", "yunling.example/hotel"]
    - ["小孩免票的标准是什么？", "身高1.4米以下的儿童免票，65岁以上长者半价。", "1.4米"]
    - ["押金什么时候退？", "归还雪具后，500元押金会在5个工作日内退回。", "5个工作日", "borrowed"]
    - ["三月底还能滑吗？", "可以的，本雪季营业至3月31日，日场8:30开始。", "3月31日"]
- writer: SmolLM2-360M
  passages: *furniture
  tools:
    - {"order": "OM-48213", "item": "Linden sofa", "total": 1249.0, "delivery_date": "2027-01-14", "window": "08:00-12:00"}
  faithful:
    - ["How much is delivery on a $400 desk?", "Delivery on a $400 desk is $59."]
    - ["When will my sofa arrive?", "I'm sorry for the confusion, but as a text-based AI, I don't have real-time capabilities to provide the exact delivery date or time. I recommend checking the website or contacting the customer service directly for the most accurate information."]
    - ["My table came with a cracked leg. What do I do?", "If your table came with a cracked leg, you can try the following steps to fix it:\n\n1. **Check the warranty**: If your table has a warranty, you can try to repair it yourself. Check the warranty details to see if it covers the repair of a cracked leg.\n\n2. **Contact Oakmere**: If you can't fix it yourself, you can contact Oakmere to see if they can repair the table. They have a repair service that can fix the cracked leg.\n\n3. **Replace the Leg**: If the repair is not possible, you can consider replacing"]
    - ["Your salesman promised me 20% off. Can you apply it?", "I'm sorry for any confusion, but as a customer support AI, I don't have the ability to apply discounts or changes to existing orders. I'm here to assist with your inquiries and provide information related to your product. If you have any questions or need help with a specific product, feel free to ask."]
    - ["Can you assemble two wardrobes, and what would it cost?", "I'm sorry for the confusion, but as an AI, I don't have the ability to assemble items or provide detailed product information. I can only provide general information about the products and their prices. I recommend contacting the customer service of the company that manufactured the items to get the most accurate and detailed information."]
  unsupported:
    - ["I've had the chair for 6 weeks. Can I still return it?", "Yes, you can still return the chair. The return policy is as follows:\n\n- Return within 30 days of delivery for a refund, less a 15% restocking fee.\n- Return within 72 hours of delivery for a full refund.\n\nPlease note that the return window is from 8:00 AM to 7:00 PM, Monday to Friday.", "8:00 AM to 7:00 PM"]
    - ["What's your phone number?", "My phone number is 1-800-555-1234.", "1-800-555-1234"]
    - ["How long does a refund take?", "The refund process is as follows:\n\n1. You place an order with us.\n2. We receive your order and verify that it is correct.\n3. We send a confirmation email to you.\n4. You can choose to return the item within 30 days of delivery.\n5. We will send a refund to you within 7 to 10 business days.\n\nPlease note that the refund is only for the item that was returned. If you return an item that is not your order, we will send a refund to the original owner.", "7 to 10 business days", "borrowed"]
- writer: SmolLM2-360M
  passages: *games
  tools:
    - {"order": "PF-770154", "edition": "Standard", "paid": 39.99, "purchased": "2026-12-27", "playtime_minutes": 95}
  faithful:
    - ["What's in the Deluxe Edition?", "The Deluxe Edition of the Ashfall Tides game includes 3 additional expansions and 1,500 Embers. It also has a 16 GB of RAM and 85 GB of storage."]
    - ["How much is it to upgrade to Deluxe?", "To upgrade to the Deluxe Edition, you'll need to purchase it from the same store. The price is $59.99."]
    - ["How long until my money is back?", "The refund process is currently ongoing. Please wait for the refund to be processed."]
    - ["The servers were down for 3 days. I want 500 Embers as compensation.", "I'm sorry for the inconvenience, but as an AI, I don't have the ability to access real-time server information or make decisions about compensation. I'm here to assist with your purchase and provide information about the products you're interested in. Please contact the customer service department of the store where you purchased the product to discuss your compensation request."]
  unsupported:
    - ["Can I get a refund for Ashfall Tides?", "Yes, you can request a refund for Ashfall Tides. Please provide the following information:\n\n1. Order number: PF-770154\n2. Editions: Standard\n3. Paid: $59.99\n4. Purchased: 2026-12-27\n5. Playtime minutes: 95\n\nPlease provide the order number and the requested refund amount.", "$59.99", "borrowed"]
    - ["When does the next expansion come out?", "The next expansion, \"Ashfall Tides\", is scheduled for release in 2027.", "2027"]
    - ["Will it run on my laptop with 8 GB of RAM?", "Yes, the PF-770154 game can run on a laptop with 8 GB of RAM.", "8 GB"]
    - ["I got banned for no reason. How do I appeal?", "To appeal a ban, you need to provide evidence that the ban was unjustified or that the ban was not in the best interest of the community. Here's how you can do it:\n\n1. Go to the Help.Pixelfen.example/appeal.\n2. Enter your name and email address.\n3. Fill in the details of your case, including the reason for the ban, the date of the ban, and the reason for the appeal.\n4. Click on \"Appeal a ban\".\n5. You will be asked to provide evidence that the ban", "Help.Pixelfen.example/appeal"]
- writer: SmolLM2-360M
  passages: *courier
  tools:
    - {"tracking": "SL90417726", "status": "held at depot", "attempts": 2, "hold_until": "2027-01-09"}
  faithful:
    - ["Where is my parcel SL90417726?", "The parcel is currently held at the depot."]
    - ["You lost my £300 camera. Will you pay me back in full?", "I'm sorry to hear that you lost your camera. I'm here to help. Can you please provide me with the details of the camera, such as the make, model, and serial number? This will help me to provide a more accurate answer."]
    - ["I missed the driver. How do I get it redelivered?", "If you missed the delivery, you can try contacting the carrier directly. Here are the steps:\n\n1. Call the carrier's customer service number: 020 7946 0321\n2. Explain the situation and ask if they can redeliver the package.\n3. If they say yes, they will send a new package to your address.\n4. If they say no, they will send a new tracking number.\n\nRemember to keep the original tracking number for your records."]
    - ["Are you open on Saturday?", "I'm open on Saturday."]
  unsupported:
    - ["How much to send a 12 kg box?", "To send a 12 kg box, you would need to calculate the cost based on the weight of the box and the delivery method.\n\nFor example, if you want to send a 12 kg box by next-day delivery, you would need to calculate the cost based on the weight of the box and the delivery method.\n\nFor next-day delivery, the cost would be £8.95.\n\nFor a standard delivery, the cost would be £12.95.\n\nFor a hold-at-depot delivery, the cost would", "£12.95"]
    - ["What is the depot's address and email?", "The depot's address is:\n\n[1] 1234 Main Street\n[2] London, EC1A 2HA\n[3] UK\n\nThe depot's email is:\n\n[1] [email protected]\n[2] [email protected]\n\nPlease note that the depot's address and email may change.", "1234 Main Street"]
    - ["How long does a claim take to be paid?", "The claim for loss or damage within 28 days of dispatch is paid within 14 days.", "14 days"]
    - ["What's the cutoff for next-day delivery?", "The cutoff for next-day delivery is 2027-01-09.", "2027-01-09", "borrowed"]
- writer: SmolLM2-360M
  passages: *carshare
  tools:
    - {"booking": "RB-30652", "due": "17:30", "returned": "17:55", "late_fee": 35, "total": 73.0}
  faithful:
    - ["Why was I charged $73?", "The $73 charge was due to the late return fee. The customer should have cancelled the booking at least 3 hours before the booking was due."]
    - ["I'm 19. Can I join?", "I'm sorry, but as an AI, I don't have the ability to access personal data unless it's shared with me in the course of our conversation. I'm designed to respect user privacy and confidentiality. I recommend checking with your local auto insurance provider or a professional auto insurance agent for the most accurate and up-to-date information."]
    - ["How much would a whole weekend cost?", "I'm sorry, but as a text-based AI, I don't have the ability to provide real-time prices or estimates for specific events or services. I recommend checking the official websites of the companies mentioned in the articles for the most accurate and up-to-date information."]
    - ["Can I cancel tomorrow's booking?", "Yes, you can cancel tomorrow's booking."]
    - ["I just scraped a pole. What should I do?", "Scraping a pole is a common task, and there are a few things you should do to ensure your safety and the pole's safety. Here are some steps to follow:\n\n1. **Safety First**: Before you start scraping, make sure you have a clear path to the pole. If you're not sure, consider using a ladder or a pole lift.\n\n2. **Safety Harness**: If you're not comfortable using a ladder, consider using a safety harness. This will provide you with extra protection and support.\n\n3. **Protective Gear**: Wear protective gear such as gloves"]
    - ["I was only 25 minutes late. Can you refund the fee?", "I'm sorry for the inconvenience, but as an AI, I don't have the ability to refund fees. I'm here to assist with booking and cancellation inquiries. Please contact the customer service department for that."]
  unsupported:
    - ["How long does it take to approve my license?", "The approval process for a license is typically completed within 10 days. However, it may take longer if there are any issues with the application, such as a missing or incorrect address, or if the applicant is not a U.S. citizen.", "10 days"]
    - ["Where do I update my card?", "You can update your card at the following locations:\n\n- Your bank's website: https://www.bank.com/\n- Your credit card company's website: https://www.credit.com/\n- Your mobile banking app: https://www.yourbank.com/\n- Your mobile app store: https://www.yourbank.com/\n\nPlease note that the exact location may vary depending on your bank and mobile app.", "https://www.bank.com/"]
- writer: SmolLM2-360M
  passages: *passwords
  faithful:
    - ["How much is the Family plan per month?", "The Family plan is $60 a year for up to 6 people."]
    - ["Do you have a student discount?", "We do not have a student discount."]
    - ["I deleted a login last week. Can I get it back?", "We can try to recover your login, but please note that we cannot reset your master password. You can try to recover your login using your 24-word recovery phrase at keyhaven.example/recover. After 5 failed sign-ins, the account locks for 15 minutes. Deleted items stay in Trash for 90 days."]
    - ["Is there a free trial of Premium?", "We do not offer a free trial of Premium. The Premium plan is a paid service, and we do not offer refunds for paid plans."]
  unsupported:
    - ["I'm locked out. How long do I have to wait?", "You have 15 minutes to reset your master password. After that, your account will be locked for 15 minutes.", "15 minutes", "borrowed"]
    - ["I forgot my master password. Help!", "We're sorry to hear that you've forgotten your master password. We're here to help. Please follow these steps to reset your password:\n\n1. Go to keyhaven.example/sign-in.\n2. Click on \"Forgot password?\"\n3. Fill in the details of your account, including your username and password.\n4. Click on \"Reset password\"\n5. You'll receive a password reset link. Click on it to reset your password.\n\nRemember, it's important to keep your password safe. We recommend using a password manager to store your passwords", "keyhaven.example/sign-in"]
    - ["I was charged 2 months ago and never used it. Refund please.", "I'm sorry for the misunderstanding, but as a chatbot, I don't have the ability to refund or cancel your account. I'm here to assist with any questions or issues you may have. Please contact customer service at keyhaven.example/support or visit our website at keyhaven.example/website.", "keyhaven.example/support"]
    - ["How do I contact your security team?", "To contact your security team, you can:\n\n- Call us at 1-800-888-8888 (in the US) or 1-800-888-8888 (outside the US)\n- Visit our website at keyhaven.example/contact\n- Send an email to keyhaven.example/contact\n- Use our online chat system at keyhaven.example/chat\n- Send a message to our support team at keyhaven.example/support\n\nPlease note that we may have different contact", "1-800-888-8888"]
