"""The autograder, in a copy of Gradescope's folder layout."""

import json
import os
import subprocess
import sys
import zipfile

import pytest
from typer.testing import CliRunner

from author.courses import answers_to, course
from classifylab.cli import app
from classroom.builders import write
from exercises.built_in import CLASSIFY

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Gradescope runs bash on Linux")

NO_ROOT = CLASSIFY.solution + "\ndef distance(a, b):\n    return math.dist(a, b) ** 2\n"


def unpacked(folder, *options):
    command = ["package", "gradescope", f"--output={folder / 'autograder.zip'}", *options]
    assert CliRunner().invoke(app, command).exit_code == 0
    with zipfile.ZipFile(folder / "autograder.zip") as archive:
        assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
        archive.extractall(folder / "source")
        script = archive.read("run_autograder")
    files = {"run_autograder": script, "submission/mine.py": NO_ROOT, "submission/plot.py": ""}
    return write(folder, files)


def autograde(root):
    subprocess.run(["bash", root / "run_autograder"], capture_output=True)
    return json.loads((root / "results/results.json").read_text())


def test_it_grades_with_the_package_that_it_carries_and_a_fresh_seed(tmp_path):
    root = unpacked(tmp_path, "--points=distance=1,5,nearest=2")
    assert not (root / "source/classifylab/built/site").exists()
    assert "scikit-learn" not in (root / "source/requirements.txt").read_text()
    assert "did not finish" in autograde(root)["output"]
    # setup.sh needs the network, so this environment stands in for the one that it makes.
    write(root, {"source/venv/bin/python": f'#!/bin/sh\nexec "{sys.executable}" "$@"\n'})
    (root / "source/venv/bin/python").chmod(0o755)
    first, second = autograde(root), autograde(root)
    assert first["score"] == second["score"] == 8
    assert [test["max_score"] for test in first["tests"][:3]] == [1.5, 2, 1]
    assert first["extra_data"]["seed"] != second["extra_data"]["seed"]


def test_a_given_seed_is_kept(tmp_path):
    assert "--seed=0" in (unpacked(tmp_path, "--seed=0") / "source/options.txt").read_text().split()


@pytest.mark.extended
@pytest.mark.parametrize(("name", "answer"), [("graphs", "one_way"), ("gradients", "transposed")])
def test_it_grades_a_teachers_own_exercise(tmp_path, name, answer):
    root = unpacked(tmp_path, f"--exercise={course(name).path}")
    python = f'#!/bin/sh\nexec "{sys.executable}" "$@"\n'
    code = answers_to(name)[answer].code
    write(root, {"source/venv/bin/python": python, f"submission/{name}.py": code})
    (root / "source/venv/bin/python").chmod(0o755)
    assert autograde(root)["score"] == 5


@pytest.mark.extended
def test_setup_brings_its_own_python(tmp_path):
    """With the system's own `python3` first on the path, which is older as a rule."""
    root = unpacked(tmp_path)
    image = {**os.environ, "PATH": f"/usr/bin:{os.environ['PATH']}", "PYTHONPATH": ""}
    subprocess.run(["bash", root / "source/setup.sh"], env=image, check=True)
    assert autograde(root)["score"] == 7
