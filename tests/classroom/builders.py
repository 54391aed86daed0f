"""Folders, zips and marks for the classroom's tests."""

import io
import json
import zipfile

from classifylab.classroom.class_list import ClassList
from classifylab.classroom.decisions.applying import Rulings
from classifylab.classroom.decisions.reading import Decisions
from classifylab.classroom.results import Marks, Result, full_points, ungraded_report
from classifylab.classroom.submissions.choosing import choose
from classifylab.classroom.submissions.finding import find_submissions
from classifylab.classroom.submissions.roster import Submission
from classifylab.grading.report import Report, Verdict
from classifylab.labs.progress.progress import export
from classifylab.practice.catalogue import generate
from exercises.built_in import CLASSIFY
from grading.helper import graded

SEED = 40213377985


def code(tag):
    """A whole attempt, told from others by its first line."""
    return f"# {tag}\n" + "".join(f"def {name}(*args): return 0\n" for name in CLASSIFY.names)


def notebook(*cells, output=""):
    """A notebook's text. A cell is its code, or a pair of its type and its text."""
    pairs = [("code", cell) if isinstance(cell, str) else cell for cell in cells]
    outputs = [{"output_type": "display_data", "data": {"image/png": output}}] if output else []
    listed = [
        {"cell_type": kind, "outputs": outputs, "source": text.splitlines(keepends=True)}
        for kind, text in pairs
    ]
    return json.dumps({"cells": listed, "metadata": {}, "nbformat": 4}, indent=1)


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def write(root, files):
    """Make these files under `root`. A name that ends in a slash is an empty folder."""
    for name, content in files.items():
        path = root / name
        (path if name.endswith("/") else path.parent).mkdir(parents=True, exist_ok=True)
        if not name.endswith("/"):
            path.write_bytes(content.encode() if isinstance(content, str) else content)
    return root


def choices(*paths, exercise=CLASSIFY):
    submissions = find_submissions(paths, exercise).submissions
    return {submission.id: choose(submission.items, exercise) for submission in submissions}


def found(*paths, exercise=CLASSIFY):
    """Each student's id, with the tag of the file to grade or else the status."""
    return {
        id: _tag(choice.source) if choice.status == "graded" else choice.status
        for id, choice in choices(*paths, exercise=exercise).items()
    }


def _tag(source):
    return source.removeprefix("# %% cell 1\n").partition("\n")[0][2:]


def result(id, passed=8, label=None, message="", verdict=None, points=None, **report):
    """A student who passes the first few functions, or, with None, who could not be graded."""
    points = full_points(points or {}, CLASSIFY)
    nothing = ungraded_report(points, "No file.")
    if passed is None:
        return Result(id, f"{id}.py", "missing", "No file.", nothing, points, SEED, label)
    functions = {
        name: Verdict("passed", "") if position < passed else verdict or Verdict("failed", "Wrong.")
        for position, name in enumerate(CLASSIFY.names)
    }
    sent = Result(id, f"{id}.py", "graded", message, nothing, points, SEED, label)
    return sent.with_report(Report(functions, **report))


def marks(*results, unfinished=()):
    points = results[0].points if results else CLASSIFY.points
    return Marks(list(results), CLASSIFY, points, SEED, list(unfinished), [])


def decided(*results, decisions=None, sheet=None, replace=False):
    """The marks once they are matched to a gradebook, and a teacher's decisions are applied."""
    decisions, before = decisions or Decisions(), marks(*results)
    submissions = [Submission(each.id, (), each.label) for each in results]
    students = ClassList(submissions, decisions, sheet, replace)
    return Rulings(decisions, students, before.points).applied(before)


def saved(score=0, **state):
    return {"version": 1, "savedAt": 1798900000000, "score": score, "state": state}


def solved(kind, seed=3):
    answer = generate(kind, seed).answer.shown
    return {f"problem-{kind}": saved(1, kind=kind, seed=seed, answer=answer)}


def progress(code=None, **items):
    """The text of a progress file."""
    return export(items | ({"exercise": saved(code=code)} if code else {}))


def in_shared_sandbox(sources, *, exercise, **_):
    """In place of `grade_sources`, which starts sandboxes of its own."""
    for index, source in enumerate(sources):
        yield index, graded(source, exercise=exercise)
