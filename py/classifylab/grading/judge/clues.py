"""What a function's failures have in common."""

from collections.abc import Sequence

from classifylab.grading.judge.suite import TaskSuite
from classifylab.grading.protocol import Outcome


def clue(name: str, task: TaskSuite, outcomes: Sequence[Outcome]) -> str:
    """The narrowest of the exercise's situations that holds in every failing call."""
    if len(outcomes) < len(task.cases):
        return ""
    wrong = {i for i, case in enumerate(task.cases) if not case.passed_by(outcomes[i])}
    shared = [
        (len(holds), words)
        for words, holds in task.situations.items()
        if wrong.issubset(holds) and len(holds) < len(task.cases)
    ]
    return f"It is wrong only when {min(shared)[1]}." if shared else ""
