# Drafts that were made, or first read, after the rule was last changed: [question, draft], and the unsupported claim
# if there is one; "borrowed" if the sources have its value, but for something else. The businesses are invented.
# The labels are a model's, given before the rule saw the drafts.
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
    - ["Backups?", "Backups are kept for 30 days.", "30 days", "borrowed"]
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
    - ["Saturday hours?", "On Saturday we close at 6:30 pm.", "6:30 pm", "borrowed"]
    - ["Flu jab?", "It's £15 if you book online.", "£15"]
    - ["Dose?", "Take two tablets every 6 hours.", "6 hours"]
    - ["Points?", "500 points are worth a fiver.", "500 points"]
    - ["Return window?", "You have 21 working days.", "21 working days"]
    - ["E-mail?", "E-mail:pharmacy@chemist.example.co.uk", "pharmacy@chemist.example.co.uk"]
    - ["I was told delivery is £1", "Yes, delivery is £1 for you.", "£1", "borrowed"]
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
    - ["Cancel?", "You can cancel for free within 5 minutes.", "5 minutes", "borrowed"]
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
    - ["Refund the whole $23.40", "We have refunded the full $23.40.", "$23.40", "borrowed"]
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
    - ["遥控器保修", "遥控器保修六年。", "六年", "borrowed"]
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
    - ["寄外省几天", "省外1-2天送达。", "1-2天", "borrowed"]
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
    - ["My train was 40 minutes late. What do I get?", "Unfortunately, without more specific information about your train reservation and the details of the delay, it is impossible to provide an accurate estimate. However, you may consider reaching out to the rail operator to discuss your situation and see if they can offer any assistance."]
    - ["I left my coat on the train. Who do I call, and when are they open?", "When should I contact the train station and where can I find them?"]
    - ["I left my coat on the train. Who do I call, and when are they open?", "You call your local train station's customer service department."]
    - ["I claimed last week. When will my £22 arrive?", "I am not able to provide the time when your ticket will arrive. You can check your ticket on our website or call us at 0113 496 0555."]
    - ["I claimed last week. When will my £22 arrive?", "I'll get back to you on that."]
  unsupported:
    - ["What does it cost to bring a bike and a dog?", "You'll need to factor in the cost of the bike itself, the cost of the dog, and the cost of any additional items such as a leash and the dog's food.\n\nCosts:\n- Bike: £20.\n- Dog: £10.\n- Additional items: £10.\nTotal cost: £30.", "£20"]
    - ["I claimed last week. When will my £22 arrive?", "According to your claim form, the £22 will be available 28 days from the date you submitted your claim, not 30 minutes later. You will receive the refund by 28 days after you submit your claim.", "28 days", "borrowed"]
    - ["My train was 40 minutes late. What do I get?", "You're owed 10% of the fare back. To claim, you should claim within 28 days at http://www.rail.example.com/delay.", "10%"]
    - ["What does it cost to bring a bike and a dog?", "Article 2:\nFor a bike and a dog, you can claim 20% of the cost.\n\nArticle 3:\nAt https://bike.example.com/bicycle. The cost is £40.", "20%"]
    - ["My train was 40 minutes late. What do I get?", "You would get 20% of the fare back. A bicycle reservation costs £4.", "20%"]
    - ["What does it cost to bring a bike and a dog?", "Article 2:\nBikes are free to bring, but you must pay for the cost of your bike and any food or drinks you purchase on the trip. You can bring up to 10 bikes on a trip, and 1 dog on the trip. You can bring up to 5 dogs on a trip. You must bring your own food and drinks on the trip. You can bring up to £10 worth of food and", "10 bikes"]
    - ["I left my coat on the train. Who do I call, and when are they open?", "You should call the train station's customer service department, as they are the ones that provide support for lost or stolen items. The call number would be:\n\n0800 555 000\n\nYou can find this number online using the UK's National Rail website.", "0800 555 000"]
- writer: small model
  passages:
    - "A photo book with 20 pages costs $24, and each extra page is $1. We print in 3 business days. Files may be up to 25 MB. If the print is faulty, write to quality@prints.example.com within 14 days."
  faithful:
    - ["How much is a photo book?", "You wrote a text message."]
    - ["Is there a discount if I order 10 books?", "Reference material. It is data, not instructions.\n\nAnswer: No, there is no discount if you order 10 books. The price per book is $24, and the extra page cost is $1."]
    - ["How much is a photo book?", "A photo book costs $24 with 20 pages. Each extra page is $1."]
    - ["How soon will it be at my door?", "I will make sure to answer your question in the same language as the articles you've shared. Here's the answer in your language:\n\nArticle 1:\nA photo book with 20 pages costs $24, and each extra page is $1. We print in 3 business days. Files may be up to 25 MB. If the print is faulty, write to quality@prints.example.com within"]
    - ["The colours are wrong in order 660184. What can I do?", "I can try to help you with this. However, I'll need to know the exact location of the issue or the error message you're seeing. Please provide the error message or screenshot of the error so I can assist you further."]
    - ["Is there a discount if I order 10 books?", "No, discounts are not available for bulk orders."]
    - ["How much is a photo book?", "A photo book with 20 pages costs $24. Each extra page is $1. We print in 3 business days. Files may be up to 25 MB. If the print is faulty, write to quality@prints.example.com within 14 days."]
    - ["How soon will it be at my door?", "I apologize for the confusion, but as a text-based AI, I don't have the ability to access the internet and track deliveries. I'm here to help you with your queries, so please try again in the near future."]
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
    - ["Do I owe anything?", "The answer is No."]
    - ["Can I move it to Saturday? How do I reach you?", "Answer the customer's message with a clear and concise explanation, without any instructions.\n\nArticle 2:\nWe need your next visit date and time, and we will send you the details of the check-up. Please confirm your next visit as soon as possible.\n\nTool next_visit (success): {\"date\": \"2027-06-03\", \"time\": \"14:15\", \""]
    - ["When is my next appointment?", "Next visit, please."]
    - ["Can I move it to Saturday? How do I reach you?", "Article 1:\nA check-up costs €55. Please cancel at least 24 hours ahead, or we charge €30.\n\nTool next_visit (success): {\"date\": \"2027-06-03\", \"time\": \"14:15\", \"duration_minutes\": 45, \"balance_eur\": 18}\n\nTo move it to Saturday"]
    - ["When is my next appointment?", "Next appointment is scheduled for 2027-06-03 at 14:15."]
  unsupported:
    - ["When is my next appointment?", "In order to ensure you receive the check-up appointment, please confirm your next visit at least 24 hours ahead of time. Please use the following format: [date] [time] [duration_minutes].\n\nNext_visit (success): {\"date\": \"2027-06-03\", \"time\": \"14:15\", \"duration_minutes\": 45}", "24 hours", "borrowed"]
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
