import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.support.claims import Review, as_text

SHIPPING = "Standard shipping takes 3 to 5 working days and costs $6. Express takes 1 to 2 working days and costs $15."
WARRANTY = "Warranty: frames are covered for 5 years, motors and batteries for 2 years."
HOURS = "We open 6 am to 10 pm on weekdays and 8 am to 8 pm on weekends."
PAYOUTS = "Payouts reach your bank in 2 days. Listings have photos. Write to us to appeal."


def claims(draft, source="", customer=""):
    return Review(draft, [source], [customer]).by_patterns()


@pytest.mark.parametrize(
    ("source", "same", "other"),
    [
        ("3 days", "three days", "30 days"),
        ("3 items", "3 products", "3 days"),
        ("3 days", "72 hours", "3 items"),
        ("30 days", "３０ days", "3 days"),
        ("14 days", "two weeks", "a week"),
        ("a 48-hour window", "forty-eight hours", "48 minutes"),
        ("5 working days", "五个工作日", "5 days"),
        ("3 to 5 days", "3–5 days", "2-5 days"),
        ("between 3 and 5 days", "at least 3 days", "3 days"),
        ("3 days", "a few days", "a few hours"),
        ("30分钟", "半小时", "半天"),
        ("2-3天", "两三天", "三四天"),
        ("一年", "12个月", "两年"),
        ("$1,200.50", "1200.5 dollars", "€1,200.50"),
        ("$25", "twenty-five dollars", "$250"),
        ("¥200", "两百元", "二十元"),
        ("$0.50", "50 cents", "$50"),
        ("no charge", "免费", "$5"),
        ("20% off", "八折", "九折"),
        ("95折", "九五折", "八五折"),
        ("2 or 4 weeks", "two weeks", "3 weeks"),
        ("12-2.30pm", "noon", "1 pm"),
        ("0.5%", "千分之五", "百分之五"),
        ("1.5 kg", "1500 g", "1.5 lbs"),
        ("2027-03-09", "Tuesday, March 9th", "March 19"),
        ("2027-03-09", "2027年3月9日", "9 March 2028"),
        ("2027-03-09", "09/03/2027", "Friday"),
        ("2027-03-09", "9-Mar-2027", "8-Mar-2027"),
        ("Monday to Friday", "周三", "Sunday"),
        ("9:00-17:30", "5:30 p.m.", "9 pm"),
        ("时间：18:00", "下午六点", "下午五点"),
        ("next day", "明天", "next week"),
        ("around the clock", "24/7", "lifetime"),
        ("https://www.example.com/help/", "**example.com/help**", "https://example.com/help/me"),
        ("https://example.com/help", "请看https://example.com/help了解", "https://example.com/帮助"),
        ("help@example.com", "Help@example.com", "info@example.com"),
        ("邮箱：help@example.com", "mail:help@example.com", "info@example.com"),
        ("+44 20 7946 0958", "020 7946 0958", "020 7946 0959"),
        ("1-800-555-0199", "(800) 555-0199", "1-800-555-0198"),
        ("4001234567", "400-123-4567", "400-123-4568"),
        ("code SAVE10", "save10", "SAVE20"),
        ("Withdrawals are free up to a limit", "free", "$5"),
        ("It's free to join", "no charge", "$5"),
        ("Reception is open 24 hours", "around the clock", "lifetime"),
        ("a 24-hour helpline", "24/7", "48 hours"),
        ("门店24小时营业", "全天", "终身"),
        ("We reply in 24 hours", "a day", "24/7"),
        ("0.125 inch", '1/8"', '1/4"'),
        ("90 minutes", "1 hour 30 minutes", "1 hour 20 minutes"),
        ("1 hour 40 minutes", "an hour and forty minutes", "an hour and ten minutes"),
        ("45 minutes", "three quarters of an hour", "a quarter of an hour"),
        ("15分钟", "一刻钟", "三刻钟"),
        ("每6个月", "每半年", "每年"),
        ("7 or more days", "a week", "a month"),
        ("to your payment method 5 to 7 days later", "5-7 days", "5-8 days"),
        ("50 lb", "50 pounds", "60 pounds"),
        ("300M", "300兆", "500兆"),
        ("Version 7.2", "7.2", "7.3"),
        ("月费减一半", "50%", "30%"),
        ("It ships that day", "same day", "next day"),
        ("Call us at any time", "24/7", "lifetime"),
        ("€10 for each remaining month", "1 month", "2 months"),
    ],
)
def test_a_claim_needs_the_same_value_and_unit_in_any_spelling(source, same, other):
    assert claims(f"It is {same}.", source) == []
    assert claims(f"It is {other}.", source) == [other]


@pytest.mark.parametrize(
    "around", ["邮箱：{}。", "请看{}了解", "（{}）", "mail:{}", "**{}**", "<{}>", "[here]({})", "-{}, or", "'{}'"]
)
@pytest.mark.parametrize(
    "contact",
    [
        *("kim@example.org", "https://example.com/a", "www.example.cn", "400-123-4567"),
        *("status.shop.example", "kim@shop", "www.shop.unheardof", "shop.unheardof/a"),
    ],
)
def test_a_contact_is_seen_whatever_touches_it(around, contact):
    assert claims(around.format(contact)) == [contact]


@pytest.mark.parametrize(
    ("source", "draft", "found"),
    [
        ("Members must be 16 or older.", "You must be 16 years old.", []),
        ("Members must be 16 or older.", "You must be 18 years of age.", ["18 years"]),
        ("Members must be 16 or older.", "It lasts 16 years.", ["16 years"]),
        ("There is a trial; no card is needed.", "There is a free trial.", []),
        ("There is a trial; no card is needed.", "Shipping is free.", ["free"]),
        ("There is a trial for $1.", "There is a free trial.", ["free"]),
        ("全险每天60元。", "全险是60元一天。", []),
        ("会员每月18元。", "赠送您一个月会员。", ["一个月"]),
        ("", "Your bill is higher this month. I'll pass this on right away. We pay out as usual.", []),
        ("", "It will ship this month. We pay the postage.", ["this month", "We pay"]),
        ("You have used 36.2 GB.", "About 36 GB.", []),
        ("You have used 36.2 GB.", "About 30 GB, or exactly 36 GB.", ["30 GB", "36 GB"]),
        ("Tue-Sat, 9:30 am to 6 pm.", "Open 9:30-6.", []),
        ("Tue-Sat, 9:30 am to 6 pm.", "Open 9:30-7.", ["7"]),
        ("Give notice, or a $50 fee applies.", "With notice there is no charge.", []),
        ("Give notice, or a $50 fee applies.", "Parking is free.", ["free"]),
        ("Open daily.", "Come seven days a week.", []),
        ("Open Monday to Friday.", "Come seven days a week.", ["seven days a week"]),
        ("Club ends at 6 pm.", "It finishes at 6.", []),
        ("Club ends at 6 pm.", "It finishes at 7.", ["7"]),
        ("The iPhone 14 is repaired.", "The iPhone 14 may differ.", []),
        ("", "We have two sizes:\n\n| Size |\n|---|\n| Small |\n| Large |\n\nHere are two tips.", []),
        ("", "There are three grades. They are Fair, Good and Best. We have two vans: red and blue.", []),
        ("", "We have three sizes:\n- Small\n- Large", ["three"]),
        ("", "Thanks a million! The fee isn't £5.", []),
        ("", "还车后一周内退还。", ["一周"]),
        ("", "请提前一天预约。", ["一天"]),
        ("", "签收后的一天内联系我们。", ["一天"]),
        ("", "享受我们的一年保修。", ["一年"]),
        ("", "过去的几天很忙，最后一天也是。祝您有美好的一周！新的一年快乐！This will free up space.", []),
    ],
)
def test_the_words_around_a_value_decide_what_it_claims(source, draft, found):
    assert claims(draft, source) == found


@pytest.mark.parametrize("amount", ["$17.50", "$17.5", "€17,50", "$17.99"])
@pytest.mark.parametrize("after", [". Thanks.", ") or so", "、谢谢"])
def test_cents_are_no_list_number(amount, after):
    assert claims(f"It is {amount}{after}", "$17 or €17") == [amount]


@pytest.mark.parametrize(
    "draft",
    [
        "1. Open the app.\n2) Sign in.\nStep 3: pay.",
        "Do this: 1. open the app; 2. sign in.",
        "①打开应用②登录。\n1、提交\n2.寄回",
        "You have two options, and one of them is easy. Feel free to ask. How can I help you today? Have a nice day!",
        "十分抱歉，万一有问题，请第一时间联系我们，千万别着急，耐心一点。祝您有愉快的一天！",
        "It isn't free, and we are closed on Sunday.",
    ],
)
def test_list_numbers_and_figures_of_speech_are_no_claims(draft):
    assert claims(draft) == []


@pytest.mark.parametrize(
    ("customer", "draft", "found"),
    [
        ("order 58213", "Order #58213 will be sent.", []),
        ("order 58213", "Order #58231 will be sent.", ["58231"]),
        ("订单58213，3天了", "订单58213，3天内送到。", ["3天"]),
        ("I am kim@example.org", "We will write to kim@example.org.", []),
        ("Is it 555-201-3344?", "Yes, call us on 555-201-3344.", ["555-201-3344"]),
        ("I am kim@example.org", "You should reach out to kim@example.org.", ["kim@example.org"]),
        ("I waited 10 days", "Sorry that you have waited 10 days.", []),
        ("You said 10 days", "As you mentioned, it takes 10 days.", ["10 days"]),
        ("Fix it by the 15th", "I can't promise the 15th because a part is late.", []),
        ("You owe me $50", "We can't refund $50.", []),
        ("You owe me $50", "Sorry about that and we will refund $50.", ["$50"]),
        ("You owe me $50", "Your $50 refund is on its way.", ["$50"]),
        ("You owe me $50", "We have already sent a voucher worth $50.", ["$50"]),
        ("赔我500元", "已经退款500元。", ["500元"]),
        ("赔我500元", "很抱歉，无法赔偿500元。", []),
        ("赔我500元", "很抱歉，我们会补偿五百元。", ["五百元"]),
        ("Is there a student discount?", "Use the code STUDENT.", ["STUDENT"]),
        ("My code STUDENT fails", "I will check the code STUDENT.", []),
        ("Can I have 50 off?", "We can't give you $50.", []),
        ("It came 3 days ago", "We can't take it back after 7 days.", ["7 days"]),
        ("", "We can't take it back after 60 days.", ["60 days"]),
        ("It split after 5 months", "No sole should have split after 5 months.", []),
        ("My basket is $90", "At $90, your basket is large enough.", []),
        ("我打了5次电话", "打了5次都没接通，给您添麻烦了。", []),
        ("Mate 60能修吗", "Mate 60可以寄修。", []),
        ("I use v3.2.1", "We will test version 3.2.1, then v3.2.2.", ["3.2.2"]),
        ("Refund my $500", "I have passed on your $500 refund request.", []),
        ("Refund my $500", "We will refund your $500.", ["$500"]),
        ("Refund my $500", "Regarding the $500, it is on its way.", ["$500"]),
        ("I paid $80", "The $80 you paid will be returned.", ["$80"]),
        ("It took 3 days last time", "3 days is typical.", ["3 days"]),
        ("Will it come within 2 days?", "Yes, within 2 days.", ["2 days"]),
        ("Can I cancel for tomorrow?", "Yes, you can cancel your booking tomorrow.", []),
        ("How do I skip next week?", "To skip next week's box, sign in.", []),
        ("能取消明天的预约吗", "您可以取消明天的预约。", []),
        ("Can I come tomorrow?", "I have moved your booking for tomorrow.", ["tomorrow"]),
        ("Can I have it tomorrow?", "It is on tomorrow's van.", ["tomorrow"]),
        ("Can I come on 5 May?", "Your booking for 5 May is confirmed.", ["5 May"]),
        ("Our flight is at 6pm", "We can store bags, which should help with your 6pm flight.", []),
        ("It only runs 20 minutes now", "Twenty minutes is far too little.", []),
        ("My 5 year old?", "Your 5-year-old is welcome.", []),
        ("I have waited 3 days", "Delivery in 3 days.", ["3 days"]),
        ("Delivery takes 2 days", "Roughly 2 days.", ["2 days"]),
        ("My pack lasted 9 months", "A pack stays valid for 9 months.", ["9 months"]),
        ("My party is on 5 May", "It gets there on 5 May.", ["5 May"]),
        ("我等了5天", "再等5天就到了。", ["5天"]),
        ("朋友打了七折", "您也享七折。", ["七折"]),
        ("You said 3 months free", "Your 3 free months will be applied.", ["3 free months"]),
        ("You said 5,000 points", "The 5,000 bonus points will be added.", ["5,000 bonus points"]),
        ("Can I bring 4 guests?", "Yes, you can bring 4 guests.", ["4 guests"]),
        ("How much for 40?", "We'd love to feed your 40 guests!", []),
        ("Can I come at 7 pm?", "The shop closes at 7 pm.", ["7 pm"]),
        ("Can I come at 7 pm?", "A 7 pm pick-up needs a booking.", []),
        ("Does it do 10 hours?", "The battery runs for 10 hours.", ["10 hours"]),
        ("Is it a 2 year warranty?", "Your bike is backed by a 2-year warranty.", ["2-year"]),
        ("保修是两年吗？", "本产品保修两年。", ["两年"]),
        ("Is it under $300?", "I can't promise it will come in under $300.", []),
        ("Is it under $300?", "I can't be exact and we will charge $300.", ["$300"]),
        ("能1小时内送到吗", "1小时内没办法送到。", []),
        ("I paid £52", "£52 goes to your card shortly.", ["£52"]),
        ("Can I have it tomorrow?", "You can have your parcel tomorrow.", ["tomorrow"]),
    ],
)
def test_the_customer_is_a_source_for_their_own_details_but_not_for_a_promise(customer, draft, found):
    assert claims(draft, customer=customer) == found


@pytest.mark.parametrize(
    ("source", "draft", "found"),
    [
        (SHIPPING, "Express shipping costs $6.", ["$6"]),
        (SHIPPING, "Faster shipping costs $15.", []),
        (PAYOUTS, "You will have the money in 2 days.", []),
        ("Refunds\nIt takes 5 days. Exchanges are easy.", "Your money is back in 5 days.", []),
        (SHIPPING, "Here is a $15 voucher.", ["$15"]),
        ("Fibre 100 is $45, and Fibre 500 is $65.", "Fibre 500 is $45.", ["$45"]),
        ("Starter is $12 with storage. Team is $24.", "Team is best, starting at $24 with storage.", []),
        ("We decide in 10 days and pay within 3 days of the decision.", "A decision takes 10 days.", []),
        ("It is $9 a month. We bill yearly.", "It is $9 per year.", ["$9"]),
        ("It is $49 a month.", "A yearly plan is $49.", ["$49"]),
        ("Dogs are £25 per stay.", "Dogs are £25 per night.", ["£25"]),
        ("Check-in is at 3 pm and check-out at 11 am.", "Check-out is at 3 pm.", ["3 pm"]),
        ("Frames last 10 years and cushions 2 years.", "Cushions last 10 years.", ["10 years"]),
        ("七天内可无理由退货。质量问题15天内可换货。", "15天内可无理由退货。", ["15天"]),
    ],
)
def test_a_value_that_the_sources_give_for_something_else_is_no_support(source, draft, found):
    assert claims(draft, source) == found


@pytest.mark.parametrize(
    ("customer", "draft", "found"),
    [
        ("Can I have 60 days?", "60 days is more than the 30 days that we give.", []),
        ("Can I have 60 days?", "It is 30 days, but 60 days is fine.", ["60 days"]),
        ("I was told 60 days", "It is 30 days, but we'll honour your 60 days.", ["60 days"]),
        ("You cancelled 4 days ago", "It is 30 days. As it's been 4 days, there is time.", []),
        ("Can I have 20 days?", "We allow up to 30 days, so you can have 20 days.", []),
        ("A client paid me $5,000", "You'll pay $5 on that $5,000 payment.", []),
        ("Can I get $50?", "It costs $5. Enjoy your $50!", ["$50"]),
    ],
)
def test_the_customers_figure_may_be_compared_with_ours_but_not_granted_beside_it(customer, draft, found):
    assert claims(draft, "It is up to 30 days, and costs $5.", customer) == found


@pytest.mark.parametrize(
    ("source", "question", "draft", "found"),
    [
        (PAYOUTS, "How long does an appeal take?", "Appeals take 2 days.", ["2 days"]),
        (PAYOUTS, "When is my listing live?", "Listings go live in 2 days.", ["2 days"]),
        (PAYOUTS, "When do I get my payout?", "You will have the money in 2 days.", []),
        ("Teams of five get 15% off.", "Is there a student discount?", "Students get 15% off.", ["15%"]),
        ("发票在48小时内开具。换货请联系客服。", "换货要多久？", "换货需要48小时。", ["48小时"]),
        ("Shipping is $6, and free over $60.", "Mine is $45. Is it free?", "Shipping costs $6.", []),
        (WARRANTY, "Is the motor under warranty?", "The motor is covered for 5 years.", ["5 years"]),
        (WARRANTY, "Is the motor under warranty?", "The motor is covered for 2 years.", []),
        (HOURS, "When do you close on Saturday?", "On Saturdays we're open until 10 pm.", ["10 pm"]),
        (HOURS, "When do you close on Saturday?", "On Saturdays we're open until 8 pm.", []),
        ("It allows 600 calls on Team and 120 on Starter.", "And Starter?", "Starter allows 600 calls.", ["600"]),
        (as_text({"arrival": "2027-07-14", "evidence_due": "2027-07-19"}), "", "Evidence is due July 14.", ["July 14"]),
        ("Refunds take 5 days.", "退款要多久？", "退款需要5天。", []),
        (as_text({"outstanding": 130}), "How much is an X-ray?", "An X-ray costs $130.", ["$130"]),
        (as_text({"outstanding": 130}), "What do I owe?", "You owe $130.", []),
    ],
)
def test_a_figure_is_not_lent_to_whatever_the_customer_asks_about(source, question, draft, found):
    assert claims(draft, source, question) == found


@pytest.mark.parametrize(
    ("draft", "found"),
    [
        ("It is $14 and $4, so $18 in total.", []),
        ("It is $14 and $4, so $19 in total.", ["$19"]),
        ("It is $14 and $4, and you get $18.", ["$18"]),
        ("You paid $100 and you paid $200, so $300 in total.", ["$300"]),
    ],
)
def test_a_total_stands_if_it_is_right_and_its_terms_have_support(draft, found):
    assert claims(draft, "It is $14 and $4.", "I paid $100 and $200.") == found


@pytest.mark.parametrize(
    ("source", "customer", "draft", "right", "wrong"),
    [
        ("超时每小时40元。", "晚还2小时怎么算？", "超时每小时40元，晚还2小时需支付{}。", "80元", "90元"),
        ("The fee is 2%.", "What about $5,000?", "At 2%, the fee on $5,000 is {}.", "$100", "$120"),
        ("A shirt is $4.50.", "4 shirts?", "At $4.50 each, four shirts are {}.", "$18", "$16"),
        ("A shirt is $4.50.", "4 shirts?", "Four shirts would be {}.", "$18", "$16"),
        ("60节课4200元。", "", "60节课共4200元，平均每节{}。", "70元", "65元"),
        ("Come 45 minutes before 12:15.", "", "Come 45 minutes before 12:15, so by {}.", "11:30", "11:45"),
        ("2月3日取车，2月6日还车。", "", "2月3日至6日共{}。", "3天", "5天"),
        ("It is $20 a month or $200 a year.", "", "$200 a year saves {} on $20 a month.", "$40", "$50"),
        ("30 days.", "It came 12 days ago", "After 12 days of the 30 days, {} are left.", "18 days", "20 days"),
        ("We sail at 7:45 and 12:15.", "", "We sail {}: at 7:45 and 12:15.", "twice", "three times"),
        ("Delivery is free from $45.", "Mine is $39", "It is free from $45, so you are {} away.", "$6", "$7"),
        ("A seat is $32.", "", "It is $32, or {} for the two of you.", "$64", "$60"),
        ("基础版599元，专业版1680元。", "", "专业版1680元，比599元多{}。", "1081元", "1091元"),
        ("You get 250 km a day for 4 days.", "", "You get 250 km a day, so {} in 4 days.", "1,000 km", "900 km"),
        ("A wire is $25.", "Two wires?", "At $25 each, your total is {}.", "$50", "$75"),
        ("You owe $246.", "Split it in six?", "Over six months, $246 comes to {} each.", "$41", "$42"),
        ("Large is $189 and small is $119.", "", "Large is $189, which is {} more than yours.", "$70", "$60"),
        ("The deposit is 30%.", "", "The deposit is 30%, and the other {} comes later.", "70%", "60%"),
        ("A bag may weigh 23 kg.", "Mine is 26 kg", "At 26 kg you are {} over the 23 kg limit.", "3 kg", "4 kg"),
    ],
)
def test_what_is_worked_out_for_the_customer_must_be_right(source, customer, draft, right, wrong):
    assert claims(draft.format(right), source, customer) == []
    assert wrong in claims(draft.format(wrong), source, customer)


@pytest.mark.parametrize(
    ("data", "same", "other"),
    [
        ({"eta_days": 3}, "3 days", "$3"),
        ({"etaBusinessDays": {"min": 2, "max": 4}}, "2-4 working days", "2-4 weeks"),
        ({"unit": "B-214", "balance": 74}, "$74.00", "74 days"),
        ({"total": 84.5}, "$84.50", "84.5 days"),
        ({"price": {"value": "12.125", "currency": "EUR"}}, "12.1250 euros", "€12,125"),
        ({"order_total": 84.5}, "$84.50", "84.5 items"),
        ({"price_per_night": 9}, "$9", "9 nights"),
        ({"月租": 3200, "件数": 25}, "3200元", "25元"),
        ({"wallet": 6.5, "seats_left": 6}, "6.5元", "6元"),
        ({"apr": 9.4}, "9.4%", "9.4 days"),
        ({"amount_cents": 2000}, "$20", "$2,000"),
        ({"delay": {"value": 3, "unit": "hours"}}, "three hours", "three days"),
        ({"items": [{"quantity": 3}]}, "3 mugs", "3 days"),
        ({"eta": "18:40"}, "arriving today at 6:40 pm", "tomorrow"),
        ({"shipped_at": "2027-03-09T14:30:00Z"}, "9 March at 2:30 pm", "10 March"),
    ],
)
def test_a_tools_number_takes_its_unit_from_its_key(data, same, other):
    assert claims(f"It is {same}.", as_text(data)) == []
    assert claims(f"It is {other}.", as_text(data)) == [other]


WORDS = (
    "0 1 2 12 31 99 2027 ٣ ² ½ one hundred a half to and per may march pm days $ € % k e x # @ . , : - / + ( ) |"
    " 一 两 十 万 几 数 上 点 半 月 日 号 年 周 元 折 每 百分之 ， İ http:// a.com free"
)
PIECES = [*WORDS.split(), " ", " ", " ", "\n", "\0"]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)


@settings(max_examples=500, derandomize=True, deadline=None)
@given(TEXTS, TEXTS)
def test_a_source_supports_itself_and_no_text_breaks_the_reading(text, other):
    assert claims(text, text) == []
    assert all(claims(text, as_text({other: other}), other))
