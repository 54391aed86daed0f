"""Telling when one piece of code is another, apart from its names and layout."""
