import runpy

import pytest

from pipeline import CallError
from tests.harness.site import REPO

calculate = runpy.run_path(str(REPO / "workflows/kb_agent/tools.py"))["calculate"]


@pytest.mark.parametrize(
    ("expression", "value"), [("3 * 24.50 + 5", 78.5), ("0.1 + 0.2", 0.3), (" -(2 ** 10) / 4", -256), ("9 ** 0.5", 3)]
)
def test_calculate_does_arithmetic(expression, value):
    assert calculate(expression)["value"] == value


@pytest.mark.parametrize(
    ("expression", "code"),
    [
        *[
            (text, "BAD_EXPRESSION")
            for text in ("", "abs(1)", "x", "'a' * 9", "(1).real", "True", "1j", "1 << 9", "\0")
        ],
        *[(text, "NO_RESULT") for text in ("1 / 0", "0 / 0", "9 ** 9 ** 9", "1e999", "(-1) ** 0.5", "0 ** -1")],
    ],
)
def test_calculate_refuses_all_else_and_whatever_is_too_large(expression, code):
    with pytest.raises(CallError) as refused:
        calculate(expression)
    assert refused.value.code == code
