"""Builds the static site and previews it."""
