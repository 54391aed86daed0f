import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classifylab.workbench.tables.cells import decimal_mark, quantity


@pytest.mark.parametrize(
    ("cell", "decimal", "value", "unit"),
    [
        ("−1 234,5 €", ",", -1234.5, "€"),
        ("1.234.567", ",", 1234567, ""),
        ("-$1,200.50", ".", -1200.5, "$"),
        ("$-3", ".", -3, "$"),
        ("($12.00)", ".", -12, "$"),
        ("0.09-", ".", -0.09, ""),
        ("12,34,567", ".", 1234567, ""),
        ("1’250.5", ".", 1250.5, ""),
        ("1\u202f250", ",", 1250, ""),
        ("12.5 %", ".", 12.5, "%"),
        ("3,5E-2", ",", 0.035, ""),
        (".5kg", ".", 0.5, "kg"),
        ("20 m²", ".", 20, "m²"),
        ("10²", ".", 10, "²"),
        ("３９．１", ".", 39.1, ""),
    ],
)
def test_numbers_as_people_write_them(cell, decimal, value, unit):
    assert quantity(cell, decimal) == (value, unit)


@pytest.mark.parametrize(
    "cell",
    ["", "-", "1-2", "2024-01-31", "31.01.2024", "1/2", "12:30", "1,2,3", "1 2", "<5", "--5", "5−",
     "1e999", "#DIV/0!", "about 5", "1_000"],
)  # fmt: skip
def test_not_numbers(cell):
    assert quantity(cell, ".") is quantity(cell, ",") is None


@pytest.mark.parametrize(
    ("cells", "mark"),
    [(["1,234", "12,5"], ","), (["1.234", "0.234"], "."), (["1.234", "7"], None), (["a, b"], None)],
)
def test_decimal_mark(cells, mark):
    assert decimal_mark(cells) == mark


@settings(derandomize=True, max_examples=200)
@given(st.integers(-(10**12), 10**12), st.sampled_from([",.", ".,", " ,", " .", "'.", "\xa0,"]))
def test_any_grouped_number_reads_back(cents, marks):
    written = f"{cents / 100:,.2f}".translate(str.maketrans(",.", marks))
    assert quantity(written, marks[1]).value == cents / 100
