from pathlib import Path

import pytest

from pipeline.client import scaffold
from pipeline.client.working import check
from pipeline.errors import InputError
from pipeline.intake.articles import read_articles
from pipeline.intake.examples import read_examples

EXAMPLES = """\
utterance;label
I lost my card;card_lost
"my card; it's ""gone""
since Monday";card_lost
balance?;balance
how much do I have;balance
"""
ARTICLES = {
    "articles/cards/lost.md": "---\nintent: card_lost\n---\n# Lost\n\nFreeze it.\n",
    "articles.jsonl": '{"id": "lost", "title": "Lost", "text": "Freeze it.", "intent": "card_lost"}\n',
    "articles.csv": "id,title,text,intent\nlost,Lost,Freeze it.,card_lost\n",
}


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def init(folder, examples=None, kb=None, learning=lambda done, total: None):
    return scaffold.init(folder, "customer_service", examples, kb, learning)


@pytest.fixture
def examples(tmp_path):
    return write(tmp_path / "labelled.csv", EXAMPLES)


@pytest.mark.parametrize("file", ARTICLES)
def test_the_users_examples_and_articles_replace_the_samples(tmp_path, examples, file):
    write(tmp_path / file, ARTICLES[file])
    made = init(tmp_path / "bank", examples, tmp_path / Path(file).parts[0])
    assert made == ("bank", 4, 2, 1, ["balance"], [])
    assert read_examples(tmp_path / "bank/examples.csv") == read_examples(examples)
    assert [article.text for article in read_articles(tmp_path / "bank/kb")] == ["Freeze it."]


def test_examples_alone_leave_nothing_of_the_sample_shop(tmp_path, examples):
    init(tmp_path / "bank", examples)
    left = {path.name for path in (tmp_path / "bank").iterdir()}
    assert left.isdisjoint({"kb", "tickets.csv"})
    classify = check(tmp_path / "bank")[0].nodes["intent_recognition"]
    assert (classify.threshold, classify.thresholds, classify.required) == (None, {}, {})


def test_articles_alone_replace_the_samples_and_nothing_is_sent_on_its_thresholds(tmp_path):
    kb = write(tmp_path / "docs/lost.md", "Freeze it.").parent
    init(kb / "bank", kb=kb)
    assert [article.id for article in read_articles(kb / "bank/kb")] == ["lost"]
    classify = check(kb / "bank")[0].nodes["intent_recognition"]
    assert (classify.threshold, classify.thresholds) == (None, {})


@pytest.mark.parametrize(
    ("folder", "name"), [("My Shop!", "My_Shop"), ("café.v2", "cafe_v2"), ("2024", "2024"), ("null", "null")]
)
def test_an_odd_folder_gives_a_sound_name(tmp_path, examples, folder, name):
    init(tmp_path / folder, examples)
    assert check(tmp_path / folder)[0].name == name


@pytest.mark.parametrize("folders", [("客服", "售后"), ("eu客服", "eu售后"), ("a" * 90 + "1", "a" * 90 + "2")])
def test_folders_whose_names_do_not_fit_a_topic_still_get_topics_of_their_own(tmp_path, examples, folders):
    assert len({init(tmp_path / folder, examples).workflow for folder in folders}) == 2


def test_a_folder_that_holds_anything_is_left_alone(tmp_path, examples):
    mine = write(tmp_path / "bank/workflow.yaml", "mine")
    with pytest.raises(InputError, match="not empty"):
        init(tmp_path / "bank", examples)
    assert mine.read_text() == "mine"


@pytest.mark.parametrize("hidden", [[], [".git"]])
def test_ctrl_c_leaves_the_folder_as_it_was(tmp_path, examples, hidden):
    def interrupt(done, total):
        raise KeyboardInterrupt

    for name in hidden:
        write(tmp_path / "bank" / name, "")
    with pytest.raises(KeyboardInterrupt):
        init(tmp_path / "bank", examples, learning=interrupt)
    assert [path.name for path in tmp_path.glob("bank/*")] == hidden
    assert init(tmp_path / "bank", examples).workflow == "bank"


def test_useless_data_is_refused_and_leaves_no_folder(tmp_path):
    (tmp_path / "empty").mkdir()
    with pytest.raises(InputError, match="holds no articles"):
        init(tmp_path / "bank", kb=tmp_path / "empty")
    with pytest.raises(InputError, match="only one intent"):
        init(tmp_path / "bank", write(tmp_path / "one.csv", "text,intent\nhello,greeting\n"))
    assert not (tmp_path / "bank").exists()


def test_the_agent_takes_the_users_articles_and_leaves_the_sample_questions_behind(tmp_path):
    kb = write(tmp_path / "docs/lost.md", ARTICLES["articles/cards/lost.md"]).parent
    assert scaffold.init(tmp_path / "bank", "kb_agent", None, kb, None) == ("bank", 0, 0, 1, [], [])
    assert [article.id for article in read_articles(tmp_path / "bank/kb")] == ["lost"]
    assert not (tmp_path / "bank/tickets.csv").exists()


def test_the_agent_has_no_use_for_examples_and_says_so(tmp_path, examples):
    with pytest.raises(InputError, match="Leave out --examples"):
        scaffold.init(tmp_path / "bank", "kb_agent", examples, None, None)
    assert not (tmp_path / "bank").exists()
