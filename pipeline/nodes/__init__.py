"""One file per node type. Each declares its keys and outcomes, and prepares the function that runs it."""

from pipeline.nodes.classify import Classify
from pipeline.nodes.end import End
from pipeline.nodes.model_call import ModelCall
from pipeline.nodes.parallel import Parallel
from pipeline.nodes.router import Router
from pipeline.nodes.rule import Rule
from pipeline.nodes.step import Step
from pipeline.nodes.switch import Switch
from pipeline.nodes.tool_call import ToolCall
from pipeline.nodes.wait import Wait
from pipeline.workflow.loading import NodeTypes

TYPES: NodeTypes = {
    "step": Step,
    "switch": Switch,
    "rule": Rule,
    "tool_call": ToolCall,
    "model_call": ModelCall,
    "classify": Classify,
    "router": Router,
    "parallel": Parallel,
    "wait": Wait,
    "end": End,
}
