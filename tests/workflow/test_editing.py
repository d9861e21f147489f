import pytest

from pipeline.errors import InputError
from pipeline.workflow.editing import with_keys
from pipeline.workflow.parsing import parse

VALUES = {"threshold": 0.7, "thresholds": {"refund": "never"}}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "- id: a\n  type: x  # 退款\n  # kept\n  model: m\n",
            "- id: a\n  type: x  # 退款\n  threshold: 0.7\n  thresholds: {refund: never}\n  # kept\n  model: m\n",
        ),
        (
            "- id: a\n  type: x\n  threshold:   # why\n  thresholds:\n    b: 1\n    c: 1\n\n  # kept\n  model: m\n",
            "- id: a\n  type: x\n  threshold: 0.7   # why\n  thresholds: {refund: never}\n\n  # kept\n  model: m\n",
        ),
        (
            "  - {id: b, threshold: 1}\n  - {id: a, type: x,   threshold: null}",
            "  - {id: b, threshold: 1}\n  - {id: a, type: x,   threshold: 0.7, thresholds: {refund: never}}",
        ),
    ],
)
def test_only_the_keys_change(before, after):
    assert with_keys(f"# mine\nnodes:\n{before}", "a", VALUES) == f"# mine\nnodes:\n{after}"


def test_any_name_stays_text():
    names = dict.fromkeys(["a: b, {c}", "null", "404", "1e5", "退款", "# x", "True"], 0.5)
    text = with_keys("nodes: [{id: a, type: x}]", "a", {"thresholds": names})
    assert parse("", text)[1]["nodes"][0]["thresholds"] == names


def test_a_value_that_another_node_shares_is_left_with_the_lines_to_paste():
    with pytest.raises(InputError, match=r"anchor(.|\n)*threshold: 0\.7"):
        with_keys("nodes: [{id: a, type: x, threshold: &t 1}, {id: b, threshold: *t}]", "a", VALUES)
