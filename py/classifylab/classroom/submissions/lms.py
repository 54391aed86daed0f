"""How Canvas and Moodle name the files that they hand out, and those that they take back."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from classifylab.author.exercise import Exercise
from classifylab.classroom.submissions.names import may_be_source
from classifylab.classroom.submissions.tree import is_zip

System = Literal["canvas", "moodle"]

CANVAS = re.compile(
    r"""
    # The first two numbers are the ids, unless the first ends a name such as "team_2".
    (?: (?P<name> .*? (?: _\d\d?(?=_\d{3,}_\d{3,}_) | _\d+(?=_LATE_) )? ) _ )??
    (?P<late> LATE_ )?
    (?: anon_ (?P<alias> [A-Za-z0-9]{5} ) | (?<=_) (?P<user> [1-9]\d* ) ) _
    (?: (?P<upload> [1-9]\d* ) _ (?P<original> .+ ) | (?:text|link)\.html )
    """,
    re.ASCII | re.VERBOSE,
)
MOODLE = re.compile(r"(?P<name>.*?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<original>.*)")
MAX_NAME_LENGTH = 500


@dataclass(frozen=True, slots=True)
class Label:
    """What an LMS put into the name of one file or folder."""

    system: System
    id: str
    name: str
    """Empty when Canvas hides it."""
    original: str
    """The name that the student gave it."""
    late: bool = False
    upload: int = 0
    """Canvas's number for the file. A later upload has a higher one."""

    def feedback_name(self) -> str | None:
        """The name under which the LMS gives a file back to this student, if there is one."""
        # Both systems split the name at underscores, and take the first number as the id.
        name = self.name.replace("_", " " if self.system == "moodle" else "")
        if self.system == "moodle":
            return f"{name}_{self.id}_assignsubmission_file_feedback.txt"
        if not self.upload:
            return None
        name = "student" if name.isdigit() else name or "anon"
        return f"{name}_{self.id}_{self.upload}_feedback.txt"


def read_labels(names: Sequence[str], exercise: Exercise) -> dict[str, Label]:
    """The labels of those of a folder's entries that an LMS named."""
    short = [name for name in names if len(name) <= MAX_NAME_LENGTH]
    moodle = {name: _moodle(match) for name in short if (match := MOODLE.fullmatch(name))}
    if moodle:
        return moodle
    canvas = {name: _canvas(match) for name in short if (match := CANVAS.fullmatch(name))}
    return canvas if canvas and _is_canvas_download(canvas, names, exercise) else {}


def _moodle(match: re.Match[str]) -> Label:
    return Label("moodle", match["id"], match["name"], match["original"] or match[0])


def _canvas(match: re.Match[str]) -> Label:
    original = match["original"] or match[0].rpartition("_")[2]
    name = "" if match["alias"] else match["name"] or "student"
    late, upload = bool(match["late"]), int(match["upload"] or 0)
    return Label("canvas", match["alias"] or match["user"], name, original, late, upload)


def _is_canvas_download(labels: dict[str, Label], names: Sequence[str], exercise: Exercise) -> bool:
    """Canvas's pattern also fits names such as ada_2026_10_15.py, so the folder must agree."""
    students = {(label.id, label.name) for label in labels.values()}
    if len(students) > len({id for id, _ in students}):
        return False
    # Canvas renames a student's second file of one name. So cs_101_20231_classify.py and
    # cs_101_20232_classify.py are two students of one course.
    if 2 * len({(label.id, label.original) for label in labels.values()}) <= len(labels):
        return False
    stem = exercise.name.lower()
    if any(label.late or stem in label.original.lower() for label in labels.values()):
        return True
    others = [n for n in names if n not in labels and (may_be_source(n) or is_zip(n))]
    different_names = {name or id for id, name in students}
    return len(labels) > len(others) and 2 * len(different_names) >= len(students)
