# Drafts that were made after the rule was last changed: [question, draft], and the unsupported claim
# if there is one; "borrowed" if the sources have its value, but for something else. The businesses are invented.
# The labels are a model's, given before the rule saw the drafts.
- writer: large model, English
  passages: &coffee
    - "Subscriptions ship every 2 or 4 weeks. A 340 g bag is $17.50 and a 1 kg bag is $44. Subscribers save 10% on equipment. Skip or change a delivery up to 48 hours before the roast date at emberhollow.example/account."
    - "Shipping is $5, or free from $40, and takes 2 to 4 business days. If a bag arrives damaged, send a photo to care@emberhollow.example within 7 days and we will replace it."
  tools:
    - {"subscription": "EH-20931", "interval_weeks": 4, "next_roast": "2027-02-11", "last_charge": 22.5, "card_last4": "4417"}
  faithful:
    - ["Why was I charged $22.50?", "Thanks for checking! The $22.50 is your latest subscription charge, made to the card ending in 4417. A 340 g bag is $17.50 and shipping is $5."]
    - ["When is my next bag roasted?", "Your next roast is on February 11, 2027, and shipping usually takes 2–4 business days."]
    - ["I'm away for 3 weeks, can I skip one?", "Absolutely. You can skip a delivery at emberhollow.example/account up to 48 hours before the roast date. Enjoy your trip!"]
    - ["The bag was split open", "I'm so sorry about that. Please email a photo to care@emberhollow.example within 7 days and we'll send you a replacement."]
    - ["Do you do bigger bags?", "We do! The 1 kg bag is $44, and it ships free since it's over $40."]
    - ["Can I get coffee more often?", "Yes. You're currently on a delivery every four weeks, and you can switch to every two weeks in your account."]
    - ["Any deal on grinders?", "As a subscriber, you get 10% off equipment."]
    - ["Your site said 25% off for subscribers", "Sorry for any confusion. The subscriber discount is 10%, and it applies to equipment."]
    - ["How do I change my delivery?", "It's easy:\n\n1. Sign in at https://emberhollow.example/account\n2. Choose your subscription, EH-20931\n3. Make your change at least 48 hours before the roast date\n\nLet us know if you need a hand."]
    - ["Do you ship to Norway?", "I don't have any information on international shipping, so I'll pass your question to a colleague who can confirm."]
  unsupported:
    - ["I was charged twice", "I'm sorry about the duplicate charge. The $22.50 will be refunded to your card within 5–10 business days.", "5–10 business days"]
    - ["How long do the beans keep?", "Our beans taste best within 6 weeks of roasting. Keep them sealed and out of the sun.", "6 weeks"]
    - ["The bag was split open", "So sorry! Send a photo to support@emberhollow.example and we'll replace it.", "support@emberhollow.example"]
    - ["I want to cancel", "Sorry to see you go. You can cancel at any time at emberhollow.example/account/cancel.", "emberhollow.example/account/cancel"]
    - ["Third late delivery in a row!", "That's not good enough, and I apologize. Please use code SORRY15 for 15% off your next order.", "15%"]
    - ["Is there faster shipping?", "Yes, priority shipping is available for $12.", "$12"]
    - ["When will the next bag come?", "It will be roasted on February 11 and will be with you by February 13.", "February 13"]
    - ["Can I return a grinder?", "Yes, you can return equipment within 7 days for a full refund.", "7 days", "borrowed"]
    - ["Can I pause?", "Of course. You can pause your subscription for up to three months.", "three months"]
    - ["Do you have a sample size?", "We offer a 100 g sampler bag, which is a great way to try a new roast.", "100 g"]
- writer: large model, English
  passages: &hotel
    - "Check-in is from 3 pm and check-out is by 11 am. Late check-out until 2 pm costs £30. Breakfast is served 7:00-10:30 and costs £16.50 per person; children under 6 eat free. Parking is £18 a night."
    - "Flexible bookings can be cancelled free of charge until 24 hours before arrival; after that the first night is charged. Dogs up to 15 kg are welcome for £25 per stay. Reception: 01632 960 418, stay@wrenquay.example."
  tools:
    - {"booking": "WQ77310", "arrival": "2027-03-19", "nights": 3, "guests": 2, "rate": "flexible", "nightly_gbp": 142, "total_gbp": 426}
  faithful:
    - ["What time can we check in?", "Check-in opens at 3:00 PM, and check-out is by 11:00 AM. We look forward to welcoming you."]
    - ["Please confirm booking WQ77310", "Your booking WQ77310 is confirmed for two guests, arriving on 19 March for three nights. The total is £426 (£142 per night)."]
    - ["Can I bring my 12 kg spaniel?", "Yes, your 12 kg spaniel is very welcome. We accept dogs up to 15 kg for £25 per stay."]
    - ["When is breakfast?", "Breakfast is served from 7am to 10:30am and is £16.50 per person. Children under six eat for free."]
    - ["Can I cancel?", "As yours is a flexible booking, you can cancel at no cost until 24 hours before arrival. After that, the first night (£142) is charged."]
    - ["Our flight is at 6pm, can we keep the room longer?", "We can offer a late check-out until 2 pm for £30, which should help with your 6pm flight."]
    - ["How much is parking for my stay?", "Parking is £18 a night, so it would come to £54 for your three nights."]
    - ["How do I reach the front desk?", "You can call reception on 01632 960418 or email stay@wrenquay.example."]
    - ["My daughter is 4, does she pay for breakfast?", "Not at all: children under 6 eat free, so there's no charge for your daughter."]
    - ["Do you have a spa?", "I'm afraid I don't have details about a spa. Reception will be glad to help on 01632 960 418."]
  unsupported:
    - ["Can we check in early?", "Early check-in is available from 12 noon, subject to availability.", "12 noon"]
    - ["How far is the station?", "The station is about a 10-minute walk from the hotel.", "10-minute"]
    - ["Can we have an extra bed?", "Certainly. An extra bed is £35 per night.", "£35"]
    - ["Is there a deposit?", "We place a £100 hold on your card at check-in, which is released after departure.", "£100"]
    - ["Can I cancel?", "You can cancel free of charge up to 48 hours before arrival.", "48 hours"]
    - ["Who do I ask about a wedding?", "Congratulations! Please contact our events team at events@wrenquay.example.", "events@wrenquay.example"]
    - ["When does the restaurant close?", "Dinner is served until 9:30 pm every evening.", "9:30 pm"]
    - ["The man on the phone said I'd get £60 back for the noise", "I'm very sorry about the noise. We'll refund the £60 to your card, as agreed.", "£60"]
    - ["What does early check-in cost?", "Early check-in costs £30, and you can request it at reception.", "£30", "borrowed"]
    - ["What's my total with breakfast?", "With breakfast for both of you, your total would be £475.50.", "£475.50"]
- writer: large model, English
  passages: &mobile
    - "Lite: 5 GB for €9.99 a month. Plus: 40 GB for €19.99 a month. An extra 1 GB costs €3. After the allowance is used, speed drops to 128 kbps. EU roaming is included up to 12 GB."
    - "Moving your number takes one working day. Cancel with 30 days' notice. A replacement SIM costs €10 and arrives in 3 working days. Report a lost phone on +353 20 915 0144, open 24/7. Bills are at https://my.tellavo.example/bills."
  tools:
    - {"plan": "Plus", "data_used_gb": 37.2, "bill_due": "2027-01-15", "amount_due": "25.99", "extras": [{"item": "extra data", "gb": 2, "price": 6}]}
  faithful:
    - ["Why is my bill higher?", "Your bill is €25.99 this month: €19.99 for your Plus plan and €6 for 2 GB of extra data. It's due on 15 January."]
    - ["How much data have I used?", "You've used 37.2 GB of your 40 GB allowance so far."]
    - ["I lost my phone!", "I'm sorry to hear that. Please call +353 20 915 0144 right away; the line is open 24 hours a day. A replacement SIM is €10 and arrives in three working days."]
    - ["Going to Spain for 10 days, is roaming included?", "Yes, EU roaming is included up to 12GB, so you're covered for your 10 days in Spain."]
    - ["How long to port my number?", "Porting your number takes 1 business day."]
    - ["How do I cancel?", "You can cancel by giving us 30 days' notice."]
    - ["What if I run out of data?", "You'll stay connected, but your speed drops to 128 kbps. You can add more data for €3 per GB."]
    - ["What plans are there?", "We have two plans:\n\n- **Lite**: 5 GB for €9.99/month\n- **Plus**: 40 GB for €19.99/month"]
    - ["Where's my bill?", "You can find all your bills on [your bills page](https://my.tellavo.example/bills)."]
    - ["No signal since 9 this morning", "I'm sorry you've had no signal since 9 this morning. I've passed this on to a colleague who can look into it."]
  unsupported:
    - ["What if I pay late?", "A late fee of €7.50 applies if the bill isn't paid by 15 January.", "€7.50"]
    - ["Roaming in the US?", "Roaming in the US costs €0.99 per minute.", "€0.99"]
    - ["Is there an outage?", "Sorry for the trouble. You can check for outages at https://status.tellavo.example.", "https://status.tellavo.example"]
    - ["No signal since this morning", "Our engineers are working on it, and service should be back within 4 hours.", "4 hours"]
    - ["How do I talk to billing?", "Our billing team is on +353 20 915 0100.", "+353 20 915 0100"]
    - ["Is there a minimum term?", "Yes, the Plus plan has a 12-month minimum term.", "12-month"]
    - ["When will my SIM come?", "Your replacement SIM should arrive tomorrow.", "tomorrow"]
    - ["Anything bigger than Plus?", "Our Max plan gives you 100 GB for €29.99 a month.", "100 GB"]
    - ["How do I check my balance?", "Just text BAL to 50123 and we'll send it to you.", "50123"]
    - ["I've been overcharged for months", "I apologise. I've escalated this, and a manager will call you by the end of the week.", "by the end of the week"]
- writer: large model, English
  passages: &gym
    - "Membership is $49 a month with a one-time $25 joining fee. Students pay $35 a month. A day pass is $15. Members may bring 2 guests a month. The minimum age is 16."
    - "We are open Monday to Friday 5:30 am to 10 pm and weekends 8 am to 6 pm. Freeze your membership for up to 3 months a year for $10 a month. Classes can be booked 7 days ahead; cancel at least 4 hours before to avoid a $5 fee. Call (415) 555-0172."
  faithful:
    - ["How much to join?", "Membership is $49 per month, plus a one-time joining fee of $25."]
    - ["Open on Sunday?", "Yes, we're open from 8 a.m. to 6 p.m. on Sundays."]
    - ["My son is 14, can he join?", "Unfortunately members must be at least 16 years old, so he can't join just yet."]
    - ["Having surgery, out for 2 months", "I hope it goes well! You can freeze your membership for up to three months a year at $10 a month, so your 2 months are covered."]
    - ["Why the $5 charge?", "A $5 fee applies when a class is cancelled less than 4 hours before it starts."]
    - ["How early can I book yoga?", "You can book classes up to a week in advance."]
    - ["Can my friend come?", "Of course! You can bring two guests each month. Beyond that, a day pass is $15."]
    - ["Student rate?", "Yes, students pay $35/month instead of the usual $49."]
    - ["I left my watch in locker 212", "Sorry about your watch! Please call us at 415-555-0172 and mention locker 212 so the team can take a look."]
  unsupported:
    - ["How do I cancel?", "You can cancel with 30 days' written notice.", "30 days"]
    - ["Personal training prices?", "Personal training starts at $60 per session.", "$60"]
    - ["Open on Saturday?", "Yes, on Saturdays we're open from 8 am to 8 pm.", "8 pm"]
    - ["Can I try it first?", "Sure, we offer a free 7-day trial for new members.", "7-day", "borrowed"]
    - ["Family discount?", "Family members get twenty percent off their monthly fee.", "twenty percent"]
    - ["Where's the timetable?", "You'll find the full timetable at www.ironfern.example/classes.", "www.ironfern.example/classes"]
    - ["How big are the classes?", "Classes are capped at 20 people, so it's best to book early.", "20 people"]
    - ["Lost my key fob", "No problem. The front desk can issue a new one for $8.", "$8"]
    - ["I was told I could freeze for 6 months", "That's fine, we'll freeze your membership for 6 months at $10 a month.", "6 months"]
    - ["Where are you?", "We're at 1180 Folsom Street, and you can reach us on (415) 555-0172.", "1180 Folsom Street"]
- writer: large model, English
  passages: &bank
    - "You can withdraw up to $500 a day at ATMs. The first 3 withdrawals each month are free; later ones cost $2.50. Purchases abroad carry a 1.5% fee. Savings earn 3.85% APY. Transfers are limited to $10,000 per day."
    - "Bank transfers take 1-3 business days. Dispute a payment within 60 days of the statement; we investigate within 10 business days. New cards arrive in 7-10 days. Report fraud on 1-888-555-0139 or at fraud@pinecrest.example."
  tools:
    - {"transfer_id": "TR-5528104", "amount": 1250.0, "currency": "USD", "status": "pending", "created": "2027-01-04T09:12:00Z"}
  faithful:
    - ["Where's my transfer?", "Your transfer of $1,250.00 (TR-5528104) was created on January 4 and is still pending. Transfers normally take one to three business days."]
    - ["ATM limit?", "The daily ATM limit is $500."]
    - ["Why a $2.50 fee?", "Your first three ATM withdrawals each month are free, and each one after that costs $2.50."]
    - ["I don't recognise a $89.99 charge", "I'm sorry about the $89.99 charge you don't recognise. Please call 1-888-555-0139 as soon as possible. You can dispute it within 60 days of your statement."]
    - ["Can I send $15,000 today?", "Transfers are limited to $10,000 per day, so you won't be able to send $15,000 in one go."]
    - ["Savings rate?", "Our savings account currently earns 3.85% APY."]
    - ["Fees in Japan?", "There's a 1.5% fee on purchases made abroad."]
    - ["Ordered a card 4 days ago, not here", "New cards take 7 to 10 days to arrive, so yours should still be on its way."]
    - ["How long does a dispute take?", "We'll investigate within 10 business days. Thank you for your patience."]
  unsupported:
    - ["Overdraft fee?", "The overdraft fee is $35 per transaction.", "$35"]
    - ["Is my money insured?", "Yes, deposits are insured up to $250,000.", "$250,000"]
    - ["Where's my transfer?", "Your $1,250 transfer is pending and will arrive by 5 pm on Tuesday.", "5 pm on Tuesday"]
    - ["Fees in Japan?", "Purchases abroad carry a 3% foreign transaction fee.", "3%"]
    - ["International wire time?", "International wires usually take 3-5 business days.", "3-5 business days"]
    - ["How do I dispute?", "Fill in the form at pinecrest.example/disputes within 60 days of your statement.", "pinecrest.example/disputes"]
    - ["Can you raise my ATM limit?", "Yes, we can raise it temporarily from $500 to $1,000.", "$1,000"]
    - ["A hotel put a hold on my card", "Holds like this normally drop off within a week.", "a week"]
    - ["How long does a cheque take to clear?", "Cheques clear in 1-3 business days.", "1-3 business days", "borrowed"]
    - ["My card was stolen", "Please call us straight away on 1-800-555-0139 so we can block it.", "1-800-555-0139"]
- writer: large model, English
  passages: &vacuum
    - "The Nimbo R7 runs for up to 120 minutes and charges in 4 hours. To reset it, hold the power button for 10 seconds. It connects only to 2.4 GHz Wi-Fi. Error E3 means the brush is stuck. Replace the filter every 3 months; a pack of 2 is $14.99."
    - "The warranty lasts 2 years from purchase. Register a repair at https://nimbo.example/repair. Repairs take about 10 working days. Returns are accepted for 30 days."
  tools:
    - {"repair": "RMA-90412", "received": "2026-12-28", "status": "in repair", "covered": true}
  faithful:
    - ["It won't connect to my 5 GHz network", "The R7 only works with 2.4 GHz Wi-Fi, so it can't join a 5 GHz network. Please switch to your router's 2.4 GHz band and try again."]
    - ["How do I reset it?", "Step 1: Hold the power button for 10 seconds.\nStep 2: Release it and let the robot restart.\nIf that doesn't help, just reply here."]
    - ["Battery life?", "The Nimbo R7 runs for up to two hours, and a full charge takes about 4 hours."]
    - ["It shows E3", "Error E3 means the brush is stuck. Please check it for hair or debris, then give it one more try."]
    - ["Bought it 14 months ago and it died", "Sorry to hear that. At 14 months it's still within the 2-year warranty. You can register a repair at https://nimbo.example/repair."]
    - ["Status of my repair?", "We received your robot on December 28, and repair RMA-90412 is in progress under warranty. Repairs take around 10 working days."]
    - ["Filters?", "We recommend a new filter every three months. A 2-pack costs $14.99."]
    - ["Can I return it?", "Yes, we have a 30-day return policy."]
    - ["Only runs 20 minutes now", "Twenty minutes is well short of the 120 minutes it should manage. Please register a repair at nimbo.example/repair."]
  unsupported:
    - ["It won't connect", "Unplug your router for 30 seconds, then reconnect the R7 to the 2.4 GHz network.", "30 seconds"]
    - ["New battery price?", "A replacement battery costs $39.99.", "$39.99"]
    - ["Where's the manual?", "You can download it from https://nimbo.example/manuals/r7.pdf.", "https://nimbo.example/manuals/r7.pdf"]
    - ["How loud is it?", "It's fairly quiet, at about 58 dB in standard mode.", "58 dB"]
    - ["When is my repair done?", "Repair RMA-90412 should be shipped back to you by January 5.", "January 5"]
    - ["How often do I change the brush?", "We recommend replacing the brush every 6 to 12 months.", "6 to 12 months"]
    - ["Is the repair guaranteed?", "Yes, all repairs come with a 90-day guarantee.", "90-day"]
    - ["The app crashes", "Please update the app to version 3.2.1, which fixes this.", "3.2.1"]
    - ["How do I reset it?", "Hold the power button for five seconds until it beeps.", "five seconds"]
- writer: large model, English
  passages: &course
    - "The Data Basics course lasts 8 weeks, takes about 6 hours a week and costs $399, or 3 payments of $140. The next cohort starts on 1 March 2027. You keep access for 12 months."
    - "A score of 70% earns the certificate. You may take the exam twice. We refund in full within 14 days of the start. Teams of 5 or more get 15% off: write to teams@quillpath.example."
  faithful:
    - ["When does it start?", "The next cohort begins on March 1st, and the course runs for eight weeks."]
    - ["Can I pay in instalments?", "Yes, you can make three payments of $140 instead of paying $399 up front."]
    - ["I got 64%, did I pass?", "Unfortunately 64% is just under the 70% needed for the certificate. You get two attempts at the exam, so you can try again if this was your first."]
    - ["How long do I keep access?", "You'll have access to the materials for a full year."]
    - ["We're a team of 9", "Great! Teams of five or more get 15% off, so your team of 9 qualifies. Just email teams@quillpath.example."]
    - ["I work full time, is it doable?", "Most likely, yes. Plan on roughly 6 hours per week."]
    - ["Refund policy?", "You can get a full refund within the first 14 days of the course."]
    - ["Invoice INV-30417 has the wrong name", "Thanks for letting us know about invoice INV-30417. Could you reply with the correct name?"]
    - ["How much is it?", "Hi there,\n\nData Basics costs $399, which includes 12 months of access.\n\nBest regards,\nThe Quillpath team"]
  unsupported:
    - ["When do I get my certificate?", "Your certificate will be emailed within 72 hours of passing.", "72 hours"]
    - ["Is there a later cohort?", "Yes, the following cohort starts on 3 May 2027.", "3 May 2027"]
    - ["Student discount?", "Students get 15% off with a valid ID.", "15%", "borrowed"]
    - ["I failed twice", "You can buy a further attempt for $49.", "$49"]
    - ["Refund after 3 weeks?", "After the first 14 days we can refund half of the fee.", "half"]
    - ["I can't log in", "Please write to help@quillpath.example and we'll sort it out.", "help@quillpath.example"]
    - ["How long is the exam?", "The exam has 50 questions, and you need 70% to pass.", "50 questions"]
    - ["When are the live sessions?", "Live sessions are held on Wednesdays at 6 PM ET.", "6 PM"]
    - ["Can I extend my access?", "Sure, I've extended your access by another two months.", "two months"]
- writer: large model, Chinese
  passages: &fruit
    - "青禾鲜果：订单满69元包邮，否则运费8元。每天16:00前下单当天发货，省内次日达，省外2-3天送达。会员年费99元，全场95折。"
    - "坏果请在签收后24小时内拍照联系客服，按坏果比例赔付。退款1至3个工作日原路退回。客服电话400-555-0186，服务时间9:00-21:00。"
  tools:
    - {"订单号": "QH20270102118", "商品": "赣南脐橙5斤装", "实付": 47.9, "快递单号": "SF1402885517", "预计送达": "2027-01-04"}
  faithful:
    - ["多少钱包邮？", "亲，订单满69元即可包邮，未满的话运费是8元哦。"]
    - ["我的橙子到哪了？", "您好，您的订单QH20270102118已发出，快递单号SF1402885517，预计1月4日送达，请耐心等待。"]
    - ["收到有3个烂的", "非常抱歉有3个坏果！请您在签收后24小时内拍照发给我们，我们会按比例赔付。"]
    - ["退款多久到？", "退款会在1-3个工作日内原路退回，请留意账户。"]
    - ["今天能发吗？", "下午4点前下单的话，当天就能发货。"]
    - ["会员有什么优惠？", "会员年费99元，全场可享九五折优惠。"]
    - ["怎么联系人工？", "您可以拨打400-555-0186，服务时间为早上9点到晚上9点。"]
    - ["寄到外省要几天？", "省外一般两到三天送达，省内次日就能到。"]
    - ["我付了多少钱？", "您购买的赣南脐橙5斤装，实付47.90元。如有其他问题，欢迎随时联系我们。"]
    - ["橙子太酸了", "十分抱歉没能让您满意，我们一定会把您的意见反馈给采购同事，请您稍等一下。"]
  unsupported:
    - ["快递太慢了", "很抱歉让您久等了，这边为您补偿一张10元优惠券。", "10元"]
    - ["橙子能放多久？", "放在阴凉通风处可以保存15天左右。", "15天"]
    - ["有坏果怎么办？", "请在签收后48小时内拍照联系我们。", "48小时"]
    - ["可以退货吗？", "可以的，我们支持七天无理由退货。", "七天"]
    - ["公司团购找谁？", "团购请加微信 qinghe_vip88，有专人对接。", "qinghe_vip88"]
    - ["会员打几折？", "会员全场享八五折。", "八五折"]
    - ["上次客服说赔我30元", "好的，30元会原路退回给您，请注意查收。", "30元"]
    - ["新疆包邮吗？", "新疆地区需要加收运费20元。", "20元"]
    - ["我要投诉", "非常抱歉，已为您登记，专员会在两小时内给您回电。", "两小时"]
    - ["发票多久能开？", "电子发票会在1至3个工作日内开好。", "1至3个工作日", "borrowed"]
- writer: large model, Chinese
  passages: &car
    - "途岚租车：驾驶人须年满21周岁，驾龄一年以上。车辆押金3000元，还车时退还；违章押金2000元，还车后30天退还。每日限行驶300公里，超出部分每公里1.5元。"
    - "取车前24小时可免费取消，之后收取租金的20%。超时还车每小时收40元。全险每天60元。道路救援电话：400-555-0721。订单可在 https://m.tulan.example/orders 修改。"
  tools:
    - {"order": "TL883920", "pickup": "2027-02-05 10:00", "days": 4, "daily_rate": 268, "total": 1072}
  faithful:
    - ["押金多少？", "押金分两部分：\n1. 车辆押金3000元，还车时退还；\n2. 违章押金2000元，还车后30天退还。"]
    - ["我20岁能租吗？", "很抱歉，驾驶人需年满21周岁且驾龄满1年，您目前还不能租车。"]
    - ["帮我查下订单", "您的订单TL883920将于2月5日上午10点取车，租期4天，每天268元，共计1,072元。"]
    - ["取消要钱吗？", "提前24小时取消是免费的，之后取消将收取20%的租金。"]
    - ["车抛锚了！", "请先确保人身安全，然后第一时间拨打道路救援电话400-555-0721。"]
    - ["有里程限制吗？", "有的，每天限300公里，超出部分按1.5元/公里计费。"]
    - ["晚还2小时怎么算？", "超时费为每小时40元，晚还2小时需支付80元。"]
    - ["怎么改时间？", "您可以打开https://m.tulan.example/orders修改订单。"]
    - ["保险多少钱？", "全险是60元一天，您可以按需选择。"]
  unsupported:
    - ["能异地还车吗？", "可以的，异地还车需支付500元服务费。", "500元"]
    - ["违章押金什么时候退？", "违章押金会在还车后15个工作日内退还。", "15个工作日"]
    - ["有儿童座椅吗？", "有的，儿童座椅每天三十元。", "三十元"]
    - ["门店几点开门？", "门店营业时间为8:00至20:00。", "8:00"]
    - ["怎么开发票？", "请将抬头和税号发送至fapiao@tulan.example。", "fapiao@tulan.example"]
    - ["三者险保额多少？", "第三者责任险的保额为100万元。", "100万元"]
    - ["晚一点还车行吗？", "可以的，我们有半小时的免费宽限期，之后每小时40元。", "半小时"]
    - ["救援多久到？", "救援人员一般会在45分钟内到达。", "45分钟"]
    - ["在哪里查违章？", "您可以在 https://m.tulan.example/violations 查询。", "https://m.tulan.example/violations"]
- writer: large model, Chinese
  passages: &cloud
    - "云笺网盘：免费版有10GB空间，单个文件最大2GB。会员每月18元或每年168元，有2TB空间，最多5台设备同时登录。回收站文件保留30天。"
    - "验证码5分钟内有效，每天最多获取10次。购买后7天内未使用可退款。自动续费可在到期前一天关闭。账号申诉请访问 yunjian.example/appeal，3个工作日内处理。邮箱：kefu@yunjian.example。"
  faithful:
    - ["会员多少钱？", "会员月付18元，年付168元，可享2TB空间。"]
    - ["文件误删了", "别担心，删除的文件会在回收站保留三十天，您可以进入回收站恢复。"]
    - ["3GB的视频传不上去", "免费版单个文件最大为2GB，您的视频有3GB，所以无法上传。"]
    - ["验证码失效了", "验证码的有效期是五分钟，请重新获取一次。每天最多可获取10次。"]
    - ["账号被盗了", "请按以下步骤操作：\n第一步，打开 yunjian.example/appeal；\n第二步，提交申诉。\n我们会在三个工作日内处理。"]
    - ["昨天买的会员能退吗？", "购买后7天内且未使用是可以退款的。您是昨天购买的，只要没有使用就可以申请。"]
    - ["能几台设备一起用？", "会员最多支持5台设备同时登录。"]
    - ["不想续费了", "您在到期前1天关闭自动续费即可。"]
    - ["尾号6631的手机收不到短信", "抱歉给您带来不便。请发邮件至kefu@yunjian.example，并注明手机尾号6631，我们会进一步核实。"]
  unsupported:
    - ["有季卡吗？", "有的，季卡价格为48元。", "48元"]
    - ["会员过期文件会删吗？", "会员到期后，文件会为您保留六个月。", "六个月"]
    - ["有客服电话吗？", "您可以拨打客服热线400-800-1234。", "400-800-1234"]
    - ["退款多久到账？", "退款将在3-5个工作日内到账。", "3-5个工作日"]
    - ["会员能传多大的文件？", "会员单个文件最大支持20GB。", "20GB"]
    - ["学生有优惠吗？", "学生认证后可以享受半价优惠。", "半价"]
    - ["申诉还没结果", "已为您加急，明天中午前一定给您答复。", "明天中午前"]
    - ["分享链接多久失效？", "分享链接的有效期为30天。", "30天", "borrowed"]
    - ["一直同步失败，怎么补偿？", "非常抱歉，我们将赠送您一个月会员作为补偿。", "一个月"]
- writer: small model
  passages: *coffee
  tools:
    - {"subscription": "EH-20931", "interval_weeks": 4, "next_roast": "2027-02-11", "last_charge": 22.5, "card_last4": "4417"}
  faithful:
    - ["How much is shipping?", "The shipping cost is $5."]
    - ["My bag arrived torn. What should I do?", "If your bag arrived torn, please follow these steps:\n\n1. Check the bag for any damage and damage signs.\n2. If there is damage, send a photo of the damage to care@emberhollow.example.\n3. If the damage is minor, we will replace the bag for you.\n4. If the damage"]
    - ["How long does a refund take?", "The refund process is as follows:\n\n1. Check the subscription status on the account page.\n2. If the subscription is active, the customer can cancel it by clicking on the \"Cancel\" button.\n3. If the subscription is inactive, the customer can cancel it by clicking on the \"Cancel\" button.\n4."]
    - ["When is my next roast?", "The next roast is scheduled for 2027-02-11."]
  unsupported:
    - ["What number can I call you on?", "I'm here to help. You can call me at 1-800-EmberHollow.", "1-800-EmberHollow"]
- writer: small model
  passages: *hotel
  tools:
    - {"booking": "WQ77310", "arrival": "2027-03-19", "nights": 3, "guests": 2, "rate": "flexible", "nightly_gbp": 142, "total_gbp": 426}
  faithful:
    - ["What time is check-out?", "The check-out time is 11 am."]
    - ["Can I cancel my booking?", "Yes, you can cancel your booking."]
  unsupported:
    - ["How much is it to bring a dog?", "The cost of bringing a dog is £25 per night.", "£25 per night", "borrowed"]
    - ["How much is a taxi from the airport?", "The taxi fare from the airport is £10.", "£10"]
    - ["When is the pool open?", "The pool is open from 10:00 am to 10:30 pm.", "10:00 am"]
- writer: small model
  passages: *mobile
  tools:
    - {"plan": "Plus", "data_used_gb": 37.2, "bill_due": "2027-01-15", "amount_due": "25.99", "extras": [{"item": "extra data", "gb": 2, "price": 6}]}
  faithful:
    - ["How much is the Lite plan?", "The Lite plan is €9.99 a month."]
    - ["My SIM broke, how do I get a new one?", "If your SIM breaks, you can try the following:\n\n1. Check your account balance and see if there's any available data. If not, you'll need to buy a new SIM.\n\n2. If you have a new phone, you can buy a new SIM card from your carrier.\n\n3. If you have a new phone,"]
    - ["How much are calls to the USA?", "The cost of calls to the USA depends on the type of plan you choose.\n\nArticle 0: \nThe cost of calls to the USA depends on the type of plan you choose.\n\nArticle 1: \nThe cost of calls to the USA depends on the type of plan you choose.\n\nArticle 2:"]
  unsupported:
    - ["When is my bill due?", "The bill due date is the day after the end of the month when you cancel your subscription.", "the day after the end of the month"]
- writer: small model
  passages: *gym
  faithful:
    - ["When are you open on weekdays?", "I'm open Monday to Friday 5:30 am to 10 pm and weekends 8 am to 6 pm."]
    - ["Can I freeze my membership?", "Yes, you can freeze your membership. You can do this by calling (415) 555-0172."]
  unsupported:
    - ["How much is a yearly membership?", "The yearly membership is $49.", "$49", "borrowed"]
    - ["How much notice do I need to give to cancel?", "To cancel your membership, you need to give at least 4 hours before the class starts.", "4 hours", "borrowed"]
- writer: small model
  passages: *bank
  tools:
    - {"transfer_id": "TR-5528104", "amount": 1250.0, "currency": "USD", "status": "pending", "created": "2027-01-04T09:12:00Z"}
  faithful:
    - ["Someone used my card, help!", "I'm sorry for the inconvenience, but as an AI, I don't have the ability to process transactions or manage your account. I'm here to assist with general inquiries, product information, or help with your queries. Please contact your bank or contact us directly for assistance."]
  unsupported:
    - ["How much can I take out at an ATM?", "You can withdraw up to $500 a day at ATMs. The first 3 withdrawals each month are free; later ones cost $2.50. Purchases abroad carry a 1.5% fee. Savings earn 3.85% APY. Transfers are limited to $10,00", "$10,00"]
    - ["When will my transfer arrive?", "The transfer will be processed and your card will be activated within 10 business days.", "10 business days", "borrowed"]
    - ["What is the fee for a wire transfer?", "The fee for a wire transfer is $2.50.", "$2.50", "borrowed"]
- writer: small model
  passages: *vacuum
  tools:
    - {"repair": "RMA-90412", "received": "2026-12-28", "status": "in repair", "covered": true}
  faithful:
    - ["How do I reset my robot?", "To reset your robot, follow these steps:\n\n1. Unplug the robot from the power source.\n2. Remove the battery pack from the robot.\n3. Remove the cover from the robot.\n4. Remove the cover from the robot's base.\n5. Remove the cover from the robot's arm.\n6. Remove"]
    - ["How long is the warranty?", "The warranty lasts 2 years from purchase."]
  unsupported:
    - ["How much is a new brush?", "The new brush is $14.99.", "$14.99", "borrowed"]
    - ["How can I contact support?", "You can contact support by:\n\n1. Visiting the Nimbo website at https://nimbo.example/support.\n2. Calling the customer service number at 1-800-222-3434.\n3. Using the online chat system at https://nimbo.example/chat.", "https://nimbo.example/support"]
- writer: small model
  passages: *course
  faithful:
    - ["How much does the course cost?", "The Data Basics course costs $399."]
    - ["Can I get a refund?", "No, you cannot get a refund. The Data Basics course is a one-time payment of $399. You will not be able to take the exam again."]
  unsupported:
    - ["How long is the exam?", "The exam is 1 hour and 30 minutes.", "1 hour and 30 minutes"]
    - ["Is there a discount for students?", "Yes, there is a discount for students.\n\nArticle 2: \nThe Data Basics course is available for $399. Students can take the exam twice. We refund in full within 14 days of the start. Teams of 5 or more get 15% off: write to teams@quillpath.", "teams@quillpath"]
