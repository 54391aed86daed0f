"""Loads a student's file as far as it goes."""

import ast
import builtins
import re
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from types import CodeType, ModuleType
from typing import Any

from classifylab.grading.guard import Guard
from classifylab.grading.missing import why_missing
from classifylab.grading.problems import (
    FILENAME,
    NOT_WRITTEN,
    NotPlainPython,
    OutOfSteps,
    Problem,
    describe,
)
from classifylab.grading.statements import ASSIGNS, Statement, is_standard, read_statements

Function = Callable[..., Any]

STEPS_PER_STATEMENT = 1_000_000
STEPS_PER_IMPORT = 10


class Program:
    def __init__(self, source: str, names: Sequence[str]) -> None:
        self.names = names
        self.guard = Guard()
        self.notes: list[str] = []
        self.lost: dict[str, Problem] = {}
        """Why each name that the file failed to define is missing."""
        self.replaced: dict[str, Any] = {}
        """The student's own version of each function that has a stand-in."""
        self._source = source
        self._statements: list[Statement] = []
        self._binding: dict[str, list[Statement]] = {}
        self._tools: dict[str, Any] = {}
        """The last function or module that each name stood for."""
        self._hidden_on: dict[str, int] = {}
        self._steps = STEPS_PER_STATEMENT
        self._imported: dict[ModuleType, dict[str, Any]] = {}
        self._module = ModuleType("classify")
        self.globals = vars(self._module)
        self.globals["__file__"] = FILENAME
        self.globals["__builtins__"] = vars(builtins) | {
            "__import__": self._import,
            "input": _refuse_input,
            "print": self.guard.print,
            "breakpoint": lambda: None,
        }

    @contextmanager
    def running(self) -> Iterator[None]:
        """All of the student's code runs inside this, and leaves the interpreter as it was."""
        sys.modules["classify"] = self._module  # Dataclasses look their module up.
        try:
            with self.guard.installed():
                yield
        finally:
            sys.modules.pop("classify", None)
            for module, contents in self._imported.items():
                vars(module).update(contents)  # A slip such as `math.sqrt = 2` must not last.

    def read(self) -> None:
        self.guard.steps = sys.maxsize  # Guarded only to catch the compiler's warnings.
        self._statements = self.guard.run(read_statements, self._source, self.names)
        for statement in self._statements:
            for name in statement.binds:
                self._binding.setdefault(name, []).append(statement)

    def load(self, stand_ins: Mapping[str, Function], definitions_only: bool = False) -> None:
        """Run each statement that was read, passing over those that fail."""
        self.globals.update(stand_ins)
        for statement in _definitions(self._statements) if definitions_only else self._statements:
            before = {name: self.globals.get(name) for name in self.names}
            self._execute(statement)
            self._watch_names(statement)
            self._keep_functions(statement, before)
            # Swapped at once, so that aliases and default arguments take the stand-in too.
            for name, stand_in in stand_ins.items():
                if self.globals.get(name) is not stand_in:
                    self.replaced[name] = self.globals.get(name)
                    self.globals[name] = stand_in
        self._restore_hidden_names()

    def function(self, name: str) -> Function | Problem:
        """One of the exercise's functions, or why there is none to call."""
        function: Function | None = self.globals.get(name)
        if callable(function):
            definition = self.definition(name)
            # A later assignment, such as `distance = math.dist`, may have replaced the stub.
            line = getattr(getattr(function, "__code__", None), "co_firstlineno", 0)
            if definition and definition.is_stub and definition.line == line:
                return Problem(NOT_WRITTEN, "Not written yet.", line)
            return function
        return self.lost.get(name) or why_missing(name, self._statements, self.names)

    def definition(self, name: str) -> Statement | None:
        """The statement that last defines the name, preferring a `def` to an assignment."""
        found = self._binding.get(name, [])
        functions = [each for each in found if not ASSIGNS.match(each.text)]
        return (functions or found)[-1] if found else None

    def _execute(self, statement: Statement) -> None:
        if isinstance(statement.code, Problem):
            self._pass_over(statement, statement.code)
            return
        if statement.remark:
            self.notes.append(statement.remark)
        self.guard.steps = self._steps
        try:
            self.guard.run(exec, statement.code, self.globals)
        except BaseException as error:
            if isinstance(error, MemoryError):
                self._empty_containers(statement.code)
            if isinstance(error, OutOfSteps):
                self._steps //= 2  # However many loops are endless, loading stays quick.
            self._pass_over(statement, describe(error, self.lost)._replace(line=statement.line))

    def _empty_containers(self, code: CodeType) -> None:
        """Give back the memory that a statement filled, or nothing after it could run."""
        for name in code.co_names:
            if isinstance(container := self.globals.get(name), list | dict | set):
                container.clear()

    def _pass_over(self, statement: Statement, problem: Problem) -> None:
        self.lost.update(dict.fromkeys(statement.binds, problem))
        if statement.is_broken_definition and statement.binds[0] in self.names:
            self.globals.pop(statement.binds[0], None)  # Its own verdict gives the error.
        else:
            self.notes.append(f"Line {statement.line} was passed over. {problem.message}")

    def _keep_functions(self, statement: Statement, before: dict[str, Any]) -> None:
        """Undo the likes of `distance = distance(a, b)`, and remark on a second `def`."""
        for name, function in before.items():
            now = self.globals.get(name)
            if now is function or not callable(function) or statement.node is None:
                continue
            if not callable(now):
                self.globals[name] = function
                self.notes.append(_hiding(name, statement.line))
            elif isinstance(statement.node, ast.FunctionDef):
                self.notes.append(
                    f"Line {statement.line} defines `{name}` again. Python keeps only the last."
                )

    def _watch_names(self, statement: Statement) -> None:
        for name in self.globals.keys() & getattr(statement.code, "co_names", ()):
            if callable(value := self.globals[name]) or isinstance(value, ModuleType):
                self._tools[name] = value
                self._hidden_on.pop(name, None)
            elif name in self._tools or callable(vars(builtins).get(name)):
                self._hidden_on.setdefault(name, statement.line)

    def _restore_hidden_names(self) -> None:
        """Undo the likes of `sum = 0` in scratch code, where a function still calls `sum`."""
        if not self._hidden_on:
            return
        kinds = ast.FunctionDef | ast.ClassDef
        code = "\n".join(each.text for each in self._statements if isinstance(each.node, kinds))
        uses = set(re.findall(r"(?<![.\w])\w+[(.]", code))
        for name, line in self._hidden_on.items():
            tool = self._tools.get(name, vars(builtins).get(name))
            if name + ("(" if callable(tool) else ".") in uses and name not in self.names:
                self.globals[name] = tool
                self.notes.append(_hiding(name, line))

    def _import(self, name: str, *details: Any, **options: Any) -> ModuleType:
        package = name.partition(".")[0] or "."
        if not is_standard(package):
            raise NotPlainPython(f"No module named {package!r}", name=package)
        # A flat price, or the cost would depend on what happened to be imported already.
        steps, self.guard.steps = self.guard.steps, sys.maxsize
        try:
            module = builtins.__import__(name, *details, **options)
        finally:
            self.guard.steps = steps - STEPS_PER_IMPORT
        if module not in self._imported and module is not sys:
            self._imported[module] = dict(vars(module))
        return module


def _hiding(name: str, line: int) -> str:
    return (
        f"Line {line} uses `{name}` as a variable, which would hide the real `{name}`. "
        "Give the variable another name."
    )


def _refuse_input(_prompt: object = "") -> str:
    """Far quicker to fail than the real one, which matters in a loop that asks again."""
    raise EOFError


def _definitions(statements: list[Statement]) -> list[Statement]:
    """Functions, classes and imports, and the variables that they use."""
    kinds = ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom | None
    used = {
        name
        for statement in statements
        if isinstance(statement.node, kinds) and isinstance(statement.code, CodeType)
        for name in _global_names(statement.code)
    }
    return [each for each in statements if isinstance(each.node, kinds) or used & set(each.binds)]


def _global_names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _global_names(constant)
