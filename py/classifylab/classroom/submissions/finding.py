"""Who the students are, in any mix of files, folders and zips."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

from classifylab.author.exercise import Exercise
from classifylab.classroom.submissions.lms import Label, read_labels
from classifylab.classroom.submissions.names import (
    PROGRESS_FILE,
    is_expected,
    is_published_tests,
    stem,
)
from classifylab.classroom.submissions.roster import Batch, Submission, in_roster
from classifylab.classroom.submissions.sources import is_source
from classifylab.classroom.submissions.survey import Survey, grouped
from classifylab.classroom.submissions.tree import (
    File,
    Folder,
    Item,
    contents_of,
    open_path,
    refused,
    shared_folder,
)
from classifylab.errors import InputError
from classifylab.wording import some

# A loose file of these kinds is somebody's attempt, though it cannot be graded.
OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".tar.gz", ".tgz")
LATE_FOLDER = re.compile(r"(late|extensions?|resubmissions?)([ _-]?(submissions|work))?", re.I)
# A student may keep two drafts, but a whole class does not keep three each.
SMALLEST_SECTION = 3


def find_submissions(
    paths: Iterable[Path], exercise: Exercise, *, one_student: bool = False
) -> Batch:
    """A submission for every student under these paths, in order of name."""
    distinct = {path.resolve(): path for path in paths}
    inputs = [open_path(path) for path in distinct.values()]
    if one_student and inputs:
        return Batch([Submission(stem(inputs[0]), tuple(inputs))])
    if len(inputs) == 1 and isinstance(inputs[0], Folder):
        inputs[0].contents()  # With no other input to grade, a refusal ends the run.
    survey = Survey(exercise)
    batch = LayoutReader(survey).read(inputs)
    if not batch.submissions:
        raise InputError(
            "Found no submissions: no Python file or notebook, and no folder or zip to look in."
        )
    batch.submissions = in_roster(batch.submissions, survey)
    return batch


class LayoutReader:
    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.exercise = survey.exercise

    def read(self, inputs: list[Item]) -> Batch:
        """Each input is a student or a class. A pattern such as *.zip gives many students."""
        batch = Batch()
        rest = self._add_labelled(inputs, batch)
        students = {item.path for item in rest if self._is_one_student(item)}
        student_folders = sum(isinstance(item, Folder) and item.path in students for item in rest)
        mostly_students = student_folders > len(rest) / 2
        alone: list[Item] = []
        for item in rest:
            inner = Batch()
            if item.path not in students:
                self._add_class(contents_of(item), inner)
            if item.path in students or (len(inputs) > 1 and _is_misread(inner, mostly_students)):
                alone.append(item)
            else:
                batch.submissions += inner.submissions
                batch.ignored += inner.ignored
        # As in a folder, ada.py and ada.ipynb side by side are one student's.
        groups = grouped(alone, lambda item: (item.path.rpartition("/")[0], stem(item)))
        batch.submissions += self._submissions(list(groups.values()))
        return batch

    def _add_class(self, items: list[Item], batch: Batch) -> None:
        """Add the students of one folder."""
        rest = self._add_labelled(items, batch)
        folders = [item for item in rest if isinstance(item, Folder)]
        only_folders = len(rest) == len(items) and len(self._possible(rest)) == len(folders)
        on_time = [folder for folder in folders if not self._holds_late_work(folder)]
        sections = self._sections(on_time) if only_folders else set()
        plain, students = [], []
        for item in rest:
            inside = contents_of(item)
            if item.path in sections or self._holds_late_work(item) or self._is_download(inside):
                self._add_class(inside, batch)
            else:
                plain.append(item)
        for group in grouped(plain, stem).values():
            if first := self._possible(group) or list(filter(self.survey.has_work, group)):
                students.append([*first, *(item for item in group if item not in first)])
            else:
                strays = [x for x in group if not is_published_tests(x.name, self.exercise)]
                batch.ignored += [item.path for item in strays]
        batch.submissions += self._submissions(students)

    def _add_labelled(self, items: list[Item], batch: Batch) -> list[Item]:
        """Add the items that an LMS named, and return the others."""
        labels = self._labels(items)
        for item in items:
            if label := labels.get(item.name):
                renamed = replace(item, name=label.original)
                batch.submissions.append(Submission(label.id, (renamed,), label))
        return [item for item in items if item.name not in labels]

    def _submissions(self, groups: list[list[Item]]) -> list[Submission]:
        """One for each group of items. A group that could be several students' gets no mark."""
        owned = [(group, self.survey.owners(group)) for group in groups]
        among_students = 2 * sum(self._looks_personal(owners) for _, owners in owned) > len(owned)
        submissions = []
        for group, owners in owned:
            is_one_student = len(owners) < 2 or (among_students and self._looks_personal(owners))
            whole = Submission(stem(group[0]), tuple(group))
            submissions.append(whole if is_one_student else _in_doubt(whole, owners))
        return submissions

    def _looks_personal(self, owners: list[Item]) -> bool:
        """One attempt, or a classify.py with a draft or two."""
        has_main_file = any(map(self.survey.bears_exercise_name, owners))
        return len(owners) <= (SMALLEST_SECTION if has_main_file else 1)

    def _is_one_student(self, item: Item) -> bool:
        """A file, a folder that will not open, or one with a classify.py and one attempt in all."""
        try:
            items = item.contents() if isinstance(item, Folder) else None
        except InputError:
            return True
        if items is None:
            return True
        if not any(map(self._is_expected_file, items)) or self._labels(items):
            return False
        # Here classify.py and classify (1).py may be a teacher's downloads from two students.
        hand_ins = [each for each in items if self.survey.is_hand_in(each)]
        stems = {stem(each).lower() for each in hand_ins if each.name != PROGRESS_FILE}
        has_download = any(self._is_download(contents_of(each)) for each in items)
        return len(stems) < 2 and len(self.survey.owners(items)) < 2 and not has_download

    def _sections(self, folders: list[Folder]) -> set[str]:
        """The paths of those that wrap a class, or a section of one, and are no student's."""
        attempts: dict[str, list[Item]] = {}
        for folder in folders:
            items = self._unwrapped(contents_of(folder))
            others = [item for item in items if not self._is_expected_file(item)]
            if len(students := grouped(self._possible(others), stem).values()) < 2:
                continue
            if len(folders) == 1 and len(others) == len(items):
                return {folder.path}
            attempts[folder.path] = [x[0] for x in students if any(map(self.survey.has_work, x))]
        several = {path for path in attempts if len(attempts[path]) > 1}
        everyone = list(chain.from_iterable(attempts.values()))
        # Folders of drafts would not be in every student's work, nor each have a name of its own.
        own_names = {item.name.lower() for item in everyone if isinstance(item, Folder)}
        all_differ = len(own_names) == len(everyone) and len(several) == len(folders) > 1
        return several if all_differ or len(everyone) >= SMALLEST_SECTION * len(folders) else set()

    def _holds_late_work(self, item: Item) -> bool:
        inside = contents_of(item) if LATE_FOLDER.fullmatch(stem(item)) else []
        return bool(inside) and not any(map(self._is_expected_file, inside))

    def _is_download(self, items: list[Item]) -> bool:
        """An LMS's download, and not one student's file with a name like lab_3_2_classify.py."""
        labels = self._labels(self._unwrapped(items)).values()
        is_several = len({label.id for label in labels}) > 1
        return is_several or any(x.system == "moodle" or x.upload >= 100 for x in labels)

    def _unwrapped(self, items: list[Item]) -> list[Item]:
        """What is left after stepping into each folder that stands alone."""
        while len(sole := self._possible(items)) == 1 and not self._labels(items):
            if not (inside := contents_of(sole[0])):
                break
            items = inside
        return items

    def _possible(self, items: Sequence[Item]) -> list[Item]:
        """Those that could each be a student's hand-in."""
        return [
            item
            for item in items
            if isinstance(item, Folder)
            or is_source(item, self.exercise)
            or item.name.lower().endswith(OTHER_ARCHIVES)
        ]

    def _labels(self, items: list[Item]) -> dict[str, Label]:
        return read_labels([item.name for item in items], self.exercise)

    def _is_expected_file(self, item: Item) -> bool:
        is_as_asked = is_expected(item.name, self.exercise) or item.name == PROGRESS_FILE
        return isinstance(item, File) and is_as_asked


def _is_misread(supposed_class: Batch, mostly_students: bool) -> bool:
    """Whether a class of one or none is really a student's project folder or renamed file."""
    match supposed_class.submissions:
        case []:
            return True
        case [Submission(label=None, items=[first, *_])]:
            return mostly_students or isinstance(first, Folder)
    return False


def _in_doubt(submission: Submission, owners: list[Item]) -> Submission:
    first = submission.items[0]
    folder = shared_folder([owner.path for owner in owners])
    names = some(owner.path.removeprefix(folder) for owner in owners)
    shown = folder.removeprefix(shared_folder([first.path])).removesuffix("/")
    return replace(
        submission,
        items=(refused(first, f"{shown} may hold several students' work: {names}."),),
        advice="If it does, grade that folder as a path of its own."
        " If not, keep only the file to grade, or grade it with --one-student.",
    )
