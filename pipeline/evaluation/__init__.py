"""Scoring, calibration and replay."""
