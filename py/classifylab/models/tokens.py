"""Cutting a text into words, in any script."""

import re
import unicodedata
from functools import cache
from itertools import pairwise

# Thai and Lao, Myanmar, Khmer, Japanese kana and Chinese characters.
UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\U00020000-\U0003ffff"

# Turns every ASCII character that cannot be part of a word into a space.
SPACES = bytes(code if chr(code).isalnum() or chr(code) == "_" else 32 for code in range(256))


def tokenise(text: str) -> list[str]:
    """Lower-case runs of two or more letters or digits.

    Scripts that put no spaces between words give each pair of neighbouring characters instead.
    """
    if text.isascii():  # The usual case, and twice as quick as a regular expression.
        runs = text.lower().encode().translate(SPACES).decode().split()
        return [run for run in runs if len(run) > 1]
    word, character = _patterns()
    words = []
    for unspaced, spaced in word.findall(unicodedata.normalize("NFC", text.lower())):
        pairs = [a + b for a, b in pairwise(character.findall(unspaced))]
        words += pairs or [unspaced or spaced]
    return words


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """A word, and one character of an unspaced script."""
    # \w leaves out accents and vowel signs, and so would break most Hindi words into pieces.
    marks = "".join(c for c in map(chr, range(0xFE00)) if unicodedata.category(c)[0] == "M")
    letter = rf"[^\W{UNSPACED}]"
    character = rf"(?=\w)[{UNSPACED}][{marks}]*"
    word = rf"((?:{character})+)|({letter}(?:{letter}|[{marks}]|[\u200c\u200d](?=\w))+)"
    return re.compile(word), re.compile(character)
