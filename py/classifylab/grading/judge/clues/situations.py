"""What the failing calls share, and the passing ones lack."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import combinations, pairwise
from typing import Any

from classifylab.grading.judge.clues.evidence import Evidence, arguments_of, is_number, is_sized
from classifylab.grading.judge.suite import TaskSuite
from classifylab.grading.values import decode, show

# How seldom failures scattered at random may all land in a situation that is reported. Many general
# situations are tried, and the exercise's own few were chosen because they matter.
MOST_CHANCE = 0.002
FEWEST_OTHERS, MOST_PER_FAILURE = 3, 8
FAVOUR_FOR_OWN, FAVOUR_FOR_EXACT, FAVOUR_FOR_THRESHOLD, FAVOUR_FOR_MOSTLY = 100, 20, 0.2, 0.2


def shared_situation(evidence: Evidence) -> str:
    tried, wrong = set(range(len(evidence.outcomes))), set(evidence.wrong)
    facts, measures = _facts_of(evidence.task)
    candidates = [
        *((words, set(holds), FAVOUR_FOR_OWN) for words, holds in evidence.task.situations.items()),
        *((words, holds, 1) for words, holds in facts.items()),
        *_thresholds(measures, wrong),
    ]
    ranked = []
    for order, (words, everywhere, favour) in enumerate(candidates):
        holds = everywhere & tried
        inside, others = len(wrong & holds), len(tried - holds)
        outside = len(wrong) - inside
        # With two faults, one of the exercise's own may account for most failures but not all.
        is_most = favour == FAVOUR_FOR_OWN and inside * others >= 2 * outside * len(holds)
        is_telling = others >= FEWEST_OTHERS and 0 < len(holds) <= MOST_PER_FAILURE * inside
        if is_telling and (is_most or not outside):
            chance = _chance(inside, len(wrong), len(holds), others) / favour
            chance /= FAVOUR_FOR_EXACT if holds == wrong else FAVOUR_FOR_MOSTLY if outside else 1
            ranked.append((chance, order, words, inside, len(holds)))
    if not ranked or min(ranked)[0] > MOST_CHANCE:
        return ""
    _, _, words, inside, count = min(ranked)
    share = f"{inside} of the" if count > inside else "all" if count > 2 else "the"
    such = f"{share} {count} such calls" if count > 1 else "the one such call"
    others = len(tried) - count
    if outside := len(wrong) - inside:
        return f"It goes wrong most when {words}: on {such}, and {outside} of the {others} others."
    return f"It goes wrong only when {words}: on {such}. It is right on all {others} others."


def _chance(inside: int, failures: int, such: int, others: int) -> float:
    """That at least so many failures, scattered at random, land among such calls."""
    counts = range(inside, failures + 1)
    ways = sum(math.comb(such, n) * math.comb(others, failures - n) for n in counts)
    return ways / math.comb(such + others, failures)


def _thresholds(
    measures: Mapping[str, Mapping[int, float]], wrong: set[int]
) -> Iterator[tuple[str, set[int], float]]:
    """Fitted to the failures, so trusted less, unless those are of quite another size."""
    for words, sizes in measures.items():
        if wrong and wrong <= sizes.keys():
            least, most = min(sizes[i] for i in wrong), max(sizes[i] for i in wrong)
            large = {i for i in sizes if sizes[i] >= least}
            stand_out = least > 10 and all(3 * sizes[i] < least for i in sizes.keys() - large)
            favour = FAVOUR_FOR_EXACT if stand_out else FAVOUR_FOR_THRESHOLD
            yield words.format(f"{least:,} or more"), large, favour
            small = {i for i in sizes if sizes[i] <= most}
            yield words.format(f"{most:,} or less"), small, FAVOUR_FOR_THRESHOLD


@lru_cache(maxsize=64)
def _facts_of(task: TaskSuite) -> tuple[dict[str, set[int]], dict[str, dict[int, float]]]:
    """The cases of which each statement is true, and each case's sizes."""
    facts: dict[str, set[int]] = defaultdict(set)
    measures: dict[str, dict[int, float]] = defaultdict(dict)
    for i, arguments in enumerate(arguments_of(task)):
        for name, value in arguments.items():
            for words in _about(value):
                facts[f"`{name}` {words}"].add(i)
            if is_sized(value):
                measures[f"the length of `{name}` is {{}}"][i] = len(value)
            elif type(value) is int and abs(value) < 10**15:
                measures[f"`{name}` is {{}}"][i] = value
        for first, second in combinations(arguments, 2):
            for words in _between(arguments[first], arguments[second]):
                facts[words.format(f"`{first}`", f"`{second}`")].add(i)
        answer = decode(task.cases[i].answer)
        if len(task.cases[i].answer) < 12:
            facts[f"the right answer is {show(answer)}"].add(i)
    return facts, measures


def _about(value: Any) -> Iterator[str]:
    if value is None or isinstance(value, bool):
        yield f"is {value}"
    elif is_number(value):
        yield "is negative" if value < 0 else "is above 0" if value else "is 0"
        yield "is not a whole number" if value % 1 else "is odd" if value % 2 else "is even"
    elif is_sized(value):
        yield (
            "is empty"
            if not value
            else "has a length of 1"
            if len(value) == 1
            else "has a length of 2 or more"
        )
        yield f"has an {'odd' if len(value) % 2 else 'even'} length"
        yield from _about_contents(value)


def _about_contents(value: Any) -> Iterator[str]:
    items = list(value.values() if isinstance(value, dict) else value)
    if len(set(map(repr, items))) < len(items):
        yield f"holds the same {'character' if isinstance(value, str) else 'value'} twice"
        if not isinstance(value, dict) and any(a == b for a, b in pairwise(items)):
            yield "has two equal neighbours"
    if any(is_sized(item) and not item for item in items):
        yield "holds something empty"
    if isinstance(value, list | tuple) and any(isinstance(item, list | tuple) for item in items):
        yield "holds another list or tuple"
    leaves = set(_leaves(value))
    if numbers := list(filter(is_number, leaves)):
        tests = {
            "holds a negative number": min(numbers) < 0,
            "holds no number above 0": max(numbers) <= 0,
            "holds a 0": 0 in numbers,
            "holds a number that is not whole": any(number % 1 for number in numbers),
            "holds a number over a million": max(map(abs, numbers)) > 1e6,
            "holds a tiny number": any(0 < abs(number) < 1e-4 for number in numbers),
        }
        if isinstance(value, list | tuple) and all(map(is_number, items)):
            tests["is not in rising order"] = items != sorted(items)
            tests["has its largest number more than once"] = items.count(max(items)) > 1
        yield from (words for words, is_true in tests.items() if is_true)
    text = "".join(leaf for leaf in leaves if isinstance(leaf, str))
    tests = {
        "holds a capital letter": text != text.lower(),
        "holds a space": " " in text,
        "holds a digit": any(map(str.isdigit, text)),
        "holds punctuation": any(not (each.isalnum() or each.isspace()) for each in set(text)),
    }
    yield from (words for words, is_true in tests.items() if is_true)


def _between(a: Any, b: Any) -> Iterator[str]:
    """With `{0}` and `{1}` for the two names."""
    if a == b:
        yield "{0} equals {1}"
    elif is_number(a) and is_number(b):
        yield "{0} is less than {1}" if a < b else "{0} is greater than {1}"
    if is_sized(a) and type(a) is type(b) and len(a) != len(b):
        yield "{0} and {1} differ in length"
        yield "{0} is shorter than {1}" if len(a) < len(b) else "{0} is longer than {1}"
    for item, holder, names in (a, b, ("{0}", "{1}")), (b, a, ("{1}", "{0}")):
        if is_sized(holder) and not isinstance(holder, str) and type(item) is not type(holder):
            yield f"{names[0]} is {'in' if item in list(holder) else 'not in'} {names[1]}"
            if type(item) is int and item >= len(holder):
                yield f"{names[0]} is at least the length of {names[1]}"


def _leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, str) or not is_sized(value):
        yield value
    else:
        for item in value.items() if isinstance(value, dict) else value:
            yield from _leaves(item)
