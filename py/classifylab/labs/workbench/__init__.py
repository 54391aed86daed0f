"""The workbench's widget."""
