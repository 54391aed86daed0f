"""One function of a published solution: to read, to put in order, or to put in a student's file."""

import ast
import tokenize
from collections.abc import Iterator
from dataclasses import dataclass
from io import StringIO
from random import Random

from classifylab.errors import InputError
from classifylab.grading.runner.outline import Outline
from classifylab.grading.runner.salvage import read_statements

UNREADABLE = (
    "Python cannot read this order. The indent goes deeper just after a line that ends in a colon, "
    "and nowhere else."
)


@dataclass(frozen=True)
class Part:
    code: str
    """The function, below whatever it needs that the starter lacks."""
    heading: str
    """The same, without the function's docstring and body."""
    lines: list[str]
    """The body's, shuffled. There are none if they have only one order."""


class Function:
    """A function in a solution."""

    def __init__(self, solution: str, starter: str, name: str) -> None:
        outline, given = _outline(solution, name), _outline(starter, name).binding
        definition = outline.definition(name)
        assert definition and isinstance(definition.node, ast.FunctionDef)
        node, self.text = definition.node, definition.text
        self.needs = [each.text for each in outline.needed_by(name, avoiding=given)]
        self.needs.remove(self.text)
        lines = list(_logical_lines(self.text))
        start = len(node.decorator_list) + 1
        self.header = lines[:start]
        body_start = start + (ast.get_docstring(node) is not None)
        self.docstring, self.body = lines[start:body_start], lines[body_start:]


def part(solution: str, starter: str, name: str) -> Part:
    function = Function(solution, starter, name)
    lines = function.body.copy() if len(set(function.body)) > 1 else []
    dice = Random(name)
    while lines and lines[-1] == function.body[-1]:  # Or the shuffle might be an answer.
        dice.shuffle(lines)
    return Part(
        code="\n\n\n".join([*function.needs, function.text]),
        heading="\n\n\n".join([*function.needs, "\n".join(function.header)]),
        lines=lines,
    )


def arranged(solution: str, starter: str, name: str, lines: list[str]) -> dict[str, str]:
    """The function with its lines in this order, the solution with that in it, and advice.

    Many orders may be right, so the tests decide. The advice is for when they fail.
    """
    function = Function(solution, starter, name)
    text = "\n".join([*function.header, *function.docstring, *lines])
    try:
        compile(text, name, "exec", dont_inherit=True)
    except SyntaxError:
        return {"code": "", "file": "", "advice": UNREADABLE}
    right = next((i for i, line in enumerate(lines) if line != function.body[i]), len(lines))
    stay = "The first line can" if right == 1 else f"The first {right} lines can"
    return {
        "code": "\n\n\n".join([*function.needs, text]),
        "file": _replacing(solution, name, text),
        "advice": f"{stay} stay in place." if right else "",
    }


def put_in(source: str, name: str, code: str) -> str:
    """The student's file, with `code` in the place of their function of this name."""
    *needs, function = _outline(code, name).statements
    theirs = _outline(source, name)
    present = {each.text for each in theirs.statements}
    lacking = [each for each in needs if each.text not in present]
    for each in lacking:
        if taken := [own for own in each.binds if own in theirs.binding and not each.is_import]:
            raise InputError(f"Your file has its own {taken[0]}. Rename that first.")
    return _replacing(source, name, "\n\n\n".join(each.text for each in [*lacking, function]))


def _replacing(source: str, name: str, text: str) -> str:
    definition = _outline(source, name).definition(name)
    if not (definition and definition.is_definition):
        return f"{source.rstrip()}\n\n\n{text}\n".lstrip("\n")
    lines, start = source.split("\n"), definition.line - 1
    # One with a syntax error runs on to the next statement, over comments that are not its own.
    own = [bool(line.strip()) and line[0] != "#" for line in definition.text.split("\n")]
    lines[start : start + len(own) - own[::-1].index(True)] = [text]
    return "\n".join(lines)


def _outline(source: str, name: str) -> Outline:
    statements, _ = read_statements(source, [name])
    # An import inside a function is listed by itself as well.
    return Outline([each for each in statements if not (each.is_import and each.text[0].isspace())])


def _logical_lines(text: str) -> Iterator[str]:
    """A statement that is spread over several lines counts as one. Comments are left out."""
    lines, first = text.split("\n"), 0
    last_end = (0, 0)
    for token in tokenize.generate_tokens(StringIO(text).readline):
        if token.type == tokenize.NEWLINE:
            row, column = last_end
            yield "\n".join([*lines[first - 1 : row - 1], lines[row - 1][:column]])
            first = 0
        elif token.string.strip() and token.type != tokenize.COMMENT:
            first, last_end = first or token.start[0], token.end
