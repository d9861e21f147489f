"""Traces, as an OTLP/HTTP receiver gets them."""

import asyncio
import json
from collections import Counter

import pytest
from aiohttp import web
from confluent_kafka import Producer
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from pipeline.telemetry.tracing import _wanted
from tests.harness.loopback import LoopbackServer
from tests.harness.model_server import ModelServer
from tests.harness.site import eventually, tickets
from tests.telemetry.desk import WORDS, set_up

TRACE, CALLER = "0af7651916cd43dd8448eb211c80319c", "b7ad6b7169203331"
ONE_STEP = "nodes: [{id: only, type: switch, cases: {odd: fields.odd}, transitions: {odd: failed, default: finished}}]"


class Collector(LoopbackServer):
    def __init__(self):
        super().__init__(self._receive)
        self.spans, self.bodies, self.services, self.keys = [], bytearray(), set(), set()

    async def _receive(self, request):
        assert (request.path, request.content_type) == ("/v1/traces", "application/x-protobuf")
        self.bodies += (body := await request.read())
        self.keys.add(request.headers.get("x-key"))
        for batch in ExportTraceServiceRequest.FromString(body).resource_spans:
            self.services.add(attributes(batch.resource)["service.name"])
            self.spans += [span for scope in batch.scope_spans for span in scope.spans]
        return web.Response(content_type="application/x-protobuf")

    def of(self, task_id):
        return [span for span in self.spans if attributes(span)["gen_ai.conversation.id"] == task_id]


def attributes(holder):
    return {pair.key: getattr(pair.value, pair.value.WhichOneof("value")) for pair in holder.attributes}


def edges(spans):
    """Each span under its parent's name. A parent that is no span of ours goes by its id."""
    names = {span.span_id: span.name for span in spans}
    assert len(names) == len(spans) and len({span.trace_id for span in spans}) == 1
    return Counter((names.get(span.parent_span_id, span.parent_span_id.hex()), span.name) for span in spans)


def send(site, ticket, traceparent):
    if not site.broker:
        return site.produce([ticket | {"traceparent": traceparent}])
    producer = Producer({"bootstrap.servers": site.broker})
    producer.produce(f"{site.name}.tickets", json.dumps(ticket), headers={"traceparent": traceparent})
    assert producer.flush(60) == 0
    return None


def test_workers_build_one_tree_under_the_span_that_sent_the_ticket(site):
    with ModelServer(None) as model, Collector() as collector:
        set_up(site, model)
        site.env |= {"OTEL_EXPORTER_OTLP_ENDPOINT": collector.url, "OTEL_EXPORTER_OTLP_HEADERS": "x-key=open"}
        shares = ["start,ledger,look", "sort,both,draft,human_review"] if site.broker else []
        workers = [site.worker("--stage", share) for share in shares] or [site.worker()]
        send(site, {"id": "a", "text": f"busy {WORDS}"}, f"00-{TRACE}-{CALLER}-01")
        send(site, {"id": "unsampled", "text": WORDS}, f"00-{'1' * 32}-{CALLER}-00")
        send(site, {"id": "alone", "text": f"odd {WORDS}"}, f"00-{'0' * 32}-{CALLER}-01")
        site.wait_for(3, "results", "waiting")
        site.produce([{"task_id": "a", "kind": "reply", "text": WORDS, "fields": {"outcome": "doubt"}}], "signals")
        site.wait_for(2, "waiting")
        site.produce([{"task_id": "a", "kind": "resolve", "by": WORDS, "text": WORDS}], "signals")
        site.wait_for(3)
        for worker in workers:
            worker.terminate()
        assert {worker.wait() for worker in workers} == {0}

    root, spans = f"invoke_workflow {site.name}", collector.of("a")
    assert spans[0].trace_id.hex() == TRACE
    assert edges(spans) == {
        (CALLER, root): 1,
        (root, "step sort"): 2,
        (root, "step both"): 2,
        (root, "step draft"): 1,
        ("step draft", "chat small"): 2,
        (root, "step look"): 1,
        ("step look", "execute_tool order"): 1,
        (root, "signal reply"): 1,
        (root, "reopen start"): 1,
        (root, "step human_review"): 2,
        (root, "signal resolve"): 1,
    }
    failed, answered = [span for span in spans if span.name == "chat small"]
    [step] = [span for span in spans if span.name == "step draft"]
    assert step.start_time_unix_nano <= failed.start_time_unix_nano < answered.end_time_unix_nano
    assert answered.end_time_unix_nano <= step.end_time_unix_nano
    assert (failed.status.code, answered.status.code, answered.kind) == (2, 0, answered.SPAN_KIND_CLIENT)
    assert attributes(failed)["error.type"] == "SERVER_ERROR"
    assert {key: value for key, value in attributes(answered).items() if key.startswith("gen_ai")} == {
        "gen_ai.operation.name": "chat",
        "gen_ai.provider.name": "openai",
        "gen_ai.request.model": "small",
        "gen_ai.usage.input_tokens": 100,
        "gen_ai.usage.output_tokens": 20,
        "gen_ai.workflow.name": site.name,
        "gen_ai.conversation.id": "a",
    }
    alone = collector.of("alone")
    assert edges(alone) == {("", root): 1, (root, "step sort"): 1, (root, "step human_review"): 1}
    assert [alone[0].trace_id.hex()] == [w["trace_id"] for w in site.read("waiting") if w["task_id"] == "alone"]
    assert collector.of("unsampled") == []
    assert (collector.services, collector.keys) == ({site.name}, {"open"})
    assert WORDS.encode() not in collector.bodies


def test_messages_are_sent_only_on_request_and_masked_and_tasks_are_sampled_whole(embedded):
    with ModelServer(None) as model, Collector() as collector:
        set_up(embedded, model)
        embedded.env |= {
            "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT": f"{collector.url}/v1/traces",
            "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT": "true",
            "OTEL_SERVICE_NAME": "desk",
            "OTEL_TRACES_SAMPLER": "traceidratio",
            "OTEL_TRACES_SAMPLER_ARG": "0.5",
        }
        embedded.run(tickets(40, text=f"{WORDS} paid with 4111 1111 1111 1111"))
    sizes = Counter(span.trace_id for span in collector.spans)
    assert 0 < len(sizes) < 40 and set(sizes.values()) == {8}
    chat = next(attributes(span) for span in collector.spans if span.name == "chat small")
    assert json.loads(chat["gen_ai.input.messages"])[-1]["parts"][0]["content"].startswith(f"{WORDS} paid with")
    assert json.loads(chat["gen_ai.output.messages"])[0]["parts"] == [{"type": "text", "content": f"Dear {WORDS}"}]
    assert b"4111 1111" not in collector.bodies
    assert collector.services == {"desk"}


def test_a_collector_that_hangs_holds_up_neither_the_work_nor_its_end(embedded):
    asked = []

    async def hang(request):
        asked.append(request)
        await asyncio.Event().wait()

    embedded.define(ONE_STEP)
    with LoopbackServer(hang) as collector:
        embedded.env |= {
            "OTEL_EXPORTER_OTLP_ENDPOINT": collector.url,
            "OTEL_EXPORTER_OTLP_TIMEOUT": "3600",
            "OTEL_EXPORTER_OTLP_HEADERS": "Bearer s3cr3t",
            "OTEL_BSP_MAX_QUEUE_SIZE": "512",
        }
        worker = embedded.worker()
        embedded.produce(tickets(3000))
        embedded.wait_for(3000)
        eventually(lambda: asked)
        worker.terminate()
        assert worker.wait(25) == 0
    log = worker.log.read_text()
    assert "s3cr3t" not in log and len(log.splitlines()) < 10


@pytest.mark.parametrize(
    ("variables", "wanted"),
    [
        ({"SERVICE_NAME": "desk"}, False),
        ({"TRACES_EXPORTER": "otlp"}, True),
        ({"EXPORTER_OTLP_ENDPOINT": "u", "TRACES_EXPORTER": "none"}, False),
        ({"EXPORTER_OTLP_ENDPOINT": "u", "SDK_DISABLED": "TRUE"}, False),
        ({"EXPORTER_OTLP_ENDPOINT": "u", "EXPORTER_OTLP_PROTOCOL": "grpc"}, False),
    ],
)
def test_the_standard_variables_switch_it(monkeypatch, variables, wanted):
    for name, value in variables.items():
        monkeypatch.setenv(f"OTEL_{name}", value)
    assert _wanted() == wanted
