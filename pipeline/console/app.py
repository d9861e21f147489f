"""The console and the API, put together."""

from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp

from pipeline.client.monitoring import Monitor
from pipeline.console import api_changes, api_views, entrance, overview, pages
from pipeline.console.access import Access
from pipeline.console.guard import Guard, wants_page
from pipeline.console.outlook import Outlook
from pipeline.console.rendering import render, warm_up
from pipeline.errors import InputError, ServiceError

_ABOUT = """Every path but `/healthz` needs `Authorization: Bearer $PIPELINE_TOKEN`, or a login to the console.
An error is `{"detail": "…"}`. What the journal shows follows a change by a moment."""


def console(monitor: Monitor, token: str) -> ASGIApp:
    app = FastAPI(
        title=monitor.target.prefix.removesuffix("."),
        description=_ABOUT,
        version=version("agent-stream-pipeline"),
        docs_url=None,  # FastAPI's own pages call a CDN
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.access, app.state.outlook = Access(token), Outlook(monitor)
    for module in (api_changes, api_views):
        app.include_router(module.router)
    for module in (entrance, overview, pages):
        app.include_router(module.router, include_in_schema=False)
    for kind in (HTTPException, RequestValidationError, InputError, ServiceError, ClientDisconnect):
        app.add_exception_handler(kind, _explain)

    schema = app.openapi()  # which FastAPI keeps
    schema["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    schema["components"]["schemas"] |= api_changes.SCHEMAS
    schema["security"] = [{"token": []}]

    warm_up()
    for live in monitor.control.live:
        app.state.outlook.intents(live)
    return Guard(app, app.state.access)


async def _explain(request: Request, error: Exception) -> Response:
    status, detail, headers = 503 if isinstance(error, ServiceError) else 422, str(error), None
    if isinstance(error, HTTPException):
        status, detail, headers = error.status_code, error.detail, error.headers
    elif isinstance(error, RequestValidationError):
        detail = "; ".join(f'"{found["loc"][-1]}" is wrong: {found["msg"].lower()}' for found in error.errors())
    if not wants_page(request):
        return JSONResponse({"detail": detail}, status, headers)
    heading = "There is no such page" if status == 404 else "This page cannot be shown"
    return render("fault.html", status, heading=heading, detail="" if status == 404 else detail)
