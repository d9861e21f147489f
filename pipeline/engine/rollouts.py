"""Which version a new task starts on, and how a deploy or a rollback changes that.

1. A task's side of a split depends only on its id and the canary, so raising the share moves nobody back.
2. A rollback takes back the canary if there is one, and otherwise the latest deploy.
"""

from dataclasses import replace
from hashlib import blake2b

from pipeline.records.control import Rollout

EARLIER = 20


def version_for(rollout: Rollout, task_id: str) -> str:
    if rollout.canary is None:
        return rollout.version
    drawn = int.from_bytes(blake2b(f"{rollout.canary} {task_id}".encode(), digest_size=4).digest()) / 2**32
    return rollout.canary if drawn < rollout.percent / 100 else rollout.version


def deployed(rollout: Rollout, version: str, percent: float, now: float, *, guarded: bool = True) -> Rollout:
    since = rollout.since if version == (rollout.canary or rollout.version) else now
    after = replace(rollout, canary=None, percent=0, guarded=True, withdrawn=None, reason=None)
    if version == rollout.version:
        return replace(after, since=since)
    if percent < 100:
        return replace(after, canary=version, percent=percent, guarded=guarded, since=since)
    return replace(after, version=version, earlier=[*rollout.earlier, rollout.version][-EARLIER:], since=now)


def rolled_back(rollout: Rollout, reason: str, now: float) -> Rollout | None:
    """None if there is nothing to go back to."""
    after = replace(rollout, canary=None, percent=0, guarded=True, reason=reason, since=now)
    if rollout.canary:
        return replace(after, withdrawn=rollout.canary)
    if rollout.earlier:
        return replace(after, withdrawn=rollout.version, version=rollout.earlier[-1], earlier=rollout.earlier[:-1])
    return None
