"""Sending a batch through the sandbox."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from classifylab.classroom.results import Marks, Result, full_points, ungraded_report
from classifylab.classroom.submissions.choosing import Choice, choose
from classifylab.classroom.submissions.finding import find_submissions
from classifylab.classroom.submissions.roster import Batch
from classifylab.exercise import CLASSIFY
from classifylab.grading.sandbox import grade_sources


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, carrying the marks that were finished before it."""

    def __init__(self, marks: Marks) -> None:
        super().__init__()
        self.marks = marks


def grade(
    *paths: str | os.PathLike[str],
    points: Mapping[str, float] | None = None,
    seed: int = 0,
    jobs: int | None = None,
) -> Marks:
    """Grade every student found in these files, folders and zips."""
    batch = find_submissions(map(Path, paths), CLASSIFY)
    return grade_batch(batch, full_points(points or {}), seed, jobs)


def grade_batch(
    batch: Batch,
    points: Mapping[str, float],
    seed: int,
    jobs: int | None,
    on_result: Callable[[], None] = lambda: None,
) -> Marks:
    done: dict[str, Result] = {}

    def keep(result: Result) -> None:
        done[result.id] = result
        on_result()

    def marks() -> Marks:
        ids = [submission.id for submission in batch.submissions]
        results = [done[id] for id in ids if id in done]
        return Marks(results, points, seed, [id for id in ids if id not in done], batch.ignored)

    sent: list[tuple[Result, Choice]] = []

    def sources() -> Iterator[str]:
        """Each student's code, read only when the sandbox is ready for it."""
        for submission in batch.submissions:
            choice = choose(submission.items, CLASSIFY)
            message = f"{choice.message} {submission.remark}".strip()
            path, report = choice.path or submission.path, ungraded_report(message)
            result = Result(
                submission.id, path, choice.status, message, report, points, submission.label
            )
            if result.graded:
                sent.append((result, choice))
                yield choice.source
            else:
                keep(result)

    try:
        with closing(grade_sources(sources(), exercise=CLASSIFY, seed=seed, jobs=jobs)) as reports:
            for index, report in reports:
                result, choice = sent[index]
                keep(_unless_doubtful_zero(replace(result, report=report), choice))
    except KeyboardInterrupt:
        raise Interrupted(marks()) from None
    return marks()


def _unless_doubtful_zero(result: Result, choice: Choice) -> Result:
    """A 0 is no mark while the hand-in may hold work that was not read."""
    if result.score or not (reason := choice.why_not_zero):
        return result
    return replace(result, status="unreadable", message=reason, report=ungraded_report(reason))
