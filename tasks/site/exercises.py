"""The built-in exercises, made ready in steps of their own so that editing a page stays quick."""

import json
import pickle
from dataclasses import replace
from pathlib import Path

from classifylab.author.exercise import built_in_names, load_exercise
from classifylab.publish.exercises import Published, asset_address, packed
from classifylab.publish.widgets import Widget
from tasks.site.project import CACHE

COMPILED, EXPERIMENTS = CACHE / "exercises", CACHE / "experiments"


def compile_exercises(folder: Path) -> None:
    for name in built_in_names():
        published = Published(load_exercise(name))
        (folder / name).write_bytes(pickle.dumps((published.widget(), published.assets())))


def write_experiments(folder: Path) -> None:
    from tasks.site import experiments  # It imports scikit-learn, which most builds can do without.

    for name in built_in_names():
        (folder / name).write_text(json.dumps(experiments.written_down(name)), encoding="utf-8")


def widget_and_assets(name: str) -> tuple[Widget, dict[str, bytes]]:
    """The exercise, and under it the real result that passing leads to."""
    exercise = load_exercise(name)
    widget, assets = pickle.loads((COMPILED / name).read_bytes())
    view, plan = json.loads((EXPERIMENTS / name).read_bytes())
    address = asset_address(exercise, "experiment", plan)
    view |= {"exercise": widget.id, "libraries": exercise.parts.libraries, "plan": address}
    result = Widget("real-result", "real-result", "Your code on real data", "tool", {"view": view})
    return replace(widget, companion=result), assets | {address: packed(plan)}
