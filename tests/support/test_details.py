import pytest

from pipeline.support.details import find_details


@pytest.mark.parametrize(
    ("text", "order_id"),
    [
        ("Please refund order #A-1042.", "A-1042"),
        ("Order no. 58213", "58213"),
        ("my order number is 58213, thanks", "58213"),
        ("My order number is: #58213", "58213"),
        ("order_id=77", "77"),
        ("OrderID:\n112-4471-09", "112-4471-09"),
        ("order 58213 contains a kettle", "58213"),
        ("order 58200 arrived broken", "58200"),
        ("my order (ORD-5821) is late", "ORD-5821"),
        ("order #58213 of 3 March", "58213"),
        ("order 58213 $40", "58213"),
        ("订单号 58213", "58213"),
        ("我的订单号是５８２１３，请退款", "58213"),
        ("订单A1042还没到", "A1042"),
        ("Refund #58213 please", "58213"),
        ("I placed my order 3 days ago. It is order 58213.", "58213"),
        ("Invoice #7001 is for order 58213", "58213"),
    ],
)
def test_an_order_id_is_found(text, order_id):
    assert find_details(text, ["order_id"]) == {"order_id": order_id}


@pytest.mark.parametrize(
    "text",
    [
        "I ordered 2",
        "I ordered 25000",
        "my order 3 days ago",
        "I sent the order number 10 days ago",
        "Can I order 1000 filters?",
        "Can I order 1250 units?",
        "Can I order 500g?",
        "my order was $12000",
        "my order was 12000 dollars 2 days ago",
        "my order is 1299.99",
        "my order 2024-03-15",
        "my order 15/03/2024",
        "my order 15th March",
        "my order 2024",
        "我的订单12000元",
        "订单2024年3月下的",
        "I lost my order number, sorry",
        "the border 58213",
        "You are my #1 shop",
        "Invoice #58213",
        "Apt. #1204",
        "https://example.com/#58213",
    ],
)
def test_amounts_dates_counts_and_other_numbers_are_no_order_id(text):
    assert find_details(text, ["order_id"]) == {}


def test_each_name_gets_its_own_value():
    text = "Gift card no. GC-77, tracking number 1Z999AA1, order 58213. Write to first.last+shop@mail.example.com."
    assert find_details(text, ["order_id", "tracking_number", "gift_card_id", "email", "invoice_id", "colour"]) == {
        "order_id": "58213",
        "tracking_number": "1Z999AA1",
        "gift_card_id": "GC-77",
        "email": "first.last+shop@mail.example.com",
    }


def test_an_address_is_cut_out_of_chinese_text():
    assert find_details("邮箱是buyer@example.com谢谢", ["email"]) == {"email": "buyer@example.com"}


def test_a_bare_number_belongs_to_no_other_thing():
    assert find_details("about #58213", ["invoice_id"]) == {}


@pytest.mark.parametrize(
    ("reply", "value"),
    [
        ("58213", "58213"),
        ("it's A-58213, thanks", "A-58213"),
        ("５８２１３。", "58213"),
        ("好的，是58213，谢谢", "58213"),
        ("#77", "77"),
        ("Hi,\n\nHere you go: 58213\n\nBest,\nDana\n555-0100\n\n> Your order number, such as order 11111?", "58213"),
        ("I can't find it", None),
        ("58213 or 58214", None),
        ("I paid $1299 on 2025-03-04", None),
        ("I bought it in 2024", None),
        ("No idea, my phone number is 5550100", None),
        ("dana1985@example.com", None),
    ],
)
def test_a_bare_reply_is_the_id_that_was_asked_for(reply, value):
    assert find_details(reply, ["order_id"], asked=True).get("order_id") == value


@pytest.mark.parametrize(
    ("reply", "names", "found"),
    [
        ("58213", ["order_id", "invoice_number"], {}),
        ("58213, a@example.com", ["order_id", "email"], {"order_id": "58213", "email": "a@example.com"}),
        ("58213", ["email"], {}),
        ("It's SW1A 1AA. Thanks!", ["postcode"], {"postcode": "SW1A 1AA"}),
        ("Why do you need it?", ["postcode"], {}),
    ],
)
def test_a_bare_reply_counts_only_for_the_last_missing_detail(reply, names, found):
    assert find_details(reply, names, asked=True) == found
