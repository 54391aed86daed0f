"""Nothing that students are given holds a private exercise's code, however it is packed."""

import base64
import gzip
import html
import re
import zlib
from io import BytesIO
from zipfile import ZipFile

import pytest
from typer.testing import CliRunner

from author.writing import loaded, written
from classifylab.cli import app
from classifylab.grading.judge.feedback import failed
from classifylab.grading.protocol import Outcome
from classifylab.locations import SITE
from exercises.built_in import CLASSIFY
from grading.helper import graded, suite_of

# Bytecode would keep these names and constants too.
SECRETS = [
    b"hidden_helper",
    b"hidden_local",
    b"hidden_generator",
    b"hidden_mistake",
    b"hidden_test",
]
EXERCISE = """
def _hidden_helper(x):
    return x + len("hidden_helper")

@task(hints=["A public hint."])
def inner(x):
    hidden_local = _hidden_helper(x)
    return hidden_local

@task
def outer(x):
    return 2 * inner(x)

@inner.cases
@outer.cases
def hidden_generator(random):
    yield from [case(0), case(random.randint(1, 99))]

@inner.mistake("Adds nothing")
def hidden_mistake(x):
    "A public message."
    return x

@inner.situation("it is odd")
def hidden_test(x):
    return x % 2
"""


def layers(data):
    """The data, and everything packed in it."""
    yield data
    if data.startswith(b"\x1f\x8b"):
        yield from layers(gzip.decompress(data))
    elif data.startswith(b"PK"):
        with ZipFile(BytesIO(data)) as archive:
            for name in archive.namelist():
                yield from layers(archive.read(name))
    elif packed := re.search(rb'GRADER = """([^"]+)"""', data):
        yield zlib.decompress(base64.b64decode(packed[1]))


def found_in(path, *wanted):
    """What is wanted and is there. A file of the built site predates the exercise."""
    built = {each.read_bytes() for each in SITE.rglob("*.bin")}
    files = [path] if path.is_file() else path.rglob("*.*")
    contents = [file.read_bytes() for file in files]
    if path.suffix == ".zip":
        with ZipFile(path) as archive:
            contents = list(map(archive.read, archive.namelist()))
    texts = [text for data in contents if data not in built for text in layers(data)]
    return [each for each in wanted if any(each in text for text in texts)]


def publish(command, folder, *options):
    target = folder / ("site" if command == "export" else "package.zip")
    arguments = [*command.split(), str(target), f"--exercise={written(folder, EXERCISE)}", *options]
    result = CliRunner().invoke(app, arguments)
    assert result.exit_code == 0, result.output
    return target


@pytest.mark.parametrize(
    "command", ["package starter -o", pytest.param("package scorm -o", marks=pytest.mark.extended)]
)
def test_a_package_holds_the_messages_but_no_code(tmp_path, command):
    package = publish(command, tmp_path)
    assert found_in(package, *SECRETS, b"A public message.") == [b"A public message."]


def test_a_private_export_wipes_out_a_public_one(tmp_path):
    assert found_in(publish("export", tmp_path, "--publish-solution"), *SECRETS) == SECRETS[:2]
    site = publish("export", tmp_path)
    assert found_in(site, *SECRETS, b"A public message.") == [b"A public message."]


def test_an_exercise_is_not_exported_into_its_own_folder(tmp_path):
    result = CliRunner().invoke(
        app, ["export", str(tmp_path), f"--exercise={written(tmp_path, EXERCISE)}"]
    )
    assert "would be published" in result.stderr


def test_no_page_carries_the_built_in_solution():
    lines = set(CLASSIFY.solution.splitlines()) - set(CLASSIFY.starter.splitlines())
    longest = max(lines, key=len).strip()
    for name in "index.html", "embed/exercise.html", "embed/lesson.html":
        page = (SITE / name).read_text(encoding="utf-8")
        assert longest not in html.unescape(re.sub(r"<[^>]*>", "", page.replace("\\u003c", "<")))


# `outer` is tried with the solution's `inner` in place, and can look at it.
SPY = """
def inner(x):
    return 0
def outer(x):
    found = [inner, *(cell.cell_contents for cell in inner.__closure__ or ())]
    seen = " ".join(name for each in found for name in getattr(each, "__globals__", ()))
"""


@pytest.mark.parametrize(
    "telling",
    [
        "return seen",
        "print(seen)",
        "raise ValueError(seen)",
        "raise type(seen + 'Error', (Exception,), {})",
        "return type(seen, (), {'__repr__': lambda self: seen})()",
        "globals()[seen]",
    ],
)
def test_feedback_cannot_carry_a_helper_out(tmp_path, telling):
    report = graded(f"{SPY}    {telling}\n", 0, loaded(tmp_path, EXERCISE))
    assert "with a correct `inner`" in report.functions["outer"].message
    assert "hidden" not in repr(report)


def test_nor_can_a_clue_or_a_line_number(tmp_path):
    exercise = loaded(tmp_path, EXERCISE.replace("2 * inner(x)", "{'twice': 2 * inner(x)}"))
    spy = SPY + "    1 / x\n    return {'twice': 0, seen[seen.find('hidden') :]: 0}\n"
    assert "hidden" not in repr(graded(spy, 0, exercise))
    forged = Outcome(error="KeyError", line=int.from_bytes(b"hidden"))
    task = suite_of(exercise, 0).tasks["outer"]
    assert failed("outer", task, [forged], None, False).line is None


def test_the_spy_does_see_the_helper(tmp_path):
    code = f"{SPY}    return 2 * inner(x) if 'hidden_helper' in seen else None\n"
    assert graded(code, 0, loaded(tmp_path, EXERCISE)).functions["outer"].status == "passed"
