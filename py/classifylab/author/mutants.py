"""Small changes to a program, one at a time."""

import ast
import copy
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

type Part = ast.AST | list[ast.stmt]
type Changes = Callable[[Part, ast.FunctionDef], Iterable[Part]]

SWAPS: dict[type, type] = {
    ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Add, ast.Div: ast.FloorDiv,
    ast.FloorDiv: ast.Div, ast.Mod: ast.FloorDiv, ast.Pow: ast.Mult, ast.Lt: ast.LtE,
    ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt, ast.Eq: ast.NotEq, ast.NotEq: ast.Eq,
    ast.In: ast.NotIn, ast.NotIn: ast.In, ast.And: ast.Or, ast.Or: ast.And,
}  # fmt: skip
OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any"}
# Calls that often make no difference on easy cases.
TIDYING = {"abs", "sorted", "reversed", "set", "round", "lower", "upper", "strip", "casefold"}


@dataclass
class Mutant:
    tree: ast.Module
    function: ast.FunctionDef
    line: int
    holder: Any
    """The list, or the node's attributes, where the original part is."""
    key: str | int
    changed: Part

    def source(self) -> str:
        original, self.holder[self.key] = self.holder[self.key], self.changed
        text = ast.unparse(self.tree)
        self.holder[self.key] = original
        return text

    def __str__(self) -> str:
        before = self.holder[self.key]
        if isinstance(self.changed, ast.Pass):
            return f"leave out `{_brief(before)}`"
        return f"`{_brief(before)}` as `{_brief(self.changed)}`"


def small_slips(node: Part, _: ast.FunctionDef) -> Iterator[Part]:
    """The kind of change that a student makes without noticing."""
    match node:
        case ast.BinOp(op=op) | ast.BoolOp(op=op) | ast.AugAssign(op=op) if type(op) in SWAPS:
            yield altered(node, op=SWAPS[type(op)]())
        case ast.Compare(ops=ops):
            for i, comparison in enumerate(ops):
                if type(comparison) in SWAPS:
                    yield altered(node, ops=[*ops[:i], SWAPS[type(comparison)](), *ops[i + 1 :]])
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value)):
            yield from (ast.Constant(value + 1), ast.Constant(value - 1))
        case ast.UnaryOp(operand=inner):
            yield inner
        case ast.Call(func=ast.Name(id=name), args=[inner, *_]) if name in TIDYING:
            yield inner
        case ast.Call(func=ast.Attribute(value=inner, attr=name), args=[]) if name in TIDYING:
            yield inner
        case ast.Name(id=name, ctx=ast.Load()) if name in OPPOSITES:
            yield ast.Name(OPPOSITES[name])
        case ast.If(orelse=[]) | ast.Break() | ast.Continue():
            yield ast.Pass()


def mutants(
    source: str, names: Collection[str], changes: Changes = small_slips
) -> Iterator[Mutant]:
    """Every mutant of the named top-level functions."""
    tree = ast.parse(source)
    for function in tree.body:
        if isinstance(function, ast.FunctionDef) and function.name in names:
            for holder, key in _places(function):
                line = getattr(holder[key], "lineno", function.lineno)
                for changed in changes(holder[key], function):
                    yield Mutant(tree, function, line, holder, key, changed)


def altered[Node: ast.AST](node: Node, **fields: Any) -> Node:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _places(node: ast.AST) -> Iterator[tuple[Any, str | int]]:
    """A container and key for each part of the code, annotations and decorators apart."""
    for field, value in ast.iter_fields(node):
        if field in ("annotation", "returns", "decorator_list"):
            continue
        if isinstance(value, ast.AST):
            yield vars(node), field
            yield from _places(value)
        elif isinstance(value, list):
            if field in ("body", "orelse"):
                yield vars(node), field
            for index, item in enumerate(value):
                if isinstance(item, ast.AST):
                    yield value, index
                    yield from _places(item)


def _brief(node: Part) -> str:
    if isinstance(node, list):
        return " / ".join(map(_brief, node))
    return " ".join(ast.unparse(node).split()) or type(node).__name__
