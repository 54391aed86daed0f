"""Right answers, the slips that lie near them, and the verdict on what a student typed.

Slips map what to tell the student to the value that the slip leads to. Marking raises
`InputError` for anything that should not count as an attempt.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from classifylab.errors import InputError
from classifylab.practice.figures import EPSILON, fixed, listed, rounded
from classifylab.practice.reading import Typed, read_number, read_whole_numbers


class Feedback(NamedTuple):
    status: Literal["correct", "wrong", "unreadable"]
    message: str


UNEXPLAINED = Feedback("wrong", "Not quite. Go over each step again, or take a hint.")


class Number(NamedTuple):
    """An answer wanted to some decimal places.

    `by_hand` holds the values reached when the steps on the way are rounded. They are right too.
    """

    value: float
    places: int
    slips: Mapping[str, float]
    by_hand: Sequence[float] = ()

    @property
    def format(self) -> str:
        working = " Keep more in your working." if self.by_hand else ""
        return (
            f"A number to at least {self.places} decimal places.{working}"
            " An exact fraction or expression is fine too."
        )

    @property
    def shown(self) -> str:
        return fixed(self.value, self.places)

    @property
    def allowance(self) -> str:
        """For marking on paper: where rounded working can lead, if not only to the answer."""
        right = [self.value, *self.by_hand]
        low, high = fixed(min(right), self.places), fixed(max(right), self.places)
        return "" if low == high else f"{low} to {high}"

    @property
    def shown_slips(self) -> dict[str, str]:
        return {message: fixed(value, self.places) for message, value in self.slips.items()}

    @property
    def unit(self) -> float:
        """The worth of the last decimal place wanted."""
        return 10.0**-self.places

    @property
    def tolerance(self) -> float:
        drift = max((abs(value - self.value) for value in self.by_hand), default=0)
        return self.unit / 2 + drift + EPSILON

    def is_fair(self) -> bool:
        """Whether the answer rounds cleanly, and it and every slip can be told apart."""
        gap = 2 * self.tolerance + self.unit
        values = [self.value, *self.slips.values()]
        coarse = {rounded(self.value, places) for places in range(self.places)} - {0}
        return (
            abs(rounded(self.value, self.places) - self.value) < 0.45 * self.unit - EPSILON
            and self.tolerance < 2.5 * self.unit
            and all(abs(a - b) > gap for a, b in combinations(values, 2))
            and not any(self._near(a, slip) for a in coarse for slip in self.slips.values())
        )

    def mark(self, text: str) -> Feedback:
        typed = read_number(text)
        if self._accepts(typed.value):
            return Feedback("correct", f"Correct: {self.shown}, to {self.places} decimal places.")
        for message, value in self.slips.items():
            # A bare 0 is a guess, not the rounding of some tiny slip.
            if self._near(typed.value, value) and (typed.value != 0 or value == 0):
                return Feedback("wrong", message)
        self._refuse_if_only_badly_written(typed)
        # A slip is still recognisable one place short, if nothing else rounds to the same.
        likely = [message for message, value in self.slips.items() if typed.is_rounding_of(value)]
        if len(likely) == 1 and typed.places == self.places - 1:
            return Feedback("wrong", likely[0])
        return UNEXPLAINED

    def _near(self, a: float, b: float) -> bool:
        return abs(a - b) <= self.tolerance

    def _accepts(self, value: float) -> bool:
        right = [self.value, *self.by_hand]
        margin = self.unit / 2 + EPSILON
        return min(right) - margin <= value <= max(right) + margin

    def _refuse_if_only_badly_written(self, typed: Typed) -> None:
        if typed.is_rounding_of(self.value):
            raise InputError(f"Right so far, but give at least {self.places} decimal places.")
        cut_off = (self.value - typed.value) * (1 if self.value > 0 else -1)
        if typed.places == self.places and 0 < cut_off < self.unit - EPSILON:
            raise InputError("Very close. Round the last digit, rather than cutting the rest off.")
        if 0 < self.value < 1 < typed.value and self._accepts(typed.value / 100):
            raise InputError("If that is a percentage, add the % sign.")
        if typed.may_be_thousands:
            raise InputError(
                "That comma could mark decimals or thousands. Use a point for decimals, "
                "and nothing for thousands."
            )


class WholeNumbers(NamedTuple):
    """An answer that is one whole number, or several in order."""

    value: list[int]
    format: str
    slips: Mapping[str, list[int]]

    @property
    def shown(self) -> str:
        return listed(self.value)

    @property
    def allowance(self) -> str:
        return ""

    @property
    def shown_slips(self) -> dict[str, str]:
        return {message: listed(value) for message, value in self.slips.items()}

    def is_fair(self) -> bool:
        """Whether the answer and every slip can be told apart."""
        return all(a != b for a, b in combinations([self.value, *self.slips.values()], 2))

    def mark(self, text: str) -> Feedback:
        typed = read_whole_numbers(text, len(self.value))
        if typed == self.value:
            return Feedback("correct", f"Correct: {self.shown}.")
        for message, value in self.slips.items():
            if typed == value:
                return Feedback("wrong", message)
        return UNEXPLAINED
