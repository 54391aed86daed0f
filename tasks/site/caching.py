"""Runs a build step only when its inputs have changed."""

import hashlib
import shutil
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from tasks.site.project import CACHE


def make_if_changed(
    title: str, make: Callable[[Path], object], folder: Path, *inputs: Path | str
) -> None:
    """Have `make` fill `folder` afresh, unless it already did so from the same inputs."""
    stamp = CACHE / "stamps" / folder.name
    current = fingerprint(inputs)
    if folder.exists() and stamp.exists() and stamp.read_text() == current:
        return
    print(f"{title}...", flush=True)
    started = time.perf_counter()
    # Made aside, so that a failed or interrupted step leaves the last good result in place.
    scratch = CACHE / "draft"
    shutil.rmtree(scratch, ignore_errors=True)
    draft = scratch / "new"
    draft.mkdir(parents=True)
    make(draft)
    # If Windows has one of its files locked, moving the folder fails whole. Deleting it would not.
    if folder.exists():
        folder.move(scratch / "old")
    folder.parent.mkdir(parents=True, exist_ok=True)
    draft.move(folder)
    shutil.rmtree(scratch, ignore_errors=True)
    stamp.parent.mkdir(parents=True, exist_ok=True)
    stamp.write_text(current)
    print(f"  done in {time.perf_counter() - started:.1f} s", flush=True)


def fingerprint(inputs: Iterable[Path | str]) -> str:
    digest = hashlib.sha256()
    for item in inputs:
        if isinstance(item, str):
            digest.update(item.encode())
        else:
            for path in files_in(item):
                digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()


def files_in(path: Path) -> list[Path]:
    """The file itself, or every file below the folder apart from Python's caches."""
    found = [path] if path.is_file() else sorted(path.rglob("*"))
    return [file for file in found if file.is_file() and "__pycache__" not in file.parts]
