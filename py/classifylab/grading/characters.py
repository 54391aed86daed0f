"""Finds and repairs characters that look like Python but are not, such as curly quotes."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

LOOKALIKES = {
    "‘’‚‛′": "'",
    "“”„‟″«»": '"',
    "−–‐‑": "-",
    "—": "--",
    "×": "*",
    "÷": "/",
    "≤": "<=",
    "≥": ">=",
    "≠": "!=",
    "…": "...",
    "\u00a0\u2002\u2003\u2009\u202f\u3000": " ",
    "\u200b\u200e\u200f\u2060\ufeff\u00ad": "",
}
PLAIN = {odd: plain for group, plain in LOOKALIKES.items() for odd in group}
SINGLE, DOUBLE = "'‘’‚‛′", '"“”„‟″«»'

# Tried in order: a comment, a sound string, a string with odd quotes, any other odd character.
TOKEN = rf"""(?xs)
    \#[^\n]*
  | "{{3}}(?:\\.|[^\\])*?"{{3}} | '{{3}}(?:\\.|[^\\])*?'{{3}}
  | (?P<long_open>[{DOUBLE}]{{3}}|[{SINGLE}]{{3}}) .*?
    (?P<long_close>[{DOUBLE}]{{3}}|[{SINGLE}]{{3}})
  | "(?:\\.|[^\\"\n])*" | '(?:\\.|[^\\'\n])*'
  | (?P<double_open>[{DOUBLE}]) [^\n]{{0,500}}? (?P<double_close>[{DOUBLE}])
  | (?P<single_open>[{SINGLE}]) [^\n]{{0,500}}? (?P<single_close>[{SINGLE}])(?!\w)
  | (?P<other>[{"".join(PLAIN)}])
"""


class OddCharacter(NamedTuple):
    offset: int
    line: int
    character: str
    name: str
    replacement: str


def plain_text(text: str) -> str:
    """Without a byte-order mark, and with every line ended as Python reads it."""
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def find_odd(source: str) -> Iterator[OddCharacter]:
    """Those in code. Inside a string or a comment, any character is fine."""
    line, counted = 1, 0
    for token in re.finditer(TOKEN, source):
        for group in filter(token.group, token.groupdict()):
            for offset in range(*token.span(group)):
                if (character := source[offset]) in PLAIN:
                    line, counted = line + source.count("\n", counted, offset), offset
                    name = unicodedata.name(character).lower()
                    yield OddCharacter(offset, line, character, name, PLAIN[character])


def repair(source: str, found: Iterable[OddCharacter]) -> str:
    characters = list(source)
    for odd in found:
        characters[odd.offset] = odd.replacement
    return "".join(characters)
