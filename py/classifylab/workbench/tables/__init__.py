"""From a spreadsheet or its export to named columns, listing whatever is left out on the way."""

from classifylab.workbench.tables.records import LIMITS
from classifylab.workbench.tables.table import Table, read_table

__all__ = ["LIMITS", "Table", "read_table"]
