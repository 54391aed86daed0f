"""The sonnets, cut out of two Project Gutenberg books."""

import os
import re
from pathlib import Path
from typing import Any

import pooch

from tasks.site.project import CACHE

MIRROR = "https://raw.githubusercontent.com/GITenberg/"
BOOKS = {
    "Shakespeare": (
        "Shakespeare-s-Sonnets_1041/b6da8a3e73e7081cf71c57e930001d0b92a8f644/1041.txt",
        "e3580b25135e2d89467dd4cef0ccdcdd5f50f8779247fc24612ef653d27dc9d5",
    ),
    "Browning": (
        "Sonnets-from-the-Portuguese_2002/f545c76b3fc4feab6ec14ad9ee9458e6b022ea55/2002.txt",
        "1ec9db1ae91251d85a9fee4f1636efd7230f044f3cf2e7a71adc810d55394d7b",
    ),
}
PATIENCE_SECONDS = 4
# A Roman numeral alone on its line, then every line up to the next blank one.
POEM = r"(?m)^[IVXLC]+\n\n+((?:.+\n)+)"


def fetch_books() -> dict[str, str]:
    """Each author's book, downloaded unless the folder already has it with the right checksum."""
    folder = os.environ.get("CLASSIFY_LAB_DATA") or CACHE / "downloads"
    pooch.get_logger().setLevel("WARNING")
    downloader = pooch.HTTPDownloader(timeout=PATIENCE_SECONDS)
    books = {}
    for author, (path, checksum) in BOOKS.items():
        saved = pooch.retrieve(
            MIRROR + path, checksum, fname=Path(path).name, path=folder, downloader=downloader
        )
        books[author] = Path(saved).read_text(encoding="ascii")
    return books


def parse(books: dict[str, str]) -> dict[str, Any]:
    poems = [
        (poem.strip(), author, number)
        for author, book in books.items()
        for number, poem in enumerate(re.findall(POEM, _single_spaced(book)), start=1)
    ]
    texts, authors, numbers = zip(*poems, strict=True)
    return {"inputs": texts, "labels": authors, "numbers": numbers}


def _single_spaced(book: str) -> str:
    return "".join(" ".join(line.split()) + "\n" for line in book.splitlines())
