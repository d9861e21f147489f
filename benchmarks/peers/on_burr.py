"""Burr on SQLite in WAL mode, synced at every commit. It stores the state after each step."""

from contextlib import asynccontextmanager
from itertools import pairwise

from burr.core import ApplicationBuilder, State, action
from burr.core.graph import GraphBuilder
from burr.integrations.persisters.b_aiosqlite import AsyncSQLitePersister

from benchmarks.peers.chain import Chain, Step


def _action(step: Step, name: str, earlier: list[str]):
    @action(reads=["id", "text", *earlier], writes=[name])
    async def run(state: State) -> State:
        return state.update(**await step(state))

    return run


@asynccontextmanager
async def running(chain: Chain, path: str):
    names = list(chain)
    actions = {name: _action(chain[name], name, names[:place]) for place, name in enumerate(names)}
    graph = GraphBuilder().with_actions(**actions).with_transitions(*pairwise(names)).build()
    async with AsyncSQLitePersister.from_values(path) as persister:
        await persister.connection.execute_fetchall("PRAGMA journal_mode = WAL")
        await persister.initialize()

        async def answer(ticket):
            builder = ApplicationBuilder().with_graph(graph).with_identifiers(app_id=ticket["id"])
            builder = builder.initialize_from(persister, True, ticket, names[0]).with_state_persister(persister)
            return (await (await builder.abuild()).arun(halt_after=names[-1:]))[-1]

        yield answer
