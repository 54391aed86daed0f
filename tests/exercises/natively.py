"""Judges trusted code in this process, which is quick enough to try hundreds of seeds."""

from functools import cache

from classifylab.author.calls import apply, example_calls, generated_calls
from classifylab.author.tolerances import tolerances
from classifylab.grading.judge.suite import Case
from classifylab.grading.protocol import Outcome
from classifylab.grading.values import decode_to_use, encode


@cache
def cases_of(exercise, task, seed):
    calls = example_calls(exercise, task) + generated_calls(exercise, task, task.case_makers, seed)
    answers = [encode(apply(getattr(exercise.module, task.name), call)) for call in calls]
    return list(
        map(
            Case,
            calls,
            answers,
            tolerances(exercise, task, calls, answers),
            [0] * len(calls),
            strict=True,
        )
    )


def functions_in(source):
    exec(source, names := {})
    return names


def passes(function, case):
    arguments, _ = decode_to_use(case.call)
    before = encode(arguments)
    try:
        answer = encode(function(*arguments))
    except ArithmeticError, AttributeError, LookupError, NameError, TypeError, ValueError:
        return False
    return encode(arguments) == before and case.answered_by(Outcome(answer))


def failures(function, cases):
    return (case.call for case in cases if not passes(function, case))
