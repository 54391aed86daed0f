"""The files of `grading`, as notebooks, beside otter-grader."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from bench import peers
from bench.grading import EXERCISES, FILES, beside, mix_for, varied, write_class
from classifylab.author.exercise import load_exercise

# Nearly all of its time goes on starting a kernel, whichever the file.
OTTERS_FILES = 12


def rows():
    for exercise in map(load_exercise, EXERCISES):
        with TemporaryDirectory() as scratch:
            yield beside_otter(exercise, Path(scratch))


def beside_otter(exercise, scratch):
    mix = mix_for(exercise)
    notebooks = list(map(as_notebook, varied(mix, FILES)))
    students = write_class(scratch / "class", f"{exercise.name}.ipynb", notebooks)
    spread = [students[i * len(mix) // OTTERS_FILES] for i in range(OTTERS_FILES)]
    otter = peers.otter(exercise, scratch / "tests")
    return beside(exercise, "notebooks", spread, {"otter-grader": otter})


def as_notebook(source):
    """A cell for each function."""
    cells = [new_code_cell(code) for code in re.split(r"(?m)^(?=def )", source)]
    return nbformat.writes(new_notebook(cells=[new_markdown_cell("# My answers"), *cells]))
