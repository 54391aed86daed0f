import pytest

from classifylab.labs.bridge import call
from classifylab.labs.lesson.guarded import guarded
from grading.helper import WITH_COUNTER, with_body

LOOP = "while True:\n    pass"
MATCHES = "Everything here matches the right answer."


def comparison(lab, source, **state):
    return call("my_code.view", lab=lab, state=state, source=source)["comparison"]


def test_answers_come_back_plain_with_prints_swallowed_and_arguments_safe(capsys):
    source = with_body(
        "standardise", "print(1)\nvalues.reverse()\nreturn tuple(values)", WITH_COUNTER
    )
    values = [1.0, 2.0]
    with guarded(source + "\ninput()") as code:
        assert code.call("standardise", values) == [2.0, 1.0]
        assert code.call("word_prob", "new", code.call("count_words", [["old"]]), 1, 3) == 0.25
    assert values == [1.0, 2.0]
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("lab", "name", "body", "words"),
    [
        ("knn_demo", "nearest", "return [", "Syntax error"),
        ("knn_demo", "nearest", "return 1 / 0", "ZeroDivisionError"),
        ("knn_demo", "nearest", "return input()", "`input()`"),
        ("knn_demo", "nearest", "return [0, 1]", "cannot use"),
        ("knn_demo", "nearest", "return [0.5, 1, 2]", "cannot use"),
        ("knn_demo", "nearest", "return [-1, 1, 2]", "cannot use"),
        ("knn_demo", "nearest", "return iter([0, 1, 2])", "cannot use"),
        ("knn_demo", "nearest", "while True:\n    distance(query, query)", "too long"),
        ("knn_demo", "knn_predict", "return -1", "cannot use"),
        ("knn_demo", "distance", LOOP, "too long"),
        ("knn_demo", "distance", "while a[0] < 1:\n    pass\nreturn math.dist(a, b)", "too long"),
        ("knn_demo", "distance", "math.dist(a, b)", "returned None"),
        ("knn_demo", "distance", "return 1e308", "cannot use"),
        ("inbox", "word_prob", LOOP, "too long"),
        ("inbox", "count_words", "return len(emails)", "cannot use"),
        ("inbox", "log_score", "return float('nan')", "cannot use"),
    ],
)
def test_a_failure_is_blamed_on_its_own_function_alone(lab, name, body, words):
    found = comparison(lab, with_body(name, body))
    [note] = found["notes"]
    assert note.startswith(f"Your `{name}`") and words in note
    assert name not in found["summary"] and MATCHES in found["summary"]


def test_an_untouched_starter_is_not_written_yet():
    assert comparison("knn_demo", "")["notes"] == [
        "Not written yet, so built-in code stands in: `distance`, `nearest`, `knn_predict`."
    ]


def test_a_function_runs_before_its_helper_is_written():
    found = comparison("knn_demo", with_body("distance", "pass"))
    assert found["summary"] == f"Running on your nearest, knn_predict. {MATCHES}"


@pytest.mark.parametrize("label", ["1.0", "True"])
def test_a_label_that_the_tests_accept_drives_the_demo(label):
    found = comparison("knn_demo", with_body("knn_predict", f"return {label}"))
    assert (found["notes"], found["differences"]) == ([], {})


def test_a_tie_does_not_mark_another_correct_formula_as_wrong():
    tie = {"k": 1, "query": [6.1, 7.4], "students": [[6.3, 7.7, 1], [5.9, 7.1, 0]]}
    rounded = with_body("distance", "return round(math.dist(a, b), 12)")
    assert comparison("knn_demo", rounded, **tie)["differences"] == {}
    wrong = comparison("knn_demo", with_body("nearest", "return [1]"), **tie)["differences"]
    assert (wrong["vote"], wrong["outcome"]) == ("The nearest student passed.", "pass")
