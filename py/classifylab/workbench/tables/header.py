"""Which row holds the columns' names, among titles, export details and units."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice, takewhile, zip_longest
from statistics import median_high

from classifylab.workbench.tables.cells import NO_NUMBER, is_number, key, name_key
from classifylab.workbench.tables.records import Rows

SAMPLE_ROWS = 60


@dataclass(frozen=True)
class ColumnProfile:
    """What a column usually holds: numbers, a few recurring words, or neither."""

    numeric: bool
    recurring: set[str]

    @classmethod
    def of(cls, cells: Sequence[str]) -> ColumnProfile:
        counts = Counter(cell for cell in map(key, cells) if cell not in NO_NUMBER)
        numbers = sum(count for cell, count in counts.items() if is_number(cell))
        recurring = {cell for cell, count in counts.items() if count > 1}
        usual = sum(counts[cell] for cell in recurring) * 2 > counts.total()
        return cls(numbers * 2 > counts.total(), recurring if usual else set())

    @property
    def telling(self) -> bool:
        return self.numeric or bool(self.recurring)

    def fits(self, cell: str) -> bool:
        usual = is_number(cell) if self.numeric else key(cell) in self.recurring
        return usual or not cell.strip() or (self.numeric and key(cell) in NO_NUMBER)


class Top:
    """The first rows of a file, where the header must be."""

    def __init__(self, rows: Rows) -> None:
        self.rows = dict(islice(rows.items(), SAMPLE_ROWS))
        columns = zip_longest(*self.rows.values(), fillvalue="")
        self.profiles = [ColumnProfile.of(column) for column in columns]
        usual_width = median_high(map(_filled, self.rows.values()))
        # Titles and comments fill too few cells to be either the header or data.
        self.full_rows = [
            number
            for number, row in self.rows.items()
            if _filled(row) * 2 > usual_width and not row[0].startswith("# ")
        ] or list(self.rows)

    def header(self, a_name: str | None) -> int | None:
        """The number of the row above the data that names the most columns."""
        above_data = list(takewhile(lambda number: not self._is_data(number), self.full_rows))
        with_name = [
            number
            for number in self.full_rows[: len(above_data) + 1]
            if a_name and name_key(a_name) in map(name_key, self.rows[number])
        ]
        return max(with_name or above_data, key=self._likeness_to_header, default=None)

    def describes(self, number: int) -> bool:
        """Whether a row, such as one of units, is unlike the data in every column that can tell."""
        cells = [(cell, p) for cell, p in self._cells(number) if p.telling and cell.strip()]
        # Among a few rows, one may well have none of the usual words.
        by_words = len(cells) > 1 and len(self.rows) > SAMPLE_ROWS / 3
        enough = by_words or any(profile.numeric for _, profile in cells)
        return enough and not any(profile.fits(cell) for cell, profile in cells)

    def _is_data(self, number: int) -> bool:
        fits = [profile.fits(cell) for cell, profile in self._cells(number) if profile.telling]
        return bool(fits) and all(fits)

    def _likeness_to_header(self, number: int) -> tuple[int, bool]:
        names = {cell for cell, profile in self._cells(number) if not profile.fits(cell)}
        # Export details can be as wide as a narrow table, but a blank row sets them apart.
        starts_block = number - 1 not in self.rows and number + 1 in self.rows
        return len(names), starts_block and number > min(self.rows) and self._is_data(number + 1)

    def _cells(self, number: int) -> list[tuple[str, ColumnProfile]]:
        return list(zip(self.rows.get(number, []), self.profiles, strict=False))


def _filled(row: list[str]) -> int:
    return sum(1 for cell in row if cell.strip())
