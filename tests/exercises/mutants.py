"""Far more changes to a program than `classify-lab check` tries."""

import ast

from classifylab.author.mutants import altered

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


def many_slips(node, function):
    if isinstance(node, list):
        yield from _block_changes(node)
    elif isinstance(node, ast.expr):
        if isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
            yield from _expression_changes(node, sorted(_variables(function)))
    else:
        yield from (other() for other in _others(type(node), OPERATORS))


def _variables(function):
    nodes = list(ast.walk(function))
    stored = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    return stored | {n.arg for n in nodes if isinstance(n, ast.arg)}


def _block_changes(block):
    for index, statement in enumerate(block):
        before, after = block[:index], block[index + 1 :]
        yield [*before, ast.Pass(), *after]
        if isinstance(statement, ast.AugAssign):
            yield [*before, ast.Assign([statement.target], statement.value, lineno=0), *after]
        if isinstance(statement, ast.For | ast.While | ast.If):
            body = statement.body
            if after:  # The next line indented, or the line before moved inside.
                yield [*before, altered(statement, body=[*body, after[0]]), *after[1:]]
            if before:
                yield [*before[:-1], altered(statement, body=[before[-1], *body]), *after]
            if len(body) > 1:  # The last line not indented.
                yield [*before, altered(statement, body=body[:-1]), body[-1], *after]


def _expression_changes(node, variables):
    if isinstance(node, ast.Constant):
        if isinstance(node.value, int | float):
            yield from map(
                ast.Constant, sorted({0, 3, node.value + 1, node.value - 1} - {node.value})
            )
        return
    if isinstance(node, ast.Attribute):
        yield from (altered(node, attr=other) for other in _others(node.attr, LIBRARY_NAMES))
        return
    if isinstance(node, ast.Name):
        others = _others(node.id, [variables, *LIBRARY_NAMES])
        yield from (ast.Name(other, ast.Load()) for other in others)
        if node.id not in variables:
            return
        yield from map(ast.Constant, (0, 1, 3))
    if isinstance(node, ast.BinOp):
        yield from (node.left, node.right, altered(node, left=node.right, right=node.left))
    if isinstance(node, ast.Call):
        yield from node.args[:1]
        for i in range(len(node.args) - 1):
            swapped = [*node.args[:i], node.args[i + 1], node.args[i], *node.args[i + 2 :]]
            yield altered(node, args=swapped)
    if not isinstance(node, ast.Slice | ast.Starred | ast.Lambda | ast.FormattedValue):
        for wrapper in WRAPPERS.replace("\n", ";").split(";"):
            code = wrapper.strip().replace("_", f"({ast.unparse(node)})")
            yield ast.parse(code, mode="eval").body


def _others(item, groups):
    return [other for group in groups if item in group for other in group if other != item]
