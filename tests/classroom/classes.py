"""Made-up classes, whose students each write every function independently."""

import ast
import json
import re
from collections import defaultdict
from dataclasses import replace
from functools import cache
from random import Random

from classifylab.decoding import decode
from classifylab.grading.report import Report, Verdict
from classroom.builders import result
from exercises.built_in import CLASSIFY
from grading.helper import FIXTURES

COMMENTS = (
    "# TODO",
    "# loop over everything and add it up",
    "# calculate the result using the formula",
    "# return the final answer",
    "# same as in the lecture",
    "# initialise the variables",
)


@cache
def ways_to_write():
    """Each function's distinct versions among the samples, with whether each is right."""
    verdicts = json.loads((FIXTURES / "submissions/verdicts.json").read_text())
    ways = defaultdict(dict)
    for path in sorted([*FIXTURES.glob("submissions/*.py"), *FIXTURES.glob("styles/*.py")]):
        if path.stem not in ("syntax_error_in_standardise", "untouched_stub"):
            for node in ast.parse(decode(path.read_bytes()).lstrip("\ufeff")).body:
                if getattr(node, "name", "") in CLASSIFY.names:
                    node.body = node.body[1:] if ast.get_docstring(node) else node.body
                    at_fault = verdicts.get(path.name, {}).get("at_fault", [])
                    ways[node.name].setdefault(ast.unparse(node), node.name not in at_fault)
    return {name: list(versions.items()) for name, versions in ways.items()}


def student(id, source, wrong=None, named=True):
    """`wrong` holds the answer that each failing function gives."""
    verdicts = dict.fromkeys(CLASSIFY.names, Verdict("passed", "Correct."))
    for name, got in (wrong or {}).items():
        verdicts[name] = Verdict(
            "failed",
            "Wrong.",
            f"Slip {got}" if named else None,
            call=f"{name}()",
            expected="1",
            got=got,
        )
    return replace(result(id), source=source, report=Report(verdicts))


def honest_class(size, seed=0):
    """As in life, a few ways to write each function are far more popular than the rest."""
    random = Random(seed)
    ways = {name: random.sample(each, len(each)) for name, each in ways_to_write().items()}
    students = []
    for number in range(size):
        parts, wrong = ["import math"], {}
        for name in CLASSIFY.names:
            ranks = range(len(ways[name]))
            [rank] = random.choices(ranks, [1 / (rank + 1) for rank in ranks])
            text, is_right = ways[name][rank]
            parts.append(f"{random.choice(COMMENTS)}\n{text}" if random.random() < 0.3 else text)
            wrong |= {} if is_right else {name: str(rank)}
        students.append(student(f"s{number}", "\n\n\n".join(parts) + "\n", wrong))
    return students


def disguised(source):
    """With other names, comments and layout, and its functions in another order."""
    tree = ast.parse(source)
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    arguments = [node for node in ast.walk(tree) if isinstance(node, ast.arg)]
    own = {n.id for n in names if isinstance(n.ctx, ast.Store)} | {n.arg for n in arguments}
    for node in names:
        node.id = f"my_{node.id}" if node.id in own else node.id
    for node in arguments:
        node.arg, node.annotation = f"my_{node.arg}", None
    tree.body.reverse()
    return re.sub(r"(?m)^def ", "# Mine.\ndef ", ast.unparse(tree)).replace("    ", "\t")
