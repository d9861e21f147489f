"""Faults in connections.yaml. None quotes a value."""

import pytest

SECRET = "s3cr3t9876"
WORKFLOW = """
    nodes:
      - {id: draft, type: model_call, transitions: {success: human_review}}
      - {id: send, type: tool_call, tool: send_reply, transitions: {success: finished}}
"""
SOUND = """\
models:
  default_llm:
    model: small
    api_key: "${KEY}"
tools:
  send_reply:
    url: "${DESK}/tickets/{{ id }}"
    effect: idempotent
    headers:
      Authorization: "Bearer ${KEY}"
    body: {text: "{{ args.text }}"}
"""


@pytest.fixture
def shop(bench, monkeypatch):
    monkeypatch.setenv("KEY", SECRET)
    monkeypatch.setenv("DESK", f"http://me:{SECRET}@127.0.0.1")
    bench.define(WORKFLOW)
    return bench


@pytest.mark.parametrize(
    ("old", "new", "line", "says"),
    [
        ("tools:", "tool:", 5, 'Did you mean "tools"?'),
        ("api_key:", "apikey:", 4, 'Did you mean "api_key"?'),
        ("    model: small\n", "", 2, 'needs "model"'),
        ("model: small", f"model: small\n    base_url: {SECRET}", 4, "not an http(s) URL"),
        ("model: small", f"model: small\n    api_key: {SECRET}", 5, 'duplicate key "api_key"'),
        ('key: "${KEY}"', f"key: *{SECRET}", 4, "not valid YAML"),
        ('key: "${KEY}"', f"key: !{SECRET}", 4, "Put it in quotes"),
        ('key: "${KEY}"', f"key: !a!{SECRET}", 4, "not valid YAML"),
        ('key: "${KEY}"', f"key: !!int {SECRET}", 1, "not valid YAML"),
        ('key: "${KEY}"', f"key: [{SECRET}]", 4, "api_key"),
        ('key: "${KEY}"', f'key: "{SECRET}é"', 4, "not ASCII"),
        ('key: "${KEY}"', f'key: "${{KEY:-{SECRET}}}"', 4, "without a default"),
        ('\n    model: small\n    api_key: "${KEY}"', f" {{model: a, api_key:{SECRET}}}", 2, "a space after the colon"),
        ('\n    model: small\n    api_key: "${KEY}"', " {model: a, api_key: ${KEY}}", 2, "needs quotes"),
        ("${DESK}", "${KEY}", 7, "must start with http://"),
        ("{{ id }}", "{{ ticket }}", 7, '"ticket" is not a part of the task'),
        ("effect: idempotent", "effect: twice", 8, "'none', 'idempotent' or 'once'"),
        ("effect: idempotent", "function: a:b", 6, 'either a "url" or a "function"'),
        ("effect: idempotent", "input_schema: none.json", 8, "no such file"),
        ("Bearer ${KEY}", "Bearer ${KEY} {{", 10, "not valid Jinja"),
        ("Authorization:", "Api Key:", 9, "no space in its name"),
        ('\n      Authorization: "Bearer ${KEY}"', f" {{Authorization:Bearer {SECRET}}}", 9, "a space after the colon"),
        ("args.text", "arg.text", 11, 'Did you mean "args"?'),
    ],
)
def test_one_mistake_is_one_fault_on_its_line(shop, old, new, line, says):
    assert SOUND.count(old) == 1
    shop.write("connections.yaml", SOUND.replace(old, new))
    [fault] = shop.faults()
    assert fault.startswith(f"connections.yaml:{line}: ")
    assert says in fault
    assert SECRET not in fault


def test_a_variable_that_is_not_set_is_a_warning(shop, monkeypatch):
    monkeypatch.delenv("DESK")
    shop.write("connections.yaml", SOUND)
    [warning] = shop.warnings()
    assert "send_reply in connections.yaml needs DESK from the environment" in warning


def test_a_variable_that_is_not_set_hides_no_fault(shop, monkeypatch):
    monkeypatch.delenv("DESK")
    shop.write("connections.yaml", SOUND.replace("effect:", "efect:"))
    assert shop.faults() == ['connections.yaml:8: send_reply has the unknown key "efect". Did you mean "effect"?']


def test_a_misspelt_built_in_name_is_not_passed_over_in_silence(shop):
    shop.write("connections.yaml", SOUND.replace("send_reply", "send_replay"))
    assert shop.warnings() == ['connections.yaml:6: warning: send_replay: no node uses it. Did you mean "send_reply"?']


def test_the_file_is_checked_even_if_no_node_uses_it(bench):
    bench.define("nodes: [{id: a, type: end}]")
    bench.write("connections.yaml", "tools:\n  a: {url: 'http://127.0.0.1', efect: none}")
    assert bench.faults()[0].startswith("connections.yaml:2: ")


@pytest.mark.parametrize("text", ["", "# nothing yet\n", "models:\ntools:\n"])
def test_the_file_may_be_empty(bench, text):
    bench.define("nodes: [{id: a, type: end}]")
    bench.write("connections.yaml", text)
    assert bench.warnings() == []
