"""The zip that Gradescope builds an autograder from."""

import stat
import sys
from collections.abc import Iterator, Mapping
from importlib.metadata import requires
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from classifylab.author.compiling import compile_suite
from classifylab.author.exercise import Exercise
from classifylab.author.parts import LIBRARIES
from classifylab.errors import InputError
from classifylab.grading.sandbox.pool import Pool
from classifylab.locations import BUILT, PACKAGE, RUNTIME
from classifylab.saving import save

SCRIPTS = Path(__file__).with_name("scripts")


def write_autograder(
    path: Path, exercise: Exercise, points: Mapping[str, float], seed: int | None
) -> None:
    """It carries this very package, so Gradescope marks exactly as this machine does."""
    if not RUNTIME.is_dir():
        raise InputError("The sandbox has not been built. Run `python build.py` first.")
    with Pool(exercise.parts.libraries, jobs=1) as pool:  # To find a fault in the exercise now.
        compile_suite(exercise, seed or 0, pool.run)
    named = exercise.name if exercise.is_built_in else f"exercise/{exercise.path.name}"
    options = [f"--exercise={named}", *(f"--points={n}={value:f}" for n, value in points.items())]
    # Otherwise each submission draws its own, so that one attempt's cases are no use in the next.
    if seed is not None:
        options.append(f"--seed={seed}")
    needs = [line for line in requires("classify-lab") or [] if "extra ==" not in line]
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for script in sorted(SCRIPTS.iterdir()):
            # Reading as text mends the line ends of a Windows checkout, which bash would refuse.
            _add(archive, script.name, script.read_text(encoding="utf-8").encode(), mode=0o755)
        _add(archive, "options.txt", _lines(options))
        _add(archive, "requirements.txt", _lines(needs))
        _add(archive, "python-version.txt", _lines(["{}.{}".format(*sys.version_info)]))
        _add(archive, f"model-answer/{exercise.name}.py", exercise.solution.encode())
        if not exercise.is_built_in:
            _add(archive, named, exercise.path.read_bytes())
        for file in _package_files(exercise):
            _add(archive, file.relative_to(PACKAGE.parent).as_posix(), file.read_bytes())
    save({path: buffer.getvalue()})


def _package_files(exercise: Exercise) -> Iterator[Path]:
    """The code and the sandbox's runtime. Grading needs neither the site nor its data."""
    unused = {RUNTIME / f"{name}.zip" for name in LIBRARIES if name not in exercise.parts.libraries}
    for file in sorted(set(PACKAGE.rglob("*")) - unused):
        is_needed = file.is_relative_to(RUNTIME) or not file.is_relative_to(BUILT)
        if is_needed and file.is_file() and file.parent.name != "__pycache__":
            yield file


def _lines(lines: list[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


def _add(archive: ZipFile, name: str, data: bytes, mode: int = 0o644) -> None:
    info = ZipInfo(name)
    info.create_system = 3  # Unix, or unzip would ignore the mode.
    info.external_attr = (stat.S_IFREG | mode) << 16
    archive.writestr(info, data, ZIP_DEFLATED)
