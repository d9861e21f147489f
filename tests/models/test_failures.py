import base64
import traceback

import pytest
from aiohttp import web

from pipeline.errors import CallError
from tests.harness.loopback import LoopbackServer
from tests.harness.model_server import ModelServer, api_error, completion

KEY = "sk-0123456789/abcdef"


@pytest.fixture
def fail(ask):
    async def fail(*answer, **settings):
        with pytest.raises(CallError) as raised:
            await ask(*answer, **settings)
        return raised.value

    return fail


@pytest.mark.parametrize(
    ("status", "error", "code", "passing"),
    [
        (429, {"message": "Slow down"}, "RATE_LIMITED", True),
        (429, {"message": "You exceeded your current quota", "status": "RESOURCE_EXHAUSTED"}, "RATE_LIMITED", True),
        (429, {"message": "You exceeded your current quota", "code": "insufficient_quota"}, "NO_QUOTA", False),
        (402, {"message": "Insufficient credits"}, "NO_QUOTA", False),
        (500, {"message": "Oops"}, "SERVER_ERROR", True),
        (408, {"message": "Too slow"}, "SERVER_ERROR", True),
        (401, {"message": "Who are you?"}, "UNAUTHORIZED", False),
        (403, {"message": "Not in your region"}, "UNAUTHORIZED", False),
        (400, {"message": "API key not valid"}, "UNAUTHORIZED", False),
        (400, {"message": "The prompt was filtered", "code": "content_filter"}, "REFUSED", False),
        (403, {"message": "Your input was flagged for violence"}, "REFUSED", False),
        (404, {"message": "The model `small` does not exist"}, "UNREACHABLE", False),
        (400, {"message": "No such thing", "code": "model_not_found"}, "UNREACHABLE", False),
        (405, {"message": "Method Not Allowed"}, "UNREACHABLE", False),
        (400, {"message": "Cannot parse: the model X1 was not found in your shop"}, "BAD_REQUEST", False),
        (422, {"message": "No"}, "BAD_REQUEST", False),
        (200, {"message": "The provider is busy", "code": 429}, "RATE_LIMITED", True),
        (200, {"message": "Something broke"}, "BAD_REPLY", True),
    ],
)
async def test_an_error_is_named_and_quoted_after_one_attempt(fail, server, status, error, code, passing):
    raised = await fail(web.json_response({"error": error}, status=status))
    assert (raised.code, raised.passing, len(server.requests)) == (code, passing, 1)
    assert error["message"] in str(raised)


@pytest.mark.parametrize(
    "body",
    [
        '{"error": "No way"}',
        '{"message": "No way"}',
        '{"detail": "No way"}',
        '[{"error": {"message": "No way"}}]',
        "No way",
    ],
)
async def test_each_servers_shape_of_error_is_read(fail, body):
    assert "(HTTP 400: No way)" in str(await fail(web.Response(status=400, text=body)))


@pytest.mark.parametrize(
    ("said", "settings", "fix"),
    [
        ("response_format json_schema is unavailable", {}, "output_mode to json_object or prompt"),
        ("'response_format.type' must be 'json_schema'", {"output_mode": "json_object"}, "output_mode to prompt or"),
        ("Unsupported parameter: 'max_tokens'", {}, "max_tokens_key to max_completion_tokens"),
        ("Unknown field max_completion_tokens", {"max_tokens_key": "max_completion_tokens"}, "key to max_tokens."),
        ("max_tokens is too large: 99999", {}, "Change the connection's max_output_tokens"),
        ("'temperature' does not support 0.2", {}, "Remove the connection's temperature"),
        ("The model `small` does not exist", {}, 'model (PIPELINE_MODEL), which is "small"'),
        ("This model's maximum context length is 4096 tokens", {}, "Shorten the prompt"),
    ],
)
async def test_a_rejected_request_names_the_setting_to_change(fail, said, settings, fix):
    raised = await fail(api_error(400, said), **settings)
    assert raised.code == "BAD_REQUEST"
    assert fix in str(raised)


async def test_a_url_without_v1_names_base_url(fail, server):
    assert "usually ends in /v1" in str(await fail(base_url=server.url.removesuffix("/v1")))


async def test_a_redirect_is_not_followed(fail):
    with ModelServer(lambda body: "Hello") as elsewhere:
        raised = await fail(web.Response(status=307, headers={"Location": f"{elsewhere.url}/chat/completions"}))
    assert (raised.code, elsewhere.requests) == ("UNREACHABLE", [])


@pytest.mark.parametrize("status", [429, 503])
async def test_the_wait_that_the_server_names_is_passed_on_and_shown(fail, status):
    raised = await fail(api_error(status, "Later", headers={"Retry-After": "86400"}))
    assert raised.retry_after == 86400
    assert "a wait of 86400 s" in str(raised)


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"\xff",
        b"<html>Sign in</html>",
        b'"text"',
        b'{"choices": null}',
        b'{"choices": []}',
        b'{"choices": [{}]}',
        b'{"choices": [{"message": {"content": 5}}]}',
        b'{"choices": [{"message": {"content": "Half a"}, "finish_reason": "error"}]}',
    ],
)
async def test_a_200_that_is_no_completion_is_worth_another_try(fail, body):
    raised = await fail(web.Response(body=body, content_type="application/json"))
    assert (raised.code, raised.passing) == ("BAD_REPLY", True)


async def test_a_server_that_is_down_is_unreachable(fail):
    with ModelServer(lambda body: "Hello") as gone:
        pass
    raised = await fail(base_url=gone.url.replace("//", "//ann:hunter2@"))
    assert (raised.code, raised.passing) == ("UNREACHABLE", True)
    assert gone.url in str(raised)
    assert "hunter2" not in str(raised)


@pytest.mark.parametrize(
    "sent",
    [
        b"",
        b"SSH-2.0-OpenSSH\r\n\r\n",
        b'HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n{"choi',
        b"HTTP/1.1 429 Later\r\nRetry-After: 1\r\nContent-Length: 99\r\n\r\n{",
        b"HTTP/1.1 200 OK\r\nContent-Encoding: gzip\r\nContent-Length: 4\r\n\r\nnope",
    ],
)
async def test_a_connection_that_breaks_is_unreachable_after_one_attempt(fail, sent):
    attempts = []

    async def hang_up(request):
        attempts.append(await request.read())
        request.transport.write(sent)
        request.transport.close()
        return web.Response()

    with LoopbackServer(hang_up) as broken:
        raised = await fail(base_url=broken.url)
    assert (raised.code, raised.passing, len(attempts)) == ("UNREACHABLE", True, 1)


@pytest.mark.parametrize("status", [200, 400, 401, 500])
async def test_an_echoed_key_is_hidden_even_in_the_traceback(fail, status):
    raised = await fail(api_error(status, f"Got Bearer {KEY}."), api_key=KEY)
    assert "Got Bearer ***." in str(raised)
    assert KEY not in "".join(traceback.format_exception(raised))


async def test_a_long_error_is_shortened_without_leaving_half_a_key(fail):
    raised = await fail(api_error(500, "." * 390 + KEY + "." * 9000), api_key=KEY)
    assert str(raised).endswith("." * 390 + "***.......…).")


async def test_an_echoed_key_is_hidden_in_a_paid_replys_error(ask):
    refused = await ask(completion(None, refusal=f"Not for {KEY}"), api_key=KEY)
    invalid = await ask({"n": KEY}, schema={"properties": {"n": {"type": "number"}}}, api_key=KEY)
    assert "Not for ***" in str(refused.error)
    assert "'***' is not of type 'number'" in str(invalid.error)


async def test_an_echoed_password_is_hidden_in_every_spelling(fail, server):
    said = f"p@ss p%40ss {base64.b64encode(b'ann:p@ss').decode()}"
    raised = await fail(api_error(401, said), base_url=server.url.replace("//", "//ann:p%40ss@"))
    assert f"at {server.url} denied access (HTTP 401: *** *** ***)" in str(raised)


async def test_a_one_letter_key_leaves_other_words_whole(fail):
    assert "Unexpected key ***" in str(await fail(api_error(401, "Unexpected key x"), api_key="x"))
