"""What the teacher is told when a run ends, a line at a time."""

from collections.abc import Iterator
from pathlib import Path

from classifylab.classroom.gradebooks.filling import Filled
from classifylab.classroom.gradebooks.sheets import Sheet
from classifylab.classroom.reports.feedback import seed_line
from classifylab.classroom.reports.feedback_zip import unreachable
from classifylab.classroom.results import Marks
from classifylab.classroom.text import number
from classifylab.wording import counted, some
lazy from classifylab.classroom.reports.terminal import why_no_marks

NAMES_SHOWN = 50


def about_gradebook(marks: Marks, sheet: Sheet, filled: Filled, path: Path) -> Iterator[str]:
    entered, maximum = counted(filled.entered, "mark"), number(sheet.maximum or marks.max_score)
    yield f'Wrote {entered} out of {maximum} under "{sheet.rows[0][sheet.column]}" in {path}.'
    yield f"{seed_line(marks.seed)} The sheet cannot hold it, so keep a note."
    for student, old, new in filled.replaced:
        yield f"Replaced the mark of {student}: {old} is now {new}."
    for reason, students in filled.left.items():
        yield _listing(f"No mark entered, {reason}", students)
    if sheet.system == "moodle" and filled.zeros:
        yield _to_do("Moodle may skip a 0, so check these after the upload", filled.zeros)


def about_feedback(marks: Marks, path: Path) -> Iterator[str]:
    yield f"Wrote the feedback to {path}."
    if any(result.label and result.label.system == "moodle" for result in marks.results):
        yield "Upload the worksheet to Moodle before the feedback, or it will skip those marks."
    if students := [result.title for result in unreachable(marks) if result.is_settled]:
        yield _to_do("Feedback cannot reach these, who have no id or upload to reply to", students)


def about_the_run(marks: Marks, has_shown_table: bool) -> Iterator[str]:
    """A student with no mark is named once: in the table if there was one, and otherwise here."""
    unsettled = [result for result in marks.results if not result.is_settled]
    if unsettled and has_shown_table and len(marks.results) > 1:
        yield f"No mark for {counted(len(unsettled), 'student')}. The table says why."
    elif unsettled and not has_shown_table:
        reasons = why_no_marks(marks)
        for result in unsettled:
            heading = "Left for you to mark" if result.needs_review else "Could not be graded"
            yield f"{heading}, {result.title}: {reasons[result.id]}"
    for note in marks.unused_decisions:
        yield f"Not applied, {note}"
    if marks.ignored:
        yield _listing("Ignored, as no student's Python", marks.ignored)
    if marks.unfinished:
        yield _listing("Interrupted before grading", marks.unfinished)


def _listing(heading: str, names: list[str], most: int = NAMES_SHOWN) -> str:
    return f"{heading} ({len(names):,}): {some(names, most)}."


def _to_do(heading: str, names: list[str]) -> str:
    """No other output holds this list, so none of it is left off."""
    return _listing(heading, names, most=len(names))
