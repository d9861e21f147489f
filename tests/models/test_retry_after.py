import pytest

from pipeline.records.http import retry_after

NOON = "Wed, 21 Oct 2015 12:00:00 GMT"


@pytest.mark.parametrize(
    ("headers", "seconds"),
    [
        ({"Retry-After": "7"}, 7),
        ({"retry-after": "0"}, 0),
        ({"Retry-After": "2", "Retry-After-Ms": "1500"}, 1.5),
        ({"Retry-After": "2", "retry-after-ms": "soon"}, 2),
        ({"Retry-After": "Wed, 21 Oct 2015 12:01:30 GMT", "Date": NOON}, 90),
        ({"Retry-After": "Wed Oct 21 12:01:30 2015", "Date": NOON}, 90),
        ({"Retry-After": NOON}, 0),
    ],
)
def test_the_wait_is_read_in_each_form(headers, seconds):
    assert retry_after(headers) == seconds


@pytest.mark.parametrize("value", ["", "soon", "-1", "nan", "inf", "Wed, 99 Oct 2015 12:00:00 GMT"])
def test_an_unreadable_wait_is_none(value):
    assert retry_after({"Retry-After": value}) is None
