"""Grades untrusted files: Python in WebAssembly, under Deno, with the judge outside."""

from classifylab.classroom.sandbox.pool import grade_sources
from classifylab.classroom.sandbox.process import prepare

__all__ = ["grade_sources", "prepare"]
