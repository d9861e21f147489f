"""One attempt at one call to an OpenAI-compatible server. Only `client` loads the SDK, which is slow to import."""
