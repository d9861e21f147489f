"""Metrics, health and traces, made from what the stages have committed. None of it is loaded unless it is asked for."""
