"""A tool that is an HTTP request."""

from functools import cached_property, lru_cache
from typing import Any
from urllib.parse import quote

import aiohttp
from pydantic_core import from_json, to_json
from yarl import URL

from pipeline.errors import CallError
from pipeline.proxies import proxy_for
from pipeline.records.http import retry_after
from pipeline.records.task import Task
from pipeline.records.tool import ToolResult
from pipeline.tools.connection import REQUEST_NAMES, ToolConnection
from pipeline.tools.results import HttpError, check_size, data_of
from pipeline.workflow import templates

CONNECT_SECONDS = 10


def _url_part(value: str) -> str:
    if value in ("", ".", ".."):
        raise ValueError(f'"{value}" would lead to another path')
    return quote(value, safe="")


_URLS = templates.environment(_url_part)


class HttpTool:
    def __init__(self, connection: ToolConnection) -> None:
        assert connection.url is not None
        self._connection = connection
        self._proxy_for = lru_cache(proxy_for)  # by origin, which a template may fill in
        self._url = templates.Template(connection.url, REQUEST_NAMES, _URLS)
        self._headers = {name: templates.Template(value, REQUEST_NAMES) for name, value in connection.headers.items()}
        self._body = templates.compile_tree(connection.body, REQUEST_NAMES)
        written = [self._url, *self._headers.values(), *(leaf for _, leaf in templates.leaves(self._body))]
        self._places_args = any(isinstance(part, templates.Template) and "args" in part.names_read for part in written)

    @property
    def sends_args(self) -> bool:
        return self._places_args or self._body is None

    @cached_property
    def _session(self) -> aiohttp.ClientSession:
        # A kept connection that the server has just closed would make a `once` call unknown for no reason.
        connector = aiohttp.TCPConnector(limit=0, force_close=self._connection.effect == "once")
        return aiohttp.ClientSession(
            connector=connector,
            timeout=aiohttp.ClientTimeout(connect=CONNECT_SECONDS),
            cookie_jar=aiohttp.DummyCookieJar(),
            middlewares=(_send_once,),
        )

    async def call(self, task: Task, call_id: str, args: dict[str, Any]) -> ToolResult:
        try:
            async with self._session.request(**self._request(task, call_id, args), allow_redirects=False) as response:
                content = bytearray()
                async for chunk in response.content.iter_any():
                    content += chunk
                    check_size(len(content))
        except ValueError as error:
            # Its own message may quote the URL or a header, and so a secret.
            raise CallError("BAD_REQUEST", f"the URL or a header is not valid ({type(error).__name__})") from None
        except aiohttp.ClientError as error:
            raise _broken(error) from None
        return _result(response, bytes(content))

    def rendered(self, task: Task, call_id: str, args: dict[str, Any]) -> tuple[str, dict[str, str], Any]:
        """The URL, the headers and the body, as their templates come out."""
        scope = templates.scope_of(task) | {"args": args, "call_id": call_id}
        try:
            url = self._url.text(scope)
            headers = {name.title(): value.text(scope) for name, value in self._headers.items()}
            body = templates.render_tree(self._body, scope)
        except CallError as error:
            raise CallError(error.code, f"the request could not be worked out: {error.__cause__}") from None
        return url, headers, body

    def _request(self, task: Task, call_id: str, args: dict[str, Any]) -> dict[str, Any]:
        url, headers, body = self.rendered(task, call_id, args)
        headers["Idempotency-Key"] = call_id
        request: dict[str, Any] = {"method": self._connection.method, "url": url, "headers": headers}
        request["proxy"] = self._proxy_for(URL(url).origin())
        if body is None and self._connection.method == "GET":
            query = {name: templates.as_text(value) for name, value in args.items() if value is not None}
            return request if self._places_args else request | {"params": query}
        if body is None:
            body = {"task_id": task.id, "call_id": call_id, "args": args}
        return request | {"data": aiohttp.BytesPayload(to_json(body), content_type="application/json")}

    async def close(self) -> None:
        if "_session" in vars(self):
            await self._session.close()


async def _send_once(request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType) -> aiohttp.ClientResponse:
    """aiohttp repeats a PUT or a DELETE by itself when the connection breaks, unless it never sees that error."""
    try:
        return await send(request)
    except aiohttp.ClientError as error:
        raise _broken(error) from None


def _broken(error: aiohttp.ClientError) -> CallError:
    if isinstance(error, aiohttp.ClientHttpProxyError):  # it opened no tunnel, so nothing was sent
        return CallError("UNREACHABLE", f"the proxy answered {error.status}", passing=True)
    if isinstance(error, aiohttp.ClientConnectorError | aiohttp.ConnectionTimeoutError):
        return CallError("UNREACHABLE", f"could not connect ({type(error).__name__})", passing=True)
    return CallError("DISCONNECTED", f"the connection broke ({type(error).__name__})", passing=True, doubtful=True)


def _result(response: aiohttp.ClientResponse, content: bytes) -> ToolResult:
    try:
        value = from_json(content) if content else {}
    except ValueError:
        value = {"text": content.decode(errors="replace")}
    status, wait = response.status, retry_after(response.headers)
    if 200 <= status < 300:
        return ToolResult("empty" if status == 204 else "success", data_of(value))
    code, said = (value.get("error_code"), value.get("error_message")) if isinstance(value, dict) else (None, None)
    # What a server says of credentials may quote them.
    why = f": {said}" if isinstance(said, str) and said and status not in (401, 403, 407) else ""
    # A proxy may give 503 after it passed the request on. One that names a time to come back did not.
    refused = status < 500 or (status == 503 and wait is not None)
    error = HttpError(
        str(code)[:100] if type(code) in (str, int) and code else f"HTTP_{status}",
        f"the server answered {status} {response.reason or ''}".strip() + why,
        passing=status in (408, 429) or status >= 500,
        doubtful=not refused or status in (302, 303),  # how a form's handler says that it is done
        retry_after=wait,
    )
    error.status = status
    raise error
