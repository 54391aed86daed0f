"""Gathers the licences of the libraries that a published copy of the site hands on."""

import json
import re
from pathlib import Path

from tasks.site.caching import files_in
from tasks.site.font import FONT_PACKAGE
from tasks.site.project import NODE_MODULES, WEB
from tasks.site.runtime import SITE_PACKAGES

IMPORTED_PACKAGE = re.compile(r'from "((?:@[\w-]+/)?\w[\w-]*)')
OPENING = """Software and fonts by others in this copy of Classify Lab

Pyodide (https://github.com/pyodide/pyodide) contains Python, under the licence at
https://docs.python.org/3/license.html. Data sets are credited on the pages that use them.
"""


def licences() -> str:
    scripts = [path.read_text(encoding="utf-8") for path in WEB.rglob("*.js")]
    found: dict[str, str] = {}
    for name in {FONT_PACKAGE, *IMPORTED_PACKAGE.findall("\n".join(scripts))}:
        _add_package(name, NODE_MODULES, found)
    for folder in SITE_PACKAGES.glob("*.dist-info"):
        found[folder.stem] = _texts(files_in(folder / "licenses"))
    sections = [f"{'=' * 72}\n{title}\n\n{text}" for title, text in sorted(found.items())]
    return "\n".join([OPENING, *sections])


def _add_package(name: str, among: Path, found: dict[str, str]) -> None:
    """Add a JavaScript package, and those that it depends on, which Deno puts beside it."""
    folder = (among / name).resolve()
    facts = json.loads((folder / "package.json").read_bytes())
    title = f"{name} {facts['version']} ({facts['license']})"
    if title not in found:
        found[title] = _texts(sorted(folder.glob("LICENSE*")))
        for needed in facts.get("dependencies", ()):
            _add_package(needed, folder.parents[name.count("/")], found)


def _texts(files: list[Path]) -> str:
    return "\n".join(file.read_text(encoding="utf-8") for file in files)
