"""The guarantees, judged only by the public topics and by what the outside world saw."""

from collections import Counter, defaultdict

from tests.chaos.talks import is_talk
from tests.chaos.world import PATH


def violations(site, outside, task_ids, refusals):
    """How often each guarantee was broken. `refusals` is the number of records that should be on `dead`."""
    reports, replies, moves = defaultdict(list), defaultdict(list), defaultdict(list)
    for report in site.read("results") + site.read("waiting"):
        if not is_talk(report):
            reports[report["task_id"]].append(report)
    for reply in site.read("replies"):
        replies[reply["task_id"]].append(reply["text"])
    events = site.read("events")
    for event in events:
        if event["action"] in ("admit", "transition"):
            moves[event["task_id"]].append(event["node"])
    dead = Counter((d["topic"], d["partition"], d["offset"]) for d in site.read("dead") if not is_talk(d))

    found = Counter(
        {
            "tickets lost": len(set(task_ids) - set(reports)),
            "results of no ticket": len(set(reports) - set(task_ids)),
            "duplicate results": sum(len(some) - 1 for some in reports.values()),
            "duplicate events": len(events) - len({event["event_id"] for event in events}),
            "repeated once effects": sum(len(keys) - 1 for keys in outside.keys["charge"].values()),
            "calls repeated under another key": sum(
                len(set(keys)) - 1 for name in ("draft", "reserve") for keys in outside.keys[name].values()
            ),
            "refusals lost or doubled": abs(len(dead) - refusals) + dead.total() - len(dead),
            "stories that differ from their path": 0,
            "wrong endings": 0,
        }
    )
    for task, (report, *_) in reports.items():
        found["stories that differ from their path"] += sorted(moves[task]) != sorted(["start", *report["path"]])
        found["wrong endings"] += not _ended_rightly(report, replies[task], outside.keys["charge"].get(task, []))
    return found


def _ended_rightly(report, replies, charges):
    task = report["task_id"]
    if task.endswith("07"):
        return (report["cause"], replies, charges) == ("odd_one", [], [])
    if report["status"] == "finished":
        return report["path"] == PATH and replies == [f"reply to {task}"] and bool(charges)
    # All that a fault may cost: a person is told that the charge may or may not have happened, with its call id.
    named = all(key in report["reason"] for key in charges)
    return (report["cause"], report["state"], report["path"], replies, named) == (
        ("unknown", "human_review", PATH[:-1], [], True)
    )
