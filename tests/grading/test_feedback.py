"""What the student is told."""

from textwrap import indent

import pytest

from classifylab.grading.judge.glossary import MEANINGS
from classifylab.grading.report import Verdict
from grading.helper import PLAIN, edited, graded, line_of, lost, with_body


def test_an_unknown_mistake_shows_a_small_call_and_its_own_prints():
    verdict = graded(with_body("distance", "print('a is', a)\nreturn 7.5")).functions["distance"]
    assert verdict == Verdict(
        "failed",
        "It gives the wrong answer for this call.",
        clue="It returns 7.5 for every call, whatever it is given.",
        call="distance([0, 0], [3, 4])",
        expected="5.0",
        got="7.5",
        prints="a is [0, 0]\n",
    )


def test_an_exception_points_at_the_students_own_line():
    source = with_body("standardise", "import statistics\nreturn statistics.mean([])")
    verdict = graded(source).functions["standardise"]
    assert verdict.line == line_of("statistics.mean", source)
    assert verdict.message.startswith("It raised StatisticsError: mean requires")


REMEMBERING = edited(
    "def count_words(emails):\n    counts = {}", "def count_words(emails, counts={}):"
)


@pytest.mark.parametrize(
    ("source", "name", "title"),
    [
        (
            edited("return math.sqrt(total)", "print(math.sqrt(total))"),
            "distance",
            "Prints instead of returning",
        ),
        (edited("return math.sqrt(total)", "math.sqrt(total)"), "distance", "Returns nothing"),
        (
            edited("    pairs.sort()", "    pairs.sort(); query.clear()"),
            "nearest",
            "Changes its arguments",
        ),
        (REMEMBERING, "count_words", "Keeps state between calls"),
        (
            edited("counts={}):", "counts={}):\n    counts.clear()", REMEMBERING),
            "count_words",
            "Reuses its result",
        ),
        (edited("math.log(prior)", "prior"), "log_score", "Prior without its log"),
        (
            edited("len(count_words(emails))", "len(spam_counts) + len(ham_counts)"),
            "nb_predict",
            "Shared words counted twice",
        ),
        (edited("len(count_words(emails))", "len(count_words(emails)) + 2"), "nb_predict", None),
        (edited("spam_score > ham_score", "spam_score > ham_score - 0.01"), "nb_predict", None),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_is_named_only_when_certain(source, name, title):
    report = graded(source)
    assert lost(report) == [name]
    assert report.functions[name].mistake == title


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("while True: pass", "ran for too long"),
        ("while True:\n try:\n  while True: pass\n except BaseException: pass", "ran for too long"),
        ("while True:\n try:\n  while True: pass\n finally: continue", "ran for too long"),
        ("while True: print('x' * 999)", "ran for too long"),
        ("return 7 ** 10**8", "ran for too long"),
        ("return sum(distance(a, b) for x in a)", "keeps calling itself"),
        ("return [0] * 10**8", "out of memory"),
        ("return float(input())", "`input()`"),
        ("exit()", "`exit()`"),
        ("return heapq.nsmallest(1, a)", "forget to import 'heapq'?"),
        ("return sqrt(a)", "Did you mean `math.sqrt`?"),
        ("total = 0\nreturn totl", "Did you mean: 'total'?"),
        ("global distance\ndistance = math.dist(a, b)\nreturn distance", "works only once"),
        ("import numpy as np\nreturn np.hypot(a, b)", "plain Python"),
        ("total = 0\nraise NotImplementedError", "unwritten code"),
        ("return (-math.dist(a, b) ** 2) ** 0.5", "root of a number below 0"),
        ("yield 5.0", "should return a number"),
        ("return type('Any', (), {'__eq__': lambda *_: True})()", "should return a number"),
        ("return type('Any', (float,), {'__eq__': lambda *_: True})()", "wrong answer"),
        ("return math.nan", "wrong answer"),
    ],
)
def test_a_runaway_function_is_explained_and_costs_only_itself(body, words):
    report = graded(with_body("distance", body))
    assert lost(report) == ["distance"]
    assert words in report.functions["distance"].message
    assert len(report.functions["distance"].prints) < 1100


SLIPS = [
    "distance = distance(a, b)",
    "0.5 ^ 2",
    "a.sort()[0]",
    "{}[0]",
    "a[9]",
    "a[0.5]",
    "{a: 1}",
    "a.split()",
    "a[0](2)",
    "len(a[0])",
    "a - b",
    "raise 5.0",
    "math.log(0)",
    "math.sqrt(-1)",
]


@pytest.mark.parametrize(("slip", "meaning"), list(zip(SLIPS, MEANINGS.values(), strict=True)))
def test_a_common_exception_is_put_in_plain_words(slip, meaning):
    assert graded(with_body("distance", slip)).functions["distance"].message.endswith(meaning)


def test_an_indented_function_is_pointed_out():
    source = "if __name__ == '__main__':\n" + indent(PLAIN, "    ")
    verdict = graded(source).functions["nearest"]
    assert (verdict.status, verdict.line) == ("failed", line_of("def nearest", source))
    assert "is indented" in verdict.message


@pytest.mark.parametrize(
    "spelling", ["countWords", "count_words_in_emails", "count_word", "Count_Words"]
)
def test_a_misspelt_name_is_pointed_out(spelling):
    source = PLAIN.replace("count_words", spelling)
    report = graded(source)
    assert lost(report) == ["count_words"]
    verdict = report.functions["count_words"]
    assert f"`{spelling}`. Did you mean `count_words`?" in verdict.message
    assert verdict.line == line_of(f"def {spelling}", source)
