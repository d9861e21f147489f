"""How Zendesk, Freshdesk and Jira say what a ticket's priority is and that it is closed, and how their JSON nests."""

from typing import Any

from pipeline.intake.columns import plain
from pipeline.intake.row import Row

STANDING = {
    "status": ["status", "state|状态|工单状态"],
    "ticket_status": ["ticket status", "case status", "status name"],
    "status_category": ["status category"],
    "resolution": ["resolution"],
    "resolved": ["resolved", "solved at", "resolved at", "resolved time", "resolution date", "solved"],
    "closed": ["closed", "is closed", "closed at", "closed time"],
    "deleted": ["deleted", "is deleted", "fivetran deleted"],
    "spam": ["spam", "is spam"],
}
_PRIORITIES = {
    word: priority
    for priority, others in {
        "low": "1 lowest",  # the numbers are Freshdesk's
        "normal": "",
        "medium": "2",
        "high": "3",
        "urgent": "4 highest critical blocker",
    }.items()
    for word in (priority, *others.split())
}
_CLOSED = (
    "4|5|solved|resolved|closed|done|complete|completed|cancelled|canceled|declined|rejected|won't do|won't fix"
    "|duplicate|merged|archived|deleted|spam|已解决|已关闭|已完成|已取消|关闭|完成|gelöst|geschlossen|erledigt|fertig"
    "|résolu|clos|fermé|terminé|resuelto|cerrado|resolvido|fechado|risolto|chiuso|opgelost|gesloten|解決済み|終了"
)
_CLOSED_WORDS = set(map(plain, _CLOSED.split("|")))
_OPEN_WORDS = {"2", "3", "new", "open", "reopened", "pending", "hold", "onhold"}
_NOTHING = {"", "none", "null", "nan", "nat", "na", "false", "no", "0", "f", "n", "unresolved"}
_ADF_BLOCKS = ("paragraph", "heading", "codeBlock", "hardBreak")


def priority(value: Any) -> Any:
    return _PRIORITIES.get(word(value), value)


def is_closed(row: Row) -> bool:
    says = {field: word(row.get(field)) for field in STANDING if field in row.located}
    statuses = {says.pop(field, "") for field in ("status", "ticket_status", "status_category")}
    # A ticket that was reopened may keep the date on which it was solved.
    signs = ("deleted", "spam") if statuses & _OPEN_WORDS else says
    return bool(statuses & _CLOSED_WORDS) or any(says.get(field, "") not in _NOTHING for field in signs)


def word(value: Any) -> str:
    return plain(whole(str(value.get("name") if isinstance(value, dict) else value)))


def whole(value: str) -> str:
    """pandas writes 4 as 4.0 in a column that has gaps."""
    return value[:-2] if value.endswith(".0") and value[:-2].isdigit() else value


def flattened(cells: dict[str, Any]) -> dict[str, Any]:
    """An object from a help desk's API, with the columns of that desk's CSV export."""
    if "text" in cells:
        return cells
    if len(cells) == 1 and isinstance(inner := next(iter(cells.values())), dict):  # {"ticket": {…}}
        cells = inner
    if isinstance(fields := cells.get("fields"), dict) and "key" in cells:  # Jira
        return {key: value for key, value in fields.items() if value is not None} | {
            "issue_key": cells["key"],
            "description": _document_text(fields.get("description")).strip(),
            "reporter_id": _at(fields, "reporter", "accountId") or _at(fields, "reporter", "name"),
            "status_category": _at(fields, "status", "statusCategory", "key"),
            **{
                key: _at(fields, key, "name")
                for key in ("status", "priority", "resolution")
                if _at(fields, key, "name")
            },
        }
    if requester := _at(cells, "requester", "id"):  # Zendesk's full export
        return {"requester_id": requester} | cells
    return cells


def _at(value: Any, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _document_text(node: Any) -> str:
    """Jira Cloud keeps a description as a tree, in Atlassian Document Format."""
    if isinstance(node, list):
        return "".join(map(_document_text, node))
    if not isinstance(node, dict):
        return str(node or "")
    inside = node.get("content") or node.get("text") or _at(node, "attrs", "text") or _at(node, "attrs", "url")
    return _document_text(inside) + ("\n" if node.get("type") in _ADF_BLOCKS else "")
