"""An idempotent SQLite projection of the public topics. It is off the tickets' path, and can be rebuilt."""
