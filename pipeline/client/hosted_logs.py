"""Logs inside somebody else's program, whose stdout is its own."""

import logging
import sys

import structlog


def keep_off_stdout() -> None:
    """Until it is configured, structlog prints. Our lines then go to `logging` instead, and the program's as before."""
    if not structlog.is_configured():
        structlog.configure(logger_factory=_logger)


def _logger(*args: object) -> logging.Logger | structlog.PrintLogger:
    frame = sys._getframe(1)
    while (module := frame.f_globals.get("__name__", "")).startswith("structlog") and frame.f_back:
        frame = frame.f_back
    return logging.getLogger(module) if module.startswith("pipeline.") else structlog.PrintLogger()
