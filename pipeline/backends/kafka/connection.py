"""aiokafka's connection, mended. Importing this puts it in the place of the original, for all clients."""

import logging
import math
import time
from collections.abc import Awaitable
from typing import Any

from aiokafka import conn
from aiokafka.protocol.admin import SaslAuthenticateRequest

SESSION_SHARE = 0.7  # of a SASL session. The rest is for requests that queue behind a slow one


class Connection(conn.AIOKafkaConnection):  # type: ignore[misc]
    _retires_at = math.inf

    def send(self, request: object, expect_response: bool = True) -> Any:
        # aiokafka expects an OSError from a broken socket. uvloop raises RuntimeError, which would end the client.
        if self._writer is not None and self._writer.is_closing():
            self.close(reason=conn.CloseReason.CONNECTION_BROKEN)
        answer = super().send(request, expect_response)
        return self._note_session(answer) if isinstance(request, SaslAuthenticateRequest) else answer

    def connected(self) -> bool:
        """aiokafka cannot authenticate again, and the broker would cut off its first request after the session's end.

        A client asks this before each request. Towards that end an idle connection closes, and is replaced.
        """
        if not self._requests and time.monotonic() > self._retires_at:
            self.close(reason=conn.CloseReason.IDLE_DROP)
        return bool(super().connected())

    def close(self, reason: object = None, exc: BaseException | None = None) -> Any:
        writer, closed = self._writer, super().close(reason, exc)
        if writer is not None and self._ssl_context is not None:
            writer.transport.abort()  # TLS would wait for 30 s for the farewell of a broker that is gone
        return closed

    async def _note_session(self, answer: Awaitable[Any]) -> Any:
        asked, response = time.monotonic(), await answer
        if seconds := getattr(response, "session_lifetime_ms", 0) / 1000:
            self._retires_at = asked + seconds * SESSION_SHARE
        return response


def _not_a_login(record: logging.LogRecord) -> bool:
    """At its debug level aiokafka logs every request, and a program that uses our API may turn that on."""
    holds_password = any(type(value).__name__.startswith("SaslAuthenticate") for value in record.args or ())
    return not (holds_password or str(record.msg).startswith("Authenticated as"))


conn.AIOKafkaConnection = Connection
conn.log.addFilter(_not_a_login)
