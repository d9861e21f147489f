"""Filling the templates. Every value is escaped, and no template marks one as safe."""

from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader

from pipeline.console.inlining import SCRIPTS, STYLES
from pipeline.console.outlook import Outlook
from pipeline.console.wording import FILTERS
from pipeline.journal import tasks

_TEMPLATES = Environment(
    loader=PackageLoader("pipeline.console"), autoescape=True, auto_reload=False, trim_blocks=True, lstrip_blocks=True
)
_TEMPLATES.filters.update(FILTERS)
_TEMPLATES.globals.update(scripts=SCRIPTS, styles=STYLES)
_TEMPLATES.globals.update(
    page_size=tasks.PAGE, repeat_warning="The failed call may have gone through, and could be repeated. Redrive anyway?"
)


async def _outlook(request: Request) -> Outlook:
    """Async, like every route, since the journal belongs to the event loop's thread."""
    outlook: Outlook = request.app.state.outlook
    return outlook


Looking = Annotated[Outlook, Depends(_outlook)]


def warm_up() -> None:
    for name in _TEMPLATES.list_templates():
        _TEMPLATES.get_template(name)


def render(template: str, status_code: int = 200, /, **values: Any) -> HTMLResponse:
    return HTMLResponse(_TEMPLATES.get_template(template).render(values).encode(errors="replace"), status_code)


def page(request: Request, template: str, status_code: int = 200, /, **values: Any) -> HTMLResponse:
    """With the frame that all pages share."""
    outlook: Outlook = request.app.state.outlook
    journal = outlook.monitor.journal
    counts = {
        "reviews": tasks.inbox(journal, limit=0).total,
        "dead": journal.dead_count() + (tasks.redrivable(journal, limit=0).total or 0),
    }
    frame = {"workflow": request.app.title, "login": request.state.login, "notices": outlook.notices()}
    return render(template, status_code, counts=counts, **frame, **values)
