"""Tickets whose customers and reviewers send signals while the faults fall. Each signal is sent twice."""

from collections import Counter, defaultdict
from itertools import cycle, islice

NODES = """
      - id: talk
        type: switch
        cases: {review: fields.talk == 'review', again: fields.talk == 'again', timer: fields.talk == 'timer'}
        transitions: {review: review, again: echo, timer: timer, default: collect}
      - {id: review, type: wait, for: decision, transitions: {approve: answer, reject: failed}}
      - {id: collect, type: wait, for: reply, transitions: {success: echo}}
      - {id: timer, type: wait, for: reply, timeout_sec: 2, transitions: {timeout: echo}}
      - id: echo
        type: tool_call
        tool: send_reply
        args: {text: "{{ fields.said | default('hello') }}"}
        transitions: {success: finished}
"""
# For each kind: the results' statuses, what the customer gets, and the signals that apply.
EXPECTED = {
    "review": (["finished"], ["edited"], ["approve"]),  # and a rejection, which comes second and is refused
    "asked": (["finished"], ["answer"], ["reply"]),
    "early": (["finished"], ["answer"], ["reply"]),  # the reply is sent with the ticket
    "again": (["finished", "finished"], ["hello", "answer"], ["reply"]),
    "cancel_early": (["cancelled"], [], ["cancel"]),
    "cancel_late": (["cancelled"], [], ["cancel"]),
    "timer": (["finished"], ["hello"], []),
}
_REPLY = {"id": "r", "kind": "reply", "text": "answer", "fields": {"said": "answer"}}
_CANCEL = {"id": "c", "kind": "cancel"}


def is_talk(record):
    return (record["task_id"] or "").startswith("s")


class Talks:
    def __init__(self, site):
        self._site = site
        self.kinds = {}
        self._results_due = Counter()

    @property
    def over(self):
        return not +self._results_due

    def begin(self, number):
        new = {f"s{len(self.kinds) + index}": kind for index, kind in enumerate(islice(cycle(EXPECTED), number))}
        self.kinds |= new
        self._results_due.update({task: len(EXPECTED[kind][0]) for task, kind in new.items()})
        self._site.produce([{"id": task, "text": task, "talk": kind} for task, kind in new.items()])
        early = {"early": _REPLY, "cancel_early": _CANCEL}
        self._signal([{"task_id": task, **early[kind]} for task, kind in new.items() if kind in early])

    def answer(self, reports):
        signals = []
        for report in reports:
            task, waits = report["task_id"], report["status"] == "waiting"
            self._results_due[task] -= not waits
            match self.kinds[task], waits:
                case "review", True:
                    decision = {"task_id": task, "wait_id": report["wait_id"]}
                    signals.append(decision | {"id": "a", "kind": "approve", "text": "edited"})
                    signals.append(decision | {"id": "b", "kind": "reject"})
                case ("asked", True) | ("again", False):
                    signals.append({"task_id": task, **_REPLY})
                case "cancel_late", True:
                    signals.append({"task_id": task, **_CANCEL})
        self._signal(signals)

    def violations(self):
        results = self._by_task("results", lambda result: result["status"])
        replies = self._by_task("replies", lambda reply: reply["text"])
        applied = self._by_task("events", lambda event: event["action"] == "signal" and event["status"])
        refused = self._by_task("dead", lambda dead: dead["signal_id"])
        found = Counter({"conversations that went wrong": 0, "signals lost or doubled": 0})
        for task, kind in self.kinds.items():
            statuses, texts, signals = EXPECTED[kind]
            if kind == "review" and refused[task] == ["a"]:  # the two were in different partitions, and either may win
                statuses, texts, signals = ["failed"], [], ["reject"]
            found["conversations that went wrong"] += (results[task], replies[task]) != (statuses, texts)
            found["signals lost or doubled"] += (applied[task], len(refused[task])) != (signals, kind == "review")
        return found

    def _by_task(self, topic, what):
        found = defaultdict(list)
        for record in self._site.read(topic):
            if is_talk(record) and (value := what(record)):
                found[record["task_id"]].append(value)
        return found

    def _signal(self, signals):
        if signals:
            self._site.produce(signals * 2, topic="signals")
