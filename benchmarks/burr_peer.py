"""A workflow folder's chain of steps on Burr, with its SQLite persister in WAL mode: its fastest durable setting."""

import asyncio
import importlib
import sys
from itertools import pairwise
from pathlib import Path
from time import perf_counter
from types import SimpleNamespace
from typing import Any

from burr.core import ApplicationBuilder, State, action
from burr.core.graph import Graph, GraphBuilder
from burr.integrations.persisters.b_aiosqlite import AsyncSQLitePersister
from pydantic_core import from_json
from ruamel.yaml import YAML

IN_FLIGHT = 200


def _action(node: dict[str, Any], earlier: list[str]) -> Any:
    module, name = node["function"].split(":")
    step = getattr(importlib.import_module(module), name)

    @action(reads=["id", *earlier], writes=[node["id"]])
    async def run(state: State) -> State:
        return state.update(**{node["id"]: await step(SimpleNamespace(id=state["id"], data=state))})

    return run


def _graph(folder: Path) -> tuple[Graph, list[str]]:
    sys.path.append(str(folder))
    nodes = YAML(typ="safe").load(folder / "workflow.yaml")["nodes"]
    names = [node["id"] for node in nodes]
    actions = {node["id"]: _action(node, names[:index]) for index, node in enumerate(nodes)}
    return GraphBuilder().with_actions(**actions).with_transitions(*pairwise(names)).build(), names


async def main(folder: Path, tickets: Path, database: Path) -> float:
    """The seconds from the first ticket to the last. Starting up and reading the file are left out."""
    graph, names = _graph(folder)
    queue = iter([from_json(line) for line in tickets.read_bytes().splitlines()])
    async with AsyncSQLitePersister.from_values(str(database)) as persister:
        await persister.connection.execute_fetchall("PRAGMA journal_mode = WAL")
        await persister.initialize()

        async def work() -> None:
            for ticket in queue:
                builder = ApplicationBuilder().with_graph(graph).with_identifiers(app_id=ticket["id"])
                builder = builder.initialize_from(persister, True, ticket, names[0]).with_state_persister(persister)
                await (await builder.abuild()).arun(halt_after=names[-1:])

        started = perf_counter()
        await asyncio.gather(*(work() for _ in range(IN_FLIGHT)))
        return perf_counter() - started


if __name__ == "__main__":
    print(asyncio.run(main(*map(Path, sys.argv[1:]))))
