"""Decides the marks."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, islice
from typing import NamedTuple

from classifylab.grading.judge import feedback, newer_python
from classifylab.grading.judge.clues.evidence import Evidence
from classifylab.grading.judge.clues.finding import find_clue
from classifylab.grading.judge.steps import Steps, ask
from classifylab.grading.judge.suite import (
    Case,
    KnownMistake,
    Suite,
    all_pass,
    count_passes,
    value_of,
)
from classifylab.grading.protocol import (
    CUT_SHORT,
    KILLED,
    MAX_SOURCE,
    NOT_LOADED,
    NOT_WRITTEN,
    OUT_OF_STEPS,
    TOO_COSTLY_TO_REPEAT,
    Outcome,
    Reply,
    Request,
    Runner,
)
from classifylab.grading.report import Report, Verdict
from classifylab.grading.values import decode


class TimeLimit(NamedTuple):
    """Processor time, as a `Job` has it."""

    seconds: float
    silent_seconds: float


# The first run tries everything at once: if it is killed, it decides nothing.
AT_FIRST = TimeLimit(2, 0.3)
TO_LOAD = TimeLimit(2, 1)
FOR_ONE_CALL = TimeLimit(3, 1.5)  # More than to load, since it loads the file too.
FOR_ALL_CALLS = TimeLimit(40, 10)
SECONDS_TO_LOAD_DEFINITIONS = 10
TIMES_THE_SOLUTION = 5
MOST_ATTEMPTS = 8


class Attempt(NamedTuple):
    """One way to run a function."""

    replaced: tuple[str, ...] = ()
    """The student's functions that give way to the solution's."""
    own_kinds: bool = False
    """Whether values come in the kinds that the student's own functions return."""


class Replay(NamedTuple):
    """The run in which a function's failure was seen, cut short so that it ends on that call."""

    request: Request
    outcome: Outcome


def judge(source: str, suite: Suite, replays: dict[str, Replay] | None = None) -> Steps[Report]:
    """`replays`, if given, gains one for each verdict that shows a call."""
    if len(source) > MAX_SOURCE:
        return _ungradable(suite, f"The file is over the limit of {MAX_SOURCE:,} characters.")
    report = yield from Marking(source, suite, replays).report()
    return feedback.with_places(report, source)


def grade(source: str, suite: Suite, run: Runner) -> Report:
    """Judge a file from start to finish, with a runner that can be waited for."""
    steps = judge(source, suite)
    try:
        job = next(steps)
        while True:
            job = steps.send(run(job))
    except StopIteration as finished:
        report: Report = finished.value
        return report


class Marking:
    """The marking of one file."""

    first: Reply
    """The first reply that arrived."""

    def __init__(self, source: str, suite: Suite, replays: dict[str, Replay] | None) -> None:
        self.suite = suite
        self.request = suite.request(source)
        self.verdicts: dict[str, Verdict] = {}
        self.replays = replays
        self.too_costly: set[str] = set()
        """The functions that never end, or that use up the memory."""
        self.complaints: list[str] = []
        """The message of each error that ended a call."""
        self.was_killed_at_first = False
        """If so, something here takes very long, and `first` has no outcomes."""
        self.spare_seconds = TIMES_THE_SOLUTION * suite.seconds

    def report(self) -> Steps[Report]:
        suite = self.suite
        if not (first := (yield from self._first_reply())):
            return _ungradable(suite, "The file never finished loading.")
        self.first = first
        for name in first.outcomes:
            yield from self._go_on_if_right(name)
        for name in first.may_have_a_ceiling:
            self._mark_on_probes_too(name)
        forbidden = yield from self._forbidden_uses()
        # A function comes after those that it calls.
        for name in sorted(suite.tasks, key=lambda name: len(first.uses[name])):
            if name in forbidden:
                self.verdicts[name] = feedback.forbidden(*forbidden[name])
            else:
                self.verdicts[name] = yield from self._verdict(name)
        flawless = all(verdict.status == "passed" for verdict in self.verdicts.values())
        return Report(
            {name: self.verdicts[name] for name in suite.tasks},
            tuple(first.notes),
            prints=first.prints,
            doubt="" if flawless else newer_python.doubt([*self.complaints, *first.notes]),
        )

    def _first_reply(self) -> Steps[Reply | None]:
        calls = {name: task.calls(task.cases) for name, task in self.suite.tasks.items()}
        outlined = self.request | {"outlined": True}
        if reply := (yield from self._run(outlined | {"calls": calls, "brief": True}, AT_FIRST)):
            return reply
        self.was_killed_at_first = True
        if reply := (yield from self._run(outlined, TO_LOAD)):
            return reply
        self.request["definitions_only"] = outlined["definitions_only"] = True
        self.spare_seconds += SECONDS_TO_LOAD_DEFINITIONS
        if reply := (yield from self._run(outlined, TO_LOAD)):
            reply.notes.append("The code outside the functions took too long, so it was left out.")
        return reply

    def _go_on_if_right(self, name: str) -> Steps[None]:
        """A slow function is given its whole budget only while it can still earn its mark."""
        cases, outcomes = self.suite.tasks[name].cases, self.first.outcomes[name]
        if len(outcomes) > 1 and outcomes[-1].error == CUT_SHORT:
            outcomes.pop()
            if count_passes(cases, outcomes) == len(outcomes):
                outcomes[:] = yield from self._alone(name, cases, Attempt())

    def _mark_on_probes_too(self, name: str) -> None:
        """Some faults show only on calls that are too large to put to everyone."""
        task = self.suite.tasks[name]
        if task.probes and (self.was_killed_at_first or self._passed_at_first(name)):
            longer = replace(task, cases=[*task.cases, *task.probes], probes=(), situations={})
            self.suite = replace(self.suite, tasks={**self.suite.tasks, name: longer})
            self.first.outcomes.pop(name, None)

    def _forbidden_uses(self) -> Steps[Mapping[str, tuple[str, int]]]:
        words = {name: task.forbidden for name, task in self.suite.tasks.items() if task.forbidden}
        source = self.request["source"]
        if not any(_may_use(source, word) for each in words.values() for word in each):
            return {}
        reply = yield from self._run(self.request | {"forbidden": words}, FOR_ALL_CALLS)
        return reply.forbidden if reply else {}

    def _verdict(self, name: str) -> Steps[Verdict]:
        """A function earns its mark as it stands, or with some of its helpers put right."""
        task, at_first = self.suite.tasks[name], self.first.outcomes.get(name)
        if at_first and self._passed_at_first(name):
            return feedback.passed(outcomes=at_first)
        faulty = tuple(filter(self._is_faulty, self.first.uses[name]))
        if faulty and not task.helpers and (awaited := self._awaited(name, faulty)):
            return feedback.waiting(awaited)
        faulty = faulty if task.helpers else ()
        tried = {Attempt(): at_first} if at_first and not faulty else {}
        for attempt in islice(self._attempts(name, faulty, tried), MOST_ATTEMPTS):
            if attempt not in tried:
                tried[attempt] = yield from self._alone(name, task.cases, attempt)
            if all_pass(task.cases, tried[attempt]):
                owners = set(self._stand_ins(name, attempt.replaced).values())
                return feedback.passed(tuple(filter(self._is_faulty, sorted(owners))))
        # The failure to show is the function's own, in the kinds of value that suit it best.
        fair = [attempt for attempt in tried if attempt.replaced == faulty]
        attempt = max(fair, key=lambda each: count_passes(task.cases, tried[each]))
        return (yield from self._failure(name, attempt, tried[attempt]))

    def _attempts(
        self, name: str, faulty: tuple[str, ...], tried: Mapping[Attempt, list[Outcome]]
    ) -> Iterator[Attempt]:
        """With every faulty helper replaced, then with each other choice that could matter."""
        task = self.suite.tasks[name]
        yield Attempt(faulty)
        *earlier, last = tried[Attempt(faulty)]
        ending = last.error
        if ending in (NOT_WRITTEN, KILLED):
            return
        delegates = self.first.delegates[name] if task.helpers else {}
        suspects = faulty + tuple(own for own in delegates if self._is_faulty(delegates[own]))
        if ending in TOO_COSTLY_TO_REPEAT:
            # Helpers that are right but slow can add up to more than the budget.
            only_slow = ending == OUT_OF_STEPS and count_passes(task.cases, earlier) == len(earlier)
            slow = self.first.uses[name] if only_slow and task.helpers else ()
            if (every := tuple(dict.fromkeys([*suspects, *slow]))) != faulty:
                yield Attempt(every, own_kinds=True)
            return
        # It may allow for what a faulty helper returns, and need only the others put right.
        optional = [own for own in suspects if own not in self.too_costly]
        for kept in range(len(optional) + 1):
            for spared in combinations(optional, kept):
                replaced = tuple(own for own in suspects if own not in spared)
                own_kinds = any(map(self._has_own_kind, self._makers(name, replaced)))
                if replaced or own_kinds or name not in self.first.outcomes:
                    yield Attempt(replaced, own_kinds)

    def _stand_ins(self, name: str, replaced: Sequence[str]) -> dict[str, str]:
        """For each of the student's functions, the solution's that takes its place."""
        return {own: self.first.delegates[name].get(own, own) for own in replaced}

    def _makers(self, name: str, replaced: Sequence[str]) -> list[str]:
        """The functions whose values reach this one from the solution, and not the student."""
        stand_ins = self._stand_ins(name, replaced).values()
        return [*stand_ins, *self.suite.tasks[name].made_by.values()]

    def _has_own_kind(self, name: str) -> bool:
        """Unless the first run shows that it returns the very kind that the solution does."""
        [outcome, *_] = self.first.outcomes.get(name) or [Outcome()]
        right = decode(self.suite.tasks[name].cases[0].answer)
        return outcome.is_exotic or type(value_of(outcome)) is not type(right)

    def _passed_at_first(self, name: str) -> bool:
        return all_pass(self.suite.tasks[name].cases, self.first.outcomes.get(name, []))

    def _is_faulty(self, name: str) -> bool:
        """By its verdict or, until it has one, by the first run."""
        if name in self.verdicts:
            return self.verdicts[name].status != "passed"
        return not self._passed_at_first(name)

    def _awaited(self, name: str, faulty: Sequence[str]) -> tuple[str, ...]:
        """The faulty helpers to mend first: not those that only wait, nor any that calls back."""
        return tuple(
            helper
            for helper in faulty
            if name not in self.first.uses[helper] and self.verdicts[helper].status != "waiting"
        )

    def _failure(self, name: str, attempt: Attempt, outcomes: list[Outcome]) -> Steps[Verdict]:
        task = self.suite.tasks[name]
        case, outcome = feedback.clearest_failure(task.cases, outcomes)
        self.complaints += [each.message for each in outcomes if each.error]
        if outcomes[-1].error in TOO_COSTLY_TO_REPEAT:
            self.too_costly.add(name)
        mistake = yield from self._recognise(name, attempt, outcomes)
        remembers = False
        settled = outcome.error in (NOT_WRITTEN, NOT_LOADED, *TOO_COSTLY_TO_REPEAT)
        if not (mistake or settled or case.answered_by(outcome)):
            # The student will try this call by itself, so find out whether it fails by itself.
            remembers = all_pass([case], (yield from self._alone(name, [case], attempt)))
            if remembers and all_pass(
                task.cases, (yield from self._alone(name, task.cases, attempt))
            ):
                return feedback.passed()  # Another function had spoilt something that they share.
        verdict = feedback.failed(name, task, outcomes, mistake, remembers)
        # A clue quotes other calls' results, into which a private helper could have been copied.
        if (
            verdict.call
            and not verdict.mistake
            and not (attempt.replaced and self.suite.is_private)
        ):
            clue = yield from find_clue(
                Evidence(name, task, outcomes),
                self.suite,
                self.first.uses[name],
                lambda case: self._request_for(name, [case], attempt),
            )
            verdict = replace(verdict, clue=clue)
        if attempt.replaced:
            own = dict(zip(task.cases, self.first.outcomes.get(name, []), strict=False)).get(case)
            if not own or own._replace(steps=0) != outcome._replace(steps=0):
                verdict = feedback.with_help(verdict, attempt.replaced, self.suite.is_private)
        if verdict.call and self.replays is not None:
            self.replays[name] = self._replay(name, attempt, outcomes, outcome)
        return verdict

    def _replay(
        self, name: str, attempt: Attempt, outcomes: list[Outcome], failure: Outcome
    ) -> Replay:
        tasks = self.suite.tasks
        position = [each is failure for each in outcomes].index(True)
        request = self._request_for(name, tasks[name].cases[: position + 1], attempt)
        if outcomes is self.first.outcomes.get(name):  # That run tried the functions above first.
            above = list(tasks)[: list(tasks).index(name)]
            earlier = {each: tasks[each].calls(tasks[each].cases) for each in above}
            request["calls"] = earlier | request["calls"]
        return Replay(request, failure)

    def _recognise(
        self, name: str, attempt: Attempt, outcomes: list[Outcome]
    ) -> Steps[KnownMistake | None]:
        """The one known mistake that behaves like the student's function on every call."""
        task = self.suite.tasks[name]
        if outcomes[-1].error in (NOT_WRITTEN, NOT_LOADED, KILLED):
            return None
        alike = [
            each for each in self.suite.mistakes_of(name) if each.explains(task.cases, outcomes)
        ]
        was_stopped = outcomes[-1].error in TOO_COSTLY_TO_REPEAT
        if alike and len(outcomes) < len(task.cases) and not was_stopped:  # It was cut short.
            outcomes = yield from self._alone(name, task.cases, attempt)
            alike = [each for each in alike if each.explains(task.cases, outcomes)]
        if alike and task.probes and len(outcomes) == len(task.cases):
            probed = outcomes + (yield from self._alone(name, task.probes, attempt))
            alike = [each for each in alike if each.explains([*task.cases, *task.probes], probed)]
        return alike[0] if len(alike) == 1 else None

    def _alone(self, name: str, cases: Sequence[Case], attempt: Attempt) -> Steps[list[Outcome]]:
        """One function's outcomes in a freshly loaded file."""

        def run(some: Sequence[Case], limit: TimeLimit) -> Steps[Reply | None]:
            request = self._request_for(name, some, attempt)
            return self._run(request | {"packed": self.first.packed}, limit)

        # Only a function that starts well is given the time.
        if self.was_killed_at_first and not (yield from run(cases[:1], FOR_ONE_CALL)):
            return [feedback.KILLED_OUTCOME]
        reply = yield from run(cases, FOR_ALL_CALLS)
        return reply.outcomes[name] if reply else [feedback.KILLED_OUTCOME]

    def _request_for(self, name: str, cases: Sequence[Case], attempt: Attempt) -> Request:
        tasks = self.suite.tasks
        request = self.request.copy()
        request["calls"] = {name: tasks[name].calls(cases)}
        request["stand_ins"] = self._stand_ins(name, attempt.replaced)
        request["helpers"] = tasks[name].program_for(request["stand_ins"].values())
        if attempt.own_kinds:
            makers = self._makers(name, attempt.replaced)
            request["samples"] = {maker: tasks[maker].cases[0].call for maker in makers}
        return request

    def _run(self, request: Request, limit: TimeLimit) -> Steps[Reply | None]:
        return ask(request, *(seconds + self.spare_seconds for seconds in limit))


def _may_use(source: str, word: str) -> bool:
    """Most files do not so much as mention it. Beyond ASCII, a name has several spellings."""
    return not source.isascii() or bool(re.search(rf"(?<!_){re.escape(word)}\b", source))


def _ungradable(suite: Suite, reason: str) -> Report:
    return Report(dict.fromkeys(suite.tasks, Verdict("failed", reason)), (reason,))
