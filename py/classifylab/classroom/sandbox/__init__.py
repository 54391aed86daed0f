"""Grades untrusted files: Python in WebAssembly, under Deno, with the judge outside."""

from classifylab.classroom.sandbox.launch import prepare
from classifylab.classroom.sandbox.pool import grade_sources

__all__ = ["grade_sources", "prepare"]
