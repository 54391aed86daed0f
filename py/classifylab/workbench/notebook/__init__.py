"""A Jupyter notebook that repeats a comparison with pandas and scikit-learn."""

import json

from classifylab.workbench.comparison import Comparison
from classifylab.workbench.notebook import modelling, reading


def notebook(comparison: Comparison, file: str) -> str:
    """A user's words appear only inside Python literals, never in Markdown or comments."""
    steps = [*reading.steps(comparison.examples, file), *modelling.steps(comparison)]
    cells: list[dict[str, object]] = []
    for prose, code in steps:
        cells.append({"cell_type": "markdown", "source": prose})
        cells.append({"cell_type": "code", "source": code, "execution_count": None, "outputs": []})
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    document = {
        "cells": [cell | {"id": f"cell-{n}", "metadata": {}} for n, cell in enumerate(cells)],
        "metadata": {"kernelspec": kernel},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(document, indent=1) + "\n"
