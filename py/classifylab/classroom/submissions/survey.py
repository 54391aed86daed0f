"""What files and folders hold, as far as telling students apart needs to know."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from enum import Enum, auto

from classifylab.author.exercise import Exercise
from classifylab.classroom.submissions.attempts import defined_in
from classifylab.classroom.submissions.names import is_expected_or_copy, is_spare, owner_name, stem
from classifylab.classroom.submissions.sources import read_sources, walk
from classifylab.classroom.submissions.tree import Item, contents_of
from classifylab.errors import InputError


class Holding(Enum):
    nothing = auto()
    stubs = auto()
    work = auto()


class Survey:
    """Remembers what it has read, since a notebook can take a second to read again."""

    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self._holdings: dict[str, Holding] = {}

    def has_work(self, item: Item) -> bool:
        """Whether any file in it attempts the exercise."""
        return self._holding(item) is Holding.work

    def is_hand_in(self, item: Item) -> bool:
        """Whether it could be all that some student handed in."""
        if is_spare(stem(item), self.exercise):
            return False
        if self._holding(item) is Holding.stubs:
            return not self.bears_exercise_name(item)  # That is the starter, left lying there.
        return self.has_work(item)

    def bears_exercise_name(self, item: Item) -> bool:
        return is_expected_or_copy(stem(item), self.exercise)

    def owners(self, items: Sequence[Item]) -> list[Item]:
        """One item for each student that these could be from, going by their different names.

        What is in the files cannot settle it. Two students may hand in the same text, and one
        student's untouched stubs look just like another's spare copy of the starter.
        """
        hand_ins = filter(self.is_hand_in, items) if len(items) > 1 else items
        groups = list(grouped(hand_ins, self._owner).values())
        if len(groups) == 1 and (inside := [x for item in groups[0] for x in contents_of(item)]):
            return self.owners(inside)
        return [group[0] for group in groups]

    def _owner(self, item: Item) -> str:
        return "" if self.bears_exercise_name(item) else owner_name(item)

    def _holding(self, item: Item) -> Holding:
        if item.path not in self._holdings:
            self._holdings[item.path] = self._read(item)
        return self._holdings[item.path]

    def _read(self, item: Item) -> Holding:
        try:
            sources = read_sources(list(walk([item], self.exercise, {})), self.exercise, {})
        except InputError:
            return Holding.nothing
        if any(source.work for source in sources):
            return Holding.work
        has_stubs = any(defined_in(source.source, self.exercise) for source in sources)
        return Holding.stubs if has_stubs else Holding.nothing


def grouped[T, Key: Hashable](values: Iterable[T], key: Callable[[T], Key]) -> dict[Key, list[T]]:
    groups = defaultdict(list)
    for value in values:
        groups[key(value)].append(value)
    return groups
