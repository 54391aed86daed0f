"""The label column: one spelling for each class, and a guess at which column it is."""

import re
from collections import Counter, defaultdict

from classifylab.errors import InputError
from classifylab.workbench.tables.cells import NO_LABEL, is_number, key, name_key, quantity
from classifylab.workbench.tables.notes import Notes
from classifylab.workbench.tables.table import Table
from classifylab.workbench.tables.wording import listed, quoted

MAX_CLASSES = 200
USUAL_NAMES = {"label", "class", "target", "category", "outcome", "result", "sentiment", "y"}
SAMPLE_ROWS = 200


def read_labels(table: Table, name: str, notes: Notes) -> list[str | None]:
    """Each row's class, in its commonest spelling, or None where it has none."""
    spellings = defaultdict(list)
    counts = Counter(table.columns[name])
    # Beside EU and SA, NA is North America.
    among_codes = sum(bool(re.fullmatch("[A-Z]{2}", cell)) for cell in counts) > 2
    for cell, _ in counts.most_common():
        if key(cell) not in NO_LABEL or (among_codes and cell == "NA"):
            spellings[_meaning(cell)].append(cell)
    if len(spellings) > MAX_CLASSES:
        raise too_many_classes(name, len(spellings))
    class_of = {}
    for cells in spellings.values():
        usual, *others = dict.fromkeys(" ".join(cell.split()) for cell in cells)
        class_of.update(dict.fromkeys(cells, usual))
        if others:
            variants = listed([quoted(other) for other in others])
            notes.sentences.append(f"Read {variants} as the label {quoted(usual)}.")
    return [class_of.get(cell) for cell in table.columns[name]]


def in_order(classes: set[str]) -> list[str]:
    """Numbers by size, then words. The order matters, since a tied vote goes to the first."""
    words = {name for name in classes if isinstance(_meaning(name), str)}
    return sorted(classes - words, key=_meaning) + sorted(words)


def too_many_classes(name: str, count: int) -> InputError:
    return InputError(
        f"Column {quoted(name)} has {count:,} different values, so it is not a column of classes. "
        f"Choose a label whose values repeat, with at most {MAX_CLASSES} of them."
    )


def suggest_label(table: Table) -> str:
    """Best is a column named like a label, then one of a few words, then one at either end."""
    names = list(table.columns)
    step = max(1, len(table.row_numbers) // SAMPLE_ROWS)

    def likeness(name: str) -> tuple[bool, ...]:
        sample = table.columns[name][::step]
        values = Counter(value for value in map(key, sample) if value not in NO_LABEL)
        possible = len(values) >= 2 and values.total() * 2 > len(sample)
        few = possible and len(values) ** 2 <= values.total()
        words = few and not any(map(is_number, values))
        named = name_key(name) in USUAL_NAMES
        return possible, named, few, words, name == names[-1], name == names[0]

    return max(names, key=likeness)


def _meaning(cell: str) -> str | float:
    """Equal for two ways of writing one label: "Spam " and "spam", or "1.0" and "1"."""
    number = quantity(cell, ".") or quantity(cell, ",")
    # "1.1" and "1.10" may be different sections or versions, so only whole numbers are merged.
    return number.value if number and not number.unit and number.value.is_integer() else key(cell)
