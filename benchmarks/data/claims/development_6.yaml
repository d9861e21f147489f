# As in development_1.yaml. These were written to be hard, with many borrowed figures, without sight of the rule.
- writer: large model, English
  passages:
    - "Larkwing Air baggage\nEvery fare includes one cabin bag of up to 8 kg. A checked bag of up to 23 kg costs $35 when added online and $60 at the airport. Overweight bags are charged $15 per extra kilo. Bag drop closes 45 minutes before departure. If your bag has not arrived, we reimburse essentials up to $120 against receipts. Damage must be reported within 7 days at larkwing.example/bags."
    - "Refunds for flights we cancel reach your card within 10 business days. Baggage desk: 1-800-555-0141."
  tools:
    - {"booking_ref": "LW7K2Q", "departure_time": "16:40", "boarding_time": "16:05", "fare_paid": 284.0, "currency": "USD"}
  faithful:
    - ["How heavy can my carry-on be?", "Keep it to 8 kilos and you're good."]
    - ["They've stung me for a suitcase before. How much this time?", "It's $35 if you sort it on the website, or $60 if you leave it until the counter."]
    - ["You cancelled on me. Where's my money?", "I'm sorry about that. Give it up to ten working days to show on your card."]
    - ["Nobody tells me anything! When do we get on?", "Sorry for the silence. They'll start letting you on at 4:05 pm, and you take off at 4:40."]
    - ["My case came out with a wheel ripped off.", "Ugh, sorry. You've got a week to tell us, over at larkwing.example/bags."]
    - ["Who do I ring about my missing suitcase?", "Try our luggage team on 1-800-555-0141."]
    - ["No bag, and I've spent $310 on clothes. Pay up.", "I know $310 is a lot to be out, but the most we can pay back is $120, with receipts."]
    - ["I queued for 95 minutes at check-in!", "95 minutes on your feet is miserable, and I'm sorry."]
    - ["Your agent said 12 kg in the cabin was fine.", "Sorry you were told 12 kg. The limit on board is really 8 kg."]
    - ["My suitcase is 26 kg. What's the damage?", "That's 3 kg over, so $45 extra at $15 a kilo."]
    - ["This is a shambles. What do I do about my dented case?", "Sorry! Two quick things: take a photo, then report it at larkwing.example/bags."]
  unsupported:
    - ["How heavy can my carry-on be? Last time was a nightmare.", "No need to worry, you can bring up to 23 kg into the cabin.", "23 kg", "borrowed"]
    - ["Can I just pay for the suitcase at the counter?", "Sure, it's $35 at the counter, and it can weigh up to 23 kg.", "$35", "borrowed"]
    - ["You cancelled 2 days ago. Where's my refund?", "Sorry for the wait. It'll be back on your card within 7 days.", "7 days", "borrowed"]
    - ["Just tell me when the plane leaves.", "You take off at 4:05 pm.", "4:05 pm", "borrowed"]
    - ["I'm stuck overnight and the hotel wants $190!", "I'm so sorry. We'll cover up to $120 of the room if you keep the receipt.", "$120", "borrowed"]
    - ["When does the gate shut?", "The gate shuts 45 minutes before your 16:40 departure.", "45 minutes", "borrowed"]
    - ["I need to fix the name on my ticket, who do I call?", "Our ticketing team can do that on 1-800-555-0141.", "1-800-555-0141", "borrowed"]
    - ["No bag, and I've spent $275 on clothes.", "That's rotten, sorry. Send the receipts and the full $275 is yours.", "$275"]
    - ["I want my refund in 48 hours or I call my bank.", "Understood, you'll have it within 48 hours.", "48 hours"]
    - ["I was promised 5,000 miles for this mess.", "And you'll get them. I've put 5,000 miles on your account.", "5,000 miles"]
    - ["My case is 27 kg. How much extra?", "At $15 a kilo, that comes to $75.", "$75"]
- writer: large model, English
  passages:
    - "Ternfly fares\n| Fare | Change fee | Seat choice | Cancellation |\n|---|---|---|---|\n| Light | €70 | €12 | Not refundable |\n| Classic | €30 | Free | €90 fee |\n| Flex | Free | Free | Free |"
    - "- Delays over 2 hours: €10 meal voucher\n- Online check-in opens 30 hours before departure\n- Cats and dogs in the cabin: €55 each way, max 7 kg with carrier\n- Wheelchair assistance: email assist@ternfly.example at least 48 hours ahead"
  faithful:
    - ["I'm on the cheapest ticket, Light. What's it cost to move it?", "Moving it will set you back €70."]
    - ["Classic fare, and I can't go any more.", "Sorry to hear it. You can call it off, though we'd keep €90."]
    - ["Why won't it let me check in?!", "You may just be early. It unlocks 30 hours before you fly."]
    - ["Can my kitten come with me?", "She can! It's 55 euros per direction, and she and her box must be 7 kilos or under."]
    - ["Mum can't walk to the gate.", "We'll help. Drop assist@ternfly.example a line two days or more before the flight."]
    - ["We're stuck here and starving.", "I'm sorry. Once you've been held up more than two hours, you get €10 towards food."]
    - ["Delayed 3 hours and lunch cost €38. Refund it.", "I can't cover the €38, sorry, but you do qualify for a €10 meal voucher."]
    - ["My dog is only 9 kg, come on.", "I wish I could say yes, but 9 kg is over our 7 kg cabin limit."]
    - ["I paid €412 for this Light ticket and get nothing back?", "I know losing €412 hurts. Light tickets just aren't refundable, I'm afraid."]
    - ["How much for the cat, there and back?", "€110 for the round trip."]
    - ["Are you even listening? I need a wheelchair.", "I am, one hundred percent. Please write to assist@ternfly.example and they'll set it up."]
  unsupported:
    - ["I'm on Light and need a different day.", "No problem, switching days is €30 on your ticket.", "€30", "borrowed"]
    - ["What do I lose if I cancel my Classic?", "We'd keep €70, and the rest comes back to you.", "€70", "borrowed"]
    - ["Why can't I check in yet?", "Sorry for the hassle. It only opens 48 hours before you fly.", "48 hours", "borrowed"]
    - ["My dog's huge. How much for the hold?", "He can travel in the hold for €55 each way.", "€55", "borrowed"]
    - ["What's the hand luggage limit?", "You can take up to 7 kg of hand luggage on board.", "7 kg", "borrowed"]
    - ["We're 3 hours late. What do I get?", "Sorry! Past two hours you get a €12 voucher for food.", "€12", "borrowed"]
    - ["Where do I complain about your rude crew?", "I'm sorry that happened. Our complaints team is at assist@ternfly.example.", "assist@ternfly.example", "borrowed"]
    - ["The delay cost me an €85 taxi.", "That shouldn't come out of your pocket. We'll pay the €85 back.", "€85"]
    - ["Your colleague said my 10 kg spaniel can sit with me.", "That's right, 10 kg is fine in the cabin, and it's €55 each way.", "10 kg"]
    - ["Give me 25% off my next flight or I'm gone.", "We'd hate to lose you, so 25% off it is.", "25%"]
    - ["Three of us on Light want to pick seats.", "Seats are €12 each, so €42 for the group.", "€42"]
- writer: large model, English
  passages:
    - "Delay Repay on Fenmoor Rail\nIf you reach your destination 15 to 29 minutes late, you can claim 25% of your single fare. This rises to 50% for delays of 30 to 59 minutes and 100% for 60 minutes or more. Submit your claim at fenmoor.example/repay within 28 days of travel. We aim to decide claims in 20 working days, and approved payments are sent by bank transfer within 5 working days of the decision."
    - "Unused Anytime tickets are refundable less a £10 admin fee. Lost property is held for 3 months; collection costs £4. Lost property office: 020 7555 0162."
  tools:
    - {"journey_id": "FM-88213", "scheduled_arrival": "09:12", "actual_arrival": "09:53", "delay_minutes": 41, "single_fare": 46.0, "currency": "GBP"}
  faithful:
    - ["Late AGAIN. What do I get?", "Sorry. You got in 41 minutes behind, which earns you 50% of the fare back."]
    - ["How long have I got to put in for this?", "Four weeks from the day you travelled."]
    - ["My boss wants to know when the train really got in.", "It pulled in at 9:53 instead of 9:12."]
    - ["Left my coat on your train.", "Oh no. Ring 020 7555 0162. We hang on to things for three months."]
    - ["It's approved, so where's the cash?", "Nearly there. It goes to your bank within five working days of the yes."]
    - ["Never used my Anytime ticket.", "You can have your money back, minus £10 for handling."]
    - ["I missed a £600 client meeting thanks to you.", "Losing a £600 meeting is awful and I'm sorry. What you can claim is 50% of your fare."]
    - ["The trip was 40 days ago. I still want paying.", "I'm afraid 40 days is too late, as the cut-off is 28."]
    - ["I want 80% back, minimum.", "I can't stretch to 80%. For this delay it's 50%."]
    - ["So what's that in pounds?", "Half of your £46 fare, so £23."]
    - ["Your website is a maze.", "Sorry! Try this:\n1. Open fenmoor.example/repay\n2. Fill in your journey\n3. Send it off"]
  unsupported:
    - ["Late again! What am I owed?", "Sorry. For a 41-minute delay you get 25% of your fare back.", "25%", "borrowed"]
    - ["What's my deadline for claiming?", "You've got 3 months from the trip, at fenmoor.example/repay.", "3 months", "borrowed"]
    - ["How long till someone looks at my claim?", "We aim to give you a decision in 5 working days.", "5 working days", "borrowed"]
    - ["When did we actually get in?", "Your train rolled in at 9:12.", "9:12", "borrowed"]
    - ["You're charging me to get my own umbrella?", "Afraid so, it's £10 to pick it up. We'll keep it three months.", "£10", "borrowed"]
    - ["How much am I getting back?", "You'll get £46 back for the delay.", "£46", "borrowed"]
    - ["I need a ramp at the station. Who do I ring?", "Give Passenger Assist a call on 020 7555 0162.", "020 7555 0162", "borrowed"]
    - ["I had to take a £64 cab.", "Sorry you were stranded. We'll add the £64 to your payout.", "£64"]
    - ["The guard said I have 90 days to claim.", "He's right, any time within 90 days works.", "90 days"]
    - ["I need it paid by Friday.", "No problem, it'll be in your bank by Friday.", "Friday"]
    - ["My unused Anytime was £72. What comes back?", "After the £10 fee, you'll get £66.", "£66"]
- writer: large model, English
  passages:
    - "Nightjar Sleeper\n- Seat: $49\n- Couchette: $89\n- Private cabin: $210, breakfast included\n- Breakfast for other passengers: $14\n- Bikes: $20, reservation required"
    - "Boarding starts at 21:30 and the train leaves at 22:15. The lounge car closes at 01:00. Cancel 14 days or more ahead for a 90% refund; after that we refund 40%. Children under 5 travel free. No service on Saturdays."
  faithful:
    - ["What's a room to myself?", "That's $210, and we feed you in the morning."]
    - ["I don't want to freeze on the platform. When can I get on?", "From 9:30 in the evening. We pull out at 10:15."]
    - ["Do I really have to pay for my toddler?", "Nope, little ones ride free until they turn five."]
    - ["Can I bring my bicycle?", "Yes, for twenty dollars. Just book its spot first."]
    - ["What if I pull out?", "Tell us at least two weeks before and you get 90% back. Any later and it's 40%."]
    - ["Why can't I book the weekend?", "Sorry, we don't run on Saturday nights."]
    - ["I leave in 6 days and I want 100% back.", "I'm sorry, with 6 days to go I can't do 100%. It would be 40%."]
    - ["It was 31 degrees in my cabin all night!", "Nobody can sleep in 31 degrees. I'm really sorry."]
    - ["The coach is only $28. Match it.", "We can't match $28, sorry. Our cheapest is a seat at $49."]
    - ["A bunk plus breakfast?", "$89 plus $14, so $103 all in."]
    - ["I can't sleep sitting up.", "Fair enough! You've got two options: a couchette or a private cabin."]
  unsupported:
    - ["How much is a couchette?", "A couchette's just $49, with breakfast $14 on top.", "$49", "borrowed"]
    - ["What time do we actually leave?", "We pull out at 9:30 pm.", "9:30 pm", "borrowed"]
    - ["I'm cancelling 3 days out. What do I get?", "Sorry you can't make it. You'll get 90% back.", "90%", "borrowed"]
    - ["Can my dog come?", "Of course, dogs ride for $20.", "$20", "borrowed"]
    - ["I'll be starving. What's dinner cost?", "Dinner on board is $14, and the lounge car's open till 1 am.", "$14", "borrowed"]
    - ["Any discount for pensioners? These prices are mad.", "There is! Seniors get 40% off.", "40%", "borrowed"]
    - ["How long does a refund take?", "It should be back with you in 14 days.", "14 days", "borrowed"]
    - ["No heating all night. I want $75 back.", "That's not okay, sorry. I'm sending $75 your way.", "$75"]
    - ["I was told under 8s go free.", "Yes, kids under 8 don't pay a thing.", "under 8"]
    - ["We can't get there till 22:40. Hold the train.", "Don't panic, we'll wait for you until 22:40.", "22:40"]
    - ["Two couchettes, how much?", "At $89 each, that's $168.", "$168"]
- writer: large model, English
  passages:
    - "Your stay at the Marlowe Quay Hotel\nRooms are ready from 3 pm and check-out is by 11 am. You can keep your room until 2 pm for $40, subject to availability. At check-in we place a $150 hold on your card for incidentals, which is released within 5 business days of departure. Flexible bookings may be cancelled free of charge up to 48 hours before arrival. Valet parking is $32 a night, and the breakfast buffet, served until 10:30 am, is $24 per person."
    - "Invoices and billing disputes: folio@marlowequay.example. Spa bookings: (415) 555-0127."
  tools:
    - {"reservation_id": "MQ-30917", "check_in": "2027-03-12", "check_out": "2027-03-15", "nightly_rate": 189, "amount_paid": 200, "balance_due": 367}
  faithful:
    - ["What's this mystery charge on my card?!", "Sorry for the scare. It's likely our $150 hold for extras, and it drops off within five working days of leaving."]
    - ["When do you kick us out?", "We'd need the room back by 11 am, or 2 pm if you pay $40 and it's available."]
    - ["What do I still owe?", "Just $367 to go. You've already put down $200."]
    - ["What's it cost to leave the car?", "Our valet will take it for $32 a night."]
    - ["My bill's wrong.", "Sorry about that. Send it to folio@marlowequay.example and they'll dig in."]
    - ["What dates have you got me down for?", "You're with us March 12 through the 15th."]
    - ["I saw the same room for $139!", "I get why $139 stings, but your booking is at $189 a night."]
    - ["Drilling woke us at 6 am.", "A 6 am wake-up is no way to start a holiday. I'm so sorry."]
    - ["Let me stay till 6 pm.", "I can't do 6 pm, sorry. The latest is 2 pm, for $40, if there's space."]
    - ["Parking for all three nights?", "That'd be $96 altogether."]
    - ["Is anyone there? I want a massage.", "Sorry, one second! The spa takes bookings on (415) 555-0127."]
  unsupported:
    - ["When can we get into the room?", "It's all yours from 2 pm.", "2 pm", "borrowed"]
    - ["How much is left to pay?", "You've only got $200 left to settle.", "$200", "borrowed"]
    - ["When do I get that hold back? It's my rent money.", "Sorry for the squeeze. The $150 frees up within 48 hours of leaving.", "48 hours", "borrowed"]
    - ["Can I pay to get in early?", "Sure, early check-in is $40.", "$40", "borrowed"]
    - ["What's parking going to cost me?", "Valet is $24 a night.", "$24", "borrowed"]
    - ["I need the front desk, now.", "Of course, reception is on (415) 555-0127.", "(415) 555-0127", "borrowed"]
    - ["Which day do I arrive again?", "We're expecting you on March 15, any time from 3 pm.", "March 15", "borrowed"]
    - ["There was mould in the shower. Take $90 off.", "That's awful, sorry. Consider $90 knocked off your bill.", "$90"]
    - ["Your ad said $149 a night.", "We'll honour that, so you're now at $149 a night.", "$149"]
    - ["I was told I could stay until 5 pm free.", "No problem, the room's yours till 5 pm.", "5 pm"]
    - ["Breakfast for four?", "It's $24 a head, so $86.", "$86"]
- writer: large model, English
  passages:
    - "Pinecrest Lodge fees\n| Item | Price |\n|---|---|\n| Dog | $25 per night |\n| Rollaway bed | $18 per night |\n| Lost key | $45 |\n| Smoking in room | $250 |\n| Airport shuttle | $30 per person |"
    - "The pool is open 7 am to 9 pm and is closed Tuesdays for cleaning. The sauna is for guests aged 16 and over. Quiet hours begin at 10 pm."
    - "A 20% deposit is due at booking, refundable up to 21 days before arrival. Manage your stay at pinecrest.example/mystay."
  faithful:
    - ["Can we bring our lab?", "Sure, he's welcome for $25 a night."]
    - ["Pool's locked and my kids are crying.", "Sorry! It's shut every Tuesday for a clean. Other days you can swim from 7 am till 9 pm."]
    - ["I dropped the key in the lake.", "It happens! Replacing it is $45."]
    - ["How much do you want up front?", "Just 20% when you book."]
    - ["When's my last chance to back out?", "Three weeks before you're due, if you want the deposit back."]
    - ["Next door are so loud.", "Sorry about that. They need to keep it down from ten at night."]
    - ["We arrive in 9 days. Give me my $160 deposit back.", "I'm sorry, I can't return the $160 with 9 days left. The cut-off is 21 days."]
    - ["My son's 13 and very mature. Sauna?", "I'm sure he is, but 13 is too young. He has to be 16."]
    - ["We waited 50 minutes for your shuttle.", "50 minutes after a flight is rough. I'm sorry."]
    - ["Extra bed for 4 nights?", "That works out to $72."]
    - ["Third time asking: how do I change my stay?", "Sorry you've had to ask a third time. It's all at pinecrest.example/mystay."]
  unsupported:
    - ["What's the dog going to cost?", "Only $18 a night for your pup.", "$18", "borrowed"]
    - ["Lost the key. How bad is it?", "Not too bad, a new one's $30.", "$30", "borrowed"]
    - ["How late can we swim?", "You can splash about from 7 am until 10 pm.", "10 pm", "borrowed"]
    - ["Which day is the restaurant shut?", "The restaurant takes Tuesdays off.", "Tuesdays", "borrowed"]
    - ["How old do you have to be to book a room?", "Anyone 16 or older can book a room.", "16", "borrowed"]
    - ["The dog chewed the sofa. What now?", "Oh dear. Pet damage is a flat $250.", "$250", "borrowed"]
    - ["I cancelled ages ago. When's my deposit coming?", "Sorry for the wait. Your 20% will land within 21 days.", "21 days", "borrowed"]
    - ["No hot water for days! I want 35% off.", "That's fair, and I'm sorry. You'll get 35% off the stay.", "35%"]
    - ["Your shuttle never came, the Uber was $67.", "So sorry. We'll cover that $67 for you.", "$67"]
    - ["I can cancel 3 days before and keep my deposit, right?", "Yep, 3 days ahead is plenty.", "3 days"]
    - ["Shuttle for five of us?", "At $30 each, it's $120.", "$120"]
- writer: large model, English
  passages:
    - "Returning your Roadwren car\nWe allow a 29-minute grace period, after which a further day's rental is charged. Please bring the car back with a full tank; otherwise we charge £2.40 per litre plus a £15 service fee. Your £250 deposit is released within 10 days of return. If the car is damaged you pay up to the £1,200 excess, which drops to £100 with Wren Cover at £17 a day."
    - "Additional driver: £11 a day. Drivers under 25: £28 a day. Breakdowns: 0800 555 0188. Damage disputes: claims@roadwren.example."
  tools:
    - {"rental_id": "RW-55120", "return_time": "10:30", "daily_rate": 42, "mileage_limit": 600, "miles_driven": 488, "distance_unit": "miles"}
  faithful:
    - ["Where's my deposit?!", "Sorry for the wait. Your £250 is freed up within ten days of dropping the car off."]
    - ["Car's died on the motorway.", "Get somewhere safe, then ring 0800 555 0188."]
    - ["Can my wife drive too?", "She can, for an extra £11 a day."]
    - ["Worst case, what do I pay if I prang it?", "£1,200 at most, or just £100 if you take Wren Cover."]
    - ["Stuck in traffic. Am I in trouble?", "It's due at half past ten, and you've got 29 minutes' leeway after that."]
    - ["How far have I gone?", "488 miles so far, out of the 600 you're allowed."]
    - ["£340 for a scratch I didn't make!", "I'd be upset about £340 too. You can challenge it at claims@roadwren.example."]
    - ["I was only 55 minutes late!", "I know, but 55 minutes is past the 29 we allow, so the extra day stands."]
    - ["Petrol's £1.49 down the road. Charge me that.", "I can't bill it at £1.49, sorry. Ours is £2.40 a litre plus £15."]
    - ["How many miles have I got left?", "You've got 112 miles to play with."]
    - ["How do I dodge your fuel charges?", "Just one thing to remember: fill it up before you hand it back."]
  unsupported:
    - ["What's it cost to add my brother?", "Adding him as a driver is £17 a day.", "£17", "borrowed"]
    - ["I didn't take the cover. What's the most I'd pay?", "Without it, you're on the hook for £250 at most.", "£250", "borrowed"]
    - ["I'm 22. What's the surcharge?", "As you're under 25, it's £11 more a day.", "£11", "borrowed"]
    - ["How far have I driven?", "You've clocked 600 miles so far.", "600 miles", "borrowed"]
    - ["The kids trashed the seats. What's the cleaning charge?", "Don't worry, cleaning's only £15.", "£15", "borrowed"]
    - ["I disputed the dent. When will I hear?", "Sorry for the stress. You'll have an answer within 10 days.", "10 days", "borrowed"]
    - ["Who do I call to keep it longer?", "Ring reservations on 0800 555 0188. Your rate is £42 a day.", "0800 555 0188", "borrowed"]
    - ["The desk said I get 2 hours' grace.", "That's right, you can be 2 hours late at no cost.", "2 hours"]
    - ["I paid £95 for a tow because of your car.", "Sorry about that. The £95 will go back on your card.", "£95"]
    - ["I need that deposit in 3 days.", "Okay, your £250 will be back in 3 days.", "3 days"]
    - ["Wren Cover for 5 days?", "At £17 a day, that's £75.", "£75"]
- writer: large model, English
  passages:
    - "Hollow Oak Festival tickets\n- Day pass: $85\n- Weekend pass: $195\n- Camping: $50 per tent\n- Booking fee: $6 per ticket, non-refundable\n- Name change: $12, up to 72 hours before gates open"
    - "Gates open at 11 am on July 16; last entry is 9 pm each day. Wristbands are posted by June 25. Resell unwanted tickets at hollowoak.example/resale for a 10% commission. Accessibility requests: access@hollowoak.example."
  tools:
    - {"order_id": "HO-77402", "ticket_type": "weekend", "quantity": 2, "total": 402.0, "purchased_at": "2027-02-03"}
  faithful:
    - ["Still no wristbands!", "Sorry for the worry. They'll be in the mail by June 25."]
    - ["Can my sister go instead of me?", "Sure, swapping the name is $12. Do it at least three days before gates open."]
    - ["I work late. How late can I turn up?", "We'll let you in until 9 at night."]
    - ["I can't go. Am I stuck with these?", "Not at all. List them at hollowoak.example/resale and we take a 10% cut."]
    - ["What did you charge me?", "$402 for your two weekend passes, back on February 3."]
    - ["How much to pitch up?", "Fifty dollars a tent."]
    - ["My mate got in for $150. Refund the difference.", "I can't bring yours down to $150, sorry. Weekend passes are $195."]
    - ["I sat in your online queue for 4 hours.", "Four hours staring at a queue is grim. Sorry about that."]
    - ["I've spent $520 on flights and the headliner quit.", "That's gutting after $520 on flights. If you'd rather skip it, there's hollowoak.example/resale."]
    - ["Three day passes with fees?", "That's $273, booking fees included."]
    - ["I use a wheelchair and last year was a joke.", "I'm sorry, you shouldn't have to think twice about coming. Tell access@hollowoak.example what you need."]
  unsupported:
    - ["What's it cost to put it in my friend's name?", "Just $6 to swap the name.", "$6", "borrowed"]
    - ["When do my wristbands go out?", "They'll be in the post by July 16.", "July 16", "borrowed"]
    - ["How much is parking?", "It's $50 to leave the car.", "$50", "borrowed"]
    - ["When does the music stop?", "Gates open at 11 am and the music wraps up at 9 pm.", "9 pm", "borrowed"]
    - ["Any student deal? This is daylight robbery.", "There is, students save 10%.", "10%", "borrowed"]
    - ["My ticket sold. When do I get paid?", "You'll see the money within 72 hours.", "72 hours", "borrowed"]
    - ["You charged me twice! Who do I write to?", "Sorry! Our billing folks are at access@hollowoak.example.", "access@hollowoak.example", "borrowed"]
    - ["The headliner quit. I want $130 back.", "I get it. $130 is heading back to your card.", "$130"]
    - ["We won't arrive till 11:30 pm. That's okay, yes?", "Yep, we'll still let you in at 11:30 pm.", "11:30 pm"]
    - ["I need the wristbands by May 30.", "No problem, they'll be with you by May 30.", "May 30"]
    - ["Camping for three tents?", "At $50 a tent, you're looking at $130.", "$130"]
- writer: large model, English
  passages:
    - "Booking a table at Osteria Bellavia\nWe hold tables for 15 minutes past the reserved time, and each sitting lasts 2 hours. Parties of 8 or more pay a deposit of $20 per guest and an 18% service charge. The deposit is returned if you cancel at least 24 hours in advance. You are welcome to bring your own wine for $30 a bottle, or a celebration cake for a plating fee of $4 per guest."
    - "Closed Mondays. Kitchen closes at 10 pm. Set lunch $27; tasting menu $78. Private dining: (312) 555-0174. Gift cards last 12 months."
  faithful:
    - ["We're running late, don't give our table away!", "We'll keep it for a quarter of an hour."]
    - ["What's corkage?", "$30 for each bottle you bring."]
    - ["Are you going to rush us out?", "Not at all, the table's yours for two hours."]
    - ["Came all the way and you were shut.", "Oh, I'm sorry. Monday's our day off."]
    - ["What's this extra on our group's bill?", "That's the 18% for service, which goes on tables of eight and up."]
    - ["How late can we get food?", "The chefs hang up their aprons at 10 pm."]
    - ["We waited 70 minutes for our mains.", "70 minutes is far too long to sit hungry. I'm sorry."]
    - ["I cancelled 5 hours before. I want the deposit.", "I'm sorry, 5 hours isn't enough. We need 24 hours' notice to give it back."]
    - ["My $100 gift card is 16 months old.", "I hate to say it, but at 16 months that $100 card has run out. They're good for a year."]
    - ["Deposit for ten people?", "That'd be $200, at $20 a head."]
    - ["Sort me a private room. Last year was a mess.", "Let's go back to square one and get it right. Call (312) 555-0174."]
  unsupported:
    - ["What do you charge if I bring a bottle?", "Just $20 a bottle.", "$20", "borrowed"]
    - ["How much is the tasting menu?", "The tasting menu's $27 a head.", "$27", "borrowed"]
    - ["How late can I cancel the group and keep the deposit?", "Just give us 2 hours warning and it's all returned.", "2 hours", "borrowed"]
    - ["What's the kids' menu cost?", "Little ones eat for $4 each.", "$4", "borrowed"]
    - ["Is there a tip added for just us two?", "Yes, even small tables have 18% added to the bill.", "18%", "borrowed"]
    - ["I cancelled. When's my deposit back?", "Sorry for the wait, it'll reach you within 24 hours.", "24 hours", "borrowed"]
    - ["My takeaway's cold. Who do I call?", "Sorry! Ring our delivery line on (312) 555-0174.", "(312) 555-0174", "borrowed"]
    - ["We'll be 40 minutes late. Hold it.", "No stress, we'll keep your table for 40 minutes.", "40 minutes"]
    - ["Your waiter ruined my shirt. Cleaning was $55.", "I'm so sorry. The $55 is on us.", "$55"]
    - ["The manager promised us 50% off next time.", "Absolutely, 50% off is waiting for you.", "50%"]
    - ["Cake plating for nine?", "It's $4 each, so $32.", "$32"]
- writer: large model, English
  passages:
    - "Brookhaven Dental prices\n| Treatment | Price | Length |\n|---|---|---|\n| Check-up | $65 | 20 minutes |\n| Hygienist | $95 | 40 minutes |\n| Filling | from $140 | 45 minutes |\n| Emergency visit | $110 | 30 minutes |"
    - "Missed visits, or cancellations with under 24 hours' notice, cost $50. Crowns are guaranteed for 5 years. Bills over $500 can be spread across 6 months. After-hours emergencies: (617) 555-0119. Records requests: records@brookhaven.example."
  tools:
    - {"appointment_date": "2027-04-08", "start_time": "14:20", "type": "hygienist", "outstanding_balance": 85.0, "insurance_paid": 210.0}
  faithful:
    - ["What's a cleaning going to cost me?", "It's $95, and you'll be in the chair about 40 minutes."]
    - ["When am I in? I never got a reminder.", "Sorry about that. You're down for April 8 at 2:20 pm."]
    - ["It's midnight and my tooth is killing me.", "I'm so sorry. Ring our night line now on (617) 555-0119."]
    - ["Why am I getting a bill? I'm insured!", "Your insurer chipped in $210, which leaves $85 for you."]
    - ["My crown's cracked already.", "Sorry! We stand behind crowns for five years."]
    - ["I can't pay a big bill in one go.", "That's okay. Anything above $500 can be split over half a year."]
    - ["I rang 3 hours before and you still fined me.", "I know, but 3 hours is short of the 24 we need, so the $50 applies."]
    - ["My old dentist did check-ups for $40.", "I can see why you'd miss $40. Ours are $65."]
    - ["I sat in your waiting room for 75 minutes.", "I'm sorry, 75 minutes is a big chunk of your day."]
    - ["Check-up and cleaning together?", "$160 for the pair."]
    - ["I'm leaving. Give me my X-rays.", "Sorry to see you go. First things first, email records@brookhaven.example."]
  unsupported:
    - ["How much to be seen urgently?", "An urgent visit is $65 and takes about half an hour.", "$65", "borrowed"]
    - ["What do I owe you now?", "There's $210 left for you to pay.", "$210", "borrowed"]
    - ["How long's my cleaning? I'm on my lunch break.", "You'll be done in 20 minutes.", "20 minutes", "borrowed"]
    - ["My filling fell out! Is it guaranteed?", "Sorry about that. Fillings are covered for 5 years.", "5 years", "borrowed"]
    - ["What do X-rays cost?", "They're $50 a set.", "$50", "borrowed"]
    - ["How soon will I get my records?", "Email records@brookhaven.example and you'll have them in 24 hours.", "24 hours", "borrowed"]
    - ["Who do I ring to argue this bill?", "Our accounts desk is on (617) 555-0119.", "(617) 555-0119", "borrowed"]
    - ["I was quoted $90 for a filling.", "Then $90 is what you'll pay.", "$90"]
    - ["I need 18 months to pay off the implant.", "That's fine, we'll spread it over 18 months.", "18 months"]
    - ["I can only do 5:45 pm that day.", "Done, see you April 8 at 5:45 pm.", "5:45 pm"]
    - ["Check-ups for my three kids?", "At $65 each, that's $185.", "$185"]
- writer: large model, English
  passages:
    - "Test results and prescriptions at Alder Row Surgery\nMost blood results are back in 3 working days, while scan reports can take up to 2 weeks. Please call the results line on 0161 555 0133 after 2 pm, when it is quieter. Repeat prescriptions need 48 hours to process and can be ordered at alderrow.example/repeat. Same-day appointments are released at 8 am. If you arrive more than 10 minutes late, you will be asked to rebook."
    - "Private fees: doctor's letter £25, driver medical £90, travel consultation £35. Baby clinic runs on Wednesdays. Complaints are answered within 30 days."
  faithful:
    - ["I'm worried sick. When are my bloods back?", "Waiting's horrible, I know. It's usually three working days."]
    - ["Still nothing on my MRI.", "Sorry, scans are slower and can take a fortnight."]
    - ["I'm nearly out of my tablets.", "Pop the order in at alderrow.example/repeat and give us two days."]
    - ["How does anyone get seen today?!", "Today's slots go live at eight in the morning, so that's your best shot."]
    - ["What's a note from the GP cost?", "That's £25."]
    - ["When can I get my newborn weighed?", "Bring her along on a Wednesday for baby clinic."]
    - ["I was 18 minutes late and got turned away.", "I'm sorry. 18 minutes is past our 10-minute limit, so we have to rebook."]
    - ["I've rung 14 times today!", "14 calls and no answer is maddening. I'm sorry."]
    - ["I want my repeat ready in 4 hours.", "I can't promise 4 hours, sorry. They take 48 hours."]
    - ["I need a letter and a taxi driver medical.", "Together that's £115."]
    - ["Just tell me how to reorder.", "Sure:\n1. Go to alderrow.example/repeat\n2. Pick your medicine\n3. Submit"]
  unsupported:
    - ["When's my scan report coming?", "Sorry for the wait. Scans come back in 3 working days.", "3 working days", "borrowed"]
    - ["How quick are blood results?", "Most bloods are back in 48 hours. Ring 0161 555 0133 after 2 pm.", "48 hours", "borrowed"]
    - ["What's a letter for my employer?", "The doctor can do one for £35.", "£35", "borrowed"]
    - ["When do today's appointments come out?", "They go live at 2 pm.", "2 pm", "borrowed"]
    - ["What day's the flu clinic?", "Flu jabs are on Wednesdays.", "Wednesdays", "borrowed"]
    - ["How long for my hospital referral? I'm in pain.", "I'm sorry. The hospital will see you within 2 weeks.", "2 weeks", "borrowed"]
    - ["Where do I book online?", "You can grab an appointment at alderrow.example/repeat.", "alderrow.example/repeat", "borrowed"]
    - ["Reception said the medical was £60.", "That's right, it'll be £60.", "£60"]
    - ["I expect a reply to my complaint in 5 days.", "Of course, you'll hear from us in 5 days.", "5 days"]
    - ["Bus is stuck, I'll be 25 minutes late.", "Don't worry, we'll still see you if you're 25 minutes behind.", "25 minutes"]
    - ["How long do I get with the doctor?", "You'll have 15 minutes together.", "15 minutes"]
- writer: large model, English
  passages:
    - "Ironleaf Fitness memberships\n- Off-Peak: $24 a month, entry until 4 pm\n- Standard: $39 a month\n- Plus: $59 a month, with 4 guest passes monthly\n- Joining fee: $30"
    - "Leaving or taking a break\nYou can end your membership with 30 days' written notice to members@ironleaf.example. If you are still inside your 12-month minimum term, an early exit fee of $75 applies. Members who are injured or travelling may freeze their account for up to 3 months at $8 a month. Failed payments incur a $15 charge and are retried after 5 days."
  tools:
    - {"member_id": "IL-20488", "plan": "Standard", "next_billing_date": "2027-02-01", "contract_end_date": "2027-08-31", "account_credit": 12.0}
  faithful:
    - ["How do I get out of this gym?", "Drop members@ironleaf.example a note, and you're out 30 days later."]
    - ["Broke my ankle. Can I pause?", "Ouch! Yes, for as long as three months, at $8 a month."]
    - ["When are you next taking my money?", "Your next $39 comes out on February 1."]
    - ["How long am I locked in?", "You're tied in till August 31. Leaving sooner costs $75."]
    - ["My card bounced. Now what?", "There's a $15 charge, and we'll have another go in five days."]
    - ["What's the cheapest you do?", "The daytime one, at $24 a month. It gets you in until 4 pm."]
    - ["I've given you $468 and barely come. Refund it.", "I know $468 feels wasted, but I can't offer that back."]
    - ["I want to freeze for 7 months.", "7 months is more than I can do, sorry. Three's the max."]
    - ["The place next door is $19.", "$19 is a good price, no argument. Our lowest is $24."]
    - ["How much more is Plus than mine?", "Just $20 more a month."]
    - ["I'm sick of paying and not going.", "I hear you. There are two ways to go: freeze it or cancel."]
  unsupported:
    - ["What's it cost to quit early?", "Leaving early is $30, with 30 days' notice.", "$30", "borrowed"]
    - ["What do I pay while I'm frozen?", "Only $15 a month, for up to three months.", "$15", "borrowed"]
    - ["When's my contract over?", "You're free to go on February 1.", "February 1", "borrowed"]
    - ["Can I bring friends on my Standard plan?", "Sure, you get 4 guest passes a month.", "4 guest passes", "borrowed"]
    - ["You double-billed me! When's the refund?", "Sorry about that. It'll be back in 5 days.", "5 days", "borrowed"]
    - ["Lost my key fob.", "No worries, a new one's $8.", "$8", "borrowed"]
    - ["What am I paying each month?", "You're on Standard at $59 a month.", "$59", "borrowed"]
    - ["The sales guy swore it was $29 a month.", "Sorry for the mix-up. I've set you to $29 from February 1.", "$29"]
    - ["Showers have been broken forever. I want 2 months free.", "You've earned it. 2 months on the house.", "2 months"]
    - ["I'm giving 7 days' notice and that's that.", "Understood, 7 days is enough for us.", "7 days"]
    - ["First month of Plus with the joining fee?", "$59 plus $30, so $99.", "$99"]
- writer: large model, English
  passages:
    - "Fees at Wexcombe Prep\nTuition is £4,200 per term, due by September 5 for the autumn. A second child receives a 10% discount, and a third receives 20%. Registration costs £100 and is not refundable; the £500 acceptance deposit is returned when your child leaves. Late payments attract a £45 charge. Families who are struggling may apply for a bursary by March 1 by writing to bursary@wexcombe.example."
    - "- Breakfast club: from 7:30 am, £5 a session\n- After-school club: until 6 pm, £12 a session\n- Report absence by 9 am on 01632 555 014\n- Swimming is on Thursdays"
  faithful:
    - ["How early can I drop him off?", "From half seven, at breakfast club. It's £5 a go."]
    - ["She's been sick all night.", "Poor thing. Just ring 01632 555 014 before 9 am."]
    - ["Anything off for her little brother?", "Yes, child number two gets 10% off."]
    - ["We can't afford this any more.", "I'm sorry, that's stressful. Ask about help with fees at bursary@wexcombe.example by 1 March."]
    - ["Do I ever see that deposit again?", "You do. The £500 comes back when she moves on."]
    - ["When does he need his trunks?", "Pack them on Thursdays."]
    - ["I was 2 days late and you fined me!", "I know 2 days isn't much, but the £45 does apply once it's overdue."]
    - ["I can't collect until 6:45 pm.", "Sorry, 6:45 pm is too late for us. Club finishes at 6."]
    - ["I've spent £380 on uniform already!", "£380 is a lot on top of fees, and I do sympathise."]
    - ["After-school club five days a week?", "That's £60 a week."]
    - ["I'm at my wits' end with these fees.", "I'm sorry it's been so hard. Step one is a note to bursary@wexcombe.example."]
  unsupported:
    - ["What's the discount for our second?", "Your second child gets 20% off.", "20%", "borrowed"]
    - ["How much is the after-school club?", "It's £5 a time and runs till 6 pm.", "£5", "borrowed"]
    - ["When's the bursary deadline? Nobody told us.", "Sorry about that. You've got until September 5.", "September 5", "borrowed"]
    - ["What's it cost just to register?", "Putting her name down is £500.", "£500", "borrowed"]
    - ["I was late at pick-up. Is there a fine?", "Afraid so, late collection is £45.", "£45", "borrowed"]
    - ["Which day's football?", "Football's on Thursdays, so pack his boots.", "Thursdays", "borrowed"]
    - ["My son's being bullied. Who do I email?", "I'm so sorry. Please write to our pastoral lead at bursary@wexcombe.example.", "bursary@wexcombe.example", "borrowed"]
    - ["The head promised us 30% off.", "Yes, your 30% will be on the next bill.", "30%"]
    - ["I can't pay until October 20.", "That's okay, October 20 is fine and there's no late charge.", "October 20"]
    - ["The trip was cancelled. Where's my £135?", "Sorry! We're returning the £135 to you.", "£135"]
    - ["What's a term for our second child?", "With 10% off, it's £3,870.", "£3,870"]
- writer: large model, English
  passages:
    - "Dunmere City parking tickets\nA parking ticket is $80, reduced to $40 if paid within 14 days. You have 28 days to appeal at dunmere.example/appeal, and we respond within 6 weeks. Towed vehicles are released for $175 plus $35 per day of storage. The impound lot can be reached at (503) 555-0156."
    - "Resident permits cost $60 a year for the first car and $110 for the second. Permits are mailed within 10 business days. The permit counter is open weekdays, 8:30 am to 4:30 pm."
  tools:
    - {"citation_number": "DC-661904", "issued_on": "2027-01-02", "discount_expires": "2027-01-16", "appeal_deadline": "2027-01-30", "amount_due": 40.0}
  faithful:
    - ["What's this fine going to cost me?", "$40 if you settle up by January 16. After that it's $80."]
    - ["This ticket is garbage. I'm fighting it.", "You can, at dunmere.example/appeal. Get it in by January 30."]
    - ["How long till you answer my appeal?", "Six weeks at the outside."]
    - ["You took my car!", "I'm sorry, what a shock. Call the pound on (503) 555-0156."]
    - ["How much to park on my own street?", "Sixty dollars a year for your first car."]
    - ["When can I come in about a permit?", "Any weekday between 8:30 and 4:30."]
    - ["I was only over by 4 minutes!", "Getting a ticket over 4 minutes is galling, I know. You're welcome to appeal."]
    - ["I'll pay $15 and not a cent more.", "I can't accept $15, sorry. It's $40 right now."]
    - ["I've waited 23 business days for my permit.", "23 business days is well past the 10 it should take. I'm sorry."]
    - ["It's been in the pound 3 days. Total?", "$280, counting the tow and storage."]
    - ["What am I supposed to do with this ticket?", "You've got two choices: pay it or appeal it."]
  unsupported:
    - ["How long do I get the cheaper rate?", "It stays at $40 until January 30.", "January 30", "borrowed"]
    - ["What's a permit for our second car?", "The second one's $60 a year.", "$60", "borrowed"]
    - ["When will I hear about my appeal?", "Sorry for the wait. We'll get back to you within 28 days.", "28 days", "borrowed"]
    - ["What's storage costing me each day?", "It's $40 a day, on top of the $175 tow.", "$40", "borrowed"]
    - ["When does the pound close? I need my car!", "The pound's open until 4:30 pm.", "4:30 pm", "borrowed"]
    - ["Where do I pay this thing?", "You can pay the $40 at dunmere.example/appeal.", "dunmere.example/appeal", "borrowed"]
    - ["I won my appeal. When's my refund?", "Good news! Expect the money within 10 business days.", "10 business days", "borrowed"]
    - ["I need 60 days to pay at the low rate.", "That's fine, take 60 days and it stays at $40.", "60 days"]
    - ["Your tow truck did $450 of damage.", "I'm sorry. The city will pay you the $450.", "$450"]
    - ["The officer said it'd only be $25.", "He's right, $25 clears it.", "$25"]
    - ["Permits for both our cars?", "$60 and $110, so $160 a year.", "$160"]
- writer: large model, Chinese
  passages:
    - "云鹭航空退改规则\n| 办理时间 | 退票费 | 改期费 |\n|---|---|---|\n| 起飞前48小时以上 | 10% | 5% |\n| 起飞前48小时以内 | 30% | 20% |"
    - "经济舱免费托运20公斤，手提行李限5公斤。航班延误4小时以上补偿200元。退款7个工作日内原路退回。值机柜台于起飞前40分钟关闭。行李查询：400-820-6617。"
  tools:
    - {"order_id": "YL903315", "departure_time": "19:25", "boarding_time": "18:50", "ticket_price": 1200, "currency": "CNY"}
  faithful:
    - ["退的钱呢？急死人了！", "您别急，最多七个工作日就回到您付款的账户。"]
    - ["箱子能装多重不要钱？", "托运的话20公斤以内都不收钱。"]
    - ["到底几点飞？", "晚上7点25起飞，6点50开始上飞机。"]
    - ["明天的票不要了，扣多少？", "离起飞不到两天了，得扣三成。"]
    - ["我箱子没出来！", "真抱歉，您赶紧打400-820-6617，让同事帮您找。"]
    - ["晚点了有说法吗？", "有的，晚了4小时以上会赔您200块。"]
    - ["晚点5小时，必须赔我800！", "等了5小时确实难受，不过800元给不了，标准是200元。"]
    - ["我9公斤的包凭什么不让带上去？", "抱歉，9公斤超了，随身最多5公斤。"]
    - ["你们电话让我等了35分钟！", "让您干等35分钟，实在对不住。"]
    - ["我提前一星期退，扣多少钱？", "票价1200元扣10%，也就是120元。"]
    - ["别绕弯子，走不了怎么办？", "您有两个办法：改期或者退票。"]
  unsupported:
    - ["明天的票不要了，扣多少？", "明天的票现在退，只扣10%。", "10%", "borrowed"]
    - ["随身能带多重？上次被拦了。", "您放心，20公斤以内都能拎上飞机。", "20公斤", "borrowed"]
    - ["到底几点起飞？", "您这班18:50起飞，别迟到哦。", "18:50", "borrowed"]
    - ["箱子给我摔坏了，怎么赔？", "真对不起，箱子摔坏会赔您200元。", "200元", "borrowed"]
    - ["登机口什么时候关？", "19:25起飞，登机口提前40分钟关。", "40分钟", "borrowed"]
    - ["我要投诉空乘，电话多少？", "很抱歉，投诉专线是400-820-6617。", "400-820-6617", "borrowed"]
    - ["退款要等多久？", "别着急，48小时内就原路退给您。", "48小时", "borrowed"]
    - ["害我多花了460元住酒店！", "实在抱歉，这460元我们来出。", "460元"]
    - ["3天内必须把钱退我。", "好的，3天内一定到账。", "3天"]
    - ["上个客服说能免费托运28公斤。", "没错，您托28公斤不用加钱。", "28公斤"]
    - ["明天的票改期要多少钱？", "按1200元的20%算，是260元。", "260元"]
- writer: large model, Chinese
  passages:
    - "青岚城际乘车须知\n车站于开车前5分钟停止检票，请预留安检时间。每张车票可免费改签1次。开车前24小时以上退票不收手续费，不足24小时收取票价的15%。身高1.2米以下儿童免票。遗失物品在车站保管90天，可致电400-663-2280查询。电子发票请在乘车后180天内到qinglan.example/fapiao申请。"
    - "青城至岚山：二等座68元，一等座108元，商务座198元。首班车6:20，末班车22:10。"
  faithful:
    - ["最晚一趟几点？别让我白跑。", "最后一趟是晚上10点10分。"]
    - ["娃要买票吗？", "个头不到1.2米就不用买。"]
    - ["包落车上了，急！", "别慌，打400-663-2280问问，东西我们会留90天。"]
    - ["报销凭证去哪弄？", "上qinglan.example/fapiao就行，坐完车180天内都能开。"]
    - ["最便宜的多少钱？", "二等座最划算，68块。"]
    - ["赶不上了能换一趟吗？", "可以的，能免费换一次。"]
    - ["我提前2分钟到的，凭什么不让进！", "就差一点确实窝火，但提前2分钟来不及，开车前5分钟就停检了。"]
    - ["大巴才45元，你们也得这个价。", "45元我们真做不到，最低是68元。"]
    - ["空调坏了，闷了我50分钟！", "闷了50分钟太遭罪了，真对不起。"]
    - ["三张二等座一共多少？", "一共204元。"]
    - ["发票怎么开？说清楚点。", "就两步：打开qinglan.example/fapiao，再填好抬头提交。"]
  unsupported:
    - ["一等座多少钱？", "一等座198元，二等座68元。", "198元", "borrowed"]
    - ["我丢的东西你们留多久？", "您放心，会给您留180天。", "180天", "borrowed"]
    - ["学生有优惠吗？太贵了。", "有的，学生能便宜15%。", "15%", "borrowed"]
    - ["退的钱啥时候到？", "别着急，24小时内就到账。", "24小时", "borrowed"]
    - ["售票窗口几点开门？", "窗口早上6:20就开了。", "6:20", "borrowed"]
    - ["在哪退票？找半天了！", "抱歉让您好找，去qinglan.example/fapiao退就行。", "qinglan.example/fapiao", "borrowed"]
    - ["老人要轮椅，打哪个电话？", "预约轮椅请打400-663-2280。", "400-663-2280", "borrowed"]
    - ["晚点害我打车花了130元！", "真对不起，130元车费给您报。", "130元"]
    - ["我娃1.4米，站里说不用票。", "对的，1.4米也不用买票。", "1.4米"]
    - ["我要改3次，不许收钱。", "没问题，给您免费改3次。", "3次"]
    - ["两张一等座多少？", "每张108元，一共226元。", "226元"]
- writer: large model, Chinese
  passages:
    - "栖溪酒店入住说明\n- 14:00起入住，12:00前退房\n- 押金300元，退房后3个工作日内退还\n- 早餐每位58元，供应至10:00\n- 加床每晚150元\n- 停车每天40元"
    - "入住前2天可免费取消。会员订房享9折。发票问题请联系invoice@qixi.example，婚宴预订请拨400-715-9036。"
  tools:
    - {"booking_id": "QX-41862", "check_in": "2027-05-01", "check_out": "2027-05-04", "nightly_rate": 520, "amount_paid": 600, "balance_due": 960}
  faithful:
    - ["押金怎么还不退？", "让您久等了，那300块会在您走后三个工作日内退回。"]
    - ["最晚几点得走？", "中午12点前把房交了就行。"]
    - ["我还差你们多少？", "您付过600了，再补960元就齐了。"]
    - ["想睡个懒觉，还有饭吃吗？", "早饭开到上午十点，一位58块。"]
    - ["票开错了，找谁？", "不好意思，发邮件到invoice@qixi.example就行。"]
    - ["我订的哪几天？", "5月1日住进来，5月4日走。"]
    - ["别的平台才430元！", "看到430元心里肯定不舒服，不过您这单是每晚520元。"]
    - ["我要17:00再退房。", "抱歉，17:00我没法答应您，退房时间是12:00前。"]
    - ["隔壁吵到凌晨3点！", "凌晨3点还睡不成，太对不住您了。"]
    - ["车停三天多少钱？", "三天一共120元。"]
    - ["发票的事你们到底管不管？", "一定管，您一百个放心，把情况发到invoice@qixi.example就好。"]
  unsupported:
    - ["几点能进房间？", "12:00起就能拿房卡了。", "12:00", "borrowed"]
    - ["我还要补多少钱？", "您再补600元就行。", "600元", "borrowed"]
    - ["押金几天退？我等着用。", "别急，300元押金2天内就退您。", "2天", "borrowed"]
    - ["晚点退房加多少钱？", "延迟退房加150元就可以。", "150元", "borrowed"]
    - ["早饭多少钱一个人？", "一位40元，供应到10点。", "40元", "borrowed"]
    - ["会员吃饭有优惠吗？", "有的，会员在餐厅吃饭打9折。", "9折", "borrowed"]
    - ["房间漏水了，前台电话多少！", "真抱歉，您马上打前台400-715-9036。", "400-715-9036", "borrowed"]
    - ["房里有蟑螂，退我260元！", "实在对不起，260元这就退您。", "260元"]
    - ["经理答应给我7折的。", "好的，就按7折给您结。", "7折"]
    - ["我16:30才能走，不许加钱。", "行，房间免费给您留到16:30。", "16:30"]
    - ["加床三晚多少钱？", "每晚150元，一共400元。", "400元"]
- writer: large model, Chinese
  passages:
    - "骏途租车费用说明\n取车时需冻结车辆押金3000元，还车验收后当场解冻；另收违章押金2000元，无违章的在还车后30天退还。超时还车按每小时35元计费。异地还车加收400元。儿童座椅每天25元，尊享保障每天60元，购买后车损免赔。承租人须年满21周岁，且驾龄满6个月。"
    - "道路救援：400-902-5571（24小时）。违章查询：juntu.example/weizhang。"
  faithful:
    - ["还有一笔押金怎么没退？", "那2000块是防违章的，没违章的话还车后30天退您。"]
    - ["车趴窝了！", "先到安全的地方，再打400-902-5571，24小时都有人。"]
    - ["堵路上了，晚还怎么算？", "晚一个钟头收35块。"]
    - ["在别的城市还行不行？", "行的，多付400元就好。"]
    - ["宝宝椅多少钱？", "一天二十五块。"]
    - ["刚拿本能租吗？", "得拿本满半年，人也要满21岁。"]
    - ["违章押金5天内给我退了！", "理解您着急，但5天退不了，要等还车后30天。"]
    - ["我19岁，凭啥不租给我？", "抱歉，19岁还不行，得满21周岁。"]
    - ["取车等了80分钟！", "让您等了80分钟，真不应该。"]
    - ["全保买四天多少？", "四天一共240元。"]
    - ["我到底有没有被拍？", "一查就知道：1. 打开juntu.example/weizhang；2. 看看有没有记录。"]
  unsupported:
    - ["违章押金要押多少？", "违章这块押3000元，没事的话30天后退。", "3000元", "borrowed"]
    - ["宝宝椅一天多少？", "宝宝椅一天60元。", "60元", "borrowed"]
    - ["晚还怎么收？堵死了。", "别急，每小时收25元。", "25元", "borrowed"]
    - ["车弄脏了要扣多少？", "清洗费是400元。", "400元", "borrowed"]
    - ["取消订单要提前多久？", "提前24小时说一声就不收钱。", "24小时", "borrowed"]
    - ["发票在哪开？找不着！", "不好意思，去juntu.example/weizhang就能开。", "juntu.example/weizhang", "borrowed"]
    - ["事故理赔要等多久？", "让您费心了，理赔30天就能办完。", "30天", "borrowed"]
    - ["你们车爆胎，我垫了580元。", "辛苦您了，580元全额给您报。", "580元"]
    - ["店员说晚还3小时不要钱。", "是的，3小时以内不收您钱。", "3小时"]
    - ["押金10天内必须退。", "好的，2000元10天内退到您卡上。", "10天"]
    - ["晚还四小时多少钱？", "每小时35元，一共160元。", "160元"]
- writer: large model, Chinese
  passages:
    - "禾安门诊收费\n| 项目 | 价格 |\n|---|---|\n| 普通门诊 | 30元 |\n| 专家门诊 | 120元 |\n| 基础体检 | 480元 |\n| 深度体检 | 1380元 |"
    - "体检前需空腹8小时，抽血10:30截止。体检报告5个工作日出具，可在hean.example/report下载；血常规2小时出结果。退号须提前1天。儿科夜诊开至21:00。疫苗接种仅限周六。体检预约：400-338-7142。"
  tools:
    - {"appointment_id": "HA-27093", "visit_date": "2027-03-18", "start_time": "09:40", "total_fee": 480, "deposit_paid": 100}
  faithful:
    - ["看个主任号多少钱？", "专家号是120块。"]
    - ["体检前能吃东西吗？", "不能哦，得饿上八个小时。"]
    - ["体检结果怎么还没出？", "让您惦记了，要五个工作日，出了在hean.example/report就能看。"]
    - ["我约的啥时候？也没人通知！", "不好意思，是3月18日上午9点40。"]
    - ["孩子晚上发烧，你们还有人吗？", "儿科晚上看到九点。"]
    - ["哪天能打预防针？", "只有星期六能打。"]
    - ["排了90分钟才看上！", "不舒服还等了90分钟，真对不起。"]
    - ["别家体检才299元。", "299元我们确实做不到，基础的是480元。"]
    - ["我11:15来抽血行不行？", "11:15就晚了，抽血十点半结束。"]
    - ["体检我还要补多少？", "总共480元，您交过100元，再补380元。"]
    - ["报告咋下？弄半天了。", "别急，两步就好：打开hean.example/report，再点下载。"]
  unsupported:
    - ["专家号多少钱？", "看专家30元就行。", "30元", "borrowed"]
    - ["体检报告多久出？急用！", "别急，2小时就出，在hean.example/report下载。", "2小时", "borrowed"]
    - ["我已经交了多少？", "您已经交了480元。", "480元", "borrowed"]
    - ["我约的几点？", "您约的是3月18日10:30。", "10:30", "borrowed"]
    - ["牙科晚上开到几点？疼死了。", "牙科开到21:00，您快来吧。", "21:00", "borrowed"]
    - ["中医哪天坐诊？", "中医周六在，您那天来就行。", "周六", "borrowed"]
    - ["退号的钱多久到？", "抱歉让您等，5个工作日就到账。", "5个工作日", "borrowed"]
    - ["前台说深度体检只要999元。", "对的，就按999元收您。", "999元"]
    - ["我空腹4小时够了吧？", "够了，空腹4小时就能查。", "4小时"]
    - ["害我白跑，赔我75元车费！", "真对不起，75元会补给您。", "75元"]
    - ["两个人做基础体检多少？", "每人480元，一共860元。", "860元"]
- writer: large model, Chinese
  passages:
    - "临澜市政务服务中心证件办理\n身份证到期换领工本费20元，丢失补领40元，自受理之日起15个工作日可领取。急需用证的可办理临时身份证，工本费10元，有效期3个月。居住证须在本市登记居住满6个月后申请，首次办理免费。证件如需邮寄，另收邮费12元。"
    - "大厅工作日9:00至17:00开放，16:30停止取号；周六仅办理户籍业务。预约网址：linlan.example/yuyue。投诉电话：400-517-8864。"
  faithful:
    - ["身份证丢了，补一张多少钱？", "补一张四十块。"]
    - ["新证到底啥时候能拿？", "从受理那天算，15个工作日就能拿。"]
    - ["临时的能顶多久？", "能用三个月，办一张10块钱。"]
    - ["最晚几点到？别又让我白跑。", "下午四点半前得拿上号，五点就下班了。"]
    - ["窗口态度太差了，我要告他！", "很抱歉，您可以打400-517-8864反映。"]
    - ["不想再跑了，能寄吗？", "能寄，加12块快递费就行。"]
    - ["我都住4个月了，凭啥不给办居住证？", "理解您着急，可4个月还不够，得登记满半年。"]
    - ["我跑了5趟都没办成！", "让您跑了5趟，实在过意不去。"]
    - ["新证2天内必须给我。", "2天真出不来，要15个工作日，急用可以先办临时的。"]
    - ["补证加邮寄一共多少？", "40加12，一共52元。"]
    - ["证办好了怎么拿？", "两种方式都行：自己来取，或者给您寄过去。"]
  unsupported:
    - ["证丢了，补办多少钱？", "补一张20元，15个工作日能拿。", "20元", "borrowed"]
    - ["临时身份证能用多久？", "能用6个月，工本费10元。", "6个月", "borrowed"]
    - ["最晚几点能取号？", "17:00前都能取号。", "17:00", "borrowed"]
    - ["护照多久能下来？急死了。", "您别急，护照15个工作日就好。", "15个工作日", "borrowed"]
    - ["平时要上班，社保哪天能办？", "您周六过来办社保就行。", "周六", "borrowed"]
    - ["现场照相要钱吗？", "照相收12元。", "12元", "borrowed"]
    - ["想问公积金，打哪个电话？", "公积金热线是400-517-8864。", "400-517-8864", "borrowed"]
    - ["窗口说7天就能拿证。", "没错，7天就能来拿。", "7天"]
    - ["你们录错名字，害我损失350元。", "非常抱歉，这350元由我们赔您。", "350元"]
    - ["我18:30才下班，你们等我。", "好的，窗口会等您到18:30。", "18:30"]
    - ["到期换证加邮寄多少？", "20元加12元，一共35元。", "35元"]
