import subprocess
import sys

import pytest
from pydantic import ValidationError

from pipeline.errors import InputError
from pipeline.models.connection import ModelConnection


@pytest.mark.parametrize("model", [{}, {"PIPELINE_MODEL": " "}])
def test_a_key_alone_connects_to_nothing(model):
    assert ModelConnection.from_environment({"OPENAI_API_KEY": "sk-1", **model}) is None


def test_the_environment_gives_the_url_the_key_and_the_model():
    environ = {"OPENAI_BASE_URL": "http://localhost:8000/v1", "OPENAI_API_KEY": "sk-1\n", "PIPELINE_MODEL": "small"}
    expected = ModelConnection(base_url="http://localhost:8000/v1", api_key="sk-1", model="small")
    assert ModelConnection.from_environment(environ) == expected


def test_an_empty_url_means_openai():
    connection = ModelConnection.from_environment({"OPENAI_BASE_URL": "", "PIPELINE_MODEL": "small"})
    assert connection.base_url == "https://api.openai.com/v1"


def test_an_empty_key_is_no_key():
    assert ModelConnection(model="small", api_key="").api_key is None


@pytest.mark.parametrize(
    ("environ", "message"),
    [
        ({"OPENAI_BASE_URL": "localhost:8000/hunter2"}, "OPENAI_BASE_URL: This is not an http"),
        ({"OPENAI_BASE_URL": "http://ann:hunter2@host:port"}, "OPENAI_BASE_URL: This is not an http"),
        ({"OPENAI_API_KEY": "“hunter2”"}, "OPENAI_API_KEY: The key holds"),
        ({"OPENAI_BASE_URL": "http://ann:hunter2@host", "OPENAI_API_KEY": "k"}, "OPENAI_BASE_URL: A login"),
    ],
)
def test_a_faulty_variable_is_named_but_not_shown(environ, message):
    with pytest.raises(InputError, match=message) as raised:
        ModelConnection.from_environment({"PIPELINE_MODEL": "small", **environ})
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize(
    "setting",
    [{"max_tokens": 5}, {"max_output_tokens": 0}, {"output_mode": "xml"}, {"usd_per_million_tokens": {"input": 1}}],
)
def test_a_faulty_setting_is_named(setting):
    with pytest.raises(ValidationError) as raised:
        ModelConnection(model="small", **setting)
    assert [fault["loc"][0] for fault in raised.value.errors()] == list(setting)


@pytest.mark.parametrize("login", [{"api_key": "hunter2"}, {"base_url": "http://ann:hunter2@host"}])
def test_printing_a_connection_shows_no_secret(login):
    assert "hunter2" not in repr(ModelConnection(model="small", **login))


def test_checking_a_connection_or_a_schema_does_not_load_the_sdk():
    program = "import sys, pipeline.models.connection, pipeline.models.output; print('aiohttp' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"
