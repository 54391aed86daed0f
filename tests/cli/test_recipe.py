"""The recipe that opens docs/grading.md, run as it is written."""

import csv
import re
import shlex
import zipfile
from pathlib import Path
from textwrap import dedent

import pytest
from typer.testing import CliRunner

from classifylab.classroom import marking
from classifylab.cli import app
from classroom.builders import in_shared_sandbox, notebook, progress, write, zipped
from grading.helper import FIXTURES, PLAIN

RECIPE = (Path(__file__).parents[2] / "docs/grading.md").read_text("utf-8").split("\n## ")[1]
[DECISIONS] = map(dedent, re.findall(r"(?s)```csv\n(.*?)```", RECIPE))
SET, GRADE, REGRADE = re.findall(r"(?s)```sh\s+classify-lab (.*?)```", RECIPE.replace("\\\n", ""))
SLIP = (FIXTURES / "submissions/standardise_n_minus_1.py").read_text()
CLASS = [  # An id, a name, whether they were late, and their file.
    (11, "Zoë Müller", False, "classify.py", SLIP),
    (12, "Bo Li", True, "Lab 3.ipynb", notebook("!ls", PLAIN)),
    (13, "Cy Ng", False, "answers.pdf", "%PDF"),
    (14, "Di Oh", True, "classify-lab-progress.json", progress(SLIP)),
    (15, "Ed Wu", False, "work.zip", "Damaged."),
]
MARKS = {11: "18.75", 12: "20", 13: "15", 14: "16.75"}


def from_canvas():
    files, rows = {}, ["Student,ID,Section,Classify (7)", "Points Possible,,,20"]
    for id, name, is_late, file, content in CLASS:
        first, last = name.split()
        files[f"{(last + first).lower()}{'_LATE' * is_late}_{id}_9{id}_{file}"] = content
        rows.append(f'"{last}, {first}",{id},Mon,')
    return files, [*rows, '"Yu, Al",16,Mon,']


def from_moodle():
    files, rows = {}, ["Identifier,Full name,Status,Grade,Maximum Grade"]
    for id, name, is_late, file, content in CLASS:
        files[f"{name}_{id}_assignsubmission_file/{file}"] = content
        rows.append(f"Participant {id},{name},Submitted{' - 2 days late' * is_late},,20.00")
    return files, [*rows, "Participant 16,Al Yu,No submission,,20.00"]


def run(command):
    outcome = CliRunner().invoke(app, shlex.split(command))
    assert outcome.exit_code == 0, outcome.output
    return outcome.output


def filled():
    rows = csv.reader(Path("export-filled.csv").read_text("utf-8").splitlines())
    ids = ((re.search(r"\d+", row[0] + row[1]), row[3]) for row in rows)
    return {int(id[0]): mark for id, mark in ids if id and mark}


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(marking, "grade_sources", in_shared_sandbox)


@pytest.mark.extended
def test_setting_the_homework():
    run(SET)
    with zipfile.ZipFile("starter.zip") as starter:
        assert {"classify.py", "classify.ipynb"} <= set(starter.namelist())


@pytest.mark.parametrize("download", [from_canvas, from_moodle])
def test_from_the_download_to_an_appeal(download):
    files, rows = download()
    write(Path(), {"submissions.zip": zipped(files), "export.csv": "\n".join(rows)})
    run(GRADE)
    assert filled() == {11: "17.5", 12: "20", 14: "17.5"}

    write(Path(), {"decisions.csv": DECISIONS.strip()})
    assert "Not applied" not in run(REGRADE)
    assert filled() == MARKS
    assert "As the syllabus says." in Path("report.html").read_text("utf-8")
    with zipfile.ZipFile("feedback.zip") as archive:
        told = {int(name.split("_")[1]): archive.read(name) for name in archive.namelist()}
    for id in told.keys() & MARKS:
        assert f"Score: {MARKS[id]} out of 20".encode() in told[id]
    assert told.keys() >= {11, 12, 14, 15}
    if download is from_moodle:
        assert b"Hand in your functions in one file, called classify.py" in told[15]

    Path("export-filled.csv").replace("export.csv")
    write(Path(), {"decisions.csv": DECISIONS.strip() + "\nDi Oh,standardise,,100%,,Upheld."})
    assert "16.75 is now 18." in run(f"{REGRADE} --replace-marks")
    assert filled() == (MARKS if download is from_moodle else {}) | {14: "18"}
