from itertools import combinations

import pytest

from pipeline.client.working import check
from pipeline.console.drawing import PAGE_WIDTH, draw
from tests.harness.site import REPO

TANGLE = """
    nodes:
      - {id: fork, type: parallel, branches: [a, b], transitions: {success: pick}}
      - {id: a, type: tool_call, tool: send_reply}
      - {id: b, type: tool_call, tool: send_reply}
      - id: pick
        type: switch
        cases: {"<b> }; \\"x": "true", again: "false"}
        transitions: {"<b> }; \\"x": finished, again: pick, default: fork}
"""


def drawn(folder):
    drawing = draw(check(folder)[0])
    for one, other in combinations(drawing.boxes, 2):
        apart = one.x + one.width <= other.x or other.x + other.width <= one.x
        assert apart or one.y + one.height <= other.y or other.y + other.height <= one.y
    assert drawing.is_column or drawing.width <= PAGE_WIDTH
    assert all(0 <= box.x <= drawing.width - box.width for box in drawing.boxes)
    return drawing


@pytest.mark.parametrize(
    ("template", "left_out"), [("customer_service", set()), ("kb_agent", {"human_review", "failed"})]
)
def test_a_template_is_drawn_without_the_nodes_that_nothing_leads_to(template, left_out):
    folder = REPO / "workflows" / template
    assert {box.name for box in drawn(folder).boxes} == {"start", *check(folder)[0].nodes} - left_out


def test_branches_loops_the_fallback_and_any_outcome_are_drawn(embedded):
    embedded.define(TANGLE)
    labels = [arrow.label for arrow in drawn(embedded.folder).arrows]
    assert {"again", "fallback", '<b> }; "x'} < set(labels)
    assert labels.count("branch") == 2
