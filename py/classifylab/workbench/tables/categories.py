"""A column of cells as categories, with one spelling for each."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from classifylab.models.sparse import Floats
from classifylab.workbench.tables.cells import NO_LABEL, key

UNSEEN = -1
WHOLE_NUMBER = re.compile(r"([-+]?[0-9]{1,18})(\.0*)?")


@dataclass(frozen=True)
class Categories:
    names: list[str]  # in order, since a tied vote goes to the first
    name_of: dict[str, str]  # for each cell but the gaps
    codes: Floats  # each row's place in `names`, or NaN for a gap

    def read_another(self, cell: str) -> float:
        return self._code_of.get(_meaning(cell), np.nan if key(cell) in NO_LABEL else UNSEEN)

    @cached_property
    def _code_of(self) -> dict[str | int, int]:
        return {_meaning(name): code for code, name in enumerate(self.names)}


def read_categories(column: Sequence[str]) -> Categories:
    counts, spellings = Counter(column), defaultdict(list)
    # Beside EU and SA, NA is North America.
    among_codes = sum(bool(re.fullmatch("[A-Z]{2}", cell)) for cell in counts) > 2
    for cell, _ in counts.most_common():
        if (meaning := _meaning(cell)) not in NO_LABEL or (among_codes and cell == "NA"):
            spellings[meaning].append(cell)
    name_of = {cell: " ".join(same[0].split()) for same in spellings.values() for cell in same}
    names = list(set(name_of.values()))
    names.sort(key=float if are_whole_numbers(names) else None)
    place = {name: code for code, name in enumerate(names)}
    code_of = {cell: place.get(name_of.get(cell, ""), np.nan) for cell in counts}
    return Categories(names, name_of, np.array([code_of[cell] for cell in column], float))


def are_whole_numbers(names: Sequence[str]) -> bool:
    return all(map(WHOLE_NUMBER.fullmatch, names))


def _meaning(cell: str) -> str | int:
    """Equal for two ways of writing one thing: "Spam " and "spam", or "1.0" and "1"."""
    # "1.1" and "1.10" may be different sections or versions, so only whole numbers are merged.
    word = key(cell)
    return int(whole[1]) if (whole := WHOLE_NUMBER.fullmatch(word)) else word
