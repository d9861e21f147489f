"""The workflow that the product was specified with, byte for byte."""

import json
import shutil

from tests.harness.model_server import ModelServer, api_error
from tests.harness.site import shared

WHOLE_WAY = ["intent_recognition", "kb_search", "draft_generation", "risk_check", "auto_send"]
SCHEMA = {
    "type": "object",
    "properties": {"intent": {"type": "string"}, "confidence": {"type": "number"}},
    "required": ["intent", "confidence"],
}
# Each ticket, the steps that it takes, and the outcome that hands it to a person.
PATHS = {
    "Refund my kettle": (5, None),
    "Hmm": (1, "low_confidence"),
    "Do you sell bicycles?": (2, "not_found"),
    "Refund my kettle, you fool": (3, "failure"),
    "Refund my kettle or I sue": (4, "block"),
    "Refund my $20,000 kettle": (4, "block"),
    "Refund my kettle, no mail": (5, "failure"),
}
MAILER = """
    from pipeline import CallError

    def send(text):
        if "no mail" in text:
            raise CallError("BOUNCED", "there is no such mailbox")
"""


def answer(body):
    text = body["messages"][-1]["content"]
    if "response_format" in body:
        return {"intent": "refund" if "Refund" in text else "other", "confidence": 0.2 if text == "Hmm" else 0.9}
    return api_error(400, "content_filter") if "fool" in text else f"About: {text}"


def test_it_runs_as_written_on_each_of_its_paths(site):
    site.write("prompts/intent_recognition_v3.txt", "Name the intent.")
    site.write("prompts/draft_generation_v2.txt", "Write a reply.")
    site.write("schemas/intent.json", json.dumps(SCHEMA))
    site.write("kb/refunds.md", "# Refunds\n\nWe refund any kettle within five days.")
    site.write("mailer.py", MAILER)
    site.write("connections.yaml", "tools: {send_reply: {function: 'mailer:send'}}")
    shutil.copyfile(shared("seeds/003_section_5_2.yaml"), site.folder / "workflow.yaml")
    with ModelServer(answer) as server:
        site.env |= {"PIPELINE_MODEL": "small", "OPENAI_BASE_URL": server.url, "PIPELINE_TOPIC_PREFIX": f"{site.name}."}
        results = site.run([{"text": text} for text in PATHS])
    assert [(r["path"], r["cause"]) for r in results] == [(WHOLE_WAY[:steps], cause) for steps, cause in PATHS.values()]
    assert [result["state"] for result in results] == ["finished", *["human_review"] * 6]
    assert (results[0]["reply"], results[0]["tokens"]) == ("About: Refund my kettle", 240)
    assert results[0]["data"]["kb_search"] == {"passages": [{"id": "refunds", "title": "Refunds"}]}
