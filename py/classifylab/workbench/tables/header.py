"""Which row holds the columns' names, among titles, export details and units."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice, takewhile, zip_longest
from statistics import median_high

from classifylab.workbench.tables.cells import NO_NUMBER, is_number, key
from classifylab.workbench.tables.records import Rows

SAMPLE_ROWS = 60
A_NUMBER = "0"


class Top:
    """The first rows of a file. A row is data if its cells are what their columns usually hold."""

    def __init__(self, rows: Rows) -> None:
        self.rows = dict(islice(rows.items(), SAMPLE_ROWS))
        self.shapes = {number: list(map(_shape, row)) for number, row in self.rows.items()}
        self.usual = list(map(_usual_shapes, zip_longest(*self.shapes.values(), fillvalue="")))
        filled = {n: sum(1 for cell in row if cell.strip()) for n, row in self.rows.items()}
        # Titles and comments fill too few cells to be either the header or data.
        half = median_high(filled.values()) / 2
        full = [n for n, row in self.rows.items() if filled[n] > half and row[0][:2] != "# "]
        self.full_rows = full or list(self.rows)

    def header(self, a_name: str | None) -> int | None:
        """The number of the row above the data that names the most columns."""
        above_data = list(takewhile(lambda number: not self._is_data(number), self.full_rows))
        with_name = [
            number
            for number in self.full_rows[: len(above_data) + 1]
            if a_name and key(a_name) in map(key, self.rows[number])
        ]
        return max(with_name or above_data, key=self._likeness_to_header, default=None)

    def describes(self, number: int) -> bool:
        """Whether a row, such as one of units, is unlike the data in every column that can tell."""
        numbers, words = self._fits(number)
        # Among a few rows, one may well have none of the usual words.
        enough = bool(numbers) or (len(words) > 1 and len(self.rows) > SAMPLE_ROWS / 3)
        return enough and not any(numbers + words)

    def _is_data(self, number: int) -> bool:
        """A word may just be rare, so most of them will do."""
        numbers, words = self._fits(number)
        return all(numbers) and (2 * sum(words) > len(words) if words else bool(numbers))

    def _likeness_to_header(self, number: int) -> tuple[int, bool]:
        names = {shape for shape, usual in self._cells(number) if shape not in usual}
        # Export details can be as wide as a narrow table, but a blank row sets them apart.
        starts_block = number - 1 not in self.rows and number > min(self.rows)
        return len(names), starts_block and self._is_data(number + 1)

    def _fits(self, number: int) -> tuple[list[bool], list[bool]]:
        """Whether each cell is usual, in the columns of numbers and in those of a few words."""
        cells = [(shape, usual) for shape, usual in self._cells(number) if usual]
        numbers = [shape in usual for shape, usual in cells if usual == {A_NUMBER}]
        return numbers, [shape in usual for shape, usual in cells if usual != {A_NUMBER}]

    def _cells(self, number: int) -> list[tuple[str, set[str]]]:
        pairs = zip(self.shapes.get(number, []), self.usual, strict=False)
        return [(shape, usual) for shape, usual in pairs if shape]


def _shape(cell: str) -> str:
    return "" if key(cell) in NO_NUMBER else A_NUMBER if is_number(cell) else key(cell)


def _usual_shapes(column: Sequence[str]) -> set[str]:
    """What most of a column is: numbers, or else the words that recur, or else nothing usual."""
    counts = Counter(filter(None, column))
    options = {A_NUMBER}, {shape for shape, count in counts.items() if count > 1}
    return next((s for s in options if 2 * sum(counts[x] for x in s) > counts.total()), set())
