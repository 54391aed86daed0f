"""A fixed inbox, and an email built from its words: raw fractions, the zero, then smoothing."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, get_args

from classifylab.labs.lesson import inbox
from classifylab.labs.state import Between

# The folders share words, so that raw fractions can be seen to work before one is zero.
REFUND = "money back\nlate refund\nrefund parcel"
Word = Literal["late", "parcel", "money", "refund", "back", "where", "delivery"]


@dataclass(frozen=True)
class State:
    words: Annotated[tuple[Word, ...], Between(0, 8)] = ("late",)
    smoothing: bool = False


def view(state: State) -> dict[str, Any]:
    full = inbox.State(" ".join(state.words), refund=REFUND, smoothing=state.smoothing)
    emails = [getattr(full, name).splitlines() for name in inbox.FOLDERS]
    return inbox.view(full) | {"emails": emails, "offered": get_args(Word)}
