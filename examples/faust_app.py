"""A Faust app on a workflow's results: WORKFLOW=shop python faust_app.py"""

import json
import logging
import os
import sys

import faust
from faust.transport.drivers import aiokafka as driver

WORKFLOW = os.environ["WORKFLOW"]


class Thread(driver.AIOKafkaConsumerThread):
    def _create_worker_consumer(self, transport):
        """Faust has no setting for this, and would read what a dying worker wrote and never committed."""
        consumer = super()._create_worker_consumer(transport)
        consumer._isolation_level = "read_committed"
        return consumer


class Consumer(driver.Consumer):
    def _new_consumer_thread(self):
        return Thread(self, loop=self.loop, beacon=self.beacon)

    def _new_offset(self, tp):
        """Faust stalls at the gap that each transaction leaves. Skipping gaps is safe while agents work in order."""
        acked = self._acked.pop(tp, None)
        self._acked_index.pop(tp, None)
        self._gap.pop(tp, None)
        return max(acked) + 1 if acked else None


class Transport(driver.Transport):
    Consumer = Consumer


class App(faust.App):
    def _new_transport(self):
        return Transport(self.conf.broker_consumer, self, loop=self.loop)


app = App(
    f"reporter-of-{WORKFLOW}",
    broker=[f"kafka://{address}" for address in os.environ["PIPELINE_BROKER"].split(",")],
    web_enabled=False,  # or it listens on every address
    topic_disable_leader=True,
)
results = app.topic(f"{WORKFLOW}.results", key_serializer="raw", value_serializer="raw")


@app.agent(results)  # no `concurrency`: with it, Faust commits past events that have not finished
async def report(stream):
    async for value in stream:
        try:
            result = json.loads(value)
            print(result["task_id"], result["status"], "by a person" if result["handoff"] else "unattended", flush=True)
        except Exception:  # Faust would count the event as done all the same
            logging.exception("a result was not reported")


if __name__ == "__main__":
    # Not `faust worker`, which turns the web server on again unless it is given --without-web.
    faust.Worker(app, loglevel="warning", redirect_stdouts=False, stdout=sys.stderr).execute_from_commandline()
