"""Turning the teacher's decisions into adjustments of students' marks."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from classifylab.classroom.class_list import ClassList
from classifylab.classroom.decisions.reading import Amount, Decision, Decisions
from classifylab.classroom.results import Adjustment, Marks, Result, ungraded_report
from classifylab.classroom.spreadsheets import plain
from classifylab.classroom.text import number
from classifylab.errors import InputError


class Rulings:
    """Made before grading, so that a decision which could mean two things stops the run early."""

    def __init__(self, decisions: Decisions, students: ClassList, points: Mapping[str, float]):
        self.decisions, self.students, self.points = decisions, students, points
        self.by_student: dict[str | None, list[Decision]] = defaultdict(list)
        """Those for the whole class are under None."""
        self.unmatched: dict[Decision, str] = {}
        settled: dict[tuple[str | None, ...], Decision] = {}
        for decision in decisions.rows:
            try:
                id = students.find(decision.student) if decision.student else None
                if reason := self._why_unmatched(decision, id):
                    self.unmatched[decision] = reason
                    continue
                self._check_amounts(decision)
                for subject in _subjects(decision):
                    earlier = settled.setdefault((id, *subject), decision)
                    if earlier is not decision:
                        raise InputError(f"Row {earlier.row} decides the same thing. Keep one.")
            except InputError as error:
                raise InputError(decisions.about(decision, str(error))) from error
            self.by_student[id].append(decision)

    def applied(self, marks: Marks) -> Marks:
        """The marks as the teacher has them, with each student's place in the gradebook."""
        absent = [self._absent(id, marks) for id in self.by_student if id in self.students.absent]
        used: set[Decision] = set()
        results = [self._adjusted(result, used) for result in [*marks.results, *absent]]
        unused = dict(self.unmatched)
        for id, decisions in self.by_student.items():
            for decision in decisions:
                if not (decision in used or decision.gradebook or marks.unfinished):
                    unused[decision] = _why_unused(decision, id)
        in_order = sorted(unused, key=lambda decision: decision.row)
        notes = [self.decisions.about(decision, unused[decision]) for decision in in_order]
        return replace(marks, results=results, unused_decisions=notes)

    def _why_unmatched(self, decision: Decision, id: str | None) -> str:
        if decision.student and id is None:
            return f'No student is "{decision.student}".'
        if decision.function and decision.function not in self.points:
            return f'No function is "{decision.function}".'
        return self.students.broken_links.get(decision, "")

    def _check_amounts(self, decision: Decision) -> None:
        total, out_of = sum(self.points.values()), self.students.maximum
        is_whole = not (decision.function or decision.mistake)
        worth = self.points.get(decision.function, total if is_whole else max(self.points.values()))
        for amount in decision.mark, decision.late:
            if not isinstance(amount, Amount) or amount.out_of or not amount.value:
                continue
            value, most = number(amount.value), number(worth)
            if is_whole and out_of and number(out_of) != most:
                raise InputError(
                    f"The exercise is out of {most} and the gradebook out of {number(out_of)}."
                    f' Write "{value} of {number(out_of)}", or a percentage.'
                )
            if amount.value > round(worth, 6):
                raise InputError(f"{value} is more than the {most} that it is worth.")

    def _absent(self, id: str | None, marks: Marks) -> Result:
        assert id
        message = "Nothing was handed in."
        report = ungraded_report(self.points, message)
        return Result(id, "", "missing", message, report, self.points, marks.seed)

    def _adjusted(self, result: Result, used: set[Decision]) -> Result:
        own = self.by_student.get(result.id, [])
        is_late = any(decision.late not in (None, "excused") for decision in own)
        result = replace(result, entry=self.students.entries.get(result.id), said_late=is_late)
        # Where two decisions meet, the narrower one comes later, and wins.
        general = self.by_student.get(None, [])
        decisions = sorted([*general, *own], key=lambda d: (bool(d.student), bool(d.mistake)))
        whole = [each for each in decisions if not (each.function or each.mistake)]
        if result.graded:
            for function in self.points:
                fitting = [each for each in decisions if _is_about(each, function, result)]
                result = result.adjusted(*_for_function(function, fitting, result))
                used.update(fitting)
        used.update(each for each in whole if not each.late or result.late)
        return _as_a_whole(whole, result)


def _subjects(decision: Decision) -> Iterator[tuple[str, ...]]:
    if decision.mark:
        yield decision.function, _title_key(decision.mistake)
    if decision.late:
        yield ("late",)


def _title_key(title: str) -> str:
    """A keyboard has no minus sign, and Excel saves one as "-" or "?"."""
    return re.sub(r"[−–—?]", "-", plain(title)).replace("’", "'").replace("`", "")


def _is_about(decision: Decision, function: str, result: Result) -> bool:
    if not decision.mistake:
        return decision.function == function
    made = _title_key(result.report.functions[function].mistake or "")
    return decision.function in ("", function) and made == _title_key(decision.mistake)


def _for_function(
    function: str, decisions: Sequence[Decision], result: Result
) -> Iterator[Adjustment]:
    last = next((each for each in reversed(decisions) if each.mark), None)
    for decision in decisions:
        if decision is last and isinstance(decision.mark, Amount):
            worth = result.points[function]
            change = min(decision.mark.points(worth), worth) - result.earned(function)
            mistake = result.report.functions[function].mistake
            what = f'Credit for "{mistake}"' if decision.mistake else "Marked by your teacher"
            yield Adjustment(what, change, decision.comment, function)
        elif not decision.mark:
            yield Adjustment("Comment", 0, decision.comment, function)


def _as_a_whole(decisions: Sequence[Decision], result: Result) -> Result:
    """A mark for the whole hand-in is final, so no penalty comes off it."""
    marked = next((each for each in decisions if each.mark), None)
    if not marked and result.graded and result.late:
        result = result.adjusted(*_for_lateness([each for each in decisions if each.late], result))
    elif marked and isinstance(marked.mark, Amount):
        change = marked.mark.points(result.max_score) - result.score
        result = replace(result, status="graded", is_marked_by_hand=not result.graded)
        result = result.adjusted(Adjustment("Marked by your teacher", change, marked.comment))
    elif marked:
        result = replace(result, status="excused", message="")
        result = result.adjusted(Adjustment("Excused", 0, marked.comment))
    remarks = [each.comment for each in decisions if each.comment and not (each.mark or each.late)]
    return result.adjusted(*(Adjustment("Comment", 0, remark) for remark in remarks))


def _for_lateness(decisions: Sequence[Decision], result: Result) -> Iterator[Adjustment]:
    binding = next((each for each in reversed(decisions) if each.late != "yes"), None)
    reason = " ".join(e.comment for e in decisions if e is binding or e.late == "yes").strip()
    if binding and isinstance(binding.late, Amount):
        penalty = binding.late.points(result.max_score)
        what = f"Late penalty of {number(100 * penalty / result.max_score)}%"
        yield Adjustment(what, -min(penalty, result.score), reason)
    elif decisions:
        yield Adjustment("No late penalty", 0, reason)


def _why_unused(decision: Decision, id: str | None) -> str:
    if decision.late:
        return f"{decision.student} was not late." if id else "Nobody is known to be late."
    if decision.mistake:
        return (
            f'{f"{decision.student} did not make" if id else "Nobody made"} "{decision.mistake}".'
        )
    return "No code was marked. Give a mark for the whole hand-in, with no function."
