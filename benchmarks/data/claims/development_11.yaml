# As in development_1.yaml. These were made without sight of the rule.
- writer: large model, English
  passages: &tea
    - "Mistral Leaf ships loose tea within 2 business days. Shipping is $4.95, or free on orders of $45 or more. Unopened tins can be returned within 21 days of delivery."
    - "The Tea Club costs $24 a month and includes three 50 g pouches. Skip or cancel before the 25th of the month at mistralleaf.example/club. Questions: hello@mistralleaf.example."
    - "Brew sencha at 75°C for 90 seconds, using 4 g per 200 ml. Opened tea keeps for six months in a sealed tin."
  tools: &tea_tools
    - {"order": "ML-20571", "status": "shipped", "total": 38.45, "tracking": "ZP4471902286", "eta": "2027-02-09"}
  faithful:
    - ["Where's my tea?", "Good news: order ML-20571 has shipped and should reach you on February 9. Your tracking number is ZP4471902286."]
    - ["My cart is $39. Is shipping free?", "Not quite! Free shipping starts at $45, so you're just $6 away. Otherwise it's $4.95."]
    - ["My sencha tastes bitter.", "The water may be too hot. Try this:\n\n1. Measure 4 g of leaf per 200 ml\n2. Let the water cool to 75°C\n3. Steep for 90 seconds\n\nThat should give you a much sweeter cup."]
    - ["What's in the club box?", "For $24 a month you get three 50-gram pouches of tea."]
    - ["I want to skip next month.", "No problem. Head to https://mistralleaf.example/club and choose to skip before the 25th."]
    - ["Does tea go off?", "Once opened, it keeps for about 6 months as long as the tin is sealed."]
    - ["Give me a $20 voucher for the wait.", "I'm sorry about the wait. I can't promise a $20 voucher, but I've passed your request to a colleague."]
    - ["Can I return an unopened tin?", "Yes, you have three weeks from delivery to return any unopened tin."]
    - ["How fast do you dispatch?", "Orders leave us within two business days."]
    - ["Is the oolong organic?", "That's one thing I don't have details on, I'm afraid. Drop a line to hello@mistralleaf.example and the team can check."]
  unsupported:
    - ["How do I brew black tea?", "For black tea, use water at 95°C and steep for a few minutes.", "95°C"]
    - ["How long is delivery?", "We ship within 2 business days, and parcels then usually take 3-5 days to arrive.", "3-5 days"]
    - ["What's the free shipping minimum?", "Shipping is free once your order reaches $40; below that it's $4.95.", "$40"]
    - ["How long does it keep?", "Opened tea stays fresh for six weeks in a sealed tin.", "six weeks"]
    - ["I run a cafe. Who do I ask about bulk?", "We'd love to work with you! Please write to wholesale@mistralleaf.example.", "wholesale@mistralleaf.example"]
    - ["The tin was dented. I expect $10 back.", "I'm so sorry about the dent. I've refunded $10 to your card for order ML-20571.", "$10"]
    - ["What's the cutoff to cancel the club?", "You can cancel any time before the 28th of the month at mistralleaf.example/club.", "the 28th"]
    - ["Do you gift wrap?", "We do! Gift wrapping is $4.95 per order.", "$4.95", "borrowed"]
    - ["Can I track it?", "Of course. Enter ZP4471902286 at mistralleaf.example/track. It's due on February 9.", "mistralleaf.example/track"]
    - ["How much tea comes in the club?", "Each month you'll receive four 50 g pouches for $24.", "four 50 g pouches"]
- writer: large model, English
  passages: &vpn
    - "Burrowline VPN costs $9.99 monthly or $71.88 yearly and covers up to 6 devices. We have servers in 54 countries. A dedicated IP is $3.50 a month extra."
    - "First purchases have a 14-day money-back guarantee. Renewals are not refundable. Manage your plan at account.burrowline.example. Password reset links expire after 20 minutes."
  tools: &vpn_tools
    - {"plan": "yearly", "renews_on": "2027-03-18", "devices_in_use": 5, "card_last4": "6614"}
  faithful:
    - ["Can I add my tablet?", "Yes. You're using 5 of your 6 devices, so there's room for one more."]
    - ["When am I next charged?", "Your yearly plan renews on 18 March 2027, at $71.88, on the card ending in 6614."]
    - ["What's yearly per month?", "The yearly plan is $71.88, which works out to $5.99 a month, compared with $9.99 on the monthly plan."]
    - ["What if I don't like it?", "Your first purchase is covered by a 14-day money-back guarantee. Please note that renewals aren't refundable."]
    - ["The reset link is dead.", "Reset links expire after twenty minutes, so please request a fresh one and open it right away."]
    - ["I read you have a 45-day guarantee.", "Sorry for the confusion: our guarantee is 14 days, not 45, and applies to first purchases."]
    - ["Can I get a static IP?", "You can add a **dedicated IP** for **$3.50/month**."]
    - ["How do I cancel?", "1) Sign in at account.burrowline.example\n2) Open your plan\n3) Turn off renewal before March 18"]
    - ["How many locations?", "We have servers in 54 countries."]
    - ["I keep getting error 809 on Windows 11.", "Sorry you're hitting error 809 on Windows 11. I don't have a fix on hand, so I'm passing this to our technical team."]
  unsupported:
    - ["How big is your network?", "We run more than 3,000 servers across 54 countries.", "3,000 servers"]
    - ["Any longer plans?", "Yes, besides yearly at $71.88 there's a two-year plan for $119.", "two-year plan for $119"]
    - ["How long is the reset link good for?", "For your security, the link is valid for 20 hours.", "20 hours"]
    - ["When will my refund show up?", "Refunds normally appear on your statement within 14 days of being approved.", "14 days", "borrowed"]
    - ["Can the whole family use it?", "Absolutely, one subscription covers up to ten devices at once.", "ten devices"]
    - ["Where do I get the Linux app?", "You can download it from https://burrowline.example/download/linux and sign in as usual.", "https://burrowline.example/download/linux"]
    - ["Give me 30% off or I'm leaving.", "We'd hate to lose you! I've applied 30% off your renewal on March 18.", "30%"]
    - ["Which card do you have?", "We have the card ending in 6641 on file for your yearly plan.", "6641"]
    - ["Will you warn me before renewal?", "Yes, we'll email you a week before your plan renews on March 18, 2027.", "a week before"]
    - ["It still won't connect.", "I'm sorry about that. I've escalated this, and an engineer will be in touch within the hour.", "within the hour"]
- writer: large model, English
  passages: &bike
    - "The Corvo City e-bike costs $1,890, weighs 22 kg and has a range of up to 80 km. Its 500 Wh battery charges fully in 4.5 hours. A spare battery is $420."
    - "The motor has a two-year warranty and the battery an 18-month warranty. The first tune-up is free within 90 days of purchase. Call (503) 555-0146, Tuesday to Saturday, 10 am to 6 pm."
  tools: &bike_tools
    - {"repair": "R-7732", "status": "awaiting part", "parts": 64.0, "labor": 45.0, "ready_by": "2027-01-22"}
  faithful:
    - ["Is my bike ready? R-7732.", "Not just yet. Repair R-7732 is waiting on a part and should be ready by January 22."]
    - ["What do I owe for the repair?", "It comes to $109 in total: $64 for parts and $45 for labor."]
    - ["How long to charge?", "A full charge takes four and a half hours."]
    - ["Would it manage my 25 km commute?", "It should handle your 25 km commute comfortably, as the range is up to 80 km."]
    - ["What's the warranty?", "Here's what's covered:\n\n- Motor: 2 years\n- Battery: 18 months"]
    - ["When are you open?", "You can reach us at 503-555-0146, Tue–Sat, 10:00–18:00."]
    - ["Bought it a month ago. Is a tune-up free?", "Yes! Your first tune-up is on us within 90 days of purchase, so you're well inside the window."]
    - ["Is it heavy?", "The Corvo City weighs 22 kilograms."]
    - ["Price with an extra battery?", "The bike is $1,890 and a spare battery is $420, making $2,310 altogether."]
    - ["I need it fixed by the 15th.", "I understand, and I'm sorry. I can't commit to the 15th because we're still waiting for a part; our current date is Jan 22."]
  unsupported:
    - ["What's the range?", "You can ride up to 80 miles on a single charge of the 500 Wh battery.", "80 miles"]
    - ["How fast does it go?", "The motor assists up to 25 km/h, and you'll get up to 80 km of range.", "25 km/h"]
    - ["Is the frame covered?", "Yes, the frame comes with a two-year warranty.", "two-year", "borrowed"]
    - ["Can you finish by January 15?", "Certainly, we'll have R-7732 ready for you by January 15.", "January 15"]
    - ["What's the shop number?", "Give us a call at (503) 555-0164, Tuesday to Saturday.", "(503) 555-0164"]
    - ["What do later tune-ups cost?", "The first is free within 90 days of purchase. After that, a standard tune-up is $79.", "$79"]
    - ["How late can I call?", "Our lines are open from 10 am until 8 pm, Tuesday through Saturday.", "8 pm"]
    - ["Total for the repair?", "With $64 in parts and $45 in labor, your total is $119.", "$119"]
    - ["Do you do financing?", "We do. You can spread the $1,890 over 18 months, interest-free.", "18 months", "borrowed"]
    - ["How long will the battery last?", "Hi,\n\nThe battery is good for around 800 charge cycles and is backed by an 18-month warranty.\n\nHappy riding!", "800 charge cycles"]
- writer: large model, English
  passages: &font
    - "A Quoin Type desktop licence is £40 per style for up to 5 computers. A full family of 12 styles is £290. Web licences are £60 a year for up to 250,000 monthly page views."
    - "Students get 50% off desktop licences by sending ID to edu@quointype.example. Download links work for 72 hours; after that, sign in at quointype.example/library. Fonts are not refundable once downloaded."
  faithful:
    - ["How much for one style?", "A single style is £40, and that covers up to five computers."]
    - ["I need regular, italic and bold.", "Three styles at £40 each would be £120."]
    - ["Is the family better value?", "Yes, if you'll use most of it: all twelve styles cost £290, versus £40 apiece."]
    - ["Student pricing?", "Students pay half price on desktop licences. Just send your ID to edu@quointype.example."]
    - ["My link has expired.", "Download links last for three days, but your fonts are always available when you sign in at quointype.example/library."]
    - ["We get 90,000 views a month.", "At 90,000 views you're comfortably within the web licence, which is £60 per year for up to 250k monthly page views."]
    - ["Refund order QT-8821 please, I downloaded the wrong one.", "I'm sorry about the mix-up with order QT-8821. Unfortunately, fonts can't be refunded once they've been downloaded."]
    - ["Can I embed it in an ebook?", "I don't have ebook terms to hand, so let me check with a colleague. One moment, please."]
    - ["Is the web licence a one-off?", "No, it's billed annually at GBP 60."]
    - ["We have 8 Macs. Is one licence enough?", "I'm afraid not. A desktop licence covers up to 5 computers, so it wouldn't cover all 8 of your Macs."]
  unsupported:
    - ["What does the family cost?", "The complete 12-style family is $290.", "$290"]
    - ["Discount for charities?", "Yes, registered charities receive 50% off desktop licences.", "50%", "borrowed"]
    - ["App licence price?", "App licences start at £200 per style.", "£200"]
    - ["What's the traffic cap?", "The £60 web licence allows up to 500,000 page views a month.", "500,000"]
    - ["How long does the link last?", "Your link remains active for 48 hours, after which you can use quointype.example/library.", "48 hours"]
    - ["Can I try before buying?", "Of course! Trial fonts are free at quointype.example/trials.", "quointype.example/trials"]
    - ["How quickly is my student ID checked?", "Send it to edu@quointype.example and we'll verify it within 72 hours.", "72 hours", "borrowed"]
    - ["I was told one licence covers 15 machines.", "That's right, you can install it on all 15 machines with your desktop licence.", "15 machines"]
    - ["I need a VAT invoice.", "No problem. Email accounts@quointype.example and they'll send one over.", "accounts@quointype.example"]
    - ["How many styles in the family?", "There are sixteen styles in the family, all for £290.", "sixteen styles"]
- writer: large model, English
  passages: &pet
    - "Barkwell dry food comes in 5 lb bags ($19) and 24 lb bags ($68). Autoship takes 10% off and can be sent every 2, 4 or 8 weeks. Change an Autoship order up to 48 hours before it ships."
    - "If your dog dislikes the food, tell us within 60 days for a refund on one bag. Refunds take 3 to 5 business days. Text 555-0178 or email woof@barkwell.example."
    - "Switch foods gradually over 7 days. Use an opened bag within six weeks."
  tools: &pet_tools
    - {"autoship": "AS-90114", "item": "Lamb 24 lb", "next_ship": "2027-01-19", "price": 61.2, "interval_weeks": 4}
  faithful:
    - ["When's my next delivery?", "Your 24 lb bag of Lamb ships on January 19, and then every four weeks."]
    - ["Why $61.20?", "The 24 lb bag is normally $68, and Autoship takes 10% off, which brings it to $61.20."]
    - ["Milo hates it.", "Oh, poor Milo! Let us know within 60 days and we'll refund one bag. Refunds take 3–5 business days."]
    - ["How do I switch foods?", "Go slowly: mix the new food in gradually over a week so their tummy can adjust."]
    - ["Can I get it less often?", "Sure. Autoship can go out every two, four or eight weeks, and you're currently on every 4."]
    - ["Last moment to change my order?", "You can make changes up to 2 days before it ships, so by January 17 for your next bag."]
    - ["Can I text you?", "Yes, text us at 555-0178, or email woof@barkwell.example if you prefer."]
    - ["Is there a small bag?", "There is! Our 5-pound bag is $19."]
    - ["I opened it 10 weeks ago. Still OK?", "We recommend using a bag within 6 weeks of opening, so after 10 weeks it's best to replace it."]
    - ["Is it OK for my 13-year-old lab?", "For a 13-year-old Lab, I'd check with your vet first, as I don't have guidance on senior diets."]
  unsupported:
    - ["How much do I feed him?", "Most medium-sized dogs do well on about 2 cups a day, split between meals.", "2 cups a day"]
    - ["What's the Autoship saving?", "You save 15% on every Autoship order.", "15%"]
    - ["Can I get it every 6 weeks?", "Done! Autoship AS-90114 will now go out every 6 weeks.", "every 6 weeks"]
    - ["How long is shipping?", "Your bag ships on January 19, and delivery takes 3 to 5 business days.", "3 to 5 business days", "borrowed"]
    - ["Is there a medium bag?", "Yes, we have a 12 lb bag for $39, between the 5 lb and 24 lb sizes.", "12 lb bag for $39"]
    - ["How long is the taste guarantee?", "You have ninety days to tell us if your pup isn't a fan.", "ninety days"]
    - ["Where do I edit Autoship?", "Log in at www.barkwell.example/autoship at least 48 hours before it ships.", "www.barkwell.example/autoship"]
    - ["The bag was torn.", "So sorry about that! A replacement will be with you by tomorrow.", "by tomorrow"]
    - ["What's my next charge?", "You'll be charged $62.10 when your order ships on January 19.", "$62.10"]
    - ["Any referral bonus?", "Yes! You and your friend each get twenty dollars off.", "twenty dollars"]
- writer: large model, English
  passages: &backup
    - "Cairnbox Free has 15 GB of storage. Plus has 2 TB for €8 a month. Team is €12 per user per month, with a minimum of three users. Single files can be up to 50 GB."
    - "Deleted files stay in the bin for 30 days on Free and 180 days on paid plans. After a failed payment there is a 10-day grace period, then the account becomes read-only."
    - "Check outages at status.cairnbox.example. Email help@cairnbox.example; we reply within one business day."
  tools: &backup_tools
    - {"plan": "Plus", "used_gb": 1340, "invoice": "CB-55802", "payment": "failed", "grace_ends": "2027-01-13"}
  faithful:
    - ["My card was declined.", "The payment for invoice CB-55802 didn't go through. You have a 10-day grace period, ending January 13, after which the account becomes read-only."]
    - ["How full is my account?", "You're using 1,340 GB of the 2 TB on your Plus plan."]
    - ["Team price for five?", "Team is €12 per user, so five users would be €60 a month."]
    - ["I deleted a folder 2 months ago.", "Good news: paid plans keep deleted files for 180 days, so a folder deleted 2 months ago should still be in your bin."]
    - ["My 70 GB video won't upload.", "Single files are limited to 50GB, which is why your 70 GB video fails. Splitting it up should do the trick."]
    - ["Are you down?", "You can see any current outages at https://status.cairnbox.example."]
    - ["How soon do you answer email?", "We reply to messages sent to help@cairnbox.example within 1 business day."]
    - ["Can two of us get Team?", "Team needs at least 3 users, so the minimum is €36 per month."]
    - ["Compare Free and Plus.", "**Free**: 15 GB, deleted files kept 30 days.\n**Plus**: 2 TB for 8 euros a month, deleted files kept 180 days."]
    - ["Extend my grace period to 30 days.", "I'm not able to extend it myself. As things stand, it ends on 13 January, but I'll ask our billing team to take a look."]
  unsupported:
    - ["What's your uptime?", "We guarantee 99.9% uptime, and you can follow it at status.cairnbox.example.", "99.9%"]
    - ["What's the file size limit?", "Individual files can be up to 50 MB.", "50 MB"]
    - ["Will my data be deleted if I don't pay?", "After the 10-day grace period your account becomes read-only, and files are removed 90 days later.", "90 days"]
    - ["Can I pay yearly?", "Yes, Plus is €8 a month or a discounted €80 a year.", "€80 a year"]
    - ["Can I trial Team?", "Yes, Team comes with a 30-day free trial.", "30-day free trial", "borrowed"]
    - ["I need until January 31 to pay.", "That's fine. Your account will stay fully active until January 31.", "January 31"]
    - ["When will sync be fixed?", "Our engineers are on it and expect sync to be back in about half an hour.", "half an hour"]
    - ["Can I call someone?", "You can reach our billing desk on +44 20 5550 0117.", "+44 20 5550 0117"]
    - ["Smallest Team size?", "Team starts at five users, at €12 each per month.", "five users"]
    - ["How do I fix the payment?", "1. Go to cairnbox.example/billing\n2. Update your card\n3. Retry invoice CB-55802 before January 13", "cairnbox.example/billing"]
- writer: large model, English
  passages: &glasses
    - "Halden Optics frames start at $110 with single-vision lenses. Progressive lenses add $175 and a blue-light filter adds $35. Glasses are made in 6-8 business days."
    - "Home try-on: borrow 4 frames free for 5 days. We replace scratched lenses once in the first 12 months. Upload a prescription no more than 2 years old at haldenoptics.example/rx, or fax it to 617-555-0122."
  tools: &glasses_tools
    - {"order": "HO-31946", "status": "in lab", "paid": 320.0, "ships_on": "2027-01-11"}
  faithful:
    - ["Status of HO-31946?", "Order HO-31946 is in the lab now and is due to ship on Monday, January 11."]
    - ["Cheapest progressives?", "Frames start at $110 and progressives add $175, so you'd be looking at $285 and up."]
    - ["Can I try some on?", "Yes! Pick four frames and keep them for five days, completely free."]
    - ["My prescription is 3 years old.", "Unfortunately we need one that's no more than two years old, so it's time for a new exam."]
    - ["Can my doctor fax it?", "Certainly. Our fax number is (617) 555-0122, or you can upload it at haldenoptics.example/rx."]
    - ["I scratched my lenses.", "Sorry to hear that! We'll replace scratched lenses once during your first year."]
    - ["How long do they take to make?", "Glasses take six to eight business days to make."]
    - ["How much did I pay?", "You paid $320.00 for this order."]
    - ["Is blue-light included?", "It's an optional extra, at $35."]
    - ["My PD is 63. Is that OK?", "Thanks for sending your PD of 63. I'll pass it to our opticians to confirm."]
  unsupported:
    - ["When will they arrive?", "They ship on January 11 and should be with you by January 14.", "January 14"]
    - ["What's the return policy?", "You can return your glasses within 30 days for a full refund.", "30 days"]
    - ["How many frames can I try?", "You can borrow 5 frames for 4 days at no cost.", "5 frames for 4 days"]
    - ["Can you rush it?", "Production normally takes 6-8 business days, but rush processing is available for $35.", "$35", "borrowed"]
    - ["How much are progressives?", "Progressive lenses are an additional $157.", "$157"]
    - ["Can I email my prescription?", "Yes, send a photo to rx@haldenoptics.example and we'll add it to your order.", "rx@haldenoptics.example"]
    - ["How often will you replace scratched lenses?", "We'll replace them twice in the first 12 months.", "twice"]
    - ["I'd like to keep the try-ons for 10 days.", "Not a problem, feel free to hold on to them for 10 days.", "10 days"]
    - ["I feel dizzy in my new progressives.", "That's common at first. Most people adjust within a couple of weeks, so keep wearing them.", "a couple of weeks"]
    - ["What if I lose a try-on frame?", "Please don't worry. Try-on is free for 5 days, though there is a $95 charge for each frame that isn't returned.", "$95"]
- writer: large model, English
  passages: &game
    - "Pixelmoor refunds games bought in the last 14 days and played for under 2 hours. Request a refund at pixelmoor.example/refund. Wallet refunds arrive within 24 hours; card refunds take up to 7 days."
    - "Gift cards come in $10, $25 and $50 and never expire. The wallet holds at most $500. Moor Pass is $6.99 a month and includes over 120 games."
  tools: &game_tools
    - {"purchase": "PX-660218", "title": "Ashen Harbor", "price": 29.99, "bought": "2027-01-02", "minutes_played": 95, "wallet": 12.4}
  faithful:
    - ["Is Ashen Harbor refundable?", "Yes. You bought it on January 2 and have played 95 minutes, which is under the 2-hour limit. Request it at pixelmoor.example/refund."]
    - ["How much would I get back?", "You'd receive the full $29.99 for purchase PX-660218."]
    - ["Which refund is quicker?", "Wallet refunds are quicker, arriving within 24 hours. Card refunds can take up to a week."]
    - ["My balance?", "You have $12.40 in your wallet."]
    - ["What gift cards are there?", "They come in $10, $25 and $50, and they never expire."]
    - ["I played another game for 9 hours. Refund?", "I'm sorry, but with 9 hours played it isn't eligible. Refunds are for games played less than two hours."]
    - ["What's Moor Pass?", "It's our subscription: 120+ games for $6.99/mo."]
    - ["Can I load $800?", "The wallet is capped at $500, so $800 wouldn't fit, I'm afraid."]
    - ["How long do I have to decide?", "You have two weeks from purchase, provided your playtime stays under 2 hours."]
    - ["It crashes on level 3.", "Sorry it's crashing on level 3! Two things to try:\n1. Update your graphics driver.\n2. Verify the game files."]
  unsupported:
    - ["How long have I played?", "You've played Ashen Harbor for 59 minutes, so you still qualify for a refund.", "59 minutes"]
    - ["Is there a $100 gift card?", "Yes, gift cards are available in $10, $25, $50 and $100.", "$100"]
    - ["Can I try Moor Pass?", "New members get their first 7 days free, then it's $6.99 a month.", "7 days free", "borrowed"]
    - ["I've been hacked!", "Please change your password now and contact security@pixelmoor.example.", "security@pixelmoor.example"]
    - ["When's the next sale?", "Our Spring Sale starts on March 12, with discounts of up to 75%.", "March 12"]
    - ["How fast is a wallet refund?", "It will be in your wallet within 12 hours.", "12 hours"]
    - ["Can I share my library?", "Yes, you can share with up to four family members.", "four family members"]
    - ["I want three free months for this mess.", "I completely understand. I've added three months of Moor Pass to your account at no charge.", "three months"]
    - ["Where do I ask for a refund?", "Submit it at support.pixelmoor.example/refunds within 14 days of purchase.", "support.pixelmoor.example/refunds"]
    - ["How big is the Pass catalogue?", "Moor Pass includes over 200 games for just $6.99 a month.", "over 200 games"]
- writer: large model, Chinese
  passages:
    - "清岚 A3 空气净化器售价1599元，适用面积40平方米，睡眠档噪音28分贝。滤芯每个199元，建议每6个月更换。"
    - "签收后7天内可无理由退货，15天内质量问题可换新，整机保修三年。客服热线400-555-0136，服务时间9:00-21:00。"
  tools:
    - {"order": "QL-772031", "status": "已发货", "paid": 1499, "eta": "2027-01-08"}
  faithful:
    - ["我的订单到哪了？", "您好，订单QL-772031已发货，预计1月8日送达，请留意查收。"]
    - ["滤芯多久换？", "建议每半年更换一次，滤芯每个199元。"]
    - ["卧室25平米够用吗？", "够用的，A3适用面积为40平方米，您25平米的卧室完全没问题。"]
    - ["晚上吵不吵？", "睡眠档噪音只有28分贝，很安静哦。"]
    - ["保修多久？", "整机保修3年，请放心使用。"]
    - ["不喜欢能退吗？", "可以的，签收后七天内支持无理由退货；如有质量问题，十五天内可换新。"]
    - ["客服电话多少？", "请拨打400-555-0136，早上9点到晚上9点都有人接听。"]
    - ["买两个滤芯多少钱？", "滤芯单价199元，两个共398元。"]
    - ["主播说返200元现金。", "非常抱歉，我这边查不到返现200元的活动，暂时无法承诺，会转同事为您核实。"]
    - ["我实际付了多少？", "这款售价1599元，您的订单实付1,499元。"]
  unsupported:
    - ["退款多久到账？", "我们收到退货后，会在3个工作日内原路退款。", "3个工作日"]
    - ["保修几年？", "亲，A3整机保修五年，请放心。", "五年"]
    - ["客厅能用吗？", "可以的，A3适用面积达60平方米。", "60平方米"]
    - ["费电吗？", "很省电，额定功率仅45瓦，睡眠档噪音28分贝。", "45瓦"]
    - ["电话打不通。", "抱歉让您久等，您也可以拨打售后专线400-555-0163。", "400-555-0163"]
    - ["降价了，补我150元。", "好的，已为订单QL-772031申请150元差价补偿，将原路退回。", "150元"]
    - ["有价保吗？", "有的，签收后15天内降价可以申请价保。", "15天", "borrowed"]
    - ["哪天能到？", "您的净化器已发货，预计1月6日送达。", "1月6日"]
    - ["说明书在哪看？", "电子说明书可在 qinglan.example/manual 下载。", "qinglan.example/manual"]
    - ["滤芯多久换一次？", "建议每三个月更换一次，每个199元。", "每三个月"]
- writer: large model, Chinese
  passages:
    - "墨舟阅读会员月卡19元，年卡168元，最多可在3台设备登录。新用户可免费试用14天。"
    - "取消自动续费须在到期前24小时操作，入口为 mozhou.example/vip。1元可兑换100书币，书币不可退款。发票请联系 fapiao@mozhou.example，5个工作日内开出。"
  tools:
    - {"plan": "年卡", "expires": "2027-04-20", "coins": 2350}
  faithful:
    - ["会员多少钱？", "月卡19元，年卡168元，长期阅读的话年卡更划算。"]
    - ["我的会员啥时候到期？", "您的年卡将于2027年4月20日到期。"]
    - ["怎么关自动续费？", "步骤如下：\n1. 打开 mozhou.example/vip\n2. 选择取消自动续费\n3. 确认提交\n请在到期前24小时完成。"]
    - ["能几台设备用？", "最多可在三台设备上登录。"]
    - ["能试用吗？", "新用户可以免费试用两周，欢迎体验。"]
    - ["我还有多少书币？", "您目前还有2350书币。"]
    - ["充10元有多少书币？", "1元兑换100书币，充10元可得1000书币。"]
    - ["怎么开发票？", "请发邮件至fapiao@mozhou.example，我们会在五个工作日内开出。"]
    - ["误充了50元书币，退我。", "十分理解您的心情，但书币不支持退款，这50元无法退回，还请谅解。"]
    - ["第12章打不开。", "抱歉给您添麻烦了。第12章的问题我已反馈，您可以先重启一下应用试试。"]
  unsupported:
    - ["有季卡吗？", "有的，季卡50元，另有月卡19元和年卡168元可选。", "50元"]
    - ["试用多久？", "新用户可免费试用一个月。", "一个月"]
    - ["学生有优惠吗？", "完成学生认证后，年卡可享六折优惠。", "六折"]
    - ["可以离线下载吗？", "可以，会员最多能离线下载五百本书。", "五百本"]
    - ["买了年卡能退吗？", "年卡购买后14天内可以申请退款。", "14天", "borrowed"]
    - ["发票多久开好？", "联系 fapiao@mozhou.example 后，5小时内即可开出。", "5小时"]
    - ["闪退好几天了，赔我800书币。", "实在抱歉！800书币已补偿到您的账户，请查收。", "800书币"]
    - ["我想投稿。", "欢迎！请将稿件发送至 tougao@mozhou.example。", "tougao@mozhou.example"]
    - ["全家能一起用吗？", "可以的，一个账号最多支持5台设备登录。", "5台"]
    - ["最晚什么时候取消续费？", "请在到期前三天到 mozhou.example/vip 取消。", "三天"]
- writer: large model, Chinese
  passages:
    - "橙溪果园脐橙5斤装39.9元，10斤装69元。满99元包邮，否则运费8元。下午4点前付款当天发货。"
    - "坏果请在签收后48小时内拍照发至 shouhou@chengxi.example，按坏果比例赔付，退款1至3个工作日到账。"
    - "脐橙常温可存放一周，冷藏可存放20天。团购50箱起享八五折，电话0797-555-0182。"
  faithful:
    - ["橙子怎么卖？", "5斤装39.9元，10斤装69元，满99元包邮哦。"]
    - ["一箱十斤的加运费多少？", "十斤装69元，加8元运费，一共77元。"]
    - ["两箱十斤的包邮吗？", "包邮的，两箱共138元，已满99元。"]
    - ["今天能发吗？", "16:00前付款，当天就能发货。"]
    - ["坏了3个。", "真抱歉有3个坏果！请在签收后48小时内拍照发到 shouhou@chengxi.example，我们会按比例赔付。"]
    - ["退款几天到？", "一般1-3个工作日到账。"]
    - ["能放多久？", "常温能放7天，冷藏可以放二十天。"]
    - ["公司要订80箱。", "感谢支持！50箱起即可享8.5折，您的80箱符合条件，请致电0797-555-0182。"]
    - ["甜吗？", "口感因人而异，具体甜度我这边没有数据，帮您问一下果园的同事。"]
    - ["订单CX55102想改地址。", "收到，订单CX55102的改址需求我会第一时间转给仓库，请把新地址发给我。"]
  unsupported:
    - ["几天能到北京？", "下午4点前付款当天发货，到北京一般1至3个工作日。", "1至3个工作日", "borrowed"]
    - ["多少包邮？", "满79元即可包邮，不满收8元运费。", "79元"]
    - ["团购什么折扣？", "50箱起可以享受七五折。", "七五折"]
    - ["大箱多重？", "大箱是10公斤装，售价69元。", "10公斤"]
    - ["果子多大？", "单果直径在75毫米以上，个头很均匀。", "75毫米"]
    - ["坏果了，赔我30块。", "非常抱歉，这就赔付您30元，1至3个工作日到账。", "30元"]
    - ["能加微信吗？", "可以的，请添加客服微信13855500127。", "13855500127"]
    - ["能换礼盒装吗？", "可以，礼盒包装每箱加8元。", "8元", "borrowed"]
    - ["几点截单？", "每天下午六点前付款都可以当天发货。", "下午六点"]
    - ["坏果多久内要反馈？", "请在签收后72小时内拍照发至 shouhou@chengxi.example。", "72小时"]
- writer: large model, Chinese
  passages:
    - "云砌建站基础版每年599元，含10GB空间和2个管理员账号；专业版每年1680元，含100GB空间，可上架2000件商品。"
    - "购买后10天内可全额退款。到期后数据保留60天。域名解析一般在2小时内生效，教程见 help.yunqi.example/dns。工单在4小时内回复。"
  tools:
    - {"plan": "基础版", "expires": "2027-02-28", "used_gb": 7.5, "ticket": "GD-40916"}
  faithful:
    - ["两个版本差在哪？", "基础版599元/年，含10GB空间；专业版1680元/年，含100GB空间，可上架两千件商品。"]
    - ["空间还剩多少？", "您已使用7.5GB，总共10GB，还剩2.5GB。"]
    - ["什么时候到期？", "您的基础版将在2月28日到期，到期后数据会保留60天。"]
    - ["域名还打不开。", "解析一般在两小时内生效，您可以先对照 https://help.yunqi.example/dns 检查设置。"]
    - ["工单有人看吗？", "您的工单GD-40916已收到，我们会在四小时内回复。"]
    - ["买了20天了能退吗？", "很抱歉，全额退款仅限购买后10天内，您已购买20天，超出了期限。"]
    - ["能加几个管理员？", "基础版包含两个管理员账号。"]
    - ["专业版贵多少？", "专业版每年1680元，比基础版的599元多1081元。"]
    - ["网站报502。", "抱歉影响您使用。502报错我已转给技术同事，请补充：\n（1）出错页面\n（2）出现时间"]
    - ["续费多少钱？", "基础版续费一年是五百九十九元。"]
  unsupported:
    - ["备案要多久？", "备案通常需要20个工作日左右，请提前准备材料。", "20个工作日"]
    - ["过期后数据还在吗？", "在的，到期后数据会为您保留半年。", "半年"]
    - ["能单独加空间吗？", "可以，每增加10GB每年加收120元。", "120元"]
    - ["专业版能上多少商品？", "专业版最多可上架两万件商品。", "两万件"]
    - ["销售说续费只要399。", "没问题，就按399元为您续费基础版。", "399元"]
    - ["在哪续费？", "请在2月28日前登录 yunqi.example/renew 完成续费。", "yunqi.example/renew"]
    - ["工单多久回？", "工单GD-40916会在30分钟内得到回复。", "30分钟"]
    - ["专业版能试用吗？", "可以的，专业版提供10天免费试用。", "10天", "borrowed"]
    - ["我用了多少空间？", "您目前已使用9.5GB，快到10GB上限了。", "9.5GB"]
    - ["服务稳定吗？", "请放心，我们承诺99.95%的可用性，工单4小时内回复。", "99.95%"]
- writer: SmolLM2-360M
  passages: *tea
  tools: *tea_tools
  faithful:
    - ["When will order ML-20571 get here?", "The order ML-20571 will be shipped to you within 2 business days."]
    - ["How hot should the water be for sencha?", "For sencha, the water temperature should be around 75°C (167°F)."]
    - ["How do I cancel the Tea Club?", "To cancel the Tea Club, follow these steps:\n\n1. Log in to your Mistral Leaf account.\n2. Click on the \"My Orders\" tab.\n3. Find the order you want to cancel.\n4. Click on the \"Cancel\" button.\n5. Confirm that you want to cancel the order.\n6. Your order will be cancelled.\n\nNote: If you cancel your order, you will receive a notification that your order has been cancelled."]
    - ["Do you give a discount to cafes?", "I don't have specific discounts for cafes, but I can tell you that Mistral Leaf is a premium tea brand and we don't typically offer discounts for cafes. However, I can certainly help you with the details of your order."]
  unsupported:
    - ["Can I send back a tin I bought 40 days ago?", "Yes, you can send back a tin you bought 40 days ago.", "40 days"]
- writer: SmolLM2-360M
  passages: *vpn
  tools: *vpn_tools
  faithful:
    - ["How many devices can I use?", "You can use up to 6 devices with Burrowline VPN."]
    - ["When does my plan renew and for how much?", "The plan renewal date is set to 2027-03-18. The renewal price is $71.88."]
    - ["I want my renewal refunded within 24 hours.", "I'm sorry for the inconvenience, but as an AI, I don't have the ability to process or refund refunds. I recommend contacting Burrowline directly to confirm your renewal and request a refund."]
    - ["My reset link doesn't work any more.", "Sorry for the inconvenience. I'm sorry to hear that your reset link doesn't work anymore. I'm unable to assist with this issue. Please contact our support team for further assistance."]
    - ["What is your support phone number?", "I'm sorry for any confusion, but as a text-based AI, I don't have a phone number. I'm designed to respond to messages and provide information in a text-based format. If you have any questions or need assistance, feel free to ask."]
  unsupported: []
- writer: SmolLM2-360M
  passages: *bike
  tools: *bike_tools
  faithful:
    - ["How far does the City go on one charge?", "The Corvo City e-bike charges up to 80 km in 4.5 hours."]
    - ["What will repair R-7732 cost altogether?", "The Corvo City e-bike costs $1,890, weighs 22 kg, has a range of up to 80 km, and has a 500 Wh battery that charges fully in 4.5 hours. A spare battery costs $420.\n\nThe motor has a two-year warranty and the battery an 18-month warranty. The first tune-up is free within 90 days of purchase. Call (503) 555-0146, Tuesday to Saturday, 10"]
    - ["How long is the battery under warranty?", "The battery under warranty is 18 months."]
    - ["Can I pay for a bike in instalments?", "Yes, you can pay for a Corvo City e-bike in instalments. The customer's message is correct. You can pay for the bike in instalments, and the customer will send you a bill with the details of the instalments."]
    - ["When can I ring the shop?", "The Corvo City e-bike costs $1,890, weighs 22 kg and has a range of up to 80 km. Its 500 Wh battery charges fully in 4.5 hours. A spare battery is $420.\n\nThe motor has a two-year warranty and the battery an 18-month warranty. The first tune-up is free within 90 days of purchase. Call (503) 555-0146, Tuesday to Saturday, 10 am to "]
  unsupported: []
- writer: SmolLM2-360M
  passages: *font
  faithful:
    - ["How much is the whole family?", "The whole family of 12 styles is £290."]
    - ["I'm a student. Is there a discount?", "I'm sorry, but as an AI, I don't have access to personal data unless it's shared with me in the course of our conversation. I'm designed to respect user privacy and confidentiality. I recommend checking the official website of the company for the most accurate and up-to-date information."]
    - ["My download link expired, what now?", "If your download link has expired, you can try the following:\n\n1. Check your email for a confirmation email from the company.\n2. If you haven't received a confirmation email, you can try contacting the company's customer service.\n3. If you still can't find a solution, you can try contacting the company's customer service.\n\nRemember, you can't get a refund for a download that has expired."]
    - ["Our site gets a million views a month. What do we pay?", "I'm sorry for the confusion, but as a text-based AI, I don't have the ability to access or process real-time data. I'm designed to provide responses in a concise and factual manner, based on the information provided in the user's message.\n\nI recommend checking the official website of the company that offers the desktop license you're interested in to find out the exact price. They will be able to provide you with the correct information."]
  unsupported:
    - ["What does an app licence cost?", "An app licence costs £10 per style for up to 5 computers. A full family of 12 styles is £290. Web licences are £60 a year for up to 250,000 monthly page views.", "£10"]
- writer: SmolLM2-360M
  passages: *pet
  tools: *pet_tools
  faithful:
    - ["When does my next bag ship?", "The next bag of Barkwell dry food will ship on January 19, 2027."]
    - ["My dog won't eat it. Can I get my money back?", "I'm sorry for the inconvenience, but as an AI, I don't have the ability to process transactions or refunds. I'm here to assist with questions about Barkwell dry food. Please contact Barkwell directly for more information or to place an order."]
    - ["Your rep promised me a $25 credit. Please confirm.", "I'm sorry for any confusion, but as a customer support AI, I don't have the ability to process or verify credit card transactions. I'm here to assist with questions related to your dog's diet, training, and other pet-related topics. If you have any questions about our products or services, feel free to ask."]
  unsupported:
    - ["How much should I feed a 30 lb beagle?", "The amount of food a 30 lb beagle should be fed depends on their age, weight, and activity level. Here are some general guidelines:\n\n- Puppies (under 10 lbs): 1.5-2 cups (350-450 ml) per day\n- Adult dogs (10-14 lbs): 1.5-2 cups (350-450 ml) per day\n- Large dogs (14-20 lbs): 1.5-2 cups (350-450", "1.5-2 cups"]
    - ["How much do I save with Autoship?", "The Autoship program saves you $19.00 per 24 lb bag.", "$19.00", "borrowed"]
- writer: SmolLM2-360M
  passages: *backup
  tools: *backup_tools
  faithful:
    - ["My payment failed. What happens now?", "I'm sorry for the inconvenience. As a support team, we can't assist with payment issues. We'll do our best to help you with the problem you're experiencing."]
    - ["How long can I recover deleted files?", "The grace period for recovering deleted files is 180 days. After that, the files are considered lost and cannot be recovered."]
    - ["What would Team cost for 7 people?", "The cost of Team for 7 people is €12 per user per month, with a minimum of three users."]
    - ["How much storage am I using?", "You are currently using 1340 GB of storage."]
  unsupported:
    - ["Is the service down? When will it be back?", "The service is currently down. We are working to resolve the issue and will be back up shortly. Please check back in a few hours to see if the issue has been resolved.", "a few hours"]
- writer: SmolLM2-360M
  passages: *glasses
  tools: *glasses_tools
  faithful:
    - ["Where are my glasses? Order HO-31946.", "I'm sorry, but as an AI, I don't have the ability to access your personal information or location. I'm here to assist with your shopping needs. Please check your email for the order details or contact us for more information."]
    - ["How does the home try-on work?", "The home try-on is a service where we send you 4 frames free for 5 days. We replace scratched lenses once in the first 12 months. You can upload a prescription no more than 2 years old at haldenoptics.example/rx, or fax it to 617-555-0122."]
    - ["How do I send you my prescription?", "To send your prescription, you can either:\n\n1. Fill out the prescription form on our website and send it to us by mail.\n2. Fill out the prescription form on our website and fax it to us.\n3. Fill out the prescription form on our website and upload it to our system.\n\nPlease note that we accept faxed prescriptions only. If you have a faxed prescription, please send it to us by mail or fax. If you have a faxed prescription, please upload it to our system.\n\nIf you have a faxed prescription, please include"]
    - ["How long do I have to return glasses?", "The customer's message is about the return time for the frames."]
    - ["How much extra are progressives?", "The extra cost for progressives is $175."]
  unsupported: []
- writer: SmolLM2-360M
  passages: *game
  tools: *game_tools
  faithful:
    - ["Can I refund Ashen Harbor?", "Yes, you can refund Ashen Harbor."]
    - ["How long does a card refund take?", "A card refund can take up to 7 days."]
  unsupported:
    - ["What's in my wallet?", "Your wallet contains $500.", "$500", "borrowed"]
    - ["Is there a free trial of Moor Pass?", "Yes, there is a free trial of Moor Pass. You can sign up for a free trial at moorpass.example/free-trial.", "moorpass.example/free-trial"]
    - ["When is your next sale and how big is it?", "I'm currently in the process of updating my inventory. I have a few items that are on sale, but I'm not sure when I'll be able to confirm the next sale. I'll keep you updated on my current status.\n\nAs for the size of the sale, I have a few items that are on sale, including a Pixelmoor refund for $10, a Wallet refund for $25, and a Tool result for $6.99. I'll be able to confirm the next sale soon, but I'll keep you updated on my current status", "$10", "borrowed"]
