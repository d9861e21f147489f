"""The articles of a knowledge base, from a folder or one file. Nothing in it is skipped in silence."""

from collections.abc import Iterator
from pathlib import Path

from pipeline.errors import InputError
from pipeline.intake.desks import whole, word
from pipeline.intake.folder import files_in
from pipeline.intake.layout import AS_FOUND, Layout
from pipeline.intake.markdown import read_markdown
from pipeline.intake.row import Line, Row
from pipeline.intake.rows import JSON_SUFFIXES, WORKBOOK_SUFFIXES, located_at, read_good_rows
from pipeline.log import log
from pipeline.records.knowledge import Article

_MARKDOWN_SUFFIXES = (".md", ".markdown", ".txt")
_SUFFIXES = (*_MARKDOWN_SUFFIXES, ".csv", ".tsv", *JSON_SUFFIXES, *WORKBOOK_SUFFIXES)
_NAMES = {
    "text": ["text", "description text|body text", "body|content|answer|正文|内容|答案", "description"],
    "id": ["id", "article id", "slug"],
    "title": ["title", "question|subject|标题|问题", "name"],
    "intent": ["intent"],
    "draft": ["draft"],
    "status": ["status"],
}


def read_articles(path: Path, layout: Layout = AS_FOUND) -> list[Article]:
    articles = []
    ids: dict[str, str] = {}  # where each came first
    intents: dict[str, str] = {}
    for file in article_files(path):
        for line, article in _read_file(file, path if path.is_dir() else path.parent, layout):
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
    files = files_in(path)
    for file in files:
        if file.suffix.lower() not in _SUFFIXES:
            raise InputError(
                f"{file}: articles cannot be read from this kind of file. "
                "Save it as .md, .txt, .csv, .xlsx or .jsonl, or move it out of the knowledge base"
            )
    return files


def _read_file(file: Path, folder: Path, layout: Layout) -> Iterator[tuple[Line, Article]]:
    if file.suffix.lower() in _MARKDOWN_SUFFIXES:
        yield 1, read_markdown(file, file.relative_to(folder).with_suffix("").as_posix(), layout.encoding)
        return
    for row in read_good_rows(file, _NAMES, layout):
        if _is_draft(row):
            log.warning("article left out: it is a draft", file=file.name, line=row.line)
            continue
        with located_at(file, row.line):
            article = _article(row)
        yield row.line, article


def _is_draft(row: Row) -> bool:
    """What a help centre has not published is not for customers. Freshdesk, which has folders, writes status 1."""
    status = word(row.get("status"))
    return word(row.get("draft")) == "true" or status == "draft" or (status == "1" and "folder_id" in row.cells)


def _article(row: Row) -> Article:
    id_, title = whole(row.string("id")), row.string("title")
    if not id_ and not title:
        raise InputError('the article has neither an "id" nor a "title". Give it one')
    return Article(id_ or title, title or id_, row.string("text"), row.string("intent") or None)
