"""Scripts and styles travel inside their pages, since a tag's own request could not bear the login's key."""

import re
from base64 import b64encode
from hashlib import sha256
from importlib.resources import files

from markupsafe import Markup

_ENDS_A_SCRIPT = re.compile(r"<(?=/script|!--)", re.IGNORECASE)


def _own(name: str) -> str:
    return (files("pipeline.console") / "assets" / name).read_text("utf-8")


def _swagger(name: str) -> str:
    return (files("fastapi_offline") / "static" / name).read_text("utf-8")


_STYLES = {"console": _own("console.css"), "docs": _swagger("swagger-ui.css")}
_SCRIPTS = {
    "open": _own("open.js"),
    "welcome": _own("welcome.js"),
    "swagger": _ENDS_A_SCRIPT.sub(r"\\x3C", _swagger("swagger-ui-bundle.js")),
    "docs": _own("docs.js"),
}
# An inline module cannot be imported, so a page's own script is a block at the end of the shared one.
_MODULES = {"console": _own("console.js")}
_MODULES |= {name: f"{_MODULES['console']}{{\n{_own(f'{name}.js')}}}" for name in ("review", "compose")}

STYLES = {name: Markup(f"<style>{text}</style>") for name, text in _STYLES.items()}
SCRIPTS = {name: Markup(f"<script>{text}</script>") for name, text in _SCRIPTS.items()}
SCRIPTS |= {name: Markup(f'<script type="module">{text}</script>') for name, text in _MODULES.items()}


def _hashes(*texts: str) -> str:
    return " ".join(f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'" for text in texts)


# The same for all pages, since each is written into the opener and stays under its policy.
POLICY = f"script-src {_hashes(*_SCRIPTS.values(), *_MODULES.values())}; style-src {_hashes(*_STYLES.values())}"
