"""How the wrong answers differ from the right ones."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any

from classifylab.grading.judge.clues.evidence import Evidence, arguments_of, is_number, is_sized
from classifylab.grading.judge.suite import NO_VALUE, value_of
from classifylab.grading.values import decode, show

# A relation between numbers can hold by chance once or twice.
FEWEST_CALLS = 3
SHORT = 40

TRANSFORMS: dict[str, Callable[[float], float]] = {
    "has the wrong sign": lambda x: -x,
    "has lost its minus sign": abs,
    "is the square of the right one": lambda x: x * x,
    "is the square root of the right one": math.sqrt,
    "is 1 divided by the right one": lambda x: 1 / x,
    "is 1 minus the right one": lambda x: 1 - x,
    "is the log of the right one": math.log,
    "is e to the power of the right one": math.exp,
    "is the right one rounded down to a whole number": math.floor,
    "is the right one without its fraction": math.trunc,
    "is the right one rounded to a whole number": round,
    "is the right one rounded up to a whole number": math.ceil,
}


def constant_answer(evidence: Evidence) -> str:
    first, *others = evidence.outcomes
    if len(others) > 1 and first.value and all(each.value == first.value for each in others):
        return f"It returns {show(value_of(first), SHORT)} for every call, whatever it is given."
    return ""


def pattern(evidence: Evidence) -> str:
    """What is true of the first wrong answer, and of all or most of the others."""
    outcomes, wrong = evidence.outcomes, evidence.answered_wrongly
    if evidence.has_few_answers and all(_is_possible(evidence, i) for i in wrong):
        return "It is wrong on every call." if len(wrong) == len(outcomes) > 2 else ""
    if len(wrong) < FEWEST_CALLS:
        return ""
    counts = Counter(dict.fromkeys(_relations(evidence, wrong[0]), 0))
    for i in wrong if counts else ():
        counts.update(counts.keys() & set(_relations(evidence, i)))
    for words, count in counts.most_common(1):
        if count == len(wrong):
            return f"Each time that it is wrong, {words}."
        if count > FEWEST_CALLS and count >= 0.7 * len(wrong):
            return f"In {count} of its {len(wrong)} wrong answers, {words}."
    return ""


def in_this_call(evidence: Evidence) -> str:
    """How the first wrong answer parts from the right one."""
    i, cases = evidence.answered_wrongly[0], evidence.task.cases
    expected, got = decode(cases[i].answer), value_of(evidence.outcomes[i])
    if evidence.has_few_answers and not _is_possible(evidence, i):
        answers = sorted({show(decode(case.answer), SHORT) for case in cases})
        return f"Every right answer is {' or '.join(answers)}."
    pairs = _numbers(expected, got)
    for words in chain(_shapes(expected, got), _accuracy(pairs, "the answer is") if pairs else ()):
        return f"In this call, {words}."
    if isinstance(expected, set | frozenset | dict) and isinstance(got, set | frozenset | dict):
        for words, odd in (
            ("lacks", {*expected} - {*got}),
            ("should not hold", {*got} - {*expected}),
        ):
            if odd:
                return f"In this call, the answer {words} {min(show(each, SHORT) for each in odd)}."
    if len(show(expected)) > SHORT and (found := _first_difference(expected, got)):
        return f"The first difference is at `{found[0]}`: {found[2]} in place of {found[1]}."
    return ""


def direction(evidence: Evidence) -> str:
    """The weakest pattern: every miss is on the same side."""
    wrong = evidence.answered_wrongly
    pairs = [
        pair
        for i in wrong
        for pair in _numbers(decode(evidence.task.cases[i].answer), value_of(evidence.outcomes[i]))
        or [(math.nan, math.nan)]
        if not _near(*pair)
    ]
    sides: dict[str, Callable[[float, float], bool]] = {
        "too large": lambda right, got: got > right,
        "too small": lambda right, got: got < right,
        "too far from 0": lambda right, got: abs(got) > abs(right),
        "too close to 0": lambda right, got: abs(got) < abs(right),
    }
    if len(wrong) < 8 or evidence.has_few_answers or not pairs:
        return ""
    counts = Counter({words: sum(holds(*pair) for pair in pairs) for words, holds in sides.items()})
    [(words, count)] = counts.most_common(1)
    if count == len(pairs):
        return f"Each number that it gets wrong is {words}."
    is_most = count > 0.8 * len(pairs)
    return f"Of the {len(pairs)} numbers that it gets wrong, {count} are {words}." * is_most


def _is_possible(evidence: Evidence, i: int) -> bool:
    """Whether the wrong answer is some other call's right one."""
    return any(case.answered_by(evidence.outcomes[i]) for case in set(evidence.task.cases))


def _relations(evidence: Evidence, i: int) -> Iterator[str]:
    """Everything that can be said of one wrong answer, the most telling first."""
    expected, got = decode(evidence.task.cases[i].answer), value_of(evidence.outcomes[i])
    arguments = arguments_of(evidence.task)[i]
    if got is NO_VALUE:
        return
    for name, value in arguments.items():
        if got == value:
            yield f"the answer is just `{name}`, as it was given"
    if pairs := _numbers(expected, got):
        subject = "the answer" if is_number(expected) else "each number in the answer"
        yield from (f"{subject} {words}" for words in _arithmetic(pairs, arguments))
    yield from _shapes(expected, got)


def _arithmetic(
    pairs: Sequence[tuple[float, float]], arguments: Mapping[str, Any]
) -> Iterator[str]:
    def fits(transform: Callable[[float], float]) -> bool:
        try:
            return all(_near(transform(right), got) for right, got in pairs)
        except ArithmeticError, ValueError:
            return False

    yield from (words for words, transform in TRANSFORMS.items() if fits(transform))
    right, got = max(pairs, key=lambda pair: abs(pair[0]))
    gap, ratio = got - right, got / right if right else math.nan
    is_shifted, is_scaled = fits(lambda x: x + gap), fits(lambda x: x * ratio)
    if is_shifted:
        yield f"is {abs(gap):.6g} too {'large' if gap > 0 else 'small'}"
    if is_scaled and f"{ratio:.6g}" not in ("0", "1"):
        yield f"is {ratio:.6g} times the right one"
    sizes = {f"len({name})": len(value) for name, value in arguments.items() if is_sized(value)}
    for name, size in ({n: v for n, v in arguments.items() if is_number(v)} | sizes).items():
        if is_shifted and _near(abs(gap), size):
            yield f"is too {'large' if gap > 0 else 'small'} by `{name}`"
        factors = {f"times `{name}`": size, f"divided by `{name}`": 1 / size if size else math.nan}
        if name in sizes and size > 1:
            factors |= {
                f"times `{name} / ({name} {sign} 1)`": size / (size + step)
                for sign, step in (("-", -1), ("+", 1))
            }
        for words, factor in factors.items() if is_scaled else ():
            if _near(ratio, factor):
                yield f"is the right one {words}"
    if len(pairs) > 1 and is_shifted:
        yield "is off by the same amount as the others"
    if len(pairs) > 1 and is_scaled:
        yield "is off by the same factor as the others"
    yield from _accuracy(pairs, "is")


def _accuracy(pairs: Sequence[tuple[float, float]], start: str) -> Iterator[str]:
    for places in range(12, 0, -1):
        if all(round(right, places) == got for right, got in pairs):
            yield f"{start} the right one rounded to {places} decimal place{'s' * (places > 1)}"
    for digits in range(8, 2, -1):
        if all(math.isclose(*pair, rel_tol=10**-digits) for pair in pairs):
            yield f"{start} right to {digits} digits, but not close enough"


def _shapes(expected: Any, got: Any) -> Iterator[str]:
    """Differences in what an answer holds, which one call is enough to show."""
    if got in ([expected], (expected,)):
        yield "the right answer is there, but inside a list or tuple"
    elif isinstance(got, str) and not isinstance(expected, str) and got == show(expected):
        yield "the answer looks right, but is a string"
    elif isinstance(expected, str) and isinstance(got, str):
        yield from _texts(expected, got)
        yield from _sequences(list(expected), list(got), "character")
    elif isinstance(expected, list | tuple) and isinstance(got, list | tuple):
        yield from _sequences(list(map(_key, expected)), list(map(_key, got)), "item")
    elif isinstance(expected, set | frozenset) and isinstance(got, set | frozenset):
        yield from _members(set(expected), set(got), "item")
    elif isinstance(expected, dict) and isinstance(got, dict):
        if list(map(_key, expected.values())) == list(map(_key, got)) and got != expected:
            yield "the keys and values have changed places"
        yield from _members(set(expected), set(got), "key")
        if expected.keys() == got.keys():
            yield "the keys are right, but not all of the values"


def _texts(expected: str, got: str) -> Iterator[str]:
    if expected.lower() == got.lower():
        yield "only the capital letters differ"
    elif expected.strip() == got.strip():
        yield "only the spaces at its ends differ"
    elif "".join(expected.split()) == "".join(got.split()):
        yield "only the spaces differ"


def _sequences(expected: list[str], got: list[str], item: str) -> Iterator[str]:
    if expected == got:
        yield "the numbers look right, but are not of the right type or not quite exact"
        return
    if not got:
        yield "the answer is empty"
    if got == expected[::-1]:
        yield f"the right {item}s are there, but backwards"
    if sorted(got) == sorted(expected):
        yield f"the right {item}s are there, but in another order"
    ends = {"first": slice(1, None), "last": slice(-1)}
    for end, rest in ends.items():
        if got == expected[rest]:
            yield f"the {end} {item} is missing"
        if got[rest] == expected:
            yield f"there is one {item} too many, at the {'start' if end == 'first' else 'end'}"
        if len(got) == len(expected) > 1 and got[rest] == expected[rest]:
            yield f"only the {end} {item} is wrong"
    if len(got) != len(expected):
        if len(got) == 1 and got == expected[:1]:
            yield f"only the first {item} is there"
        if len(got) == 1 and got == expected[-1:]:
            yield f"only the last {item} is there"
        if set(got) == set(expected):
            yield f"the right {item}s are there, but not the right number of times"
        if got and got == expected[: len(got)]:
            yield "the answer starts well, but stops early"
        if expected and expected == got[: len(expected)]:
            yield "the answer starts well, but goes on too long"
        if abs(len(got) - len(expected)) == 1:
            yield f"there is one {item} too {'many' if len(got) > len(expected) else 'few'}"
        if Counter(got) < Counter(expected):
            yield f"some {item}s are missing"
        if Counter(got) > Counter(expected):
            yield f"there are {item}s that do not belong"


def _members(expected: set[Any], got: set[Any], item: str) -> Iterator[str]:
    if expected and not got:
        yield "the answer is empty"
    if got < expected:
        yield f"some {item}s are missing"
    if got > expected:
        yield f"there are {item}s that do not belong"


def _numbers(expected: Any, got: Any) -> list[tuple[float, float]] | None:
    """The numbers that stand in the same places, if all else is the same."""
    if is_number(expected) and is_number(got):
        return [(expected, got)]
    if not (pairs := _parts(expected, got)):
        return [] if expected == got else None
    found = [_numbers(*pair) for pair in pairs.values()]
    return None if None in found else [pair for each in found for pair in each or ()]


def _parts(expected: Any, got: Any) -> dict[Any, tuple[Any, Any]]:
    """What two collections of one shape hold at each position or key."""
    if isinstance(expected, dict) and isinstance(got, dict) and expected.keys() == got.keys():
        return {key: (expected[key], got[key]) for key in expected}
    are_sequences = isinstance(expected, list | tuple) and isinstance(got, list | tuple)
    if are_sequences and len(expected) == len(got):
        return dict(enumerate(zip(expected, got, strict=True)))
    return {}


def _first_difference(expected: Any, got: Any) -> tuple[str, str, str] | None:
    for key, (right, given) in _parts(expected, got).items():
        if _key(right) != _key(given):
            inner = _first_difference(right, given) or ("", show(right, SHORT), show(given, SHORT))
            return f"[{show(key, SHORT)}]{inner[0]}", inner[1], inner[2]
    return None


def _key(value: Any) -> str:
    """The same for two items that differ only by rounding, or by the kind of sequence."""
    if isinstance(value, list | tuple):
        return f"[{','.join(map(_key, value))}]"
    return f"{value + 0.0:.9g}" if isinstance(value, float) else show(value, 10**6)


def _near(a: float, b: float) -> bool:
    return math.isclose(a, b, rel_tol=1e-9, abs_tol=1e-14)
