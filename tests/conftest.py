import os

import pytest

from tests.harness.broker import broker_command
from tests.harness.site import Site


@pytest.fixture(autouse=True)
def own_environment(monkeypatch):
    """No test reaches the developer's broker, model or collector."""
    for name in list(os.environ):
        if name.startswith(("PIPELINE_", "OPENAI_", "OTEL_")):
            monkeypatch.delenv(name)


@pytest.fixture(scope="session")
def broker(tmp_path_factory):
    """The address of a real Kafka, started by `pipeline broker`."""
    with broker_command(tmp_path_factory.mktemp("broker")) as address:
        yield address


@pytest.fixture
def embedded(tmp_path):
    with Site(tmp_path) as site:
        yield site


@pytest.fixture
def kafka(tmp_path, broker):
    with Site(tmp_path, broker) as site:
        yield site


@pytest.fixture(params=["embedded", "kafka"])
def site(request):
    """Runs a test on each backend."""
    return request.getfixturevalue(request.param)
