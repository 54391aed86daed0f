"""Folders and zips as one kind of tree. Nothing is opened until asked for, or unpacked to disk."""

import os
import re
import stat
import unicodedata
import warnings
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from io import BytesIO
from itertools import takewhile
from pathlib import Path
from typing import IO

from classifylab.errors import InputError

MB = 1_000_000
MAX_INNER_ZIP_BYTES = 100 * MB
MAX_ZIP_ENTRIES = 200_000
MAX_ZIP_LISTING_BYTES = 30 * MB
MAX_ZIP_NESTING = 4
MAX_DEPTH = 40

CLUTTER = re.compile(
    r"\..*|~\$.*|__MACOSX|__pycache__|__init__\.py|.*\.pyc|Thumbs\.db|desktop\.ini"
    r"|node_modules|site-packages|venv",
    re.IGNORECASE,
)
ENVIRONMENT_MARKERS = {"pyvenv.cfg", "conda-meta"}
ENVIRONMENT_PARTS = {"bin", "include", "lib", "lib64", "scripts", "share", *ENVIRONMENT_MARKERS}
ENCRYPTED, UTF8_NAME = 0x1, 0x800
# What zipfile raises on damaged bytes, and the system on a file that we may not read.
READ_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OSError)

Opener = Callable[[], IO[bytes]]
Member = tuple[list[str], zipfile.ZipInfo]


@dataclass(frozen=True, slots=True)
class File:
    name: str
    path: str
    """Where it is, for people: a zip counts as a folder."""
    size: int
    open: Opener = field(repr=False)

    def read(self, limit: int) -> bytes:
        if self.size > limit:
            raise InputError(f"{self.name} is larger than the limit of {limit // MB} MB.")
        return self.start(limit)

    def start(self, length: int) -> bytes:
        with reading(self.name), self.open() as stream:
            return stream.read(length)


@dataclass(frozen=True, slots=True)
class Folder:
    """A folder or a zip."""

    name: str
    path: str
    size: int
    """The bytes to unpack in order to look inside."""
    entries: Callable[[], Iterable[File | Folder]] = field(repr=False)

    def contents(self) -> list[File | Folder]:
        """What it holds, by name, without the clutter that systems and tools leave."""
        with reading(self.name):
            items = sorted(self.entries(), key=lambda item: item.name)
        if any(item.name in ENVIRONMENT_MARKERS for item in items):
            items = [item for item in items if item.name.lower() not in ENVIRONMENT_PARTS]
        return [item for item in items if not CLUTTER.fullmatch(item.name)]


Item = File | Folder


def contents_of(item: Item) -> list[Item]:
    """Nothing for a file, or for a folder that will not open: its student's row will say why."""
    try:
        return item.contents() if isinstance(item, Folder) else []
    except InputError:
        return []


def refused(item: Item, reason: str) -> Folder:
    """A stand-in that nothing can be graded from. Whoever looks inside is told why."""

    def refuse() -> list[Item]:
        raise InputError(reason)

    return Folder(item.name, item.path, 0, refuse)


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def shared_folder(paths: list[str]) -> str:
    """The folder, with its closing slash, that all of these paths begin with."""
    levels = zip(*(path.split("/")[:-1] for path in paths), strict=False)
    return "".join(f"{names[0]}/" for names in takewhile(lambda n: len(set(n)) == 1, levels))


@contextmanager
def reading(name: str) -> Iterator[None]:
    """Turn whatever goes wrong in reading into a refusal that names the file."""
    try:
        yield
    except InputError:
        raise
    except READ_ERRORS as error:
        cause = getattr(error, "strerror", None) or "it is damaged, or not what its name says"
        raise InputError(f"{name} cannot be read: {cause}.") from error


def open_path(path: Path) -> Item:
    """A path that the user gave. Unlike those found beneath it, it may be a link."""
    if not path.exists():
        raise InputError(f"There is no file or folder called {path}.")
    return _on_disk(path, Path(os.path.normpath(path.absolute())).name, depth=0)


def _on_disk(path: Path, name: str, depth: int) -> Item:
    name, shown = _tidy(name), _tidy(path.as_posix())
    if path.is_dir():
        return Folder(name, shown, 0, partial(_disk_entries, path, depth))
    opener = partial(_open_on_disk, path, depth)
    if is_zip(name):
        return Folder(name, shown, 0, partial(_zip_entries, name, shown, path, depth, 1))
    return File(name, shown, path.lstat().st_size if depth else path.stat().st_size, opener)


def _disk_entries(path: Path, depth: int) -> Iterator[Item]:
    _refuse_link(path, depth)
    _refuse_depth(path.name, depth)
    for child in path.iterdir():
        yield _on_disk(child, child.name, depth + 1)


def _open_on_disk(path: Path, depth: int) -> IO[bytes]:
    _refuse_link(path, depth)
    return path.open("rb")


def _refuse_link(path: Path, depth: int) -> None:
    # A link could show a student any file of the teacher's, and a pipe would never end.
    if depth and (path.is_symlink() or not (path.is_file() or path.is_dir())):
        raise InputError(f"{_tidy(path.name)} is a link or a device, so it was not opened.")


def _refuse_depth(name: str, depth: int) -> None:
    if depth > MAX_DEPTH:
        raise InputError(f"{_tidy(name)} is more than {MAX_DEPTH} folders deep.")


def _zip_entries(
    name: str, path: str, source: Path | File, depth: int, nesting: int
) -> Iterator[Item]:
    if nesting > MAX_ZIP_NESTING:
        raise InputError(f"{name} is past the limit of {MAX_ZIP_NESTING} zips, one inside another.")
    if isinstance(source, Path):
        _refuse_link(source, depth)
        with source.open("rb") as stream:
            _refuse_long_listing(name, stream)
        archive = zipfile.ZipFile(source)
    else:
        data = BytesIO(source.read(MAX_INNER_ZIP_BYTES))
        _refuse_long_listing(name, data)
        archive = zipfile.ZipFile(data)
    members = [(_parts(name, info), info) for info in archive.infolist()]
    return _member_entries(archive, members, path, depth, nesting)


def _refuse_long_listing(name: str, stream: IO[bytes]) -> None:
    # ZipFile loads the whole listing as it opens, and has no public way to ask its length first.
    end = zipfile._EndRecData(stream)  # type: ignore[attr-defined]
    entries, listing_bytes = end[4:6] if end else (0, 0)
    if entries > MAX_ZIP_ENTRIES or listing_bytes > MAX_ZIP_LISTING_BYTES:
        raise InputError(
            f"{name} is past the limit of {MAX_ZIP_ENTRIES:,} files"
            f" or {MAX_ZIP_LISTING_BYTES // MB} MB of names."
        )


def _parts(zip_name: str, info: zipfile.ZipInfo) -> list[str]:
    """A member's path, a name at a time."""
    path = _member_name(info).replace("\\", "/")
    parts = [part for part in path.split("/") if part not in ("", ".")]
    if parts and (".." in parts or re.match(r"/|[A-Za-z]:/", path)):
        raise InputError(f"{zip_name} was refused: the path {path[:200]} leads outside it.")
    return parts[: MAX_DEPTH + 2]


def _member_name(info: zipfile.ZipInfo) -> str:
    if info.flag_bits & UTF8_NAME:
        return _tidy(info.filename)
    try:
        # macOS and Canvas write UTF-8 without saying so, which zipfile takes for code page 437.
        return _tidy(info.filename.encode("cp437").decode())
    except UnicodeError:
        return _tidy(info.filename)


def _member_entries(
    archive: zipfile.ZipFile, members: list[Member], path: str, depth: int, nesting: int
) -> Iterator[Item]:
    _refuse_depth(path.rpartition("/")[2], depth)
    folders: dict[str, list[Member]] = defaultdict(list)
    for parts, info in members:
        if not parts:
            continue
        name, inner = parts[0], f"{path}/{parts[0]}"
        if len(parts) > 1 or info.filename.endswith(("/", "\\")):
            folders[name].append((parts[1:], info))
            continue
        file = File(name, inner, info.file_size, partial(_open_member, archive, info, name))
        if is_zip(name):
            entries = partial(_zip_entries, name, inner, file, depth + 1, nesting + 1)
            yield Folder(name, inner, file.size, entries)
        else:
            yield file
    for name, beneath in folders.items():
        inner = f"{path}/{name}"
        entries = partial(_member_entries, archive, beneath, inner, depth + 1, nesting)
        yield Folder(name, inner, 0, entries)


def _open_member(archive: zipfile.ZipFile, info: zipfile.ZipInfo, name: str) -> IO[bytes]:
    if info.flag_bits & ENCRYPTED:
        raise InputError(f"{name} is locked with a password.")
    if stat.S_ISLNK(info.external_attr >> 16):
        raise InputError(f"{name} is a link, so it was not opened.")
    # zipfile unpacks the other methods without a bound on memory.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError(f"{name} is not packed with Deflate, the usual method for a zip.")
    # Two entries for the same bytes are harmless, as what is read has a limit.
    with warnings.catch_warnings(action="ignore"):
        return archive.open(info)


def _tidy(name: str) -> str:
    """A name that any output can hold, with accents spelt the same way on every system."""
    return unicodedata.normalize("NFC", name.encode(errors="backslashreplace").decode())
