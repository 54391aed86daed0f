"""How every command writes its files: whole, or not at all."""

import os
import secrets
import shutil
import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

# Where the system names a program's own open files, as in /dev/stdout.
DESCRIPTOR_FOLDERS = {Path("/dev"), Path("/dev/fd"), Path("/proc/self/fd")}
STANDARD_STREAMS = {Path("/dev/stdout"): 1, Path("/dev/stderr"): 2}


def save(files: Mapping[Path, bytes]) -> None:
    """No file is replaced until all are written, so a full disk or Ctrl-C leaves the old set."""
    with ExitStack() as cleanup:
        drafts = {}
        for path, data in files.items():
            with _blaming(path):
                if is_stream(path):
                    _send(path, data)
                else:
                    drafts[path] = cleanup.enter_context(_draft(path.resolve(), data))
        for path, draft in drafts.items():
            with _blaming(path):
                draft.replace(path.resolve())


def check_writable(path: Path) -> None:
    """Raise the error, if any, that saving there would, and leave the file as it is."""
    if not is_stream(path):
        with _blaming(path), _draft(path.resolve(), b""):
            pass


def is_stream(path: Path) -> bool:
    """Whether it is a pipe, a device or the like, which can only be written to as it stands."""
    is_special = not (path.is_file() or path.is_dir()) or path.parent in DESCRIPTOR_FOLDERS
    return path.exists() and is_special


def _send(stream: Path, data: bytes) -> None:
    # Opened afresh, a redirected /dev/stdout would have a position of its own in the file.
    descriptor = STANDARD_STREAMS.get(stream)
    with open(descriptor or stream, "ab", closefd=not descriptor) as out:
        out.write(data)


@contextmanager
def _draft(target: Path, data: bytes) -> Iterator[Path]:
    """A hidden file beside the target that holds the data, for as long as the block lasts."""
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{secrets.token_hex(8)}.draft")
    try:
        with draft.open("xb") as out:
            if os.path.lexists(target):
                _copy_permissions(target, draft)
            out.write(data)
            out.flush()
            os.fsync(out.fileno())
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def _copy_permissions(target: Path, draft: Path) -> None:
    # Renaming would pass over a read-only file's protection. Opening it does not.
    target.open("ab").close()
    # Not every disk keeps owners and modes, and not every user may set them.
    with suppress(OSError):
        shutil.copymode(target, draft)
        if sys.platform != "win32":
            os.chown(draft, -1, target.stat().st_gid)
            os.chown(draft, target.stat().st_uid, -1)


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    """Have a file error name the path that the user gave, and not its draft."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
