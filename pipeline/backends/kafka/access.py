"""The least ACLs that a workflow runs with, and the one that a refusal asks for."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from aiokafka import errors

from pipeline.errors import Denied
from pipeline.records import topics

ANY = "any access, even Describe,"

_LEDGER = topics.lanes(topics.LEDGER)
_USERS = (topics.TICKETS, topics.SIGNALS)
_OUTPUTS = (topics.RESULTS, topics.WAITING, topics.REPLIES, topics.EVENTS, topics.DEAD)

# A name that ends in "." is a prefix, so that a deploy which adds a node needs no new ACL.
# Read, Write and Delete each imply Describe. Every program checks the topics' settings before it writes.
_ON_TOPICS: dict[str, dict[tuple[str, ...], tuple[str, ...]]] = {
    "worker": {
        _USERS: ("Read", "Delete"),
        (*_LEDGER, "stage."): ("Read", "Write", "Delete"),
        ("table.", topics.CONTROL): ("Read", "Write"),
        _OUTPUTS: ("Write",),
    },
    "operator": {
        (*_USERS, *_LEDGER, topics.CONTROL): ("Read", "Write"),
        ("stage.", *_OUTPUTS): ("Read",),
        ("table.",): ("Describe",),
    },
}


class Acl(NamedTuple):
    role: str
    resource: str
    pattern: str
    name: str
    operations: tuple[str, ...]


def acls_of(prefix: str) -> list[Acl]:
    """A `worker` runs stages. An `operator` is any other command, and the monitor."""
    acls = [
        Acl(role, "topic", "prefixed" if name.endswith(".") else "literal", prefix + name, operations)
        for role, rights in _ON_TOPICS.items()
        for names, operations in rights.items()
        for name in names
    ]
    acls += [Acl(role, "topic", "prefixed", prefix, ("DescribeConfigs",)) for role in _ON_TOPICS]
    acls += [
        Acl("worker", "group", "prefixed", prefix, ("Read",)),
        Acl("worker", "transactional-id", "prefixed", prefix, ("Write",)),
        Acl("operator", "group", "prefixed", prefix, ("Describe",)),
    ]
    return sorted(acls, key=lambda acl: acl.role != "worker")


def denied(operation: str, resource: str, names: list[str], fix: str = "") -> Denied:
    shown = ", ".join(sorted(names)[:3]) + (f" and {len(names) - 3} more" if len(names) > 3 else "")
    fix = fix or "`pipeline topics` lists the ACLs to ask for."
    return Denied(f"Kafka denies this user {operation} on the {resource} {shown}. {fix}")


def denial_in(error: BaseException) -> Denied | None:
    """aiokafka's errors name the resource, but no operation. These are a consumer's and a transaction's."""
    match error:
        case errors.TopicAuthorizationFailedError():
            return denied("Read", "topic", _named(error))
        case errors.GroupAuthorizationFailedError():
            return denied("Read", "group", _named(error))
        case errors.TransactionalIdAuthorizationFailed():
            return denied("Write", "transactional-id", _named(error))
    return None


@contextmanager
def needing(operation: str, names: list[str] | None = None) -> Iterator[None]:
    """For what is done to topics, other than reading. `names` are for a request whose error names none."""
    try:
        yield
    except errors.TopicAuthorizationFailedError as error:
        raise denied(operation, "topic", names or _named(error)) from None


def _named(error: BaseException) -> list[str]:
    named = error.args[0] if error.args else "of this workflow"
    return [named] if isinstance(named, str) else list(named)
