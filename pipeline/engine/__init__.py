"""Every decision about a task. Nothing here reads a clock, a file or a socket."""
