from contextlib import closing

import pytest

from pipeline import clock
from pipeline.journal.journal import Journal
from tests.journal.records import NOW


@pytest.fixture
def set_time():
    moments = [NOW]
    token = clock.source.set(lambda: moments[-1])
    yield moments.append
    clock.source.reset(token)


@pytest.fixture
def journal(tmp_path, set_time):
    with closing(Journal(tmp_path / "journal.db", "origin")) as journal:
        yield journal
