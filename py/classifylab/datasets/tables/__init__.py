"""From a spreadsheet's export to labelled examples, listing whatever is left out on the way."""

from classifylab.datasets.tables.examples import Examples, examples_of
from classifylab.datasets.tables.labels import suggest_label
from classifylab.datasets.tables.records import LIMITS
from classifylab.datasets.tables.table import Table, read_table

__all__ = ["LIMITS", "Examples", "Table", "examples_of", "read_table", "suggest_label"]
