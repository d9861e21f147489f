"""The articles of a knowledge base, from a folder or one file. Nothing in it is skipped in silence."""

from collections.abc import Iterator
from pathlib import Path

from pipeline.errors import InputError
from pipeline.intake.columns import Columns
from pipeline.intake.markdown import read_markdown
from pipeline.intake.row import Row
from pipeline.intake.rows import JSON_SUFFIXES, located_at, read_good_rows
from pipeline.records.knowledge import Article

_MARKDOWN_SUFFIXES = (".md", ".markdown", ".txt")
_SUFFIXES = (*_MARKDOWN_SUFFIXES, ".csv", ".tsv", *JSON_SUFFIXES)
_HIDDEN = (".", "~$", "Thumbs.db", "desktop.ini", "__MACOSX")
_COLUMNS = Columns(
    "articles",
    text=["text", "description text|body text", "body|content|answer|正文|内容|答案", "description"],
    id=["id", "article id", "slug"],
    title=["title", "question|subject|标题|问题", "name"],
    intent=["intent"],
)


def read_articles(path: Path) -> list[Article]:
    articles = []
    ids: dict[str, str] = {}  # where each came first
    intents: dict[str, str] = {}
    for file in article_files(path):
        for line, article in _read_file(file, path if path.is_dir() else path.parent):
            place = f"{file}:{line}"
            if not article.text:
                raise InputError(f'{place}: the article "{article.id}" has no text. Write it, or remove the article')
            if article.id in ids:
                raise InputError(f'{place}: the id "{article.id}" is taken by {ids[article.id]}. Change one of them')
            if article.intent in intents:
                raise InputError(
                    f'{place}: "{article.intent}" already has an approved answer, at {intents[article.intent]}. '
                    "Remove the intent from one of them"
                )
            ids[article.id] = place
            if article.intent:
                intents[article.intent] = place
            articles.append(article)
    return articles


def article_files(path: Path) -> list[Path]:
    """The files that `read_articles` reads, in its order."""
    try:
        if path.is_dir():
            entries = sorted(entry for entry in path.iterdir() if not entry.name.startswith(_HIDDEN))
            return [file for entry in entries for file in article_files(entry)]
        if not path.exists():
            raise InputError(f"{path}: there is no such file or folder. Check the path")
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}. Check the path and its permissions") from None
    if path.suffix.lower() not in _SUFFIXES:
        raise InputError(
            f"{path}: articles cannot be read from this kind of file. "
            "Save it as .md, .txt, .csv or .jsonl, or move it out of the knowledge base"
        )
    return [path]


def _read_file(file: Path, folder: Path) -> Iterator[tuple[int, Article]]:
    if file.suffix.lower() in _MARKDOWN_SUFFIXES:
        yield 1, read_markdown(file, default_id=file.relative_to(folder).with_suffix("").as_posix())
        return
    for row in read_good_rows(file, _COLUMNS):
        with located_at(file, row.line):
            article = _article(row)
        yield row.line, article


def _article(row: Row) -> Article:
    id_, title = row.string("id"), row.string("title")
    if not id_ and not title:
        raise InputError('the article has neither an "id" nor a "title". Give it one')
    return Article(id_ or title, title or id_, row.string("text"), row.string("intent") or None)
