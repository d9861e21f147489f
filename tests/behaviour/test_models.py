"""`model_call` against an OpenAI-compatible server."""

from collections import Counter

from tests.harness.model_server import ModelServer, api_error, completion

WORKFLOW = """
    budget: {tokens: 300}
    nodes:
      - id: draft
        type: model_call
        model: writer
        system_prompt: prompts/draft_v1.txt
        retry: 1
        transitions: {success: finished, empty: draft}
"""


def test_drafts_are_charged_logged_retried_and_held_to_the_budget(site):
    asked = Counter()

    def answer(body):
        text = body["messages"][-1]["content"]
        asked[text] += 1
        if text == "down" or (text == "busy" and asked[text] == 1):
            return api_error(503, "overloaded", headers={"Retry-After": "0"})
        return completion(None, refusal="Not that") if text == "refused" else "" if text == "mute" else f"Re: {text}"

    site.define(WORKFLOW)
    site.write("prompts/draft_v1.txt", "The customer wrote {{ request.text }}")
    site.write(
        "connections.yaml",
        """
        models:
          writer: {base_url: "${LLM}", api_key: "${KEY}", model: small, usd_per_million_tokens: {input: 1, output: 10}}
        """,
    )
    texts = ["{{ 7 * 7 }}", "busy", "down", "refused", "mute"]
    with ModelServer(answer) as server:
        site.env |= {"LLM": server.url, "KEY": "s3cr3t-key"}
        results = site.run([{"id": n, "text": text, "history": ["earlier"]} for n, text in enumerate(texts)])

    assert [(r["status"], r["cause"], r["reply"], r["tokens"], r["cost_usd"]) for r in results] == [
        ("finished", None, "Re: {{ 7 * 7 }}", 120, 0.0003),
        ("finished", None, "Re: busy", 120, 0.0003),
        ("waiting", "failure", None, 0, 0),
        ("waiting", "failure", None, 120, 0.0003),
        ("waiting", "over_budget", None, 240, 0.0006),
    ]
    assert "Not that" in results[3]["reason"]
    assert [asked[text] for text in texts] == [1, 2, 2, 1, 2]
    assert {request.headers["Authorization"] for request in server.requests} == {"Bearer s3cr3t-key"}

    events = site.read("events")
    calls = [event for event in events if event["action"] == "model_call"]
    assert len(calls) == len(server.requests)
    [call] = [event for event in calls if event["task_id"] == "0"]
    assert [turn["content"] for turn in call["model_input"]] == ["The customer wrote {{ 7 * 7 }}", "earlier", texts[0]]
    assert (call["model_output"], call["prompt_version"]) == ("Re: {{ 7 * 7 }}", "prompts/draft_v1.txt")
    assert "s3cr3t-key" not in str(events)
