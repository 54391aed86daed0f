"""Which of a student's files is the one to grade."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from classifylab.author.exercise import Exercise
from classifylab.classroom.submissions.attempts import written_in
from classifylab.classroom.submissions.names import (
    DATA_OR_SETTINGS,
    SUPPORTING,
    is_expected,
    is_expected_or_copy,
    is_published_tests,
    owner_name,
)
from classifylab.classroom.submissions.progress_files import SavedItems
from classifylab.classroom.submissions.sources import (
    Problems,
    SourceFile,
    is_progress,
    is_source,
    read_progress,
    read_source,
    read_sources,
    walk,
)
from classifylab.classroom.submissions.tree import File, Item, shared_folder
from classifylab.errors import InputError
from classifylab.wording import some

PROBLEMS_SHOWN = 3
LOOK_FIRST = "Look there before giving a 0."

Standing = Literal["graded", "unreadable", "missing"]


@dataclass(frozen=True, slots=True)
class Choice:
    status: Standing
    message: str = ""
    """Why nothing can be graded, or what was passed over."""
    path: str | None = None
    source: str = ""
    why_not_zero: str = ""
    """If the hand-in may hold other work, what to say instead of giving this source a 0."""
    advice: str = ""
    """What the teacher can do, if it comes to no mark."""


def choose(items: Sequence[Item], exercise: Exercise, expects_practice: bool = False) -> Choice:
    """The file to grade among all that a student handed in, or the reason that there is none."""
    problems: Problems = {}
    try:
        files = list(walk(items, exercise, problems))
    except InputError as error:
        return Choice("unreadable", str(error))
    sources = read_sources(files, exercise, problems)
    best = _best(sources, exercise)
    remarks = list(problems.values())[:PROBLEMS_SHOWN]
    if problems and not any(_stands_despite(problems, source, exercise) for source in best):
        return Choice("unreadable", " ".join(remarks))
    if not best:
        only = f", only {some(file.name for file in files)}" if files else ""
        return Choice("missing", f"No Python file or notebook to grade{only}.")
    shared = shared_folder([file.path for file in files])

    def listed(*shown: File) -> str:
        return some(file.path.removeprefix(shared) for file in shown)

    if len(best) > 1:
        doubt = f"Cannot tell which file to grade: {listed(*(source.file for source in best))}."
        return Choice(
            "unreadable", doubt, advice="Grade the right one by itself, or remove the rest."
        )
    [chosen] = best
    unread = _unread(chosen, files, sources, exercise)
    why_not_zero = ""
    if unread or problems:
        elsewhere = listed(*unread) or some(problems)
        why_not_zero = f"{listed(chosen.file)} earns nothing, but the work may be in {elsewhere}."
        if not chosen.work:
            return Choice("unreadable", why_not_zero, advice=LOOK_FIRST)
    if chosen.is_progress and not chosen.source and not expects_practice:
        return Choice("missing", f"{listed(chosen.file)} holds no code for {exercise.name}.")
    if rivals := [source.file for source in sources if source.work and source is not chosen]:
        remarks.append(f"Graded {listed(chosen.file)}, not {listed(*rivals)}.")
    message = " ".join(remarks)
    return Choice("graded", message, chosen.file.path, chosen.source, why_not_zero, LOOK_FIRST)


def choose_progress(items: Sequence[Item], exercise: Exercise) -> tuple[Choice, list[SavedItems]]:
    """What all of a student's progress files hold, or the reason that they cannot be marked."""
    problems: Problems = {}
    try:
        files = list(filter(is_progress, walk(items, exercise, problems)))
        saved = list(map(read_progress, files))
    except InputError as error:
        return Choice("unreadable", str(error)), []
    if files:
        return Choice("graded", path=files[0].path), saved
    if problems:
        return Choice("unreadable", " ".join(list(problems.values())[:PROBLEMS_SHOWN])), []
    return Choice("missing", "No progress file to grade."), []


def _best(sources: list[SourceFile], exercise: Exercise) -> list[SourceFile]:
    """Those with the strongest claim to be the submission. More than one is a real ambiguity."""
    attempts = [source for source in sources if source.work]
    if not attempts:
        return sorted(sources, key=lambda s: (_claim(s, exercise), not s.is_notebook))[-1:]
    top = max(_claim(attempt, exercise) for attempt in attempts)
    leaders = [attempt for attempt in attempts if _claim(attempt, exercise) == top]
    # A helper or an early draft attempts only part of what the submission does.
    everything = frozenset[str]().union(*(attempt.work for attempt in attempts))
    if not (complete := [leader for leader in leaders if leader.work == everything]):
        return attempts
    scripts = {_twin_key(source) for source in complete if not source.is_notebook}
    complete = [s for s in complete if not (s.is_notebook and _twin_key(s) in scripts)]
    return complete[:1] if all(_same_text(s, complete[0]) for s in complete) else complete


def _claim(source: SourceFile, exercise: Exercise) -> tuple[int, int]:
    if source.is_progress:
        return -1, 0
    if is_expected(source.file.name, exercise):
        return 2, -source.depth
    return is_expected_or_copy(source.file.name, exercise), 0


def _twin_key(source: SourceFile) -> tuple[str, str]:
    """What a notebook shares with the Python file that was exported from it."""
    return source.file.path.rpartition("/")[0], owner_name(source.file)


def _same_text(one: SourceFile, other: SourceFile) -> bool:
    return one.source.strip().splitlines() == other.source.strip().splitlines()


def _stands_despite(problems: Problems, source: SourceFile, exercise: Exercise) -> bool:
    """Whether it is the submission, whatever the files that could not be read may hold."""
    is_outdone = len(source.work) < len(exercise.names) and any(
        is_expected_or_copy(name, exercise) for name in problems
    )
    return bool(source.work) and is_expected(source.file.name, exercise) and not is_outdone


def _unread(
    chosen: SourceFile, files: list[File], sources: list[SourceFile], exercise: Exercise
) -> list[File]:
    """The other files, less those that are known to hold no work of their own."""
    cleared = {
        source.file.path
        for source in sources
        if _same_text(source, chosen) or not written_in(source.source, exercise)
    }
    return [f for f in files if f.path not in cleared and not _only_supports(f, exercise)]


def _only_supports(file: File, exercise: Exercise) -> bool:
    if file.name.lower().endswith(DATA_OR_SETTINGS) and not is_source(file, exercise):
        return True
    if not (SUPPORTING.fullmatch(file.name) or is_published_tests(file.name, exercise)):
        return False
    try:
        return not read_source(file, exercise).work
    except InputError:
        return False
