"""How many steps a call may take: few while it could be an endless loop, many once at work."""

from collections.abc import Sequence

STEPS_TO_START = 1_000_000
STEPS_PER_CHARACTER = 10_000
MOST_FOR_CHARACTERS = 5_000_000
TIMES_THE_SOLUTION = 30
TIMES_ITS_EARLIER_CALLS = 200
STEPS_PER_FUNCTION = 60_000_000
STEPS_IF_BRIEF = 1_000_000
# To encode a result, which is no part of the student's work but may be of any size.
STEPS_TO_OBSERVE = 5_000_000


class Budget:
    """For one function's calls, which come smallest first."""

    def __init__(self, costs: Sequence[int], is_brief: bool) -> None:
        self.spent = 0
        self.is_cut_short = False
        """Whether the latest call has fewer steps than its due, only for the sake of brevity."""
        self._total = STEPS_PER_FUNCTION + TIMES_THE_SOLUTION * sum(costs)
        self._brief_total = self._total - (STEPS_PER_FUNCTION - STEPS_IF_BRIEF) * is_brief
        self._is_first_call = True

    def for_call(self, characters: int, cost: int) -> int:
        """Slow but sound code shows itself on the small calls, and so earns room for the large."""
        earned = (
            STEPS_TO_START
            + min(STEPS_PER_CHARACTER * characters, MOST_FOR_CHARACTERS)
            + TIMES_THE_SOLUTION * cost
            + TIMES_ITS_EARLIER_CALLS * self.spent
        )
        due = min(earned, self._total - self.spent)
        # Most endless loops show in the first call, which is then not made twice.
        allowed = due if self._is_first_call else min(due, self._brief_total - self.spent)
        self.is_cut_short, self._is_first_call = allowed < due, False
        return allowed
