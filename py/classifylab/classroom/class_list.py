"""Who is who: each submission's row in the gradebook, and the names that a teacher may use."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence

from classifylab.classroom.decisions.reading import Decision, Decisions
from classifylab.classroom.gradebooks.sheets import Sheet
from classifylab.classroom.results import Entry
from classifylab.classroom.submissions.roster import Submission
from classifylab.errors import InputError
from classifylab.wording import some


class Directory[T: Hashable]:
    """Finds one thing by its id, or by a name in any order, letter case and accents."""

    def __init__(self) -> None:
        self._by_id: dict[str, T] = {}
        self._by_name: dict[str, dict[T, str]] = defaultdict(dict)

    def add(self, thing: T, id: str, names: Iterable[str] = ()) -> None:
        self._by_id.setdefault(id, thing)
        for name in id, *names:
            for key in _keys(name):
                self._by_name[key].setdefault(thing, id)

    def find(self, name: str) -> T | None:
        if name in self._by_id:
            return self._by_id[name]
        found = {thing: id for key in _keys(name) for thing, id in self._by_name[key].items()}
        if len(found) > 1:
            raise InputError(f'"{name}" could be {some(found.values())}. Give the id.')
        return next(iter(found), None)


class ClassList:
    def __init__(
        self,
        submissions: Sequence[Submission],
        decisions: Decisions,
        sheet: Sheet | None = None,
        replace_marks: bool = False,
    ) -> None:
        self.maximum = sheet.maximum if sheet else None
        self.entries: dict[str, Entry] = {}
        self.absent: set[str] = set()
        """The ids of the students who have a row in the gradebook and no submission."""
        self.broken_links: dict[Decision, str] = {}
        self._directory = Directory[str]()
        for each in submissions:
            self._directory.add(each.id, each.id, [each.name, f"{each.name} {each.id}"])
        if sheet:
            self._enter(submissions, decisions, sheet, replace_marks)

    def find(self, name: str) -> str | None:
        """The id of the student whom a teacher means."""
        return self._directory.find(name)

    def _enter(
        self, submissions: Sequence[Submission], decisions: Decisions, sheet: Sheet, replace: bool
    ) -> None:
        rows = {each.id: row for each in submissions if (row := _row_of(sheet, each))}
        rows |= self._links(decisions, sheet)
        if not rows:
            raise InputError(
                f"No submission ({some((each.id for each in submissions), most=3)}) matches a"
                f" student in this {sheet.system.title()} sheet. Export it from the same assignment"
                " as the submissions, or say who is who with --decisions."
            )
        ids, taken = {each.id for each in submissions}, set(rows.values())
        for id, row in sheet.rows_by_id.items():
            if row not in taken:
                self.absent.add(id := f"{sheet.system} {id}" if id in ids else id)
                rows[id] = row
        for id, row in rows.items():
            name, kept = sheet.name(row), sheet.kept_mark(row, replace)
            self.entries[id] = Entry(row, name, sheet.maximum, sheet.says_late(row), kept)
            self._directory.add(id, id, [f"{name} {id}", *sheet.names(row)])

    def _links(self, decisions: Decisions, sheet: Sheet) -> dict[str, int]:
        """The rows that the teacher has given to submissions."""
        directory = Directory[int]()
        for id, row in sheet.rows_by_id.items():
            directory.add(row, id, sheet.names(row))
        links: dict[str, int] = {}
        for decision in (each for each in decisions.rows if each.gradebook):
            try:
                student, found = self.find(decision.student), directory.find(decision.gradebook)
                if not student:
                    self.broken_links[decision] = f'No submission is "{decision.student}".'
                elif not found:
                    self.broken_links[decision] = f'No gradebook row is "{decision.gradebook}".'
                elif links.setdefault(student, found) != found:
                    raise InputError(f"{student} already has another row of the gradebook.")
            except InputError as error:
                raise InputError(decisions.about(decision, str(error))) from error
        return links


def _keys(name: str) -> Iterator[str]:
    """Canvas runs a name's words together, and Excel drops a number's leading zeros."""
    letters = (c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    words = [
        word.lstrip("0") or "0" for word in re.findall(r"[^\W_]+", "".join(letters).casefold())
    ]
    if words:
        yield "".join(words)
        yield " ".join(sorted(words))


def _row_of(sheet: Sheet, submission: Submission) -> int | None:
    if (label := submission.label) is None:
        return sheet.rows_by_login.get(submission.id.casefold())
    if label.system != sheet.system or not label.name:
        return None
    row = sheet.rows_by_id.get(label.id)
    # A Moodle group's number can equal some participant's, and then only the name tells.
    if row and label.system == "moodle" and not _may_be_named(sheet, row, label.name):
        return None
    return row


def _may_be_named(sheet: Sheet, row: int, name: str) -> bool:
    header = sheet.rows[0]
    names = [cell for i, cell in enumerate(sheet.rows[row]) if i < 3 or "name" in header[i].lower()]
    # Only plain letters are sure to survive both a file name and a spreadsheet.
    words = re.findall(r"[a-z]{2,}", name.lower())
    return not words or any(word in " ".join(names).lower() for word in words)
