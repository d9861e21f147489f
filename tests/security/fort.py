"""One real broker with an authorizer, and a listener for each way in. Its plain port is the administrator's."""

from contextlib import contextmanager

import trustme
from confluent_kafka import admin as kafka
from cryptography.hazmat.primitives import serialization as pem

from pipeline.backends.kafka.local import HOST, LocalBroker
from tests.harness.broker import free_port
from tests.harness.site import eventually

PASSWORD = "s3cr3t, with=ü"
PLAIN_PASSWORD = "s3cr3t-plain"
SESSION_SECONDS = 3  # on the listener `brief`

LISTENERS = {"tls": "SSL", "mutual": "SSL", "sasl": "SASL_SSL", "brief": "SASL_SSL", "clear": "SASL_PLAINTEXT"}
LISTENERS["astray"] = "PLAINTEXT"  # it advertises a port on which nothing listens
_PLAIN = f'org.apache.kafka.common.security.plain.PlainLoginModule required user_boss="{PLAIN_PASSWORD}";'
_SCRAM = "org.apache.kafka.common.security.scram.ScramLoginModule required;"


class Fort:
    """`boss`, and whoever has not logged in, may do anything."""

    def __init__(self, root):
        self.root = root
        first = free_port(len(LISTENERS) + 2)
        self.ports = {name: first + n for n, name in enumerate(["plaintext", *LISTENERS, "nobody"])}
        ours, theirs = trustme.CA(), trustme.CA()
        ours.cert_pem.write_to_path(root / "ca.pem")
        theirs.cert_pem.write_to_path(root / "other-ca.pem")
        self._issue("broker", ours.issue_cert(HOST))
        self._issue("boss", ours.issue_cert("boss.test", common_name="boss"), pem.BestAvailableEncryption(b"s3cr3t"))
        self._issue("stranger", theirs.issue_cert("boss.test", common_name="boss"))
        (root / "password").write_text(f"{PASSWORD}\n", encoding="utf-8")

    def _issue(self, name, leaf, encryption=None):
        key = pem.load_pem_private_key(leaf.private_key_pem.bytes(), None)
        key = key.private_bytes(pem.Encoding.PEM, pem.PrivateFormat.PKCS8, encryption or pem.NoEncryption())
        certificate = leaf.cert_chain_pems[0].bytes()
        for suffix, content in ((".key", key), (".crt", certificate), (".pem", key + certificate)):
            (self.root / f"{name}{suffix}").write_bytes(content)

    @contextmanager
    def running(self):
        listeners = [f"{name.upper()}://{self.address(name)}" for name in LISTENERS]
        advertised = [f"PLAINTEXT://{self.address()}", *listeners[:-1], f"ASTRAY://{self.address('nobody')}"]
        protocols = {"plaintext": "PLAINTEXT", "controller": "PLAINTEXT", **LISTENERS}
        settings = {
            "advertised.listeners": ",".join(advertised),
            "listener.security.protocol.map": ",".join(f"{name.upper()}:{kind}" for name, kind in protocols.items()),
            "authorizer.class.name": "org.apache.kafka.metadata.authorizer.StandardAuthorizer",
            "super.users": "User:ANONYMOUS;User:boss",
            "ssl.keystore.type": "PEM",
            "ssl.keystore.location": self.root / "broker.pem",
            "ssl.truststore.type": "PEM",
            "ssl.truststore.location": self.root / "ca.pem",
            "ssl.principal.mapping.rules": "RULE:.*CN=([^,]*).*/$1/",
            "sasl.enabled.mechanisms": "SCRAM-SHA-512",
            "listener.name.mutual.ssl.client.auth": "required",
            "listener.name.sasl.sasl.enabled.mechanisms": "PLAIN,SCRAM-SHA-256,SCRAM-SHA-512",
            "listener.name.sasl.plain.sasl.jaas.config": _PLAIN,
            "listener.name.sasl.scram-sha-256.sasl.jaas.config": _SCRAM,
            **{f"listener.name.{name}.scram-sha-512.sasl.jaas.config": _SCRAM for name in ("sasl", "brief", "clear")},
            "listener.name.brief.scram-sha-512.connections.max.reauth.ms": SESSION_SECONDS * 1000,
        }
        with LocalBroker(self.root / "kafka", self.ports["plaintext"], listeners=listeners, settings=settings):
            self.admin = kafka.AdminClient({"bootstrap.servers": self.address(), "log_level": 0})
            for mechanism in (kafka.ScramMechanism.SCRAM_SHA_256, kafka.ScramMechanism.SCRAM_SHA_512):
                how = kafka.ScramCredentialInfo(mechanism, 4096)
                users = ("boss", "worker", "operator")
                logins = [kafka.UserScramCredentialUpsertion(user, how, PASSWORD.encode()) for user in users]
                _await(self.admin.alter_user_scram_credentials(logins))
            yield self

    def address(self, listener="plaintext"):
        return f"{HOST}:{self.ports[listener]}"

    def env(self, listener, **settings):
        """PIPELINE_* variables. `@name` is one of the fort's files."""
        settings = {"BROKER": self.address(listener), **settings}
        return {f"PIPELINE_{k}": str(self.root / v[1:]) if v.startswith("@") else v for k, v in settings.items()}

    def login(self, user, listener="sasl"):
        return self.env(listener, TLS_CA="@ca.pem", SASL_USERNAME=user, SASL_PASSWORD=PASSWORD)

    def create(self, topics):
        """As `pipeline topics --json` lists them."""
        _await(
            self.admin.create_topics(
                [kafka.NewTopic(t["topic"], t["partitions"], config=t["settings"]) for t in topics]
            )
        )

    def grant(self, acls):
        """Likewise. Each role is a user."""
        bindings = [kafka.AclBinding(*_binding(acl, operation)) for acl in acls for operation in acl["operations"]]
        _await(self.admin.create_acls(bindings))
        eventually(lambda: self._holds(acls[-1], acls[-1]["operations"][-1]))

    @contextmanager
    def without(self, acl, operation):
        _await(self.admin.delete_acls([kafka.AclBindingFilter(*_binding(acl, operation))]))
        eventually(lambda: not self._holds(acl, operation))
        try:
            yield
        finally:
            self.grant([acl | {"operations": [operation]}])

    def _holds(self, acl, operation):
        return self.admin.describe_acls(kafka.AclBindingFilter(*_binding(acl, operation))).result(60)


def _binding(acl, operation):
    resource, operation = acl["resource"].replace("-", "_"), operation.replace("Configs", "_CONFIGS")
    return resource.upper(), acl["name"], acl["pattern"].upper(), f"User:{acl['role']}", "*", operation.upper(), "ALLOW"


def _await(futures):
    for future in futures.values():
        future.result(60)
