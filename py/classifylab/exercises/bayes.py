"""Judging a classifier, and turning its scores into probabilities.

truth holds each example's real class, and guesses what a classifier said, in the same order.
No list is empty. Use the standard library only. No function may change its arguments.
"""

import math
from collections.abc import Iterator
from random import Random

from classifylab.author import case, task
from classifylab.author.decorators import Call

type _Labels = list[str]


@task(
    hints=[
        "Start from a square of zeros. Each example adds 1 to exactly one cell.",
        "Make each row afresh, as `[0] * len(classes)` inside a loop, so that no two are one list.",
        "`classes.index(label)` is a class's position. The real class picks the row, and the "
        "guess picks the column.",
    ]
)
def confusion_matrix(truth: list[str], guesses: list[str], classes: list[str]) -> list[list[int]]:
    """A list of rows. Row i, column j counts the examples of classes[i] guessed as classes[j].

    classes names every class once, in any order. Some may never occur.

    >>> confusion_matrix(["ham", "ham", "spam"], ["spam", "spam", "spam"], ["ham", "spam"])
    [[0, 2], [0, 1]]
    """
    matrix = []
    for _ in classes:
        matrix.append([0] * len(classes))
    for real, guess in zip(truth, guesses):
        row = classes.index(real)
        column = classes.index(guess)
        matrix[row][column] += 1
    return matrix


_CLASSES = ["ham", "spam", "spam?", "Spam", "news"]


def _marked_examples(random: Random) -> Iterator[tuple[_Labels, _Labels, _Labels]]:
    """The truth, the guesses and the classes."""
    yield ["ham"], ["ham"], ["ham"]
    yield ["ham"], ["ham"], ["spam", "ham"]
    yield ["spam", "ham"], ["ham", "ham"], ["spam", "ham"]
    yield ["ham", "ham"], ["spam", "ham"], ["spam", "ham"]
    yield ["spam", "ham", "ham", "ham"], ["spam", "spam", "spam", "ham"], ["spam", "ham"]
    yield ["spam", "spam", "spam", "ham"], ["ham", "ham", "spam", "ham"], ["spam", "ham"]
    yield ["ham", "news", "spam"], ["news", "spam", "spam"], ["spam", "news", "ham"]
    yield list("lkjihgfedcba"), list("llkkjjaabbcc"), list("abcdefghijkl")
    for size, count in ((5, 2), (7, 2), (8, 3), (9, 3), (12, 4), (30, 5), (260, 5), (260, 2)):
        classes = random.sample(_CLASSES[:count], count)
        truth = random.choices(classes, k=size)
        yield truth, [random.choice([real, *classes]) for real in truth], classes


@confusion_matrix.cases
def _(random: Random) -> Iterator[Call]:
    for truth, guesses, classes in _marked_examples(random):
        yield case(truth, guesses, classes)


@confusion_matrix.situation("`classes` is not in alphabetical order")
def _(truth: _Labels, guesses: _Labels, classes: _Labels) -> bool:
    return classes != sorted(classes)


@confusion_matrix.situation("there are not exactly two classes")
def _(truth: _Labels, guesses: _Labels, classes: _Labels) -> bool:
    return len(classes) != 2


@confusion_matrix.situation("a class is missing from `truth`")
def _(truth: _Labels, guesses: _Labels, classes: _Labels) -> bool:
    return set(truth) != set(classes)


@confusion_matrix.mistake("Rows and columns swapped")
def _(truth: _Labels, guesses: _Labels, classes: _Labels) -> object:
    """It has a row for each guess. A row should hold the examples of one real class."""
    return confusion_matrix(guesses, truth, classes)


@confusion_matrix.mistake("Every row is the same list")
def _(truth: _Labels, guesses: _Labels, classes: _Labels) -> object:
    """All the rows come out alike. `[row] * n` repeats one list, so make each row afresh."""
    return [[guesses.count(label) for label in classes]] * len(classes)


@confusion_matrix.mistake("Cells never pass 1")
def _(truth: _Labels, guesses: _Labels, classes: _Labels) -> object:
    """No cell is ever more than 1. Does an example add to its cell, or set it?"""
    return [[min(cell, 1) for cell in row] for row in confusion_matrix(truth, guesses, classes)]


@confusion_matrix.mistake("Sorts the classes")
def _(truth: _Labels, guesses: _Labels, classes: _Labels) -> object:
    """The rows and columns are in alphabetical order. Keep the order of `classes`."""
    return confusion_matrix(truth, guesses, sorted(classes))


@task(
    hints=[
        "Look only at the examples that were guessed as `label`. How many of those really are?",
        "Keep two counts: the guesses of `label`, and the right ones among them.",
        "Return 0 if the first count is 0. Otherwise divide the second by the first.",
    ]
)
def precision(truth: list[str], guesses: list[str], label: str) -> float:
    """Of the examples guessed as label, the share that really are. 0 if none was guessed so.

    >>> precision(["spam", "ham", "ham"], ["spam", "spam", "ham"], "spam")
    0.5
    """
    flagged = 0
    right = 0
    for real, guess in zip(truth, guesses):
        if guess == label:
            flagged += 1
            if real == label:
                right += 1
    if flagged == 0:
        return 0.0
    return right / flagged


def _each_label(random: Random) -> Iterator[Call]:
    for truth, guesses, classes in _marked_examples(random):
        for label in classes:
            yield case(truth, guesses, label)


precision.cases(_each_label)


def _hits(truth: _Labels, guesses: _Labels, label: str) -> int:
    return list(zip(truth, guesses)).count((label, label))


@precision.situation("nothing was guessed as `label`")
def _(truth: _Labels, guesses: _Labels, label: str) -> bool:
    return label not in guesses


@precision.situation("`label` is not “spam”")
def _(truth: _Labels, guesses: _Labels, label: str) -> bool:
    return label != "spam"


@precision.mistake("Recall, not precision")
def _(truth: _Labels, guesses: _Labels, label: str) -> object:
    """It divides by how many really are `label`, which gives recall. Divide by the guesses."""
    return _hits(truth, guesses, label) / (truth.count(label) or 1)


@precision.mistake("Share of all the examples")
def _(truth: _Labels, guesses: _Labels, label: str) -> object:
    """It divides by the number of examples. Only those guessed as `label` matter."""
    return _hits(truth, guesses, label) / len(truth)


@precision.mistake("Divides by no guesses")
def _(truth: _Labels, guesses: _Labels, label: str) -> object:
    """When nothing was guessed as `label`, it divides by 0. Check for that first."""
    return _hits(truth, guesses, label) / guesses.count(label)


@task(
    hints=[
        "Look only at the examples that really are `label`. How many of those were found?",
        "Keep two counts: the real examples of `label`, and those among them guessed rightly.",
        "Return 0 if the first count is 0. Otherwise divide the second by the first.",
    ]
)
def recall(truth: list[str], guesses: list[str], label: str) -> float:
    """Of the examples that really are label, the share guessed so. 0 if there are none.

    >>> recall(["spam", "ham", "ham"], ["spam", "spam", "ham"], "spam")
    1.0
    """
    wanted = 0
    found = 0
    for real, guess in zip(truth, guesses):
        if real == label:
            wanted += 1
            if guess == label:
                found += 1
    if wanted == 0:
        return 0.0
    return found / wanted


recall.cases(_each_label)


@recall.situation("no example really is `label`")
def _(truth: _Labels, guesses: _Labels, label: str) -> bool:
    return label not in truth


@recall.situation("`label` is not “spam”")
def _(truth: _Labels, guesses: _Labels, label: str) -> bool:
    return label != "spam"


@recall.mistake("Precision, not recall")
def _(truth: _Labels, guesses: _Labels, label: str) -> object:
    """It divides by the guesses of `label`, which gives precision. Divide by the real ones."""
    return _hits(truth, guesses, label) / (guesses.count(label) or 1)


@recall.mistake("Share that was missed")
def _(truth: _Labels, guesses: _Labels, label: str) -> object:
    """This is the share that was missed. Recall is the share that was found."""
    return 1 - recall(truth, guesses, label) if label in truth else 0


@recall.mistake("Divides by no examples")
def _(truth: _Labels, guesses: _Labels, label: str) -> object:
    """When no example really is `label`, it divides by 0. Check for that first."""
    return _hits(truth, guesses, label) / truth.count(label)


@task(
    strict_ints=True,
    hints=[
        "You need two loops: one over the folds, and inside it one over all the rows.",
        "Row `row` is dealt to fold `row % k`.",
        "Start each fold with two new lists. A row that is dealt to this fold goes in `held_out`, "
        "and any other in `training`. Then add the pair to the result.",
    ],
)
def folds(size: int, k: int) -> list[tuple[list[int], list[int]]]:
    """k ways to split the rows 0, 1, ..., size - 1, so that each row is held out once.

    Deal the rows like cards: row 0 to fold 0, row 1 to fold 1, and after the last
    fold start again. For each fold in turn, give the pair (training, held_out):
    held_out lists the fold's own rows and training all the others, both in rising
    order. k is from 2 to size.

    >>> folds(5, 2)
    [([1, 3], [0, 2, 4]), ([0, 2, 4], [1, 3])]
    """
    splits = []
    for fold in range(k):
        training = []
        held_out = []
        for row in range(size):
            if row % k == fold:
                held_out.append(row)
            else:
                training.append(row)
        splits.append((training, held_out))
    return splits


@folds.cases
def _(random: Random) -> Iterator[Call]:
    for size, k in ((2, 2), (3, 3), (4, 2), (4, 3), (6, 3), (12, 12), (103, 2)):
        yield case(size, k)
    for k in range(2, 8):
        yield case(random.randint(k + 1, 40), k)


@folds.situation("the rows do not divide evenly among the folds")
def _(size: int, k: int) -> bool:
    return size % k != 0


@folds.situation("there are more than two folds")
def _(size: int, k: int) -> bool:
    return k > 2


@folds.mistake("Held-out rows first")
def _(size: int, k: int) -> object:
    """Each pair is the wrong way round. The training rows come first."""
    return [pair[::-1] for pair in folds(size, k)]


@folds.mistake("Held-out rows only")
def _(size: int, k: int) -> object:
    """These are the held-out rows. Each fold needs its training rows too, as a pair."""
    return [held_out for _, held_out in folds(size, k)]


@folds.mistake("Trains on the held-out rows")
def _(size: int, k: int) -> object:
    """Every row is in `training`, so the model would be tested on rows that it has seen."""
    return [(list(range(size)), held_out) for _, held_out in folds(size, k)]


@folds.mistake("Drops the rows left over")
def _(size: int, k: int) -> object:
    """When the rows do not divide evenly, the last few are lost. Some folds may be larger."""
    return folds(size - size % k, k)


@task(
    hints=[
        "`math.exp` undoes a log. Divide each result by their sum, so that they add up to 1.",
        "`math.exp(-800)` rounds to 0. But taking the same amount from every score changes no "
        "ratio between them.",
        "Take `max(scores)` from each score before `math.exp`. The best class then gets 1, so "
        "the sum is never 0.",
    ]
)
def probabilities(scores: list[float]) -> list[float]:
    """Each class's probability, from its log score: exp(score) / the sum of every exp(score).

    It must work for long texts too, whose scores may be thousands below zero, and
    thousands apart. A probability that is too small for a float is 0.

    >>> probabilities([-2000.0, -2000.0])
    [0.5, 0.5]
    """
    best = max(scores)
    weights = []
    for score in scores:
        weights.append(math.exp(score - best))
    total = sum(weights)
    result = []
    for weight in weights:
        result.append(weight / total)
    return result


@probabilities.cases
def _(random: Random) -> Iterator[Call]:
    yield case([-1.0, -2.0])
    yield case([-3.0])
    yield case([-2.0, 0.0, -2.0])
    yield case([-20.0, -3.0])
    yield case([-1.123456789, -0.987654321])
    yield case([-5000.0, -10.0, -11.0, -3000.0])
    for size in (2, 2, 3, 3, 4, 12):
        for best in (0, -random.randint(800, 9000)):
            yield case([best - random.randint(1, 600) / 100 for _ in range(size)])


@probabilities.situation("a score is far below zero")
def _(scores: list[float]) -> bool:
    return min(scores) < -700


@probabilities.situation("the scores are very far apart")
def _(scores: list[float]) -> bool:
    return max(scores) - min(scores) > 700


@probabilities.situation("there are not exactly two classes")
def _(scores: list[float]) -> bool:
    return len(scores) != 2


@probabilities.mistake("Underflow")
def _(scores: list[float]) -> object:
    """Far below zero every `exp` rounds to 0, and so does their sum. Move all the scores up by
    the same amount first.
    """
    return [math.exp(score) / sum(map(math.exp, scores)) for score in scores]


@probabilities.mistake("Overflow")
def _(scores: list[float]) -> object:
    """When scores are far apart, one `exp` is too large for a float. Move the highest to 0."""
    weights = [math.exp(score - min(scores)) for score in scores]
    return [weight / sum(weights) for weight in weights]


@probabilities.mistake("Shares out the logs")
def _(scores: list[float]) -> object:
    """It divides the scores themselves by their sum. They are logs, so undo that first."""
    return [score / sum(scores) for score in scores]


@probabilities.mistake("Does not add up to 1")
def _(scores: list[float]) -> object:
    """The ratios are right, but the results do not add up to 1. Divide each by their sum."""
    return [math.exp(score - max(scores)) for score in scores]
