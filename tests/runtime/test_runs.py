"""A version whose examples have left the folder."""

from types import SimpleNamespace

import pytest

from pipeline.engine import transitions
from pipeline.nodes.classify import STANDING_IN
from pipeline.nodes.desk import OtherExamples
from pipeline.nodes.folder import check_folder
from pipeline.nodes.resources import Resources
from pipeline.records.ticket import Ticket
from pipeline.runtime.runs import Runs
from tests.harness.folder import Folder

LEARNT = '{"text": "I want my cash", "intent": "refund"}\n'


@pytest.fixture
def shop(tmp_path):
    """A worker has read the learnt case, which is then erased."""
    shop = Folder(tmp_path, "shop")
    shop.define("nodes: [{id: intent, type: classify, threshold: 0, transitions: {success: finished}}]")
    examples = "Money back,refund\nRefund me,refund\nWhere is it,tracking\nNo parcel yet,tracking\n"
    shop.write("examples.csv", f"text,intent\n{examples}")
    shop.write("learnt.jsonl", LEARNT)
    resources = Resources(shop.folder)
    shop.old, shop.runs = check_folder(resources)[0], Runs(resources)
    (shop.folder / "learnt.jsonl").unlink()
    return shop


async def classified(shop):
    run = shop.runs.ready(shop.old, "intent") or await shop.runs.prepare(shop.old, "intent")
    outcome = await run(SimpleNamespace(task=transitions.begin(shop.old, "t1", Ticket(text="Money back"), "trace")))
    return outcome.data["intent"], outcome.hold


async def test_its_tasks_are_classified_and_held_and_the_erased_case_is_not_learnt_again(shop):
    assert await classified(shop) == ("refund", STANDING_IN)
    assert not list(shop.folder.glob(f".pipeline/*{shop.old.source.examples_digest}*[!k]"))  # but for a lock


async def test_a_stand_in_does_not_do_for_a_deploy_and_goes_once_the_examples_are_back(shop):
    await classified(shop)
    with pytest.raises(OtherExamples):
        await shop.runs.require(shop.old, "intent")
    shop.write("learnt.jsonl", LEARNT)
    await shop.runs.require(shop.old, "intent")
    assert await classified(shop) == ("refund", None)
