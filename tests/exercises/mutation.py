"""Grades mutants of correct solutions, and prints each one that the grader gets wrong.

    PYTHONPATH=tests python -m exercises.mutation [--sample N] [--seed N] [FILE ...]

A mutant that keeps its mark is run on fresh random inputs, to see whether it really is correct. One
that is given a known mistake is compared with that mistake on the same inputs. And no mutant may
cost any function but its own.
"""

import argparse
import json
import sys
from functools import cache
from pathlib import Path
from random import Random

from classifylab.author.mutants import mutants
from classifylab.classroom.marking import grade_sources
from classifylab.grading.judge.compare import Tolerance
from classifylab.grading.judge.suite import Case
from classifylab.grading.protocol import (
    Calls,
    Outcome,
    loading_request,
    read_reply,
    write_request,
)
from classifylab.grading.runner import run
from classifylab.grading.values import decode, encode, encode_call, show_call
from exercises.built_in import CLASSIFY
from exercises.mutants import many_slips
from exercises.valid_inputs import valid_input

TASKS = {task.name: task for task in CLASSIFY.tasks}
FIXTURES = Path(__file__).parent.parent / "fixtures"
INPUTS = 400


def correct_files():
    verdicts = json.loads((FIXTURES / "submissions/verdicts.json").read_text())
    names = [name for name, verdict in verdicts.items() if verdict["kind"] == "correct"]
    return [*(FIXTURES / "submissions" / name for name in names), *FIXTURES.glob("styles/*.py")]


def misjudged(files, sample, seed):
    """A line for each misjudged mutant, among `sample` from each file."""
    for file in files:
        found = list(mutants(file.read_text(), TASKS, many_slips))
        chosen = Random(seed).sample(found, min(sample, len(found)))
        sources = (mutant.source() for mutant in chosen)
        for index, report in grade_sources(sources, exercise=CLASSIFY, seed=seed):
            mutant = chosen[index]
            if fault := _fault(mutant.function.name, mutant.source(), report.functions):
                yield f"{file.name}, {mutant.function.name}: {mutant}\n    {fault}"
        print(f"{file.name}: graded {len(chosen)} of {len(found)} mutants", file=sys.stderr)


def _fault(name, source, verdicts):
    if others := [key for key in verdicts if key != name and verdicts[key].status != "passed"]:
        return f"also cost {others}: {verdicts[others[0]].message}"
    if verdicts[name].status == "passed":
        call = _difference(name, source, getattr(CLASSIFY.module, name))
        return call and f"survived, but is wrong on {call}"
    for mistake in TASKS[name].mistakes:
        if mistake.title == verdicts[name].mistake:
            call = _difference(name, source, mistake.program)
            return call and f"was called “{mistake.title}”, but differs from that on {call}"
    return None


def _difference(name, source, model):
    calls = _calls(name)
    request = loading_request(source, "classify", CLASSIFY.names)
    request["samples"] = {"count_words": encode_call([[["word"]]], {})}
    request["calls"][name] = Calls(
        arguments=calls,
        costs=[0] * len(calls),
        longest=10**6,
        may_change_arguments=False,
        made_by=dict.fromkeys("12", "count_words") if name in ("word_prob", "log_score") else {},
    )
    outcomes = read_reply(run(write_request(request)), request).outcomes[name]
    for call, outcome in zip(calls, outcomes, strict=False):
        case = Case(call, "", Tolerance(1e-9, 1e-12), 0)
        if not case.cannot_tell_apart(_outcome_of(model, call), outcome):
            return show_call(name, call)
    return None


def _outcome_of(program, call):
    arguments, _ = decode(call)
    try:
        value = encode(program(*arguments))
    except (ArithmeticError, LookupError, TypeError, ValueError) as error:
        return Outcome(error=type(error).__name__)
    return Outcome(value, changed="" if arguments == decode(call)[0] else "an argument")


@cache
def _calls(name):
    random = Random(name)
    return sorted((encode_call(valid_input(name, random), {}) for _ in range(INPUTS)), key=len)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=correct_files())
    parser.add_argument("--sample", type=int, default=300, help="mutants a file")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    faults = 0
    for faults, line in enumerate(misjudged(options.files, options.sample, options.seed), 1):
        print(faults, line, flush=True)
    print(f"{faults} misjudged")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
