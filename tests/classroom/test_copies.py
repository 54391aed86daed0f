from dataclasses import replace
from random import Random

import pytest

from classifylab.author.exercise import load_exercise
from classifylab.classroom.copies.search import possible_copies
from classifylab.classroom.copies.shapes import sketch
from classifylab.classroom.copies.solution import is_solution
from classifylab.grading.protocol import MAX_SOURCE
from classroom.builders import write
from classroom.classes import disguised, honest_class, student
from exercises.built_in import CLASSIFY
from grading.helper import FIXTURES, PLAIN

ORIGINAL = (FIXTURES / "styles/running_totals.py").read_text()
ODD = """
def standardise(values):
    middle = (max(values) + min(values)) / 2
    spread = sum(abs(v - middle) for v in values) / (len(values) + 1)
    return [(v - middle) / spread for v in values]
"""


def flagged(students):
    return [sorted(s.id for s in pair.students) for pair in possible_copies(students, CLASSIFY)]


@pytest.mark.parametrize("size", [0, 1, 2, 5, 12, 30, 180])
def test_nobody_in_an_honest_class_is_flagged(size):
    assert [pair for seed in range(2) for pair in flagged(honest_class(size, seed))] == []


@pytest.mark.parametrize("size", [0, 10, 180])
def test_a_disguised_copy_is_found(size):
    copies = student("a", ORIGINAL), student("b", disguised(ORIGINAL))
    assert flagged([*honest_class(size), *copies]) == [["a", "b"]]


def test_a_ring_is_shown_without_every_pair():
    ring = [student(f"ring{number}", ORIGINAL) for number in range(8)]
    pairs = flagged([*honest_class(100), *ring])
    assert (len(pairs), {id for pair in pairs for id in pair}) == (7, {each.id for each in ring})


def test_a_shared_odd_mistake_is_found_and_a_known_one_is_not():
    *others, a, b = honest_class(60)
    for named, expected in (False, [["a", "b"]]), (True, []):
        one = student("a", a.source + ODD, {"standardise": "[0.9]"}, named)
        other = student("b", b.source + disguised(ODD), {"standardise": "[0.9]"}, named)
        assert flagged([*others, one, other]) == expected


def test_common_code_is_no_evidence_when_it_fails_for_two_students():
    honest = honest_class(60)
    common = ORIGINAL[ORIGINAL.index("def nb_predict") :]
    everyone = [student(each.id, each.source + common) for each in honest]
    unlucky = [student(x.id, x.source, {"nb_predict": "2"}, named=False) for x in everyone[:2]]
    assert flagged([*unlucky, *everyone[2:]]) == []


def test_a_shared_comment_is_evidence_unless_everyone_has_it():
    comment = "# my flatmate swears this trick works, dunno why, please don't touch\n"
    honest = honest_class(60)
    with_it = [replace(each, source=comment + each.source) for each in honest]
    [pair] = possible_copies(with_it[:2] + honest[2:], CLASSIFY)
    assert "flatmate swears" in pair.evidence[0].words
    assert pair.evidence[0].lines == ([1], [1])
    assert flagged(with_it) == []


def test_one_long_function_gives_a_copy_away_despite_added_lines():
    def rambling(seed):
        random = Random(seed)
        steps = ("".join(f"n{random.choice('+-*/%')}" for _ in range(6)) for _ in range(14))
        return "def nb_predict(n):\n" + "".join(f"    n = {step}2\n" for step in steps)

    lines = rambling(0).splitlines(keepends=True)
    padded = "".join([*lines[:7], "    print(n)\n", *lines[7:]])
    varied = [student(f"s{seed}", rambling(seed)) for seed in range(40)]
    assert flagged([*varied, student("copy", disguised(padded))]) == [["copy", "s0"]]


def test_short_right_answers_and_the_starter_are_no_evidence():
    short = CLASSIFY.starter + "def distance(p, q):\n    return math.dist(p, q)\n"
    assert flagged([*honest_class(30), student("a", short), student("b", short)]) == []


def test_the_solution_is_recognised_in_disguise():
    assert is_solution(disguised(CLASSIFY.solution).replace("\n", "\r\n"), CLASSIFY)
    assert is_solution(CLASSIFY.solution.replace("votes", "sum") + "\nprint(1)\n", CLASSIFY)
    assert not is_solution(CLASSIFY.solution.replace("votes > k / 2", "2 * votes > k"), CLASSIFY)
    assert not is_solution(PLAIN, CLASSIFY)


def test_a_short_solution_could_be_anyones(tmp_path):
    text = (
        "from classifylab.author import case, task\n@task\ndef top(xs): return max(xs)\n"
        "@top.cases\ndef _(random): yield case([1])\n"
    )
    exercise = load_exercise(write(tmp_path, {"tiny.py": text}) / "tiny.py")
    assert not is_solution(exercise.solution, exercise)


def test_functions_are_found_around_a_syntax_error():
    source = 'def f(a):\r\n    """x\r\ny"""\r\n    return (a\r\ndef g(): return "#"  # Why.\r\n'
    found = sketch(source)
    assert {name: block.span for name, block in found.blocks.items()} == {
        "f": range(1, 5),
        "g": range(5, 6),
    }
    assert found.comments == {5: "# Why."}


@pytest.mark.parametrize("piece", ["(", "'", '"""\\', "\\", "def ", "\0\f", "1.", "x: "])
def test_any_text_can_be_searched(piece):
    source = "def distance(a, b):\n " + piece * (MAX_SOURCE // 10 // len(piece))
    assert "distance" in sketch(source).blocks
    assert len(flagged([student("a", source), student("b", source)])) <= 1
