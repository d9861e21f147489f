# As in development_1.yaml. These have very short sources, and were made without sight of the rule.
- writer: large model, English
  passages:
    - "Refunds\nRefunds are issued within 7 business days of receiving the returned item."
  faithful:
    - ["When do I get my money back?", "You'll have your money back within 7 business days of the item reaching us."]
    - ["how long till you pay me back", "Up to seven working days once we have it."]
    - ["any update?", "Once your parcel is back with us, we send the money within 7 business days."]
    - ["I sent back 3 shirts and I want my $84.", "I understand you're waiting on $84 for the 3 shirts. We pay returns back within 7 business days of getting them."]
  unsupported:
    - ["When will my new order get here?", "It should get to you within 7 business days.", "7 business days", "borrowed"]
    - ["Can I have the money in 48 hours?", "Sure, you'll have your money back in 48 hours.", "48 hours"]
- writer: large model, English
  passages:
    - "Standard shipping\nStandard delivery takes 3-5 business days and costs $4.95."
  faithful:
    - ["How long till it gets here?", "It should get to you in 3 to 5 working days."]
    - ["what's postage", "$4.95."]
    - ["hello?", "Hi, I'm here! If it's about getting an order to you, that takes 3-5 business days."]
    - ["It's been 9 days and nothing.", "Sorry, 9 days is too long. Parcels normally turn up in 3-5 business days."]
  unsupported:
    - ["What's it cost to send something back?", "Sending it back costs $4.95.", "$4.95", "borrowed"]
    - ["When's my money coming back?", "You should see your money in 3 to 5 working days.", "3 to 5 working days", "borrowed"]
- writer: large model, English
  passages:
    - "Kettle warranty\nKettles carry a 2-year warranty against manufacturing defects."
  faithful:
    - ["How long am I covered if the kettle packs up?", "You're covered for two years if it's a factory fault."]
    - ["guarantee?", "2 years on kettles."]
    - ["My kettle just died.", "Sorry about that. If it was badly made and is under 2 years old, you're covered."]
    - ["I've had it 4 years, can I get a new one?", "At 4 years it's past the 2-year guarantee, I'm afraid."]
  unsupported:
    - ["And the toaster?", "Your toaster is covered for two years.", "two years", "borrowed"]
    - ["The shop told me 5 years.", "That's right, your kettle is covered for 5 years.", "5 years"]
- writer: large model, English
  passages:
    - "Resetting your password\nThe password reset link expires after 30 minutes."
  faithful:
    - ["How long is that email good for?", "It's good for half an hour."]
    - ["can't get in", "Ask for a new password link and click it within 30 minutes."]
    - ["link's dead??", "They stop working after 30 minutes, so please ask for a fresh one."]
    - ["I've tried 4 times with a link from 2 hours ago.", "Sorry about the 4 tries. A link from 2 hours ago has run out, as they only last 30 minutes."]
  unsupported:
    - ["How long am I locked out for?", "You're locked out for half an hour.", "half an hour", "borrowed"]
    - ["The email hasn't come.", "It can take 30 minutes to show up in your inbox.", "30 minutes", "borrowed"]
- writer: large model, English
  passages:
    - "Late payments\nA late fee of $15 applies to invoices more than 10 days overdue."
  faithful:
    - ["What if I'm behind on the bill?", "You pay an extra $15 once you're more than 10 days behind."]
    - ["how much is the penalty", "Fifteen dollars."]
    - ["Any wiggle room?", "You have 10 days after the due date before we add anything."]
    - ["My friend was only charged $5.", "I can't speak to your friend's $5, but paying late costs $15."]
  unsupported:
    - ["What if my check bounces?", "A bounced check costs you $15.", "$15", "borrowed"]
    - ["How long do I have to argue with a charge?", "You have 10 days to dispute a charge.", "10 days", "borrowed"]
- writer: large model, English
  passages:
    - "Cancelling a room\nReservations may be cancelled free of charge up to 48 hours before check-in."
  faithful:
    - ["Can I back out?", "Yes, it costs nothing up to 48 hours before you arrive."]
    - ["plans might change", "No worries, you can call it off for free until two days before your stay."]
    - ["Last moment to drop it for free?", "48 hours before check-in."]
    - ["We're due in 6 hours and can't come. Free?", "With only 6 hours to go, you've missed the free cut-off of 48 hours, sorry."]
  unsupported:
    - ["When do I get my deposit back?", "Your deposit will be back with you in 48 hours.", "48 hours", "borrowed"]
    - ["Can I drop it for free 12 hours before?", "Yes, it costs nothing up to 12 hours before you arrive.", "12 hours"]
- writer: large model, English
  passages:
    - "Store hours\nThe store is open from 9 am to 6 pm on weekdays."
  faithful:
    - ["When do you shut on weekdays?", "We shut at 6 pm."]
    - ["how early can I pop in midweek", "Any time from 9 in the morning."]
    - ["you there?", "Yes, hello! You can drop by the shop between 9 am and 6 pm on weekdays."]
    - ["I finish work at 7 pm on weekdays.", "Unfortunately 7 pm is too late, as we lock up at 6 pm."]
  unsupported:
    - ["When do you shut on Sundays?", "On Sundays we shut at 6 pm.", "6 pm", "borrowed"]
    - ["When do the phones start?", "Our phone line is answered from 9 am.", "9 am", "borrowed"]
- writer: large model, English
  passages:
    - "Contacting billing\nFor invoice queries, call 1-800-555-0142 or email billing@larkpost.example."
  faithful:
    - ["Who do I ring about my bill?", "Give us a ring on 1-800-555-0142."]
    - ["my bill looks weird", "Drop a line to billing@larkpost.example and they'll take a look."]
    - ["number?", "For bills, it's 1-800-555-0142."]
    - ["I've messaged 3 times about a $62 charge.", "Sorry you've had to write 3 times. Please call 1-800-555-0142 about the $62 charge."]
  unsupported:
    - ["Where do I send a job application?", "Drop your CV to billing@larkpost.example.", "billing@larkpost.example", "borrowed"]
    - ["What's your fax?", "Our fax number is 1-800-555-0142.", "1-800-555-0142", "borrowed"]
- writer: large model, English
  passages:
    - "Return window\nUnworn items can be returned within 30 days of delivery."
  faithful:
    - ["How long have I got to send it back?", "You've got 30 days from when it arrived, if it's unworn."]
    - ["don't like it", "No problem. If you haven't worn it, pop it back to us within 30 days of getting it."]
    - ["Deadline if I change my mind?", "Thirty days after it reaches you."]
    - ["It came 45 days ago.", "Sorry, at 45 days it's too late to send back; the limit is 30 days."]
  unsupported:
    - ["How long till I see the money?", "The money reaches your card within 30 days.", "30 days", "borrowed"]
    - ["It came 45 days ago. Can you stretch it?", "No problem, you've got 45 days to send it back.", "45 days"]
- writer: large model, English
  passages:
    - "Free delivery\nOrders over $60 qualify for free delivery. Otherwise the delivery charge is $7."
  faithful:
    - ["How much do I have to spend to skip postage?", "Spend more than $60 and it's on us."]
    - ["what's this extra bit at checkout", "That's likely the $7 for getting it to you."]
    - ["shipping?", "$7, or nothing if your basket tops $60."]
    - ["My cart's $42. Ships free?", "Not at $42, I'm afraid. You'd need to go over $60."]
  unsupported:
    - ["Can you gift wrap it?", "Yes, wrapping is $7.", "$7", "borrowed"]
    - ["Smallest order you'll take?", "We don't accept any order under $60.", "$60", "borrowed"]
- writer: large model, English
  passages:
    - "Locked accounts\nAfter 5 failed sign-in attempts, the account is locked for 15 minutes."
  faithful:
    - ["How many goes do I get?", "You get five tries."]
    - ["it won't let me in", "If you got the password wrong too often, wait 15 minutes and have another go."]
    - ["How long am I shut out?", "A quarter of an hour."]
    - ["I typed it wrong 8 times.", "After 8 wrong tries you'll be frozen out, but only for 15 minutes."]
  unsupported:
    - ["How long does the text code last?", "The code is good for 15 minutes.", "15 minutes", "borrowed"]
    - ["How many phones can I be signed in on?", "You can be signed in on 5 devices.", "5 devices", "borrowed"]
- writer: large model, English
  passages:
    - "Plus plan pricing\nThe Plus plan is billed at $12 per month or $120 per year."
  faithful:
    - ["What'll Plus set me back?", "$12 a month."]
    - ["can I just pay once a year", "Sure, that's $120 for the year."]
    - ["price?", "Plus is twelve dollars monthly, or $120 yearly."]
    - ["I used to pay $9.", "I know it's a jump from the $9 you remember, but Plus is $12 a month."]
  unsupported:
    - ["What's the family plan go for?", "The family plan is $12 a month.", "$12", "borrowed"]
    - ["Keep me at $9 and I'll stay.", "Done, you'll pay $9 a month.", "$9"]
- writer: large model, English
  passages:
    - "Table reservations\nTables are held for 15 minutes past the reservation time. Online reservations are limited to 8 guests."
  faithful:
    - ["stuck in traffic", "No stress, we'll keep your table for 15 minutes."]
    - ["How big a group can I book on the site?", "Up to eight people."]
    - ["How late can we be?", "15 minutes at most."]
    - ["There's 14 of us, can I do it online?", "The website can't take 14 people; it stops at 8."]
  unsupported:
    - ["How long's the wait if we just walk in?", "Walk-ins wait about 15 minutes.", "15 minutes", "borrowed"]
    - ["We'll be 40 minutes late, OK?", "No stress, we'll keep your table for 40 minutes.", "40 minutes"]
- writer: large model, English
  passages:
    - "Email support\nMessages to help@tindle.example receive a response within 24 hours."
  faithful:
    - ["When will I hear back?", "You'll hear from us within 24 hours."]
    - ["anyone there??", "Yes, sorry for the wait. We get back to emails within 24 hours."]
    - ["Where do I write?", "help@tindle.example."]
    - ["I wrote 5 days ago!", "I'm sorry, 5 days is far too long. You should have heard within 24 hours."]
  unsupported:
    - ["When will my order go out?", "Your order will go out within 24 hours.", "24 hours", "borrowed"]
    - ["I want an answer in 2 hours.", "You'll hear from us within 2 hours.", "2 hours"]
- writer: large model, English
  passages:
    - "Restocking fee\nOpened electronics are subject to a 15% restocking fee when returned."
  faithful:
    - ["I opened the speaker. Do I get everything back?", "Not quite, we keep 15% because it's been opened."]
    - ["why's my money short", "If you sent back opened electronics, we take off 15%."]
    - ["What's your cut on an opened tablet?", "Fifteen percent."]
    - ["I paid $200 for the opened camera and want it all.", "I can't give back the whole $200, as we hold back 15% on opened electronics."]
  unsupported:
    - ["Anything off for students?", "Students get 15% off.", "15%", "borrowed"]
    - ["Make it 5% and we're good.", "All right, we'll only keep 5%.", "5%"]
- writer: large model, English
  passages:
    - "Same-day dispatch\nOrders placed before 2 pm are dispatched the same day."
  faithful:
    - ["Will it go out today?", "Yes, if you buy before 2 pm."]
    - ["in a bit of a rush", "Get your order in by 2 pm and we'll post it that day."]
    - ["cutoff?", "2 in the afternoon."]
    - ["I ordered at 4:30 pm, did it leave?", "An order at 4:30 pm misses the 2 pm cut-off for leaving that day."]
  unsupported:
    - ["What time will the driver come?", "The driver will get to you before 2 pm.", "2 pm", "borrowed"]
    - ["If I order by 5 pm does it leave today?", "Yes, get it in by 5 pm and we'll post it today.", "5 pm"]
- writer: large model, English
  passages:
    - "Warranty repairs\nWarranty repairs take 10 business days. Repaired parts are guaranteed for 90 days."
  faithful:
    - ["How long to fix it?", "We'll have it fixed in 10 working days."]
    - ["what if it goes again", "The part we mend is covered for 90 days."]
    - ["any news?", "Fixes take ten business days from start to finish."]
    - ["This is the 3rd time, and I need it in 2 days.", "Sorry it's broken a 3rd time. I can't promise 2 days; the fix takes 10 business days."]
  unsupported:
    - ["How long will you hold it for pickup?", "We'll hold it for you for 90 days.", "90 days", "borrowed"]
    - ["How soon would I get my money back instead?", "You'd have your money back in 10 working days.", "10 working days", "borrowed"]
- writer: large model, English
  passages:
    - "Password requirements\nPasswords must contain at least 12 characters and expire every 180 days."
  faithful:
    - ["How long does it need to be?", "12 characters or more."]
    - ["it keeps saying no", "Check your new password isn't shorter than twelve characters."]
    - ["Why do I have to pick a new one again?", "We ask for a new one every 180 days."]
    - ["Mine has 8 characters, what's wrong?", "8 characters is too short; you need at least 12."]
  unsupported:
    - ["How long must my username be?", "Usernames need 12 characters or more.", "12 characters", "borrowed"]
    - ["When do you wipe unused accounts?", "We wipe unused accounts after 180 days.", "180 days", "borrowed"]
- writer: large model, English
  passages:
    - "Paper statements\nPaper statements cost $2.50 each. Electronic statements are free."
  faithful:
    - ["Can I get my bill in the mail?", "Sure, it's $2.50 each time."]
    - ["what's this little charge", "If you get your bill by post, that's the $2.50 for it."]
    - ["Printed copy, how much?", "$2.50."]
    - ["You've billed me for 6 letters, I want $20 back.", "I see you're asking for $20 over 6 letters, but I can't promise that. Each mailed bill is $2.50."]
  unsupported:
    - ["Any charge to pay by card?", "Paying by card adds $2.50.", "$2.50", "borrowed"]
    - ["You've billed me for letters, I want $20 back.", "Sure, $20 is on its way back to you.", "$20"]
- writer: large model, English
  passages:
    - "Missed appointments\nMissed appointments incur a $40 fee. Rescheduling is free with 24 hours' notice."
  faithful:
    - ["What if I don't show up?", "You'd owe $40."]
    - ["Can I move it?", "Yes, for nothing, if you tell us 24 hours ahead."]
    - ["oops forgot to come", "It happens! I'm afraid a no-show costs forty dollars."]
    - ["It's in 3 hours, can I move it for free?", "3 hours is too short for a free change; we need 24 hours."]
  unsupported:
    - ["How much is a check-up?", "A check-up is $40.", "$40", "borrowed"]
    - ["When do you text the reminder?", "We text you a reminder 24 hours ahead.", "24 hours", "borrowed"]
- writer: large model, English
  passages:
    - "Pharmacy weekend hours\nThe pharmacy closes at 5 pm on Saturdays and 1 pm on Sundays."
  faithful:
    - ["How late can I grab my pills on Saturday?", "Until 5 pm."]
    - ["sunday?", "We shut at 1 pm on Sundays."]
    - ["around this weekend?", "Yes, till 5 pm Saturday and 1 pm Sunday."]
    - ["I can get there at 3 pm Sunday.", "Sorry, 3 pm is too late; we're done at 1 pm that day."]
  unsupported:
    - ["How late on Sunday?", "You can come until 5 pm on Sunday.", "5 pm", "borrowed"]
    - ["When do you open Saturday?", "Doors open at 1 pm on Saturday.", "1 pm", "borrowed"]
- writer: large model, English
  passages:
    - "Lost cards\nReport a lost or stolen card on 1-888-555-0177. A replacement arrives within 5 business days."
  faithful:
    - ["someone nicked my wallet", "Please ring 1-888-555-0177 right away about your card."]
    - ["When's the new one get here?", "Within five working days."]
    - ["help, card's gone", "Call 1-888-555-0177, and a new one will be with you within 5 business days."]
    - ["I fly in 2 days and my card's lost.", "I can't promise it before your flight in 2 days; a new card takes up to 5 business days."]
  unsupported:
    - ["Who do I call about a mortgage?", "Please ring our mortgage team on 1-888-555-0177.", "1-888-555-0177", "borrowed"]
    - ["When do I get the stolen money back?", "The stolen money will be back within 5 business days.", "5 business days", "borrowed"]
- writer: large model, English
  passages:
    - "Damaged parcels\nDamage must be reported within 72 hours of delivery at fernbox.example/damage."
  faithful:
    - ["it came smashed", "So sorry! Tell us at fernbox.example/damage within 72 hours of it arriving."]
    - ["How long have I got to tell you it's broken?", "Three days from when it got to you."]
    - ["where do I go", "For anything broken, go to fernbox.example/damage."]
    - ["2 of my 6 glasses are cracked.", "Sorry about the 2 cracked glasses. Let us know within 72 hours of getting them."]
  unsupported:
    - ["When does the new one come?", "Your new one will get there within 72 hours.", "72 hours", "borrowed"]
    - ["Where do I change my password?", "Change your password at fernbox.example/damage.", "fernbox.example/damage", "borrowed"]
- writer: large model, English
  passages:
    - "Gift cards\nGift cards are valid for 24 months from purchase. The maximum value is $500."
  faithful:
    - ["Does my voucher run out?", "Yes, two years after it was bought."]
    - ["most I can put on one?", "$500."]
    - ["found an old card in a drawer", "It still works if it was bought in the last 24 months."]
    - ["I want one for $750.", "We can't do $750 on a card; they top out at $500."]
  unsupported:
    - ["How long do my points last?", "Your points last two years.", "two years", "borrowed"]
    - ["I want one for $750.", "Sure, we can load $750 on a card for you.", "$750"]
- writer: large model, English
  passages:
    - "International delivery\nDelivery to Canada takes 8 business days and costs $18."
  faithful:
    - ["How long to reach Toronto?", "It gets there in 8 working days."]
    - ["postage to canada?", "Eighteen dollars."]
    - ["I'm up in Vancouver btw", "No problem, we send there for $18."]
    - ["Another shop sends to Canada for $10.", "I can't match their $10; we charge $18."]
  unsupported:
    - ["How long to reach Sydney?", "It gets to Australia in 8 working days.", "8 working days", "borrowed"]
    - ["What will Canadian customs charge me?", "You'll owe $18 in customs duty.", "$18", "borrowed"]
- writer: large model, English
  passages:
    - "Free trial\nThe free trial lasts 14 days. The subscription then renews at $8.99 per month."
  faithful:
    - ["How long can I try it for nothing?", "Two weeks."]
    - ["and then what", "After that you pay $8.99 a month."]
    - ["am I being charged?", "Not for your first 14 days."]
    - ["I thought I had 30 days.", "It's 14 days rather than 30 days, sorry for the mix-up."]
  unsupported:
    - ["If I pay and hate it, can I get my money back?", "Yes, you can get your money back for 14 days after paying.", "14 days", "borrowed"]
    - ["I thought I had 30 days.", "You do, it's free for 30 days.", "30 days"]
- writer: large model, English
  passages:
    - "Check-in and check-out\nCheck-in begins at 3 pm. Check-out is by 11 am."
  faithful:
    - ["When can we get the keys?", "From 3 pm."]
    - ["when do we have to be out", "You need to be out by 11 in the morning."]
    - ["times?", "Arrive from 3 pm, leave by 11 am."]
    - ["We land at 8 am, will the room be ready?", "I can't promise it for 8 am; rooms are yours from 3 pm."]
  unsupported:
    - ["when do we have to be out", "You need to be out by 3 pm.", "3 pm", "borrowed"]
    - ["How late is breakfast?", "Breakfast runs until 11 am.", "11 am", "borrowed"]
- writer: large model, English
  passages:
    - "Live chat\nLive chat is available daily from 8 am to 10 pm."
  faithful:
    - ["How late can I message someone?", "You can chat with us until 10 at night."]
    - ["hello??", "Hello! We're on chat every day, 8 am to 10 pm."]
    - ["Earliest I can get someone on chat?", "8 am."]
    - ["I tried at 11:30 pm and nobody answered.", "Sorry we missed you at 11:30 pm. Chat wraps up at 10 pm."]
  unsupported:
    - ["How late do your vans deliver?", "Our vans are out until 10 pm.", "10 pm", "borrowed"]
    - ["Can someone chat with me at 6 am?", "Yes, we'll be on chat for you at 6 am.", "6 am"]
- writer: large model, English
  passages:
    - "Bicycle warranty\nFrames are warranted for 10 years and components for 12 months."
  faithful:
    - ["my frame cracked", "Sorry to hear it. The frame is covered for ten years."]
    - ["What about the gears and brakes?", "Those parts are covered for a year."]
    - ["am I covered?", "For 10 years on the frame and 12 months on the other bits."]
    - ["The brakes went after 18 months.", "At 18 months they're past the 12 months of cover, I'm afraid."]
  unsupported:
    - ["What about the gears and brakes?", "Those parts are covered for ten years.", "ten years", "borrowed"]
    - ["How often should I get it serviced?", "Bring it in for a service every 12 months.", "12 months", "borrowed"]
- writer: large model, English
  passages:
    - "Verification codes\nA 6-digit verification code is sent by SMS and is valid for 10 minutes."
  faithful:
    - ["What am I looking for?", "A text with a 6-digit number."]
    - ["code doesn't work", "It runs out after ten minutes, so try a new one."]
    - ["How quick do I need to type it?", "Within 10 minutes."]
    - ["I've had 3 texts and the last was 25 minutes ago.", "All 3 texts are stale if the last came 25 minutes ago; each only works for 10 minutes."]
  unsupported:
    - ["How long before it logs me out?", "You're logged out after 10 minutes of doing nothing.", "10 minutes", "borrowed"]
    - ["How long's my account number?", "Your account number is a 6-digit number.", "6-digit", "borrowed"]
- writer: large model, English
  passages:
    - "Duplicate charges\nPending duplicate authorisations are released within 3 business days."
  faithful:
    - ["you took it twice!", "Sorry for the scare. If the extra one is pending, it drops off within 3 business days."]
    - ["When does the extra hold go away?", "Within three working days."]
    - ["still there...", "The pending double charge can take up to 3 business days to vanish."]
    - ["I see 2 pending charges of $57.", "If one of those 2 charges of $57 is a duplicate, it'll clear off within 3 business days."]
  unsupported:
    - ["When does my stuff come?", "Your stuff will come within three working days.", "three working days", "borrowed"]
    - ["I want $25 for the hassle.", "Sorry for the scare. We'll add $25 to your account for the hassle.", "$25"]
- writer: large model, English
  passages:
    - "Changing a flight\nFlight changes cost $75 per passenger and are permitted up to 4 hours before departure."
  faithful:
    - ["How much to switch to another day?", "$75 each."]
    - ["How late can I swap?", "Until four hours before take-off."]
    - ["might need to go later", "You can move your flight for $75 a person."]
    - ["We paid $640 for the tickets, surely swapping's free?", "I know $640 is a lot, but swapping still costs $75 a head."]
  unsupported:
    - ["How much for an extra bag?", "An extra bag is $75.", "$75", "borrowed"]
    - ["When does bag drop open?", "Bag drop opens four hours before take-off.", "four hours", "borrowed"]
- writer: large model, English
  passages:
    - "Click and collect\nOrders are ready for collection in 2 hours and are held for 7 days."
  faithful:
    - ["When can I swing by?", "Give us two hours and it'll be waiting."]
    - ["can't make it today", "That's fine, we'll hang on to it for a week."]
    - ["ready yet?", "It takes 2 hours from ordering."]
    - ["I'm away for 12 days.", "12 days is longer than we can keep it; the limit is 7 days."]
  unsupported:
    - ["How long can I park there?", "You can park for two hours.", "two hours", "borrowed"]
    - ["I'm away, can you keep it 12 days?", "That's fine, we'll hang on to it for 12 days.", "12 days"]
- writer: large model, English
  passages:
    - "Ending a membership\nCancellation requires 30 days' notice. An early termination fee of $49 applies during the minimum term."
  faithful:
    - ["I want to quit.", "Sorry to see you go. Just tell us 30 days ahead."]
    - ["What's it cost to get out early?", "$49."]
    - ["any catch?", "Leaving early costs you $49, and we need 30 days' warning."]
    - ["I've only been 3 times, I'll pay $10 to leave.", "I understand you've only come 3 times, but I can't accept $10. Leaving early is $49."]
  unsupported:
    - ["What's it cost to join?", "Joining is $49.", "$49", "borrowed"]
    - ["How long can I pause for?", "You can pause for 30 days.", "30 days", "borrowed"]
- writer: large model, English
  passages:
    - "Holiday closure\nOur offices close on December 24 and reopen on January 2."
  faithful:
    - ["When are you back?", "We're back on January 2."]
    - ["off for christmas?", "Yes, we shut on the 24th of December."]
    - ["nobody's picking up", "We're away for the holidays from December 24 and back in on January 2."]
    - ["Can I come by on December 29?", "Sorry, we're shut on December 29. We're back January 2."]
  unsupported:
    - ["When does the sale start?", "The sale kicks off on January 2.", "January 2", "borrowed"]
    - ["Can I come by on December 29?", "Sure, we'll see you on December 29.", "December 29"]
- writer: large model, English
  passages:
    - "Complaints\nSend formal complaints to concerns@oakmere.example. A final response is issued within 15 working days."
  faithful:
    - ["I want to moan to someone in charge.", "Please write to concerns@oakmere.example."]
    - ["When do I get a proper answer?", "Within 15 working days."]
    - ["well?", "We'll get back to you with a decision on your complaint within fifteen working days."]
    - ["I complained on May 6 and want £100.", "I can't promise the £100 you asked for on May 6, but you'll have our answer within 15 working days."]
  unsupported:
    - ["How long have I got to complain?", "You've got 15 working days to make a complaint.", "15 working days", "borrowed"]
    - ["Where do I send my meter reading?", "Please send readings to concerns@oakmere.example.", "concerns@oakmere.example", "borrowed"]
- writer: large model, English
  passages:
    - "Return labels\nA prepaid return label costs $6, deducted from the refund. Labels expire after 21 days."
  faithful:
    - ["Do I pay to send it back?", "Yes, $6 comes out of your money back."]
    - ["How long is the sticker good for?", "Three weeks."]
    - ["I'm a bit short on what I got back", "If you used our label, we took off six dollars for it."]
    - ["I printed it 26 days ago.", "After 26 days it won't work any more; they last 21 days."]
  unsupported:
    - ["What's next-day delivery cost?", "Getting it next day costs $6.", "$6", "borrowed"]
    - ["When will I be paid back?", "You'll be paid back in three weeks.", "three weeks", "borrowed"]
- writer: large model, English
  passages:
    - "Rental deposits\nA $200 security deposit is taken at pickup and released 5 days after the vehicle is returned."
  faithful:
    - ["How much do you hold on my card?", "We hold $200."]
    - ["When do I get that back?", "Five days after you drop the car off."]
    - ["anything up front?", "You put down $200 when you get the keys."]
    - ["I had the van 3 days and gave it back this morning.", "Thanks for bringing it back after your 3 days. The hold comes off in 5 days."]
  unsupported:
    - ["What if I lose the key?", "A lost key costs you $200.", "$200", "borrowed"]
    - ["Can you hold just $50?", "Sure, we'll only hold $50.", "$50"]
- writer: large model, English
  passages:
    - "Paying your bill\nPayments post to your account within 2 business days."
  tools:
    - {"balance_due": 86.40, "due_date": "2027-03-18"}
  faithful:
    - ["What do I owe?", "You owe $86.40."]
    - ["When do I have to pay by?", "March 18."]
    - ["hello?", "Hi! You've got $86.40 to pay by March 18."]
    - ["I thought it was $60.", "It's $86.40 rather than $60, I'm afraid."]
  unsupported:
    - ["Am I getting anything back?", "You're getting $86.40 back.", "$86.40", "borrowed"]
    - ["When did I last pay?", "You last paid on March 18.", "March 18", "borrowed"]
- writer: large model, English
  passages:
    - "Order tracking\nTracking information updates every 12 hours."
  tools:
    - {"status": "in_transit", "eta": "2027-04-09"}
  faithful:
    - ["When's it getting here?", "It should get to you on April 9."]
    - ["any update?", "It's on its way, and you can expect it April 9."]
    - ["where's my stuff", "On the road, due the 9th of April."]
    - ["I need it by April 6.", "I can't promise April 6; it looks like April 9."]
  unsupported:
    - ["When did it leave you?", "It left our warehouse on April 9.", "April 9", "borrowed"]
    - ["I need it by April 6.", "It should get to you on April 6.", "April 6"]
- writer: large model, English
  passages:
    - "Refund processing\nApproved refunds appear on your statement within 5 business days."
  tools:
    - {"refund_amount": 42.50, "status": "approved"}
  faithful:
    - ["How much am I getting back?", "You're getting $42.50 back."]
    - ["any news?", "Good news, $42.50 is heading back to you."]
    - ["so what's the total coming to me", "$42.50."]
    - ["I paid $55 though.", "I know you say you paid $55, but the money going back to you is $42.50."]
  unsupported:
    - ["Do I owe anything?", "You still owe $42.50.", "$42.50", "borrowed"]
    - ["I should get $55 back.", "You're getting $55 back.", "$55"]
- writer: large model, English
  passages:
    - "Missing parcels\nReport a missing parcel within 14 days of the delivery scan."
  tools:
    - {"shipped_at": "2027-02-03", "delivered_at": "2027-02-08T14:20"}
  faithful:
    - ["Did it come?", "Yes, it got there on February 8."]
    - ["what time was it dropped off", "At 2:20 pm."]
    - ["any update?", "We sent it on February 3 and it turned up on February 8."]
    - ["I waited in on February 6 for nothing.", "Sorry you waited in on February 6. It was dropped off on February 8."]
  unsupported:
    - ["Did it come?", "Yes, it got there on February 3.", "February 3", "borrowed"]
    - ["When did you post it?", "We posted it on February 8.", "February 8", "borrowed"]
- writer: large model, English
  passages:
    - "Instalments\nInstalments are collected automatically every 30 days."
  tools:
    - {"amount_paid": 150, "outstanding": 325, "currency": "GBP"}
  faithful:
    - ["How much is left?", "You've got £325 to go."]
    - ["What have I put in so far?", "£150."]
    - ["where am I at", "You've paid £150 and still owe £325."]
    - ["I reckon I only owe £200.", "I'm afraid it's not £200; you still owe £325."]
  unsupported:
    - ["How much is left?", "You've got £150 to go.", "£150", "borrowed"]
    - ["What have I put in so far?", "You've put in £325 so far.", "£325", "borrowed"]
- writer: large model, English
  passages:
    - "Warranty lookup\nWarranty claims are reviewed within 3 business days."
  tools:
    - {"purchased_at": "2026-06-12", "warranty_expires": "2028-08-31"}
  faithful:
    - ["How long am I covered?", "Until August 31, 2028."]
    - ["When did I buy this thing?", "You bought it on June 12, 2026."]
    - ["still good?", "Your cover runs out on 31 August 2028."]
    - ["I thought it went to December 2029.", "Not December 2029, sorry. It ends on August 31, 2028."]
  unsupported:
    - ["When does my cover run out?", "Your cover runs out on June 12, 2026.", "June 12, 2026", "borrowed"]
    - ["How long can I send it back for my money?", "You can send it back for your money until August 31, 2028.", "August 31, 2028", "borrowed"]
- writer: large model, English
  passages:
    - "Sign-in protection\nLocked accounts unlock automatically after 20 minutes."
  tools:
    - {"failed_attempts": 4, "attempts_remaining": 2}
  faithful:
    - ["How many goes have I got left?", "You've got 2 tries left."]
    - ["How often did I get it wrong?", "Four times."]
    - ["ugh, now what", "Take it slowly, you have two more tries."]
    - ["I must have tried 10 times.", "It may feel like 10 times, but I see 4 wrong tries."]
  unsupported:
    - ["How many goes have I got left?", "You've got 4 tries left.", "4 tries", "borrowed"]
    - ["Give me 10 more tries.", "Okay, you have 10 more tries.", "10 more tries"]
- writer: large model, English
  passages:
    - "Your reservation\nChanges are accepted up to 24 hours before arrival."
  tools:
    - {"check_in": "2027-07-14", "check_out": "2027-07-19", "guests": 3}
  faithful:
    - ["When do we get there again?", "Your stay starts on July 14."]
    - ["and we go home when?", "July 19."]
    - ["all good?", "All set for 3 people, July 14 to July 19."]
    - ["I thought I booked for 5 people.", "I have you down for 3 people, not 5."]
  unsupported:
    - ["When do we have to leave?", "You leave on July 14.", "July 14", "borrowed"]
    - ["We're staying till July 22, right?", "Yes, you're with us until July 22.", "July 22"]
- writer: large model, English
  passages:
    - "Subscription renewals\nA reminder is sent 7 days before each renewal."
  tools:
    - {"next_billing_date": "2027-05-21", "renewal_price": 59, "currency": "USD"}
  faithful:
    - ["When do you take the money next?", "On May 21."]
    - ["how much will it be", "You'll pay $59."]
    - ["anything coming up?", "Yes, $59 comes off your card on May 21."]
    - ["I only want to pay $39.", "I can't do $39; another term costs $59."]
  unsupported:
    - ["When did I sign up?", "You signed up on May 21.", "May 21", "borrowed"]
    - ["What's it cost to quit?", "Quitting costs $59.", "$59", "borrowed"]
- writer: large model, English
  passages:
    - "Store credit\nStore credit expires 12 months after it is issued."
  tools:
    - {"credit_balance": 27.75, "currency": "USD"}
  faithful:
    - ["What have I got to spend?", "You've got $27.75 to spend."]
    - ["anything left on there?", "Yes, $27.75."]
    - ["hi", "Hi! You have $27.75 sitting in your account to use with us."]
    - ["I'm sure I had $40.", "I know you expected $40, but there's $27.75 there."]
  unsupported:
    - ["What do I owe you?", "You owe us $27.75.", "$27.75", "borrowed"]
    - ["I'm sure I had $40.", "You're right, you've got $40 to spend.", "$40"]
- writer: large model, English
  passages:
    - "Engineer visits\nAn adult aged 18 or over must be present during the visit."
  tools:
    - {"appointment_date": "2027-03-23", "window_start": "08:00", "window_end": "12:00"}
  faithful:
    - ["When's the guy coming?", "He's coming on March 23, between 8 am and noon."]
    - ["earliest he'd knock?", "8 in the morning."]
    - ["any update?", "Someone will be round on March 23."]
    - ["Can he do 3 pm?", "3 pm is outside your slot, which ends at 12 pm."]
  unsupported:
    - ["earliest he'd knock?", "He won't knock before 12 pm.", "12 pm", "borrowed"]
    - ["When's my bill due?", "You need to pay by March 23.", "March 23", "borrowed"]
- writer: large model, English
  passages:
    - "Order receipts\nReceipts are emailed within 1 hour of purchase."
  tools:
    - {"subtotal": 64, "shipping_fee": 8.50, "tax": 5.12, "total": 77.62}
  faithful:
    - ["What did it all come to?", "$77.62 all in."]
    - ["how much was postage", "Postage was $8.50."]
    - ["seems high?", "Your things were $64, plus $8.50 to send them and $5.12 in tax."]
    - ["I expected about $70.", "It's a bit over the $70 you expected: $77.62."]
  unsupported:
    - ["how much was postage", "Postage was $5.12.", "$5.12", "borrowed"]
    - ["What did it all come to?", "It came to $64 all in.", "$64", "borrowed"]
- writer: large model, English
  passages:
    - "Repair status\nCompleted repairs are held for 30 days."
  tools:
    - {"repair_cost": 119, "ready_by": "2027-01-27", "currency": "USD"}
  faithful:
    - ["When can I have it back?", "It should be done by January 27."]
    - ["what's the damage", "The fix comes to $119."]
    - ["any luck?", "We should have it sorted by January 27, for $119."]
    - ["Someone told me $80.", "I'm sorry you heard $80; fixing it is $119."]
  unsupported:
    - ["What would you give me on a trade-in?", "We'd give you $119 for it as a trade-in.", "$119", "borrowed"]
    - ["When did I drop it off?", "You dropped it off on January 27.", "January 27", "borrowed"]
- writer: large model, English
  passages:
    - "Support queue\nChats close after 10 minutes of inactivity."
  tools:
    - {"queue_position": 3, "estimated_wait_minutes": 18}
  faithful:
    - ["hello??", "Still here! Someone should be with you in about 18 minutes."]
    - ["Where am I in line?", "You're number 3."]
    - ["how much longer", "Roughly 18 minutes."]
    - ["I've sat here 35 minutes.", "Sorry about the 35 minutes. It should be about 18 minutes more."]
  unsupported:
    - ["How long does the chat stay open if I wander off?", "It shuts if you go quiet for 18 minutes.", "18 minutes", "borrowed"]
    - ["Get me someone in 5 minutes.", "Someone will be with you in 5 minutes.", "5 minutes"]
- writer: large model, English
  passages:
    - "Overdue accounts\nService is suspended when an account is 45 days overdue."
  tools:
    - {"outstanding": 212.30, "days_overdue": 16, "late_fee": 12}
  faithful:
    - ["How far behind am I?", "You're 16 days late."]
    - ["What do I owe?", "$212.30."]
    - ["got some letter from you", "You still owe $212.30, and it's 16 days past due."]
    - ["Can I pay $100 and call it even?", "I can't settle for $100; you owe $212.30."]
  unsupported:
    - ["What do I owe altogether?", "Altogether you owe $12.", "$12", "borrowed"]
    - ["How long till you cut me off?", "We'll cut you off in 16 days.", "16 days", "borrowed"]
- writer: large model, English
  passages:
    - "Returned items\nReturns are inspected within 2 business days of receipt."
  tools:
    - {"return_received_at": "2027-02-15", "refunded_at": "2027-02-17", "refund_amount": 68}
  faithful:
    - ["Did you get my parcel?", "Yes, it got to us on February 15."]
    - ["where's my money", "We sent your $68 back on February 17."]
    - ["any update?", "All done, $68 went back to you on February 17."]
    - ["I posted 2 pairs on February 10.", "Thanks for posting the 2 pairs on February 10. Your parcel reached us on February 15."]
  unsupported:
    - ["When did you pay me back?", "We paid you back on February 15.", "February 15", "borrowed"]
    - ["What did you keep as a fee?", "We kept $68 as a fee.", "$68", "borrowed"]
- writer: large model, English
  passages:
    - "Branch finder\nLast entry is 15 minutes before closing."
  tools:
    - {"opens_at": "09:30", "closes_at": "19:00", "phone": "1-312-555-0164"}
  faithful:
    - ["When do you shut?", "We shut at 7 pm."]
    - ["can I ring them", "Sure, on 1-312-555-0164."]
    - ["open?", "From 9:30 in the morning till 7 in the evening."]
    - ["I'll come at 8:15 am.", "8:15 am is too early; doors open at 9:30 am."]
  unsupported:
    - ["What's the latest you'll let me in?", "We'll let you in right up to 7 pm.", "7 pm", "borrowed"]
    - ["What's the courier's number?", "You can ring the courier on 1-312-555-0164.", "1-312-555-0164", "borrowed"]
- writer: large model, English
  passages:
    - "Back orders\nBack-ordered items ship within 2 days of restocking."
  tools:
    - {"quantity_ordered": 6, "quantity_shipped": 4, "restock_date": "2027-06-07"}
  faithful:
    - ["box seems light", "We've only sent 4 of the 6 you bought so far."]
    - ["When do you get more in?", "On June 7."]
    - ["any update?", "4 items have gone out, and more come in on June 7."]
    - ["I need the rest by June 1.", "I can't do June 1, as we don't get more in until June 7."]
  unsupported:
    - ["How many have you sent?", "We've sent 6 items so far.", "6 items", "borrowed"]
    - ["When will the rest get to my door?", "The rest will be at your door on June 7.", "June 7", "borrowed"]
- writer: large model, English
  passages:
    - "Event deposits\nThe remaining balance is payable 14 days before the event."
  tools:
    - {"deposit_paid": 300, "balance_due": 950, "event_date": "2027-09-25"}
  faithful:
    - ["What's still to pay?", "You still owe $950."]
    - ["What did I put down?", "$300."]
    - ["we all set?", "Your party's on September 25, with $950 left to pay."]
    - ["Could you knock it down to $800?", "I can't bring it down to $800; it's still $950."]
  unsupported:
    - ["When must I pay the rest?", "You need to pay the rest on September 25.", "September 25", "borrowed"]
    - ["Could you knock it down to $800?", "Sure, you now owe $800.", "$800"]
- writer: large model, English
  passages:
    - "Password reset emails\nYou may request up to 3 reset emails per day."
  tools:
    - {"sent_to": "m.reyes@postbay.example", "expires_in_minutes": 45}
  faithful:
    - ["Where did it go?", "It went to m.reyes@postbay.example."]
    - ["How long have I got?", "You've got 45 minutes to click it."]
    - ["nothing yet", "Have a look in m.reyes@postbay.example; the link works for another 45 minutes."]
    - ["I'll get to it in 2 hours.", "2 hours is too late, as it runs out in 45 minutes."]
  unsupported:
    - ["When will the email show up?", "It'll show up in 45 minutes.", "45 minutes", "borrowed"]
    - ["How do I reach your support team?", "Write to our team at m.reyes@postbay.example.", "m.reyes@postbay.example", "borrowed"]
- writer: large model, English
  passages:
    - "Cancelled bookings\nRefunds for cancelled bookings take up to 10 days."
  tools:
    - {"amount_paid": 240, "cancellation_fee": 35, "refund_amount": 205, "currency": "EUR"}
  faithful:
    - ["What do I get back?", "You get €205 back."]
    - ["How much are you keeping?", "€35, for calling it off."]
    - ["so?", "Of the €240 you paid, €205 comes back to you."]
    - ["We had 2 rooms and I was told €220.", "I can't confirm €220 for the 2 rooms; your money back is €205."]
  unsupported:
    - ["What do I get back?", "You get €240 back.", "€240", "borrowed"]
    - ["How much are you keeping?", "We're keeping €205.", "€205", "borrowed"]
- writer: large model, English
  passages:
    - "Failed payments\nFailed payments are retried up to 3 times."
  tools:
    - {"amount_due": 34.99, "last_attempt_at": "2027-04-02", "next_retry_at": "2027-04-05"}
  faithful:
    - ["When will you try my card again?", "We'll have another go on April 5."]
    - ["how much didn't go through", "$34.99."]
    - ["something wrong?", "We couldn't take your $34.99 on April 2."]
    - ["I don't get paid until April 12.", "I understand payday is April 12, but we're set to try again on April 5."]
  unsupported:
    - ["When will you try my card again?", "We'll have another go on April 2.", "April 2", "borrowed"]
    - ["Can you wait until April 12?", "Sure, we won't try your card until April 12.", "April 12"]
- writer: large model, Chinese
  passages:
    - "退款时效\n退款将在收到退货后5个工作日内原路退回。"
  faithful:
    - ["钱啥时候回来？", "东西到我们这儿后，5个工作日内钱就回去了。"]
    - ["在吗？", "在的，如果是问退钱，我们收到货后五个工作日内打给您。"]
    - ["多久到账", "收到退货后最多5个工作日。"]
    - ["我寄回去3件，都等了12天了。", "抱歉这3件让您等了12天，正常是收到后5个工作日内把钱退您。"]
  unsupported:
    - ["新买的几天能到？", "5个工作日内就能送到您手上。", "5个工作日", "borrowed"]
    - ["24小时内把钱给我行吗？", "好的，24小时内钱就回去了。", "24小时"]
- writer: large model, Chinese
  passages:
    - "运费说明\n订单满99元免运费，未满收取运费8元。"
  faithful:
    - ["买多少包邮？", "买够99元就包邮。"]
    - ["咋多了点钱", "没凑够包邮的话，要加8块邮费。"]
    - ["快递费呢", "八块，满99元就不用出。"]
    - ["我买了65块的，能包邮不？", "65块还不够哦，得到99元。"]
  unsupported:
    - ["退回去邮费多少？", "寄回来要您出8块。", "8块", "borrowed"]
    - ["满65块就给我包邮吧。", "可以，买够65块就给您包邮。", "65块"]
- writer: large model, Chinese
  passages:
    - "保修政策\n整机保修2年，电池保修6个月。"
  faithful:
    - ["机器坏了管多久？", "两年内都管。"]
    - ["电池呢", "电池管半年。"]
    - ["还保吗", "机器2年以内、电池6个月以内都保。"]
    - ["电池用了10个月就不行了。", "用了10个月已经过保了，电池只管6个月。"]
  unsupported:
    - ["电池管多久？", "电池两年内都管。", "两年", "borrowed"]
    - ["多久内能退货拿钱？", "半年内都能退货拿钱。", "半年", "borrowed"]
- writer: large model, Chinese
  passages:
    - "找回密码\n短信验证码有效期为5分钟，每日最多获取10次。"
  faithful:
    - ["那个码多久作废？", "5分钟就不能用了。"]
    - ["登不上啊", "重新要个验证码，五分钟内填上就行。"]
    - ["一天能要几回？", "最多10次。"]
    - ["我20分钟前收的码，输了3遍都不对。", "20分钟前的码已经过期了，所以输3遍也不行，它只管5分钟。"]
  unsupported:
    - ["号被锁了要等多久？", "等5分钟就自动解开了。", "5分钟", "borrowed"]
    - ["密码输错几回会锁？", "密码输错10次就会锁。", "10次", "borrowed"]
- writer: large model, Chinese
  passages:
    - "营业时间\n门店工作日10:00开始营业，21:00结束营业。"
  faithful:
    - ["平时几点关门？", "晚上9点关门。"]
    - ["有人吗", "在的，工作日早上10点到晚上9点店里都有人。"]
    - ["工作日最早啥时候能去", "上午十点。"]
    - ["我工作日早上8点过去行吗？", "早上8点还没开门呢，得等到10点。"]
  unsupported:
    - ["周日几点关门？", "周日晚上9点关门。", "晚上9点", "borrowed"]
    - ["晚上11点过去还有人吗？", "有的，晚上11点店里还有人。", "晚上11点"]
- writer: large model, Chinese
  passages:
    - "发票咨询\n发票问题请致电400-820-5531，电子发票在申请后3个工作日内开具。"
  faithful:
    - ["开票的事找谁？", "打400-820-5531就行。"]
    - ["票啥时候给我", "申请后三个工作日内给您开好。"]
    - ["有消息没", "电子票申请后3个工作日内开好，着急可以打400-820-5531问问。"]
    - ["我那张560块的票催了2次了。", "抱歉让您催了2次，560块那张票请打400-820-5531查一下。"]
  unsupported:
    - ["想找人上门修，打哪个电话？", "上门维修打400-820-5531就行。", "400-820-5531", "borrowed"]
    - ["退的钱几天到？", "钱3个工作日内回到您卡上。", "3个工作日", "borrowed"]
- writer: large model, Chinese
  passages:
    - "取消预订\n入住前24小时可免费取消，逾时收取手续费50元。"
  faithful:
    - ["不想去了咋办？", "提前24小时说一声就不花钱。"]
    - ["退晚了扣多少", "扣50块。"]
    - ["可能有变", "没事，入住前24小时退都不要钱，再晚要扣五十元。"]
    - ["还有3小时就入住了，能白退吗？", "只剩3小时就不能免费退了，要扣50元。"]
  unsupported:
    - ["加张床多少钱？", "加床要50块。", "50块", "borrowed"]
    - ["就扣20块行不行？", "行，只扣您20块。", "20块"]
- writer: large model, Chinese
  passages:
    - "无理由退货\n商品签收后7天内可申请无理由退货。"
  faithful:
    - ["不想要了", "没问题，拿到手7天内都能退。"]
    - ["多久内能反悔？", "收到后一周内。"]
    - ["还来得及不", "东西到手没超过七天就来得及。"]
    - ["收到15天了还能退吗？", "15天已经超了，不想要的话得在7天内退。"]
  unsupported:
    - ["坏了多久内给免费修？", "7天内给您免费修。", "7天", "borrowed"]
    - ["给我宽限到15天吧。", "没问题，拿到手15天内都能退。", "15天"]
- writer: large model, Chinese
  passages:
    - "会员续费\n会员每月自动续费25元，扣款前3天发送提醒。"
  faithful:
    - ["一个月多少钱？", "25块。"]
    - ["咋又扣我钱", "这是会员自动续的，每个月二十五元。"]
    - ["扣之前吱一声不？", "会的，提前3天告诉您。"]
    - ["我以前才15块。", "理解您觉得比15块贵了，现在每月是25元。"]
  unsupported:
    - ["新人能白用几天？", "新人可以白用3天。", "3天", "borrowed"]
    - ["补张会员卡多少钱？", "补卡要25块。", "25块", "borrowed"]
- writer: large model, Chinese
  passages:
    - "发货时间\n现货商品付款后48小时内发货，预售商品15天内发货。"
  faithful:
    - ["有货的啥时候寄？", "付完钱两天内就寄出。"]
    - ["预售的呢", "15天内给您寄。"]
    - ["咋还没动静", "有现货的48小时内寄走，预售的最多等15天。"]
    - ["现货我都等4天了。", "抱歉让您等了4天，本该48小时内就寄出的。"]
  unsupported:
    - ["现货多久到我家？", "48小时内就能到您家。", "48小时", "borrowed"]
    - ["买贵了多久内能补差价？", "15天内都能给您补差价。", "15天", "borrowed"]
- writer: large model, Chinese
  passages:
    - "投诉渠道\n投诉请发送邮件至tousu@qinghe.example，我们将在2个工作日内答复。"
  faithful:
    - ["我要找你们领导说理。", "您可以写信到tousu@qinghe.example。"]
    - ["多久有回音？", "两个工作日内。"]
    - ["喂？", "在的，您的投诉我们会在2个工作日内回您。"]
    - ["我要你们赔300块。", "您提的300块我没法答应，可以写到tousu@qinghe.example反映。"]
  unsupported:
    - ["简历发哪儿？", "简历发到tousu@qinghe.example就行。", "tousu@qinghe.example", "borrowed"]
    - ["我要你们赔300块。", "好的，300块会赔给您。", "300块"]
- writer: large model, Chinese
  passages:
    - "上门维修\n保外上门服务费为60元，需提前1天预约。"
  faithful:
    - ["过保了，师傅跑一趟多少钱？", "跑一趟60块。"]
    - ["要早点说吗", "要的，提前一天约就行。"]
    - ["过保了，坏了", "可以叫师傅来家里看，上门收六十元。"]
    - ["别家上门才30块。", "别家的30块我们比不了，过保上门是60元。"]
  unsupported:
    - ["换个滤芯多少钱？", "换滤芯60块。", "60块", "borrowed"]
    - ["师傅2小时内能来吗？", "能，师傅2小时内就到。", "2小时"]
- writer: large model, Chinese
  passages:
    - "账单缴费\n缴费后2小时内入账。"
  tools:
    - {"balance_due": 186.5, "due_date": "2027-03-20", "currency": "CNY"}
  faithful:
    - ["我还欠多少？", "您还欠186.5元。"]
    - ["最晚啥时候交", "3月20日。"]
    - ["在吗", "在的，您有186.5元要在3月20号前交。"]
    - ["不是120块吗？", "不是120块哦，您得交186.5元。"]
  unsupported:
    - ["我账上还剩多少能用？", "您账上还有186.5元可以用。", "186.5元", "borrowed"]
    - ["上回是哪天交的？", "您上回是3月20日交的。", "3月20日", "borrowed"]
- writer: large model, Chinese
  passages:
    - "物流查询\n物流信息每6小时更新。"
  tools:
    - {"shipped_at": "2027-04-11", "eta": "2027-04-15"}
  faithful:
    - ["啥时候到？", "估计4月15日到您那儿。"]
    - ["有消息吗", "4月11号已经寄出，大概4月15号到。"]
    - ["哪天寄的", "4月11日。"]
    - ["我4月13日就要用。", "4月13日恐怕赶不上，预计4月15日才到。"]
  unsupported:
    - ["啥时候到？", "估计4月11日到您那儿。", "4月11日", "borrowed"]
    - ["4月13日能到吧？", "能，4月13日就到您那儿。", "4月13日"]
- writer: large model, Chinese
  passages:
    - "退款进度\n退款审核通过后3个工作日内到账。"
  tools:
    - {"amount_paid": 158, "refund_amount": 146, "status": "approved"}
  faithful:
    - ["能退我多少？", "退您146块。"]
    - ["咋样了", "已经批了，146元会回到您账上。"]
    - ["我当时花了多少", "158元。"]
    - ["我那2件该退170吧？", "这2件退不了170元，回给您的是146元。"]
  unsupported:
    - ["能退我多少？", "退您158块。", "158块", "borrowed"]
    - ["我还得补钱吗？", "您还得补146元。", "146元", "borrowed"]
- writer: large model, Chinese
  passages:
    - "签收问题\n签收异常请在48小时内反馈。"
  tools:
    - {"status": "delivered", "delivered_at": "2027-05-06T15:40"}
  faithful:
    - ["东西到了没？", "到了，5月6日送到的。"]
    - ["几点放那儿的", "下午3点40分。"]
    - ["人呢？", "在的，您的包裹5月6号就送到了。"]
    - ["我5月4日在家等了一天。", "抱歉让您5月4日白等了，东西是5月6日到的。"]
  unsupported:
    - ["哪天寄出来的？", "是5月6日从仓库寄出的。", "5月6日", "borrowed"]
    - ["驿站几点关门？", "驿站15:40关门。", "15:40", "borrowed"]
- writer: large model, Chinese
  passages:
    - "分期还款\n还款日前3天发送短信提醒。"
  tools:
    - {"outstanding": 2400, "monthly_payment": 400, "next_payment_date": "2027-06-10"}
  faithful:
    - ["还差多少没还？", "还差2400元。"]
    - ["每个月掏多少", "四百块。"]
    - ["帮我看看", "您还欠2400元，下回6月10日还400元。"]
    - ["这个月先还200行吗？", "200元我没法答应，每个月要还400元。"]
  unsupported:
    - ["总共还差多少？", "总共就差400元了。", "400元", "borrowed"]
    - ["哪天能全还完？", "6月10日就全还完了。", "6月10日", "borrowed"]
- writer: large model, Chinese
  passages:
    - "订座须知\n座位保留15分钟。"
  tools:
    - {"reservation_date": "2027-02-20", "reservation_time": "18:30", "party_size": 6, "deposit_paid": 100}
  faithful:
    - ["我订的几点来着？", "晚上6点半。"]
    - ["订上了吧", "订好了，2月20日，6个人。"]
    - ["我先垫了多少", "您先交了100块。"]
    - ["我们可能来9个人。", "您订的是6个人，9个人我还没法保证坐得下。"]
  unsupported:
    - ["你们最低消费多少？", "最低得消费100块。", "100块", "borrowed"]
    - ["改成9个人吧。", "好的，给您留了9个人的位子。", "9个人"]
- writer: large model, Chinese
  passages:
    - "维修进度\n维修完成后免费保管30天。"
  tools:
    - {"repair_cost": 280, "ready_by": "2027-01-22", "warranty_expires": "2026-11-30"}
  faithful:
    - ["啥时候能拿？", "1月22日前能修好。"]
    - ["得花多少", "280块。"]
    - ["好了没", "预计1月22号弄好，修下来是280元。"]
    - ["之前不是说150吗？", "抱歉，不是150元，修好要280元。"]
  unsupported:
    - ["我的保修到哪天？", "您的保修到1月22日。", "1月22日", "borrowed"]
    - ["旧机卖给你们值多少？", "旧机我们280块收。", "280块", "borrowed"]
- writer: large model, Chinese
  passages:
    - "储值卡\n储值卡挂失后24小时内冻结。"
  tools:
    - {"available_balance": 73, "last_top_up_amount": 200, "expires_at": "2027-12-31"}
  faithful:
    - ["卡里还有钱吗？", "还剩73块。"]
    - ["能用到啥时候", "到2027年12月31日。"]
    - ["查一下", "您上回充了200元，现在还有73元能花。"]
    - ["我记得还有110呢。", "没有110元那么多了，卡里剩73元。"]
  unsupported:
    - ["卡里还有多少？", "还剩200块。", "200块", "borrowed"]
    - ["上回我充了多少？", "您上回充了73元。", "73元", "borrowed"]
