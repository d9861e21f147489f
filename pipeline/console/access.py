"""Who may come in: the bearer of the token, or somebody who has logged in with it.

A browser sends its cookies to every port of a host, so a login has two secrets. The cookie lets it read. A change also
needs the key, which the page keeps in its origin's storage, where no other site or port can reach it.
"""

import secrets
from typing import NamedTuple

from starlette.requests import Request

from pipeline import clock

LOGIN_SECONDS = 12 * 3600
KEY_HEADER = "X-Pipeline-Key"


class Login(NamedTuple):
    name: str
    cookie: str
    key: str
    until: float


class Access:
    def __init__(self, token: str) -> None:
        self._token = token
        self._logins: dict[str, Login] = {}

    def is_token(self, given: str) -> bool:
        return _same(given, self._token)

    def bears_token(self, request: Request) -> bool:
        scheme, _, given = request.headers.get("authorization", "").partition(" ")
        return scheme.lower() == "bearer" and self.is_token(given.strip())

    def log_in(self, name: str) -> Login:
        now = clock.now()
        login = Login(name, secrets.token_urlsafe(32), secrets.token_urlsafe(32), now + LOGIN_SECONDS)
        self._logins = {old.cookie: old for old in (*self._logins.values(), login) if old.until > now}
        return login

    def log_out(self, login: Login) -> None:
        self._logins.pop(login.cookie, None)

    def login_of(self, request: Request) -> Login | None:
        login = self._logins.get(request.cookies.get(cookie_name(request), ""))
        return login if login and login.until > clock.now() else None


def holds_key(request: Request, login: Login) -> bool:
    return _same(request.headers.get(KEY_HEADER, ""), login.key)


def from_elsewhere(request: Request) -> bool:
    """Whether a browser says that another origin made the request. Programs send neither header."""
    if site := request.headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    origin = request.headers.get("origin")
    return origin is not None and origin.partition("://")[2] != request.headers.get("host")


def cookie_name(request: Request) -> str:
    """Two consoles on one host must not replace each other's cookie."""
    port = request.headers.get("host", "").rpartition(":")[2]
    return f"pipeline-{port}" if port.isascii() and port.isdigit() else "pipeline"


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(), secret.encode())
