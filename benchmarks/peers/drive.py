"""python -m benchmarks.peers.drive PEER FOLDER TICKETS IN_FLIGHT WARM_UP STORE

Keeps tickets in flight through one peer, and prints the seconds that they took together and each. Starting, reading
the file and the first WARM_UP tickets are not timed. With one in flight, the peer rests before each ticket.
A peer gets the event loop and the garbage collector's settings that `pipeline worker` takes.
"""

import asyncio
import gc
import importlib
import json
import os
import random
import sys
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AsyncExitStack
from pathlib import Path
from time import perf_counter

import uvloop

from benchmarks.peers.chain import State, chain_of


def rests() -> Iterator[float]:
    """In seconds. Uneven, so that tickets do not fall into step with anybody's polling."""
    chance = random.Random(0)
    while True:
        yield chance.uniform(0.01, 0.05)


async def timed(run: Callable[[State], Awaitable[None]], tickets: list[State], in_flight: int) -> dict[str, object]:
    queue, each = zip(tickets, rests(), strict=False), []

    async def lane() -> None:
        for ticket, rest in queue:
            if in_flight == 1:
                await asyncio.sleep(rest)
            began = perf_counter()
            await run(ticket)
            each.append(perf_counter() - began)

    began = perf_counter()
    await asyncio.gather(*(lane() for _ in range(in_flight)))
    return {"seconds": perf_counter() - began, "each": each}


async def main(name: str, folder: Path, file: Path, in_flight: int, warm_up: int, store: str) -> None:
    tickets = [json.loads(line) for line in file.read_text().splitlines()]
    async with AsyncExitStack() as stack:
        if name == "pipeline":
            import pipeline

            client = await stack.enter_async_context(pipeline.connect(folder))

            async def run(ticket: State) -> None:
                assert (await client.submit(ticket)).status == "finished"

        else:
            from openai import AsyncOpenAI, DefaultAioHttpClient

            model = None
            if "OPENAI_BASE_URL" in os.environ:
                model = await stack.enter_async_context(AsyncOpenAI(api_key="none", http_client=DefaultAioHttpClient()))
            chain = chain_of(folder, model)
            peer = importlib.import_module(f"benchmarks.peers.on_{name}")
            answer = await stack.enter_async_context(peer.running(chain, store))

            async def run(ticket: State) -> None:
                state = await answer(ticket)
                assert all(node in state for node in chain)

        await timed(run, tickets[:warm_up], in_flight)
        gc.freeze()
        gc.set_threshold(50_000, 20, 20)
        print(json.dumps(await timed(run, tickets[warm_up:], in_flight)))


if __name__ == "__main__":
    name, folder, file, in_flight, warm_up, store = sys.argv[1:]
    uvloop.run(main(name, Path(folder), Path(file), int(in_flight), int(warm_up), store))
