"""Code without its names and layout.

Python's own tokenizer and parser give up on a file with an error in it, and a crafted file can
stall them. This makes one pass over any text.
"""

import builtins
import keyword
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import NamedTuple

from classifylab.grading.characters import plain_text

TOKEN = re.compile(
    r"""\#.*+
    | [rRbBfFtTuU]{0,2}+ (?: (?P<long> "{3}|'{3} ) (?s: \\. | (?!(?P=long)) . )*+ (?P=long)?
                           | (?P<short> ["'] ) (?: \\. | (?!(?P=short)) . )*+ (?P=short)? )
    | \.? \w++ | \\\n | \n [^\S\n]*+ | -> | [-+*/<>=!]++ | [^\s\ufeff]""",
    re.VERBOSE,
)
NESTING = dict.fromkeys("([{", 1) | dict.fromkeys(")]}", -1)
KEYWORDS, BUILT_IN = frozenset(keyword.kwlist), frozenset(vars(builtins))
# Formatters add and remove these. Where they matter, the code behaves differently.
LAYOUT = frozenset("(),")
DEFINERS = ("def", "class")


class CodeLine(NamedTuple):
    """One statement, however many lines it is wrapped over."""

    first: int
    last: int
    indent: int
    tokens: list[str]


@dataclass
class Block:
    """A function or a class at the left edge."""

    name: str
    lines: list[CodeLine]

    @property
    def span(self) -> range:
        return range(self.lines[0].first, self.lines[-1].last + 1)

    @property
    def size(self) -> int:
        return sum(len(line.tokens) for line in self.lines[1:])


@dataclass
class Sketch:
    blocks: dict[str, Block] = field(default_factory=dict)
    comments: dict[int, str] = field(default_factory=dict)
    """By line number."""


def sketch(source: str) -> Sketch:
    """A file's definitions, without docstrings or annotations, and its comments."""
    found, block = Sketch(), None
    for line in _statements(plain_text(source), found.comments):
        tokens = line.tokens
        if not line.indent:
            block = None
            if tokens[0] in DEFINERS and len(tokens) > 1:
                block = found.blocks[tokens[1]] = Block(tokens[1], [])
        if block and not (len(tokens) == 1 and tokens[0].endswith(('"', "'"))):
            block.lines.extend(_unannotated(line))
    return found


def shape(lines: Iterable[CodeLine], fixed: Collection[str]) -> int:
    """A number that stays the same when names are changed, other than the `fixed` ones."""
    numbers: dict[str, int] = {}
    parts: list[str | int] = []
    for line in lines:
        tokens = line.tokens
        for token, following in zip(tokens, [*tokens[1:], ""], strict=True):
            # `sum` and `max` are as often a student's variables as Python's functions.
            is_kept = token in KEYWORDS or (token in BUILT_IN and following == "(")
            if token.isidentifier() and not (is_kept or token in fixed):
                parts.append(numbers.setdefault(token, len(numbers)))
            elif token not in LAYOUT:
                parts.append(token)
    # Python's own hash of a string differs from run to run, and so would the pairs that are tried.
    return int.from_bytes(blake2b(ascii(parts).encode(), digest_size=8).digest())


def _statements(text: str, comments: dict[int, str]) -> Iterator[CodeLine]:
    tokens: list[str] = []
    number = first = 1
    depth = indent = 0
    for match in TOKEN.finditer(f"{text}\n"):
        token = match[0]
        if token[0] == "\n":
            # A definition also ends a statement whose bracket was never closed.
            if depth <= 0 or text.startswith("def ", match.end()):
                if tokens:
                    yield CodeLine(first, number, indent, tokens)
                tokens, first, depth, indent = [], number + 1, 0, len(token) - 1
        elif token[0] == "#":
            comments[number] = token
        elif token[0] != "\\":
            depth += NESTING.get(token, 0)
            tokens.append(token.replace("'", '"'))
        number += token.count("\n")


def _unannotated(line: CodeLine) -> Iterator[CodeLine]:
    """Without types. A function's header keeps only its names, and is parted from its body."""
    tokens = line.tokens
    if tokens[0] == "def":
        names, depth = tokens[:2], 0
        for position, token in enumerate(tokens):
            depth += NESTING.get(token, 0)
            if depth == 0 and token == ":":
                break
            if depth == 1 and tokens[position - 1] in ("(", ",") and token.isidentifier():
                names.append(token)
        yield line._replace(tokens=names)
        tokens = tokens[position + 1 :]
    elif tokens[1:2] == [":"] and tokens[0] not in KEYWORDS and "=" in tokens:
        tokens = [tokens[0], *tokens[tokens.index("=") :]]
    if tokens:
        yield line._replace(tokens=tokens)
