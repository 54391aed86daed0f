"""The exercises in fixtures/courses, with their answers and the verdicts that those deserve."""

import tomllib
from functools import cache
from typing import NamedTuple

from classifylab.author.exercise import load_exercise
from grading.helper import FIXTURES, edited

FOLDER = FIXTURES / "courses"
NAMES = sorted(path.stem for path in FOLDER.glob("*.py"))


class Answer(NamedTuple):
    course: str
    code: str
    fails: tuple = ()
    waits: tuple = ()
    entangled: tuple = ()
    says: str = ""

    def statuses(self, is_solution_at_hand):
        found = dict.fromkeys(course(self.course).names, "passed")
        if not is_solution_at_hand:
            found |= dict.fromkeys(self.waits, "waiting") | dict.fromkeys(self.entangled, "failed")
        return found | dict.fromkeys(self.fails, "failed")


@cache
def course(name):
    return load_exercise(FOLDER / f"{name}.py")


@cache
def answers_to(name):
    entries = tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))
    first = next(iter(entries.values()))["code"]
    for entry in entries.values():
        if "edit" in entry:
            entry["code"] = edited(*entry.pop("edit"), first)
    return {title: Answer(name, **entry) for title, entry in entries.items()}


def statuses(report):
    return {name: verdict.status for name, verdict in report.functions.items()}
