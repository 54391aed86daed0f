"""How far each answer may be from the solution's."""

import sys
from collections.abc import Sequence
from types import UnionType

from classifylab.author.decorators import Task
from classifylab.grading.judge.compare import Tolerance, numbers_in
from classifylab.grading.values import decode

RELATIVE = 1e-9
RELATIVE_IN_SINGLE_PRECISION = 1e-4
# Rounding leaves an error in proportion to the numbers that were added up, even if they cancel.
SHARE_OF_LARGER_NUMBERS = 1e-3


def tolerances(task: Task, calls: Sequence[str], answers: Sequence[str]) -> list[Tolerance]:
    if task.tolerance is not None:
        return [Tolerance(task.tolerance, task.tolerance, task.strict_ints)] * len(calls)
    sizes = [_largest(answer, float) for answer in answers]
    # Judged by the function's usual answers, 1e-17 is a rounded 0 for one and a result for another.
    known = sorted(filter(None, sizes))
    usual = known[len(known) * 3 // 4] if known else 1
    found = []
    for call, answer, size in zip(calls, answers, sizes, strict=True):
        is_single = '"float32"' in call or '"float32"' in answer
        relative = RELATIVE_IN_SINGLE_PRECISION if is_single else RELATIVE
        larger = max(usual, size or (_largest(call, int | float) if known else 0))
        found.append(
            Tolerance(relative, relative * SHARE_OF_LARGER_NUMBERS * larger, task.strict_ints)
        )
    return found


def _largest(encoded: str, kind: type | UnionType) -> float:
    sizes = (abs(each) for each in numbers_in(decode(encoded)) if isinstance(each, kind))
    return max((size for size in sizes if size < sys.float_info.max), default=0)
