"""Logging in and out."""

import re
from urllib.parse import parse_qsl

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from pipeline.console.access import Access
from pipeline.console.guard import body_of
from pipeline.console.rendering import render
from pipeline.records.limits import ID_CHARACTERS

FORM_BYTES = 20_000

router = APIRouter()


@router.get("/login")
async def login_form(next: str = "/") -> Response:
    return render("login.html", next=next)


@router.post("/login")
async def log_in(request: Request) -> Response:
    access: Access = request.app.state.access
    form = dict(parse_qsl((await body_of(request, FORM_BYTES)).decode(errors="replace")))
    name, onward = " ".join(form.get("name", "").split()), _own_page(form.get("next", "/"))
    if not access.is_token(form.get("token", "").strip()):
        return render("login.html", 401, next=onward, name=name, refusal="That is not this console's token.")
    if not 0 < len(name) <= ID_CHARACTERS:
        return render("login.html", 422, next=onward, refusal=f"Give your name, in up to {ID_CHARACTERS} characters.")
    return render("welcome.html", key=access.log_in(name).key, next=onward)


@router.post("/logout")
async def log_out(request: Request) -> Response:
    if request.state.login:
        request.app.state.access.log_out(request.state.login)
    return JSONResponse({})


def _own_page(path: str) -> str:
    """Browsers take `//host` and `/\\host` for another site, and drop tabs and line ends first."""
    return path if re.fullmatch(r"/(?![/\\])[!-~]*", path) else "/"
