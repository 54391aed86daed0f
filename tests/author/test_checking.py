import re

import pytest
from typer.testing import CliRunner

from author.writing import cases, loaded, solution, written
from classifylab.cli import app
from grading.helper import graded, lost, suite_of
from tasks.site.project import ROOT

WEAK = """
import random as unseeded

@task(forbid=["abs"])
def size(x):
    return abs(x)

@size.cases
def _(random):
    yield from [case(1), case(2)]

@size.mistake("Keeps the sign")
def _(x):
    "Drop it."
    return x

@size.mistake("Doubles")
def _(x):
    "Do not."
    return x * 2

@size.mistake("Adds it to itself")
def _(x):
    "Do not."
    return x + x

@size.mistake("Misspelt")
def _(x):
    "Oh."
    return y

@size.situation("it is negative")
def _(x):
    return x < 0

@task
def is_small(x):
    return x < 2

@is_small.cases
def _(random):
    yield case(unseeded.random())
"""


def run(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)))
    return result.exit_code, result.output


def test_the_manuals_example_is_what_new_writes_and_needs_no_advice(tmp_path):
    path = tmp_path / "scoring.py"
    assert run("new", path)[0] == 0
    manual = (ROOT / "docs/exercises.md").read_text(encoding="utf-8")
    assert re.search(r"(?s)```python\n(.*?)```", manual)[1] == path.read_text(encoding="utf-8")
    status, output = run("check", path)
    assert status == 0
    assert "leans on: errors" in output
    assert "Advice" not in output


def test_new_copies_a_built_in_and_overwrites_nothing(tmp_path):
    path = tmp_path / "mine.py"
    assert run("new", path, "--from", "nothing")[0] == run("new", tmp_path / "a b.py")[0] == 2
    assert run("new", path, "--from", "classify")[0] == 0
    assert run("new", path)[0] == 2
    assert "def nb_predict" in path.read_text(encoding="utf-8")


def test_weak_cases_get_advice_but_can_be_set(tmp_path):
    status, output = run("check", written(tmp_path, WEAK))
    assert status == 0
    for advice in [
        "`size` ignore the seed, so answers copied",
        "`is_small` ignore the seed and differ from run to run",
        "Every case of `is_small` has the same answer",
        "Line 7 uses `abs`",
        "catches the mistake “Keeps the sign”",
        "tells “Doubles” from “Adds it to itself”",
        "“Misspelt” of `size` raises NameError every time",
        "“it is negative” is true of no case",
        "Line 7, in `size`: `abs(x)` as `x` would keep its mark",
    ]:
        assert advice in output


@pytest.mark.parametrize(
    ("result", "typed"),
    [
        ("0.1 + 0.2", "0.3"),
        ("{'a', 'b', 'c'}", "{'c', 'a', 'b'}"),
        ("collections.defaultdict(int, a=1)", "{'a': 1}"),
        ("numpy.sqrt(4)", "2.0"),
        ("numpy.ones(2)", "array([1.0, 1.0])"),
    ],
)
def test_an_example_is_true_if_its_value_is_and_is_the_first_case(tmp_path, result, typed):
    body = f'"""\n    >>> f(0)\n    {typed}\n    """\n    return {result}'
    exercise = loaded(tmp_path, "import collections, numpy\n" + solution(body) + cases())
    assert suite_of(exercise).tasks["f"].cases[0].call == "[[0],[]]"


@pytest.mark.parametrize(
    ("body", "calls", "is_zero"),
    [
        ("sum(x) - 3 * (sum(x) / 3) + (x[0] + x[1] - x[1] - x[0])", ["[0.1, 2e5, 7.3]"], True),
        ("sum(each - sum(x) / 3 for each in x)", ["[1, 2, 4]", "[100, 1, 0]"], True),
        ("math.sin(math.radians(x))", ["180", "360"], True),
        ("1e-20 * x", ["3", "4.5"], False),
        ("math.exp(-x)", ["40", "50.5"], False),
    ],
)
def test_rounding_error_counts_as_zero_and_a_tiny_answer_does_not(tmp_path, body, calls, is_zero):
    exercise = loaded(tmp_path, "import math\n" + solution(f"return {body}") + cases(*calls))
    assert lost(graded("def f(x): return 0.0", exercise=exercise)) == ([] if is_zero else ["f"])
