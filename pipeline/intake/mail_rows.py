"""Rows from saved e-mails: one .eml file, or a folder of them."""

from collections.abc import Iterator
from email import message_from_bytes, policy
from email.errors import CloseBoundaryNotFoundDefect, StartBoundaryNotFoundDefect
from email.message import Message
from email.utils import parseaddr
from pathlib import Path

import webencodings

from pipeline.errors import InputError
from pipeline.intake.columns import Columns
from pipeline.intake.folder import files_in
from pipeline.intake.html import to_text
from pipeline.intake.row import BadRow, Row
from pipeline.intake.text import UNDECODED, readable
from pipeline.records import limits

MAIL_BYTES = 40_000_000  # with attachments; mail servers take no more
_HEADER_CHARACTERS = 20_000  # the parser's time grows with the square of a header's length
_BROKEN = "the message is damaged or cut off. Save it again"


def mail_rows(path: Path, columns: Columns, encoding: str | None) -> Iterator[Row | BadRow]:
    base = path if path.is_dir() else path.parent
    files = files_in(path)
    if not any(file.suffix.lower() == ".eml" for file in files):
        raise InputError(f"{path}: this is a folder with no .eml files. Name a file in it")
    for file in files:
        place = file.relative_to(base)
        name = place.as_posix().encode(errors="replace").decode()
        try:
            cells = _cells(_content(file), encoding) | {"folder": name.rpartition("/")[0]}
            yield Row(name, {key: cell for key, cell in cells.items() if cell}, columns.locate(tuple(cells)))
        except InputError as error:
            yield BadRow(name, str(error).removeprefix(f"{file}: "))


def _content(file: Path) -> bytes:
    if file.suffix.lower() != ".eml":
        raise InputError("this is not an .eml file. Move it out of the folder")
    with readable(file):
        if file.stat().st_size > MAIL_BYTES:
            raise InputError(f"the message has over {MAIL_BYTES:,} bytes. Save it without its attachments")
        return file.read_bytes().removeprefix(b"\xef\xbb\xbf")


def _cells(content: bytes, encoding: str | None) -> dict[str, str]:
    try:
        mail = message_from_bytes(content)  # `policy.default` takes seconds over a long header or many parts
        raw = {name.lower(): value for name, value in mail.raw_items()}
        if "from" not in raw and "subject" not in raw:
            raise InputError('this is not an e-mail: it has neither "From" nor "Subject". Save it again as .eml')
        if any(len(raw.get(name, "")) > _HEADER_CHARACTERS for name in ("from", "subject", "content-type")):
            raise InputError(_BROKEN)
        if "auto-replied" in raw.get("auto-submitted", "").lower() or mail.get_content_type() == "multipart/report":
            raise InputError("this is an automatic reply or a bounce, which is never answered")
        if any(
            isinstance(defect, CloseBoundaryNotFoundDefect | StartBoundaryNotFoundDefect) for defect in mail.defects
        ):
            raise InputError(_BROKEN)
        cells = {
            "id": raw.get("message-id", "").strip("<> \t\r\n"),
            "customer_id": parseaddr(raw.get("reply-to") or raw.get("from", ""))[1].lower(),
            "subject": (subject := str(policy.default.header_fetch_parse("subject", raw.get("subject", ""))).strip()),
            "text": _body(mail, encoding) or subject,
            "date": raw.get("date", "").strip(),
        }
    except InputError:
        raise
    except Exception:  # the parser raises errors of many kinds on malformed headers
        raise InputError(_BROKEN) from None
    return {key: UNDECODED.sub("\ufffd", cell) for key, cell in cells.items()}


def _body(mail: Message, encoding: str | None) -> str:
    """The plain part, or else the words of the HTML one."""
    for kind in ("plain", "html"):
        part = next(_parts(mail, f"text/{kind}"), None)
        if part is None or not isinstance(content := part.get_payload(decode=True), bytes):
            continue
        if len(content) > limits.RECORD_BYTES:
            raise InputError(f"the message's text has over {limits.RECORD_BYTES:,} bytes")
        try:
            # Mail programs write GBK under the name gb2312, and Windows-1252 under iso-8859-1, as web pages do.
            text, _ = webencodings.decode(content, encoding or part.get_content_charset("utf-8"), errors="strict")
        except (LookupError, UnicodeError):
            raise InputError("the message does not declare the encoding that it is in. Give --encoding") from None
        if text := to_text(text) if kind == "html" else text.replace("\r\n", "\n").strip():
            return text
    return ""


def _parts(part: Message, kind: str) -> Iterator[Message]:
    """Without attachments, and without the parts of a message that is forwarded as one."""
    if part.get_content_disposition() == "attachment":
        return
    if part.get_content_type() == kind:
        yield part
    elif part.get_content_maintype() == "multipart":
        for inner in part.get_payload():
            if isinstance(inner, Message):
                yield from _parts(inner, kind)
