"""Data sets as the CSV files that a user would bring."""

import csv
import io


def as_csv(names, inputs, labels):
    file = io.StringIO()
    rows = ([row] if isinstance(row, str) else row for row in inputs)
    labelled = ([*row, label] for row, label in zip(rows, labels, strict=True))
    csv.writer(file).writerows([[*names, "label"], *labelled])
    return file.getvalue().encode()


def csv_of(data):
    return as_csv(data.input_names, data.inputs, data.labels)
