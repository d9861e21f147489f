"""A worker's `/metrics` and `/healthz`. They share the stages' event loop, so a worker that hangs does not answer."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import PROCESS_COLLECTOR

from pipeline.errors import InputError
from pipeline.runtime.control import BEAT_SECONDS, MISSED_BEATS, Control
from pipeline.runtime.worker import Worker
from pipeline.telemetry.exposition import CONTENT_TYPE, Page
from pipeline.telemetry.tally import Tally

LOOPBACK = "127.0.0.1"  # also for an empty host, which to a socket means every address
FAILED_COMMITS = 3  # in a row; fewer are usual when a partition changes hands
FAILING_SECONDS = 60  # after which the partition has probably become another worker's


class Endpoint:
    def __init__(self, prefix: str) -> None:
        self._prefix = prefix
        self._watched: tuple[Worker, Tally] | None = None

    def watch(self, worker: Worker, control: Control) -> None:
        self._watched = worker, Tally(control)
        worker.observers.append(self._watched[-1])

    def faults(self) -> list[str]:
        """A model's outage or a pause is none: another worker would do no better."""
        if self._watched is None:
            return ["the worker is starting"]
        worker, tally = self._watched
        found = [
            f"the last {count} commits of {stage} failed"
            for stage, (count, at) in tally.failing.items()
            if count >= FAILED_COMMITS and time.monotonic() < at + FAILING_SECONDS
        ]
        if not worker.is_heard:
            found.append(f"no heartbeat has come back from the control topic within {BEAT_SECONDS * MISSED_BEATS} s")
        return found

    async def health(self, request: web.Request) -> web.Response:
        faults = self.faults()
        return web.Response(status=503 if faults else 200, text="\n".join(faults or ["ok"]) + "\n")

    async def metrics(self, request: web.Request) -> web.Response:
        page = Page(self._prefix)
        page.gauge("healthy", "1 while /healthz answers 200.", [], {(): not self.faults()})
        if self._watched:
            worker, tally = self._watched
            stages = worker.stages
            page.gauge("in_flight", "Steps that are running.", ["stage"], {s.name: s.in_flight for s in stages})
            page.gauge("concurrency", "Steps that may run at once.", ["stage"], {s.name: s.concurrency for s in stages})
            page.gauge("partitions", "Partitions that it serves.", ["stage"], {s.name: s.partitions for s in stages})
            outages = {gate.name: gate.outage is not None for gate in worker.resources.gates}
            page.gauge("connection_down", "1 while a model's or a tool's tasks wait for it.", ["connection"], outages)
            tally.write(page)
        page.families += PROCESS_COLLECTOR.collect()
        return web.Response(body=page.render(), headers={"Content-Type": CONTENT_TYPE})


@asynccontextmanager
async def serving(prefix: str, host: str, port: int) -> AsyncIterator[Endpoint]:
    endpoint, app = Endpoint(prefix), web.Application()
    app.add_routes([web.get("/metrics", endpoint.metrics), web.get("/healthz", endpoint.health)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host or LOOPBACK, port).start()
        except (OSError, UnicodeError) as error:
            fix = "Choose another --metrics-port or --metrics-host."
            raise InputError(f"metrics cannot be served on {host}:{port}: {error}. {fix}") from None
        yield endpoint
    finally:
        await runner.cleanup()
