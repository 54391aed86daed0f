"""What one student's file could have in common with another's."""

import re
from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from classifylab.author.exercise import Exercise
from classifylab.classroom.copies.shapes import Block, shape, sketch
from classifylab.classroom.results import Result, behaviour

STATEMENTS_IN_A_PASSAGE = 3


class Extent(NamedTuple):
    """Where a statement is, and how many tokens it has."""

    span: range
    size: int


type Passages = dict[int, tuple[Extent, ...]]
"""Each run of a few statements, by its shape."""


class Function(NamedTuple):
    name: str
    task: str
    """Its name if the exercise asks for it, and nothing if it is a helper of the student's."""
    shape: int
    failure: tuple[str, ...] | None
    span: range
    size: int
    is_oddly_wrong: bool
    """It fails, and not by a mistake that is common enough to have a name."""
    is_as_published: bool
    passages: Passages


class Comment(NamedTuple):
    text: str
    line: int
    own_words: int
    """How many of its words are not in the exercise."""


class Published(NamedTuple):
    """What anyone could have taken from the starter or the solution."""

    given: set[int]
    shapes: set[int]
    words: set[str]


@dataclass(frozen=True, slots=True)
class Traits:
    functions: dict[int, Function]
    passages: Passages
    failures: set[tuple[str, ...]]
    comments: dict[str, Comment]

    def has(self, function: Function) -> bool:
        """A shape leaves brackets out, so the two must also behave alike."""
        twin = self.functions.get(function.shape)
        return twin is not None and twin.failure == function.failure

    def everything(self) -> set[Hashable]:
        return {*self.functions, *self.passages, *self.failures, *self.comments}


def published(exercise: Exercise) -> Published:
    texts = exercise.starter, exercise.solution
    blocks = [block for text in texts for block in sketch(text).blocks.values()]
    shapes = {shape(block.lines, exercise.names) for block in blocks}
    passages = {key for block in blocks for key in _passages(block, exercise)}
    given = {shape(b.lines, exercise.names) for b in sketch(exercise.starter).blocks.values()}
    return Published(given, shapes | passages, set(_words("\n".join(texts))))


def traits_of(result: Result, exercise: Exercise, known: Published) -> Traits:
    found, verdicts = sketch(result.source), result.report.functions
    failed = {
        name: verdicts[name]
        for name in exercise.names
        if verdicts[name].status == "failed" and verdicts[name].call
    }
    functions = {}
    for name, block in found.blocks.items():
        if (code := shape(block.lines, exercise.names)) in known.given:
            continue
        functions[code] = Function(
            name,
            task=name if name in exercise.names else "",
            shape=code,
            failure=behaviour(failed[name]) if name in failed else None,
            span=block.span,
            size=block.size,
            is_oddly_wrong=name in failed and not failed[name].mistake,
            is_as_published=code in known.shapes and name not in failed,
            passages={k: v for k, v in _passages(block, exercise).items() if k not in known.shapes},
        )
    comments = {}
    for line, text in found.comments.items():
        words = _words(text)
        comments[" ".join(words)] = Comment(text, line, len(set(words) - known.words))
    return Traits(
        functions,
        {key: lines for each in functions.values() for key, lines in each.passages.items()},
        {(name, *behaviour(verdict)) for name, verdict in failed.items()},
        comments,
    )


def _passages(block: Block, exercise: Exercise) -> Passages:
    body = block.lines[1:]
    extents = [Extent(range(line.first, line.last + 1), len(line.tokens)) for line in body]
    starts = range(len(body) - STATEMENTS_IN_A_PASSAGE + 1)
    windows = (slice(start, start + STATEMENTS_IN_A_PASSAGE) for start in starts)
    return {shape(body[window], exercise.names): tuple(extents[window]) for window in windows}


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.casefold())
