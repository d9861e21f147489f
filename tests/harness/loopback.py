"""A real HTTP server on loopback. It has its own thread, so sync tests, async tests and subprocesses can call it."""

import asyncio
import threading
from concurrent.futures import Future

from aiohttp import web


class LoopbackServer:
    """`with LoopbackServer(handler) as server:` sends every method and path under `server.url` to the handler."""

    def __init__(self, handler):
        self._handler = handler

    def __enter__(self):
        started = Future()
        self._thread = threading.Thread(target=self._run, args=[started], daemon=True)
        self._thread.start()
        self.port = started.result()
        return self

    def __exit__(self, *exc_info):
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def _run(self, started):
        try:
            asyncio.run(self._serve(started))
        except Exception as error:
            started.set_exception(error)

    async def _serve(self, started):
        self._loop, self._stopping = asyncio.get_running_loop(), asyncio.Event()
        app = web.Application(client_max_size=64 * 2**20)
        app.router.add_route("*", "/{path:.*}", self._handler)
        # A handler that hangs on purpose must not hold up the end of its test.
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.05)
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", 0, backlog=2048).start()
            started.set_result(runner.addresses[0][1])
            await self._stopping.wait()
        finally:
            await runner.cleanup()
