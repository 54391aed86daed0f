"""Splits a file into top-level statements, so that a syntax error costs only the one it is in."""

import __future__

import ast
import re
import sys
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, replace
from itertools import pairwise
from types import CodeType

from classifylab.grading.problems import FILENAME, NOT_LOADED, Problem, sentence

UNREADABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
STARTS_STATEMENT = re.compile(r"(?!(else|elif|except|finally)\b)[^\s#)\]}]")
ASSIGNS = re.compile(r"(\w+)\s*=")
# A `def` or `class`, or the header of a function whose `def` is mistyped or missing.
DEFINES = re.compile(r"(?:@.*\n)*\s*(?:(?:def|class)\s+(\w+)|(?:\w+\s+)?(\w+)\(.*:\s*\n)")
OPENING_DOCSTRING = re.compile(r"(?:[ \t]*(?:#.*)?\n)*(\"{3}|'{3})(?s:.*?)\1")
DEFINITION_WORDS = ("def ", "class ", "import ", "from ", "@")
MAX_JOINED = 100
MAX_ERRORS = 20


@dataclass(frozen=True)
class Statement:
    line: int
    text: str
    binds: tuple[str, ...]
    node: ast.stmt | None
    code: CodeType | Problem
    remark: str = ""

    @property
    def is_broken_definition(self) -> bool:
        return self.node is None and bool(DEFINES.match(self.text))

    @property
    def is_stub(self) -> bool:
        """A function with nothing in it but a docstring or a placeholder."""
        return isinstance(self.node, ast.FunctionDef) and all(map(_is_filler, self.node.body))


def read_statements(source: str, names: Sequence[str]) -> list[Statement]:
    lines = re.split(r"\r\n|\r|\n", source.lstrip("\ufeff"))
    try:
        return _compile(lines, 0, len(lines))
    except UNREADABLE:
        mended, unindented = _mend(lines)
        remark = "The `import` on line {} is indented. It must start at the left edge."
        return [
            replace(each, remark=remark.format(each.line)) if each.line in unindented else each
            for each in _salvage(mended, names)
        ]


def _mend(lines: list[str]) -> tuple[list[str], set[int]]:
    """Put right what is in no function, yet would cost some. Also gives the lines unindented."""
    lines = [line if line.strip() else "" for line in lines]  # Pasted spaces may be odd ones.
    unindented = set()
    for index, line in enumerate(lines):
        if re.match(r"\s*(def|class|if|try|for|while|with)\b.*:\s*(#.*)?$", line):
            break
        if re.match(r"\s+(import \w|from [\w.]+ import )", line):
            lines[index] = line.lstrip()
            unindented.add(index + 1)
    return lines, unindented


def _compile(lines: list[str], start: int, end: int) -> list[Statement]:
    tree = ast.parse("\n" * start + "\n".join(lines[start:end]) + "\n", FILENAME)
    statements = []
    flags = 0
    for node in _separate_imports(tree.body):
        code = compile(ast.Module([node], []), FILENAME, "exec", flags, dont_inherit=True)
        flags |= code.co_flags & __future__.annotations.compiler_flag
        text = "\n".join(lines[node.lineno - 1 : node.end_lineno])
        remark = _caret_remark(node) if "^" in text else ""
        statements.append(Statement(node.lineno, text, _bound_by(node), node, code, remark))
    return statements


def _caret_remark(statement: ast.stmt) -> str:
    """On whole numbers `x ^ 2` raises nothing, and just gives a puzzling answer."""
    for node in ast.walk(statement):
        match node:
            case ast.BinOp(op=ast.BitXor(), right=right) if re.match(r"2\b", ast.unparse(right)):
                return f"Line {node.lineno} has `^ 2`, which is not a square in Python: use `** 2`."
    return ""


def is_standard(module: str) -> bool:
    return module.partition(".")[0] in sys.stdlib_module_names


def _separate_imports(nodes: list[ast.stmt]) -> Iterator[ast.stmt]:
    """Give each import a statement of its own, so that one that fails costs only its users."""
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                single = copy(node)
                single.names = [alias]
                yield single
            continue
        if isinstance(node, ast.FunctionDef):
            for index, inner in enumerate(node.body):
                if _imports_a_library(inner):
                    node.body[index] = ast.copy_location(ast.Pass(), inner)
                    yield from _separate_imports([inner])
        yield node


def _imports_a_library(node: ast.stmt) -> bool:
    if isinstance(node, ast.Import):
        return not any(is_standard(alias.name) for alias in node.names)
    return isinstance(node, ast.ImportFrom) and not is_standard(node.module or "")


def _bound_by(node: ast.stmt) -> tuple[str, ...]:
    match node:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return (name,)
        case ast.Import(names=[alias]) | ast.ImportFrom(names=[alias]):
            return (alias.asname or alias.name.partition(".")[0],)
        case ast.Assign(targets=targets):
            parts = (part for target in targets for part in ast.walk(target))
            return tuple(part.id for part in parts if isinstance(part, ast.Name))
        case ast.AnnAssign(target=ast.Name(id=name)):
            return (name,)
    return ()


def _is_filler(node: ast.stmt) -> bool:
    match node:
        case ast.Pass() | ast.Expr(value=ast.Constant()):
            return True
        case ast.Return(value=None | ast.Constant(value=None)):
            return True
        case ast.Raise(exc=ast.Name(id=name) | ast.Call(func=ast.Name(id=name))):
            return name == "NotImplementedError"
    return False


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
            statements = [_broken(lines, start, end, error)]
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
            return _compile(lines, start, end), end
        except SyntaxError as error:
            errors.append(error)
            if not re.search("triple-quoted|never closed|unexpected EOF", error.msg):
                break
    raise errors[0]


def _broken(lines: list[str], start: int, end: int, error: Exception) -> Statement:
    text = "\n".join(lines[start:end]) + "\n"
    line = min(max(getattr(error, "lineno", 0) or 0, start + 1), end)
    reason = error.msg if isinstance(error, SyntaxError) else "Python cannot read this"
    if "non-printable" in reason:
        reason += ". You cannot see it, and it often comes from pasting. Type the spaces again"
    problem = Problem(NOT_LOADED, sentence(f"Syntax error on line {line}: {reason}"), line)
    found = DEFINES.match(text) or ASSIGNS.match(text)
    binds = tuple(filter(None, found.groups())) if found else ()
    return Statement(start + 1, text, binds, None, problem)
