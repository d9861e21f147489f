"""TLS and SASL, from the PIPELINE_TLS* and PIPELINE_SASL_* variables. Certificates are always verified."""

import os
import ssl
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from pipeline.errors import InputError

MECHANISMS = ("SCRAM-SHA-512", "SCRAM-SHA-256", "PLAIN")  # the first is the default


@dataclass(frozen=True)
class Security:
    tls: ssl.SSLContext | None = None
    mechanism: str | None = None
    username: str | None = field(default=None, repr=False)  # some services use an API key for it
    password: str | None = field(default=None, repr=False)

    @classmethod
    def from_environment(cls) -> Self:
        """Any of the settings turns TLS on, so that no password travels in the clear unless somebody says so.

        No message quotes a value other than a path that exists: a secret may have gone into the wrong variable.
        """
        mechanism, username, password = _setting("SASL_MECHANISM"), _setting("SASL_USERNAME"), _secret("SASL_PASSWORD")
        if mechanism or username or password:
            if not (username and password):
                raise InputError("a SASL login needs both PIPELINE_SASL_USERNAME and PIPELINE_SASL_PASSWORD.")
            if (mechanism := (mechanism or MECHANISMS[0]).upper()) not in MECHANISMS:
                raise InputError(f"PIPELINE_SASL_MECHANISM must be one of {', '.join(MECHANISMS)}.")
        files = [_file(name) for name in ("TLS_CA", "TLS_CERT", "TLS_KEY")]
        switch = (_setting("TLS") or str(bool(mechanism or any(files)))).lower()
        if switch in ("true", "1"):
            return cls(_context(*files), mechanism, username, password)
        if switch not in ("false", "0"):
            raise InputError("PIPELINE_TLS must be true or false.")
        if any(files):
            raise InputError("PIPELINE_TLS is false, but a certificate is given. Unset the one or the other.")
        return cls(None, mechanism, username, password)

    @property
    def options(self) -> dict[str, Any]:
        """For aiokafka's clients and connections."""
        protocol = "SSL" if self.tls else "PLAINTEXT"
        if not self.mechanism:
            return {"security_protocol": protocol, "ssl_context": self.tls}
        return {
            "security_protocol": f"SASL_{protocol}",
            "ssl_context": self.tls,
            "sasl_mechanism": self.mechanism,
            "sasl_plain_username": self.username,
            "sasl_plain_password": self.password,
        }


def _context(authority: Path | None, certificate: Path | None, key: Path | None) -> ssl.SSLContext:
    try:
        context = ssl.create_default_context(cafile=authority)
    except ssl.SSLError:
        raise InputError(f"PIPELINE_TLS_CA: {authority} holds no certificate. It must be a PEM file.") from None
    if key and not certificate:
        raise InputError("PIPELINE_TLS_KEY needs its certificate, in PIPELINE_TLS_CERT.")
    if certificate:
        try:
            # Without a password, OpenSSL would ask for one at the terminal.
            context.load_cert_chain(certificate, key, _secret("TLS_KEY_PASSWORD") or "")
        except (ssl.SSLError, ValueError) as error:
            if getattr(error, "reason", None) == "KEY_VALUES_MISMATCH":
                raise InputError(f"PIPELINE_TLS_KEY is not the key of {certificate}.") from None
            raise InputError(
                f"{certificate} and its key cannot be loaded. PIPELINE_TLS_CERT and PIPELINE_TLS_KEY must be PEM "
                "files, and an encrypted key needs the right PIPELINE_TLS_KEY_PASSWORD."
            ) from None
    return context


def _setting(name: str) -> str | None:
    return os.environ.get(f"PIPELINE_{name}") or None


def _file(name: str) -> Path | None:
    if (path := _setting(name)) is None:
        return None
    if not os.access(path, os.R_OK) or Path(path).is_dir():
        raise InputError(f"PIPELINE_{name} must be the path of a file that this user can read.")
    return Path(path)


def _secret(name: str) -> str | None:
    given, file = _setting(name), _file(f"{name}_FILE")
    if given and file:
        raise InputError(f"both PIPELINE_{name} and PIPELINE_{name}_FILE are set. Unset one.")
    try:
        return (file.read_bytes().rstrip(b"\r\n") if file else os.fsencode(given or "")).decode() or None
    except UnicodeError:
        raise InputError(f"PIPELINE_{name} must be UTF-8 text.") from None
