"""Cutting typed text into words, for the demos that show each word's part in a verdict."""

import re
import unicodedata

# Apostrophes, and the invisible marks that pasted text has where a line may break.
WITHIN_A_WORD = re.compile("['’‘ʼ`´\u00ad\u2060]")


def words_of(text: str) -> list[str]:
    """Lower-case words in any script, without punctuation, so that "beauty's" is one word."""
    plain = unicodedata.normalize("NFKC", WITHIN_A_WORD.sub("", text)).lower()
    return "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in plain).split()
