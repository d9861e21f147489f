"""The user's own Python: finding a function by `module:name`, and calling it so that it harms only its task."""

import asyncio
import importlib
import importlib.util
import inspect
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from hashlib import blake2b
from pathlib import Path
from types import ModuleType
from typing import Any

from pipeline.errors import CallError, InputError
from pipeline.tools.declaring import declaration_of
from pipeline.workflow.faults import Fault, FaultyWorkflow, suggest

# Each stage's concurrency bounds the threads. A bound here would let one hung function starve the others.
_threads = ThreadPoolExecutor(sys.maxsize, "step")
_running: set[Future[Any]] = set()
_first_digests: dict[Path, str] = {}


def any_still_running() -> bool:
    """A thread cannot be stopped, so one that outlived its timeout would keep the process from ending."""
    return bool(_running)


async def in_thread(function: Callable[..., Any], /, *args: Any, **keywords: Any) -> Any:
    def call() -> Any:
        try:
            return function(*args, **keywords)
        except StopIteration as error:  # an asyncio future cannot hold this one, and would never end
            raise RuntimeError("the function raised StopIteration") from error

    future = _threads.submit(call)
    _running.add(future)
    future.add_done_callback(_running.discard)
    return await asyncio.wrap_future(future)


class Function:
    def __init__(self, folder: Path, reference: str) -> None:
        module_name, _, name = reference.partition(":")
        if module_name.endswith(".py") or not all(part.isidentifier() for part in (name, *module_name.split("."))):
            raise InputError(f'"{reference}" does not name a function. Write it as module:name, such as steps:greet.')
        self._folder = folder.resolve()
        module = _import(self._folder, module_name)
        function = getattr(module, name, None)
        if not callable(function):
            defined = [key for key, value in vars(module).items() if inspect.isfunction(value)]
            fix = suggest(name, defined) if defined else "Define it."
            raise InputError(f'{module_name} has no function "{name}". {fix}')
        self.reference = reference
        try:
            self.signature = inspect.signature(function)
        except ValueError:
            raise InputError(f"{reference} is not written in Python. Call it from a function of your own.") from None
        source = getattr(module, "__file__", None)
        self.digest = _digest(Path(source)) if source else ""
        self._function: Callable[..., Any] = function
        self._is_async = inspect.iscoroutinefunction(function)
        self.declaration = declaration_of(function)
        self.docstring = " ".join((function.__doc__ or "").split())

    def typed_parameters(self) -> list[inspect.Parameter]:
        try:
            return list(inspect.signature(self._function, eval_str=True).parameters.values())
        except Exception as error:
            raise InputError(f"the annotations of {self.reference} cannot be read: {_describe(error)}.") from None

    def must_take(self, what: str, /, *args: Any, **keywords: Any) -> None:
        try:
            self.signature.bind(*args, **keywords)
        except TypeError as error:
            raise InputError(f"{self.reference} must take {what}: {error}.") from None

    async def __call__(self, /, *args: Any, **keywords: Any) -> Any:
        try:
            if self._is_async:
                return await self._function(*args, **keywords)
            value = await in_thread(self._function, *args, **keywords)
            return await value if inspect.isawaitable(value) else value
        except CallError as error:
            error.code = str(error.code)  # it is stored, and a task with a number there could not be read again
            raise
        except GeneratorExit:
            raise
        except BaseException as error:
            runner = asyncio.current_task()
            if isinstance(error, asyncio.CancelledError) and runner is not None and runner.cancelling():
                raise
            passing = isinstance(error, TimeoutError | ConnectionError)
            place = _place(error, self._folder)
            message = f"{self.reference} raised {_describe(error)}" + (f" ({place[0]}:{place[1]})" if place else "")
            # Nobody knows how far it got.
            raise CallError(type(error).__name__, message, passing=passing, doubtful=True) from error


def declared_tools(folder: Path, module: str) -> list[str]:
    """The functions with `@tool` in one of the folder's own files, if it has that file."""
    if not (folder / f"{module}.py").is_file():
        return []
    return [name for name, value in vars(_import(folder.resolve(), module)).items() if declaration_of(value)]


def _import(folder: Path, name: str) -> ModuleType:
    # Last on the path, so that the folder's files can import each other but hide no library.
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    path = folder.joinpath(*name.split(".")).with_suffix(".py")
    try:
        importlib.invalidate_caches()
        found = importlib.util.find_spec(name) if "." not in name else None
        if not path.is_file() or "." in name:
            return importlib.import_module(name)
        digest = _digest(path)
        if found is not None and found.origin == str(path) and _first_digests.setdefault(path, digest) == digest:
            return importlib.import_module(name)
        # A library or another workflow's file has the same name, or the file has been edited for a new version.
        alias = f"{name}_{blake2b(bytes(path), digest_size=4).hexdigest()}_{digest}"
        if alias not in sys.modules:
            spec = importlib.util.spec_from_file_location(alias, path)
            assert spec is not None and spec.loader is not None
            module = sys.modules[alias] = importlib.util.module_from_spec(spec)
            try:
                spec.loader.exec_module(module)
            except BaseException:
                del sys.modules[alias]
                raise
        return sys.modules[alias]
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and error.name == name.partition(".")[0]:
            raise InputError(f"{path.relative_to(folder)} does not exist. Create it in the workflow folder.") from None
        if place := _place(error, folder):
            raise FaultyWorkflow([Fault(*place, f"{_describe(error)}. Mend this line.")]) from None
        raise InputError(f"importing {name} raised {_describe(error)}. Mend that module.") from None


def _digest(path: Path) -> str:
    return blake2b(path.read_bytes(), digest_size=4).hexdigest()


def _describe(error: BaseException) -> str:
    said = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {said}".removesuffix(": ")


def _place(error: BaseException, folder: Path) -> tuple[str, int] | None:
    """The last line of the user's own files on the way to the error."""
    places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno or 1))
    for name, line in reversed(places):
        if Path(name).is_relative_to(folder) and "site-packages" not in name:
            return Path(name).relative_to(folder).as_posix(), line
    return None
