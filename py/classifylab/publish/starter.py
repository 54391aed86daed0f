"""The zip that a student starts from."""

import json
from pathlib import Path

from classifylab.author.exercise import Exercise
from classifylab.publish.exercises import Published
from classifylab.saving import save
from classifylab.zipping import zipped


def write_starter(path: Path, exercise: Exercise, publish_solution: bool) -> None:
    files = {
        f"{exercise.name}.py": exercise.starter,
        f"{exercise.name}.ipynb": _notebook(exercise),
        f"test_{exercise.name}.py": Published(exercise, publish_solution).texts["tests"],
    }
    save({path: zipped(files)})


def _notebook(exercise: Exercise) -> str:
    name = exercise.name
    texts = [
        ("markdown", f"# {exercise.title}\n\n{exercise.introduction}".strip()),
        *(("code", block) for block in exercise.parts.starter_blocks()),
        ("markdown", f"To test your work, save this as `{name}.ipynb` beside `test_{name}.py`."),
        ("code", f"!python test_{name}.py {name}.ipynb"),
    ]
    unrun: dict[str, object] = {"execution_count": None, "outputs": []}
    cells = [
        {"cell_type": kind, "id": f"cell-{number}", "metadata": {}}
        | {"source": text.splitlines(keepends=True)}
        | (unrun if kind == "code" else {})
        for number, (kind, text) in enumerate(texts, 1)
    ]
    kernel = {"display_name": "Python 3", "language": "python", "name": "python3"}
    notebook = {"cells": cells, "metadata": {"kernelspec": kernel}}
    return json.dumps(notebook | {"nbformat": 4, "nbformat_minor": 5}, indent=1) + "\n"
