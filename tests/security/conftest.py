import pytest

from tests.harness.site import Site
from tests.security.fort import Fort


@pytest.fixture(scope="package")
def fort(tmp_path_factory):
    with Fort(tmp_path_factory.mktemp("fort")).running() as fort:
        yield fort


@pytest.fixture
def shop(tmp_path, fort):
    """A site whose own reading and producing go through the administrator's port."""
    with Site(tmp_path, fort.address()) as site:
        site.partitions = 1
        site.define("""
            nodes:
              - {id: answer, type: tool_call, tool: send_reply, args: {text: Hello}, transitions: {success: finished}}
        """)
        yield site


@pytest.fixture
def use(monkeypatch):
    def set_variables(env):
        for name, value in env.items():
            monkeypatch.setenv(name, value)
        return env["PIPELINE_BROKER"]

    return set_variables
