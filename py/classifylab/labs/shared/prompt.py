"""The `>>>` prompt on the student's file. Call this in the student's interpreter only.

The page sends the earlier entries with each new one. So when the file is edited, or Python has had
to be restarted, entering them again brings the prompt's variables back.
"""

import ast
import gc
import random
import re
import sys
import traceback
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import groupby
from textwrap import dedent
from types import CodeType, ModuleType
from typing import Any

from classifylab.errors import InputError
from classifylab.grading import characters
from classifylab.grading.judge.glossary import explained
from classifylab.grading.protocol import MAX_SOURCE, TOO_COSTLY_TO_REPEAT, loading_request
from classifylab.grading.runner.budget import STEPS_PER_FUNCTION
from classifylab.grading.runner.faults import FILENAME, describe
from classifylab.grading.runner.program import Program
from classifylab.labs.shared.tracing import Trace, Tracer, traced

RUN_FILE = "%run"
STEPS_PER_ENTRY = 10_000_000
LONGEST_VALUE = 5_000
MOST_PLACES = 6


@dataclass(frozen=True)
class File:
    module: str
    source: str
    names: list[str]
    libraries: list[str]


@dataclass(frozen=True)
class Place:
    line: int
    function: str
    text: str


@dataclass
class Answer:
    notes: list[str] = field(default_factory=list)
    """On the file, if it was loaded for this entry."""
    printed: str = ""
    value: str = ""
    error: str = ""
    places: list[Place] = field(default_factory=list)
    """The student's own lines that led to the error, outermost first."""
    can_repeat: bool = True


class Session:
    def __init__(self, file: File, earlier: Sequence[str]) -> None:
        if len(file.source) > MAX_SOURCE:
            raise InputError(f"The file is over the limit of {MAX_SOURCE // 1000} kB.")
        self.file = file
        self.entries: list[str] = []
        request = loading_request(file.source, file.module, file.names, libraries=file.libraries)
        self.program = Program(request)
        self.namespace = self.program.globals
        self._script: list[CodeType] = []
        """The file compiled as a whole, once it has been run as a script."""
        random.seed(0)  # So that entering the same again gives the same.
        with self.program.running():
            self.program.read()
            self.program.load({})
        self.program.guard.output.take()
        for text in earlier:
            self.enter(text)

    def enter(self, text: str, tracer: Tracer | None = None) -> Answer:
        self.entries.append(text)
        program, guard, answer = self.program, self.program.guard, Answer()
        # Tidying up is left until the guard is done, as it lets no line run once steps are out.
        with program.running(), ExitStack() as stack:
            guard.steps = STEPS_PER_FUNCTION if tracer else STEPS_PER_ENTRY
            try:
                answer.value = guard.run(self._evaluate, text, tracer, stack)
            except BaseException as error:
                answer.places = self._places(error)
                fault = describe(error, program.lost)
                answer.error = explained(fault.message)
                answer.can_repeat = fault.error not in TOO_COSTLY_TO_REPEAT
        answer.printed = guard.output.take()
        return answer

    def _evaluate(self, text: str, tracer: Tracer | None, stack: ExitStack) -> str:
        if text.split()[:1] == [RUN_FILE]:
            codes = self._script = [compile(self.file.source, FILENAME, "exec", dont_inherit=True)]
            self._become_main(stack)
        else:
            codes = _compiled(text)
        if tracer:
            stack.enter_context(tracer.following(self.program, *self._script))
        value = [eval(code, self.namespace) for code in codes][-1]
        shown = "" if value is None else repr(value)
        return shown if len(shown) <= LONGEST_VALUE else f"{shown[:LONGEST_VALUE]}…"

    def _become_main(self, stack: ExitStack) -> None:
        """Start with no names, as `python FILE` does. The prompt keeps those that it defines."""
        main = ModuleType("__main__")
        self.namespace = vars(main)
        self.namespace |= {key: self.program.globals[key] for key in ("__builtins__", "__file__")}
        stack.callback(sys.modules.__setitem__, "__main__", sys.modules["__main__"])
        sys.modules["__main__"] = main  # `doctest` and `unittest` look there.

    def _places(self, error: BaseException) -> list[Place]:
        lines = self.file.source.split("\n")
        found = [
            Place(line, frame.f_code.co_name, lines[line - 1].strip())
            for frame, line in traceback.walk_tb(error.__traceback__)
            if frame.f_code.co_filename == FILENAME and line
        ]
        if isinstance(error, SyntaxError) and error.filename == FILENAME and error.lineno:
            found.append(Place(error.lineno, "<module>", (error.text or "").strip()))
        return [place for place, _ in groupby(found)][-MOST_PLACES:]


_latest: Session | None = None


def enter(file: File, earlier: list[str], text: str) -> Answer:
    global _latest
    session, notes = _latest, []
    if not (session and session.file == file and session.entries == earlier):
        session = Session(file, earlier)
        notes = list(dict.fromkeys(session.program.notes))
    answer = session.enter(text)
    answer.notes = notes
    _latest = session
    if not answer.can_repeat:  # Its variables may hold the memory that the tests will need.
        _latest = session = None
        gc.collect()
    return answer


def trace(file: File, earlier: list[str], text: str) -> Trace:
    """Step through an entry, leaving the prompt's variables as they are."""
    tracer, answer = traced(lambda tracer: Session(file, earlier).enter(text, tracer))
    return tracer.trace(answer.error, crashed=bool(answer.error))


def _compiled(text: str) -> list[CodeType]:
    """The entry's statements, and then its last expression if it ends on one."""
    text = dedent(re.sub(r"(?m)^\s*(>>>|\.\.\.) ", "", text))  # Copied from a docstring.
    text = characters.repair(text, list(characters.find_odd(text)))
    tree = ast.parse(text, "<prompt>")
    parts: list[tuple[Any, str]] = [(tree, "exec")]
    if tree.body and isinstance(last := tree.body[-1], ast.Expr):
        tree.body.pop()
        parts.append((ast.Expression(last.value), "eval"))
    return [compile(part, "<prompt>", mode, dont_inherit=True) for part, mode in parts]
