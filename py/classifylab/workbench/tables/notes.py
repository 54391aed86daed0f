"""What a reader should know about how a file was read."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from classifylab.workbench.wording import named


@dataclass
class Notes:
    """Sentences for people, and every row left out for programs."""

    sentences: list[str] = field(default_factory=list)
    rows_left_out: set[int] = field(default_factory=set)

    def leave_out_rows(self, numbers: Sequence[int], reason: str) -> None:
        if numbers:
            self.rows_left_out.update(numbers)
            self.sentences.append(f"Left out {named('row', numbers)}: {reason}.")
