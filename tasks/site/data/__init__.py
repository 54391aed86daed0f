"""Makes one compact file for each data set, from pinned sources."""

import json
import shutil
import sys
from pathlib import Path

from classifylab.datasets import vectors
from tasks.site.data import packaged, sonnets

RECORDED_VECTORS = Path(__file__).with_name(vectors.FILE)


def build_data(folder: Path) -> None:
    """Write the data sets that need no download into `folder`."""
    folder.mkdir(parents=True, exist_ok=True)
    _write(folder / "penguins.json", packaged.penguins())
    _write(folder / "wine.json", packaged.wine())
    _write(folder / "reviews.json", packaged.reviews())
    _write(folder / "subjects.json", packaged.subjects())
    _write(folder / "lexicon.json", packaged.lexicon())
    shutil.copy(RECORDED_VECTORS, folder)


def add_sonnets(folder: Path) -> None:
    """These need the network, so each build tries again until it has them."""
    if (folder / "sonnets.json").exists():
        return
    try:
        books = sonnets.fetch_books()
    except (OSError, ValueError) as error:  # ValueError is pooch's word for a wrong checksum
        print(
            f"Could not download the sonnets ({type(error).__name__}). To add them, build again "
            "online or set CLASSIFY_LAB_DATA to a folder with 1041.txt and 2002.txt.",
            file=sys.stderr,
        )
    else:
        _write(folder / "sonnets.json", sonnets.parse(books))


def _write(path: Path, content: object) -> None:
    text = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
    path.write_text(text, encoding="utf-8")
