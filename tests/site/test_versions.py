"""Each version is named once, and the linter holds the browser's code to Pyodide's."""

import subprocess
import sys
import tomllib

import pytest

from tasks.site.project import ROOT
from tasks.site.runtime import browser_sources, python_version

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
FOLDERS = {path.parent: path for path in browser_sources() if path.suffix == ".py"}


def test_the_package_needs_the_python_that_the_checkout_uses():
    assert PROJECT["project"]["requires-python"] == ">=" + (
        (ROOT / ".python-version").read_text(encoding="utf-8").strip()
    )


@pytest.mark.parametrize("file", FOLDERS.values(), ids=lambda file: file.parent.name)
def test_the_linter_refuses_what_pyodide_cannot_run(file):
    command = [sys.executable, "-m", "ruff", "check", "--stdin-filename", file]
    lint = subprocess.run(
        command, input="lazy import a\n", capture_output=True, text=True, cwd=ROOT
    )
    assert f"on Python {python_version()}" in lint.stdout
