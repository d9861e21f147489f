"""How much one customer may be sent."""

from collections import Counter

from tests.harness.site import eventually, tickets

NODES = "nodes: [{id: answer, type: tool_call, tool: send_reply, args: {text: hi}, transitions: {success: finished}}]"


def sent_to(site):
    return Counter(reply["customer_id"] for reply in site.read("replies"))


def test_a_customer_gets_ten_messages_an_hour_across_partitions_and_restarts(site):
    site.define(NODES)
    flood = tickets(30, customer_id="flooded")
    others = [{"id": f"o{index}", "text": "hi", "customer_id": [None, "calm"][index < 5]} for index in range(20)]
    results = site.run(flood[:7]) + site.run(flood[7:] + others)
    assert sent_to(site) == {"flooded": 10, "calm": 5, None: 15}
    assert Counter(result["cause"] for result in results) == {None: 30, "capped": 20}


def test_a_capped_task_can_be_redriven_when_the_time_is_over(embedded):
    embedded.define("send_limit: {messages: 1, per_sec: 2}\n" + NODES)
    embedded.produce(tickets(2, customer_id="c"))
    embedded.worker()
    embedded.wait_for(1, "waiting")
    eventually(lambda: embedded.cli("redrive") and sent_to(embedded) == {"c": 2})


def test_a_reply_that_a_person_approves_is_sent_past_the_limit(embedded):
    embedded.define(
        "send_limit: {messages: 1}\n" + NODES.replace("{text: hi}", "{text: \"{{ output.draft or 'hi' }}\"}")
    )
    rows = tickets(2, customer_id="c")
    capped = embedded.run(rows)[1]
    embedded.cli("signal", capped["task_id"], "approve", "--wait-id", capped["wait_id"], "--text", "Sorry")
    assert [result["reply"] for result in embedded.run(rows)] == ["hi", "Sorry"]


def test_the_limit_can_be_lifted(embedded):
    embedded.define("send_limit: null\n" + NODES)
    embedded.run(tickets(30, customer_id="c"))
    assert sent_to(embedded) == {"c": 30}
