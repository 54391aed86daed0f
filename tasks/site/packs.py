"""Divides the browser's Python into packs, so that a page downloads only what it imports.

A pack is a gzipped zip of files for the interpreter's library folder. Compressing the zip as a
whole makes it smaller, and the same size on a host that compresses nothing.
"""

import ast
import gzip
import json
import sys
from collections.abc import Mapping
from pathlib import Path

from classifylab.locations import DATA, PACKAGE, RUNTIME
from tasks.site.archives import read_zip, write_zip
from tasks.site.project import ROOT, run_in_pyodide
from tasks.site.runtime import SITE_PACKAGES, browser_sources, precompiled
from tasks.site.steps import files_in


def standard_imports() -> list[str]:
    """The standard modules that this package imports in the browser."""
    names = {f"encodings.{name}" for name in ("ascii", "cp437", "latin_1", "utf_8_sig")}
    for path in browser_sources():
        for node in ast.walk(ast.parse(path.read_bytes())) if path.suffix == ".py" else ():
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                names.add(node.module)
    return sorted(name for name in names if name.partition(".")[0] in sys.stdlib_module_names)


def pack_libraries(folder: Path) -> None:
    """Write `boot`, `numpy` and `decoding` from traced imports, and packs for all the rest."""
    stdlib = read_zip(RUNTIME / "stdlib.zip")
    libraries = {
        path.relative_to(SITE_PACKAGES).as_posix(): path.read_bytes()
        for path in files_in(SITE_PACKAGES)
    }
    groups = {
        "boot": ",".join(standard_imports()),
        "numpy": "numpy,numpy.ma,numpy.typing",
        "decoding": "charset_normalizer,encodings.cp1252,encodings.utf_16,encodings.utf_16_le,"
        "encodings.utf_16_be",
    }
    trace = run_in_pyodide(
        Path(__file__).with_name("trace_imports.py"),
        SITE_PACKAGES.relative_to(ROOT).as_posix(),
        *groups.values(),
    )
    left = stdlib | libraries
    packs = {}
    for pack, line in zip(groups, trace.splitlines(), strict=True):
        loaded = set(line.split())
        packs[pack] = {name: left.pop(name) for name in list(left) if module_of(name) in loaded}
    for pack in ("numpy/random", "numpy", "micropip", "charset_normalizer"):
        rest = {name: left.pop(name) for name in list(left) if name.startswith(pack)}
        packs["rest-of-" + pack.replace("/", "-")] = rest
    workbooks = [name for name in left if name.startswith(("openpyxl", "et_xmlfile"))]
    packs["workbooks"] = {name: left.pop(name) for name in workbooks}
    packs["stdlib"] = {name: stdlib[name] for name in stdlib.keys() - packs["boot"].keys()}
    # A later pack wins, so a standard module never costs the download of numpy.
    index = {module_of(name): pack for pack, files in packs.items() for name in files}
    fetchable = {module: pack for module, pack in index.items() if module and pack != "boot"}
    packs["boot"]["packs.json"] = json.dumps(fetchable, sort_keys=True).encode()
    for pack, files in packs.items():
        write_pack(folder, pack, files)
    (folder / "wasm.bin").write_bytes(compress((RUNTIME / "pyodide.asm.wasm").read_bytes()))


def pack_package(folder: Path) -> None:
    """Write this package's pack, and one for each data set."""
    sources = {p.relative_to(PACKAGE.parent).as_posix(): p.read_bytes() for p in browser_sources()}
    write_pack(folder, "classifylab", precompiled(sources))
    for path in files_in(DATA):
        name = path.relative_to(PACKAGE.parent).as_posix()
        write_pack(folder, f"data-{path.name}", {name: path.read_bytes()})


def module_of(file: str) -> str:
    """The module that a file holds, or "" for any other file."""
    if not file.endswith((".pyc", ".so")):
        return ""
    return file.partition(".")[0].removesuffix("/__init__").replace("/", ".")


def write_pack(folder: Path, name: str, files: Mapping[str, bytes]) -> None:
    # Every host serves `.bin` as it is, which cannot be said of `.gz` or `.wasm`.
    path = folder / f"{name}.bin"
    write_zip(path, files)
    path.write_bytes(compress(path.read_bytes()))


def compress(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6, mtime=0)
