import pytest

from pipeline.models.client import Model
from pipeline.models.connection import ModelConnection
from pipeline.models.output import OutputSchema
from tests.harness.model_server import ModelServer


@pytest.fixture
def server():
    with ModelServer(lambda body: "Hello") as server:
        yield server


@pytest.fixture
def ask(server):
    """Make one call, which the server answers with `answer`. Further keywords are the connection's settings."""

    async def ask(answer="Hello", *, schema=None, messages=None, call_id="call-1", **settings):
        server.answer = lambda body: answer
        model = Model(ModelConnection(**{"base_url": server.url, "model": "small", **settings}))
        messages = messages or [{"role": "user", "content": "Where is my order?"}]
        try:
            return await model.complete(messages, call_id=call_id, schema=schema and OutputSchema(schema))
        finally:
            await model.close()

    return ask
