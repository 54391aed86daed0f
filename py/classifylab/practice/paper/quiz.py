"""A quiz: the same kinds of problem for everyone, in versions with different numbers."""

import zlib
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from classifylab.errors import InputError
from classifylab.practice.catalogue import KINDS, KINDS_BY_PAGE, generate
from classifylab.practice.problem import Problem

MOST_PROBLEMS = 10_000  # In all the versions together.
MOST_SEED = 999_999_999
# Each quiz has its own run of problem seeds, beyond any that a link to the site can open.
SEEDS_PER_QUIZ = 10**10
# After this many repeats in a row, a kind is taken to have run out of new problems.
MOST_REPEATS = 50


class Quiz(NamedTuple):
    kinds: list[str]
    seed: int
    versions: list[list[Problem]]

    @property
    def label(self) -> str:
        """Matches a sheet to its key. The seed would too, but it lets anyone make the key."""
        return f"{zlib.crc32(repr((self.kinds, self.seed)).encode()) % 1000:03}"


def make_quiz(names: Sequence[str], versions: int, seed: int) -> Quiz:
    """Each name is a kind of problem, or a page for all of its kinds.

    Asking for more versions leaves the earlier ones as they were.
    """
    kinds = [kind for name in names for kind in _kinds_named(name)]
    if not kinds:
        raise InputError("Choose at least one problem.")
    if versions < 1:
        raise InputError("A quiz needs at least one version.")
    if versions * len(kinds) > MOST_PROBLEMS:
        raise InputError(
            f"That makes {versions * len(kinds):,} problems in all. The limit is {MOST_PROBLEMS:,}."
        )
    if not 0 <= seed <= MOST_SEED:
        raise InputError(f"The seed must be from 0 to {MOST_SEED}.")
    decks = {kind: _deck(kind, (seed + 1) * SEEDS_PER_QUIZ) for kind in kinds}
    return Quiz(kinds, seed, [[next(decks[kind]) for kind in kinds] for _ in range(versions)])


def _kinds_named(name: str) -> list[str]:
    if name in KINDS_BY_PAGE:
        return list(KINDS_BY_PAGE[name])
    if (kind := name.removeprefix("problem-")) in KINDS:  # As an embed names it.
        return [kind]
    choices = "".join(f"\n  {page}: {', '.join(kinds)}" for page, kinds in KINDS_BY_PAGE.items())
    raise InputError(f"“{name}” is not a problem, or a page that has any. Choose from:{choices}")


def _deck(kind: str, first_seed: int) -> Iterator[Problem]:
    """Problems that are new while the kind has any, never with the same answer twice running."""
    dealt: set[str] = set()
    last_answer, repeats = "", 0
    for seed in count(first_seed):
        problem = generate(kind, seed)
        givens = repr((problem.statement, problem.table, problem.question))
        if givens not in dealt and problem.answer.shown != last_answer:
            dealt.add(givens)
            last_answer, repeats = problem.answer.shown, 0
            yield problem
        elif (repeats := repeats + 1) == MOST_REPEATS:
            dealt.clear()
