"""A folder of articles that changes while it is searched, and the vectors that are kept of it."""

import shutil

import pytest
from structlog.testing import capture_logs

from pipeline.support import library as module
from pipeline.support.library import Library
from pipeline.support.vectors import vectors_of

PETS = "# Pets\n\nDogs and cats are welcome in all of our rooms."
PARKING = "# Parking\n\nThe garage costs 12 euros a night."


@pytest.fixture
def kb(tmp_path):
    (tmp_path / "kb").mkdir()
    (tmp_path / "kb" / "pets.md").write_text(PETS)
    return tmp_path / "kb"


@pytest.fixture
def opened(monkeypatch):
    """Libraries that look only when the test says so."""
    monkeypatch.setattr(module, "LOOK_SECONDS", 3600)
    libraries = []

    def opened(folder):
        libraries.append(Library(folder))
        libraries[-1].open(None)
        return libraries[-1]

    yield opened
    for library in libraries:
        library.close()


def found(library, query, looks=2):
    for _ in range(looks):
        library.look()
    return [passage.text for passage in library.knowledge.search(query)]


def test_an_article_that_is_added_changed_or_removed_is_followed(kb, opened):
    library = opened(kb)
    assert found(library, "parking") == []
    (kb / "parking.md").write_text(PARKING)
    assert found(library, "parking") == ["The garage costs 12 euros a night."]
    (kb / "parking.md").write_text(PARKING.replace("12", "15"))
    assert found(library, "parking") == ["The garage costs 15 euros a night."]
    (kb / "parking.md").unlink()
    assert found(library, "parking") == []


def test_a_file_that_is_still_growing_is_not_taken(kb, opened):
    library = opened(kb)
    for length in (28, 30, len(PARKING)):
        (kb / "parking.md").write_text(PARKING[:length])
        assert found(library, "parking", looks=1) == []
    assert found(library, "parking", looks=1) == ["The garage costs 12 euros a night."]


@pytest.mark.parametrize(
    ("name", "content"), [("pets.md", ""), ("more.jsonl", '{"id": "a", "text": "cut sh'), ("a.png", "?"), ("", None)]
)
def test_a_broken_state_is_named_once_and_leaves_the_last_good_one(kb, opened, name, content):
    library = opened(kb)
    (kb / name).write_text(content) if name else shutil.rmtree(kb)
    with capture_logs() as logs:
        assert found(library, "pets", looks=4) == ["Dogs and cats are welcome in all of our rooms."]
    assert [str(kb / name) in entry["cause"] for entry in logs] == [True]
    shutil.rmtree(kb, ignore_errors=True)
    kb.mkdir()
    (kb / "pets.md").write_text("# Pets\n\nNo pets.")
    assert found(library, "pets") == ["No pets."]


def test_a_folder_that_comes_later_is_found(kb, opened):
    library = opened(kb.with_name("later"))
    assert library.knowledge is None
    kb.rename(kb.with_name("later"))
    assert found(library, "pets")


def embedded(texts, cache):
    counts = [0]
    return vectors_of(texts, cache, lambda done, total: counts.append(done)).tolist(), counts[-1]


def test_only_new_texts_are_embedded_and_the_vectors_are_the_same(tmp_path):
    cache = tmp_path / "vectors.npy"
    assert embedded(["one", "two", "one"], cache)[1] == 2
    assert embedded(["two", "one"], cache) == (embedded(["two", "one"], None)[0], 0)
    assert embedded(["two", "three"], cache) == (embedded(["two", "three"], None)[0], 1)
    assert embedded(["one"], cache)[1] == 1, "what is no longer in the base is not kept"


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-9], lambda data: b"junk" + data])
def test_a_damaged_cache_is_made_again(tmp_path, damage):
    cache = tmp_path / "vectors.npy"
    first = embedded(["one"], cache)
    cache.write_bytes(damage(cache.read_bytes()))
    assert embedded(["one"], cache) == first
    assert embedded(["one"], cache)[1] == 0


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path):
    (tmp_path / "file").touch()
    assert embedded(["one"], tmp_path / "file" / "vectors.npy") == embedded(["one"], None)


def test_what_was_embedded_before_a_stop_is_kept(tmp_path):
    def stop(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        vectors_of(["one", "two", "three"], tmp_path / "vectors.npy", stop)
    assert embedded(["one", "two", "three"], tmp_path / "vectors.npy")[1] == 2
