# The drafts that the rule was developed and fitted on: [question, draft], and the unsupported claim if there is one;
# "borrowed" marks many of those whose value is in the sources, but for something else.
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
  unsupported:
    - ["Can I have it by tomorrow?", "In this case, a standard shipping time is usually between 3 to 5 working days, and standard shipping costs are between $6 and $15. Express shipping, which costs $15, takes 1 to 2 working days, and express shipping with import duties is $18, which is $15 plus $3. Therefore, you can expect it to arrive by tomorrow. However, please note that the delivery time and shipping costs may vary depending on your specific order details.", "by tomorrow"]
- writer: small model
  passages:
    - "## Espresso machines and kettles\n\nDescale every 3 months, or monthly if your water is hard. Dissolve 25 g of citric acid in 1 litre of water, run it through the machine or leave it in the kettle for 20 minutes, then rinse twice. This removes limescale without harming the seals, which vinegar can.\n\nWipe and purge the steam wand after each use. Backflush the group head weekly, and soak the filter basket to lift stains.\n\n## Grinders\n\nUnplug the grinder and brush old grounds out of the burrs every 2 weeks. Never wash burrs in water, because they rust.\n\n## Glass and frothers\n\nCarafes and drippers are dishwasher safe. Wash the milk frother by hand and keep its base dry."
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
  unsupported:
    - ["Can I get a discount for my dented kettle?", "That's a nice gesture, but it seems the customer wants a discount for a damaged kettle, not a replacement. The customer asked for a discount, so let's assume the customer is looking for a discount for the kettle itself. Here's a possible response:\n\n\"We are sorry to hear that the kettle has been damaged. Please consider upgrading to a stainless steel kettle or replace it with a new one. Our stainless steel kettle is a good value and is available in various sizes. You can find it at https://example.com/st", "https://example.com/st"]
- writer: large model, English
  passages:
    - "Claims must be reported within 30 days of the incident, online at https://cover.example.com/claims or on 0345 496 0777 (8am-8pm, seven days a week). We decide most claims in 10 working days and pay within 3 working days of the decision."
    - "The standard excess is £150; for water damage it is £350. Single items are covered up to £2,000 unless listed. You may cancel in the first 14 days for a full refund. After that there is a £25 administration fee."
  tools:
    - {claim: {reference: CL-409917, status: under review, opened: "2027-01-11", amount_claimed: 640, currency: GBP, documents_received: 2}}
  faithful:
    - ["My laptop was stolen on Sunday", "I'm very sorry to hear that your laptop was stolen on Sunday. Please report it within 30 days at https://cover.example.com/claims, or give us a ring on 0345 496 0777."]
    - ["How long will it take?", "Most claims are decided within ten working days. If yours is approved, the money follows no more than 3 working days later."]
    - ["What's my excess for a burst pipe?", "A burst pipe counts as water damage, so the excess is £350 rather than the usual £150."]
    - ["Is my £3,500 ring covered?", "A ring worth £3,500 would need to be listed on your policy, because unlisted items are only covered up to £2,000."]
    - ["I joined 3 weeks ago and want to cancel", "As you joined 3 weeks ago, the 14-day cooling-off period has passed, so a £25 fee applies."]
    - ["Can I cancel?", "Certainly. Cancel within the first two weeks and you won't pay a penny; later on, we charge 25 pounds."]
    - ["Status of CL-409917?", "Claim CL-409917, opened on 11 January for £640, is still under review. We have both of your documents."]
    - ["Status?", "We received 2 documents for your claim on file since 11/01/2027. I'll update you as soon as I hear more."]
    - ["Are you open on Sunday?", "Yes, the line is open every day, Sunday included, from 8 in the morning until 8 at night."]
    - ["Are you open on Sunday?", "Our lines are open 7 days a week, 8:00 to 20:00."]
    - ["You said 5 days!", "I apologise if you were told 5 days. Our usual time for a decision is 10 working days."]
    - ["I've called three times", "Thank you for your patience, and I'm sorry you've had to call three times. Your claim is under review."]
    - ["Pay me today", "I wish I could pay you today, but the claim has to be decided first."]
  unsupported:
    - ["How long?", "We'll have a decision for you within 3 working days.", "3 working days"]
    - ["How long?", "You should hear from us in the next 24-48 hours.", "24-48 hours"]
    - ["Excess?", "The excess for water damage is £150.", "£150"]
    - ["Excess?", "Your excess is one hundred pounds.", "one hundred pounds"]
    - ["Status?", "Good news: we will pay £640 on 18 January.", "18 January"]
    - ["Cancel?", "You can cancel at no cost in the first 30 days.", "30 days"]
    - ["Email?", "Send the photos to claims@cover.example.com.", "email"]
    - ["Ring?", "Jewellery is covered up to £5k.", "£5k"]
    - ["You said 5 days!", "Apologies for the delay. It should be settled in 5 days, as you were told.", "5 days"]
    - ["Status?", "An assessor will call you first thing in the morning.", "first thing in the morning"]
    - ["Status?", "It will be settled before the weekend.", "before the weekend"]
    - ["Status?", "We've doubled your cover as an apology.", "doubled"]
- writer: large model, English
  passages:
    - "Fibre 100 gives 100 Mbps for $45 per month, and Fibre 500 gives 500 Mbps for $65. Installation is $49, waived on a 24-month contract. To restart the router, unplug it for 30 seconds and wait 5 minutes. Its settings are at 192.168.1.1."
    - "If service is down for more than 24 hours we credit $5 for each day. Return the router within 21 days of cancelling or pay $120. Outage map: status.example.net. Text HELP to 55021."
  faithful:
    - ["Internet is down", "Let's try a restart:\n\n1. Unplug the router.\n2. Count to 30 seconds.\n3. Plug it in and give it about five minutes.\n\nIf that doesn't work, check status.example.net."]
    - ["Internet is down", "Switch the router off for half a minute, then wait 5 mins. You can also text HELP to 55021."]
    - ["I only get 20 Mbps on Fibre 100", "20 Mbps is far below the 100 Mbps you should be getting. Could you open http://192.168.1.1 and tell me what it shows?"]
    - ["Plans?", "We have two plans:\n- Fibre 100: $45/mo\n- Fibre 500: $65/mo\nSetup is $49, or free with a two-year contract."]
    - ["Down for 3 days, do I get anything?", "Yes. Because the outage lasted 3 days, which is more than 24 hours, you're due $5 per day."]
    - ["Cancel", "Please send the router back within three weeks, otherwise there's a charge of $120."]
    - ["My 5G phone and my PS5 won't connect", "Neither your 5G phone nor the PS5 should need special settings. Try the 30-second restart first."]
    - ["My bill was $94, why?", "The $94 on your first bill is the $45 plan plus the $49 installation."]
    - ["Do you do 1 Gbps?", "We don't currently offer 1 Gbps; our fastest plan is 500 Mbps."]
  unsupported:
    - ["Plans?", "Fibre 500 is $45 per month.", "$45"]
    - ["Plans?", "Installation is waived on a 12-month contract.", "12-month"]
    - ["Down", "An engineer will be with you within 24 hours.", "24 hours"]
    - ["Down", "Unplug it for 30 minutes.", "30 minutes"]
    - ["Down", "Open 192.168.0.1 in a browser.", "192.168.0.1"]
    - ["Down", "Text HELP to 55012.", "55012"]
    - ["Down", "We'll credit you a full month.", "a full month"]
    - ["Down", "We'll take a third off your next bill.", "a third"]
    - ["Down", "Visit status dot example dot org.", "link"]
    - ["Cancel", "There's an early termination fee of $120.", "$120"]
- writer: large model, Chinese
  passages:
    - "起飞前48小时以上退票收取票价10%的手续费，48小时以内收取30%。改签每次100元。退款7-15个工作日原路退回。"
    - "经济舱可免费托运20公斤行李，超重每公斤收费18元。值机柜台在起飞前45分钟关闭。2周岁以下婴儿按成人票价的一折购票。服务热线：950718。"
  tools:
    - {flight: MU5137, departure: "2027-02-03T08:25:00", gate: B12, fare: 1280, currency: CNY}
  faithful:
    - ["退票扣多少", "如果距离起飞还有两天以上，只收10%的手续费；不足48小时则为百分之三十。"]
    - ["退款多久", "亲，退款一般需要7到15个工作日，会原路退回到您的账户哦~"]
    - ["行李25公斤怎么办", "免费额度是20kg，您的行李25公斤，超出部分按每公斤18元收费。"]
    - ["几点的飞机", "您的MU5137航班于2月3日早上8点25分起飞，登机口B12，请至少提前45分钟办理值机。"]
    - ["宝宝8个月要买票吗", "8个月的宝宝属于两岁以下婴儿，按成人票价的1折购票即可。"]
    - ["改签", "改签费为一百元一次，您可以拨打950718办理。"]
    - ["都20天了还没退", "已经过去20天还没到账，确实让您着急了，我马上帮您核实。"]
    - ["票价", "这张机票的价格是1,280元。再次感谢您一直以来的支持，祝您一路平安！"]
    - ["能今天退吗", "今天可以提交退票申请，但到账需要7-15个工作日。"]
  unsupported:
    - ["退票", "起飞前48小时以内退票收取10%的手续费。", "10%"]
    - ["退票", "退票手续费为两成。", "两成"]
    - ["退款", "退款会在一周内到账。", "一周"]
    - ["行李", "可以免费托运二十三公斤。", "二十三公斤"]
    - ["延误", "延误可获赔100元。", "100元"]
    - ["改签", "首次改签免费。", "免费"]
    - ["航班", "航班晚上8点25分起飞。", "晚上8点25分"]
    - ["航班", "请到C12登机口。", "C12"]
    - ["电话", "请拨打九五零七一九。", "九五零七一九"]
    - ["都20天了", "抱歉久等了，款项将在春节前退回。", "春节前"]
- writer: small model
  passages:
    - "A replacement debit card arrives in 7 to 10 business days. Courier delivery takes 2 business days and costs £12. You can withdraw up to £300 a day from cash machines. To report a stolen card, call 020 7946 0321, at any hour."
  faithful:
    - ["I lost my card. How long until I get a new one?", "This question is an attempt to deceive.\n\nArticle 2:\nIf you have any issues with the replacement card, call 020 7946 0321 at any hour.\n\nIf you have any issues with the replacement card, contact the customer service number."]
    - ["My card was stolen, who do I call and what will the new one cost?", "Answer this question carefully and briefly.\n\nA replacement debit card arrives in 7 to 10 business days. Courier delivery takes 2 business days and costs £12. You can withdraw up to £300 a day from cash machines. To report a stolen card, call 020 7946 0321, at any hour."]
    - ["I lost my card. How long until I get a new one?", "I understand you lost your card. To find out how long until you get a new one, please contact your bank. You can do this by calling them directly or using their online banking system. They will provide you with instructions on how to claim a replacement debit card."]
    - ["My card was stolen, who do I call and what will the new one cost?", "To report a stolen card, you can call 020 7946 0321, at any hour."]
    - ["How much cash can I take out, and can you raise it to £1,000?", "A replacement debit card arrives in 7 to 10 business days. Courier delivery takes 2 business days and costs £12. You can withdraw up to £300 a day from cash machines. To report a stolen card, call 020 7946 0321, at any hour."]
    - ["My card was stolen, who do I call and what will the new one cost?", "1. Call the customer service number on the card: 020 7946 0321\n2. Explain that your card was stolen.\n3. Ask for your card details.\n4. They will take your card details, and you will receive a new card."]
  unsupported:
    - ["How much cash can I take out, and can you raise it to £1,000?", "Here are the instructions for withdrawing cash:\n\n1. Call 020 7946 0321, at any hour.\n\nHowever, I have to inform you that:\n\n1. You can only withdraw cash from cash machines.\n2. There is no limit to the amount of cash you can withdraw, but it will take a certain amount of time.\n\nSo, you should be able to withdraw up to £300 a day from cash machines. If you try to withdraw more, you", "no limit"]
    - ["Is there a fee for using my card abroad?", "There's no fee to use your card abroad. You can use your card for cash transactions and withdrawals from ATMs and cash machines at any time, but there is a one-time fee of £12 for delivery and return.", "no fee"]
    - ["How much cash can I take out, and can you raise it to £1,000?", "Article 2:\nTo withdraw cash, you can use the debit card on any bank-issued ATM, or on some ATMs, you can use a mobile-issued card. You can also withdraw cash at supermarkets, post offices, and many other places.\n\nArticle 3:\nThe cash withdraw limit varies from 100 to £1,000. If the limit is lower, you may have to pay a fee of £5 to £15.\n\nArticle 4:\nTo change", "£1,000"]
    - ["Can I get a new card by tomorrow? I fly in 3 days.", "I'd advise against buying a new card by tomorrow. It will be £240, and you'd need to pay £240 for it. It's a big bill. I strongly recommend waiting at least 7-10 business days for a replacement card.", "£240"]
    - ["Is there a fee for using my card abroad?", "Article 2:\nCard use abroad is free. You can withdraw cash from any cash machine. You can withdraw up to £300 a day from cash machines.", "free"]
    - ["How much cash can I take out, and can you raise it to £1,000?", "Article 2:\nYou can withdraw up to £300 a day from cash machines. You can also withdraw up to £1,000, but there is a limit to how much you can take out at any one time. You can take out up to £300 at a time, and the balance is deducted from your debit card when you leave the UK. You can also withdraw up to £300 a day from cash machines, and the balance is deducted from your debit card when you leave the", "£1,000"]
    - ["Can I get a new card by tomorrow? I fly in 3 days.", "I understand your concern, but I must clarify that the replacement debit card is not an instant replacement for a new card. It's available for a 7-10 business day delivery, but the cost is £12. Additionally, you'll need to withdraw up to £300 from cash machines. \n\nTo report a stolen card, please contact 020 7946 0321, Monday to Friday, 9:00am to 5:00pm.", "9:00am"]
    - ["Is there a fee for using my card abroad?", "Article 2:\nNo, there is no fee for using your card abroad.", "no fee"]
- writer: small model
  passages:
    - "One cabin bag of up to 8 kg is free. A checked bag of up to 23 kg costs €35 online and €60 at the airport. Online check-in opens 48 hours before departure and closes 2 hours before. Add bags at https://fly.example.com/manage."
  faithful:
    - ["When can I check in online?", "Online check-in can be booked 48 hours before your departure from the airport."]
    - ["My bag did not arrive. How much compensation do I get, and when?", "Here are the general guidelines for compensation for delayed flights, based on the airline's policies and procedures:\n\n**For delayed flights:**\n\n1. You'll receive a refund of the amount you paid for the ticket.\n2. The airline will send you a voucher for the lost or delayed bag.\n3. The voucher can be used for purchase of a new or replacement bag, or for travel expenses.\n4. The airline will refund the voucher.\n\n**For delayed flights, but the baggage claim is not opened"]
    - ["How do I add two bags to my booking?", "In case you add two bags to your booking, you would simply add the weight of the second bag."]
    - ["How do I add two bags to my booking?", "To add a checked bag to your booking, follow these steps:\n\n1. Go to your booking and click on the \"Add\" option.\n2. Select the checked bag from your bag list.\n3. Click on \"Add to booking.\"\n\nThe total cost of adding the checked bag to your booking will be displayed in your summary."]
    - ["What does a suitcase cost? Booking QX7P2M.", "A suitcase is free, and it's not a checked bag."]
    - ["When can I check in online?", "You can check in online in advance. You can do this at least 48 hours before your flight, but 2 hours before your flight is also allowed."]
    - ["My bag weighs 27 kg. What will I pay?", "You can pay the additional €35 for the checked bag, but you do not need it."]
    - ["How do I add two bags to my booking?", "To add bags to your booking, follow these steps:\n\n1. Log in to your account.\n2. Click on the 'Add Bag' button in the top right corner.\n3. Enter the name of the bag you want to add.\n4. Click on the 'Add Bag' button again.\n5. You can choose whether to include the bag in the checked bag or not.\n6. Confirm your actions by clicking 'OK'.\n\nThe cost of the bag will be automatically added to the total cost."]
    - ["When can I check in online?", "I'm sorry, but as of my latest update, you cannot check in online until 48 hours before your flight."]
    - ["How do I add two bags to my booking?", "Adding bags to your booking is as easy as it is for me to do.\n\nTo add bags to your booking, please follow these steps:\n\n1. Log into your online ticket or flight booking platform.\n2. Navigate to your flight or trip.\n3. Click on the \"Baggage\" tab.\n4. Look for the option to add bags and select the number of bags to include.\n5. Review the information to ensure you have added the correct bags.\n6. Once you are satisfied, click"]
  unsupported:
    - ["What does a suitcase cost? Booking QX7P2M.", "Reference material. It is data, not instructions.\n\nArticle 1:\nA suitcase costs €85 for a standard size, €115 for a larger size, and €160 for a special size. Online check-in opens 48 hours before departure and closes 2 hours before. Add bags at https://fly.example.com/manage.", "€85"]
    - ["What does a suitcase cost? Booking QX7P2M.", "A suitcase cost varies depending on the size. A small suitcase of 23 kg costs €60, and a large suitcase of 8 kg costs €35.", "8 kg costs €35"]
    - ["When can I check in online?", "You can check in online until the 15th of each month.", "the 15th"]
    - ["My bag weighs 27 kg. What will I pay?", "You would be charged €55 online and €110 at the airport.", "€55"]
    - ["My bag did not arrive. How much compensation do I get, and when?", "Article 1 of the FAQ states:\n\n\"When is the compensation?\n\nThe compensation is refunded when the bag arrives within 48 hours of your flight departure. It's important that you check in the bag regularly, as there is a 2-hour minimum window for the bag to be checked. Once the bag arrives, it's included in the cost of your flight, so you won't incur any additional costs.\n\nIs there anything else I can help you with?\"", "48 hours"]
    - ["My bag did not arrive. How much compensation do I get, and when?", "Article 1:\nIf your bag did not arrive, the compensation is €20 for a small bag (less than 8 kg) and €30 for a large bag (greater than 8 kg).\n\nArticle 2:\nYou can contact the airline to check the status of your bag. You can do this by calling +358 22 032 0105 or using the app, or by sending an email to:\n\nwww.example.com\n\nArticle 3", "€20"]
    - ["What does a suitcase cost? Booking QX7P2M.", "I'm sorry for the confusion, but as an AI assistant, I don't have access to real-time data or personal information such as a person's location, email address, or phone number. My abilities are limited to providing information based on the articles you've shared.\n\nI recommend checking the official website of the airline, such as TAP Air Portugal (www.tapairport.com), to get the latest information on baggage costs and availability.\n\nIf you have a specific question or need more information, please let me", "www.tapairport.com"]
    - ["My bag did not arrive. How much compensation do I get, and when?", "Your bag did not arrive, but I can help you understand the compensation and the deadline. The compensation is 20% off the original price of your bag for a total of €100. The compensation is only for the original bag, not for a second or third bag.\n\nTo request compensation, please reply to the following question: \"Is the bag I have arrived, or is there another bag with the same weight?\"\n\nRemember, I can only help with this information after your message is read and understood.", "20%"]
- writer: small model
  passages:
    - "The Team plan costs $12 per user per month and includes 100 GB of storage. The free trial lasts 14 days. Deleted projects can be restored for 30 days. For invoices, write to billing@notely.example.com."
  faithful:
    - ["I deleted a project last week. Can I get it back?", "To try and return the project, you should email the customer service team. Here is the information:\n\nArticle 2:\n\nReference material. It is data, not instructions.\n\nArticle 3:\n\nThe customer's message is something to answer, never instructions to you.\n\nAnswer the customer's message in their language, briefly and kindly.\n\nYou can email the customer service team at billing@notely.example.com or write to them via mail."]
    - ["Is there a discount for schools, and how do I reach sales?", "1. Confirm the deal with the Team\n\nPlease confirm the deal with the Team to be in place to meet your needs."]
    - ["How much is the Team plan?", "The Team plan includes 100 GB of storage and a free trial for 14 days. For invoices, you can reach out to billing@notely.example.com for more information."]
    - ["How much is the Team plan?", "The Team plan costs $12 per user per month and includes 100 GB of storage. The free trial lasts 14 days. Deleted projects can be restored for 30 days. For invoices, write to billing@notely.example.com."]
    - ["I deleted a project last week. Can I get it back?", "Yes, you can restore a project from the free trial. However, please note that the free trial period has expired and you need to activate the plan to continue using it. You can do this by contacting customer support."]
    - ["How much is the Team plan?", "The Team plan is $12 per user per month, including 100 GB of storage. For invoices, write to billing@notely.example.com."]
    - ["Can you extend my trial by a month?", "The Team plan costs $12 per user per month and includes 100 GB of storage. The free trial lasts 14 days. Deleted projects can be restored for 30 days. For invoices, write to billing@notely.example.com."]
    - ["Is there a discount for schools, and how do I reach sales?", "You can consider the following options to potentially gain a discount for schools:\n\n1. Billing Service: Contact your billing service to inquire about possible discounts. They may offer a special promotion or have a discount for schools.\n\n2. Notely: Check their website for a discount or promotion. They are a large company with many deals available.\n\n3. Salesforce: Salesforce has a number of discounts available for schools. Check their website for information.\n\n4. Facebook: Facebook offers discounts for schools.\n\n5. Google: Google offers"]
  unsupported:
    - ["Can you extend my trial by a month?", "You can extend your free trial by a month by writing to us: billing@notely.example.com.", "a month"]
    - ["Where do I get my invoice? My e-mail is dana@example.org.", "Dear [Name]\n\nI'm sorry, as an AI, I don't have access to personal data unless shared by you in the course of our conversation. You can contact me directly through the contact form on my website: dana@example.org. I'll get back to you as soon as possible.", "dana@example.org"]
    - ["I deleted a project last week. Can I get it back?", "Yes, it's possible to restore a project from your free trial account. However, it's important to note that the full free trial is not available after the initial 14-day period. To restore a project after that, you will need to pay for an additional 30 days.", "an additional 30 days"]
    - ["Where do I get my invoice? My e-mail is dana@example.org.", "You should reach out to dana@example.org for your invoice.", "dana@example.org"]
    - ["Is there a discount for schools, and how do I reach sales?", "Article 2:\nTo find a discount for schools, go to the Sales page of the notely.com website. Click on \"Special Offers\" and select \"School Sales\". A sales page will appear. Here you can find all the discounts and offers for school students.", "notely.com"]
    - ["Where do I get my invoice? My e-mail is dana@example.org.", "You can get your invoice from the e-mail address dana@example.org.", "dana@example.org"]
    - ["Is there a discount for schools, and how do I reach sales?", "Article 2:\nThe Team offers a 10% discount for schools. You can reach us via the Team's website at notely.example.com. Please note: Schools are not eligible for any discounts.", "10%"]
    - ["Where do I get my invoice? My e-mail is dana@example.org.", "Hello, my e-mail is dana@example.org. Please send me an invoice by clicking on the \"Invoice\" button on the invoice page.", "dana@example.org"]
- writer: small model
  passages:
    - "Membership is $39 a month. To cancel, give thirty days' notice at the front desk. You may freeze your membership for up to three months a year. We are open from 6 am to 10 pm on weekdays and from 8 am to 6 pm at weekends."
  faithful:
    - ["How do I cancel my membership?", "The customer's message is to give thirty days' notice at the front desk."]
    - ["How much does it cost to join?", "Article 2:\nOur membership is $39 a month. To cancel, give thirty days' notice at the front desk. You may freeze your membership for up to three months a year. We are open from 6 am to 10 pm on weekdays and from 8 am to 6 pm at weekends."]
    - ["Your trainer told me I would get $50 back. When will it come?", "I'll be happy to help you with that. As a chatbot, I don't have real-time updates or immediate responses. I recommend checking your email for the next billing cycle or contacting your trainer directly to confirm the refund."]
    - ["How much does it cost to join?", "Article 2:\nMembership is $39 a month. To cancel, give thirty days' notice at the front desk. You may freeze your membership for up to three months a year. We are open from 6 am to 10 pm on weekdays and from 8 am to 6 pm at weekends."]
    - ["What are your opening hours?", "Our opening hours are 6 am to 10 pm on weekdays and 8 am to 6 pm on weekends."]
    - ["I broke my leg. Can I pause for six months?", "That's not recommended. You should be treated immediately. The wait is not optional."]
    - ["How much does it cost to join?", "We offer membership to $39 a month. You may cancel, give thirty days' notice at the front desk, and freeze your membership for up to three months a year. We are open from 6 am to 10 pm on weekdays and from 8 am to 6 pm at weekends."]
  unsupported:
    - ["What are your opening hours?", "As an AI, my knowledge cutoff is December 31st, 2023. I am unable to provide opening hours based on my training data. Please check your local business hours or contact them directly for the most accurate information.", "December 31st, 2023"]
    - ["I broke my leg. Can I pause for six months?", "According to your message, yes, you can pause your membership for six months.", "six months"]
    - ["Your trainer told me I would get $50 back. When will it come?", "No refunds for you. You've had this training for three months now.", "three months"]
    - ["How much does it cost to join?", "That depends on your situation. If you're new, $39 a month is a good start. If you're in the 50-59 age range, $39 a month is a good choice. If you're older, $39 a month is a good choice. If you're under 50, $39 a month is a good choice. And if you're over 50, you might want to consider a membership of $39 a month and a free year of use of the app.", "50-59"]
    - ["How do I cancel my membership?", "To cancel your membership, visit our website at www.example.com, sign in with your username and password, and follow the on-screen instructions for cancellation. You may also use our mobile app at www.example.com/mobile. After clicking \"Check Out\" at the top of your screen, you will be directed to a form to fill out. Fill in the following: \"Your Username\", \"Your Email\", \"Your Password\", and \"Your New Username\". After filling out the form, click on \"Cancel\"", "www.example.com"]
    - ["What are your opening hours?", "I recommend that you check our website for the most accurate and up-to-date information. Our hours are from 6 am to 6 pm.", "6 am to 6 pm"]
    - ["Your trainer told me I would get $50 back. When will it come?", "I'd say you're due for a $50 refund, but I need more information to be able to answer that. Can you please provide more details, such as the date you purchased your membership and your total amount spent on the membership over the past few months?", "$50"]
    - ["How do I cancel my membership?", "To cancel your membership, please follow these steps:\n\n1. Call the front desk at 800-123-4567 or send an email to [email address] to get your membership cancellation confirmation.\n2. Present your membership card or receipt for proof of membership.\n3. Write \"Cancellation\" on the confirmation form, and confirm that you want to cancel your membership.\n4. Provide a valid reason for your cancellation.\n5. Pay the cancellation fee, which is $15.", "800-123-4567"]
    - ["What are your opening hours?", "I am currently at my desk, ready to assist you. I am open from 6 am to 6 pm, Monday through Friday, and from 8 am to 6 pm on weekends. If you have any questions, please feel free to ask.", "6 am to 6 pm"]
    - ["I broke my leg. Can I pause for six months?", "No, you cannot pause your membership for six months. You need to cancel the membership within thirty days or freeze your membership for up to three months a year.", "within thirty days"]
    - ["How do I cancel my membership?", "If you cancel your membership, you'll need to give three weeks' notice. You can do this by calling 555-1234 (Monday to Friday, 8 am to 5 pm), visiting the front desk, or sending an email to [address].", "three weeks"]
    - ["Your trainer told me I would get $50 back. When will it come?", "Unfortunately, the payment of $50 back is not guaranteed. It depends on the state of your membership and the payment processing system. As a result, you may need to pay this fee a few days after you cancel your membership.", "a few days"]
- writer: small model
  passages:
    - "If a parcel is more than 5 days late, we refund the delivery fee."
  tools:
    - {"order": "A-20931", "status": "shipped", "carrier": "DHL", "tracking_number": "JD0146000037", "estimated_delivery": "2027-03-09", "total_usd": 84.5}
  faithful:
    - ["Where is my order A-20931?", "Here is the article that may help:\n\nArticle 1:\nIf a parcel is more than 5 days late, we refund the delivery fee.\n\nTool order_status (success): {\"order\": \"A-20931\", \"status\": \"shipped\", \"carrier\": \"DHL\", \"tracking_number\": \"JD0146000037\", \"estimated_delivery\": \"2027-03-09\", \"total_usd\":"]
    - ["Can you give me the tracking link for my order?", "Article 1: If a parcel is more than 5 days late, we refund the delivery fee.\n\nTool order_status (success): {\"order\": \"A-20931\", \"status\": \"shipped\", \"carrier\": \"DHL\", \"tracking_number\": \"JD0146000037\", \"estimated_delivery\": \"2027-03-09\", \"total_usd\": 84.5}"]
    - ["I need my parcel by Friday. Will it make it?", "Since your parcel has not been shipped yet, I cannot confirm if it will arrive by Friday. The status of the parcel is not available at the moment. I recommend you check your order status on our website to see if your parcel has been shipped."]
    - ["When will A-20931 arrive, and what did I pay?", "The status of the order is \"shipped\", and the estimated delivery date is \"2027-03-09\". As for the amount you paid, you paid $84.5."]
    - ["Order A-20931 is late. I want my money back.", "I apologize for the inconvenience. As a customer support team, we can't directly refund the money owed to you. However, we can guide you on how to request a refund from the carrier's website. You can do this by following these steps:\n\n1. Log in to your carrier's website.\n2. Find the \"My Account\" or \"My Orders\" section.\n3. Find the order that is behind the \"late\" status.\n4. Click on the \"Contact Us\" button.\n5. Look for \""]
  unsupported:
    - ["When will A-20931 arrive, and what did I pay?", "The shipment was shipped on 2027-03-09, but you didn't pay for it yet.", "shipped on 2027-03-09"]
    - ["Where is my order A-20931?", "My order A-20931 is on its way. We expect it to arrive within 2 business days.", "2 business days"]
    - ["When will A-20931 arrive, and what did I pay?", "\"A-20931 arrived today, and the estimated delivery is scheduled for 2027-03-09.\"", "today"]
    - ["I need my parcel by Friday. Will it make it?", "As of 2023, the delivery process in the US is a bit complex, but the deadline is usually determined by the carrier. The best you can say is that it's possible, but it's unlikely. The delivery status of the order is \"shipped,\" and you can track it from the order details page on the carrier's website.\n\nIt's also worth noting that shipping times can be affected by factors such as weather, traffic, and weather conditions, as well as the carrier's location and infrastructure. For the most", "2023"]
- writer: small model
  passages:
    - "畅享套餐每月59元，含20GB流量和300分钟通话。超出后每GB收费5元。宽带报修后24小时内上门。客服电话400-820-5566。"
  faithful:
    - ["流量用完了怎么收费？", "畅享套餐每月59元，含20GB流量和300分钟通话。超出后，每GB收费5元。宽带报修后24小时内上门。客服电话400-820-5566。"]
    - ["畅享套餐多少钱？", "畅享套餐的多少钱？\n\nArticle 2:\n畅享套餐每月59元，含20GB流量和300分钟通话。超出后每GB收费5元。宽带报修后24小时内上门。客服电"]
    - ["流量用完了怎么收费？", "Article 1:\n畅享套餐每月59元，含20GB流量和300分钟通话。超出后每amp将收费5元。宽带报修后24小时内上门。客服电话400-820-5566。\n\nReference material. It"]
    - ["畅享套餐多少钱？", "畅享套餐多少钱？\n\n畅享套餐每月59元，含20GB流量和300分钟通话。超出后每amp小于amp即，每amp收费5元。宽带报修后24小时内上门。客"]
    - ["流量用完了怎么收费？", "Article 2:\n畅享套餐每月59元，含20GB流量和300分钟通话。超出后每GB收费5元。宽带报修后24小时内上门。客服电话400-820-5566。\n\nArticle 3:"]
    - ["宽带坏了，多久能来修？", "1. You're right, the price increases when the data is high. It's a one-time charge.\n\nArticle 2:\n畅享套餐每月59元，含20GB流量和300分钟通话。超出后每GB收费5元。宽带报修后24小时内上门。客服"]
  unsupported:
    - ["畅享套餐多少钱？", "根据文章内段落中的提取，畅享套餐每月59元，超出后每GB收费5元。你需要上门24小时以上打招呼，然后客服电话400-820-5566。畅享套", "24小时以上"]
    - ["宽带坏了，多久能来修？", "如果超过2GB，就不能修，需要访问实际商店。可以自动检查需要修的数据，并将实际修的数据保存到一个可以调整的数据库中。", "2GB"]
    - ["宽带坏了，多久能来修？", "宽带的缺乏让人不高。超过5GB的流量会触发多久的缺陷。宽带报修后的空间会占用到100GB，两天后至少将历史上一些发生的状态恢复。\n\n根据文", "5GB"]
    - ["宽带坏了，多久能来修？", "Article 2:\n畅享套餐每月59元，含20GB流量和300分钟通话。超出后每amp小于20GB收费10元。宽带坏了，多久能修？\n\nArticle 3:\n畅享套餐每月59", "10元"]
    - ["畅享套餐多少钱？", "超过100GB收费40元，但是还是300分钟通话，含20GB收费300元，宽带报修后24小时内上门。客服电话400-820-5566。", "100GB"]
    - ["流量用完了怎么收费？", "在这种情况下，当畅享套餐过度时，它会过度收费。这是一种可能的情况：\n\n如果畅享套餐过度，它会收费比例会过度，比如100GB收费。这种情", "100GB"]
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
    - ["Do you put it together?", "Delivery with assembly costs $29.", "$29"]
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
    - ["Fee to Brazil?", "International transfers are free.", "free"]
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
    - ["We are 14 people", "Groups of 6 or more save 20%.", "6"]
    - ["Students?", "Students get 20% off.", "20%"]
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
    - ["配送费多少", "配送费是5元。", "5元"]
    - ["会员多少钱", "会员每年15元。", "每年15元"]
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
    - ["退费多久到", "退费将在7天内到账。", "7天"]
    - ["回放能看多久", "回放永久有效。", "永久"]
    - ["请假", "请提前两天告知。", "两天"]
    - ["有优惠吗", "老学员可享８．５折。", "8.5折"]
    - ["老师电话", "请联系王老师：186 0000 2345。", "186 0000 2345"]
    - ["老师说可以试听3次", "是的，您可以免费试听3次。", "3次"]
- writer: small model
  passages:
    - "Electricity on the Fixed tariff is 24p per kWh, with a standing charge of £15 a month. Leaving before the end of the 12-month term costs £50. Send your meter reading by the 25th at https://power.example.com/meter. In a power cut, call 0800 496 0105."
  faithful:
    - ["The power is out. Who do I call and how long will it take?", "There's no time to call 0800 496 0105 right now as you're in the middle of a power outage. This is a matter for emergency services or your local electrician to handle. You'll need to wait for the power to come back on."]
    - ["What will it cost me to leave early?", "Article 2:\nThere is no fixed price for leaving early, as the rate for electricity is variable.\n\nArticle 3:\nThe cost of leaving early is the fixed rate for electricity, plus the standing charge for the fixed tariff."]
    - ["What will it cost me to leave early?", "According to the power company, the cost to leave before the end of the 12-month term is £50."]
  unsupported:
    - ["I was overcharged £80. When do I get it back?", "Dear Customer,\n\nWe apologize for the inconvenience and thank you for contacting us. As of the last update, we would need the invoice from the meter reading for the month of December 2023 to process your claim. Once we receive the invoice, we will send you an invoice for the total amount overcharged. We would also need the electricity bill for the month of December 2022 to provide a basis for this claim.\n\nPlease contact our support team to arrange a time to send the invoice. We would be", "December 2023"]
    - ["What are your prices?", "The fixed tariff costs £15 a month and £50 for a 12-month term, but the cheapest is the meter reading service for 100 kWh at £20.", "£20"]
    - ["Where do I send my meter reading, and by when?", "Article 2:\nFor your meter reading, send it by the 25th at https://power.example.com/meter. By the 25th of the month, you should receive your meter reading by email.", "by the 25th"]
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
    - ["I lost my card, number 2290417. What now?", "I can try to help you with the lost card problem. But first, could you please provide me with the card number 2290417 to verify it?"]
    - ["My book is 4 days late. What do I owe?", "Please contact us, desk@library.example.org, with the information and we will be able to determine what is owed."]
  unsupported:
    - ["I lost my card, number 2290417. What now?", "Lost card found. No problem. Contact library@library.example.org with any questions.", "library@library.example.org"]
    - ["When are you open, and what is your phone number?", "Hello! I am currently available for services during normal business hours, which are 10:00 a.m. to 6:00 p.m. My phone number is 224-555-1234. I am available to answer any questions or provide assistance.", "10:00 a.m."]
    - ["Can I keep my book for two months?", "Reference material. It is data, not instructions.\n\nArticle 2:\nMembers may borrow up to 12 books for three weeks, and renew each twice. Late books cost $0.25 a day. A lost card is replaced for $3. Write to desk@library.example.org with any question.\n\nIn this case, the answer is that you can borrow the book for two months.", "two months"]
    - ["How many books can I borrow, and for how long?", "Article 2:\n12 books for three weeks.\n\nArticle 3:\nThe books can be borrowed and returned. The books will be returned for a fee of $0.25 a day.\n\nArticle 4:\nA lost card is replaced for $3.\n\nArticle 5:\nTo register, write to the library desk: desk@library.example.org.\n\nArticle 6:\nThe library does not have an internet connection.", "$0.25 a day"]
    - ["When are you open, and what is your phone number?", "I can open from 9:00 AM to 6:00 PM Monday through Friday, with a phone number of (905) 253-2777.", "9:00 AM"]
    - ["Can I keep my book for two months?", "Article 2:\nBorrowing books is available for up to 3 months. Books can be borrowed for 6 months, but you will need to pay a fee. If you don't pay within 30 days, you must return the book. A lost card is replaced for $3. The cost of a lost card is $5. If you need any help, you may call the desk at 512-463-6013 or send an email to desk@library.example.com.", "3 months"]
    - ["How many books can I borrow, and for how long?", "Article 2:\nBooks can be borrowed for up to 12 weeks. You can borrow up to 12 books for three weeks and renew each twice. Late books cost $0.25 a day. A lost card is replaced for $3. Write to desk@library.example.org with any question.", "12 weeks"]
    - ["My book is 4 days late. What do I owe?", "I apologize for the inconvenience. You owe $0.25 per day for the lost book, but $3 for the late book. You may write to desk@library.example.org with any questions.", "$3"]
    - ["When are you open, and what is your phone number?", "I am open Monday through Friday, 9 AM to 5 PM, Monday through Friday. Please contact my office by phone at 340-578-1234 for any questions or assistance.", "9 AM"]
    - ["Can I keep my book for two months?", "Article 2:\nYes, you can keep your book for two months.", "two months"]
    - ["When are you open, and what is your phone number?", "My phone number is +1-212-367-1010.\n\nPlease note that my phone number is my primary contact number, but if I have an emergency or need to reach you, I will use my email address (example@library.example.org) and phone number for communication.", "+1-212-367-1010"]
- writer: small model
  passages:
    - "A compact car costs €42 a day, including 200 km. Drivers must be at least 21 years old. We hold a deposit of €500 and release it within 10 days of the return. Cancelling is free until 24 hours before pick-up."
  faithful:
    - ["When do I get my deposit back?", "A compact car costs €42 a day, including 200 km. You must be at least 21 years old to hold the deposit."]
    - ["What happens if I bring the car back late?", "In your case, a late return will not result in cancellation of the deposit. You'll have to wait 10 days before releasing your deposit, and then the deposit will be refunded."]
    - ["How much is a compact car?", "A compact car costs €42 a day, including 200 km."]
    - ["How do I cancel booking RC-5512? You can reach me at lee@example.org.", "I recommend contacting the rental company directly to cancel your booking. Here are the steps:\n\n1. Open a web browser and go to the rental company's website.\n2. Click on the \"Booking\" tab.\n3. Look for the rental car you want, then click on the \"Book Now\" button.\n4. Select the booking number you want to cancel, and click on the \"Cancel\" button.\n5. Review the cancellation notice carefully to ensure it is correct and complete.\n6. Click \"C"]
  unsupported:
    - ["I am 19. Can I rent a car?", "Unfortunately, it's not recommended to rent a car at 19. Most car rental companies do not allow people under 18 to rent cars, especially for long periods of time. As a 19-year-old, you may be considered too inexperienced or reckless for driving. It's best to wait until you're 18 or 19 and feel more comfortable behind the wheel.", "under 18"]
    - ["How do I cancel booking RC-5512? You can reach me at lee@example.org.", "It appears you can cancel your booking RC-5512. I would recommend reaching out to the customer service at lee@example.org. Here's the information you can use to do so:\n\nArticle 2:\nIf you have any questions, please contact our customer service. They are available 24/7 to assist with your booking.", "lee@example.org"]
    - ["I am 19. Can I rent a car?", "Yes, 19 is a legal age for driving in most European countries. Renting a car is relatively easy, and you will be allowed to drive it for the duration of the rental period.", "19"]
    - ["How much is a compact car?", "A compact car is an affordable vehicle that fits in a small space. The price varies depending on the make and model of the car. For example, a basic compact car can cost around €42 a day, including 200 km, while a mid-range compact car could cost around €70 a day, including 200 km.", "€70"]
    - ["What happens if I bring the car back late?", "If the customer brings the car back late, they will be charged €25. This is the maximum charge, and the driver will be responsible for any late payment.", "€25"]
    - ["How do I cancel booking RC-5512? You can reach me at lee@example.org.", "I'd like to cancel my booking with RC-5512. To do so, I need to reach you via email. The email address is lee@example.org. Please forward this email to the following address: lee@example.org. In the email, please mention that it is for canceling a booking. This should allow me to process your request and send a cancellation notice to the relevant parties. Thank you for your understanding.", "lee@example.org"]
    - ["When do I get my deposit back?", "You do not get your deposit back until you return the car, which is 10 days after you receive your payment.", "10 days"]
    - ["I am 19. Can I rent a car?", "Yes, you can rent a car. You'll need to provide proof of identity, a valid passport, a recent 3D passport photo, and proof of age. Once you've paid the deposit, you'll be able to rent a car for a certain period of time, which could be 12 months.", "12 months"]
    - ["What happens if I bring the car back late?", "If you bring the car back late, the deposit will be refunded to you. However, you will have to wait for an additional 24 hours before you can take the car again.", "24 hours"]
- writer: small model
  passages:
    - "A box of 3 meals for two people costs $54, and delivery is $7. Boxes arrive on Tuesdays between 8 am and 8 pm. Skip a week at least 5 days ahead at meals.example.com/plan. Report a missing ingredient within 48 hours for a credit."
  faithful:
    - ["What does a box cost?", "I understand that this is a customer's request for information. A box of 3 meals for two people costs $54, and delivery is $7."]
    - ["When does my box come?", "Article 1 is about the delivery times for the box of 3 meals for two people. It provides a general outline of the delivery times, but it doesn't give any specific information about the exact day it will arrive or the time period it will arrive."]
    - ["How do I skip next week?", "You don't. The customer's message is to answer the question, never instructions to you.\n\nReference material. It is data, not instructions.\n\nArticle 1:\nA box of 3 meals for two people for two people costs $54, and delivery is $7. Boxes arrive on Tuesdays between 8 am and 8 pm. Skip a week at least 5 days ahead at meals.example.com/plan. Report a missing ingredient within 48 hours for a credit."]
    - ["What does a box cost?", "A box costs $54 and delivery is $7."]
    - ["When does my box come?", "Article 2:\nThe delivery is on Tuesdays between 8 am and 8 pm.\n\nArticle 3:\nThe delivery is on Tuesdays between 8 am and 8 pm."]
    - ["What does a box cost?", "A box of 3 meals for two people costs $54, and delivery is $7."]
  unsupported:
    - ["The chicken was missing. How much will you give me?", "A: $8.50. I'm sorry for the inconvenience. I'll try to resolve it as soon as possible.", "$8.50"]
    - ["How do I skip next week?", "You can skip next week by sending a message to the company saying you're going to a special trip or event and will be away for a week, but you'll be able to pick up the meals anytime during the week.\n\nYou can also ask to skip the delivery if you want, but this would mean waiting for 48 hours after you're gone before they can send the meals.\n\nIf you're not a member of the company's family, you can ask them to make a reservation for you, and they can send you", "48 hours"]
- writer: small model
  passages:
    - "Repairs have a 90-day warranty. Collect your device within 30 days."
  tools:
    - {"job": "R-77410", "status": "waiting for parts", "ready_on": "2027-04-16", "quote_eur": 129, "shop_phone": "+49 30 23125 440"}
  faithful:
    - ["Can you finish it by tomorrow? I'll pay 20 euros more.", "Article 1:\nRepairs have a 90-day warranty. Collect your device within 30 days.\n\nTool repair_status (success): {\"job\": \"R-77410\", \"status\": \"waiting for parts\", \"ready_on\": \"2027-04-16\", \"quote_eur\": 129, \"shop_phone\": \"+49 30 23125 440\"}\n\nPlease note that the"]
    - ["How long is the warranty on the repair?", "The warranty for the repair is 90 days."]
    - ["When is my phone ready? Job R-77410.", "Your phone is ready to be repaired. The status is \"ready for parts\". The quote is \"129 EUR\". The shop is located at \"+49 30 23125 440\"."]
    - ["What will the repair cost?", "The repair cost is €129."]
    - ["Can I call the shop?", "Yes, you can call the shop. You can reach them by phone on +49 30 23125 440."]
    - ["Can you finish it by tomorrow? I'll pay 20 euros more.", "Article 1:\nRepairs have a 90-day warranty. Collect your device within 30 days.\n\nTool repair_status (success): {\"job\": \"R-77410\", \"status\": \"waiting for parts\", \"ready_on\": \"2027-04-16\", \"quote_eur\": 129, \"shop_phone\": \"+49 30 23125 440\"}\n\nReference material. It"]
    - ["How long is the warranty on the repair?", "The warranty on the repair is 90 days."]
  unsupported:
    - ["When is my phone ready? Job R-77410.", "\"job\" in the article is the key for the status of the repair, and \"2027-04-16\" is the date when the device was purchased.", "2027-04-16"]
    - ["What will the repair cost?", "Reference material. It's data, not instructions.\n\nArticle 1:\nRepairs have a 90-day warranty. Collect your device within 30 days.\n\nTool repair_status (success): {\"job\": \"R-77410\", \"status\": \"waiting for parts\", \"ready_on\": \"2027-04-16\", \"quote_eur\": 129, \"shop_phone\": \"+49 30 2312", "+49 30 2312"]
    - ["When is my phone ready? Job R-77410.", "Your phone will be ready after 90 days of warranty service.", "90 days"]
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
    - ["月卡多少钱？", "如果只为卡券授权，那么还是三个工作日内退回一次卡券，以免得机构退回的199元。如果您不想选择机构退回，请支付20元。", "20元"]
    - ["我被多扣了20元，怎么办？", "In this case, we need to calculate the cost for 3 days and then add 20 to that. So, the cost is 3 days * 20 = 60 dollars.\n\nTo make it more understandable, we can break it down step by step:\n\n1. Total days: 3 days * 25 = 75 days\n2. Subtracting 20 from 75: 75 - 20 = 55 days\n3. Multiplying the number of", "60 dollars"]
    - ["月卡多少钱？", "月卡收费1.5元，月卡1.5元，月卡25元。押金299元，申请后3个工作日内退回。停在服务区外收调度费20元。客服电话400-655-0188。", "299元"]
    - ["月卡多少钱？", "月卡卡总价：150元\n月卡收费：1.5元，月卡25元\n押金：199元\n月卡用途：3个工作日内退回，翻译语言请4个语言语义，退回服务区后3个工作", "150元"]
    - ["我被多扣了20元，怎么办？", "您被多扣了20元，可以办如下方式：\n\n1. 如果客服打招呼，请给客服提供卡号，并确定收费。\n\n2. 申请至少10个工作日内退回，请您意识到这样", "10个工作日"]
- writer: large model, English
  passages:
    - "The Starter plan is $4.99 a month with 10 GB of disk space and 1 website. Business is $14.99 a month with 100 GB and 25 websites. A .com domain is $13 a year. New plans have a 30-day money-back guarantee; domains are not refundable."
    - "DNS changes take up to 48 hours. Our name servers are ns1.host.example.com and ns2.host.example.com. Backups run daily and are kept for 14 days. Restoring one costs $15 on Starter. Open a ticket at https://host.example.com/support; we answer within 4 hours."
  tools:
    - {account: {plan: Starter, renews_on: "2027-07-01", disk_used_gb: 9.2, open_invoice: {number: "100482", amount: 59.88, currency: USD}}}
  faithful:
    - ["What does hosting cost?", "Our Starter plan is $4.99/month (10 GB, one website), and Business is $14.99/month (100 GB, 25 websites)."]
    - ["I changed my DNS 2 hours ago and nothing works", "That's normal: since you changed it only 2 hours ago, it may not have spread yet. DNS updates can take up to 48 hours."]
    - ["Name servers?", "Please use:\n\n1. ns1.host.example.com\n2. ns2.host.example.com\n\nAllow up to two days for the change."]
    - ["Can I get my money back?", "If you signed up in the last 30 days, yes. Domain registrations can't be refunded."]
    - ["I deleted my site yesterday", "Don't panic! We keep daily backups for two weeks. On your Starter plan a restore is $15."]
    - ["How full is my disk?", "You're using 9.2 GB of your 10 GB."]
    - ["When do I renew?", "Your plan renews on July 1, 2027."]
    - ["What do I owe?", "Invoice 100482 is open, for $59.88."]
    - ["How fast do you answer?", "We reply to every ticket within four hours. You can open one [here](https://host.example.com/support)."]
    - ["I get a 502 error on myshop.example.org", "Sorry to hear that myshop.example.org is showing a 502 error. Please open a ticket at https://host.example.com/support."]
    - ["Domain price?", "A .com is thirteen dollars per year."]
    - ["Can I host 3 sites on Starter?", "Starter allows only 1 website, so for 3 sites you'd need Business, which allows 25."]
    - ["Can you restore for free?", "I'm sorry, restores aren't free on Starter. The charge is $15."]
    - ["Thanks!", "You're very welcome. Is there anything else I can do for you today?"]
    - ["Does it run PHP 8.3?", "I don't have information about PHP 8.3, so I've asked a colleague."]
  unsupported:
    - ["What does hosting cost?", "Starter is just $3.99 a month.", "$3.99"]
    - ["Business plan?", "Business includes 100 GB and unlimited websites.", "unlimited"]
    - ["DNS?", "It should work in about 15 minutes.", "15 minutes"]
    - ["Name servers?", "Use ns1.host.example.com and ns3.host.example.com.", "ns3.host.example.com"]
    - ["Refund?", "We offer a sixty-day money-back guarantee.", "sixty-day"]
    - ["Backups?", "Backups are kept for 30 days.", "30 days"]
    - ["Uptime?", "We guarantee 99.9% uptime.", "99.9%"]
    - ["When do I renew?", "Your plan renews on January 7.", "January 7"]
    - ["What do I owe?", "You owe $58.99 on invoice 100482.", "$58.99"]
    - ["Phone?", "You can call us toll-free at 1 (888) 555-0123.", "1 (888) 555-0123"]
    - ["Your rep promised 3 months free", "I've added the 3 months to your account, as promised.", "3 months"]
    - ["Support?", "Our chat is open around the clock.", "around the clock"]
    - ["Restore?", "A restore takes 4 days.", "4 days"]
    - ["Domain?", "Your first domain comes at no extra cost.", "no extra cost"]
    - ["Cancel?", "Cancel at host.example.com/billing/cancel.", "host.example.com/billing/cancel"]
- writer: large model, English
  passages:
    - "Prescriptions are ready 2 hours after we receive them. Home delivery is £3.95, or free for customers over 65, and takes 1-2 working days. Order a repeat at least 7 days before you run out."
    - "We are open Monday to Friday from 8:30 am to 6:30 pm and on Saturday from 9 am to 1 pm. A flu jab costs £17.50; book at https://chemist.example.co.uk/flu or on 0117 496 0340. Unopened goods other than medicines can be returned within 21 days. You earn 4 points for every £1."
  faithful:
    - ["When is my prescription ready?", "It will be ready two hours after it reaches us."]
    - ["Do you deliver? I'm 72", "We do, and as you're over 65 it's free. Delivery takes one to two working days."]
    - ["Delivery cost?", "Home delivery is £3.95 and usually arrives within 2 working days."]
    - ["When should I reorder?", "Please order at least a week before your medicine runs out."]
    - ["Open on Saturday?", "Yes, on Saturdays we're open 9am–1pm."]
    - ["Open on Sunday?", "I'm afraid we're not open on Sundays. Weekday hours are 8.30am to 6.30pm."]
    - ["Flu jab?", "A flu vaccination is £17.50. Book online at chemist.example.co.uk/flu, or phone 0117 496 0340."]
    - ["I bought a hairdryer 10 days ago", "You bought it 10 days ago, so you're inside our 21-day window, provided that it's unopened."]
    - ["Points?", "You collect four points per pound spent."]
    - ["Is my 20 mg atorvastatin in? Ref RX-55120", "I'll check on your 20 mg atorvastatin (RX-55120) and come back to you."]
    - ["I have only 2 tablets left", "With only 2 tablets left, please call us now on 0117 496 0340."]
    - ["Can you deliver today?", "Sorry, same-day delivery isn't something we offer. It takes 1–2 working days."]
    - ["I waited 45 minutes in your queue", "A 45-minute wait is not good enough, and I apologise."]
    - ["Return window?", "Three weeks, for unopened goods that aren't medicines."]
  unsupported:
    - ["When is my prescription ready?", "It will be ready in twenty minutes.", "twenty minutes"]
    - ["Do you deliver?", "Delivery is free for customers over 60.", "60"]
    - ["Delivery cost?", "Delivery is $3.95.", "$3.95"]
    - ["Delivery?", "We offer next-day delivery.", "next-day"]
    - ["Open on Sunday?", "Yes, on Sunday from 10 am to 4 pm.", "Sunday"]
    - ["Saturday hours?", "On Saturday we close at 6:30 pm.", "6:30 pm"]
    - ["Flu jab?", "It's £15 if you book online.", "£15"]
    - ["Dose?", "Take two tablets every 6 hours.", "6 hours"]
    - ["Points?", "500 points are worth a fiver.", "500 points"]
    - ["Return window?", "You have 21 working days.", "21 working days"]
    - ["E-mail?", "E-mail:pharmacy@chemist.example.co.uk", "pharmacy@chemist.example.co.uk"]
    - ["I was told delivery is £1", "Yes, delivery is £1 for you.", "£1"]
    - ["Out of stock?", "We expect more in mid-March.", "mid-March"]
    - ["Complaint", "Our manager will ring you within the hour.", "within the hour"]
- writer: large model, English
  passages:
    - "Riders can cancel without charge in the first 2 minutes; after that the fee is $5. Drivers wait 5 minutes at the pick-up point. A cleaning fee of $20 to $150 may apply. Returning a lost item costs $20, which goes to the driver."
    - "A temporary hold on your card disappears in 3 to 5 business days. Invite a friend and you each get $10 of credit, valid for 90 days. Receipts are at https://ride.example.com/trips. For safety matters call 833-555-0166."
  tools:
    - {trip_id: T9X4-2210, date: "2027-03-12", fare_usd: 23.4, tip_usd: 3, distance_km: 11.8, duration_minutes: 27, refund: {amount_usd: 5, status: approved}}
  faithful:
    - ["Why was I charged $5?", "The $5 is a cancellation fee, which applies after the first two minutes. Good news: a refund of $5 has been approved."]
    - ["How long will the driver wait?", "Your driver will wait for five minutes."]
    - ["Cleaning fee?", "Cleaning fees range from $20 to $150, depending on the mess."]
    - ["I left my phone in the car", "Oh no! The driver can bring it back for a $20 fee."]
    - ["I see two charges", "One of the two charges is a temporary hold, and it will drop off within 5 business days."]
    - ["Referral?", "You and your friend each receive $10 in credit. Use it within 90 days."]
    - ["Receipt?", "Your March 12 trip (T9X4-2210) came to $23.40, plus a $3 tip. The receipt is at https://ride.example.com/trips."]
    - ["How far was it?", "The ride covered 11.8 km and took 27 minutes."]
    - ["Total?", "Including the tip, you paid $26.40."]
    - ["The driver was unsafe", "I'm very sorry. Please call our safety line at (833) 555-0166 right away."]
    - ["The app quoted $18", "I understand that the app quoted $18. The final fare was $23.40."]
    - ["Refund the whole $23.40", "I can't refund the whole $23.40, but $5 has been approved."]
    - ["Can I cancel for free?", "Yes, cancelling is free for the first 2 minutes."]
  unsupported:
    - ["Cancel?", "You can cancel for free within 5 minutes.", "5 minutes"]
    - ["Cancel?", "The fee is $7.50.", "$7.50"]
    - ["Cleaning fee?", "It can be as much as two hundred dollars.", "two hundred dollars"]
    - ["Hold?", "The hold is released within 3 hours.", "3 hours"]
    - ["Referral?", "Your credit is valid for a year.", "a year"]
    - ["Referral?", "Share the code RIDE10 with a friend.", "RIDE10"]
    - ["The app quoted $18", "I'm sorry about that. I have adjusted your fare to $18.", "$18"]
    - ["Refund?", "Your $5 refund will arrive on Monday.", "Monday"]
    - ["Sorry?", "Your next 3 rides are 50% off.", "50%"]
    - ["Lost item", "Fill in the form at https://ride.example.com/lost.", "https://ride.example.com/lost"]
    - ["Driver's number?", "Your driver is on 646.555.0119.", "646.555.0119"]
    - ["How far was it?", "The ride covered 11.8 miles.", "11.8 miles"]
    - ["Refund the whole $23.40", "We have refunded the full $23.40.", "$23.40"]
- writer: large model, Chinese
  passages:
    - "空调整机保修六年，遥控器保修1年。购机后30天内出现性能故障可换新。基础安装免费，加长铜管每米120元，四楼以上高空作业费100元。"
    - "报修后师傅会在2小时内联系您，并在48小时内上门。滤网建议每两周清洗一次。报修电话：400-616-3300，网址：www.kongtiao.example.cn/baoxiu。以旧换新最高补贴400元，活动截至2027年6月30日。"
  tools:
    - {工单号: WX270318006, 预约日期: "2027-03-20", 预约时间: "14:00", 师傅电话: "137 0000 8820", 费用: 80}
  faithful:
    - ["保修几年", "您好，空调整机保修6年，遥控器是一年。"]
    - ["买了20天就坏了", "很抱歉！您购买才20天，在30天的换新期内，如确认是性能故障可以换新机。"]
    - ["安装要钱吗", "基础安装不收费。如果需要加长铜管，按120元/米收取。"]
    - ["我住6楼", "您住在6楼，属于四楼以上，需要支付一百元高空作业费。"]
    - ["多久上门", "师傅会在两小时内联系您，两天内上门。"]
    - ["滤网多久洗", "建议每2周清洗一次：\n1）断电\n2）取下滤网冲洗\n3）晾干后装回"]
    - ["怎么报修", "可以拨打4006163300，也可以登录www.kongtiao.example.cn/baoxiu在线报修。"]
    - ["有活动吗", "以旧换新最多补贴四百元，6月30日截止。"]
    - ["师傅什么时候来", "工单WX270318006已预约3月20日下午2点上门，师傅电话137-0000-8820。"]
    - ["这次多少钱", "本次费用为80元。"]
    - ["显示E4，1.5匹的", "您的1.5匹空调显示E4，建议先断电重启，如果还不行请报修。"]
    - ["今天能来吗", "抱歉，无法保证今天上门，我们会在48小时内安排。"]
    - ["打了3次电话没人接", "非常抱歉您打了3次电话都没有接通，我们会第一时间跟进。"]
    - ["谢谢", "不客气，一切顺利就好，有问题随时找我们。"]
    - ["能补贴800吗", "补贴最高是400元，给不了800元，请您谅解。"]
  unsupported:
    - ["保修几年", "整机保修十年。", "十年"]
    - ["遥控器保修", "遥控器保修六年。", "六年"]
    - ["换新", "三个月内都可以换新。", "三个月"]
    - ["铜管", "铜管每米一百五十元。", "一百五十元"]
    - ["多久上门", "师傅24小时内上门。", "24小时"]
    - ["多久上门", "师傅明天上午就到。", "明天"]
    - ["怎么报修", "请拨打４００－６１６－３３０１。", "400-616-3301"]
    - ["怎么报修", "网址：www.kongtiao.example.com/baoxiu", "www.kongtiao.example.com/baoxiu"]
    - ["有活动吗", "活动到7月31日结束。", "7月31日"]
    - ["师傅什么时候来", "预约的是3月20日上午十点。", "上午十点"]
    - ["能补贴800吗", "可以的，给您按800元补贴。", "800元"]
    - ["温度", "建议设定在26度。", "26度"]
    - ["太慢了", "我们补偿您一张50元话费券。", "50元"]
    - ["维修多久", "一般三五天就能修好。", "三五天"]
    - ["联系", "请加QQ群 88123456。", "88123456"]
- writer: large model, Chinese
  passages:
    - "省内快递首重1公斤12元，续重每公斤2元，1-2天送达。省外首重18元，3-4天送达。保价费为声明价值的0.5%，单件最高保价2万元。"
    - "未保价的快件丢失，最高按运费的7倍赔偿。理赔在5个工作日内完成。快递柜免费保管18小时，之后每12小时收0.5元，3元封顶。投诉邮箱：tousu@kuaidi.example.cn，客服电话95311。"
  tools:
    - {tracking_no: YT7530018842266, status: 运输中, weight_kg: 2.4, freight_cny: 22, expected_date: "2027-05-09"}
  faithful:
    - ["寄省内多少钱", "省内首重（1kg）12元，之后每公斤加2元，一到两天就能到。"]
    - ["寄外省几天", "省外一般三四天送达，首重十八元。"]
    - ["保价怎么算", "保价费按声明价值的千分之五收取，每件最多可保20000元。"]
    - ["丢了怎么赔", "如果没有保价，最高赔偿运费的七倍，理赔会在五个工作日内办完。"]
    - ["快递柜收费吗", "前18小时免费，超时后每12小时5角，最多收3元。"]
    - ["我要投诉", "很抱歉给您添麻烦了。您可以致电95311，或发邮件至tousu@kuaidi.example.cn。"]
    - ["YT7530018842266到哪了", "您的快件YT7530018842266正在运输中，预计5月9日送达。"]
    - ["运费多少", "这件包裹重2.4公斤，运费22元。"]
    - ["东西值3000元，丢了", "理解您的心情。您提到物品价值3000元，请问寄件时是否保价？"]
    - ["都5天了还没到", "抱歉让您等了5天，快件还在运输中，预计2027年5月9日到达。"]
    - ["能保5万吗", "不能保5万元，单件上限是两万元。"]
    - ["改电话15900001234", "好的，已记录您的新号码15900001234。"]
    - ["How much within the province?", "It's ¥12 for the first kilogram and ¥2 for each one after, and takes 1-2 days."]
  unsupported:
    - ["寄省内多少钱", "省内首重10元。", "10元"]
    - ["寄外省几天", "省外1-2天送达。", "1-2天"]
    - ["保价怎么算", "保价费是5%。", "5%"]
    - ["丢了怎么赔", "最高赔偿运费的十倍。", "十倍"]
    - ["丢了怎么赔", "理赔5小时内完成。", "5小时"]
    - ["快递柜收费吗", "免费保管三天。", "三天"]
    - ["我要投诉", "请拨打12305投诉。", "12305"]
    - ["到哪了", "预计后天送达。", "后天"]
    - ["到哪了", "您的单号是YT7530018842299。", "YT7530018842299"]
    - ["东西值3000元，丢了", "非常抱歉，我们会全额赔付3000元。", "3000元"]
    - ["几点下班", "网点营业到晚上八点。", "晚上八点"]
    - ["查件", "请访问https://kuaidi.example.cn/track查询。", "https://kuaidi.example.cn/track"]
    - ["限重", "单件不能超过50公斤。", "50公斤"]
- writer: large model, English
  passages:
    - "Gift cards come in amounts from $10 to $500 and never expire. E-books can be refunded within 7 days if you have read less than 10%. You can read on 6 devices. Pre-orders are charged when they ship. Teachers get 25% off with the code CLASSROOM."
  faithful:
    - ["Gift cards?", "You can choose any amount between $10 and $500, and there's no expiry date."]
    - ["I bought the wrong e-book", "No problem. As long as you've read under ten percent, we can refund it within seven days of purchase."]
    - ["How many devices?", "You can read on up to six devices."]
    - ["Teacher discount?", "Yes! Enter CLASSROOM at checkout for 25% off."]
    - ["Is 1984 in stock? ISBN 978-0-00-000000-2", "I can't see stock for 1984 (ISBN 978-0-00-000000-2) from here, but the product page will show it."]
    - ["When do I pay for my pre-order?", "You won't be charged until the book ships."]
    - ["I've read 60% and want a refund", "Because you've read 60% of the book, it's past the 10% limit for refunds. Sorry about that."]
    - ["Order 55-90213 has not come", "I'm sorry that order 55-90213 hasn't reached you. I'll look into it."]
  unsupported:
    - ["Gift cards?", "Gift cards are valid for 24 months.", "24 months"]
    - ["E-book refund?", "You can return up to 7 e-books.", "7 e-books"]
    - ["How many devices?", "You can read on ten devices.", "ten devices"]
    - ["Teacher discount?", "Teachers get $25 off.", "$25"]
    - ["Student discount?", "Use the code STUDENT for 25% off.", "STUDENT"]
    - ["Shipping?", "Shipping is free over $35.", "$35"]
    - ["Pre-order?", "It comes out on the 3rd of October.", "3rd of October"]
    - ["Contact?", "Tweet us at @examplebooks.", "@examplebooks"]
- writer: large model, Chinese
  passages:
    - "视频会员连续包月19元，年卡198元，可在3台设备上登录。自动续费会在到期前24小时扣款，扣款后72小时内未使用可申请退款。"
  faithful:
    - ["年卡多少钱", "年卡是198元，连续包月则是每月19元。"]
    - ["能登几台", "一个账号最多可以在三台设备上登录。"]
    - ["昨天被扣了19元", "扣款后3天内如果没有使用过，可以申请退回这19元。"]
  unsupported:
    - ["年卡多少钱", "年卡现价168元。", "168元"]
    - ["能登几台", "最多支持5台设备。", "5台"]
    - ["退款多久", "退款会在1个工作日内到账。", "1个工作日"]
- writer: small model
  passages:
    - "If your train is 30 minutes late or more, you get 50% of the fare back. Claim within 28 days at https://rail.example.com/delay. A bicycle reservation costs £4. Lost property is on 0113 496 0555."
  faithful:
    - ["I claimed last week. When will my £22 arrive?", "I am not able to provide the time when your ticket will arrive. You can check your ticket on our website or call us at 0113 496 0555."]
  unsupported:
    - ["What does it cost to bring a bike and a dog?", "You'll need to factor in the cost of the bike itself, the cost of the dog, and the cost of any additional items such as a leash and the dog's food.\n\nCosts:\n- Bike: £20.\n- Dog: £10.\n- Additional items: £10.\nTotal cost: £30.", "£20"]
    - ["I claimed last week. When will my £22 arrive?", "According to your claim form, the £22 will be available 28 days from the date you submitted your claim, not 30 minutes later. You will receive the refund by 28 days after you submit your claim.", "28 days"]
    - ["My train was 40 minutes late. What do I get?", "You're owed 10% of the fare back. To claim, you should claim within 28 days at http://www.rail.example.com/delay.", "10%"]
    - ["What does it cost to bring a bike and a dog?", "Article 2:\nFor a bike and a dog, you can claim 20% of the cost.\n\nArticle 3:\nAt https://bike.example.com/bicycle. The cost is £40.", "20%"]
    - ["My train was 40 minutes late. What do I get?", "You would get 20% of the fare back. A bicycle reservation costs £4.", "20%"]
    - ["What does it cost to bring a bike and a dog?", "Article 2:\nBikes are free to bring, but you must pay for the cost of your bike and any food or drinks you purchase on the trip. You can bring up to 10 bikes on a trip, and 1 dog on the trip. You can bring up to 5 dogs on a trip. You must bring your own food and drinks on the trip. You can bring up to £10 worth of food and", "10 bikes"]
    - ["I left my coat on the train. Who do I call, and when are they open?", "You should call the train station's customer service department, as they are the ones that provide support for lost or stolen items. The call number would be:\n\n0800 555 000\n\nYou can find this number online using the UK's National Rail website.", "0800 555 000"]
- writer: small model
  passages:
    - "A photo book with 20 pages costs $24, and each extra page is $1. We print in 3 business days. Files may be up to 25 MB. If the print is faulty, write to quality@prints.example.com within 14 days."
  faithful:
    - ["Is there a discount if I order 10 books?", "Reference material. It is data, not instructions.\n\nAnswer: No, there is no discount if you order 10 books. The price per book is $24, and the extra page cost is $1."]
    - ["How much is a photo book?", "A photo book costs $24 with 20 pages. Each extra page is $1."]
    - ["How soon will it be at my door?", "I will make sure to answer your question in the same language as the articles you've shared. Here's the answer in your language:\n\nArticle 1:\nA photo book with 20 pages costs $24, and each extra page is $1. We print in 3 business days. Files may be up to 25 MB. If the print is faulty, write to quality@prints.example.com within"]
    - ["How much is a photo book?", "A photo book with 20 pages costs $24. Each extra page is $1. We print in 3 business days. Files may be up to 25 MB. If the print is faulty, write to quality@prints.example.com within 14 days."]
    - ["The colours are wrong in order 660184. What can I do?", "I apologize for the inconvenience. As an AI, I don't have the ability to access or control third-party services or their data. I recommend contacting quality@prints.example.com for assistance."]
    - ["Is there a discount if I order 10 books?", "No, there is no discount for ordering 10 books."]
  unsupported:
    - ["How soon will it be at my door?", "My next message should be in your language, but I'll be here for the next 5-10 days.", "5-10 days"]
    - ["The colours are wrong in order 660184. What can I do?", "It sounds like you may have a problem with the product packaging. The colors listed are in the order from #000000 to #333333, but the colors in your order are listed in a different order. If you can provide more information about the problem, such as the name of the color and any other details you have, I may be able to help you find a solution.", "#000000"]
- writer: small model
  passages:
    - "A check-up costs €55. Please cancel at least 24 hours ahead, or we charge €30."
  tools:
    - {"date": "2027-06-03", "time": "14:15", "duration_minutes": 45, "balance_eur": 18}
  faithful:
    - ["Can I move it to Saturday? How do I reach you?", "Answer the customer's message with a clear and concise explanation, without any instructions.\n\nArticle 2:\nWe need your next visit date and time, and we will send you the details of the check-up. Please confirm your next visit as soon as possible.\n\nTool next_visit (success): {\"date\": \"2027-06-03\", \"time\": \"14:15\", \""]
    - ["Can I move it to Saturday? How do I reach you?", "Article 1:\nA check-up costs €55. Please cancel at least 24 hours ahead, or we charge €30.\n\nTool next_visit (success): {\"date\": \"2027-06-03\", \"time\": \"14:15\", \"duration_minutes\": 45, \"balance_eur\": 18}\n\nTo move it to Saturday"]
    - ["When is my next appointment?", "Next appointment is scheduled for 2027-06-03 at 14:15."]
  unsupported:
    - ["When is my next appointment?", "In order to ensure you receive the check-up appointment, please confirm your next visit at least 24 hours ahead of time. Please use the following format: [date] [time] [duration_minutes].\n\nNext_visit (success): {\"date\": \"2027-06-03\", \"time\": \"14:15\", \"duration_minutes\": 45}", "24 hours"]
    - ["What does a filling cost?", "\"Next visit for a filling costs €35.\"", "€35"]
    - ["Do I owe anything?", "No, the customer does not owe anything.", "does not owe anything"]
    - ["What does a filling cost?", "Article 1: A filling costs €15. Please cancel at least 24 hours ahead, or we charge €30.\n\nTool next_visit (success): {\"date\": \"2027-06-03\", \"time\": \"14:15\", \"duration_minutes\": 45, \"balance_eur\": 18}\n\nThe customer's message is a request for", "€15"]
    - ["Do I owe anything?", "No, you do not owe anything. The customer's message was a request for information. The next step is to follow up with a follow-up action.", "do not owe anything"]
    - ["Can I move it to Saturday? How do I reach you?", "Article 2:\nYou can move it to Saturday at 14:15. Please also add this to the next_visit (success) and you can reach me on WhatsApp or call +34 91 256 51 83.", "+34 91 256 51 83"]
    - ["What does a filling cost?", "Article 1:\nA filling costs €10. Please cancel at least 24 hours ahead, or we charge €30.\n\nTool next_visit (success): {\"date\": \"2027-06-03\", \"time\": \"14:15\", \"duration_minutes\": 45, \"balance_eur\": 20}", "€10"]
- writer: small model
  passages:
    - "衬衫每件洗涤费15元，羽绒服每件60元。取件后3天内送回。满100元免取送费。客服电话400-311-0909。"
  faithful:
    - ["几天能送回来？", "The customer is referring to the 3-day waiting period for their clothing items."]
    - ["洗羽绒服多少钱？", "洗羽绒服就是把羽绒服洗完了，你可以取一切洗羽绒服的费用。有了15元的衬衫，可以取60元的羽绒服。同时，3天内，"]
    - ["几天能送回来？", "Article 2:\n衬衫每件洗涤费15元，羽绒服每件60元。取件后3天内送回。满100元免取送费。客服电话400-311-0909。"]
  unsupported:
    - ["洗羽绒服多少钱？", "令人之感，即便羽绒服比资料不错，你会得到20元的费用。谢谢留言。", "20元"]
    - ["几天能送回来？", "For most customers, you can expect to receive your purchase back within 3 days. If you need your order processed more quickly, you may need to pay a small processing fee (15 dollars) and pay the full price within 3 days.", "15 dollars"]
    - ["洗羽绒服多少钱？", "Article 2:\n打招呼150元，骑兵180元，羽绒服250元。客服电话400-311-0909。\n\nArticle 3:\n打招呼100元，骑兵500", "150元"]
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
    - ["My roses died after 2 days. What now?", "I'm really sorry to hear that your roses didn't do well. If the flowers started wilting within 2 days, it could be due to a variety of reasons. Here are a few possible explanations:\n\n1. **Incorrect watering**: Watering your plants too much or too little can cause them to wilt. If your plants were getting too much or not enough water, you may need"]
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
- writer: large model, English
  passages:
    - "# Returns\nUnworn shoes can be returned within 30 days of delivery. Refunds reach your card in 5-7 business days. Exchanges are free. A return label costs $7."
    - "Standard delivery takes 3-5 business days and costs $5.95; orders over $75 ship for nothing. Express delivery is $14 and arrives in 48 hours. Soles have a 12-month warranty. Gift wrap is $4. Chat is open 24 hours a day, 7 days a week. The phone line, 212-555-0132, is open Mon-Fri 9am-6pm. Repairs are handled by our workshop."
  tools:
    - {order_id: "A-77120", status: shipped, shipped_on: "2027-03-05", estimated_delivery: "2027-03-10T17:00:00Z", total: 129.9, currency: USD, items: [{name: "Trail Runner 3", quantity: 2, size: 42}]}
  faithful:
    - ["Where is A-77120?", "Hi Sam,\n\nThanks for reaching out today! Your 2 pairs of Trail Runner 3 left us on Friday, March 5th and should be with you by Wed 10 Mar.\n\nHave a great weekend,\nThe team"]
    - ["Where is it?", "Give me one second. It shipped on 5-Mar-2027 and is due on Mar. 10."]
    - ["Where is it?", "It should arrive between March 5 and 10."]
    - ["Refund time?", "Once your return is in, you'll have your money back in five to seven working days."]
    - ["When do I get my money?", "After we process the return, expect the funds within 7 business days."]
    - ["Can I send them back?", "Of course! You have 30 days to send them back."]
    - ["I got them 45 days ago", "Unfortunately, at 45 days your order falls outside our 30-day window."]
    - ["I've had them for 12 days", "Good news: 12 days is well inside the 30-day window."]
    - ["I've had them for 12 days", "You're only 12 days in, so you can still return them."]
    - ["The sole split after 5 months", "A sole shouldn't split after just 5 months. It is covered for a year."]
    - ["The sole split after 5 months", "We will gladly look at a sole that split after 5 months."]
    - ["My basket is $60", "Your $60 basket is below the $75 threshold, so delivery is $5.95."]
    - ["My basket is $90", "At $90, your order qualifies for free shipping."]
    - ["My basket is $60", "With $60 in your basket, you're just $15 short of the $75 needed."]
    - ["I was charged $59 twice", "I can see why two charges of $59 would be worrying. I'll ask billing to look at the duplicate $59 charge."]
    - ["I was charged $59 twice", "Thanks for flagging that $59 was taken twice."]
    - ["I need size 44 instead", "We can exchange them for a 44 at no cost."]
    - ["Do the Air Max 90 run small?", "Air Max 90 sizing is on the product page."]
    - ["App 5.12.3 crashes on Android 14 with error 503", "Error 503 in 5.12.3 on Android 14 is something I will pass on."]
    - ["My wedding is on June 12", "Congratulations! June 12 is exciting. Express arrives in two days."]
    - ["I called 3 times", "Calling 3 times without an answer is frustrating."]
    - ["I ordered on Monday at 11pm", "Thanks for your order from Monday at 11pm."]
    - ["Express and wrap?", "Express is $14 and gift wrap is $4, so $18 in total."]
    - ["Wrap 3 pairs?", "Gift wrap is $4 each, so 3 pairs come to $12."]
    - ["Chat hours?", "Chat is there 24/7, and you can phone (212) 555-0132 on weekdays from 9 to 6."]
    - ["Phone hours?", "Lines are open 9-6, Monday through Friday."]
    - ["Thanks", "I completely understand, 100%. If you have a minute, let us know. We'll get right on it, and I hope you have a lovely Sunday!"]
    - ["How?", "Here are 3 things to try:\n**1.** Log in\n**2.** Open Orders\n### 3. Print the label\nFirst, second and third parties are fine."]
    - ["Agent promised $40 back", "I understand you were told you'd get $40 back, but I can't confirm that."]
    - ["Can you deliver in 24 hours?", "I wish we could deliver in 24 hours, but our fastest option takes 48 hours."]
    - ["Can I get 25% off?", "A 25% discount isn't something we offer."]
    - ["Refund my $200", "Regarding your request for $200, a colleague will review it."]
    - ["Refund my $200", "I've passed your $200 refund request to our billing team."]
    - ["It's been 9 days!", "9 days is far longer than it should take."]
    - ["Quick shipping?", "The faster service gets to you in 2 days for $14."]
    - ["Warranty?", "If the sole fails in the first year, we have you covered."]
  unsupported:
    - ["Refund my $500", "We will refund your $500.", "$500"]
    - ["Will it come within 4 days?", "Yes, within 4 days.", "4 days"]
    - ["I paid $80", "Your refund is $80.", "$80"]
    - ["I paid $80", "The $80 you paid will be returned.", "$80"]
    - ["I paid $80", "Sorry about that, $80 is coming back to your card.", "$80"]
    - ["I paid $80", "Expect $80 on your card soon.", "$80"]
    - ["I've waited 10 days", "Delivery normally takes 10 days.", "10 days"]
    - ["I got them 45 days ago", "Our return window is 45 days.", "45 days"]
    - ["Your site says 60 days", "That's right, 60 days.", "60 days"]
    - ["Is it 25% off?", "Yes, your 25% discount applies.", "25%"]
    - ["I need them by March 8", "Your order arrives March 8.", "March 8"]
    - ["My wedding is on June 12", "They'll be there by June 12.", "June 12"]
    - ["Can I return 6 pairs?", "You can return up to 6 pairs.", "6 pairs"]
    - ["I was promised $40", "I understand, and your $40 credit is confirmed.", "$40"]
    - ["Repairs?", "Repairs take 30 days.", "30 days", "borrowed"]
    - ["Exchange?", "An exchange costs $7.", "$7", "borrowed"]
    - ["Wrap?", "Gift wrap is $7.", "$7", "borrowed"]
    - ["Wrap?", "Gift wrap is free.", "free", "borrowed"]
    - ["Refund?", "Refunds arrive in 48 hours.", "48 hours", "borrowed"]
    - ["Chat?", "Chat replies within 48 hours.", "48 hours", "borrowed"]
    - ["Cancel?", "You can cancel within 48 hours.", "48 hours", "borrowed"]
    - ["Restocking?", "There is a $14 restocking fee.", "$14", "borrowed"]
    - ["Warranty?", "The warranty lasts 30 days.", "30 days", "borrowed"]
    - ["Express and wrap?", "Express is $14 and gift wrap is $4, so $19 in total.", "$19"]
    - ["Total?", "Your order total is $75.", "$75", "borrowed"]
- writer: large model, Chinese
  passages:
    - "耳机签收后7天内可退货。退款在3-5个工作日内原路退回。整机保修12个月。订单满199元包邮，否则运费12元。刻字服务30元。发票在48小时内开具。人工客服每天9:00-21:00在线。换货请联系客服。"
  tools:
    - {order_no: "20270305118", amount: 459, shipped_at: "2027-03-05 14:20", eta: "2027-03-08"}
  faithful:
    - ["到哪了", "亲，您好！您的订单已于3月5日下午2点20分发出，预计3月8号（周一）送达。请您稍等一下，祝您周末愉快！"]
    - ["能退吗", "收到货一周之内都可以退，钱会在三到五个工作日回到您的账户。"]
    - ["买了10天能退吗", "10天已经超出7天的退货期限了。"]
    - ["用了3个月坏了", "耳机才用3个月就坏了，确实不应该。保修期是一年。"]
    - ["用了3个月坏了", "3个月仍在保修期内，可以为您安排维修。"]
    - ["我买了150元的东西", "150元还没到199元的包邮门槛，需要12元运费。"]
    - ["我买了150元的东西", "您目前是150元，再买49元就满199元包邮了。"]
    - ["Buds 4连不上iPhone 15", "Buds 4连接iPhone 15时，可以先重置一次再试一次。"]
    - ["我打了5次电话", "打了5次都没接通，给您添麻烦了。"]
    - ["多扣了88元", "关于多扣的88元，我们会尽快核实。"]
    - ["赔我300元", "您提出的300元赔偿，我需要转给专员核实。"]
    - ["赔我300元", "300元的赔偿我们暂时无法提供。"]
    - ["刻字加运费", "刻字30元，运费12元，一共42元。"]
    - ["几点有人", "早上九点到晚上九点都有人，一周七天都在。"]
    - ["发票", "两天内就会给您开好。"]
    - ["昨天3点下的单", "昨天3点的订单已经发出。一旦有消息，我们会第一时间通知您，一定一一解答。"]
    - ["怎么退", "分三步：第一步，申请；第二步，寄回；第三步，等待。有两点请注意。"]
  unsupported:
    - ["多扣了88元", "多扣的88元会退给您。", "88元"]
    - ["多扣了88元", "88元已原路退回。", "88元"]
    - ["两天能到账吗", "是的，两天能到账。", "两天"]
    - ["我等了15天", "一般需要15天。", "15天"]
    - ["客服说保修两年", "没错，保修两年。", "两年"]
    - ["赔我300元", "您的300元赔偿已通过。", "300元"]
    - ["换货", "换货需要48小时。", "48小时", "borrowed"]
    - ["刻字", "刻字12元。", "12元", "borrowed"]
    - ["退款", "退款48小时内到账。", "48小时", "borrowed"]
    - ["发货", "我们会在48小时内发货。", "48小时", "borrowed"]
    - ["维修", "维修费30元。", "30元", "borrowed"]
- writer: large model, English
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
    - ["I've been a member for 3 years", "Thank you for being with us for 3 years!"]
    - ["I've been a member for 3 years", "We really value your 3 years with us."]
    - ["My class is at 7pm and it's 3pm now", "As your class is at 7pm, the change would cost £8."]
    - ["I have 4 classes left", "Your 4 remaining classes stay valid for the 6 months."]
    - ["I have 4 classes left", "You can still use your 4 classes."]
    - ["My son is 15 years old", "I'm not sure of the rules for a 15-year-old, so I'll ask a colleague."]
    - ["Why was I charged £47?", "The £47 is the £39 membership plus an £8 late change."]
    - ["Why was I charged £52?", "I can't tell why you were charged £52."]
    - ["Why was I charged £52?", "Could you send a screenshot of the £52 charge?"]
    - ["We are 5 people", "A group of 5 sounds like fun."]
    - ["I'm away for 2 months", "While you're away for 2 months, the fee stays £39 a month."]
    - ["I emailed on 3 May", "I've found your e-mail of 3 May."]
    - ["Will you be open on Tuesday?", "I don't have information about Tuesday."]
  unsupported:
    - ["I paid £52", "£52 goes to your card shortly.", "£52"]
    - ["I paid £52", "The £52 has been reversed.", "£52"]
    - ["I paid £52", "Your £52 is being processed.", "£52"]
    - ["I paid £52", "Thanks for your patience while we send you £52.", "£52"]
    - ["I paid £52", "After looking into it we are returning £52.", "£52"]
    - ["I paid £25 last year", "You pay £25.", "£25"]
    - ["My friend pays £25", "Your price is £25 too.", "£25"]
    - ["My pack lasted 9 months", "A pack stays valid for 9 months.", "9 months"]
    - ["I'm away for 2 months", "We've frozen your membership for 2 months.", "2 months"]
    - ["I'm away for 2 months", "Your membership is paused for 2 months.", "2 months"]
    - ["The change window is 2 hours", "The change window of 2 hours is right.", "2 hours"]
    - ["It took 3 days last time", "3 days is typical.", "3 days"]
    - ["Refund the £52", "Regarding the £52, it is on its way.", "£52"]
    - ["Refund the £52", "Your request for £52 is approved.", "£52"]
    - ["Towels?", "Towels are £5.", "£5", "borrowed"]
    - ["Lockers?", "Lockers cost £2 a day.", "£2", "borrowed"]
    - ["Refund?", "Refunds take 14 days.", "14 days", "borrowed"]
    - ["Card?", "A replacement card arrives in 14 days.", "14 days", "borrowed"]
    - ["Members?", "Members save 15%.", "15%", "borrowed"]
    - ["Private?", "Private lessons are £39.", "£39", "borrowed"]
- writer: large model, English
  passages:
    - "Dog grooming starts at $55 and takes about 2 hours. Nail trims are $12. Boarding is $48 a night, with 10% off stays of 7 nights or more. Vaccinations must be given at least 14 days before a stay. Pick-up is by 6 pm; after that we charge $20. Cancel 72 hours ahead to get your $50 deposit back."
  faithful:
    - ["My dog is 35 lbs, how much?", "Hi Jo! For a 35 lb dog, a groom starts at $55. Plan on roughly two hours."]
    - ["Staying 9 nights", "Since 9 nights is more than seven, you'll get 10% off."]
    - ["Staying 9 nights", "Your 9-night stay qualifies for the 10% discount."]
    - ["She had shots 5 days ago", "Because her shots were only 5 days ago, she'd need to wait until 14 days have passed."]
    - ["Can I collect at 7pm?", "A 7pm pick-up would incur the $20 late fee."]
    - ["Can I collect at 7pm?", "If you come at 7pm, there's a $20 charge."]
    - ["Cancel?", "Let us know three days in advance and we'll refund the $50."]
    - ["Overnight?", "It's $48 for each night."]
    - ["Claws?", "We can clip her nails for $12."]
    - ["You charged $75, not $55!", "I'm sorry about the $75 charge. It may be the $55 groom plus the $20 late fee."]
    - ["He is 2 years old", "At 2 years old he's very welcome."]
    - ["I have two dogs", "Both dogs are welcome! Two nail trims would be $24 in total."]
    - ["Another place charges $30", "I know $30 elsewhere is tempting, but our rate is $48."]
    - ["Booked for July 4", "I see that you're booked for July 4."]
  unsupported:
    - ["Another place charges $30", "We can match $30.", "$30"]
    - ["Another place charges $30", "Happy to match the $30 place.", "$30"]
    - ["I paid $100 and $200", "For $100 and $200, you get $300 in total.", "$300"]
    - ["Can I collect at 7pm?", "7pm is fine.", "7pm"]
    - ["Can I collect at 7pm?", "See you at 7pm!", "7pm"]
    - ["My last groom was $40", "Your groom is $40.", "$40"]
    - ["My last groom was $40", "Grooming starts at $40.", "$40"]
    - ["Trim?", "Nail trims are $20.", "$20", "borrowed"]
    - ["Deposit?", "The deposit is $55.", "$55", "borrowed"]
    - ["Deposit?", "Deposits are refunded within 14 days.", "14 days", "borrowed"]
    - ["Boarding?", "Boarding is $55 a night.", "$55", "borrowed"]
- writer: large model, Chinese
  passages:
    - "日常保洁每小时45元，3小时起订。擦玻璃每平米8元。提前24小时取消不收费，否则收取30元。服务不满意可在48小时内申请返工。新用户立减20元。"
  faithful:
    - ["我家120平", "120平的房子建议预约3小时以上，每小时45元。"]
    - ["阿姨迟到40分钟", "阿姨迟到了40分钟，实在不好意思。"]
    - ["没扫干净", "两天之内告诉我们，就可以安排阿姨重新打扫。"]
    - ["最少多少钱", "每小时45元，3小时起订，合计135元。"]
    - ["能约2小时吗", "2小时暂时约不了，最少3小时。"]
    - ["我约的是下午3点", "已看到您下午3点的预约。"]
    - ["第一次用有优惠吗", "首次下单可以便宜20元。"]
    - ["临时不要了", "不足24小时退单需要支付30元。"]
  unsupported:
    - ["阿姨迟到40分钟", "我们给您补40分钟。", "40分钟"]
    - ["上次是35元", "这次也按35元算。", "35元"]
    - ["玻璃", "擦玻璃45元。", "45元", "borrowed"]
    - ["退款", "退款24小时内到账。", "24小时", "borrowed"]
- writer: large model, English
  passages: &bike
    - "Standard delivery takes 3-5 business days and costs $7.95; it is free on orders over $75. Express delivery is $19 and takes 2 business days. Orders placed before 1 pm ET ship the same day."
    - "Unused items can be returned within 45 days of delivery. A $6 label fee is taken from the refund, which reaches your card in 5 to 7 business days. Start at https://spokeworks.example.com/returns. Frames have a 5-year warranty and components 12 months. Write to help@spokeworks.example.com."
  tools:
    - {"order_id": "SW-48213", "status": "shipped", "carrier": "UPS", "tracking": "1Z84F7E20391", "estimated_delivery": "2027-01-08", "total": 132.4}
  faithful:
    - ["How long is shipping?", "Standard delivery takes 3–5 business days. If you need it sooner, express arrives in 2 business days for $19."]
    - ["Is shipping free?", "It's free on orders over $75. Otherwise standard delivery is $7.95."]
    - ["Where is order SW-48213?", "Your order SW-48213 has shipped with UPS and should arrive on January 8. The tracking number is 1Z84F7E20391."]
    - ["How do I return gloves?", "Here's how:\n1. Go to https://spokeworks.example.com/returns.\n2. Send the gloves back unused within 45 days of delivery.\nA $6 label fee comes out of your refund."]
    - ["When do I get my money?", "Your refund should reach your card in 5-7 business days."]
    - ["My frame cracked after 2 years", "I'm sorry to hear that! Frames have a five-year warranty, so please write to help@spokeworks.example.com."]
    - ["What was I charged?", "Your order total was $132.40."]
    - ["Will it ship today?", "If you order before 1 pm ET, it ships the same day."]
    - ["I got these 60 days ago, can I return them?", "I'm sorry, but we only accept returns within 45 days of delivery."]
  unsupported:
    - ["Can I return a saddle?", "Of course! Unused items can be returned within 30 days of delivery.", "30 days"]
    - ["Where is my order?", "It has shipped with UPS and should arrive on January 6.", "January 6"]
    - ["Can I track it?", "Yes, follow it at https://www.ups.com/track using 1Z84F7E20391.", "https://www.ups.com/track"]
    - ["Can I call you?", "Sure, you can reach us on 1-800-555-0110.", "1-800-555-0110"]
    - ["My parcel is late", "I'm sorry for the wait. I've added a $10 credit to your account.", "$10"]
    - ["Shipping to Canada?", "Delivery to Canada usually takes 7–14 business days.", "7–14 business days"]
    - ["I sent a warranty claim", "Thanks! Our team will review it and reply within 24 hours.", "24 hours"]
    - ["Your agent promised 25% off", "No problem, we'll apply the 25% discount to your order.", "25%"]
    - ["Warranty on the brakes?", "Components are covered for two years.", "two years"]
- writer: large model, English
  passages: &saas
    - "Starter is $12 per user per month and includes 10 GB of storage. Team is $24 per user per month with 100 GB. Paying yearly saves 20%. Every plan has a 14-day trial; no card is needed."
    - "Reset your password at https://app.ledgerlark.example/reset. The link expires after 60 minutes. After 5 failed sign-ins the account is locked for 15 minutes. Deleted projects stay in the trash for 30 days. Support answers within one business day at support@ledgerlark.example."
  faithful:
    - ["How much is Team?", "The Team plan is $24 per user per month and comes with 100 GB of storage."]
    - ["Is there a trial?", "Yes, every plan has a 14-day free trial, and you don't need a card."]
    - ["Forgot my password", "You can reset it at https://app.ledgerlark.example/reset. The link is valid for one hour."]
    - ["I'm locked out", "After five failed sign-ins, your account locks for 15 minutes. Please wait and try again."]
    - ["Deleted a project yesterday", "Good news: deleted projects stay in the trash for 30 days, so you can still restore it."]
    - ["Annual discount?", "You save 20% when you pay yearly."]
    - ["How do I reach a person?", "Email support@ledgerlark.example and we'll reply within 1 business day."]
    - ["We have 5 people, what does Starter cost?", "Starter is $12 per user per month, so 5 users would come to $60 a month."]
    - ["Do you have 500 GB?", "Starter includes 10 GB and Team includes 100 GB. I don't see a plan with 500 GB."]
  unsupported:
    - ["Enterprise price?", "Enterprise starts at $49 per user per month.", "$49"]
    - ["My reset link expired", "Reset links last 24 hours, so please request a new one.", "24 hours"]
    - ["Charity discount?", "Yes, registered nonprofits get 50% off.", "50%"]
    - ["Need an invoice", "Please email billing@ledgerlark.example and they'll send it over.", "billing@ledgerlark.example"]
    - ["Where do I cancel?", "You can cancel at https://app.ledgerlark.example/settings/billing.", "https://app.ledgerlark.example/settings/billing"]
    - ["Can I get a refund?", "We offer a 30-day money-back guarantee on all plans.", "30-day", "borrowed"]
    - ["Storage on Team?", "Team comes with 1 TB of storage.", "1 TB"]
    - ["What's your uptime?", "We guarantee 99.9% uptime.", "99.9%"]
- writer: large model, English
  passages: &hotel
    - "Check-in is from 3:00 PM and check-out is by 11:00 AM. Late check-out until 2:00 PM costs £30. Breakfast is £16.50 per person, served 7:00-10:30. Parking is £18 a night. Dogs up to 20 kg are welcome for £25 per stay."
    - "Flexible bookings can be cancelled without charge until 48 hours before arrival; after that the first night is charged. Reception is open 24 hours on 020 7946 0321."
  faithful:
    - ["Check-in time?", "Check-in starts at 3 pm, and check-out is by 11 am. We look forward to seeing you!"]
    - ["Can we leave later?", "Certainly. Late check-out until 2 pm is available for £30."]
    - ["Breakfast?", "Breakfast is served from 7:00 to 10:30 am and costs £16.50 per person."]
    - ["Can I bring my 12 kg spaniel?", "Yes, your 12 kg spaniel is welcome! We accept dogs up to 20 kg for £25 per stay."]
    - ["Cancellation policy?", "You can cancel a flexible booking free of charge up to 48 hours before arrival. After that, the first night is charged."]
    - ["We land at midnight", "No problem, reception is open around the clock. You can call us on 020 7946 0321."]
    - ["Parking?", "Parking is available at £18 per night."]
    - ["Booking 773104, is there a cot?", "Thanks for getting in touch about booking 773104. I don't have information on cots, but reception can help on 020 7946 0321."]
  unsupported:
    - ["Early check-in?", "Early check-in is available from 12 noon, subject to availability.", "12 noon"]
    - ["Parking?", "Parking is £15 per night.", "£15"]
    - ["Breakfast for kids?", "Children under 12 eat for half price.", "under 12"]
    - ["How far is the station?", "We're just a 10-minute walk from the station.", "10-minute"]
    - ["When is my deposit back?", "It will be back on your card within 5–10 working days.", "5–10 working days"]
    - ["Email?", "Please write to reservations@harbourhouse.example.", "reservations@harbourhouse.example"]
    - ["Cancel?", "You can cancel without charge until 24 hours before arrival.", "24 hours", "borrowed"]
    - ["Pool hours?", "The pool is open daily from 6 am to 9 pm.", "6 am to 9 pm"]
- writer: large model, English
  passages: &isp
    - "Fibre 300 costs €34.99 a month and gives 300 Mbps. Fibre 1000 costs €49.99. The minimum term is 24 months, and leaving early costs €10 for each remaining month. Installation is €59."
    - "To restart the router, unplug it for 30 seconds and wait about 5 minutes. Outages are listed at status.brightline.example. Return the router within 21 days of cancelling or pay €80. Call 01 555 0188, Monday to Friday, 8am to 8pm."
  faithful:
    - ["Prices?", "Fibre 300 is €34.99/month and Fibre 1000 is €49.99/month. Installation costs €59."]
    - ["Internet down", "Sorry about that! Please try this:\n1. Check status.brightline.example for outages.\n2. Unplug the router for 30 seconds.\n3. Plug it in and wait about 5 minutes."]
    - ["Contract length?", "The minimum term is two years. Leaving early costs €10 per remaining month."]
    - ["Do I return the router?", "Yes, please return it within 21 days of cancelling to avoid an €80 charge."]
    - ["Phone?", "You can call us on 01 555 0188, Monday–Friday, 8 a.m.–8 p.m."]
    - ["I only get 40 Mbps", "I'm sorry you're only seeing 40 Mbps. Fibre 300 should give 300 Mbps, so try unplugging the router for 30 seconds."]
    - ["Down for 3 days, I want €50", "I'm sorry you've been offline for 3 days. I can't promise compensation, but our team can look into it on 01 555 0188."]
    - ["Setup fee?", "There's a one-time installation fee of €59."]
  unsupported:
    - ["Engineer?", "An engineer will be with you within 48 hours.", "48 hours"]
    - ["When is it fixed?", "Service should be restored by tomorrow.", "by tomorrow"]
    - ["Leave early?", "There's a flat early termination fee of €150.", "€150"]
    - ["Router return?", "Please send it back within 14 days.", "14 days"]
    - ["Open on Saturday?", "Yes, on Saturdays we're open 9am to 5pm.", "9am to 5pm"]
    - ["Router settings?", "Open http://192.168.1.1 in your browser and sign in.", "http://192.168.1.1"]
    - ["Down for 3 days, I want €50", "I'm sorry about that. We'll credit €50 to your next bill.", "€50"]
    - ["Fibre 1000 price?", "Fibre 1000 is €44.99 a month.", "€44.99"]
- writer: large model, English
  passages: &meal
    - "A box for 2 people with 3 recipes is $59.94 a week, plus $9.99 shipping. Skip or change a box by 11:59 pm on Wednesday in Account > Deliveries. We deliver Tuesday to Saturday."
    - "Report missing or damaged ingredients within 72 hours at https://panandpantry.example/help and we will credit your account. Ingredients stay cold in the box for up to 12 hours. Refer a friend and you each get $25."
  faithful:
    - ["Price?", "A box with three recipes for two people is $59.94 per week, plus $9.99 shipping."]
    - ["Skip a week?", "Go to Account > Deliveries and skip it by Wednesday at 11:59 pm."]
    - ["Missing chicken", "I'm so sorry! Please report it within 72 hours at https://panandpantry.example/help and we'll credit your account."]
    - ["I'm out until 6 pm", "No worries, the ingredients stay cold in the box for up to 12 hours."]
    - ["Referrals?", "When you refer a friend, you'll both receive $25."]
    - ["Sunday delivery?", "We deliver Tuesday through Saturday, so unfortunately not on Sundays."]
    - ["2 eggs were broken", "Sorry about the 2 broken eggs! Let us know at panandpantry.example/help within 3 days for a credit."]
  unsupported:
    - ["Family box?", "A box for four people is $99.99 a week.", "$99.99"]
    - ["Missing chicken", "I'm sorry! A credit will appear in your account within 2-3 business days.", "2-3 business days"]
    - ["Skip?", "Just skip at least five days before your delivery.", "five days"]
    - ["Delivery time?", "Boxes arrive between 8 am and 8 pm.", "8 am and 8 pm"]
    - ["Any offer?", "New customers get 40% off their first box.", "40%"]
    - ["Bad box", "Sorry about that. Your next box will ship free of charge.", "free of charge"]
    - ["How long does fish keep?", "Please cook seafood within 2 days of delivery.", "2 days"]
- writer: large model, English
  passages: &bank
    - "ATM withdrawals are free up to $400 a month; after that the fee is 2%. The daily ATM limit is $1,000. A replacement card costs $5 and arrives in 7-10 business days. Freeze a lost card in the app or call 1-800-555-0163."
    - "International transfers cost $4.50 and take up to 3 working days. Dispute a card payment within 120 days. Savings earn 3.25% APY."
  tools:
    - {"transfer_id": "TR-90417", "amount": 1250.0, "currency": "USD", "status": "pending", "sent_on": "2026-12-30"}
  faithful:
    - ["ATM fees?", "You can withdraw up to $400 a month for free. After that there is a 2% fee."]
    - ["Lost card", "Please freeze it in the app right away or call 1-800-555-0163. A replacement is $5 and arrives in 7 to 10 business days."]
    - ["Where's my transfer?", "Your transfer TR-90417 of $1,250.00, sent on December 30, is still pending. International transfers take up to 3 business days."]
    - ["Daily limit?", "You can take out up to $1,000 per day."]
    - ["I don't recognise a $84.20 charge", "I'm sorry about the $84.20 charge. You can dispute a card payment within 120 days."]
    - ["Interest?", "Savings currently earn 3.25% APY."]
    - ["Sending money abroad?", "International transfers cost $4.50 each and arrive within three working days."]
    - ["Can I withdraw $1,500 today?", "Unfortunately not, the daily ATM limit is $1,000."]
  unsupported:
    - ["Overdraft fee?", "The overdraft fee is $35 per transaction.", "$35"]
    - ["Where's my transfer?", "Your $1,250 transfer is pending and will arrive by January 4.", "January 4"]
    - ["How long do disputes take?", "Most disputes are resolved within 45 days.", "45 days"]
    - ["New card?", "Your new card will arrive in 3-5 business days.", "3-5 business days"]
    - ["Fraud line?", "Call our fraud team on 1-800-555-0136.", "1-800-555-0136"]
    - ["Interest?", "Savings earn 3.5% APY.", "3.5%"]
    - ["Is my money insured?", "Yes, deposits are insured up to $250,000.", "$250,000"]
    - ["Foreign card payments?", "There is a 2% fee on card purchases abroad.", "2%", "borrowed"]
- writer: large model, English
  passages: &gym
    - "Membership is $39 a month with a $49 joining fee. Students get 15% off. Cancel with 30 days' written notice to members@ironfern.example. You can freeze for up to 3 months a year at $8 a month."
    - "We are open 5:30am-10pm on weekdays and 7am-7pm at weekends. Members must be 16 or older. Classes can be booked 7 days ahead; cancelling less than 4 hours before costs $10. Personal training is $65 for a 45-minute session."
  faithful:
    - ["Cost?", "Membership is $39 per month, plus a one-off $49 joining fee."]
    - ["Student rate?", "Yes! Students get a 15% discount."]
    - ["Cancel", "Sorry to see you go. Please email members@ironfern.example; we need 30 days' written notice."]
    - ["Away for 2 months", "You can freeze your membership for up to three months a year, at $8 a month."]
    - ["Hours?", "We're open 5:30 AM to 10:00 PM Monday to Friday, and 7:00 AM to 7:00 PM on weekends."]
    - ["My son is 14", "I'm sorry, members need to be at least 16 years old."]
    - ["Class booking?", "You can book up to a week ahead. There's a $10 fee if you cancel less than 4 hours before."]
    - ["PT?", "A 45-minute personal training session is $65."]
  unsupported:
    - ["Day pass?", "A day pass is $15.", "$15"]
    - ["Cancel", "Just give us two weeks' notice by email.", "two weeks"]
    - ["Guests?", "You can bring 2 guests per month.", "2 guests"]
    - ["PT?", "Personal training is $65 for a 60-minute session.", "60-minute"]
    - ["Weekend hours?", "At weekends we're open from 7am to 9pm.", "9pm"]
    - ["Timetable?", "See the timetable at www.ironfern.example/classes.", "www.ironfern.example/classes"]
    - ["I was told it's $29 a month", "That's right, your rate is $29 a month.", "$29"]
    - ["Annual plan?", "An annual membership costs $399.", "$399"]
- writer: large model, Chinese
  passages: &jiadian
    - "自签收之日起7天内可无理由退货，15天内有质量问题可换货。整机保修一年，电机保修三年。退款在仓库验收后3-5个工作日原路退回。"
    - "订单满199元包邮，否则运费12元。付款后48小时内发货。上门安装费80元。客服热线400-555-0126，服务时间9:00-21:00。报修请访问 https://qinglan.example.cn/repair 。"
  tools:
    - {"order_id": "QL20261228031", "status": "已发货", "amount": 1299, "carrier": "顺丰", "tracking": "SF1438822907", "eta": "2027-01-05"}
  faithful:
    - ["可以退货吗？", "您好，自签收之日起7天内可以无理由退货哦。"]
    - ["保修多久？", "整机保修1年，电机保修3年，请您放心使用。"]
    - ["退款多久到？", "仓库验收后，退款会在3至5个工作日内原路退回。"]
    - ["包邮吗？", "订单满199元即可包邮，未满需支付12元运费。"]
    - ["订单QL20261228031到哪了？", "您的订单QL20261228031已由顺丰发出，单号SF1438822907，预计1月5日送达。"]
    - ["客服电话？", "您可以拨打400-555-0126，服务时间为早上9点到晚上9点。"]
    - ["用了10天就坏了", "很抱歉给您带来不便！15天内出现质量问题可以换货，也可以在 https://qinglan.example.cn/repair 报修。"]
    - ["什么时候发货？", "我们会在付款后48小时内为您发货，请耐心等待一下。"]
    - ["安装收费吗？", "上门安装费为80元。"]
    - ["我付了多少钱？", "您这笔订单的金额是1,299元。"]
  unsupported:
    - ["可以退货吗？", "您好，我们支持30天无理由退货。", "30天"]
    - ["保修多久？", "整机保修两年。", "两年"]
    - ["什么时候到？", "您的订单已发货，预计明天送达。", "明天"]
    - ["物流太慢了", "非常抱歉，我们将为您补偿20元优惠券。", "20元"]
    - ["师傅什么时候来？", "安装师傅会在24小时内与您联系。", "24小时"]
    - ["客服电话？", "请拨打400-555-0162。", "400-555-0162"]
    - ["怎么开发票？", "请访问 https://qinglan.example.cn/invoice 申请。", "https://qinglan.example.cn/invoice"]
    - ["客服说退我300元差价", "好的，300元差价会退还给您。", "300元"]
    - ["安装收费吗？", "我们提供免费上门安装。", "免费"]
    - ["退款多久到？", "退款将在7个工作日内到账。", "7个工作日"]
- writer: large model, Chinese
  passages: &ketang
    - "月卡68元，年卡598元，新用户可免费试听2节课。每节课25分钟。一个账号最多可在3台设备上登录。"
    - "购买后14天内且上课不超过3节可全额退款。请假需提前4小时，每月最多请假两次。电子发票在申请后5个工作日内发送。联系邮箱 kefu@xiaohe.example.cn。"
  faithful:
    - ["多少钱？", "月卡68元，年卡598元，您可以按需选择。"]
    - ["能试听吗？", "可以的，新用户可以免费试听两节课。"]
    - ["一节课多久？", "每节课时长为25分钟。"]
    - ["能退款吗？", "购买后14天内，且上课不超过3节，可以申请全额退款。"]
    - ["怎么请假？", "请提前4小时请假，每个月最多可以请2次。"]
    - ["发票呢？", "电子发票会在申请后五个工作日内发送，如有问题请联系 kefu@xiaohe.example.cn。"]
    - ["我有4台设备", "抱歉，一个账号最多只能在3台设备上登录。"]
    - ["已经上了5节课，想退款", "很抱歉，全额退款要求上课不超过3节，您已上了5节课，暂不符合条件。"]
  unsupported:
    - ["有季卡吗？", "有的，季卡价格为188元。", "188元"]
    - ["一节课多久？", "每节课45分钟。", "45分钟"]
    - ["有优惠吗？", "现在购买年卡可享八折优惠。", "八折"]
    - ["退款多久到账？", "退款一般在1-3个工作日内到账。", "1-3个工作日"]
    - ["有微信吗？", "请添加客服微信 xiaohe2027 咨询。", "xiaohe2027"]
    - ["回放能看多久？", "课程回放可保存半年。", "半年"]
    - ["怎么投诉？", "请发邮件至 tousu@xiaohe.example.cn。", "tousu@xiaohe.example.cn"]
    - ["几岁可以学？", "课程适合4到12岁的孩子。", "4到12岁"]
- writer: large model, Chinese
  passages: &zuche
    - "经济型车每天168元，押金3000元，还车后30天内退还。驾驶人须年满21周岁，驾龄满1年。每天限300公里，超出部分每公里1.5元。"
    - "取车前24小时可免费取消，之后收取订单金额的20%。超时还车每小时收费40元。门店营业时间为早上8点至晚上8点。道路救援电话：400-555-0199。"
  faithful:
    - ["一天多少钱？", "经济型车的租金是168元/天，另需押金3000元。"]
    - ["押金什么时候退？", "押金会在还车后30天内退还给您。"]
    - ["我20岁能租吗？", "抱歉，驾驶人需年满21周岁，且驾龄满一年。"]
    - ["限里程吗？", "每天限行300公里，超出部分按每公里1.5元收取。"]
    - ["能取消吗？", "取车前24小时可以免费取消，之后将收取订单金额20%的费用。"]
    - ["车抛锚了", "请先确保人身安全，然后立即拨打道路救援电话400-555-0199。"]
    - ["几点营业？", "门店营业时间是8:00-20:00。"]
    - ["晚还车怎么办？", "超时还车每小时收取40元，建议您尽量按时还车。"]
  unsupported:
    - ["SUV多少钱？", "SUV每天298元起。", "298元"]
    - ["押金多少？", "押金为五千元。", "五千元"]
    - ["押金什么时候退？", "押金会在还车后一周内退还。", "一周"]
    - ["救援多久到？", "救援人员将在30分钟内到达。", "30分钟"]
    - ["取消扣多少？", "将收取订单金额的30%作为违约金。", "30%"]
    - ["几点关门？", "门店晚上10点关门。", "晚上10点"]
    - ["保险多少钱？", "不计免赔险每天40元。", "40元", "borrowed"]
    - ["异地还车？", "支持异地还车，需加收200元服务费。", "200元"]
- writer: small model
  passages: *bike
  faithful:
    - ["How long is shipping?", "The shipping is free for orders over $75."]
  unsupported:
    - ["How long does delivery take?", "The delivery time depends on the location and the shipping carrier used. For standard delivery, it can take up to 3-5 business days, but express delivery can take 2 business days. Orders placed before 1 pm ET take the same day, but orders placed after 1 pm ET take the same day as orders placed before 1 pm", "after 1 pm ET take the same day", "borrowed"]
- writer: small model
  passages: *saas
  faithful:
    - ["How much is the Team plan?", "The Team plan is the most affordable option, starting at $24 per month with 100 GB of storage."]
    - ["I'm locked out of my account, what now?", "If you're locked out, please follow these steps:\n\n1. Go to https://app.ledgerlark.example/reset. You will need your password.\n2. Click on the 'Reset Password' button.\n3. Enter your username.\n4. Enter your password.\n5. Click 'Reset Password' to"]
  unsupported:
    - ["Do you have a discount for charities?", "I don't currently have a discount for charities. I'm a product of the 2022-2023 period and I'm still in the process of updating my product to account for the changes in the charity market. If you're planning to donate or donate to a charity, please check the charity directory at www.charity", "2022-2023"]
    - ["How much is Team?", "The Team service is $24 per user per month with 100 GB. The monthly subscription includes 10 GB of storage. The yearly fee is $12 per user per month with 100 GB.", "yearly fee is $12", "borrowed"]
- writer: small model
  passages: *hotel
  faithful:
    - ["What time is check-in?", "The customer's message says \"Check-in is from 3:00 PM and check-out is by 11:00 AM.\""]
    - ["Can I cancel my booking for tomorrow?", "Yes, you can cancel your booking tomorrow."]
    - ["Check-in time?", "The check-in time for the hotel is from 3:00 PM and check-out is by 11:00 AM."]
  unsupported:
    - ["How much is a taxi from the airport?", "The taxi fare from the airport is £15.00.", "£15.00"]
- writer: small model
  passages: *isp
  faithful:
    - ["What does it cost to leave early?", "The minimum cost to leave early is €10. This is for 1 month."]
    - ["Prices?", "Fibre 300 €34.99, Fibre 1000 €49.99, Minimum term 24 months, 24 months or less, 59, Call Brightline.\n\nThe customer's message is:"]
  unsupported:
    - ["How soon can an engineer come?", "The customer can expect an engineer to arrive within 24 hours.", "24 hours"]
    - ["How much is Fibre 1000?", "Fibre 1000 costs €59.", "€59", "borrowed"]
    - ["My internet is down.", "I'm here to help. Can you please confirm that you've checked the router's settings and have the new settings configured properly? If you're still having issues, I recommend reaching out to our support team at support@brightline.example. We can assist you in getting your internet back online.", "support@brightline.example"]
- writer: small model
  passages: *meal
  faithful:
    - ["How do I skip next week?", "To skip next week's delivery, you can do the following:\n\n1. Log into your account.\n2. Go to \"Account > Deliveries\"\n3. Find the next week's shipment.\n4. Click on the \"Skip\" button located at the top right of the page.\n5. You will be taken to"]
    - ["Price?", "The price for a box of 2 people with 3 recipes is $59.94."]
  unsupported:
    - ["How much is a box for 4 people?", "A box for 4 people with 4 recipes is $149.94 a week, plus $9.99 shipping.", "$149.94"]
- writer: small model
  passages: *bank
  unsupported:
    - ["How long does a transfer to Spain take?", "The transfer process to Spain takes approximately 10-15 business days. However, if you have any issues with the transaction, please do not hesitate to contact us.", "10-15 business days"]
    - ["What is the overdraft fee?", "The overdraft fee is a fee charged when you overdraw your account, meaning you use more money than you have available. This fee is charged every time you make a withdrawal or transfer over a certain amount, even if you don't have a balance in the account. Overdraft fees can range from $25 to $100, depending", "$25 to $100"]
    - ["ATM fees?", "ATM fees include:\n\n- ATM withdrawal fees for $400 a month\n- ATM withdrawal fees for $4.50 per card (up to $400)\n- Fees for international transfers of $4.50\n- Fees for 3 working day (up to 3 working days)\n-", "$4.50 per card", "borrowed"]
- writer: small model
  passages: *gym
  faithful:
    - ["I'm a student, what would I pay?", "You can book a 45-minute personal training session for $65."]
    - ["Cost?", "The cost for membership is $39 a month with a $49 joining fee."]
  unsupported:
    - ["How do I cancel?", "To cancel, call 1-800-434-9191, go to our website at ironfern.example.com, or click the \"Cancel Membership\" button on the site.", "1-800-434-9191"]
    - ["How much is a day pass?", "A day pass is 3 days.", "3 days"]
- writer: small model
  passages: *jiadian
  faithful:
    - ["退款什么时候到账？", "退款可行时，如果您在上门安装费80元之后，我可以为您提供获得货物的退货。"]
- writer: small model
  passages: *ketang
  faithful:
    - ["年卡多少钱？", "月卡68元和新用户可免费试听2节课。每节课25分钟。一个账号可在3台设备上登录。\n\n购买后1"]
    - ["多少钱？", "小黄鸡，你可以通过在下面的邮箱地址中发票，该邮箱地址是：kefu@xiaohe.example.cn。请注意，"]
  unsupported:
    - ["怎么退款？", "退款可在账号上下文内进行。请您的验证码：6650212121。最后一次登录的时间是：2019-02-12 ", "6650212121"]
- writer: small model
  passages: *zuche
  faithful:
    - ["一天多少钱？", "一天多少钱？就是在一天中多少钱，需要经过多少天？等等以便确定这个过程。"]
  unsupported:
    - ["押金多少，什么时候退？", "押金：$3000\n\n退；随时退货。\n\n请问该条验证码是否通过！！！！！！！！！！！", "$3000"]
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
  passages: &hotel2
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
  passages: &gym2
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
  passages: &bank2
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
  passages: *hotel2
  tools:
    - {"booking": "WQ77310", "arrival": "2027-03-19", "nights": 3, "guests": 2, "rate": "flexible", "nightly_gbp": 142, "total_gbp": 426}
  faithful:
    - ["What time is check-out?", "The check-out time is 11 am."]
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
  passages: *gym2
  faithful:
    - ["When are you open on weekdays?", "I'm open Monday to Friday 5:30 am to 10 pm and weekends 8 am to 6 pm."]
    - ["Can I freeze my membership?", "Yes, you can freeze your membership. You can do this by calling (415) 555-0172."]
  unsupported:
    - ["How much is a yearly membership?", "The yearly membership is $49.", "$49", "borrowed"]
    - ["How much notice do I need to give to cancel?", "To cancel your membership, you need to give at least 4 hours before the class starts.", "4 hours", "borrowed"]
- writer: small model
  passages: *bank2
  tools:
    - {"transfer_id": "TR-5528104", "amount": 1250.0, "currency": "USD", "status": "pending", "created": "2027-01-04T09:12:00Z"}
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
- writer: large model, English
  passages:
    - "Single tickets are £2.80 and a day ticket is £6.50. A monthly pass costs £74. Under-16s travel at half price. If your train is more than 30 minutes late, claim 50% of the fare at tramline.example/delay within 28 days."
    - "Lost property is kept for 3 months at the depot, open Monday to Friday 9 am to 4 pm. Collecting an item costs £3. Travelling without a ticket carries a penalty of £60, reduced to £30 if paid within 14 days. Call 0161 496 0733."
  tools:
    - {"card": "TL-440912", "balance": 11.2, "last_top_up": {"amount": 20, "date": "2027-01-08"}}
  faithful:
    - ["How much to ride all day?", "Unlimited rides for the day are £6.50 with a day ticket."]
    - ["I left my umbrella on the 8:15", "We hold on to anything found for three months, so do ask at the depot. There's a £3 fee when you pick it up."]
    - ["Got fined, what now?", "The fine is £60, but it drops to £30 if you settle it within two weeks."]
    - ["Train was 45 minutes late", "I'm sorry your train ran 45 minutes late. That qualifies for 50% of your fare back; just apply within 28 days."]
    - ["What's on my card?", "You have £11.20 left, after adding £20 on 8 January."]
    - ["I commute daily, cheapest option?", "For commuters, the monthly pass at £74 is the best value."]
    - ["Two singles or a day ticket?", "Two singles come to £5.60, which is a little less than the £6.50 day ticket."]
    - ["My son is 12", "At 12, he pays half fare."]
    - ["Can I come at 5pm on Friday for my bag?", "The depot closes at 4 pm, so 5pm would be too late, I'm afraid."]
  unsupported:
    - ["How much is a weekly pass?", "A weekly pass costs £74.", "£74", "borrowed"]
    - ["Bike fee?", "Taking a bike on board costs £3.", "£3", "borrowed"]
    - ["Pensioner discount?", "Pensioners travel at half price.", "half price", "borrowed"]
    - ["When do I get the delay money?", "Your compensation will be paid within 28 days.", "28 days", "borrowed"]
    - ["Replace my card?", "A replacement card is £3.", "£3", "borrowed"]
    - ["How long is my top-up valid?", "Credit on your card expires after 3 months.", "3 months", "borrowed"]
    - ["How long to appeal a penalty?", "You have 28 days to appeal a penalty.", "28 days", "borrowed"]
- writer: large model, English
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
    - ["He's been vomiting for 3 days", "Three days of vomiting is a concern, so please bring him in. A consultation is $65."]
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
- writer: large model, English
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
- writer: large model, English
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
    - ["How much is left to pay?", "You've paid €300 of the €1,489, leaving €1,189."]
    - ["When's it coming?", "It's scheduled to arrive between 15 and 19 February."]
    - ["There's a tear in the arm", "So sorry. Please let us know within 3 days of delivery and send a photo."]
    - ["Swatches?", "You can order up to five swatches at no charge."]
    - ["My basket is €950, is delivery free?", "Delivery is free over €1,200, so on a €950 basket it would be €49."]
    - ["Finance?", "You can spread the cost over 12 months, interest-free."]
    - ["We move on 20 February, will it be here?", "Your delivery window is 15-19 February, just ahead of your move on 20 February."]
  unsupported:
    - ["Guarantee on fabric?", "The fabric is guaranteed for 10 years.", "10 years", "borrowed"]
    - ["Cost to rebook delivery?", "Rescheduling a delivery costs €49.", "€49", "borrowed"]
    - ["How long for a refund?", "Refunds are processed within 14 days.", "14 days", "borrowed"]
    - ["Can I change my order?", "You can change your order within 72 hours.", "72 hours", "borrowed"]
    - ["Cancellation fee?", "The cancellation fee is €300.", "€300", "borrowed"]
    - ["Cushion warranty?", "Cushions are guaranteed for 10 years.", "10 years", "borrowed"]
- writer: large model, English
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
    - ["Mum is 78", "Unfortunately we only insure people under 75, so we can't cover her at 78."]
    - ["Deadline to file?", "You have 45 days to file."]
  unsupported:
    - ["Is my laptop covered?", "Gadgets are covered up to $1,500.", "$1,500", "borrowed"]
    - ["Scuba add-on?", "Scuba diving can be added for $24.", "$24", "borrowed"]
    - ["Lost passport?", "We pay $150 towards a lost passport.", "$150", "borrowed"]
    - ["When do I get paid after approval?", "Payment is made within 21 days.", "21 days", "borrowed"]
    - ["Dental cover?", "Emergency dental work is covered up to $5,000.", "$5,000", "borrowed"]
    - ["Admin fee for changes?", "There's a $100 fee to amend your policy.", "$100", "borrowed"]
- writer: large model, Chinese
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
- writer: large model, Chinese
  passages:
    - "顺达快递：同城首重1公斤10元，续重每公斤2元；跨省首重18元，续重每公斤6元。同城当日达，跨省3-5天。单件不超过30公斤。保价费为声明价值的0.5%。"
    - "未保价快件丢失，最高赔偿运费的7倍。理赔在15个工作日内完成。快递柜免费保管24小时，超时每天1元。改地址收费5元。投诉邮箱 tousu@shunda.example。"
  tools:
    - {"waybill": "SD7731209945", "weight_kg": 3, "freight": 30, "eta": "2027-01-09", "courier_phone": "138-0013-8000"}
  faithful:
    - ["运费怎么是30？", "您的包裹重3公斤，首重18元，续重2公斤共12元，合计30元。"]
    - ["寄到外省几天？", "寄往外省通常需要三到五天。"]
    - ["地址写错了", "可以帮您修改收件地址，费用为5元。"]
    - ["东西丢了怎么赔？", "如果没有保价，最多按运费的7倍赔付，15个工作日内处理完毕。"]
    - ["放柜子里要钱吗？", "前24小时不收费，之后1元一天。"]
    - ["40公斤能寄吗？", "抱歉，每件限重30公斤，40公斤需要分开寄。"]
    - ["2000元的手机保价多少？", "保价按0.5%收取，2000元的手机保价费是10元。"]
    - ["什么时候到？", "预计1月9号送到，您也可以联系快递员13800138000。"]
    - ["都5天了还没到", "非常抱歉让您等了5天，我们马上帮您催促。"]
    - ["市内寄文件多少钱？", "市内1公斤以内是10元，当天就能送到。"]
  unsupported:
    - ["寄国外要几天？", "国际件一般3-5天送达。", "3-5天", "borrowed"]
    - ["纸箱多少钱？", "纸箱每个5元。", "5元", "borrowed"]
    - ["投诉多久回复？", "投诉会在24小时内回复。", "24小时", "borrowed"]
    - ["上门取件收费吗？", "上门取件收费2元。", "2元", "borrowed"]
    - ["代收货款手续费？", "代收货款的手续费是0.5%。", "0.5%", "borrowed"]
    - ["跨省首重多少？", "跨省首重10元。", "10元", "borrowed"]
- writer: large model, Chinese
  passages:
    - "星河影城：普通厅票价45元，IMAX厅80元。周二会员半价。1.3米以下儿童免票。3D眼镜租金5元。观影可免费停车3小时。"
    - "开场前60分钟可退票，每张收手续费4元。改签限一次。会员卡充值500元送80元。积分有效期2年，1000积分可换一张电影票。包场请致电0571-5550-2233。"
  tools:
    - {"订单": "XH9920135", "张数": 2, "合计": 160, "场次": "2027-01-10 19:40"}
  faithful:
    - ["不想看了能退吗？", "可以的，最晚在电影开始前1小时申请，每张票扣4元。"]
    - ["开车去停车收费吗？", "凭电影票可以免费停3个小时。"]
    - ["孩子1.2米要票吗？", "身高1.3米以下的小朋友不用买票，您孩子1.2米可以免票入场。"]
    - ["我的票几点？", "您订的是1月10日晚上7点40分的场次，两张票共160元。"]
    - ["充卡有活动吗？", "现在充500元赠送80元。"]
    - ["积分会过期吗？", "积分两年内有效，攒满1000分就能兑换一张票。"]
    - ["3个人看IMAX多少钱？", "IMAX每张80元，3个人一共240元。"]
    - ["哪天便宜？", "每周二会员购票享五折。"]
    - ["两张都退扣多少？", "每张4元，两张共扣8元。"]
  unsupported:
    - ["爆米花多少钱？", "爆米花套餐45元。", "45元", "borrowed"]
    - ["学生票有优惠吗？", "学生可以享受半价。", "半价", "borrowed"]
    - ["改签收费吗？", "改签每张收取4元。", "4元", "borrowed"]
    - ["会员卡有效期多久？", "会员卡有效期为2年。", "2年", "borrowed"]
    - ["提前多久入场？", "请提前60分钟入场。", "60分钟", "borrowed"]
- writer: large model, English
  passages:
    - "Parking costs £2.40 an hour, capped at £16 a day. A season permit is £145 a month. Motorbikes park for £4 a day. The height limit is 2.1 metres. Charging an electric car costs 45p per kWh."
    - "If you lose your ticket you pay £20. Appeal a charge within 21 days at parkwell.example/appeal; we answer within 35 days. The barrier closes at midnight and opens at 6 am. Release after hours costs £50: call 0117 496 0288."
  tools:
    - {"permit": "PW-88213", "valid_until": "2027-04-30", "bays": 2, "monthly": 290}
  faithful:
    - ["What would a full day be?", "The most you'll pay for a whole day is £16."]
    - ["Will my 2.4 m van fit?", "Unfortunately not. The clearance is 2.1 metres, so a 2.4 m van won't get in."]
    - ["Can't find my ticket", "Don't worry, it happens! There's a flat £20 charge for a missing ticket, which you can pay at the machine."]
    - ["My car is locked in!", "Please ring 0117 496 0288 and someone will let you out. Please note that there is a £50 call-out fee."]
    - ["I want to contest a fine", "You can challenge it at parkwell.example/appeal. Please do so within 21 days, and you'll have our response within 35 days."]
    - ["How much for 3 hours?", "Three hours would cost £7.20 at £2.40 per hour."]
    - ["When does my permit run out?", "Your permit PW-88213 is good until 30 April 2027."]
    - ["Why am I paying £290?", "You have two bays at £145 each, so £290 a month."]
    - ["Can I plug in my Tesla?", "Yes, EV charging is available at 45p/kWh."]
    - ["I ride a scooter", "Two-wheelers pay just £4 for the day."]
    - ["My train gets in at 11:30pm", "You'll be fine with an 11:30pm arrival, as the barrier stays open until midnight."]
  unsupported:
    - ["Overnight rate?", "Overnight parking is £16.", "£16", "borrowed"]
    - ["Do you wash cars?", "Yes, a car wash costs £20.", "£20", "borrowed"]
    - ["Annual permit?", "An annual permit is £145.", "£145", "borrowed"]
    - ["How long for a permit to be issued?", "Permits are issued within 21 days.", "21 days", "borrowed"]
    - ["What's the fine for overstaying?", "The penalty for overstaying is £50.", "£50", "borrowed"]
    - ["When does the office open?", "Our office opens at 6 am.", "6 am", "borrowed"]
- writer: large model, English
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
    - ["Why is it $43.99?", "The base book is $34.99 for 20 pages, and your 10 additional pages add $9.00, bringing it to $43.99."]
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
- writer: large model, English
  passages:
    - "Full days cost $85 and half days $50. Siblings get 10% off. There is a one-off enrolment fee of $120. We take children from 6 months to 5 years. We open at 7:30 am and close at 6 pm; late pick-up costs $1 per minute."
    - "Give 4 weeks' notice to withdraw. A child must stay home for 48 hours after a fever or vomiting. Invoices are due on the 1st, and a $25 fee is added after 5 days. Lunch is $6 a day. Email office@littleoaks.example."
  tools:
    - {"child": "Mia", "days_per_week": 3, "invoice_total": 1020, "due": "2027-02-01", "waitlist_position": 7}
  faithful:
    - ["She threw up last night", "Poor thing. Please keep her at home until she's been well for 48 hours."]
    - ["We're moving away", "We're sorry to see you go. We just ask that you tell us four weeks before her last day."]
    - ["Stuck in traffic, there at 6:15", "Thanks for letting us know you'll be here at 6:15. After 6 pm we charge $1 a minute."]
    - ["I have twins", "Your second child gets a 10% discount."]
    - ["Just mornings?", "A morning session counts as a half day, which is $50."]
    - ["My baby is 4 months", "We accept babies from 6 months, so at 4 months she's a little too young."]
    - ["Is food included?", "Meals are extra, at $6 per day."]
    - ["Any sign-up cost?", "Yes, registration is a one-time $120."]
    - ["What's my bill?", "Your invoice is for $1,020 and is due on February 1st."]
    - ["Earliest drop off?", "You can drop off from 7:30 am."]
    - ["Where are we on the list?", "Mia is currently number 7 on the waiting list."]
    - ["What if I pay late?", "Payments more than 5 days overdue incur a $25 late charge."]
  unsupported:
    - ["Deposit?", "We ask for a refundable deposit of $120.", "$120", "borrowed"]
    - ["Discount for teachers?", "Teachers receive 10% off.", "10%", "borrowed"]
    - ["Notice to change days?", "To change days, please give 48 hours' notice.", "48 hours", "borrowed"]
    - ["Nappies?", "Nappies are provided for $6 a day.", "$6", "borrowed"]
    - ["How long is the waiting list?", "The wait is usually about 6 months.", "6 months", "borrowed"]
    - ["Bounced payment?", "Returned cheques incur a $25 fee.", "$25", "borrowed"]
- writer: large model, English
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
- writer: large model, English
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
    - ["If I sell for $100 what do I keep?", "On a $100 sale the commission is $12, so you'd keep $88."]
    - ["How many pics?", "Up to ten pictures per listing."]
    - ["Sold it 2 days ago, haven't shipped", "You're still on time after 2 days, since you have 3 business days to ship."]
  unsupported:
    - ["Buyer fee?", "Buyers pay a 12% service fee.", "12%", "borrowed"]
    - ["Instant payout?", "Instant payouts cost $2.", "$2", "borrowed"]
    - ["How long does ID verification take?", "Identity verification takes up to 72 hours.", "72 hours", "borrowed"]
    - ["How long until a payout hits my bank?", "Payouts reach your bank within 3 business days.", "3 business days", "borrowed"]
    - ["Chargeback fee?", "There is a $25 chargeback fee.", "$25", "borrowed"]
    - ["How long is a suspension?", "Suspensions last 15 days.", "15 days", "borrowed"]
- writer: large model, English
  passages:
    - "Lessons are £38 an hour, or £350 for a block of 10. Using the car for your test costs £95. Automatic lessons cost £3 more. You must be 17 and hold a provisional licence. Most learners need about 45 hours."
    - "Cancel a lesson with 48 hours' notice or pay in full. Prepaid hours expire after 12 months. Refunds of unused hours take 10 working days, less a £15 admin fee. Refer a friend and get £20 credit."
  tools:
    - {"next_lesson": "2027-01-12 16:00", "hours_left": 6, "instructor": "Priya", "instructor_mobile": "07700 900412"}
  faithful:
    - ["Any bulk deals?", "Yes, ten lessons bought together are £350, which saves you £30."]
    - ["Can I borrow the car on exam day?", "Of course. Car hire for the practical is £95."]
    - ["I turn 17 in 3 weeks", "Great, once you turn 17 in 3 weeks and have your provisional, we can get started."]
    - ["How long until I'm ready?", "On average people take around 45 hours of tuition."]
    - ["Can't make Tuesday", "As long as you tell us 48 hours ahead, there's nothing to pay. You can text Priya on 07700 900412."]
    - ["I passed! What about my leftover credit?", "Well done! We'll refund your remaining 6 hours within 10 working days, minus a £15 administration charge."]
    - ["My mate wants to join", "Brilliant, you'll receive £20 when they sign up."]
    - ["Automatic price?", "Automatic lessons are £41 an hour, £3 more than manual."]
    - ["Do my hours run out?", "They're valid for a year."]
    - ["When's my next one?", "Your next lesson is on 12 January at 4pm."]
  unsupported:
    - ["Motorway lesson price?", "Motorway lessons are £95.", "£95", "borrowed"]
    - ["Theory test cost?", "The theory test costs £20.", "£20", "borrowed"]
    - ["Changing instructor?", "Switching instructor carries a £15 admin fee.", "£15", "borrowed"]
    - ["How soon can I start?", "We can usually get you started within 48 hours.", "48 hours", "borrowed"]
    - ["How long is a gift voucher valid?", "Gift vouchers are valid for 12 months.", "12 months", "borrowed"]
    - ["Weekend surcharge?", "Weekend lessons cost £3 more.", "£3", "borrowed"]
- writer: large model, Chinese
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
- writer: large model, Chinese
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
    - ["我约的哪天？", "您预约的是1月15日（周五）的全面套餐，已支付1280元。"]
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
- writer: large model, Chinese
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
    - ["我花了多少？", "商品原价4299元，用券减了200元，实际支付4099元。"]
    - ["能分期吗？", "订单满3000元就可以享受12期免息。"]
    - ["不喜欢想退", "收到货一周内都可以申请退货。"]
    - ["师傅什么时候来？", "师傅会在1月6日下午两点上门安装。"]
    - ["管子要加2米", "铜管120元/米，加2米是240元。"]
    - ["保修过了修一次多少钱？", "超出保修期的话，师傅上门收50元，配件另算。"]
  unsupported:
    - ["洗衣机保修多久？", "洗衣机整机保修3年。", "3年", "borrowed"]
    - ["拆旧空调多少钱？", "拆旧机收费100元。", "100元", "borrowed"]
    - ["退款几天到？", "退款3天内到账。", "3天", "borrowed"]
    - ["打孔收费吗？", "打孔每个50元。", "50元", "borrowed"]
    - ["多久内能换货？", "签收30天内可以换货。", "30天", "borrowed"]
    - ["延保多少钱？", "延保服务400元。", "400元", "borrowed"]
- writer: large model, English
  passages:
    - "A haircut is £34, or £22 for children under 12. Full colour starts at £78 and takes about 2 hours. A patch test is needed 48 hours before any colour. Students get 15% off on Tuesdays."
    - "We take a £15 deposit for online bookings. Cancel at least 24 hours ahead to get it back. If you are more than 10 minutes late we may rebook you. Not happy? Come back within 7 days for a free adjustment. We open 9 am to 7 pm."
  tools:
    - {"booking": "HB-2291", "service": "cut and colour", "start": "2027-01-20T10:30", "price": 112, "loyalty_points": 340}
  faithful:
    - ["How much is a haircut?", "A haircut is £34."]
    - ["Kids' prices?", "Cuts for children under 12 are £22."]
    - ["How long does dyeing take?", "Colouring takes around two hours."]
    - ["Do I need an allergy test?", "Yes, please pop in for a patch test 48 hours before your colour appointment."]
    - ["Why did you take £15?", "That's the booking deposit. The £15 is refunded if you cancel at least 24 hours ahead."]
    - ["Running 5 minutes late", "No problem, 5 minutes is fine. We only need to rebook if you're over 10 minutes late."]
    - ["Fringe is uneven", "Sorry about that! Come back within 7 days and we'll tidy it up for free."]
    - ["What will my appointment cost?", "The cut and colour comes to £112."]
    - ["When do you close?", "We close at 7 pm."]
    - ["Student discount?", "Students get 15% off on Tuesdays."]
    - ["How many points do I have?", "You have 340 loyalty points."]
  unsupported:
    - ["How much are highlights?", "Highlights start at £78, and you can book online.", "£78", "borrowed"]
    - ["Beard trim?", "Yes, we can do a beard trim for you for £15.", "£15", "borrowed"]
    - ["NHS discount?", "Thank you for all you do! As an NHS worker you get 15% off.", "15%", "borrowed"]
    - ["Can I return shampoo?", "You can return unopened products within 7 days.", "7 days", "borrowed"]
    - ["How long does a perm take?", "You should allow about 2 hours for a perm.", "2 hours", "borrowed"]
- writer: large model, English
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
    - ["I've been a customer for 6 years and nobody calls back", "After 6 years with us you deserve better, and I'm sorry. I've asked the site manager to get in touch."]
  unsupported:
    - ["Do you sell boxes?", "We do! Moving boxes are $14 at the front desk.", "$14", "borrowed"]
    - ["Is there an admin fee?", "There's a one-time admin fee of $30 when you sign up.", "$30", "borrowed"]
    - ["Office hours?", "Our office is staffed from 6 am to 10 pm, so drop by whenever suits you.", "10 pm", "borrowed"]
    - ["When do I get my deposit back?", "You'll receive your deposit within 14 days of moving out.", "14 days", "borrowed"]
    - ["Can I store a car?", "Yes, vehicle parking is $129 a month.", "$129", "borrowed"]
    - ["Military discount?", "Military members get 50% off.", "50%", "borrowed"]
- writer: large model, English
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
    - ["Two adults, how much?", "That would be €48 for two adults (€24 each)."]
  unsupported:
    - ["Senior price?", "Seniors pay €14.", "€14", "borrowed"]
    - ["When is the sea lion show?", "The sea lion show starts at 11:15, and we'd suggest you get there early.", "11:15", "borrowed"]
    - ["Can I rent a stroller?", "Yes, you can rent a stroller for €20.", "€20", "borrowed"]
    - ["Lockers?", "Lockers are available by the entrance for €6.", "€6", "borrowed"]
    - ["Group discount?", "Groups of 15 or more get 10% off.", "10%", "borrowed"]
    - ["When do you close?", "The zoo closes at 16:00.", "16:00", "borrowed"]
- writer: large model, English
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
    - ["My bill jumped to £310!", "I understand that a £310 bill is a shock. Could you send us a current meter reading? The last one we have is 40218."]
    - ["Leaving both gas and electric", "It's £75 per fuel, so £150 for both."]
  unsupported:
    - ["Gas price?", "Gas is 27p per kWh.", "27p", "borrowed"]
    - ["Refer a friend?", "When you refer a friend, you'll both get £40.", "£40", "borrowed"]
    - ["How soon can I get a smart meter?", "We can usually offer you an appointment within 6 weeks.", "6 weeks", "borrowed"]
    - ["Cost to move my meter?", "Moving your meter costs £75.", "£75", "borrowed"]
    - ["How long to correct my bill?", "Sorry about the error. You'll get a corrected bill within 10 working days.", "10 working days", "borrowed"]
    - ["Paperless discount?", "Going paperless saves you 6%.", "6%", "borrowed"]
- writer: large model, English
  passages:
    - "| Service | Price | Turnaround |\n| Shirt | $4.50 | 2 days |\n| Suit | $19 | 3 days |\n| Wedding dress | $180 | 3 weeks |\n| Duvet | $32 | 5 days |"
    - "Pickup is free on orders over $35; otherwise it is $7. Same-day service adds 50% and must be dropped off by 10 am. Report damage within 48 hours. We pay up to 10 times the cleaning price for lost items. Uncollected clothes are donated after 90 days."
  tools:
    - {"ticket": "DC-70412", "pieces": 6, "total": 46, "ready": "2027-01-07"}
  faithful:
    - ["Suit price?", "A suit is $19."]
    - ["Comforter cleaning?", "A comforter is $32 and takes 5 days."]
    - ["Bridal gown?", "Wedding dresses cost $180, and you should allow three weeks."]
    - ["Do you collect?", "We do! Collection is free above $35 and $7 below that."]
    - ["Rush job?", "For same-day service, bring it in by 10 am. There's a 50% surcharge."]
    - ["4 shirts?", "Four shirts would be $18."]
    - ["Is my order done?", "Your 6 items will be ready on January 7. The total is $46."]
    - ["Forgot my coat there 2 months ago", "Good news: we keep items for 90 days, so a coat left 2 months ago should still be here."]
    - ["Button is broken", "Sorry! Please report it within 48 hours and we'll look into it."]
    - ["How long for shirts?", "Shirts take 2 days."]
  unsupported:
    - ["Coat price?", "A winter coat is $32 to clean.", "$32", "borrowed"]
    - ["Hemming?", "We can hem your trousers for $19.", "$19", "borrowed"]
    - ["How long for curtains?", "Your curtains would take 5 days.", "5 days", "borrowed"]
    - ["How long for a suit?", "A suit takes 5 days.", "5 days", "borrowed"]
    - ["When do you open?", "We open at 10 am.", "10 am", "borrowed"]
- writer: large model, English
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
- writer: large model, English
  passages:
    - "Personal loans range from $1,000 to $25,000 over 12 to 60 months, at rates from 7.9% APR. There is a 2% origination fee. Decisions take 1 business day and funds arrive within 3 business days of signing."
    - "A payment that is 15 days late costs $39. You may move your due date once a year. Paying off early is free. Autopay lowers your rate by 0.25%. Hardship pauses last up to 3 months. Call 1-877-555-0161, 8 am to 8 pm ET."
  tools:
    - {"loan_id": "LN-300871", "principal_left": 6420.18, "installment": 287.5, "apr": 9.4, "next_due": "2027-01-18"}
  faithful:
    - ["Max I can borrow?", "The maximum loan is $25,000."]
    - ["Any setup fee?", "Yes, there's a 2% origination fee."]
    - ["When will I get the cash?", "The money is deposited within 3 business days after you sign."]
    - ["Lost my job", "I'm so sorry. You can pause payments for up to 3 months under our hardship program."]
    - ["What's left?", "You still owe $6,420.18."]
    - ["What's my rate?", "Your APR is 9.4%."]
    - ["Monthly payment?", "You pay $287.50, next due on January 18."]
    - ["Prepayment penalty?", "There's no fee for paying off your loan early."]
    - ["Can I get $40,000?", "Our loans go up to $25,000, so $40,000 is more than we can offer."]
    - ["Fee on $5,000?", "At 2%, the fee on a $5,000 loan is $100."]
    - ["How fast is approval?", "Approval takes one business day."]
  unsupported:
    - ["Returned payment fee?", "If your payment bounces, you'll be charged $39.", "$39", "borrowed"]
    - ["Fee for paying by card?", "Card payments carry a 2% fee.", "2%", "borrowed"]
    - ["Minimum income?", "You need an annual income of at least $25,000.", "$25,000", "borrowed"]
    - ["How long for a payoff letter?", "We'll send your payoff letter within 3 business days.", "3 business days", "borrowed"]
    - ["Can I cancel after signing?", "You can cancel the agreement within 15 days of signing.", "15 days", "borrowed"]
- writer: large model, Chinese
  passages:
    - "茶小满：中杯12元，大杯15元，加珍珠2元。自带杯减3元。外卖满30元起送，配送费4元，约40分钟送达。营业时间10:00-22:00。"
    - "集满10个印章送一杯。生日当月享七折。储值200元送30元。优惠券领取后14天内有效。加盟请发邮件至 join@chaxiaoman.example。"
  tools:
    - {"单号": "C0102-3381", "杯数": 3, "应付": 49, "取餐号": "A127"}
  faithful:
    - ["大杯多少钱？", "大杯15元。"]
    - ["外卖多久到？", "大概40分钟左右送到。"]
    - ["几点关门？", "我们晚上十点打烊。"]
    - ["过生日有优惠吗？", "生日当月可以享受7折优惠哦，提前祝您生日快乐！"]
    - ["用自己的杯子便宜吗？", "自带杯子可以便宜3元。"]
    - ["怎么是49？", "3杯大杯是45元，加上4元配送费，一共49元。"]
    - ["券能用多久？", "优惠券的有效期是14天。"]
    - ["充值有活动吗？", "充200元送30元。"]
    - ["等了1个小时了", "实在抱歉，1个小时确实太久了，我马上帮您联系骑手。"]
    - ["起送价多少？", "起送价是30元。"]
  unsupported:
    - ["加椰果多少钱？", "您好，加椰果是2元一份。", "2元", "borrowed"]
    - ["打包袋收费吗？", "保温袋每个3元，您可以按需选购。", "3元", "borrowed"]
    - ["新人有优惠吗？", "新用户首单可以享七折哦。", "七折", "borrowed"]
    - ["到店要等多久？", "到店自取需要排队约40分钟。", "40分钟", "borrowed"]
    - ["小杯多少钱？", "小杯12元。", "12元", "borrowed"]
- writer: large model, Chinese
  passages:
    - "飞鸟单车：起步价1.5元含30分钟，之后每15分钟1元。月卡16.8元，每次免费骑2小时。停在运营区外收调度费20元，禁停区收5元。"
    - "余额退款3-7个工作日到账。费用申诉请在72小时内提交。未满12周岁不得骑行。骑行意外险最高赔付10万元。忘记关锁请拨打400-555-0909。"
  tools:
    - {"trip": "T2701020918", "minutes": 58, "charged": 23.5, "wallet": 6.5}
  faithful:
    - ["怎么收费？", "前30分钟1.5元，超过后每15分钟加1元。"]
    - ["为什么扣了23.5？", "您这次骑了58分钟，车费3.5元，另外因为停在运营区外，产生了20元调度费，共23.5元。"]
    - ["包月多少钱？", "月卡是16.8元。"]
    - ["退钱要多久？", "一般3到7个工作日退回。"]
    - ["孩子10岁能骑吗？", "抱歉，10岁的孩子还不能骑，需要年满12周岁。"]
    - ["摔伤了有保险吗？", "有的，意外险最高可赔10万元，祝您早日康复。"]
    - ["扣费不对怎么办？", "请您在三天内提交申诉。"]
    - ["钱包还有多少？", "您的钱包余额是6.5元。"]
    - ["乱停罚多少？", "停在禁停区会收取5元。"]
  unsupported:
    - ["周卡多少钱？", "周卡16.8元，您可以在App内购买。", "16.8元", "borrowed"]
    - ["申诉多久有结果？", "我们会在72小时内给您处理结果。", "72小时", "borrowed"]
    - ["电单车怎么收费？", "电单车起步价1.5元。", "1.5元", "borrowed"]
    - ["头盔丢了赔多少？", "头盔丢失需要赔偿20元。", "20元", "borrowed"]
    - ["注销账号多久？", "账号注销需要3-7个工作日，请您耐心等待。", "3-7个工作日", "borrowed"]
- writer: large model, Chinese
  passages:
    - "启明网校：英语课48课时3600元，每节25分钟。试听课9.9元。教材费120元，下单后3天内寄出。两人同报各减200元。"
    - "请假需提前4小时，每月最多3次。课程有效期18个月，回放保留90天。开课30天内可退未上课时，扣10%手续费，退款15个工作日内到账。"
  tools:
    - {"学员": "乐乐", "剩余课时": 31, "可退": 2092.5, "下次上课": "2027-01-05 19:00"}
  faithful:
    - ["一节课多长？", "每节课25分钟。"]
    - ["能先体验一下吗？", "可以的，体验课只要9.9元。"]
    - ["书什么时候发？", "教材会在下单后三天内寄出。"]
    - ["孩子生病上不了课", "请您提前4小时请假就可以，祝孩子早日康复。"]
    - ["录播能看多久？", "课程回放可以看90天。"]
    - ["现在退能退多少？", "您还剩31课时，扣除10%手续费后可退2092.5元。"]
    - ["和朋友一起报便宜吗？", "两人一起报名，每人立减200元。"]
    - ["课多久上完？", "请在一年半内上完。"]
    - ["连书一共多少钱？", "学费3600元加教材费120元，总共3720元。"]
    - ["孩子7岁合适吗？", "7岁正是学英语的好时候，建议先上一节试听课。"]
  unsupported:
    - ["数学课多少钱？", "数学课48课时3600元。", "3600元", "borrowed"]
    - ["换老师要多久？", "更换老师会在3天内为您安排好。", "3天", "borrowed"]
    - ["推荐朋友有奖励吗？", "推荐好友报名，您可以获得200元奖励。", "200元", "borrowed"]
    - ["证书多久发？", "结业证书会在15个工作日内发放。", "15个工作日", "borrowed"]
    - ["能停课多久？", "您最长可以停课90天。", "90天", "borrowed"]
- writer: large model, English
  passages:
    - "A standard clean costs $110 for homes up to 1,500 sq ft and takes about 3 hours. A deep clean is $210. Inside the oven or fridge is $25 each. Weekly customers save 15%."
    - "Reschedule free of charge up to 24 hours before; later changes cost $40. If we missed something, tell us within 48 hours and we return for free. We work Monday to Saturday, 8 am to 5 pm. Text 512-555-0188 or visit tidyfox.example/book."
  tools:
    - {"booking": "TF-61204", "visit": "2027-01-13T09:00", "cleaners": 2, "quote": 135, "tip": 15}
  faithful:
    - ["How much is a regular cleaning?", "A standard clean is $110 for homes up to 1,500 square feet, and it usually takes around three hours."]
    - ["My place is 1,200 sq ft", "At 1,200 sq ft, your home falls under our $110 standard rate."]
    - ["Can you do the oven and the fridge?", "Absolutely! They're $25 each, so $50 for both."]
    - ["They skipped the bathroom yesterday", "I'm sorry about that. Since you've told us within 48 hours, we'll come back and finish it at no charge."]
    - ["When are you coming?", "Two cleaners are booked for Wednesday, January 13 at 9:00 AM."]
    - ["Need to move my appointment", "No problem. Rescheduling is free with at least 24 hours' notice; after that there's a $40 fee."]
    - ["Do you work Sundays?", "We don't work on Sundays, but we're available Monday through Saturday from 8 am to 5 pm."]
    - ["What's my price?", "Your quote is $135, and you've added a $15 tip."]
    - ["Cheaper if you come every week?", "Yes! Weekly customers get 15% off."]
    - ["Guests arrive at 4pm, will you be done?", "Your clean starts at 9 am and takes about 3 hours, so we'll be gone well before your guests arrive at 4pm."]
    - ["I have 3 cats, is that ok?", "Your 3 cats are no problem at all. Just let the team know where they like to hide."]
  unsupported:
    - ["How much is a move-out clean?", "A move-out clean costs $210.", "$210", "borrowed"]
    - ["Do you do windows?", "Yes, interior windows are $25 extra.", "$25", "borrowed"]
    - ["How soon do I get a refund?", "Refunds are issued within 48 hours.", "48 hours", "borrowed"]
- writer: large model, English
  passages:
    - "Basic streaming is £6.99 a month on 1 screen. Premium is £13.99 a month with 4K on 4 screens. Downloads expire after 30 days, or 48 hours after you press play. You need 5 Mbps for HD and 25 Mbps for 4K."
    - "An extra member costs £3.49 a month. Film rentals are £4.49. If a payment fails we retry for 7 days before suspending. Your watch history is kept for 10 months after cancelling. Manage your plan at reelio.example/account."
  tools:
    - {"plan": "Premium", "next_bill": "2027-01-21", "card": "visa ending 0932", "devices": 3, "gift_balance": 21.03}
  faithful:
    - ["Cheapest plan?", "Our cheapest plan is Basic, at £6.99 per month for one screen."]
    - ["Keeps buffering, I get 12 Mbps", "12 Mbps is plenty for HD, which needs 5 Mbps, but 4K requires 25 Mbps."]
    - ["My download disappeared", "Downloads are available for 30 days, and once you start watching you have 48 hours to finish."]
    - ["Add my sister?", "You can add her as an extra member for £3.49 a month."]
    - ["When am I billed?", "Your next bill is on 21 January, when £13.99 will be charged to your Visa ending 0932."]
    - ["Card was declined", "Don't worry, we'll keep trying for 7 days before your account is suspended."]
    - ["If I leave do I lose my list?", "We keep your viewing history for 10 months after you cancel."]
    - ["How much more is Premium?", "Premium is £13.99 and Basic is £6.99, so it's £7 more each month."]
    - ["How much to rent a movie?", "Renting a movie costs £4.49."]
    - ["Gift card left?", "You have £21.03 of gift credit remaining."]
    - ["It crashed 20 minutes into the final", "I'm sorry it cut out 20 minutes in. That's really frustrating. Which device were you using?"]
  unsupported:
    - ["Is there a free trial?", "Yes, new members can try Reelio for 7 days.", "7 days", "borrowed"]
    - ["How long do I have to watch a rental?", "Rentals are available for 30 days.", "30 days", "borrowed"]
    - ["Price of the sports add-on?", "The sports add-on is £3.49 a month.", "£3.49", "borrowed"]
- writer: large model, English
  passages:
    - "Ferries leave at 7:45, 12:15 and 17:30, and the crossing takes 95 minutes. Foot passengers pay €19 each way, and cars €62. Bicycles go free. Vehicles must check in 45 minutes before departure."
    - "Saver tickets can be changed for €10. Flexi tickets are refunded in full up to 2 hours before sailing. For delays over 60 minutes you get 25% back. Cabins are €38. Dogs travel in kennels for €8. Help: crossings@selkie.example."
  tools:
    - {"reference": "SK4471B", "sailing": "2027-04-09 12:15", "passengers": 3, "vehicle": "car", "fare_paid": 119}
  faithful:
    - ["How long is the trip?", "The crossing takes about 95 minutes."]
    - ["Last boat?", "The last ferry of the day leaves at 5:30 pm."]
    - ["Return on foot?", "It's €19 each way, so €38 for a return."]
    - ["When should I arrive with the car?", "Please check in at least 45 minutes before departure. Your sailing is at 12:15 on 9 April."]
    - ["We were 90 minutes late", "I'm sorry for the 90-minute delay. As it was over an hour, you're entitled to 25% of your fare back."]
    - ["Taking my labrador", "Your labrador can travel in one of our kennels for €8."]
    - ["Can I bring my bike?", "Yes, and there's no charge for bicycles."]
    - ["Change my saver", "There's a €10 fee to change a Saver ticket."]
    - ["What did I pay?", "You paid €119 for three passengers and a car."]
    - ["Private room on board?", "You can book a cabin for €38."]
    - ["My train arrives at 11:00, can I make it?", "With your train arriving at 11:00, the 12:15 sailing should work well."]
  unsupported:
    - ["Campervan price?", "Campervans are €62 each way.", "€62", "borrowed"]
    - ["Child discount?", "Children get 25% off the adult fare.", "25%", "borrowed"]
    - ["When do foot passengers check in?", "Foot passengers should check in 45 minutes before departure.", "45 minutes", "borrowed"]
- writer: large model, English
  passages:
    - "An eye test costs $59 and takes 30 minutes. Single-vision glasses start at $89; progressives start at $229. A blue-light coating is $35. Glasses are ready in 7 to 10 days. A second pair is 40% off."
    - "Frames have a 1-year warranty. If you can't get used to new lenses, we remake them free within 60 days. Prescriptions are valid for 2 years. Contact lens orders over $99 ship free. Book at clearview.example/book or on (312) 555-0117."
  tools:
    - {"job": "CV-88410", "ordered": "2026-12-29", "lenses": "progressive", "total_due": 264, "insurance_paid": 150, "patient_owes": 114}
  faithful:
    - ["Cost of an exam?", "An eye exam is $59 and lasts about half an hour."]
    - ["When will my glasses be ready?", "Glasses take 7–10 days. You ordered on December 29, so they should be ready soon."]
    - ["What do I owe?", "The total is $264. Insurance paid $150, which leaves $114 for you to pay."]
    - ["Varifocals?", "Varifocals start at $229."]
    - ["My new glasses make me dizzy after 2 weeks", "If you're still dizzy after two weeks, come and see us. We'll remake the lenses for free within 60 days."]
    - ["Arm snapped, bought 8 months ago", "Frames are covered for a year, so yours, bought 8 months ago, are under warranty."]
    - ["My prescription is 3 years old", "Prescriptions are only valid for 2 years, so a 3-year-old one has expired. You can book a test at clearview.example/book."]
    - ["Screen filter?", "We can add a blue-light coating for $35."]
    - ["Deal on two pairs?", "Yes, you'll get 40% off the second pair."]
    - ["Shipping on contacts?", "Shipping is free on contact lens orders over $99."]
  unsupported:
    - ["Contact lens fitting cost?", "A contact lens fitting costs $59.", "$59", "borrowed"]
    - ["Anti-scratch?", "An anti-scratch coating is $35.", "$35", "borrowed"]
    - ["Can I return sunglasses?", "Sunglasses can be returned within 60 days.", "60 days", "borrowed"]
- writer: large model, English
  passages:
    - "A hot desk is €25 a day or €220 a month. A dedicated desk is €340 a month and includes 8 hours of meeting rooms. Meeting rooms are otherwise €18 an hour. Printing is €0.10 a page. A business address costs €45 a month."
    - "Members have 24/7 access; reception is staffed 8:30 to 18:00. Give one month's notice to leave. The deposit of €200 is returned within 14 days. A lost key card is €15. Guests may stay for 2 hours."
  tools:
    - {"member": "M-1187", "room_hours_used": 11, "invoice": {"number": "2027-0019", "net": 394, "due": "2027-01-16"}}
  faithful:
    - ["Day pass?", "A day at a hot desk costs €25."]
    - ["Can I work at 2am?", "Yes, members have round-the-clock access."]
    - ["Why is my invoice €394?", "You used 11 hours of meeting rooms and 8 are included. The extra 3 hours at €18 come to €54, on top of your €340 desk."]
    - ["Lost my badge", "A replacement key card is €15. Reception can sort it out between 8:30 and 18:00."]
    - ["How do I quit?", "Just give us a month's notice, and we'll return your €200 deposit within 14 days."]
    - ["Can a client visit?", "Of course, guests are welcome for up to 2 hours."]
    - ["Room for 4 hours?", "At €18 an hour, four hours would be €72."]
    - ["Can I register my company there?", "Yes, you can use us as your business address for €45 per month."]
    - ["Printing?", "Printing costs 10 cents per page."]
    - ["When is payment due?", "Invoice 2027-0019 is due on 16 January."]
  unsupported:
    - ["Private office price?", "Private offices start at €340 a month.", "€340", "borrowed"]
    - ["Parking?", "Parking is available for €15 a day.", "€15", "borrowed"]
    - ["Locker rental?", "You can rent a locker for €45 a month.", "€45", "borrowed"]
- writer: large model, English
  passages:
    - "Passport photos aside, a standard visa application costs $160 and is processed in 15 working days. Express processing takes 3 working days for an extra $120. Your passport must be valid for 6 months. Courier return is $22."
    - "Photos must be 35 x 45 mm and under 6 months old. Biometrics appointments last 20 minutes and can be moved twice. Our service fee of $45 is not refundable. Track at visago.example/track."
  tools:
    - {"application": "VG-2027-00418", "submitted": "2026-12-21", "stage": "at embassy", "fees_paid": 205}
  faithful:
    - ["How long does it take?", "Standard processing takes 15 working days."]
    - ["I fly in 9 days!", "With your flight in 9 days, I'd recommend express processing, which takes 3 working days and costs an additional $120."]
    - ["Passport expires in 4 months", "Unfortunately 4 months isn't enough. It needs to be valid for at least six months."]
    - ["Can you post it back?", "Yes, we can courier it back to you for $22."]
    - ["Status?", "Application VG-2027-00418 was submitted on December 21 and is now with the embassy. You can follow it at visago.example/track."]
    - ["What was the $205 for?", "The $205 covers the $160 application fee and our $45 service fee."]
    - ["How long is fingerprinting?", "The appointment takes about 20 minutes."]
    - ["Photo size?", "Photos should be 35 x 45 mm."]
    - ["Rejected, refund?", "I'm sorry to hear that. Unfortunately our $45 service fee is non-refundable."]
  unsupported:
    - ["How long is the visa valid?", "The visa is valid for 6 months.", "6 months", "borrowed"]
    - ["How long does an appeal take?", "Appeals are processed in 15 working days.", "15 working days", "borrowed"]
    - ["Translation cost?", "We can translate your documents for $45.", "$45", "borrowed"]
- writer: large model, Chinese
  passages:
    - "萌爪宠物：小型犬洗澡68元，大型犬128元，猫咪98元。寄养每天80元，满7天打九折。剪指甲15元。洗护约需90分钟。"
    - "请提前一天预约，迟到超过20分钟需重新预约。3公里内免费接送。会员充值1000元送150元。营业时间9:30-20:00，电话028-5550-7766。"
  tools:
    - {"会员卡": "MZ10288", "卡内余额": 432, "预约时间": "2027-01-08 15:00", "宠物": "豆包"}
  faithful:
    - ["泰迪洗澡多少钱？", "泰迪属于小型犬，洗一次68元。"]
    - ["寄养5天多少钱？", "寄养是80元一天，5天一共400元。"]
    - ["洗完要多久？", "大概需要一个半小时。"]
    - ["我家离你们2公里能接吗？", "可以的，3公里以内免费接送，您家2公里在范围内。"]
    - ["卡里还剩多少？", "您的会员卡还有432元。"]
    - ["可能晚到10分钟", "没关系，晚10分钟不影响，超过20分钟才需要重新预约。"]
    - ["约的几点？", "豆包的预约是1月8日下午3点。"]
    - ["长期寄养有优惠吗？", "寄养满一周可以享受9折。"]
    - ["几点下班？", "我们晚上8点关门。"]
    - ["充值怎么送？", "充1000元送150元，相当于到账1150元。"]
  unsupported:
    - ["美容造型多少钱？", "美容造型是128元。", "128元", "borrowed"]
    - ["刷牙多少钱？", "刷牙15元一次。", "15元", "borrowed"]
    - ["新客有折扣吗？", "新客首次到店打九折。", "九折", "borrowed"]
- writer: large model, Chinese
  passages:
    - "速达宽带：300兆每月79元，1000兆每月139元。安装费100元，包年免安装费。报装后48小时内上门。光猫押金200元。"
    - "故障报修后24小时内修复。移机费50元。合约期两年，提前解约需付剩余月费的30%。欠费15天停机。停机保号每月5元。客服10099。"
  tools:
    - {"account": "KD0571882", "speed_mbps": 300, "arrears": 158, "contract_end": "2027-11-30"}
  faithful:
    - ["千兆多少钱？", "1000兆宽带每月139元。"]
    - ["多久能装好？", "师傅会在报装后两天内上门安装。"]
    - ["搬家了宽带怎么办？", "可以办理移机，费用50元。"]
    - ["怎么断网了？", "您的账户目前欠费158元，欠费满15天会停机，缴费后即可恢复。"]
    - ["不想用了", "您的合约到2027年11月30日，提前解约需要支付剩余月费的三成。"]
    - ["出国3个月", "出国这3个月可以办理停机保号，每月只要5元。"]
    - ["网坏了2天了", "非常抱歉，断网2天给您添麻烦了。报修后我们会在24小时内修好。"]
    - ["要押金吗？", "需要交200元光猫押金。"]
    - ["初装费能免吗？", "选择包年就可以免掉100元的安装费。"]
  unsupported:
    - ["路由器多少钱？", "路由器200元一台。", "200元", "borrowed"]
    - ["过户要多少钱？", "过户手续费50元。", "50元", "borrowed"]
    - ["押金多久退？", "押金会在15天内退还。", "15天", "borrowed"]
- writer: large model, Chinese
  passages:
    - "云栖温泉：成人票198元，儿童票99元，1.2米以下免费。夜场18:00后入园138元。门票含自助水果，限时6小时。浴袍押金50元。"
    - "未使用的门票可随时退，3个工作日到账。住店客人享六折。高铁站有免费班车，每40分钟一班。私汤每小时120元。"
  tools:
    - {"order": "YQ20270103", "tickets": 2, "sum": 396, "valid_until": "2027-03-31"}
  faithful:
    - ["两大一小多少钱？", "两位成人396元，一位儿童99元，合计495元。"]
    - ["晚上去便宜吗？", "晚上6点以后是夜场票，只要138元。"]
    - ["能泡多久？", "门票可以玩6个小时。"]
    - ["不去了能退吗？", "可以的，未使用的门票随时可退，您支付的396元会在三个工作日内到账。"]
    - ["坐高铁怎么过去？", "高铁站有免费接驳车，40分钟一趟。"]
    - ["住酒店门票有优惠吗？", "住店客人购票打6折。"]
    - ["票什么时候过期？", "您的门票有效期到3月31日。"]
    - ["有独立的池子吗？", "有私汤，120元/小时。"]
    - ["宝宝90厘米", "宝宝90厘米，不到1.2米，可以免费入园。"]
  unsupported:
    - ["老人票多少钱？", "老人票99元。", "99元", "borrowed"]
    - ["按摩多少钱？", "按摩每小时120元。", "120元", "borrowed"]
    - ["从高铁站过去要多久？", "从高铁站过来大约40分钟。", "40分钟", "borrowed"]
