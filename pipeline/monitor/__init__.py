"""Feeding the journal, and guarding a canary."""
