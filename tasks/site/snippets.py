"""The scikit-learn snippets in `web/snippets`, and what the real library prints for them."""

import runpy
from contextlib import redirect_stdout
from importlib.metadata import version
from pathlib import Path

from markupsafe import Markup

from tasks.site.project import CACHE, WEB

SNIPPETS = WEB / "snippets"
PRINTED = CACHE / "printed"


def snippet(name: str) -> str:
    return (SNIPPETS / f"{name}.py").read_text(encoding="utf-8")


def run_snippets(folder: Path) -> None:
    for path in SNIPPETS.glob("*.py"):
        if not path.stem.endswith("_ours"):
            with (folder / path.stem).open("w", encoding="utf-8") as file, redirect_stdout(file):
                runpy.run_path(str(path))


def printed_by(name: str) -> str:
    return str(
        Markup(
            '<pre class="printed" tabindex="0"><small>scikit-learn {} printed</small>{}</pre>'
        ).format(version("scikit-learn"), (PRINTED / name).read_text(encoding="utf-8"))
    )
