"""Workflows that share a cluster and a store folder, and one that feeds another."""

import json
from contextlib import ExitStack

import pytest
from confluent_kafka import Producer

from pipeline.errors import InputError
from tests.harness.site import Site, eventually, tickets
from tests.harness.stranger import QUIET, Tail

ECHO = """
nodes:
  - {id: echo, type: switch, cases: {odd: request.text == "?"}, transitions: {odd: failed, default: done}}
  - {id: done, type: end, message: "%s: {{ request.text }}"}
"""


@pytest.fixture
def beside(tmp_path):
    """Another workflow on a site's backend. Its `name` includes the prefix, as its topics do."""
    with ExitStack() as stack:

        def make(site, name, prefix=""):
            root = tmp_path / f"{prefix}{name}.site"
            root.mkdir()
            other = stack.enter_context(Site(root, site.broker))
            other.name, other.partitions = name, 1
            other.env |= {"PIPELINE_TOPIC_PREFIX": prefix}
            other.define(ECHO % (prefix + name))
            other.name = prefix + name
            return other

        yield make


def test_workflows_whose_names_start_alike_share_nothing(kafka, beside, tmp_path):
    """They have the same stages and the same task ids, so a shared group, transactional id or row would show."""
    shop = kafka.name
    sites = [beside(kafka, shop), beside(kafka, f"{shop}2"), beside(kafka, "ledger", prefix=f"{shop}.")]
    for site in sites:
        site.env["PIPELINE_STORE"] = str(tmp_path / "store")
    workers = []
    for number, site in enumerate(sites):
        workers.append(site.worker())
        site.produce(tickets(10 + number))
        site.wait_for(10 + number)
    assert not any("partition lost" in worker.log.read_text() for worker in workers)

    # Each takes the first cache file that is free: now the last gets the one that the first had.
    for worker in workers:
        worker.terminate()
    assert [worker.wait() for worker in workers] == [0, 0, 0]
    again = sites[2].run(tickets(13))
    assert [result["reply"] for result in again] == [f"{sites[2].name}: ticket {number}" for number in range(13)]
    for site, number in zip(sites, (10, 11, 13), strict=True):
        assert sorted(r["reply"] for r in site.read("results")) == sorted(
            f"{site.name}: ticket {index}" for index in range(number)
        )
        assert site.read("dead") == []
    status = sites[0].json("status")
    assert status["tasks"] == {"finished": 10}
    assert [stage["stage"] for stage in status["stages"]] == ["start", "ledger", "echo", "human_review"]


@pytest.mark.parametrize("name", ["stage", "table"])
def test_a_name_that_would_take_anothers_topics_is_refused(embedded, beside, monkeypatch, name):
    monkeypatch.setenv("PIPELINE_TOPIC_PREFIX", "shop.")
    with pytest.raises(InputError, match='those of the workflow "shop"'):
        beside(embedded, name).read("results")


def test_each_result_becomes_one_task_although_the_feed_is_killed(kafka, beside):
    shop, audit = beside(kafka, kafka.name), beside(kafka, f"{kafka.name}_audit")
    feed = audit.start("feed", "--from", shop.folder, "--follow")  # before the source has ever run
    audit.start("worker")
    shop.worker()
    shop.produce(tickets(300))
    eventually(lambda: audit.read("tickets"))
    feed.kill()
    shop.produce([{"id": "late", "text": "?"}])
    [error] = (result["error"] for result in shop.wait_for(301) if result["reply"] is None)
    # As after a kill between the tickets and the note of their place: that note is lost.
    lose_place(audit)
    shop.produce([{"id": "private", "text": "my secret"}])
    shop.wait_for(302)
    shop.cli("forget", "private")
    feed = audit.start("feed", "--from", shop.folder, "--follow")
    eventually(lambda: any(ticket["result"]["task_id"] == "private" for ticket in audit.read("tickets")))
    audit.produce([{"id": "last", "text": "last"}])
    eventually(lambda: any(result["task_id"] == "last" for result in audit.read("results")))
    feed.terminate()
    assert feed.wait() == 0

    texts = [*(f"{shop.name}: ticket {number}" for number in range(300)), error, "finished", "last"]
    assert len(audit.read("tickets")) > len(texts)
    assert "my secret" not in json.dumps(audit.read("tickets"))
    assert sorted(r["reply"] for r in audit.read("results")) == sorted(f"{audit.name}: {text}" for text in texts)
    assert audit.read("dead") == []


def lose_place(site):
    tail, producer = Tail(site.broker, f"{site.name}.feeds"), Producer({"bootstrap.servers": site.broker} | QUIET)
    for key in {message.key() for message in tail.more()}:
        producer.produce(f"{site.name}.feeds", None, key)
    tail.close()
    assert producer.flush(60) == 0


def test_a_feed_goes_on_where_it_stopped(embedded, beside):
    shop, audit = beside(embedded, "shop"), beside(embedded, "audit")
    shop.worker()
    shop.produce(tickets(1))
    [result] = shop.wait_for(1)
    assert audit.cli("feed", "--from", shop.folder).stdout == "Fed 1 result.\n"
    shop.produce(tickets(3))
    shop.wait_for(3)
    shop.produce([b"not JSON"], "results")
    assert audit.cli("feed", "--from", shop.folder).stdout == "Fed 3 results.\n"
    first, *_ = audit.read("tickets")
    assert first["id"] == f"shop.t0.{result['trace_id'][:12]}.1"
    assert (first["text"], first["result"]["path"]) == ("shop: ticket 0", ["echo"])

    audit.worker()
    assert len(audit.wait_for(3)) == 3
    assert [json.loads(dead["value"]) for dead in audit.wait_for(1, "dead")] == [{"not_a_result": "not JSON"}]
    assert "cannot feed itself" in audit.cli("feed", "--from", audit.folder, status=2).stderr
