"""Small changes to a program, one at a time."""

import ast
import copy
from dataclasses import dataclass

OPERATORS = [
    [ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Pow],
    [ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq, ast.Is],
    [ast.In, ast.NotIn],
    [ast.And, ast.Or],
    [ast.BitOr, ast.BitAnd, ast.BitXor],
]
LIBRARY_NAMES = [
    ["min", "max", "sum", "len"],
    ["sorted", "list", "set"],
    ["log", "log2", "log10", "log1p"],
    ["pstdev", "stdev", "pvariance"],
    ["mean", "fmean", "median"],
    ["keys", "values"],
    ["get", "setdefault", "pop"],
    ["append", "extend"],
]
# `_` stands for the expression.
WRAPPERS = """_ + 1; _ - 1; -_; abs(_); int(_); round(_); round(_, 2); round(_, 6); _ + 1e-6
    max(_, 1); max(_, 1e-6); min(_, 10); min(_, 100); (_ or 1); not _; _[1:]; _[:-1]; _[::-1]
    _[:10]; _[:100]; sorted(_); list(dict.fromkeys(_)); _.lower(); _.strip('!')"""


@dataclass
class Mutant:
    tree: ast.Module
    function: ast.FunctionDef
    holder: dict | list
    key: str | int
    changed: ast.AST | list

    def __str__(self):
        return f"{self.function.name}: {_brief(self.holder[self.key])}  ->  {_brief(self.changed)}"

    def source(self):
        original, self.holder[self.key] = self.holder[self.key], self.changed
        text = ast.unparse(self.tree)
        self.holder[self.key] = original
        return text


def mutants(source, names):
    """Every mutant of the named top-level functions."""
    tree = ast.parse(source)
    for function in tree.body:
        if isinstance(function, ast.FunctionDef) and function.name in names:
            variables = sorted(_variables(function))
            for holder, key in _places(function):
                for changed in _changes(holder[key], variables):
                    yield Mutant(tree, function, holder, key, changed)


def _variables(function):
    nodes = list(ast.walk(function))
    stored = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    return stored | {n.arg for n in nodes if isinstance(n, ast.arg)}


def _places(node):
    """A container and key for each part of the code, annotations apart."""
    for field, value in ast.iter_fields(node):
        if field in ("annotation", "returns"):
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


def _changes(node, variables):
    if isinstance(node, list):
        yield from _block_changes(node)
    elif isinstance(node, ast.expr):
        if isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
            yield from _expression_changes(node, variables)
    else:
        yield from (other() for other in _others(type(node), OPERATORS))


def _block_changes(block):
    for index, statement in enumerate(block):
        before, after = block[:index], block[index + 1 :]
        yield [*before, ast.Pass(), *after]
        if isinstance(statement, ast.AugAssign):
            yield [*before, ast.Assign([statement.target], statement.value, lineno=0), *after]
        if isinstance(statement, ast.For | ast.While | ast.If):
            body = statement.body
            if after:  # The next line indented, or the line before moved inside.
                yield [*before, _with(statement, body=[*body, after[0]]), *after[1:]]
            if before:
                yield [*before[:-1], _with(statement, body=[before[-1], *body]), *after]
            if len(body) > 1:  # The last line not indented.
                yield [*before, _with(statement, body=body[:-1]), body[-1], *after]


def _expression_changes(node, variables):
    if isinstance(node, ast.Constant):
        if isinstance(node.value, int | float):
            yield from map(
                ast.Constant, sorted({0, 3, node.value + 1, node.value - 1} - {node.value})
            )
        return
    if isinstance(node, ast.Attribute):
        yield from (_with(node, attr=other) for other in _others(node.attr, LIBRARY_NAMES))
        return
    if isinstance(node, ast.Name):
        others = _others(node.id, [variables, *LIBRARY_NAMES])
        yield from (ast.Name(other, ast.Load()) for other in others)
        if node.id not in variables:
            return
        yield from map(ast.Constant, (0, 1, 3))
    if isinstance(node, ast.BinOp):
        yield from (node.left, node.right, _with(node, left=node.right, right=node.left))
    if isinstance(node, ast.Call):
        yield from node.args[:1]
        for i in range(len(node.args) - 1):
            swapped = [*node.args[:i], node.args[i + 1], node.args[i], *node.args[i + 2 :]]
            yield _with(node, args=swapped)
    if not isinstance(node, ast.Slice | ast.Starred | ast.Lambda | ast.FormattedValue):
        for wrapper in WRAPPERS.replace("\n", ";").split(";"):
            code = wrapper.strip().replace("_", f"({ast.unparse(node)})")
            yield ast.parse(code, mode="eval").body


def _others(item, groups):
    return [other for group in groups if item in group for other in group if other != item]


def _with(node, **fields):
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _brief(node):
    if isinstance(node, list):
        return " / ".join(map(_brief, node))
    return " ".join(ast.unparse(node).split()) or type(node).__name__
