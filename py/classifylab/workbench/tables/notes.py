"""What a reader should know about how a file was read."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from classifylab.workbench.wording import columns_named, rows_named


@dataclass
class Notes:
    """Sentences for people, and complete lists of what was left out for programs."""

    sentences: list[str] = field(default_factory=list)
    rows_left_out: set[int] = field(default_factory=set)
    columns_left_out: dict[str, str] = field(default_factory=dict)

    def leave_out_rows(self, numbers: Sequence[int], reason: str) -> None:
        if numbers:
            self.rows_left_out.update(numbers)
            self.sentences.append(f"Left out {rows_named(numbers)}: {reason}.")

    def leave_out_columns(self, reasons: dict[str, str]) -> None:
        self.columns_left_out.update(reasons)
        for reason in dict.fromkeys(reasons.values()):
            names = [name for name in reasons if reasons[name] == reason]
            self.sentences.append(f"Left out {columns_named(names)}: {reason}.")
