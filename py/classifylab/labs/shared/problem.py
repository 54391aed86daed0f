"""A practice problem, and the verdict on the answer typed so far."""

from typing import Any

from classifylab.errors import InputError
from classifylab.practice.answers import Feedback
from classifylab.practice.catalogue import generate
from classifylab.practice.figures import figure
from classifylab.practice.problem import GivenTable, Problem


def view(kind: str, seed: int = 0, answer: str = "") -> dict[str, Any]:
    """The problem of this kind and seed. The next seed gives another like it."""
    problem = generate(kind, seed)
    return {
        "title": problem.title,
        "statement": problem.statement,
        "table": _as_text(problem.table) if problem.table else None,
        "question": problem.question,
        "format": problem.answer.format,
        "hints": problem.hints,
        "solution": problem.solution,
        "feedback": _feedback(problem, answer)._asdict() if answer.strip() else None,
    }


def _as_text(table: GivenTable) -> dict[str, Any]:
    rows = [[cell if isinstance(cell, str) else figure(cell) for cell in row] for row in table.rows]
    return {"head": list(table.head), "rows": rows}


def _feedback(problem: Problem, answer: str) -> Feedback:
    try:
        return problem.answer.mark(answer)
    except InputError as error:
        return Feedback("unreadable", str(error))
