"""Bayes' rule by counting: of 100 emails, which say "money", and in which folder are those?"""

from dataclasses import dataclass
from typing import Any, Literal

from classifylab.labs.shared.wording import percent

SIDE = 10  # The emails stand in a square, so a share of each side is a whole number of them.
Percent = Literal[10, 20, 30, 40, 50, 60, 70, 80, 90]


@dataclass(frozen=True)
class State:
    prior: Percent = 20
    in_refund: Percent = 70
    in_delivery: Percent = 20
    clue: bool = False


def view(state: State) -> dict[str, Any]:
    folders = [
        folder("delivery", 100 - state.prior, state.in_delivery, state.clue),
        folder("refund", state.prior, state.in_refund, state.clue),
    ]
    deliveries, refunds = (each["left"] for each in folders)
    chance = refunds / (refunds + deliveries)
    return {
        "side": SIDE,
        "folders": folders,
        "chance": chance,
        "working": f"{refunds} / ({refunds} + {deliveries})",
        "percent": percent(chance),
    }


def folder(name: str, emails: int, saying_money: int, clue: bool) -> dict[str, Any]:
    """A folder is some columns of the square. Its emails that have the word are the top rows."""
    columns, rows = emails // SIDE, saying_money // SIDE
    left = columns * rows if clue else emails
    return {"name": name, "columns": columns, "rows": rows, "emails": emails, "left": left}
