"""How well and how fast the knowledge base is searched: `python -m benchmarks.search [--speed]`."""

import json
import random
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import mean, median

from pipeline.intake.articles import read_articles
from pipeline.intake.examples import read_examples
from pipeline.records.knowledge import Article
from pipeline.support.embedding import embedder
from pipeline.support.knowledge import KnowledgeBase

REPO = Path(__file__).parents[1]
DATA = REPO.parent / "shared" / "data"
LETTER = """Hello support team,

I hope you are well. I have been with you for years now. My sister told me to write to you. {}

Thanks in advance,
Sam Taylor
Head of Purchasing, Example Ltd

On Mon, 4 Jan 2027 at 09:12, Shop <news@example.com> wrote:
> Your invoice is attached. Manage your plan, payments and delivery address in your account."""
CHINESE_LETTER = "客服您好：\n\n我是老顾客了，一直觉得还不错。是我姐姐让我来问问的。{}\n\n谢谢！\n王芳"
TAKEN_OUT = 80  # questions of a data set: each needs a base of its own


def wixqa():
    questions = map(json.loads, (DATA / "wixqa" / "questions.jsonl").read_bytes().splitlines())
    return read_articles(DATA / "wixqa" / "articles.jsonl"), [(q["text"], set(q["articles"])) for q in questions]


def sample_shop():
    shop = REPO / "workflows" / "customer_service"
    articles = read_articles(shop / "kb")
    ids = {article.intent or "machine_care": article.id for article in articles}
    return articles, [(text, {ids[intent]}) for text, intent in read_examples(shop / "examples.csv") if intent in ids]


def _faq(examples, questions, most=None):
    """An article for each intent, made of its name and some ways to ask for it."""
    phrases = defaultdict(list)
    for text, intent in examples:
        phrases[intent].append(text)
    articles = [Article(i, i.replace("_", " ").lower(), "\n".join(texts[:most])) for i, texts in phrases.items()]
    return articles, [(text, {intent}) for text, intent in questions if intent in phrases]


def hint3():
    return _faq(*(read_examples(DATA / "hint3" / f"sofmattress_{part}.csv") for part in ("train", "test")))


def banking77():
    queries = read_examples(DATA / "banking77" / "train.csv")
    random.Random(1).shuffle(queries)
    return _faq(queries[300:], queries[:300], most=5)


def chinese():
    content = json.loads((REPO / "benchmarks" / "data" / "search_zh.json").read_bytes())
    articles = [Article(id_, *parts) for id_, parts in content["articles"].items()]
    questions = [(text, {id_}) for id_, texts in content["questions"].items() if id_ for text in texts]
    return articles, questions, content["questions"][""]


def quality(scratch):
    english = [text for text, _ in read_examples(DATA / "clinc150" / "out_of_scope.csv")]
    print(
        "data set          articles questions  first  in three  not found: answerable  off-topic  taken out",
        " letters: in three  off-topic",
    )
    for data_set in (wixqa, sample_shop, hint3, banking77, chinese):
        articles, questions, off_topic = (*data_set(), english)[:3]
        cache = scratch / f"{data_set.__name__}.npy"
        base = KnowledgeBase(articles, cache)
        letter = (CHINESE_LETTER if data_set is chinese else LETTER).format
        found = [([passage.id for passage in base.search(text)], right) for text, right in questions]
        without = (
            KnowledgeBase([article for article in articles if article.id not in right], cache).search(text)
            for text, right in random.Random(0).sample(questions, min(TAKEN_OUT, len(questions)))
        )
        print(
            f"{data_set.__name__:17} {len(articles):8} {len(questions):9}",
            f"{mean(bool(right & {*ids[:1]}) for ids, right in found):6.1%}",
            f"{mean(bool(right & {*ids}) for ids, right in found):9.1%}",
            f"{mean(not ids for ids, _ in found):22.1%}",
            f"{mean(not base.search(text) for text in off_topic):10.1%}",
            f"{mean(not passages for passages in without):10.1%}",
            f"{mean(any(p.id in right for p in base.search(letter(text))) for text, right in questions):18.1%}",
            f"{mean(not base.search(letter(text)) for text in off_topic):10.1%}",
            flush=True,
        )


def _timed(work, *args):
    """The result, and the seconds of CPU time."""
    started = time.process_time()
    return work(*args), time.process_time() - started


def speed(scratch):
    originals, questions = wixqa()
    embedder()
    print("CPU time:  articles  first start  later start  one changed   search  approved")
    for copies in (1, 12):
        articles = [a._replace(id=f"{a.id}-{n}", title=f"{a.title} {n}") for n in range(copies) for a in originals]
        articles[0] = articles[0]._replace(intent="approved")
        cache = scratch / f"{copies}.npy"
        changed = [*articles[:-1], articles[-1]._replace(text=f"New. {articles[-1].text}")]
        (base, first), (_, later), (_, change) = (
            _timed(KnowledgeBase, a, cache) for a in (articles, articles, changed)
        )
        search, approved = (
            median(_timed(base.search, text, intent)[1] for text, _ in questions) for intent in (None, "approved")
        )
        print(
            f"{len(articles):19} {first:10.1f} s {later:10.2f} s {change:10.2f} s",
            f"{search * 1e3:5.1f} ms {approved * 1e6:6.0f} µs",
        )


if __name__ == "__main__":
    if not DATA.is_dir():
        sys.exit("skipped: the public data sets are not part of the project, and ../shared/data is absent")
    with tempfile.TemporaryDirectory() as folder:
        (speed if "--speed" in sys.argv else quality)(Path(folder))
