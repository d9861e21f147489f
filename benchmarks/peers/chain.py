"""A workflow folder's nodes as plain async functions, in order. Each takes the state and gives its own part of it."""

import importlib
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from types import SimpleNamespace
from typing import Any

State = dict[str, Any]  # the ticket's id and text, and each node's output under its name
Step = Callable[[State], Awaitable[State]]
Chain = dict[str, Step]


def chain_of(folder: Path, model: Any) -> Chain:
    import yaml

    sys.path.append(str(folder))
    nodes = yaml.safe_load((folder / "workflow.yaml").read_text())["nodes"]
    return {node["id"]: _step(node) if node["type"] == "step" else _model_call(node, folder, model) for node in nodes}


def _step(node: dict[str, Any]) -> Step:
    module, name = node["function"].split(":")
    function = getattr(importlib.import_module(module), name)

    async def step(state: State) -> State:
        task = SimpleNamespace(id=state["id"], request=SimpleNamespace(text=state["text"]), data=state)
        return {node["id"]: await function(task)}

    return step


def _model_call(node: dict[str, Any], folder: Path, model: Any) -> Step:
    from jinja2 import Template

    prompt = Template((folder / node["system_prompt"]).read_text())

    async def step(state: State) -> State:
        messages = [
            {"role": "system", "content": prompt.render(data=state)},
            {"role": "user", "content": state["text"]},
        ]
        answer = await model.chat.completions.create(model=node["model"], messages=messages)
        return {node["id"]: {"text": answer.choices[0].message.content}}

    return step
