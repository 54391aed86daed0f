"""Gathers Python for the browser and the sandbox: Pyodide, and libraries precompiled for it."""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from classifylab.author.parts import LIBRARIES
from classifylab.locations import PACKAGE
from tasks.site.archives import read_files, read_zip, stored_zip
from tasks.site.caching import files_in
from tasks.site.project import CACHE, NODE_MODULES, ROOT, run_in_pyodide

PYODIDE = NODE_MODULES / "pyodide"
PYODIDE_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"]
WHEELS = [
    "numpy==2.6.0",
    "micropip==0.11.1",
    "charset-normalizer==3.5.3",
    "openpyxl==3.1.5",
    "et-xmlfile==2.0.0",
]
# Tests, type stubs and what only a C or Fortran compiler would read.
UNUSED_IN_A_BROWSER = re.compile(r"/(tests|f2py|include|_examples)/|_tests\.|\.(pyi|pxd|a|h)$")
WHEELS_FOLDER = CACHE / "wheels"
SITE_PACKAGES = CACHE / "site-packages"
NATIVE_ONLY = [
    "author",
    "built",
    "classroom",
    "cli",
    "exercises",
    "publish",
    "grading/download",
    "grading/sandbox",
    "saving.py",
]
# The lesson's demos call the solutions in `classify`, which imports the rest of these.
IN_BOTH = [
    "exercises/classify.py",
    "exercises/__init__.py",
    "author/__init__.py",
    "author/decorators.py",
]


def pyodide_release() -> str:
    """deno.json pins it, and every other version here follows from that."""
    return str(json.loads((PYODIDE / "package.json").read_bytes())["version"])


def pyodide_facts() -> dict[str, str]:
    return dict(json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"])


def python_version() -> str:
    """The browser's Python, as major.minor."""
    return pyodide_facts()["python"].rpartition(".")[0]


def gather_pyodide(folder: Path) -> None:
    """What the sandbox starts from, with each library that an exercise may use."""
    for name in PYODIDE_FILES:
        shutil.copyfile(PYODIDE / name, folder / name)
    stdlib = precompiled(read_zip(PYODIDE / "python_stdlib.zip"))
    (folder / "stdlib.zip").write_bytes(stored_zip(stdlib))
    for name in LIBRARIES:
        library = read_files(files_in(SITE_PACKAGES / name), SITE_PACKAGES)
        (folder / f"{name}.zip").write_bytes(stored_zip(library))


def download_libraries(folder: Path) -> None:
    """Unpack the wheels built for Pyodide into the folder, precompiled."""
    files: dict[str, bytes] = {}
    shutil.rmtree(WHEELS_FOLDER, ignore_errors=True)
    download = [sys.executable, "-m", "pip", "download", "--quiet", "--only-binary=:all:"]
    platform = f"pyemscripten_{pyodide_facts()['abi_version']}_wasm32"
    target = ["--implementation=cp", "--python-version", python_version(), "--platform", platform]
    subprocess.run([*download, *target, "--no-deps", "--dest", WHEELS_FOLDER, *WHEELS], check=True)
    for wheel in WHEELS_FOLDER.iterdir():
        files |= read_zip(wheel)
    wanted = {name: files[name] for name in files if not UNUSED_IN_A_BROWSER.search(name)}
    wanted["numpy/f2py/__init__.py"] = b""  # `from numpy import *` asks for it.
    for name, content in precompiled(wanted).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def browser_sources() -> list[Path]:
    """The files of this package that run in the browser."""
    native = {file for part in NATIVE_ONLY for file in files_in(PACKAGE / part)}
    native -= {PACKAGE / part for part in IN_BOTH}
    return [file for file in files_in(PACKAGE) if file not in native and file.suffix != ".js"]


def precompiled(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """The same files, with bytecode for Pyodide in place of each `.py`."""
    with TemporaryDirectory(dir=CACHE) as scratch:
        source, target = Path(scratch, "sources.zip"), Path(scratch, "compiled.zip")
        source.write_bytes(stored_zip(sources))
        paths = (path.relative_to(ROOT).as_posix() for path in (source, target))
        run_in_pyodide(Path(__file__).with_name("precompile.py"), *paths)
        return read_zip(target)
