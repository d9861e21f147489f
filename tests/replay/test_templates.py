"""Replay of the two templates, whose nodes classify, search, route and choose tools."""

import json

from tests.harness.model_server import ModelServer


def edit(site, name, old, new):
    text = (site.folder / name).read_text()
    assert old in text
    (site.folder / name).write_text(text.replace(old, new, 1))


def test_the_help_desk_shows_a_new_threshold_and_a_new_article_and_nothing_else(embedded):
    embedded.cli("init")
    private = "\nCall +44 20 7946 0958 or write to al@example.org. My card is 4111 1111 1111 1111."
    texts = ["How long does shipping take?", "I cannot sign in", "Do you sell bicycles?"]
    results = embedded.run([{"text": text + more} for text in texts for more in ("", private)])
    sent = {result["task_id"] for result in results if result["status"] == "finished"}
    shipping = results[0]["reply"]
    assert len(sent) >= 2

    edit(embedded, "workflow.yaml", "nodes:", "budget: {tokens: 9999}\nnodes:")  # so every node runs again
    edit(embedded, "kb/shipping.md", shipping[:20], f"Good news. {shipping[:20]}")
    done = embedded.json("replay")
    changed = {task["task_id"]: task["after"] for task in done["tasks"] if task["changes"]}
    assert changed[results[0]["task_id"]]["replies"] == [f"Good news. {shipping}"]
    assert changed.keys() <= {result["task_id"] for result in results[:2]}

    edit(embedded, "workflow.yaml", "    threshold: 0.", "    threshold: 0.99999")
    edit(embedded, "kb/shipping.md", "Good news. ", "")
    done = embedded.json("replay")
    assert {task["task_id"] for task in done["tasks"] if "reply" in task["changes"]} == sent
    assert done["unknown"] == 0


def test_the_agent_keeps_its_recorded_choices_and_pays_only_for_the_prompt_that_changed(embedded):
    def answer(body):
        prompt = json.dumps(body)
        if "Options:" in prompt:
            return {"next": "answer_generation" if "calculate (success)" in prompt else "tool_call", "reason": "so"}
        if "Tools:" in prompt:
            return {"tool": "calculate", "args": {"expression": "3 * 24.50"}}
        return "73.5, my friend." if "Be warm" in prompt else "73.5."

    embedded.cli("init", "--template", "kb_agent")
    with ModelServer(answer) as model:
        embedded.env |= {"PIPELINE_MODEL": "small", "OPENAI_BASE_URL": model.url}
        embedded.run([{"text": "What is 3 * 24.50? Tell al@example.org"}])
        model.requests.clear()
        edit(embedded, "workflow.yaml", "nodes:", "budget: {tokens: 9999}\nnodes:")
        embedded.write("prompts/answer_v1.txt", "Be warm.")
        done = embedded.json("replay")
    [task] = done["tasks"]
    assert (task["changed_calls"], task["after"]["replies"]) == (["answer_generation"], ["73.5, my friend."])
    assert (done["spent"]["tool_calls"], len(model.requests)) == (0, 1)
