"""A card number, planted wherever a task can hold text."""

import json

from tests.harness.model_server import ModelServer

# Each place has a card of its own, so that a leak names its way.
CARDS = {
    "text": "4111111111111111",
    "subject": "5555555555554444",
    "old history": "378282246310005",
    "history": "6011111111111117",
    "field": "4012888888881881",
    "printed object": "3566002020360505",
    "tool": "5105105105105100",
    "exception": "4242424242424242",
}
TICKET = {
    "text": f"Charge {CARDS['text']} please",
    "subject": f"Card {CARDS['subject']}",
    "history": [f"It was {CARDS['old history']}", "a", "b", "c", f"Now it is {CARDS['history']}"],
    "note": CARDS["field"],
    "form": {"remark": f"see below\n{CARDS['printed object']}"},
}
SHOP = f"""
    def look_up():
        return {{"remark": "paid by\\n{CARDS["tool"]}"}}

    def charge(task):
        raise ValueError("declined: {CARDS["exception"]}")
"""


def run(site, mask):
    """The result, the places whose card a model saw, and those whose card is in an event."""
    site.write("prompt.txt", "Note: {{ fields.note }}. Form: {{ fields.form }}")
    site.write("connections.yaml", "tools: {look_up: {function: 'shop:look_up', effect: none}}")
    site.define(
        f"""
        nodes:
          - {{id: look_up, type: tool_call, tool: look_up, mask: {mask}, transitions: {{success: charge}}}}
          - {{id: charge, type: step, function: "shop:charge", mask: {mask}, transitions: {{failure: draft}}}}
          - {{id: draft, type: model_call, system_prompt: prompt.txt, mask: {mask}, transitions: {{success: finished}}}}
        """,
        shop=SHOP,
    )

    def echo(body):
        said = body["messages"][-1]["content"]
        return {"summary": said} if "response_format" in body else said

    with ModelServer(echo) as server:
        site.env |= {"PIPELINE_MODEL": "small", "OPENAI_BASE_URL": server.url}
        [result] = site.run([TICKET])
    events = site.read("events")
    assert sum(event["action"] == "model_call" for event in events) == 2
    return result, *(
        {place for place, card in CARDS.items() if card in json.dumps(x)} for x in (server.prompts, events)
    )


def test_a_card_number_reaches_no_model_and_no_event(site):
    result, seen, logged = run(site, mask="true")
    assert (seen, logged) == (set(), set())
    assert result["reply"] == "Card •••• 4444\n\nCharge •••• 1111 please"


def test_a_node_can_turn_masking_off(site):
    _, seen, logged = run(site, mask="false")
    assert (seen, logged) == (CARDS.keys() - {"exception"}, CARDS.keys())
