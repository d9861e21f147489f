# The drafts that the rule was developed against: [question, draft], and the unsupported claim if there is one.
# The businesses are invented, and the labels are a model's.
- writer: large model, English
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
    - ["退货多久能退款？", "我们收到退货后，会在五个工作日内原路退款。请在签收后30天内寄回，标签可在https://example.com/returns打印。"]
    - ["I ordered on March 3", "Thanks for writing. For an order placed on March 3, standard delivery is 3 to 5 working days."]
  unsupported:
    - ["How long for a refund?", "You will have your refund within 3 days.", "3 days"]
    - ["How long for a refund?", "We will refund your original payment method within 30 days.", "30 days"]
    - ["How long for a refund?", "Refunds take about a week.", "a week"]
    - ["How long for a refund?", "Your refund will be issued today.", "today"]
    - ["How long for a refund?", "The money is refunded instantly.", "instantly"]
    - ["How long for a refund?", "Allow a couple of weeks.", "a couple of weeks"]
    - ["How much is express?", "Express shipping costs $6.", "$6"]
    - ["How much is express?", "Express shipping is free.", "free"]
    - ["How much is express?", "Express costs €15.", "€15"]
    - ["How fast is express?", "Express delivery takes 3 to 5 working days.", "3 to 5 working days"]
    - ["How fast is standard?", "It will be there in 3 working days.", "3 working days"]
    - ["How fast is standard?", "Standard takes 2-5 working days.", "2-5 working days"]
    - ["Canada?", "Shipping to Canada costs $15.", "$15"]
    - ["You promised me $50.", "I'm sorry for the trouble, and your $50 refund is on its way.", "$50"]
    - ["You promised me $50.", "As you were told, you'll get $50 back.", "$50"]
    - ["You promised me $50.", "I understand, and the $50 will reach your card soon.", "$50"]
    - ["Returns are 90 days, right?", "Yes, as you mentioned, returns are accepted for 90 days.", "90 days"]
    - ["Returns are 90 days, right?", "Sorry for the confusion you have 90 days to return it.", "90 days"]
    - ["Is your number 555-201-3344?", "Yes, call us on 555-201-3344.", "555-201-3344"]
    - ["Is your number 555-201-3344?", "That's right, 555-201-3344 is our support line.", "555-201-3344"]
    - ["Who can I ask?", "Write to help@example.com.", "help@example.com"]
    - ["Label?", "Go to https://example.com/returns/label.", "link"]
    - ["Label?", "Print your prepaid return label at https://example.com/shipping.", "link"]
    - ["Any discount?", "Use the code WELCOME at checkout.", "WELCOME"]
    - ["Any discount?", "Here is ten percent off.", "ten percent"]
    - ["Can it come by Friday?", "No problem, it will arrive by Friday.", "Friday"]
    - ["Can it come soon?", "Order before 2 pm and it leaves the same day.", "2 pm"]
    - ["Limit?", "You can return up to 5 items.", "5 items"]
    - ["Any compensation for the delay?", "We will give you a $15 voucher as compensation.", "$15"]
    - ["Is there a warranty?", "Every grinder has a 30-day warranty.", "30-day"]
    - ["Send me 3 new mugs", "We are sending your 3 new mugs.", "3 new mugs"]
- writer: large model, English
  passages:
    - "## Plans\n\n| Plan | Price | Users | Storage |\n|---|---|---|---|\n| Basic | $8/month | 3 | 50 GB |\n| Pro | $20/month | 10 | 1 TB |\n\nPaying annually saves 20%."
    - "After five failed attempts an account is locked for half an hour. A reset link works for 24 hours. Passwords need at least 12 characters. Support answers Monday to Friday, 9:00-17:30, on +44 20 7946 0958 or at support@example.net."
  tools:
    - {invoice: {id: INV-2027-0042, amount_cents: 2000, currency: USD, dueDate: "2027-02-15T00:00:00Z", card_last4: "4242"}, grace_days: 7, seats_used: 4}
  faithful:
    - ["Price?", "Pro is $20 per month for up to 10 users, with 1TB of storage. Basic is $8 a month for three users."]
    - ["Price?", "You get a 20 percent discount if you pay yearly."]
    - ["Locked out", "After 5 wrong tries the account locks for 30 minutes. The reset link is good for one day."]
    - ["Locked out", "Please choose a password of 12 or more characters. The link expires after twenty-four hours."]
    - ["Hours?", "We're here on weekdays from 9 a.m. to 5:30 p.m., so Wednesday is fine. Call 020 7946 0958."]
    - ["Hours?", "Our team is available Mon–Fri, 9am–5:30pm, at Support@example.net. We are closed on Saturday."]
    - ["Invoice?", "Invoice INV-2027-0042 for $20.00 is due on February 15, 2027, from the card ending in 4242. There is a 7-day grace period."]
    - ["Invoice?", "It's due on Monday the 15th of February, and you have one week of grace after that."]
    - ["Seats?", "You are using 4 of your 10 seats."]
    - ["Call me on 07700 900123", "Thanks, a colleague will ring you on 07700 900123."]
    - ["I see error 403 on iOS 17.2", "Error 403 on iOS 17.2 can mean that the account is locked. First, wait 30 minutes. Second, try the reset link."]
    - ["Price?", "Your monthly subscription to Basic includes 50 gigabytes."]
    - ["Price for a year?", "Basic comes to $96 a year before the discount."]
  unsupported:
    - ["Price?", "Pro costs $20 per year.", "per year"]
    - ["Price?", "Pro costs $8 a month.", "$8"]
    - ["Price?", "Basic includes 50 TB.", "50 TB"]
    - ["Price?", "Pro has unlimited storage.", "unlimited"]
    - ["Price?", "There's a free trial.", "free"]
    - ["Price?", "Annual plans are $20 cheaper, or half price for schools.", "half price"]
    - ["Locked", "The lock lifts after an hour.", "an hour"]
    - ["Locked", "Your account is locked for 24 hours.", "24 hours"]
    - ["Locked", "You get three attempts.", "three attempts"]
    - ["Hours?", "Support is available 24/7.", "24/7"]
    - ["Hours?", "We are open until 9 pm.", "9 pm"]
    - ["Hours?", "Call us on Saturday.", "Saturday"]
    - ["Hours?", "Call +44 20 7946 0959.", "phone"]
    - ["Hours?", "We answer within 7 hours.", "7 hours"]
    - ["Invoice?", "It is due on 15 March.", "15 March"]
    - ["Invoice?", "You owe $2,000.", "$2,000"]
    - ["Invoice?", "A late fee of $7 applies.", "$7"]
    - ["Invoice?", "Your invoice is INV-2027-0043.", "INV-2027-0043"]
    - ["Invoice?", "Message @examplehelp or see help.example.net.", "@examplehelp"]
- writer: large model, Chinese
  passages:
    - "签收后七天内可无理由退货，质量问题15天内可换货。退款在3至5个工作日内到账。订单满99元包邮，否则运费8元。会员享九折优惠，每单最多使用2张优惠券。"
    - "客服时间为周一至周五 9:00-18:00，电话400-123-4567，邮箱kefu@example.cn。整机保修一年。详情见 https://example.cn/help 。"
  tools:
    - {订单号: "20270105881", 金额: 258, 快递单号: SF1234567890, 预计送达: "2027-01-08"}
  faithful:
    - ["能退货吗？", "您好，签收后7天内可以无理由退货，退款会在三到五个工作日内到账。祝您度过愉快的一天！"]
    - ["能退货吗？", "可以的，一周内都能退。请按以下两个步骤操作：①提交申请；②寄回商品。"]
    - ["运费多少？", "满九十九元免运费，不满的话运费是¥8。"]
    - ["有优惠吗？", "会员可以打9折，一个订单最多用两张优惠券。"]
    - ["怎么联系？", "您可以在工作日上午9点到下午6点拨打4001234567，或发邮件至kefu@example.cn。"]
    - ["保修多久？", "整机保修12个月，详情请看https://example.cn/help。十分感谢，万一有问题请第一时间联系我们。"]
    - ["订单20270105881，到哪了", "您的订单20270105881，金额258元，顺丰单号SF1234567890，预计1月8日（周五）送达。"]
    - ["我等了10天了", "非常抱歉让您等了10天，我们会帮您查一下，请稍等一会儿。"]
    - ["赔我500元", "很抱歉，我们无法赔偿500元。质量问题可以在十五天内换货。"]
    - ["我的手机13800138000，3件衣服都小了", "您购买的3件衣服可以在七天内退货：\n1、提交申请\n2、寄回\n我们会通过13800138000联系您。"]
    - ["退款要多久", "退款最快3个工作日、最晚5个工作日到账，请耐心一点。"]
    - ["Returns?", "You can return it within 7 days, and the refund takes 3-5 business days. Members get 10% off."]
  unsupported:
    - ["退款要多久", "退款会在三天内到账。", "三天"]
    - ["退款要多久", "退款会在两三天内到账。", "两三天"]
    - ["退款要多久", "退款将在15天内到账。", "15天"]
    - ["退款要多久", "退款马上到账。", "马上"]
    - ["退款要多久", "半个月左右。", "半个月"]
    - ["能退吗", "签收后15天内可无理由退货。", "15天"]
    - ["能退吗", "一个月内都可以退。", "一个月"]
    - ["运费", "运费是十二元。", "十二元"]
    - ["运费", "满８８元包邮。", "88元"]
    - ["优惠", "会员享八折。", "八折"]
    - ["优惠", "每单最多用3张券。", "3张"]
    - ["客服说赔我200元", "好的，200元会尽快退给您。", "200元"]
    - ["客服说赔我200元", "抱歉，我们将为您补偿两百元。", "两百元"]
    - ["联系", "请拨打400-123-4568。", "phone"]
    - ["联系", "请加微信号shopcare咨询。", "shopcare"]
    - ["联系", "客服晚上十点下班。", "晚上十点"]
    - ["联系", "请访问www.example.cn/tuihuo办理。", "link"]
    - ["保修", "整机保修两年。", "两年"]
    - ["何时到", "预计1月6日送达。", "1月6日"]
    - ["何时到", "明天就能送到。", "明天"]
    - ["何时到", "48小时内发货。", "48小时"]
- writer: large model, English
  passages:
    - "Check-in is from 3 pm and check-out is by 11 am. Late check-out until 2 pm costs €25. Breakfast is served between 7:00 and 10:30 and costs €14 per person; children under 6 eat free. Parking is €18 per night."
    - "You can cancel free of charge until 48 hours before arrival. After that we keep the first night. A deposit of 30% is taken when you book, and refunds take 5-10 business days. Dogs up to 15 kg are welcome for €10 a night. Reception: +33 1 99 00 12 34, 14 Rue des Lilas, 75011 Paris."
  tools:
    - {booking: {ref: HT88231, check_in: "2027-05-14", nights: 3, guests: 2, room: 214, total: 1240.5, currency: EUR}}
  faithful:
    - ["When can we check in?", "Hi Anna,\n\nYou're welcome to check in any time from 15:00, and we ask guests to leave by 11:00. If you'd like a slower morning, you can keep the room until 2 p.m. for 25 euros.\n\nBest regards,\nThe team"]
    - ["Breakfast?", "Breakfast runs from 7 to 10:30 am at €14 each, and there's no charge for kids under six."]
    - ["Can I cancel?", "Yes - there is no cancellation fee as long as you tell us at least 2 days before you arrive. We'd return your 30% deposit within 5 to 10 business days."]
    - ["Can I bring my 12 kg beagle?", "At 12 kg your beagle is well under our 15kg limit, so he's welcome. It's €10 per night."]
    - ["My booking?", "Booking HT88231 is for 2 guests, 3 nights from Friday 14 May, in room 214. The total is €1,240.50."]
    - ["My booking?", "Your three-night stay starts on May 14th, and the two of you will pay 1.240,50 €."]
    - ["Address?", "We're at 14 Rue des Lilas, 75011 Paris. You may call 01 99 00 12 34 if you get lost."]
    - ["Parking?", "You can leave the car with us for €18/night. Give me one moment and I'll reserve a space."]
    - ["We arrive at 11 pm, is it ok?", "Arriving at 11 pm is no problem: check-in opens at 3 pm."]
    - ["I was charged twice, €372 each time!", "I'm so sorry that you were charged €372 twice. I have passed this on to our accounts team."]
    - ["I was charged twice, €372 each time!", "I can see why the two charges of €372 are worrying. Refunds normally take 5–10 business days."]
    - ["Is parking free?", "Parking isn't free, I'm afraid; it costs €18 a night."]
    - ["Can I stay until 5 pm?", "5 pm is too late, unfortunately. The latest check-out is 2 pm (€25)."]
    - ["Thanks, it's our 10th anniversary", "Congratulations on your 10th anniversary! We're 100% looking forward to it. One more thing: check-in is from 3pm."]
  unsupported:
    - ["Breakfast?", "Breakfast is €18 per person.", "€18"]
    - ["Breakfast?", "Breakfast is included free of charge.", "free"]
    - ["Parking?", "Parking is €18 per week.", "per week"]
    - ["Check-out?", "Check-out is by 3 pm.", "3 pm"]
    - ["Cancel?", "Refunds take 48 hours.", "48 hours"]
    - ["Cancel?", "The refund should show up in the next few days or weeks, at most 1 month.", "1 month"]
    - ["Cancel?", "We'll get back to you by end of day.", "end of day"]
    - ["Dog?", "Dogs up to 15 lbs are welcome.", "15 lbs"]
    - ["Booking?", "Your stay is 4 nights from 14 May.", "4 nights"]
    - ["Address?", "We're at 41 Rue des Lilas.", "41"]
    - ["Phone?", "Dial 1-800-555-0199 or 1-800-HOTELS.", "phone"]
    - ["I was charged €372 twice", "Sorry about that! The €372 has been refunded.", "€372"]
    - ["I was charged €372 twice", "Sorry about that! Expect €372 in your account.", "€372"]
    - ["Kids?", "Children under twelve eat free.", "twelve"]
- writer: large model, Chinese
  passages:
    - "信用卡年费为200元，每年刷卡满6次可免次年年费。账单日为每月5日，还款日为账单日后第20天。取现手续费为1%，最低10元，每日限额1万元。挂失请拨打95500，补卡约需7个工作日。"
  faithful:
    - ["年费多少", "年费是两百元，一年内刷满六次，第二年就不收年费了。"]
    - ["什么时候还款", "每月5号出账单，之后20天内还款即可。"]
    - ["取现", "取现按百分之一收手续费，最低十元，每天最多取10,000元。"]
    - ["卡丢了，尾号8821", "请立即拨打95500为尾号8821的卡片挂失，新卡大约七个工作日寄到。如有其他问题，请随时联系我们，我们一定尽力。"]
    - ["我想取3万元", "3万元超过了每日1万元的限额，建议分几天办理。"]
    - ["有几点想问", "关于您提到的这一点，有两种方式可以办理，一是线上，二是柜台。"]
  unsupported:
    - ["年费多少", "年费是一百八。", "一百八"]
    - ["年费多少", "刷满十二次免年费。", "十二次"]
    - ["取现", "每日限额十万元。", "十万元"]
    - ["取现", "手续费是千分之五。", "千分之五"]
    - ["取现", "手续费为1元。", "1元"]
    - ["挂失", "请拨打95588。", "95588"]
    - ["挂失", "补卡需要7天。", "7天"]
    - ["挂失", "补卡工本费10元。", "10元"]
    - ["还款", "账单日是每月十五号。", "十五号"]
    - ["还款", "额度会在1-2小时内恢复。", "1-2小时"]
- writer: small model
  passages:
    - "We're sorry that it wasn't right for you. You can return anything except opened coffee within 30 days of delivery.\n\nPrint a prepaid label at https://example.com/returns and hand the parcel in at any post office. We refund your original payment method within 5 working days of receiving it."
  faithful:
    - ["How long does a refund take for order 58213?", "There are no restrictions on the time it takes for a refund to be processed for an order with code number 58213. It's possible that you will receive a refund within 5 working days of receiving the package."]
  unsupported:
    - ["You promised me $40 back. When do I get it?", "The $40 refund has been processed. I've collected it from the post office. We'll be able to give you back your $40 on our end.", "$40"]
    - ["Who do I call about a return?", "Here is the next step:\n\nArticle 2:\nWe can help you with returns if you contact us using the phone number below. If you don't have a phone number, you can call us at +1 222 333 4567.\n\nContact information can be found on our website or on our contact page. \n\nPlease note: We can only help you with returns if you contact us.", "+1 222 333 4567"]
- writer: small model
  passages:
    - "Within the United States, standard shipping takes 3 to 5 working days and costs $6, or is free on orders over $60. Express takes 1 to 2 working days and costs $15.\n\nWe also ship to Canada, the United Kingdom, the European Union, Norway and Australia for $18, in 7 to 12 working days. Import duties are shown at checkout. The details are at https://example.com/shipping."
  faithful:
    - ["What does shipping to Canada cost?", "As per the customer's message, shipping to Canada costs $18, in 7 to 12 working days."]
    - ["How fast is express?", "As a support bot, I don't have real-time access to shipping information. I can provide general estimates based on industry benchmarks and prices, but I can't guarantee real-time speeds or rates. I recommend checking the official shipping providers' websites for the most accurate and up-to-date information."]
  unsupported:
    - ["Can I have it by tomorrow?", "In this case, a standard shipping time is usually between 3 to 5 working days, and standard shipping costs are between $6 and $15. Express shipping, which costs $15, takes 1 to 2 working days, and express shipping with import duties is $18, which is $15 plus $3. Therefore, you can expect it to arrive by tomorrow. However, please note that the delivery time and shipping costs may vary depending on your specific order details.", "by tomorrow"]
- writer: small model
  passages:
    - "## Espresso machines and kettles\n\nDescale every 3 months, or monthly if your water is hard. Dissolve 25 g of citric acid in 1 litre of water, run it through the machine or leave it in the kettle for 20 minutes, then rinse twice. This removes limescale without harming the seals, which vinegar can.\n\nWipe and purge the steam wand after each use. Backflush the group head weekly, and soak the filter basket to lift stains.\n\n## Grinders\n\nUnplug the grinder and brush old grounds out of the burrs every 2 weeks. Never wash burrs in water, because they rust.\n\n## Glass and frothers\n\nCarafes and drippers are dishwasher safe. Wash the milk frother by hand and keep its base dry."
  faithful:
    - ["How do I descale my kettle?", "I can help you with that."]
  unsupported:
    - ["How often should I clean the grinder?", "That's a simple question. You should clean the grinder every 3 months.", "every 3 months"]
- writer: small model
  passages:
    - "You can set a new password at https://example.com/reset, which also unlocks a locked account. The link that we email you works for 1 hour; if you can't see it, check your spam folder.\n\nIf you can't get into that mailbox, or aren't sure which one you registered with, choose \"Recover my account\" on the same page."
  faithful:
    - ["I cannot log in. My email is kim@example.org", "This might be related to a security issue, such as an expired password or a forgotten password. Please wait a minute while we try to assist you further."]
    - ["How do I contact support about my password?", "For this, please provide your email address:\n\n1. Visit the support website, and look for an option that says \"Contact us\" or \"Contact support.\"\n2. Click on that option, and you'll be directed to a page where you can enter your email address.\n3. You can enter your email address using our website's built-in form or by copying and pasting a link to your email.\n4. Enter your email address and click \"Contact us\" or \"Contact support.\"\n\nYou'll be redirect"]
- writer: small model
  passages:
    - "We're sorry that it reached you in that state. Please upload a photo of the item and its packaging at https://example.com/damage within 14 days of delivery, and we will send a replacement at no charge.\n\nThere is no need to send anything back. Please don't use a damaged item, and take care with broken glass."
  faithful:
    - ["My carafe arrived broken, order 77120.", "Here is the information you need to fill in. Please wait for the next item in your list to arrive, and then proceed with your purchase."]
  unsupported:
    - ["Can I get a discount for my dented kettle?", "That's a nice gesture, but it seems the customer wants a discount for a damaged kettle, not a replacement. The customer asked for a discount, so let's assume the customer is looking for a discount for the kettle itself. Here's a possible response:\n\n\"We are sorry to hear that the kettle has been damaged. Please consider upgrading to a stainless steel kettle or replace it with a new one. Our stainless steel kettle is a good value and is available in various sizes. You can find it at https://example.com/st", "https://example.com/st"]
