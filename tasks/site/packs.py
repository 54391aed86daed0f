"""Divides the browser's Python into packs, so that a page downloads only what it imports.

A pack is a zip of files for the interpreter's library folder, compressed as a whole with Zstandard.
That makes it the same size on a host that compresses nothing, and smaller than on one that gzips.
"""

import ast
import json
import sys
from collections.abc import Iterable, Mapping
from compression import zstd
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from classifylab.locations import DATA, PACKAGE, RUNTIME
from tasks.site.archives import read_files, read_zip, stored_zip
from tasks.site.assets import bundle
from tasks.site.caching import files_in
from tasks.site.project import ROOT, run_in_pyodide
from tasks.site.runtime import SITE_PACKAGES, browser_sources, precompiled

LOADER = "runtime/loader.js"
# Folders of this package that a page can start without, by pack. `classifylab` holds the rest.
LATER_PACKS = {
    "grading": ["grading/judge", "grading/runner"],
    # These need numpy, and come with it.
    "labs": [
        "models",
        "workbench",
        *(f"labs/{page}" for page in ("neighbours", "bayes", "svm", "sentiment", "workbench")),
    ],
}
COMPRESSION: dict[int, int] = {
    zstd.CompressionParameter.compression_level: 19,
    zstd.CompressionParameter.checksum_flag: True,
}


def own_pack(file: Path) -> str:
    """The pack for a file of this package."""
    for pack, folders in LATER_PACKS.items():
        if any(file.is_relative_to(PACKAGE / folder) for folder in folders):
            return pack
    return "classifylab"


def standard_imports(sources: Iterable[Path]) -> list[str]:
    """The standard modules that these files import."""
    names: set[str] = set()
    for path in sources:
        for node in ast.walk(ast.parse(path.read_bytes())) if path.suffix == ".py" else ():
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                names.add(node.module)
    return sorted(name for name in names if name.partition(".")[0] in sys.stdlib_module_names)


def import_groups() -> dict[str, str]:
    """For each traced pack, the modules to import. It holds all that they are first to load."""
    labs = {file for file in browser_sources() if own_pack(file) == "labs"}
    groups = {
        "boot": [
            *standard_imports(set(browser_sources()) - labs),
            *(f"encodings.{name}" for name in ("ascii", "cp437", "latin_1", "utf_8_sig")),
        ],
        "numpy": ["numpy", "numpy.ma", "numpy.typing", *standard_imports(labs)],
        "decoding": [
            "charset_normalizer",
            *(f"encodings.{name}" for name in ("cp1252", "utf_16", "utf_16_le", "utf_16_be")),
        ],
    }
    return {pack: ",".join(modules) for pack, modules in groups.items()}


def pack_libraries(folder: Path) -> None:
    """Write Pyodide, the packs that come from traced imports, and packs for all the rest."""
    stdlib = read_zip(RUNTIME / "stdlib.zip")
    libraries = read_files(files_in(SITE_PACKAGES), SITE_PACKAGES)
    groups = import_groups()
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
    for pack, folders in LATER_PACKS.items():
        fetchable |= {"classifylab." + name.replace("/", "."): pack for name in folders}
    packs["boot"]["packs.json"] = json.dumps(fetchable, sort_keys=True).encode()
    pyodide = {"wasm": (RUNTIME / "pyodide.asm.wasm").read_bytes(), **bundle({"loader": [LOADER]})}
    (folder / "loader.js").write_bytes(pyodide["loader"])
    write_compressed(folder, pyodide | {pack: stored_zip(files) for pack, files in packs.items()})


def pack_package(folder: Path) -> None:
    """Write this package's packs, and one for each data file."""
    packs: dict[str, dict[str, bytes]] = {}
    for name, content in precompiled(read_files(browser_sources(), PACKAGE.parent)).items():
        packs.setdefault(own_pack(PACKAGE.parent / name), {})[name] = content
    packs |= {f"data-{path.name}": read_files([path], PACKAGE.parent) for path in files_in(DATA)}
    write_compressed(folder, {pack: stored_zip(files) for pack, files in packs.items()})


def module_of(file: str) -> str:
    """The module that a file holds, or "" for any other file."""
    if not file.endswith((".pyc", ".so")):
        return ""
    return file.partition(".")[0].removesuffix("/__init__").replace("/", ".")


def write_compressed(folder: Path, files: Mapping[str, bytes]) -> None:
    def write(name: str) -> None:
        # Every host serves `.bin` as it is, which cannot be said of `.zst` or `.wasm`.
        (folder / f"{name}.bin").write_bytes(zstd.compress(files[name], options=COMPRESSION))

    with ThreadPoolExecutor() as pool:
        list(pool.map(write, files))
