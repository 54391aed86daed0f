"""What a student should know about the examples before trusting a score."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from classifylab.models.sparse import Floats, Ints
from classifylab.workbench.examples import Examples
from classifylab.workbench.roles import AN_ID, NAMES, Role
from classifylab.workbench.trials import even_sample
from classifylab.workbench.wording import listed, quoted

FILLINGS: dict[Role, str] = {"number": "median", "category": "commonest value"}
FEWEST_TO_TELL = 12  # rows; in fewer, an input may match the label by chance
TWIN_MISSES = 0.02  # of the baseline's misses: an input that makes no more gives the label away


def cautions(examples: Examples) -> Iterator[str]:
    yield from _spellings(examples)
    yield from _gaps(examples)
    yield from _rare_classes(examples)
    rows = even_sample(examples.labels, np.arange(len(examples.labels)))
    for column in examples.columns:
        name, role = quoted(column.name), examples.roles[column.name].role
        if role == "text":
            continue
        if column.flaw in (AN_ID, NAMES):
            yield f"Column {name} looks like an id, which says nothing about a new row."
        if _gives_away(
            examples.values(column)[rows], examples.labels[rows], ordered=role == "number"
        ):
            yield (
                f"Column {name} alone gives the label away. If it would not be known before the "
                "label is, ignore it."
            )


def _spellings(examples: Examples) -> Iterator[str]:
    for column in [examples.label, *examples.having("category")]:
        merged = defaultdict(list)
        for cell, name in column.categories.name_of.items():
            if " ".join(cell.split()) != name:
                merged[name].append(quoted(cell))
        if readings := [f"{listed(cells)} as {quoted(name)}" for name, cells in merged.items()]:
            yield f"In column {quoted(column.name)}, read {listed(readings)}."


def _gaps(examples: Examples) -> Iterator[str]:
    for role, filling in FILLINGS.items():
        gaps = {c.name: np.isnan(examples.values(c)).sum() for c in examples.having(role)}
        if filled := [f"{count:,} in {quoted(name)}" for name, count in gaps.items() if count]:
            yield f"Filled gaps with the training rows’ {filling}: {listed(filled)}."


def _rare_classes(examples: Examples) -> Iterator[str]:
    labels, classes = examples.labels, examples.classes
    if slips := [
        f"{quoted(classes[labels[example]])} (row {examples.row_number(example)})"
        for example in np.flatnonzero(np.bincount(labels)[labels] == 1).tolist()
    ]:
        yield f"Used only once as a label, so perhaps a slip: {listed(slips)}."
    train, test = (labels[part] for part in examples.split)
    if missing := [quoted(classes[code]) for code in np.setdiff1d(test, train)]:
        hopeless = int(np.isin(test, train, invert=True).sum())
        advice = " The classes take turns in the file: shuffle its rows, or go by cross-validation."
        yield (
            f"No training row has the class {listed(missing)}, so every model must miss "
            f"{hopeless:,} of the {len(test):,} held-out rows."
            + (advice if hopeless == len(test) > 2 else "")
        )


def _gives_away(values: Floats, labels: Ints, ordered: bool) -> bool:
    """Whether nearly every value has one class or, for numbers, each class has its own range."""
    known = ~np.isnan(values)
    if known.sum() < max(FEWEST_TO_TELL, len(values) / 2):
        return False
    distinct, groups = np.unique(values[known], return_inverse=True)
    labels, classes = labels[known], labels.max() + 1
    pairs, counts = np.unique(groups * classes + labels, return_counts=True)
    most = np.zeros(len(distinct), int)
    np.maximum.at(most, pairs // classes, counts)
    misses = len(labels) - most.sum()
    if len(distinct) * 4 > len(labels):  # A value that hardly repeats is bound to have one class.
        changes = np.count_nonzero(np.diff(pairs % classes))
        misses += changes - (len(np.unique(labels)) - 1) if ordered else len(labels)
    return bool(misses < TWIN_MISSES * (len(labels) - np.bincount(labels).max()))
