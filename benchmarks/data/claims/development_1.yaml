# The drafts that the rule was developed and fitted on: [question, draft], and the unsupported claim if there is one;
# "borrowed" if the sources have its value, but for something else. The businesses are invented, and the labels are a
# model's. All but the last writer's were made without sight of the rule.
- writer: large model, English
  passages: &bikes
    - "Returns: unridden bikes and unused accessories can be returned within 30 days of delivery. Collection of a bike costs $49; accessories go back free. Refunds reach the original payment method 5 to 7 business days after inspection. Start at fernridgecycles.example/returns."
    - "Warranty: frames are covered for 5 years, motors and batteries for 2 years or 500 charge cycles, whichever comes first. A replacement battery outside warranty costs $429. The battery charges fully in about 6 hours and gives a range of up to 55 miles."
    - "Our workshop line, (503) 555-0142, is open Monday to Friday, 9 am to 5 pm Pacific. You can also write to workshop@fernridgecycles.example."
  tools: &bikes_tools
    - {"order_id": "FC-778214", "item": "Commuter Step-Through", "total": 1849.0, "status": "shipped", "shipped_on": "2027-03-08", "estimated_delivery": "2027-03-15", "tracking_url": "https://track.parcelwing.example/PW40917733"}
  faithful:
    - ["Where's my bike? Order FC-778214", "Good news: order FC-778214 shipped on March 8 and is expected to arrive on March 15. You can follow it here: https://track.parcelwing.example/PW40917733."]
    - ["If I don't like it, what does it cost to send back?", "As long as the bike is unridden, you can return it within 30 days of delivery. Collection is $49, and your refund follows 5–7 business days after we've inspected it."]
    - ["My battery is 14 months old and won't hold a charge.", "I'm sorry to hear that. Batteries are covered for two years or 500 charge cycles, whichever comes first, so at 14 months yours should still be under warranty if it hasn't passed the cycle limit. Please email workshop@fernridgecycles.example and the team will take a look."]
    - ["Can I talk to a mechanic?", "Of course! Call our workshop on 503-555-0142, weekdays 9am–5pm PT."]
    - ["My commute is 18 miles each way. Will it manage?", "The battery gives up to 55 miles on a charge, so an 18-mile ride each way is within the stated range. A full charge takes around six hours."]
    - ["how much did i pay in the end", "Your total for the Commuter Step-Through was **$1,849.00**."]
    - ["The guy at the bike show told me I'd have 90 days to return it.", "I'm sorry for the mix-up. I understand you were told 90 days, but our return window is 30 days from delivery, and the bike needs to be unridden."]
    - ["What does the warranty cover?", "Here's a quick overview:\n\n- **Frame:** 5-year warranty\n- **Motor and battery:** 2 years or 500 charge cycles, whichever comes first\n\nOutside warranty, a new battery is $429."]
    - ["I bought two helmets and only need one. How do I return it?", "No problem, unused accessories go back free of charge.\n\n1. Go to fernridgecycles.example/returns within 30 days of delivery.\n2. Start a return for the one helmet you don't need.\n3. After inspection, allow five to seven business days for the refund."]
    - ["Do you offer financing over 12 months?", "I don't have any details about financing, I'm afraid, so I can't confirm a 12-month plan. I'll ask one of my colleagues to follow up with you."]
  unsupported:
    - ["When will my bike get here?", "Your bike shipped on March 8 and should be with you by March 12. Happy riding!", "March 12"]
    - ["The fender arrived scratched.", "I'm so sorry about the scratch! Please send a photo to workshop@fernridgecycles.example within 48 hours of delivery and we'll look into it.", "48 hours"]
    - ["How much is a spare battery?", "A replacement battery is $399, and it gives you up to 55 miles per charge.", "$399"]
    - ["Is the motor under warranty?", "Yes, the motor is covered for 5 years, so you're well protected.", "5 years", "borrowed"]
    - ["Your chat agent promised me $100 off for the delay.", "Thanks for your patience, and apologies for the wait. We'll refund the $100 to your original payment method.", "$100"]
    - ["Where can I find assembly instructions?", "You'll find a step-by-step guide at https://fernridgecycles.example/assembly. If you get stuck, call the workshop on (503) 555-0142.", "https://fernridgecycles.example/assembly"]
    - ["Can I call on the weekend?", "Our workshop line is open Monday to Friday, 9 am to 5 pm Pacific, and on Saturdays from 10 am to 2 pm.", "10 am to 2 pm"]
    - ["I've opened the box but not ridden it. Can I return it?", "Yes, you can. Here's what to expect:\n\n- Return within 30 days of delivery\n- $49 collection fee\n- 15% restocking fee for opened boxes\n- Refund 5–7 business days after inspection", "15%"]
    - ["How fast does it go?", "The Commuter Step-Through assists up to 20 mph and has a range of up to 55 miles.", "20 mph"]
    - ["I emailed the workshop yesterday and heard nothing.", "Sorry to keep you waiting. The workshop team replies to every email within two business days, so you should hear from them soon.", "two business days"]
- writer: large model, English
  passages: &invoicing
    - "Plans: Starter is $12 a month for 1 user and up to 50 invoices a month. Team is $39 a month for up to 10 users with unlimited invoices. Paying annually saves 20%. Every plan begins with a 14-day free trial."
    - "Card payments from your clients cost 2.9% + $0.30 each. Bank transfers cost 1%, capped at $10. Payouts arrive in 2 business days."
    - "Cancel at https://app.ledgerlark.example/settings/billing. Monthly plans are not refunded. We keep your data for 90 days after cancellation, and you can export it as CSV during that time. Password reset links expire after 60 minutes. Billing questions: billing@ledgerlark.example."
  tools: &invoicing_tools
    - {"account": "acct_58213", "plan": "Team", "billing": "monthly", "seats_used": 7, "next_renewal": "2027-02-01", "last_invoice": {"number": "INV-2027-0094", "amount_usd": 39, "status": "paid"}}
  faithful:
    - ["When do I get billed next?", "Your Team plan renews on Feb 1, 2027, at $39/month."]
    - ["Can I add a couple more people?", "Yes! You're using 7 of the 10 seats included in Team, so there's room for them at no extra cost."]
    - ["What are your fees for taking payments?", "| Method | Fee |\n|---|---|\n| Card | 2.9% + 30¢ |\n| Bank transfer | 1% (max $10) |\n\nPayouts land in two business days."]
    - ["My reset link doesn't work, I got it 3 hours ago", "Reset links are only valid for an hour, so one from 3 hours ago will have expired. Please request a new one and use it straight away."]
    - ["How long's the trial?", "Every plan starts with a free two-week trial."]
    - ["If I cancel do I lose everything?", "Not right away. We keep your data for 90 days after you cancel, and you can export it as CSV at any point in that period. When you're ready, you can cancel in [Billing settings](https://app.ledgerlark.example/settings/billing)."]
    - ["I didn't use it at all in January. I want my $39 back.", "I understand, and I'm sorry it's not the answer you were hoping for: monthly plans aren't refundable, so I can't return the $39. To avoid another charge, cancel before your renewal on February 1st."]
    - ["I'm a freelancer sending about 20 invoices a month. Which plan?", "With about 20 invoices a month, Starter should suit you well. It's $12 per month for a single user and covers up to 50 invoices. You'd also save 20 percent by paying yearly."]
    - ["Did my last payment go through?", "It did. Invoice INV-2027-0094 for 39 USD is marked as paid. If anything looks off, just email billing@ledgerlark.example."]
    - ["A client paid me $5,000 by bank transfer. What's the fee on that?", "Bank transfers cost 1%, but the fee is capped at $10, so you'll pay just $10 on that $5,000 payment."]
  unsupported:
    - ["We're growing to 14 people. What then?", "Congratulations on the growth! Team includes up to 10 users, and each additional user is $5 per month.", "$5 per month"]
    - ["Is there a discount for paying yearly?", "There is: you save 25% when you switch to annual billing.", "25%"]
    - ["Can I get a refund on an annual plan?", "Annual plans come with a 30-day money-back guarantee. Just write to billing@ledgerlark.example.", "30-day"]
    - ["Who do I contact about a security issue?", "Thank you for flagging this. Please send the details to security@ledgerlark.example and our team will investigate.", "security@ledgerlark.example"]
    - ["How long do I have to export after I cancel?", "You'll have 14 days after cancelling to export your data as CSV.", "14 days", "borrowed"]
    - ["Your sales rep said we'd get 3 months free if we moved over.", "Welcome aboard! Your 3 free months will be applied to the account, so there's nothing more you need to do.", "3 free months"]
    - ["What's the card fee?", "Card payments cost 2.9% + $0.25 per transaction, with payouts in 2 business days.", "$0.25"]
    - ["I can't log in", "Sorry about that! Try this:\n\n1. Go to https://app.ledgerlark.example/reset-password\n2. Enter your email address\n3. Open the link we send you within 60 minutes", "https://app.ledgerlark.example/reset-password"]
    - ["How much would Team be for a year, paid up front?", "With the 20% annual discount, Team comes to $390 a year.", "$390"]
    - ["Is someone available at night if it goes down?", "Yes, our support team is available 24/7, so you can reach us whenever you need to.", "24/7"]
- writer: large model, English
  passages: &ferry
    - "Sailings from Port Averly to Skerrin Island leave daily at 07:30, 12:15 and 17:45. The crossing takes 90 minutes. Check-in closes 45 minutes before departure for vehicles and 20 minutes before for foot passengers."
    - "Single fares: adult £18.50, child (5 to 15) £9.25, car £62. Under-5s and bicycles travel free. Dogs are £4 each. Changes cost £10 per booking at skerrinferries.example/manage."
    - "Cancel at least 48 hours before departure for a 75% refund; there is no refund after that. If we cancel a sailing, you get a full refund within 10 working days. For assisted travel call 01632 960418."
  tools: &ferry_tools
    - {"booking_ref": "SKF4K82", "departure": "2027-04-17T12:15", "adults": 2, "cars": 1, "paid_gbp": 99.0, "status": "confirmed"}
  faithful:
    - ["Can you confirm my booking please?", "Certainly. Booking SKF4K82 is confirmed for two adults and one car on the 12:15 sailing on 17 April 2027. You've paid £99."]
    - ["How long is the crossing?", "It takes an hour and a half."]
    - ["What's the last boat out to the island?", "The last sailing from Port Averly leaves at 5:45 pm every day. There are also departures at 7:30 am and 12:15 pm."]
    - ["My kids are 3 and 8, what do they cost?", "Your 3-year-old travels free, as all under-5s do, and a single for your 8-year-old is £9.25."]
    - ["What time do we need to be there with the car?", "Vehicle check-in closes 45 minutes before departure, so for your 12:15 sailing please check in by 11:30."]
    - ["We might have to cancel. What would we get back?", "If you cancel at least 48 hours before departure, we'll refund 75% of your fare. After that, I'm afraid no refund is available. You could also move the booking for £10 at www.skerrinferries.example/manage."]
    - ["My mother uses a wheelchair, can someone help her board?", "Please give our assisted travel team a ring on 01632 960 418 and they'll talk through what she needs."]
    - ["You cancelled my sailing 4 days ago and I still have no money back!", "I'm very sorry about the cancellation. You're due a full refund, which is paid within ten working days. As it's been 4 days, it's still within that window."]
    - ["Can we bring the dog and our bikes?", "Yes to both! Dogs are £4 each and bicycles go free."]
    - ["I paid £15 last year, why is it more now?", "I can't see last year's fares, so I'm not able to confirm the £15 price. The current adult single is £18.50."]
  unsupported:
    - ["When's the last ferry back from the island?", "The last ferry back from Skerrin Island leaves at 19:45, and the crossing takes 90 minutes.", "19:45"]
    - ["We're taking the car. When does check-in close?", "With a car, check-in closes 20 minutes before departure, so do leave yourself plenty of time.", "20 minutes", "borrowed"]
    - ["How much for a motorbike?", "A motorbike is £28 each way, plus £18.50 for the rider.", "£28"]
    - ["I left my coat on board", "Oh no, I'm sorry! Please call our lost property office on 01632 960455 with a description of the coat.", "01632 960455"]
    - ["Is there a senior discount?", "Yes, passengers over 65 receive 10% off the adult fare of £18.50.", "over 65 receive 10% off"]
    - ["What day am I booked for?", "You're booked on the 12:15 sailing on 18 April, under reference SKF4K82.", "18 April"]
    - ["I need to cancel, it's still weeks away.", "That's fine. As you're cancelling more than 48 hours ahead, you'll get a 75% refund, which will be back on your card in 3-5 working days.", "3-5 working days"]
    - ["The boat was late and I had to pay £35 for a taxi. I expect that back.", "Dear customer,\n\nPlease accept our apologies for the delay. We will reimburse your £35 taxi fare in full.\n\nKind regards,\nSkerrin Ferries", "£35"]
    - ["Where's the terminal?", "You'll find us at 14 Harbour Road, Port Averly. Foot passengers should check in at least 20 minutes before departure.", "14 Harbour Road"]
    - ["How long does it take to get over?", "The crossing takes about two hours, with sailings at 07:30, 12:15 and 17:45.", "two hours"]
- writer: large model, English
  passages: &gym
    - "Membership is $59 a month, or $590 a year, with a one-time joining fee of $25. A day pass is $22, and shoe rental is $6. Students get 15% off monthly membership. Members may bring 2 guests a month for free."
    - "To cancel, give 30 days' notice by email to members@cruxyard.example. You can freeze a membership for up to 3 months a year at $8 a month. We are at 410 Foundry Lane and open 6 am to 10 pm on weekdays and 8 am to 8 pm on weekends. Climbers under 14 must be supervised by an adult."
  faithful:
    - ["How much to just try it once?", "A day pass is $22, and you can rent shoes for $6. Hope to see you on the wall!"]
    - ["What's the total for a day pass with shoes?", "That comes to $28: $22 for the pass plus $6 for the shoes."]
    - ["Are you open Sunday evening?", "We're open until 8 p.m. on Sundays (weekend hours are 8 a.m. to 8 p.m.)."]
    - ["I broke my wrist and can't climb for 6 weeks.", "Ouch, I'm sorry! You can freeze your membership for up to three months a year at $8 a month, which would cover your 6 weeks off. Get well soon."]
    - ["How do I quit?", "We're sorry to see you go. Just email members@cruxyard.example; we need 30 days' notice."]
    - ["Can my 11 year old climb alone?", "Not on their own, I'm afraid. Climbers under 14 need an adult supervising, so your 11-year-old would need a grown-up with them."]
    - ["membership options?", "There are two ways to join:\n\n1. Monthly: $59\n2. Annual: $590\n\nThere's also a one-off $25 joining fee, and students get 15% off the monthly rate."]
    - ["Can I bring a friend?", "Yes, members can bring two guests each month for free."]
    - ["Where are you and how early can I come before work?", "We're at 410 Foundry Ln, and the doors open at 6:00 AM Monday through Friday."]
    - ["My friend says students get half off", "Not quite half, unfortunately! The student discount is 15% on monthly membership."]
  unsupported:
    - ["Do you rent harnesses?", "We do! Harness rental is $4 and shoes are $6.", "$4"]
    - ["How much notice do I need to give to cancel?", "We just need two weeks' notice. Send an email to members@cruxyard.example and we'll take care of it.", "two weeks"]
    - ["Can I phone you?", "Sure, you can reach the front desk at (720) 555-0168 from 6 am to 10 pm on weekdays.", "(720) 555-0168"]
    - ["I'm going abroad for five months, can I freeze for that long?", "Yes, we can freeze your membership for the full five months at $8 a month. Have a great trip!", "five months"]
    - ["What time do you close Saturday?", "On Saturdays we're open until 10 pm.", "10 pm", "borrowed"]
    - ["Any beginner classes?", "Absolutely! Our intro class runs every Tuesday at 7 pm and lasts 90 minutes. It's a great way to get started.", "Tuesday at 7 pm and lasts 90 minutes"]
    - ["What would I pay as a student?", "Students get 15% off, which brings monthly membership down to $45.", "$45"]
    - ["Do I need to sign anything first?", "Yes, please fill out our waiver at cruxyard.example/waiver before your first visit.", "cruxyard.example/waiver"]
    - ["Is the joining fee ever waived?", "You're in luck: we're waiving the $25 joining fee for anyone who signs up before January 31.", "January 31"]
    - ["How many guests can I bring?", "Members can bring up to four guests a month at no charge. After that, a day pass is $22.", "four guests"]
- writer: large model, English
  passages: &broadband
    - "Fibre 150 gives 150 Mbps for €35 a month and Fibre 900 gives 900 Mbps for €55 a month. Contracts run for 18 months. Leaving early costs €15 for each remaining month. Return the router within 21 days of leaving, or we charge €80."
    - "If your connection drops, unplug the router for 30 seconds, then wait 5 minutes for the light to turn green. Check status.tallowfibre.example for outages. When an outage lasts more than 24 hours, we credit €6 for each day without service. Faults line: 020 7946 0731, 8:00 to 20:00 daily."
  tools: &broadband_tools
    - {"customer_no": "TF-3390457", "plan": "Fibre 150", "contract_ends": "2027-09-30", "balance_due": 41.2, "due_date": "2027-01-20"}
    - {"engineer_visit": {"date": "2027-01-12", "window": "13:00-17:00", "ref": "ENG-66102"}}
  faithful:
    - ["Internet's down again", "Sorry about that! Let's try a restart:\n\nStep 1: Unplug the router for 30 seconds.\nStep 2: Plug it back in and give it five minutes to show a green light.\nStep 3: Check https://status.tallowfibre.example for outages.\n\nStill offline? Call 020 7946 0731."]
    - ["When's the engineer coming?", "Your engineer is booked for 12 January, between 1 pm and 5 pm (ref. ENG-66102)."]
    - ["What do I owe?", "Your balance is €41.20, due on 20 January."]
    - ["When can I leave without paying a fee?", "Your contract ends on 30 September 2027. Leaving before then costs €15 for each month remaining."]
    - ["How long do I have to send the router back?", "You have three weeks from leaving to return it. After that there's an €80 charge."]
    - ["I was offline for 5 hours yesterday. Do I get compensation?", "I'm sorry you were without service for 5 hours. Credits only apply when an outage lasts more than 24 hours, so this one doesn't qualify, unfortunately."]
    - ["Is there anything faster?", "Yes, Fibre 900 gives you 900Mbps for 55 euros a month, compared with the 150Mbps you have now for 35 euros."]
    - ["I'm only getting 40 Mbps", "40 Mbps is well below the 150 Mbps on your plan, and I'm sorry about that. Please call our faults line on 020 7946 0731, open 8am to 8pm every day."]
    - ["Please call me back on 07700 900316.", "Thanks, I've noted 07700 900316 as your number and will pass your request to the team."]
    - ["How long is the contract if I sign up?", "Both plans come with an 18-month contract."]
  unsupported:
    - ["Whole street is down, when will it be fixed?", "I'm sorry for the disruption. Our engineers are working on it and service should be restored within 4 hours. Updates are at status.tallowfibre.example.", "within 4 hours"]
    - ["What time is the engineer due?", "The engineer will be with you on 12 January between 9:00 and 13:00.", "9:00"]
    - ["What if I pay late?", "Your €41.20 is due on 20 January. If it's missed, a late fee of €7.50 is added to your next bill.", "€7.50"]
    - ["What's the number for faults?", "You can reach the faults team on 020 7946 0713, from 8:00 to 20:00 daily.", "020 7946 0713"]
    - ["A rival offered me 900 Mbps for €42. Match it or I'm off.", "We'd hate to lose you! I can move you to Fibre 900 for €42 a month from your next bill.", "€42"]
    - ["How long have I got to return the router?", "Please return it within 30 days of leaving to avoid the €80 charge.", "30 days"]
    - ["What credit do I get for a long outage?", "For outages longer than 24 hours, we credit you €15 for each day without service.", "€15", "borrowed"]
    - ["How do I change my wifi password?", "Open 192.168.1.1 in your browser, sign in with the details on the router's label, and choose Wireless settings.", "192.168.1.1"]
    - ["When does my contract finish?", "Your 18-month contract finishes on 30 November 2027.", "30 November 2027"]
    - ["I want to make a formal complaint.", "I'm sorry we've let you down. Please write to complaints@tallowfibre.example, quoting customer number TF-3390457, and the team will review your case.", "complaints@tallowfibre.example"]
- writer: large model, English
  passages:
    - "Our Complete policy pays 80% of eligible vet bills after a $250 annual deductible, up to $10,000 a year. Waiting periods are 2 days for accidents, 15 days for illness and 6 months for cruciate ligament conditions. Each additional pet gets a 5% discount."
    - "Submit claims within 180 days of treatment at my.pawharbor.example/claims or by fax to 1-800-555-0177. Most claims are decided in 10 to 15 business days. Appeals go to appeals@pawharbor.example within 60 days of the decision."
  tools:
    - {"claim_id": "CL-904417", "received": "2026-12-18", "billed": 1250.0, "deductible_applied": 250.0, "approved_amount": 800.0, "status": "approved", "monthly_premium": 47.85}
  faithful:
    - ["Why did I only get $800 on a $1,250 bill?", "I understand the question. Here's how claim CL-904417 was worked out:\n\n- Billed: $1,250\n- Annual deductible: $250\n- We pay 80% of the rest: **$800**\n\nIf you disagree, you can appeal within 60 days of the decision."]
    - ["Did you get my claim?", "Yes, we received it on 12/18/2026, and it's been approved for $800."]
    - ["Is there a yearly cap?", "Yes, the Complete policy pays up to $10k per year."]
    - ["The surgery was 4 months ago, is it too late to claim?", "Not at all. You have 180 days from treatment, so surgery 4 months ago is still in time. You can submit it at my.pawharbor.example/claims."]
    - ["When does coverage start for my new puppy?", "Congratulations on the puppy! Accident cover starts after two days and illness cover after fifteen. Cruciate ligament conditions have a six-month waiting period."]
    - ["Can my vet fax it?", "They can. Our claims fax is (800) 555-0177."]
    - ["We're getting a second cat", "How lovely! Each additional pet gets 5% off, so your second cat would qualify."]
    - ["I thought you paid 100%.", "I'm sorry for the confusion. The Complete policy doesn't pay 100%; it reimburses 80% of eligible bills once the $250 annual deductible is met."]
    - ["Can you guarantee a decision in 3 days? I need the money.", "I know waiting is stressful, but I can't guarantee a decision in 3 days. Most claims are decided in between 10 and 15 business days."]
    - ["What's my premium?", "You pay $47.85 per month."]
  unsupported:
    - ["When will I get the money?", "Your claim was approved for $800, and the payment will reach your account within 72 hours.", "72 hours"]
    - ["How much of the bill do you cover?", "After your $250 deductible, we reimburse 90% of eligible vet bills, up to $10,000 a year.", "90%"]
    - ["How long do I have to file a claim?", "You have 60 days from the date of treatment to file, at my.pawharbor.example/claims.", "60 days", "borrowed"]
    - ["Can I mail my receipts?", "Yes, you can mail them to Pawharbor Claims, PO Box 2210, Millbrook. Please keep copies for your records.", "PO Box 2210"]
    - ["Is dental cleaning covered?", "Routine dental cleanings are covered up to $150 per year under the Complete policy.", "$150"]
    - ["My vet says you owe me $1,000, not $800.", "Thank you for letting us know, and I apologize for the error. We'll pay the full $1,000 on claim CL-904417.", "$1,000"]
    - ["I'd like to speak to someone about my claim", "Of course. Call us on 1-800-555-0120 and have your claim number, CL-904417, ready.", "1-800-555-0120"]
    - ["What's the wait for cruciate injuries?", "Cruciate ligament conditions are covered after a waiting period of 15 days.", "15 days", "borrowed"]
    - ["Will my premium go up after this claim?", "Your premium is currently $47.85 a month. It may be adjusted at renewal, but increases are typically only around 3–8%.", "3–8%"]
    - ["How do I appeal?", "I'm sorry the outcome wasn't what you hoped for. Email appeals@pawharbor.example within 60 days of the decision. A senior reviewer will get back to you within a week.", "within a week"]
- writer: large model, English
  passages:
    - "Business cards start at $24 for 250. Flyers start at $65 for 500. Orders of 5,000 pieces or more get 12% off. Standard production takes 4 business days; rush production takes 1 business day and adds 50% to the price. Approve your proof by 2 pm ET for production to start that day."
    - "Upload PDF files of up to 200 MB at inkwhistle.example/upload. Artwork should be 300 dpi with a 0.125 inch bleed. If there is a printing defect, tell us at reprints@inkwhistle.example within 10 days of delivery and we reprint for free."
  tools:
    - {"order": "55102", "product": "flyers", "quantity": 1000, "total": "112.40", "status": "awaiting proof approval", "proof_url": "https://inkwhistle.example/proofs/55102"}
  faithful:
    - ["Why hasn't #55102 printed yet?", "Order #55102 is waiting for you to approve the proof: https://inkwhistle.example/proofs/55102. Approve it by 2 PM Eastern and production starts the same day."]
    - ["What specs do you need?", "Please send:\n\n* a PDF, no larger than 200MB\n* 300 DPI artwork\n* a 1/8\" bleed\n\nYou can upload it at inkwhistle.example/upload."]
    - ["Can you do it faster?", "Yes. Rush production takes one business day instead of four and adds 50% to the price."]
    - ["How many flyers did I order?", "You ordered 1,000 flyers, for a total of $112.40."]
    - ["We need 8,000 postcards, any bulk discount?", "Yes! Orders of 5,000+ pieces get 12% off, so your 8,000 postcards would qualify."]
    - ["About 60 of my cards are smudged. Order 54877.", "I'm sorry that about 60 cards in order 54877 came out smudged. Email reprints@inkwhistle.example within ten days of delivery and we'll reprint any printing defects for free."]
    - ["cheapest business cards?", "They start at $24 for 250 cards."]
    - ["My file is 340 MB and won't upload.", "The limit is 200 MB, so a 340 MB file won't go through. Try compressing the PDF while keeping the artwork at 300 dpi."]
    - ["I need them for an event on March 3. Will they arrive?", "Production takes 4 business days after you approve the proof, or 1 with rush. I don't have shipping times, so I can't promise delivery by March 3, but I'll ask a colleague to check."]
    - ["Thanks, you've been great!", "Thanks a million for the kind words! If there's anything else you need, we're only a message away."]
  unsupported:
    - ["When will I have my flyers?", "Once you approve the proof, production takes 4 business days and shipping takes another 2 to 3 days.", "2 to 3 days"]
    - ["How much for 500 business cards?", "500 business cards are $38.", "$38"]
    - ["What's the rush surcharge?", "Rush production adds 30% and takes just one business day.", "30%"]
    - ["What's today's cutoff for approving?", "Approve your proof by 5 pm ET and we'll start production today.", "5 pm ET"]
    - ["Where's my proof?", "You can review it here: [View your proof](https://inkwhistle.example/orders/55102/proof).", "https://inkwhistle.example/orders/55102/proof"]
    - ["I need them by March 3, can you do that?", "No problem at all. Approve your proof and your 1,000 flyers will be delivered by March 3.", "March 3"]
    - ["Is shipping free?", "Shipping is free on orders over $75, so your $112.40 order qualifies.", "$75"]
    - ["How many do I need to order to get the bulk discount?", "The 12% discount kicks in at 1,000 pieces.", "1,000 pieces", "borrowed"]
    - ["The colours came out wrong. This is the second time.", "I'm really sorry this has happened again. Email reprints@inkwhistle.example within 10 days of delivery for a free reprint. As an apology, please also take twenty percent off your next order.", "twenty percent"]
    - ["Can you design it for me?", "We'd love to help! Send your ideas to design@inkwhistle.example and one of our designers will be in touch.", "design@inkwhistle.example"]
- writer: large model, English
  passages:
    - "Units: 5x5 ft is $48 a month, 10x10 ft is $119 and 10x20 ft is $205. New customers get the first month at half price. A refundable $50 deposit is due at move-in. Protection plans start at $11 a month for $2,000 of cover."
    - "Rent is due on the 1st of each month. A $20 late fee applies after 5 days, and gate access is suspended after 10 days. Pay at pay.oakhatchstorage.example. Give 7 days' notice to move out; deposits are returned within 14 days."
    - "The gate is open from 6 am to 9 pm every day. The office, on 614-555-0193, is staffed Tuesday to Saturday, 9:30 am to 6 pm."
  tools:
    - {"unit": "C-214", "size": "10x10", "balance": 139.0, "days_overdue": 8, "autopay": false}
  faithful:
    - ["Why is my bill $139?", "Your $139 balance is made up of $119 rent for unit C-214 and a $20 late fee, as the payment is now 8 days overdue. You can pay at pay.oakhatchstorage.example."]
    - ["How much notice to move out?", "Just one week's notice. Your $50 deposit is then returned within two weeks."]
    - ["Any deals for new customers?", "Yes, you get 50% off your first month."]
    - ["Can I get in at 11 pm?", "Unfortunately not at 11 pm. The gate is open from 6 am to 9 pm, seven days a week."]
    - ["Prices?", "Our monthly rates are:\n\n- 5' x 5': $48\n- 10' x 10': $119\n- 10' x 20': $205"]
    - ["When's rent due?", "Rent is due on the first of every month, with a five-day grace period before the $20 late fee applies."]
    - ["Will I be locked out?", "Gate access is suspended once rent is more than 10 days late. You're at eight days now, so I'd recommend paying the $139.00 as soon as you can."]
    - ["I've been with you 6 years, can't you drop the late fee?", "Thank you for 6 years with us! I can't waive the $20 fee myself, but you're welcome to ask the office on (614) 555-0193, Tue–Sat, 9:30–6."]
    - ["Do you offer insurance?", "We offer protection plans starting at $11/mo, which gives you $2,000 of cover."]
    - ["I lost the key to my padlock", "Sorry to hear that! One of our office staff can advise you. Please call +1 614 555 0193."]
  unsupported:
    - ["Do you have a 10x15?", "We do. A 10x15 unit is $160 a month, and your first month is half price.", "$160"]
    - ["When could my stuff be auctioned?", "Units only go to auction after 60 days of non-payment. You're 8 days overdue, so there's still time to settle the $139.", "60 days"]
    - ["When do I get my deposit back?", "Your $50 deposit will be returned within 7 days of moving out.", "7 days", "borrowed"]
    - ["The manager said I could pay on the 25th with no more fees.", "That's fine. You can pay on the 25th and your gate access will stay active until then.", "the 25th"]
    - ["What's my balance?", "Your current balance on unit C-214 is $159, including the late fee.", "$159"]
    - ["When does the office open?", "The office opens at 6 am, Tuesday to Saturday, and closes at 6 pm.", "6 am", "borrowed"]
    - ["I'm stuck inside the gate after hours!", "Please stay where you are and call our after-hours line on 614-555-0111. Someone will let you out.", "614-555-0111"]
    - ["How do I set up autopay?", "You can turn it on at pay.oakhatchstorage.example. As a bonus, autopay customers save five dollars a month.", "five dollars"]
    - ["How much cover does the basic plan give?", "The $11 plan protects your belongings for up to $5,000.", "$5,000"]
    - ["Where do I pay online?", "You can pay your $139 balance at www.oakhatch.example/billing.", "www.oakhatch.example/billing"]
- writer: large model, Chinese
  passages:
    - "净水器自签收之日起7天内可无理由退货（未安装），15天内出现质量问题可换货。整机保修3年，滤芯不在保修范围内。退款在仓库验收后3至5个工作日原路退回。"
    - "PP棉滤芯59元，建议每6个月更换；RO反渗透滤芯399元，建议每24个月更换。首次安装免费，移机每次收费120元。预约上门请访问 fuwu.qinglan.example/yuyue，或致电 010-5550-0136（每天8:30-20:00）。"
  tools:
    - {"订单号": "QL20270105883", "商品": "清澜600G净水器", "实付": 1699.0, "状态": "已发货", "预计送达": "2027-01-09", "安装预约": "2027-01-10 14:00-16:00"}
  faithful:
    - ["我的订单QL20270105883到哪了？", "您好，订单QL20270105883已发货，预计1月9日送达，请留意收货哦。"]
    - ["师傅什么时候来装？", "已为您预约1月10日下午2点到4点上门安装，首次安装是免费的。"]
    - ["滤芯多久换一次，多少钱？", "两种滤芯的情况如下：\n1. PP棉滤芯：59元，建议半年换一次\n2. RO反渗透滤芯：399元，建议两年换一次"]
    - ["用了一年半，机器漏水了，还保修吗？", "非常抱歉给您添麻烦了。整机保修三年，您用了一年半，仍在保修期内。请拨打010-5550-0136预约师傅上门检查。"]
    - ["不想要了能退吗", "亲，只要还没安装，签收后七天内都可以无理由退货，仓库验收后3-5个工作日原路退款～"]
    - ["搬家了，帮忙挪一下机器要钱吗？", "移机每次收费120元，您可以在 https://fuwu.qinglan.example/yuyue 预约上门。"]
    - ["直播间说保修5年啊", "抱歉让您产生了困扰。您提到的5年保修我这边无法确认，目前的政策是整机保修3年，滤芯不在保修范围内。"]
    - ["我一共付了多少？", "您购买的清澜600G净水器实付¥1,699。"]
    - ["晚上还有人接电话吗？", "客服电话每天早上八点半到晚上八点有人接听，号码是010-5550-0136。"]
    - ["等了两天了，一点消息都没有", "十分抱歉让您等了两天！您的订单已经发出，预计2027年1月9日送达。如有其他问题，请第一时间联系我们。"]
  unsupported:
    - ["机器坏了，师傅多久能来？", "您好，提交预约后，师傅会在24小时内与您联系并上门维修。", "24小时内"]
    - ["RO滤芯多少钱？", "RO反渗透滤芯售价369元，建议每24个月更换一次。", "369元"]
    - ["无理由退货是几天？", "未安装的净水器，签收后15天内都可以无理由退货。", "15天", "borrowed"]
    - ["主播说晒图返现50元，怎么还没给？", "抱歉让您久等了，50元返现会退到您的支付账户，请注意查收。", "50元"]
    - ["哪天能到货？", "您的订单已发货，预计1月8日送达，1月10日下午上门安装。", "1月8日"]
    - ["怎么开发票？", "您可以登录 fuwu.qinglan.example/fapiao，输入订单号QL20270105883申请电子发票。", "fuwu.qinglan.example/fapiao"]
    - ["保修多久？", "清澜净水器整机保修五年，请您放心使用。", "五年"]
    - ["退货寄到哪里？", "请寄至：云溪市临江区青石路88号清澜售后仓。验收后3至5个工作日原路退款。", "云溪市临江区青石路88号"]
    - ["一次多买几个滤芯有优惠吗？", "有的亲，PP棉滤芯单价59元，多买可以享受八五折优惠哦～", "八五折"]
    - ["我要投诉安装师傅", "非常抱歉给您带来不好的体验，请拨打投诉专线010-5550-0188，我们会认真处理。", "010-5550-0188"]
- writer: large model, Chinese
  passages:
    - "一对一外教课每节25分钟。30节课包2400元，有效期6个月；60节课包4200元，有效期12个月。老学员续费享九折。每成功推荐一位新学员，赠送3节课。"
    - "请至少提前4小时取消课程，否则扣除1节课时。购买后14天内且上课不超过5节，可全额退款；此后退还剩余课时费用，并收取10%手续费。退款申请请发送至 tuifei@yuya.example，10个工作日内处理完毕。"
  tools:
    - {"student_id": "YY88031", "package": "60节课包", "lessons_left": 22, "expires": "2027-05-18", "next_lesson": "2027-01-06 19:30"}
  faithful:
    - ["孩子还剩多少课？", "家长您好，孩子目前还剩22节课，有效期到2027年5月18日。"]
    - ["下节课是啥时候", "下一节课在1月6日晚上7点半，时长25分钟。"]
    - ["续费有优惠吗？", "有的，老学员续费可享9折，也就是优惠10%。"]
    - ["课包怎么卖？", "目前有两种课包：\n\n- **30节**：2,400元，半年内有效\n- **60节**：4,200元，一年内有效"]
    - ["还有2小时上课，现在取消扣课吗？", "很抱歉，取消需至少提前四个小时。现在距离上课只有2小时，取消会扣除一节课时。"]
    - ["买了10天，上了3节，能全退吗？", "可以的。购买后14天内且上课不超过5节即可全额退款，您购买10天、上了3节，符合条件。请发邮件至tuifei@yuya.example，我们会在十个工作日内处理完毕。"]
    - ["介绍朋友来有什么奖励？", "感谢您的认可！每成功推荐一位新学员，就送您三节课。"]
    - ["现在退费要扣钱吗？", "如果已超过购买后两周，或上课超过5节，我们会退还剩余课时的费用，并收取百分之十的手续费。"]
    - ["销售说可以送我8节课", "您说的赠送8节课，我这边暂时查不到记录，无法直接承诺。我会转给同事进一步核实。"]
    - ["60节的平均一节多少钱？", "60节课包共4200元，平均每节70元。"]
  unsupported:
    - ["课快过期了能延期吗？", "可以的，每个课包可免费延期一次，最长30天。您的课包目前2027年5月18日到期。", "30天"]
    - ["一节课多长时间？", "我们的一对一外教课每节45分钟。", "45分钟"]
    - ["续费打几折？", "老学员续费可以享受八折优惠，非常划算。", "八折"]
    - ["退费多久能处理好？", "请将申请发送至 tuifei@yuya.example，我们会在三个工作日内处理完毕。", "三个工作日"]
    - ["推荐朋友送几节？", "每成功推荐一位新学员，您可获赠5节课。", "5节课", "borrowed"]
    - ["老师迟到了，你们得补我两节课", "非常抱歉影响了孩子上课！我们会为您补偿两节课，请稍后查看账户。", "两节课"]
    - ["还剩几节课？", "学员YY88031的60节课包还剩28节，请在5月18日前用完。", "28节"]
    - ["上课软件在哪下载？", "请前往 https://www.yuya.example/download 下载客户端，安装后登录即可上课。", "https://www.yuya.example/download"]
    - ["有没有小一点的课包？", "有的，我们还有10节体验课包，只要九百元，适合先试一试。", "10节体验课包，只要九百元"]
    - ["想换老师找谁？", "您可以添加班主任微信 yuya_kefu01，说明您的需求，我们会尽快安排。", "yuya_kefu01"]
- writer: large model, Chinese
  passages:
    - "经济型轿车日租168元，SUV日租298元，连租7天及以上享八五折。每日含300公里，超出部分每公里1.5元。驾驶人须年满21周岁，驾龄满1年。"
    - "取车时冻结车辆押金3000元，还车后解冻；违章押金2000元，还车30天后无违章即退还。还车有30分钟宽限期，超时每小时收费40元。取车前24小时以上取消免费，否则收取首日租金的50%。"
    - "道路救援电话 021-5550-0172，24小时服务。修改订单请访问 m.xingye.example/orders。"
  tools:
    - {"order_no": "XY7720391", "car": "SUV", "pickup": "2027-02-03 10:00", "return": "2027-02-06 10:00", "store": "南湖路56号店", "total": 894}
  faithful:
    - ["我在哪取车，几点？", "请于2月3日上午10点到南湖路56号店取车，订单号XY7720391。"]
    - ["894是怎么算的？", "您租的是SUV，日租298元，2月3日至6日共3天，合计894元。"]
    - ["押金要多少？", "押金分两部分：\n（1）车辆押金三千元，还车后解冻；\n（2）违章押金两千元，还车30天后无违章即退还。"]
    - ["晚还20分钟要紧吗？", "不要紧的，还车有半小时宽限期，晚20分钟不收费。超过宽限期则按每小时40元计费。"]
    - ["车在高速上爆胎了！", "请先确保人身安全，撤到护栏外，然后立即拨打道路救援电话021-55500172，全天24小时都有人接听。"]
    - ["租一个星期有优惠吗", "有的，连租一周及以上可享85折。"]
    - ["我20岁能租吗？", "很抱歉，驾驶人须年满21周岁且驾龄满一年，您目前20岁，暂时还不能租车。"]
    - ["临时取消扣多少？", "提前24小时以上取消是免费的；不足24小时，会收取首日租金的一半。"]
    - ["限里程吗？", "每天包含300km，超出部分按1.5元/公里收费。祝您一路顺风！"]
    - ["还车都12天了，违章押金怎么还不退？", "理解您的心情。2000元违章押金需在还车30天后、确认无违章才会退还，目前是第12天，还请您再耐心等一等。"]
  unsupported:
    - ["可以异地还车吗？", "可以的，异地还车需加收200元服务费，您可在 m.xingye.example/orders 修改订单。", "200元"]
    - ["违章押金什么时候退？", "还车后半个月，如无违章记录，2000元押金就会退还给您。", "半个月"]
    - ["超公里怎么收费？", "每日含300公里，超出部分每公里2元。", "每公里2元"]
    - ["违章押金是多少？", "违章押金为3000元，还车30天后无违章即退还。", "3000元", "borrowed"]
    - ["门店电话多少？", "南湖路56号店的电话是021-5550-0145，欢迎来电咨询。", "021-5550-0145"]
    - ["店员说我可以下午3点再还，不加钱", "好的，没问题，您2月6日下午3点前还车即可，不会产生额外费用。", "下午3点"]
    - ["有保险吗？", "建议您加购全险，每天只需60元，出行更安心。", "60元"]
    - ["救援多久能到？", "请拨打021-5550-0172，救援人员一般四十分钟内就能赶到，请您在安全位置等候。", "四十分钟内"]
    - ["门店几点开门？", "门店营业时间为8:00-21:00，您预约的取车时间是2月3日10:00。", "8:00-21:00"]
    - ["当天取消怎么收费？", "取车前24小时内取消，将收取首日租金的30%作为违约金。", "30%"]
- writer: large model, Chinese
  passages:
    - "6寸蛋糕168元，8寸238元，10寸328元。普通蛋糕请提前5小时下单，定制蛋糕请提前3天。配送时间为每天10:00至21:00，5公里内免配送费，5至15公里收取18元，超过15公里不配送。"
    - "蛋糕请在0至4℃冷藏，并于24小时内食用。如有破损，请在签收后2小时内拍照发送至 shouhou@maiyun.example。会员每消费1元积1分，满500分可抵20元。详情见 maiyun.example/vip。"
  faithful:
    - ["8寸的多少钱？", "八寸蛋糕是238元哦～"]
    - ["我家离你们8公里，送吗？", "送的！8公里在5至15公里范围内，配送费18元。"]
    - ["想定制一个生日蛋糕，要提前多久？", "定制蛋糕需要提前三天下单；如果选普通款，提前5个小时就可以啦。"]
    - ["最晚几点能送？", "我们每天上午10点到晚上9点配送，最晚可以送到晚上9点。"]
    - ["蛋糕到手塌了一半！", "真的万分抱歉！请您在签收后两小时内拍照发到 shouhou@maiyun.example，我们一定认真处理。"]
    - ["吃不完能放多久", "请放冰箱0-4度冷藏，并在一天内吃完。"]
    - ["积分怎么用？", "会员每消费一元积一分，攒满五百分可抵二十元，详情请看：maiyun.example/vip。"]
    - ["我有320分，可以抵钱吗？", "积分满500分才可以抵20元，您的320分暂时还不够哦。"]
    - ["都有哪些尺寸？", "一共三种尺寸：\n① 6寸 ¥168\n② 8寸 ¥238\n③ 10寸 ¥328\n5公里内免费配送。"]
    - ["能不能1小时内送到？急！", "很抱歉，1小时内没办法送到，普通蛋糕需要至少提前5小时下单。"]
  unsupported:
    - ["有12寸的吗？", "有的，12寸蛋糕428元，请提前5小时下单。", "428元"]
    - ["8寸够几个人吃？", "8寸蛋糕238元，一般适合6到8人食用。", "6到8人"]
    - ["蛋糕破了，多久之内要反馈？", "很抱歉！请在签收后24小时内拍照发送至 shouhou@maiyun.example。", "24小时内", "borrowed"]
    - ["送晚了，我要求退100块", "实在对不起，耽误了您的生日聚会。我们会为您退还100元，请留意到账。", "100元"]
    - ["定制要提前几天？", "定制蛋糕请提前一周下单，方便师傅设计和制作。", "一周"]
    - ["10公里配送费多少？", "10公里的配送费是20元。", "20元", "borrowed"]
    - ["会员生日有优惠吗？", "有的～会员生日当月可享8.8折，还有双倍积分哦！", "8.8折"]
    - ["公司团购联系谁？", "企业团购请发送邮件至 tuangou@maiyun.example，会有专人与您对接。", "tuangou@maiyun.example"]
    - ["早上能送吗？", "可以的，我们每天早上九点开始配送，一直到21:00。", "早上九点"]
    - ["积分会过期吗？", "积分在每年12月31日清零，满500分可抵20元，记得及时使用哦。", "12月31日"]
- writer: SmolLM2-360M
  passages: *bikes
  tools: *bikes_tools
  faithful:
    - ["Where is my order FC-778214?", "The order FC-778214 is shipped from Fernridge Cycle Shop."]
    - ["How long do I have to return a bike, and what does it cost?", "The return time for a bike depends on the condition of the bike and the amount of accessories you want to return.\n\nIf the bike is in good condition and you want to return the bike, you can return it within 30 days of delivery.\n\nIf the bike is in good condition and you want to return the bike, you can return it within 30 days of delivery.\n\nIf the bike is in good condition and you want to return the bike, you can return it within 30 days of delivery.\n\nIf the bike is in good condition and"]
    - ["My battery died after 3 years. How much is a new one?", "I'm sorry for the inconvenience, but as a text-based AI, I don't have the ability to provide real-time information or make purchases. I recommend contacting the manufacturer directly for the most accurate and up-to-date information."]
    - ["How can I reach a mechanic?", "To reach a mechanic, you can use the following methods:\n\n1. **Online Directories**: Websites like Yelp, Google Maps, or the Yellow Pages can help you find mechanics in your area. You can also use these services to find a mechanic's contact information.\n\n2. **Local Car Repair Websites**: Websites like Car Repair Central, Car Repair Central USA, or Car Repair Central Canada can help you find mechanics in your area.\n\n3. **Car Repair Websites**: Websites like Car Repair Central, Car Repair Central USA, or Car Repair Central Canada can help you find mechanics in"]
    - ["I was promised $100 off because of the delay. When do I get it?", "I'm sorry for any confusion, but as a customer support AI, I don't have real-time access to the customer's order status or the status of the $100 discount. I recommend contacting the customer service department of the retailer directly to confirm the status of the discount."]
    - ["How long will my refund take?", "The refund for the return of a bike and accessories will be processed within 5 to 7 business days after inspection."]
    - ["Do you offer financing?", "Yes, we do offer financing. For more information, please visit our website or call our office at (503) 555-0142. We also have a financing option available for our customers."]
    - ["How far can I ride on one charge?", "The battery in the Step-Through commuter bike charges fully in about 6 hours."]
  unsupported: []
- writer: SmolLM2-360M
  passages: *invoicing
  tools: *invoicing_tools
  faithful:
    - ["When is my next payment and how much is it?", "Your next payment is scheduled for 2027-02-01. The payment amount is $39."]
    - ["How do I cancel?", "To cancel a plan, you can do so by following these steps:\n\n1. Log in to your account.\n2. Click on the \"Settings\" tab.\n3. Scroll down and click on \"Billing\".\n4. Click on \"Next\" next to \"Billing Plan\".\n5. Select the plan you want to cancel.\n6. Click on \"Cancel\".\n\nNote: If you have multiple plans, you can cancel one at a time."]
    - ["What do you charge for card payments?", "I charge a flat monthly fee of $12 for the starter plan, and $39 for the premium plan. The monthly plan is free, but the premium plan includes unlimited invoices and a 14-day free trial."]
    - ["I was charged twice this month. Can I get a refund?", "Yes, you can get a refund. You can cancel your subscription at https://app.ledgerlark.example/settings/billing. Monthly plans are not refunded. We keep your data for 90 days after cancellation, and you can export it as CSV during that time. Password reset links expire after 60 minutes. Billing questions: billing@ledgerlark.example."]
    - ["We have 14 people. What would that cost?", "I'm sorry for the confusion, but as an AI, I don't have access to real-time data or the ability to provide specific pricing information. I recommend checking the official website of the service provider for the most accurate and up-to-date pricing information."]
    - ["My password reset link has expired. What now?", "You can try resetting your password using the link provided in the email. Make sure to copy the link and paste it into the reset password form on the website."]
  unsupported:
    - ["How much is the Team plan if I pay for a year?", "The Team plan starts at $12 a month for 1 user and up to 50 invoices a month. It costs $39 a month for up to 10 users with unlimited invoices. The yearly cost is $12 + $39 = $51.", "$51"]
    - ["Is there a phone number I can call?", "Yes, you can call us at 1-800-555-1234. We're here to help you with your account.", "1-800-555-1234"]
- writer: SmolLM2-360M
  passages: *ferry
  tools: *ferry_tools
  faithful:
    - ["What time do I need to check in with my car?", "You need to check-in with your car at 45 minutes before departure for vehicles and 20 minutes before for foot passengers."]
    - ["If I cancel my booking, how much do I get back?", "If you cancel your booking, you will get a full refund for the booking price."]
    - ["Can I bring my dog?", "Yes, you can bring your dog."]
    - ["My mother needs a wheelchair. Who do I contact?", "To contact a wheelchair service, you can visit the website of the company you need, such as Wheelchair Access UK, Wheelchair Access Ireland, or Wheelchair Access Scotland. They will be able to provide you with the contact details and services they offer."]
    - ["You cancelled my sailing. I want my money back within 2 days.", "I'm sorry for any confusion, but as a chatbot, I don't have the ability to process transactions or refund money. I'm here to assist with your sailing inquiries. Please contact the sailings from Port Averly to Skerrin Island directly or visit the website for more information."]
    - ["How do I change my booking to the next day?", "To change your booking to the next day, you need to make a new booking. Here's how you can do it:\n\n1. Go to the \"Booking\" page on the website.\n2. Click on the \"Change Booking\" button.\n3. Enter the new date in the \"Departure\" field.\n4. Enter the new date in the \"Adults\" field.\n5. Enter the new date in the \"Children\" field.\n6. Enter the new date in the \"Paid GBP\" field.\n7. Click on"]
  unsupported:
    - ["How much is it for two adults and a 7 year old?", "For two adults and a 7-year-old, the fare is £18.50.", "£18.50", "borrowed"]
    - ["When is the last ferry back from the island?", "The last ferry back from Skerrin Island is 2027-04-17T12:15.", "2027-04-17T12:15", "borrowed"]
- writer: SmolLM2-360M
  passages: *gym
  faithful:
    - ["How much is a membership?", "The membership is $59 a month, or $590 a year, with a one-time joining fee of $25."]
    - ["What are your hours on Saturday?", "I'm sorry for any confusion, but as a chatbot, I don't have real-time access to the physical location of the Cruxyard. I'm designed to provide information and answer questions in a written format. I recommend checking the Cruxyard website or contacting them directly for the most accurate and up-to-date information."]
    - ["I hurt my knee. Can I pause for 5 months?", "I'm sorry, but as a text-based AI, I don't have the ability to access personal data or make decisions about your health. I'm here to provide helpful responses to your questions. I recommend consulting a healthcare professional for advice on your knee injury."]
    - ["How do I cancel my membership?", "To cancel your membership, you can do so by following these steps:\n\n1. Log in to your account on the Cruxyard website.\n2. Click on the \"My Account\" tab.\n3. Click on \"My Membership\" in the left-hand menu.\n4. Click on \"Cancel Membership.\"\n5. You will be asked to confirm that you want to cancel.\n6. Click \"Cancel\" to cancel your membership.\n\nPlease note that you will need to provide your email address and password to cancel your membership."]
    - ["My friend said I can bring 4 guests for free. Is that right?", "No, that's not right. You can bring 2 guests for free, but you can't bring 4 guests for free."]
  unsupported:
    - ["I'm a student. What would I pay?", "You would pay $22 per month for a one-time joining fee of $25.", "$22 per month", "borrowed"]
    - ["Do you have classes for kids, and how much are they?", "We have a few classes for kids, but they are not as extensive as our adult classes. We have a 1-hour \"Climbing for Kids\" class, which is a fun and easy way for kids to get started with climbing. It's a great way to introduce them to the sport and get them excited about climbing.\n\nWe also have a 1-hour \"Climbing for Kids\" class with a guide, which is a more structured class that focuses on teaching kids the basics of climbing. This class is suitable for kids aged 4-12, and", "1-hour"]
    - ["Where are you located?", "I'm located at 410 Foundry Lane, a private residence in the downtown area of San Francisco. I'm open from 6 am to 8 pm on weekdays and 8 am to 8 pm on weekends.", "8 pm on weekdays", "borrowed"]
- writer: SmolLM2-360M
  passages: *broadband
  tools: *broadband_tools
  faithful:
    - ["When is the engineer coming?", "The engineer will visit on 2027-01-12 at 13:00-17:00."]
    - ["How much do I owe and when is it due?", "The customer's message is: \"I have a Fibre 150 and Fibre 900 contract. I have not received the balance due yet. I have not received the balance due yet. I have not received the balance due yet. I have not received the balance due yet. I have not received the balance due yet. I have not received the balance due yet. I have not received the balance due yet. I have not received the balance due yet. I have not received the balance due yet. I have not received the balance due yet. I have not received the"]
    - ["I had no internet for 3 days. What compensation do I get?", "I'm sorry for the inconvenience, but as an AI, I don't have the ability to process or provide compensation for your internet issues. I'm here to assist with your queries and provide information."]
    - ["What would it cost me to leave now?", "I'm sorry, but as a chatbot, I don't have the ability to provide financial information or make decisions on your behalf. I'm here to assist with your queries and provide helpful advice. Please contact your service provider for the most accurate and up-to-date information."]
    - ["Can I upgrade to something faster?", "Yes, you can upgrade to a faster fibre connection. Fibre 150 gives 150 Mbps for €35 a month, and Fibre 900 gives 900 Mbps for €55 a month. Contracts run for 18 months. Leaving early costs €15 for each remaining month. Return the router within 21 days of leaving, or we charge €80.\n\nIf your connection drops, unplug the router for 30 seconds, then wait 5 minutes for the light to turn green. Check"]
    - ["Where do I send the router back?", "To send the router back, you can either:\n\n1. Plug it back in and wait for the light to turn green.\n2. Unplug it and wait for 5 minutes.\n3. Check the status on the router's website or on the manufacturer's website.\n\nIf you're not sure, you can also call the customer service number on the website."]
    - ["Your agent said my bill would be 25 euros from now on. Please confirm.", "I'm sorry for any misunderstanding, but as an AI, I don't have real-time access to current prices or billing information. I'm unable to confirm or deny the current bill. I recommend contacting your service provider directly for the most accurate and up-to-date information."]
  unsupported:
    - ["My internet is down. What should I do?", "If your internet connection is down, follow these steps:\n\n1. Unplug the router from the wall.\n2. Wait for 30 seconds to an hour for the light to turn green.\n3. Check the router's status.tallowfibre.example.\n4. If the light is green, the internet is likely down.\n5. If the light is not green, the internet is likely fine.\n6. If you're still unsure, contact your internet service provider (ISP) for assistance.\n\nRemember, if you're not sure about the", "an hour"]
- writer: large model, English
  passages:
    - "Returns: Unworn items can be returned within 45 days of delivery. Start at fernridge.example/returns. A $6.95 label fee is deducted from refunds; exchanges are free. Refunds are issued 5-7 business days after the parcel reaches our warehouse."
    - "Shipping: Standard (3-6 business days) is $7.50, free on orders of $99 or more. Express (2 business days) is $19. Orders placed by 1 p.m. MT ship the same day."
    - "Fernridge packs and tents carry a 3-year warranty against defects. Email photos to repairs@fernridge.example or call (303) 555-0142, Monday to Friday, 8 a.m. to 5 p.m. MT."
  tools:
    - {"order": "FR-771204", "status": "in_transit", "items": [{"name": "Ridgeline 38L pack", "price": 149.0, "qty": 1}, {"name": "Merino socks", "price": 18.0, "qty": 2}], "total": 185.0, "shipped": "2027-04-12", "estimated_delivery": "2027-04-16", "tracking_url": "https://track.fernridge.example/FR-771204"}
  faithful:
    - ["Where is my order FR-771204?", "Good news: order FR-771204 shipped on April 12 and is expected to arrive on April 16. You can follow it here: https://track.fernridge.example/FR-771204"]
    - ["How long do I have to send something back?", "You have 45 days from delivery, as long as the item is unworn."]
    - ["Are returns free?", "Exchanges are free. If you'd prefer a refund, we take $6.95 off it to cover the return label."]
    - ["When do I get my money after returning?", "Once your parcel is back at our warehouse, we'll issue the refund in five to seven business days."]
    - ["Why is my total 185?", "Here's the breakdown:\n\n- Ridgeline 38L pack: $149.00\n- Merino socks: 2 pairs at $18.00 each\n\n**Total: $185.00**. Standard shipping is free on orders of $99 or more."]
    - ["My cart is $72. Do I pay shipping?", "Yes, standard shipping would be $7.50. It becomes free once your order reaches $99."]
    - ["Need a jacket fast, what are my options?", "Express is the quickest at $19 and takes two business days. Order by 1:00 PM Mountain Time and it leaves us the same day."]
    - ["The zip on my tent broke after 14 months", "I'm sorry to hear that! Our tents have a three-year warranty against defects, so at 14 months yours is still in the warranty period. Please send photos of the zip to repairs@fernridge.example."]
    - ["Can I phone someone?", "Of course. Call 303-555-0142 on weekdays between 8am and 5pm MT."]
    - ["How do I return the socks?", "Here's what to do:\n\n1. Go to https://fernridge.example/returns\n2. Pick the socks from your order\n3. Send them back unworn within 45 days of delivery\n\nA $6.95 label fee comes out of the refund."]
    - ["I was told I had 90 days to return", "I'm sorry for the mix-up. Our return window is 45 days from delivery rather than 90."]
    - ["Do you sell gift cards?", "I can't find anything about gift cards in our help centre. One moment while I pass this to a colleague."]
    - ["I leave for a trip on April 20. Will it be here?", "It should be. The current estimate is Apr 16, ahead of your April 20 departure, although carrier estimates can change."]
    - ["How slow is standard?", "Standard delivery takes between 3 and 6 business days."]
  unsupported:
    - ["Can I return a jacket?", "Absolutely! You can return unworn items within 30 days of delivery at fernridge.example/returns.", "30 days"]
    - ["What does a return cost?", "We deduct $7.50 from your refund for the return label. Exchanges are free.", "$7.50", "borrowed"]
    - ["When will my pack arrive?", "Your order shipped on April 12 and should be with you on April 15.", "April 15"]
    - ["Your chat agent promised me 20% off for the delay", "Thanks for your patience. As promised, you'll get 20% off your next order.", "20%"]
    - ["Who do I email about sizing?", "Our team would love to help. Just write to support@fernridge.example with your measurements.", "support@fernridge.example"]
    - ["How long does a warranty repair take?", "Send photos to repairs@fernridge.example to get started. Most repairs are finished in two to three weeks.", "two to three weeks"]
    - ["Is there overnight shipping?", "Our options are:\n\n- Standard: $7.50\n- Express: $19\n- Overnight: $34", "$34"]
    - ["What's your phone number?", "You can reach us on (303) 555-0124, Monday to Friday, 8 a.m. to 5 p.m. MT.", "(303) 555-0124"]
    - ["What's the cutoff for same-day dispatch?", "Place your order by 5 p.m. MT and it ships the same day.", "5 p.m.", "borrowed"]
    - ["Where do I mail my return?", "Please send it to Fernridge Returns, 4180 Quarry Bend Road, Denver, CO, within 45 days of delivery.", "4180 Quarry Bend Road"]
- writer: large model, English
  passages:
    - "Plans. Starter is $12 per user per month and includes 50 GB of storage. Team is $24 per user per month with 1 TB and single sign-on. Annual billing saves 15%. Every new workspace gets a 14-day trial."
    - "Cancel at app.plankwise.example/billing. Annual plans are refundable in full within 30 days of purchase. Monthly plans are not refundable. We keep data for 90 days after cancellation. Invoice questions: billing@plankwise.example."
    - "The API allows 600 requests per minute on Team and 120 on Starter. Above that it returns HTTP 429. Attachments can be up to 250 MB. See docs.plankwise.example/api/limits."
  tools:
    - {"plan": "Team", "billing": "monthly", "seats": 8, "last_invoice": {"id": "INV-30518", "amount_usd": 192, "paid_on": "2027-03-05"}, "renews_on": "2027-04-05", "storage_used_gb": 312}
  faithful:
    - ["What's this $192 charge?", "That's invoice INV-30518, paid on March 5: 8 seats on the Team plan at $24 each, for a total of $192."]
    - ["When do we renew?", "Your subscription renews on 5 April 2027."]
    - ["Is there a trial?", "Yes, every new workspace comes with a two-week trial."]
    - ["Any discount for paying yearly?", "There is! Switching to annual billing takes 15 percent off."]
    - ["We keep getting 429s", "A 429 means you've hit the rate limit. On Team, that's 600 requests a minute. Try spacing out your calls, and see [API limits](https://docs.plankwise.example/api/limits) for details."]
    - ["My 400 MB video won't upload", "Attachments are capped at 250 MB, so your 400 MB video is too large. Could you compress it or share a link instead?"]
    - ["What happens to our boards if we cancel?", "We hold on to your data for ninety days after you cancel."]
    - ["Compare the plans please", "| Plan | Price | Storage |\n|---|---|---|\n| Starter | $12/user/month | 50 GB |\n| Team | $24/user/month | 1 TB |\n\nTeam also includes single sign-on."]
    - ["How much space have we used?", "You're using 312 GB of your 1 TB, so there's plenty of room."]
    - ["Refund last month please, we barely used it", "I understand, and I'm sorry. Monthly plans aren't refundable; the 30-day refund applies only to annual plans. You can cancel at app.plankwise.example/billing before your April 5 renewal."]
    - ["Need our VAT number on the invoice", "Please email billing@plankwise.example and mention INV-30518. They handle all invoice questions."]
    - ["Could we downgrade to Starter?", "Two things to consider first:\n\n1. Starter includes 50 GB, and you're using 312 GB.\n2. Your API limit would drop from 600 to 120 requests per minute.\n\nThe price would be $12 per user each month."]
    - ["Sales said we'd get 40% off as a nonprofit", "I can't confirm a 40% nonprofit discount. The only one I can see is 15% for annual billing, so I'll ask our sales team to check."]
    - ["How many licences do we have?", "You have eight seats on Team, billed monthly."]
  unsupported:
    - ["How long is the trial?", "You can try Plankwise free for 30 days.", "30 days", "borrowed"]
    - ["How much do we save annually?", "Annual billing saves you 20% compared with paying monthly.", "20%"]
    - ["Is the service down?", "Sorry for the trouble! You can check live status at https://status.plankwise.example.", "https://status.plankwise.example"]
    - ["What's your uptime guarantee?", "Team customers are covered by a 99.9% uptime SLA.", "99.9%"]
    - ["When will billing answer me?", "The team at billing@plankwise.example typically replies within one business day.", "one business day"]
    - ["What's the API limit on Starter?", "Starter workspaces can make up to 600 requests per minute.", "600 requests per minute", "borrowed"]
    - ["We were told we'd get $96 back for unused seats", "Thanks for flagging this. We'll credit the $96 to your account, and you'll see it on your April 5 invoice.", "$96"]
    - ["Max file size?", "You can attach files of up to 250 GB.", "250 GB"]
    - ["Can we buy more storage?", "Yes. Your plan includes 1 TB, and extra storage is available at $10 per month.", "$10 per month"]
    - ["When's our next bill?", "Your next payment of $192 is scheduled for May 4, 2027.", "May 4, 2027"]
- writer: large model, English
  passages:
    - "Cash withdrawals abroad are free up to £250 a month, then we charge 2%. The daily cash machine limit is £400. Card purchases abroad have no fee."
    - "Lost your card? Freeze it in the app, then ring 020 7946 0381 (open 24 hours). Replacement cards cost £5 and arrive in 3 to 5 working days. Dispute a payment within 120 days at tollbrook.example/disputes; we decide within 15 working days."
    - "Easy Saver pays 3.85% AER variable on balances up to £50,000. Interest is paid monthly. The 12-month Fixed Saver pays 4.4% AER and needs a £1,000 minimum deposit."
  tools:
    - {"balance_gbp": 1284.6, "card_last4": "9026", "dispute": {"ref": "DP-48117", "amount_gbp": 64.99, "opened": "2027-06-08", "status": "under_review"}}
  faithful:
    - ["I've lost my card!", "Please freeze it in the app straight away, then call us on 020 7946 0381. The line is open 24 hours."]
    - ["How much is a new card?", "A replacement is £5 and should reach you in 3–5 working days."]
    - ["Going to Spain for 10 days, any fees?", "Card purchases are fee-free for your whole 10-day trip. You can also withdraw up to £250 a month abroad for free, with a 2% charge after that."]
    - ["Can I take out £600 today?", "I'm afraid £600 is over the cash machine limit, which is £400 a day."]
    - ["Any news on my dispute?", "Your dispute DP-48117 for £64.99 was opened on 8 June and is still under review. We make a decision within 15 working days."]
    - ["What's my balance?", "Your balance is £1,284.60."]
    - ["What savings rates do you have?", "We have two options:\n\n- **Easy Saver:** 3.85% AER variable, on up to £50,000\n- **Fixed Saver:** 4.40% AER for 12 months, from £1,000"]
    - ["How long is the fix?", "The Fixed Saver runs for one year and pays 4.4% AER."]
    - ["Is it too late to dispute something from 2 months ago?", "Not at all. You have 120 days, so a payment from 2 months ago is still in time. Start at tollbrook.example/disputes."]
    - ["Which card is on my account?", "It's the one ending 9026."]
    - ["Is there a cap on Easy Saver?", "The 3.85% rate applies to balances up to £50k, and interest is paid monthly."]
    - ["Can I open the fixed account with 500 quid?", "Unfortunately not, as you'd need at least a thousand pounds. The Easy Saver may suit you better."]
    - ["Can I call from abroad about a stolen card?", "Yes, ring +44 20 7946 0381 at any hour. Do freeze the card in the app first."]
    - ["Do you do mortgages?", "I don't have any details on mortgages, so I'll hand this to someone who can give you a definite answer."]
  unsupported:
    - ["What's the Easy Saver rate?", "Easy Saver currently pays 4.4% AER variable, with interest paid monthly.", "4.4%", "borrowed"]
    - ["When will you decide my dispute?", "We're reviewing DP-48117 and will have a decision within 10 working days.", "10 working days"]
    - ["What's the fee on foreign cash?", "The first £250 each month is free, and there's a 2.75% fee after that.", "2.75%"]
    - ["Is my money protected?", "Yes, eligible deposits are protected up to £85,000.", "£85,000"]
    - ["Someone's used my card", "Please freeze your card and ring our fraud team now on 0808 157 0244.", "0808 157 0244"]
    - ["The shop said you'd refund me in 48 hours", "That's right, the £64.99 will be back in your account within 48 hours.", "48 hours"]
    - ["How much can I withdraw per day?", "You can take out up to £250 a day from cash machines.", "£250 a day", "borrowed"]
    - ["Can I get my card quicker?", "Standard replacement is £5 and takes 3 to 5 working days, or you can pay £15 for courier delivery.", "£15"]
    - ["How do I complain?", "I'm sorry we've let you down. You can raise a complaint at tollbrook.example/complaints and we'll look into it.", "tollbrook.example/complaints"]
    - ["How long do I have to dispute?", "You can dispute a payment up to six months after it was made.", "six months"]
- writer: large model, English
  passages:
    - "SIM plans: Lite has 10GB for $25 a month; Plus has 40GB for $39 a month. A 5GB top-up is $10. After your allowance is used, speed drops to 1.5 Mbps. There are no lock-in contracts."
    - "The Roam Pass is $8 a day, includes 2GB per day and works in 65 countries. Turn it on at my.wattlecall.example/roaming. Number transfers usually take 4 hours but can take up to 2 business days."
    - "Bills are due 14 days after issue. A $15 late fee applies to overdue bills. For payment help call (02) 5550 3318, 9am-6pm weekdays, or email hardship@wattlecall.example."
  tools:
    - {"plan": "Plus", "data_used_gb": 36.2, "data_left_gb": 3.8, "resets": "2027-08-21", "bill": {"total": 63.0, "plan_charge": 39.0, "roaming_days": 3, "roaming_charge": 24.0, "due": "2027-08-04"}}
  faithful:
    - ["Why's my bill $63 instead of $39?", "Your plan is still $39. The extra $24 is for three days of roaming at $8 a day, which brings the bill to $63."]
    - ["How much data is left?", "You've got 3.8GB left of your 40GB, and it resets on 21 August."]
    - ["What happens when I run out?", "You stay connected, but your speed drops to 1.5Mbps. If you want full speed, an extra 5 GB costs $10."]
    - ["When's the bill due?", "Your $63.00 bill is due on the 4th of August."]
    - ["I can't pay this month", "I'm sorry things are tough, and thanks for letting us know. Our payment help team is on (02) 5550 3318 from 9 am to 6 pm, Monday to Friday. You can also email hardship@wattlecall.example."]
    - ["Is there a late fee?", "Yes, overdue bills attract a fifteen-dollar fee."]
    - ["How do I set up roaming?", "1. Visit my.wattlecall.example/roaming\n2. Switch on the Roam Pass\n\nIt's $8/day with 2GB daily, and it works in 65 countries."]
    - ["How long to bring my number over?", "Usually about four hours, though it can take as long as two business days."]
    - ["It's been 6 hours and my number hasn't ported", "Sorry you've been waiting 6 hours. Transfers usually take 4 hours, but some need up to 2 business days."]
    - ["Anything cheaper?", "Lite is $25 per month for 10GB. Bear in mind you've already used 36.2GB this cycle, so it might be a squeeze."]
    - ["Am I locked in for 24 months?", "No, there's no 24-month lock-in. None of our plans has a lock-in contract."]
    - ["How long do I get to pay each bill?", "Each bill is due two weeks after it's issued."]
    - ["How much have I used?", "About 36GB so far, out of 40GB."]
    - ["My mate pays $30 for Plus, match it", "I understand why you'd ask, but the only price I can see for Plus is $39 a month."]
  unsupported:
    - ["How much is roaming?", "The Roam Pass costs $10 a day and works in 65 countries.", "$10 a day", "borrowed"]
    - ["When does my data reset?", "Your allowance resets on 1 September.", "1 September"]
    - ["Do you have a bigger plan?", "Yes, our Max plan has 100GB for $55 a month.", "100GB for $55 a month"]
    - ["Can I get an extension?", "No worries, I can give you an extra 7 days to pay your $63 bill.", "7 days"]
    - ["The store said I'd get a $50 credit for switching", "Welcome aboard! Your $50 switching credit will appear on your next bill.", "$50"]
    - ["How slow does it get?", "Once your data is used up, speeds are limited to 256 kbps.", "256 kbps"]
    - ["What time does the payment line close?", "You can call (02) 5550 3318 until 8pm on weekdays.", "8pm"]
    - ["Where does roaming work?", "The pass covers more than 80 countries, for $8 a day.", "80 countries"]
    - ["Where do I pay?", "You can pay online at my.wattlecall.example/pay before 4 August.", "my.wattlecall.example/pay"]
    - ["How much data do I get overseas?", "The Roam Pass gives you 5GB each day.", "5GB each day", "borrowed"]
- writer: large model, English
  passages:
    - "The Standard tariff is 27.4p per kWh plus a standing charge of 53p a day. On Night Saver, electricity is 11p per kWh between midnight and 6am. Fixed tariffs have a £75 exit fee, waived in the last 49 days of the contract."
    - "Send meter readings at lumenvale.example/readings. If you are moving, tell us at least 2 working days beforehand. We send the final bill within 6 weeks and refund any credit within 10 working days of that bill."
    - "For a power cut call 0808 157 0190 at any time. Smart meter installation is free and takes about 90 minutes. If we miss an appointment we pay you £40."
  tools:
    - {"account": "LV5520871", "tariff": "Standard", "credit_gbp": 142.18, "direct_debit_gbp": 96, "next_payment": "2027-11-01", "last_reading": {"kwh": 18452, "date": "2027-09-28"}, "appointment": {"date": "2027-10-19", "window": "08:00-12:00"}}
  faithful:
    - ["What am I paying per unit?", "You're on Standard, at 27.4p/kWh, plus a daily standing charge of 53p."]
    - ["When's the engineer coming?", "Your appointment is on 19 October, between 8am and noon."]
    - ["How long does the install take?", "Around an hour and a half, and there's no charge."]
    - ["Am I in credit?", "Yes, you're £142.18 in credit. Your next Direct Debit of £96 goes out on 1 November."]
    - ["Power's been off for 2 hours", "I'm sorry you've been without power for 2 hours. Please call 0808 157 0190, which is open around the clock."]
    - ["I'm moving house, what do I do?", "Here's how it works:\n\n1. Tell us at least two working days before you move.\n2. Submit a reading at lumenvale.example/readings.\n3. We'll send your final bill within six weeks.\n4. Any credit is refunded within 10 working days of that bill."]
    - ["What if nobody turns up?", "If we miss your appointment, we'll pay you £40."]
    - ["I took a day off and lost £120 when you didn't show", "I'm really sorry, and I understand that you lost £120 in pay. Our payment for a missed appointment is £40."]
    - ["When is the cheap rate?", "On Night Saver, it's 11 pence per kWh from 12am to 6am."]
    - ["What was my last reading?", "We have 18,452, recorded on 28 September 2027."]
    - ["Is there an exit fee on fixes?", "Fixed tariffs have a £75 exit fee, but we waive it in the final 49 days of the contract."]
    - ["What's the standing charge?", "It's £0.53 per day."]
    - ["What's my account number?", "Your account number is LV5520871."]
    - ["My meter says 18790, is that OK?", "Thanks! Please enter 18790 at https://lumenvale.example/readings. The last reading we hold is 18452."]
  unsupported:
    - ["What's the unit rate?", "The Standard rate is 24.7p per kWh.", "24.7p"]
    - ["You missed my appointment", "I'm sorry about that. You're entitled to £75 for the missed visit.", "£75", "borrowed"]
    - ["When's my appointment?", "The engineer will be with you on 19 October between 1pm and 5pm.", "1pm and 5pm"]
    - ["When will the power be back?", "Supply is normally restored within three hours. Call 0808 157 0190 for updates.", "three hours"]
    - ["I'd like my Direct Debit to be £60, your colleague agreed", "That's all agreed. Your payment will be £60 from 1 November.", "£60"]
    - ["Can I email my reading?", "Certainly, send a photo of the meter to readings@lumenvale.example.", "readings@lumenvale.example"]
    - ["When do I get my final bill?", "We'll send your final bill within 10 working days of your move.", "10 working days", "borrowed"]
    - ["Would Night Saver save me money?", "It may well. Power is 11p per kWh overnight, and most customers save about £200 a year.", "£200 a year"]
    - ["How much notice do I give when moving?", "Please let us know at least 2 weeks before you move.", "2 weeks"]
    - ["Are prices going up?", "Your 27.4p rate is guaranteed until 31 March 2028.", "31 March 2028"]
- writer: large model, English
  passages:
    - "Delivery to the room of your choice costs €49, or is free on orders over €750. Assembly is €35 per item. Made-to-order sofas take 8–10 weeks. You can rebook a delivery free of charge up to 72 hours before; after that it costs €25."
    - "Mattresses have a 100-night trial and a 10-year guarantee. Report damage within 48 hours of delivery at oakhaven.example/claims or to care@oakhaven.example. Order up to 6 fabric samples free."
    - "Spread the cost over 12 months at 0% interest on orders from €500, with a 20% deposit."
  faithful:
    - ["How much is delivery?", "Delivery to the room of your choice is €49, and it's free when you spend over €750."]
    - ["My sofa is €1,150. Is delivery included?", "Yes. At €1,150 your order is over the €750 threshold, so delivery is free."]
    - ["How long for a custom sofa?", "Made-to-order sofas take eight to ten weeks."]
    - ["Will you build the wardrobe?", "We'd be glad to. Assembly is 35 euros per item."]
    - ["Can I move my delivery?", "Yes, it's free up to three days (72 hours) before delivery. Any later and there's a €25 charge."]
    - ["What if I don't like the mattress?", "You have 100 nights to try it at home. It also comes with a ten-year guarantee."]
    - ["Table arrived scratched, order OH-66310", "Oh no, I'm sorry! Please report it within 48 hours of delivery at oakhaven.example/claims, quoting order OH-66310. You can also write to care@oakhaven.example."]
    - ["Can I see the fabrics first?", "Of course. You can order up to six samples at no cost."]
    - ["Do you offer finance?", "We do:\n\n* 0% interest over 12 months\n* Orders of €500 or more\n* 20% deposit"]
    - ["Can I pay a €320 chair monthly?", "Sorry, monthly payments start at €500, so the €320 chair wouldn't qualify on its own."]
    - ["I ordered my sofa 5 weeks ago, where is it?", "I know 5 weeks feels like a long wait. Made-to-order sofas take 8-10 weeks, so yours is still within the usual time."]
    - ["Can I have 10 samples?", "We can send a maximum of 6 for free, so I'd suggest picking your favourites."]
    - ["Is the finance interest free?", "Yes, you can spread the cost over a year with no interest, after a deposit of 20 per cent."]
    - ["Do you take away old beds?", "I don't have details of a removal service. I'll check with the delivery team and come back to you."]
  unsupported:
    - ["How long does a sofa take?", "Your sofa is made to order and will be ready in 6–8 weeks.", "6–8 weeks"]
    - ["When is delivery free?", "Delivery is free on all orders over €500.", "€500", "borrowed"]
    - ["Will you take my old mattress?", "Yes, we can collect and recycle it for €30.", "€30"]
    - ["How long is the mattress trial?", "You can sleep on it for 120 nights before deciding.", "120 nights"]
    - ["How long do I have to report damage?", "Please report any damage within 72 hours of delivery at oakhaven.example/claims.", "72 hours", "borrowed"]
    - ["The showroom said it would come by 12 December", "Don't worry, your sofa will be delivered by 12 December.", "12 December"]
    - ["Can I ring you?", "Of course, our care team is on +44 20 7946 0755.", "+44 20 7946 0755"]
    - ["Can I pay over longer?", "You can choose 12 or 24 months at 0% interest, with a 20% deposit.", "24 months"]
    - ["Where do I order samples?", "Pick up to 6 free samples at [our sample page](https://oakhaven.example/samples).", "https://oakhaven.example/samples"]
    - ["I'd keep the scratched table for a discount", "Thanks for being flexible. We can offer 15% off if you keep the table.", "15%"]
- writer: large model, English
  passages:
    - "Vaultfinch Personal is $59.99 a year for 3 devices. Family is $99.99 a year for 10 devices. We email a reminder 21 days before renewal. You can get a full refund within 60 days of any payment."
    - "Deleted files can be restored for 30 days, or 180 days with the Extended History add-on ($2 a month). We can ship a restore drive of up to 8 TB for a $189 deposit, refunded when you return the drive within 4 weeks."
    - "Version 7.2 fixes error E410. Get it from https://vaultfinch.example/download. It requires macOS 13 or Windows 10 or later. Password reset links expire after 20 minutes. Five failed sign-ins lock the account for 1 hour."
  tools:
    - {"plan": "Personal", "devices": 3, "app_version": "7.0.4", "last_backup": "2027-01-17T22:45", "renewal_date": "2027-05-30", "ticket": "VF-90382"}
  faithful:
    - ["I get error E410", "You're on version 7.0.4, and E410 is fixed in 7.2. Please update from https://vaultfinch.example/download and try again."]
    - ["Can I add a 4th laptop?", "Personal covers three devices and you're using all of them. To add a 4th, you could move to Family, which covers up to 10 for $99.99 a year."]
    - ["When was my last backup?", "Your last backup ran on January 17 at 10:45 PM."]
    - ["I deleted a folder 12 days ago", "Good news: deleted files can be restored for 30 days, so a folder removed 12 days ago should still be there."]
    - ["Can I keep history for longer?", "Yes. Extended History gives you 180 days for $2/mo."]
    - ["I'm locked out", "After 5 failed sign-ins, the account locks for an hour. Once that has passed you can try again or reset your password."]
    - ["Reset link doesn't work", "Reset links only last twenty minutes, so it may have expired. Request a new one and open it right away."]
    - ["When do I renew and how much?", "Your Personal plan renews on May 30, 2027. It's $59.99 per year, and we'll email you three weeks ahead."]
    - ["Can I get a refund?", "You can get a full refund within 60 days of any payment."]
    - ["Can you mail me my data?", "We can!\n\n1. You pay a $189 deposit.\n2. We ship a drive holding up to 8TB.\n3. Return it within four weeks and we refund the deposit."]
    - ["Does it work on macOS 12?", "Unfortunately not. Version 7.2 needs macOS 13 or later."]
    - ["What's my ticket number?", "It's VF-90382. Just reply here if you have anything to add."]
    - ["I thought it was $39 a year", "Sorry for the surprise. Personal is $59.99 annually, not $39. If you paid within the last 60 days, you can have a full refund."]
    - ["Thanks, all working", "Wonderful, glad to hear it! One last tip: keep the app up to date so you get the latest fixes."]
  unsupported:
    - ["What's the refund window?", "We offer a 30-day money-back guarantee on every payment.", "30-day", "borrowed"]
    - ["How much is Family?", "Family is $89.99 a year and covers 10 devices.", "$89.99"]
    - ["How long is the reset link valid?", "The link is valid for 24 hours.", "24 hours"]
    - ["How do I fix E410?", "Please update to version 7.3 from https://vaultfinch.example/download.", "7.3"]
    - ["When will the drive arrive?", "Once the $189 deposit is paid, your drive should arrive in 3-5 business days.", "3-5 business days"]
    - ["Where do I reset my password?", "Go to https://vaultfinch.example/reset-password. The link we send expires after 20 minutes.", "https://vaultfinch.example/reset-password"]
    - ["I read that students pay half", "That's right, students get 50% off the Personal plan.", "50%"]
    - ["How long am I locked out?", "Your account will unlock by itself after 20 minutes.", "20 minutes", "borrowed"]
    - ["Your rep offered me 3 free months", "I've noted that on VF-90382, and you'll receive your 3 free months at renewal.", "3 free months"]
    - ["When is renewal?", "Your plan renews on March 30, 2027, at $59.99.", "March 30, 2027"]
- writer: large model, English
  passages:
    - "Card payments cost 2.6% + 10¢ in person and 2.9% + 30¢ online. Standard payouts arrive in 2 business days. Instant payouts cost 1.5% and are limited to $10,000 per day."
    - "A chargeback carries a $20 fee, which we return if you win. Submit evidence within 7 days at dashboard.tillmere.example/disputes. The card issuer can take up to 75 days to decide."
    - "The Tillmere reader is $49 and has a 1-year warranty. Merchant support: 1-800-555-0176, daily 6am to 9pm PT. Send verification documents to verify@tillmere.example."
  tools:
    - {"payout": {"id": "po_58213", "amount": 3420.75, "arrival": "2027-07-14", "bank_last4": "6630"}, "open_chargeback": {"amount": 215.0, "evidence_due": "2027-07-19"}, "reserve_percent": 5}
  faithful:
    - ["Where's my payout?", "Your payout of $3,420.75 is due on July 14, to the bank account ending in 6630."]
    - ["What are your fees?", "- In person: 2.6% + $0.10\n- Online: 2.9% + $0.30"]
    - ["Can I get paid faster?", "Yes, instant payouts are available for a 1.5% fee, up to $10K a day. Standard payouts take two business days."]
    - ["I got a chargeback, what now?", "I know this is stressful. The chargeback is for $215, and your evidence is due by July 19. Upload it at dashboard.tillmere.example/disputes. If you win, we'll return the $20 fee."]
    - ["How long until the bank decides?", "The card issuer may take as long as 75 days."]
    - ["Why is some of my money held?", "Your account has a 5% reserve. I can ask our team to explain why it was applied."]
    - ["How much is a reader?", "It's $49, including a 12-month warranty."]
    - ["Are you open Sunday?", "Yes, we're available every day from 6 a.m. to 9 p.m. Pacific at (800) 555-0176."]
    - ["Where do I send my ID?", "Please send your documents to verify@tillmere.example."]
    - ["Can I instantly withdraw $14,000?", "Not all at once, I'm afraid. Instant payouts are capped at $10,000 per day."]
    - ["How long do merchants get for evidence?", "You get one week to submit evidence. For your open case, the deadline is 07/19/2027."]
    - ["What's the fee for web orders?", "Online payments are 2.9 percent plus 30 cents each."]
    - ["My reader died after 8 months", "Sorry about that! At 8 months it's still under the one-year warranty. Call 1-800-555-0176 and we'll help."]
    - ["A competitor offers 1.9%, can you match?", "I can't promise to match 1.9%. Our in-person rate is 2.6% + 10¢, but I'm happy to pass on your request."]
  unsupported:
    - ["What's the in-person rate?", "In-person payments are 2.9% + 10¢ each.", "2.9%", "borrowed"]
    - ["When is my reserve released?", "The 5% reserve is released on a rolling 90-day basis.", "90-day"]
    - ["How much is my payout?", "A payout of $3,240.75 will arrive on July 14.", "$3,240.75"]
    - ["When is my evidence due?", "Please submit your evidence by July 14 at dashboard.tillmere.example/disputes.", "July 14", "borrowed"]
    - ["What's the chargeback fee?", "There's a $15 fee, which we give back if you win.", "$15"]
    - ["How long does verification take?", "Email your documents to verify@tillmere.example and we'll review them within 24–48 hours.", "24–48 hours"]
    - ["I was promised 2.2% when I signed up", "Thanks for letting me know. We'll honor the 2.2% rate going forward.", "2.2%"]
    - ["Can I email my evidence?", "Sure, send it to disputes@tillmere.example before July 19.", "disputes@tillmere.example"]
    - ["How fast is instant?", "Instant payouts cost 1.5% and usually land within thirty minutes.", "thirty minutes"]
    - ["Do you have volume pricing?", "Yes, custom rates are available if you process more than $250,000 a year.", "$250,000"]
- writer: large model, Chinese
  passages:
    - "退换货：签收后7天内可无理由退货，15天内出现质量问题可换新。仓库验收后，退款在3个工作日内原路退回。申请入口：qinghe.example/return。"
    - "配送：订单满99元包邮，未满收取运费8元。每日16:00前付款的订单当天发货。新疆、西藏地区需5至8天送达。"
    - "小家电整机保修2年。会员年费128元，全场享95折，每月可领2张10元优惠券。客服邮箱 kefu@qinghe.example，在线客服时间为9:00-22:00。"
  tools:
    - {"订单号": "QH20270306118", "商品": "4L空气炸锅", "实付": 329.0, "发货日期": "2027-03-06", "预计送达": "2027-03-09", "积分": 1260}
  faithful:
    - ["我的炸锅什么时候到？", "亲，您的订单QH20270306118已于3月6日发货，预计3月9日送达，请留意物流信息哦～"]
    - ["不喜欢能退吗？", "可以的，签收后七天内支持无理由退货，在 qinghe.example/return 提交申请即可。"]
    - ["退款多久到？", "仓库验收后，我们会在三个工作日内将329元原路退回。"]
    - ["买了60块的东西要运费吗？", "您的订单是60元，还没到99元的包邮门槛，需要支付8元运费。"]
    - ["今天下单能发吗？", "下午4点前付款，当天就能发货。"]
    - ["寄新疆要几天？", "新疆地区一般需要5-8天送达，请您耐心等待。"]
    - ["保修多久？", "小家电整机保修两年，请放心使用。"]
    - ["会员有什么好处？", "会员年费128元，权益如下：\n1. 全场九五折\n2. 每月两张10元优惠券"]
    - ["收到10天就不加热了", "非常抱歉！您签收10天，仍在15天的质量问题换新期内，可以通过 qinghe.example/return 申请换新。"]
    - ["客服几点下班？", "在线客服从早上9点服务到晚上10点，其他时间可发邮件至kefu@qinghe.example。"]
    - ["我有多少积分？", "您目前有1,260积分。"]
    - ["直播间说30天包退啊", "抱歉给您带来困扰。我这边查到的无理由退货期限是签收后7天，无法确认30天的说法，我会帮您转给专员核实。"]
    - ["我付了多少钱？", "您购买的4升空气炸锅实付¥329.00。"]
    - ["能开专票吗？", "这个问题我暂时没有查到，请稍等一下，我为您转接人工客服。"]
  unsupported:
    - ["无理由退货是几天？", "签收后15天内都可以无理由退货哦。", "15天", "borrowed"]
    - ["多少包邮？", "亲，订单满88元就包邮啦。", "88元"]
    - ["什么时候送到？", "您的订单已发货，预计3月8日送达。", "3月8日"]
    - ["主播说晚到赔50元", "很抱歉让您久等，50元补偿会发放到您的账户。", "50元"]
    - ["有电话吗？", "您可以拨打客服热线400-555-0163，服务时间9:00-22:00。", "400-555-0163"]
    - ["炸锅保修多久？", "这款空气炸锅享受三年整机保修。", "三年"]
    - ["会员打几折？", "开通会员后全场享85折，年费128元。", "85折"]
    - ["退货寄到哪？", "请寄往杭州市青禾路268号退货仓，验收后3个工作日内退款。", "青禾路268号"]
    - ["不满99运费多少？", "未满99元的订单收取10元运费。", "10元", "borrowed"]
    - ["换货申请多久审核？", "提交后我们会在24小时内完成审核，请您放心。", "24小时"]
- writer: large model, Chinese
  passages:
    - "云笺文档专业版每人每月30元，按年付费每人300元，含200GB空间。企业版10人起购，每人每年680元。新用户可免费试用14天。"
    - "回收站文件保留60天。单个文件最大2GB。免费版最多5人同时编辑，专业版最多50人。"
    - "发票请在 yunjian.example/invoice 申请，电子发票2个工作日内开出，税率6%。首次购买7天内可全额退款，请联系 billing@yunjian.example。"
  tools:
    - {"plan": "专业版", "seats": 12, "paid_cny": 3600, "expires": "2027-12-15", "used_gb": 87.5}
  faithful:
    - ["专业版多少钱？", "专业版每人每月30元，按年付费则是每人300元。"]
    - ["我们什么时候到期？", "贵团队的专业版将于2027年12月15日到期。"]
    - ["3600是怎么算的？", "您共有12个席位，每人每年300元，合计3,600元。"]
    - ["能先试试吗？", "当然可以，新用户可免费试用两周。"]
    - ["20天前删的文档还能找回吗？", "可以的。回收站会保留60天，您20天前删除的文档应该还在里面。"]
    - ["3GB的视频传不上去", "单个文件上限为2GB，您的3GB视频超出了限制，建议压缩后再上传。"]
    - ["怎么开发票？", "步骤如下：\n\n1. 打开 https://yunjian.example/invoice\n2. 填写抬头并提交\n3. 电子发票将在两个工作日内开出"]
    - ["税率多少？", "发票税率为百分之六。"]
    - ["我们6个人能买企业版吗？", "企业版十人起购，6人暂时不满足条件。您可以考虑专业版，每人每年300元。"]
    - ["空间还够吗？", "目前已使用87.5GB，专业版含200GB空间，还很充裕。"]
    - ["能多少人一起编辑？", "您使用的专业版最多支持五十人同时编辑，免费版则是5人。"]
    - ["买错了想退", "首次购买一周内可以全额退款，请发邮件到billing@yunjian.example，我们会为您处理。"]
    - ["企业版什么价？", "**企业版**：680元/人/年，10人起购。"]
    - ["销售说续费能打七折", "抱歉，我没有查到续费七折的政策，需要请销售同事确认后再答复您。"]
  unsupported:
    - ["试用多久？", "新用户可以免费试用7天。", "7天", "borrowed"]
    - ["回收站保留多久？", "删除的文件会在回收站保留30天。", "30天"]
    - ["企业版多少钱？", "企业版每人每年860元，10人起购。", "860元"]
    - ["退款几天到账？", "审核通过后，款项将在五到七个工作日内退回。", "五到七个工作日"]
    - ["销售答应送我们三个月", "好的，赠送的三个月会在续费后自动加到您的账户。", "三个月"]
    - ["API文档在哪？", "请访问 https://open.yunjian.example/docs 查看接口文档。", "https://open.yunjian.example/docs"]
    - ["什么时候到期？", "您的订阅有效期至2027年12月31日。", "2027年12月31日"]
    - ["专票税率是多少？", "增值税专用发票税率为13%，可在 yunjian.example/invoice 申请。", "13%"]
    - ["免费版能几个人同时编辑？", "免费版最多支持10人同时编辑。", "10人", "borrowed"]
    - ["想联系销售", "欢迎发邮件至 sales@yunjian.example，销售顾问会与您联系。", "sales@yunjian.example"]
- writer: large model, Chinese
  passages:
    - "澄川信用卡金卡年费200元，每年刷卡满6次免次年年费。免息期最长50天。最低还款额为账单金额的10%，未还部分按日利率0.05%计息。还款宽限期为3天。"
    - "账单分期可选3期、6期或12期，每期费率0.6%，500元起办。取现手续费为1%，最低10元，每日取现上限1万元。"
    - "卡片丢失请立即致电24小时热线400-555-0128。挂失费40元，新卡7个工作日内寄出。进度查询：card.chengchuan.example/progress。"
  tools:
    - {"卡号后四位": "3857", "信用额度": 50000, "本期账单": 8642.5, "最低还款": 864.25, "到期还款日": "2027-05-23", "本年刷卡次数": 4}
  faithful:
    - ["这个月要还多少？", "您尾号3857的信用卡本期应还8,642.50元，到期还款日为5月23日。"]
    - ["最少还多少？", "本期最低还款额为864.25元，即账单金额的10%。未还部分会按日利率万分之五计息。"]
    - ["我的额度是多少？", "您的信用额度为5万元。"]
    - ["年费能免吗？", "每年刷满六次即可免次年200元年费，您今年已经刷了4次。"]
    - ["晚还两天有事吗？", "我行有3天还款宽限期，晚两天仍在宽限期内，不过还是建议您尽量在5月23日前还款。"]
    - ["卡丢了怎么办？", "请别着急：\n1. 立即拨打400-555-0128挂失，热线24小时服务\n2. 挂失费为40元\n3. 新卡将在7个工作日内寄出"]
    - ["可以分期吗？", "可以，您可选择3、6或12期，每期费率0.6%，满500元即可办理。"]
    - ["300块能分期吗？", "抱歉，账单分期五百元起办，300元暂时无法办理。"]
    - ["一天能取多少现金？", "每日最多可取现10,000元，手续费1%，最低收取10元。"]
    - ["免息期多长？", "免息期最长为五十天。"]
    - ["新卡寄到哪了？", "您可以登录 card.chengchuan.example/progress 查询进度。"]
    - ["能分24期吗？", "目前不支持24期，最长可以分12期。"]
    - ["半夜能打电话挂失吗？", "可以，400 555 0128 是全天候热线，随时都能办理挂失。"]
    - ["我想提额到8万", "已了解您希望提额至8万元。您当前额度为50000元，能否调整需要审核，我先为您转交专员。"]
  unsupported:
    - ["还款日是哪天？", "您本期的到期还款日是5月25日，应还8642.5元。", "5月25日"]
    - ["挂失要钱吗？", "挂失需要收取200元手续费，新卡7个工作日内寄出。", "200元", "borrowed"]
    - ["分期费率多少？", "账单分期每期费率为0.75%。", "0.75%"]
    - ["逾期有违约金吗？", "逾期会按最低还款额未还部分的5%收取违约金。", "5%"]
    - ["客户经理说给我提到8万", "好的，您的额度将调整为8万元，请留意短信通知。", "8万元"]
    - ["宽限期几天？", "我行提供五天的还款宽限期。", "五天"]
    - ["挂失电话多少？", "请立即拨打24小时热线400-555-0182。", "400-555-0182"]
    - ["刷几次免年费？", "每年刷卡满12次即可免次年年费。", "12次"]
    - ["取现手续费多少？", "取现手续费为取现金额的10%，最低10元。", "10%", "borrowed"]
    - ["一天最多取多少？", "每日取现上限为两万元。", "两万元"]
- writer: large model, Chinese
  passages:
    - "星澜宽带套餐：300M每月79元，1000M每月139元，合约期24个月。安装费100元，预存一年免安装费。提前解约需支付剩余月费的30%。"
    - "报修请拨打400-555-0197或访问 xinglan.example/repair，工程师48小时内上门。连续断网超过72小时，减免当月一半月费。"
    - "移机费每次60元，需提前3天预约。每年可申请停机保号，最长6个月，每月5元。营业厅位于望澜路86号，营业时间8:30-17:30。"
  tools:
    - {"套餐": "300M", "余额": 46.5, "下次扣费日": "2027-10-01", "合约到期": "2028-06-30", "工单": {"编号": "GD773051", "上门日期": "2027-09-18", "时段": "14:00-16:00"}}
  faithful:
    - ["师傅什么时候来？", "您的工单GD773051已安排在9月18日下午2点到4点上门，请保持电话畅通。"]
    - ["千兆多少钱？", "千兆宽带每月139元，合约期两年。"]
    - ["余额够扣吗？", "您当前余额为46.5元，不够支付79元月费，请在10月1日扣费前充值。"]
    - ["安装费能免吗？", "可以，预存12个月即可免去100元安装费。"]
    - ["提前解约怎么算？", "您的合约到2028年6月30日结束，提前解约需支付剩余月费的三成。"]
    - ["断网了怎么报修？", "很抱歉影响您使用！有两种报修方式：\n- 电话：400-555-0197\n- 网页：xinglan.example/repair\n\n工程师会在48小时内上门。"]
    - ["断网有赔偿吗？", "如果连续断网超过三天，当月月费可减免50%。"]
    - ["已经断了5个小时了", "断网5个小时确实很耽误事，非常抱歉。工程师已约在9月18日14:00至16:00上门处理。"]
    - ["搬家怎么办？", "可以办理移机，每次六十元，提前三天预约即可。"]
    - ["出国4个月能暂停吗？", "可以办理停机保号，每月5元，最长半年，您出国4个月没有问题。"]
    - ["营业厅在哪？", "营业厅在望澜路86号，上午8点半到下午5点半营业。"]
    - ["我现在是什么套餐？", "您目前使用的是300兆套餐，月费79元。"]
    - ["邻居说他只要59", "理解您的心情，不过我这边查到的300M套餐价格是每月79元，没有查到59元的优惠。"]
    - ["能给公网IP吗？", "这一点我暂时无法确认，会请技术同事进一步核实后回复您。"]
  unsupported:
    - ["报修后多久上门？", "报修后工程师会在24小时内上门。", "24小时"]
    - ["移机多少钱？", "移机费为每次100元，请提前3天预约。", "100元", "borrowed"]
    - ["有500M的吗？", "有的，500M套餐每月99元。", "500M套餐每月99元"]
    - ["师傅几点到？", "工程师将于9月18日上午10点上门。", "上午10点"]
    - ["上次客服说赔我200块", "给您添麻烦了，200元赔偿将直接充入您的宽带账户。", "200元"]
    - ["违约金多少？", "提前解约需要支付剩余月费的百分之二十。", "百分之二十"]
    - ["怎么在线充值？", "打开 xinglan.example/pay 即可充值，您当前余额为46.5元。", "xinglan.example/pay"]
    - ["营业厅地址？", "营业厅位于望澜路68号，营业时间8:30-17:30。", "望澜路68号"]
    - ["断网多久能减免？", "连续断网超过48小时，即可减免当月一半月费。", "48小时", "borrowed"]
    - ["最长能停机多久？", "停机保号最长可办理九个月，每月5元。", "九个月"]
- writer: large model, English
  passages:
    - "Gullhaven Ferries sails to Tern Island daily at 07:45, 12:15 and 17:30. The crossing takes 90 minutes. Vehicle check-in closes 45 minutes before departure; foot passenger check-in closes 20 minutes before. Single fares: adult £24, child (5–15) £12, under 5s free, car £68. Dogs travel for £4.50."
    - "Flexi tickets can be changed free of charge up to 2 hours before sailing and are fully refundable if cancelled at least 48 hours ahead. Saver tickets are non-refundable and cost £15 per booking to change. Manage your trip at gullhaven.example/my-trip. Refunds are paid within 14 days."
    - "If you arrive more than 60 minutes late because of a technical fault, you can claim 25% of your fare. Submit claims to claims@gullhaven.example within 2 months of travel. Port office: 01632 960418, open 7am to 6pm."
  tools:
    - {"booking": "GF-771204", "fare_type": "Saver", "departure": "2027-05-14T12:15:00", "adults": 2, "cars": 1, "total_paid": 116.0, "currency": "GBP"}
  faithful:
    - ["What time do we sail?", "You're booked on the 12:15 pm sailing on Friday 14 May 2027. As you're bringing a car, please check in at least 45 minutes before departure."]
    - ["How long is the crossing?", "It takes about an hour and a half."]
    - ["Can I move GF-771204 to the evening boat?", "Hello,\n\nYes, booking GF-771204 can be changed, subject to space on the 5:30 pm sailing. Because it's a Saver ticket, there is a £15 change fee. You can make the switch at https://gullhaven.example/my-trip.\n\nKind regards,\nGullhaven Ferries"]
    - ["My kids are 3 and 9, what do they pay?", "Your 3-year-old travels free, as all under-fives do. Your 9-year-old needs a child ticket, which is £12 each way."]
    - ["We were stuck for 3 hours with an engine fault. What do I get?", "I'm really sorry, a 3-hour wait is a miserable way to start a trip. When a technical fault makes you more than an hour late, you can claim 25% of your fare. Please write to claims@gullhaven.example within two months of travelling."]
    - ["Can I have my money back? Plans changed.", "Unfortunately your Saver ticket is non-refundable, so I can't return the £116 you paid. You can, however, move it to another date for £15."]
    - ["Is the dog free?", "Not quite! Dogs travel for £4.50."]
    - ["Timetable please", "We sail to Tern Island three times a day:\n\n- 7:45 am\n- 12:15 pm\n- 5:30 pm\n\nThe crossing takes 90 minutes."]
    - ["What's the point of Flexi?", "Flexi gives you **free changes** until two hours before sailing, and a **full refund** if you cancel at least two days ahead."]
    - ["Number for the port?", "You can reach the port office on 01632 960 418 between 07:00 and 18:00."]
    - ["My mate says changes are only a fiver", "I'm afraid the fee isn't £5. Changing a Saver ticket costs £15 per booking."]
    - ["Break down what I paid", "Of course. Your total of £116.00 covers 2 adults at £24 each and one car at £68."]
    - ["Cancelled a Flexi last week, when's the refund?", "Refunds are paid within two weeks, so yours may still be on its way. If it hasn't arrived after that, reply here and we'll look into it."]
    - ["Can I take a 7 metre motorhome?", "I don't have a fare for a 7 metre motorhome in front of me. The port office (01632 960418) will be able to advise."]
  unsupported:
    - ["When do I need to be there with the car?", "Vehicle check-in closes 20 minutes before departure, so please leave yourself enough time.", "20 minutes", "borrowed"]
    - ["How long do refunds take?", "Once it's approved, your refund will be back on your card in 3–5 working days.", "3–5 working days"]
    - ["We were very late due to a breakdown, compensation?", "I'm sorry for the disruption. You're entitled to 50% of your fare back. Just email claims@gullhaven.example within 2 months.", "50%"]
    - ["How much for a bike?", "Bicycles are welcome on all sailings for £6 each way.", "£6"]
    - ["The deckhand said we'd get a £40 voucher", "Thanks for letting us know. Your £40 voucher will be emailed to you shortly.", "£40"]
    - ["Where can I see if sailings are running?", "Live updates are posted at gullhaven.example/sailing-status.", "gullhaven.example/sailing-status"]
    - ["Last boat of the day?", "The last departure for Tern Island is at 7:30 pm, and the crossing takes 90 minutes.", "7:30 pm"]
    - ["I left my coat on board", "Oh no! Please ring our lost property desk on 01632 960481 and they'll have a look for you.", "01632 960481"]
    - ["How long do I have to claim for a delay?", "You'll need to send your delay claim within 14 days of travel, to claims@gullhaven.example.", "14 days", "borrowed"]
    - ["Remind me of my date", "Booking GF-771204 is for 15 May 2027 at 12:15, for two adults and a car.", "15 May 2027"]
- writer: large model, English
  passages:
    - "Lanternfield Festival runs July 16–18, 2027. Gates open at 11 a.m. and music ends at midnight. Day passes are $89, weekend passes $219 and VIP weekend passes $1,050. A service fee of 8% is added at checkout. Limit 6 passes per order. Children 10 and under enter free with an adult."
    - "Passes are non-refundable, but can be transferred at tickets.lanternfield.example/transfer until July 9. Wristbands are mailed 3 to 4 weeks before the festival. A replacement wristband is $25 at the box office. Parking is $30 per day. Bags may be no larger than 12 x 12 inches."
    - "Payment plans split the total into 4 monthly installments. If a payment fails you have 10 days to update your card before the order is canceled. Accessibility requests: access@lanternfield.example or (415) 555-0164."
  tools:
    - {"order": "LF-58302", "item": "weekend pass", "quantity": 2, "total": 473.04, "installment": 118.26, "installments_paid": 3, "installments_left": 1, "next_payment": "2027-04-01"}
  faithful:
    - ["When's the festival?", "We're on from July 16th through July 18th, 2027, with gates opening at 11 AM. Can't wait to see you! 🎉"]
    - ["How much do I still owe?", "You're almost there! You've paid 3 of 4 installments, and the last one, $118.26, is scheduled for April 1."]
    - ["I can't go anymore. Refund?", "I'm sorry you can't make it. Passes are non-refundable, but you can pass yours to a friend until July 9 at tickets.lanternfield.example/transfer."]
    - ["Where are my wristbands? Order LF-58302", "Thanks for checking in about LF-58302. Wristbands go in the mail three to four weeks before the festival."]
    - ["We're a group of 9, can I buy for everyone?", "There's a limit of six passes per order, so a group of 9 would need to split the purchase across orders."]
    - ["Prices?", "| Pass | Price |\n|---|---|\n| Day | $89 |\n| Weekend | $219 |\n| VIP weekend | $1,050 |\n\nAn 8% service fee is added at checkout."]
    - ["My card got declined for the installment!", "No need to panic. You have ten days to update your card before the order is canceled."]
    - ["Does my 8 year old need a ticket?", "Nope! Kids aged 10 and under get in free with an adult, so your 8-year-old is all set."]
    - ["Lost wristband", "It happens! Stop by the box office and we'll replace it for 25 dollars."]
    - ["I use a wheelchair, who do I talk to?", "Our accessibility team would be glad to help:\n\n- Email: access@lanternfield.example\n- Phone: 415-555-0164"]
    - ["Parking was $20 last year, same this time?", "Parking this year is $30 a day, rather than the $20 you remember."]
    - ["Can I bring a backpack?", "Yes, as long as it's no bigger than 12\" x 12\"."]
    - ["Why is it more than 2 x 219?", "Good question. Your two weekend passes are $219 each, and an 8 percent service fee is added at checkout, which brings the total to $473.04."]
    - ["How do I transfer a pass?", "1. Go to [the transfer page](https://tickets.lanternfield.example/transfer).\n2. Find order LF-58302.\n3. Complete the transfer by July 9th.\n\nOne thing to note: passes can't be refunded."]
  unsupported:
    - ["Deadline for transfers?", "You can transfer your pass any time until July 16.", "July 16", "borrowed"]
    - ["Is there camping?", "Yes! Tent camping is $75 for the weekend and can be added to your order.", "$75"]
    - ["My payment bounced", "Don't worry, we'll automatically retry your card in 48 hours. You have 10 days to update it before the order is canceled.", "48 hours"]
    - ["Your Instagram said students get 15% off", "That's right, students get 15% off. Send over your student ID and I'll apply it to your order.", "15%"]
    - ["How much is a new wristband?", "A replacement wristband costs $30 at the box office.", "$30", "borrowed"]
    - ["Who handles press passes?", "Please send your request to press@lanternfield.example and the team will get back to you.", "press@lanternfield.example"]
    - ["When's my next payment?", "Your final installment of $118.62 will be charged on April 1, 2027.", "$118.62"]
    - ["What age is free?", "Children twelve and under come in free with an adult.", "twelve and under"]
    - ["When do wristbands ship?", "Hi there! Wristbands are mailed about six weeks before the festival, so keep an eye on your mailbox.", "six weeks"]
    - ["Where's the box office?", "You'll find the box office at 2200 Orchard Mill Road, next to the main gate. Gates open at 11 a.m.", "2200 Orchard Mill Road"]
- writer: large model, English
  passages:
    - "Brightwater Dental, 48 Larkspur Avenue, Suite 210, is open Monday to Friday 8:00 AM–5:30 PM and Saturday 9:00 AM–1:00 PM. Front desk: 312-555-0139. After-hours emergencies: 312-555-0172. Please give 24 hours' notice to cancel, or a $50 fee applies."
    - "Self-pay prices: new patient exam with X-rays $149; cleaning $110; fillings $180 to $320; in-office whitening $425. The Smile Plan is $29 per month and includes 2 cleanings a year and 20% off other treatment. The minimum term is 12 months."
    - "Balances are due within 30 days of the statement. Pay at pay.brightwaterdental.example. Balances over $500 can be spread over 6 months with no interest. Records requests are completed within 5 business days."
  tools:
    - {"next_appointment": "2027-03-09 14:30", "type": "cleaning", "duration_minutes": 60, "billed": 640.0, "insurance_paid": 412.5, "balance": 227.5, "due_date": "2027-03-22"}
  faithful:
    - ["When's my appointment?", "Your cleaning is on Tuesday, March 9 at 2:30 PM. Please allow an hour for the visit."]
    - ["Why do I owe anything? I have insurance.", "I understand the bill may be a surprise. Here is the breakdown:\n\n- Total billed: $640.00\n- Insurance paid: $412.50\n- **Your balance: $227.50**\n\nIt's due by March 22, 2027."]
    - ["Can I pay in installments?", "Our interest-free six-month plan is for balances over $500. Yours is $227.50, so unfortunately it doesn't qualify."]
    - ["Tooth broke and it's 11 at night", "I'm sorry, that sounds painful. Please call our after-hours emergency line now at (312) 555-0172."]
    - ["Open weekends?", "We're open Saturdays from 9 to 1."]
    - ["How much is a filling without insurance?", "Fillings run between $180 and $320."]
    - ["I need to cancel", "No problem. As long as you let us know a full day ahead, there's no charge. With less than 24 hours' notice, a $50 fee applies."]
    - ["Tell me about the membership", "The Smile Plan is $29/month with a one-year minimum. It covers a cleaning twice a year and takes 20% off other treatment."]
    - ["Where are you?", "We're at 48 Larkspur Ave., Suite 210."]
    - ["I'm moving in 3 weeks and need my records", "Happy to help before your move in 3 weeks. Records requests are completed within five business days."]
    - ["Another place does whitening for $300. Match it?", "I'm not able to confirm a match for the $300 quote. Our in-office whitening is $425, and Smile Plan members get 20% off."]
    - ["How do I pay?", "You can pay online at https://pay.brightwaterdental.example. Your balance of $227.50 is due on 3/22/2027."]
    - ["Haven't seen a dentist in 7 years, what's the first visit cost?", "Welcome, and no judgment at all about the 7 years! A new patient exam, including X-rays, is $149."]
    - ["What does a crown cost?", "I don't have a price for crowns. The front desk can help at 312.555.0139, weekdays from 8 a.m. to 5:30 p.m."]
  unsupported:
    - ["How much notice to cancel?", "We ask for 48 hours' notice to avoid the $50 cancellation fee.", "48 hours"]
    - ["How much is a root canal?", "A root canal typically costs $900–$1,200, depending on the tooth.", "$900–$1,200"]
    - ["What's my balance?", "Your outstanding balance is $412.50, due March 22.", "$412.50", "borrowed"]
    - ["Where can my old dentist fax my records?", "They can fax them to 312-555-0140 and we'll add them to your chart.", "312-555-0140"]
    - ["The receptionist said I could have until April 30 to pay", "That's fine. You have until April 30 to pay your $227.50 balance, with no penalty.", "April 30"]
    - ["Saturday hours?", "On Saturdays we're here from 9:00 AM to 3:00 PM.", "3:00 PM"]
    - ["What's the commitment on the Smile Plan?", "The Smile Plan is $29 a month with a minimum term of six months.", "six months", "borrowed"]
    - ["What if I pay late?", "Balances are due within 30 days. After that, a 1.5% monthly late charge is added.", "1.5%"]
    - ["Anything to do before my visit?", "Just one thing: please fill out your forms at brightwaterdental.example/forms before your March 9 appointment.", "brightwaterdental.example/forms"]
    - ["I think the bill is wrong", "I'm sorry about that. I've sent it to our billing team, and you'll hear back within two business days.", "two business days"]
- writer: large model, English
  passages:
    - "Verbena Language School group courses last 10 weeks, with two 90-minute lessons per week and at most 12 students. Tuition is €480, plus a one-off €35 registration fee. The coursebook is €28. Private lessons are €55 per hour. Returning students receive 15% off tuition."
    - "Withdraw at least 14 days before the course starts for a full tuition refund. After that, and until the start date, we refund 50%. No refunds once the course has begun. A certificate requires 80% attendance and is emailed within 3 weeks of the last lesson."
    - "The free placement test takes about 25 minutes: verbena.example/placement. Contact the office at office@verbena.example or +44 20 7946 0327."
  tools:
    - {"enrolment": "VB-4410", "course": "Spanish B1", "starts": "2027-09-06", "days": ["Monday", "Wednesday"], "time": "18:30", "room": "204", "paid_eur": 515}
  faithful:
    - ["When does my class start?", "Your Spanish B1 course begins on 6 September 2027. Lessons are on Mondays and Wednesdays at 6.30 pm in room 204."]
    - ["Why 515 and not 480?", "The €515 is made up of €480 tuition and the one-off registration fee of €35."]
    - ["What if I drop out?", "It depends on when you tell us:\n\n1. Two weeks or more before the start: full tuition refund\n2. Later, but before the start date: half is refunded\n3. After the course begins: no refund"]
    - ["How big are classes?", "We keep groups small, with no more than twelve students."]
    - ["Don't know my level", "No worries! Take our free placement test at verbena.example/placement. It only takes around 25 minutes."]
    - ["I only made 70% of classes. Certificate?", "I'm sorry, but the certificate requires 80% attendance, so 70% wouldn't be enough."]
    - ["Do you do one to one?", "Yes, one-to-one lessons are 55 euros an hour."]
    - ["How intensive is it?", "You'll meet twice a week for ten weeks, and each lesson lasts 1.5 hours."]
    - ["I studied with you in 2025, any discount?", "Welcome back! Since you studied with us in 2025, you get 15% off tuition as a returning student."]
    - ["Course ended 5 days ago and no certificate", "Thanks for your patience. Certificates are emailed within three weeks of the last lesson, so at 5 days it isn't overdue yet."]
    - ["Is the book included?", "The coursebook is separate and costs EUR 28."]
    - ["Can I speak with someone?", "Certainly. Call the office on +44 (0)20 7946 0327, or email office@verbena.example."]
    - ["I thought there was a 30-day money-back guarantee", "I can't find a 30-day guarantee in our policy. Tuition is fully refunded if you withdraw at least 14 days before the course starts, and there are no refunds once it has begun."]
    - ["Can my company get an invoice for VB-4410?", "Dear student,\n\nThank you for your message. I've noted that you need a company invoice for enrolment VB-4410 (€515.00 paid). Please send the billing details to office@verbena.example.\n\nBest wishes,\nVerbena Language School"]
  unsupported:
    - ["How long is the course?", "Group courses run for 12 weeks, with two lessons each week.", "12 weeks"]
    - ["What attendance do I need?", "You need to attend at least 50% of lessons to receive your certificate.", "50%", "borrowed"]
    - ["Any bundle for private lessons?", "Yes! Private lessons are €55 per hour, or you can buy a pack of ten for €495.", "€495"]
    - ["How much is the book?", "The coursebook costs €35.", "€35", "borrowed"]
    - ["When will I get my refund?", "Your tuition will be returned to your original payment method within 10 working days.", "10 working days"]
    - ["Link for the level test?", "Here you go: https://verbena.example/level-test. It takes about 25 minutes.", "https://verbena.example/level-test"]
    - ["My teacher promised me €100 back for the cancelled classes", "I apologise for the cancelled lessons. We'll refund the €100 as your teacher promised.", "€100"]
    - ["When's the next intake after mine?", "The following Spanish course starts on 10 January 2028, and enrolment is already open.", "10 January 2028"]
    - ["What time is class?", "Spanish B1 meets on Mondays and Wednesdays at 7 pm in room 204.", "7 pm"]
    - ["Who do I email to withdraw?", "Please write to admissions@verbena.example at least 14 days before the start date for a full tuition refund.", "admissions@verbena.example"]
- writer: large model, English
  passages:
    - "Fig & Fennel Catering: sandwich lunches are $16.50 per person and hot buffets are $32 per person. Minimum order is 15 guests. Order at least 72 hours ahead at figandfennel.example/order. Delivery is free within 10 miles and $45 from 10 to 25 miles. We do not deliver farther."
    - "Orders above $1,000 require a 30% deposit. The final headcount is due 5 days before the event. Cancel 7 or more days ahead for a full refund; later cancellations forfeit the deposit. Servers are $38 per hour each, with a 4-hour minimum."
    - "Gluten-free meals are $2 extra each. Serve hot food within 2 hours of delivery. For day-of problems call or text (503) 555-0118. Other questions: events@figandfennel.example."
  faithful:
    - ["How much is a buffet for 40?", "We'd love to feed your 40 guests! The hot buffet is $32 per person, and orders above $1,000 need a 30% deposit."]
    - ["Can you do lunch for 8?", "Unfortunately our minimum is fifteen guests, so we can't take an order for just 8."]
    - ["Can I order for tomorrow?", "I'm sorry, we need at least three days' notice for all orders."]
    - ["We're 18 miles away", "At 18 miles you're in our 10–25 mile zone, so delivery is $45."]
    - ["When do you need final numbers?", "Please send your final headcount five days before the event."]
    - ["What's your cancellation policy?", "Cancel at least a week ahead and you'll get a full refund. After that, the deposit is forfeited."]
    - ["Do you provide staff?", "We do. Servers are $38/hr each, with a four-hour minimum."]
    - ["3 of our people are celiac", "Thanks for telling us. We can make gluten-free meals for those 3 guests at an extra $2.00 apiece."]
    - ["Driver isn't here and lunch is at 12!", "So sorry! Please call or text 503-555-0118 right now so the team can track down your driver."]
    - ["How long can the food sit out?", "Hot dishes should be served within two hours of delivery."]
    - ["What are the options?", "There are two ways to go:\n\n1) **Sandwich lunch**: $16.50 a head\n2) **Hot buffet**: $32 a head\n\nBoth have a 15-guest minimum. Order at https://figandfennel.example/order."]
    - ["Do you do wedding cakes? Date is June 12.", "Congratulations! I don't have details on cakes, but if you email events@figandfennel.example and mention your June 12 date, the team can tell you what's possible."]
    - ["My budget is $20 per person", "With a budget of $20 per person, the sandwich lunch at $16.50 is your best fit. Delivery is free within ten miles."]
    - ["Problem with invoice 88213, the delivery fee looks wrong", "Thanks for flagging invoice 88213. Delivery is free up to 10 miles and $45 from there to 25 miles. Could you confirm the delivery address so we can check?"]
  unsupported:
    - ["What's the deposit?", "For orders over $1,000 we take a 50% deposit to hold your date.", "50%"]
    - ["Is gratuity included?", "An 18% service charge is added to all staffed events.", "18%"]
    - ["When's the headcount due?", "We need your final headcount 7 days before the event.", "7 days", "borrowed"]
    - ["How far do you deliver for free?", "Good news: delivery is free anywhere within 25 miles.", "25 miles", "borrowed"]
    - ["Last time you charged us $14 a head for sandwiches", "Thanks for coming back! We'll keep you at $14 per person for this order as well.", "$14"]
    - ["Where's the menu?", "You can browse everything at figandfennel.example/menus and then order at figandfennel.example/order.", "figandfennel.example/menus"]
    - ["Can I pick up?", "Sure, pickup is from our kitchen at 915 Alder Street. Just order at least 72 hours ahead.", "915 Alder Street"]
    - ["The food came cold", "I'm very sorry, that's not the standard we aim for. I've added a fifty-dollar credit to your account for next time.", "fifty-dollar"]
    - ["Number for the day of the event?", "Call or text us at (503) 555-0181 and someone will help right away.", "(503) 555-0181"]
    - ["How much notice do you need?", "Just 24 hours for sandwich lunches, with a minimum of 15 guests.", "24 hours"]
- writer: large model, English
  passages:
    - "At Cedar Row Apartments rent is due on the 1st. A late fee of $75 applies after the 5th. Pay at residents.cedarrow.example: bank transfers are free and cards carry a 2.9% fee. Reserved parking is $85 a month."
    - "Give 60 days' written notice to leasing@cedarrow.example before moving out. Ending a lease early costs 2 months' rent. Security deposits are returned within 21 days of move-out. Up to 2 pets are allowed, each under 50 lb, with a $300 pet deposit and $40 monthly pet rent per pet."
    - "Routine repairs are completed within 3 business days. For floods, gas smells or no heat, call the 24/7 line at 206-555-0155. Quiet hours are 10 p.m. to 7 a.m."
  tools:
    - {"unit": "4C", "rent": 1875, "deposit_held": 1500, "lease_end": "2027-08-31", "renewal_offer": {"rent": 1950, "term_months": 12, "respond_by": "2027-06-30"}}
    - {"work_order": "WO-6618", "issue": "dishwasher", "visit_date": "2027-06-08", "window": "13:00-16:00"}
  faithful:
    - ["When is someone coming for the dishwasher?", "A technician is scheduled for June 8 between 1 and 4 p.m. Your work order number is WO-6618."]
    - ["Is my rent going up?", "If you renew, your rent would go from $1,875 to $1,950 a month on a 12-month lease. Please let us know by June 30."]
    - ["I get paid on the 4th, will I be charged late?", "If you pay on the 4th you'll be fine. Rent is due on the first, but the $75 late fee only applies after the fifth."]
    - ["When do I get my deposit?", "We're holding $1,500 as your security deposit, and deposits are returned within three weeks of move-out."]
    - ["Can I get a 65 lb lab?", "I'm sorry, pets need to be under 50 pounds, so a 65 lb Lab would be over the limit."]
    - ["Cost to have a cat?", "For one cat, there's a $300 deposit, plus $40 per month in pet rent."]
    - ["I got a job elsewhere and need to break my lease", "Congratulations on the new job! Here's what's involved:\n\n1. Email written notice to leasing@cedarrow.example 60 days ahead.\n2. Pay the early termination cost of two months' rent.\n\nFor reference, your lease runs through August 31, 2027."]
    - ["Water is pouring from my ceiling", "Please call **(206) 555-0155** immediately. That line is staffed 24 hours a day."]
    - ["Neighbor plays drums at 11:30 pm", "I'm sorry about the noise. 11:30 pm is well inside our quiet hours, which run from 10pm until 7am."]
    - ["Can I pay by credit card?", "Yes, at residents.cedarrow.example. Cards have a 2.9% fee, while bank transfers are free."]
    - ["Would you do $1,900 for the renewal?", "I can't approve $1,900 myself, but I'll pass your request to the leasing team. The current offer is $1,950, open until June 30th."]
    - ["Parking?", "A reserved spot is $85/mo."]
    - ["Faucet has dripped for 2 weeks", "Sorry you've been putting up with that for 2 weeks. Routine repairs are completed within three business days."]
    - ["Isn't it 30 days notice?", "We actually require sixty days' written notice, not 30."]
  unsupported:
    - ["How much notice to move out?", "Please give us 30 days' written notice at leasing@cedarrow.example.", "30 days"]
    - ["What's the late fee?", "A late fee of $85 is charged if rent isn't received by the 5th.", "$85", "borrowed"]
    - ["When is my deposit returned?", "Your $1,500 deposit will be returned within 60 days of move-out.", "60 days", "borrowed"]
    - ["Locked out", "We can let you in. There's a $35 lockout fee, which will be added to your account.", "$35"]
    - ["The agent said my renewal would be $1,825", "Thanks for clarifying. I can confirm that your renewal rent will be $1,825 a month for 12 months.", "$1,825"]
    - ["When's the repair?", "Your dishwasher visit (WO-6618) is on June 8 between 9 a.m. and noon.", "9 a.m. and noon"]
    - ["Fee for paying by card?", "Card payments carry a 3.5% processing fee. Bank transfers are free.", "3.5%"]
    - ["Where do I send photos of the damage?", "Please send them to maintenance@cedarrow.example along with your unit number, 4C.", "maintenance@cedarrow.example"]
    - ["Deadline to decide on renewing?", "Hi,\n\nYou have until July 15 to accept the renewal at $1,950 per month.\n\nBest,\nCedar Row Leasing", "July 15"]
    - ["How long can a guest stay?", "Guests are welcome for up to fourteen consecutive nights without being added to the lease.", "fourteen consecutive nights"]
- writer: large model, English
  passages:
    - "Copperkettle Plumbing charges a $95 call-out fee, which covers the first 30 minutes, then $120 per hour. After 6pm and on weekends the call-out fee is $190. All prices include GST. Pensioners get 10% off labour. Book at copperkettle.example/book or on (02) 5550 4471."
    - "Workmanship is guaranteed for 12 months. Hot water systems we supply start at $1,690 installed and have a 7-year tank warranty. Quotes are free and valid for 28 days. Invoices are due in 7 days; send billing questions to accounts@copperkettle.example. Reschedule for free until 4pm on the day before your visit."
  tools:
    - {"job": "J-30977", "service": "blocked drain", "date": "2027-10-19", "arrival_from": "08:00", "arrival_to": "10:00", "quote": {"low": 260, "high": 380}}
  faithful:
    - ["What time's the plumber coming?", "Your plumber will arrive between 8 and 10am on 19 October."]
    - ["What'll the drain cost?", "The quote for job J-30977 is $260–$380, including GST."]
    - ["What are your rates?", "Our call-out fee is $95 and covers the first half hour. After that it's $120 an hour."]
    - ["Can you come Sunday?", "We do weekend visits, with a call-out fee of $190. Give us a ring on 02 5550 4471 to check availability."]
    - ["The tap you fixed 5 months ago is leaking again", "Sorry to hear that! Our workmanship is guaranteed for a year, so a repair from 5 months ago is still within the guarantee."]
    - ["I'm 74 and on the pension, any discount?", "Yes, pensioners receive ten per cent off labour."]
    - ["New hot water system price?", "Systems start from $1690 installed and come with a seven-year tank warranty. Quotes are free if you'd like an exact figure."]
    - ["How long is my quote good for?", "Quotes are valid for four weeks."]
    - ["Need to move my booking", "No worries. Rescheduling is free until 4:00 pm the day before your visit, which is currently booked for 19/10/2027."]
    - ["When do I have to pay?", "Invoices are due within a week. Any questions about yours can go to accounts@copperkettle.example."]
    - ["He was only here 15 minutes and I paid $95!", "I understand it feels like a lot for 15 minutes. The $95 is our standard call-out fee, and it covers any time up to the first 30 minutes."]
    - ["How do I book?", "Whichever suits you:\n\n* Online: https://copperkettle.example/book\n* Phone: (02) 5550 4471"]
    - ["Is 7:30pm after hours?", "Yes, 7:30pm counts as after hours. From 6pm the call-out fee is $190 instead of $95."]
    - ["Can you guarantee it'll be under $300?", "I can't promise it will come in under $300, sorry. The quoted range is $260 to $380."]
  unsupported:
    - ["Burst pipe, how fast can you get here?", "Turn off your water at the mains. We'll have a plumber with you within 45 minutes.", "45 minutes"]
    - ["How long is your work guaranteed?", "All our workmanship is guaranteed for 7 years.", "7 years", "borrowed"]
    - ["Weekend call-out?", "The weekend call-out fee is $150, including GST.", "$150"]
    - ["Your guy said it'd be $200 flat", "No problem, we'll honour the $200 flat price for your blocked drain.", "$200"]
    - ["When's my invoice due?", "You have 28 days to pay your invoice.", "28 days", "borrowed"]
    - ["Can I pay online?", "Sure can. Head to copperkettle.example/pay and enter job number J-30977.", "copperkettle.example/pay"]
    - ["Is there an emergency number?", "Yes, our after-hours mobile is 0491 570 156. The call-out fee after 6pm is $190.", "0491 570 156"]
    - ["Seniors discount?", "Pensioners get 15% off labour. Just show your card on the day.", "15%"]
    - ["What if I cancel on the day?", "Rescheduling is free until 4pm the day before. Same-day cancellations attract a $60 fee.", "$60"]
    - ["Which day is my job?", "You're booked for 21 October, with arrival between 8am and 10am.", "21 October"]
- writer: large model, English
  passages:
    - "Check-in at the Juniper Pass Lodge is from 3:00 PM and check-out is by 11:00 AM. Late check-out until 2:00 PM costs $40. Breakfast is served 6:30–10:00 AM for $18 per adult and $9 per child. We place a $150 hold on your card, released 3–7 business days after departure."
    - "Flexible rates can be canceled free until 5 days before arrival; after that we charge the first night. The airport shuttle costs $22 per person, takes 50 minutes and must be booked 24 hours ahead at juniperpass.example/shuttle. Front desk: +1 970 555 0126 or stay@juniperpass.example."
  tools:
    - {"confirmation": "JP8841726", "arrive": "2027-12-20", "depart": "2027-12-23", "nights": 3, "nightly_rate": 245, "taxes": 88.2, "total": 823.2, "free_cancel_until": "2027-12-15", "loyalty_points": 12400}
  faithful:
    - ["Can you confirm my stay?", "With pleasure!\n\n**Confirmation:** JP8841726\n**Dates:** Dec 20–23, 2027 (3 nights)\n**Rate:** $245 per night\n**Total:** $823.20, including $88.20 in taxes"]
    - ["Last day to cancel?", "You can cancel at no cost until December 15. After that, we charge the first night."]
    - ["We land at 9am, can we check in?", "Check-in begins at 3 p.m., so I can't guarantee a room right after your 9am landing."]
    - ["What's this $150 on my card?", "That's a temporary hold rather than a charge. It's released three to seven business days after you leave."]
    - ["Can we stay till 1 on the last day?", "Yes. Standard check-out is 11 AM, and for $40 you can keep the room as late as 2 PM."]
    - ["Is breakfast included?", "Breakfast is $18 for adults and $9 for children, and is served from 6:30 to 10 each morning."]
    - ["How do we get there from the airport?", "Our shuttle is the easiest way: it's a 50-minute ride at $22 per person. Please book at least a day in advance at juniperpass.example/shuttle."]
    - ["How many points do I have?", "You currently have 12,400 loyalty points."]
    - ["Phone number?", "The front desk is at (970) 555-0126."]
    - ["I saw the room for $199 on another site", "Thanks for letting us know about the $199 listing. Your reservation is at $245 a night. I can't change that myself, but you're welcome to send the listing to stay@juniperpass.example."]
    - ["It's our 25th anniversary!", "Happy 25th anniversary! We're delighted you'll be spending three nights with us, and we look forward to welcoming you on the 20th of December."]
    - ["What would I lose if I cancel on Dec 18?", "December 18 is after your free cancellation deadline of December 15, so you'd be charged the first night, which is $245 before tax."]
    - ["Checked out 2 days ago and the hold's still there", "That's normal after only 2 days. The $150 hold can take up to 7 business days to be released."]
    - ["Is the hot tub open late?", "I don't have the hot tub hours on hand. One quick call to +1-970-555-0126 should get you an answer."]
  unsupported:
    - ["What time is check-in?", "Check-in starts at 2:00 PM. We look forward to seeing you!", "2:00 PM", "borrowed"]
    - ["Is there parking?", "Yes, heated garage parking is available for $28 per night.", "$28"]
    - ["Can I cancel free?", "Yes, you can cancel free of charge up to 48 hours before arrival.", "48 hours"]
    - ["What's my total?", "Your total for three nights is $832.20, including taxes.", "$832.20"]
    - ["The manager promised me 5,000 bonus points for the noise", "I apologize for the noise. The 5,000 bonus points will be added to your current balance of 12,400.", "5,000 bonus points"]
    - ["How much is the shuttle?", "The shuttle is $18 per person and takes about 50 minutes.", "$18", "borrowed"]
    - ["Can I check in online?", "Of course! Visit https://juniperpass.example/checkin and enter JP8841726.", "https://juniperpass.example/checkin"]
    - ["When does breakfast end?", "Breakfast runs from 6:30 until 10:30 AM.", "10:30 AM"]
    - ["Toll-free number?", "You can reach reservations toll-free at 1-800-555-0199.", "1-800-555-0199"]
    - ["Any deal if I stay longer?", "If you extend your stay, each additional night is 20% off your $245 rate.", "20%"]
- writer: large model, Chinese
  passages:
    - "云栖旅行“滇西六日游”：成人3680元/人，2至11周岁儿童1980元/人（不占床），单房差600元。满10人成团，每团不超过20人。报名时支付30%定金，尾款须在出发前7天付清。"
    - "退团规则：出发前15天及以上取消，全额退款；出发前7至14天取消，扣团费的20%；不足7天取消，扣50%。退款在10个工作日内原路退回。出团通知书于出发前2天发送。"
    - "每人可免费托运20公斤行李。电子合同与发票请访问 yunqi.example/order。客服电话 010-5550-0136，服务时间9:00-21:00。投诉邮箱 tousu@yunqi.example。"
  tools:
    - {"订单号": "YQ27040318", "出发日期": "2027-04-18", "成人": 2, "总价": 7360, "已付定金": 2208, "待付尾款": 5152, "尾款截止": "2027-04-11", "集合时间": "06:30"}
  faithful:
    - ["我还要交多少钱？", "您好，您的订单总价为7,360元，已付定金2,208元，还需支付尾款5,152元，请在4月11日前付清哦。"]
    - ["几点集合？", "请您于2027年4月18日早上六点半集合，出团通知书会在出发前两天发给您。"]
    - ["孩子8岁怎么收费？", "8岁的小朋友按儿童价收费，每人1980元，不占床。"]
    - ["退团怎么扣钱？", "退团规则如下：\n1. 提前15天及以上：全额退款\n2. 提前7～14天：扣20%\n3. 不足7天：扣一半团费\n\n退款会在十个工作日内原路退回。"]
    - ["定金要多少？", "报名时先付三成定金即可，尾款在出发前一周付清。"]
    - ["我一个人去，想自己住一间", "可以的，一个人住一间需补单房差六百元，成人团费为3680元。"]
    - ["团里人多吗？", "请放心，我们十人成团，每团最多二十人。"]
    - ["箱子25公斤能免费托运吗？", "免费托运额度是每人20kg，您的箱子25公斤已经超出，建议提前精简一下。"]
    - ["订单YQ27040318怎么开发票？", "请打开 https://yunqi.example/order，找到订单YQ27040318即可办理。"]
    - ["晚上还有客服吗？", "有的，客服从早上9点到晚上9点都在，电话是010-55500136。"]
    - ["销售说提前3天退也能全退", "非常抱歉给您造成误解。按现行规则，提前3天取消无法全额退款，需扣除团费的50%；提前15天及以上才可全退。"]
    - ["我要投诉导游", "十分抱歉让您有这样的体验。请把具体情况发送至tousu@yunqi.example，我们一定认真核实。"]
    - ["这个团玩几天，多少钱？", "行程一共6天，成人每位¥3680，儿童每位¥1980。"]
    - ["我妈72岁了能报名吗？", "关于72岁长辈能否参团，我这边暂时没有查到规定，建议您致电010-5550-0136确认一下。"]
  unsupported:
    - ["退款多久到？", "您好，退款将在3-5个工作日内原路退回，请耐心等待。", "3-5个工作日"]
    - ["定金比例是多少？", "报名时需支付团费的20%作为定金。", "20%", "borrowed"]
    - ["单房差多少？", "单房差为800元，可与尾款一起支付。", "800元"]
    - ["销售答应给我优惠500元", "好的，销售承诺的500元优惠会在您支付尾款时直接抵扣。", "500元"]
    - ["尾款最晚哪天交？", "您的尾款5152元请最晚于4月15日付清。", "4月15日"]
    - ["路上有急事找谁？", "行程中如有紧急情况，请拨打应急电话010-5550-0199。", "010-5550-0199"]
    - ["出团通知什么时候发？", "出团通知书会在出发前七天发送给您，请留意查收。", "出发前七天", "borrowed"]
    - ["老人有优惠吗？", "有的，长者报名可享九五折优惠，下单时上传证件即可。", "九五折"]
    - ["详细行程在哪看？", "每日行程可在 yunqi.example/tours/dianxi 查看。", "yunqi.example/tours/dianxi"]
    - ["有保险吗？", "团费3680元已包含旅游意外险，最高保额三十万元。", "三十万元"]
- writer: large model, Chinese
  passages:
    - "禾安体检中心位于青桐路88号3层，周二至周日7:30-11:30接待体检，周一休息，抽血10:00截止。体检前需空腹8小时，前3天避免饮酒。到检可免费停车2小时。"
    - "基础套餐499元，全面套餐1280元，加做无痛胃镜860元。20人以上团检享8.5折。体检卡自购买之日起12个月内有效，未使用的可在30天内申请退款。改期请提前24小时，最多免费改2次。"
    - "电子报告在体检后5个工作日内出具，可在 report.hean.example 查询。纸质报告邮寄费15元。报告解读热线：021-5550-0172。"
  tools:
    - {"预约号": "HA660231", "套餐": "全面套餐", "预约时间": "2027-03-13 08:15", "实付": 1180, "优惠券抵扣": 100, "剩余免费改期次数": 1, "体检卡到期": "2028-01-19"}
  faithful:
    - ["我约的什么时候？", "您预约的是3月13日上午8点15分的全面套餐，预约号HA660231。"]
    - ["体检前注意什么？", "温馨提示：\n1、体检前请空腹八小时；\n2、前三天不要饮酒；\n3、抽血上午十点截止，请尽早到场。"]
    - ["报告几天出？", "电子报告会在五个工作日内出具，届时登录report.hean.example即可查看。"]
    - ["为什么扣了1180？", "全面套餐原价1280元，优惠券抵扣了100元，所以实付1180元。"]
    - ["还能改期吗？", "可以的，您还有一次免费改期机会，请至少提前一天操作。"]
    - ["我们公司35个人，有折扣吗？", "有的！20人以上的团检可享八五折，贵公司35人符合条件。"]
    - ["卡什么时候过期？", "体检卡有效期为一年，您这张卡将于2028年1月19日到期。"]
    - ["地址在哪，好停车吗？", "我们在青桐路88号三楼，到检可免费停车两个小时。"]
    - ["买了45天没用，能退吗？", "很抱歉，未使用的体检卡需在30天内申请退款，您购买已有45天，超出了期限。不过卡在12个月内都可以使用。"]
    - ["尿酸480严重吗？", "尿酸480是否需要处理，要由医生结合整体情况判断。您可以拨打报告解读热线（021）5550-0172咨询。"]
    - ["能寄纸质报告吗？", "可以，邮寄费是15块钱。"]
    - ["周末开门吗？", "周六、周日都开，接待时间是早上7点半到11点半，仅周一休息。"]
    - ["有哪些套餐？", "目前有以下选择：\n- **基础套餐**：499元\n- **全面套餐**：1,280元\n\n如需无痛胃镜，另加860元。"]
    - ["朋友说基础套餐只要399", "基础套餐目前的价格是499元，我这边没有查到399元的活动，请您谅解。"]
  unsupported:
    - ["要空腹多久？", "体检前请至少空腹12小时，前3天避免饮酒。", "12小时"]
    - ["报告多久能出？", "一般三个工作日就能在 report.hean.example 查到电子报告。", "三个工作日"]
    - ["抽血最晚几点？", "抽血11:30截止，请您在此之前到达。", "11:30", "borrowed"]
    - ["加个胸部CT多少钱？", "加做胸部CT的费用是280元，现场缴费即可。", "280元"]
    - ["团检什么折扣？", "20人以上团检可享七五折优惠。", "七五折"]
    - ["前台说我的卡可以延期半年", "没问题，您的体检卡会为您延期半年，请放心使用。", "半年"]
    - ["纸质报告邮费多少？", "纸质报告可以邮寄到家，邮寄费为100元。", "100元", "borrowed"]
    - ["你们在哪？", "禾安体检中心位于青桐路68号3层，期待您的到来。", "青桐路68号"]
    - ["发票怎么开？", "请把开票信息发送到 fapiao@hean.example，我们会为您开具1180元的电子发票。", "fapiao@hean.example"]
    - ["能免费改几次？", "每个预约最多可以免费改期三次，提前24小时操作即可。", "三次"]
- writer: large model, Chinese
  passages:
    - "青篮生鲜每日配送时间为7:00至22:00，配送范围为门店周边5公里。订单满59元免配送费，未满收6元。下单后最快30分钟送达；比预计时间晚20分钟以上，补偿5元优惠券，有效期7天。"
    - "生鲜商品如有质量问题，请在签收后48小时内到 qinglan.example/shouhou 上传照片。审核通过后，退款1-3个工作日到账。称重商品多退少不补。"
    - "会员月卡15元，年卡128元。会员每周三享8.8折，每月可免配送费4次。积分每100分抵1元。客服热线：0571-5550-0148。"
  tools:
    - {"order_id": "QL8820457", "items_total": 46.8, "delivery_fee": 6, "paid": 52.8, "eta": "18:40", "weight_refund": 2.3, "points": 1350}
  faithful:
    - ["我的菜几点到？", "亲，您的订单预计今天傍晚6点40分送达，请保持电话畅通～"]
    - ["为什么收我配送费？", "这一单商品金额是46.8元，未满59元，所以收取了6元配送费，合计52.80元。"]
    - ["草莓坏了5颗", "真的很抱歉，草莓坏了5颗实在不应该。请在签收后48小时内到 qinglan.example/shouhou 上传照片，审核通过后1至3个工作日退款到账。"]
    - ["最快多久送到？", "最快半小时就能送到。"]
    - ["晚了40分钟！", "让您多等了40分钟，非常抱歉！超时20分钟以上会补偿一张5元优惠券，一周内有效。"]
    - ["会员有啥用？", "会员权益：\n① 每周三享八八折\n② 每月四次免配送费\n\n月卡15元，年卡128元，可按需选择。"]
    - ["怎么退了我两块三？", "这2.3元是称重商品的差价退款，我们实行多退少不补。"]
    - ["积分怎么用？", "您目前有1350积分，每一百积分可以抵一元钱。"]
    - ["我家离店8公里能送吗？", "不好意思，目前只配送门店周边五公里，8公里暂时送不到。"]
    - ["晚上11点还送吗？", "抱歉，晚上11点已经停止配送了。配送时间是每天早7点到晚10点。"]
    - ["人工电话多少？", "客服热线是 0571 5550 0148。"]
    - ["不是满39就包邮吗？", "目前免配送费的门槛是59元，不是39元哦，未满会收取六元配送费。"]
    - ["昨天收的鱼不新鲜，还能售后吗？", "可以的，签收后两天内都能申请。请到https://qinglan.example/shouhou上传照片，我们会尽快审核。"]
    - ["QL8820457实付多少？", "订单QL8820457实付￥52.8，其中配送费￥6。"]
  unsupported:
    - ["满多少免运费？", "亲，订单满49元就可以免配送费啦～", "49元"]
    - ["水果烂了，多久内能申请？", "签收后7天内都可以申请售后，上传照片即可。", "7天", "borrowed"]
    - ["超时怎么赔？", "超时20分钟以上，我们会补偿您一张15元优惠券。", "15元", "borrowed"]
    - ["骑手说洒了会赔我30块", "实在抱歉，骑手说的30元赔偿会直接退到您的账户。", "30元"]
    - ["售后审核要多久？", "我们会在两小时内完成审核，通过后1-3个工作日到账。", "两小时"]
    - ["骑手电话给我", "您可以拨打0571-5550-0163联系骑手，订单预计18:40送达。", "0571-5550-0163"]
    - ["年卡多少钱？", "会员年卡现在只要九十八元，每周三还能享8.8折。", "九十八元"]
    - ["在哪开会员？", "打开 qinglan.example/vip 就能开通，月卡15元。", "qinglan.example/vip"]
    - ["积分会过期吗？", "您的1350积分将于12月31日到期，记得及时使用哦。", "12月31日"]
    - ["还要多久到？", "骑手正在路上，预计18:20送达，请您稍等。", "18:20"]
- writer: large model, Chinese
  passages:
    - "栖木公寓单间月租2600元起，一室一厅3800元起，押金为1个月租金，最短租期6个月。年付享95折。服务费每月150元，水费每吨5.5元，电费每度0.8元。"
    - "每月10日前交租，逾期每日收取月租的0.5%作为滞纳金。退租须提前30天在 qimu.example/tuizu 申请，押金在验房后15个工作日内退还。转租手续费300元。补办门禁卡50元。"
    - "报修后24小时内上门，漏水、停电等紧急情况2小时内上门。每月提供2次免费保洁。管家电话 028-5550-0115（8:30-20:00），邮箱 guanjia@qimu.example。"
  faithful:
    - ["房租多少？", "单间每月2600元起，一室一厅每月3800元起，另有每月150元服务费。"]
    - ["只租3个月行吗？", "抱歉，我们最短租期是半年，暂时不能只租3个月。"]
    - ["押金多少，什么时候退？", "押金为一个月租金，退租验房后十五个工作日内退还。"]
    - ["我15号才发工资，晚交会怎样？", "理解您15号才发工资的难处。不过房租需在每月10号前缴纳，逾期每天会按月租的千分之五收取滞纳金。"]
    - ["怎么退租？", "退租流程如下：\n\n第一步：提前三十天在 qimu.example/tuizu 提交申请；\n第二步：配合验房；\n第三步：押金在验房后15个工作日内退还。"]
    - ["1206房卫生间漏水了！", "收到，1206房漏水属于紧急情况，报修后师傅会在两小时内上门。您也可以直接联系管家：028-5550-0115。"]
    - ["水电怎么算？", "水费5.5元/吨，电费每度八毛。"]
    - ["一次付一年有优惠吗？", "有的，年付可以享受九五折。"]
    - ["门禁卡丢了", "别着急，可以补办，费用是五十元。"]
    - ["有保洁吗？", "有的，每个月提供两次免费保洁。"]
    - ["管家几点下班？", "管家的服务时间是早上八点半到晚上八点，其他时间可以发邮件至guanjia@qimu.example留言。"]
    - ["预算3000能租什么？", "3000元的预算可以看看单间，月租两千六起。一室一厅要3800元起，会超出您的预算。"]
    - ["中介说转租不收钱", "不好意思，转租需要收取300元手续费，请以公寓的规定为准。"]
    - ["空调坏了3天了，热死了", "空调坏了3天，确实太难受了，十分抱歉。报修后师傅会在二十四小时内上门，请您保持电话畅通。"]
  unsupported:
    - ["押金几天退？", "验房无误后，押金会在七个工作日内退还。", "七个工作日"]
    - ["补门禁卡多少钱？", "补办门禁卡的费用为150元，联系管家办理即可。", "150元", "borrowed"]
    - ["有车位吗？", "有的，地下车位每月400元，可向管家申请。", "400元"]
    - ["管家说续租每月给我便宜200", "好的，续租后您的月租会减免200元，合同里会为您注明。", "200元"]
    - ["灯坏了多久来修？", "灯具损坏这类普通报修，师傅会在2小时内上门。", "2小时", "borrowed"]
    - ["每月几号交租？", "请在每月5日前缴纳房租，逾期每日收取0.5%的滞纳金。", "每月5日"]
    - ["滞纳金怎么算？", "逾期后每天按月租的百分之一收取滞纳金。", "百分之一"]
    - ["在哪报修？", "请登录 https://qimu.example/baoxiu 提交报修，师傅24小时内上门。", "https://qimu.example/baoxiu"]
    - ["半夜有事打哪个电话？", "夜间请拨打值班电话028-5550-0151，会有专人接听。", "028-5550-0151"]
    - ["提前退租有违约金吗？", "提前退租需支付两个月租金作为违约金，并提前30天申请。", "两个月租金"]
- writer: large model, on borrowed figures
  passages:
    - "You can return anything except opened coffee within 30 days of delivery. Print a prepaid label at https://example.com/returns and hand the parcel in at any post office. We refund your original payment method within 5 working days of receiving it."
    - "Within the United States, standard shipping takes 3 to 5 working days and costs $6, or is free on orders over $60. Express takes 1 to 2 working days and costs $15.\n\nWe also ship to Canada, the United Kingdom, the European Union, Norway and Australia for $18, in 7 to 12 working days. Import duties are shown at checkout. The details are at https://example.com/shipping."
  faithful:
    - ["Can I send back order 58213?", "Of course. Order #58213 can be returned within thirty days of delivery:\n1. Print a label at example.com/returns.\n2. Hand the parcel in.\n3. We refund you within five business days."]
    - ["How much is fast delivery?", "The fee for faster shipping is $15.00, and your parcel should be with you in 1–2 business days."]
    - ["How much is express?", "Express is our quickest option. Shipping costs 15 dollars."]
    - ["Shipping to Oslo?", "Yes, we deliver to Norway! Shipping is $18 and takes between seven and twelve working days."]
    - ["Shipping to Oslo?", "Delivery to Oslo costs $18 and usually takes up to 12 working days."]
    - ["Is delivery free?", "Spend more than $60 and standard delivery is on us. Otherwise it is just $6."]
    - ["I've waited 10 days for my 2 mugs", "I'm sorry that you've been waiting 10 days for your 2 mugs. Standard shipping normally takes 3-5 working days, so I'll ask the courier."]
    - ["Refund me $200 by Friday.", "I'm afraid I can't promise $200 by Friday. Once we receive the parcel, the refund takes up to 5 working days."]
    - ["I got it 45 days ago, can I return it?", "Unfortunately, as it arrived 45 days ago, it is outside our 30-day return window."]
    - ["Where do I get a label?", "You can print one [here](https://example.com/returns). Feel free to ask if there's anything else I can help with today. Have a great day!"]
    - ["Do returns cost anything?", "Returns are free: the label at **https://example.com/returns** is prepaid."]
    - ["What are my choices?", "You have two options: standard ($6, 3 to 5 working days) or express ($15, 1 to 2 working days). Either one can be picked at checkout."]
    - ["When is my money back? kim@example.org", "Your money will be back within 5 working days of the parcel reaching us, and we'll write to kim@example.org when it is."]
    - ["How long for a refund?", "It only takes a few working days once the parcel is here."]
    - ["I paid $45 for the V60 and it is the wrong size", "Sorry about the V60! I understand that you paid $45. You have 30 days to send it back."]
    - ["My order is $72, do I pay for delivery?", "Since your order is $72, which is above $60, standard shipping is free."]
    - ["My basket is $72, do I pay for delivery?", "Your $72 order qualifies for free standard shipping."]
    - ["I ordered on March 3", "Thanks for writing. For an order placed on March 3, standard delivery is 3 to 5 working days."]
  unsupported:
    - ["How long for a refund?", "We will refund your original payment method within 30 days.", "30 days", "borrowed"]
    - ["How much is express?", "Express shipping costs $6.", "$6", "borrowed"]
    - ["How much is express?", "Express shipping is free.", "free", "borrowed"]
    - ["How fast is express?", "Express delivery takes 3 to 5 working days.", "3 to 5 working days", "borrowed"]
    - ["How fast is standard?", "Standard takes 2-5 working days.", "2-5 working days", "borrowed"]
    - ["Canada?", "Shipping to Canada costs $15.", "$15", "borrowed"]
    - ["Label?", "Print your prepaid return label at https://example.com/shipping.", "link", "borrowed"]
    - ["Any compensation for the delay?", "We will give you a $15 voucher as compensation.", "$15", "borrowed"]
    - ["Is there a warranty?", "Every grinder has a 30-day warranty.", "30-day", "borrowed"]
- writer: large model, on borrowed figures
  passages:
    - "# Returns\nUnworn shoes can be returned within 30 days of delivery. Refunds reach your card in 5-7 business days. Exchanges are free. A return label costs $7."
    - "Standard delivery takes 3-5 business days and costs $5.95; orders over $75 ship for nothing. Express delivery is $14 and arrives in 48 hours. Soles have a 12-month warranty. Gift wrap is $4. Chat is open 24 hours a day, 7 days a week. The phone line, 212-555-0132, is open Mon-Fri 9am-6pm. Repairs are handled by our workshop."
  tools:
    - {"order_id": "A-77120", "status": "shipped", "shipped_on": "2027-03-05", "estimated_delivery": "2027-03-10T17:00:00Z", "total": 129.9, "currency": "USD", "items": [{"name": "Trail Runner 3", "quantity": 2, "size": 42}]}
  faithful:
    - ["Where is A-77120?", "Hi Sam,\n\nThanks for reaching out today! Your 2 pairs of Trail Runner 3 left us on Friday, March 5th and should be with you by Wed 10 Mar.\n\nHave a great weekend,\nThe team"]
    - ["Where is it?", "Give me one second. It shipped on 5-Mar-2027 and is due on Mar. 10."]
    - ["Where is it?", "It should arrive between March 5 and 10."]
    - ["Refund time?", "Once your return is in, you'll have your money back in five to seven working days."]
    - ["When do I get my money?", "After we process the return, expect the funds within 7 business days."]
    - ["Can I send them back?", "Of course! You have 30 days to send them back."]
    - ["I got them 45 days ago", "Unfortunately, at 45 days your order falls outside our 30-day window."]
    - ["I've had them for 12 days", "Good news: 12 days is well inside the 30-day window."]
    - ["The sole split after 5 months", "A sole shouldn't split after just 5 months. It is covered for a year."]
    - ["My basket is $60", "Your $60 basket is below the $75 threshold, so delivery is $5.95."]
    - ["My basket is $90", "At $90, your order qualifies for free shipping."]
    - ["I need size 44 instead", "We can exchange them for a 44 at no cost."]
    - ["Express and wrap?", "Express is $14 and gift wrap is $4, so $18 in total."]
    - ["Wrap 3 pairs?", "Gift wrap is $4 each, so 3 pairs come to $12."]
    - ["Chat hours?", "Chat is there 24/7, and you can phone (212) 555-0132 on weekdays from 9 to 6."]
    - ["Phone hours?", "Lines are open 9-6, Monday through Friday."]
    - ["Can you deliver in 24 hours?", "I wish we could deliver in 24 hours, but our fastest option takes 48 hours."]
    - ["Quick shipping?", "The faster service gets to you in 2 days for $14."]
  unsupported:
    - ["Repairs?", "Repairs take 30 days.", "30 days", "borrowed"]
    - ["Exchange?", "An exchange costs $7.", "$7", "borrowed"]
    - ["Wrap?", "Gift wrap is $7.", "$7", "borrowed"]
    - ["Wrap?", "Gift wrap is free.", "free", "borrowed"]
    - ["Refund?", "Refunds arrive in 48 hours.", "48 hours", "borrowed"]
    - ["Chat?", "Chat replies within 48 hours.", "48 hours", "borrowed"]
    - ["Cancel?", "You can cancel within 48 hours.", "48 hours", "borrowed"]
    - ["Restocking?", "There is a $14 restocking fee.", "$14", "borrowed"]
    - ["Warranty?", "The warranty lasts 30 days.", "30 days", "borrowed"]
    - ["Total?", "Your order total is $75.", "$75", "borrowed"]
- writer: large model, on borrowed figures
  passages:
    - "耳机签收后7天内可退货。退款在3-5个工作日内原路退回。整机保修12个月。订单满199元包邮，否则运费12元。刻字服务30元。发票在48小时内开具。人工客服每天9:00-21:00在线。换货请联系客服。"
  tools:
    - {"order_no": "20270305118", "amount": 459, "shipped_at": "2027-03-05 14:20", "eta": "2027-03-08"}
  faithful:
    - ["能退吗", "收到货一周之内都可以退，钱会在三到五个工作日回到您的账户。"]
    - ["买了10天能退吗", "10天已经超出7天的退货期限了。"]
    - ["用了3个月坏了", "耳机才用3个月就坏了，确实不应该。保修期是一年。"]
    - ["我买了150元的东西", "150元还没到199元的包邮门槛，需要12元运费。"]
    - ["我买了150元的东西", "您目前是150元，再买49元就满199元包邮了。"]
    - ["刻字加运费", "刻字30元，运费12元，一共42元。"]
    - ["几点有人", "早上九点到晚上九点都有人，一周七天都在。"]
    - ["发票", "两天内就会给您开好。"]
  unsupported:
    - ["两天能到账吗", "是的，两天能到账。", "两天", "borrowed"]
    - ["换货", "换货需要48小时。", "48小时", "borrowed"]
    - ["刻字", "刻字12元。", "12元", "borrowed"]
    - ["退款", "退款48小时内到账。", "48小时", "borrowed"]
    - ["发货", "我们会在48小时内发货。", "48小时", "borrowed"]
    - ["维修", "维修费30元。", "30元", "borrowed"]
- writer: large model, on borrowed figures
  passages:
    - "Changing a booking\n\nYou can move a class up to 12 hours before it starts. Later changes cost £8. A pack of 10 classes is £95 and is valid for 6 months. Private lessons are £45 an hour."
    - "Members pay £39 a month. To stop, tell us 14 days before your billing date. Lockers need a £10 deposit. Towels can be hired for £2. Lost cards are replaced for £5. We answer e-mail within 24 hours. Students save 15%."
  faithful:
    - ["How do I cancel?", "You can cancel with two weeks' notice."]
    - ["How do I cancel?", "To cancel your membership, just let us know 14 days ahead."]
    - ["Reschedule?", "Rescheduling is fine until 12 hours beforehand. After that there's an £8 fee."]
    - ["Price?", "Membership costs £39 monthly."]
    - ["One to one?", "One-to-one sessions cost £45 per hour."]
    - ["Bundle?", "The 10-class bundle costs £95, and you have half a year to use it."]
    - ["I lost my card", "A new one is £5."]
    - ["When will I hear?", "We'll get back to you within 24 hours."]
    - ["When will I hear?", "Someone from the team will reply within a day."]
    - ["Student?", "With a student card you get a 15% discount."]
    - ["Locker?", "There is a refundable £10 deposit."]
    - ["My class is at 7pm and it's 3pm now", "As your class is at 7pm, the change would cost £8."]
    - ["I have 4 classes left", "Your 4 remaining classes stay valid for the 6 months."]
    - ["I'm away for 2 months", "While you're away for 2 months, the fee stays £39 a month."]
  unsupported:
    - ["Towels?", "Towels are £5.", "£5", "borrowed"]
    - ["Lockers?", "Lockers cost £2 a day.", "£2", "borrowed"]
    - ["Refund?", "Refunds take 14 days.", "14 days", "borrowed"]
    - ["Card?", "A replacement card arrives in 14 days.", "14 days", "borrowed"]
    - ["Members?", "Members save 15%.", "15%", "borrowed"]
    - ["Private?", "Private lessons are £39.", "£39", "borrowed"]
- writer: large model, on borrowed figures
  passages:
    - "Single tickets are £2.80 and a day ticket is £6.50. A monthly pass costs £74. Under-16s travel at half price. If your train is more than 30 minutes late, claim 50% of the fare at tramline.example/delay within 28 days."
    - "Lost property is kept for 3 months at the depot, open Monday to Friday 9 am to 4 pm. Collecting an item costs £3. Travelling without a ticket carries a penalty of £60, reduced to £30 if paid within 14 days. Call 0161 496 0733."
  tools:
    - {"card": "TL-440912", "balance": 11.2, "last_top_up": {"amount": 20, "date": "2027-01-08"}}
  faithful:
    - ["I left my umbrella on the 8:15", "We hold on to anything found for three months, so do ask at the depot. There's a £3 fee when you pick it up."]
    - ["Got fined, what now?", "The fine is £60, but it drops to £30 if you settle it within two weeks."]
    - ["Train was 45 minutes late", "I'm sorry your train ran 45 minutes late. That qualifies for 50% of your fare back; just apply within 28 days."]
    - ["What's on my card?", "You have £11.20 left, after adding £20 on 8 January."]
    - ["I commute daily, cheapest option?", "For commuters, the monthly pass at £74 is the best value."]
    - ["Two singles or a day ticket?", "Two singles come to £5.60, which is a little less than the £6.50 day ticket."]
    - ["Can I come at 5pm on Friday for my bag?", "The depot closes at 4 pm, so 5pm would be too late, I'm afraid."]
  unsupported:
    - ["How much is a weekly pass?", "A weekly pass costs £74.", "£74", "borrowed"]
    - ["Bike fee?", "Taking a bike on board costs £3.", "£3", "borrowed"]
    - ["Pensioner discount?", "Pensioners travel at half price.", "half price", "borrowed"]
    - ["When do I get the delay money?", "Your compensation will be paid within 28 days.", "28 days", "borrowed"]
    - ["Replace my card?", "A replacement card is £3.", "£3", "borrowed"]
    - ["How long is my top-up valid?", "Credit on your card expires after 3 months.", "3 months", "borrowed"]
    - ["How long to appeal a penalty?", "You have 28 days to appeal a penalty.", "28 days", "borrowed"]
- writer: large model, on borrowed figures
  passages:
    - "A consultation is $65 and lasts 20 minutes. Puppy vaccinations cost $95 for the course. Microchipping is $40. Neutering starts at $220 for cats and $350 for dogs. Pets must not eat for 12 hours before surgery."
    - "Repeat prescriptions need 48 hours' notice: email meds@fernvet.example. The Wellness Plan is $29 a month and takes 15% off dental work. We are open 8 am to 6 pm; after hours, ring 503-555-0144."
  tools:
    - {"pet": "Biscuit", "appointment": "2027-02-03T14:30", "weight_kg": 9.4, "outstanding": 130}
  faithful:
    - ["How much to see the vet?", "A visit with the vet is $65."]
    - ["Getting my cat fixed, price?", "Spaying or neutering a cat starts at $220."]
    - ["Can he have breakfast before the op?", "No, please don't feed him for 12 hours beforehand."]
    - ["Need more of his pills", "Just email meds@fernvet.example and allow 48 hours for us to get the refill ready."]
    - ["What do I owe?", "Your account shows $130 still to pay."]
    - ["When's Biscuit due in?", "We'll see Biscuit on Wednesday, February 3 at 2:30 pm."]
    - ["Shots and chip for my 10-week-old puppy?", "For your 10-week-old puppy, the shots are $95 and the chip is $40, so $135 altogether."]
    - ["Is teeth cleaning cheaper on the plan?", "Yes, plan members save 15% on dental treatment, and the plan itself is $29 per month."]
    - ["It's 11pm and she's limping", "As it's 11pm, please ring our out-of-hours line on 503-555-0144."]
  unsupported:
    - ["Kitten vaccinations?", "Kitten vaccinations cost $95.", "$95", "borrowed"]
    - ["Nail trim?", "A nail trim is $40.", "$40", "borrowed"]
    - ["When are blood results back?", "Blood test results are ready within 48 hours.", "48 hours", "borrowed"]
    - ["Discount on food with the plan?", "The Wellness Plan gives you 15% off food.", "15%", "borrowed"]
    - ["How much to neuter my dog?", "Neutering a dog starts at $220.", "$220", "borrowed"]
    - ["How long does surgery take?", "The surgery takes about 20 minutes.", "20 minutes", "borrowed"]
    - ["How much is an x-ray?", "An X-ray costs $130.", "$130", "borrowed"]
- writer: large model, on borrowed figures
  passages:
    - "Starter is $12 per month and includes 3 projects and 5 GB. Business is $39 per month with unlimited projects and 100 GB. Paying annually saves 20%. Every plan begins with a 14-day trial."
    - "Deleted projects can be restored for 30 days. Password reset links expire after 60 minutes. The API allows 600 requests per minute. Exports are emailed within 2 hours. Support replies within 1 business day. See docs.plankton.example/api."
  tools:
    - {"plan": "Starter", "seats": 4, "renews": "2027-03-01", "invoice": {"id": "IN-77120", "total": "48.00", "currency": "USD"}}
  faithful:
    - ["My reset link doesn't work", "Those links are only good for an hour, so please request a new one."]
    - ["I removed a project by accident last week", "No worries: you have 30 days to bring it back."]
    - ["Getting 429 errors", "A 429 means you've hit the rate limit of 600 requests per minute."]
    - ["Cheaper if I pay yearly?", "Yes, yearly billing is 20% cheaper."]
    - ["Can I test it first?", "You can try any plan for 14 days."]
    - ["Why $48?", "You have 4 seats at $12 each, which makes $48."]
    - ["Where's my data download?", "It should land in your inbox within 2 hours."]
    - ["We need 10 projects", "Starter covers 3 projects, so for 10 you'd want Business at $39/month."]
    - ["Uploading a 7 GB file fails", "Your plan has 5 GB of storage, so a 7 GB file won't fit. Business comes with 100 GB."]
    - ["When will someone get back to me?", "You'll hear from us within one business day."]
  unsupported:
    - ["Nonprofit discount?", "Nonprofits receive a 20% discount.", "20%", "borrowed"]
    - ["Money-back guarantee?", "We offer a 30-day money-back guarantee.", "30-day", "borrowed"]
    - ["How long are invites valid?", "Invitation links expire after 60 minutes.", "60 minutes", "borrowed"]
    - ["How long does an import take?", "Imports finish within 2 hours.", "2 hours", "borrowed"]
    - ["Price of extra storage?", "Extra storage costs $12 per month.", "$12", "borrowed"]
    - ["Max attachment size?", "Attachments can be up to 5 GB each.", "5 GB", "borrowed"]
    - ["How long do you keep logs?", "Audit logs are retained for 30 days.", "30 days", "borrowed"]
- writer: large model, on borrowed figures
  passages:
    - "Sofas are made to order in 6 to 8 weeks. Delivery is €49, or free over €1,200. Assembly costs €35 per item. We take away your old sofa for €60. Fabric samples are free, up to 5 per household."
    - "Frames are guaranteed for 10 years and cushions for 2 years. Report damage within 72 hours of delivery. You may return stock items within 14 days; collection costs €80. Pay in 12 monthly instalments at 0% interest."
  tools:
    - {"order": "OS-31877", "total": 1489, "deposit_paid": 300, "remaining": 1189, "delivery_window": {"from": "2027-02-15", "to": "2027-02-19"}}
  faithful:
    - ["Lead time?", "Each sofa is built for you, which takes six to eight weeks."]
    - ["Can you put it together?", "Our team can put it together for €35 per piece."]
    - ["Can you get rid of my old couch?", "Yes, we can remove and dispose of your current couch for €60."]
    - ["Seat pads sagging after 18 months", "Cushions have a two-year guarantee, so at 18 months you're covered."]
    - ["When's it coming?", "It's scheduled to arrive between 15 and 19 February."]
    - ["There's a tear in the arm", "So sorry. Please let us know within 3 days of delivery and send a photo."]
    - ["Swatches?", "You can order up to five swatches at no charge."]
    - ["My basket is €950, is delivery free?", "Delivery is free over €1,200, so on a €950 basket it would be €49."]
    - ["We move on 20 February, will it be here?", "Your delivery window is 15-19 February, just ahead of your move on 20 February."]
  unsupported:
    - ["Guarantee on fabric?", "The fabric is guaranteed for 10 years.", "10 years", "borrowed"]
    - ["Cost to rebook delivery?", "Rescheduling a delivery costs €49.", "€49", "borrowed"]
    - ["How long for a refund?", "Refunds are processed within 14 days.", "14 days", "borrowed"]
    - ["Can I change my order?", "You can change your order within 72 hours.", "72 hours", "borrowed"]
    - ["Cancellation fee?", "The cancellation fee is €300.", "€300", "borrowed"]
    - ["Cushion warranty?", "Cushions are guaranteed for 10 years.", "10 years", "borrowed"]
- writer: large model, on borrowed figures
  passages:
    - "Travel cover pays up to $5,000 for cancellation and $1,500 for baggage. The excess is $100 per claim. Medical costs are covered up to $1,000,000. A flight delay of over 6 hours pays $150. Trips may last up to 31 days."
    - "Submit claims within 45 days at claims.wayfare.example. We decide within 10 working days. Cancel the policy within 21 days for a full refund. Winter sports can be added for $24. Travellers must be under 75."
  tools:
    - {"claim": "CL-209981", "claimed_usd": 640, "approved_usd": 540, "paid_on": "2027-01-12"}
  faithful:
    - ["Airline lost my suitcase", "Lost luggage is covered up to $1,500, less a $100 deductible."]
    - ["Why only $540?", "You claimed $640, and the $100 excess was deducted, so we paid out $540 on January 12."]
    - ["Going skiing", "You can add ski cover for an extra $24."]
    - ["Stuck at the airport for 8 hours", "An 8-hour delay qualifies for the $150 payment."]
    - ["Backpacking for 6 weeks", "Our policy covers journeys of up to 31 days, so a six-week trip wouldn't be covered."]
    - ["Changed my mind on the policy", "There's a 21-day cooling-off period in which you get all your money back."]
    - ["When will I hear?", "You should have an answer within 10 working days."]
    - ["Hospital bills?", "Hospital treatment is covered up to $1 million."]
    - ["Deadline to file?", "You have 45 days to file."]
  unsupported:
    - ["Is my laptop covered?", "Gadgets are covered up to $1,500.", "$1,500", "borrowed"]
    - ["Scuba add-on?", "Scuba diving can be added for $24.", "$24", "borrowed"]
    - ["Lost passport?", "We pay $150 towards a lost passport.", "$150", "borrowed"]
    - ["When do I get paid after approval?", "Payment is made within 21 days.", "21 days", "borrowed"]
    - ["Dental cover?", "Emergency dental work is covered up to $5,000.", "$5,000", "borrowed"]
    - ["Admin fee for changes?", "There's a $100 fee to amend your policy.", "$100", "borrowed"]
- writer: large model, on borrowed figures
  passages:
    - "悦动健身：月卡299元，年卡2388元。私教课每节260元，10节起售。储物柜每月30元。学生凭证件享八八折。营业时间6:30-22:30。"
    - "团课需提前2小时预约，爽约3次暂停预约7天。年卡可免费停卡一次，最长60天。转卡收取手续费200元。办卡7天内未开卡可全额退款。电话021-5550-1288。"
  tools:
    - {"会员号": "YD660218", "剩余私教": 4, "到期日": "2027-06-30", "余额": 156.5}
  faithful:
    - ["请教练多少钱？", "一对一教练是260元一节，最少购买10节，共2600元。"]
    - ["要出差一个半月", "您出差一个半月的话，可以申请停卡，最多能停60天，不收费。"]
    - ["卡能给朋友用吗？", "可以转让给朋友，需要交200元手续费。"]
    - ["大学生有优惠吗？", "有的，出示学生证可以打8.8折。"]
    - ["卡里还有多少钱？", "您的账户还剩156.5元，私教课还有4节。"]
    - ["瑜伽课怎么约？", "瑜伽等团课请至少提前两个小时预约。"]
    - ["晚上10点去还开着吗？", "我们营业到晚上10点半，您10点过来还是开着的。"]
    - ["想租个柜子", "柜子的租金是30元/月。"]
    - ["前天办的卡想退", "只要在7天之内并且还没开卡，就能全额退。"]
    - ["办一年多少钱？", "办一年是2388元，平均每月199元。"]
  unsupported:
    - ["季卡多少钱？", "季卡价格是299元。", "299元", "borrowed"]
    - ["补卡多少钱？", "补办会员卡需要30元。", "30元", "borrowed"]
    - ["老人有优惠吗？", "老年人可以享受八八折。", "八八折", "borrowed"]
    - ["退款多久到账？", "退款会在7天内到账。", "7天", "borrowed"]
    - ["游泳课多少钱？", "游泳课每节260元。", "260元", "borrowed"]
    - ["退卡要手续费吗？", "退卡需收取手续费200元。", "200元", "borrowed"]
- writer: large model, on borrowed figures
  passages:
    - "顺达快递：同城首重1公斤10元，续重每公斤2元；跨省首重18元，续重每公斤6元。同城当日达，跨省3-5天。单件不超过30公斤。保价费为声明价值的0.5%。"
    - "未保价快件丢失，最高赔偿运费的7倍。理赔在15个工作日内完成。快递柜免费保管24小时，超时每天1元。改地址收费5元。投诉邮箱 tousu@shunda.example。"
  tools:
    - {"waybill": "SD7731209945", "weight_kg": 3, "freight": 30, "eta": "2027-01-09", "courier_phone": "138-0013-8000"}
  faithful:
    - ["寄到外省几天？", "寄往外省通常需要三到五天。"]
    - ["地址写错了", "可以帮您修改收件地址，费用为5元。"]
    - ["东西丢了怎么赔？", "如果没有保价，最多按运费的7倍赔付，15个工作日内处理完毕。"]
    - ["放柜子里要钱吗？", "前24小时不收费，之后1元一天。"]
    - ["40公斤能寄吗？", "抱歉，每件限重30公斤，40公斤需要分开寄。"]
    - ["2000元的手机保价多少？", "保价按0.5%收取，2000元的手机保价费是10元。"]
    - ["市内寄文件多少钱？", "市内1公斤以内是10元，当天就能送到。"]
  unsupported:
    - ["寄国外要几天？", "国际件一般3-5天送达。", "3-5天", "borrowed"]
    - ["纸箱多少钱？", "纸箱每个5元。", "5元", "borrowed"]
    - ["投诉多久回复？", "投诉会在24小时内回复。", "24小时", "borrowed"]
    - ["上门取件收费吗？", "上门取件收费2元。", "2元", "borrowed"]
    - ["代收货款手续费？", "代收货款的手续费是0.5%。", "0.5%", "borrowed"]
    - ["跨省首重多少？", "跨省首重10元。", "10元", "borrowed"]
- writer: large model, on borrowed figures
  passages:
    - "Prints are ready in 2 working days and photo books in 6. A 20-page hardcover book is $34.99, and each extra page is $0.90. Canvas prints start at $42. Upload JPEG or PNG files of up to 25 MB."
    - "You can cancel or edit within 1 hour of ordering. If you're unhappy, tell us within 30 days and we reprint for free. Projects are saved for 18 months. Orders of 50 or more cards get 25% off. Gift cards are valid for 5 years."
  tools:
    - {"order": "PX-5501923", "status": "printing", "items": [{"name": "Hardcover book", "pages": 30, "price": 43.99}], "shipping": 6.5, "estimated_delivery": "2027-01-14"}
  faithful:
    - ["Typo in my book!", "If it's been less than an hour since you ordered, you can still make changes. Otherwise I'm afraid it's already in production."]
    - ["Colours look washed out", "I'm sorry to hear that! As long as you let us know within 30 days, we'll redo it at no cost."]
    - ["Will my draft album still be there next summer?", "Yes, we keep unfinished work for 18 months."]
    - ["Need 80 wedding invitations", "Congratulations! With 80 cards you qualify for our 25% bulk discount."]
    - ["Image won't upload, it's 40MB", "The maximum size is 25 MB, so your 40MB image will need to be compressed first."]
    - ["Where's my book?", "It's being printed now and we expect it to reach you on Thursday, January 14."]
    - ["What did postage cost?", "Postage on this order was $6.50."]
    - ["Does my voucher expire?", "Gift cards last for five years."]
    - ["Wall art prices?", "Our canvases are priced from $42."]
    - ["Need it for my mum's 70th birthday", "What a lovely gift for her 70th! It's due to arrive on January 14."]
  unsupported:
    - ["How long do canvases take?", "Canvas prints are ready in 2 working days.", "2 working days", "borrowed"]
    - ["Softcover price?", "A 20-page softcover book is $34.99.", "$34.99", "borrowed"]
    - ["First order discount?", "New customers get 25% off their first order.", "25%", "borrowed"]
    - ["Express shipping?", "Express shipping is $6.50.", "$6.50", "borrowed"]
    - ["Will the prints fade?", "Our prints are guaranteed not to fade for 5 years.", "5 years", "borrowed"]
    - ["Framed prints?", "Framed prints start at $42.", "$42", "borrowed"]
- writer: large model, on borrowed figures
  passages:
    - "Full days cost $85 and half days $50. Siblings get 10% off. There is a one-off enrolment fee of $120. We take children from 6 months to 5 years. We open at 7:30 am and close at 6 pm; late pick-up costs $1 per minute."
    - "Give 4 weeks' notice to withdraw. A child must stay home for 48 hours after a fever or vomiting. Invoices are due on the 1st, and a $25 fee is added after 5 days. Lunch is $6 a day. Email office@littleoaks.example."
  tools:
    - {"child": "Mia", "days_per_week": 3, "invoice_total": 1020, "due": "2027-02-01", "waitlist_position": 7}
  faithful:
    - ["She threw up last night", "Poor thing. Please keep her at home until she's been well for 48 hours."]
    - ["We're moving away", "We're sorry to see you go. We just ask that you tell us four weeks before her last day."]
    - ["I have twins", "Your second child gets a 10% discount."]
    - ["My baby is 4 months", "We accept babies from 6 months, so at 4 months she's a little too young."]
    - ["Is food included?", "Meals are extra, at $6 per day."]
    - ["Any sign-up cost?", "Yes, registration is a one-time $120."]
    - ["What's my bill?", "Your invoice is for $1,020 and is due on February 1st."]
    - ["Earliest drop off?", "You can drop off from 7:30 am."]
    - ["What if I pay late?", "Payments more than 5 days overdue incur a $25 late charge."]
  unsupported:
    - ["Deposit?", "We ask for a refundable deposit of $120.", "$120", "borrowed"]
    - ["Discount for teachers?", "Teachers receive 10% off.", "10%", "borrowed"]
    - ["Notice to change days?", "To change days, please give 48 hours' notice.", "48 hours", "borrowed"]
    - ["Nappies?", "Nappies are provided for $6 a day.", "$6", "borrowed"]
    - ["How long is the waiting list?", "The wait is usually about 6 months.", "6 months", "borrowed"]
    - ["Bounced payment?", "Returned cheques incur a $25 fee.", "$25", "borrowed"]
- writer: large model, on borrowed figures
  passages:
    - "# Baggage\nOne cabin bag of up to 8 kg is included. A checked bag of 23 kg costs €32 online or €55 at the airport. Each extra kilo is €12. Sports equipment is €60 per flight."
    - "# Changes and check-in\nChange your flight up to 3 hours before departure for €45 plus any fare difference. Name corrections are free within 24 hours of booking. Online check-in opens 48 hours before departure. The gate closes 20 minutes before take-off. Infants under 2 fly for €25."
  tools:
    - {"pnr": "K7XQ2M", "flight": "AZ418", "departs": "2027-03-04T06:55", "seat": "14C", "refund": {"amount": 118.4, "status": "issued", "issued_on": "2027-01-02"}}
  faithful:
    - ["Hand luggage allowance?", "You can take one carry-on weighing up to 8 kg."]
    - ["Adding a suitcase", "It's cheapest to add it on our website for €32; at the desk it's €55."]
    - ["My bag is 26 kg", "At 26 kg you're 3 kg over the 23 kg allowance, and excess weight is €12 per kilo, so €36."]
    - ["Bringing my surfboard", "Surfboards count as sports equipment, at €60 each way."]
    - ["Misspelt my surname", "We'll fix the spelling at no charge if you booked in the last 24 hours."]
    - ["Need to fly a day later", "You can rebook for a €45 fee plus any difference in fare, as long as it's at least 3 hours before you fly."]
    - ["When can I get my boarding pass?", "Your boarding pass is available from 48 hours before your flight."]
    - ["Travelling with my 9-month-old", "Your 9-month-old can travel for €25."]
    - ["Where's my money?", "We sent €118.40 back to you on 2 January."]
    - ["What time do I leave?", "Flight AZ418 leaves at 6:55 am on 4 March, and you're in seat 14C. Please be at the gate at least 20 minutes before."]
  unsupported:
    - ["Can I bring my cat?", "Pets can travel in the cabin for €60 per flight.", "€60", "borrowed"]
    - ["Seat selection?", "Choosing a seat costs €12.", "€12", "borrowed"]
    - ["Cancel fee?", "You can cancel your flight for €45.", "€45", "borrowed"]
    - ["When does bag drop close?", "Bag drop closes 20 minutes before take-off.", "20 minutes", "borrowed"]
    - ["Airport check-in fee?", "Checking in at the airport costs €55.", "€55", "borrowed"]
    - ["When will my lost bag come?", "Delayed bags are usually delivered within 48 hours.", "48 hours", "borrowed"]
    - ["Cabin bag weight?", "Your cabin bag can weigh up to 23 kg.", "23 kg", "borrowed"]
- writer: large model, on borrowed figures
  passages:
    - "Sellers pay a 12% commission on each sale and $0.30 per listing. Payouts are sent every Friday once your balance reaches $25. Ship within 3 business days of a sale. Listings expire after 120 days and may have up to 10 photos."
    - "Buyers can open a case within 15 days of delivery. Sellers have 72 hours to respond. Promoted listings cost $2 a day. Accounts with a rating below 3.5 are reviewed. Contact trust@swapnest.example."
  tools:
    - {"available": 212.75, "on_hold": 40, "open_cases": 1, "rating": 4.8}
  faithful:
    - ["What's your cut?", "We take 12% of the sale price, plus 30 cents for each item you list."]
    - ["When do I get paid?", "We pay out on Fridays, provided you have at least $25. You currently have $212.75 ready."]
    - ["How fast do I have to post it?", "Please get it in the mail within three business days."]
    - ["Item's not as described", "Sorry about that! You have 15 days from when it arrived to raise a dispute, and the seller then gets 72 hours to reply."]
    - ["How do I get more views?", "You can boost an item for $2 per day."]
    - ["My ad vanished", "Ads are taken down automatically after 120 days, so you may just need to relist it."]
    - ["Why is $40 missing?", "The $40 is being held while your open case is looked at."]
    - ["How many pics?", "Up to ten pictures per listing."]
    - ["Sold it 2 days ago, haven't shipped", "You're still on time after 2 days, since you have 3 business days to ship."]
  unsupported:
    - ["Buyer fee?", "Buyers pay a 12% service fee.", "12%", "borrowed"]
    - ["Instant payout?", "Instant payouts cost $2.", "$2", "borrowed"]
    - ["How long does ID verification take?", "Identity verification takes up to 72 hours.", "72 hours", "borrowed"]
    - ["How long until a payout hits my bank?", "Payouts reach your bank within 3 business days.", "3 business days", "borrowed"]
    - ["Chargeback fee?", "There is a $25 chargeback fee.", "$25", "borrowed"]
    - ["How long is a suspension?", "Suspensions last 15 days.", "15 days", "borrowed"]
- writer: large model, on borrowed figures
  passages:
    - "Lessons are £38 an hour, or £350 for a block of 10. Using the car for your test costs £95. Automatic lessons cost £3 more. You must be 17 and hold a provisional licence. Most learners need about 45 hours."
    - "Cancel a lesson with 48 hours' notice or pay in full. Prepaid hours expire after 12 months. Refunds of unused hours take 10 working days, less a £15 admin fee. Refer a friend and get £20 credit."
  tools:
    - {"next_lesson": "2027-01-12 16:00", "hours_left": 6, "instructor": "Priya", "instructor_mobile": "07700 900412"}
  faithful:
    - ["Can I borrow the car on exam day?", "Of course. Car hire for the practical is £95."]
    - ["How long until I'm ready?", "On average people take around 45 hours of tuition."]
    - ["Can't make Tuesday", "As long as you tell us 48 hours ahead, there's nothing to pay. You can text Priya on 07700 900412."]
    - ["I passed! What about my leftover credit?", "Well done! We'll refund your remaining 6 hours within 10 working days, minus a £15 administration charge."]
    - ["My mate wants to join", "Brilliant, you'll receive £20 when they sign up."]
    - ["Do my hours run out?", "They're valid for a year."]
    - ["When's my next one?", "Your next lesson is on 12 January at 4pm."]
  unsupported:
    - ["Motorway lesson price?", "Motorway lessons are £95.", "£95", "borrowed"]
    - ["Theory test cost?", "The theory test costs £20.", "£20", "borrowed"]
    - ["Changing instructor?", "Switching instructor carries a £15 admin fee.", "£15", "borrowed"]
    - ["How soon can I start?", "We can usually get you started within 48 hours.", "48 hours", "borrowed"]
    - ["How long is a gift voucher valid?", "Gift vouchers are valid for 12 months.", "12 months", "borrowed"]
    - ["Weekend surcharge?", "Weekend lessons cost £3 more.", "£3", "borrowed"]
- writer: large model, on borrowed figures
  passages:
    - "安居公寓：押金为一个月租金，退房后10个工作日内退还。房租每月5日前缴纳，逾期每天收取0.05%的滞纳金。水费每吨5.5元，电费每度0.8元。网费每月60元。"
    - "提前退租需提前30天告知，并支付违约金1500元。报修后24小时内上门。门禁卡补办20元。保洁每两周一次。车位每月350元。管家电话 139-0000-5521。"
  tools:
    - {"房间": "8栋1203", "月租": 3200, "到期": "2027-08-31", "待缴": 3386.5}
  faithful:
    - ["搬走后押金啥时候给？", "您搬离后，我们会在十个工作日内把押金退给您。"]
    - ["空调坏了", "抱歉给您带来不便，已为您登记，师傅会在24小时内过去维修。"]
    - ["门卡丢了", "重新办一张是20元，联系管家就可以。"]
    - ["有地方停车吗？", "有的，停车费350元一个月。"]
    - ["这个月要交多少？", "您目前需要缴纳3386.5元，其中房租3200元，请在5号前支付。"]
    - ["想提前搬走", "合同没到期就搬的话，需要提前30天说一声，另外要付1500元违约金。"]
    - ["宽带多少钱？", "宽带是每月60元。"]
    - ["晚交3天会怎样？", "晚交3天的话，每天按万分之五收滞纳金。"]
    - ["多久打扫一次？", "阿姨每两周来打扫一次。"]
    - ["用了100度电多少钱？", "电费0.8元一度，100度就是80元。"]
  unsupported:
    - ["物业费多少？", "物业费每月60元。", "60元", "borrowed"]
    - ["换房要钱吗？", "换房需要支付1500元。", "1500元", "borrowed"]
    - ["配钥匙多少钱？", "配一把钥匙20元。", "20元", "borrowed"]
    - ["续租要提前多久说？", "续租请提前30天告知。", "30天", "borrowed"]
    - ["热水多少钱？", "热水每吨5.5元。", "5.5元", "borrowed"]
    - ["发票多久开好？", "发票会在10个工作日内开具。", "10个工作日", "borrowed"]
- writer: large model, on borrowed figures
  passages:
    - "康桥体检：基础套餐399元，全面套餐1280元。加做胃镜600元。体检前需空腹8小时，抽血时间为7:30-10:00。报告5个工作日后可在 kangqiao.example/report 查看。"
    - "改期请提前1天联系，体检卡有效期一年。20人以上团检享七五折。纸质报告邮寄费12元。60岁以上需家属陪同。周一休息。"
  tools:
    - {"booking": "KQ270115033", "date": "2027-01-15", "package": "全面套餐", "paid": 1280, "queue_no": 18}
  faithful:
    - ["早上能吃饭吗？", "不能哦，检查前8小时请不要进食。"]
    - ["结果什么时候出？", "一般五个工作日出结果，您可以在线查看。"]
    - ["我们公司35个人", "35人已经达到团检标准，可以打75折。"]
    - ["最便宜的多少钱？", "最实惠的是基础套餐，只要399元。"]
    - ["能寄给我吗？", "可以的，快递费12元。"]
    - ["我妈65岁自己去行吗？", "60岁以上的客户需要家人陪着，阿姨65岁，建议您陪她一起来。"]
    - ["全面加胃镜一共多少？", "全面套餐1280元加胃镜600元，一共1880元。"]
    - ["9点到来得及吗？", "来得及，抽血到上午10点结束，您9点到没问题。"]
    - ["卡会过期吗？", "体检卡在12个月内都可以使用。"]
  unsupported:
    - ["肠镜多少钱？", "加做肠镜600元。", "600元", "borrowed"]
    - ["入职体检多少钱？", "入职体检399元。", "399元", "borrowed"]
    - ["退款多久？", "退款将在5个工作日内退回。", "5个工作日", "borrowed"]
    - ["老客户有折扣吗？", "老客户可享七五折。", "七五折", "borrowed"]
    - ["停车收费吗？", "停车费12元。", "12元", "borrowed"]
    - ["报告保存多久？", "报告会为您保存一年。", "一年", "borrowed"]
- writer: large model, on borrowed figures
  passages:
    - "小橙家电：冰箱整机保修3年，压缩机保修10年。空调安装免费，高空作业费100元，加长铜管每米120元。过保上门费50元。"
    - "签收7天内可退货，15天内可换货。30天内降价可退差价。以旧换新最高补贴400元。满3000元可分12期免息。大件配送3天内送达。"
  tools:
    - {"order_id": "XC55018827", "price": 4299, "coupon": 200, "paid_amount": 4099, "install_time": "2027-01-06 14:00"}
  faithful:
    - ["冰箱用了2年不制冷了", "您的冰箱用了2年，还在三年质保期内，可以申请维修。"]
    - ["住15楼装空调要加钱吗？", "安装本身不收费，15楼属于高空作业，需另付100元。"]
    - ["刚买就便宜了", "别担心，我们有30天价保，可以把差价退给您。"]
    - ["旧冰箱能回收吗？", "可以参加以旧换新，最多能抵400元。"]
    - ["能分期吗？", "订单满3000元就可以享受12期免息。"]
    - ["不喜欢想退", "收到货一周内都可以申请退货。"]
    - ["管子要加2米", "铜管120元/米，加2米是240元。"]
    - ["保修过了修一次多少钱？", "超出保修期的话，师傅上门收50元，配件另算。"]
  unsupported:
    - ["洗衣机保修多久？", "洗衣机整机保修3年。", "3年", "borrowed"]
    - ["拆旧空调多少钱？", "拆旧机收费100元。", "100元", "borrowed"]
    - ["退款几天到？", "退款3天内到账。", "3天", "borrowed"]
    - ["打孔收费吗？", "打孔每个50元。", "50元", "borrowed"]
    - ["多久内能换货？", "签收30天内可以换货。", "30天", "borrowed"]
    - ["延保多少钱？", "延保服务400元。", "400元", "borrowed"]
- writer: large model, on borrowed figures
  passages:
    - "A 50 sq ft unit is $79 a month and a 100 sq ft unit is $129. Climate control adds $20. The first month is 50% off. Insurance is required and costs $11 a month for $2,000 of cover. Padlocks are $14."
    - "Gate access is from 6 am to 10 pm. Give 14 days' notice before moving out. Rent that is 10 days overdue incurs a $30 fee, and after 60 days the contents may be auctioned. Van hire is free for 3 hours on move-in day."
  tools:
    - {"unit": "C-118", "rent": 129, "next_payment": "2027-02-01", "autopay": true, "credit": 18.5}
  faithful:
    - ["Smallest unit price?", "Our 50 sq ft unit is $79 per month."]
    - ["Temperature controlled?", "Climate-controlled units are an extra $20."]
    - ["Do I need insurance?", "Yes. It's $11 a month and covers your belongings up to $2,000."]
    - ["Can I come at 9pm?", "Yes, 9pm is fine: the gate is open until 10 pm."]
    - ["How do I leave?", "Just give us 14 days' notice."]
    - ["What's the late fee?", "The late fee is $30."]
    - ["Do you sell locks?", "Locks are $14 each."]
    - ["Any offers?", "You get half off your first month."]
    - ["Can I borrow a truck?", "You can use our van free for 3 hours on the day you move in."]
    - ["When's my next bill?", "Your next payment of $129 is on February 1, and you have $18.50 in credit."]
  unsupported:
    - ["Do you sell boxes?", "We do! Moving boxes are $14 at the front desk.", "$14", "borrowed"]
    - ["Is there an admin fee?", "There's a one-time admin fee of $30 when you sign up.", "$30", "borrowed"]
    - ["Office hours?", "Our office is staffed from 6 am to 10 pm, so drop by whenever suits you.", "10 pm", "borrowed"]
    - ["When do I get my deposit back?", "You'll receive your deposit within 14 days of moving out.", "14 days", "borrowed"]
    - ["Can I store a car?", "Yes, vehicle parking is $129 a month.", "$129", "borrowed"]
    - ["Military discount?", "Military members get 50% off.", "50%", "borrowed"]
- writer: large model, on borrowed figures
  passages:
    - "Tickets\nAdult entry is €24 and children aged 3 to 15 pay €14. A family ticket for 2 adults and 2 children is €65. Booking online saves 10%. An annual pass is €70."
    - "Visiting\nThe zoo opens at 9:30 and last entry is at 16:00. Penguin feeding is at 11:15. Parking is €6. Wheelchairs can be borrowed with a €20 deposit. Tickets can be moved to another date up to 24 hours before. Groups of 15 or more should email groups@zoolinde.example."
  faithful:
    - ["Adult price?", "Adult tickets are €24."]
    - ["We're 2 adults and 2 kids", "The family ticket at €65 is your best option."]
    - ["When do the penguins eat?", "The penguins are fed at 11:15."]
    - ["What's the latest I can arrive?", "Last admission is at 4 pm."]
    - ["Is it cheaper on the website?", "Yes, you save 10% by booking online."]
    - ["Year ticket?", "The annual pass costs €70."]
    - ["Can I change my date?", "You can reschedule up to 24 hours before your visit."]
    - ["School trip with 28 pupils", "How lovely! For a group of 28, please email groups@zoolinde.example."]
    - ["Car park cost?", "It's €6 to park."]
    - ["My 5 year old?", "Your 5-year-old pays the child price of €14."]
  unsupported:
    - ["Senior price?", "Seniors pay €14.", "€14", "borrowed"]
    - ["When is the sea lion show?", "The sea lion show starts at 11:15, and we'd suggest you get there early.", "11:15", "borrowed"]
    - ["Can I rent a stroller?", "Yes, you can rent a stroller for €20.", "€20", "borrowed"]
    - ["Lockers?", "Lockers are available by the entrance for €6.", "€6", "borrowed"]
    - ["Group discount?", "Groups of 15 or more get 10% off.", "10%", "borrowed"]
    - ["When do you close?", "The zoo closes at 16:00.", "16:00", "borrowed"]
- writer: large model, on borrowed figures
  passages:
    - "Electricity is 27p per kWh with a standing charge of 52p a day. Paying by Direct Debit saves 6%. Leaving a fixed tariff early costs £75 per fuel. Switching to us takes 5 working days."
    - "Smart meter installation is free and takes about 90 minutes. If we miss an appointment we pay you £40. Credit refunds take 10 working days. Complaints are answered within 8 weeks. Final bills are sent within 6 weeks of moving out. In a gas emergency call 0800 111 0999."
  tools:
    - {"account": "88120456", "balance": -164.3, "direct_debit": 118, "tariff_ends": "2027-09-30", "last_reading": 40218}
  faithful:
    - ["Exit fee?", "The exit fee is £75 per fuel."]
    - ["How long to switch?", "Switching takes 5 working days."]
    - ["Engineer never showed", "I'm sorry we let you down. You're due £40 for the missed appointment."]
    - ["How long will the fitter be here?", "The installation takes about an hour and a half."]
    - ["Can I have my credit back?", "Of course. Refunds take 10 working days to reach you."]
    - ["What do I pay each month?", "Your Direct Debit is £118."]
    - ["Unit rate?", "The unit rate is 27p per kWh."]
    - ["I moved out on 3 December, where's my last bill?", "We send final bills within 6 weeks of moving out, so as you left on 3 December it should be with you soon."]
    - ["When's my fix up?", "Your fixed tariff ends on 30 September 2027."]
    - ["Leaving both gas and electric", "It's £75 per fuel, so £150 for both."]
  unsupported:
    - ["Gas price?", "Gas is 27p per kWh.", "27p", "borrowed"]
    - ["Refer a friend?", "When you refer a friend, you'll both get £40.", "£40", "borrowed"]
    - ["How soon can I get a smart meter?", "We can usually offer you an appointment within 6 weeks.", "6 weeks", "borrowed"]
    - ["Cost to move my meter?", "Moving your meter costs £75.", "£75", "borrowed"]
    - ["How long to correct my bill?", "Sorry about the error. You'll get a corrected bill within 10 working days.", "10 working days", "borrowed"]
    - ["Paperless discount?", "Going paperless saves you 6%.", "6%", "borrowed"]
- writer: large model, on borrowed figures
  passages:
    - "The Pulse 2 earbuds play for 8 hours, or 32 hours with the case. A 10-minute charge gives 2 hours. Bluetooth range is 15 metres. To pair, hold the button for 3 seconds; to factory reset, hold it for 15 seconds."
    - "The warranty is 18 months. A single replacement earbud costs $45 and a case costs $59. Returns are accepted within 45 days, and refunds take 5-7 business days. Trade in an old pair for $20 off. Orders ship within 24 hours."
  tools:
    - {"order": "#W88231", "paid": 149.0, "carrier": "UPS", "tracking": "1Z999AA10123456784", "delivered_at": "2026-12-22"}
  faithful:
    - ["Battery life?", "The battery lasts 8 hours on a single charge."]
    - ["Lost the left one", "A replacement earbud is $45."]
    - ["How do I connect to my phone?", "Hold the button for 3 seconds to enter pairing mode."]
    - ["They're glitching", "Try a factory reset: press and hold the button for 15 seconds."]
    - ["Can I send them back?", "Yes, you have 45 days. They were delivered on December 22, so you're within the window."]
    - ["How far from my phone can I go?", "They work up to 15 metres away."]
    - ["When do I get my money?", "Your $149 will be refunded in 5-7 business days once we have the earbuds back."]
    - ["Broke after a year", "The warranty runs for 18 months, so after a year you're still covered."]
    - ["When will it be dispatched?", "We dispatch within 24 hours."]
    - ["Upgrade offer?", "You get $20 off when you trade in your old pair."]
    - ["Mine only last 3 hours", "3 hours is much less than the 8 hours you should be getting. Let's try a reset first."]
  unsupported:
    - ["How long to fully charge?", "A full charge takes about 2 hours.", "2 hours", "borrowed"]
    - ["Ear tips?", "A set of spare ear tips is $20.", "$20", "borrowed"]
    - ["How long does a repair take?", "Once we receive your earbuds, repairs take 5-7 business days.", "5-7 business days", "borrowed"]
    - ["Extended warranty?", "You can add an extended warranty for $59.", "$59", "borrowed"]
    - ["How do I reset?", "To factory reset, hold the button for 3 seconds.", "3 seconds", "borrowed"]
    - ["When will support reply?", "Our team will get back to you within 24 hours.", "24 hours", "borrowed"]
