"""The class list: each student once, under an id of their own, in order of name."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field, replace

from classifylab.classroom.submissions.choosing import COPY_MARK, has_work
from classifylab.classroom.submissions.lms import Label
from classifylab.classroom.submissions.tree import Item, shared_folder
from classifylab.classroom.text import some

REPEAT_SUFFIX = re.compile(rf"{COPY_MARK}+(?=\.\w+$)")


@dataclass(frozen=True, slots=True)
class Submission:
    """All that one student handed in, not yet read."""

    id: str
    items: tuple[Item, ...]
    label: Label | None = None
    remark: str = ""

    @property
    def path(self) -> str:
        return self.items[0].path


@dataclass
class Batch:
    submissions: list[Submission] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)
    """The paths of files that belong to no student."""


def in_roster(submissions: list[Submission]) -> list[Submission]:
    return sorted(_told_apart(_merged(submissions)), key=_place_in_roster)


def _place_in_roster(submission: Submission) -> tuple[str, str]:
    name = submission.label.name if submission.label else submission.id
    return unicodedata.normalize("NFKD", name).casefold(), submission.id


def _merged(submissions: list[Submission]) -> list[Submission]:
    """One submission for each LMS student, and one for a path that two inputs both reach."""
    groups = grouped(submissions, lambda s: (s.label.system, s.id) if s.label else s.path)
    return [_latest_uploads(group) if group[0].label else group[0] for group in groups.values()]


def _latest_uploads(parts: list[Submission]) -> Submission:
    """Canvas renames a second classify.py to classify-1.py. Work in it replaces the first."""
    parts = sorted(parts, key=_upload, reverse=True)
    originals = {"classify.py", *(part.items[0].name.lower() for part in parts)}
    newest: dict[str, Submission] = {}
    kept: list[Item] = []
    replaced: list[Item] = []
    for part in parts:
        name = part.items[0].name.lower()
        if (original := REPEAT_SUFFIX.sub("", name)) in originals:
            name = original
        newer = newest.setdefault(name, part)
        is_replaced = _upload(newer) > _upload(part) and has_work(newer.items[0])
        (replaced if is_replaced else kept).append(part.items[0])
        newest[name] = newer if is_replaced else part
    remark = f"A later upload replaces {some(item.name for item in replaced)}." if replaced else ""
    return replace(parts[0], items=tuple(kept), remark=remark)


def _upload(submission: Submission) -> int:
    return submission.label.upload if submission.label else 0


def _told_apart(submissions: list[Submission]) -> list[Submission]:
    """Students who share an id take the part of their paths that differs. An LMS's id stays."""
    groups = grouped(submissions, lambda submission: submission.id)
    taken, result = set(groups), []
    for group in groups.values():
        shared = shared_folder([submission.path for submission in group])
        keeper = next((s for s in group if s.label or len(group) == 1), None)
        for submission in group:
            short = submission.path.removeprefix(shared).removesuffix("/classify.py")
            id = submission.path if short in taken else short
            result.append(submission if submission is keeper else replace(submission, id=id))
            taken.add(result[-1].id)
    return result


def grouped[T, Key: Hashable](values: Iterable[T], key: Callable[[T], Key]) -> dict[Key, list[T]]:
    groups = defaultdict(list)
    for value in values:
        groups[key(value)].append(value)
    return groups
