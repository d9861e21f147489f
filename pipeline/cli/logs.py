"""Logs and progress, on stderr: readable on a terminal, and JSON elsewhere. They hold no ticket text and no key."""

import logging
import os
import sys
import time
import traceback
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress

import structlog
from structlog.typing import EventDict, Processor

from pipeline.cli.printing import harmless
from pipeline.log import log

QUIET_SECONDS = 0.5
LOG_SECONDS = 5


class _Stderr(logging.Handler):
    """Looks `sys.stderr` up for each line, since a progress bar replaces it."""

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):
            print(self.format(record), file=sys.stderr, flush=True)


def configure() -> None:
    common: list[Processor] = [structlog.stdlib.add_log_level, _without_messages]
    render: list[Processor] = [structlog.stdlib.ProcessorFormatter.remove_processors_meta]
    if sys.stderr.isatty():
        common.append(structlog.processors.TimeStamper("%H:%M:%S", utc=False))
        colors = not os.environ.get("NO_COLOR")
        render += [_for_a_terminal, structlog.dev.ConsoleRenderer(colors=colors, sort_keys=False, pad_level=False)]
    else:
        common.append(structlog.processors.TimeStamper("iso"))
        render.append(structlog.processors.JSONRenderer())
    handler = _Stderr()
    handler.setFormatter(structlog.stdlib.ProcessorFormatter(processors=render, foreign_pre_chain=common))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    warnings.showwarning = _log_warning
    level = logging.getLevelNamesMapping().get(os.environ.get("PIPELINE_LOG_LEVEL", "").upper(), logging.INFO)
    logging.getLogger("pipeline").setLevel(level)
    # aiokafka logs every retry as an error, and at its debug level the records themselves.
    logging.getLogger("aiokafka").setLevel(logging.INFO if level == logging.DEBUG else logging.CRITICAL)
    logging.getLogger("asyncio").addFilter(_not_an_echo)
    structlog.configure(
        processors=[structlog.stdlib.filter_by_level, *common, structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
    )


def _not_an_echo(record: logging.LogRecord) -> bool:
    """A Kafka client that has been replaced leaves futures behind, with the error that was logged already."""
    return not (record.exc_info and type(record.exc_info[1]).__module__.startswith("aiokafka"))


def _without_messages(logger: object, method: str, event: EventDict) -> EventDict:
    """An exception's message may quote a ticket, so only its type and its frames are logged."""
    if (record := event.get("_record")) and record.name == "asyncio":
        event["event"] = str(event["event"]).partition("\n")[0]  # the rest shows the task, with its exception
    info = event.pop("exc_info", None)
    error = (
        info[1] if isinstance(info, tuple) else info if isinstance(info, BaseException) else info and sys.exception()
    )
    if error:
        event["error"] = type(error).__name__
        event["frames"] = [f"{frame.filename}:{frame.lineno}" for frame in traceback.extract_tb(error.__traceback__)]
    return event


def _log_warning(
    message: object, category: type[Warning], filename: str, lineno: int, *_: object, **__: object
) -> None:
    """Likewise: pydantic's warnings, for one, quote the value."""
    log.warning("Python warning", category=category.__name__, file=filename, line=lineno)


def _for_a_terminal(logger: object, method: str, event: EventDict) -> EventDict:
    return {key: harmless(value) if isinstance(value, str) else value for key, value in event.items()}


@contextmanager
def progress(what: str) -> Iterator[Callable[..., None]]:
    """Gives `update(done, total=None)`. Work that is over within a moment shows nothing."""
    terminal = sys.stderr.isatty()
    show: Callable[[int, int | None], None] | None = None
    next_at: float | None = None

    def update(done: int, total: int | None = None) -> None:
        nonlocal show, next_at
        now = time.monotonic()
        next_at = next_at or now + QUIET_SECONDS
        if now >= next_at:
            next_at = now + (0.1 if terminal else LOG_SECONDS)
            show = show or (_bar(what, stack) if terminal else lambda n, of: log.info(what, done=n, total=of))
            show(done, total)

    with ExitStack() as stack:
        yield update


def _bar(what: str, stack: ExitStack) -> Callable[[int, int | None], None]:
    from rich import progress
    from rich.console import Console

    columns = (what, progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeElapsedColumn())
    bar = progress.Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
    task = stack.enter_context(bar).add_task(what, total=None)
    bar.console.show_cursor()  # a second Ctrl-C leaves no chance to bring it back
    return lambda done, total: bar.update(task, completed=done, total=total)
