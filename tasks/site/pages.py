"""Writes every page and embed, with the assets that they name."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined

from classifylab.locations import EXERCISE_PAGE
from tasks.site.assets import bundle, publish, stylesheet
from tasks.site.content import read_pages
from tasks.site.font import maths_font
from tasks.site.licences import licences
from tasks.site.outline import Page
from tasks.site.project import ROOT, WEB
from tasks.site.runtime import pyodide_facts, pyodide_release, python_version

SHARED_SCRIPTS = {
    "head-start": ["runtime/head-start.js"],
    "worker": ["runtime/worker.js"],
    "exercise": ["widgets/shared/exercise.js", "runtime/page.js"],
    "editor": ["parts/editor.js"],
    "embed": ["hosts/embed.js"],
    "scorm": ["hosts/scorm.js"],
}
# Other sites and packages name these, so their addresses never change.
FIXED_ADDRESS = ["embed", "scorm"]


def write_site(site: Path, packs: list[Path]) -> None:
    pages = read_pages()
    scripts = bundle(SHARED_SCRIPTS | {page.name: scripts_of(page) for page in pages})
    for name in [*FIXED_ADDRESS, "head-start"]:
        # Wrapped, so that as a classic script it leaves the page's names alone.
        scripts[name] = b'"use strict";{' + scripts[name] + b"}"
    for name in FIXED_ADDRESS:
        (site / f"{name}.js").write_bytes(scripts.pop(name))
    settings = (WEB / "settings.json").read_text(encoding="utf-8")
    (site / "settings.json").write_text(settings.replace("VERSION", pyodide_release()), "utf-8")
    (site / "licences.txt").write_text(licences(), encoding="utf-8")
    files = {f"{name}.js": script for name, script in scripts.items()}
    files |= {pack.name: pack.read_bytes() for pack in packs}
    files["icon.svg"] = (WEB / "icon.svg").read_bytes()
    files["maths.woff"] = maths_font("".join(page.body for page in pages))
    assets = {name: publish(site, name, content) for name, content in files.items()}
    styles = stylesheet().replace(b"maths.woff", assets["maths.woff"].encode())
    assets["styles.css"] = publish(site, "styles.css", styles)

    templates = Environment(
        undefined=StrictUndefined, autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    shell = templates.from_string((ROOT / "index.html").read_text(encoding="utf-8"))
    (site / "embed").mkdir()

    def write(file: str, page: Page, kind: str, **changes: Any) -> None:
        following = pages[pages.index(page) + 1 :] if page.embeddable else []
        html = shell.render(
            vars(page) | changes,
            pages=pages,
            following=next(iter(following), None),
            config=config(page, kind, assets),
            script=f"assets/{assets[f'{page.name}.js']}",
            head_start=f"assets/{assets['head-start.js']}",
            stylesheet=f"assets/{assets['styles.css']}",
            font=f"assets/{assets['maths.woff']}",
            icon=f"assets/{assets['icon.svg']}",
        )
        # An address used twice is a mistake in a page, so the file must be new.
        with (site / file).open("x", encoding="utf-8") as output:
            output.write(html)

    # `classify-lab export` fills this in for each of a teacher's exercises.
    blank = Page("exercise", "", "{{ title }}", "", embeddable=False, body="{{ body | safe }}")
    write(EXERCISE_PAGE.name, blank, "embedded page", name="{{ name }}")

    for page in pages:
        for address, content in page.assets.items():
            (site / address).parent.mkdir(exist_ok=True)
            (site / address).write_bytes(content)
        write(page.file, page, "page")
        if not page.embeddable:
            continue
        write(f"embed/{page.name}.html", page, "embedded page")
        for widget in page.widgets:
            alone = {"name": widget.id, "title": widget.title, "body": widget.html(unfolded=True)}
            credits = [] if widget.kind == "scored" else page.credits
            write(f"embed/{widget.id}.html", page, "embedded widget", credits=credits, **alone)


def scripts_of(page: Page) -> list[str]:
    widgets = [each for widget in page.widgets for each in (widget, widget.companion) if each]
    files = {file for widget in widgets for file in WEB.glob(f"widgets/*/{widget.name}.js")}
    return [*sorted(file.relative_to(WEB).as_posix() for file in files), "runtime/page.js"]


def config(page: Page, kind: str, assets: dict[str, str]) -> dict[str, Any]:
    """What `web/runtime/site.js` reads."""
    packs = {name.removesuffix(".bin"): assets[name] for name in assets if name.endswith(".bin")}
    return {
        "root": "./" if kind == "page" else "../",
        "kind": kind,
        "packs": page.packs or [],
        "startsPython": kind == "page" and page.packs is not None,
        "editor": f"assets/{assets['editor.js']}",
        "worker": f"assets/{assets['worker.js']}",
        "runtime": {
            "loader": packs.pop("loader"),
            "plainLoader": f"./{assets['loader.js']}",
            "wasm": packs.pop("wasm"),
            "packs": packs,
            "library": f"/lib/python{python_version()}",
            "lock": {"info": pyodide_facts(), "packages": {}},
        },
    }
