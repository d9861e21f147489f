import asyncio
import base64
import copy
import json
import resource

import pytest

from pipeline.errors import CallError
from pipeline.models.client import Model
from pipeline.models.connection import ModelConnection
from tests.harness.model_server import ModelServer

QUESTION = {"role": "user", "content": "Where is my order?"}
INTENT = {"type": "object", "properties": {"intent": {"type": "string", "description": "想要什么"}}}


async def test_a_plain_call_sends_only_the_model_and_the_messages(ask, server):
    await ask(messages=[QUESTION])
    assert [request.body for request in server.requests] == [{"model": "small", "messages": [QUESTION]}]


@pytest.mark.parametrize(("call_id", "header"), [("t1/draft:2", "t1/draft:2"), ("单\n1", "%E5%8D%95%0A1")])
async def test_the_call_id_is_the_idempotency_key(ask, server, call_id, header):
    await ask(call_id=call_id)
    assert server.requests[0].headers["Idempotency-Key"] == header


@pytest.mark.parametrize("key", ["max_tokens", "max_completion_tokens"])
async def test_the_token_limit_goes_under_the_chosen_key_only(ask, server, key):
    await ask(messages=[QUESTION], max_output_tokens=50, max_tokens_key=key)
    assert server.requests[0].body == {"model": "small", "messages": [QUESTION], key: 50}


async def test_half_an_emoji_does_not_stop_a_call(ask, server):
    await ask(messages=[{"role": "user", "content": "谢谢 \ud83d"}])
    assert server.requests[0].body["messages"][0]["content"] == "谢谢 ?"


async def test_a_temperature_of_zero_is_sent(ask, server):
    await ask(temperature=0)
    assert server.requests[0].body["temperature"] == 0


@pytest.mark.parametrize(
    ("mode", "response_format"),
    [
        ("json_schema", {"type": "json_schema", "json_schema": {"name": "output", "schema": INTENT, "strict": False}}),
        ("json_object", {"type": "json_object"}),
        ("prompt", None),
    ],
)
async def test_every_output_mode_also_puts_the_schema_in_the_prompt(ask, server, mode, response_format):
    completion = await ask({"intent": "refund"}, schema=INTENT, output_mode=mode)
    body = server.requests[0].body
    assert body.get("response_format") == response_format
    assert "JSON" in body["messages"][0]["content"]
    assert json.dumps(INTENT, ensure_ascii=False) in body["messages"][0]["content"]
    assert completion.value == {"intent": "refund"}


async def test_the_schema_joins_a_copy_of_the_system_message(ask, server):
    messages = [{"role": "system", "content": "Be brief."}, QUESTION]
    before = copy.deepcopy(messages)
    await ask({}, schema=INTENT, messages=messages)
    system, question = server.requests[0].body["messages"]
    assert system["content"].startswith("Be brief.\n\nAnswer with one JSON object")
    assert (question, messages) == (QUESTION, before)


@pytest.mark.parametrize(("api_key", "authorization"), [(None, None), ("own-key", "Bearer own-key")])
async def test_nothing_from_the_environment_reaches_the_server(ask, server, monkeypatch, api_key, authorization):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "ambient")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Team: ambient\nAuthorization: Bearer ambient")
    await ask(api_key=api_key)
    headers = server.requests[0].headers
    assert headers.get("Authorization") == authorization
    assert [name for name, value in headers.items() if "ambient" in value] == []


async def test_a_login_in_the_url_is_sent_as_basic_authorization(ask, server):
    await ask(base_url=server.url.replace("//", "//ann:p%40ss@"))
    assert server.requests[0].headers["Authorization"] == f"Basic {base64.b64encode(b'ann:p@ss').decode()}"


async def test_a_query_in_the_url_is_kept(ask, server):
    await ask(base_url=f"{server.url}/?api-version=preview")
    assert dict(server.requests[0].query) == {"api-version": "preview"}


@pytest.fixture
def many_sockets():
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 4096), hard))
    yield
    resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))


async def test_a_model_built_in_a_thread_holds_1100_calls_in_flight(server, many_sockets):
    calls = [str(number) for number in range(1100)]
    all_arrived = asyncio.Barrier(len(calls))

    async def echo(body):
        await all_arrived.wait()
        return body["messages"][0]["content"]

    server.answer = echo
    model = await asyncio.to_thread(Model, ModelConnection(base_url=server.url, model="small"))
    completions = await asyncio.gather(*(model.complete([{"role": "user", "content": n}], call_id=n) for n in calls))
    await model.close()
    assert [completion.text for completion in completions] == calls


async def test_the_callers_timeout_ends_a_call_that_hangs(ask):
    async def hang():
        loop.call_soon_threadsafe(timeout.reschedule, 0)
        await asyncio.Event().wait()

    loop = asyncio.get_running_loop()
    with pytest.raises(TimeoutError):
        async with asyncio.timeout(None) as timeout:
            await ask(hang())


async def test_a_proxy_is_used_unless_the_server_is_on_this_machine(ask, server, monkeypatch):
    with ModelServer(lambda body: "Through the proxy") as proxy:
        monkeypatch.setenv("http_proxy", proxy.url.removesuffix("/v1"))
        monkeypatch.setenv("no_proxy", "elsewhere.example")
        assert (await ask(base_url="http://model.invalid/v1")).text == "Through the proxy"
        assert (await ask()).text == "Hello"


@pytest.mark.parametrize("answer", [b"HTTP/1.1 407 Log in\r\nContent-Length: 0\r\n\r\n", b"no HTTP\r\n\r\n"])
async def test_a_proxy_that_refuses_is_reported_without_its_password(ask, monkeypatch, answer):
    async def refuse(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(answer)
        writer.close()

    async with await asyncio.start_server(refuse, "127.0.0.1", 0) as proxy:
        monkeypatch.setenv("https_proxy", f"http://kim:s3cret@127.0.0.1:{proxy.sockets[0].getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "elsewhere.example")
        with pytest.raises(CallError, match=r"the proxy answered 407|Bad status line") as raised:
            await ask(base_url="https://model.invalid/v1")
    assert "s3cret" not in str(raised.value)
