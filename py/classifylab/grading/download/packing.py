"""Makes `test_NAME.py`: the runner, the judge and a suite, behind a few lines that unpack them."""

import base64
import json
import zlib
from pathlib import Path
from string import Template

from classifylab.locations import PACKAGE

PACKED = """__init__.py errors.py grading/*.py grading/judge/**/*.py grading/runner/**/*.py
    grading/download/__init__.py grading/download/at_home.py"""


def standalone_tests(name: str, suite_json: str) -> str:
    files = {
        path.relative_to(PACKAGE.parent).as_posix(): path.read_text(encoding="utf-8")
        for pattern in PACKED.split()
        for path in sorted(PACKAGE.glob(pattern))
    }
    packed = zlib.compress(json.dumps(files | {"suite.json": suite_json}).encode())
    template = Template(Path(__file__).with_name("test.py.txt").read_text(encoding="utf-8"))
    return template.substitute(name=name, packed=base64.encodebytes(packed).decode())
