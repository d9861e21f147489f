"""Take personal data out of what goes into the event log, for good."""

from operator import is_
from typing import Any

from pydantic_core import to_json, to_jsonable_python

from pipeline.masking.search import Allowance, find, worth_searching

# The ledger masks one event after another, so a thread would not spare other tickets the wait. Only a bound does.
NUMBER_CHARACTERS = 20_000


def redact(value: Any) -> Any:
    """The same JSON with `[EMAIL]`, `[PHONE]`, `[CARD]` or `[ID]` for each find. Past a bound, any long number is one.

    `value` is never changed, and each part of it that holds no find is returned as the same object.
    Raises ValueError for what JSON cannot hold.
    """
    return _redact(value, "", Allowance(NUMBER_CHARACTERS)) if worth_searching(to_json(value)) else value


def _redact(value: Any, key: str, allowance: Allowance) -> Any:
    if isinstance(value, str):
        return _text(value, key, allowance)
    if value is None or isinstance(value, bool) or (isinstance(value, float) and not value.is_integer()):
        return value
    if isinstance(value, dict):
        return _dict(value, key, allowance)
    if isinstance(value, list | tuple):
        items = [_redact(item, key, allowance) for item in value]
        return value if all(map(is_, items, value)) else items
    plain = str(int(value)) if isinstance(value, int | float) else to_jsonable_python(value)
    redacted = _redact(plain, key, allowance)
    return value if redacted is plain else redacted


def _text(text: str, key: str, allowance: Allowance) -> str:
    parts: list[str] = []
    done = 0
    for start, end, kind in find(text, key, allowance):
        parts += text[done:start], f"[{kind}]"
        done = end
    return "".join(parts) + text[done:] if parts else text


def _dict(value: dict[Any, Any], outer_key: str, allowance: Allowance) -> dict[Any, Any]:
    redacted, changed = {}, False
    taken: dict[str, int] = {}
    keys_are_clean = not worth_searching(to_json(list(value)))
    for key, item in value.items():
        new_item = _redact(item, f"{outer_key} {key}" if key in ("number", "value") else str(key), allowance)
        new_key = key if keys_are_clean else _redact(key, "", allowance)
        if new_key is not key:
            name = new_key = new_key if isinstance(new_key, str) else ",".join(map(str, new_key))
            while new_key in redacted or new_key in value:  # two hidden keys must not become one
                taken[name] = taken.get(name, 1) + 1
                new_key = f"{name} ({taken[name]})"
        redacted[new_key] = new_item
        changed = changed or new_key is not key or new_item is not item
    return redacted if changed else value
