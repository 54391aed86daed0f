"""A zip made in memory."""

from collections.abc import Mapping
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

COMPRESSED_ALREADY = (".bin", ".zip")


def zipped(files: Mapping[str, bytes | str]) -> bytes:
    """Text is written as UTF-8."""
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for name, content in files.items():
            method = ZIP_STORED if name.endswith(COMPRESSED_ALREADY) else ZIP_DEFLATED
            archive.writestr(name, content, method)
    return buffer.getvalue()
