from pipeline import Outcome


def draft(task):
    return Outcome("success", draft=f"About {task.request.text}")


def count(task):
    return {"characters": len(task.request.text)}


def flaky(task):
    if task.attempt == 1:
        raise ValueError("not yet")
