"""LangGraph on SQLite, which it keeps in WAL mode. A step's checkpoint is stored before the next step starts."""

from contextlib import asynccontextmanager
from typing import Any, TypedDict

from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
from langgraph.graph import StateGraph

from benchmarks.peers.chain import Chain


@asynccontextmanager
async def running(chain: Chain, path: str):
    shape = TypedDict("shape", dict.fromkeys(["id", "text", *chain], Any), total=False)
    builder = StateGraph(shape).add_sequence(list(chain.items())).set_entry_point(next(iter(chain)))
    async with AsyncSqliteSaver.from_conn_string(path) as saver:
        graph = builder.compile(checkpointer=saver)
        yield lambda ticket: graph.ainvoke(ticket, {"configurable": {"thread_id": ticket["id"]}}, durability="sync")
