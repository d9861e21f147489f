"""Temporal with an activity for each step, started eagerly and without the sandbox.

Local activities would be quicker, but their results are not stored after each step.
"""

from contextlib import asynccontextmanager
from datetime import timedelta

from temporalio import activity, workflow
from temporalio.client import Client
from temporalio.worker import UnsandboxedWorkflowRunner, Worker

from benchmarks.peers.chain import Chain

PATIENCE = timedelta(minutes=2)  # nothing is done twice merely because the machine is busy
SLOTS = 500


@workflow.defn
class Handle:
    @workflow.run
    async def run(self, state: dict, names: list[str]) -> dict:
        for name in names:
            state |= await workflow.execute_activity(name, state, start_to_close_timeout=PATIENCE)
        return state


@asynccontextmanager
async def running(chain: Chain, address: str):
    client = await Client.connect(address)
    async with Worker(
        client,
        task_queue="bench",
        workflows=[Handle],
        activities=[activity.defn(name=name)(step) for name, step in chain.items()],
        workflow_runner=UnsandboxedWorkflowRunner(),
        max_concurrent_workflow_tasks=SLOTS,
        max_concurrent_activities=SLOTS,
    ):
        yield lambda ticket: client.execute_workflow(
            Handle.run,
            args=[ticket, list(chain)],
            id=ticket["id"],
            task_queue="bench",
            task_timeout=PATIENCE,
            request_eager_start=True,
        )
