"""Bundles scripts and styles, and publishes files under names that change with their content."""

import hashlib
from collections.abc import Mapping
from pathlib import Path

from tasks.site.project import CACHE, WEB, deno

ENTRIES = CACHE / "entries"
# Later rules win, so the general files come first and the print rules last.
STYLES_FIRST, STYLES_LAST = ["tokens", "base", "page", "controls"], ["print"]


def publish(site: Path, name: str, content: bytes) -> str:
    """Write a file into `assets`, and return its name there."""
    stem, _, suffix = name.rpartition(".")
    hashed = f"{stem}-{hashlib.sha256(content).hexdigest()[:10]}.{suffix}"
    (site / "assets").mkdir(exist_ok=True)
    (site / "assets" / hashed).write_bytes(content)
    return hashed


def bundle(imports: Mapping[str, list[str]]) -> dict[str, bytes]:
    """One script for each name, made of the given files of `web` and all that they import."""
    ENTRIES.mkdir(parents=True, exist_ok=True)
    entries = [ENTRIES / f"{name}.js" for name in imports]
    for entry, files in zip(entries, imports.values(), strict=True):
        lines = [f'export * from "{(WEB / file).as_uri()}";' for file in files]
        entry.write_text("\n".join(lines), encoding="utf-8")
    bundles = CACHE / "bundles"
    # Pyodide mentions modules that it loads under Node.js only.
    options = ["--quiet", "--minify", "--platform=browser", "--external=node:*", "--external=ws"]
    deno("bundle", *options, "--outdir", bundles, *entries)
    return {name: (bundles / f"{name}.js").read_bytes() for name in imports}


def stylesheet() -> bytes:
    styles = {path.stem: path.read_bytes() for path in (WEB / "styles").glob("*.css")}
    middle = sorted(styles.keys() - {*STYLES_FIRST, *STYLES_LAST})
    return b"".join(styles[name] for name in [*STYLES_FIRST, *middle, *STYLES_LAST])
