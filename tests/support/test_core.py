import pytest

from pipeline.support.core import core_of, sentences

ASKED = "My card has not arrived. When will it come?"
CHINESE = "我的快递还没到,什么时候能送到?"


@pytest.mark.parametrize(
    "letter",
    [
        "{}",
        "Hi, {} Thanks!",
        "Hello there {} Thanks, Dana Reyes",
        "Dear Sir or Madam,\r\n\r\n{}\r\n\r\nYours faithfully,\r\nD. Reyes\r\nRefunds Manager | Acme\r\n+1 555 0100",
        "Hi support team,\n\nI hope this email finds you well. {}\n\nThanks in advance for your help.\n\n-- \nDana",
        "Thanks for your quick reply.\n{}\n\nSent from my iPhone",
        "Thanks!\n{}",
        "{}\n\nOn Mon, 3 Mar 2025 at 10:02, Shop <help@example.com>\nwrote:\n> Would you like a refund?\n> The shop",
        "On 3 Mar 2025, Shop wrote:\n> Would you like a refund?\n\n{}",
        "Re: {}\n\n________________\nFrom: Shop\nSent: Monday\nTo: Dana\n\nWould you like a refund?",
        "{}\n-----Original Message-----\nWould you like a refund?",
        "{}\n\nBest,\nDana\n\nThis e-mail is confidential. If it is not for you,\nplease delete it.",
    ],
)
def test_a_letter_comes_down_to_its_question(letter):
    assert core_of(letter.format(ASKED)) == ASKED


@pytest.mark.parametrize(
    "letter",
    [
        "您好，{}谢谢！",
        "尊敬的客服：\n\n您好！\n{}\n期待您的回复。\n\n此致\n敬礼\n王明\n电话：010-5550100",
        "{}\n\n发自我的iPhone\n\n在 2025年3月3日 10:02，客服 <help@example.com> 写道：\n您需要退款吗？",
        "{}\n------------------ 原始邮件 ------------------\n发件人: 客服\n您需要退款吗？",
    ],
)
def test_a_chinese_letter_comes_down_to_its_question(letter):
    assert core_of(letter.format(CHINESE)) == CHINESE


@pytest.mark.parametrize(
    "text",
    [
        "Hi",
        "Thanks",
        "> where is it?",
        "High fees on my card",
        "Best price for a kettle?",
        "Thanks to your update I cannot sign in",
        "On Monday I wrote: where is my parcel?",
        "Hi-fi speaker is broken",
    ],
)
def test_what_only_looks_like_a_courtesy_stays(text):
    assert core_of(text) == text


def test_a_list_and_a_postscript_stay():
    core = core_of("Two things:\n- my parcel is late\n- the jug is cracked\n\nThanks,\nDana\n\nP.S. Cancel order 5821")
    assert core == "Two things: - my parcel is late - the jug is cracked\nP.S. Cancel order 5821"


def test_sentences_do_not_end_inside_a_sum_or_an_abbreviation():
    assert sentences("Order no. 5 cost $4.50. Why?\n太贵了。能退吗?") == [
        "Order no. 5 cost $4.50.",
        "Why?",
        "太贵了。",
        "能退吗?",
    ]
