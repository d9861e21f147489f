"""Finds the numbers, amounts, deadlines, links and contact details of a draft that its sources do not support."""

from pipeline.support.claims.judging import unsupported
from pipeline.support.claims.results import as_text

__all__ = ["as_text", "unsupported"]
