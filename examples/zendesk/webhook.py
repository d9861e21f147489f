"""Zendesk's ticket events, as a workflow's tickets and signals: python webhook.py shop 8000

Subscribe a webhook to "Ticket created" and "Ticket comment added". This listens on loopback: put your HTTPS proxy
in front of it.
"""

import asyncio
import base64
import hmac
import json
import os
import sys
from datetime import UTC, datetime, timedelta

from aiohttp import web
from aiokafka import AIOKafkaProducer
from aiokafka.errors import KafkaError

SECRET = os.environ["ZENDESK_WEBHOOK_SECRET"].encode()
OUR_USER = os.environ["ZENDESK_USER_ID"]  # the agent whom ZENDESK_TOKEN belongs to, and whom no person signs in as


def is_genuine(request: web.Request, body: bytes) -> bool:
    sent = request.headers.get("X-Zendesk-Webhook-Signature-Timestamp", "")
    given = request.headers.get("X-Zendesk-Webhook-Signature", "")
    wanted = base64.b64encode(hmac.digest(SECRET, sent.encode(errors="replace") + body, "sha256"))
    signed = hmac.compare_digest(given.encode(errors="replace"), wanted)
    return signed and datetime.now(UTC) - datetime.fromisoformat(sent) < timedelta(hours=1)


def record_of(event: dict) -> tuple[str, dict] | None:
    """A topic and its record. Zendesk may deliver an event twice, so each record has an id that stays the same."""
    kind = event.get("type")
    if kind not in ("zen:event-type:ticket.created", "zen:event-type:ticket.comment_added"):
        return None
    ticket = event["detail"]
    about = {"subject": ticket["subject"], "customer_id": ticket["requester_id"], "priority": ticket["priority"]}
    if kind.endswith("created"):
        from_customer = ticket["is_public"] and ticket["submitter_id"] == ticket["requester_id"]
        return ("tickets", {"id": ticket["id"], "text": ticket["description"], **about}) if from_customer else None

    comment = event["event"]["comment"]
    author, text = comment["author"], comment["body"]
    is_description = text.strip() == ticket["description"].strip()  # a ticket's first comment
    if is_description or not comment["is_public"] or str(author["id"]) == OUR_USER:
        return None
    signal = {"task_id": ticket["id"], "id": f"comment-{comment['id']}", "by": f"zendesk-{author['id']}"}
    if author["is_staff"]:
        return "signals", signal | {"kind": "resolve"}
    # If the task has been forgotten, the reply becomes a ticket, with these fields.
    return "signals", signal | {"kind": "reply", "text": text, "fields": about}


async def serve(workflow: str, port: str) -> None:
    async def hear(request: web.Request) -> web.Response:
        body = await request.read()
        if not is_genuine(request, body):
            return web.Response(status=401)
        if found := record_of(json.loads(body)):
            topic, record = found
            key = str(record.get("task_id") or record["id"]).encode()  # keeps one ticket's comments in order
            try:
                async with asyncio.timeout(5):  # Zendesk waits for 10 s
                    await producer.send_and_wait(f"{workflow}.{topic}", json.dumps(record).encode(), key)
            except (KafkaError, TimeoutError):
                return web.Response(status=503, headers={"Retry-After": "30"})
        return web.Response(status=204)  # only once Kafka has it

    async with AIOKafkaProducer(bootstrap_servers=os.environ["PIPELINE_BROKER"], enable_idempotence=True) as producer:
        app = web.Application()
        app.router.add_post("/", hear)
        runner = web.AppRunner(app)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", int(port)).start()
        print(f"listening on 127.0.0.1:{port}", flush=True)
        await asyncio.Event().wait()


if __name__ == "__main__":
    if not SECRET:
        sys.exit("ZENDESK_WEBHOOK_SECRET is empty, so anybody could sign an event. Set it.")
    asyncio.run(serve(*sys.argv[1:]))
