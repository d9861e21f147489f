import pytest

from pipeline.errors import InputError
from pipeline.intake.text import read_text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("café\nit’s £5\n", "utf-8"),
        ("café\nit’s £5\n", "utf-8-sig"),
        ("café\nit’s £5\n", "utf-16"),
        ("lawyer\nchargeback\n", "utf-16-le"),
        ("It’s a £5 fee at the café.\n", "cp1252"),
        ("退款\n投诉\n", "gbk"),
        ("", "utf-8"),
    ],
)
def test_text_reads_the_same_in_each_encoding(write, text, encoding):
    assert read_text(write("words.txt", text, encoding)) == text


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_lines_end_in_a_line_feed(write, ending):
    assert read_text(write("words.txt", f"a{ending}b{ending}")) == "a\nb\n"


def test_utf8_after_megabytes_of_ascii_is_read(write):
    assert read_text(write("words.txt", "word\n" * 2_000_000 + "café")).endswith("\ncafé")


@pytest.mark.parametrize("shift", ["", "a", "ab"])
def test_a_long_chinese_file_is_read_wherever_its_characters_fall(write, shift):
    assert read_text(write("words.txt", shift + "退款" * 1_500_000))[-2:] == "退款"


def test_late_bytes_in_another_encoding_are_refused_with_their_line(write):
    with pytest.raises(InputError, match=r"words.txt:2000001: .*Save the file as UTF-8"):
        read_text(write("words.txt", b"word\n" * 2_000_000 + b"caf\xe9\n"))
