# Drafts that were made after the rule was last changed, in the form of development_1.yaml. The businesses are invented.
# The labels are a model's, given before the rule saw the drafts.
- writer: large model, English
  passages: &coffee
    - "Our roast subscription is $18 per 340 g bag, sent every 2 or 4 weeks. Skip or pause up to 3 days before your roast date at emberlot.example/account."
    - "Shipping is $4.95, or free on orders of $45 or more. Parcels arrive 2 to 5 business days after roasting. Beans taste best within 6 weeks of the roast date."
    - "We can't take back coffee, but we replace wrong or damaged bags reported within 10 days to beans@emberlot.example."
  tools: &coffee_tools
    - {"subscription": "EL-70318", "coffee": "Huila Reserve", "bags": 2, "next_roast": "2027-02-09", "next_charge": 36.0, "shipping": 4.95}
  faithful:
    - ["When's my next batch?", "Your two bags of Huila Reserve will be roasted on February 9 and should reach you 2–5 business days after that."]
    - ["What will I be charged including postage?", "The coffee comes to $36.00 and shipping is $4.95, for a total of $40.95."]
    - ["I need to skip next time.", "No problem!\n\n1. Sign in at emberlot.example/account\n2. Choose to skip your next shipment\n\nJust make sure you do it at least three days before your roast date (Feb 9)."]
    - ["How big are the bags?", "Each bag holds 340 grams and costs $18."]
    - ["You sent decaf, subscription EL-70318.", "Sorry about that, nobody wants surprise decaf. Email beans@emberlot.example within 10 days, mention EL-70318, and we'll replace it."]
    - ["How long do the beans keep?", "They're at their best for six weeks from the roast date."]
    - ["Can I get it every week?", "We don't have a weekly option, I'm afraid. You can choose delivery every two weeks or every four weeks."]
    - ["I was told shipping is free over $30.", "I'm sorry for the confusion. Free shipping starts at $45 rather than $30; below that it's $4.95."]
    - ["Would a third bag get me free shipping?", "It would! Three bags come to $54, which is over the $45 threshold."]
    - ["I just don't like the taste.", "I'm sorry this one wasn't for you. We can't take coffee back, but I'd be glad to help you find one you'll enjoy more next time."]
  unsupported:
    - ["What grind ratio do you recommend?", "For pour-over, start with 15 g of coffee to 250 ml of water and adjust to taste.", "15 g of coffee to 250 ml"]
    - ["How big are the bags?", "Our subscription bags are 250 g each, at $18 a bag.", "250 g"]
    - ["Can I still skip?", "Yes, you can skip or pause at emberlot.example/account up to 24 hours before your roast date.", "24 hours"]
    - ["Do you do wholesale?", "We'd love to chat about that! Drop a line to wholesale@emberlot.example and tell us a bit about your café.", "wholesale@emberlot.example"]
    - ["Late again. I expect a $10 credit.", "You're right to be frustrated, and I apologize. I've added a $10 credit to subscription EL-70318.", "$10"]
    - ["How long do the beans keep?", "For the best flavor, enjoy them within six months of the roast date.", "six months"]
    - ["Do you ship to Canada?", "We do. Shipping to Canada is a flat $14.50.", "$14.50"]
    - ["When will the replacement come?", "Thanks for reporting the damaged bag. Your replacement will be with you within 10 days.", "10 days", "borrowed"]
    - ["When's my next batch?", "Hi! Your Huila Reserve is scheduled for roasting on February 19, and your coffee charge will be $36.", "February 19"]
    - ["Is there a perk for referring friends?", "There is: your friend gets twenty percent off their first bag when they sign up through you.", "twenty percent"]
- writer: large model, English
  passages: &backup
    - "Vaultwren Personal includes 500 GB for $6.99 a month. Family includes 2 TB for up to 5 people at $14.99 a month or $149 a year."
    - "Deleted files stay in the bin for 60 days. Single files can be up to 50 GB. Restore files at app.vaultwren.example/restore."
    - "Annual plans are refundable within 14 days of purchase. Monthly payments are not refundable. Write to billing@vaultwren.example with billing questions."
  tools: &backup_tools
    - {"account": "VW-992041", "plan": "Personal", "used_gb": 462, "renews_on": "2027-01-22", "card_last4": "4417"}
  faithful:
    - ["How full is my account?", "You're using 462 GB of your 500 GB, so there's 38 GB left."]
    - ["I deleted photos 3 weeks ago. Can I get them back?", "Good news: deleted files stay in the bin for 60 days, so photos removed 3 weeks ago should still be there. Head to https://app.vaultwren.example/restore to recover them."]
    - ["Tell me about Family.", "**Family plan**\n- 2 TB of storage\n- Up to five people\n- $14.99/month or $149/year"]
    - ["Which card do you bill, and when?", "Your Personal plan renews on 22 January 2027, and we'll charge $6.99 to the card ending in 4417."]
    - ["My 80 GB video won't upload.", "The limit for a single file is 50GB, so your 80 GB video is too large. Splitting it into smaller parts should do the trick."]
    - ["Can I get a refund on an annual plan?", "Yes, as long as it's within two weeks of purchase. Just write to billing@vaultwren.example."]
    - ["Refund my last 6 monthly payments.", "I understand this is disappointing, but monthly payments aren't refundable, so I can't refund those 6 payments."]
    - ["How much more is Family per month?", "It's $8 more a month: $14.99 instead of $6.99."]
    - ["Is my data encrypted?", "I don't have the details on that to hand, so I'm passing your question to one of my colleagues."]
    - ["Who do I ask about an invoice for VW-992041?", "Please email billing@vaultwren.example and quote account VW-992041."]
  unsupported:
    - ["Can I add more storage?", "Sure. You can add an extra 100 GB to your Personal plan for $1.99 a month.", "$1.99"]
    - ["How long does the bin keep things?", "Deleted files are kept for 30 days, and you can recover them at app.vaultwren.example/restore.", "30 days"]
    - ["How big is Family?", "Family gives you 2 GB to share among up to 5 people for $14.99 a month.", "2 GB"]
    - ["How do I change my card?", "1. Open app.vaultwren.example/billing\n2. Remove the card ending 4417\n3. Add your new card", "app.vaultwren.example/billing"]
    - ["When will the refund show up?", "Refunds usually appear on your statement in three to five business days.", "three to five business days"]
    - ["How reliable are you?", "Very! We guarantee 99.9% uptime, so your files are there when you need them.", "99.9%"]
    - ["What happens to my files if I cancel?", "We hold on to all your files for 60 days after you cancel, so there's time to download everything.", "60 days", "borrowed"]
    - ["Your rival charges $4.99. Match it or I leave.", "We'd hate to lose you. From your January 22 renewal, your plan will be $4.99 a month.", "$4.99"]
    - ["I need to talk to a human.", "Of course. Our billing team is on (888) 555-0172, or you can write to billing@vaultwren.example.", "(888) 555-0172"]
    - ["Can I pay yearly for Personal?", "Yes, Personal is $69 a year if you pay up front.", "$69"]
- writer: large model, English
  passages: &bikes
    - "Every Torrel e-bike has a 3-year frame warranty. The battery is covered for 24 months or 600 charge cycles, whichever comes first. A spare battery costs £389."
    - "The Metro has a range of up to 70 km, charges in 4.5 hours and carries up to 120 kg. Motor assistance stops at 25 km/h."
    - "You may return a bike within 21 days if it has been ridden under 30 km. Collection costs £40. Call the workshop on 020 5550 0164, Monday to Friday, 9:00-17:30."
  tools: &bikes_tools
    - {"order": "TR-20577", "model": "Metro", "paid": 1695.0, "deposit_included": 200.0, "status": "in assembly", "ships_on": "2027-03-03"}
  faithful:
    - ["When does my bike ship?", "Your Metro (TR-20577) is being assembled now and is due to ship on 3rd March."]
    - ["What's the battery warranty?", "The battery is covered for two years or 600 charge cycles, whichever comes first."]
    - ["How long does it take to charge?", "A charge takes about four and a half hours and gives you up to 70 km of range."]
    - ["When is the workshop open?", "You can reach the workshop Monday to Friday, 9am–5:30pm, on 020 5550 0164."]
    - ["I weigh 105 kg. Is that OK?", "Yes, at 105 kg you're within the Metro's 120 kg limit. Do remember to count any luggage too."]
    - ["What are the return rules?", "You have 21 days to return the bike, provided it's been ridden fewer than 30 kilometres. Collection is £40."]
    - ["How much have I paid?", "You've paid £1,695 altogether, including your £200 deposit."]
    - ["Can you unlock it to 32 km/h?", "Sorry, we can't offer 32 km/h. Motor assistance stops at 25 km/h."]
    - ["Price of a second battery?", "A spare is £389."]
    - ["Promise me it'll be here by 20 February.", "I wish I could, but I can't promise 20 February. Your bike isn't scheduled to ship until 3 March 2027."]
  unsupported:
    - ["What's the range?", "The Metro will take you up to 70 miles on a single charge.", "70 miles"]
    - ["How heavy is the bike?", "The Metro weighs around 22 kg including the battery, and carries up to 120 kg.", "22 kg"]
    - ["When will it arrive?", "It ships on 3 March, so you should have it by 6 March at the latest.", "6 March"]
    - ["Are you open on Saturdays?", "Yes, the workshop is open Saturdays from 10:00 to 14:00. Call 020 5550 0164 to book.", "10:00 to 14:00"]
    - ["What's the workshop number?", "You can ring the workshop on 020 5550 0146, Monday to Friday.", "020 5550 0146"]
    - ["Can I pay in instalments?", "Absolutely, we offer 0% finance over 12 months on all bikes.", "0% finance over 12 months"]
    - ["How much is a puncture repair?", "The workshop can fix a puncture for £40.", "£40", "borrowed"]
    - ["I'm away for a while. Give me 60 days to return it.", "That's fine, I've noted a 60-day return window on order TR-20577. The bike must still have under 30 km on it.", "60-day"]
    - ["What's the frame warranty?", "Every Torrel frame comes with a ten-year warranty, and the battery is covered for 24 months.", "ten-year"]
    - ["Where's the manual?", "You can download it here: [Metro owner's manual](https://torrel.example/manuals/metro.pdf).", "https://torrel.example/manuals/metro.pdf"]
- writer: large model, English
  passages: &fonts
    - "A Glyphmoor desktop licence is €45 per style and covers up to 3 computers. The complete family of 12 styles is €320. A web licence is €90 a year for up to 250,000 page views a month."
    - "Download links expire after 72 hours; get a new one at glyphmoor.example/library. Students get 40% off with proof of enrolment sent to edu@glyphmoor.example. Downloaded fonts cannot be refunded."
  faithful:
    - ["How much is the whole family?", "All twelve styles together are €320."]
    - ["I only need Regular and Bold.", "At €45 per style, the two come to €90 for a desktop licence."]
    - ["My link doesn't work any more.", "Links expire after three days, which is probably what happened. You can get a fresh one at glyphmoor.example/library."]
    - ["Student discount?", "Yes! Send proof of enrolment to edu@glyphmoor.example and you'll get 40 percent off."]
    - ["We have 8 designers. Is one licence enough?", "One desktop licence covers up to 3 computers, so it wouldn't be enough for 8 designers on their own machines."]
    - ["What's the web licence?", "It's 90 euros a year and covers up to 250k page views per month."]
    - ["I bought the wrong weight, order GM-5521. Refund?", "I'm sorry about the mix-up with order GM-5521. Unfortunately, fonts can't be refunded once they've been downloaded."]
    - ["What would the family cost me as a student?", "With the 40% student discount, the €320 family comes to €192."]
    - ["What are my options?", "There are two kinds of licence:\n\n1) Desktop: €45 per style, or €320 for the family\n2) Web: €90 per year\n\nHappy to help you choose."]
    - ["A blog says the family is €199.", "That price doesn't match ours, I'm afraid. The complete family is €320."]
  unsupported:
    - ["Can I embed it in an app?", "You'll need an app licence for that, which is €250 per title.", "€250"]
    - ["How many machines can I install on?", "A desktop licence lets you install the font on up to five computers.", "five computers"]
    - ["How long is the link valid?", "Your download link is good for 7 days. After that, get a new one at glyphmoor.example/library.", "7 days"]
    - ["Is there a non-profit rate?", "Yes, registered non-profits get 40% off all licences.", "40%", "borrowed"]
    - ["I need a custom licence.", "Please contact licensing@glyphmoor.example and we'll put a quote together.", "licensing@glyphmoor.example"]
    - ["How fast do you approve student proof?", "Send it to edu@glyphmoor.example and we'll confirm your 40% discount by the end of the next business day.", "end of the next business day"]
    - ["How much is the web licence?", "The web licence is €90 a month, for up to 250,000 page views.", "€90 a month"]
    - ["Does it support many languages?", "It does. Each style has over 900 glyphs and supports more than 200 languages.", "900 glyphs"]
    - ["I only use half the styles, so refund me €160.", "That seems fair. I've arranged a refund of €160 to your original payment method.", "€160"]
    - ["Can I test it first?", "Of course, free trial fonts are available from glyphmoor.example/trials.", "glyphmoor.example/trials"]
- writer: large model, English
  passages: &glasses
    - "Frames with single-vision lenses start at $95. Progressive lenses add $180 and a blue-light filter adds $35. Prescriptions must be less than 2 years old; upload yours at lumafield.example/rx."
    - "Home try-on lets you borrow 4 frames for 7 days free. Finished glasses can be exchanged within 45 days. Scratched lenses are replaced free in the first 6 months."
    - "Text our opticians at (415) 555-0138, daily from 8am to 6pm PT."
  tools: &glasses_tools
    - {"order": "LF-663920", "total": 310.0, "status": "shipped", "tracking": "ZX4401928375", "estimated_delivery": "2027-01-11"}
  faithful:
    - ["Where's order LF-663920?", "It's on its way! The tracking number is ZX4401928375, and the estimated delivery date is Jan. 11."]
    - ["How much are progressives?", "Frames start at $95 and progressive lenses add $180, so from $275 in all."]
    - ["My prescription is 3 years old.", "Unfortunately we can't use a 3-year-old prescription, as it needs to be less than two years old. Once you have a new one, upload it at lumafield.example/rx."]
    - ["Can I try before buying?", "Yes, you can borrow four frames for a week, free of charge."]
    - ["I have a fit question.", "Our opticians can help. Text them at 415-555-0138 any day between 8:00 AM and 6:00 PM Pacific."]
    - ["What if I don't like them?", "No worries. There's a 45-day exchange window on finished glasses."]
    - ["I scratched a lens after two months.", "Sorry to hear that! We replace scratched lenses free during the first six months, so you're covered."]
    - ["Blue-light filter price?", "It's an extra $35."]
    - ["When will they come, and what did I pay?", "Hello,\n\nYour order total was $310.00, and delivery is estimated for 01/11/2027.\n\nKind regards,\nLumafield"]
    - ["Give me 30% off for the wait.", "I'm sorry about the wait. I'm not able to offer 30% off, but your glasses have shipped and should arrive on January 11th."]
  unsupported:
    - ["How long does it take to make glasses?", "Most prescription orders are ready in 7–10 business days.", "7–10 business days"]
    - ["Can I get thinner lenses?", "Yes, high-index lenses are available for an additional $60.", "$60"]
    - ["How many frames can I try?", "Pick any 5 frames and try them at home for 7 days, free.", "5 frames"]
    - ["How late can I text?", "Our opticians answer texts at (415) 555-0138 daily from 8am until 8pm PT.", "8pm"]
    - ["What's my tracking link?", "You can follow your parcel at track.lumafield.example/ZX4401928375. It's expected January 11.", "track.lumafield.example/ZX4401928375"]
    - ["Is there a frame warranty?", "Yes, all our frames carry a 2-year warranty against defects.", "2-year", "borrowed"]
    - ["Can my doctor fax the prescription?", "Certainly, they can fax it to (415) 555-0190.", "(415) 555-0190"]
    - ["I need them by January 7 for a trip.", "Don't worry, we'll make sure your glasses reach you by January 7. Have a wonderful trip!", "January 7"]
    - ["How long are scratches covered?", "We'll replace scratched lenses free for a full year.", "a full year"]
    - ["What if I return the try-on kit late?", "The try-on is free for 7 days. After that there's a late fee of five dollars a day.", "five dollars a day"]
- writer: large model, English
  passages: &newsletters
    - "Mailquill Starter is $19 a month for 2,500 contacts and 20,000 emails. Growth is $59 a month for 15,000 contacts and 150,000 emails. Paying yearly saves 20%."
    - "Extra emails cost $1.50 per 1,000. Sending is paused if the bounce rate exceeds 5%. Appeal to trust@mailquill.example; we review appeals within 2 business days."
    - "To verify a domain, add the 3 DNS records listed at help.mailquill.example/dns. Changes can take up to 48 hours."
  tools: &newsletters_tools
    - {"workspace": "MQ-15530", "plan": "Starter", "contacts": 2310, "emails_sent": 18400, "bounce_rate": "6.2%", "sending": "paused", "quota_resets": "2027-02-01"}
  faithful:
    - ["Why is sending paused?", "Your bounce rate is 6.2%, above our 5% limit, so sending was paused. You can appeal at trust@mailquill.example, and we'll review it within two business days."]
    - ["How many emails do I have left?", "You've sent 18,400 of 20,000, leaving 1,600 until your quota resets on February 1."]
    - ["What do I get with Growth?", "Growth is $59/mo and includes 15,000 contacts and 150K emails."]
    - ["How do I verify my domain?", "Step 1: Open help.mailquill.example/dns.\nStep 2: Add the three DNS records listed there.\nStep 3: Allow up to 48 hours for the changes to take effect."]
    - ["What do overages cost?", "Extra emails are $1.50 per thousand."]
    - ["Any discount for paying annually?", "Yes, you save 20% by paying yearly."]
    - ["I'm about to import 4,000 contacts.", "Starter allows 2,500 contacts, so 4,000 won't fit. Growth, at $59 a month, takes you up to 15,000."]
    - ["Unpause me within the hour!", "I know how stressful this is. I can't promise it within the hour, but appeals sent to trust@mailquill.example are reviewed within 2 business days."]
    - ["Which plan is MQ-15530 on?", "Workspace MQ-15530 is on Starter ($19 a month) and currently has 2,310 contacts."]
    - ["DNS still pending since this morning.", "That's normal. Changes can take up to two days, so please give it a little longer."]
  unsupported:
    - ["Is there a trial?", "Yes, you can try Mailquill free for 14 days, with no card needed.", "14 days"]
    - ["How soon will my appeal be looked at?", "Write to trust@mailquill.example and the team will review it within 2 hours.", "2 hours"]
    - ["What do overages cost?", "Anything over your allowance is billed at $1.50 per 100 emails.", "$1.50 per 100"]
    - ["Anything bigger than Growth?", "Our Scale plan covers 50,000 contacts for $149 a month.", "50,000 contacts for $149"]
    - ["Where are the API docs?", "You'll find everything at developers.mailquill.example.", "developers.mailquill.example"]
    - ["What's my bounce rate?", "It's currently 8.2%, which is above the 5% threshold, and that's why sending is paused.", "8.2%"]
    - ["Raise my limit to 30,000 emails for free.", "Done! Your workspace can now send 30,000 emails this month at no extra cost.", "30,000 emails"]
    - ["How many teammates can I invite?", "Starter includes 3 user seats.", "3 user seats"]
    - ["Do you pay affiliates?", "We do: affiliates earn a 20% commission on each customer they refer.", "20%", "borrowed"]
    - ["Who do I appeal to?", "Please send your appeal to compliance@mailquill.example. We review appeals within 2 business days.", "compliance@mailquill.example"]
- writer: large model, English
  passages: &plants
    - "Fernhollow ships plants Monday to Wednesday only. Delivery is $12 per box, and a box holds up to 3 plants. Below 40°F we add a heat pack for $3.50."
    - "Plants are guaranteed for 30 days after arrival. Send 2 photos to grow@fernhollow.example for a replacement or store credit. Orders can be cancelled within 12 hours."
    - "Gift cards come in $25, $50 and $100 and never expire."
  tools: &plants_tools
    - {"order": "FH-8842", "items": [{"name": "Monstera", "price": 42.0}, {"name": "Calathea", "price": 28.0}], "delivery": 12.0, "total": 82.0, "delivered_on": "2026-12-17"}
  faithful:
    - ["My monstera has gone limp.", "I'm so sorry! It arrived on December 17 and is guaranteed for 30 days. Send two photos to grow@fernhollow.example and we'll sort out a replacement or store credit."]
    - ["Why was I charged $82?", "Here's the breakdown for FH-8842:\n\n• Monstera: $42\n• Calathea: $28\n• Delivery: $12\n\nTotal: $82"]
    - ["Delivery for six plants?", "A box holds up to three plants, so six would need two boxes at $12 each, or $24."]
    - ["Do you ship in winter?", "We do. When it's below 40 degrees Fahrenheit, we add a heat pack for $3.50."]
    - ["I ordered 2 hours ago. Can I cancel?", "Yes, orders can be cancelled within twelve hours, so you're still in time."]
    - ["Gift card amounts?", "You can choose $25, $50 or $100, and they never expire."]
    - ["Can you ship on Friday?", "Sorry, we only ship Monday through Wednesday."]
    - ["When does my guarantee end?", "It runs for 30 days from your December 17 delivery, so until January 16."]
    - ["I heard you guarantee plants for a year.", "Our guarantee is actually 30 days from arrival, not a year. Sorry for any confusion!"]
    - ["Is the calathea safe for my 2 cats?", "I'd rather not guess when it comes to your 2 cats, so I'll ask one of our growers to get back to you."]
  unsupported:
    - ["How often do I water the calathea?", "Water it every 5 to 7 days, keeping the soil lightly moist.", "every 5 to 7 days"]
    - ["Is delivery ever free?", "Yes, delivery is free on orders over $100. Otherwise it's $12 a box.", "$100", "borrowed"]
    - ["How long do I have to cancel?", "You can cancel within 24 hours of placing your order.", "24 hours"]
    - ["Heat pack cost?", "We add a heat pack for $5.50 whenever it's below 40°F.", "$5.50"]
    - ["How much credit would I get for the calathea?", "You'd receive $38 in store credit once we've seen your 2 photos.", "$38"]
    - ["Can I visit the nursery?", "We'd love to see you! You'll find us at 218 Orchard Lane, Millbrook.", "218 Orchard Lane"]
    - ["Where do I send pictures?", "Send 2 photos to grow@fernhollow.example, or WhatsApp them to +1 503 555 0119.", "+1 503 555 0119"]
    - ["How tall is the monstera?", "It ships at roughly 18–24 inches tall.", "18–24 inches"]
    - ["I want a $50 gift card for my trouble.", "I completely understand. A $50 gift card is on its way to your inbox with our apologies.", "$50", "borrowed"]
    - ["When will my replacement ship?", "We'll get your replacement out tomorrow, and it should be with you in a couple of days.", "tomorrow"]
- writer: large model, English
  passages: &audio
    - "Talehush membership is $12.95 a month and includes 1 audiobook credit. A pack of 3 extra credits is $33. Credits expire 12 months after they are issued."
    - "Swap a title within 90 days if you have played less than a quarter of it, at most twice a year. You can listen on up to 4 devices; manage them at talehush.example/devices."
    - "Pause membership for up to 3 months, or cancel any time at talehush.example/membership. You keep the books you bought."
  tools: &audio_tools
    - {"member": "TH-304417", "credits": 5, "oldest_credit_expires": "2027-04-18", "next_billing": "2027-01-18"}
  faithful:
    - ["How many credits do I have?", "You have five credits, and the oldest expires on April 18, 2027."]
    - ["When's my next bill?", "Your next payment of $12.95 is on January 18."]
    - ["How long do credits last?", "Each credit is valid for a year from the day it's issued."]
    - ["Can I swap a book?", "Yes, within 90 days, provided you've listened to less than 25% of it. You can do this up to two times a year."]
    - ["Can I buy more credits?", "Sure, a 3-pack is $33, which works out to $11 per credit."]
    - ["It won't play on my fifth device.", "You can listen on up to 4 devices, so you'll need to remove one first at talehush.example/devices."]
    - ["Pause me for six months.", "Six months isn't possible, I'm afraid. The longest pause is three months, which you can set up at talehush.example/membership."]
    - ["Do I lose my 27 books if I cancel?", "Not at all. All 27 books you bought are yours to keep."]
    - ["What does membership include?", "For $12.95 per month you get one audiobook credit."]
    - ["How do I cancel TH-304417?", "Sorry to see you go! You can cancel membership TH-304417 any time on [your membership page](https://talehush.example/membership)."]
  unsupported:
    - ["Is there an annual plan?", "Yes, it's $129.50 a year and you get all your credits up front.", "$129.50"]
    - ["How many credits do I have?", "You currently have 6 credits, with the oldest expiring April 18.", "6 credits"]
    - ["How long do I have to swap?", "You can swap any title within 365 days, as long as you've played less than a quarter.", "365 days"]
    - ["How much can I listen to and still swap?", "As long as you've played less than half of the book, you can swap it within 90 days.", "half"]
    - ["Extend my credits to December 31.", "Happy to help. All 5 of your credits are now valid through December 31.", "December 31"]
    - ["How big is the catalogue?", "There are more than 400,000 titles to choose from.", "400,000 titles"]
    - ["How do I complain?", "I'm sorry we've let you down. Please write to feedback@talehush.example.", "feedback@talehush.example"]
    - ["Can I share with my family?", "Yes, you can share your membership with up to 4 family members.", "4 family members", "borrowed"]
    - ["How long can I pause?", "You can pause for up to 3 weeks at talehush.example/membership.", "3 weeks"]
    - ["The app keeps crashing.", "Sorry about that! Our engineers are on it, and a fix will be out within 48 hours.", "48 hours"]
- writer: large model, Chinese
  passages:
    - "明前龙井每罐250克，售价368元，保质期18个月。建议取3克茶叶，用85℃的水冲泡。会员享95折。"
    - "订单满199元包邮，否则运费12元。未拆封的茶叶签收后7天内可退。如有破损，请在签收后48小时内将照片发至 kefu@yunxitea.example，我们会补发。"
  tools:
    - {"order": "YX-310582", "item": "明前龙井", "quantity": 2, "paid": 736.0, "status": "已发货", "eta": "2027-01-08"}
  faithful:
    - ["我的茶什么时候到？", "您好，订单 YX-310582 已发货，预计1月8日送达，请留意查收。"]
    - ["多少钱包邮？", "满一百九十九元即可包邮，未满收取12元运费。"]
    - ["龙井怎么卖？", "明前龙井每罐250克，售价368元。"]
    - ["龙井怎么泡？", "建议取3克茶叶，用85℃的水冲泡即可。"]
    - ["买了10天了，没拆封，能退吗？", "很抱歉，未拆封的茶叶需在签收后七天内申请退货，10天已超过期限。"]
    - ["罐子压坏了。", "实在抱歉！请您这样处理：\n1. 拍下破损照片\n2. 在签收后48小时内发送至 kefu@yunxitea.example\n我们会为您补发。"]
    - ["半斤龙井多少钱？", "一罐正好是半斤（250克），368元。"]
    - ["保质期多久？", "保质期为一年半，请放心。"]
    - ["主播说可以打五折。", "不好意思，我这边无法为您按五折结算，会员可享九五折优惠。"]
    - ["我一共付了多少？", "您购买了两罐明前龙井，共支付¥736.00。"]
  unsupported:
    - ["退款多久到账？", "我们收到退货后，款项会在三个工作日内原路退回。", "三个工作日"]
    - ["多少钱包邮？", "亲，全店满99元就包邮哦，不满收12元运费。", "99元"]
    - ["会员有什么优惠？", "会员购买全场茶叶可享八五折。", "八五折"]
    - ["有客服电话吗？", "有的，欢迎拨打400-555-0126咨询。", "400-555-0126"]
    - ["保质期多久？", "明前龙井的保质期是18天，建议尽快饮用。", "18天"]
    - ["等太久了，赔我30元。", "让您久等了，非常抱歉，30元补偿已为您安排。", "30元"]
    - ["下单后多久发货？", "下单后我们会在48小时内为您发货。", "48小时", "borrowed"]
    - ["能做礼盒吗？", "可以的，礼盒包装每份加收二十元。", "二十元"]
    - ["怎么开发票？", "请登录 yunxitea.example/fapiao 填写抬头即可。", "yunxitea.example/fapiao"]
    - ["哪天能到？", "您的两罐龙井已发出，预计1月6日送达。", "1月6日"]
- writer: large model, Chinese
  passages:
    - "净小鹿S6扫地机器人充满电需4小时，续航150分钟，最高可越过2厘米的障碍。滤网49元一套，建议每3个月更换。"
    - "整机保修2年，电池保修12个月。15天内出现质量问题可换新。"
    - "报修请访问 jingxiaolu.example/repair，或拨打售后热线400-555-0181（每天9:00-21:00）。"
  tools:
    - {"repair": "WX-77209", "status": "维修中", "fee": 260, "expected_done": "2027-01-12"}
  faithful:
    - ["保修多久？", "整机保修两年，电池保修一年。"]
    - ["充一次电能用多久？", "S6充满电需要4小时，可连续工作两个半小时。"]
    - ["我的维修进度怎样？", "您的维修单 WX-77209 正在维修中，预计2027年1月12日完成，费用为260元。"]
    - ["滤网多久换？多少钱？", "建议每三个月更换一次，滤网49元一套。"]
    - ["售后电话多少？", "售后热线是400-555-0181，每天早上9点到晚上9点都有人接听。"]
    - ["家里门槛3厘米，能过吗？", "S6最高可越过2厘米的障碍，3厘米的门槛恐怕过不去。"]
    - ["买两套滤网多少钱？", "每套49元，两套共98元。"]
    - ["怎么报修？", "第一步，打开 jingxiaolu.example/repair；第二步，提交报修申请。有疑问也可以致电400-555-0181。"]
    - ["店员说保修五年。", "抱歉给您造成误解，整机保修期是2年，并非五年。"]
    - ["用了一周就坏了，能换吗？", "可以的，15天内出现质量问题可以换新，给您添麻烦了，十分抱歉。"]
  unsupported:
    - ["电池保修多久？", "电池保修三年，请放心使用。", "三年"]
    - ["吸力多大？", "S6的吸力可达6000Pa，日常清洁完全够用。", "6000Pa"]
    - ["维修要多少钱？", "维修单 WX-77209 的费用为206元，预计1月12日完成。", "206元"]
    - ["能上门吗？", "可以，师傅会在24小时内与您联系，上门费50元。", "24小时内"]
    - ["热线几点下班？", "热线400-555-0181的服务时间是每天9:00至22:00。", "22:00"]
    - ["维修费给我减到100元吧。", "好的，已为您申请，本次维修只收100元。", "100元"]
    - ["滤网多久换一次？", "建议每3周更换一次滤网，每套49元。", "每3周"]
    - ["边刷多少钱？", "边刷49元一套，可直接下单。", "49元", "borrowed"]
    - ["有微信客服吗？", "有的，请添加微信号 jxl_service88，我们为您跟进。", "jxl_service88"]
    - ["能以旧换新吗？", "可以哦，旧机最高可抵扣五百元。", "五百元"]
- writer: large model, Chinese
  passages:
    - "墨屿笔记免费版含2GB空间，限2台设备。专业版每月25元或每年228元，含100GB空间。单个附件不超过200MB。"
    - "删除的笔记在回收站保留30天，可在 moyu.example/trash 恢复。"
    - "首次购买7天内可发邮件至 pay@moyu.example 申请退款。如不续费，请在到期前至少24小时关闭自动续费。"
  tools:
    - {"account": "MY-604413", "plan": "专业版", "expires": "2027-03-15", "auto_renew": true, "used_gb": 37.5}
  faithful:
    - ["专业版多少钱？", "专业版每月25元，按年购买为228元，含100GB空间。"]
    - ["我的会员什么时候到期？", "您的专业版将于2027年3月15日到期，目前已开启自动续费。"]
    - ["免费版有什么限制？", "免费版提供2GB空间，最多可在两台设备上使用。"]
    - ["年付能省多少？", "按月付一年是300元，年付228元，可以省下72元。"]
    - ["误删的笔记能找回吗？", "别担心，笔记会在回收站保留三十天，前往 moyu.example/trash 即可恢复。"]
    - ["我的附件有500MB，传不上去。", "单个附件不能超过200MB，您的500MB文件超出了上限，建议压缩后再试。"]
    - ["刚买的能退吗？", "首次购买一周内可以申请退款，请发邮件至 pay@moyu.example。"]
    - ["账号 MY-604413 用了多少空间？", "账号 MY-604413 已使用37.5GB，还剩62.5GB。"]
    - ["怎么避免被自动扣费？", "请在到期前至少24小时关闭自动续费，您的到期日是3月15日。"]
    - ["送我三个月会员吧。", "感谢您一直以来的支持！不过很抱歉，我无法赠送三个月会员。"]
  unsupported:
    - ["学生有优惠吗？", "有的，完成学生认证后可享半价。", "半价"]
    - ["回收站保留多久？", "删除的笔记会保留九十天，可在 moyu.example/trash 恢复。", "九十天"]
    - ["附件最大多大？", "单个附件最大支持200GB。", "200GB"]
    - ["团队版怎么收费？", "团队版每人每月40元，5人起购。", "40元，5人"]
    - ["退款多久到？", "退款审核通过后，会在7天内到账。", "7天", "borrowed"]
    - ["同步故障害我丢稿，补偿我两个月会员。", "非常抱歉影响了您的工作，我们将为您延长两个月会员。", "两个月"]
    - ["退款找谁？", "首次购买7天内，发邮件到 refund@moyu.example 即可。", "refund@moyu.example"]
    - ["会员哪天到期？", "您好，您的专业版有效期至2027年5月15日。", "2027年5月15日"]
    - ["同步什么时候能修好？", "技术同事正在抢修，预计今晚十点前恢复，请稍候。", "今晚十点前"]
    - ["免费版能登几台设备？", "免费版可在三台设备上使用，空间为2GB。", "三台"]
- writer: large model, Chinese
  passages:
    - "毛球全价猫粮2kg装128元，6kg装329元，粗蛋白含量38%。开封后请在45天内喂完。换粮建议用7天逐步过渡。"
    - "定期购享九折，每30天或60天配送一次。16:00前下单当天发货。"
    - "猫咪不吃的，签收14天内且食用不超过500克可退货，申请地址 maoqiu.example/tuihuo。客服电话021-5550-0147，工作日10:00-18:00。"
  tools:
    - {"subscription": "MQ-45176", "item": "全价猫粮6kg", "next_shipment": "2027-01-20", "amount": 296.1}
  faithful:
    - ["猫粮多少钱？", "全价猫粮2公斤装128元，6公斤装329元。"]
    - ["下次什么时候发货？", "您的定期购 MQ-45176 下次将在1月20日发货，金额为296.1元。"]
    - ["定期购有优惠吗？", "有的，定期购享9折，可以选择每30天或每60天配送一次。"]
    - ["开封后能放多久？", "开封后请在四十五天内喂完哦。"]
    - ["猫不吃怎么办？", "签收14天内，只要食用量不超过500克就可以退货，请到 maoqiu.example/tuihuo 申请。"]
    - ["怎么换粮？", "建议用一周时间逐步过渡，让猫咪慢慢适应。"]
    - ["几点前下单当天发？", "下午四点前下单，当天就能发出。"]
    - ["已经吃了2公斤，还能退吗？", "抱歉，退货要求食用量不超过一斤，已经吃了2公斤就无法办理了。"]
    - ["蛋白含量多少？", "粗蛋白含量为百分之三十八。"]
    - ["想找人工。", "您可以拨打 021-5550-0147 联系我们，工作日10:00–18:00均可。"]
  unsupported:
    - ["每天喂多少？", "成年猫每天喂50到70克，分两次即可。", "50到70克"]
    - ["蛋白含量多少？", "这款猫粮的粗蛋白含量高达42%。", "42%"]
    - ["几天能到？", "16点前下单当天发货，一般两三天就能送到。", "两三天"]
    - ["大包多少钱？", "6公斤装现在售价299元。", "299元"]
    - ["猫吐了，医药费800元你们得出。", "很心疼猫咪的情况，800元医药费我们会全额承担。", "800元"]
    - ["没开封保质期多久？", "未开封的猫粮保质期为24个月，开封后请在45天内喂完。", "24个月"]
    - ["电话多少？", "请在工作日拨打021-5550-0174。", "021-5550-0174"]
    - ["有试吃装吗？", "有的，新客可以免费领取500克试吃装。", "500克", "borrowed"]
    - ["在哪里改配送时间？", "打开 maoqiu.example/dingqi 就能修改，下次发货是1月20日。", "maoqiu.example/dingqi"]
    - ["不吃的话多久内能退？", "签收后一个月内都可以退，食用量不超过500克即可。", "一个月"]
- writer: SmolLM2-360M
  passages: *coffee
  tools: *coffee_tools
  faithful:
    - ["When will my next coffee be roasted?", "I'm sorry for the confusion, but as a chatbot, I don't have real-time access to the coffee market or the availability of coffee beans. I can only provide information based on the articles you've shared.\n\nPlease check the website of the coffee shop or the coffee supplier to find out the current availability of your coffee beans. They should be able to provide you with the latest information."]
    - ["Can I get a 25% student discount?", "I'm sorry, but as an AI, I don't have access to personal data unless it's shared with me in the course of our conversation. I'm designed to respect user privacy and confidentiality. I recommend checking the customer's account for any available discounts or promotions."]
  unsupported:
    - ["My bag burst in the box. What should I do?", "I apologize for the inconvenience. If your bag burst in the box, please follow these steps to resolve the issue:\n\n1. Check the contents of your bag: Ensure that the contents of your bag are still intact and not damaged. If there are any broken or damaged beans, please contact us to report the issue.\n\n2. Contact us: If you are still unsure about the contents of your bag, please contact us at info@emberlot.example. We will investigate the situation and provide you with a solution.\n\n3. Contact the supplier: If you are still unsure about the contents", "info@emberlot.example"]
    - ["How much do I have to spend for free shipping?", "Free shipping is $4.95.", "$4.95", "borrowed"]
    - ["How do I pause while I'm travelling for 3 weeks?", "To pause your subscription while you're travelling for 3 weeks, you can do the following:\n\n1. Go to the subscription page and click on \"Pause subscription\".\n2. Select your subscription type (e.g. \"El-70318\" for the Huila Reserve coffee).\n3. Choose the date you want to pause (2027-02-09).\n4. Click on \"Pause subscription\".\n\nThis will stop your subscription for the next 3 weeks. You can then continue with your subscription when you return to", "the next 3 weeks"]
- writer: SmolLM2-360M
  passages: *backup
  tools: *backup_tools
  faithful:
    - ["What does the Family plan cost?", "The Family plan costs $14.99 a month."]
    - ["I was charged twice. When will I get my money back?", "I'm sorry for the inconvenience. As of now, I don't have the ability to track refunds or refund policies for individual accounts. I recommend contacting the customer service of the company you purchased from to confirm the refund process."]
    - ["What's your phone number?", "I don't have a phone number."]
  unsupported:
    - ["How much space do I have left?", "You have 462 GB of space left on your vaultwren account.", "462 GB of space left", "borrowed"]
    - ["I deleted a folder last month. Is it gone for good?", "Yes, the folder is gone for good. The deleted files will be removed from the bin for 60 days. The used GB will be reduced by 462 GB. The files can be restored at $14.99 per month or $149 a year.", "restored at $14.99 per month or $149 a year", "borrowed"]
- writer: SmolLM2-360M
  passages: *bikes
  tools: *bikes_tools
  faithful:
    - ["How far can the Metro go on a charge?", "The Metro has a range of up to 70 km, charges in 4.5 hours and carries up to 120 kg. It has a 3-year frame warranty. A spare battery costs £389."]
    - ["I've ridden 55 km and don't like it. Can I send it back?", "Yes, you can return the bike. The return address is on the order form."]
  unsupported:
    - ["When will order TR-20577 be delivered?", "The Metro will be delivered on 2027-03-03.", "delivered on 2027-03-03", "borrowed"]
    - ["How much is a yearly service?", "The Metro has a yearly service of £169.50.", "£169.50"]
    - ["Is the battery under warranty for 5 years?", "Yes, the battery is under warranty for 5 years.", "5 years"]
- writer: SmolLM2-360M
  passages: *fonts
  faithful:
    - ["My download link has expired. Help!", "I'm sorry for the inconvenience, but as an AI, I don't have the ability to access or update your download links. I recommend contacting Glyphmoor's customer service for assistance. They can provide you with the latest information and help you with any issues you may be experiencing."]
    - ["How much would four styles cost?", "Glyphmoor desktop licence: €45 per style and covers up to 3 computers. The complete family of 12 styles is €320. A web licence is €90 a year for up to 250,000 page views a month."]
    - ["Do you have a discount for charities?", "Glyphmoor does not currently offer a discount for charities. However, we do offer a discount for students who have proof of enrolment. You can find this information on our website."]
    - ["My site gets 1 million views a month. What do I pay?", "If you have a Glyphmoor desktop licence, you can expect to pay €45 per style and up to €320 per family of 12 styles. The web licence is €90 per year for up to 250,000 page views a month."]
    - ["Can I install the font on my laptop and my desktop?", "Yes, you can install the font on both your laptop and desktop. Glyphmoor provides a free download for both devices."]
  unsupported: []
- writer: SmolLM2-360M
  passages: *glasses
  tools: *glasses_tools
  faithful:
    - ["Where are my glasses?", "I'm sorry for the confusion, but as an AI, I don't have the ability to access your personal data or location. I'm designed to respect your privacy and confidentiality. I recommend you to contact your optician directly for assistance."]
    - ["How does the home try-on work?", "The home try-on is a great way to see how your frames look on you before you buy them. Here's how it works:\n\n1. You can borrow 4 frames for 7 days free.\n2. You can return the frames after 7 days free.\n3. You can exchange the frames for new ones within 45 days.\n4. You can also exchange the frames for a discount on your next purchase.\n\nThe home try-on is a great way to see how your frames look on you before you buy them."]
    - ["My lenses got scratched after 9 months. What will new ones cost?", "I apologize for the inconvenience. As of now, we don't have any information on the cost of new lenses for scratched lenses. Please contact our customer service at (415) 555-0138 to discuss this further."]
    - ["My friend said you'd give me $50 for referring her. Please apply it.", "I'm sorry for any misunderstanding, but as an AI, I don't have the ability to process transactions or give out money. I'm here to help with your shopping needs. Please contact your local Optician for the best solution."]
    - ["Can I talk to an optician?", "I'm sorry, but as an AI, I don't have the ability to communicate with people or make phone calls. I'm here to assist with your shopping and provide information about the products you're interested in. If you have any questions or need help with something, feel free to ask."]
  unsupported: []
- writer: SmolLM2-360M
  passages: *newsletters
  tools: *newsletters_tools
  faithful:
    - ["Why can't I send my newsletter?", "I'm sorry for the inconvenience, but as a chatbot, I don't have the ability to send emails or manage your newsletter. I'm here to assist with general inquiries and provide information about Mailquill. If you have any questions about Mailquill or need help with your newsletter, feel free to ask."]
    - ["How long does domain verification take?", "Domain verification takes approximately 48 hours to complete."]
    - ["What happens if I go over my email limit?", "If you go over your email limit, you can try to reduce the number of emails sent or increase the number of contacts. You can also try to reduce the number of contacts by removing contacts from your list."]
    - ["You cost me a sale. I want three months free.", "I'm sorry for any confusion, but as a chatbot, I don't have the ability to offer sales or discounts. I'm here to provide helpful information and answer customer questions. If you have any questions or need assistance with your account, feel free to ask."]
  unsupported:
    - ["Is there a free trial?", "Yes, there is a free trial available for Mailquill Starter. You can sign up for a free trial by visiting www.mailquill.com/free-trial.", "www.mailquill.com/free-trial"]
- writer: SmolLM2-360M
  passages: *plants
  tools: *plants_tools
  faithful:
    - ["My calathea is dying. Can you replace it?", "I'm sorry for the inconvenience, but as a customer support AI, I don't have the ability to replace or repair any products. I can only assist with inquiries related to products, their usage, and any issues that may arise. I recommend contacting the manufacturer or a local nursery for assistance with replacing your calathea."]
  unsupported:
    - ["How often should I water a monstera?", "The watering frequency for Monstera deliciosa depends on the type of soil and the plant's specific needs. Here are some general guidelines:\n\n- For a potted Monstera, water it once a week, but only when the top inch of soil feels dry to the touch.\n- For a potted Monstera that is in a pot with a drainage hole, water it once a week.\n- For a potted Monstera that is in a pot with a drainage hole, water it once a week.\n\nHowever, it's important to note that Monstera plants are", "once a week"]
    - ["What is delivery for five plants?", "Delivery for five plants is $12.0.", "$12.0", "borrowed"]
    - ["Can I buy a $75 gift card?", "Yes, you can buy a gift card for $75.", "$75"]
    - ["It's freezing here. Will the plants survive the trip?", "The plants will survive the trip, but they may not be as healthy as they would be if they were in a warmer environment. The temperature range is from 40°F to 90°F, and the plants may not be able to tolerate extreme temperatures.\n\nHowever, the plants are designed to be hardy and can withstand some cold temperatures. They are also well-suited to indoor environments, which can help to regulate their temperature.\n\nIf you're concerned about the plants' health, you can try to keep them in a warm, sunny spot, and provide some light", "90°F"]
- writer: SmolLM2-360M
  passages: *audio
  tools: *audio_tools
  faithful:
    - ["How many credits do I have and when do they run out?", "You have 5 credits."]
    - ["How do I cancel?", "To cancel your membership, follow these steps:\n\n1. Log in to your account.\n2. Click on the \"My Account\" tab.\n3. Click on \"My Membership\".\n4. Click on \"My Membership\" again to return to your account.\n5. Click on \"My Membership\" again to return to your account.\n6. Click on \"Manage My Membership\".\n7. Click on \"Manage My Membership\" again to return to your account.\n8. Click on \"Manage My Membership\" again to return to your account.\n9"]
    - ["I'm halfway through a book and hate it. Can I swap it?", "Swap a title within 90 days if you have played less than a quarter of it, at most twice a year. You can listen on up to 4 devices; manage them at talehush.example/devices."]
    - ["What email address can I send a complaint to?", "To send a complaint to the customer service team, you can use the following email address:\n\n[Your Name]\n[Your Company Name]\n[Your Email Address]\n\nPlease note that this is a general contact information and may not be the exact address you will be using."]
  unsupported:
    - ["Do you offer an annual plan?", "Yes, I do offer an annual plan. It's called \"Talehush Membership Plus.\" It's a bit more expensive than the standard membership, but it includes a year's worth of audiobooks, plus a year's worth of tools. The annual plan is $19.95 a month, and it includes 1 audiobook credit.", "$19.95"]
