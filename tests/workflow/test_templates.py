import pytest

from pipeline.errors import CallError
from pipeline.records.task import Task
from pipeline.records.ticket import Ticket
from pipeline.workflow.files import WordFile
from pipeline.workflow.templates import Template, literally, scope_of


@pytest.fixture
def scope():
    ticket = Ticket(text="{{ 7 * 7 }}", history=["é"])
    task = Task(id="t1", request=ticket, version="v", trace_id="x", node="a")
    task.fields, task.data, task.memory.history = {"n": 3}, {"order": {"items": [1, 2]}}, ticket.history
    return scope_of(task)


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("{{ fields.n }}", 3),
        (" {{- fields.n > 2 -}} ", True),
        ("{{ request.subject }}", None),
        ("{{ fields.n }}{{ fields.n }}", "33"),
        ("{{ request.text }}", "{{ 7 * 7 }}"),
        ("re: {{ request.text }}{{ request.subject }}", "re: {{ 7 * 7 }}"),
        ("{{ data.order.items }}", [1, 2]),
        ("{{ data.order.items | map('string') }}", ["1", "2"]),
        ("{{ memory.history }}", [{"role": "user", "content": "é"}]),
        ("so: {{ memory.history }}", 'so: [{"role":"user","content":"é"}]'),
        ("{{ memory.history | tojson }}", '[{"role": "user", "content": "é"}]'),
        ("{{ fields.absent.deeper | default('none') }}", "none"),
        ("{{ not fields.items and not fields['values'] }}", True),
        ("{% for key, n in fields.items() %}{{ key }}={{ n }}{% endfor %}", "n=3"),
        ("{{ fields.get('absent', 5) }}", 5),
    ],
)
def test_a_template_sees_the_task_as_plain_json(scope, source, value):
    assert Template(source).value(scope) == value


@pytest.mark.parametrize("source", ["{{ fields.absent }}", "Dear {{ fields.absent }}", "{{ [fields.absent] }}"])
def test_a_missing_value_is_an_error_that_names_it(scope, source):
    with pytest.raises(CallError, match=r'there is no "absent". If it may be missing, add \| default'):
        Template(source).value(scope)


def test_comparing_text_with_a_number_names_the_filter(scope):
    with pytest.raises(CallError, match=r"needs \| float"):
        Template("{{ id > 100 }}").value(scope)


@pytest.mark.parametrize("source", ["{{ fields.clear() }}", "{{ data.order.items.pop() }}", "{{ request.__class__ }}"])
def test_a_template_cannot_change_the_task_or_leave_it(scope, source):
    with pytest.raises(CallError, match="unsafe"):
        Template(source).value(scope)


@pytest.mark.parametrize("text", ["plain", "a{{b", "{#{%{", "{% endraw %}"])
def test_any_text_can_be_made_literal(scope, text):
    assert Template(literally(text)).text(scope) == text


@pytest.mark.parametrize(
    "text",
    [
        "# legal\nlawyer\n\n small claims  # courts\nC#\n",
        "lawyer, small claims, C#",
        '"lawyer";;\n"small claims";;\nC#;;\n',
        "- lawyer\n* small claims\n3. C#",
        "lawyer，small claims、C#",
    ],
)
def test_a_word_list_is_read_as_people_write_it(text):
    assert WordFile("words.txt", text).words == ["lawyer", "small claims", "C#"]
