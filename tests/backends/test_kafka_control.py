import json

from pipeline.runtime.control import Control
from tests.engine.graphs import step, workflow


async def test_of_two_first_workers_the_first_wins_for_everyone_also_after_compaction(rig):
    backend = await rig.open()
    first, second = Control(backend), Control(backend)
    flows = [workflow(step("work", success=end)) for end in ("finished", "failed")]
    await first.publish(flows[0])
    await second.publish(flows[1])  # which has not read the topic since the first wrote to it
    await first.read()
    assert first.rollout == second.rollout
    assert first.rollout.version == flows[0].source.id != flows[1].source.id
    rollouts = [value for value in await rig.values(backend, "control") if b'"rollout"' in value]
    assert json.loads(rollouts[-1]) == json.loads(rollouts[0])
