"""Finds the numbers, amounts, deadlines, links and contact details of a draft that its sources do not support."""

from pipeline.support.claims.results import as_text
from pipeline.support.claims.review import Review

__all__ = ["Review", "as_text"]
