"""What the runs show about a failure that has no name."""

import pytest

from classifylab.author.compiling import students_suite
from classifylab.author.exercise import load_exercise
from classifylab.grading.judge.marking import grade
from classifylab.grading.judge.suite import Suite
from grading.helper import FIXTURES, edited, graded, sandbox, with_body

OTHER_COURSE = """
from classifylab.author import case, task

@task
def total(prices):
    return sum(prices)

@total.cases
def _(random):
    for size in range(1, 30):
        yield case([random.randint(-9 * (size % 2), 99) for _ in range(size)])

@task
def share(prices, people):
    return total(prices) / people

@share.cases
def _(random):
    for people in range(2, 20):
        yield case([random.randint(1, 99) for _ in range(4)], people)

@task
def initials(name):
    return "".join(word[0].upper() for word in name.split())

@initials.cases
def _(random):
    for size in range(1, 20):
        yield case(" ".join(random.choices(["ab", "Cd", "ef"], k=size)))
"""
RIGHT = {
    "total": "def total(prices): return sum(prices)",
    "share": "def share(prices, people): return total(prices) / people",
    "initials": "def initials(name): return ''.join(w[0] for w in name.upper().split())",
}


@pytest.fixture(scope="module")
def other_course(tmp_path_factory):
    path = tmp_path_factory.mktemp("course") / "bills.py"
    path.write_text(OTHER_COURSE)
    return load_exercise(path)


def with_answer(name, answer):
    return "\n".join((RIGHT | {name: f"{RIGHT[name].partition(':')[0]}: return {answer}"}).values())


@pytest.mark.parametrize(
    ("name", "answer", "words"),
    [
        ("total", "sum(prices) + 1", "is 1 too large"),
        ("total", "sum(prices) ** 2", "the square of the right one"),
        ("total", "sum(prices) / len(prices)", "divided by `len(prices)`"),
        ("total", "sum(prices[1:])", "if the first item of `prices` were left out"),
        ("total", "sum(p for p in prices if p > 0)", "only when `prices` holds a negative number"),
        ("total", "sum(prices[:20])", "the length of `prices` is 21 or more"),
        ("total", "7", "returns 7 for every call"),
        ("total", "str(sum(prices))", "but is a string"),
        ("share", "round(total(prices) / people, 2)", "rounded to 2 decimal places"),
        ("share", "total(prices) / (people - 1)", "if `people` were 1 less"),
        ("initials", "''.join(w[0] for w in name.split())", "only the capital letters differ"),
        ("initials", "''.join(w[0] for w in name.upper().split())[::-1]", "but backwards"),
        (
            "initials",
            "''.join(w[0] for w in name.upper().split())[:-1]",
            "last character is missing",
        ),
    ],
)
def test_a_clue_for_any_exercise(other_course, name, answer, words):
    assert words in graded(with_answer(name, answer), 0, other_course).functions[name].clue


def test_nothing_is_said_of_failures_that_share_nothing(other_course):
    scattered = (
        "sum(prices) + (len(prices) in (3, 4, 11, 16, 22)) * (-1) ** len(prices) * 7**len(prices)"
    )
    assert graded(with_answer("total", scattered), 0, other_course).functions["total"].clue == ""


def test_a_private_solution_gives_no_clue_away(other_course):
    source = with_answer("share", "total(prices + [prices[2] ** 2]) / people")
    assert "You gave" not in graded(source, 0, other_course).functions["share"].clue
    public = Suite.from_json(students_suite(other_course, with_solution=True))
    assert "You gave `total`" in grade(source, public, sandbox().run).functions["share"].clue


def test_the_exercises_own_situations_come_first():
    report = graded((FIXTURES / "faults/feedback/tie_sorted_by_label.py").read_text())
    assert "only when two points are equally far" in report.functions["knn_predict"].clue


def test_the_argument_that_explains_a_failure_is_named():
    verdict = graded(edited("ham_counts, ham_total,", "ham_counts, 2,")).functions["nb_predict"]
    assert verdict.clue.startswith("You gave `log_score` 2 as its `total`")


def test_an_argument_that_differs_harmlessly_is_not_blamed():
    source = edited("words, spam_prior,", "words, 2 * spam_prior,")
    source = edited("words, ham_prior,", "words, 2 * ham_prior,", source)
    source = edited("spam_score > ham_score", "spam_score > ham_score + 5", source)
    assert "`prior`" not in graded(source).functions["nb_predict"].clue


@pytest.mark.parametrize(
    ("file", "name", "words"),
    [
        ("huge_int.py", "distance", "5,001 digits"),
        ("long_list.py", "nearest", "far longer"),
        ("tuple_shown_as_list.py", "count_words", "({'win': 3, 'cash': 1}, 4)"),
    ],
)
def test_an_odd_answer_is_shown_for_what_it_is(file, name, words):
    verdict = graded((FIXTURES / "faults/feedback" / file).read_text()).functions[name]
    assert words in verdict.explanation()


@pytest.mark.parametrize("call", ["ln(prior)", "math.ln(prior)"])
def test_ln_points_to_math_log(call):
    verdict = graded(edited("math.log(prior)", call)).functions["log_score"]
    assert verdict.message.endswith("Did you mean `math.log`?")


def test_a_failure_seen_with_a_replaced_helper_says_so():
    source = edited("pairs[:k]", "pairs[1:k]", with_body("distance", "return 0"))
    assert "with a correct `distance` in place" in graded(source).functions["nearest"].message


def test_a_passing_functions_prints_can_be_seen():
    verdict = graded(edited("    total = 0", "    print('a is', a)\n    total = 0")).functions
    assert (verdict["distance"].status, verdict["distance"].prints) == ("passed", "a is [0, 0]\n")


def test_a_talkative_helper_does_not_crowd_out_its_caller():
    source = edited("    total = 0", "    print('x' * 900)\n    total = 0")
    prints = graded(edited("pairs.sort()", "print('mine')", source)).functions["nearest"].prints
    assert "the rest from distance is left out" in prints
    assert prints.endswith("mine\n")


def test_with_two_faults_the_one_behind_most_failures_is_still_pointed_to():
    source = edited("len(count_words(emails))", "len(ham_counts)")
    source = edited("spam_score > ham_score", "spam_score >= ham_score", source)
    clue = graded(source).functions["nb_predict"].clue
    assert "as its `vocab_size`" in clue
    assert "It goes wrong most when the two classes score exactly the same" in clue
