"""`check` and `--diagram` on the edges that are no `transitions`: a router's options, and branches."""

import pytest

from pipeline.client.working import check
from pipeline.workflow.graph import diagram

SOUND = """\
workflow: shop
nodes:
  - id: route
    type: router
    options:
      - {id: gather, description: Look things up}
      - {id: finished, description: Done}
    fallback: sorry
  - id: gather
    type: parallel
    branches: [stock, price]
    transitions: {success: route}
  - {id: stock, type: switch, cases: {low: fields.low}}
  - {id: price, type: switch, cases: {high: fields.high}}
  - {id: sorry, type: end, status: failed}
"""


def test_options_the_fallback_and_branches_are_drawn(bench):
    bench.write("workflow.yaml", SOUND)
    lines = {line.strip() for line in diagram(check(bench.folder)[0]).splitlines()}
    assert {"n0 --> n1: gather", "n0 --> n4: fallback", "n1 --> n2: branch", "n1 --> n3: branch"} <= lines


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("id: gather,", "id: gathr,", 6, 'route goes to "gathr", which is not a node. Did you mean "gather"?'),
        ("fallback: sorry", "fallback: sory", 8, 'Did you mean "sorry"?'),
        ("id: finished,", "id: gather,", 7, "has the option gather twice"),
        ("id: gather,", "id: failed,", 9, "gather is unreachable"),
        ("{id: gather, description: Look things up}", "gather", 6, "route"),
        (", description: Done", "", 7, "description"),
        ("fallback: sorry", "fallback: sorry\n    transitions: {gather: sorry}", 9, "leads to the node gather"),
        ("fallback: sorry", "fallback: sorry\n    transitions: {fallback: failed}", 9, "has two fallbacks"),
        ("fallback: sorry", "fallback: sorry\n    transitions: {success: sorry}", 9, 'has no outcome "success"'),
        ("fallback: sorry", "fallback: sorry\n    when: fields.new", 9, "can be skipped, but has nowhere to go"),
        ("[stock, price]", "[stock, prise]", 11, 'has the branch "prise", which is not a node. Did you mean "price"?'),
        ("[stock, price]", "[stock, price, stock]", 11, "names stock twice"),
        ("[stock, price]", "[stock, price, human_review]", 11, "human_review cannot be a branch"),
        ("[stock, price]", "[stock, price, sorry]", 11, "sorry cannot be a branch"),
        ("[stock, price]", "[stock, price, gather]", 11, "gather cannot be a branch"),
        ("[stock, price]", "[stock, price, route]", 11, "route cannot be a branch: it chooses the next node"),
        ("fields.low}", "fields.low}, transitions: {low: sorry}", 13, "Move these transitions to gather"),
    ],
)
def test_a_mistake_has_one_fault_at_its_line(bench, old, new, line, said):
    assert SOUND.count(old) == 1
    bench.write("workflow.yaml", SOUND.replace(old, new))
    [fault] = bench.faults()
    assert fault.startswith(f"workflow.yaml:{line}: ")
    assert said in fault


def test_an_option_cannot_have_the_name_of_an_outcome(bench):
    bench.write("workflow.yaml", SOUND.replace("gather", "error"))
    [fault] = bench.faults()
    assert '"error" is an outcome of every router' in fault
