"""Reading the teacher's file of decisions."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from classifylab.classroom.spreadsheets import MAX_TITLE_ROWS, Row, opened, plain, readings
from classifylab.errors import InputError

COLUMNS = ("student", "function", "mistake", "mark", "late", "gradebook", "comment", "note")
DECIMAL = r"\d{1,9}(?:[.,]\d+)?|[.,]\d+"
AMOUNT = re.compile(rf"({DECIMAL}) ?(?:(%)|(?:/|of|out of) ?({DECIMAL})|points?)?")
EXCUSED = ("ex", "excused")


class Amount(NamedTuple):
    value: float
    out_of: float | None
    """None for plain points."""

    def points(self, maximum: float) -> float:
        return self.value * maximum / self.out_of if self.out_of else self.value


@dataclass(frozen=True)
class Decision:
    """One row. Its student, function and mistake say what it is about; a blank means any."""

    row: int
    student: str
    function: str
    mistake: str
    mark: Amount | Literal["excused"] | None
    late: Amount | Literal["excused", "yes"] | None
    gradebook: str
    comment: str


@dataclass(frozen=True)
class Decisions:
    file_name: str = ""
    rows: tuple[Decision, ...] = ()

    def about(self, decision: Decision, words: str) -> str:
        return f"{self.file_name}, row {decision.row}: {words}"


def read_decisions(path: Path) -> Decisions:
    with opened(path) as data:
        return Decisions(path.name, tuple(_decisions(data)))


def _decisions(data: bytes) -> Iterator[Decision]:
    for _, rows in readings(data):
        for top, header in enumerate(rows[:MAX_TITLE_ROWS]):
            titles = [plain(title) for title in header]
            if len(set(titles).intersection(COLUMNS)) > 1:
                return _below(titles, rows[top + 1 :], top + 2)
    raise InputError(f"It needs a header with some of these columns: {', '.join(COLUMNS)}.")


def _below(titles: Row, rows: list[Row], first: int) -> Iterator[Decision]:
    for title, count in Counter(filter(None, titles)).items():
        if title not in COLUMNS or count > 1:
            raise InputError(
                f'The column "{title}" is {"there twice" if count > 1 else "not known"}.'
                f" The columns are: {', '.join(COLUMNS)}."
            )
    for number, row in enumerate(rows, first):
        cells = dict.fromkeys(COLUMNS, "")
        try:
            for position, cell in enumerate(map(str.strip, row)):
                if position < len(titles) and titles[position]:
                    cells[titles[position]] = cell
                elif cell:
                    raise InputError(f'"{cell}" is under no column. Does a comma need quotes?')
            del cells["note"]
            if any(cells.values()):
                yield _checked(_decision(number, cells))
        except InputError as error:
            raise InputError(f"Row {number}: {error}") from error


def _decision(row: int, cells: dict[str, str]) -> Decision:
    mark, late = plain(cells["mark"]), plain(cells["late"])
    return Decision(
        row,
        cells["student"],
        cells["function"].removesuffix("()"),
        cells["mistake"],
        "excused" if mark in EXCUSED else _amount(mark, "or excused"),
        "excused" if late in EXCUSED else "yes" if late == "yes" else _amount(late, "yes, excused"),
        cells["gradebook"],
        cells["comment"],
    )


def _amount(cell: str, words: str) -> Amount | None:
    if not cell:
        return None
    if match := AMOUNT.fullmatch(cell):
        value, out_of = (float(part.replace(",", ".")) for part in (match[1], match[3] or "100"))
        if not (match[2] or match[3]):
            return Amount(value, None)
        if 0 < out_of >= value:
            return Amount(value, out_of)
    raise InputError(
        f'"{cell}" is no amount between nothing and full marks. Write such as 1.5, 75%, 15 of 20,'
        f" {words}."
    )


def _checked(decision: Decision) -> Decision:
    is_of_a_part = decision.function or decision.mistake
    names_someone = decision.gradebook or isinstance(decision.late, str)
    if not (decision.mark or decision.late or decision.gradebook or decision.comment):
        raise InputError("It decides nothing. Give a mark, late, gradebook or comment.")
    if is_of_a_part and (decision.late or decision.gradebook or decision.mark == "excused"):
        raise InputError("Lateness, excuses and gradebook rows are for a whole hand-in.")
    if not decision.student and (names_someone or (decision.mark and not is_of_a_part)):
        raise InputError("It does not say which student.")
    return decision
