"""Who may come in: the bearer of the token, or somebody who has logged in with it.

A browser sends its cookies to every port of a host, so there is none. A login is a key, which the pages keep in their
origin's storage, where no other site or port can reach it, and send in a header.
"""

import secrets
from typing import NamedTuple

from starlette.requests import Request

from pipeline import clock

LOGIN_SECONDS = 12 * 3600
KEY_HEADER = "X-Pipeline-Key"


class Login(NamedTuple):
    name: str
    key: str
    until: float


class Access:
    def __init__(self, token: str) -> None:
        self._token = token
        self._logins: dict[str, Login] = {}

    def is_token(self, given: str) -> bool:
        return secrets.compare_digest(given.encode(), self._token.encode())

    def bears_token(self, request: Request) -> bool:
        scheme, _, given = request.headers.get("authorization", "").partition(" ")
        return scheme.lower() == "bearer" and self.is_token(given.strip())

    def log_in(self, name: str) -> Login:
        now = clock.now()
        login = Login(name, secrets.token_urlsafe(32), now + LOGIN_SECONDS)
        self._logins = {old.key: old for old in (*self._logins.values(), login) if old.until > now}
        return login

    def log_out(self, login: Login) -> None:
        self._logins.pop(login.key, None)

    def login_of(self, request: Request) -> Login | None:
        login = self._logins.get(request.headers.get(KEY_HEADER, ""))
        return login if login and login.until > clock.now() else None


def from_elsewhere(request: Request) -> bool:
    """Whether a browser says that another origin made the request. Programs send neither header."""
    if site := request.headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    origin = request.headers.get("origin")
    return origin is not None and origin.partition("://")[2] != request.headers.get("host")
