"""An OpenAI-compatible server whose answers the test decides."""

import inspect
import json
from collections.abc import Mapping
from dataclasses import dataclass

from aiohttp import web

from tests.harness.loopback import LoopbackServer

USAGE = {"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 120}


@dataclass(frozen=True)
class Request:
    body: dict
    headers: Mapping[str, str]
    query: Mapping[str, str]


def completion(content, *, finish_reason="stop", usage=USAGE, **message):
    """A chat completion. Further keywords, such as `refusal`, go into its message."""
    message = {"role": "assistant", "content": content, **message}
    choice = {"index": 0, "message": message, "finish_reason": finish_reason}
    return web.json_response({"object": "chat.completion", "choices": [choice], "usage": usage})


def api_error(status, message, *, headers=None, **error):
    """An error in OpenAI's shape. Further keywords, such as `code`, go into it."""
    return web.json_response({"error": {"message": message, **error}}, status=status, headers=headers)


class ModelServer(LoopbackServer):
    """`answer(body)` returns the content as a str or a dict, or a whole `web.Response`.

    It runs on the server's loop, so one that waits should be async.
    """

    def __init__(self, answer):
        super().__init__(self._complete)
        self.answer = answer
        self.requests = []

    @property
    def url(self):
        return f"{super().url}/v1"

    def answer_in_turn(self, *answers):
        left = iter(answers)
        self.answer = lambda body: next(left)

    @property
    def prompts(self):
        """All the text of each request."""
        return ["\n".join(turn["content"] for turn in request.body["messages"]) for request in self.requests]

    @property
    def keys(self):
        return [request.headers["Idempotency-Key"] for request in self.requests]

    async def _complete(self, request):
        if (request.method, request.path) != ("POST", "/v1/chat/completions"):
            raise web.HTTPNotFound
        body = await request.json()
        self.requests.append(Request(body, request.headers, request.query))
        answer = self.answer(body)
        if inspect.isawaitable(answer):
            answer = await answer
        if isinstance(answer, web.StreamResponse):
            return answer
        return completion(answer if isinstance(answer, str) else json.dumps(answer))


def default_model(monkeypatch):
    """For `pytest.fixture`: a server that is this process's default_llm."""
    with ModelServer(lambda body: "Hello") as server:
        monkeypatch.setenv("PIPELINE_MODEL", "small")
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        yield server
