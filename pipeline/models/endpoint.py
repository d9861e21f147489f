"""A connection's address, taken apart into what may be shown and what may not."""

import base64
import json
import re
from urllib.parse import parse_qsl, quote, unquote, urlsplit

from pipeline.models.connection import ModelConnection

QUOTE_CHARACTERS = 400
SHORT_SECRET = 8


class Endpoint:
    def __init__(self, connection: ModelConnection) -> None:
        parts = urlsplit(connection.base_url)
        login, _, host = parts.netloc.rpartition("@")
        self.url = f"{parts.scheme}://{host}{parts.path}"  # safe to show
        self.query = dict(parse_qsl(parts.query))
        self.authorization: str | None = None
        secrets = [value for name, value in self.query.items() if re.search("key|token|secret|sig|pass", name, re.I)]
        if connection.api_key:
            key = connection.api_key.get_secret_value()
            self.authorization = f"Bearer {key}"
            secrets.append(key)
        elif login:
            user, _, password = login.partition(":")
            token = base64.b64encode(unquote(f"{user}:{password}").encode()).decode()
            self.authorization = f"Basic {token}"
            secrets += [token, password or user, unquote(password or user)]
        spellings = {form for secret in secrets for form in (secret, quote(secret, safe=""), json.dumps(secret)[1:-1])}
        self._secrets = sorted(spellings - {""}, key=len, reverse=True)

    def quote(self, said: str) -> str:
        """Make the server's words fit for a message: without the credentials, on one line, and short."""
        for secret in self._secrets:
            # Local servers are given keys like "x", which must not blot out letters of ordinary words.
            pattern = rf"(?<!\w){re.escape(secret)}(?!\w)" if len(secret) < SHORT_SECRET else re.escape(secret)
            said = re.sub(pattern, "***", said)
        line = " ".join(said.split()).encode(errors="replace").decode()
        return line if len(line) <= QUOTE_CHARACTERS else f"{line[:QUOTE_CHARACTERS]}…"
