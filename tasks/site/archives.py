"""Zips as dictionaries of name to content, written the same way every time."""

from collections.abc import Mapping
from pathlib import Path
from zipfile import ZIP_STORED, ZipFile, ZipInfo


def read_zip(path: Path) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def write_zip(path: Path, files: Mapping[str, bytes], compression: int = ZIP_STORED) -> None:
    with ZipFile(path, "w") as archive:
        for name in sorted(files):
            # A bare ZipInfo has a fixed date, so equal content gives equal bytes.
            archive.writestr(ZipInfo(name), files[name], compression)
