"""python -m benchmarks.stub PORT: a model that answers in 200 ms. GET /v1/calls counts what it was asked."""

import asyncio
import json
import sys

import uvloop
from aiohttp import web

from benchmarks.workflows.bench.steps import DRAFT

SECONDS = 0.2


def _completion(text: str) -> bytes:
    choices = [{"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": "stop"}]
    usage = {"prompt_tokens": 250, "completion_tokens": 100, "total_tokens": 350}
    head = {"id": "stub", "object": "chat.completion", "created": 0, "model": "stub"}
    return json.dumps(head | {"choices": choices, "usage": usage}).encode()


def main(port: int) -> None:
    answers = {"intent": _completion("replacement"), "draft": _completion(DRAFT)}
    calls = {"all": 0, "open": 0, "most_open": 0}

    async def complete(request: web.Request) -> web.Response:
        answer = answers[(await request.json())["model"]]
        calls["all"] += 1
        calls["open"] += 1
        calls["most_open"] = max(calls["most_open"], calls["open"])
        await asyncio.sleep(SECONDS)
        calls["open"] -= 1
        return web.Response(body=answer, content_type="application/json")

    async def count(request: web.Request) -> web.Response:
        return web.json_response(calls)

    app = web.Application()
    app.add_routes([web.post("/v1/chat/completions", complete), web.get("/v1/calls", count)])
    web.run_app(app, host="127.0.0.1", port=port, backlog=4096, access_log=None, loop=uvloop.new_event_loop())


if __name__ == "__main__":
    main(int(sys.argv[1]))
