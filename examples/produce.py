"""Write a ticket: python produce.py shop t1 'I have forgotten my password'"""

import asyncio
import json
import os
import sys

from aiokafka import AIOKafkaProducer


async def produce(workflow: str, ticket_id: str, text: str) -> None:
    # Idempotence also makes the producer wait for all replicas; without it, aiokafka waits for one.
    async with AIOKafkaProducer(bootstrap_servers=os.environ["PIPELINE_BROKER"], enable_idempotence=True) as producer:
        # When in doubt, send it again: the same id is dropped.
        await producer.send_and_wait(f"{workflow}.tickets", json.dumps({"id": ticket_id, "text": text}).encode())


if __name__ == "__main__":
    asyncio.run(produce(*sys.argv[1:]))
