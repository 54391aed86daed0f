"""From a spreadsheet's export to labelled examples, listing whatever is left out on the way."""

from classifylab.workbench.tables.examples import Examples, examples_of
from classifylab.workbench.tables.labels import suggest_label
from classifylab.workbench.tables.records import LIMITS
from classifylab.workbench.tables.table import Table, read_table

__all__ = ["LIMITS", "Examples", "Table", "examples_of", "read_table", "suggest_label"]
