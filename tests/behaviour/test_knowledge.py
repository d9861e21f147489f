"""The knowledge base of a running worker."""

from tests.harness.site import eventually

WORKFLOW = """
nodes:
  - {id: search, type: tool_call, tool: kb_search, timeout_sec: 1, retry: 0,
     transitions: {found: finished, not_found: finished, error: failed}}
"""
PARKING = "# Parking\n\nThe garage costs 12 euros a night."


def found(result):
    return [passage["id"] for passage in result["data"]["search"]["passages"]]


def test_a_worker_takes_a_new_article_and_outlives_a_broken_one(embedded):
    def ask(number):
        embedded.produce([{"id": str(number), "text": "Where can I park my car?"}])
        return found(embedded.wait_for(number)[-1])

    embedded.define(WORKFLOW)
    embedded.write("kb/pets.md", "# Pets\n\nDogs and cats are welcome.")
    worker = embedded.worker()
    assert ask(1) == []
    embedded.write("kb/parking.md", PARKING)
    eventually(lambda: "knowledge base changed" in worker.log.read_text())
    assert ask(2) == ["parking"]
    embedded.write("kb/parking.md", "")
    eventually(lambda: "has no text" in worker.log.read_text())
    assert ask(3) == ["parking"]
    assert len({event["source_digest"] for event in embedded.read("events") if "source_digest" in event}) == 2


def test_waiting_behind_other_searches_does_not_use_up_the_timeout(embedded):
    embedded.define(WORKFLOW)
    embedded.write("kb/parking.md", PARKING)
    tickets = [{"id": str(number), "text": "Where in your garage can I park my car, " * 12} for number in range(400)]
    assert {tuple(found(result)) for result in embedded.run(tickets, "--concurrency", 400)} == {("parking",)}
