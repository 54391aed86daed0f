"""Random choices that are the same on every version of Python."""

import random
from collections.abc import Sequence


class Dice:
    """Built on `random()` alone: Python is free to change `randint`, `choice` and `sample`."""

    def __init__(self, seed: str) -> None:
        self._random = random.Random(seed).random

    def roll(self, low: int, high: int) -> int:
        """A whole number from low to high, both included."""
        return low + int(self._random() * (high - low + 1))

    def rolls(self, count: int, low: int, high: int) -> list[float]:
        return [self.roll(low, high) for _ in range(count)]

    def pick[T](self, items: Sequence[T]) -> T:
        return items[self.roll(0, len(items) - 1)]

    def deal[T](self, count: int, items: Sequence[T]) -> list[T]:
        """Some of the items, in any order, none taken twice."""
        return sorted(items, key=lambda _: self._random())[:count]
