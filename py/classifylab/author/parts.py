"""Takes an exercise file's text apart: the starter, the solution, and each wrong program."""

import ast
import tokenize
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from io import StringIO
from itertools import takewhile
from pathlib import Path

from classifylab.author.blame import ExerciseError
from classifylab.author.undecorated import Undecorated
from classifylab.grading.runner.outline import Outline
from classifylab.grading.runner.statements import Statement, compile_statements

LIBRARIES = ("numpy",)
# What `from … import` can bring in that counts without being named again.
UNNAMED = ("*", "annotations")


class Parts:
    def __init__(self, path: Path, text: str) -> None:
        plain = Undecorated(path, text)
        self.path, self.tree, self.tasks = path, plain.tree, plain.tasks
        self.function_on, self._attached = plain.function_on, plain.attached
        self._lines = plain.lines
        # The runner would lift a library's import out of its function.
        starts = {(node.lineno, node.col_offset) for node in self.tree.body}
        self.outline = Outline(
            [
                each
                for each in compile_statements(self._lines)
                if each.node and (each.node.lineno, each.node.col_offset) in starts
            ]
        )
        self._statements_on = Counter(
            line for node in self.tree.body for line in {node.lineno, node.end_lineno}
        )

    @property
    def docstring(self) -> str:
        return ast.get_docstring(self.tree) or ""

    @cached_property
    def libraries(self) -> list[str]:
        return [library for library in LIBRARIES if library in _packages_in(self.tree)]

    @cached_property
    def given(self) -> list[Statement]:
        """The public statements, and the imports that they or the tasks use."""
        stubs = Outline(compile_statements("\n".join(map(self._stub, self.tasks)).split("\n")))
        in_signatures = {name for each in stubs.statements for name in each.reads}
        in_bodies = {name for task in self.tasks for name in self.definition(task).reads}
        imports = {
            name for each in self.outline.statements if each.is_import for name in each.binds
        }
        public = {
            name
            for each in self.outline.statements
            if not (self._is_private(each) or self._tries_a_task(each))
            for name in each.binds
            if name not in imports and name != "_"
        }
        roots = public | in_signatures | {name for name in in_bodies & imports if name[0] != "_"}
        needed = self.outline.needed_by(
            *roots.difference(self.tasks), *UNNAMED, avoiding=self.tasks
        )
        for statement in filter(self._is_private, needed):
            if statement.binds != ("*",):
                self._refuse_use_of(statement, needed)
        return [each for each in needed if not self._is_private(each)]

    def given_text(self) -> list[str]:
        return [self._text(each) for each in self.given]

    def starter_blocks(self) -> list[str]:
        """The starter's top-level statements, grouped as a person would lay them out."""
        return self._blocks(self.given, stubbed=self.tasks)

    def starter(self) -> str:
        return self._document(self.starter_blocks())

    def solution(self) -> str:
        return self._document(self._blocks([*self.given, *self._needed_by(*self.tasks)]))

    def solution_without(self, task: str) -> list[tuple[str, list[str]]]:
        """Each statement that the other tasks need, with the names of those that need it."""
        others = [name for name in self.tasks if name != task]
        needs = {name: set(self._needed_by(name, avoiding=[task])) for name in others}
        return [
            (self._text(each), users)
            for each in self.outline.statements
            if (users := [name for name in others if each in needs[name]])
        ]

    def program(self, *names: str) -> str:
        """All that these names need, each statement still on its own line of the file."""
        lines: list[str] = []
        for statement in self._in_order([*self.given, *self._needed_by(*names)]):
            if statement.line <= len(lines):
                lines[-1] += f"; {self._text(statement)}"
            else:
                lines += [""] * (statement.line - len(lines) - 1)
                lines += self._text(statement).split("\n")
        return "\n".join(lines)

    def definition(self, task: str) -> Statement:
        found = [each for each in self.outline.binding.get(task, []) if each.is_definition]
        if len(found) > 1:
            raise ExerciseError(self.path, found[-1].line, f"`{task}` is defined twice.")
        return found[0]

    def _is_private(self, statement: Statement) -> bool:
        return "classifylab" in _packages_in(statement.node) or any(
            name in self._attached or (name[0] == "_" and (name != "_" or statement.is_definition))
            for name in statement.binds
        )

    def _tries_a_task(self, statement: Statement) -> bool:
        """Such as `print(answer := f(3))`, which would stop the starter from loading."""
        assert statement.node
        calls = (each for each in ast.walk(statement.node) if isinstance(each, ast.Call))
        return not statement.is_definition and any(ast.unparse(c.func) in self.tasks for c in calls)

    def _refuse_use_of(self, private: Statement, given: Sequence[Statement]) -> None:
        name = next((n for n in private.binds if n[0] == "_"), private.binds[0])
        users = [*given, *map(self.definition, self.tasks)]
        user = next((e for e in users if name in e.reads and not self._is_private(e)), private)
        raise ExerciseError(
            self.path,
            user.line,
            f"This would stand in the starter, but it uses `{name}`, which would not. A name goes "
            "in the starter unless it begins with `_`, so rename one or the other.",
        )

    def _needed_by(self, *names: str, avoiding: Collection[str] = ()) -> list[Statement]:
        needed = self.outline.needed_by(*names, *UNNAMED, avoiding=avoiding)
        return [each for each in needed if not (each.binds == ("*",) and self._is_private(each))]

    def _in_order(self, statements: Iterable[Statement]) -> list[Statement]:
        wanted = set(statements)
        return [each for each in self.outline.statements if each in wanted]

    def _blocks(self, statements: Iterable[Statement], stubbed: Sequence[str] = ()) -> list[str]:
        stubs = {self.definition(task): self._stub(task) for task in stubbed}
        blocks: list[str] = []
        kind = None
        for each in self._in_order([*statements, *stubs]):
            text = stubs.get(each) or "\n".join([*self._comment_above(each), self._text(each)])
            if not each.is_definition and kind == (each.is_import, False):
                blocks[-1] += f"\n{text}"
            else:
                blocks.append(text)
            kind = each.is_import, each.is_definition
        return blocks

    def _document(self, blocks: Sequence[str]) -> str:
        heading = self._text(self.outline.statements[0]) + "\n\n" if self.docstring else ""
        return heading + "\n\n\n".join(blocks) + "\n"

    def _text(self, statement: Statement) -> str:
        assert statement.node
        ends = statement.node.lineno, statement.node.end_lineno
        if statement.is_import or any(self._statements_on[line] > 1 for line in ends):
            return ast.unparse(statement.node)
        return statement.text

    def _comment_above(self, statement: Statement) -> list[str]:
        """Unless it also touches something that is kept back, which it may be about."""
        above = [] if statement.is_import else reversed(self._lines[: statement.line - 1])
        comment = list(takewhile(lambda line: line.startswith("#"), above))[::-1]
        touched = statement.line - len(comment) - 1
        if not touched or not self._lines[touched - 1].strip():
            return comment
        return comment * any(
            each.node.end_lineno == touched
            for each in self.outline.statements
            if each.node and (each.is_import or each in self.given)
        )

    def _stub(self, task: str) -> str:
        """The signature and docstring as written, and nothing else."""
        node = self.definition(task).node
        assert isinstance(node, ast.FunctionDef)
        lines = self._lines[node.lineno - 1 : node.end_lineno]
        depth = 0
        for token in tokenize.generate_tokens(StringIO("\n".join(lines)).readline):
            depth += (token.string in ("(", "[", "{")) - (token.string in (")", "]", "}"))
            if token.string == ":" and depth == 0:
                break
        row, column = token.end
        first = node.body[0]
        indent = self._lines[first.lineno - 1][: first.col_offset]
        indent = indent if indent.isspace() else "    "
        body = ["raise NotImplementedError"]
        if ast.get_docstring(node) is not None:
            body.insert(0, ast.get_source_segment("\n".join(self._lines), first) or "")
        return "\n".join([*lines[: row - 1], lines[row - 1][:column], *(indent + s for s in body)])


def _packages_in(code: ast.AST | None) -> Iterator[str]:
    for node in ast.walk(code) if code else ():
        match node:
            case ast.Import(names=aliases):
                yield from (alias.name.partition(".")[0] for alias in aliases)
            case ast.ImportFrom(module=str(module)):
                yield module.partition(".")[0]
