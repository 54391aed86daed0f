import pytest

from classifylab.labs.lesson.guarded import StudentError, student_functions
from grading.helper import WITH_COUNTER, with_body


def test_answers_come_back_plain_with_prints_swallowed_and_arguments_safe(capsys):
    source = with_body(
        "standardise", "print(1)\nvalues.reverse()\nreturn tuple(values)", WITH_COUNTER
    )
    values = [1.0, 2.0]
    with student_functions(source + "\ninput()") as code:
        assert code.standardise(values) == [2.0, 1.0]
        assert code.word_prob("new", code.count_words([["old"]]), 1, 3) == 0.25
    assert values == [1.0, 2.0]
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("pass", "Not written yet"),
        ("return [", "Syntax error"),
        ("return 1 / 0", "ZeroDivisionError"),
        ("return input()", "`input()`"),
        ("return [0, 1]", "cannot use"),
        ("return [0.5]", "cannot use"),
        ("return iter([0])", "cannot use"),
    ],
)
def test_every_failure_names_the_function(body, words):
    functions = student_functions(with_body("nearest", body))
    with functions as code, pytest.raises(StudentError) as raised:
        code.nearest([[1], [2]], [0], 1)
    assert raised.value.function == "nearest"
    assert words in raised.value.message
