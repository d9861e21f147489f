"""The two implementations of the port."""
