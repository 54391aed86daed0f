"""Bytes to text, for uploads, batches and tables alike."""

from charset_normalizer import from_bytes

from classifylab.errors import InputError


def decode(data: bytes) -> str:
    """The text of a file saved as UTF-8, UTF-16 or Windows-1252."""
    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if match is None:
        raise InputError("This is not a text file in UTF-8, UTF-16 or Windows-1252.")
    return str(match)
