"""How to reach the cluster, and what its errors mean to a user."""

import asyncio
import logging
import re
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from aiokafka import errors

from pipeline.backends.kafka.access import denial_in
from pipeline.backends.kafka.greeting import greet
from pipeline.backends.kafka.security import Security
from pipeline.errors import InputError, ServiceError, Unavailable

REQUEST_SECONDS = 15
PATIENCE_SECONDS = 45
CLOSE_SECONDS = 2

# aiokafka logs every retry as a warning, which Python would print in a program that has set up no logging.
logging.getLogger("aiokafka").addHandler(logging.NullHandler())

# No number of tries helps with these.
FINAL_ERRORS = (
    errors.AuthenticationFailedError,
    errors.ClusterAuthorizationFailedError,
    errors.GroupAuthorizationFailedError,
    errors.IncompatibleBrokerVersion,
    errors.InvalidSessionTimeoutError,
    errors.InvalidTransactionTimeout,
    errors.MessageSizeTooLargeError,
    errors.TopicAuthorizationFailedError,
    errors.TransactionalIdAuthorizationFailed,
    errors.UnsupportedCodecError,
)


@dataclass(frozen=True)
class Cluster:
    address: str
    prefix: str  # of the workflow's topics, groups and transactional ids
    security: Security = field(default_factory=Security.from_environment)

    def __post_init__(self) -> None:
        if not all(re.fullmatch(r"(\[[0-9a-fA-F:]+\]|[\w.-]+):\d{1,5}", host) for host in self._hosts):
            raise InputError("the broker's address must be HOST:PORT, or several with commas, such as localhost:9092.")

    @property
    def _hosts(self) -> list[str]:
        return [host.strip() for host in self.address.split(",")]

    @property
    def options(self) -> dict[str, Any]:
        """What every client is made with."""
        return {
            "bootstrap_servers": self._hosts,
            "client_id": "pipeline",
            "request_timeout_ms": REQUEST_SECONDS * 1000,
            "metadata_max_age_ms": 20_000,  # how soon new partitions are noticed
            **self.security.options,
        }

    async def greet(self) -> None:
        """Raises Unavailable with the cause, if a client could not get in."""
        await greet(self._hosts, self.security)

    def failure(self, doing: str, error: BaseException) -> ServiceError:
        return denial_in(error) or Unavailable(f"Kafka at {self.address} failed while {doing}: {cause_of(error)}.")

    @asynccontextmanager
    async def asking(self, doing: str) -> AsyncIterator[None]:
        """aiokafka retries many requests for ever. Within this block they end, as a ServiceError."""
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                yield
        except (errors.KafkaError, TimeoutError) as error:
            if isinstance(error, errors.KafkaConnectionError | errors.NodeNotReadyError):
                await self.greet()
            raise self.failure(doing, error) from error


def cause_of(error: BaseException) -> str:
    return "no answer in time" if isinstance(error, TimeoutError) else str(error.__cause__ or error)


async def shut(stopping: Awaitable[None], client: Any) -> None:
    """Stopping waits for a broker that may be gone, and raises again whatever has broken the client."""
    task = asyncio.ensure_future(stopping)
    task.add_done_callback(lambda done: done.cancelled() or done.exception())
    try:
        await asyncio.wait([task], timeout=CLOSE_SECONDS)
    finally:
        task.cancel()
        with suppress(Exception):
            await client.close()
