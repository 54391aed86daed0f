"""Bytes to text, for uploads, batches and tables alike."""

import math

from classifylab.errors import InputError


def decode(data: bytes) -> str:
    """The text of a file saved as UTF-8, UTF-16 or Windows-1252."""
    return decode_and_name(data)[0]


def decode_and_name(data: bytes) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    from charset_normalizer import from_bytes  # In the browser it is a download of its own.

    # Code and tables are not prose, so the library's sense of what looks garbled gets no veto.
    readings = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=math.inf)
    reading = next((r for r in readings if "utf_8" in r.could_be_from_charset), readings.best())
    if reading is None:
        raise InputError("This is not a text file in UTF-8, UTF-16 or Windows-1252.")
    return str(reading), reading.encoding
