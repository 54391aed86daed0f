"""The least that a peer must do: call each function on its cases, and stop at a wrong answer."""

import importlib
import math
import pickle
import sys
from pathlib import Path

HERE = Path(__file__).parent


def agrees(expected, got):
    if hasattr(expected, "tolist"):
        return agrees(expected.tolist(), got)
    if isinstance(expected, list | tuple):
        return len(got) == len(expected) and all(map(agrees, expected, got, strict=True))
    if isinstance(expected, float):
        return math.isclose(expected, got, abs_tol=1e-12)
    return expected == got


def first_failure(function, name):
    for (arguments, keywords), expected in pickle.loads((HERE / f"{name}.pickle").read_bytes()):
        try:
            if not agrees(expected, got := function(*arguments, **dict(keywords))):
                return f"expected {expected}, not {got}"
        except Exception as error:
            return repr(error)
    return ""


if __name__ == "__main__":
    sys.path.insert(0, "")
    student = importlib.import_module(sys.argv[1])
    names = [path.stem for path in HERE.glob("*.pickle")]
    failures = [first_failure(getattr(student, name, None), name) for name in names]
    print(failures.count(""), "functions pass")
