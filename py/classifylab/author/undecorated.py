"""An exercise file as plain Python: no `@task`, and a name of its own for every function."""

import ast
import re
from collections import Counter
from pathlib import Path

from classifylab.author.blame import ExerciseError


class Undecorated:
    """Everything stays on the line where it was."""

    def __init__(self, path: Path, text: str) -> None:
        self.tree = ast.parse(text)
        self.lines = text.split("\n")
        self._ours = {"task"} | {
            alias.asname or alias.name.partition(".")[0]
            for node in self.tree.body
            if isinstance(node, ast.Import | ast.ImportFrom) and "classifylab" in ast.unparse(node)
            for alias in node.names
        }
        self.tasks = self._find_tasks(path)
        self.function_on: dict[int, str] = {}
        """The name that tells each function from the rest, by the line on which it starts."""
        self.attached: set[str] = set()
        """The functions that make cases, are mistakes or test situations."""
        self._take_off_decorators()

    def _find_tasks(self, path: Path) -> list[str]:
        marked = [
            node
            for node in ast.walk(self.tree)
            if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef)
            and any(_root_of(each) in self._ours for each in node.decorator_list)
        ]
        for node in marked:
            if not isinstance(node, ast.FunctionDef) or node not in self.tree.body:
                message = f"`{node.name}` must be a plain `def` at the left edge, to be a task."
                raise ExerciseError(path, node.lineno, message)
        return [node.name for node in marked]

    def _take_off_decorators(self) -> None:
        functions = [node for node in self.tree.body if isinstance(node, ast.FunctionDef)]
        uses = Counter(node.name for node in functions)
        for node in functions:
            name = node.name
            if any(_root_of(each) in self.tasks for each in node.decorator_list):
                name = name if uses[name] == 1 and name != "_" else f"_on_line_{node.lineno}"
                header = self.lines[node.lineno - 1]
                self.lines[node.lineno - 1] = re.sub(r"def\s+\w+", f"def {name}", header, count=1)
                self.attached.add(name)
            first = min([node.lineno, *(each.lineno for each in node.decorator_list)])
            self.function_on[first] = name
            for decorator in node.decorator_list:
                if _root_of(decorator) in (*self._ours, *self.tasks):
                    self._blank(decorator)
        for statement in self.tree.body:  # Such as `f.cases(maker)`.
            if isinstance(statement, ast.Expr) and _root_of(statement.value) in self.tasks:
                self._blank(statement)
                named = (each.id for each in ast.walk(statement) if isinstance(each, ast.Name))
                self.attached.update(set(named).intersection(uses).difference(self.tasks))

    def _blank(self, node: ast.expr | ast.stmt) -> None:
        for line in range(node.lineno - 1, node.end_lineno or 0):
            self.lines[line] = ""


def _root_of(node: ast.expr) -> str:
    """The `a` of `a.b(c)`."""
    while isinstance(node, ast.Attribute | ast.Call):
        node = node.func if isinstance(node, ast.Call) else node.value
    return node.id if isinstance(node, ast.Name) else ""
