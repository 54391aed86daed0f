"""Cutting a text into words, in any script."""

import re
import unicodedata
from functools import cache
from itertools import pairwise

# For bytes.translate: lower case, and a space for whatever cannot be part of a word.
CLEANED = re.sub(rb"\W", b" ", bytes(range(256))).lower()

# How Unicode's names begin for the scripts that put no spaces between words.
UNSPACED = ("CJK", "IDEOGRAPHIC", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR")

# These match a text's outline, in which each character is replaced by its kind.
WORD = re.compile("L(?:J?[LM])+|(?:UM*)+")
UNSPACED_CHARACTER = re.compile("UM*")


def tokenise(text: str) -> list[str]:
    """Lower-case runs of two or more letters or digits.

    Scripts that put no spaces between words give each pair of neighbouring characters instead.
    """
    if text.isascii():  # The usual case needs none of the care below.
        return [word for word in text.encode().translate(CLEANED).decode().split() if len(word) > 1]
    text = unicodedata.normalize("NFC", text.lower())
    outline = "".join(map(_kind, text))
    words = []
    for word in WORD.finditer(outline):
        characters = UNSPACED_CHARACTER.finditer(outline, *word.span())
        pairs = [text[first.start() : second.end()] for first, second in pairwise(characters)]
        words += pairs or [text[word.start() : word.end()]]
    return words


@cache
def _kind(character: str) -> str:
    """Letter or digit, Unspaced letter, Mark, Joiner, or a space for all the rest."""
    if character.isalnum() or character == "_":
        return "U" if unicodedata.name(character, "").startswith(UNSPACED) else "L"
    # Accents and vowel signs are not letters, but most Hindi words would fall apart without them.
    if unicodedata.category(character) in ("Mn", "Mc"):
        return "M"
    return "J" if character in "\u200c\u200d" else " "
