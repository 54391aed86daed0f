"""A broken file is graded as far as it goes."""

import math
import sys

import pytest

from classifylab.grading import runner
from classifylab.grading.judge.marking import grade
from classifylab.grading.notebooks import as_python
from classroom.builders import notebook
from exercises.built_in import CLASSIFY
from grading.helper import PLAIN, edited, graded, line_of, lost, suite_of

QUOTED_CODE = '"""\ndef distance(a, b):\nreturn 0\n"""\nWEIGHTS = [\n1,\n]\n'


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("distance", "math.sqrt(total)", "math.sqrt(total"),
        ("distance", "    return math.sqrt(total)", "return math.sqrt(total)"),
        ("nearest", "def nearest(points, query, k):", "def nearest(points, query, k)"),
        ("nearest", "    pairs.sort()", "\tpairs.sort()"),
        ("nearest", "pairs.sort()", "print 'sorting'"),
        ("nearest", "pairs.sort()", "break"),
        ("nearest", "pairs.sort()", "'''Sort them."),
        ("standardise", "def standardise", " def standardise"),
        ("standardise", "def standardise", "    def standardise"),
        ("standardise", "def standardise", "Def standardise"),
        ("standardise", "def standardise(values):", "standardise(values):"),
        ("count_words", "counts = {}", "counts = {“a”: 0}"),
    ],
)
def test_a_syntax_error_costs_its_function_and_gives_its_line(name, old, new):
    source = QUOTED_CODE + PLAIN
    report = graded(edited(old, new, source))
    assert lost(report) == [name]
    assert report.functions[name].line == line_of(old, source)
    assert report.functions[name].message.startswith("Syntax error on line")
    assert report.notes == ()


def test_an_unclosed_docstring_does_not_swallow_the_next_function():
    assert lost(graded(edited('[2, 1, 3]\n    """', "", CLASSIFY.solution))) == ["nearest"]


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("hours = input()", "`input()`"),
        ("while True:\n  try: input()\n  except: pass", "too long"),
        ("exit()", "`exit()`"),
        ("assert distance([0], [1]) == 2", "AssertionError"),
        ("import heapq, numpy", "`numpy` is not available"),
        ("def unused():\n  from numpy import array", "`numpy` is not available"),
        ("distance = distance([0], [1])", "as a variable"),
        ("len = 0\nfor x in [1, 2]: len += 1", "hide the real `len`"),
        ("math = 90", "hide the real `math`"),
        ("distance = distance([0], [1]", "Syntax error"),
        ("if __name__ == '__main__':\n  return", "Syntax error"),
        ("hoard = []\nwhile True: hoard.append([0] * 99999)", "out of memory"),
        ("%matplotlib inline", "command for a notebook"),
        ("```", "Syntax error"),
        ("\0", "Syntax error"),
        ("import unittest\nunittest.main()", "`unittest.main()`"),
    ],
)
def test_trouble_outside_the_functions_is_only_a_note(code, words):
    report = graded(edited("def nearest", f"{code}\ndef nearest"))
    assert lost(report) == []
    (note,) = report.notes
    assert words in note


@pytest.mark.parametrize(
    "code",
    [
        "try:\n  import numpy\nexcept ImportError:\n  numpy = None",
        "import time\ntime.sleep(999)",
        "import sys\nsys.stdout.close()\nsys.stdin = sys.stdout = None",
        "def typed(a: Undefined) -> Unknown: ...",
        "breakpoint()",
        "HERE = __file__",
        "id = max = 3",
    ],
)
def test_harmless_oddities_pass_unremarked(code):
    report = graded(f"{code}\n{PLAIN}")
    assert (lost(report), report.notes) == ([], ())


@pytest.mark.parametrize("total", ["(a[0] - b[0])^2", "(a[0] - b[0])^2 + (a[1] - b[1])^2"])
def test_a_caret_for_a_square_is_pointed_out(total):
    (note,) = graded(edited("def nearest", f"def f(a, b): return {total}\ndef nearest")).notes
    assert "use `** 2`" in note


def test_an_indented_import_is_only_a_note():
    report = graded('"""My work.\n\nIt\'s done.\n"""\n' + edited("import math", " import math"))
    assert lost(report) == []
    assert report.notes == ("The `import` on line 5 is indented. It must start at the left edge.",)


def test_a_slip_under_the_opening_docstring_is_not_blamed_on_it():
    (note,) = graded('"""My work.\n\nIt\'s done.\n"""\n x = 1\n' + PLAIN).notes
    assert "line 5: unexpected indent" in note


def test_odd_spaces_on_a_blank_line_cost_nothing():
    assert lost(graded(edited("\ndef nearest", "\u00a0\ndef nearest"))) == []


def test_a_stub_may_be_replaced_by_an_assignment():
    report = graded(CLASSIFY.starter + "distance = math.dist")
    assert lost(report) == list(CLASSIFY.names[1:])


def test_a_star_import_from_a_library_is_given_as_the_reason():
    report = graded("from numpy import *\n" + edited("math.sqrt", "sqrt"))
    assert lost(report) == ["distance"]
    assert "`numpy` is not available" in report.functions["distance"].message


def test_functions_are_found_among_pages_of_prose():
    report = graded("It's not (really Python\n" * 3000 + PLAIN)
    assert lost(report) == []
    assert len(report.notes) == 11


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_line_endings_and_a_byte_order_mark_change_nothing(ending):
    source = edited("pairs.sort()", "pairs.sort(")
    assert graded("\ufeff" + source.replace("\n", ending)) == graded(source)


def test_the_pages_interpreter_is_left_as_it_was():
    before = math.sqrt, sys.stdout, sys.getrecursionlimit()
    source = "import math, sys\nmath.sqrt = 2\nsys.setrecursionlimit(500)\nprint('Hi')"
    report = grade(source, suite_of(CLASSIFY, 0), lambda job: runner.run(job.request))
    assert report.prints == "Hi\n"
    assert (math.sqrt, sys.stdout, sys.getrecursionlimit()) == before


@pytest.mark.parametrize("stray", ["  print(distance([0], [1]))", "        print(1)", "\tprint(1)"])
def test_a_stray_indented_line_after_a_function_is_only_a_note(stray):
    source = edited("math.sqrt(total)\n", f"math.sqrt(total)\n\n{stray}\n")
    report = graded(source)
    assert lost(report) == []
    (note,) = report.notes
    assert f"line {line_of(stray, source)}" in note


def test_unseen_characters_are_mended_with_a_note():
    report = graded(PLAIN.replace("    ", "\u00a0" * 4).replace("return", "\u200breturn"))
    assert lost(report) == []
    (note,) = report.notes
    assert "no-break space" in note


def test_an_import_from_the_starter_is_put_back():
    report = graded(edited("import math", ""))
    assert lost(report) == []
    (note,) = report.notes
    assert "`math` is missing" in note


def test_the_starter_below_the_work_does_not_undo_it():
    assert lost(graded(PLAIN + CLASSIFY.starter)) == []
    assert graded(CLASSIFY.starter + PLAIN).notes == ()


def test_a_notebook_may_import_the_file_that_it_wrote():
    report = graded(PLAIN + "from classify import *\nimport classify\nclassify.distance([0], [1])")
    assert (lost(report), report.notes) == ([], ())


def test_a_notebook_is_told_the_cell_and_line():
    cells = "print(1 / 0)", PLAIN, "# Mine\ndef standardise(values:\n    return values"
    report = graded(as_python(notebook(*cells)))
    verdict = report.functions["standardise"]
    assert verdict.place == "cell 3, line 2"
    assert verdict.message.startswith("Syntax error on cell 3, line 2")
    assert report.notes[0].startswith("Cell 1, line 1 was passed over")
