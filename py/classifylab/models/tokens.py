"""Cutting texts into words, in any script."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from itertools import batched, chain, compress, count, pairwise
from typing import Any

import numpy as np

from classifylab.models.sparse import Ints

ASCII = bytes(range(128))
# For bytes.translate: lower case, and a space for any ASCII that cannot be part of a word.
CLEANED = re.sub(rb"\W", b" ", ASCII).lower() + bytes(range(128, 256))
OTHER_SYMBOL = re.compile(r"[^\x00-\x7f\w]")
END = b"\xff"  # Follows each text. UTF-8 never has this byte.

# How Unicode's names begin for the scripts that put no spaces between words.
UNSPACED = ("CJK", "IDEOGRAPHIC", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR")

# These match a text's outline, in which each character is replaced by its kind.
WORD = re.compile("L(?:J?[LM])+|(?:UM*)+")
UNSPACED_CHARACTER = re.compile("UM*")


def tokenise(text: str) -> list[str]:
    """Lower-case runs of two or more letters or digits.

    Scripts that put no spaces between words give each pair of neighbouring characters instead.
    """
    return list(compress(*_read(_pieces([text])[:-1])))


def number_words(
    texts: Iterable[str], tokeniser: Callable[[str], list[str]]
) -> tuple[Ints, Ints, list[str]]:
    """For every use of a word, its text's row and its number. Then the words, by number."""
    if tokeniser is tokenise:  # It is twice as quick on many texts at once.
        used, pieces = _number(map(_pieces, batched(texts, 100, strict=False)))
        words, kept = _read(pieces)
    else:
        used, words = _number([*tokeniser(text), END] for text in texts)
        kept = [True] * len(words)
    wanted = np.fromiter([False, *kept], bool)
    places = np.flatnonzero(wanted[used])
    rows, new_numbers = np.cumsum(used == 0), np.cumsum(wanted) - 1
    return rows[places], new_numbers[used[places]], list(compress(words, kept))


def _number(lists: Iterable[list[Any]]) -> tuple[Ints, list[Any]]:
    """END is 0, and anything new takes the next number. Gives the numbers, and what 1, 2, … are."""
    numbers = defaultdict(count(1).__next__, {END: 0})
    used = np.fromiter(map(numbers.__getitem__, chain.from_iterable(lists)), np.intp)
    return used, list(numbers)[1:]


def _pieces(texts: Iterable[str]) -> list[bytes]:
    """Each text's words and single letters, and then END."""
    spaced = [(text if text.isascii() else _spaced(text)).encode() for text in texts]
    return (b" %s " % END).join([*spaced, b""]).translate(CLEANED).split()


def _read(pieces: list[bytes]) -> tuple[list[str], list[bool]]:
    """The pieces as text, and whether each is a word."""
    words = b" ".join(pieces).decode().split()
    return words, [len(word) > 1 or _kind(word) == "U" for word in words]


def _spaced(text: str) -> str:
    """In lower case, with nothing but ASCII between its words."""
    text = unicodedata.normalize("NFC", text.lower())
    others = set(text.encode(errors="ignore").translate(None, ASCII).decode())
    if set(map(_kind, others)) <= {"L", " "}:  # Most alphabets need none of the care below.
        return OTHER_SYMBOL.sub(" ", text)
    outline = "".join(map(_kind, text))
    words = []
    for word in WORD.finditer(outline):
        characters = UNSPACED_CHARACTER.finditer(outline, *word.span())
        pairs = [text[first.start() : second.end()] for first, second in pairwise(characters)]
        words += pairs or [text[word.start() : word.end()]]
    return " ".join(words)


@cache
def _kind(character: str) -> str:
    """Letter or digit, Unspaced letter, Mark, Joiner, or a space for all the rest."""
    if character.isalnum() or character == "_":
        return "U" if unicodedata.name(character, "").startswith(UNSPACED) else "L"
    # Accents and vowel signs are not letters, but most Hindi words would fall apart without them.
    if unicodedata.category(character) in ("Mn", "Mc"):
        return "M"
    return "J" if character in "\u200c\u200d" else " "
