"""Zips as dictionaries of name to content, written the same way every time."""

from collections.abc import Iterable, Mapping
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo


def read_files(files: Iterable[Path], root: Path) -> dict[str, bytes]:
    return {file.relative_to(root).as_posix(): file.read_bytes() for file in files}


def read_zip(path: Path) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def stored_zip(files: Mapping[str, bytes]) -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            # A bare ZipInfo has a fixed date, so equal content gives equal bytes.
            archive.writestr(ZipInfo(name), files[name])
    return buffer.getvalue()
