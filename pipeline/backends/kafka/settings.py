"""The settings that each kind of topic is made with, and those that would break a guarantee."""

from collections.abc import Callable, Mapping

from pipeline.records import limits
from pipeline.records.topics import DAY, RESULTS, SIGNALS, TICKETS, WAITING, TopicSpec

_UNCLEAN = "unclean.leader.election.enable"  # lets a replica that lacks committed records take over
_HOUR_MS = 3_600_000
TOMBSTONE_SECONDS = DAY
PARTITIONS = 4
REPLICAS = 3
_IN_SYNC = "min.insync.replicas"


def settings_of(topic: TopicSpec) -> dict[str, str]:
    settings: dict[str, object] = {"max.message.bytes": limits.RECORD_BYTES, _UNCLEAN: "false"}
    if topic.kind == "table":
        settings |= {
            "cleanup.policy": "compact",
            "segment.ms": _HOUR_MS // 6,
            "max.compaction.lag.ms": _HOUR_MS,
            "delete.retention.ms": TOMBSTONE_SECONDS * 1000,
        }
    elif topic.kind == "input":
        # Nothing expires unread. The stage itself deletes what it is done with.
        settings |= {"cleanup.policy": "delete", "retention.ms": -1, "retention.bytes": -1, "segment.ms": _HOUR_MS}
    else:
        assert topic.days is not None
        settings |= {"cleanup.policy": "delete", "retention.ms": topic.days * DAY * 1000, "segment.ms": 24 * _HOUR_MS}
    return {key: str(value) for key, value in settings.items()}


def in_sync(replicas: int) -> dict[str, str]:
    """With three replicas, a commit is on two disks and one broker may be down. With two it cannot be both."""
    return {_IN_SYNC: "2" if replicas >= REPLICAS else "1"}


def unsafe(topic: TopicSpec, replicas: int, found: Mapping[str, str]) -> dict[str, str]:
    """Of the settings found on a topic, each one that is unsafe, with the value that it needs."""
    wanted = settings_of(topic) | in_sync(replicas)
    safe: dict[str, Callable[[str, str], bool]] = {"cleanup.policy": str.__eq__, _UNCLEAN: str.__eq__}
    if replicas >= REPLICAS:
        safe[_IN_SYNC] = _at_least
    if topic.name not in (TICKETS, SIGNALS):
        safe["max.message.bytes"] = _at_least
    if topic.kind == "table":
        safe["delete.retention.ms"] = _at_least
    elif topic.kind == "input":
        safe |= {"retention.ms": _at_least, "retention.bytes": _at_least}
    elif topic.name in (RESULTS, WAITING):  # they must outlast the ledger's memory, and its reminders
        safe["retention.ms"] = _at_least
    return {key: wanted[key] for key, holds in safe.items() if not holds(found[key], wanted[key])}


def _at_least(found: str, wanted: str) -> bool:
    """-1 means no limit."""
    return found == "-1" or (wanted != "-1" and int(found) >= int(wanted))
