"""Sending a batch through the sandbox."""

import os
import secrets
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from classifylab.author.compiling import compile_suite
from classifylab.author.exercise import Exercise, load_exercise
from classifylab.classroom.results import Marks, Result, full_points, ungraded_report
from classifylab.classroom.submissions.choosing import Choice, choose
from classifylab.classroom.submissions.finding import find_submissions
from classifylab.classroom.submissions.lms import Label, read_labels
from classifylab.classroom.submissions.roster import Batch, Submission
from classifylab.grading.report import Report
from classifylab.grading.sandbox.pool import Pool
from classifylab.locations import DEFAULT_EXERCISE

# Too many to prepare answers for, yet short enough for a spreadsheet to show every digit.
FRESH_SEEDS = range(10**10, 10**11)


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, carrying the marks that were finished before it."""

    def __init__(self, marks: Marks) -> None:
        super().__init__()
        self.marks = marks


def grade(
    *paths: str | os.PathLike[str],
    exercise: str | os.PathLike[str] = DEFAULT_EXERCISE,
    points: Mapping[str, float] | None = None,
    seed: int | None = None,
    jobs: int | None = None,
) -> Marks:
    """Grade every student found in these files, folders and zips.

    `exercise` is the name of a built-in one, or the path of a teacher's file.
    """
    chosen = load_exercise(exercise)
    batch = find_submissions(map(Path, paths), chosen)
    return grade_batch(batch, chosen, full_points(points or {}, chosen), seed, jobs)


def grade_batch(
    batch: Batch,
    exercise: Exercise,
    points: Mapping[str, float],
    seed: int | None,
    jobs: int | None,
    on_result: Callable[[], None] = lambda: None,
) -> Marks:
    """Without a seed, the cases come from a fresh one that no student can have known."""
    seed = secrets.choice(FRESH_SEEDS) if seed is None else seed
    done: dict[str, Result] = {}

    def keep(result: Result) -> None:
        done[result.id] = result
        on_result()

    def marks() -> Marks:
        ids = [submission.id for submission in batch.submissions]
        results = [done[id] for id in ids if id in done]
        unfinished = [id for id in ids if id not in done]
        return Marks(results, exercise, points, seed, unfinished, batch.ignored)

    sent: list[tuple[Result, Choice]] = []

    def sources() -> Iterator[str]:
        """Each student's code, read only when the sandbox is ready for it."""
        for submission in batch.submissions:
            choice = choose(submission.items, exercise)
            message = f"{choice.message} {submission.remark}".strip()
            path, report = choice.path or submission.path, ungraded_report(points, message)
            label = _label_of(path, submission, exercise)
            result = Result(
                submission.id, path, choice.status, message, report, points, seed, label
            )
            if result.graded:
                sent.append((result, choice))
                yield choice.source
            else:
                keep(result)

    try:
        with closing(grade_sources(sources(), exercise=exercise, seed=seed, jobs=jobs)) as reports:
            for index, report in reports:
                result, choice = sent[index]
                keep(_unless_doubtful_zero(result.with_report(report), choice))
    except KeyboardInterrupt:
        raise Interrupted(marks()) from None
    return marks()


def grade_sources(
    sources: Iterable[str], *, exercise: Exercise, seed: int, jobs: int | None = None
) -> Generator[tuple[int, Report]]:
    """Each source's position and report, as it is finished."""
    with Pool(exercise.parts.libraries, jobs) as pool:
        yield from pool.grade(sources, compile_suite(exercise, seed, pool.run))


def _label_of(path: str, submission: Submission, exercise: Exercise) -> Label | None:
    """That of the upload which holds the graded file, since Canvas's feedback answers one."""
    uploads = [item.path for item in submission.items if f"{path}/".startswith(f"{item.path}/")]
    if not (submission.label and uploads):
        return submission.label
    name = uploads[0].rpartition("/")[2]
    return read_labels([name], exercise).get(name, submission.label)


def _unless_doubtful_zero(result: Result, choice: Choice) -> Result:
    """A 0 is no mark while the hand-in may hold work that was not read."""
    if result.score or result.needs_review or not (reason := choice.why_not_zero):
        return result
    report = ungraded_report(result.points, reason)
    return replace(result, status="unreadable", message=reason, report=report)
