"""Sending a batch through the sandbox."""

import os
import secrets
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from classifylab.author.exercise import Exercise, load_exercise
from classifylab.classroom.class_list import ClassList
from classifylab.classroom.copies.solution import is_solution
from classifylab.classroom.decisions.applying import Rulings
from classifylab.classroom.decisions.reading import Decisions, read_decisions
from classifylab.classroom.practice import NO_FILE, is_problem, mark_problems, problem_names
from classifylab.classroom.results import Marks, Result, full_points, ungraded_report
from classifylab.classroom.submissions.choosing import choose, choose_progress
from classifylab.classroom.submissions.finding import find_submissions
from classifylab.classroom.submissions.lms import Label, read_labels
from classifylab.classroom.submissions.names import PROGRESS_FILE
from classifylab.classroom.submissions.roster import Batch, Submission
from classifylab.grading.report import Report
from classifylab.grading.sandbox.pool import Pool, default_jobs
from classifylab.locations import DEFAULT_EXERCISE
lazy from classifylab.author.compiling import compile_suite  # While the sandboxes start.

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
    decisions: str | os.PathLike[str] | None = None,
    practice: Iterable[str] = (),
) -> Marks:
    """Grade every student found in these files, folders and zips.

    `exercise` is the name of a built-in one, or the path of a teacher's file. `decisions` is
    the path of the teacher's CSV file, and `practice` names the kinds of problem to mark too.
    """
    chosen = load_exercise(exercise)
    batch = find_submissions(map(Path, paths), chosen)
    weights = full_points(points or {}, chosen, problem_names(practice))
    decided = read_decisions(Path(decisions)) if decisions else Decisions()
    rulings = Rulings(decided, ClassList(batch.submissions, decided), weights)
    return grade_batch(batch, chosen, rulings, seed, jobs)


def grade_batch(
    batch: Batch,
    exercise: Exercise,
    rulings: Rulings,
    seed: int | None,
    jobs: int | None,
    on_result: Callable[[], None] = lambda: None,
) -> Marks:
    """Without a seed, the cases come from a fresh one that no student can have known."""
    seed = secrets.choice(FRESH_SEEDS) if seed is None else seed
    jobs = min(jobs or default_jobs(), max(len(batch.submissions), 1))
    points = rulings.points
    done: dict[str, Result] = {}

    def keep(result: Result) -> None:
        done[result.id] = result
        on_result()

    def marks() -> Marks:
        ids = [submission.id for submission in batch.submissions]
        results = [done[id] for id in ids if id in done]
        unfinished = [id for id in ids if id not in done]
        return rulings.applied(Marks(results, exercise, points, seed, unfinished, batch.ignored))

    hand_ins = (_before_the_sandbox(each, exercise, points, seed) for each in batch.submissions)
    sent: list[tuple[Result, str]] = []

    def sources() -> Iterator[str]:
        """Each student's code, read only when the sandbox is ready for it."""
        for result, why_not_zero in hand_ins:
            if result.graded:
                sent.append((result, why_not_zero))
                yield result.source
            else:
                keep(result)

    try:
        if all(map(is_problem, points)):
            for result, _ in hand_ins:
                keep(result)
            return marks()
        with closing(grade_sources(sources(), exercise=exercise, seed=seed, jobs=jobs)) as reports:
            for index, report in reports:
                result, why_not_zero = sent[index]
                is_flawless = report.count("passed") == len(exercise.names)
                is_copy = is_flawless and is_solution(result.source, exercise)
                result = replace(result.with_report(report), is_solution=is_copy)
                keep(_unless_doubtful_zero(result, why_not_zero))
    except KeyboardInterrupt:
        raise Interrupted(marks()) from None
    return marks()


def grade_sources(
    sources: Iterable[str], *, exercise: Exercise, seed: int, jobs: int | None = None
) -> Generator[tuple[int, Report]]:
    """Each source's position and report, as it is finished."""
    with Pool(exercise.parts.libraries, jobs) as pool:
        yield from pool.grade(sources, compile_suite(exercise, seed, pool.run))


def _before_the_sandbox(
    submission: Submission, exercise: Exercise, points: Mapping[str, float], seed: int
) -> tuple[Result, str]:
    """A result with any practice marked, and why its code must not get a 0, if it must not."""
    problems = list(filter(is_problem, points))
    progress = f"{PROGRESS_FILE}, which Export saves on the page Your progress"
    code = f"your functions in one file, called {exercise.name}.py or {exercise.name}.ipynb"
    choice, saved = choose_progress(submission.items, exercise) if problems else (None, [])
    if not choice or (len(points) > len(problems) and choice.status != "unreadable"):
        choice = choose(submission.items, exercise, expects_practice=bool(problems))
        if problems and not saved and choice.status == "graded":
            choice = replace(choice, message=f"{choice.message} {NO_FILE.message}")
    message = f"{choice.message} {submission.remark}".strip()
    report = ungraded_report(points, message)
    if choice.status == "graded":
        report = Report(report.functions | mark_problems(problems, saved))
    path = choice.path or submission.path
    result = Result(
        submission.id,
        path,
        choice.status,
        message,
        report,
        points,
        seed,
        _label_of(path, submission, exercise),
        advice=submission.advice or choice.advice,
        wanted=progress if problems else f"{code}, or else {progress}",
        source=choice.source,
    )
    return result, choice.why_not_zero


def _label_of(path: str, submission: Submission, exercise: Exercise) -> Label | None:
    """That of the upload which holds the graded file, since Canvas's feedback answers one."""
    uploads = [item.path for item in submission.items if f"{path}/".startswith(f"{item.path}/")]
    if not (submission.label and uploads):
        return submission.label
    name = uploads[0].rpartition("/")[2]
    return read_labels([name], exercise).get(name, submission.label)


def _unless_doubtful_zero(result: Result, reason: str) -> Result:
    """A 0 is no mark while the hand-in may hold work that was not read."""
    earned = sum(result.earned(name) for name in result.points if not is_problem(name))
    if earned or result.needs_review or not reason:
        return result
    report = ungraded_report(result.points, reason)
    return replace(result, status="unreadable", message=reason, report=report)
