"""Takes an exercise file's text apart: the starter, the solution, and each wrong program."""

import ast
import re
import tokenize
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from io import StringIO
from itertools import takewhile
from pathlib import Path

from classifylab.author.blame import ExerciseError
from classifylab.grading.runner.outline import Outline
from classifylab.grading.runner.statements import Statement, compile_statements

LIBRARIES = ("numpy",)


class Parts:
    def __init__(self, path: Path, text: str, tasks: Sequence[str]) -> None:
        self.path, self.tasks = path, tasks
        self.tree = ast.parse(text)
        self.function_on: dict[int, str] = {}
        """The name that tells each function from the rest, by the line on which it starts."""
        self._attached: set[str] = set()
        """The functions that make cases, are mistakes or test situations."""
        self._lines = text.split("\n")
        self._take_off_decorators()
        self.outline = Outline(compile_statements(self._lines))
        self._statements_on = Counter(each.line for each in self.outline.statements)

    @property
    def docstring(self) -> str:
        return ast.get_docstring(self.tree) or ""

    @cached_property
    def libraries(self) -> list[str]:
        imported = {_package_of(each) for each in self.outline.statements}
        return [library for library in LIBRARIES if library in imported]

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
            if not self._is_private(each)
            for name in each.binds
            if name not in imports and name != "_"
        }
        roots = public | in_signatures | {name for name in in_bodies & imports if name[0] != "_"}
        needed = self.outline.needed_by(*roots.difference(self.tasks), "*", avoiding=self.tasks)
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

    def solution_without(self, task: str) -> str:
        others = [name for name in self.tasks if name != task]
        return "\n".join(self._blocks(self._needed_by(*others, avoiding=[task])))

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
        if len(found) != 1:
            problem = "is defined twice" if found else "must be a `def` at the left edge"
            raise ExerciseError(self.path, found[-1].line if found else 0, f"`{task}` {problem}.")
        return found[0]

    def _take_off_decorators(self) -> None:
        """Leave plain functions with names of their own, each on the line where it was."""
        ours = {
            alias.asname or alias.name.partition(".")[0]
            for node in self.tree.body
            if isinstance(node, ast.Import | ast.ImportFrom) and "classifylab" in ast.unparse(node)
            for alias in node.names
        } | {"task"}
        functions = [node for node in self.tree.body if isinstance(node, ast.FunctionDef)]
        uses = Counter(node.name for node in functions)
        for node in functions:
            name = node.name
            if any(_root_of(each) in self.tasks for each in node.decorator_list):
                name = name if uses[name] == 1 and name != "_" else f"_on_line_{node.lineno}"
                header = self._lines[node.lineno - 1]
                self._lines[node.lineno - 1] = re.sub(r"def\s+\w+", f"def {name}", header, count=1)
                self._attached.add(name)
            first = min([node.lineno, *(each.lineno for each in node.decorator_list)])
            self.function_on[first] = name
            for decorator in node.decorator_list:
                if _root_of(decorator) in (*ours, *self.tasks):
                    self._blank(decorator)
        for statement in self.tree.body:  # Such as `f.cases(maker)`.
            if isinstance(statement, ast.Expr) and _root_of(statement.value) in self.tasks:
                self._blank(statement)
                named = (each.id for each in ast.walk(statement) if isinstance(each, ast.Name))
                self._attached.update(set(named).intersection(uses).difference(self.tasks))

    def _blank(self, node: ast.expr | ast.stmt) -> None:
        for line in range(node.lineno - 1, node.end_lineno or 0):
            self._lines[line] = ""

    def _is_private(self, statement: Statement) -> bool:
        return _package_of(statement) == "classifylab" or any(
            name in self._attached or (name[0] == "_" and (name != "_" or statement.is_definition))
            for name in statement.binds
        )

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
        needed = self.outline.needed_by(*names, "*", avoiding=avoiding)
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
        heading = self.outline.statements[0].text + "\n\n" if self.docstring else ""
        return heading + "\n\n\n".join(blocks) + "\n"

    def _text(self, statement: Statement) -> str:
        assert statement.node
        if statement.is_import or self._statements_on[statement.line] > 1:
            return ast.unparse(statement.node)
        return statement.text

    def _comment_above(self, statement: Statement) -> list[str]:
        above = [] if statement.is_import else reversed(self._lines[: statement.line - 1])
        return list(takewhile(lambda line: line.startswith("#"), above))[::-1]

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


def _root_of(node: ast.expr) -> str:
    """The `a` of `a.b(c)`."""
    while isinstance(node, ast.Attribute | ast.Call):
        node = node.func if isinstance(node, ast.Call) else node.value
    return node.id if isinstance(node, ast.Name) else ""


def _package_of(statement: Statement) -> str:
    match statement.node:
        case ast.Import(names=[ast.alias(name=module)]) | ast.ImportFrom(module=str(module)):
            return module.partition(".")[0]
    return ""
