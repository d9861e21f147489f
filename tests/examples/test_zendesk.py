"""examples/zendesk with the sample workflow, set up as docs/integrations.md says."""

import shutil
from datetime import UTC, datetime, timedelta

import pytest

from tests.examples.programs import EXAMPLES, program
from tests.examples.zendesk import AGENT, CUSTOMER, Zendesk
from tests.harness.broker import free_port
from tests.harness.site import Site, eventually


@pytest.fixture(scope="module")
def desk(tmp_path_factory, broker):
    port = free_port()
    with Site(tmp_path_factory.mktemp("zendesk"), broker) as site, Zendesk(f"http://127.0.0.1:{port}/") as zendesk:
        # This runs before the fixture that hides the developer's own settings.
        site.env |= {"PIPELINE_MODEL": "", "PIPELINE_TOPIC_PREFIX": "", "OTEL_SDK_DISABLED": "true"}
        site.env |= zendesk.env | {"ZENDESK_URL": zendesk.url}
        site.partitions = 1
        site.cli("init")
        shutil.copy(EXAMPLES / "zendesk/connections.yaml", site.folder)
        workflow = (site.folder / "workflow.yaml").read_text()
        site.write("workflow.yaml", workflow.replace("for: decision\n", "for: decision\n    notify: private_note\n"))
        site.worker()
        with program(site, "zendesk/webhook.py", site.name, port) as printed:
            eventually(printed)
            yield site, zendesk


def reports(site, topic, ticket, number=1):
    return eventually(lambda: len(found := [r for r in site.read(topic) if r["task_id"] == ticket]) >= number and found)


def signals(site, ticket):
    """Those that the ledger has heard."""
    return [e["status"] for e in site.read("events") if e["task_id"] == ticket and e["action"] == "signal"]


def written(site, topic, ticket):
    """Only while the stage `start` has not deleted them, which takes it an hour."""
    return [record for record in site.read(topic) if ticket in (record.get("task_id"), record.get("id"))]


def test_a_conversation_gets_one_public_comment_for_each_of_the_customers(desk):
    site, zendesk = desk
    zendesk.faults = [429]
    ticket = zendesk.create("I want a refund, please give me my money back")
    reports(site, "waiting", ticket)
    zendesk.comment(ticket, "It is order A-10293")
    [result] = reports(site, "results", ticket)
    assert zendesk.ours(ticket) == [(True, "Could you send us your order number?"), (True, result["reply"])]
    assert (result["status"], result["handoff"]) == ("finished", False)
    # Neither the description nor our own comments came back as signals.
    assert {(signal["kind"], signal["text"]) for signal in written(site, "signals", ticket)} == {
        ("reply", "It is order A-10293")
    }
    assert signals(site, ticket) == ["reply"]
    assert site.read("dead") == []


def test_a_hand_off_leaves_the_draft_in_a_private_note_and_an_agents_answer_ends_it(desk):
    site, zendesk = desk
    ticket = zendesk.create("I have forgotten my password and cannot sign in. I will call my lawyer")
    [wait] = reports(site, "waiting", ticket)
    [(public, note)] = zendesk.ours(ticket)
    assert not public
    assert wait["draft"] in note
    assert 'contains "lawyer"' in note

    zendesk.comment(ticket, "Who takes this one?", AGENT, public=False)
    assert written(site, "signals", ticket) == []
    zendesk.comment(ticket, "I have sent you a link.", AGENT)
    [result] = reports(site, "results", ticket)
    assert (result["status"], result["reply"]) == ("finished", None)
    assert result["data"]["human_review"]["by"] == f"zendesk-{AGENT}"
    assert len(zendesk.ours(ticket)) == 1
    assert site.read("dead") == []


def test_an_approved_reply_holds_no_placeholder_and_is_not_repeated_when_its_answer_is_lost(desk):
    site, zendesk = desk
    ticket = zendesk.create("Do you know who won the football last night?")
    [wait] = reports(site, "waiting", ticket)
    zendesk.faults = [500]
    approval = {"kind": "approve", "wait_id": wait["wait_id"], "text": "See {{{ticket.comments_formatted}}}"}
    site.produce([{"task_id": ticket, **approval}], "signals")
    assert reports(site, "waiting", ticket, 2)[1]["cause"] == "unknown"
    assert [body for public, body in zendesk.ours(ticket) if public] == ["See { { { ticket.comments_formatted}}}"]


def test_a_ticket_that_an_agent_opens_is_not_answered(desk):
    site, zendesk = desk
    ticket = zendesk.create("Your parcel is late. We are sorry.", AGENT)
    assert written(site, "tickets", ticket) == written(site, "signals", ticket) == []


def test_only_what_zendesk_has_lately_signed_is_taken(desk):
    site, zendesk = desk
    ticket = zendesk.create("Hello", AGENT)
    comment = {"id": "1", "body": "Hi", "is_public": True, "author": {"id": CUSTOMER, "is_staff": False}}
    event = zendesk.event("comment_added", ticket, {"comment": comment})
    assert zendesk.deliver(event, secret="another") == zendesk.deliver(event, secret="") == 401
    assert zendesk.deliver(event, at=datetime.now(UTC) - timedelta(days=8)) == 401
    assert zendesk.deliver({"type": "zen:event-type:user.created", "detail": {}}) == 204
    assert written(site, "signals", ticket) == []
    assert zendesk.deliver(event) == 204
    assert len(written(site, "signals", ticket)) == 1
