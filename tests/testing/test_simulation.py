import asyncio
import time

import pytest
from structlog.testing import capture_logs

from pipeline import CallError, InputError, Waiting, clock
from pipeline.testing import Simulation
from tests.harness.model_server import ModelServer

BUSY = CallError("RATE_LIMITED", "try later", passing=True)
DRAFT = "nodes: [{id: draft, type: model_call, transitions: {success: finished}}]"
TWO = """
    nodes:
      - {id: judge, type: model_call, output_schema: mood.json, transitions: {success: draft}}
      - {id: draft, type: model_call, transitions: {success: finished}}
"""
SHOP = """
    nodes:
      - {id: look, type: tool_call, tool: status, args: {order: A1}, transitions: {success: send, GONE: failed}}
      - {id: send, type: tool_call, tool: send_reply, args: {text: "It is {{ data.look.state }}"},
         transitions: {success: finished}}
"""
STEP = "nodes: [{id: work, type: step, function: 'steps:work', transitions: {success: finished}}]"


@pytest.fixture
def simulate(embedded):
    def simulate(yaml, *, steps="", **scripts):
        embedded.define(yaml, steps=steps)
        embedded.write("mood.json", '{"properties": {"mood": {"type": "string"}}, "required": ["mood"]}')
        return Simulation(embedded.folder, **scripts)

    return simulate


@pytest.fixture
def shop(embedded):
    embedded.write(
        "connections.yaml",
        """
        tools:
          status: {url: "${SHOP}/status", effect: none, requests_per_minute: "${SHOP_RATE}"}
          send_reply: {url: "${DESK}", headers: {Authorization: "Bearer ${DESK_TOKEN}"}}
        """,
    )


def seconds_of(sim):
    return (sim.events[-1]["timestamp"] - sim.events[0]["timestamp"]).total_seconds()


@pytest.mark.parametrize("model", [[{"mood": "calm"}, "Hello"], {"draft": "Hello", "judge": [{"mood": "calm"}]}])
def test_replies_are_given_in_order_or_by_node(simulate, model):
    with simulate(TWO, model=model) as sim:
        result = sim.submit("hi")
    assert (result.data["judge"], result.reply) == ({"mood": "calm"}, "Hello")
    assert [call.node for call in sim.model_calls] == ["judge", "draft"]
    assert sim.results == [result]


def test_a_function_answers_from_what_was_asked(simulate):
    with simulate(DRAFT, model=lambda call: call.task_id.upper()) as sim:
        assert [sim.submit({"id": name, "text": "hi"}).reply for name in "ab"] == ["A", "B"]


def test_a_reply_that_breaks_the_schema_is_asked_for_again(simulate):
    with simulate(TWO, model=[{"mood": 1}, {"mood": "calm"}, "Hello"]) as sim:
        assert sim.submit("hi").reply == "Hello"


def test_back_offs_pass_on_the_simulated_clock(simulate):
    with simulate(DRAFT, model=[BUSY, BUSY, BUSY, "Hello"]) as sim:
        assert sim.submit("hi").reply == "Hello"
    assert 7 <= seconds_of(sim) < 9


def test_a_model_that_never_answers_times_out(simulate):
    with simulate(DRAFT, model=lambda call: asyncio.Event().wait()) as sim:
        assert sim.submit("hi").state == "human_review"
    assert [event["error_code"] for event in sim.events if event["action"] == "model_call"] == ["TIMEOUT"] * 4


def test_an_outage_is_sat_out_as_a_worker_would(simulate):
    with simulate(DRAFT, model=CallError("UNREACHABLE", "down", passing=True)) as sim:
        assert sim.submit("hi").state == "human_review"
    assert 900 <= seconds_of(sim) < 960


def test_prices_and_quotas_hold_without_any_variable(simulate, embedded):
    entry = '{api_key: "${KEY}", model: "${M}", requests_per_minute: 1, usd_per_million_tokens: {input: 1, output: 1}}'
    embedded.write("connections.yaml", f"models: {{default_llm: {entry}}}")
    with simulate(DRAFT, model="Hello") as sim:
        results = [sim.submit("hi") for _ in range(3)]
    assert results[0].cost_usd == pytest.approx(results[0].tokens / 1e6)
    assert 119 <= seconds_of(sim) < 140


def test_an_unscripted_model_fails_the_test_and_the_configured_one_is_not_called(simulate, monkeypatch):
    with ModelServer(lambda body: "real") as server:
        monkeypatch.setenv("PIPELINE_MODEL", "small")
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        with simulate(DRAFT) as sim, pytest.raises(AssertionError, match=r'Script one: model={"draft": '):
            sim.submit("hi")
    assert server.requests == []


def test_one_call_too_many_fails_the_test(simulate):
    with pytest.raises(AssertionError, match="call 2, but model lists only 1"), simulate(DRAFT, model=[BUSY]) as sim:
        sim.submit("hi")


def test_an_unused_reply_fails_the_test(simulate):
    with pytest.raises(AssertionError, match=r"nothing asked for: \['b'\]"), simulate(DRAFT, model=["a", "b"]) as sim:
        sim.submit("hi")


def test_an_unused_reply_does_not_hide_the_tests_own_failure(simulate):
    with pytest.raises(KeyError), simulate(DRAFT, model=["a"]):
        raise KeyError


def test_an_exception_in_a_scripted_function_reaches_the_test(simulate):
    with simulate(DRAFT, model=lambda call: 1 / 0) as sim, pytest.raises(ZeroDivisionError):
        sim.submit("hi")


@pytest.mark.parametrize("scripts", [{"model": {"drafts": "a"}}, {"tools": {"drafts": {}}}])
def test_a_script_for_a_name_that_the_workflow_lacks_is_refused(simulate, scripts):
    with pytest.raises(InputError, match='"drafts" is scripted'), simulate(DRAFT, **scripts):
        pass


def test_tools_need_no_variable_and_replies_are_recorded(simulate, shop):
    with simulate(SHOP, tools={"status": lambda order: {"state": f"{order}, late"}}) as sim:
        sim.submit({"text": "hi", "customer_id": "c1"})
    assert [(reply.customer_id, reply.text) for reply in sim.replies] == [("c1", "It is A1, late")]
    assert (sim.tool_calls[0].tool, sim.tool_calls[0].args) == ("status", {"order": "A1"})


def test_a_tools_error_code_picks_its_transition(simulate, shop):
    with simulate(SHOP, tools={"status": CallError("GONE", "no such order")}) as sim:
        assert sim.submit("hi").status == "failed"


def test_a_send_that_failed_is_not_among_the_replies(simulate, shop):
    with simulate(SHOP, tools={"status": {"state": "late"}, "send_reply": TimeoutError()}) as sim:
        assert sim.submit("hi").cause == "unknown"
    assert sim.replies == []


def test_an_unscripted_http_tool_fails_the_test(simulate, shop):
    with simulate(SHOP) as sim, pytest.raises(AssertionError, match=r'tools={"status": '):
        sim.submit("hi")


def test_a_python_tool_with_an_effect_does_not_run_unscripted(simulate, embedded):
    yaml = "nodes: [{id: pay, type: tool_call, tool: 'steps:pay', transitions: {success: finished}}]"
    paid = embedded.root / "paid"
    with simulate(yaml, steps=f"def pay(): open({str(paid)!r}, 'w')") as sim, pytest.raises(AssertionError):
        sim.submit("hi")
    assert not paid.exists()


def test_a_delay_of_a_month_ends_on_time(simulate):
    with simulate("nodes: [{id: nap, type: wait, timeout_sec: 2592000, transitions: {success: finished}}]") as sim:
        assert sim.submit("hi").status == "finished"
    assert seconds_of(sim) == pytest.approx(2_592_000, abs=2)


def test_a_wait_times_out_when_its_time_has_been_skipped_and_no_sooner(simulate):
    yaml = """
        nodes:
          - {id: ask, type: wait, for: reply, timeout_sec: 86400, transitions: {success: finished, timeout: draft}}
          - {id: draft, type: model_call, transitions: {success: finished}}
    """
    with simulate(yaml, model=[BUSY, "Bye"]) as sim:
        sim.submit({"id": "t1", "text": "hi"})
        sim.skip(hours=23, minutes=59, seconds=58)
        assert isinstance(sim.result("t1"), Waiting)
        sim.skip(seconds=2)
        assert sim.result("t1").reply == "Bye"


@pytest.mark.parametrize(
    "steps",
    [
        "import time\ndef work(task): time.sleep(0.01)",
        "import asyncio, time\nasync def work(task): await asyncio.to_thread(time.sleep, 0.01)",
    ],
)
def test_the_clock_does_not_jump_while_a_thread_works(simulate, steps):
    with simulate(STEP, steps=steps) as sim:
        assert {sim.submit("hi").status for _ in range(10)} == {"finished"}


def test_the_clock_does_not_jump_while_a_server_thinks(simulate):
    steps = """
        import aiohttp
        async def work(task):
            async with aiohttp.request("POST", task.fields["url"] + "/chat/completions", json={}) as response:
                return {"status": response.status}
    """
    with ModelServer(lambda body: asyncio.sleep(0.1, "ok")) as server, simulate(STEP, steps=steps) as sim:
        assert sim.submit({"text": "hi", "url": server.url}).data == {"work": {"status": 200}}


def test_skipped_time_and_the_store_stay_inside_the_simulation(simulate, embedded):
    with simulate(DRAFT) as sim:
        sim.skip(days=100)
        assert clock.now() <= time.time()
    assert not (embedded.folder / ".pipeline").exists()


async def test_an_async_test_is_told_to_be_a_plain_one(simulate):
    with pytest.raises(InputError, match="plain `def`"), simulate(DRAFT):
        pass


def test_a_stand_in_gets_its_arguments_in_the_types_that_the_real_tool_names(simulate):
    node = "id: a, type: tool_call, tool: 'steps:book', args: {day: '2030-05-01'}"
    yaml = f"nodes: [{{{node}, transitions: {{success: finished}}}}]"
    steps = "import datetime\ndef book(day: datetime.date): pass"
    with simulate(yaml, steps=steps, tools={"steps:book": lambda day, task_id: {task_id: day.month}}) as sim:
        assert sim.submit({"id": "t1", "text": "hi"}).data == {"a": {"t1": 5}}


def test_nobody_is_told_to_configure_a_model_that_is_scripted(simulate):
    with capture_logs() as logs, simulate(DRAFT, model="Hello") as sim:
        sim.submit("hi")
    assert logs == []
