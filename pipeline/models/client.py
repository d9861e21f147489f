"""One attempt at one model call. Retries, the overall timeout and events belong to the caller.

It speaks plain HTTP: the openai SDK checks nothing of an answer, and takes three times the CPU for each call.
"""

import json
import string
from functools import cached_property
from typing import Any
from urllib.parse import quote

import aiohttp
from pydantic import ValidationError
from yarl import URL

from pipeline.errors import CallError
from pipeline.models.completion import Completion, read_completion
from pipeline.models.connection import ModelConnection
from pipeline.models.endpoint import Endpoint
from pipeline.models.failures import failure
from pipeline.models.output import OutputSchema
from pipeline.models.reply import Reply
from pipeline.models.text import with_instruction
from pipeline.proxies import proxy_for

CONNECT_SECONDS = 10


class Model:
    """Share one among all the calls to a connection."""

    def __init__(self, connection: ModelConnection) -> None:
        self._connection = connection
        self._endpoint = endpoint = Endpoint(connection)
        self._url = URL(f"{endpoint.url.rstrip('/')}/chat/completions").with_query(endpoint.query)

    @cached_property
    def _session(self) -> aiohttp.ClientSession:
        login = {"Authorization": self._endpoint.authorization} if self._endpoint.authorization else {}
        return aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            timeout=aiohttp.ClientTimeout(sock_connect=CONNECT_SECONDS),
            cookie_jar=aiohttp.DummyCookieJar(),
            headers={"Accept": "application/json", "Content-Type": "application/json", **login},
            proxy=proxy_for(self._url),
        )

    async def complete(
        self,
        messages: list[dict[str, str]],
        *,
        call_id: str,
        schema: OutputSchema | None = None,
        max_tokens: int | None = None,
    ) -> Completion:
        """Raise CallError if there is nothing to charge; a paid but unusable reply has its `error` set instead."""
        prompt = with_instruction(messages, schema.instruction) if schema else messages
        response, content = await self._post(self._request(prompt, schema, max_tokens), call_id)
        try:
            reply = Reply.model_validate_json(content if 200 <= response.status < 300 else b"")
        except ValidationError:
            raise failure(response.status, response.headers, content, self._connection, self._endpoint) from None
        return read_completion(reply, prompt, schema, self._connection.usd_per_million_tokens, self._endpoint)

    async def close(self) -> None:
        if "_session" in vars(self):
            await self._session.close()

    def _request(
        self, prompt: list[dict[str, str]], schema: OutputSchema | None, max_tokens: int | None
    ) -> dict[str, Any]:
        connection = self._connection
        request: dict[str, Any] = {"model": connection.model, "messages": prompt}
        if limit := max_tokens or connection.max_output_tokens:
            request[connection.max_tokens_key] = limit
        if connection.temperature is not None:
            request["temperature"] = connection.temperature
        if schema and connection.output_mode == "json_schema":
            described = {"name": "output", "schema": schema.schema, "strict": schema.strict}
            request["response_format"] = {"type": "json_schema", "json_schema": described}
        elif schema and connection.output_mode == "json_object":
            request["response_format"] = {"type": "json_object"}
        return request

    async def _post(self, request: dict[str, Any], call_id: str) -> tuple[aiohttp.ClientResponse, bytes]:
        headers = {"Idempotency-Key": quote(call_id, safe=string.punctuation)}
        # Text that another program has cut may hold half an emoji.
        body = json.dumps(request, ensure_ascii=False).encode(errors="replace")
        try:
            # Tickets go only where the connection says.
            async with self._session.post(self._url, data=body, headers=headers, allow_redirects=False) as response:
                return response, await response.read()
        except aiohttp.ClientError as error:  # not chained to ours, since it may repeat the address with its key
            cause = self._endpoint.quote(_cause(error))
            message = f"The model server at {self._endpoint.url} did not answer ({cause})."
            raise CallError("UNREACHABLE", f"{message} Check base_url, and that it runs.", passing=True) from None


def _cause(error: aiohttp.ClientError) -> str:
    """Without the address that aiohttp would quote, which may be a proxy's with its password."""
    if isinstance(error, aiohttp.ClientHttpProxyError):
        return f"the proxy answered {error.status} {error.message}"
    if isinstance(error, aiohttp.ClientResponseError):
        return error.message
    if isinstance(error, aiohttp.InvalidURL):
        return "its address or the proxy's is not valid"
    return str(error) or type(error).__name__
