import json

from classifylab.errors import InputError
from classifylab.labs import bridge


def view(lab, **state):
    """A demo's view, through JSON both ways as the page gets it."""
    reply = json.loads(bridge.answer(f"{lab}.view", json.dumps({"state": state})))
    if "refusal" in reply:
        raise InputError(reply["refusal"])
    return reply["value"]


def number(text):
    return float(text.split()[0].rstrip("%").replace("−", "-"))
