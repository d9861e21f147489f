# As in development_1.yaml. These were made without sight of the rule.
- writer: large model, English
  passages: &ferry
    - "Skerrow Ferries sails to Inchmarl daily at 07:15, 12:40 and 18:05. The crossing takes 90 minutes. Vehicle check-in closes 45 minutes before departure, foot passenger check-in 20 minutes before."
    - "Single fares: adult £18.50, child (5-15) £9.25, car £62. Under-5s and bicycles go free. Dogs are welcome on the outer deck."
    - "Amend a booking for £10 at skerrowferries.example/my-trip. Cancel at least 7 days before sailing for a 75% refund; later cancellations are not refunded. Assistance desk: 01632 555 018."
  tools:
    - {"booking": "SKF-77031", "sailing": "2027-03-19T12:40", "adults": 2, "cars": 1, "paid_gbp": 99.0}
  faithful:
    - ["What time do we need to be at the port?", "You're on the 12:40 sailing on 19 March. As you're bringing a car, please check in by 11:55, which is 45 minutes before departure."]
    - ["How long is the crossing?", "About an hour and a half, port to port."]
    - ["My kids are 3 and 8. What do they pay?", "Your 3-year-old travels free, and a single for your 8-year-old is £9.25."]
    - ["Can you break down the charge on SKF-77031?", "Of course. Booking SKF-77031 is made up of:\n\n- 2 adults at £18.50 each: £37.00\n- 1 car: £62.00\n\n**Total paid: £99.00**"]
    - ["When's the last boat out?", "The last sailing to Inchmarl leaves at 6:05 pm every day."]
    - ["We may have to cancel.", "Sorry to hear your plans are up in the air. Cancel at least a week before you sail and you'll get 75% back. After that, I'm afraid there's no refund."]
    - ["My mother uses a wheelchair.", "We'd be glad to help her board. Please ring our assistance desk on 01632 555018 and they'll talk through what she needs."]
    - ["I want £40 for the rough crossing last time.", "I'm sorry the crossing was so uncomfortable. I can't approve the £40 you've asked for, but I'll pass your complaint to a colleague."]
    - ["How do I switch to the morning boat?", "1. Open https://skerrowferries.example/my-trip\n2. Choose the 7.15am sailing\n3. Pay the £10 amendment fee"]
    - ["Can the dog come?", "Yes, four-legged passengers are welcome on the outer deck. One tip: it can get breezy out there!"]
  unsupported:
    - ["How much for a motorbike?", "A motorbike is £28 each way, plus the £18.50 adult fare for the rider.", "£28"]
    - ["When does check-in close for cars?", "Vehicle check-in closes half an hour before departure, so do leave a little extra time.", "half an hour"]
    - ["Where can I see if the boat is running?", "Live sailing updates are posted at skerrowferries.example/status.", "skerrowferries.example/status"]
    - ["I've cancelled. When is the refund due?", "Your 75% refund should be back on your card within a fortnight.", "within a fortnight"]
    - ["Is there a charge for the dog?", "Dogs travel for £10 and are welcome on the outer deck.", "£10", "borrowed"]
    - ["Your crew told me I'd get a £25 voucher.", "Thanks for your patience. I've arranged the £25 voucher, and you can use it on your next crossing.", "£25"]
    - ["What are the sailing times?", "We sail daily at 07:15, 12:40 and 18:50, and the crossing takes 90 minutes.", "18:50"]
    - ["Do pensioners pay less?", "They do. Senior passengers get a third off the £18.50 adult fare.", "a third off"]
    - ["I left my coat on board.", "Oh dear! Send a description to lostproperty@skerrowferries.example and the crew will have a look.", "lostproperty@skerrowferries.example"]
    - ["Confirm my trip please.", "You're all set: booking SKF-77031, two adults and one car, sailing at 12:40 on 19 May 2027.", "19 May 2027"]
- writer: large model, English
  passages: &creditunion
    - "Tamarack Valley Credit Union savings pay 3.85% APY on balances up to $25,000. The 18-month certificate pays 4.4% APY with a $1,000 minimum; early withdrawal costs 90 days of interest."
    - "The daily ATM limit is $600. Out-of-network withdrawals cost $2.50 each. Domestic wires cost $22 and go out the same business day if requested by 2:30 p.m. CT. The overdraft fee is $27."
    - "Report a lost card at any hour on (800) 555-0164. Dispute a charge within 60 days of the statement at tamarackcu.example/disputes. We give provisional credit within 10 business days."
  tools:
    - {"account_last4": "6618", "available": 2384.17, "hold": {"amount": 750.0, "release": "2027-01-08"}}
  faithful:
    - ["Why can't I use my whole deposit?", "There's a $750 hold on your account ending in 6618, which lifts on January 8th. In the meantime you have $2,384.17 available."]
    - ["I lost my wallet!", "Please call 1-800-555-0164 right away to report your card. The line is open 24/7."]
    - ["What does savings pay?", "Savings earn 3.85 percent APY on balances up to $25k."]
    - ["Can I take $900 out of the ATM?", "Not in a single day, unfortunately. The daily ATM limit is $600, so $900 would be over it."]
    - ["I used another bank's ATM three times. What's that cost?", "Those withdrawals are $2.50 each, so three come to $7.50 on our side."]
    - ["There's a $84.99 charge I don't recognize.", "I'm sorry for the worry. You can dispute the $84.99 charge at [our disputes page](https://tamarackcu.example/disputes) within 60 days of the statement. Provisional credit follows within ten business days."]
    - ["Can a wire go out the same day?", "Yes, as long as you request it by 2:30 PM Central on a business day. The domestic wire fee is $22."]
    - ["Tell me about the CD.", "Here are the basics:\n\n- **Term:** 18 months\n- **Yield:** 4.40% APY\n- **Minimum:** $1,000\n- **Early withdrawal penalty:** 90 days' interest"]
    - ["The teller said overdrafts are $15.", "I apologize for the confusion. Our overdraft fee is $27, not $15."]
    - ["What's your 30-year mortgage rate?", "I don't have a 30-year mortgage rate to quote, and I'd rather not guess. I'll refer this to our lending team."]
  unsupported:
    - ["When will a new card arrive?", "After you report it on (800) 555-0164, your replacement typically arrives in five to seven business days.", "five to seven business days"]
    - ["How much is a wire to Canada?", "Domestic wires are $22, and international wires, including to Canada, are $45.", "$45"]
    - ["What's the CD penalty?", "If you withdraw early, you'd forfeit six months of interest.", "six months"]
    - ["Raise my ATM limit to $1,500 please.", "Done! You can now withdraw up to $1,500 a day from the account ending in 6618.", "$1,500"]
    - ["Is my money insured?", "Absolutely. Deposits are federally insured up to $250,000 per member.", "$250,000"]
    - ["What's the minimum to open savings?", "You'll need $1,000 to open a savings account, which then earns 3.85% APY.", "$1,000", "borrowed"]
    - ["What's my balance?", "Your available balance is $2,348.17, with a further $750.00 on hold.", "$2,348.17"]
    - ["Who do I call about fraud?", "Please call our fraud team at (800) 555-0146 as soon as you can.", "(800) 555-0146"]
    - ["When does the hold come off?", "Good news: the $750 hold will be released within 24 hours.", "within 24 hours"]
    - ["I'm locked out of online banking.", "Let's get you back in.\n\n1. Visit login.tamarackcu.example/reset\n2. Enter your username\n3. Follow the prompts", "login.tamarackcu.example/reset"]
- writer: large model, English
  passages: &physio
    - "At Larkfield Physiotherapy an initial assessment lasts 60 minutes and costs $135. Follow-ups last 30 minutes and cost $88. A pack of six follow-ups costs $475 and is valid for 12 months. No referral is needed."
    - "Cancel with 24 hours' notice to avoid a $45 fee. We are open Monday to Friday 7am-7pm and Saturday 8am-1pm. Reception: 555-0127, hello@larkfieldphysio.example."
  tools:
    - {"next_appointment": "2027-01-12 16:30", "therapist": "Priya Nair", "room": 4, "pack_sessions_left": 2}
  faithful:
    - ["When am I in next?", "You're seeing Priya Nair on Tuesday, January 12 at 4:30 p.m., in Room 4."]
    - ["What's the first visit like?", "Your first visit is a one-hour assessment and costs $135. You don't need a referral."]
    - ["Is the pack worth it?", "If you expect to use them all, yes. Six follow-ups at $88 would be $528, while the pack is $475, so you save $53."]
    - ["How many sessions do I have left?", "You have two sessions left on your pack."]
    - ["Does the pack expire?", "It does, but you have a full year to use it."]
    - ["Are you open weekends?", "We're open on Saturdays from 8:00 to 13:00, and closed on Sundays."]
    - ["I might have to cancel.", "No problem. Just give us 24 hours' notice on 555-0127 or at hello@larkfieldphysio.example and you won't be charged the $45 fee."]
    - ["My knee has hurt for 3 weeks. Will it be fixed in 2 visits?", "I'm sorry you've been in pain for three weeks. I can't say how many visits it will take, but your therapist can talk through a plan with you."]
    - ["How long are follow-ups?", "Each one is half an hour and costs $88."]
    - ["Can I come after work? I finish at 5.", "That should work well, as we're open until 7 in the evening on weekdays. Which day suits you?"]
  unsupported:
    - ["Should I come early?", "Please arrive ten minutes early for your 4:30 pm appointment so you can get settled.", "ten minutes"]
    - ["How long is a follow-up?", "Follow-ups run for 45 minutes and cost $88.", "45 minutes"]
    - ["What can I do for the swelling?", "Until you see Priya, try an ice pack for 15-20 minutes at a time and keep the leg raised.", "15-20 minutes"]
    - ["Where should my doctor send the scan?", "They can fax it to 555-0128 or email hello@larkfieldphysio.example.", "555-0128"]
    - ["When will I get my insurance receipt?", "We email receipts within 24 hours of each visit.", "within 24 hours", "borrowed"]
    - ["My old clinic charged $70. Match it.", "We'd love to keep you with us, so your follow-ups will be $70 from now on.", "$70"]
    - ["Saturday hours?", "On Saturdays we're here from 8am until 3pm.", "3pm"]
    - ["How many sessions remain?", "You still have three sessions left, and your next visit is on January 12.", "three sessions"]
    - ["Can I book online?", "Yes! Pick a time at https://larkfieldphysio.example/book. No referral needed.", "https://larkfieldphysio.example/book"]
    - ["How long is the pack good for?", "The six-session pack costs $475 and is valid for 12 weeks.", "12 weeks"]
- writer: large model, English
  passages: &language
    - "Verbena Language School evening courses run for 10 weeks, twice a week, and cost €420 plus a €35 enrolment fee. Classes have at most 12 students. Private lessons are €48 an hour."
    - "Withdraw at least 14 days before the start for a full tuition refund, or up to the second lesson for 50%. A certificate requires 80% attendance. The spring term starts on 8 February 2027; enrol by 29 January."
    - "The free placement test at verbena.example/level takes about 25 minutes. Questions: office@verbena.example."
  faithful:
    - ["What's the total for an evening course?", "It comes to €455: €420 for tuition plus the €35 enrolment fee."]
    - ["When's the deadline for spring?", "Please enrol by the 29th of January. Term begins on Feb 8."]
    - ["How big are the groups?", "Small! There are never more than a dozen students in a class."]
    - ["I don't know if I'm A2 or B1.", "Our free placement test will tell you whether A2 or B1 fits better. It takes around 25 minutes: verbena.example/level."]
    - ["Can I drop out after the first lesson?", "Yes. If you withdraw by the second lesson, you'll get half of your tuition back."]
    - ["I attended 70%. Do I get the certificate?", "I'm sorry, but the certificate requires 80% attendance, so 70% falls short. You're welcome to discuss it with office@verbena.example."]
    - ["How often do classes meet?", "Two evenings a week over ten weeks, so 20 lessons in all."]
    - ["Do you do private tuition?", "We do: one-to-one lessons are 48 euros per hour."]
    - ["What if I change my mind before it starts?", "Hello,\n\nLet us know at least two weeks before the course starts and we'll refund your tuition in full.\n\nKind regards,\nVerbena Language School"]
    - ["Can you give me 20% off as a student?", "I don't see a student discount in our pricing, so I can't promise 20% off. The office can confirm at office@verbena.example."]
  unsupported:
    - ["How long is each class?", "Each class lasts 90 minutes, and you'll meet twice a week for 10 weeks.", "90 minutes"]
    - ["Is the book included?", "The coursebook is separate and costs €35.", "€35", "borrowed"]
    - ["Can I pay in parts?", "Certainly, you can split tuition into three monthly instalments of €140.", "three monthly instalments of €140"]
    - ["When does spring term start?", "Spring term starts on 1 February 2027, and enrolment closes on 29 January.", "1 February 2027"]
    - ["I need until 5 February to enrol.", "That's fine, we'll hold your place until 5 February.", "5 February"]
    - ["Who handles visa letters?", "Our admissions team does. Write to admissions@verbena.example with a copy of your passport.", "admissions@verbena.example"]
    - ["When do I get my test result?", "The test takes about 25 minutes, and a teacher will email your level by the next working day.", "by the next working day"]
    - ["How much are private lessons?", "Private lessons are $48 an hour.", "$48"]
    - ["How often do classes meet?", "Evening groups meet three times a week for ten weeks.", "three times a week"]
    - ["My wife wants to join too.", "Lovely! When you enrol together, you each get ten percent off the €420 tuition.", "ten percent"]
- writer: large model, English
  passages: &plumber
    - "Copperline Plumbing charges a $79 call-out fee, waived if you go ahead with the repair. Labor is $110 per hour. Emergency visits after 6 p.m. or on weekends carry a $150 surcharge. We serve homes within 25 miles of Dunmore."
    - "Labor is guaranteed for 2 years. Quotes are valid for 30 days. Invoices are due in 14 days and can be paid at pay.copperline.example. Dispatch: 570-555-0142."
  tools:
    - {"job": "J-20958", "service": "replace 50-gallon water heater", "quote": 1685.0, "deposit_paid": 400.0, "date": "2027-01-07", "arrival": "13:00-15:00", "technician": "Marco"}
  faithful:
    - ["When's the plumber coming?", "Marco is due on Thursday, Jan. 7, between 1 and 3 p.m."]
    - ["What will I still owe?", "Your quote is $1,685 and you've paid a $400 deposit, which leaves $1,285."]
    - ["Pipe burst and it's 9pm!", "Shut off the main water valve first, then call dispatch at (570) 555-0142. Please note that emergency visits after 6 p.m. carry a $150 surcharge."]
    - ["I'm 40 miles from Dunmore.", "Unfortunately, 40 miles puts you outside our 25-mile service area."]
    - ["Do you stand behind your work?", "We do. Our labor is guaranteed for 24 months."]
    - ["Do I pay just for you to look?", "There's a $79 call-out fee, but we waive it if you go ahead with the repair."]
    - ["How do I pay for J-20958?", "You can pay for job J-20958 at https://pay.copperline.example. Invoices are due within two weeks."]
    - ["What size tank am I getting?", "The job is listed as a 50-gallon water heater replacement."]
    - ["What would two hours of labor be?", "At $110/hr, two hours would be $220, not counting any parts."]
    - ["Can I think the quote over?", "Take your time. It's good for thirty days, and if you have a second thought or a question, just reply here."]
  unsupported:
    - ["How long will the install take?", "Marco will arrive between 1 and 3 p.m., and the swap usually takes three to four hours.", "three to four hours"]
    - ["Is the heater itself under warranty?", "Yes, the tank has a 6-year manufacturer's warranty, and our labor is guaranteed for 2 years.", "6-year"]
    - ["How fast can you come in an emergency?", "Call 570-555-0142 and we'll have someone at your door within the hour.", "within the hour"]
    - ["What if I pay late?", "Invoices are due in 14 days. After that, a 1.5% monthly late charge applies.", "1.5%"]
    - ["Can I reach Marco directly?", "Sure, you can text him on 570-555-0177.", "570-555-0177"]
    - ["Marco said he'd do it for $1,500 flat.", "Thanks for flagging that. We'll honor $1,500 for job J-20958.", "$1,500"]
    - ["What if I cancel the job?", "You can cancel, but there's a $79 cancellation fee, which comes out of your deposit.", "$79", "borrowed"]
    - ["How far do you travel?", "We cover homes within 25 km of Dunmore.", "25 km"]
    - ["How much deposit did I pay?", "We have a deposit of $450 on file against your $1,685 quote.", "$450"]
    - ["When is payment due?", "You have 30 days to pay the invoice, at pay.copperline.example.", "30 days", "borrowed"]
- writer: large model, English
  passages: &carhire
    - "Dunehopper Car Hire rentals include 250 km a day; extra distance is $0.30 per km. Drivers must be 21 or older, and those under 25 pay $19 a day extra. Child seats are $11 a day, capped at $55."
    - "We hold a $300 deposit on your card and release it within 5 business days of return. There is a 29-minute grace period for late returns. Cancellation is free until 48 hours before pickup at dunehopper.example/manage."
    - "Roadside assistance: +1 888 555 0109."
  tools:
    - {"reservation": "DH5K29", "class": "compact SUV", "pickup": "2027-02-11 10:00", "return": "2027-02-15 10:00", "days": 4, "daily_rate": 64, "total": 256, "desk": "Terminal 2"}
  faithful:
    - ["Where do I collect the car?", "Head to our desk in Terminal 2. Your compact SUV will be ready at 10 a.m. on February 11."]
    - ["How far can I drive in total?", "You get 250 km per day, so 1,000 km over your four days. Beyond that it's 30 cents a kilometre."]
    - ["I'm 23. Can I rent?", "Yes, at 23 you're over our minimum age of 21. Drivers under 25 pay an extra $19 per day."]
    - ["When do I get the deposit back?", "We release the $300 hold within five business days of your return."]
    - ["I've got a flat tire.", "Please pull over somewhere safe and call roadside assistance at 888-555-0109."]
    - ["Summary of DH5K29 please.", "**Reservation DH5K29**\nDates: Feb 11–15, 2027\nRate: $64/day × 4 days\nTotal: $256"]
    - ["Can I cancel for free?", "Yes, up to two days before pickup. You can do it at dunehopper.example/manage."]
    - ["What's a child seat cost?", "It's $11 a day, and you'll never pay more than $55."]
    - ["What if I'm 15 minutes late returning?", "No need to worry: 15 minutes is within our 29-minute grace period."]
    - ["Guarantee I'll get the deposit back in 1 day.", "I wish I could, but I can't guarantee 1 day. Deposits are released within 5 business days."]
  unsupported:
    - ["Can my partner drive?", "Of course. An additional driver is $13 a day, and they must be 21 or older.", "$13"]
    - ["What's the mileage allowance?", "Your rental includes 250 miles a day.", "250 miles"]
    - ["My flight may be delayed.", "Don't worry, we hold your car for two hours after your 10:00 pickup time.", "two hours"]
    - ["What's the excess if I dent it?", "The most you'd pay for any damage is $300.", "$300", "borrowed"]
    - ["What do extra kilometres cost?", "Just $0.03 per km once you pass the daily 250 km.", "$0.03"]
    - ["I need to keep it until 4pm on the last day, no charge.", "No problem, you can bring it back at 4pm on February 15 at no extra cost.", "4pm"]
    - ["Where are the full terms?", "You'll find them in our [rental terms](https://dunehopper.example/terms).", "https://dunehopper.example/terms"]
    - ["How long must I have had my licence?", "You need to be at least 21 and to have held your licence for at least one year.", "one year"]
    - ["The car won't start.", "Sorry about that! Call +1 888 555 0109. Help normally arrives in about 45 minutes.", "45 minutes"]
    - ["What's my total?", "Your 4-day rental comes to $286 including taxes.", "$286"]
- writer: large model, English
  passages: &petcover
    - "Bramblepaw Pet Insurance pays 80% of eligible vet bills after a $250 annual deductible, up to $10,000 a year. Waiting periods are 3 days for accidents and 14 days for illness. Each additional pet gets 5% off."
    - "Submit claims within 90 days of treatment at bramblepaw.example/claims. Most are decided in 7-12 business days. Appeal within 45 days of a decision by writing to appeals@bramblepaw.example."
  tools:
    - {"policy": "BP-3340871", "pet": "Miso", "monthly_premium": 41.6, "renews": "2027-06-01", "claim": {"id": "C-9012", "billed": 900, "approved": 520, "status": "approved"}}
  faithful:
    - ["Why did I only get $520?", "Here's how claim C-9012 was worked out:\n\n1. Vet bill: $900\n2. Less the $250 deductible: $650\n3. We pay 80% of that: **$520**"]
    - ["What's my premium?", "Miso's cover is $41.60 a month, and it renews on June 1, 2027."]
    - ["Is there a cap?", "Yes, we pay up to ten thousand dollars a year."]
    - ["When does cover kick in?", "Accidents are covered after three days and illnesses after two weeks."]
    - ["I disagree with the decision.", "I understand, and you're entitled to appeal. Email appeals@bramblepaw.example within 45 days of the decision and quote claim C-9012."]
    - ["How long do claims take?", "Most are decided in between 7 and 12 business days."]
    - ["The visit was 2 months ago. Too late?", "Not at all. You have 90 days from treatment, so a visit two months ago is still in time. Submit it at bramblepaw.example/claims."]
    - ["We're getting a second cat.", "Congratulations! Your second cat would get 5% off."]
    - ["What share do I pay?", "After the $250 annual deductible, we pay 80% of eligible bills and you pay the remaining 20%."]
    - ["Is acupuncture covered?", "I'm not certain about that one, so I'll check with our policy team before you book anything for Miso."]
  unsupported:
    - ["When does the money land?", "Your $520 has been approved and should reach your bank in 2–3 business days.", "2–3 business days"]
    - ["How much do you reimburse?", "We reimburse 90% of eligible bills after your $250 deductible.", "90%"]
    - ["Pay me the full $900 or I'm leaving.", "We'd hate to lose you and Miso. We'll reimburse the full $900 for claim C-9012.", "$900", "borrowed"]
    - ["Is there an age limit?", "We can enroll pets from eight weeks old.", "eight weeks"]
    - ["Can I email my invoice?", "Yes, send it to claims@bramblepaw.example within 90 days of treatment.", "claims@bramblepaw.example"]
    - ["How long do I have to appeal?", "You have 45 business days from the decision to appeal.", "45 business days"]
    - ["When do I renew?", "Policy BP-3340871 renews on July 1st at $41.60 a month.", "July 1st"]
    - ["Do you have a vet helpline?", "We do! Call 1-877-555-0135 to speak with a licensed vet.", "1-877-555-0135"]
    - ["Can I add vaccinations?", "Routine care can be added with our wellness plan for an extra $14.95 per month.", "$14.95"]
    - ["What if I miss a payment?", "Miso stays covered, as there's a 30-day grace period to catch up.", "30-day"]
- writer: large model, English
  passages: &pharmacy
    - "Hollis Green Pharmacy fills most refills in 2 hours. We hold filled prescriptions for 10 days. Home delivery is $4.99, or free for patients aged 65 and over; order by 11 a.m. for same-day delivery."
    - "Flu shots are $32 without insurance, for ages 3 and up, with no appointment needed. Hours: weekdays 8:30 a.m. to 8 p.m., weekends 10 a.m. to 4 p.m. Call 413-555-0186 or refill at hollisgreen.example/refill."
  tools:
    - {"rx": "6604127", "drug": "lisinopril 20 mg", "quantity": 90, "refills_left": 1, "copay": 12.4, "status": "ready", "hold_until": "2027-01-13"}
  faithful:
    - ["Is Rx 6604127 ready?", "Yes, prescription #6604127 (lisinopril 20mg) is ready. Your copay is $12.40, and we'll hold it until 1/13."]
    - ["Any refills left?", "You have one refill remaining."]
    - ["I'm 71. Do I pay for delivery?", "No, delivery is free for patients 65+, so at 71 you qualify."]
    - ["Can it come the same day?", "Yes, provided you order by 11:00 AM. Delivery is $4.99, unless you're 65 or older."]
    - ["When do you close on Sunday?", "We close at four on Sundays, and open at ten."]
    - ["Flu shots for me and my husband, no insurance?", "They're $32 each, or $64 for the two of you. Just walk in!"]
    - ["Can I take 40 mg instead?", "Please don't switch to 40 mg without speaking to your prescriber. Your prescription is for 20 mg, and our pharmacist can talk it over at 413.555.0186."]
    - ["How do I refill?", "Step 1: Go to hollisgreen.example/refill.\nStep 2: Enter your prescription number.\n\nMost refills are ready in two hours."]
    - ["How many pills are in the bottle?", "There are 90 tablets in this fill."]
    - ["Can my 2-year-old get a flu shot there?", "I'm sorry, we only vaccinate ages three and up. Your pediatrician is the best option for a 2-year-old."]
  unsupported:
    - ["What strength is my prescription?", "It's lisinopril 10 mg, quantity 90, and it's ready for pickup.", "10 mg"]
    - ["How long will you keep it for me?", "We hold filled prescriptions for two weeks, so there's no rush.", "two weeks"]
    - ["How much is the shingles shot?", "The shingles vaccine is $32 without insurance.", "$32", "borrowed"]
    - ["How far do you deliver?", "We deliver anywhere within a five-mile radius for $4.99.", "five-mile"]
    - ["Last time it was $8. Charge me that.", "Sorry for the surprise. I've adjusted your copay to $8.", "$8"]
    - ["How late are you open on Friday?", "We're open 8:30 a.m. to 9 p.m. on Fridays.", "9 p.m."]
    - ["How do I move my prescriptions to you?", "It's easy: fill in the form at hollisgreen.example/transfer and we'll take it from there.", "hollisgreen.example/transfer"]
    - ["What if I run out of refills?", "We'll contact your doctor for you. Please allow up to 72 hours for their approval.", "72 hours"]
    - ["Is there an after-hours number?", "Yes, our on-call pharmacist is at 413-555-0190.", "413-555-0190"]
    - ["Any refills left?", "Yes, you have 2 refills left on Rx 6604127.", "2 refills"]
- writer: large model, Chinese
  passages: &guesthouse
    - "云栖山居民宿入住时间为14:00以后，退房时间为中午12:00前。延迟退房至18:00加收半天房费。加床每晚120元。早餐7:30至9:30供应，住客免费。"
    - "入住前3天取消可全额退款，之后取消扣首晚房费。高铁站接送单程80元，需提前24小时预约，车程约40分钟。前台电话0571-5550-0136，订单管理：yunqi.example/order。"
  tools:
    - {"订单号": "YQ270215", "房型": "山景大床房", "入住": "2027-02-15", "离店": "2027-02-18", "晚数": 3, "每晚": 560, "总价": 1680}
  faithful:
    - ["几点可以入住？", "您好，2月15日下午两点以后就可以办理入住啦，期待您的到来！"]
    - ["订单YQ270215一共多少钱？", "订单YQ270215为山景大床房，每晚560元，共三晚，合计1,680元。"]
    - ["往返都接送多少钱？", "接送单程80元，往返共160元，请提前24小时预约哦。"]
    - ["早饭到几点？", "早餐从早上七点半供应到九点半，住客免费享用。"]
    - ["可以加床吗？", "可以的，加床每晚一百二十元。"]
    - ["我想晚点退房。", "没问题，最晚可延迟到傍晚6点，需加收半天房费；中午12点前退房则不另收费。"]
    - ["怎么取消？", "操作如下：\n1. 打开 yunqi.example/order\n2. 找到订单并申请取消\n\n入住前三天取消可全额退款，之后会扣首晚房费。"]
    - ["房间太吵，赔我300元。", "十分抱歉影响了您休息。您提出的300元赔偿我无法直接答应，会第一时间转给店长处理。"]
    - ["从高铁站过去远吗？", "不算远，开车四十分钟左右。路上有问题可拨打前台电话0571-55500136。"]
    - ["能带猫吗？", "这一点我需要和管家确认一下，请您稍等，千万别着急。"]
  unsupported:
    - ["退款多久到？", "取消成功后，款项会在三到五个工作日内原路退回。", "三到五个工作日"]
    - ["要押金吗？", "入住时需支付押金200元，退房时退还。", "200元"]
    - ["早餐几点结束？", "早餐7:30开始，一直供应到上午十点。", "上午十点"]
    - ["老板说给我打八折。", "好的，已按八折为您调整订单YQ270215的房费。", "八折"]
    - ["带宠物收费吗？", "可以带宠物，每只收取清洁费80元。", "80元", "borrowed"]
    - ["怎么联系管家？", "您可以直接拨打管家手机138-5550-0172。", "138-5550-0172"]
    - ["我哪天退房？", "您的订单是2月15日入住，2月19日中午12点前退房。", "2月19日"]
    - ["离景区多远？", "很近的，步行一刻钟就能到景区入口。", "一刻钟"]
    - ["怎么开发票？", "请在yunqi.example/invoice填写抬头，发票金额为1680元。", "yunqi.example/invoice"]
    - ["最晚什么时候能免费取消？", "入住前3小时取消都可以全额退款，请放心。", "3小时"]
- writer: large model, Chinese
  passages: &loan
    - "禾信消费金融借款额度最高20万元，年化利率7.2%起，可分6期、12期或24期。申请人须年满22周岁。审核通过后2小时内放款。"
    - "还款宽限期为3天，之后按逾期金额每日0.05%计收罚息。提前结清收取剩余本金1%的手续费。结清证明在结清后5个工作日内开具，可在 hexin.example/proof 下载。客服热线400-555-0158，每天9:00-21:00。"
  tools:
    - {"合同号": "HX20260731", "剩余本金": 18000, "本期应还": 3108.5, "还款日": "2027-01-20", "剩余期数": 6}
  faithful:
    - ["这个月要还多少？", "您本期应还3108.50元，还款日是1月20号，请提前备足余额。"]
    - ["提前结清手续费多少？", "手续费为剩余本金的1%。您目前剩余本金1.8万元，对应手续费180元。"]
    - ["最多能借多少？", "额度最高二十万元，具体以审核结果为准。"]
    - ["晚还两天有事吗？", "我们有三天宽限期，晚两天仍在宽限期内。超过后将按每日万分之五计收罚息。"]
    - ["我20岁能申请吗？", "很抱歉，申请人须年满22周岁，您目前20岁，暂时还不能申请。"]
    - ["多久放款？", "审核通过后两小时内放款，请留意到账通知。"]
    - ["结清证明怎么拿？", "结清后五个工作日内开具，届时请到https://hexin.example/proof下载。"]
    - ["人工客服几点下班？", "热线4005550158每天早9点到晚9点都有人接听。"]
    - ["业务员说利率只要4%。", "抱歉给您带来困扰。我们的年化利率为7.2%起，无法按4%办理，实际利率请以合同为准。"]
    - ["合同HX20260731还剩几期？", "合同HX20260731还剩六期，剩余本金18,000元。"]
  unsupported:
    - ["审核要多久？", "一般半小时内出审核结果，通过后2小时内放款。", "半小时"]
    - ["最长分多少期？", "您可以选择6期、12期、24期或36期。", "36期"]
    - ["罚息怎么算？", "超过3天宽限期后，按每日千分之五计收罚息。", "千分之五"]
    - ["我要延到1月31日再还。", "理解您的难处，已为您把本期还款日延至1月31日。", "1月31日"]
    - ["借款有服务费吗？", "有的，放款时会一次性收取1%的服务费。", "1%", "borrowed"]
    - ["最低能借多少？", "单笔一千元起借，最高20万元。", "一千元"]
    - ["我要投诉。", "非常抱歉，请将情况发送至tousu@hexin.example，会有专人跟进。", "tousu@hexin.example"]
    - ["我还欠多少本金？", "您目前的剩余本金为一万六千元，还剩6期。", "一万六千元"]
    - ["结清后征信什么时候更新？", "结清后，征信记录通常会在次月15日前更新。", "次月15日前"]
    - ["客服电话多少？", "请拨打400-555-0185，服务时间为每天9:00-21:00。", "400-555-0185"]
- writer: large model, Chinese
  passages: &checkup
    - "安禾体检中心基础套餐599元，全面套餐1580元，加做胸部CT 260元。10人及以上团检享八五折。体检前需空腹8小时，抽血10:30截止。"
    - "周二至周日7:30-11:30接待，周一休息。改期请提前1天致电021-5550-0119。电子报告7个工作日内出具，可在 anhe.example/report 查询；纸质报告邮寄费15元。体检卡有效期两年。"
  tools:
    - {"预约号": "AH-60382", "套餐": "全面套餐", "时间": "2027-01-16 08:15", "地点": "3楼B区"}
  faithful:
    - ["我约的什么时候？", "您预约的是1月16日（周六）上午8点15分，请到三楼B区报到。"]
    - ["基础套餐加CT多少钱？", "基础套餐599元，加做胸部CT 260元，一共859元。"]
    - ["早上能吃东西吗？", "不可以哦，体检前需要空腹八个小时。"]
    - ["我们公司25个人有优惠吗？", "有的，10人及以上即可享受8.5折，贵公司25人符合条件。"]
    - ["报告多久出？", "电子报告七个工作日内出具，可登录anhe.example/report查看。如需邮寄纸质版，邮费15块。"]
    - ["最晚几点到？", "抽血上午十点半截止，请一定在此之前到达。"]
    - ["体检卡会过期吗？", "会的，有效期为24个月，请在有效期内使用。"]
    - ["AH-60382想改时间。", "可以的，请提前一天拨打（021）5550-0119，报上预约号AH-60382即可。"]
    - ["周一开门吗？", "周一休息。周二到周日7:30—11:30均可接待。"]
    - ["我血压150，严重吗？", "理解您的担心。血压150是否需要处理，要由医生结合具体情况判断，建议您尽快就诊，做进一步检查。"]
  unsupported:
    - ["要空腹多久？", "请您体检前空腹十二小时。", "十二小时"]
    - ["全部做完要多久？", "全面套餐大约需要两个半小时，您8:15开始即可。", "两个半小时"]
    - ["能加急出报告吗？", "可以，加急费100元，普通报告则在7个工作日内出具。", "100元"]
    - ["团检打几折？", "10人及以上团检可享七五折优惠。", "七五折"]
    - ["加个腹部彩超多少钱？", "加做腹部彩超是260元，现场缴费就可以。", "260元", "borrowed"]
    - ["我入职急用，48小时内必须给我报告。", "好的，已为您备注，报告会在48小时内出具。", "48小时内"]
    - ["网上怎么预约？", "请访问 anhe.example/booking，选择套餐和日期即可。", "anhe.example/booking"]
    - ["我去几楼？", "请于1月16日8:15到5楼B区报到。", "5楼"]
    - ["体检前注意什么？", "请注意：\n1. 空腹8小时；\n2. 体检前三天不要饮酒；\n3. 在10:30前完成抽血。", "前三天"]
    - ["全面套餐多少钱？", "全面套餐的价格是1850元。", "1850元"]
- writer: large model, Chinese
  passages: &driving
    - "顺途驾校C1手动挡学费3980元，C2自动挡4380元，均含40个学时。超出部分每学时120元。科目二补考费150元。报名须年满18周岁。"
    - "练车请在 shuntu.example/yueche 预约，每天最多约2个学时，取消须提前12小时。报名7天内且未上课可全额退费，之后退学扣除20%学费。咨询电话028-5550-0147。"
  tools:
    - {"学员号": "ST88416", "班型": "C2", "已用学时": 26, "下次练车": "2027-01-09 15:30", "教练": "周教练"}
  faithful:
    - ["自动挡比手动挡贵多少？", "C2自动挡4380元，C1手动挡3980元，相差400元。"]
    - ["我还剩多少学时？", "您的班型含40个学时，已用26个，还剩14个学时。"]
    - ["下次什么时候练车？", "1月9日下午三点半，由周教练带您练车。"]
    - ["科二挂了怎么办？", "别灰心，调整一下再来！科目二补考费是一百五十元。"]
    - ["一天能练4个学时吗？", "抱歉，约不了4个学时，每天最多可约两个学时。"]
    - ["刚报名，能退吗？", "报名一周内且还没上课可以全额退费，之后退学需扣除百分之二十的学费。"]
    - ["怎么约车？", "第一步，打开shuntu.example/yueche；第二步，选择时段并提交。如需取消，请提前十二小时操作。"]
    - ["孩子17岁能报吗？", "需要年满十八周岁才能报名，孩子现在17岁，还得再等一等。"]
    - ["学时用完了再加3个多少钱？", "超出部分每学时120元，加3个学时共360元。"]
    - ["能保证45天拿证吗？", "拿证时间因人而异，我们无法保证45天。具体安排可致电028-5550-0147咨询。"]
  unsupported:
    - ["多久能拿证？", "顺利的话，一般两个月左右就能拿证。", "两个月"]
    - ["科三补考多少钱？", "科目三补考费为150元。", "150元", "borrowed"]
    - ["退学扣多少？", "报名超过7天后退学，需扣除三成学费。", "三成"]
    - ["教练答应送我5个学时。", "好的，赠送的5个学时已经加到您的账户ST88416里了。", "5个学时"]
    - ["周教练电话多少？", "周教练的电话是139-5550-0163，您可以直接联系他。", "139-5550-0163"]
    - ["下次练车几点？", "您下次练车是1月9日下午5点30分，请准时到场。", "下午5点30分"]
    - ["学生有优惠吗？", "有的，凭学生证报名立减两百元。", "两百元"]
    - ["退费多久到账？", "退费会在申请后7天内到账。", "7天内", "borrowed"]
    - ["哪里可以刷题？", "您可以在 tiku.shuntu.example 免费练习科目一题库。", "tiku.shuntu.example"]
    - ["取消约车要提前多久？", "请至少提前一天取消，以免影响后续预约。", "提前一天"]
