import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from classifylab.cli import app


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def worksheet(arguments=""):
    return CliRunner().invoke(app, ["worksheet", *shlex.split(arguments)])


def test_each_run_is_fresh_and_the_key_says_how_to_repeat_it():
    assert worksheet().exit_code == worksheet("-o other.html").exit_code == 0
    key = Path("quiz-key.html").read_text(encoding="utf-8")
    worksheet(re.search(r"worksheet (.*)</code>", key)[1] + " -o again.html --key key.html")
    quiz, again, other = (Path(f"{name}.html").read_bytes() for name in ("quiz", "again", "other"))
    assert quiz == again != other
    assert Path("key.html").read_text(encoding="utf-8") == key


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--key ./Quiz.html", "same path"),
        ("-o quiz.pdf", "print that file"),
        ("workbench", "not a problem, or a page that has any"),
    ],
)
def test_a_refusal_writes_nothing(arguments, cause):
    result = worksheet(arguments)
    assert (result.exit_code, list(Path().iterdir())) == (2, [])
    assert cause in result.stderr
