from datetime import UTC, datetime

import pytest

from pipeline.errors import InputError
from pipeline.journal import tasks
from pipeline.records.topics import DAY
from tests.journal.records import NOW, admit, event, feed, ids, record, report, review


def test_the_inbox_has_the_urgent_first_and_then_the_oldest(journal):
    feed(
        journal,
        review(task_id="new"),
        review(task_id="old", at=NOW - 22 * DAY),
        review(task_id="old", at=NOW + 1),  # announced again
        review(task_id="urgent", at=NOW + 2, request={"priority": "High"}),
        review(task_id="asked", waits_for="reply", state="collect"),
    )
    first, second = tasks.inbox(journal, limit=2), tasks.inbox(journal, offset=2, limit=2)
    assert [(ids(page), page.more, page.total) for page in (first, second)] == [
        (["urgent", "old"], True, 3),
        (["new"], False, 3),
    ]
    assert tasks.waits_by_stage(journal) == {"review": 3, "collect": 1}


@pytest.mark.parametrize("action", ["transition", "redrive", "cancel"])
def test_a_task_leaves_the_inbox_with_the_event_that_ends_its_wait(journal, action):
    feed(journal, admit(), review(), event("signal", "approve", node="ledger"))
    assert ids(tasks.inbox(journal)) == ["t1"]
    feed(journal, event(action, wait_id="w1", next="send"), event("signal", "reply", node="ledger"))
    story = tasks.task(journal, "t1")
    assert (ids(tasks.inbox(journal)), story.report, len(story.reports)) == ([], None, 1)
    assert (story.standing.status, story.standing.state, story.standing.wait_id) == ("running", "send", None)
    feed(journal, review(2, wait_id="w2"))
    assert [row.wait_id for row in tasks.inbox(journal).items] == ["w2"]


def test_migrated_tasks_are_open_under_their_new_version(journal):
    moved = {"updates": {"version": "v2"}, "next": "other"}
    feed(journal, admit(), review(), admit(task_id="queued"))
    assert sorted(ids(tasks.search(journal, version="v1"))) == ["queued", "t1"]
    feed(journal, event("migrate", wait_id="w1", **moved), event("migrate", task_id="queued", **moved))
    assert ids(tasks.inbox(journal)) == ["t1"]
    feed(journal, review(version="v2", at=NOW + 5))
    assert sorted(ids(tasks.search(journal, version="v2"))) == ["queued", "t1"]
    assert tasks.inbox(journal).items[0].since == datetime.fromtimestamp(NOW, UTC)


def test_a_task_is_redrivable_until_it_is_redriven_or_forgotten(journal, set_time):
    until = datetime.fromtimestamp(NOW + 60, UTC).isoformat()
    failed = [report("failed", task_id=name, redrivable=True, remembered_until=until) for name in "ab"]
    feed(journal, *failed, review(task_id="c", redrivable=True), event("redrive", task_id="a", attempt=2))
    assert ids(tasks.redrivable(journal)) == ["c", "b"]
    set_time(NOW + 61)
    assert (ids(tasks.redrivable(journal)), tasks.task(journal, "b").standing.redrivable) == (["c"], False)


@pytest.mark.parametrize(
    ("asked", "found"),
    [
        ({}, ["c", "b", "a"]),
        ({"query": "a"}, ["a"]),
        ({"query": " c1 "}, ["c", "a"]),
        ({"task_id": "b"}, ["b"]),
        ({"customer_id": "c1", "status": "waiting"}, ["c"]),
        ({"version": "v2"}, ["b"]),
        ({"cause": "block"}, ["c"]),
        ({"text": "PARCEL cafe"}, ["a"]),
        ({"text": "parc"}, ["c", "a"]),
        ({"text": "delivery"}, ["a"]),
        ({"text": "退款"}, ["b"]),
        ({"text": "款退"}, []),
        ({"text": "ORD-1234"}, ["b"]),
        ({"text": "jo@example.com"}, ["c"]),
        ({"text": "nothing yet"}, ["a"]),
        *(({"query": odd}, []) for odd in ('"', "*", "parcel OR x", "text:parcel", "NEAR(", "%", "\0", "'; --")),
    ],
)
def test_search(journal, asked, found):
    feed(
        journal,
        admit("My parcel is at the café", {"customer_id": "c1", "subject": "Delivery"}, task_id="a", at=NOW - 3),
        event("signal", "reply", task_id="a", updates={"text": "Still nothing yet"}),
        admit("我要退款，订单ＯＲＤ-1234", task_id="b", at=NOW - 2, version="v2"),
        admit("parcel for [EMAIL]", {"customer_id": "c1"}, task_id="c", at=NOW - 1),
        review(text="parcel for jo@example.com", request={"customer_id": "c1"}, task_id="c", cause="block"),
    )
    assert ids(tasks.search(journal, **asked)) == found


def test_a_customer_whose_id_is_masked_in_events_is_found_by_the_result(journal):
    feed(journal, admit(request={"customer_id": "[EMAIL]"}), report("finished", customer_id="jo@example.com"))
    assert ids(tasks.search(journal, "jo@example.com")) == ["t1"]


def test_a_ticket_that_is_admitted_anew_is_found_by_its_new_text(journal):
    feed(journal, admit("kettle", at=NOW - 8 * DAY), report("finished", at=NOW - 8 * DAY))
    feed(journal, admit("toaster", trace_id="second"))
    assert ids(tasks.search(journal, "kettle")) == []
    assert [(row.text, row.status) for row in tasks.search(journal, "toaster").items] == [("toaster", "running")]


def test_refusals_are_paged_and_are_a_story_of_their_own(journal):
    feed(journal, *(record("dead", NOW + n, task_id=f"t{n}") for n in range(3)))
    page = tasks.dead(journal, offset=1, limit=1)
    assert (page.items[0]["task_id"], page.more, page.total) == ("t1", True, 3)
    assert (tasks.task(journal, "t1").standing, tasks.task(journal, "t1").refusals) == (None, page.items)


@pytest.mark.parametrize("asked", [{"limit": -1}, {"limit": 501}, {"offset": 10**30}, {"text": "a " * 101}])
def test_too_much_is_refused(journal, asked):
    with pytest.raises(InputError):
        tasks.search(journal, **asked)
