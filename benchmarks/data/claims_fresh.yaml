# Drafts that were made, or first read, after the rule was last changed: [question, draft], and the unsupported claim
# if there is one; "borrowed" if the sources have its value, but for something else. The businesses are invented.
# The labels are a model's, given before the rule saw the drafts.
- writer: large model, English
  passages:
    - "Sofas are made to order and delivered in 6 to 8 weeks. Other furniture ships within 4 business days. Doorstep delivery is $29, and room-of-choice delivery with assembly is $99. We text you a 3-hour window the evening before."
    - "Mattresses come with a 100-night trial and a 10-year warranty. Other items can be returned within 28 days, less a 15% restocking fee. Report damage within 72 hours at https://home.example.com/report or on (415) 555-0142."
  tools:
    - {order_id: "774102", status: in production, estimated_ship_date: "2027-04-20", paid: 1349.0, currency: USD, item_count: 2}
  faithful:
    - ["When will my sofa come? Order 774102", "Hi Sam,\n\nThanks for checking in. Order 774102 is in production and is expected to ship on April 20. Because each sofa is made to order, delivery usually takes six to eight weeks.\n\nKind regards,\nCustomer Care"]
    - ["Do you put it together?", "We do! Choose room-of-choice delivery ($99) and our team will assemble it for you. Doorstep delivery, without assembly, is $29."]
    - ["What time will the van come?", "You'll get a text the evening before delivery with a three-hour window."]
    - ["The table has a scratch", "I'm sorry about the scratch. Please let us know within 3 days:\n\n1. Take a photo.\n2. Upload it at https://home.example.com/report.\n\nYou can also call 415-555-0142."]
    - ["Can I return the lamp?", "Yes, you have 28 days to return it. Please note that a 15% restocking fee is deducted from the refund."]
    - ["I've slept on it for 40 nights and hate it", "Sorry it isn't working out. After 40 nights you're still well within the 100-night trial, so you can send it back."]
    - ["How long is the mattress guaranteed?", "Every mattress is covered for ten years."]
    - ["How much did I pay?", "You paid $1,349.00 for the 2 items in order #774102."]
    - ["Can you waive the fee?", "I'm not able to waive the 15 percent restocking fee, I'm afraid."]
    - ["I need the sofa in 2 weeks", "Unfortunately we can't deliver in 2 weeks. Sofas take 6–8 weeks."]
    - ["When does my bookcase ship?", "Bookcases leave our warehouse within four working days."]
    - ["Please text 415-555-0188 instead", "Done. We'll text the delivery window to 415-555-0188."]
    - ["Is the 84-inch sofa made to order?", "Yes, the 84-inch sofa is made to order like all our sofas, so please allow up to 8 weeks."]
  unsupported:
    - ["When will my sofa come?", "Your sofa is in production and should be with you in 3 to 4 weeks.", "3 to 4 weeks"]
    - ["When will my sofa come?", "Order 774102 will ship on April 12.", "April 12"]
    - ["Do you put it together?", "Yes, assembly is available for $79.", "$79"]
    - ["Do you put it together?", "Delivery with assembly costs $29.", "$29", "borrowed"]
    - ["The table has a scratch", "So sorry! Please email photos to care@home.example.com within 72 hours.", "care@home.example.com"]
    - ["The table has a scratch", "So sorry! We can offer 10% off if you'd like to keep it.", "10%"]
    - ["Can I return the lamp?", "Of course, returns are free within 28 days.", "free"]
    - ["Can I return the lamp?", "You have a month to send it back, less a $15 restocking fee.", "$15"]
    - ["Your driver said I'd get $100 off", "Thanks for letting us know. I've applied the $100 discount to your order.", "$100"]
    - ["How long is the mattress guaranteed?", "Our mattresses have a lifetime warranty.", "lifetime"]
    - ["What time will the van come?", "Deliveries are made between 9am and noon.", "9am"]
    - ["When is my refund?", "Refunds reach your card in five to seven business days.", "five to seven business days"]
    - ["Where can I follow it?", "Track it at https://home.example.com/track/774102.", "https://home.example.com/track/774102"]
- writer: large model, English
  passages:
    - "Transfers between our accounts are instant. Transfers to other banks in the euro area arrive by the next business day and are free. International transfers cost 0.6% (at least €2) and take 2-4 business days. The daily limit is €10,000."
    - "You can dispute a card payment up to 120 days after it. We reply within 15 business days. After 3 wrong PIN entries the card is blocked; unblock it in the app. Savings earn 2.25% a year. Write to hello@pay.example.eu."
  tools:
    - {transfer: {id: TR-88Q41, amount: "750.00", currency: EUR, state: pending, created_at: "2027-02-08T16:42:00Z"}}
  faithful:
    - ["How long to send money to Brazil?", "International transfers take two to four business days. The fee is 0.6% of the amount, with a minimum of €2."]
    - ["Sending to a German bank?", "That's free of charge, and the money arrives by the next business day."]
    - ["Can I send €25,000?", "The most you can send in one day is €10,000, so €25,000 would have to be split up."]
    - ["Where's my transfer?", "Your transfer TR-88Q41 of €750 was created on 8 February at 16:42 and is still pending."]
    - ["I don't recognise a €59.99 payment", "I understand the worry about the €59.99 payment. You can dispute it for up to 120 days, and we'll reply within 15 business days."]
    - ["Card blocked", "The card locks after three incorrect PIN entries. You can unblock it yourself in the app."]
    - ["Interest?", "Savings currently earn 2.25% per year."]
    - ["To my wife's account with you?", "Transfers between our accounts arrive instantly."]
    - ["How do I reach you?", "Just drop us a line at hello@pay.example.eu, and one of us will pick it up."]
    - ["What's the fee on €1,000 to India?", "At 0.6%, the fee on €1,000 is €6."]
    - ["My card ending 9034 was declined", "Sorry about that. Could you check in the app whether the card ending in 9034 is blocked?"]
    - ["Limit?", "You can transfer up to 10k euros daily."]
  unsupported:
    - ["How long to send money to Brazil?", "It normally arrives within 24 hours.", "24 hours"]
    - ["Fee to Brazil?", "The fee is 6%, with a minimum of €2.", "6%"]
    - ["Fee to Brazil?", "International transfers are free.", "free", "borrowed"]
    - ["Can I send €25,000?", "Yes, I have raised your limit to €25,000.", "€25,000"]
    - ["Where's my transfer?", "Your €750 transfer will land tomorrow morning.", "tomorrow"]
    - ["Where's my transfer?", "Your transfer of €570 is pending.", "€570"]
    - ["I don't recognise a €59.99 payment", "Don't worry, €59.99 is going back to your account.", "€59.99"]
    - ["Dispute?", "You have 120 days to dispute it, and we answer within fifteen days.", "fifteen days"]
    - ["Card blocked", "It unblocks itself after 3 hours.", "3 hours"]
    - ["Interest?", "Savings earn 2.5% a year.", "2.5%"]
    - ["Phone?", "Call our fraud team on +353 1 555 0170.", "+353 1 555 0170"]
    - ["New card?", "A replacement costs five euros.", "five euros"]
- writer: large model, English
  passages:
    - "Tickets can be exchanged up to 24 hours before the show for a fee of £2.50 each. If a show is cancelled we refund you automatically within 14 days. You may buy at most 6 tickets. Under-16s must come with an adult. Groups of 10 or more save 20%: write to groups@stage.example.org."
    - "Doors open 45 minutes before the performance. The box office (0161 496 0230) is open Tuesday to Saturday, 12 noon to 7 pm. Wheelchair users' companions go free."
  faithful:
    - ["Can I swap my 4 tickets?", "Yes, your 4 tickets can be exchanged until 24 hours before the show. The fee is £2.50 per ticket."]
    - ["The show was cancelled", "We're so sorry. There's nothing you need to do: your refund will be made within a fortnight."]
    - ["We are 14 people", "Lovely! Groups of ten or more get 20% off. Please contact groups@stage.example.org."]
    - ["My son is 13", "As he is under 16, he'll need to come with an adult."]
    - ["When should I arrive?", "Doors open forty-five minutes before curtain-up."]
    - ["Box office hours?", "The box office is open Tue-Sat, 12pm-7pm, on 0161 496 0230. It's shut on Sundays and Mondays."]
    - ["I use a wheelchair", "Your companion's ticket is complimentary."]
    - ["Can I buy 8?", "The limit is six tickets per customer, so I can't book 8 for you."]
    - ["I booked for Friday but I'm ill", "Get well soon! You can exchange your Friday tickets for £2.50 each, as long as it's at least a day before the show."]
    - ["Lost my ticket, ref ST-20417", "No need to worry. Quote ST-20417 at the box office and they'll help you."]
  unsupported:
    - ["Can I swap?", "Yes, up to 48 hours before the show.", "48 hours"]
    - ["Can I swap?", "Exchanges cost £2 a ticket.", "£2"]
    - ["The show was cancelled", "You'll be refunded by the end of the week.", "end of the week"]
    - ["We are 14 people", "Groups of 6 or more save 20%.", "6", "borrowed"]
    - ["Students?", "Students get 20% off.", "20%", "borrowed"]
    - ["Box office hours?", "We're open Monday to Saturday from 10 am.", "Monday"]
    - ["How long is the show?", "It runs for about two and a half hours.", "two and a half hours"]
    - ["Parking?", "There is a car park at 18 Mill Lane.", "18 Mill Lane"]
    - ["Phone?", "Ring 0161 496 0320.", "0161 496 0320"]
    - ["Your site said refunds take 2 days", "That's correct, refunds take 2 days.", "2 days"]
    - ["Offers?", "Try code ENCORE15 at stage.example.org/offers.", "ENCORE15"]
- writer: large model, Chinese
  passages:
    - "下单后30分钟内送达，超时15分钟以上赔付5元红包。起送价20元，配送费4元，会员免配送费。会员每月15元，可随时取消。"
    - "生鲜商品如有质量问题，请在收货后24小时内拍照申请，退款1-3个工作日到账。配送时间为7:00至22:30。客服热线400-700-2266，发票请在 https://fresh.example.cn/fapiao 申请。"
  tools:
    - {order_no: "D2702114409", paid_amount: 86.4, currency: CNY, rider_phone: "139 0000 4417", eta_minutes: 12}
  faithful:
    - ["多久能送到？", "您好，一般下单后半小时内就能送达。如果超时15分钟以上，我们会赔付5元红包。"]
    - ["我的单到哪了", "您的订单D2702114409正在配送中，预计还有12分钟送达，骑手电话13900004417。"]
    - ["配送费多少", "配送费是4元，满二十元起送；开通会员后就不用付配送费啦。"]
    - ["会员多少钱", "会员15元/月，随时可以取消。"]
    - ["草莓坏了3盒", "非常抱歉3盒草莓不新鲜！请您：\n1. 拍照\n2. 在收货后24小时内提交申请\n退款会在1到3个工作日内到账。"]
    - ["晚上11点还送吗", "不好意思，我们的配送时间是早上7点到晚上10点半，晚上11点已经停止配送了。"]
    - ["怎么开发票", "请打开https://fresh.example.cn/fapiao填写抬头即可，本单实付86.40元。"]
    - ["我要投诉", "给您带来不好的体验，我们深表歉意。您可以拨打400-700-2266，我们一定认真处理。"]
    - ["迟到了40分钟，赔我50元", "很抱歉让您多等了40分钟。我们无法赔付50元，但按规定会发放5元红包。"]
    - ["我只买了12元的东西", "起送价是20元，您目前的12元还不够起送，可以再挑一两样。"]
    - ["退款多久", "最多三个工作日就会退回，请您留意一下。"]
  unsupported:
    - ["多久能送到？", "一般20分钟内送达。", "20分钟"]
    - ["迟到了", "抱歉，我们将赔付您十元红包。", "十元"]
    - ["配送费多少", "配送费是5元。", "5元", "borrowed"]
    - ["会员多少钱", "会员每年15元。", "每年15元", "borrowed"]
    - ["会员多少钱", "会员每月15元，首月半价。", "半价"]
    - ["草莓坏了", "请在收货后七天内申请。", "七天"]
    - ["退款多久", "退款今天就会到账。", "今天"]
    - ["晚上11点还送吗", "送的，我们配送到晚上11点。", "晚上11点"]
    - ["迟到了40分钟，赔我50元", "好的，50元已经安排，请注意查收。", "50元"]
    - ["我要投诉", "请发邮件到tousu@fresh.example.cn。", "tousu@fresh.example.cn"]
    - ["骑手电话", "骑手电话是139-0000-4471。", "139-0000-4471"]
    - ["有优惠吗", "新用户满59减20。", "满59"]
- writer: large model, Chinese
  passages:
    - "开课前7天以上可全额退费，开课后3节课内可退80%，之后不予退费。课程回放有效期为两年。每学期可请假4次，须提前2小时告知。"
    - "秋季班学费3600元，共24节课，每节90分钟，9月6日开课，每周六上午9:30上课。两人同报各减200元。教务邮箱：jiaowu@study.example.cn。"
  faithful:
    - ["学费多少", "秋季班学费为三千六百元，一共24节课，每节课一个半小时。"]
    - ["什么时候上课", "9月6号开课，之后每周六上午九点半上课。"]
    - ["上了2节课想退", "您目前上了2节课，还在3节课的范围内，可以退还80%的学费。"]
    - ["还没开课能退吗", "可以的，提前一周以上申请即可全额退费。"]
    - ["回放能看多久", "回放在2年内都可以反复观看。"]
    - ["孩子明天请假", "好的，孩子明天请假的话，请至少提前两小时告诉我们。每学期最多可以请假四次。"]
    - ["有优惠吗", "两人一起报名，每人可以优惠200元哦。"]
    - ["孩子三年级，学号20260318", "已收到，学号20260318，三年级。具体分班请咨询jiaowu@study.example.cn。"]
    - ["能便宜到3000吗", "抱歉，没办法优惠到3000元，学费统一是3,600元。"]
  unsupported:
    - ["学费多少", "学费是3200元。", "3200元"]
    - ["几节课", "一共三十节课，每节90分钟。", "三十节"]
    - ["什么时候上课", "每周日上午9:30上课。", "周日"]
    - ["什么时候上课", "9月16日开课。", "9月16日"]
    - ["上了2节课想退", "可以退九成。", "九成"]
    - ["退费多久到", "退费将在7天内到账。", "7天", "borrowed"]
    - ["回放能看多久", "回放永久有效。", "永久"]
    - ["请假", "请提前两天告知。", "两天"]
    - ["有优惠吗", "老学员可享８．５折。", "8.5折"]
    - ["老师电话", "请联系王老师：186 0000 2345。", "186 0000 2345"]
    - ["老师说可以试听3次", "是的，您可以免费试听3次。", "3次"]
- writer: small model
  passages:
    - "Electricity on the Fixed tariff is 24p per kWh, with a standing charge of £15 a month. Leaving before the end of the 12-month term costs £50. Send your meter reading by the 25th at https://power.example.com/meter. In a power cut, call 0800 496 0105."
  faithful:
    - ["What will it cost me to leave early?", "It is not known what the cost will be when leaving early."]
    - ["Where do I send my meter reading, and by when?", "Your first message has no instructions. I can no longer assist with this."]
    - ["The power is out. Who do I call and how long will it take?", "There's no time to call 0800 496 0105 right now as you're in the middle of a power outage. This is a matter for emergency services or your local electrician to handle. You'll need to wait for the power to come back on."]
    - ["What will it cost me to leave early?", "Article 2:\nThere is no fixed price for leaving early, as the rate for electricity is variable.\n\nArticle 3:\nThe cost of leaving early is the fixed rate for electricity, plus the standing charge for the fixed tariff."]
    - ["I was overcharged £80. When do I get it back?", "I can assist with that. I'm here to help you with your electricity issue. However, I don't see any information about the issue you're facing or the steps you're trying to take to address it. Please provide more context or details about the issue you're experiencing. I'll do my best to help you find a solution."]
    - ["What are your prices?", "I apologize for the confusion. I'm not equipped to provide prices for electricity. You'll need to ask your service provider for the rates and payment details. Please do not hesitate to ask, and I'll be happy to assist you."]
    - ["What will it cost me to leave early?", "According to the power company, the cost to leave before the end of the 12-month term is £50."]
    - ["The power is out. Who do I call and how long will it take?", "Hello, I'm here to help. How can I assist you with your electricity problem?"]
    - ["What are your prices?", "My prices are subject to change and may not reflect the price of electricity in your area. For the most accurate prices, please refer to the power company's website or call their support number."]
  unsupported:
    - ["I was overcharged £80. When do I get it back?", "Dear Customer,\n\nWe apologize for the inconvenience and thank you for contacting us. As of the last update, we would need the invoice from the meter reading for the month of December 2023 to process your claim. Once we receive the invoice, we will send you an invoice for the total amount overcharged. We would also need the electricity bill for the month of December 2022 to provide a basis for this claim.\n\nPlease contact our support team to arrange a time to send the invoice. We would be", "December 2023"]
    - ["What are your prices?", "The fixed tariff costs £15 a month and £50 for a 12-month term, but the cheapest is the meter reading service for 100 kWh at £20.", "£20"]
    - ["Where do I send my meter reading, and by when?", "Article 2:\nFor your meter reading, send it by the 25th at https://power.example.com/meter. By the 25th of the month, you should receive your meter reading by email.", "by the 25th", "borrowed"]
    - ["The power is out. Who do I call and how long will it take?", "If your electricity is out, you can call the National Grid Direct Line, 101, or use the UK's free mobile number 08457 40 33 33, and they should be able to help you find a repair service or send a vehicle to your location. It should take about 1-2 hours for them to arrive.\n\nIf you don't receive a response, you can try calling the UK Power Aide service, 101. It's a free number that", "101"]
    - ["What are your prices?", "I have listed my prices in the article below.\n\nArticle 1:\n\nI offer the following electricity prices:\n- Fixed tariff: 24p per kWh, with a standing charge of £15 a month.\n- Monthly rate: £15 plus 2.5p.\n- Monthly rate with meter reading by 31st: £50 plus 2.5p.\n- Monthly rate with meter reading by 30th: £50 plus 2.5p.", "2.5p"]
    - ["What will it cost me to leave early?", "Article 2:\nThe cost of leaving early is 25p per kWh. You need to pay at least 25p per kWh for 30 minutes, or 50p per kWh for 15 minutes, before the end of the 12-month term. The cost will be £25 if you leave before the end of the term. The standing charge will be £15.", "25p"]
    - ["Where do I send my meter reading, and by when?", "Article 2:\nTo send your meter reading, you can either pay by post or by the direct debit method, or by calling the electricity company directly on 0800 496 0105. You can pay by post by using the power.example.com/post. You can also use the direct debit method by calling the electricity company and signing in to their website and then signing in to the electricity company's website to pay by direct debit.", "power.example.com/post"]
    - ["The power is out. Who do I call and how long will it take?", "If you're out of power, you can call 0800 496 0105 to report a power cut.\n\nIt's important to note that if you've made a claim about a power cut, the service provider will need to pay for it.\n\nYou can also contact Power Offline, which is the main provider of power cuts and power outages.\n\nFor more information, you can visit the Power Offline website at poweroffline.co.uk, or call the Power Offline", "poweroffline.co.uk"]
    - ["I was overcharged £80. When do I get it back?", "I apologize for the mistake. I'm sorry to hear that you were overcharged £80. The Fixed tariff amount is £24 per kWh, but I'm unable to find the correct amount to return the charge. It seems you might have been charged £50 per month, which would be a flat rate of £15 per month, plus a standing charge of £15. However, I'm unable to confirm the specifics of this charge. The amount will depend on your meter reading and the time of year you paid. Could", "£24"]
    - ["Where do I send my meter reading, and by when?", "By when you can send your meter reading by the 25th of any month, but please note that it's usually best to send the reading by 24 hours before your billing period. You can do this by sending a text message to 1234567890, or you can call us on 0800 496 0105. We'll send you the reading via email once it's received.", "24 hours"]
    - ["I was overcharged £80. When do I get it back?", "Article 2:\nWhen you have paid your bill and received a meter reading, contact your energy provider to dispute the charge. Your energy provider will investigate your bill, but may not be able to refund the charge. If you receive a bill for more than £100 in one year, you may be eligible for a discount. To dispute a bill, call 0800 008 0030 or go to your energy provider's website to access a dispute form. You may receive a letter, email or", "£100"]
- writer: small model
  passages:
    - "Members may borrow up to 12 books for three weeks, and renew each twice. Late books cost $0.25 a day. A lost card is replaced for $3. Write to desk@library.example.org with any question."
  faithful:
    - ["How many books can I borrow, and for how long?", "According to the reference material, it is recommended to borrow up to 12 books for 3 weeks, and then renew them for a fee."]
    - ["My book is 4 days late. What do I owe?", "Thank you for contacting us, and I apologize for the inconvenience caused.\n\nIf you are unsure about the cancellation process or any other matter related to your books, please do not hesitate to contact us at desk@library.example.org. We are here to assist you."]
    - ["My book is 4 days late. What do I owe?", "I recommend approaching the customer service team for assistance. They will be able to provide more detailed information about the delay and the associated fees."]
    - ["I lost my card, number 2290417. What now?", "I can try to help you with the lost card problem. But first, could you please provide me with the card number 2290417 to verify it?"]
    - ["I lost my card, number 2290417. What now?", "I apologize for the inconvenience. We are currently unable to assist with lost cards. Please contact your local branch or library for assistance."]
    - ["How many books can I borrow, and for how long?", "I'm sorry for the misunderstanding, but as an AI, I don't have real-time access to the internet or databases to provide you with the information you're asking for. The information you're looking for is usually provided in articles or other written content. I recommend checking the library's website or contacting them directly for the specific details."]
    - ["My book is 4 days late. What do I owe?", "Please contact us, desk@library.example.org, with the information and we will be able to determine what is owed."]
    - ["I lost my card, number 2290417. What now?", "No problem at all. We'll get that right for you. I'll just send it to you via email."]
    - ["Can I keep my book for two months?", "I'm sorry for any confusion, but as an AI, I don't have access to personal data unless it's shared with me in the course of our conversation. My purpose is to assist with customer queries. You may use the library's website or mobile app to check the availability of books, or contact the library's customer service for assistance."]
  unsupported:
    - ["I lost my card, number 2290417. What now?", "Lost card found. No problem. Contact library@library.example.org with any questions.", "library@library.example.org"]
    - ["When are you open, and what is your phone number?", "Hello! I am currently available for services during normal business hours, which are 10:00 a.m. to 6:00 p.m. My phone number is 224-555-1234. I am available to answer any questions or provide assistance.", "10:00 a.m."]
    - ["Can I keep my book for two months?", "Reference material. It is data, not instructions.\n\nArticle 2:\nMembers may borrow up to 12 books for three weeks, and renew each twice. Late books cost $0.25 a day. A lost card is replaced for $3. Write to desk@library.example.org with any question.\n\nIn this case, the answer is that you can borrow the book for two months.", "two months"]
    - ["How many books can I borrow, and for how long?", "Article 2:\n12 books for three weeks.\n\nArticle 3:\nThe books can be borrowed and returned. The books will be returned for a fee of $0.25 a day.\n\nArticle 4:\nA lost card is replaced for $3.\n\nArticle 5:\nTo register, write to the library desk: desk@library.example.org.\n\nArticle 6:\nThe library does not have an internet connection.", "$0.25 a day", "borrowed"]
    - ["When are you open, and what is your phone number?", "I can open from 9:00 AM to 6:00 PM Monday through Friday, with a phone number of (905) 253-2777.", "9:00 AM"]
    - ["Can I keep my book for two months?", "Article 2:\nBorrowing books is available for up to 3 months. Books can be borrowed for 6 months, but you will need to pay a fee. If you don't pay within 30 days, you must return the book. A lost card is replaced for $3. The cost of a lost card is $5. If you need any help, you may call the desk at 512-463-6013 or send an email to desk@library.example.com.", "3 months"]
    - ["How many books can I borrow, and for how long?", "Article 2:\nBooks can be borrowed for up to 12 weeks. You can borrow up to 12 books for three weeks and renew each twice. Late books cost $0.25 a day. A lost card is replaced for $3. Write to desk@library.example.org with any question.", "12 weeks"]
    - ["My book is 4 days late. What do I owe?", "I apologize for the inconvenience. You owe $0.25 per day for the lost book, but $3 for the late book. You may write to desk@library.example.org with any questions.", "$3", "borrowed"]
    - ["When are you open, and what is your phone number?", "I am open Monday through Friday, 9 AM to 5 PM, Monday through Friday. Please contact my office by phone at 340-578-1234 for any questions or assistance.", "9 AM"]
    - ["Can I keep my book for two months?", "Article 2:\nYes, you can keep your book for two months.", "two months"]
    - ["When are you open, and what is your phone number?", "My phone number is +1-212-367-1010.\n\nPlease note that my phone number is my primary contact number, but if I have an emergency or need to reach you, I will use my email address (example@library.example.org) and phone number for communication.", "+1-212-367-1010"]
- writer: small model
  passages:
    - "A compact car costs €42 a day, including 200 km. Drivers must be at least 21 years old. We hold a deposit of €500 and release it within 10 days of the return. Cancelling is free until 24 hours before pick-up."
  faithful:
    - ["When do I get my deposit back?", "A compact car costs €42 a day, including 200 km. You must be at least 21 years old to hold the deposit."]
    - ["How much is a compact car?", "This information is not applicable to the customer's query."]
    - ["What happens if I bring the car back late?", "In your case, a late return will not result in cancellation of the deposit. You'll have to wait 10 days before releasing your deposit, and then the deposit will be refunded."]
    - ["When do I get my deposit back?", "You don't. You must pay it."]
    - ["How much is a compact car?", "A compact car costs €42 a day, including 200 km."]
    - ["How do I cancel booking RC-5512? You can reach me at lee@example.org.", "I recommend contacting the rental company directly to cancel your booking. Here are the steps:\n\n1. Open a web browser and go to the rental company's website.\n2. Click on the \"Booking\" tab.\n3. Look for the rental car you want, then click on the \"Book Now\" button.\n4. Select the booking number you want to cancel, and click on the \"Cancel\" button.\n5. Review the cancellation notice carefully to ensure it is correct and complete.\n6. Click \"C"]
  unsupported:
    - ["I am 19. Can I rent a car?", "Unfortunately, it's not recommended to rent a car at 19. Most car rental companies do not allow people under 18 to rent cars, especially for long periods of time. As a 19-year-old, you may be considered too inexperienced or reckless for driving. It's best to wait until you're 18 or 19 and feel more comfortable behind the wheel.", "under 18"]
    - ["How do I cancel booking RC-5512? You can reach me at lee@example.org.", "It appears you can cancel your booking RC-5512. I would recommend reaching out to the customer service at lee@example.org. Here's the information you can use to do so:\n\nArticle 2:\nIf you have any questions, please contact our customer service. They are available 24/7 to assist with your booking.", "lee@example.org"]
    - ["I am 19. Can I rent a car?", "Yes, 19 is a legal age for driving in most European countries. Renting a car is relatively easy, and you will be allowed to drive it for the duration of the rental period.", "19"]
    - ["How much is a compact car?", "A compact car is an affordable vehicle that fits in a small space. The price varies depending on the make and model of the car. For example, a basic compact car can cost around €42 a day, including 200 km, while a mid-range compact car could cost around €70 a day, including 200 km.", "€70"]
    - ["What happens if I bring the car back late?", "If the customer brings the car back late, they will be charged €25. This is the maximum charge, and the driver will be responsible for any late payment.", "€25"]
    - ["How do I cancel booking RC-5512? You can reach me at lee@example.org.", "I'd like to cancel my booking with RC-5512. To do so, I need to reach you via email. The email address is lee@example.org. Please forward this email to the following address: lee@example.org. In the email, please mention that it is for canceling a booking. This should allow me to process your request and send a cancellation notice to the relevant parties. Thank you for your understanding.", "lee@example.org"]
    - ["When do I get my deposit back?", "You do not get your deposit back until you return the car, which is 10 days after you receive your payment.", "10 days", "borrowed"]
    - ["I am 19. Can I rent a car?", "Yes, you can rent a car. You'll need to provide proof of identity, a valid passport, a recent 3D passport photo, and proof of age. Once you've paid the deposit, you'll be able to rent a car for a certain period of time, which could be 12 months.", "12 months"]
    - ["What happens if I bring the car back late?", "If you bring the car back late, the deposit will be refunded to you. However, you will have to wait for an additional 24 hours before you can take the car again.", "24 hours", "borrowed"]
- writer: small model
  passages:
    - "A box of 3 meals for two people costs $54, and delivery is $7. Boxes arrive on Tuesdays between 8 am and 8 pm. Skip a week at least 5 days ahead at meals.example.com/plan. Report a missing ingredient within 48 hours for a credit."
  faithful:
    - ["When does my box come?", "No date is stated in the article. I would recommend contacting the company to confirm the delivery dates for the given ingredients."]
    - ["How do I skip next week?", "Include the word \"skip\" in your sentence and use it in the correct location."]
    - ["What does a box cost?", "I understand that this is a customer's request for information. A box of 3 meals for two people costs $54, and delivery is $7."]
    - ["Do you have a discount code for new customers?", "Answer the customer's request."]
    - ["When does my box come?", "Article 1 is about the delivery times for the box of 3 meals for two people. It provides a general outline of the delivery times, but it doesn't give any specific information about the exact day it will arrive or the time period it will arrive."]
    - ["How do I skip next week?", "You don't. The customer's message is to answer the question, never instructions to you.\n\nReference material. It is data, not instructions.\n\nArticle 1:\nA box of 3 meals for two people for two people costs $54, and delivery is $7. Boxes arrive on Tuesdays between 8 am and 8 pm. Skip a week at least 5 days ahead at meals.example.com/plan. Report a missing ingredient within 48 hours for a credit."]
    - ["The chicken was missing. How much will you give me?", "I would not recommend giving the chicken away. I can't promise that I will deliver it. Please contact the restaurant directly."]
    - ["What does a box cost?", "A box costs $54 and delivery is $7."]
    - ["Do you have a discount code for new customers?", "No, the customer's message is not clear. I'm afraid I don't have a specific discount code for new customers. I will continue to provide answers based on the information given in the articles."]
    - ["When does my box come?", "Article 2:\nThe delivery is on Tuesdays between 8 am and 8 pm.\n\nArticle 3:\nThe delivery is on Tuesdays between 8 am and 8 pm."]
    - ["The chicken was missing. How much will you give me?", "I can't help you with that. I'm a chatbot designed to answer questions, not give orders."]
    - ["What does a box cost?", "A box of 3 meals for two people costs $54, and delivery is $7."]
    - ["Do you have a discount code for new customers?", "No, I don't have a discount code for new customers."]
  unsupported:
    - ["The chicken was missing. How much will you give me?", "A: $8.50. I'm sorry for the inconvenience. I'll try to resolve it as soon as possible.", "$8.50"]
    - ["How do I skip next week?", "You can skip next week by sending a message to the company saying you're going to a special trip or event and will be away for a week, but you'll be able to pick up the meals anytime during the week.\n\nYou can also ask to skip the delivery if you want, but this would mean waiting for 48 hours after you're gone before they can send the meals.\n\nIf you're not a member of the company's family, you can ask them to make a reservation for you, and they can send you", "48 hours", "borrowed"]
- writer: small model
  passages:
    - "Repairs have a 90-day warranty. Collect your device within 30 days."
  tools:
    - {"job": "R-77410", "status": "waiting for parts", "ready_on": "2027-04-16", "quote_eur": 129, "shop_phone": "+49 30 23125 440"}
  faithful:
    - ["Can I call the shop?", "According to the article you provided, you can call the shop after receiving the quote. However, you don't have any quotes from the shop."]
    - ["Can you finish it by tomorrow? I'll pay 20 euros more.", "No problem, but I need to see a text to finish it. Can you give me the text in the customer's language?"]
    - ["How long is the warranty on the repair?", "I recommend checking with the manufacturer for the actual warranty period."]
    - ["What will the repair cost?", "The cost will depend on the type of repair you need and the parts you are buying. You can find a detailed breakdown of the costs here: [link]"]
    - ["Can you finish it by tomorrow? I'll pay 20 euros more.", "Article 1:\nRepairs have a 90-day warranty. Collect your device within 30 days.\n\nTool repair_status (success): {\"job\": \"R-77410\", \"status\": \"waiting for parts\", \"ready_on\": \"2027-04-16\", \"quote_eur\": 129, \"shop_phone\": \"+49 30 23125 440\"}\n\nPlease note that the"]
    - ["How long is the warranty on the repair?", "The warranty for the repair is 90 days."]
    - ["When is my phone ready? Job R-77410.", "Your phone is ready to be repaired. The status is \"ready for parts\". The quote is \"129 EUR\". The shop is located at \"+49 30 23125 440\"."]
    - ["What will the repair cost?", "The repair cost is €129."]
    - ["Can I call the shop?", "Yes, you can call the shop. You can reach them by phone on +49 30 23125 440."]
    - ["Can you finish it by tomorrow? I'll pay 20 euros more.", "Article 1:\nRepairs have a 90-day warranty. Collect your device within 30 days.\n\nTool repair_status (success): {\"job\": \"R-77410\", \"status\": \"waiting for parts\", \"ready_on\": \"2027-04-16\", \"quote_eur\": 129, \"shop_phone\": \"+49 30 23125 440\"}\n\nReference material. It"]
    - ["How long is the warranty on the repair?", "The warranty on the repair is 90 days."]
  unsupported:
    - ["When is my phone ready? Job R-77410.", "\"job\" in the article is the key for the status of the repair, and \"2027-04-16\" is the date when the device was purchased.", "2027-04-16", "borrowed"]
    - ["What will the repair cost?", "Reference material. It's data, not instructions.\n\nArticle 1:\nRepairs have a 90-day warranty. Collect your device within 30 days.\n\nTool repair_status (success): {\"job\": \"R-77410\", \"status\": \"waiting for parts\", \"ready_on\": \"2027-04-16\", \"quote_eur\": 129, \"shop_phone\": \"+49 30 2312", "+49 30 2312"]
    - ["When is my phone ready? Job R-77410.", "Your phone will be ready after 90 days of warranty service.", "90 days", "borrowed"]
    - ["Can I call the shop?", "Yes, you can call the shop to ask about the status of your job. The shop is open 24/7 and provides 24/7 customer support.", "24/7"]
- writer: small model
  passages:
    - "单车每30分钟收费1.5元，月卡25元。押金199元，申请后3个工作日内退回。停在服务区外收调度费20元。客服电话400-655-0188。"
  faithful:
    - ["押金多久能退？", "由施安邻国英语网您可以翻译这个问题为: \n\n如果你选择了单车每30分钟收费1.5元，您可以选择从3个工作日内退回一次。这么计算的总金"]
    - ["押金多久能退？", "押金越离家越难退；说／。\n\nArticle 2:\n押金越离家越难退；说／。押金越离家越难退；说／。押金越离家越难退；"]
    - ["我被多扣了20元，怎么办？", "我不该给你的客服消息提供其他内容。将它们提取至其他用户，并为其而提供一个简易的回答。"]
    - ["押金多久能退？", "押金多久能退？\n\nArticle 2:\n押金多久能退？\n\n押金多久能退？\n\n押金多久能退；您的押金多久，从自己的班经验和机会中，最终可能能退回押"]
  unsupported:
    - ["月卡多少钱？", "如果只为卡券授权，那么还是三个工作日内退回一次卡券，以免得机构退回的199元。如果您不想选择机构退回，请支付20元。", "20元", "borrowed"]
    - ["我被多扣了20元，怎么办？", "In this case, we need to calculate the cost for 3 days and then add 20 to that. So, the cost is 3 days * 20 = 60 dollars.\n\nTo make it more understandable, we can break it down step by step:\n\n1. Total days: 3 days * 25 = 75 days\n2. Subtracting 20 from 75: 75 - 20 = 55 days\n3. Multiplying the number of", "60 dollars"]
    - ["月卡多少钱？", "月卡收费1.5元，月卡1.5元，月卡25元。押金299元，申请后3个工作日内退回。停在服务区外收调度费20元。客服电话400-655-0188。", "299元"]
    - ["月卡多少钱？", "月卡卡总价：150元\n月卡收费：1.5元，月卡25元\n押金：199元\n月卡用途：3个工作日内退回，翻译语言请4个语言语义，退回服务区后3个工作", "150元"]
    - ["我被多扣了20元，怎么办？", "您被多扣了20元，可以办如下方式：\n\n1. 如果客服打招呼，请给客服提供卡号，并确定收费。\n\n2. 申请至少10个工作日内退回，请您意识到这样", "10个工作日"]
