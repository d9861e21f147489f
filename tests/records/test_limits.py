import pytest

from pipeline.masking import redact
from pipeline.records.limits import REASON_CHARACTERS, brief


@pytest.mark.parametrize(
    "secret", ["4111 1111 1111 1111", "4111111111111111", "4111-1111-1111-1111", "kim@example.com"]
)
def test_a_reason_is_never_cut_inside_what_masking_hides(secret):
    for before in range(REASON_CHARACTERS - 110, REASON_CHARACTERS):
        logged = redact(brief(f"{'word ' * 200}"[:before] + f" {secret} and so on" * 9))
        assert len(logged) <= REASON_CHARACTERS + 1
        assert "111" not in logged
        assert "kim" not in logged
