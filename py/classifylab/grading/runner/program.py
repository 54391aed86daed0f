"""Loads a student's file as far as it goes."""

import builtins
import re
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from keyword import kwlist
from types import CodeType, ModuleType
from typing import Any

from classifylab.grading.protocol import NOT_WRITTEN, Request
from classifylab.grading.runner.budget import STEPS_TO_START, TIMES_THE_SOLUTION
from classifylab.grading.runner.faults import Fault, NotAvailable, OutOfSteps, describe
from classifylab.grading.runner.guard import Guard
from classifylab.grading.runner.missing import why_missing
from classifylab.grading.runner.outline import Outline
from classifylab.grading.runner.packed import unpack_statements
from classifylab.grading.runner.salvage import read_statements
from classifylab.grading.runner.statements import Statement, compile_statements, is_standard

type Function = Callable[..., Any]

STEPS_PER_IMPORT = 10


class Program:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.names = request["names"]
        self.guard = Guard()
        self.outline = Outline([])
        self.notes: list[str] = []
        self.lost: dict[str, Fault] = {}
        """Why each name that the file failed to define is missing."""
        self.replaced: dict[str, Any] = {}
        """The student's own version of each function that has a stand-in."""
        self.loading_cost = 0
        self._tools: dict[str, Any] = {}
        """The last function or module that each name stood for."""
        self._hidden_on: dict[str, int] = {}
        self._steps = STEPS_TO_START + TIMES_THE_SOLUTION * request["loading_cost"]
        self._imported: dict[ModuleType, dict[str, Any]] = {}
        self._module = ModuleType(request["module"])
        self.globals = vars(self._module)
        self.globals["__file__"] = f"{request['module']}.py"
        self.globals["__builtins__"] = vars(builtins) | {
            "__import__": self._import,
            "input": _refuse_input,
            "print": self.guard.print,
            "breakpoint": lambda: None,
        }

    @contextmanager
    def running(self) -> Iterator[None]:
        """All of the student's code runs inside this, and leaves the interpreter as it was."""
        name = self._module.__name__
        sys.modules.setdefault(name, self._module)  # Dataclasses look their module up.
        try:
            with self.guard.installed():
                yield
        finally:
            if sys.modules.get(name) is self._module:
                del sys.modules[name]
            for module, contents in self._imported.items():
                vars(module).update(contents)  # A slip such as `math.sqrt = 2` must not last.

    def read(self) -> None:
        if packed := self.request["packed"]:
            statements = unpack_statements(packed)
        else:
            self.guard.steps = sys.maxsize  # Guarded only to catch the compiler's warnings.
            source = self.request["source"]
            statements, self.notes = self.guard.run(read_statements, source, self.names)
        self.outline = Outline(statements)

    def load(self, stand_ins: Mapping[str, Function]) -> None:
        """Run each statement that was read, passing over those that fail."""
        self.globals.update(stand_ins)
        self._supply_given()
        statements = self.outline.statements
        if self.request["definitions_only"]:
            statements = self.outline.needed_by(*self.names, "*")
        for statement in statements:
            if self._would_undo_work(statement):
                continue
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

    def function(self, name: str) -> Function | Fault:
        """One of the exercise's functions, or why there is none to call."""
        function: Function | None = self.globals.get(name)
        if callable(function):
            definition = self.outline.definition(name)
            # A later assignment, such as `distance = math.dist`, may have replaced the stub.
            line = getattr(getattr(function, "__code__", None), "co_firstlineno", 0)
            if definition and definition.is_stub and definition.line == line:
                return Fault(NOT_WRITTEN, "Not written yet.", line)
            return function
        return self.lost.get(name) or why_missing(name, self.outline.statements, self.names)

    def imports(self, module: str) -> bool:
        return any(each.__name__ == module for each in self._imported)

    def _supply_given(self) -> None:
        """What the starter held, and the file uses but has lost, is no part of the work."""
        text = "\n".join(self.request["given"])
        unbound = set(re.findall(r"\w+", text)).difference(self.outline.binding, kwlist)
        statements = self.outline.statements if unbound else ()
        lacking = {name for each in statements for name in each.reads_among(unbound)}
        if not lacking:
            return
        given = Outline(compile_statements(text.split("\n"), filename="<the starter>"))
        lacking &= given.binding.keys()
        for statement in given.needed_by(*lacking):
            self._execute(statement)
        self.notes += [
            f"The starter's `{name}` is missing from this file. It was put back for the tests: "
            "copy it in again."
            for name in sorted(lacking)
        ]

    def _would_undo_work(self, statement: Statement) -> bool:
        """A notebook often holds the starter's stub as well as the finished function."""
        if not statement.is_stub:
            return False
        written = self.outline.definition(statement.binds[0])
        if not written or written.is_stub or not written.is_definition:
            return False
        if written.line < statement.line:
            self.notes.append(
                f"Line {statement.line} defines `{statement.binds[0]}` again, with nothing in it. "
                f"The version on line {written.line} was tested."
            )
        return True

    def _execute(self, statement: Statement) -> None:
        if isinstance(statement.code, Fault):
            self._pass_over(statement, statement.code)
            return
        self.guard.steps = self._steps
        try:
            self.guard.run(exec, statement.code, self.globals)
            self.loading_cost += self._steps - self.guard.steps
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

    def _pass_over(self, statement: Statement, fault: Fault) -> None:
        self.lost.update(dict.fromkeys(statement.binds, fault))
        if not statement.kind and statement.is_definition and statement.binds[0] in self.names:
            self.globals.pop(statement.binds[0], None)  # Its own verdict gives the error.
        else:
            self.notes.append(f"Line {statement.line} was passed over. {fault.message}")

    def _keep_functions(self, statement: Statement, before: dict[str, Any]) -> None:
        """Undo the likes of `distance = distance(a, b)`, and remark on a second `def`."""
        for name, function in before.items():
            now = self.globals.get(name)
            if now is function or not callable(function) or not statement.kind:
                continue
            if not callable(now):
                self.globals[name] = function
                self.notes.append(_hiding(name, statement.line))
            elif statement.kind == "FunctionDef":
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
        code = "\n".join(each.text for each in self.outline.statements if each.is_definition)
        uses = set(re.findall(r"(?<![.\w])\w+[(.]", code))
        for name, line in self._hidden_on.items():
            tool = self._tools.get(name, vars(builtins).get(name))
            if name + ("(" if callable(tool) else ".") in uses and name not in self.names:
                self.globals[name] = tool
                self.notes.append(_hiding(name, line))

    def _import(self, name: str, *details: Any, **options: Any) -> ModuleType:
        package, libraries = name.partition(".")[0] or ".", self.request["libraries"]
        if not is_standard(package) and package not in libraries:
            if name == self._module.__name__:  # A notebook imports the file that it wrote.
                return self._module
            language = " and ".join(["plain Python", *libraries])
            reason = f"The exercise is {language} in one file, so `{package}` is not available."
            raise NotAvailable(reason, name=package)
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
