"""What a help desk knows: labelled examples, articles, and the passages that a search finds in them."""

from typing import NamedTuple

from pydantic import BaseModel

from pipeline.records.ticket import Ticket

OUT_OF_SCOPE = "out_of_scope"


class Example(NamedTuple):
    text: str
    intent: str


class Case(NamedTuple):
    """A ticket and what should come of it. None is not checked."""

    ticket: Ticket  # always has an id
    intent: str | None = None
    path: list[str] | None = None
    articles: list[str] | None = None
    reply_points: list[str] | None = None


class Article(NamedTuple):
    id: str
    title: str
    text: str
    intent: str | None = None  # set on the approved answer to that intent


class Passage(BaseModel):
    """A part of an article, or the whole of an approved answer. `id` is the article's."""

    id: str
    title: str
    text: str
    score: float = 0
    approved: bool = False
