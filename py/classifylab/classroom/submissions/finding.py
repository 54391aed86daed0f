"""Who the students are, in any mix of files, folders and zips."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

from classifylab.classroom.submissions.choosing import (
    EXPECTED_NAME,
    TEST_NAME,
    has_work,
    may_be_source,
)
from classifylab.classroom.submissions.lms import Label, read_labels
from classifylab.classroom.submissions.roster import Batch, Submission, grouped, in_roster
from classifylab.classroom.submissions.tree import File, Folder, Item, open_path
from classifylab.errors import InputError

# A loose file of these kinds is somebody's attempt, though it cannot be graded.
UNGRADABLE = (".ipynb", ".rar", ".7z", ".tar", ".tar.gz", ".tgz")
EXTENSION = re.compile(r"(?<=.)(\.py\.txt|\.py\.py|\.py\.zip|\.tar\.gz|\.[^.]+)$", re.IGNORECASE)
FOLDER_EXTENSION = re.compile(r"(?<=.)(\.py)?\.zip$", re.IGNORECASE)
LATE_FOLDER = re.compile(r"(late|extensions?|resubmissions?)([ _-]?(submissions|work))?", re.I)
# A student may keep two drafts, but a whole class does not keep three each.
SMALLEST_SECTION = 3


def find_submissions(paths: Iterable[Path], *, one_student: bool = False) -> Batch:
    """A submission for every student under these paths, in order of name."""
    distinct = {path.resolve(): path for path in paths}
    inputs = [open_path(path) for path in distinct.values()]
    if one_student and inputs:
        return Batch([Submission(_stem(inputs[0]), tuple(inputs))])
    if len(inputs) == 1 and isinstance(inputs[0], Folder):
        inputs[0].contents()  # With no other input to grade, a refusal ends the run.
    batch = Batch()
    _add_inputs(inputs, batch)
    if not batch.submissions:
        raise InputError("Found no submissions: no Python file, and no folder or zip to look in.")
    batch.submissions = in_roster(batch.submissions)
    return batch


def _add_inputs(inputs: list[Item], batch: Batch) -> None:
    """Each input is a student or a class. A pattern such as *.zip gives many of the first kind."""
    rest = _add_labelled(inputs, batch)
    students = {item.path for item in rest if _is_one_student(item)}
    student_folders = sum(isinstance(item, Folder) and item.path in students for item in rest)
    mostly_students = student_folders > len(rest) / 2
    for item in rest:
        inner = Batch()
        if item.path not in students:
            _add_class(_contents(item) or [], inner)
        if item.path in students or (len(inputs) > 1 and _is_misread(inner, mostly_students)):
            inner = Batch([Submission(_stem(item), (item,))])
        batch.submissions += inner.submissions
        batch.ignored += inner.ignored


def _is_misread(supposed_class: Batch, mostly_students: bool) -> bool:
    """Whether a class of one or none is really a student's project folder or renamed file."""
    match supposed_class.submissions:
        case []:
            return True
        case [Submission(label=None, items=[first, *_])]:
            return mostly_students or isinstance(first, Folder)
    return False


def _add_class(items: list[Item], batch: Batch) -> None:
    """Add the students of one folder."""
    rest = _add_labelled(items, batch)
    folders = [item for item in rest if isinstance(item, Folder)]
    only_folders = len(rest) == len(items) and len(_possible_students(rest)) == len(folders)
    on_time = [folder for folder in folders if not _holds_late_work(folder)]
    sections = _sections(on_time) if only_folders else set()
    plain = []
    for item in rest:
        inside = _contents(item) or []
        if item.path in sections or _holds_late_work(item) or _is_download(inside):
            _add_class(inside, batch)
        else:
            plain.append(item)
    for stem, group in grouped(plain, _stem).items():
        if students := _possible_students(group) or list(filter(has_work, group)):
            batch.submissions.append(Submission(stem, tuple(students)))
        else:
            batch.ignored += [item.path for item in group if not TEST_NAME.fullmatch(item.name)]


def _add_labelled(items: list[Item], batch: Batch) -> list[Item]:
    """Add the items that an LMS named, and return the others."""
    labels = read_labels([item.name for item in items])
    for item in items:
        if label := labels.get(item.name):
            renamed = replace(item, name=label.original)
            batch.submissions.append(Submission(label.id, (renamed,), label))
    return [item for item in items if item.name not in labels]


def _is_one_student(item: Item) -> bool:
    """A file, a folder that will not open, or a classify.py with no other attempt beside it."""
    if (items := _contents(item)) is None:
        return True
    others = _besides_classify(items)
    return len(others) < len(items) and not any(map(has_work, others)) and not _labels(items)


def _sections(folders: list[Folder]) -> set[str]:
    """The paths of those that wrap a class, or a section of one, rather than being a student's."""
    attempts: dict[str, list[Item]] = {}
    for folder in folders:
        items = _unwrapped(_contents(folder) or [])
        others = _besides_classify(items)
        if len(students := _possible_students(others)) < 2:
            continue
        if len(folders) == 1 and len(others) == len(items):
            return {folder.path}
        attempts[folder.path] = list(filter(has_work, students))
    several = {path for path in attempts if len(attempts[path]) > 1}
    everyone = list(chain.from_iterable(attempts.values()))
    # Folders of drafts would not be in every student's work, nor each have a name of its own.
    own_names = {item.name.lower() for item in everyone if isinstance(item, Folder)}
    all_differ = len(own_names) == len(everyone) and len(several) == len(folders) > 1
    return several if all_differ or len(everyone) >= SMALLEST_SECTION * len(folders) else set()


def _holds_late_work(item: Item) -> bool:
    inside = LATE_FOLDER.fullmatch(_stem(item)) and _contents(item)
    return bool(inside and inside == _besides_classify(inside))


def _is_download(items: list[Item]) -> bool:
    """An LMS's download, and not one student's file with a name like lab_3_2_classify.py."""
    labels = _labels(_unwrapped(items)).values()
    is_several = len({label.id for label in labels}) > 1
    return is_several or any(label.system == "moodle" or label.upload >= 100 for label in labels)


def _unwrapped(items: list[Item]) -> list[Item]:
    """What is left after stepping into each folder that stands alone."""
    while len(sole := _possible_students(items)) == 1 and not _labels(items):
        if (inside := _contents(sole[0])) is None:
            break
        items = inside
    return items


def _labels(items: list[Item]) -> dict[str, Label]:
    return read_labels([item.name for item in items])


def _besides_classify(items: list[Item]) -> list[Item]:
    return [i for i in items if not (isinstance(i, File) and EXPECTED_NAME.fullmatch(i.name))]


def _possible_students(items: Sequence[Item]) -> list[Item]:
    return [
        item
        for item in items
        if isinstance(item, Folder)
        or may_be_source(item.name)
        or item.name.lower().endswith(UNGRADABLE)
    ]


def _contents(item: Item) -> list[Item] | None:
    """None for a file, and for a folder that will not open: its student's row will say why."""
    try:
        return item.contents() if isinstance(item, Folder) else None
    except InputError:
        return None


def _stem(item: Item) -> str:
    return (EXTENSION if isinstance(item, File) else FOLDER_EXTENSION).sub("", item.name)
