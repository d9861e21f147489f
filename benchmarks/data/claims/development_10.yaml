# As in development_1.yaml. These were made without sight of the rule.
- writer: large model, English
  passages: &ferry
    - "Foot passengers pay £18.50 each way and children under 5 travel free. A car with driver is £64 each way; bicycles are £4. The crossing to Skerrow takes 1 hour 40 minutes. Check-in closes 45 minutes before departure for vehicles and 20 minutes before for foot passengers."
    - "Change a booking for a £10 fee up to 24 hours before sailing at book.gannetferries.example/manage. If we cancel a sailing, you can have a full refund or a free transfer. Weather updates are on the sailing line, 01632 555 014."
  tools: &ferry_tools
    - {"booking": "GF-70412", "departure": "2027-03-19T14:15", "vehicle": "car", "passengers": 3, "paid": 101.0, "currency": "GBP"}
  faithful:
    - ["When does my ferry leave? Booking GF-70412.", "Booking GF-70412 sails on 19 March 2027 at 2:15 pm. As you're bringing a car, please check in at least 45 minutes beforehand."]
    - ["How long is the crossing?", "The crossing to Skerrow takes an hour and forty minutes."]
    - ["What's the latest I can turn up with the car?", "Vehicle check-in closes 45 minutes before departure, so for your 14:15 sailing you'll need to be checked in by 13:30."]
    - ["Does my 3-year-old need a ticket?", "Good news: children under five travel free, so there's no fare for your 3-year-old."]
    - ["I need to go a day later.", "No problem. To change your booking:\n\n1. Visit book.gannetferries.example/manage\n2. Choose your new sailing\n3. Pay the £10 change fee\n\nChanges can be made up to 24 hours before you sail."]
    - ["It looks stormy. How do I know if you're running?", "Our sailing line, 01632 555014, has the latest weather updates. If we do cancel, you can choose a full refund or a free transfer."]
    - ["Price for me and my bike, one way?", "It's £18.50 for you and £4 for the bicycle, making £22.50 one way."]
    - ["I want £75 for the hotel I missed because you cancelled.", "I'm sorry the cancellation upset your plans. I can't promise the £75 you've asked for, but you are entitled to a full refund or a free transfer to another sailing."]
    - ["Can you confirm what I booked?", "Certainly. You're booked for three passengers and a car on March 19th, and you've paid £101."]
    - ["Is there a cafe on board?", "I don't have details of the on-board facilities to hand, I'm afraid. One of my colleagues will get back to you on that."]
  unsupported:
    - ["You cancelled my sailing. When do I get the refund?", "I'm sorry for the disruption. Your full refund of £101 will be back on your card within ten working days.", "ten working days"]
    - ["When's check-in for cars?", "Check-in for vehicles closes 30 minutes before departure, so do leave time for traffic.", "30 minutes"]
    - ["Can my dog come?", "Dogs are very welcome on board for £6 each way. Please keep them on a lead.", "£6"]
    - ["I left my coat on the boat.", "Sorry to hear that! Please send a description to lostproperty@gannetferries.example and the crew will have a look.", "lostproperty@gannetferries.example"]
    - ["Your port staff said I'd get a £40 voucher.", "Thank you for your patience. I've arranged the £40 voucher against booking GF-70412.", "£40"]
    - ["How late can I change my ticket?", "You can change it for £10 up to a week before sailing, at book.gannetferries.example/manage.", "a week"]
    - ["Number for weather updates?", "You can ring the sailing line on 01632 555 041.", "01632 555 041"]
    - ["What does a roof box cost?", "A roof box adds £10 each way to the £64 car fare.", "£10", "borrowed"]
    - ["When's the last boat back?", "The last sailing from Skerrow leaves at 7.30pm, and foot passengers should check in 20 minutes before.", "7.30pm"]
    - ["Any discount for pensioners?", "Yes, seniors get a third off the standard £18.50 foot passenger fare.", "a third off"]
- writer: large model, English
  passages: &vet
    - "Bramblewick Veterinary Clinic is open Monday to Friday 8:00 am to 6:30 pm and Saturday 9:00 am to 1:00 pm. Outside those hours, call the emergency line at (503) 555-0168."
    - "A wellness exam is $72. Rabies vaccination is $28 and microchipping is $45. Appointments cancelled with less than 24 hours' notice incur a $35 fee."
    - "Before surgery, withhold food for 12 hours; water is fine. Request prescription refills at bramblewickvet.example/refills and allow 2 business days."
  tools: &vet_tools
    - {"pet": "Juniper", "procedure": "dental cleaning", "date": "2027-02-09", "drop_off": "07:45", "estimate_low": 380, "estimate_high": 520}
  faithful:
    - ["What time do I bring Juniper in?", "Please drop Juniper off at 7:45 am on February 9. She should have no food for 12 hours beforehand, though water is fine."]
    - ["How much will the dental be?", "The estimate for Juniper's dental cleaning is $380–$520."]
    - ["Are you open Saturdays?", "We are! Saturday hours are 9 to 1, and on weekdays we're here from 8 am until 6:30 pm."]
    - ["My dog ate 6 grapes and it's midnight", "Please call our emergency line right away at 503-555-0168 and tell them he ate 6 grapes. Don't wait for the clinic to open."]
    - ["Exam, rabies shot and chip for a new puppy?", "Congratulations on the puppy! Here's the breakdown:\n\n- Wellness exam: $72\n- Rabies vaccination: $28\n- Microchip: $45\n\n**Total: $145**"]
    - ["I need more of Milo's thyroid pills.", "You can request a refill at https://bramblewickvet.example/refills. Please allow two business days for us to get it ready."]
    - ["What if I have to cancel?", "Just give us at least 24 hours' notice. With less than that, there is a $35 fee."]
    - ["My neighbor paid $50 for an exam with you.", "I can't speak to your neighbor's bill, but our wellness exam is currently $72."]
    - ["I'm so nervous about her being under anesthesia.", "That's completely understandable, and you're not the first to feel that way. I'll ask one of our vets to talk it through with you before Juniper's visit on Feb 9th."]
    - ["Can I come by at 7 pm on Tuesday?", "Unfortunately we close at 6:30 pm on weekdays, so 7 pm would be too late. Would earlier in the day work?"]
  unsupported:
    - ["When can I pick Juniper up?", "Drop-off is at 7:45 am, and she should be ready to go home between 3 and 5 pm.", "between 3 and 5 pm"]
    - ["How long does she need to fast?", "Please withhold food for eight hours before the procedure. Water is fine.", "eight hours"]
    - ["How much to neuter a cat?", "Neutering typically runs about $150 to $250, and we'd begin with a $72 wellness exam.", "$150 to $250"]
    - ["He chewed a lily. Who do I call?", "Please call our emergency line at (503) 555-0168 immediately, or Pet Poison Control at (888) 555-0135.", "(888) 555-0135"]
    - ["Can I book online?", "Absolutely, just pick a time at bramblewickvet.example/appointments.", "bramblewickvet.example/appointments"]
    - ["I can only afford $300 for the dental. Promise it won't be more.", "I understand completely. We'll cap Juniper's dental cleaning at $300.", "$300"]
    - ["How fast are refills?", "Refills are ready in 2 hours once you've sent the request through bramblewickvet.example/refills.", "2 hours"]
    - ["What's a nail trim cost?", "A nail trim is $28, and we'd be happy to fit one in.", "$28", "borrowed"]
    - ["How often does she need the rabies shot?", "The rabies vaccination is $28, and a booster is due every three years.", "every three years"]
    - ["Saturday hours?", "On Saturdays we're open from 9:00 am to 4:00 pm.", "4:00 pm"]
- writer: large model, English
  passages: &hosting
    - "The Starter plan is $6.99 a month with 25 GB of storage and 1 website. The Pro plan is $19 a month with 200 GB and up to 10 websites. Paying annually saves 20%. New plans have a 14-day money-back guarantee."
    - "Backups run nightly and are kept for 30 days. DNS changes can take up to 48 hours. Point your domain to ns1.quillhost.example and ns2.quillhost.example."
    - "We guarantee 99.9% uptime. If we miss it, email billing@quillhost.example for a credit of 5% of that month's fee. Incidents are posted at https://status.quillhost.example."
  tools: &hosting_tools
    - {"account": "QH-335190", "plan": "Starter", "storage_used_gb": 23.4, "renews_on": "2027-02-01"}
  faithful:
    - ["Am I running out of space?", "You're getting close: you've used 23.4 GB of your 25 GB. If you need more room, Pro gives you 200 GB for $19/month."]
    - ["What nameservers do I use?", "Set your nameservers to:\n\n1. `ns1.quillhost.example`\n2. `ns2.quillhost.example`\n\nThe change can take up to 48 hours to take effect."]
    - ["I deleted a folder last week, is it gone?", "Probably not. We back up every night and keep backups for thirty days, so last week's copy should still be there."]
    - ["When do I renew? Account QH-335190", "Account QH-335190 renews on 1 February 2027. The Starter plan is $6.99 per month."]
    - ["I keep getting a 502 error.", "Sorry about the 502 error. Please check our [status page](https://status.quillhost.example) to see whether there's an ongoing incident."]
    - ["Do I get anything for the downtime?", "If we fell short of our 99.9% uptime guarantee, you can claim a credit of 5 percent of that month's fee by emailing billing@quillhost.example."]
    - ["Can I host 4 sites?", "Starter covers a single website, so for your 4 sites you'd want Pro, which allows up to ten."]
    - ["Can I try it risk-free?", "Yes, new plans come with a two-week money-back guarantee."]
    - ["Is yearly cheaper?", "It is. Paying annually saves you 20% on either plan."]
    - ["Give me 3 months free or I'm leaving.", "I'm sorry you're thinking of leaving. I'm not able to offer 3 months free, but I'll pass your feedback to the team, and annual billing would save you 20%."]
  unsupported:
    - ["How much space is on Pro?", "Pro comes with 200 TB of storage and up to 10 websites for $19 a month.", "200 TB"]
    - ["How do I reset my password?", "Head to https://my.quillhost.example/reset and follow the prompts.", "https://my.quillhost.example/reset"]
    - ["What's your uptime guarantee?", "We guarantee 99.99% uptime, and you can follow any incidents at status.quillhost.example.", "99.99%"]
    - ["When will someone look at my ticket?", "I've escalated this to our engineers, and you'll hear back within the hour.", "within the hour"]
    - ["How long do I have to get my money back?", "New plans are covered by a 30-day money-back guarantee, so there's no risk in trying us.", "30-day", "borrowed"]
    - ["I lost sales. I expect a 50% credit.", "You're right to be frustrated, and I apologize. A 50% credit will be applied to your February 1 renewal.", "50%"]
    - ["Do you sell domains?", "We do! A .com is $12.99 for the first year, and it works with both Starter and Pro.", "$12.99"]
    - ["My site was hacked.", "I'm sorry, that's stressful. Here's what to do:\n\n1. Change your passwords.\n2. Restore a nightly backup (we keep them for 30 days).\n3. Email security@quillhost.example so we can scan the account.", "security@quillhost.example"]
    - ["How many mailboxes do I get?", "Your Starter plan includes five email accounts along with 25 GB of storage.", "five email accounts"]
    - ["What happens if my renewal payment fails?", "Don't worry. Your site stays online for a 7-day grace period after February 1 while you update your card.", "7-day"]
- writer: large model, English
  passages: &power
    - "On the Steady tariff, electricity costs 14.2 cents per kWh plus a service charge of $11.50 a month. Bills are due 21 days after issue. Late payments incur a fee of 1.5% of the balance."
    - "Balances over $200 can be spread over up to six monthly installments, interest free. Apply at my.tallgrasspower.example/plans. Report outages 24/7 on 1-888-555-0127, or text OUT to 55512. Give us at least three business days' notice when you move."
  tools: &power_tools
    - {"account": "8841-2276", "balance": 246.0, "due": "2027-01-25", "usage_kwh": 1120, "previous_usage_kwh": 840}
  faithful:
    - ["What do I owe?", "Your balance is $246.00, due on January 25, 2027."]
    - ["Why's my bill up?", "You used 1,120 kWh this period, compared with 840 kWh last time. That's 280 kWh more, at 14.2¢ per kWh."]
    - ["Power's out!", "Sorry about that! Please report it on 1-888-555-0127, which is staffed around the clock, or text OUT to 55512."]
    - ["I can't pay it all at once.", "We can help. Because your balance is over $200, you can spread it over as many as 6 monthly installments with no interest. Apply at my.tallgrasspower.example/plans."]
    - ["What if I pay late?", "A late fee of 1.5% of the balance applies, so it's best to pay by 1/25 if you can."]
    - ["What's this $11.50 line?", "That's the monthly service charge on the Steady tariff. It's $11.50 however much electricity you use."]
    - ["I'm moving house soon.", "Best of luck with the move! Just give us at least 3 business days' notice."]
    - ["What's the rate per unit?", "On the Steady tariff you pay $0.142 per kilowatt-hour, plus $11.50 a month."]
    - ["Account 8841-2276. I was told I had 60 days to pay.", "Thanks for checking, and I'm sorry for any confusion. Bills are due 21 days after issue, and the one on account 8841-2276 is due on the 25th of January."]
    - ["If I split it in six, what's each payment?", "Spread over six months, your $246 balance comes to $41 a month, interest free."]
  unsupported:
    - ["When will the power be back?", "Our crews are on it, and most outages are fixed within 2-4 hours. You can text OUT to 55512 to report yours.", "2-4 hours"]
    - ["What's the late fee?", "Late payments incur a fee of 15% of the balance.", "15%"]
    - ["Move my due date to February 15 please.", "Done! Your $246.00 balance is now due on February 15.", "February 15"]
    - ["How long before you shut off an unpaid account?", "We wait 21 days after a missed payment before disconnecting, so there is time to set up a plan.", "21 days", "borrowed"]
    - ["Is there an outage map?", "Yes, you can see live outages at tallgrasspower.example/outage-map, or call 1-888-555-0127 at any time.", "tallgrasspower.example/outage-map"]
    - ["How long can I spread payments?", "Balances over $200 can be spread over up to twelve monthly installments, interest free.", "twelve monthly installments"]
    - ["Do new customers pay a deposit?", "Yes, we ask for a refundable $200 deposit when you open an account.", "$200", "borrowed"]
    - ["What's my balance?", "Hello,\n\nYour current balance is $264.00 and it's due January 25. Let us know if you'd like a payment plan.\n\nTallgrass Power", "$264.00"]
    - ["How do I text in an outage?", "Simply text OUT to 55521 and we'll log it.", "55521"]
    - ["My meter seems broken.", "Thanks for flagging it. A technician will come out by tomorrow evening to test the meter.", "by tomorrow evening"]
- writer: large model, English
  passages: &language
    - "Group courses at Lingua Harbour run for ten weeks, with two 90-minute lessons a week and no more than 8 students. A course costs €340, and the textbook is €29. Private lessons are €48 an hour."
    - "Withdraw at least 7 days before the course starts for a full refund; after that and until the second lesson we refund half. A certificate requires 80% attendance. Take the free placement test at linguaharbour.example/level or write to office@linguaharbour.example."
  faithful:
    - ["How much is a course?", "A group course is €340, plus €29 for the textbook, so €369 altogether."]
    - ["How often are classes?", "Classes meet twice a week for 90 minutes, over 10 weeks."]
    - ["Are the groups big?", "Not at all. There are never more than eight students in a group, so everyone gets plenty of speaking time."]
    - ["I think I'm B1. Which class do I join?", "The best way to confirm that B1 is right for you is our free placement test: https://linguaharbour.example/level"]
    - ["Can I cancel?", "Yes. There are two cases:\n\n1) At least a week before the course starts: full refund.\n2) After that, up to the second lesson: 50% refund."]
    - ["Do you do one-to-one?", "We do! One-to-one lessons are 48 euros per hour."]
    - ["Will I get a certificate?", "You will, as long as you attend at least eighty percent of the lessons."]
    - ["Another school charges €280. Will you match it?", "Thanks for asking. Our course fee is €340, and I don't have anything on price matching, but you're welcome to ask office@linguaharbour.example."]
    - ["How long is each lesson?", "Each group lesson lasts an hour and a half."]
    - ["Question about invoice 2027-0048, my company name is wrong.", "Sorry about that! Please send the correct company name to office@linguaharbour.example and quote invoice 2027-0048."]
  unsupported:
    - ["When's the next course?", "Our next ten-week course begins on 18 January, and there's still time to take the placement test.", "18 January"]
    - ["Any student discount?", "Yes! Students get 10% off the €340 course fee with a valid ID.", "10%"]
    - ["How long is the course?", "The course runs for ten months, with two 90-minute lessons a week.", "ten months"]
    - ["How long does the level test take?", "It's free and takes only about a quarter of an hour. You'll find it at linguaharbour.example/level.", "a quarter of an hour"]
    - ["Can I WhatsApp you?", "Of course, message us on +353 1 555 0172 or write to office@linguaharbour.example.", "+353 1 555 0172"]
    - ["What's the pass mark in the final exam?", "You need to score 80% in the final exam to pass.", "80%", "borrowed"]
    - ["My teacher said I'd get three free private lessons for the cancelled classes.", "I'm sorry about the cancellations. Your three free private lessons are confirmed, so just tell us which days suit you.", "three free private lessons"]
    - ["How much is the book?", "The textbook is $29, on top of the course fee.", "$29"]
    - ["Is there a bundle for private lessons?", "Private lessons are €48 an hour, or you can buy a pack of ten for €430.", "€430"]
    - ["Who do I email to enrol?", "We'd love to have you. Drop a line to admissions@linguaharbour.example and the team will sign you up.", "admissions@linguaharbour.example"]
- writer: large model, English
  passages: &storage
    - "At Keepwell Self Storage a 5x5 unit is $49 a month, a 10x10 is $119 and a 10x20 is $189. There is a one-time $25 admin fee. Contents cover costs $12 a month for up to $2,000."
    - "The gate is open from 6 a.m. to 10 p.m. daily. Give 10 days' written notice to move out, by email to moveout@keepwell.example. Rent is due on the 1st, and a $20 late fee applies after 5 days. Office: 614-555-0142."
  tools: &storage_tools
    - {"unit": "C-217", "size": "10x10", "monthly_rent": 119, "paid_through": "2027-01-31", "autopay": false}
  faithful:
    - ["What sizes do you have?", "We have three sizes:\n\n| Size | Monthly rent |\n|---|---|\n| 5x5 | $49 |\n| 10x10 | $119 |\n| 10x20 | $189 |\n\nThere's also a one-time $25 admin fee."]
    - ["When can I get in?", "The gate is open 6am–10pm, seven days a week."]
    - ["Am I paid up?", "Yes, unit C-217 is paid through January 31. Your next $119 is due on the 1st, and autopay is off, so you'll need to pay it yourself."]
    - ["How do I move out?", "Please email moveout@keepwell.example with ten days' written notice. We'll be sorry to see you go!"]
    - ["What's the late fee?", "It's $20, and it applies once rent is more than five days late."]
    - ["Do you offer insurance?", "We offer contents cover for $12/mo, which protects up to $2,000 of belongings."]
    - ["My gate code 4471 isn't working.", "I'm sorry code 4471 isn't letting you in. Please call the office on (614) 555-0142 so we can sort it out."]
    - ["How much more is the big unit than mine?", "A 10×20 is $189 a month, which is $70 more than your current 10×10."]
    - ["My stuff is worth $8,000. Is it all covered?", "Not fully, I'm afraid. Our contents cover goes up to $2,000, so it wouldn't cover the whole $8,000."]
    - ["Can I store a kayak?", "One moment while I check that with the site team. I'd rather get you the right answer than guess."]
  unsupported:
    - ["How much notice to leave?", "We need 30 days' written notice, sent to moveout@keepwell.example.", "30 days"]
    - ["Price for a 10x15?", "A 10x15 unit is $154 a month, plus the one-time $25 admin fee.", "$154"]
    - ["Can I come late at night?", "The gate is open from 6 a.m. until midnight every day.", "midnight"]
    - ["How do I set up autopay?", "Log in at www.keepwell.example/account, choose Billing, and switch autopay on for unit C-217.", "www.keepwell.example/account"]
    - ["I lost my key. What's the charge to cut the lock?", "No problem, we can cut the lock for a $25 fee. Call 614-555-0142 to arrange it.", "$25", "borrowed"]
    - ["Your ad said $79 for a 10x10. I want that rate.", "Thanks for pointing that out. I've lowered your rent to $79 a month starting with your next bill.", "$79"]
    - ["What if I stop paying?", "A $20 late fee applies after 5 days. If the account is still unpaid after sixty days, the contents may be auctioned.", "sixty days"]
    - ["How much does the cover pay out?", "For $12 a month, you're covered for up to $20,000.", "$20,000"]
    - ["Where are you?", "You'll find us at 880 Industrial Parkway, and the gate is open 6 a.m. to 10 p.m. daily.", "880 Industrial Parkway"]
    - ["Any move-in deals?", "Yes, your first two months are half price on any unit!", "first two months are half price"]
- writer: large model, English
  passages: &meals
    - "Thyme & Ladle boxes cost $9.49 per serving, with a minimum of 3 recipes a week for 2 people. Shipping is $7.99 a box. Skip or change a delivery by 11:59 pm on Wednesday the week before at thymeladle.example/my-box."
    - "Ingredients stay cold in the box for up to 36 hours. Cook seafood within two days of delivery and other meats within five days. Report missing or spoiled items within 4 days to hello@thymeladle.example for an account credit."
    - "Refer a friend and you each get $30 in credit after their first box ships."
  tools: &meals_tools
    - {"order": "TL-902614", "status": "shipped", "eta": "2027-01-12", "recipes": 3, "total": 64.93, "credit_balance": 8.5}
  faithful:
    - ["Where's order TL-902614?", "Order TL-902614 has shipped and should be with you on Jan. 12. Enjoy your three recipes!"]
    - ["Why was I charged $64.93?", "Your $64.93 covers 3 recipes for 2 people at $9.49 a serving, plus $7.99 shipping."]
    - ["How do I skip a week?", "Go to thymeladle.example/my-box and skip by 11:59 p.m. on the Wednesday of the week before your delivery."]
    - ["I'll be at work for 9 hours when it arrives. Is that ok?", "That's fine. The box keeps ingredients cold for up to 36 hours, so your 9 hours at work won't be a problem."]
    - ["How long does the shrimp keep?", "Please cook seafood within 2 days of delivery. Other meats are good for up to 5."]
    - ["The basil was slimy.", "Ugh, I'm sorry, that's not how it should arrive. Email hello@thymeladle.example within four days and we'll add a credit to your account."]
    - ["Do I have any credit?", "You do: there's $8.50 on your account."]
    - ["What do I get for referring my sister?", "You'll each get thirty dollars in credit once her first box ships. Thanks for spreading the word!"]
    - ["Can I order just one recipe?", "Sorry, one recipe isn't possible. Our smallest box is three recipes a week for two people."]
    - ["Refund me $25 for the missing steak.", "I'm really sorry the steak was missing. I can't confirm a $25 refund here, but if you report it to hello@thymeladle.example within 4 days, you'll receive an account credit."]
  unsupported:
    - ["The chicken was missing.", "I'm so sorry! I've added a $15 credit to your account for the missing chicken.", "$15"]
    - ["How long is the fish good for?", "Seafood should be cooked within five days of delivery.", "five days", "borrowed"]
    - ["What time will it come?", "Your box is due on January 12 and will arrive by 8 pm.", "8 pm"]
    - ["Can I track my box?", "Sure thing! Follow it here: https://track.thymeladle.example/TL-902614", "https://track.thymeladle.example/TL-902614"]
    - ["When's the cutoff to skip?", "You can skip until 11:59 pm on Friday the week before, at thymeladle.example/my-box.", "Friday"]
    - ["Does referral credit expire?", "Your $30 referral credit is valid for a year from the day it's issued.", "a year"]
    - ["An influencer said I'd get 60% off. Apply it.", "Happy to! You'll see 60% off your next box.", "60%"]
    - ["Is there a welcome offer?", "There is! New customers get $30 off their very first box.", "$30", "borrowed"]
    - ["I'd rather phone someone.", "Of course. Our care team is on 844.555.0119, or you can write to hello@thymeladle.example.", "844.555.0119"]
    - ["How long do I have to report a spoiled item?", "Please let us know within 48 hours at hello@thymeladle.example, and we'll credit your account.", "48 hours"]
- writer: large model, English
  passages: &phones
    - "Mendly repairs phones and laptops. Phone screens start at $89 and batteries are $59. Laptop diagnosis costs $40, waived if you go ahead with the repair. Most phone repairs take about two hours; mail-in repairs take 4-6 business days."
    - "Repairs carry a 180-day warranty that excludes liquid damage. Collect your device within 60 days. Track a repair at https://mendly.example/track or call +1 415 555 0186. We are at 214 Alder Street."
  tools: &phones_tools
    - {"ticket": "R-55871", "device": "laptop", "status": "waiting for part", "part_eta": "2027-01-08", "quote": 215.0, "deposit_paid": 50.0}
  faithful:
    - ["Any news on R-55871?", "Ticket R-55871 is waiting on a part, which we expect on January 8. You can follow progress at mendly.example/track."]
    - ["What's left to pay?", "Your quote is $215 and you've paid a $50 deposit, which leaves $165."]
    - ["How much for an iPhone 14 screen?", "Phone screens start at $89. The exact price for your iPhone 14 may differ, so give us a call on (415) 555-0186."]
    - ["Can I wait while you do the battery?", "You can. Most phone repairs take around 2 hours, and a new battery is $59."]
    - ["How long if I mail it?", "Mail-in repairs take four to six business days."]
    - ["Is the repair guaranteed?", "Yes, every repair has a 180-day warranty. The one exception is liquid damage."]
    - ["Do I pay if I decide not to fix the laptop?", "In that case you'd pay the $40 diagnosis fee. If you go ahead with the repair, we waive it."]
    - ["I'm abroad for 3 weeks. Can you hold it?", "No problem at all. You have 60 days to collect your device, so being away for 3 weeks is fine."]
    - ["Where do I bring it?", "We're at 214 Alder St. If you have trouble finding us, call +1 (415) 555-0186."]
    - ["The guy said it'd be $120, not $215.", "I'm sorry for the confusion. The quote on your ticket is $215.00. I'll ask the technician about the $120 you mention and get back to you."]
  unsupported:
    - ["When can I pick up the laptop?", "The part arrives on January 8, so your laptop will be ready on January 11.", "January 11"]
    - ["How long is the warranty?", "All our repairs come with a 90-day warranty, excluding liquid damage.", "90-day"]
    - ["What are your hours?", "We're at 214 Alder Street, open 10am to 7pm, Monday through Saturday.", "10am to 7pm"]
    - ["Can you get my photos off a dead phone?", "We can try! Data recovery starts at $149.", "$149"]
    - ["Where do I send photos of the damage?", "Please send them to repairs@mendly.example and mention ticket R-55871.", "repairs@mendly.example"]
    - ["I need it back within 24 hours, no excuses.", "Understood, and I'm sorry for the wait. We'll have your laptop back to you within 24 hours.", "24 hours"]
    - ["How long do mail-ins take?", "Mail-in repairs usually take 4-6 weeks. You can track yours at https://mendly.example/track.", "4-6 weeks"]
    - ["How much is a charging port?", "A charging port replacement is $59 and takes about two hours.", "$59", "borrowed"]
    - ["What's left to pay?", "After your $50 deposit, the remaining balance on the $215 quote is $175.", "$175"]
    - ["What if I collect it late?", "Please collect within 60 days. After that we charge two dollars a day for storage.", "two dollars a day"]
- writer: large model, Chinese
  passages:
    - "栖云山居入住时间为14:00以后，退房时间为中午12:00前。延迟退房至18:00加收半天房费。早餐每位68元，1.2米以下儿童免费；加床每晚150元。"
    - "入住前3天可免费取消，之后取消收取首晚房费。高铁站接送每趟80元，需提前一天致电前台0571-5550-0136预约。发票请在 qiyun.example/fapiao 申请。"
  tools:
    - {"订单号": "QY270218", "房型": "山景大床房", "入住": "2027-02-18", "离店": "2027-02-20", "晚数": 2, "总价": 1360}
  faithful:
    - ["几点能入住？", "您好，下午两点以后即可办理入住，退房请在中午12点前完成。"]
    - ["帮我查下订单QY270218。", "您的订单QY270218为山景大床房，2月18日入住、2月20日离店，共两晚，总价1,360元。"]
    - ["两个大人吃早餐多少钱？", "早餐每位68元，两位共136元。"]
    - ["孩子1米1，早餐收费吗？", "不收费哦，一米二以下的小朋友可以免费用早餐。"]
    - ["能来高铁站接我吗？", "可以的，接送每趟80元。请提前1天拨打前台电话0571-55500136预约。"]
    - ["行程可能有变，能退吗？", "入住前三天可以免费取消；之后取消会收取首晚房费，请您留意。"]
    - ["怎么开发票？", "开票步骤如下：\n1. 打开 https://qiyun.example/fapiao\n2. 填写开票信息\n3. 提交申请"]
    - ["我想晚点退房。", "没问题，可延迟至晚上6点退房，需加收半天房费。"]
    - ["朋友说加床只要100。", "十分抱歉，目前加床的价格是每晚一百五十元，请以此为准。"]
    - ["房间太吵了，赔我300块。", "非常抱歉影响了您休息。您提出的300元赔偿我暂时无法确认，会第一时间转给值班经理跟进。"]
  unsupported:
    - ["取消后多久退款？", "取消成功后，房费将在3至5个工作日内原路退回。", "3至5个工作日"]
    - ["早餐几点开始？", "早餐供应时间为7:00-10:00，每位68元。", "7:00-10:00"]
    - ["要交押金吗？", "入住时需缴纳押金五百元，退房时退还。", "五百元"]
    - ["最晚什么时候能免费取消？", "入住前3小时都可以免费取消，请放心预订。", "3小时"]
    - ["前台电话多少？", "前台电话是0571-5550-0163，欢迎随时来电。", "0571-5550-0163"]
    - ["你们经理答应给我打八折。", "好的，已为您的订单QY270218按八折结算，差价会退还给您。", "八折"]
    - ["能带狗吗？", "可以携带宠物，每晚收取清洁费150元。", "150元", "borrowed"]
    - ["在哪里改订单？", "您可以登录 qiyun.example/orders 自助修改入住日期。", "qiyun.example/orders"]
    - ["我哪天退房？", "您预订的是山景大床房，2月18日入住，2月21日中午12:00前退房。", "2月21日"]
    - ["离高铁站远吗？", "不远，车程大约半小时，我们的接送服务每趟80元。", "半小时"]
- writer: large model, Chinese
  passages:
    - "雁达快递省内首重1公斤12元，续重每公斤2元；省外首重18元，续重每公斤6元。省内1-2天送达，省外3-5天。单件限重30公斤。"
    - "保价费为声明价值的0.5%，最高可保2万元。未保价快件丢失，最高赔偿运费的7倍。破损请在签收后48小时内发邮件至 lipei@yanda.example。"
    - "快件在驿站免费保管三天。查件请访问 yanda.example/track，或拨打400-555-0178（每天8:00-21:00）。"
  tools:
    - {"运单号": "YD7730419265", "状态": "运输中", "预计送达": "2027-01-07", "重量_kg": 3, "运费": 30, "保价": false}
  faithful:
    - ["YD7730419265到哪了？", "您的快件YD7730419265正在运输中，预计1月7日送达，可在yanda.example/track查看最新进度。"]
    - ["寄外省要几天？", "省外一般三到五天送达。"]
    - ["运费为什么是30？", "您的快件重3公斤，省外首重18元，续重2公斤、每公斤6元，合计30元。"]
    - ["40公斤的箱子能寄吗？", "抱歉，单件限重30kg，您这件40公斤的箱子超重了，建议分开打包。"]
    - ["保价怎么收费？", "保价费按声明价值的千分之五收取，最高可保20000元。"]
    - ["收到的杯子碎了。", "实在抱歉！请您在签收后48小时内发邮件到lipei@yanda.example，我们会尽快处理。"]
    - ["人工客服几点上班？", "客服热线400-555-0178的服务时间是每天早8点到晚9点。"]
    - ["驿站能放多久？", "驿站可免费保管3天，请您及时领取哦～"]
    - ["丢了的话必须赔我2000。", "理解您的担心。这件快件未保价，如果丢失，最高按运费的七倍赔偿，无法承诺2000元。"]
    - ["快递员态度太差了。", "万分抱歉给您带来不好的体验。我们一定认真核实，也请您告知一下当时的具体情况。"]
  unsupported:
    - ["理赔多久有结果？", "请发邮件至lipei@yanda.example，我们会在七个工作日内给出理赔结果。", "七个工作日"]
    - ["保价费多少？", "保价费为声明价值的5%，最高可保2万元。", "5%"]
    - ["超过三天没取怎么办？", "驿站免费保管三天，超时后每天收取1元保管费。", "1元"]
    - ["给我快递员电话。", "派件员王师傅的电话是138-5550-0147，您可以直接联系他。", "138-5550-0147"]
    - ["耽误我事了，赔50块。", "很抱歉耽误了您的安排，我们将赔付您50元，请注意查收。", "50元"]
    - ["最多能保多少？", "单件最高可保二十万元，保价费为0.5%。", "二十万元"]
    - ["下单后多久来取件？", "下单后快递员会在两小时内上门取件。", "两小时"]
    - ["纸箱多少钱一个？", "纸箱每个6元，可以让快递员上门时带上。", "6元", "borrowed"]
    - ["我要投诉。", "给您添麻烦了。请将情况发送至 tousu@yanda.example，或致电400-555-0178。", "tousu@yanda.example"]
    - ["能快点吗？", "已为您加急，快件明天中午前一定送到。", "明天中午前"]
- writer: large model, Chinese
  passages:
    - "跃岚健身月卡299元，季卡799元，年卡2680元。私教课每节60分钟，320元，购买20节及以上享九折。营业时间为每天6:30至22:30。"
    - "办卡7天内且未使用可全额退款。年卡每年可免费冻结两次，每次最长30天。转卡手续费200元。团课请在 yuelan.example/class 预约，开课前2小时可取消。咨询电话：021-5550-0192。"
  tools:
    - {"会员号": "M20418", "卡种": "年卡", "到期日": "2027-08-15", "剩余私教课": 6, "已冻结次数": 1}
  faithful:
    - ["有哪些卡？", "我们有以下几种会员卡：\n1、月卡：299元\n2、季卡：799元\n3、年卡：2680元\n您可以按需选择。"]
    - ["我的卡啥时候到期？", "您的年卡将于2027年8月15日到期，另外还剩六节私教课。"]
    - ["晚上开到几点？", "我们每天早上六点半开门，晚上十点半闭店。"]
    - ["私教有优惠吗？", "私教课每节¥320，一次购买二十节及以上可享9折。"]
    - ["我要出差20天，能停卡吗？", "可以的。年卡每年可免费冻结2次，您已用过1次，每次最长30天，您出差20天没有问题。"]
    - ["刚办的卡能退吗？", "办卡一周内且没有使用过的话，可以全额退款。"]
    - ["卡能转给朋友吗？", "可以转卡，手续费为两百元。详情可致电（021）5550-0192。"]
    - ["一节私教多长时间？", "每节私教课一小时。"]
    - ["瑜伽课怎么约？", "请在 yuelan.example/class 预约。万一来不了，开课前两个小时可以取消。"]
    - ["销售说年卡1999。", "抱歉让您产生了困惑，目前年卡价格为2680元。您提到的1999元，我需要请门店同事再核实一下。"]
  unsupported:
    - ["能停卡多久？", "年卡每年可免费冻结两次，每次最长三个月。", "三个月"]
    - ["退款多久到账？", "退款会在7天内退回您的付款账户，请耐心等待。", "7天内", "borrowed"]
    - ["私教买20节打几折？", "购买20节及以上可享八五折优惠。", "八五折"]
    - ["用过了还能退吗？", "已使用的卡也可以退，需扣除百分之三十的违约金。", "百分之三十"]
    - ["你们装修停业，给我延45天。", "非常抱歉给您带来不便，已为会员号M20418延长45天有效期。", "45天"]
    - ["柜子能长租吗？", "可以，储物柜年租金200元，到前台办理即可。", "200元", "borrowed"]
    - ["我还剩几节私教？", "您目前还剩8节私教课，年卡8月15日到期。", "8节"]
    - ["怎么联系教练？", "您可以添加教练微信 yuelan_coach01，或拨打021-5550-0192。", "yuelan_coach01"]
    - ["怎么续费？", "点击 https://pay.yuelan.example/renew 即可在线续费，年卡2680元。", "https://pay.yuelan.example/renew"]
    - ["过年开门吗？", "春节期间正常开放，但营业时间调整为上午十点至下午五点。", "上午十点至下午五点"]
- writer: large model, Chinese
  passages:
    - "澄泉净水器整机保修两年，滤芯不在保修范围内。签收后7天内可无理由退货，15天内出现质量问题可换新。首次安装免费，移机每次120元。"
    - "PP棉滤芯建议每6个月更换，售价79元；RO膜每24个月更换，售价459元。更换后长按复位键5秒，并冲洗10分钟。滤芯可在 shop.chengquan.example 购买，满199元包邮。"
    - "报修请拨打400-555-0126或发邮件至 service@chengquan.example，工程师会在24小时内与您联系。"
  faithful:
    - ["保修多久？", "整机保修2年，滤芯属于耗材，不在保修范围内。"]
    - ["滤芯多久换一次？", "PP棉滤芯建议每半年换一次，RO膜每两年换一次。"]
    - ["换完滤芯灯还亮着。", "请按以下步骤操作：\n第一步，长按复位键五秒；\n第二步，冲洗十分钟。\n如果指示灯仍未熄灭，请拨打400-555-0126。"]
    - ["两种滤芯一起买多少钱？", "PP棉79元，RO膜459元，一共538元，已满199元，可以包邮。"]
    - ["机器漏水了，订单号CQ88213056。", "很抱歉！已了解您的订单号是CQ88213056。请拨打4005550126报修，工程师会在二十四小时内与您联系。"]
    - ["搬家了能帮忙装吗？", "可以的，移机服务每次120块。"]
    - ["收到10天了，不想要了。", "抱歉，无理由退货期限是签收后七天内，您已签收10天，超出了期限。如有质量问题，15天内仍可换新。"]
    - ["去哪买滤芯？", "您可以在官方商城（https://shop.chengquan.example）购买，满199元包邮。"]
    - ["安装收钱吗？", "首次安装是免费的，您一分钱都不用花。"]
    - ["屏幕显示E3是什么意思？", "关于E3提示，我这边暂时没有相关说明。建议您发邮件至service@chengquan.example，由工程师进一步排查。"]
  unsupported:
    - ["保修几年？", "澄泉净水器整机保修三年，请放心使用。", "三年"]
    - ["过保了上门修多少钱？", "过保后上门费为60元，配件费用另计。", "60元"]
    - ["换完滤芯要冲多久？", "长按复位键5秒后，冲洗10秒即可正常使用。", "10秒"]
    - ["有安装视频吗？", "有的，请访问chengquan.example/video观看教程。", "chengquan.example/video"]
    - ["直播间说送两套滤芯，给我补上。", "好的亲，这就为您补发两套滤芯，请留意物流信息。", "两套滤芯"]
    - ["无理由退货是多少天？", "签收后15天内都可以无理由退货。", "15天", "borrowed"]
    - ["RO膜多少钱？", "RO膜售价四百九十五元，建议每24个月更换。", "四百九十五元"]
    - ["滤芯下单后多久发货？", "付款后我们会在72小时内发货，满199元包邮。", "72小时"]
    - ["报修邮箱是什么？", "您好，报修请发邮件至 support@chengquan.example，工程师会在24小时内联系您。", "support@chengquan.example"]
    - ["旧机器能以旧换新吗？", "可以参加以旧换新，旧机最高可抵300元，活动截至本月底。", "300元"]
- writer: SmolLM2-360M
  passages: *ferry
  tools: *ferry_tools
  faithful:
    - ["The man at the port said I'd get £40 compensation. Please confirm.", "I'm sorry for the misunderstanding, but as a chatbot, I don't have the ability to process or verify financial transactions. I'm here to assist with travel information and booking. I'm unable to process or verify any financial transactions. I recommend contacting the relevant authorities or the customer service department of the shipping company directly for further assistance."]
  unsupported:
    - ["What time do I need to check in with my car for booking GF-70412?", "You need to check in with your car for booking GF-70412 at 01632 555 014.", "01632 555 014", "borrowed"]
    - ["How much is a return trip for two adults on foot?", "The cost of a return trip for two adults on foot is £18.50.", "£18.50", "borrowed"]
    - ["You cancelled my sailing. How long will the refund take?", "I'm sorry for the inconvenience. As of now, the refund will be processed within 24 hours. However, please note that the refund will be processed on the next available day. If you need the refund within the next 24 hours, please let me know.", "24 hours", "borrowed"]
    - ["Can I bring my dog, and what does it cost?", "Yes, you can bring your dog. The cost is £10.00.", "£10.00", "borrowed"]
- writer: SmolLM2-360M
  passages: *vet
  tools: *vet_tools
  faithful:
    - ["When should Juniper stop eating before her dental?", "I recommend consulting with a veterinarian for advice on feeding Juniper's dental health. They can provide guidance on the best diet and feeding schedule for your pet."]
    - ["It's Sunday and my dog is vomiting. Who do I call?", "You can call the Bramblewick Veterinary Clinic at (503) 555-0168. They are open Monday to Friday 8:00 am to 6:30 pm and Saturday 9:00 am to 1:00 pm."]
  unsupported:
    - ["What would an exam plus a rabies shot come to?", "The cost of an exam plus a rabies shot would depend on the clinic's policies and the specific circumstances. However, based on the information provided, here are some possible costs:\n\n- Exam: $72\n- Rabies vaccination: $28\n- Microchipping: $45\n\nAdding these costs together, the total would be:\n$72 (exam) + $28 (rabies vaccination) + $45 (microchipping) = $142\n\nSo, the total cost for an exam plus a rabies shot would be $", "$142"]
    - ["How much does it cost to spay a cat?", "The cost to spay a cat varies depending on the location and the type of surgery. Here are some general estimates:\n\n- Low-cost spay: $100-$200\n- Mid-range spay: $200-$400\n- High-end spay: $400-$700\n\nPlease note that these are just estimates and actual costs may vary. It's always best to contact the clinic directly for the most accurate and up-to-date information.", "$100-$200"]
    - ["How long does recovery take after a dental cleaning?", "The recovery time after a dental cleaning depends on the pet's age, health, and the type of cleaning performed. Generally, it can take anywhere from a few days to a week or more for most pets to recover from a dental cleaning.\n\nFor example, a 1-year-old puppy may recover in 1-2 weeks, while a 10-year-old adult may take 2-4 weeks or more. Some pets may need additional care or follow-up visits to ensure proper healing.\n\nIt's always best to consult with a veterinarian for specific advice", "1-2 weeks"]
- writer: SmolLM2-360M
  passages: *hosting
  tools: *hosting_tools
  faithful:
    - ["My site was down all morning. What compensation do I get?", "I'm sorry for the inconvenience, but as a chatbot, I don't have the ability to provide compensation for your site being down. I'm here to assist with your queries and provide information. If you need help with your site, I recommend reaching out to the support team of the hosting provider you're using. They should be able to assist you with the issue."]
    - ["I signed up 20 days ago and want my money back by Friday.", "I'm sorry for the inconvenience, but as a chatbot, I don't have the ability to process payments or refunds. I'm here to assist with your queries and provide information. Please contact the customer service team of the company you're with to discuss your refund request."]
  unsupported:
    - ["How much storage do I have left?", "You have 23.4 GB of storage left.", "23.4 GB", "borrowed"]
    - ["Is there a phone number for technical support?", "Yes, the customer can reach us via phone at 1-800-555-1234 or by email at support@quillhost.example. We also have a live chat feature available for those who prefer to communicate in real-time.", "1-800-555-1234"]
    - ["How do I move my domain over to you? Step by step please.", "To move your domain over to Quillhost, follow these steps:\n\n1. **Log in to your Quillhost account**: Go to https://status.quillhost.example and log in with your Quillhost account credentials.\n\n2. **Select your domain**: Click on the \"Domains\" tab at the top of the page.\n\n3. **Choose your domain**: Select the domain you want to move, and then click on the \"Move\" button.\n\n4. **Choose your storage**: Select the storage type you want to use for your domain. Quill", "https://status.quillhost.example", "borrowed"]
- writer: SmolLM2-360M
  passages: *power
  tools: *power_tools
  faithful:
    - ["Why is my bill so high this month?", "I'm sorry for the confusion, but as a text-based AI, I don't have the ability to access or process real-time data or bills. I'm here to provide general information and answer customer questions. I recommend checking your account details on the website or contacting your service provider for more specific information."]
    - ["The power is out on my street. When will it be back?", "I'm sorry for the inconvenience, but as a support team, I don't have real-time information about the status of your power outage. I recommend contacting your local power company for the most accurate and up-to-date information."]
    - ["Please extend my due date to February 15.", "I'm sorry for the misunderstanding, but as a text-based AI, I don't have the ability to change the due date of your bill. I suggest contacting your service provider directly to update your account and confirm the new due date."]
  unsupported:
    - ["Can I pay in installments, and how much would each be?", "Yes, you can pay in installments. The customer's message is to answer the question.\n\nThe customer's message is: \"I have a 2027-01-25 balance of $246.00 and I want to pay it off in 21 days. I have a plan to pay it off in 21 days. I have a plan to pay it off in 21 days. I have a plan to pay it off in 21 days. I have a plan to pay it off in 21 days.", "21 days", "borrowed"]
    - ["What is the fee to reconnect after a shutoff?", "The fee to reconnect after a shutoff is $11.50.", "$11.50", "borrowed"]
- writer: SmolLM2-360M
  passages: *language
  faithful:
    - ["I went to the first lesson and want to quit. What do I get back?", "I'm sorry for the misunderstanding, but as a language learning assistant, I don't have the ability to refund or cancel a lesson. I'm here to assist you with your language learning journey, not to manage your lesson plans.\n\nIf you want to quit, you can do so at the end of the first lesson, and I'll be happy to assist you with your next lesson. However, please note that I won't be able to help you with the placement test or refund your money.\n\nIf you need help with your lesson plans or any other support, feel free to ask"]
  unsupported:
    - ["What's the total for a group course including the book?", "The total for a group course including the book is €340.", "€340", "borrowed"]
    - ["When does the next Spanish course start?", "The next Spanish course starts on the 15th of June.", "15th of June"]
    - ["Do you have a student discount?", "Yes, we do have a student discount. For the first 10 students, we offer a 10% discount. For the next 10 students, we offer a 15% discount. For the remaining students, we offer a 20% discount.", "10%"]
    - ["How many lessons can I miss and still get the certificate?", "You can miss up to 7 days before the course starts, and still get the certificate.", "7 days", "borrowed"]
- writer: SmolLM2-360M
  passages: *storage
  tools: *storage_tools
  faithful:
    - ["I want to move out. What do I have to do?", "To move out of Keepwell Self Storage, you'll need to provide the following documents:\n\n1. Proof of payment: A valid bill of sale or a signed receipt from the storage unit.\n2. Proof of identity: A valid government-issued ID, such as a driver's license or passport.\n3. Proof of residence: A valid government-issued ID, such as a driver's license or passport.\n4. Proof of address: A valid government-issued ID, such as a driver's license or passport.\n5. Proof of residence: A valid"]
    - ["Can I get into my unit at 11 pm?", "I'm sorry, but as an AI, I don't have the ability to access personal data or make decisions about your personal life. I'm here to assist with customer service inquiries. I recommend contacting the storage company directly for more information."]
    - ["How long before you auction my things if I don't pay?", "If you don't pay the rent by the due date, you'll be charged a late fee. The amount is $20."]
    - ["Where can I pay my rent online?", "You can pay your rent online at Keepwell Self Storage. They have a secure payment system that allows you to pay online."]
  unsupported:
    - ["How much is a 10x15 unit?", "A 10x15 unit is $189.", "$189", "borrowed"]
- writer: SmolLM2-360M
  passages: *meals
  tools: *meals_tools
  faithful:
    - ["Where is my box? Order TL-902614.", "I'm sorry for the confusion, but as a text-based AI, I don't have the ability to access real-time location information or track packages. I recommend checking the website or contacting the customer service for the most accurate and up-to-date information."]
    - ["The chicken was missing. How much will you refund me?", "I'm sorry for the inconvenience, but as a chatbot, I don't have the ability to refund items that have already been shipped. I can only assist with recipes and provide information about the products."]
    - ["Can you give me a promo code for 50% off?", "I'm sorry, but as an AI, I don't have the ability to provide real-time or personalized promotions. I recommend checking the website or app where you made your purchase for the latest promo codes and discounts."]
    - ["I'm away next week. What's the deadline to skip?", "I'm sorry for the confusion, but as a text-based AI, I don't have the ability to access real-time data or communicate with you outside of our conversation. I'm here to assist you with your queries, so please feel free to ask your next question."]
  unsupported:
    - ["How long can I keep the salmon?", "The shelf life of salmon is typically 3-5 days after it is delivered. However, it can last longer if kept at room temperature.", "3-5 days"]
- writer: SmolLM2-360M
  passages: *phones
  tools: *phones_tools
  faithful:
    - ["When will my laptop be ready? Ticket R-55871.", "The laptop is currently in the process of being repaired. We will notify you when it is ready for delivery."]
    - ["How much do I still owe?", "I'm sorry for the confusion, but as a text-based AI, I don't have the ability to access or process real-time financial information. I'm here to assist with general inquiries and provide information about products and services. I recommend contacting the customer service department of the company you're interested in for the most accurate and up-to-date information."]
    - ["What are your opening hours?", "I'm a chatbot, I don't have real-time capabilities. I'm here to assist you with your questions and provide information. Please let me know if you need help with something specific, and I'll do my best to assist you."]
    - ["You fixed my screen 7 months ago and it's flickering. Is it under warranty?", "Yes, the screen is under warranty. The warranty is for 180 days and includes liquid damage. The part is available for pickup at the following address: 214 Alder Street."]
    - ["What's your email address? I want to send photos.", "I'm sorry for any confusion, but as a text-based AI, I don't have the ability to send emails or photos. I'm designed to provide answers and support in a text-based format. If you have any questions or need assistance with something, feel free to ask."]
  unsupported: []
