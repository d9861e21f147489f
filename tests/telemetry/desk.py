"""A workflow with a model, a tool, a fork and a review. WORDS stands for what customers write."""

from tests.harness.model_server import api_error

WORDS = "xyzzy"


def set_up(site, model):
    site.define(
        """
        nodes:
          - {id: sort, type: step, function: "steps:sort", transitions: {success: both, doubt: human_review}}
          - {id: both, type: parallel, branches: [draft, look], transitions: {success: finished, failure: failed}}
          - {id: draft, type: model_call, system_prompt: prompt.txt, retry: 1}
          - {id: look, type: tool_call, tool: order, args: {words: "{{ request.text }}"}}
        """,
        steps="""
            from pipeline import Outcome

            def sort(task):
                return Outcome(task.question if "odd" in task.question else task.fields.get("outcome", "success"))
        """,
        tools="""
            from pipeline import tool

            @tool(effect="none")
            def order(words: str) -> dict:
                "Finds an order."
                return {"words": words}
        """,
    )
    site.write("prompt.txt", "Be brief.")
    prices = "usd_per_million_tokens: {input: 1, output: 10}"
    site.write("connections.yaml", f"models: {{default_llm: {{base_url: '{model.url}', model: small, {prices}}}}}")
    refused = []

    def answer(body):
        if "busy" in body["messages"][-1]["content"] and not refused:
            refused.append(body)
            return api_error(503, f"no {WORDS}", headers={"Retry-After": "0"})
        return f"Dear {WORDS}"

    model.answer = answer
