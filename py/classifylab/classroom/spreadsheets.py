"""Reading a CSV file, even once Excel has saved it."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from classifylab.classroom.submissions.tree import MB
from classifylab.decoding import decode
from classifylab.errors import InputError

MAX_SHEET_BYTES = 50 * MB
MAX_TITLE_ROWS = 20
DELIMITERS = ",;\t|"
WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
NUMBER = re.compile(r"-?\d+(?:[.,]\d+)?")

Row = list[str]


@contextmanager
def opened(path: Path) -> Iterator[bytes]:
    """The file's bytes. Any refusal inside the block is given the file's name."""
    try:
        if path.stat().st_size > MAX_SHEET_BYTES:
            raise InputError(f"It is larger than the limit of {MAX_SHEET_BYTES // MB} MB.")
        data = path.read_bytes()
        if data.startswith(WORKBOOK_SIGNATURES):
            raise InputError("This is a workbook or a zip. Save the sheet as CSV.")
        yield data
    except (InputError, csv.Error) as error:
        raise InputError(f"{path.name}: {error}") from error


def readings(data: bytes) -> Iterator[tuple[str, list[Row]]]:
    """The rows under each delimiter in turn. The right one is the one that shows a known header."""
    text = decode(data)
    for delimiter in DELIMITERS:
        yield delimiter, list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))


def read_number(cell: str) -> float | None:
    return float(cell.replace(",", ".")) if NUMBER.fullmatch(cell.strip()) else None


def plain(cell: str) -> str:
    return " ".join(cell.replace("_", " ").split()).casefold()
