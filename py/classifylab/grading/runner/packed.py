"""A file's compiled statements as text, so that only the first of its runs has to parse it."""

import marshal
from base64 import b64decode, b64encode
from collections.abc import Iterable
from types import CodeType

from classifylab.grading.runner.faults import Fault
from classifylab.grading.runner.statements import Statement


def pack_statements(statements: Iterable[Statement]) -> str:
    rows = [
        (each.line, each.text, each.binds, code, each.kind, each.is_stub, each.parameters)
        for each in statements
        for code in [each.code if isinstance(each.code, CodeType) else tuple(each.code)]
    ]
    try:
        return b64encode(marshal.dumps(rows)).decode()
    except ValueError:  # They are nested too deeply, so each run will parse the file.
        return ""


def unpack_statements(packed: str) -> list[Statement]:
    return [
        Statement(line, text, binds, code if isinstance(code, CodeType) else Fault(*code), *rest)
        for line, text, binds, code, *rest in marshal.loads(b64decode(packed))
    ]
