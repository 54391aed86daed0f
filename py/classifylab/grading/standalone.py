"""The tests that a student downloads. download.py joins this to compare.py and the cases."""

import importlib
import json
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from io import StringIO
from typing import Any

from classifylab.grading.compare import like, matches, show, show_call, to_json, unchanged


def first_failure(name: str, function: Callable[..., Any], cases: list[Any], table: Any) -> str:
    """What goes wrong on the first case that fails, or nothing if they all pass."""
    earlier = earlier_text = None
    for arguments, expected in cases:
        given = [like(table, value) for value in json.loads(json.dumps(arguments))]
        printed = StringIO()
        try:
            with redirect_stdout(printed):
                result = function(*given)
        except NotImplementedError:
            return "not written yet"
        except (Exception, SystemExit) as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            fault = f"raised {error!r} in {place.name}, line {place.lineno}"
        else:
            text = to_json(result)
            if not matches(expected, json.loads(text or "null")):
                fault = f"got      {show(result)}"
            elif not all(map(unchanged, arguments, given, strict=False)):
                fault = "got that, but changed an argument"
            elif result is earlier and text != earlier_text:
                fault = "got that, but overwrote the result of the call before"
            else:
                earlier, earlier_text = result, text
                continue
        lines = [show_call(name, arguments), f"expected {show(expected)}", fault]
        lines += [f"printed  {line}" for line in printed.getvalue().splitlines()[:10]]
        return "\n      ".join(["wrong", *lines])
    return ""


def main(cases: dict[str, list[Any]], table_maker: str, table_sample: list[Any]) -> int:
    module = importlib.import_module("classify")
    table = None
    passed = 0
    for name in cases:
        function = getattr(module, name, None)
        failure = first_failure(name, function, cases[name], table) if function else "missing"
        print(f"FAIL  {name}: {failure}" if failure else f"ok    {name}")
        passed += not failure
        if function and name == table_maker:
            with suppress(Exception), redirect_stdout(StringIO()):  # Reported just above.
                table = function(*table_sample)
    print(f"\n{passed} of {len(cases)} functions pass.")
    if passed < len(cases):
        print("Start with the first failure: later functions may be calling that one.")
    return 0 if passed == len(cases) else 1
