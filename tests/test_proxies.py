import pytest
from yarl import URL

from pipeline.proxies import proxy_for


@pytest.mark.parametrize(
    ("url", "proxy"),
    [
        ("http://shop.invalid/a", "http://plain.invalid:3128"),
        ("https://notlocalhost", "http://tunnel.invalid:3128"),
        ("https://api.inside.invalid", None),
        ("http://shop.invalid:8000", None),
        *((f"http://{host}:1", None) for host in ("LocalHost", "a.localhost", "127.0.0.2", "[::1]", "0.0.0.0")),
    ],
)
def test_the_proxy_is_that_of_the_scheme_unless_the_host_is_exempt_or_this_machine(monkeypatch, url, proxy):
    monkeypatch.setenv("http_proxy", "plain.invalid:3128")
    monkeypatch.setenv("https_proxy", "http://tunnel.invalid:3128")
    monkeypatch.setenv("no_proxy", "inside.invalid,shop.invalid:8000")
    assert proxy_for(URL(url)) == proxy
