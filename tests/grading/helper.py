"""Builds student files, and grades them in one sandbox that all the tests share."""

import atexit
import re
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from textwrap import dedent

from classifylab.author.compiling import compile_suite
from classifylab.grading.judge.marking import grade
from classifylab.grading.sandbox.process import Sandbox
from exercises.built_in import CLASSIFY

FIXTURES = Path(__file__).parent.parent / "fixtures"
PLAIN = (FIXTURES / "submissions/plain_loops.py").read_text()
WITH_COUNTER = (FIXTURES / "submissions/counter_indexed_directly.py").read_text()


@cache
def sandbox(*libraries):
    stack = ExitStack()
    atexit.register(stack.close)
    return stack.enter_context(Sandbox(libraries))


@cache
def suite_of(exercise=CLASSIFY, seed=0, /):
    return compile_suite(exercise, seed, sandbox(*exercise.parts.libraries).run)


def graded(source, seed=0, exercise=CLASSIFY):
    return grade(source, suite_of(exercise, seed), sandbox(*exercise.parts.libraries).run)


def lost(report):
    """The functions that earn no mark."""
    return [name for name, verdict in report.functions.items() if verdict.status != "passed"]


def with_body(name, body, source=PLAIN):
    """The source with one function's body replaced."""
    indented = "".join(f"    {line}\n" for line in dedent(body).strip("\n").splitlines())
    pattern = rf"(?m)^(def {name}\(.*\n)(?:\n* .*\n)*"
    changed, count = re.subn(pattern, lambda found: found[1] + indented, source)
    assert count == 1
    return changed


def edited(old, new, source=PLAIN):
    assert old in source
    return source.replace(old, new, 1)


def line_of(text, source):
    return source[: source.index(text)].count("\n") + 1
