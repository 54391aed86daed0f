"""What one cell says, however it was typed."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import filterfalse, islice
from typing import NamedTuple

# "None" and "-" can be real labels, so they mean "missing" only where a number should be.
NO_LABEL = {"", "?", "na", "n/a", "#n/a", "<na>", "nan", "null"}
NO_NUMBER = NO_LABEL | {"none", "nil", "missing", "n.a", "-", "--", "–", "—"}
CURRENCIES = "$€£¥₹₩₽₺₪"
LONGEST_NUMBER = 60  # characters

_FULL_WIDTH = str.maketrans("．，－＋％", ".,-+%")
_SIGN = "[-+−–]"
_NUMBER = (
    rf"(?P<sign>{_SIGN})? ?(?P<before>[A-Z]{{0,2}}[{CURRENCIES}]|USD|EUR|GBP|CHF)? ?"
    rf"(?P<late_sign>{_SIGN})?(?P<digits>[.,]?\d(?:[\d.,'’]| (?=\d))*)"
    rf"(?:[eE](?P<exponent>[-+]?\d+))? ?(?P<after>[^\d\s.,:()+−–-]{{1,8}})?"
)
# The whole part, perhaps in groups (1,234,567 or India's 12,34,567), and then the fraction.
_DIGITS = {
    ".": r"([1-9]\d{0,2}(?:,\d\d)*(?:[,'’ ]\d{3})+|\d*)(?:\.(\d*))?",
    ",": r"([1-9]\d{0,2}(?:[.'’ ]\d{3})+|\d*)(?:,(\d*))?",
}
# Such as "1.234", which some countries read as a thousand times more.
AMBIGUOUS = re.compile(r"\D*[1-9]\d{0,2}[.,]\d{3}\D*")


class Quantity(NamedTuple):
    value: float
    unit: str  # "%", "€", "kg" or nothing


def key(cell: str) -> str:
    """One spelling for a name or a category: "Body_mass." and " body  mass" are "body mass"."""
    words = unicodedata.normalize("NFKC", cell).casefold().replace("_", " ").split()
    return " ".join(words).removesuffix(".")


def sample(cells: Sequence[str]) -> Sequence[str]:
    return cells[:: 1 + len(cells) // 2000]


def words_per_cell(cells: Sequence[str]) -> float:
    """Roughly. Chinese and Japanese have no spaces, and about two characters to a word."""
    text = " ".join(map(str.strip, sample(cells)))
    wide = 0 if text.isascii() else sum(unicodedata.east_asian_width(c) == "W" for c in text)
    return (1 + text.count(" ") + wide / 2) / len(sample(cells))


def quantity(cell: str, decimal: str) -> Quantity | None:
    """The number in a cell such as "−1 234,5 €", given which mark is the decimal one."""
    if len(cell.strip()) > LONGEST_NUMBER:
        return None
    cell = " ".join(cell.translate(_FULL_WIDTH).split())
    if zero := re.fullmatch(f"([{CURRENCIES}]) ?-|- ?([{CURRENCIES}])", cell):  # an accountant's 0
        return Quantity(0, zero[1] or zero[2])
    if cell.startswith("(") and cell.endswith(")"):  # an accountant's minus
        cell = "-" + cell[1:-1]
    elif cell.endswith("-"):  # a ledger's minus
        cell = "-" + cell[:-1]
    parts = re.fullmatch(_NUMBER, cell)
    digits = parts and re.fullmatch(_DIGITS[decimal], parts["digits"])
    if not parts or not digits or (parts["sign"] and parts["late_sign"]):
        return None
    whole = re.sub(r"\D", "", digits[1])
    size = float(f"{whole}.{digits[2] or 0}e{parts['exponent'] or 0}")
    sign = 1 if (parts["sign"] or parts["late_sign"] or "+") == "+" else -1
    unit = (parts["before"] or "") + (parts["after"] or "")
    return Quantity(sign * size, unit) if math.isfinite(size) else None


def is_number(cell: str) -> bool:
    return bool(quantity(cell, ".") or quantity(cell, ","))


def decimal_mark(cells: Sequence[str]) -> str | None:
    """The decimal mark shown by cells that can be read in only one way, such as "12,5"."""
    marked = (cell for cell in cells if "." in cell or "," in cell)
    telling = filterfalse(AMBIGUOUS.fullmatch, islice(marked, 2000))
    readings = ([mark for mark in ".," if quantity(cell, mark)] for cell in telling)
    votes = Counter(islice((marks[0] for marks in readings if len(marks) == 1), 25))
    return max(votes, key=votes.__getitem__, default=None)
