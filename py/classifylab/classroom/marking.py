"""Sending a batch through the sandbox."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from classifylab.classroom.results import Marks, Result, full_points, ungraded_report
from classifylab.classroom.submissions.choosing import choose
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
    return grade_batch(find_submissions(map(Path, paths)), full_points(points or {}), seed, jobs)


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

    sent: list[Result] = []

    def sources() -> Iterator[str]:
        """Each student's code, read only when the sandbox is ready for it."""
        for submission in batch.submissions:
            choice = choose(submission.items)
            message = f"{choice.message} {submission.remark}".strip()
            path, report = choice.path or submission.path, ungraded_report(message)
            result = Result(
                submission.id, path, choice.status, message, report, points, submission.label
            )
            if result.graded:
                sent.append(result)
                yield choice.source
            else:
                keep(result)

    try:
        with closing(grade_sources(sources(), exercise=CLASSIFY, seed=seed, jobs=jobs)) as reports:
            for index, report in reports:
                keep(replace(sent[index], report=report))
    except KeyboardInterrupt:
        raise Interrupted(marks()) from None
    return marks()
