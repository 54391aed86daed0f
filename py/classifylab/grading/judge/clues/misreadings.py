"""Finds that a function gives the right answer to a slightly different question."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import Any

from classifylab.grading.judge.clues.evidence import Evidence, arguments_of, is_number
from classifylab.grading.judge.steps import Steps, ask
from classifylab.grading.judge.suite import Suite
from classifylab.grading.protocol import Outcome
from classifylab.grading.values import decode, encode

type Change = Callable[[Any], Any]
type Misreading = Callable[[list[Any]], list[Any]]

CALLS_AT_FIRST = 3
FEWEST_WRONG, FEWEST_WRONG_OF_FEW_ANSWERS = 2, 6
SECONDS = 2


def misreading(evidence: Evidence, suite: Suite) -> Steps[str]:
    """Ask the solution the changed questions: a few at first, then all of them."""
    cases, wrong = evidence.task.cases, evidence.answered_wrongly
    fewest = FEWEST_WRONG_OF_FEW_ANSWERS if evidence.has_few_answers else FEWEST_WRONG
    # Changing an array needs numpy, which the judge is without.
    if not suite.program or len(wrong) < fewest or any('{"numpy"' in case.call for case in cases):
        return ""
    left = dict(_misreadings(evidence))
    for positions in wrong[:CALLS_AT_FIRST], range(len(evidence.outcomes)):
        answers = yield from _solve(evidence, suite, left, positions)
        left = {
            words: left[words]
            for words, outcomes in answers.items()
            if _agrees(evidence, positions, outcomes, min(fewest, len(positions)))
        }
        if not left:
            return ""
    return f"Its answers are those that would be right if {next(iter(left))}."


def _agrees(
    evidence: Evidence, positions: Sequence[int], outcomes: Sequence[Outcome], fewest: int
) -> bool:
    """A changed question may have no answer, and then says nothing either way."""
    answered = [(i, each) for i, each in zip(positions, outcomes, strict=False) if each.value]
    return (
        len(outcomes) == len(positions)
        and len(answered) >= len(positions) * 0.6
        and sum(i in evidence.wrong for i, _ in answered) >= min(fewest, len(answered))
        and all(
            evidence.task.cases[i].answered_by(evidence.outcomes[i], each.value)
            for i, each in answered
        )
    )


def _solve(
    evidence: Evidence,
    suite: Suite,
    misreadings: Mapping[str, Misreading],
    positions: Sequence[int],
) -> Steps[dict[str, list[Outcome]]]:
    # Each under a name of its own, so that one on which the solution never ends stops no other.
    aliases = {f"_misread_{number}": words for number, words in enumerate(misreadings)}
    request = suite.request(f"{suite.program}\n{' = '.join([*aliases, evidence.name])}")
    request["names"] = list(aliases)
    cases = [evidence.task.cases[i] for i in positions]
    for alias, words in aliases.items():
        changed = [case._replace(call=_changed(case.call, misreadings[words])) for case in cases]
        request["calls"][alias] = evidence.task.calls(changed)
    reply = yield from ask(request, SECONDS + suite.seconds * len(aliases))
    return {words: reply.outcomes[alias] for alias, words in aliases.items()} if reply else {}


def _changed(call: str, misread: Misreading) -> str:
    arguments, keywords = decode(call)
    try:
        return encode([misread(arguments), keywords])
    except TypeError, LookupError, AttributeError:  # This call's argument is of another kind.
        return call


def _misreadings(evidence: Evidence) -> Iterator[tuple[str, Misreading]]:
    example = arguments_of(evidence.task)[evidence.answered_wrongly[0]]
    names = [name for name in evidence.task.parameters if name in example]
    groups = [[name] for name in names]
    # Lists of one length are often walked through together.
    lengths = {name: len(value) for name in names if isinstance(value := example[name], list)}
    groups += [[a, b] for a, b in combinations(lengths, 2) if lengths[a] == lengths[b]]
    for group in groups:
        subject = " and ".join(f"`{name}`" for name in group)
        for words, change in _changes(example[group[0]]).items():
            yield words.format(subject), _applied(change, [names.index(name) for name in group])
    for a, b in combinations(range(len(names)), 2):
        if type(example[names[a]]) is type(example[names[b]]):
            yield f"`{names[a]}` and `{names[b]}` changed places", _copied({a: b, b: a})
            yield f"`{names[a]}` stood in for `{names[b]}`", _copied({b: a})
            yield f"`{names[b]}` stood in for `{names[a]}`", _copied({a: b})


def _applied(change: Change, positions: Sequence[int]) -> Misreading:
    return lambda given: [change(each) if i in positions else each for i, each in enumerate(given)]


def _copied(sources: Mapping[int, int]) -> Misreading:
    return lambda given: [given[sources.get(i, i)] for i in range(len(given))]


def _changes(value: Any) -> dict[str, Change]:
    if is_number(value):
        return {
            "{} were 1 less": lambda number: number - 1,
            "{} were 1 more": lambda number: number + 1,
            "{} had no minus sign": abs,
            **{f"{{}} were always {n}": lambda _, n=n: n for n in (0, 1, 2, 3)},
        }
    if not isinstance(value, str | list | tuple):
        return {}
    changes: dict[str, Change] = {
        "the last item of {} were left out": lambda items: items[:-1],
        "the first item of {} were left out": lambda items: items[1:],
        "{} held only the first item": lambda items: items[:1],
        "{} held only the last item": lambda items: items[-1:],
        "{} held only the first two items": lambda items: items[:2],
        "the first item of {} came twice": lambda items: items[:1] + items,
        "the last item of {} came twice": lambda items: items + items[-1:],
        "every second item of {} were skipped": lambda items: items[::2],
        "{} came backwards": lambda items: items[::-1],
        "{} came sorted": lambda items: _rebuilt(items, sorted(items)),
        "the repeats in {} were left out": _without_repeats,
        "the numbers in {} had no minus signs": lambda items: _each_leaf(items, int | float, abs),
        "the numbers in {} had no fractions": lambda items: _each_leaf(items, float, _whole),
        "{} came in lower case": lambda items: _each_leaf(items, str, str.lower),
    }
    if value and all(isinstance(row, list | tuple) for row in value):
        for words in list(changes)[:4]:
            changes[words.format("each list in {}")] = _each_row(changes[words])
    return changes


def _each_row(change: Change) -> Change:
    return lambda rows: type(rows)(map(change, rows))


def _rebuilt(like: Any, items: list[Any]) -> Any:
    return "".join(items) if isinstance(like, str) else type(like)(items)


def _without_repeats(items: Any) -> Any:
    return _rebuilt(items, list({repr(item): item for item in items}.values()))


def _whole(number: float) -> float:
    return float(int(number)) if is_number(number) else number


def _each_leaf(value: Any, kind: Any, change: Change) -> Any:
    if isinstance(value, list | tuple):
        return type(value)(_each_leaf(item, kind, change) for item in value)
    return change(value) if isinstance(value, kind) else value
