"""One attempt at one call to an OpenAI-compatible server. Only `client` loads aiohttp, which is slow to import."""
