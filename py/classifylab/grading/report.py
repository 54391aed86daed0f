"""What the grader says about one file."""

from dataclasses import dataclass
from typing import Literal

Status = Literal["passed", "failed", "not_attempted", "waiting"]
"""A function is only ever "waiting" where the solution is kept back, so never in a batch."""


@dataclass(frozen=True)
class Verdict:
    """The result for one function. Any of its text may quote the student: never trust it."""

    status: Status
    message: str
    mistake: str | None = None
    """The short, stable title of the known mistake that the function makes."""
    waiting_for: tuple[str, ...] = ()
    """The faulty or missing functions without which this one, though right, cannot work."""
    call: str = ""
    """A small call that fails, as Python. `expected` and `got` are its two results."""
    expected: str = ""
    got: str = ""
    prints: str = ""
    line: int | None = None
    """The line of the student's file that is at fault, counted from 1."""
    place: str = ""
    """That line as the student knows it: "line 12" or, in a notebook, "cell 3, line 2"."""
    clue: str = ""
    """What the runs show about a failure that is no known mistake."""

    def explanation(self) -> str:
        """All of it as plain text."""
        details = {
            "Clue": self.clue,
            "Where": self.place,
            "Call": self.call,
            "Expected": self.expected,
            "Got": self.got,
            "Printed": self.prints.rstrip(),
        }
        lines = [
            f"{label + ':':<10}" + value.replace("\n", "\n" + " " * 10)
            for label, value in details.items()
            if value
        ]
        return "\n".join([self.message, *lines]).strip()


@dataclass(frozen=True)
class Report:
    """A verdict for each of the exercise's functions, in order."""

    functions: dict[str, Verdict]
    notes: tuple[str, ...] = ()
    """Remarks on the file as a whole, which cost no marks."""
    is_solution: bool = False
    """The file is the published solution, apart from comments, docstrings and layout."""
    prints: str = ""
    """What the file printed as it loaded."""
    doubt: str = ""
    """Why these verdicts may be unfair, so that a teacher must decide the mark."""

    def count(self, status: Status) -> int:
        return sum(verdict.status == status for verdict in self.functions.values())
