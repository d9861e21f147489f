"""TLS, mutual TLS and SASL against a real broker."""

import asyncio
import logging
import socket
import time

import pytest

import pipeline
from pipeline.client.monitoring import monitoring
from pipeline.client.session import Target, connect
from pipeline.errors import InputError, ServiceError
from tests.harness.site import tickets
from tests.security.fort import PASSWORD, PLAIN_PASSWORD, SESSION_SECONDS

CA = {"TLS_CA": "@ca.pem"}
BOSS = {"SASL_USERNAME": "boss", "SASL_PASSWORD": PASSWORD}
CERTIFICATE = {"TLS_CERT": "@boss.crt", "TLS_KEY": "@boss.key", "TLS_KEY_PASSWORD": "s3cr3t"}

WAYS = {
    "TLS": ("tls", CA),
    "mutual TLS": ("mutual", CA | CERTIFICATE),
    "PLAIN": ("sasl", CA | BOSS | {"SASL_MECHANISM": "plain", "SASL_PASSWORD": PLAIN_PASSWORD}),
    "SCRAM-SHA-256": ("sasl", CA | BOSS | {"SASL_MECHANISM": "SCRAM-SHA-256"}),
    "SCRAM-SHA-512 in the clear": (
        "clear",
        {"TLS": "false", "SASL_USERNAME": "boss", "SASL_PASSWORD_FILE": "@password"},
    ),
}


@pytest.mark.parametrize("way", WAYS)
async def test_a_worker_the_api_and_the_monitor_get_in_and_log_no_secret(fort, shop, use, caplog, way):
    listener, settings = WAYS[way]
    broker = use(fort.env(listener, **settings))
    caplog.set_level(logging.DEBUG, "aiokafka.conn")
    async with pipeline.connect(shop.folder, partitions=1) as client:
        assert (await client.submit({"id": "t", "text": "hi"})).reply == "Hello"
    async with asyncio.timeout(60), monitoring(Target(shop.folder, broker, shop.root / "monitor")) as monitor:
        while not monitor.journal.events("t"):
            await asyncio.sleep(0.05)
        assert "s3cr3t" not in repr(monitor.backend.cluster)
    assert "MetadataRequest" in caplog.text
    assert [word for word in ("s3cr3t", "boss", "sasl_auth_bytes") if word in caplog.text] == []


@pytest.mark.parametrize(
    ("listener", "settings", "cause"),
    [
        ("sasl", CA | BOSS | {"SASL_PASSWORD": "s3cr3t?"}, "refused the user name or the password"),
        ("sasl", CA | BOSS | {"SASL_MECHANISM": "PLAIN"}, "refused the user name or the password"),
        ("brief", CA | BOSS | {"SASL_MECHANISM": "PLAIN"}, "does not offer PLAIN"),
        ("sasl", CA, "wants a login"),
        ("tls", CA | BOSS, "takes no SASL login"),
        ("clear", BOSS, "speaks no TLS"),
        ("tls", {}, "wants TLS"),
        ("tls", {"TLS": "true"}, "is not trusted: unable to get local issuer"),
        ("tls", {"TLS_CA": "@other-ca.pem"}, "is not trusted: unable to get local issuer"),
        ("tls", CA | {"BROKER": "localhost:{tls}"}, "is not trusted: Hostname mismatch"),
        ("mutual", CA, "wants a client certificate"),
        ("mutual", CA | {"TLS_CERT": "@stranger.pem"}, "wants a client certificate"),
        ("sasl", CA | BOSS | {"SASL_PASSWORD": "?", "BROKER": "127.0.0.1:{nobody},127.0.0.1:{sasl}"}, "the password"),
        ("nobody", CA, "no broker answers at 127.0.0.1:{nobody}"),
        ("astray", {}, "sends its clients to 127.0.0.1:{nobody}"),
    ],
)
async def test_a_client_that_cannot_get_in_is_told_why(fort, shop, use, listener, settings, cause):
    broker = use(fort.env(listener, **{name: value.format(**fort.ports) for name, value in settings.items()}))
    with pytest.raises(ServiceError, match=cause.format(**fort.ports)) as refusal:
        async with connect(Target(shop.folder, broker)):
            pass
    assert "s3cr3t" not in str(refusal.value)


async def test_an_address_that_stays_silent_is_given_up(shop, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as mute:
        address = f"127.0.0.1:{mute.getsockname()[1]}"
        monkeypatch.setattr("pipeline.backends.kafka.greeting.GREETING_SECONDS", 0.1)
        with pytest.raises(ServiceError, match=f"no broker answers at {address} .silent"):
            async with connect(Target(shop.folder, address)):
                pass


@pytest.mark.parametrize(
    ("settings", "fault"),
    [
        ({"SASL_PASSWORD": "s3cr3t"}, "needs both"),
        (BOSS | {"SASL_MECHANISM": "s3cr3t"}, "must be one of"),
        (BOSS | {"SASL_PASSWORD_FILE": "@password"}, "Unset one"),
        ({"SASL_USERNAME": "boss", "SASL_PASSWORD_FILE": "s3cr3t"}, "must be the path of a file"),
        ({"TLS_KEY": "-----BEGIN s3cr3t" * 200}, "must be the path of a file"),
        ({"TLS": "perhaps"}, "true or false"),
        (CA | {"TLS": "false"}, "a certificate is given"),
        ({"TLS_CA": "@password"}, "holds no certificate"),
        ({"TLS_KEY": "@boss.key"}, "needs its certificate"),
        ({"TLS_CERT": "@boss.pem"}, "PIPELINE_TLS_KEY_PASSWORD"),
        (CERTIFICATE | {"TLS_KEY_PASSWORD": "s3cr3t?"}, "PIPELINE_TLS_KEY_PASSWORD"),
        (CERTIFICATE | {"TLS_KEY": "@stranger.key"}, "is not the key of"),
        ({"BROKER": "boss:s3cr3t@127.0.0.1:1"}, "HOST:PORT"),
    ],
)
async def test_a_wrong_setting_is_named_and_not_quoted(fort, shop, use, settings, fault):
    with pytest.raises(InputError, match=fault) as refusal:
        async with connect(Target(shop.folder, use(fort.env("nobody", **settings)))):
            pass
    assert "s3cr3t" not in str(refusal.value)


def test_a_worker_outlasts_sasl_sessions_without_a_failed_commit(fort, shop):
    shop.env = fort.login("boss", "brief")
    worker = shop.worker()
    shop.produce(tickets(1))
    shop.wait_for(1)
    sent, until = 1, time.monotonic() + 2 * SESSION_SECONDS
    while time.monotonic() < until:
        shop.produce([{"id": f"t{sent}", "text": "hi"}])
        shop.wait_for(sent := sent + 1)
    assert len({reply["task_id"] for reply in shop.read("replies")}) == len(shop.read("replies")) == sent
    assert '"warning"' not in worker.log.read_text()
