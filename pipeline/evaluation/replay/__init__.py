"""Recorded tasks: rebuilt from their events, and run against another version."""
