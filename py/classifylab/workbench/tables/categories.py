"""A column of cells as categories, with one spelling for each."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from classifylab.models.sparse import Floats
from classifylab.workbench.tables.cells import NO_LABEL, key, quantity

UNSEEN = -1


@dataclass(frozen=True)
class Categories:
    names: list[str]  # in order, since a tied vote goes to the first
    name_of: dict[str, str]  # for each cell but the gaps
    codes: Floats  # each row's place in `names`, or NaN for a gap
    by_meaning: dict[str | float, int]

    def read_another(self, cell: str) -> float:
        return self.by_meaning.get(_meaning(cell), np.nan if key(cell) in NO_LABEL else UNSEEN)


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
    code_of = {cell: place[name] for cell, name in name_of.items()}
    codes = np.array([code_of.get(cell, np.nan) for cell in column], float)
    return Categories(names, name_of, codes, {m: code_of[same[0]] for m, same in spellings.items()})


def are_whole_numbers(names: Sequence[str]) -> bool:
    return all(re.fullmatch(r"[-+]?[0-9]{1,15}(\.0*)?", name) for name in names)


def _meaning(cell: str) -> str | float:
    """Equal for two ways of writing one thing: "Spam " and "spam", or "1.0" and "1"."""
    # "1.1" and "1.10" may be different sections or versions, so only whole numbers are merged.
    value, unit = quantity(cell, ".") or quantity(cell, ",") or (np.nan, "")
    return value if value.is_integer() and abs(value) < 2**53 and not unit else key(cell)
