"""Finding the Python files and notebooks in a hand-in, and reading them."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from classifylab.author.exercise import Exercise
from classifylab.classroom.submissions.attempts import work_in
from classifylab.classroom.submissions.names import (
    is_expected,
    is_published_tests,
    is_text,
    may_be_source,
)
from classifylab.classroom.submissions.tree import MB, File, Item
from classifylab.decoding import decode
from classifylab.errors import InputError
from classifylab.grading.notebooks import MAX_NOTEBOOK_BYTES, as_python, is_notebook, read_cells
from classifylab.grading.protocol import MAX_SOURCE

MAX_SOURCE_BYTES = 1 * MB
MAX_STUDENT_FILES = 20_000
MAX_STUDENT_BYTES = 200 * MB
GLANCE_BYTES = 10_000

type Problems = dict[str, str]
"""Why each file or folder, by its name, could not be read."""


@dataclass(frozen=True, slots=True)
class SourceFile:
    file: File
    source: str
    is_notebook: bool
    work: frozenset[str]
    """The exercise's functions that it attempts. The untouched starter has none."""

    @property
    def depth(self) -> int:
        return self.file.path.count("/")


def walk(items: Sequence[Item], exercise: Exercise, problems: Problems) -> Iterator[File]:
    """Every file, shallowest first."""
    waiting = deque(items)
    count, unpacked = len(waiting), 0
    while waiting:
        if isinstance(item := waiting.popleft(), File):
            if item.size <= _size_limit(item) and (is_source(item, exercise) or is_text(item.name)):
                unpacked += item.size
            yield item
        else:
            try:
                inside = item.contents()
            except InputError as error:
                problems[item.name], inside = str(error), []
            waiting.extend(inside)
            count, unpacked = count + len(inside), unpacked + item.size
        if count > MAX_STUDENT_FILES or unpacked > MAX_STUDENT_BYTES:
            raise InputError(
                f"{item.name} takes this submission past the limit of {MAX_STUDENT_FILES:,} files"
                f" or {MAX_STUDENT_BYTES // MB} MB of code, notebooks and zips."
            )


def read_sources(files: list[File], exercise: Exercise, problems: Problems) -> list[SourceFile]:
    """The Python files and notebooks and, if they hold no attempt, the text files that do."""

    def read_each(chosen: list[File]) -> Iterator[SourceFile]:
        for file in chosen:
            try:
                yield read_source(file, exercise)
            except InputError as error:
                problems[file.name] = str(error)

    files = [file for file in files if not is_published_tests(file.name, exercise)]
    sources = list(read_each([file for file in files if is_source(file, exercise)]))
    if not any(source.work for source in sources):
        texts = [file for file in files if is_text(file.name) and not is_source(file, exercise)]
        sources += [text for text in read_each(texts) if text.work]
    return sources


def is_source(file: File, exercise: Exercise) -> bool:
    """A Python file or a notebook by its name, or a notebook whatever its name."""
    if is_published_tests(file.name, exercise):
        return False
    return may_be_source(file.name) or is_expected(file.name, exercise) or _opens_as_notebook(file)


def read_source(file: File, exercise: Exercise) -> SourceFile:
    data = file.read(_size_limit(file))
    try:
        text = decode(data)
        source = as_python(text)
    except InputError as error:
        raise InputError(f"{file.name}: {error}") from error
    if source.startswith(("%PDF", "{\\rtf")):
        raise InputError(f"{file.name} is not plain text, whatever its name says.")
    if len(source) > MAX_SOURCE:
        raise InputError(f"{file.name} is longer than the limit of {MAX_SOURCE:,} characters.")
    read = SourceFile(file, source, is_notebook(text), work_in(source, exercise))
    if not read.work:
        _refuse_misplaced_work(read, text, exercise)
    return read


def _refuse_misplaced_work(read: SourceFile, text: str, exercise: Exercise) -> None:
    """A file in which no work was found earns a 0 only if it is what it claims to be."""
    name = read.file.name
    if read.is_notebook:
        for cell in read_cells(text):
            if work_in(cell.text, exercise):
                raise InputError(
                    f"{name} has work in cell {cell.number}, which is not run as code."
                )
    elif text.lstrip().lower().startswith(("<!doctype", "<html")):
        raise InputError(f"{name} is a web page, whatever its name says.")
    elif '"cell_type":' in text:
        raise InputError(f"{name} is a damaged notebook: it does not start as one.")
    elif "\0" in text:
        raise InputError(f"{name} is not plain text, whatever its name says.")
    elif _has_notebook_ending(read.file):
        raise InputError(f"{name} is not a notebook, whatever its name says.")


def _size_limit(file: File) -> int:
    is_large = file.size > MAX_SOURCE_BYTES
    if is_large and (_has_notebook_ending(file) or _opens_as_notebook(file)):
        return MAX_NOTEBOOK_BYTES
    return MAX_SOURCE_BYTES


def _has_notebook_ending(file: File) -> bool:
    return file.name.lower().endswith(".ipynb")


def _opens_as_notebook(file: File) -> bool:
    try:
        return is_notebook(file.start(GLANCE_BYTES).decode(errors="ignore"))
    except InputError:
        return False
