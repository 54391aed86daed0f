"""The class list: each student once, under an id of their own, in order of name."""

import re
import unicodedata
from dataclasses import dataclass, field, replace

from classifylab.author.exercise import Exercise
from classifylab.classroom.submissions.lms import Label
from classifylab.classroom.submissions.names import COPY_MARK, PROGRESS_FILE, is_expected
from classifylab.classroom.submissions.survey import Survey, grouped
from classifylab.classroom.submissions.tree import Item, refused, shared_folder
from classifylab.wording import some

REPEAT_SUFFIX = re.compile(rf"{COPY_MARK}+(?=\.\w+$)")


@dataclass(frozen=True, slots=True)
class Submission:
    """All that one student handed in, not yet read."""

    id: str
    items: tuple[Item, ...]
    label: Label | None = None
    remark: str = ""
    advice: str = ""
    """What the teacher can do, if it cannot be graded."""

    @property
    def name(self) -> str:
        return self.label.name if self.label else ""

    @property
    def path(self) -> str:
        return self.items[0].path


@dataclass
class Batch:
    submissions: list[Submission] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)
    """The paths of files that belong to no student."""


def in_roster(submissions: list[Submission], survey: Survey) -> list[Submission]:
    return sorted(_told_apart(_merged(submissions, survey), survey.exercise), key=_place_in_roster)


def _place_in_roster(submission: Submission) -> tuple[str, str]:
    name = submission.label.name if submission.label else submission.id
    return unicodedata.normalize("NFKD", name).casefold(), submission.id


def _merged(submissions: list[Submission], survey: Survey) -> list[Submission]:
    """One submission for each LMS student, and one for a path that two inputs both reach."""
    distinct = grouped(submissions, lambda submission: submission.path).values()
    labelled = [group[0] for group in distinct if group[0].label]
    merged = [group[0] for group in distinct if not group[0].label]
    students = grouped(labelled, lambda s: s.label and (s.label.system, s.id, s.label.name))
    # Canvas's pattern fits cs_101_2026_ada.py too. Then "cs" is the only name that there is.
    is_doubtful = len({s.name or s.id for s in labelled}) == 1 and not any(map(_is_sure, labelled))
    for parts in students.values():
        student = _latest_uploads(parts, survey)
        merged.append(_unless_several(student, parts, survey) if is_doubtful else student)
    return merged


def _is_sure(part: Submission) -> bool:
    """Whether its name could hardly have come from anything but an LMS."""
    label = part.label
    return bool(label and (label.system == "moodle" or label.late or not label.name))


def _unless_several(student: Submission, parts: list[Submission], survey: Survey) -> Submission:
    hand_ins = [part.items[0] for part in parts if survey.is_hand_in(part.items[0])]
    is_repeated = len({item.name for item in hand_ins}) < len(hand_ins)
    is_as_asked = any(map(survey.bears_exercise_name, hand_ins))
    if not is_repeated and (is_as_asked or len(survey.owners(hand_ins)) < 2):
        return student
    reason = f"These may be different students' work: {some(item.name for item in hand_ins)}."
    advice = (
        "If so, rename them, as they look like one Canvas user's files."
        " If not, keep only the file to grade, or add --one-student."
    )
    return replace(student, items=(refused(hand_ins[0], reason),), remark="", advice=advice)


def _latest_uploads(parts: list[Submission], survey: Survey) -> Submission:
    """Canvas renames a second classify.py to classify-1.py. Work in it replaces the first."""
    parts = sorted(parts, key=_upload, reverse=True)
    originals = {part.items[0].name.lower() for part in parts}
    newest: dict[str, Submission] = {}
    kept: list[Item] = []
    replaced: list[Item] = []
    for part in parts:
        name = part.items[0].name.lower()
        original = REPEAT_SUFFIX.sub("", name)
        if original in originals or is_expected(original, survey.exercise):
            name = original
        newer = newest.setdefault(name, part)
        is_replaced = _upload(newer) > _upload(part) and survey.has_work(newer.items[0])
        (replaced if is_replaced else kept).append(part.items[0])
        newest[name] = newer if is_replaced else part
    remark = f"A later upload replaces {some(item.name for item in replaced)}." if replaced else ""
    return replace(parts[0], items=tuple(kept), remark=remark)


def _upload(submission: Submission) -> int:
    return submission.label.upload if submission.label else 0


def _told_apart(submissions: list[Submission], exercise: Exercise) -> list[Submission]:
    """Students who share an id take the part of their paths that differs. An LMS's id stays."""
    groups = grouped(submissions, lambda submission: submission.id)
    taken, result = set(groups), []
    for group in groups.values():
        shared = shared_folder([submission.path for submission in group])
        keeper = next((s for s in group if s.label or len(group) == 1), None)
        for submission in group:
            short = submission.path.removeprefix(shared)
            folder, _, name = short.rpartition("/")
            short = (
                folder
                if folder and (is_expected(name, exercise) or name == PROGRESS_FILE)
                else short
            )
            id = submission.path if short in taken else short
            result.append(submission if submission is keeper else replace(submission, id=id))
            taken.add(result[-1].id)
    return result
