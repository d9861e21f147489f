"""DBOS on PostgreSQL with its stock settings. Workflows are called directly, which is quicker than through a queue."""

from contextlib import asynccontextmanager

from dbos import DBOS, SetWorkflowID

from benchmarks.peers.chain import Chain


@asynccontextmanager
async def running(chain: Chain, url: str):
    steps = [DBOS.step(name=name)(step) for name, step in chain.items()]

    @DBOS.workflow()
    async def handle(state):
        for step in steps:
            state = state | await step(state)
        return state

    async def answer(ticket):
        with SetWorkflowID(ticket["id"]):
            return await handle(ticket)

    DBOS(config={"name": "bench", "system_database_url": url, "enable_otlp": False, "log_level": "ERROR"})
    DBOS.launch()
    try:
        yield answer
    finally:
        DBOS.destroy()
