"""The Progress page's widget."""
