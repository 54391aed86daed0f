"""Which of a student's files is the one to grade."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from classifylab.classroom.submissions.tree import MB, File, Item, is_python, shared_folder
from classifylab.classroom.text import some
from classifylab.decoding import decode
from classifylab.errors import InputError
from classifylab.exercise import CLASSIFY
from classifylab.grading.judge import MAX_SOURCE

MAX_SOURCE_BYTES = 1 * MB
MAX_STUDENT_FILES = 20_000
MAX_STUDENT_BYTES = 200 * MB

EXPECTED_NAME = re.compile(r"classify(\.pyw?|\.txt)*", re.IGNORECASE)
COPY_MARK = r"( ?\(\d+\)|-\d+)"  # What a browser or Canvas adds to a name that is taken.
COPY_NAME = re.compile(rf"classify{COPY_MARK}+(\.pyw?|\.txt)+", re.IGNORECASE)
TEST_NAME = re.compile(rf"test_classify{COPY_MARK}*(\.py|\.txt)+", re.IGNORECASE)
DEFINITION = re.compile(r"^(?:[ \t]*def[ \t]+(\w+)|(\w+)[ \t]*=)", re.MULTILINE)
RETURN = re.compile(r"(^|[:;])[ \t]*return[ (\[{]+(?!None\b)\S", re.MULTILINE)

Standing = Literal["graded", "unreadable", "missing"]


@dataclass(frozen=True, slots=True)
class Choice:
    status: Standing
    message: str = ""
    """Why nothing can be graded, or what was passed over."""
    path: str | None = None
    source: str = ""


@dataclass(frozen=True, slots=True)
class SourceFile:
    file: File
    depth: int
    source: str
    work: frozenset[str]
    """The exercise's functions that it defines. A file of placeholders has none."""


def choose(items: Sequence[Item]) -> Choice:
    """The file to grade among all that a student handed in, or the reason that there is none."""
    problems: list[str] = []
    try:
        files = list(_walk(items, problems))
    except InputError as error:
        return Choice("unreadable", str(error))
    candidates = list(_candidates(files, problems))
    best = _best(candidates)
    is_certain = any(c.work and EXPECTED_NAME.fullmatch(c.file.name) for c in best)
    if problems and not is_certain:
        return Choice("unreadable", " ".join(problems[:3]))
    if not best:
        found = some(file.name for file, _ in files)
        return Choice("missing", f"No Python file to grade{f', only {found}' if files else ''}.")
    if len(best) > 1:
        doubt = f"Cannot tell which file to grade: {_names(best, candidates)}."
        hint = " If they are different students', give their folder as a path of its own."
        is_spread = len({candidate.file.path.rpartition("/")[0] for candidate in best}) > 1
        return Choice("unreadable", doubt + (hint if is_spread or len(best) > 2 else ""))
    chosen = best[0]
    remarks = problems[:3]
    if rivals := [c for c in candidates if c.work and c is not chosen]:
        remarks.append(f"Graded {_names(best, candidates)}, not {_names(rivals, candidates)}.")
    return Choice("graded", " ".join(remarks), chosen.file.path, chosen.source)


def has_work(item: Item) -> bool:
    """Whether any file in it attempts the exercise."""
    try:
        return any(candidate.work for candidate in _candidates(list(_walk([item], [])), []))
    except InputError:
        return False


def may_be_source(name: str) -> bool:
    return bool(is_python(name) or EXPECTED_NAME.fullmatch(name)) and not TEST_NAME.fullmatch(name)


def _walk(items: Sequence[Item], problems: list[str]) -> Iterator[tuple[File, int]]:
    """Every file with its depth, shallowest first. Folders that will not open go in `problems`."""
    waiting = deque((item, 0) for item in items)
    count, unpacked = len(waiting), 0
    while waiting:
        item, depth = waiting.popleft()
        if isinstance(item, File):
            unpacked += item.size if _is_worth_reading(item) else 0
            yield item, depth
        else:
            try:
                inside = item.contents()
            except InputError as error:
                problems.append(str(error))
                inside = []
            waiting.extend((child, depth + 1) for child in inside)
            count, unpacked = count + len(inside), unpacked + item.size
        if count > MAX_STUDENT_FILES or unpacked > MAX_STUDENT_BYTES:
            raise InputError(
                f"{item.name} takes this submission past the limit of {MAX_STUDENT_FILES:,} files"
                f" or {MAX_STUDENT_BYTES // MB} MB of code and zips."
            )


def _is_worth_reading(file: File) -> bool:
    return file.size <= MAX_SOURCE_BYTES and (may_be_source(file.name) or _is_text(file.name))


def _is_text(name: str) -> bool:
    return name.lower().endswith(".txt") and not TEST_NAME.fullmatch(name)


def _candidates(files: list[tuple[File, int]], problems: list[str]) -> Iterator[SourceFile]:
    """The Python files or, if there are none, the text files that hold an attempt."""
    python = [(file, depth) for file, depth in files if may_be_source(file.name)]
    for file, depth in python or [(file, depth) for file, depth in files if _is_text(file.name)]:
        try:
            source = _read_source(file)
        except InputError as error:
            problems.append(str(error))
            continue
        candidate = SourceFile(file, depth, source, _work_in(source))
        if python or candidate.work:
            yield candidate


def _read_source(file: File) -> str:
    data = file.read(MAX_SOURCE_BYTES)
    try:
        source = decode(data)
    except InputError as error:
        raise InputError(f"{file.name}: {error}") from error
    if ("\0" in source and not _work_in(source)) or source.startswith(("%PDF", "{\\rtf")):
        raise InputError(f"{file.name} is not plain text, whatever its name says.")
    if len(source) > MAX_SOURCE:
        raise InputError(f"{file.name} is longer than the limit of {MAX_SOURCE:,} characters.")
    return source


def _work_in(source: str) -> frozenset[str]:
    found = DEFINITION.findall(source)
    defined = {variable for _, variable in found}
    if RETURN.search(source):
        defined |= {function for function, _ in found}
    return frozenset(defined.intersection(CLASSIFY.names))


def _same_text(one: str, other: str) -> bool:
    return one.strip().splitlines() == other.strip().splitlines()


def _best(candidates: list[SourceFile]) -> list[SourceFile]:
    """Those with the strongest claim to be the submission. More than one is a real ambiguity."""
    top = max(map(_claim, candidates), default=None)
    leaders = [candidate for candidate in candidates if _claim(candidate) == top]
    if not any(leader.work for leader in leaders):
        return leaders[:1]
    # A helper or an early draft defines only part of what the submission does.
    everything = frozenset[str]().union(*(leader.work for leader in leaders))
    complete = [leader for leader in leaders if leader.work == everything] or leaders
    if all(_same_text(leader.source, complete[0].source) for leader in complete):
        return complete[:1]
    return complete


def _claim(candidate: SourceFile) -> tuple[bool, int, int]:
    if EXPECTED_NAME.fullmatch(candidate.file.name):
        return bool(candidate.work), 2, -candidate.depth
    return bool(candidate.work), bool(COPY_NAME.fullmatch(candidate.file.name)), 0


def _names(shown: list[SourceFile], everyone: list[SourceFile]) -> str:
    """Paths from the folder that all of a student's files share."""
    shared = shared_folder([candidate.file.path for candidate in everyone])
    return some(candidate.file.path.removeprefix(shared) for candidate in shown)
