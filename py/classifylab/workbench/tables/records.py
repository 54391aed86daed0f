"""A file's bytes to rows of cells: a workbook's, or those of text with any separator."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from classifylab.decoding import decode_and_name
from classifylab.errors import InputError
from classifylab.workbench.tables.notes import Notes
from classifylab.workbench.tables.workbooks import first_sheet

LIMITS = {"bytes": 50_000_000, "rows": 200_000, "columns": 2_000, "cells": 6_000_000}
SPARE_ROWS = 100  # for the header, titles and totals
MOST_LINES = 2_000_000  # a spreadsheet may write out all its million empty rows
SAMPLE_ROWS = 200

SEPARATORS = "\t;|,"  # On a tie the comma loses, since it also turns up in numbers and sentences.
BLANKS = " "  # As a separator, any run of spaces and tabs.
SAVE_AS = "Open it in a spreadsheet, and save it as “CSV UTF-8”."
OTHER_FORMATS = {
    rb"\xd0\xcf\x11\xe0": f"an old (.xls) or password-protected workbook. {SAVE_AS}",
    rb"\x1f\x8b": "a compressed (.gz) file. Unpack it first.",
    rb"%PDF-": "a PDF. Copy its table into a spreadsheet, and save that.",
    rb"PAR1": "a Parquet file. Save the table as CSV.",
    rb'\s*(\[\s*)?\{\s*"': "JSON. Save the table as CSV.",
    rb"(?i)\s*<(!doctype|html|\?xml)": "a web page or XML. Download the table itself, as CSV.",
    rb"(?i)(%.*\n|\s)*+@relation": "an ARFF file. Open it in Weka, and save it as CSV.",
}

Rows = dict[int, list[str]]  # by row number, as a spreadsheet would show it


class Dialect(NamedTuple):
    """How the file was read, so that another program can read it likewise."""

    sheet: str | None = None
    encoding: str = "utf_8"
    separator: str = ","
    declared: bool = False  # by a first line such as "sep=;", which spreadsheets do not show
    quoted: bool = True


def read_rows(data: bytes, notes: Notes, a_name: str | None) -> tuple[Rows, Dialect]:
    """The rows that are not blank."""
    if len(data) > LIMITS["bytes"]:
        raise InputError(f"The file is over the limit of {LIMITS['bytes'] // 10**6} MB.")
    if data.startswith(b"PK\x03\x04"):
        with first_sheet(data, notes) as (sheet, records):
            rows = _numbered(records)
        width = max(map(len, rows.values()))  # A workbook does not store a row's empty last cells.
        return {n: row + [""] * (width - len(row)) for n, row in rows.items()}, Dialect(sheet)
    for signature, advice in OTHER_FORMATS.items():
        if re.match(signature, data[:100_000]):
            raise InputError(f"This is {advice}")
    try:
        text, encoding = decode_and_name(data)
    except InputError as error:
        raise InputError(f"{error} {SAVE_AS}") from None
    if encoding == "cp1252":
        notes.sentences.append(
            "The file is not UTF-8, so it was read as Windows-1252. "
            "If its letters look wrong, save it again as “CSV UTF-8”."
        )
    text = text.replace("\0", "")
    csv.field_size_limit(LIMITS["bytes"])
    if declared := re.match(r'(?i)"?sep=([^"\r\n])"?[,;\t]*(?:\r\n?|\n)', text):
        return _split(text[declared.end() :], Dialect(None, encoding, declared[1], declared=True))
    return _split(text, Dialect(None, encoding, _likeliest_separator(text[:1_000_000], a_name)))


def _likeliest_separator(start: str, a_name: str | None) -> str:
    """The one that cuts the most rows into the same number of cells."""
    shapes = {}
    for separator in SEPARATORS + BLANKS:
        rows = islice(_reader(start, Dialect(separator=separator), strict=False), SAMPLE_ROWS)
        widths = Counter(len(row) for row in rows if len(row) > 1)
        shapes[separator] = max(((count, width) for width, count in widths.items()), default=(0, 0))
    best = max(SEPARATORS, key=lambda separator: shapes[separator][0])
    (rows_cut, width), (by_blanks, blanks_width) = shapes[best], shapes[BLANKS]
    lines = [line.strip() for line in start.splitlines()[:SAMPLE_ROWS] if line.strip()]
    if lines[:1] == [a_name]:
        return "\t"  # The only column, whatever commas and spaces it holds.
    # Blanks turn up in cells too. They win if nothing else will do, or if tabs were just doubled.
    lined_up = by_blanks > max(0.8 * len(lines), 2 * rows_cut)
    doubled = best == "\t" and by_blanks > rows_cut and blanks_width == width
    return BLANKS if lined_up or doubled else best


def _split(text: str, dialect: Dialect) -> tuple[Rows, Dialect]:
    try:
        return _numbered(_reader(text, dialect)), dialect
    except InputError:
        # Programs that write tabs often leave quotation marks as they are.
        if dialect.separator == "\t" and dialect.quoted:
            return _split(text, dialect._replace(quoted=False))
        raise


def _reader(text: str, dialect: Dialect, strict: bool = True) -> Iterator[list[str]]:
    lines: Iterable[str] = io.StringIO(text, newline="")
    if dialect.separator == BLANKS:
        lines = (line.strip().replace("\t", " ") for line in lines)
    return csv.reader(
        lines,
        delimiter=dialect.separator,
        quoting=csv.QUOTE_MINIMAL if dialect.quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=strict,
    )


def _numbered(records: Iterable[list[str]]) -> Rows:
    rows: Rows = {}
    number = width = 0
    try:
        for number, row in enumerate(records, start=1):
            if any(map(str.strip, row)):
                rows[number] = row
                width = max(width, len(row))
                _check_size(len(rows) - SPARE_ROWS, width)
            elif number > MOST_LINES:
                raise InputError(f"The file has over {MOST_LINES:,} rows, most of them blank.")
    except csv.Error:
        raise InputError(
            f'Row {number + 1} has a cell that opens with a quotation mark (") but does not end '
            'with one. Close it, and write any mark inside the cell twice ("").'
        ) from None
    if not rows:
        raise InputError("The file is empty, or holds only separators.")
    return rows


def _check_size(rows: int, columns: int) -> None:
    if rows > LIMITS["rows"] or columns > LIMITS["columns"] or rows * columns > LIMITS["cells"]:
        raise InputError(
            "The table is too large. The limits are {rows:,} rows, {columns:,} columns "
            "and {cells:,} cells.".format_map(LIMITS)
        )
