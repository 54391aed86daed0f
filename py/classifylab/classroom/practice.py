"""Marks for the practice problems in a student's progress files."""

from collections.abc import Iterable, Sequence

from classifylab.classroom.submissions.progress_files import SavedItems
from classifylab.grading.report import Verdict
lazy from classifylab.practice.catalogue import kinds_named
lazy from classifylab.practice.credit import BEST_FIRST, credit_by_kind

PREFIX = "problem-"
NO_FILE = Verdict("not_attempted", "No progress file was handed in.")
NOT_TRIED = Verdict("not_attempted", "The progress file holds no answer to it.")
WITHOUT_CREDIT = {
    "unproven": Verdict(
        "failed",
        "The file calls it solved, but holds no right answer to check. Solve one more like it.",
        mistake="Solved, with no answer to show",
    ),
    "aided": Verdict(
        "failed",
        "The worked solution was opened before this answer. Solve another like it.",
        mistake="Answered after the worked solution",
    ),
    "unsolved": Verdict("failed", "It has no right answer yet."),
}


def problem_names(kinds_or_pages: Iterable[str]) -> list[str]:
    """What these are called beside an exercise's functions, some of which share a kind's name."""
    return [PREFIX + kind for name in kinds_or_pages for kind in kinds_named(name)]


def is_problem(name: str) -> bool:
    return name.startswith(PREFIX)


def mark_problems(names: Iterable[str], files: Sequence[SavedItems]) -> dict[str, Verdict]:
    """A student with two devices has two files, and the better answer counts."""
    names = list(names)
    credits = [credit_by_kind(items) for items in files] if names else []
    verdicts = dict.fromkeys(names, NOT_TRIED if files else NO_FILE)
    for name in names:
        kind = name.removeprefix(PREFIX)
        if found := [each[kind] for each in credits if kind in each]:
            standing, proof = min(found, key=lambda credit: BEST_FIRST.index(credit.standing))
            verdicts[name] = (
                Verdict("passed", f"Correct: {proof.answer}, for version {proof.seed}.")
                if proof
                else WITHOUT_CREDIT[standing]
            )
    return verdicts
