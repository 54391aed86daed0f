"""The students who went wrong in the same way."""

from dataclasses import dataclass, field

from classifylab.classroom.results import Marks, Result, behaviour
from classifylab.grading.report import Verdict


@dataclass
class FailureGroup:
    function: str
    verdict: Verdict
    """The first student's."""
    students: list[Result] = field(default_factory=list)


def failure_groups(marks: Marks) -> list[FailureGroup]:
    """Largest first. Failures go together by their name or, if they have none, their behaviour."""
    groups: dict[tuple[str, object], FailureGroup] = {}
    for result in marks.with_verdicts:
        for function, verdict in result.report.functions.items():
            if verdict.status == "failed":
                key = function, verdict.mistake or (behaviour(verdict), verdict.clue)
                groups.setdefault(key, FailureGroup(function, verdict)).students.append(result)
    return sorted(groups.values(), key=lambda group: -len(group.students))
