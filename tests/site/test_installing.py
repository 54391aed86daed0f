"""Both ways of installing give a command that works far from the checkout."""

import json
import os
import subprocess
import sys
import venv

import pytest

from classifylab.labs.workbench.samples import as_csv
from exercises.built_in import CLASSIFY
from tasks.site.project import ROOT

HALF_RIGHT = """
def errors(truth, guess):
    return [i for i, (a, b) in enumerate(zip(truth, guess)) if a != b]

def accuracy(truth, guess):
    return len(errors(truth, guess)) / len(truth)
"""


def check_an_install_of(package, folder):
    venv.create(folder / "env", symlinks=os.name != "nt")
    scripts = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
    pip = [sys.executable, "-m", "pip", "--python", folder / "env"]
    subprocess.run([*pip, "install", "--quiet", "--no-compile", package], check=True)

    def run(*arguments):
        # With nothing else on the path, no Deno or Node.js of this machine's can help.
        bare = os.environ | {"PATH": str(scripts), "PYTHONPATH": ""}
        return subprocess.check_output([scripts / "classify-lab", *arguments], cwd=folder, env=bare)

    (folder / "classify.py").write_text(CLASSIFY.solution, encoding="utf-8")
    (folder / "wine.csv").write_text(as_csv("wine"), newline="")
    assert json.loads(run("grade", "classify.py", "--format=json"))["submissions"][0]["score"] == 8
    evaluation = json.loads(run("evaluate", "wine.csv", "--label=label", "--format=json"))
    assert evaluation["models"]["knn"]["correct"] == 34
    run("new", "scoring.py")
    run("check", "scoring.py")
    (folder / "handed-in").mkdir()
    (folder / "handed-in/scoring.py").write_text(HALF_RIGHT, encoding="utf-8")
    marks = json.loads(run("grade", "handed-in", "--exercise=scoring.py", "--format=json"))
    assert marks["submissions"][0]["score"] == 1
    run("export", "site", "--exercise=scoring.py")
    assert "Scoring a classifier" in (folder / "site/embed/exercise-scoring.html").read_text(
        "utf-8"
    )
    assert list((folder / "site/assets/exercise-scoring").glob("tests-*.bin"))
    assert list((folder / "site/assets").glob("wasm-*.bin"))
    run("package", "scorm")
    assert (folder / "classify-lab-scorm.zip").exists()


@pytest.mark.extended
def test_a_wheel(tmp_path):
    options = ["--quiet", "--no-deps", "--no-build-isolation", "--wheel-dir", tmp_path]
    subprocess.run([sys.executable, "-m", "pip", "wheel", *options, ROOT], check=True)
    check_an_install_of(next(tmp_path.glob("*.whl")), tmp_path)


@pytest.mark.extended
def test_the_repository(tmp_path):
    check_an_install_of(f"git+{ROOT.as_uri()}", tmp_path)
