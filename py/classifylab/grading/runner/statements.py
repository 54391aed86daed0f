"""A file's top-level statements, each compiled by itself."""

import __future__

import ast
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from opcode import opmap
from types import CodeType
from unicodedata import normalize

from classifylab.grading.runner.faults import FILENAME, Fault

# A `def` or `class`, or the header of a function whose `def` is mistyped or missing.
DEFINES = re.compile(r"(?:@.*\n)*\s*(?:(?:def|class)\s+(\w+)|(?:\w+\s+)?(\w+)\(.*:\s*\n)")
IS_BETWEEN_VALUES = re.compile(r"\bis (?!(not )?(None|True|False)\b)")
LARGE = 999
SCOPES = (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


@dataclass(frozen=True, eq=False)
class Statement:
    line: int
    text: str
    binds: tuple[str, ...]
    """The global names that it defines, assigns to or may change."""
    code: CodeType | Fault
    kind: str = ""
    """The class of its node, such as "FunctionDef". One that Python cannot read has none."""
    is_stub: bool = False
    """A function with nothing in it but a docstring or a placeholder."""
    parameters: Sequence[str] = ()
    node: ast.stmt | None = None
    """Loading a file needs none, so it is not packed with the rest."""

    @cached_property
    def reads(self) -> frozenset[str]:
        """The global names that it mentions."""
        return self.reads_among(self._names)

    def reads_among(self, names: Iterable[str]) -> frozenset[str]:
        """Compiled code lists globals and attributes together. An attribute follows a dot."""
        if found := self._names.intersection(names):
            text = normalize("NFKC", self.text)  # As Python spells names: µ is μ.
            return found.intersection(re.findall(r"(?<![.\w])\w+", text))
        return found

    @cached_property
    def _names(self) -> frozenset[str]:
        if isinstance(self.code, Fault) or self.is_import:
            return frozenset()
        return frozenset(name for code in _nested(self.code) for name in code.co_names)

    @cached_property
    def may_have_a_ceiling(self) -> bool:
        """It has a large constant, as in `best = -9999`, or `is`, which fails from 257 up."""
        return not isinstance(self.code, Fault) and any(
            (opmap["IS_OP"] in code.co_code[::2] and IS_BETWEEN_VALUES.search(self.text))
            or any(type(each) in (int, float) and abs(each) >= LARGE for each in code.co_consts)
            for code in _nested(self.code)
        )

    @cached_property
    def is_definition(self) -> bool:
        if not self.kind:
            return bool(DEFINES.match(self.text))
        return self.kind in ("FunctionDef", "ClassDef")

    @property
    def is_import(self) -> bool:
        return self.kind in ("Import", "ImportFrom")


def compile_statements(
    lines: Sequence[str], start: int = 0, end: int | None = None, filename: str = FILENAME
) -> list[Statement]:
    """Those on some of a file's lines."""
    tree = ast.parse("\n" * start + "\n".join(lines[start:end]) + "\n", filename)
    statements = []
    flags = 0
    for node in _separate_imports(tree.body):
        code = compile(ast.Module([node], []), filename, "exec", flags, dont_inherit=True)
        flags |= code.co_flags & __future__.annotations.compiler_flag
        first = min(each.lineno for each in [node, *getattr(node, "decorator_list", [])])
        text = "\n".join(lines[first - 1 : node.end_lineno])
        binds, kind = tuple(_bound_by(node)), type(node).__name__
        is_stub, parameters = False, []
        if isinstance(node, ast.FunctionDef):
            is_stub = all(map(_is_filler, node.body))
            parameters = [each.arg for each in (*node.args.posonlyargs, *node.args.args)]
        statements.append(Statement(first, text, binds, code, kind, is_stub, parameters, node))
    return statements


def is_standard(module: str) -> bool:
    return module.partition(".")[0] in sys.stdlib_module_names


def _nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _nested(constant)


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


def _bound_by(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name) | ast.ClassDef(name=name):
            yield name
        case ast.alias(name=name, asname=asname):
            yield asname or name.partition(".")[0]
        case ast.Name(id=name, ctx=ast.Store()):
            yield name
        case (
            ast.Subscript(value=owner, ctx=ast.Store())
            | ast.Attribute(value=owner, ctx=ast.Store())
            | ast.Expr(value=ast.Call(func=ast.Attribute(value=owner)))
        ):
            while isinstance(owner, ast.Subscript | ast.Attribute):
                owner = owner.value
            if isinstance(owner, ast.Name):
                yield owner.id
        case ast.If(test=ast.Compare(left=ast.Name(id="__name__"), ops=[ast.Eq()])):
            pass  # It is not run.
        case _ if not isinstance(node, SCOPES):
            for child in ast.iter_child_nodes(node):
                yield from _bound_by(child)


def _is_filler(node: ast.stmt) -> bool:
    match node:
        case ast.Pass() | ast.Expr(value=ast.Constant()):
            return True
        case ast.Return(value=None | ast.Constant(value=None)):
            return True
        case ast.Raise(exc=ast.Name(id=name) | ast.Call(func=ast.Name(id=name))):
            return name == "NotImplementedError"
    return False
