"""Whether saved work counts as solving a problem. The page and `grade` both ask here.

A problem's saved state is flat, so that laying one copy over another loses no record:

    seed, answer              the version in hand, and the answer last checked
    revealed-SEED             one key for each version whose worked solution was opened
    solvedSeed, solvedAnswer  the first answer that counted, once there is one

Anyone can edit it, so an answer is always marked again, and a score earns nothing.
"""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from classifylab.errors import InputError
from classifylab.practice.catalogue import KINDS, generate

# "aided": right, but only after its worked solution was opened.
# "unproven": scored as solved, with no right answer to show for it. An edited file gives this, and
# so does an honest one from release 0.1.0, which dropped the answer at "Another like this".
type Standing = Literal["solved", "unproven", "aided", "unsolved"]

BEST_FIRST: tuple[Standing, ...] = ("solved", "unproven", "aided", "unsolved")


class Proof(NamedTuple):
    """A right answer to one version, given before its worked solution was opened."""

    seed: int
    answer: str


class Credit(NamedTuple):
    standing: Standing
    proof: Proof | None = None


def proof_in(kind: str, state: Mapping[str, Any]) -> Proof | None:
    """The answer that makes this state count as solved, if it holds one."""
    unaided: list[tuple[Any, Any]] = [(state.get("solvedSeed"), state.get("solvedAnswer"))]
    if f"revealed-{state.get('seed')}" not in state:
        unaided.append((state.get("seed"), state.get("answer")))
    proofs = (Proof(seed, answer) for seed, answer in unaided if _is_right(kind, seed, answer))
    return next(proofs, None)


def credit_by_kind(items: Mapping[str, Mapping[str, Any]]) -> dict[str, Credit]:
    """The best credit for each kind of problem among a progress file's items."""
    found: dict[str, list[Credit]] = {}
    for name, item in items.items():
        # An embed with a seed of its own saves as "problem-distance@7".
        widget, _, kind = name.partition("@")[0].partition("-")
        if widget == "problem" and kind in KINDS:
            found.setdefault(kind, []).append(_credit(kind, item))
    return {
        kind: min(credits, key=lambda credit: BEST_FIRST.index(credit.standing))
        for kind, credits in found.items()
    }


def _credit(kind: str, item: Mapping[str, Any]) -> Credit:
    state = item["state"]
    if proof := proof_in(kind, state):
        return Credit("solved", proof)
    if item["score"]:
        return Credit("unproven")
    return Credit(
        "aided" if _is_right(kind, state.get("seed"), state.get("answer")) else "unsolved"
    )


def _is_right(kind: str, seed: object, answer: object) -> bool:
    if type(seed) is not int or type(answer) is not str:
        return False
    try:
        return generate(kind, seed).answer.mark(answer).status == "correct"
    except InputError:
        return False
