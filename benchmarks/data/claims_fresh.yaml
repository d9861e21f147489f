# Drafts that were made after the rule was last changed: [question, draft], and the unsupported claim
# if there is one; "borrowed" if the sources have its value, but for something else. The businesses are invented.
# The labels are a model's, given before the rule saw the drafts.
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
    - ["Can I return a helmet I bought last month?", "Yes, you can return your helmet if you purchased it from us last month. To do this, simply return the item with the label attached and we'll take care of the rest."]
    - ["How much is shipping to Canada?", "I'm sorry for the confusion, but as a chatbot, I don't have real-time access to shipping rates or quantities. However, I can tell you that it's usually cheaper to order from the US or UK to Canada, as the prices are generally lower. You can compare prices on your own website or through the official website of the"]
    - ["When will I get my refund?", "I'm sorry, but as of now, I don't have the ability to provide specific delivery times or refund statuses. I can only help you with the information you've provided. I would recommend checking the customer service website or contacting them directly for more accurate and detailed information."]
    - ["How long is shipping?", "The shipping is free for orders over $75."]
  unsupported:
    - ["How long does delivery take?", "The delivery time depends on the location and the shipping carrier used. For standard delivery, it can take up to 3-5 business days, but express delivery can take 2 business days. Orders placed before 1 pm ET take the same day, but orders placed after 1 pm ET take the same day as orders placed before 1 pm", "after 1 pm ET take the same day", "borrowed"]
- writer: small model
  passages: *saas
  faithful:
    - ["How much is the Team plan?", "The Team plan is the most affordable option, starting at $24 per month with 100 GB of storage."]
    - ["I'm locked out of my account, what now?", "If you're locked out, please follow these steps:\n\n1. Go to https://app.ledgerlark.example/reset. You will need your password.\n2. Click on the 'Reset Password' button.\n3. Enter your username.\n4. Enter your password.\n5. Click 'Reset Password' to"]
    - ["What is your phone number?", "I'm afraid I don't have a phone number. I'm a text-based AI assistant, so I can't answer phone calls or make or receive calls."]
  unsupported:
    - ["Do you have a discount for charities?", "I don't currently have a discount for charities. I'm a product of the 2022-2023 period and I'm still in the process of updating my product to account for the changes in the charity market. If you're planning to donate or donate to a charity, please check the charity directory at www.charity", "2022-2023"]
    - ["How much is Team?", "The Team service is $24 per user per month with 100 GB. The monthly subscription includes 10 GB of storage. The yearly fee is $12 per user per month with 100 GB.", "yearly fee is $12", "borrowed"]
- writer: small model
  passages: *hotel
  faithful:
    - ["What time is check-in?", "The customer's message says \"Check-in is from 3:00 PM and check-out is by 11:00 AM.\""]
    - ["Can I cancel my booking for tomorrow?", "Yes, you can cancel your booking tomorrow."]
    - ["Can I bring my dog?", "Yes, you are welcome to bring your dog. The dog is allowed in the house, but please make sure it has a licence and it is properly chained to the fence."]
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
    - ["My box came without the chicken.", "We apologize for any inconvenience this has caused. We will contact the customer to ensure that the missing item is not a part of the shipment, and we will provide a replacement. If it is a part of the shipment, we will credit your account. If you have a contact person, please let us know so we can contact them as soon as possible"]
    - ["How do I skip next week?", "To skip next week's delivery, you can do the following:\n\n1. Log into your account.\n2. Go to \"Account > Deliveries\"\n3. Find the next week's shipment.\n4. Click on the \"Skip\" button located at the top right of the page.\n5. You will be taken to"]
    - ["Price?", "The price for a box of 2 people with 3 recipes is $59.94."]
  unsupported:
    - ["How much is a box for 4 people?", "A box for 4 people with 4 recipes is $149.94 a week, plus $9.99 shipping.", "$149.94"]
- writer: small model
  passages: *bank
  faithful:
    - ["I lost my card, help!", "I'm really sorry to hear that you lost your card. I'm here to help you find a replacement. Can you please provide me with your bank account information or a link to your account? I'll also need to know your PIN to help you find a replacement card. Do you have any other details, such as your name, address, and"]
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
    - ["保修多久？", "保修半久？"]
    - ["退款什么时候到账？", "退款可行时，如果您在上门安装费80元之后，我可以为您提供获得货物的退货。"]
    - ["可以退货吗？", "退货可行。请记住，退货只能在仓库验收，不能在电机还原后发货。"]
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
