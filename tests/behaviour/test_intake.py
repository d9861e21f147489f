"""What `start` and `ledger` make of whatever users' producers write."""

import base64
import json

from tests.harness.site import eventually, tickets

WORKFLOW = """
    nodes:
      - {id: measure, type: step, function: "steps:measure", transitions: {success: finished}}
"""
STEPS = """
    async def measure(task):
        return {"length": len(task.request.text), "fields": sorted(task.fields)}
"""


def nested(levels):
    return json.loads("[" * levels + "]" * levels)


REFUSED = [
    (b'{"text": "caf\xe9"}', "not UTF-8"),
    (b"hello", "not JSON"),
    (b'{"text": NaN}', "not JSON"),
    (b"", "empty"),
    (None, "tombstone"),
    (["hello"], "a JSON object"),
    ({"id": "a"}, 'no "text"'),
    ({"text": " "}, '"text" is empty'),
    ({"text": 5}, '"text" is wrong'),
    ({"id": {}, "text": "hi"}, '"id" is wrong'),
    ({"id": "x" * 201, "text": "hi"}, "at most 200"),
    ({"schema": 2, "text": "hi"}, '"schema" is not 1'),
    ({"text": "x" * 1_000_000}, "the limit is 1,000,000"),
    ({"text": "hi", "deep": nested(51)}, "more than 50 levels"),
    (b'{"text": "hi", "deep": ' + b"[" * 100_000 + b"]" * 100_000 + b"}", "more than 50 levels"),
    (b'{"text":"hi","history":[' + b'"",' * 320_000 + b'""]}', "written out in full"),
]


def test_each_bad_record_goes_to_dead_once_with_its_cause_and_the_rest_go_on(site):
    site.define(WORKFLOW, steps=STEPS)
    site.partitions = 1
    site.worker()
    site.produce([*(value for value, _ in REFUSED), {"id": "good", "text": "hi"}])
    assert [result["task_id"] for result in site.wait_for(1)] == ["good"]
    dead = sorted(site.wait_for(len(REFUSED), "dead"), key=lambda record: record["offset"])
    assert [(d["topic"], d["partition"], d["offset"]) for d in dead] == [
        (f"{site.name}.tickets", 0, offset) for offset in range(len(REFUSED))
    ]
    assert [(cause, d["reason"]) for (_, cause), d in zip(REFUSED, dead, strict=True) if cause not in d["reason"]] == []
    assert base64.b64decode(dead[0]["value_base64"]) == REFUSED[0][0]
    assert (dead[1]["value"], dead[1]["truncated"], dead[4]["value"]) == ("hello", False, None)
    assert (len(dead[12]["value"]), dead[12]["truncated"]) == (100_000, True)


def test_tickets_up_to_the_limits_are_answered(site):
    site.define(WORKFLOW, steps=STEPS)
    site.worker()
    site.produce(
        [
            {"id": "thread", "text": "> 引用 quoted\n" * 12_000},
            {"id": "longest", "text": "x" * 999_900},
            {"id": "field", "text": "hi", "attachment": "x" * 999_900},
            {"id": "history", "text": "hi", "history": ["x" * 999_900]},
            {"id": "deepest", "text": "hi", "deep": nested(49)},
            b'\xef\xbb\xbf{"id": "marked", "text": "hi", "schema": 1}',
        ]
    )
    assert {result["task_id"]: result["data"]["measure"] for result in site.wait_for(6)} == {
        "thread": {"length": 144_000, "fields": []},
        "longest": {"length": 999_900, "fields": []},
        "field": {"length": 2, "fields": ["attachment"]},
        "history": {"length": 2, "fields": []},
        "deepest": {"length": 2, "fields": ["deep"]},
        "marked": {"length": 2, "fields": []},
    }


def test_a_repeated_ticket_is_dropped_and_a_reused_id_is_refused_across_restarts(site):
    site.define(WORKFLOW, steps=STEPS)
    worker = site.worker()
    site.produce(tickets(20) * 3)  # without keys, so the copies land in different partitions
    site.wait_for(20)
    worker.terminate()
    worker.wait()
    site.produce([*tickets(20, updated_at="later"), {"id": "t3", "text": "something else"}])
    site.worker()
    [dead] = site.wait_for(1, "dead")
    eventually(lambda: not any(stage["backlog"] for stage in site.json("status")["stages"]))
    assert (dead["task_id"], dead["topic"]) == ("t3", f"{site.name}.tickets")
    assert json.loads(dead["value"])["text"] == "something else"
    assert sorted(result["task_id"] for result in site.read("results")) == sorted(t["id"] for t in tickets(20))


def test_an_id_is_taken_again_once_the_ledger_has_forgotten_it(site):
    site.define("    remember_days: 0.000001" + WORKFLOW, steps=STEPS)
    site.worker()
    site.produce([{"id": "t", "text": "first"}])
    site.wait_for(1)

    def answered_again():
        site.produce([{"id": "t", "text": "the second"}])
        return site.read("results")[1:]

    assert eventually(answered_again)[0]["data"]["measure"]["length"] == 10


def test_equal_tickets_without_an_id_are_each_answered(site):
    site.define(WORKFLOW, steps=STEPS)
    site.produce([{"text": "hi"}] * 5)
    site.worker()
    assert len({result["task_id"] for result in site.wait_for(5)}) == 5


def test_a_stray_record_on_an_internal_topic_goes_to_dead_and_the_stage_goes_on(site):
    site.define(WORKFLOW, steps=STEPS)
    site.worker()
    site.produce([b"stray"], topic="stage.measure")
    site.produce([{"kind": "rest"}], topic="ledger")
    site.produce(tickets(10))
    assert len(site.wait_for(10)) == 10
    assert {dead["topic"] for dead in site.wait_for(2, "dead")} == {f"{site.name}.stage.measure", f"{site.name}.ledger"}


def test_tickets_in_each_compression_codec_are_read(kafka):
    kafka.define(WORKFLOW, steps=STEPS)
    kafka.worker()
    codecs = ["gzip", "lz4", "snappy", "zstd"]
    for codec in codecs:
        kafka.produce([{"id": codec, "text": "long enough to shrink " * 100}], **{"compression.type": codec})
    assert sorted(result["task_id"] for result in kafka.wait_for(4)) == codecs


def test_a_task_of_a_newer_release_stops_the_worker_instead_of_being_thrown_away(site):
    site.define(WORKFLOW, steps=STEPS)
    worker = site.worker()
    site.produce([b'{"schema":2,"id":"t"}'], topic="stage.measure")
    assert worker.wait(60) == 1
    assert "Upgrade this worker" in worker.log.read_text()
    assert site.read("dead") == []
