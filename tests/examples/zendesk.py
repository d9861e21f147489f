"""A stand-in for Zendesk, shaped by its developer documentation: ticket updates, and signed ticket events."""

import asyncio
import base64
import hmac
import json
import re
import uuid
from datetime import UTC, datetime
from itertools import count
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from aiohttp import web

from tests.harness.loopback import LoopbackServer

TOKEN, SECRET = "token-of-the-test", "secret-of-the-test"
CUSTOMER, AGENT, US = "9001", "7001", "7002"


class Zendesk(LoopbackServer):
    """Every comment is an event, ours and a ticket's first included, and every event is delivered twice."""

    def __init__(self, webhook):
        super().__init__(self._update)
        self.env = {"ZENDESK_TOKEN": TOKEN, "ZENDESK_WEBHOOK_SECRET": SECRET, "ZENDESK_USER_ID": US}
        self.faults = []  # the statuses of the next updates: 429 before one is made, or 500 after
        self._webhook = webhook
        self._tickets, self._comments, self._ids = {}, {}, count(5000)

    def create(self, text, author=CUSTOMER):
        ticket = str(next(self._ids))
        self._comments[ticket] = []
        self._tickets[ticket] = {
            "id": ticket,
            "subject": "Help",
            "description": text,
            "priority": None,
            "status": "NEW",
            "is_public": True,
            "requester_id": CUSTOMER,
            "submitter_id": author,
        }
        self._tell("created", ticket, {})
        self.comment(ticket, text, author)
        return ticket

    def comment(self, ticket, text, author=CUSTOMER, public=True):
        writer = {"id": author, "is_staff": author != CUSTOMER}
        comment = {"id": str(next(self._ids)), "body": text, "is_public": public, "author": writer}
        self._tell("comment_added", ticket, {"comment": comment})
        self._comments[ticket].append(comment)

    def ours(self, ticket):
        return [(c["is_public"], c["body"]) for c in self._comments[ticket] if c["author"]["id"] == US]

    def event(self, kind, ticket, event):
        envelope = {"id": str(uuid.uuid4()), "type": f"zen:event-type:ticket.{kind}", "subject": f"zen:ticket:{ticket}"}
        return envelope | {"detail": self._tickets[ticket], "event": event}

    def deliver(self, event, secret=SECRET, at=None):
        """Gives the webhook's status."""
        body, sent = json.dumps(event).encode(), f"{at or datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}"
        signature = base64.b64encode(hmac.digest(secret.encode(), sent.encode() + body, "sha256"))
        headers = {"X-Zendesk-Webhook-Signature": signature, "X-Zendesk-Webhook-Signature-Timestamp": sent}
        try:
            with urlopen(Request(self._webhook, body, headers if secret else {}), timeout=30) as answer:
                return answer.status
        except HTTPError as error:
            return error.code

    def _tell(self, kind, ticket, event):
        event = self.event(kind, ticket, event)
        assert [self.deliver(event), self.deliver(event)] == [204, 204]

    async def _update(self, request):
        """It pays no heed to Idempotency-Key, and a comment is public unless it says otherwise."""
        if request.headers.get("Authorization") != f"Bearer {TOKEN}":
            return web.json_response({"error": "Couldn't authenticate you"}, status=401)
        found = re.fullmatch(r"PUT /api/v2/tickets/(\d+)", f"{request.method} {request.path}")
        if not found or found[1] not in self._tickets:
            return web.json_response({"error": "RecordNotFound"}, status=404)
        fault = self.faults.pop(0) if self.faults else None
        if fault == 429:
            return web.Response(status=429, headers={"Retry-After": "1"})
        comment = (await request.json())["ticket"]["comment"]
        body = re.sub(r"\{\{.*?\}\}", "(a placeholder's value)", comment["body"])
        await asyncio.to_thread(self.comment, found[1], body, US, comment.get("public", True))
        return web.json_response({"ticket": self._tickets[found[1]], "audit": {}}, status=fault or 200)
