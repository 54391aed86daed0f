"""Reads a file that may have syntax errors, so that each costs only the statement it is in."""

import ast
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from classifylab.grading import characters
from classifylab.grading.protocol import NOT_LOADED
from classifylab.grading.runner.faults import Fault, sentence
from classifylab.grading.runner.statements import DEFINES, Statement, compile_statements

UNREADABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
STARTS_STATEMENT = re.compile(r"(?!(else|elif|except|finally)\b)[^\s#)\]}]")
ASSIGNS = re.compile(r"(\w+)\s*=")
RETURNS = re.compile(r"(?m)^[^#\n]*\breturn\b")
OPENING_DOCSTRING = re.compile(r"(?:[ \t]*(?:#.*)?\n)*(\"{3}|'{3})(?s:.*?)\1")
DEFINITION_WORDS = ("def ", "class ", "import ", "from ", "@")
MAX_JOINED = 100
MAX_ERRORS = 20


def read_statements(source: str, names: Sequence[str]) -> tuple[list[Statement], list[str]]:
    """The file's statements, and notes on what was put right or looks wrong."""
    source = characters.plain_text(source)
    notes: list[str] = []
    try:
        statements = compile_statements(source.split("\n"))
    except UNREADABLE:
        lines, notes = _mend(source)
        try:
            statements = compile_statements(lines)
        except UNREADABLE:
            statements = list(_salvage(lines, names))
    return statements, notes + [note for each in statements for note in _caret_notes(each)]


def _mend(source: str) -> tuple[list[str], list[str]]:
    """Put right what can mean only one thing."""
    unseen = [odd for odd in characters.find_odd(source) if not odd.replacement.strip()]
    notes = [
        f"Line {odd.line} has a character that you cannot see ({odd.name}), which often comes from "
        "pasting. It was mended for the tests, but Python itself refuses it: type the spaces again."
        for odd in unseen[:1]
    ]
    # Python 3.15 can put an import off until it is needed, which changes no result.
    source = re.sub(
        r"(?m)^(\s*)lazy\s+(?=import\s|from\s)", r"\1", characters.repair(source, unseen)
    )
    lines = [line if line.strip() else "" for line in source.split("\n")]
    for index, line in enumerate(lines):
        if re.match(r"\s*(def|class|if|try|for|while|with)\b.*:\s*(#.*)?$", line):
            break
        if re.match(r"\s+(import \w|from [\w.]+ import )", line):
            lines[index] = line.lstrip()
            notes.append(
                f"The `import` on line {index + 1} is indented. It must start at the left edge."
            )
    return lines, notes


def _caret_notes(statement: Statement) -> Iterator[str]:
    """On whole numbers `x ^ 2` raises nothing, and just gives a puzzling answer."""
    for node in ast.walk(statement.node) if statement.node and "^" in statement.text else ():
        match node:
            case ast.BinOp(op=ast.BitXor(), right=right) if re.match(r"2\b", ast.unparse(right)):
                yield f"Line {node.lineno} has `^ 2`, which is not a square in Python: use `** 2`."
                return


def _salvage(lines: list[str], names: Sequence[str]) -> Iterator[Statement]:
    """Compile the file a block at a time."""
    blocks = list(pairwise(_block_edges(lines, names)))
    done = errors = 0
    for index, (start, end) in enumerate(blocks):
        # So many errors mean that this is mostly not Python: just pick out the definitions.
        hurried = errors >= MAX_ERRORS
        if start < done or (hurried and not lines[start].startswith(DEFINITION_WORDS)):
            continue
        try:
            following = blocks[index : index + (1 if hurried else MAX_JOINED)]
            statements, done = _compile_first(lines, start, following)
        except UNREADABLE as error:
            statements = _around_error(lines, start, end, error)
            errors += 1
        yield from statements


def _block_edges(lines: list[str], names: Sequence[str]) -> list[int]:
    """Where each block starts, judged by indentation alone, and then the end of the file."""
    # One of the exercise's functions, indented by a slip: by a little, or level with its body.
    header = rf"def (?:{'|'.join(names)})\b"
    slipped = re.compile(rf" {{1,3}}{header}|(\s+){header}.*:\s*\n\1\S")
    docstring = OPENING_DOCSTRING.match("\n".join(lines))
    first = docstring[0].count("\n") + 1 if docstring and "\ndef " not in docstring[0] else 0
    edges = sorted({0, min(first, len(lines) - 1)})
    for number, line in enumerate(lines[first + 1 :], first + 1):
        starts = STARTS_STATEMENT.match(line) or slipped.match(
            "\n".join(lines[number : number + 2])
        )
        if starts and not lines[number - 1].startswith("@"):
            edges.append(number)
    edges.append(len(lines))
    for above, start, end in reversed(list(zip(edges, edges[1:], edges[2:], strict=False))):
        if _is_rest_of_function("\n".join(lines[above:start]), "\n".join(lines[start:end])):
            edges.remove(start)
    return edges


def _is_rest_of_function(above: str, block: str) -> bool:
    """Whether a block that returns, with no `def`, completes the unfinished code above it."""
    return bool(
        re.search(r"(?m)^[ \t]*return\b", block)
        and not (DEFINES.match(block) or re.search(r"(?m)^[ \t]*def\b", block))
        and not re.search(r"\breturn\b.*(\n[ \t]*(#.*)?)*\Z", above)
    )


def _compile_first(
    lines: list[str], start: int, blocks: list[tuple[int, int]]
) -> tuple[list[Statement], int]:
    """The first block, with those after it if a string or bracket runs on into them."""
    errors = []
    for _, end in blocks:
        try:
            return compile_statements(lines, start, end), end
        except SyntaxError as error:
            errors.append(error)
            if not re.search("triple-quoted|never closed|unexpected EOF", error.msg):
                break
    raise errors[0]


def _around_error(lines: list[str], start: int, end: int, error: Exception) -> list[Statement]:
    """A block that is complete before a wrongly indented line loses only that line and the rest."""
    if isinstance(error, IndentationError) and start < (stray := (error.lineno or 0) - 1) < end:
        head, tail = "\n".join(lines[start:stray]), "\n".join(lines[stray:end])
        if not RETURNS.search(tail) and (RETURNS.search(head) or not DEFINES.match(head)):
            with suppress(*UNREADABLE):
                return [*compile_statements(lines, start, stray), _broken(lines, stray, end, error)]
    return [_broken(lines, start, end, error)]


def _broken(lines: list[str], start: int, end: int, error: Exception) -> Statement:
    text = "\n".join(lines[start:end]) + "\n"
    line = min(max(getattr(error, "lineno", 0) or 0, start + 1), end)
    reason = error.msg if isinstance(error, SyntaxError) else "Python cannot read this"
    message = sentence(f"Syntax error on line {line}: {reason}")
    if command := re.match(r"\s*([%!]+\w+)", lines[line - 1]):
        message = f"`{command[1]}` on line {line} is a command for a notebook, and is not Python."
    found = DEFINES.match(text) or ASSIGNS.match(text)
    binds = tuple(filter(None, found.groups())) if found else ()
    header = text.partition("(")[2].partition(")")[0]
    parameters = re.findall(r"(?:^|,)\s*(\w+)", re.sub(r"\[[^\]]*\]", "", header))
    fault = Fault(NOT_LOADED, message, line)
    return Statement(start + 1, text, binds, fault, parameters=parameters)
