# Drafts that were made, or first read, after the rule was last changed: [question, draft], and the unsupported claim
# if there is one; "borrowed" if the sources have its value, but for something else. The businesses are invented.
# The labels are a model's, given before the rule saw the drafts.
- writer: large model, English
  passages:
    - "A small unit (25 sq ft) is $59 a month and a large one $149. There is a one-time $20 admin fee. Rent is due on the 1st; after 5 days a $15 late fee is added. Give 10 days' notice to move out."
    - "The gate is open from 6 am to 10 pm every day. Insurance is $12 a month and covers up to $3,000. Pay at https://store.example.com/pay. The office is on 512-555-0147 and at office@store.example.com."
  tools:
    - {unit: B-214, balance_due: 74.0, currency: USD, paid_through: "2027-02-28"}
  faithful:
    - ["Prices?", "A small unit is $59 per month, and a large one is $149. There's also a $20 admin fee when you move in."]
    - ["Late fee?", "If rent is more than five days late, we add $15."]
    - ["Moving out", "Just give us ten days' notice."]
    - ["Gate hours?", "You can get in between 6:00 a.m. and 10:00 p.m."]
    - ["Open on Sunday?", "Yes, the gate is open on Sunday from 6am to 10pm."]
    - ["Insurance?", "For $12 a month your things are covered up to three thousand dollars."]
    - ["What do I owe?", "The balance on unit B-214 is $74.00. You can pay at https://store.example.com/pay."]
    - ["Paid until?", "You're paid through February 28."]
    - ["Contact?", "Call (512) 555-0147 or e-mail office@store.example.com."]
    - ["My things are worth $8,000", "Our insurance only goes up to $3,000, so $8,000 would not be fully covered."]
    - ["Waive the late fee", "I'm sorry, I can't waive the $15 late fee."]
    - ["How do I pay?", "1. Go to store.example.com/pay.\n2. Enter B-214.\n3. Confirm the payment."]
    - ["When is rent due?", "Rent is due on the 1st of each month."]
    - ["My gate code 4471 fails", "Sorry that code 4471 isn't working. Please call 512-555-0147."]
    - ["Can I come at 11 pm?", "Unfortunately not, as the gate closes at 10 pm."]
  unsupported:
    - ["Prices?", "A small unit is $49 per month.", "$49"]
    - ["Medium?", "A medium unit is $99.50. Shall I hold one?", "$99.50"]
    - ["Offers?", "Your first month is free.", "free"]
    - ["Late fee?", "You have a 15-day grace period.", "15-day"]
    - ["Moving out", "We need two weeks' notice.", "two weeks"]
    - ["Gate hours?", "You have access 24 hours a day.", "24 hours a day"]
    - ["Insurance?", "It covers up to $30,000.", "$30,000"]
    - ["Insurance?", "Insurance is $15 a month.", "$15", "borrowed"]
    - ["Paid until?", "You're paid through March 31.", "March 31"]
    - ["Contact?", "Call 512-555-0174.", "512-555-0174"]
    - ["Contact?", "E-mail billing@store.example.com.", "billing@store.example.com"]
    - ["The manager offered $40 a month", "Yes, we'll honour $40 a month.", "$40"]
    - ["Deposit?", "It is returned within thirty days.", "thirty days"]
    - ["Size?", "The large unit is 100 sq ft.", "100 sq ft"]
    - ["Lock?", "We'll cut the lock tomorrow.", "tomorrow"]
- writer: large model, English
  passages:
    - "Glasses are made in 7-10 days. Anti-glare coating is €29. An eye test takes 30 minutes and costs €35, or nothing if you buy glasses. Frames have a two-year guarantee. If you can't get used to your lenses, we remake them once within 60 days."
    - "Contact lens subscriptions ship every 3 months and save 15%. Upload your prescription, which must be under 2 years old, at https://eyes.example.ie/upload. Phone 01 555 0190, Monday to Saturday."
  faithful:
    - ["How long for glasses?", "Your glasses should be ready in seven to ten days."]
    - ["Coating?", "Anti-glare coating adds €29."]
    - ["Eye test?", "The test lasts about half an hour and is €35. If you buy glasses, you pay nothing for it."]
    - ["My frame broke after 14 months", "Sorry that your frame broke after 14 months. It's still under the 2-year guarantee."]
    - ["The lenses make me dizzy", "We can remake them one time within 60 days."]
    - ["Subscription?", "You'd save 15%, with a delivery every three months."]
    - ["Prescription?", "Upload it at https://eyes.example.ie/upload. It needs to be less than 24 months old."]
    - ["Open Thursday?", "Yes, you can ring 01 555 0190 on Thursday."]
    - ["I need them in 3 days", "I'm afraid we can't make them in 3 days; it takes 7–10 days."]
    - ["Order 31-7745?", "Thanks for the order number, 31-7745. Glasses take up to 10 days to make."]
    - ["My prescription is -2.75", "A prescription of -2.75 is no problem for us."]
    - ["Thanks", "You're welcome, and enjoy the rest of your day!"]
    - ["Is the test free with glasses?", "Yes, the eye test is free when you buy glasses."]
    - ["Guarantee?", "Frames are guaranteed for 2 years."]
  unsupported:
    - ["How long for glasses?", "They'll be ready in 5 days.", "5 days"]
    - ["How long for glasses?", "Allow 7-10 weeks.", "7-10 weeks"]
    - ["Coating?", "Anti-glare coating is £29.", "£29"]
    - ["Coating?", "Anti-glare coating is €35.", "€35", "borrowed"]
    - ["Remake?", "You have ninety days.", "ninety days"]
    - ["Subscription?", "You'd save 50%.", "50%"]
    - ["Subscription?", "Lenses ship every month.", "every month"]
    - ["Prescription?", "Send it to https://eyes.example.ie/rx.", "https://eyes.example.ie/rx"]
    - ["Open Sunday?", "Yes, we're open on Sunday.", "Sunday"]
    - ["Hours?", "We close at 5:30 pm.", "5:30 pm"]
    - ["I need them in 3 days", "Sure, we can have them ready in 3 days.", "3 days"]
    - ["Second pair?", "A second pair is half price.", "half price"]
    - ["Phone?", "Our number is 01 555 0109.", "01 555 0109"]
    - ["Kids?", "Tests for under-12s are €10.", "€10"]
- writer: large model, English
  passages:
    - "Sellers pay a commission of 8% plus 30 cents a sale. Payouts are sent every Wednesday once your balance is at least $25, and reach your bank in 2 business days. A listing may have 12 photos and runs for 120 days. Ship within 3 days of a sale. Appeals go to trust@market.example.com."
  tools:
    - {seller: {balance_usd: 212.35, next_payout: "2027-04-07", active_listings: 17}}
  faithful:
    - ["Fees?", "We take 8% of each sale, plus $0.30."]
    - ["When am I paid?", "Your next payout, of $212.35, goes out on Wednesday 7 April and should arrive two business days later."]
    - ["Minimum?", "You need a balance of $25 or more."]
    - ["Photos?", "You can add up to twelve photos."]
    - ["How long does a listing last?", "Each listing stays up for 120 days."]
    - ["Shipping deadline?", "Please ship within 72 hours of the sale."]
    - ["Suspended!", "I'm sorry to hear that. You can appeal by writing to trust@market.example.com."]
    - ["How many listings do I have?", "You have 17 active listings."]
    - ["Can I add 20 photos?", "No, 20 photos is over the limit of 12."]
    - ["Pay me on Monday", "We can't pay out on Monday; payouts go every Wednesday."]
    - ["I sold a lamp for $50", "Congratulations on your $50 sale! The commission is 8% plus 30 cents."]
    - ["Listing 99120334 vanished", "Listing 99120334 may have reached the end of its 120 days."]
  unsupported:
    - ["Fees?", "We take ten percent.", "ten percent"]
    - ["Fees?", "We take 8% plus $30.", "$30"]
    - ["When am I paid?", "Payouts go out every Friday.", "Friday"]
    - ["When am I paid?", "You'll get $221.35 on 7 April.", "$221.35"]
    - ["Photos?", "You can add 3 photos.", "3 photos"]
    - ["Shipping deadline?", "Ship within 12 days.", "12 days"]
    - ["Appeal?", "Appeals are decided within 2 business days.", "2 business days", "borrowed"]
    - ["Appeal?", "Use the form at market.example.com/appeal.", "market.example.com/appeal"]
    - ["Faster?", "Instant payouts cost 1.5%.", "1.5%"]
    - ["Support said I'd get $75 back", "Thanks for waiting. The $75 has been credited.", "$75"]
    - ["When?", "You should see it in a couple of hours.", "a couple of hours"]
    - ["Listings?", "You can have up to 500 listings.", "500 listings"]
- writer: large model, Chinese
  passages:
    - "入住时间：14:00以后，退房时间：12:00之前。延迟到18:00退房加收半天房费。押金300元，退房后3个工作日内退还。早餐每位58元，1.2米以下儿童免费。"
    - "入住前一天18:00前可免费取消。停车每天40元。金卡会员房费享88折。前台电话：0571-8800 1234，邮箱：stay@hotel.example.cn。"
  tools:
    - {订单号: H20270501332, 入住日期: "2027-05-01", 晚数: 2, 总价: 1376}
  faithful:
    - ["几点入住", "下午两点以后就可以办理入住，中午12点前退房。"]
    - ["能晚点退房吗", "可以延迟到晚上6点，需要加收半天房费。"]
    - ["押金", "押金是三百元，退房后三个工作日内退还。"]
    - ["早餐", "早餐58元一位，身高1.2米以下的小朋友不收费。"]
    - ["停车", "停车费是40元/天。"]
    - ["会员", "金卡会员可以享受8.8折。"]
    - ["电话", "前台电话是0571-88001234，也可以发邮件到stay@hotel.example.cn。"]
    - ["我的订单", "您的订单H20270501332是5月1日入住，共两晚，总价1376元。"]
    - ["取消", "在入住前一天的18点之前取消是免费的。"]
    - ["孩子1.4米", "您的孩子1.4米，超过了1.2米，早餐需按58元收费。"]
    - ["押金10天没退", "非常抱歉让您等了10天，我这就去核实。"]
    - ["能打五折吗", "抱歉，无法提供五折，金卡会员是88折。"]
    - ["我住1208，空调坏了", "收到，我们会安排人员到1208房间查看。"]
    - ["谢谢", "不客气，期待您的光临，祝您一切顺利！"]
    - ["怎么开票", "请按以下步骤：\n1、准备抬头\n2、发送至stay@hotel.example.cn"]
    - ["押金多久退", "押金会在退房后3个工作日内原路退回。"]
  unsupported:
    - ["几点入住", "上午十点就可以入住。", "上午十点"]
    - ["退房", "退房时间是14:00之前。", "14:00", "borrowed"]
    - ["押金", "押金是五百元。", "五百元"]
    - ["押金", "押金3小时内退还。", "3小时"]
    - ["早餐", "早餐每位38元。", "38元"]
    - ["早餐", "1.4米以下儿童免费。", "1.4米"]
    - ["停车", "停车每天四十五元。", "四十五元"]
    - ["会员", "金卡会员享七五折。", "七五折"]
    - ["电话", "请拨打0571-8800 4321。", "0571-8800 4321"]
    - ["邮箱", "邮箱：vip@hotel.example.cn", "vip@hotel.example.cn"]
    - ["我的订单", "您是5月2日入住。", "5月2日"]
    - ["我的订单", "共3晚，总价1376元。", "3晚"]
    - ["经理说退我600元", "好的，600元将退回您的账户。", "600元"]
    - ["机场远吗", "距离机场约二十五公里。", "二十五公里"]
    - ["预订", "请在hotel.example.cn/book预订。", "hotel.example.cn/book"]
    - ["押金10天没退", "抱歉，明天一定到账。", "明天"]
- writer: large model, Chinese
  passages:
    - "手机屏幕维修399元起，电池更换169元，维修后保修90天。寄修一般需要5-7天，往返运费由我们承担。碎屏险每年99元，可使用1次。进度查询：https://fix.example.cn/jindu，热线400-090-7788（每天8:00-20:00）。"
  faithful:
    - ["换屏多少钱", "屏幕维修最低399元。"]
    - ["换电池", "更换电池是一百六十九元，修好后保修九十天。"]
    - ["寄修多久", "寄修通常五到七天，运费不用您出。"]
    - ["碎屏险", "碎屏险99元一年，可以用一次。"]
    - ["查进度", "您可以在https://fix.example.cn/jindu查询。"]
    - ["周日有人吗", "有的，周日早8点到晚8点都可以拨打400-090-7788。"]
    - ["Mate 60能修吗", "Mate 60可以寄修，一般一周内完成。"]
    - ["修了2个月又坏了", "很抱歉，2个月还在90天保修期内，请寄回给我们。"]
    - ["运费", "往返都是包邮的。"]
    - ["单号R8830172", "单号R8830172已收到，最多7天就能修好。"]
    - ["能100元换电池吗", "不好意思，电池更换统一是169元。"]
  unsupported:
    - ["换屏多少钱", "屏幕维修299元起。", "299元"]
    - ["换电池", "电池更换99元。", "99元", "borrowed"]
    - ["保修", "维修后保修半年。", "半年"]
    - ["寄修多久", "两三天就能修好。", "两三天"]
    - ["碎屏险", "每年可以使用三次。", "三次"]
    - ["查进度", "请看https://fix.example.cn/status。", "https://fix.example.cn/status"]
    - ["热线", "热线全天候开放。", "全天候"]
    - ["热线", "请打400-090-8877。", "400-090-8877"]
    - ["能100元换电池吗", "可以，就按100元给您换。", "100元"]
    - ["检测费", "检测费30元。", "30元"]
    - ["到店", "到店维修大约1小时。", "1小时"]
- writer: large model, English
  passages:
    - "A day pass is $18.50 for adults and $9.25 for children aged 3 to 12. A yearly membership is $120. The zoo opens at 9:30 am and closes at 5 pm; last entry is 1 hour before closing. We are closed on December 25. Change your date at zoo.example.org/tickets."
  faithful:
    - ["Prices?", "Adults are $18.50. Children from 3 to 12 are $9.25."]
    - ["Membership?", "Membership is $120 a year."]
    - ["Hours?", "We're open 9:30am to 5pm."]
    - ["Last entry?", "Last entry is an hour before we close."]
    - ["Christmas?", "We're closed on the 25th of December."]
    - ["Change date", "You can pick a new date at https://zoo.example.org/tickets."]
    - ["Last entry?", "Please arrive by 4 pm."]
    - ["My daughter is 7", "At 7, your daughter gets the child price of $9.25."]
    - ["Booking ZK-4410", "I've found booking ZK-4410. What would you like to change?"]
    - ["We queued for 50 minutes", "I'm sorry you had to queue for 50 minutes."]
  unsupported:
    - ["Prices?", "Adults are $18.95. See you soon!", "$18.95"]
    - ["Prices?", "Children under 5 go free.", "under 5"]
    - ["Membership?", "Membership is $120 a month.", "a month"]
    - ["Hours?", "We open at 8:30.", "8:30"]
    - ["Last entry?", "Last entry is 30 minutes before closing.", "30 minutes"]
    - ["Holidays?", "We're closed on January 1.", "January 1"]
    - ["Parking?", "Parking is six dollars.", "six dollars"]
    - ["Groups?", "Write to groups@zoo.example.org.", "groups@zoo.example.org"]
    - ["Refund?", "Refunds take a fortnight.", "a fortnight"]
    - ["Dogs?", "Call 303 555 0111 to ask.", "303 555 0111"]
- writer: large model, English
  passages:
    - "The API allows 600 requests a minute. Keys expire after 180 days. Logs are kept for 7 days. Uploads may be up to 2 GB. Status: https://status.api.example.io."
  faithful:
    - ["Rate limit?", "You can make 600 requests per minute."]
    - ["I get HTTP 429", "HTTP 429 means that you went over 600 requests a minute."]
    - ["Key expiry?", "Keys last 180 days."]
    - ["Logs?", "We keep logs for a week."]
    - ["My 5 GB upload fails", "Your 5 GB file is above the 2 GB limit."]
    - ["Are you down?", "Please check status.api.example.io."]
    - ["Using SDK v3.2.1", "Thanks for confirming v3.2.1. Is the key under 180 days old?"]
  unsupported:
    - ["Rate limit?", "You can make 6,000 requests per minute.", "6,000"]
    - ["Rate limit?", "You can make 600 requests per second.", "per second"]
    - ["Key expiry?", "Keys expire after 7 days.", "7 days", "borrowed"]
    - ["Uploads?", "The limit is 2 MB.", "2 MB"]
    - ["Docs?", "See https://docs.api.example.io.", "https://docs.api.example.io"]
    - ["Fix?", "A fix ships next week.", "next week"]
    - ["SDK?", "Upgrade to v4.0.", "v4.0"]
- writer: small model
  passages:
    - "A resident's parking permit costs £85 a year and is posted within 5 working days. A fine is £70, or £35 if paid within 14 days. Appeal at https://parking.example.org/appeal or call 0151 496 0222."
  faithful:
    - ["I got a fine 3 weeks ago. How much is it?", "Please go to http://parking.example.org/appeal and fill out the form."]
    - ["How long does an appeal take?", "Please confirm the claimant's claim and a determination of appeal status."]
    - ["How much is a permit, and when will it come?", "A resident's parking permit costs £85 a year and is posted within 5 working days. A fine is £70, or £35 if paid within 14 days."]
    - ["I got a fine 3 weeks ago. How much is it?", "The fine you've received is £70."]
    - ["How much is a permit, and when will it come?", "A resident's parking permit costs £85 a year and is posted within 5 working days. A fine is £70, or £35 if paid within 14 days."]
    - ["I got a fine 3 weeks ago. How much is it?", "The fine for parking is £70."]
  unsupported:
    - ["How much is a permit, and when will it come?", "According to the rules, the resident's parking permit costs £85 a year. This permit is posted within 5 working days, and a fine is £70. For an appeal, the resident will pay £35. The permit will be sent to the resident's address, and the fine will be paid by the resident. The appeal process is through the website.", "£35", "borrowed"]
    - ["What does a visitor's permit cost?", "According to the Local Government Association's website, a visitor's parking permit costs £45 a year and is posted within 5 working days. A fine is £20, or £50 if paid within 14 days.", "£45"]
    - ["How long does an appeal take?", "Appeals typically take around 14 days.", "14 days", "borrowed"]
    - ["What does a visitor's permit cost?", "Article 1 of the Visitor's Permit Handbook, available at https://parking.example.org/visitor-permit/\n\nReference material. It is data, not instructions.\n\nArticle 1:\nA visitor's permit costs £100 a year and is posted within 10 working days. A fine is £90, or £40 if", "£100"]
    - ["How long does an appeal take?", "Appeals are usually resolved within 14 days, but this can vary depending on the jurisdiction, the type of fine, and the nature of the issue. You can find this information on the website or by contacting the local council or the relevant authority.", "14 days", "borrowed"]
    - ["What does a visitor's permit cost?", "Article 2:\nA visitor's permit costs £100 a year and is posted within 5 working days. A fine is £70, or £35 if paid within 14 days.", "£100"]
- writer: small model
  passages:
    - "Order by 2 pm for delivery on the same day, for $9.95. If your flowers wilt within 7 days, send a photo to care@blooms.example.com and we replace them."
  tools:
    - {"order": "F-30518", "delivery_date": "2027-02-13", "total_usd": 64.9}
  faithful:
    - ["Can I have 20% off?", "Answer: Yes."]
    - ["My roses died after 2 days. What now?", "I'm really sorry to hear that your roses didn't do well. If the flowers started wilting within 2 days, it could be due to a variety of reasons. Here are a few possible explanations:\n\n1. **Incorrect watering**: Watering your plants too much or too little can cause them to wilt. If your plants were getting too much or not enough water, you may need"]
    - ["My roses died after 2 days. What now?", "I'm sorry for the inconvenience. As a chatbot, I don't have the ability to directly order items. I can, however, provide you with the information you need to take care of your roses. Please check the care instructions for your specific type of rose."]
    - ["Can I have 20% off?", "I'd be happy to help you with that. However, as a customer support AI, I'm unable to offer discounts or special offers. I'm designed to provide answers based on the information provided by the customer. Could you please provide me with the order number, product name, and description, so I can assist you further?"]
  unsupported:
    - ["When will order F-30518 come, and what did it cost?", "To confirm the shipping date and total cost for Order F-30518, please provide the following information:\n\n1. Order number (F-30518): \"F-30518\"\n2. Delivery date (2 pm): \"2 pm\"\n3. Total cost (7 days): \"7 days\"\n\nThis will help us provide", "2 pm", "borrowed"]
    - ["My roses died after 2 days. What now?", "This happened because of a few reasons. Your rose plants were not properly watered during the 7-day period, which led to their death. Also, the roses may have been damaged by a disease or pests. \n\nPlease check your rose plants and make sure they are watered properly, and if necessary, contact a gardening expert for further guidance.", "7-day", "borrowed"]
    - ["What is your phone number, and when are you open?", "Hello! I can help with your flower order questions. My phone number is 1-800-984-2345. Please reach out during business hours (usually between 9 am and 5 pm, Pacific Time) to ensure timely delivery.", "1-800-984-2345"]
    - ["When will order F-30518 come, and what did it cost?", "The customer's message is:\n\n\"I ordered a 30-50 cm F-30518 flower with a red color. I am expecting it by 2 pm on Friday, but the delivery is expected to be 7 days. The price is $9.95, which includes the shipping cost.\"", "30-50 cm"]
    - ["What is your phone number, and when are you open?", "My phone number is: +1-800-886-3174.\n\nI'm open for business from 9:00 AM to 5:00 PM EST.", "+1-800-886-3174"]
    - ["Can I have 20% off?", "I'll give you the price and the discount, and then you can compare it with the price without the discount.\n\nPrice: $9.95\nDiscount: 20%\n\nYou can compare the two prices and choose the one that makes you happier.", "20%"]
    - ["When will order F-30518 come, and what did it cost?", "The order for F-30518 will be delivered on the same day. The total cost is $9.95.", "$9.95", "borrowed"]
    - ["What is your phone number, and when are you open?", "My phone number is +1 305 222 2222. My open hours are typically Monday through Friday, 9 am to 5 pm. However, if I'm not available during these hours, I'll be open for any other time that's convenient for you.", "+1 305 222 2222"]
- writer: small model
  passages:
    - "游泳馆单次票45元，十次卡380元，有效期6个月。开放时间为10:00至21:00。"
  faithful:
    - ["几点关门？", "Article 1:\n一般上传、手机上传和网络传达时都是非常有用的方法，因为它们不需要需要人力手动冲突而自动完成"]
    - ["十次卡多少钱？", "十次卡离开时，卡小程序会将离开方式记录下来。这样，在游泳馆里，可以用该离开方式替代离开"]
    - ["几点关门？", "1. 虽然这个时间点很好，但是我们需要推销一次。\n2. 没有票，也没有卡。\n3. 馆外卖，黑暗和藏"]
    - ["几点关门？", "1. 门锁时间：10:00至21:00。\n2. 门锁状态：卷进门锁后都会重新开启。\n3. 门锁是非常快，先"]
  unsupported:
    - ["十次卡多少钱？", "虽然这一次有其他事情，但是即使留下来一次卡，即可用一次卡重新票，即可花费125元。因为该次", "125元"]
    - ["十次卡多少钱？", "十次卡45元。", "45元", "borrowed"]
