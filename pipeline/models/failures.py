"""What a response that is no completion means: whether it will pass and, if not, what would fix it."""

import json
import re
from collections.abc import Mapping
from typing import Any

from pipeline.errors import CallError
from pipeline.models.connection import ModelConnection
from pipeline.models.endpoint import Endpoint
from pipeline.records.http import retry_after

# Servers agree on few statuses and fewer codes, so their words count too.
# "Exceeded your current quota" is not among them: Gemini says that of its rate limit.
NO_QUOTA = re.compile(r"insufficient_quota|billing_hard_limit|billing_not_active|credit balance is too low", re.I)
FILTERED = re.compile(r"content[_ ](filter|policy|management)|usage polic|data_inspection_failed|was flagged", re.I)
BAD_KEY = re.compile(r"(invalid|incorrect|valid)[_ ]api[_ ]key|api key not valid", re.I)
NO_MODEL = re.compile(r"\b(model_not_found|invalid_model)\b")
TOO_LONG = re.compile(r"context[_ ](length|size|window)|prompt is too long", re.I)
PASSING = {"RATE_LIMITED", "SERVER_ERROR", "BAD_REPLY"}


def failure(
    status: int, headers: Mapping[str, str], body: bytes, connection: ModelConnection, endpoint: Endpoint
) -> CallError:
    error = _error_in(body)
    if status < 300 and error.get("code") in range(400, 600):
        status = int(error["code"])  # a gateway that had sent its 200 before the model failed
    message = str(error.get("message") or error.get("detail") or json.dumps(error, ensure_ascii=False))
    clues = " ".join([message, *(str(error.get(key, "")) for key in ("code", "type", "param"))])
    code, event, fix = _diagnose(status, clues, connection)
    wait = retry_after(headers) if code in PASSING else None
    if wait is not None:
        fix = f"It asks for a wait of {wait:g} s. {fix}"
    said = f"HTTP {status}: {endpoint.quote(message)}" if body.strip() else f"HTTP {status}"
    text = f"The model server at {endpoint.url} {event} ({said}). {fix}"
    return CallError(code, text.strip(), passing=code in PASSING, retry_after=wait)


def _error_in(body: bytes) -> dict[str, Any]:
    """The error object, from {"error": {…}}, {"error": "…"}, a bare object, a list of one, or plain text."""
    try:
        error = json.loads(body)
    except (ValueError, RecursionError):
        error = body.decode(errors="replace")
    if isinstance(error, list) and error:
        error = error[0]
    if isinstance(error, dict) and error.get("error"):
        error = error["error"] if isinstance(error["error"], dict) else {"message": error["error"], **error}
    return error if isinstance(error, dict) else {"message": error}


def _diagnose(status: int, clues: str, connection: ModelConnection) -> tuple[str, str, str]:
    """The code, the event and the fix."""
    if status < 300:
        return "BAD_REPLY", "sent something that is no chat completion", "If this lasts, check base_url."
    if status < 400:
        return "UNREACHABLE", "redirects elsewhere", "Set base_url to the final address."
    if status == 402 or NO_QUOTA.search(clues):
        return "NO_QUOTA", "says that the account's quota is used up", "Add credit, or set another api_key."
    if status == 429:
        return "RATE_LIMITED", "is limiting our requests", "If this lasts, lower requests_per_minute."
    if status >= 500 or status in (408, 409, 425):
        return "SERVER_ERROR", "failed", ""
    if FILTERED.search(clues):
        return "REFUSED", "filtered out the request", "A person must handle this one."
    if status in (401, 403) or BAD_KEY.search(clues):
        fix = "Check api_key (OPENAI_API_KEY)." if connection.api_key else "Set api_key (OPENAI_API_KEY)."
        return "UNAUTHORIZED", "denied access", fix
    # No ticket can cause these, so they hold the stage as a dead server does, and hand nothing to people.
    code = "UNREACHABLE" if status in (404, 405) or NO_MODEL.search(clues) else "BAD_REQUEST"
    return code, "rejected the request", _setting_to_change(status, clues.lower(), connection)


def _setting_to_change(status: int, clues: str, connection: ModelConnection) -> str:
    if status == 413 or TOO_LONG.search(clues):
        return "Shorten the prompt, lower max_output_tokens, or set a model with a larger context."
    if re.search("response_format|json_schema|json_object|structured output", clues):
        simpler = "json_object or prompt" if connection.output_mode == "json_schema" else "prompt or json_schema"
        return f"Set the connection's output_mode to {simpler}."
    if connection.max_tokens_key in clues:
        if not re.search("unsupported|not supported|unknown|unrecognized|not permitted|extra_forbidden", clues):
            return "Change the connection's max_output_tokens."
        other = "max_completion_tokens" if connection.max_tokens_key == "max_tokens" else "max_tokens"
        return f"Set the connection's max_tokens_key to {other}."
    if "temperature" in clues:
        return "Remove the connection's temperature."
    if re.search("model_not_found|(invalid|unknown)[_ ]model|model.{0,200}(not found|not exist)", clues):
        return f'Check the connection\'s model (PIPELINE_MODEL), which is "{connection.model}".'
    if status in (404, 405):
        return "Check base_url (OPENAI_BASE_URL), which usually ends in /v1."
    return ""
