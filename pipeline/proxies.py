"""The way out to a model or a tool.

aiohttp's `trust_env` would look the proxy up anew for each call, in a thread, and send the logins of ~/.netrc.
"""

from ipaddress import ip_address
from urllib.request import getproxies, proxy_bypass

from yarl import URL


def proxy_for(url: URL) -> str | None:
    """Never for this machine: a proxy would read the ticket and the key, and take them to a machine of its own."""
    if _is_this_machine(url.host or "") or proxy_bypass(f"{url.host}:{url.port}"):
        return None
    proxy = getproxies().get(url.scheme)
    return f"http://{proxy}" if proxy and "://" not in proxy else proxy


def _is_this_machine(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return f".{host}".rstrip(".").endswith(".localhost")
