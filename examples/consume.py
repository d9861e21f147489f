"""Print each task that ends or starts to wait: python consume.py shop"""

import asyncio
import json
import os
import sys

from aiokafka import AIOKafkaConsumer


async def consume(workflow: str) -> None:
    async with AIOKafkaConsumer(
        f"{workflow}.results",
        f"{workflow}.waiting",
        bootstrap_servers=os.environ["PIPELINE_BROKER"],
        group_id=f"printer-of-{workflow}",
        isolation_level="read_committed",  # the default would also give what a dying worker wrote and never committed
        auto_offset_reset="earliest",
        enable_auto_commit=False,
    ) as consumer:
        while True:
            batches = await consumer.getmany(timeout_ms=1000)
            for messages in batches.values():
                for message in messages:
                    report = json.loads(message.value)
                    print(report["task_id"], report["status"], report.get("reason") or report["reply"], flush=True)
            # After the work, so that a crash repeats records and loses none.
            if batches:
                await consumer.commit()


if __name__ == "__main__":
    asyncio.run(consume(*sys.argv[1:]))
