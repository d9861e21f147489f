"""How a command ends: a message in place of a traceback, and an exit status."""

import errno
import gc
import os
import sys
from contextlib import redirect_stdout

import click

from pipeline.cli.printing import ReaderGone, note
from pipeline.errors import InputError, ServiceError

DONE, FAILED, BAD_INPUT, INTERRUPTED = 0, 1, 2, 130

_WRONG_PATH = {errno.EACCES, errno.EROFS, errno.ENOTDIR, errno.EISDIR, errno.ENAMETOOLONG, errno.ELOOP}


class Command(click.Command):
    """Its callback may be async, and may return the exit status."""

    def invoke(self, ctx: click.Context) -> None:
        import inspect

        _begin()
        try:
            with redirect_stdout(sys.stderr):
                status = super().invoke(ctx)
                if inspect.iscoroutine(status):
                    import uvloop

                    status = uvloop.run(status)
        except KeyboardInterrupt:
            status = INTERRUPTED
        except ReaderGone:
            status = DONE
        except Exception as error:
            if (known := _known(error)) is None:
                raise
            status = _explain(known)
        _exit(status or DONE)


def _begin() -> None:
    gc.set_threshold(50_000, 20, 20)  # imports make many objects, and no garbage
    from pipeline.cli import logs

    logs.configure()


def _known(error: BaseException) -> Exception | None:
    if isinstance(error, BaseExceptionGroup):
        return next(filter(None, map(_known, error.exceptions)), None)
    return error if isinstance(error, InputError | ServiceError | OSError) else None


def _explain(error: Exception) -> int:
    if isinstance(error, OSError):
        place = f"{error.filename}: " if error.filename else ""
        note(f"error: {place}{error.strerror or repr(error)}.")
        return BAD_INPUT if error.errno in _WRONG_PATH else FAILED
    note(error if hasattr(error, "faults") else f"error: {error}")
    return BAD_INPUT if isinstance(error, InputError) else FAILED


def _exit(status: int) -> None:
    from pipeline.client.process import threads_left

    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:  # reported already; Python would try again on its way out
        os._exit(status)
    if threads_left():
        os._exit(status)
    sys.exit(status)
