import pytest

from author.courses import NAMES, course
from author.writing import HEAD, cases, loaded, solution
from grading.helper import graded, lost

STUB = "def f(x):\n    raise NotImplementedError\n"
SOUND = solution() + cases()

LAYOUTS = {
    "one line": ("@task\ndef f(x): return x + 1  # Add.\n" + cases(), STUB),
    "one line with a docstring": (
        "@task\ndef f(x): 'é'; return x\n" + cases(),
        "def f(x):\n    'é'\n    raise NotImplementedError\n",
    ),
    "tabs": ("@task\ndef f(x):\n\treturn x\n" + cases(), STUB.replace("    ", "\t")),
    "colons in the signature": (
        solution(parameters="x: int, g=lambda a: {1: a}") + cases(),
        STUB.replace("x", "x: int, g=lambda a: {1: a}"),
    ),
    "another decorator": (
        "def _twice(g): return lambda x: 2 * g(x)\n"
        + solution(decorator="@task\n@_twice")
        + cases(),
        STUB,
    ),
    "the module by another name": (
        "import classifylab.author as a\n" + solution(decorator="@a.task(\n points=2\n)") + cases(),
        STUB,
    ),
    "comments": (
        "# Add.\n@task  # Add.\ndef f(x):  # Add.\n    # Add.\n    return x + K\n# return x + 3\n"
        "J = 2\n# About K.\nK = 3  # Odd.\n" + cases(),
        f"{STUB}\n\nJ = 2\n# About K.\nK = 3  # Odd.\n",
    ),
    "trying it out": (
        SOUND + "two = f(1)\nassert f(2) == 3\nif __name__ == '__main__':\n    shown = 1\n",
        STUB,
    ),
    "imports": (
        "import json, math, random\ndef _root(x): return json.loads('2')\n"
        + solution("return math.sqrt(x) * _root(x)")
        + cases(),
        f"import math\n\n\n{STUB}",
    ),
    "a line shared with a secret": ("A = [1,\n2]; _b = 3\n" + SOUND, f"A = [1, 2]\n\n\n{STUB}"),
    "generators and mistakes with public names": (
        solution() + "def some(random): yield case(1)\nf.cases(some)\n"
        "@f.mistake('A')\ndef wrong(x):\n    'No.'\n    return x\n",
        STUB,
    ),
    "postponed annotations": (
        b"from __future__ import annotations\n"
        + (HEAD + solution(parameters="x: Odd") + cases()).encode(),
        "from __future__ import annotations\n\n\n" + STUB.replace("x", "x: Odd"),
    ),
    "a byte-order mark and CRLF": ((HEAD + SOUND).replace("\n", "\r\n").encode("utf-8-sig"), STUB),
    "UTF-16": ((HEAD + SOUND).encode("utf-16"), STUB),
    "numpy inside the solution": (solution("import numpy; return numpy.sqrt(x)") + cases(), STUB),
}


@pytest.mark.parametrize(("text", "starter"), LAYOUTS.values(), ids=LAYOUTS)
def test_any_layout_gives_the_bare_starter_and_a_solution_that_passes(tmp_path, text, starter):
    exercise = loaded(tmp_path, text)
    assert exercise.starter == starter
    assert lost(graded(exercise.solution, 0, exercise)) == []


@pytest.mark.parametrize("name", NAMES)
def test_a_starter_loads_cleanly_and_earns_nothing(name):
    report = graded(course(name).starter, exercise=course(name))
    assert (report.count("not_attempted"), report.notes) == (len(course(name).names), ())


def test_what_is_given_stands_as_written():
    text = course("life").path.read_text(encoding="utf-8")
    given = text[text.index("GLIDER =") : text.index("@task")]
    assert course("life").starter.startswith(f"{text.splitlines()[0]}\n\n{given}def neighbours")
