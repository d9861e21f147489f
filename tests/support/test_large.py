"""The large language model, which a classifier asks about what the small one leaves in doubt."""

import pytest

from pipeline.errors import ServiceError
from pipeline.nodes.desk import digest_of
from pipeline.support import classifier, embedding, hub, learning
from pipeline.support.classifier import Classifier
from pipeline.support.embedding import Embedder, embedder
from pipeline.support.learning import Lesson, learn
from tests.support import chinese

CLEAR, DOUBTFUL = "I forgot my password", "The thing you sent is not what I hoped for"


@pytest.fixture(scope="module")
def few(examples):
    return examples[::4]


@pytest.fixture
def soon(monkeypatch):
    for module in learning, classifier:
        monkeypatch.setattr(module, "MANY_EXAMPLES", 20)


@pytest.mark.parametrize(
    ("text", "by_transformers"),
    [
        ("Where is my parcel?", [0.056, 0.006, 0.008, 0.063, -0.017, 0]),
        (" ".join(f"Parcel {n} came late." for n in range(40)), [-0.014, 0.023, -0.024, 0.038, -0.044, 0.019]),
    ],
    ids=["short", "too long"],
)
def test_the_graph_gives_the_vectors_of_the_published_model(text, by_transformers):
    assert embedder(large=True).embed(text)[:6] == pytest.approx(by_transformers, abs=0.01)  # 8 bits


def test_it_decides_only_what_is_in_doubt_and_is_saved_with_the_rest(few, request, tmp_path):
    alone = learn(few)
    request.getfixturevalue("soon")
    both = learn(few)
    both.save(tmp_path / "saved")
    assert both.predict(CLEAR) == alone.predict(CLEAR)
    assert Classifier.load(tmp_path / "saved").predict(DOUBTFUL) == both.predict(DOUBTFUL) != alone.predict(DOUBTFUL)


def test_it_too_scores_an_example_as_if_it_had_not_been_learnt(few, soon):
    lesson = Lesson([*few, few[0]._replace(text="Who painted the Mona Lisa?")])
    assert lesson.classifier().predict("Who painted the Mona Lisa?").confidence > 0.95
    assert lesson.unseen(["Who painted the Mona Lisa?"])[0].confidence < 0.3


def test_enough_real_cases_bring_it_in_and_change_the_digest(few, monkeypatch):
    monkeypatch.setattr(learning, "LARGE_FROM_CASES", 5)
    assert learn(few[:-4], few[-4:] * 2).large is None
    small, both = learn(few), learn(few[:-5], few[-5:])
    assert both.predict(CLEAR) != small.predict(CLEAR)  # among few examples, it takes a greater lead to be clear
    assert digest_of(few[:-5], few[-5:]) != digest_of(few[:-4], few[-4:])


def test_examples_that_it_cannot_read_do_without_it(soon, monkeypatch):
    monkeypatch.setattr(learning, "LARGE_FROM_CASES", 5)
    assert learn(chinese.EXAMPLES[5:], chinese.EXAMPLES[:5]).large is None


def test_lessons_that_share_what_was_read_read_nothing_twice(few, monkeypatch):
    read = {}
    Lesson(few, read=read)
    monkeypatch.delattr(Embedder, "views")
    assert Lesson(few[1:], read=read).classifier().intents


def test_a_damaged_graph_is_named(monkeypatch, tmp_path):
    monkeypatch.setattr(hub, "cached_assets_path", lambda name: tmp_path)
    (tmp_path / "graph").write_bytes(b"cut short")
    with pytest.raises(ServiceError, match=r"graph cannot be read .* Delete it"):
        hub.Model("any", 1, "a test").session("graph", bytes)


def test_a_cache_that_cannot_be_written_is_named(monkeypatch, tmp_path):
    (tmp_path / "taken").touch()
    monkeypatch.setattr(hub, "cached_assets_path", lambda name: tmp_path / "taken")
    with pytest.raises(ServiceError, match=r"could not keep .*taken.* set HF_HOME"):
        embedding._large.__wrapped__()
