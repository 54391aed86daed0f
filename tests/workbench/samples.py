"""Data sets as the CSV files that a user would bring."""

import csv
import io
import random

import openpyxl

from classifylab.workbench.comparison import Comparison
from classifylab.workbench.examples import examples_of
from classifylab.workbench.roles import Column
from classifylab.workbench.tables import read_table


def as_csv(names, inputs, labels):
    file = io.StringIO()
    rows = ([row] if isinstance(row, str) else row for row in inputs)
    labelled = ([*row, label] for row, label in zip(rows, labels, strict=True))
    csv.writer(file).writerows([[*names, "label"], *labelled])
    return file.getvalue().encode()


def csv_of(data):
    return as_csv(data.input_names, data.inputs, data.labels)


def examples_in(data, label="label", roles=None, **reading):
    table = read_table(data, label, **reading)
    return examples_of([Column(table, name) for name in table.columns], table.find(label), roles)


def compare(data, label="label", roles=None, **options):
    return Comparison(examples_in(data, label, roles), **options)


def passengers(count=150):
    """A header and rows of numbers and categories with gaps, beside an id and a name."""
    chance = random.Random(0)
    rows = [["PassengerId", "name", "age", "fare", "sex", "port", "label"]]
    for number in range(count):
        age, fare = chance.uniform(1, 80), chance.uniform(5, 3000)
        sex, port = chance.choice(["female", "male"]), chance.choice([*"SSSCQ", ""])
        odds = 2 * (sex == "female") + (port == "C") + fare / 2000 - age / 40 - 1
        label = "lived" if odds + chance.gauss(0, 1) > 0 else "died"
        shown_age = f"{age:.3f}" if chance.random() < 0.8 else ""
        rows.append([number, f"Ann Other{number}", shown_age, f"{fare:.2f}", sex, port, label])
    return rows


def saved(rows, **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows(rows)
    return file.getvalue().encode()


def workbook(rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append([None if cell == "" else cell for cell in row])
    book.create_sheet("Notes")
    book.save(file)
    return file.getvalue()
