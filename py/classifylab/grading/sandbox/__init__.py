"""Runs untrusted files: Python in WebAssembly, under Deno, with the judge outside."""
