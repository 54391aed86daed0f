"""Copies the built site to where its owner wants it."""

from pathlib import Path

from classifylab.errors import InputError
from classifylab.locations import SITE
from classifylab.saving import save

OWNERS_SETTINGS = "settings.json"


def built_site() -> Path:
    if not (SITE / "index.html").exists():
        raise InputError("The site is not built yet. Run `python3 build.py` in the checkout.")
    return SITE


def export_site(folder: Path) -> None:
    """An earlier export's settings stay, and so do its assets, which open pages still use."""
    is_earlier_export = (folder / "embed.js").exists() and (folder / "embed/lesson.html").exists()
    clashes = [path.name for path in built_site().iterdir() if (folder / path.name).is_file()]
    if clashes and not is_earlier_export:
        raise InputError(
            f"{folder / min(clashes)} would be overwritten. Export into a folder of its own."
        )
    # Assets go in first, so that no page is ever served without them.
    sources = sorted(SITE.rglob("*.*"), key=lambda source: source.parent != SITE / "assets")
    files = {folder / source.relative_to(SITE): source.read_bytes() for source in sources}
    if (folder / OWNERS_SETTINGS).exists():
        del files[folder / OWNERS_SETTINGS]
    save(files)
