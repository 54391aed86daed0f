import base64
import io
import json
import zipfile
from dataclasses import asdict
from functools import cache

import pytest

from classifylab.errors import InputError
from classifylab.grading.protocol import MAX_SOURCE
from classifylab.labs import bridge
from classifylab.labs.shared import exercise
from classroom.builders import notebook
from exercises.built_in import CLASSIFY
from grading.helper import PLAIN, edited, graded, suite_of, with_body


@cache
def suite():
    return suite_of(CLASSIFY, 0).to_json()


def ask(name, **arguments):
    return json.loads(bridge.answer(f"exercise.{name}", json.dumps(arguments)))["value"]


def graded_in_page(source):
    replies = []
    while "report" not in (step := ask("grade", suite=suite(), source=source, replies=replies)):
        replies.append(ask("run", request=step["request"]))
    return step["report"], len(replies)


def test_a_correct_file_takes_one_round_trip():
    report, trips = graded_in_page(CLASSIFY.solution)
    assert ({each["status"] for each in report["functions"].values()}, trips) == ({"passed"}, 1)


def test_the_page_and_a_batch_agree():
    source = edited("(count + 1)", "count", with_body("distance", "return 0"))
    in_batch = json.loads(json.dumps(asdict(graded(source))))
    assert graded_in_page(source)[0] == in_batch


def test_a_killed_run_is_followed_by_another_request():
    step = ask("grade", suite=suite(), source=PLAIN, replies=[None])
    assert set(step) == {"request", "seconds", "silent_seconds"}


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


def test_the_download_holds_the_code_and_its_tests():
    archive = base64.b64decode(ask("download", module="mine", source="é", tests="t"))
    with zipfile.ZipFile(io.BytesIO(archive)) as files:
        assert [files.read(name).decode() for name in ("mine.py", "test_mine.py")] == ["é", "t"]
