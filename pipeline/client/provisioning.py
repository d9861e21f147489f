"""Topics and the local broker: what has to exist before a worker can run."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pipeline.backends.kafka.access import acls_of
from pipeline.backends.kafka.settings import PARTITIONS, REPLICAS, in_sync, settings_of
from pipeline.client.session import Target, connect
from pipeline.client.working import check
from pipeline.errors import InputError
from pipeline.records import topics
from pipeline.workflow.faults import suggest

if TYPE_CHECKING:
    from pipeline.backends.kafka.local import LocalBroker


async def list_topics(target: Target, *, create: bool = False, grow: str | None = None) -> dict[str, Any]:
    """What to ask of a cluster. Only with `create` or `grow` does it connect, and give the real partition counts."""
    workflow, _ = check(target.folder)
    specs = topics.topics_of(workflow.stages)
    counts = {spec.name: 1 if spec.single else target.partitions or PARTITIONS for spec in specs}
    if grow is not None:
        if not target.broker or not target.partitions:
            raise InputError("--grow needs --broker and --partitions. The embedded store has no partitions.")
        if grow not in (growable := [topics.START, *workflow.stages]):
            raise InputError(f'"{grow}" is not a stage that can grow. {suggest(grow, growable)}')
    if create or grow:
        async with connect(target) as session:
            await session.control.ensure_topics(workflow.stages)
            grown = [replace(s, at_least=target.partitions or 1) if grow and s.stage == grow else s for s in specs]
            counts = await session.backend.ensure(grown)
    return {
        "topics": [
            {"topic": target.prefix + s.name, "kind": s.kind, "partitions": counts[s.name], "settings": settings_of(s)}
            for s in specs
        ],
        "replication": {"replicas": REPLICAS, "settings": in_sync(REPLICAS)},
        "acls": [acl._asdict() for acl in acls_of(target.prefix)],
    }


def local_broker(data: Path | None, port: int, nodes: int) -> "LocalBroker":
    import platformdirs

    from pipeline.backends.kafka.local import LocalBroker

    return LocalBroker(data or platformdirs.user_data_path("agent-stream-pipeline") / f"broker-{port}", port, nodes)
