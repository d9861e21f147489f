"""What every request passes first. A path is closed unless it is named here."""

from urllib.parse import quote, urlencode

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pipeline.console.access import KEY_HEADER, Access, from_elsewhere
from pipeline.console.inlining import POLICY, SCRIPTS

OPEN_PATHS = {"/healthz", "/login"}
SMALL_BODY_BYTES = 250_000

_CHALLENGE = {"WWW-Authenticate": "Bearer"}
_OPENER = f"<!doctype html>{SCRIPTS['open']}"
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": (
        f"default-src 'none'; {POLICY}; img-src 'self' data:; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    """Leaves the login, if there is one, in `request.state.login`."""

    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app = app
        self._access = access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        await (self._refusal(Request(scope)) or self._app)(scope, receive, with_headers)

    def _refusal(self, request: Request) -> Response | None:
        changes, path = request.method not in ("GET", "HEAD"), request.scope["path"]
        request.state.login = login = self._access.login_of(request)
        if changes and from_elsewhere(request):
            return JSONResponse({"detail": "another site made this request, so nothing was changed."}, 403)
        if login or path in OPEN_PATHS or self._access.bears_token(request):
            return None
        # Browsers say that they navigate only over TLS and on loopback. They show the opener whatever its status.
        navigates = request.headers.get("sec-fetch-mode") == "navigate"
        if not changes and KEY_HEADER not in request.headers and (navigates or wants_page(request)):
            return (
                HTMLResponse(_OPENER) if navigates and wants_page(request) else HTMLResponse(_OPENER, 401, _CHALLENGE)
            )
        if not changes and wants_page(request):
            query = request.scope["query_string"].decode("latin-1")
            return RedirectResponse(f"/login?{urlencode({'next': quote(path) + (query and f'?{query}')})}", 303)
        detail = 'this needs the token. Send "Authorization: Bearer $PIPELINE_TOKEN", or log in.'
        return JSONResponse({"detail": detail}, 401, _CHALLENGE)


def wants_page(request: Request) -> bool:
    return "text/html" in request.headers.get("accept", "") and not request.scope["path"].startswith("/api/")


async def body_of(request: Request, most: int = SMALL_BODY_BYTES) -> bytes:
    """A body that is too long is refused by its declared length, or as soon as it passes the limit."""
    too_long = HTTPException(413, f"the body has more than {most:,} bytes, which is the limit. Nothing was taken.")
    if int(request.headers.get("content-length", 0)) > most:
        raise too_long
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise too_long
    return bytes(body)
