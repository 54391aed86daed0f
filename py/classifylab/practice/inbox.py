"""A handful of training emails, small enough to count on paper."""

from typing import NamedTuple

from classifylab.exercises import classify as solution
from classifylab.practice.dice import Dice
from classifylab.practice.problem import GivenTable

_SPAM = (
    "win cash now",
    "free cash",
    "win win win",
    "free prize",
    "claim free prize",
    "cash prize today",
    "free phone free cash",
    "call now win now",
    "cash cash prize",
)
_HAM = (
    "lunch today",
    "free for lunch",
    "call me now",
    "team lunch",
    "team meeting today",
    "call me today",
    "cash for lunch",
    "team prize",
    "phone me",
)


class Folder(NamedTuple):
    """The training emails of one class."""

    name: str
    emails: list[list[str]]

    @property
    def counts(self) -> dict[str, int]:
        return solution.count_words(self.emails)

    @property
    def total(self) -> int:
        return sum(self.counts.values())

    def count_of(self, word: str) -> int:
        return self.counts.get(word, 0)

    def emails_with(self, word: str) -> int:
        return sum(word in email for email in self.emails)


class Inbox(NamedTuple):
    spam: Folder
    ham: Folder

    @property
    def emails(self) -> list[list[str]]:
        return self.spam.emails + self.ham.emails

    @property
    def labels(self) -> list[int]:
        return [1] * len(self.spam.emails) + [0] * len(self.ham.emails)

    @property
    def vocabulary(self) -> list[str]:
        return sorted(solution.count_words(self.emails))

    def prior(self, folder: Folder) -> float:
        return len(folder.emails) / len(self.emails)

    def table(self) -> GivenTable:
        rows = [[" ".join(email), folder.name] for folder in self for email in folder.emails]
        return GivenTable(["Training email", "Class"], rows)


def draw_inbox(dice: Dice) -> Inbox:
    """Five emails, so that the priors are never equal."""
    spam_count = dice.roll(2, 3)
    return Inbox(
        Folder("spam", [text.split() for text in dice.deal(spam_count, _SPAM)]),
        Folder("ham", [text.split() for text in dice.deal(5 - spam_count, _HAM)]),
    )
