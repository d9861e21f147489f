"""The product's log. Its lines go to `logging`, so inside somebody else's program they leave stdout alone."""

import logging

import structlog

log: structlog.typing.FilteringBoundLogger = structlog.wrap_logger(logging.getLogger("pipeline"))
