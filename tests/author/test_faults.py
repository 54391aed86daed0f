"""A teacher's fault is a message with the line, and never a student's lost mark."""

import pytest
from typer.testing import CliRunner

from author.writing import cases, loaded, solution, written
from classifylab.author import blame
from classifylab.cli import app
from classifylab.errors import InputError
from grading.helper import line_of, suite_of

SOUND = solution() + cases()
DOCUMENTED = "'''Adds 1.\n\n    {}\n    '''\n    return x + 1"

# The file, some text on the line at fault, and words of the message.
FAULTS = [
    (SOUND + "def g(:", "def g", "SyntaxError"),
    (SOUND + "import no_such_library", "no_such", "No module named"),
    (SOUND + "raise SystemExit", "raise", "SystemExit"),
    (solution(), "def f", "has no cases"),
    (SOUND + solution(parameters="y") + cases(), "f(y)", "defined twice"),
    (SOUND + "f = 3", "def f", "hides this task"),
    ("class A:\n    @task\n    def f(self): ...", "def f", "left edge"),
    ("@task\nasync def f(): ...", "def f", "plain `def`"),
    ("@task\ndef _f(): return 1", "def _f", "means private"),
    (
        "_hard = task(points=3)\n" + solution(decorator="@_hard") + cases(),
        "@_hard",
        "`@task` itself",
    ),
    (solution(decorator="@task(2)"), "@task", "Name each option"),
    (solution(decorator="@task(point=2)"), "@task", "Did you mean 'points'"),
    (solution(decorator="@task(points=-1)"), "@task", "0 or more"),
    (solution(decorator="@task(tolerance='1%')"), "@task", "must be a number"),
    (solution(decorator="@task(hints=[1])"), "@task", "list of strings"),
    (solution(decorator="@task(forbid=['math.sqrt'])"), "@task", "bare names"),
    (solution(decorator="@task(forbid=['if'])"), "@task", 'not "if"'),
    ("_K = 2\n" + solution(parameters="x, k=_K") + cases(), "def f", "uses `_K`"),
    ("def _h(): ...\ndef g(): _h()\n" + SOUND, "def g", "uses `_h`"),
    (SOUND + "@f.mistake\ndef _(x): ...", "@f.mistake", "needs a title"),
    (SOUND + "@f.mistake('A')\ndef _(x): ...", "@f.mistake", "needs a docstring"),
    (SOUND + "@f.situation('odd')\ndef _(x): return 1 / 0", "1 / 0", "Testing for “odd”"),
    (solution() + "@f.cases\ndef _(): ...", "@f.cases", "cases of `f`"),
    (solution() + "@f.cases\ndef _(random): return case(1)", "@f.cases", "must `yield"),
    (solution() + "@f.cases\ndef _(random): yield 1, 2", "@f.cases", "not a tuple"),
    (solution() + "@f.cases\ndef _(random): return []", "def f", "yields no case"),
    (solution() + "@f.cases\ndef _(r):\n    while True: yield case(1)", "@f.cases", "2,000 cases"),
    (solution() + cases("[range(3)]"), "range", "cannot hold a value of the type `range`"),
    ("_a = []; _a.append(_a)\n" + solution() + cases("_a"), "case(_a", "nested more than"),
    (solution(DOCUMENTED.format(">>> f(1)\n    3")) + cases(), ">>>", "says 3, but the solution"),
    (solution(DOCUMENTED.format(">>> f('a')\n    3")) + cases(), ">>>", "TypeError"),
    (solution("return 1 / x") + cases("0"), "1 / x", "`f(0)`. It raised ZeroDivisionError"),
    (solution() + cases("1, 2"), "def f", "`f(1, 2)`"),
    (solution("return x.pop()") + cases("[1]"), "def f", "`f([1])`. It changes its argument"),
    (solution("yield x") + cases(), "def f", "cannot be compared"),
    (solution("print(x)") + cases(), "def f", "None for every case"),
    (solution("while True: pass") + cases(), "while", "never ends"),
    ("import random\n" + solution("return random.random()") + cases(), "def f", "differently"),
    ("_seen = []\n" + solution("return _seen.append(x) or len(_seen)") + cases(), "def f", "twice"),
    ("import typer\n" + solution("return typer.__name__") + cases(), "return", "not available"),
]


@pytest.mark.parametrize(("text", "place", "words"), FAULTS, ids=[each[2] for each in FAULTS])
def test_a_fault_is_named_with_its_line(tmp_path, monkeypatch, text, place, words):
    monkeypatch.setattr("classifylab.author.trials.ASSUMED_COST", 1000)
    with pytest.raises(InputError) as refusal:
        suite_of(loaded(tmp_path, text))
    assert str(refusal.value).startswith(f"homework.py, line {line_of(place, text) + 1}: ")
    assert words in str(refusal.value)


def test_an_endless_loop_outside_the_sandbox_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(blame, "MOST_SECONDS", 0.05)
    with pytest.raises(InputError, match="line 2: This was still running"):
        loaded(tmp_path, "while True: pass")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("def f(x): ...", "No function is marked"),
        (solution(decorator="@task(points=0)") + cases(), "worth some points"),
        ("#" * 200_000, "over the limit"),
        (bytes(range(256)), "not a text file|null bytes"),
    ],
    ids=["no task", "no points", "huge", "binary"],
)
def test_a_file_that_is_no_exercise_is_refused(tmp_path, text, words):
    with pytest.raises(InputError, match=words):
        loaded(tmp_path, text)


@pytest.mark.parametrize(
    "body",
    ["return x +", pytest.param("return x / 0", marks=pytest.mark.extended)],
    ids=["in loading", "in the sandbox"],
)
@pytest.mark.parametrize(
    "command",
    [
        "check",
        "grade handed-in -o marks.csv --exercise",
        "serve --port=0 --exercise",
        "export site --exercise",
        "package gradescope --exercise",
        "package scorm --exercise",
        "package starter --exercise",
    ],
)
def test_a_fault_stops_every_command_with_nothing_written(tmp_path, monkeypatch, command, body):
    monkeypatch.chdir(tmp_path)
    written(tmp_path, solution(body) + cases())
    (tmp_path / "handed-in").mkdir()
    (tmp_path / "handed-in/homework.py").write_text("def f(x): return x")
    result = CliRunner().invoke(app, [*command.split(), "homework.py"])
    assert result.exit_code == 2
    assert result.stderr.startswith("Error: homework.py, line 4: ")
    assert {path.name for path in tmp_path.iterdir()} == {"homework.py", "handed-in"}
