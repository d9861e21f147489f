"""One attempt at one model call. Retries, the overall timeout and events belong to the caller."""

import json
import string
from typing import Any
from urllib.parse import quote

import aiohttp
import httpx2
import openai
from pydantic import ValidationError

from pipeline.errors import CallError
from pipeline.models.completion import Completion, read_completion
from pipeline.models.connection import ModelConnection
from pipeline.models.endpoint import Endpoint
from pipeline.models.failures import failure
from pipeline.models.output import OutputSchema
from pipeline.models.reply import Reply
from pipeline.models.text import with_instruction

__all__ = ["Completion", "Model"]

CONNECT_SEC = 10


class _Client(openai.AsyncOpenAI):
    @property
    def default_headers(self) -> dict[str, str | openai.Omit]:
        # The SDK's own include OPENAI_ORG_ID, OPENAI_PROJECT_ID and OPENAI_CUSTOM_HEADERS, whatever the server.
        return {"Accept": "application/json", "Content-Type": "application/json", "User-Agent": self.user_agent}


class Model:
    """Slow to build, so share one among all the calls to a connection."""

    def __init__(self, connection: ModelConnection) -> None:
        self._connection = connection
        self._endpoint = Endpoint(connection)
        self._client = _Client(
            base_url=self._endpoint.url,
            default_query=self._endpoint.query,
            api_key="unused",  # keeps the SDK from reading OPENAI_API_KEY; each request sets its own header
            max_retries=0,
            timeout=httpx2.Timeout(None, connect=CONNECT_SEC),
            http_client=openai.DefaultAioHttpClient(
                limits=httpx2.Limits(max_connections=0),  # aiohttp's "no limit"; None would mean 100
                follow_redirects=False,  # tickets go only where the connection says
            ),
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
        response = await self._post(self._request(prompt, schema, max_tokens), call_id)
        try:
            reply = Reply.model_validate_json(response.content)
        except ValidationError:
            raise self._failure(response) from None
        return read_completion(reply, prompt, schema, self._connection.usd_per_million_tokens, self._endpoint)

    async def close(self) -> None:
        await self._client.close()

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

    async def _post(self, request: dict[str, Any], call_id: str) -> httpx2.Response:
        headers: dict[str, str | openai.Omit] = {
            "Authorization": self._endpoint.authorization or openai.omit,
            "Idempotency-Key": quote(call_id, safe=string.punctuation),
        }
        # The SDK's own encoder raises on half an emoji, which text cut by another program may hold.
        body = json.dumps(request, ensure_ascii=False).encode(errors="replace")
        # The SDK's errors are not chained to ours, since they repeat whatever the server said.
        try:
            return await self._client.post(
                "/chat/completions", cast_to=httpx2.Response, content=body, options={"headers": headers}
            )
        except openai.APIStatusError as error:
            raise self._failure(error.response) from None
        except (openai.APIConnectionError, aiohttp.ClientError) as error:
            # The SDK calls a dropped connection a timeout, and lets aiohttp's error for a non-HTTP answer through.
            cause = self._endpoint.quote(str(error.__cause__ or error))
            message = f"The model server at {self._endpoint.url} did not answer ({cause})."
            raise CallError("UNREACHABLE", f"{message} Check base_url, and that it runs.", passing=True) from None

    def _failure(self, response: httpx2.Response) -> CallError:
        return failure(response.status_code, response.headers, response.content, self._connection, self._endpoint)
