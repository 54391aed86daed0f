"""The site's data sets as CSV, for a student who has no file at hand."""

import csv
import io
from typing import Literal

from classifylab import datasets


def as_csv(name: Literal["penguins", "wine"]) -> str:
    data = getattr(datasets, name)()
    text = io.StringIO()
    rows = ([*row, label] for row, label in zip(data.inputs.tolist(), data.labels, strict=True))
    csv.writer(text).writerows([[*data.input_names, "label"], *rows])
    return text.getvalue()
