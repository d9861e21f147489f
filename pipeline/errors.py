"""Errors, split by whose fault they are. Each message gives the event and, where there is one, the fix."""


class InputError(Exception):
    """A file, an option or a setting is wrong. The command ends with status 2."""


class ServiceError(Exception):
    """The broker, the store or a download failed, and the work cannot go on. The command ends with status 1."""


class Unavailable(ServiceError):
    """The broker failed, or did not answer. A command ends with it; a worker tries again."""


class Denied(ServiceError):
    """The broker's ACLs do not allow it, so trying again does not help."""


class CallError(Exception):
    """One call to a model, a tool or a step failed. Only its task is affected.

    `code` is for programs and transitions, such as "TIMEOUT". A `passing` error is worth another try, after
    `retry_after` seconds if the other side named a time. `doubtful` means that the call may have had its effect.
    """

    def __init__(
        self,
        code: str,
        message: str,
        *,
        passing: bool = False,
        doubtful: bool = False,
        retry_after: float | None = None,
    ) -> None:
        super().__init__(message)
        self.code = code
        self.passing = passing
        self.doubtful = doubtful
        self.retry_after = retry_after


def first_of(error: Exception) -> Exception:
    """What a task group wrapped."""
    return first_of(error.exceptions[0]) if isinstance(error, ExceptionGroup) else error
