"""Why the cluster cannot be reached. aiokafka's clients only say that it cannot, so this connects by itself."""

import asyncio
import socket
import ssl
from collections.abc import Sequence
from typing import Any

from aiokafka import errors
from aiokafka.conn import get_ip_port_afi
from aiokafka.protocol.metadata import MetadataRequest

from pipeline.backends.kafka.connection import Connection
from pipeline.backends.kafka.security import Security
from pipeline.errors import Unavailable

GREETING_SECONDS = 8


class _Silence(Unavailable):
    """Nothing answers there, which says less than a refusal does."""


async def greet(hosts: Sequence[str], security: Security) -> None:
    """Returns if one of the hosts lets us in, and so does one of the brokers that it names. Raises Unavailable."""
    try:
        brokers = await _first([get_ip_port_afi(host)[:2] for host in hosts], security)
    except _Silence as silence:
        fix = "Check --broker, or start one: `pipeline broker`."
        raise Unavailable(f"no broker answers at {silence}. {fix}") from None
    if not any(f"{host}:{port}" in hosts for host, port in brokers):
        try:
            await _first(brokers, security)
        except _Silence as silence:
            fix = "Its advertised.listeners must be addresses that this machine can reach."
            raise Unavailable(f"Kafka at {','.join(hosts)} sends its clients to {silence}. {fix}") from None


async def _first(places: Sequence[tuple[str, int]], security: Security) -> list[tuple[str, int]]:
    tries = [asyncio.create_task(_ask(host, port, security)) for host, port in places]
    failures: list[Unavailable] = []
    try:
        for attempt in asyncio.as_completed(tries):
            try:
                return await attempt
            except Unavailable as failure:
                failures.append(failure)
    finally:
        for task in tries:
            task.cancel()
        await asyncio.gather(*tries, return_exceptions=True)
    refusal = next((failure for failure in failures if not isinstance(failure, _Silence)), None)
    raise refusal or _Silence(", ".join(map(str, failures)) or "no address")


async def _ask(host: str, port: int, security: Security) -> list[tuple[str, int]]:
    """The brokers of the cluster."""
    connection, admitted = Connection(host, port, client_id="pipeline", **security.options), False
    try:
        async with asyncio.timeout(GREETING_SECONDS):
            await connection.connect()
            admitted = True
            metadata: Any = await connection.send(MetadataRequest([]))
        return [(name, number) for _, name, number, *_ in metadata.brokers]
    except (OSError, ValueError, OverflowError, errors.KafkaError) as error:
        raise _explain(f"{host}:{port}", error.__cause__ or error, security, admitted=admitted) from None
    finally:
        connection.close()


def _explain(place: str, error: BaseException, security: Security, *, admitted: bool) -> Unavailable:
    """A broker that dislikes its client mostly just hangs up, so the moment at which it did is the clue."""
    match error:
        case ssl.SSLCertVerificationError():
            fix = "PIPELINE_TLS_CA must hold its authority, and --broker must be a name that is in it."
            return Unavailable(f"the certificate of {place} is not trusted: {error.verify_message.rstrip('.')}. {fix}")
        case errors.SaslAuthenticationFailed():
            fix = "Check PIPELINE_SASL_USERNAME, PIPELINE_SASL_PASSWORD and PIPELINE_SASL_MECHANISM."
            return Unavailable(f"{place} refused the user name or the password, under {security.mechanism}. {fix}")
        case errors.UnsupportedSaslMechanismError():
            return Unavailable(f"{place} does not offer {security.mechanism}. Set another PIPELINE_SASL_MECHANISM.")
        case errors.IllegalSaslStateError():
            return Unavailable(f"{place} takes no SASL login. Use another port, or unset the PIPELINE_SASL_* settings.")
        case TimeoutError() | asyncio.CancelledError():
            return _Silence(f"{place} (silent for {GREETING_SECONDS} s)")
        case socket.gaierror() | UnicodeError():
            return _Silence(f"{place} (no such host)")
        case ssl.SSLError() | ConnectionResetError() | BrokenPipeError() | EOFError() | errors.KafkaConnectionError():
            return Unavailable(f"{place} hung up. {_what_it_may_want(error, security, admitted=admitted)}")
    return _Silence(f"{place} ({getattr(error, 'strerror', None) or error})")


def _what_it_may_want(error: BaseException, security: Security, *, admitted: bool) -> str:
    if admitted and not security.mechanism:
        return "It probably wants a login: set PIPELINE_SASL_USERNAME and PIPELINE_SASL_PASSWORD."
    if not security.tls:
        return "If it is Kafka, it probably wants TLS: set PIPELINE_TLS=true."
    certificate = "a client certificate that it trusts (PIPELINE_TLS_CERT and PIPELINE_TLS_KEY)"
    if "CERTIFICATE" in (reason := getattr(error, "reason", None) or "") or "UNKNOWN_CA" in reason:
        return f"It wants {certificate}."
    return f"Either it speaks no TLS on that port (PIPELINE_TLS=false), or it wants {certificate}."
