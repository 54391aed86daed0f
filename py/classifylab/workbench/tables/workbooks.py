"""An Excel workbook's cells, as text."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from classifylab.errors import InputError
from classifylab.workbench.tables.notes import Notes
from classifylab.workbench.wording import quoted

MOST_UNPACKED = 300_000_000  # bytes


@contextmanager
def first_sheet(data: bytes, notes: Notes) -> Iterator[tuple[str, Iterator[list[str]]]]:
    """Its name, and its rows. They come one at a time, so that too many are soon refused."""
    import openpyxl  # In the browser it is a download of its own.

    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).filelist
        if sum(part.file_size for part in parts) > MOST_UNPACKED:
            raise InputError(f"Unpacked, the file is over the limit of {MOST_UNPACKED / 1e6:g} MB.")
        with warnings.catch_warnings(action="ignore"):  # They are about styles and macros.
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheet, *others = [each for each in book.worksheets if each.sheet_state == "visible"]
            if others:
                advice = "To use another, move it to the front."
                notes.sentences.append(f"Read the first sheet, {quoted(sheet.title)}. {advice}")
            sheet.reset_dimensions()  # Some programs write the wrong ones.
            yield sheet.title, (["" if v is None else str(v) for v in row] for row in sheet.values)
    except InputError:
        raise
    except Exception as error:  # A damaged file can fail anywhere in the library.
        raise InputError(
            "This is a zip archive, a damaged workbook, or another kind than .xlsx. Unpack it, or "
            "open it in a spreadsheet and save it as “CSV UTF-8”."
        ) from error
