"""Grades untrusted files: Python in WebAssembly, under Deno, with the judge outside."""

from classifylab.grading.sandbox.launch import prepare
from classifylab.grading.sandbox.pool import grade_sources

__all__ = ["grade_sources", "prepare"]
