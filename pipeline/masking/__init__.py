"""Hide card numbers, phone numbers, e-mail addresses, national ids and IBANs from models and from the event log."""

from pipeline.masking.mask import Mask
from pipeline.masking.redaction import redact
from pipeline.masking.search import worth_searching

__all__ = ["Mask", "redact", "worth_searching"]
