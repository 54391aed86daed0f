"""A practice problem, and the verdict on the answer typed so far."""

from typing import Any

from classifylab.errors import InputError
from classifylab.practice.answers import Feedback
from classifylab.practice.catalogue import generate
from classifylab.practice.credit import proof_in
from classifylab.practice.problem import Problem

DOES_NOT_COUNT = (
    "You have opened this version’s worked solution, so it does not count. "
    "Solve another like this, and that will."
)


def view(
    kind: str, seed: int = 0, answer: str = "", saved: dict[str, Any] | None = None
) -> dict[str, Any]:
    """The problem of this kind and seed. The next seed gives another like it.

    `saved` is the rest of the student's state, as `practice.credit` describes it.
    """
    problem = generate(kind, seed)
    state = (saved or {}) | {"seed": seed, "answer": answer}
    proof = proof_in(kind, state)
    feedback = _feedback(problem, answer) if answer.strip() else None
    if feedback and feedback.status == "correct" and not proof:
        feedback = feedback._replace(message=f"{feedback.message} {DOES_NOT_COUNT}")
    table = problem.table
    return {
        "title": problem.title,
        "statement": problem.statement,
        "table": {"head": list(table.head), "rows": table.shown} if table else None,
        "question": problem.question,
        "format": problem.answer.format,
        "hints": problem.hints,
        "solution": problem.solution,
        "feedback": feedback._asdict() if feedback else None,
        "proof": proof._asdict() if proof else None,
    }


def _feedback(problem: Problem, answer: str) -> Feedback:
    try:
        return problem.answer.mark(answer)
    except InputError as error:
        return Feedback("unreadable", str(error))
