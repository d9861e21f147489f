"""A folder of articles, followed as it changes. Searches use the last state of it that could be read whole."""

import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from pipeline.errors import InputError, ServiceError
from pipeline.intake.articles import article_files, read_articles
from pipeline.log import log

if TYPE_CHECKING:
    from pipeline.support.knowledge import KnowledgeBase

LOOK_SECONDS = 0.5
_LOOKING_SHARE = 0.02  # of one core, however many files there are

_State = list[tuple[Path, int, int, int]] | str  # each file's size and times, or why they cannot be had


class _Closed(Exception):
    pass


class Library:
    def __init__(self, folder: Path) -> None:
        """Raises InputError for an article that cannot be read. The slow work is left to `open`."""
        self._folder = folder
        self._seen = self._tried = self._state()
        self._articles = read_articles(folder) if folder.exists() else None
        self._cache: Path | None = None
        self._closed = threading.Event()
        self._opening = threading.Lock()
        self._follower = threading.Thread(target=self._follow, name="library", daemon=True)
        self.knowledge: KnowledgeBase | None = None  # until the folder exists

    def open(self, cache: Path | None, progress: Callable[[int, int], None] | None = None) -> None:
        from pipeline.support.knowledge import KnowledgeBase  # numpy is slow to import

        def advance(done: int, total: int) -> None:
            self._unless_closed(done, total)
            if progress:
                progress(done, total)

        with self._opening:
            self._cache = cache
            if self._articles is not None:
                self.knowledge = KnowledgeBase(self._articles, cache, advance)
                self._articles = None
            self._follower.start()

    def close(self) -> None:
        """Waits until what has been embedded so far is saved."""
        self._closed.set()
        with self._opening:
            if self._follower.is_alive():
                self._follower.join()

    def look(self) -> None:
        """Take a change once it has stood from one look to the next, since a file may be half saved."""
        from pipeline.support.knowledge import KnowledgeBase

        before, self._seen = self._seen, self._state()
        if self._seen != before or self._seen == self._tried:
            return
        self._tried = self._seen
        try:
            articles = read_articles(self._folder)
            if self._state() == self._tried:
                self.knowledge = KnowledgeBase(articles, self._cache, self._unless_closed)
                log.info("knowledge base changed", articles=len(articles), digest=self.knowledge.digest)
        except (InputError, ServiceError) as error:
            log.warning("the knowledge base stays as it was until this is mended", cause=str(error))

    def _follow(self) -> None:
        pause = LOOK_SECONDS
        while not self._closed.wait(pause):
            started, tried = time.thread_time(), self._tried
            try:
                self.look()
            except _Closed:
                return
            except Exception:  # whatever one state of the folder does, the next must still be taken
                log.exception("the knowledge base stays as it was")
            if self._tried is tried:
                pause = max(LOOK_SECONDS, (time.thread_time() - started) / _LOOKING_SHARE)

    def _unless_closed(self, done: int, total: int) -> None:
        if self._closed.is_set():
            raise _Closed

    def _state(self) -> _State:
        try:
            stats = [(file, file.stat()) for file in article_files(self._folder)]
        except (InputError, OSError) as error:
            return str(error)
        return [(file, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns) for file, stat in stats]
