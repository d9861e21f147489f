"""Tools that say what they are by their signature and by `@tool`."""

import pytest

from pipeline.nodes.resources import Resources

HEADER = """\
from __future__ import annotations
import dataclasses, datetime
from typing import Annotated, Literal
from pydantic import BaseModel, Field
from pipeline import ToolResult, tool

class Receipt(BaseModel):
    on: datetime.date

@dataclasses.dataclass
class Total:
    cents: int

"""


def define(bench, code, args="{}", name="pay"):
    node = f"{{id: call, type: tool_call, tool: '{name}', args: {args}, retry: 1,"
    bench.define(f"nodes: [{node} transitions: {{success: finished, GONE: failed}}}}]", tools=HEADER + code)


def test_the_schema_and_the_description_come_from_the_function(bench):
    takes = "cents: Annotated[int, Field(gt=0, description='US')], call_id, way: Literal['card', 'cash'] = 'card'"
    define(bench, f"@tool\ndef pay({takes}):\n    '''Pay\n    it.'''")
    tool = Resources(bench.folder).tool("pay")
    assert (tool.description, tool.effect) == ("Pay it.", "once")
    assert tool.schema() == {
        "type": "object",
        "properties": {
            "cents": {"type": "integer", "exclusiveMinimum": 0, "description": "US"},
            "way": {"type": "string", "enum": ["card", "cash"]},
        },
        "required": ["cents"],
        "additionalProperties": False,
    }


async def test_arguments_are_converted_to_their_types(bench):
    takes = "n: int, order: str, receipt: Receipt, more: int = Field(5)"
    body = "return [n + more, order, receipt.on.year]"
    define(bench, f"@tool\ndef pay({takes}): {body}", "{n: '7', order: 12, receipt: {on: 2024-01-02}}")
    assert (await bench.run()).task.data["call"] == {"value": [12, "12", 2024]}


async def test_an_argument_that_does_not_fit_is_a_plain_failure_even_of_a_once_tool(bench):
    define(bench, "@tool\ndef pay(n: int): raise SystemExit", "{n: seven}")
    story = await bench.run()
    assert (story.outcomes, story.task.data["call"]["error_code"]) == (["failure"], "INVALID_ARGS")


@pytest.mark.parametrize(
    ("value", "outcome", "result"),
    [
        ("Receipt(on='2024-01-02')", "success", ("success", {"on": "2024-01-02"}, None)),
        ("Total(5)", "success", ("success", {"cents": 5}, None)),
        ("ToolResult('success', {'a': {1}}, request_id='mine')", "success", ("success", {"a": [1]}, None)),
        ("ToolResult('empty')", "empty", ("empty", {}, None)),
        ("ToolResult('error', error_code='GONE')", "GONE", ("error", {}, "GONE")),
        ("ToolResult('error')", "failure", ("error", {}, "ERROR")),
        ("ToolResult('unknown')", "unknown", ("unknown", {}, "UNKNOWN")),
        ("ToolResult('success', {'a': object()})", "unknown", ("unknown", {}, "BAD_OUTPUT")),
    ],
)
async def test_whatever_it_returns_becomes_one_tool_result(bench, value, outcome, result):
    define(bench, f"@tool\ndef pay(): return {value}")
    story = await bench.run()
    [got] = story.task.memory.tool_results
    assert (story.outcomes, (got.status, got.data, got.error_code)) == ([outcome], result)
    assert got.request_id == story.events[0]["call_id"]


@pytest.mark.parametrize(
    ("name", "entry", "outcome"),
    [
        ("pay", "", "failure"),
        ("tools:pay", "", "failure"),
        ("pay", "pay: {function: 'tools:pay'}", "failure"),
        ("pay", "pay: {function: 'tools:pay', effect: once}", "unknown"),
    ],
)
async def test_the_declared_effect_holds_unless_a_connection_names_another(bench, name, entry, outcome):
    define(bench, "@tool(effect='none')\ndef pay(): raise TimeoutError", name=name)
    bench.write("connections.yaml", f"tools: {{{entry}}}")
    assert (await bench.run()).outcomes == [outcome]


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("def pay(): ...", '"pay" is not a built-in tool, nor one in connections.yaml or tools.py'),
        ("@tool(effect='read')\ndef pay(): ...", "tools.py:14: ValueError: the effect of a tool is"),
        ("@tool('none')\ndef pay(): ...", "@tool takes keywords"),
        ("@tool\ndef pay(n: Missing = 1): ...", "the annotations of tools:pay cannot be read"),
    ],
)
def test_check_finds_a_tool_that_is_declared_wrongly(bench, code, said):
    define(bench, code)
    [fault] = bench.faults()
    assert said in fault
