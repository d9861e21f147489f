"""Test a workflow on the real engine, with scripted models and tools, and without waiting."""

from pipeline.testing.script import ModelCall, ToolCall
from pipeline.testing.simulation import Simulation

__all__ = ["ModelCall", "Simulation", "ToolCall"]
