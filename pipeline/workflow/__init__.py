"""Load, validate and version a definition. The node types are passed in."""
