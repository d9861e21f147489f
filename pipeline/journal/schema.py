"""The journal's tables.

`reports`, `events` and `dead` hold the records as they came. All else follows from them, and is made again when they
change. What customers wrote is in those three and in `words`, and nowhere else.
"""

from dataclasses import dataclass, fields

FORMAT = 4


@dataclass(slots=True)
class Counts:
    """What one admission of a ticket adds to the sums. Whole numbers, so that their order of adding does not matter."""

    admitted: int = 1
    # Its whole life, for the indicators.
    settled: int = 0
    resolved: int = 0
    handed_off: int = 0
    failed: int = 0
    reopened: int = 0
    invalid: int = 0
    tokens: int = 0
    priced: int = 0
    cost: int = 0  # in NANO
    # Its first run, for comparing versions.
    first_rested: int = 0
    first_handed_off: int = 0
    first_failed: int = 0
    first_invalid: int = 0
    first_log_latency: int = 0  # in NANO
    first_log_latency_squared: int = 0  # in NANO
    first_priced: int = 0
    first_cost: int = 0  # in NANO
    first_cost_squared: int = 0  # in PICO


NANO, PICO = 10**9, 10**12
COUNTS = [field.name for field in fields(Counts)]
_COUNTS = ", ".join(f"{name} INTEGER" for name in COUNTS)

STATEMENTS = f"""
CREATE TABLE source (origin TEXT, reports_seen INTEGER DEFAULT 0, events_seen INTEGER DEFAULT 0);
CREATE TABLE cursors (topic TEXT, partition INTEGER, next INTEGER, PRIMARY KEY (topic, partition)) WITHOUT ROWID;

CREATE TABLE reports (
    id INTEGER PRIMARY KEY AUTOINCREMENT, superseded INTEGER DEFAULT 0,
    task_id TEXT, digest TEXT, status TEXT, state TEXT, waits_for TEXT, cause TEXT, redrivable INTEGER,
    attempt INTEGER, remembered_until REAL, redriven INTEGER, trace_id TEXT, progress INTEGER, at REAL, record BLOB
);
CREATE INDEX reports_by_task ON reports (task_id);
CREATE INDEX reports_by_age ON reports (at);
CREATE INDEX reports_standing ON reports (status, state, superseded) WHERE NOT superseded;

CREATE TABLE events (
    id INTEGER PRIMARY KEY AUTOINCREMENT, task_id TEXT, partition INTEGER, at REAL, trace_id TEXT, attempt INTEGER,
    action TEXT, status TEXT, node TEXT, next TEXT, version TEXT, wait_id TEXT, wrote TEXT, record BLOB
);
CREATE INDEX events_by_task ON events (task_id);
CREATE INDEX events_by_age ON events (at);

CREATE TABLE dead (partition INTEGER, offset INTEGER, task_id TEXT, at REAL, record BLOB);
CREATE INDEX dead_by_task ON dead (task_id);
CREATE INDEX dead_by_age ON dead (at, partition, offset);

CREATE TABLE erased (task_id TEXT, at REAL);
CREATE TABLE stale (task_id TEXT PRIMARY KEY) WITHOUT ROWID;

CREATE TABLE tasks (
    id INTEGER PRIMARY KEY, task_id TEXT UNIQUE, status TEXT, state TEXT, version TEXT, cause TEXT, waits_for TEXT,
    wait_id TEXT, redrivable_until REAL, started REAL, since REAL, report INTEGER, admission INTEGER, sources TEXT,
    customer_id TEXT, urgent INTEGER DEFAULT 0
);
CREATE INDEX tasks_by_start ON tasks (started, task_id, status, version, cause);
CREATE INDEX tasks_by_customer ON tasks (customer_id, started) WHERE customer_id IS NOT NULL;
CREATE INDEX tasks_waiting ON tasks (waits_for = 'decision', NOT urgent, since, task_id, waits_for)
    WHERE status = 'waiting';
CREATE INDEX tasks_open ON tasks (version, status, state) WHERE status IN ('running', 'waiting');
CREATE INDEX tasks_redrivable ON tasks (since, task_id, redrivable_until, version) WHERE redrivable_until IS NOT NULL;
CREATE VIRTUAL TABLE words USING fts5 (text, columnsize = 0, tokenize = 'unicode61 remove_diacritics 2');

CREATE TABLE admissions (task_id TEXT, at REAL, version TEXT, reason TEXT, {_COUNTS});
CREATE INDEX admissions_by_task ON admissions (task_id);
CREATE INDEX admissions_by_age ON admissions (at);

CREATE TABLE sums (
    span INTEGER, at INTEGER, version TEXT, reason TEXT, {_COUNTS}, PRIMARY KEY (span, at, version, reason)
) WITHOUT ROWID;

CREATE TABLE steps (
    span INTEGER, at INTEGER, node TEXT, version TEXT, bin INTEGER, steps INTEGER, errors INTEGER, micros INTEGER,
    PRIMARY KEY (span, at, node, version, bin)
) WITHOUT ROWID;

PRAGMA user_version = {FORMAT}
""".split(";")
