"""Outputs of a real ticket's size: three passages of 250 characters, and a draft of 400."""

import os

PASSAGE = ("Goods that arrive broken are replaced free of charge within a month. " * 4)[:250]
DRAFT = ("Thank you for telling us about the parcel. A new one leaves our store today. " * 6)[:400]


async def intent(task):
    return {"intent": "replacement"}


async def search(task):
    return {"passages": [f"{number}{PASSAGE[1:]}" for number in range(3)]}


async def draft(task):
    return {"text": DRAFT}


async def risk(task):
    return {"risk": "high" if "lawyer" in task.data["draft"]["text"] else "low"}


async def send(task):
    """The file that SENT names stands for the outside world."""
    with open(os.environ["SENT"], "a") as file:  # noqa: PTH123
        file.write(f"{task.id}\n")
    return {"sent": True}
