"""The notebook's first steps: the file, read and cleaned as the workbench did.

A tidy file gets a plain `read_csv`. Each argument or repair appears only if this file needs it.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterator

from classifylab.workbench.examples import Examples
from classifylab.workbench.notebook.writing import Step, bracketed, lines
from classifylab.workbench.roles import Column, Role
from classifylab.workbench.tables import Table
from classifylab.workbench.tables.categories import are_whole_numbers
from classifylab.workbench.tables.records import BLANKS

OPENING = """# Four classifiers on your table

This repeats the workbench's comparison with pandas and scikit-learn. Put your file beside the
notebook or, in Colab, upload it. Every cell is read as text, and given its role below."""
VARIABLES: dict[Role, str] = {"number": "numbers", "category": "categories", "text": "texts"}
PLAIN_NUMBER = r"\s*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?\s*"


def steps(examples: Examples, file: str) -> Iterator[Step]:
    table = examples.label.table
    reader = "read_excel" if table.dialect.sheet else "read_csv"
    arguments = [
        repr(file),
        *_dialect(table),
        *_layout(table),
        "dtype=str",
        "keep_default_na=False",
    ]
    call = bracketed(f"table = pd.{reader}(", arguments, ').fillna("")')
    yield OPENING, f"import numpy as np\nimport pandas as pd\n\n{call}\ntable.head()"

    roles = [
        bracketed(f"{name} = [", (repr(column.name) for column in examples.having(role)), "]")
        for role, name in VARIABLES.items()
    ]
    yield "## The columns' roles", lines(f"label = {examples.label.name!r}", *roles)

    as_numbers = "pd.to_numeric({})" if are_whole_numbers(examples.classes) else "{}"
    yield (
        "## Cleaning\n\nWhat is not a number becomes a gap. Only a row with no label is left out.",
        lines(
            _respelling(examples),
            *_unformatting(examples),
            'table[numbers] = table[numbers].apply(pd.to_numeric, errors="coerce")'
            * bool(examples.having("number")),
            "table = table.dropna(subset=[label])",
            f"X, y = table[numbers + categories + texts], {as_numbers.format('table[label]')}",
            "y.value_counts()",
        ),
    )


def _dialect(table: Table) -> Iterator[str]:
    sheet, encoding, separator, _, quoted = table.dialect
    if sheet:
        yield f"sheet_name={sheet!r}"
        return
    if separator != ",":
        yield 'sep=r"\\s+"' if separator == BLANKS else f"sep={separator!r}"
    if encoding not in ("ascii", "utf_8"):
        yield f"encoding={encoding.replace('_', '-')!r}"
    if not quoted:
        yield "quoting=3"
    yield "skipinitialspace=True"


def _layout(table: Table) -> Iterator[str]:
    rows, width = table.row_numbers, len(table.columns)
    if table.is_tidy:
        return
    yield "header=None"
    yield bracketed("names=[", map(repr, table.columns), "]")
    yield f"usecols={f'range({width})' if table.places[-1] < width else table.places}"
    first = 0 if table.dialect.declared else 1  # The number of pandas' line 0.
    if skipped := sorted(set(range(first, rows[-1])) - set(rows)):
        yield f"skiprows={[number - first for number in skipped]}"
    yield f"nrows={len(rows)}"


def _respelling(examples: Examples) -> str:
    changes = {c.name: _category_changes(c) for c in [examples.label, *examples.having("category")]}
    changes |= {column.name: _number_changes(column) for column in examples.having("number")}
    entries = [
        bracketed(f"{name!r}: {{", (f"{old!r}: {new}" for old, new in cells.items()), "}")
        for name, cells in changes.items()
        if cells
    ]
    return bracketed("table = table.replace({", entries, "})") if entries else ""


def _category_changes(column: Column) -> dict[str, str]:
    names = {cell: column.categories.name_of.get(cell) for cell in dict.fromkeys(column.cells)}
    return {cell: repr(name) if name else "np.nan" for cell, name in names.items() if name != cell}


def _number_changes(column: Column) -> dict[str, str]:
    """The cells, such as an accountant's "(3.00)", that unformatting would not get right."""
    decimal, clutter = column.numbers.decimal, _clutter(column)
    changes = {}
    for cell, value in dict(zip(column.cells, column.numbers.values.tolist(), strict=True)).items():
        bare = re.sub(clutter, "", cell).replace(decimal, ".") if clutter else cell
        if re.fullmatch(PLAIN_NUMBER, bare, re.ASCII):
            wrong = float(bare) != value
        else:
            wrong = not math.isnan(value) or "inf" in bare.lower()
        if wrong:
            changes[cell] = repr("" if math.isnan(value) else str(value).replace(".", decimal))
    return changes


def _clutter(column: Column) -> str:
    """A pattern for the unit and the marks between thousands, unless the numbers are plain."""
    unit, decimal = column.numbers.unit, column.numbers.decimal
    if not unit and decimal == "." and not re.search(r"\d[,' ]\d", "\n".join(column.cells)):
        return ""
    return f"[{'.' if decimal == ',' else ','}' ]" + (f"|{re.escape(unit)}" if unit else "")


def _unformatting(examples: Examples) -> Iterator[str]:
    alike = defaultdict(list)
    for column in examples.having("number"):
        if clutter := _clutter(column):
            alike[clutter, column.numbers.decimal].append(repr(column.name))
    for (clutter, decimal), names in alike.items():
        point = '.str.replace(",", ".")' * (decimal == ",")
        yield bracketed("for name in [", names, "]:")
        yield f'    table[name] = table[name].str.replace({clutter!r}, "", regex=True){point}'
