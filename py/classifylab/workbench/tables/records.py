"""A file's bytes to rows of cells, whatever separates them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from classifylab.decoding import decode
from classifylab.errors import InputError
from classifylab.workbench.tables.notes import Notes

LIMITS = {"bytes": 50_000_000, "rows": 200_000, "columns": 2_000, "cells": 6_000_000}
SPARE_ROWS = 100  # for the header, titles and totals
MOST_LINES = 2_000_000  # a spreadsheet may write out all its million empty rows
SAMPLE_ROWS = 200

# On a tie the comma loses, since it also turns up inside numbers and sentences.
SEPARATORS = "\t;|,"
OTHER_FORMATS = {
    b"PK\x03\x04": "a workbook (.xlsx, .ods, .numbers) or a zip archive",
    b"\xd0\xcf\x11\xe0": "an Excel workbook (.xls)",
    b"\x1f\x8b": "a compressed (.gz) file",
    b"%PDF-": "a PDF",
    b"PAR1": "a Parquet file",
}

Rows = dict[int, list[str]]  # by row number, as a spreadsheet would show it


def read_rows(data: bytes, notes: Notes) -> tuple[Rows, str]:
    """The rows that are not blank, and the separator between their cells."""
    if len(data) > LIMITS["bytes"]:
        raise InputError(f"The file is over the limit of {LIMITS['bytes'] // 10**6} MB.")
    for signature, kind in OTHER_FORMATS.items():
        if data.startswith(signature):
            raise InputError(f"This is {kind}, not a CSV file. Open it and save the table as CSV.")
    text = decode(data).replace("\0", "")
    if not text.isascii() and len(text) == len(data):  # One byte for every letter.
        notes.sentences.append(
            "The file is not UTF-8, so it was read as Windows-1252. "
            "If its letters look wrong, save it again as “CSV UTF-8”."
        )
    if not text.strip():
        raise InputError("The file is empty.")
    if re.match(r'\s*(\[\s*)?\{\s*"', text):
        raise InputError("This is JSON, not a CSV file. Save the table as CSV.")
    csv.field_size_limit(LIMITS["bytes"])
    if declared := re.match(r'(?i)"?sep=([^"\r\n])"?[,;\t]*(?:\r\n?|\n)', text):
        text, separator = text[declared.end() :], declared[1]
    else:
        separator = _likeliest_separator(text[:1_000_000])
    return _split(text, separator), separator


def _likeliest_separator(start: str) -> str:
    """The one that cuts the most rows into the same number of cells."""

    def agreeing_rows(separator: str) -> int:
        rows = islice(_reader(start, separator, strict=False), SAMPLE_ROWS)
        return max(Counter(len(row) for row in rows if len(row) > 1).values(), default=0)

    separator = max(SEPARATORS, key=agreeing_rows)
    if not agreeing_rows(separator):
        raise InputError(
            "Found only one column. Separate the label from the inputs "
            "with commas, semicolons or tabs."
        )
    return separator


def _split(text: str, separator: str, quoted: bool = True) -> Rows:
    rows: Rows = {}
    number = cells = 0
    try:
        for number, row in enumerate(_reader(text, separator, quoted=quoted), start=1):
            if any(map(str.strip, row)):
                rows[number] = row
                cells += len(row)
                _check_shape(len(rows), len(row), cells)
            elif number > MOST_LINES:
                raise InputError(f"The file has over {MOST_LINES:,} rows, most of them blank.")
    except csv.Error:
        # Programs that write tabs often leave quotation marks as they are.
        if separator == "\t" and quoted:
            return _split(text, separator, quoted=False)
        raise InputError(
            f'Row {number + 1} has a cell that opens with a quotation mark (") but does not end '
            'with one. Close it, and write any mark inside the cell twice ("").'
        ) from None
    return rows


def _reader(
    text: str, separator: str, quoted: bool = True, strict: bool = True
) -> Iterator[list[str]]:
    return csv.reader(
        io.StringIO(text, newline=""),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=strict,
    )


def _check_shape(rows: int, columns: int, cells: int) -> None:
    if rows - SPARE_ROWS > LIMITS["rows"] or columns > LIMITS["columns"] or cells > LIMITS["cells"]:
        raise InputError(
            "The table is too large. The limits are {rows:,} rows, {columns:,} columns "
            "and {cells:,} cells.".format_map(LIMITS)
        )
