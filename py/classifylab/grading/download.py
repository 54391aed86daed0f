"""test_classify.py: the grader's own cases and comparison, as one file for bare Python."""

import json
import re

from classifylab.exercise.spec import Exercise, read_text
from classifylab.grading.suite import all_cases

HEADER = '''"""Tests for classify.py. Put the two files in one folder and run:

    python test_classify.py

Press Ctrl-C if it never ends.
"""
'''
FOOTER = '''
# For each function: [arguments, expected answer].
CASES = r"""{cases}"""

if __name__ == "__main__":
    import sys

    sys.stdout.reconfigure(errors="backslashreplace")
    sys.exit(main(json.loads(CASES), {maker!r}, {sample!r}))
'''
IMPORT = r"(?m)^(?:import|from) .*\n"


def standalone_tests(exercise: Exercise, seed: int) -> str:
    modules = [read_text("classifylab.grading", name) for name in ("compare.py", "standalone.py")]
    imports = {line for line in re.findall(IMPORT, "".join(modules)) if "classifylab" not in line}
    bodies = [re.sub(IMPORT, "", module.split('"""', 2)[2]).strip() for module in modules]
    tables = [
        f'"{name}": [\n'
        + ",\n".join(f"  [{case.arguments}, {case.expected.value}]" for case in cases)
        + "\n]"
        for name, cases in all_cases(exercise, seed).items()
    ]
    footer = FOOTER.format(
        cases="{\n" + ",\n".join(tables) + "\n}",
        maker=exercise.table_maker,
        sample=json.loads(json.dumps(exercise.table_sample)),
    )
    ordered = sorted(imports, key=lambda line: (line.startswith("from"), line))
    return "\n".join([HEADER, "".join(ordered), "\n\n\n".join(bodies) + "\n", footer])
