"""When a connection may be called: its quota, its concurrency and its health. Pure: the time is passed in."""
