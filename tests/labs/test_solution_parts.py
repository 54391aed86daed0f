import pytest

from classifylab.author.exercise import built_in_names, load_exercise
from classifylab.errors import InputError
from classifylab.labs.shared.solution_parts import UNREADABLE, Function, arranged, part, put_in

STARTER = "import math\ndef norm(xs): ...\ndef one(): ...\n"
HELPER = "def _square(x):\n    return x * x"
NORM = '''\
def norm(
    xs,
):
    """The length."""
    import numpy as np
    # A comment would give its line's place away.
    total = 0  # So far.
    for x in xs:

        total += _square(
            x
        )
    return math.sqrt(total) * one()'''
SOLUTION = f"import math\n\n\n{HELPER}\n\n\n{NORM}\n\n\ndef one():\n    return 1\n"
LINES = [
    "    import numpy as np",
    "    total = 0",
    "    for x in xs:",
    "        total += _square(\n            x\n        )",
    "    return math.sqrt(total) * one()",
]


def test_a_function_comes_with_its_private_helpers_and_no_other_answer():
    norm = part(SOLUTION, STARTER, "norm")
    assert norm.code == f"{HELPER}\n\n\n{NORM}"
    assert norm.heading == f"{HELPER}\n\n\ndef norm(\n    xs,\n):"
    assert sorted(norm.lines) == sorted(LINES)
    assert part(SOLUTION, STARTER, "one").lines == []


@pytest.mark.parametrize("name", built_in_names())
def test_every_built_in_function_comes_apart_and_goes_back(name):
    exercise = load_exercise(name)
    source = exercise.starter
    for task in exercise.names:
        texts = exercise.solution, exercise.starter, task
        body = Function(*texts).body
        assert part(*texts).lines != body
        source = put_in(source, task, arranged(*texts, body)["code"])
    assert "NotImplementedError" not in source
    compile(source, name, "exec")


def test_an_order_is_put_in_the_solution_for_the_tests_to_judge():
    other = arranged(SOLUTION, STARTER, "norm", [LINES[1], LINES[0], *LINES[2:]])
    names = {}
    exec(other["file"], names)
    assert names["norm"]([3, 4]) == 5
    assert other["file"].index("total = 0") < other["file"].index("import numpy")
    early = arranged(SOLUTION, STARTER, "norm", [*LINES[:2], LINES[4], *LINES[2:4]])
    assert early["advice"] == "The first 2 lines can stay in place."
    assert arranged(SOLUTION, STARTER, "norm", LINES[::-1])["advice"] == UNREADABLE


@pytest.mark.parametrize(
    "theirs",
    ["def norm(v):\n    return 0", "def norm(v)\n    return (", "@cache\ndef norm(v): pass"],
)
def test_only_the_students_one_function_is_replaced(theirs):
    code = part(SOLUTION, STARTER, "norm").code
    around = "# Mine.\nx = 1\n\n{}\n\n\n# About one.\ndef one():\n    return 2\n"
    changed = put_in(around.format(theirs), "norm", code)
    assert changed == around.format(code)
    assert put_in(changed, "norm", code) == changed


def test_a_missing_function_is_added_but_a_helper_of_theirs_is_never_hidden():
    code = part(SOLUTION, STARTER, "norm").code
    assert put_in("x = 1\n", "norm", code) == f"x = 1\n\n\n{code}\n"
    with pytest.raises(InputError, match="its own _square"):
        put_in("def _square(y):\n    return y\n", "norm", code)
