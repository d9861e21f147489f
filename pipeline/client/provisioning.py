"""Topics and the local broker: what has to exist before a worker can run."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pipeline.backends.kafka.settings import settings_of
from pipeline.client.session import Target, connect
from pipeline.client.working import check
from pipeline.errors import InputError
from pipeline.records import topics
from pipeline.workflow.faults import suggest

if TYPE_CHECKING:
    from pipeline.backends.kafka.local import LocalBroker


async def list_topics(target: Target, *, create: bool = False, grow: str | None = None) -> list[dict[str, Any]]:
    """Only with `create` or `grow` does it connect, and know the partition counts."""
    workflow, _ = check(target.folder)
    specs, counts = topics.topics_of(workflow.stages), {}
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
    return [
        {"topic": target.prefix + s.name, "kind": s.kind, "partitions": counts.get(s.name), "settings": settings_of(s)}
        for s in specs
    ]


def local_broker(data: Path | None, port: int, nodes: int) -> "LocalBroker":
    import platformdirs

    from pipeline.backends.kafka.local import LocalBroker

    return LocalBroker(data or platformdirs.user_data_path("agent-stream-pipeline") / f"broker-{port}", port, nodes)
