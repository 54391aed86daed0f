import base64
import io
import json
import subprocess
import sys
import zipfile
from dataclasses import asdict

import pytest
from classifylab.exercise import CLASSIFY

from classifylab.errors import InputError
from classifylab.grading.judge import MAX_SOURCE
from classifylab.labs import bridge
from classifylab.labs.shared import exercise
from classroom.builders import notebook
from grading.helper import FIXTURES, PLAIN, edited, graded, with_body


def ask(name, **arguments):
    return json.loads(bridge.answer(f"exercise.{name}", json.dumps(arguments)))["value"]


def graded_in_page(source):
    replies = []
    while "report" not in (step := ask("grade", source=source, replies=replies)):
        replies.append(ask("run", request=step["request"]))
    return step["report"], len(replies)


def test_a_correct_file_takes_one_round_trip():
    report, trips = graded_in_page(ask("view")["solution"])
    assert (report["is_solution"], trips) == (True, 1)


def test_the_page_and_a_batch_agree():
    source = edited("(count + 1)", "count", with_body("distance", "return 0"))
    in_batch = json.loads(json.dumps(asdict(graded(source, exercise.SEED))))
    assert graded_in_page(source)[0] == in_batch


def test_a_killed_run_is_followed_by_another_request():
    assert set(ask("grade", source=PLAIN, replies=[None])) == {"request", "seconds"}


def test_odd_characters_are_listed_and_repaired():
    answer = ask("odd_characters", source="x = “a”")
    assert [odd["offset"] for odd in answer["found"]] == [4, 6]
    assert answer["repaired"] == 'x = "a"'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_upload_reads_as_clean_text(encoding):
    source = "# Zoë’s café\n" + PLAIN
    assert exercise.upload(source.replace("\n", "\r\n").encode(encoding)) == source


def test_an_uploaded_notebook_gives_its_code_however_large_its_outputs():
    data = notebook("!ls", PLAIN, output="A" * MAX_SOURCE).encode()
    assert exercise.upload(data) == "# %% cell 1\n# !ls\n\n# %% cell 2\n" + PLAIN
    with pytest.raises(InputError, match="cut short"):
        exercise.upload(data[:-99])


@pytest.mark.parametrize("data", [b"#" * (MAX_SOURCE + 1), b"PK\3\4" + bytes(range(256))], ids=len)
def test_a_huge_or_binary_upload_is_refused(data):
    with pytest.raises(InputError):
        exercise.upload(data)


def run_download(source, folder):
    archive = base64.b64decode(ask("download", source=source)["base64"])
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
    # -S -E: no installed package is within reach.
    command = [sys.executable, "-S", "-E", "test_classify.py"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert done.stderr == ""
    return done


def test_the_download_holds_the_starter_and_no_solution(tmp_path):
    done = run_download(None, tmp_path)
    assert (done.returncode, done.stdout.count("not written yet")) == (1, 8)
    assert (tmp_path / "classify.py").read_text() == CLASSIFY.starter
    tests = (tmp_path / "test_classify.py").read_text(encoding="utf-8")
    assert not any(f"def {name}(" in tests for name in CLASSIFY.names)


@pytest.mark.parametrize(
    ("file", "failure"),
    [
        ("styles/exact_arithmetic.py", None),
        ("styles/running_totals.py", None),
        ("submissions/counter_indexed_directly.py", None),
        ("submissions/nb_tie_goes_to_spam.py", "expected 0"),
        ("submissions/standardise_in_place.py", "changed an argument"),
        ("submissions/word_prob_key_error.py", "KeyError"),
        ("submissions/standardize_misspelt.py", "standardise: missing"),
    ],
)
def test_the_downloaded_tests_judge_like_the_grader(file, failure, tmp_path):
    done = run_download((FIXTURES / file).read_text(), tmp_path)
    assert done.returncode == bool(failure)
    assert (failure or "8 of 8 functions pass") in done.stdout
