"""The stages, over any backend: the port, the stage loop, `start`, `ledger` and the worker."""
