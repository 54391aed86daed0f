"""Pairs of students whose files have more in common than chance would give them.

Evidence is counted in bits: n bits of it turn up between honest students once in 2**n pairs. A
pair is shown only if a class of this size would hardly ever produce it. No mark depends on this.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from classifylab.author.exercise import Exercise
from classifylab.classroom.copies.traits import Function, Traits, published, traits_of
from classifylab.classroom.results import Result
from classifylab.wording import counted

# The share of honest classes in which some pair would be shown, if students worked independently.
FALSE_ALARMS = 0.01
# In tokens. Right answers up to this length agree all the time.
SHORT, SHORT_FILE = 50, 200
# Two comments may share this many words that are not the exercise's, and mean nothing.
COMMON_WORDS, BITS_PER_WORD = 3, 4
# Length is evidence only for a function that most of the class wrote in a way of their own.
VARIED, TOKENS_PER_BIT = 2 / 3, 3
# However alike people write, the same function is worth this much where it is rare.
MOST_TOKENS_PER_BIT = 16
# A smaller class is too little to judge by, so it is held to the standard of one this size.
SMALLEST_CLASS = 30
FEWEST_RARE, MOST_RARE = 3, 5


class Evidence(NamedTuple):
    words: str
    bits: float
    lines: tuple[Sequence[int], Sequence[int]]
    stands_alone: bool = True
    """Short right answers only add to other evidence."""


class Pair(NamedTuple):
    students: tuple[Result, Result]
    evidence: list[Evidence]
    is_whole: bool
    """Whether every function is the same."""

    @property
    def bits(self) -> float:
        return sum(each.bits for each in self.evidence)


def possible_copies(results: Sequence[Result], exercise: Exercise) -> list[Pair]:
    """The strongest first. Ten copies of one file make nine pairs, not forty-five."""
    search = Search(
        [result for result in results if result.source and not result.is_solution], exercise
    )
    pairs = filter(search.is_beyond_chance, (search.pair(*two) for two in search.candidates()))
    shown: set[str] = set()
    kept = []
    for pair in sorted(pairs, key=lambda pair: -pair.bits):
        if not shown.issuperset(ids := [student.id for student in pair.students]):
            shown.update(ids)
            kept.append(pair)
    return kept


class Search:
    def __init__(self, results: Sequence[Result], exercise: Exercise) -> None:
        self.results, self.exercise = results, exercise
        known = published(exercise)
        self.traits = [traits_of(result, exercise, known) for result in results]
        self.most_rare = max(FEWEST_RARE, min(MOST_RARE, len(results) // 10))
        self.holders = Counter(key for traits in self.traits for key in traits.everything())
        self.written: Counter[str] = Counter()
        self.unique: Counter[str] = Counter()
        for traits in self.traits:
            for function in traits.functions.values():
                self.written[function.task] += 1
                self.unique[function.task] += self._is_original(function)

    def candidates(self) -> list[tuple[int, int]]:
        """All who share something rare, and neighbours when like files are sorted together."""
        sharing: dict[Hashable, list[int]] = defaultdict(list)
        for student, traits in enumerate(self.traits):
            for key in filter(self._is_rare, traits.everything()):
                sharing[key].append(student)
        found = {two for students in sharing.values() for two in combinations(students, 2)}
        rarest_first = [
            sorted((self.holders[shape], shape) for shape in t.functions if self.holders[shape] > 1)
            for t in self.traits
        ]
        in_order = sorted(range(len(self.traits)), key=rarest_first.__getitem__)
        return sorted(found | {(min(two), max(two)) for two in pairwise(in_order)})

    def pair(self, first: int, second: int) -> Pair:
        one, other = self.traits[first], self.traits[second]
        is_whole = len(one.functions) == len(other.functions) and all(
            map(other.has, one.functions.values())
        )
        evidence = [
            *(self._same_file if is_whole else self._same_code)(one, other),
            *self._same_failures(one, other),
            *self._same_comments(one, other),
        ]
        evidence.sort(key=lambda each: -each.bits)
        return Pair((self.results[first], self.results[second]), evidence, is_whole)

    def is_beyond_chance(self, pair: Pair) -> bool:
        if not any(each.stands_alone for each in pair.evidence):
            return False
        # Some pair will agree on some of the functions, and there are many ways to choose both.
        functions = len(self.exercise.names)
        ways = 1 if pair.is_whole else math.comb(functions, min(len(pair.evidence), functions))
        pairs = math.comb(max(len(self.results), SMALLEST_CLASS), 2)
        return pair.bits >= math.log2(pairs * ways / FALSE_ALARMS)

    def _same_file(self, one: Traits, other: Traits) -> Iterator[Evidence]:
        """When nothing differs, even the short functions count in full."""
        is_long = sum(function.size for function in one.functions.values()) > SHORT_FILE
        for function in one.functions.values():
            evidence = self._same_function(function, other)
            least = function.size / MOST_TOKENS_PER_BIT if self._is_rare(function.shape) else 0
            bits = max(evidence.bits, self._rarity(function.shape), least)
            yield evidence._replace(bits=bits, stands_alone=is_long or evidence.stands_alone)

    def _same_code(self, one: Traits, other: Traits) -> Iterator[Evidence]:
        for function in one.functions.values():
            if not other.has(function):
                yield from self._same_passages(function, other)
            elif not function.is_as_published:
                yield self._same_function(function, other)

    def _same_function(self, function: Function, other: Traits) -> Evidence:
        bits = self._rarity(function.shape) * min(1, function.size / SHORT)
        if self._is_rare(function.shape) and function.is_oddly_wrong:
            bits = self._rarity(function.shape) + function.size / TOKENS_PER_BIT
        elif self._is_rare(function.shape):
            bits = max(bits, self._bits_for_length(function, function.size))
        words = f"{function.name} is the same apart from names and layout"
        lines = function.span, other.functions[function.shape].span
        is_telling = function.size > SHORT or function.is_oddly_wrong
        return Evidence(self._with_holders(words, function.shape), bits, lines, is_telling)

    def _same_passages(self, function: Function, other: Traits) -> Iterator[Evidence]:
        """What is left of a copy that has had lines added or changed."""
        shared = [key for key in function.passages if key in other.passages and self._is_rare(key)]
        ours = {line for key in shared for line in function.passages[key]}
        size = sum(line.size for line in ours)
        if size > SHORT and (bits := self._bits_for_length(function, size)):
            theirs = {line for key in shared for line in other.passages[key]}
            numbers = [sorted(n for line in each for n in line.span) for each in (ours, theirs)]
            words = f"{function.name} has {counted(len(ours), 'statement')} in common"
            yield Evidence(f"{words}, in runs that are rare", bits, (numbers[0], numbers[1]))

    def _same_failures(self, one: Traits, other: Traits) -> Iterator[Evidence]:
        for failure in filter(self._is_rare, sorted(one.failures & other.failures)):
            words = self._with_holders(f"{failure[0]} goes wrong in the same way", failure)
            # The same code could hardly go wrong in another way.
            is_implied = any(f.name == failure[0] and other.has(f) for f in one.functions.values())
            yield Evidence(words, 0 if is_implied else self._rarity(failure), ((), ()))

    def _same_comments(self, one: Traits, other: Traits) -> Iterator[Evidence]:
        for key, comment in one.comments.items():
            if key in other.comments and self._is_rare(key) and comment.own_words > COMMON_WORDS:
                text = re.sub(r"^#+\s*", "", comment.text)
                words = self._with_holders(f"Both have the comment “{text}”", key)
                bits = BITS_PER_WORD * (comment.own_words - COMMON_WORDS)
                yield Evidence(words, bits, ([comment.line], [other.comments[key].line]))

    def _bits_for_length(self, function: Function, size: int) -> float:
        others = self.written[function.task] - self.holders[function.shape]
        if self.unique[function.task] < VARIED * max(others, SMALLEST_CLASS / 2):
            return 0
        return max(0, size - SHORT) / TOKENS_PER_BIT

    def _is_original(self, function: Function) -> bool:
        shared = sum(self.holders[key] > 1 for key in function.passages)
        return self.holders[function.shape] == 1 and 2 * shared <= len(function.passages)

    def _rarity(self, key: Hashable) -> float:
        return math.log2((len(self.results) - 1) / (self.holders[key] - 1))

    def _is_rare(self, key: Hashable) -> bool:
        return 1 < self.holders[key] <= self.most_rare

    def _with_holders(self, words: str, key: Hashable) -> str:
        others = self.holders[key] - 2
        return f"{words} ({f'as for {counted(others, "other")}' if others else 'nobody else'})"
