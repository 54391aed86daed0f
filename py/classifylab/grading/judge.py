"""Decides the marks. The judge does no input or output, so the page and a batch share it.

`judge` is a generator: it yields a Job, is sent the runner's reply (None if the runner had to be
killed or crashed), and at last returns the Report.
"""

import json
import re
from collections.abc import Callable, Generator, Mapping, Sequence
from typing import NamedTuple

from classifylab.exercise.spec import Exercise, Mistake, Task
from classifylab.grading import feedback
from classifylab.grading.problems import KILLED, NOT_WRITTEN, TOO_COSTLY_TO_REPEAT, OutOfSteps
from classifylab.grading.protocol import Outcome, Reply, Request, read_reply
from classifylab.grading.report import Report, Verdict
from classifylab.grading.suite import Case, all_cases, behaves_like, mistakes_like, probes_for

MAX_SOURCE = 200_000
# The first run tries everything at once. If it is killed it decides nothing, so it can be brief.
SECONDS_TOGETHER = 2.0
# Ten times what a function takes to spend its whole step budget.
SECONDS_ALONE = 10.0


class Job(NamedTuple):
    request: str
    seconds: float


type Steps[T] = Generator[Job, str | None, T]


def judge(source: str, exercise: Exercise, seed: int) -> Steps[Report]:
    if len(source) > MAX_SOURCE:
        return _ungradable(exercise, f"The file is over the limit of {MAX_SOURCE:,} characters.")
    return (yield from Hearing(source, exercise, seed).report())


def grade(source: str, exercise: Exercise, seed: int, run: Callable[[Job], str | None]) -> Report:
    """Judge a file from start to finish, with a runner that can be waited for."""
    steps = judge(source, exercise, seed)
    try:
        job = next(steps)
        while True:
            job = steps.send(run(job))
    except StopIteration as finished:
        report: Report = finished.value
        return report


def plain_request(source: str, exercise: Exercise) -> Request:
    """A request to load the file as it is, and call nothing."""
    return Request(
        source=source,
        names=exercise.names,
        calls={},
        replace=(),
        helpers="",
        deeply=False,
        table_maker=exercise.table_maker,
        table_sample=json.dumps(exercise.table_sample),
        definitions_only=False,
    )


class Hearing:
    """The grading of one file."""

    def __init__(self, source: str, exercise: Exercise, seed: int) -> None:
        self.exercise = exercise
        self.seed = seed
        self.cases = all_cases(exercise, seed)
        self.request = plain_request(source, exercise)
        self.verdicts: dict[str, Verdict] = {}
        self.passed_at_first: dict[str, bool] = {}
        """For each function of the first run. Empty if that run was killed."""

    def report(self) -> Steps[Report]:
        first = yield from self._run(self.cases, seconds=SECONDS_TOGETHER)
        first = first or (yield from self._run({})) or (yield from self._load_definitions())
        if first is None:
            return _ungradable(self.exercise, "The file never finished loading.")
        self.passed_at_first = {
            name: _all_pass(self.cases[name], found) for name, found in first.outcomes.items()
        }
        for task in self.exercise.tasks:
            outcomes = first.outcomes.get(task.name, [])
            self.verdicts[task.name] = yield from self._verdict(task, outcomes)
        flawless = all(verdict.status == "passed" for verdict in self.verdicts.values())
        is_solution = flawless and _bare(self.request["source"]) == _bare(self.exercise.solution)
        return Report(self.verdicts, tuple(first.notes), is_solution, first.prints)

    def _load_definitions(self) -> Steps[Reply | None]:
        self.request["definitions_only"] = True
        reply = yield from self._run({})
        if reply:
            reply.notes.append("The code outside the functions never finished, so it was left out.")
        return reply

    def _verdict(self, task: Task, outcomes: list[Outcome]) -> Steps[Verdict]:
        """A function earns its mark as it stands, or with its faulty helpers put right."""
        name, cases = task.name, self.cases[task.name]
        if self.passed_at_first.get(name):
            return feedback.passed()
        if outcomes and outcomes[0].error == NOT_WRITTEN:
            return (yield from self._explain_failure(task, outcomes))
        helpers = tuple(self.exercise.helpers_for(name))
        faulty = tuple(filter(self._is_faulty, helpers))
        helped, called = (yield from self._alone(name, cases, faulty)) if faulty else ([], ())
        if _all_pass(cases, helped):
            return feedback.passed(waiting_for=called)
        # Helpers that are right but slow can add up to more than the budget.
        too_slow = any(outcome.error == OutOfSteps.__name__ for outcome in helped or outcomes)
        if too_slow or (helped and helped[0].error != KILLED):
            replace = helpers if too_slow else faulty
            deeper, used = yield from self._alone(name, cases, replace, deeply=True)
            if _all_pass(cases, deeper):
                return feedback.passed(tuple(helper for helper in used if helper in faulty))
        # It may allow for what one faulty helper returns, and need only the others put right.
        for kept in called if len(faulty) > 1 else ():
            if self._answers_wrongly(kept):
                others = tuple(helper for helper in faulty if helper != kept)
                mixed, used = yield from self._alone(name, cases, others)
                if _all_pass(cases, mixed):
                    return feedback.passed(waiting_for=used)
        if not outcomes and (called or not faulty):  # The first run was killed.
            outcomes, _ = yield from self._alone(name, cases)
            if _all_pass(cases, outcomes):
                return feedback.passed()
        return (yield from self._explain_failure(task, helped or outcomes, faulty))

    def _is_faulty(self, name: str) -> bool:
        """By its verdict or, until it has one, by the first run."""
        if name in self.verdicts:
            return self.verdicts[name].status != "passed"
        return not self.passed_at_first.get(name, True)

    def _answers_wrongly(self, name: str) -> bool:
        verdict = self.verdicts.get(name)
        return bool(verdict and verdict.got and not verdict.line)

    def _explain_failure(
        self, task: Task, outcomes: list[Outcome], replace: tuple[str, ...] = ()
    ) -> Steps[Verdict]:
        name, cases = task.name, self.cases[task.name]
        if name == self.exercise.table_maker and not any(outcome.value for outcome in outcomes):
            self.request["table_sample"] = None
        # A wrong answer makes a clearer example than a right one that was overwritten later.
        results = list(zip(cases, outcomes, strict=False))
        wrong = next(((c, o) for c, o in results if not behaves_like(c.expected, o)), None)
        case, outcome = wrong or next((c, o) for c, o in results if o.overwritten)
        mistake = yield from self._recognise(task, outcomes, replace)
        remembers = False
        if wrong and not (mistake or case is cases[0] or outcome.error in TOO_COSTLY_TO_REPEAT):
            # The student will try this call by itself, so find out whether it fails by itself.
            again, _ = yield from self._alone(name, [case], replace)
            remembers = case.passed_by(again[0])
        return feedback.failed(name, case, outcome, mistake, remembers)

    def _recognise(
        self, task: Task, outcomes: list[Outcome], replace: tuple[str, ...]
    ) -> Steps[Mistake | None]:
        alike = mistakes_like(task.mistakes, self.cases[task.name], outcomes)
        if alike and (probes := probes_for(task, self.seed)):
            probed, _ = yield from self._alone(task.name, probes, replace)
            alike = mistakes_like(alike, probes, probed)
        return alike[0] if len(alike) == 1 else None

    def _alone(
        self, name: str, cases: Sequence[Case], replace: tuple[str, ...] = (), deeply: bool = False
    ) -> Steps[tuple[list[Outcome], tuple[str, ...]]]:
        """One function's outcomes in a freshly loaded file, and the stand-ins that it called."""
        helpers = self.exercise.solution_without(name) if replace else ""
        reply = yield from self._run({name: cases}, replace, helpers, deeply)
        if reply is None:
            return [feedback.KILLED_OUTCOME], ()
        return reply.outcomes[name], tuple(reply.helpers_called)

    def _run(
        self,
        cases: Mapping[str, Sequence[Case]],
        replace: tuple[str, ...] = (),
        helpers: str = "",
        deeply: bool = False,
        seconds: float = SECONDS_ALONE,
    ) -> Steps[Reply | None]:
        request = self.request.copy()
        request["calls"] = {name: tuple(c.arguments for c in each) for name, each in cases.items()}
        request["replace"], request["helpers"], request["deeply"] = replace, helpers, deeply
        return read_reply((yield Job(json.dumps(request), seconds)), request)


def _all_pass(cases: Sequence[Case], outcomes: Sequence[Outcome]) -> bool:
    return len(outcomes) == len(cases) and all(map(Case.passed_by, cases, outcomes, strict=False))


def _ungradable(exercise: Exercise, reason: str) -> Report:
    return Report(dict.fromkeys(exercise.names, Verdict("failed", reason)), (reason,))


def _bare(source: str) -> str:
    """Code without its comments, docstrings and layout. The judge never parses a student's file."""
    prose = r'''#[^\r\n]*|""".*?(?:"""|\Z)|\'\'\'.*?(?:\'\'\'|\Z)|"[^"\n]*"|'[^'\n]*\''''
    return re.sub(r"[\s\ufeff(),\\]+", "", re.sub(prose, "", source, flags=re.DOTALL))
