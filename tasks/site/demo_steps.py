"""A demo's steps: each asks for a prediction, and the demo's own Python says which is right."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined

from classifylab.labs import bridge
from classifylab.labs.state import checked
from classifylab.publish.markdown import render_markdown

TEMPLATE = Path(__file__).with_name("demo_steps.html")
OPTION = re.compile(r"^- \[(True|False)\] (.+)\n", re.MULTILINE)

type Settings = dict[str, Any]


class StepError(Exception):
    """A step does not fit its demo, or is not written as one."""


@dataclass(frozen=True)
class Step:
    scene: Settings
    change: Settings
    until: str
    # The rest is HTML, apart from `right`, which is a position in `options`.
    question: str
    options: list[str]
    right: int
    instruction: str
    explanation: str


class Steps:
    def __init__(self, lab: str) -> None:
        self.lab = lab
        self.steps: list[Step] = []

    def add(
        self,
        change: Settings,
        caller: Callable[[Any, Any], str],
        scene: Settings | None = None,
        until: str = "",
    ) -> str:
        """The `step` of a page. `caller` writes its Markdown from the views before and after."""
        scene = scene or {}
        before, after = (bridge.call(f"{self.lab}.view", state=s) for s in (scene, scene | change))
        try:
            if self.state(scene) == self.state(scene | change):
                raise StepError("it changes nothing")
            if until and (before[until] or not after[until]):
                raise StepError(f"“{until}” must be false in the scene, and true after the change")
            self.steps.append(read_step(caller(before, after), scene, change, until))
        except StepError as error:
            raise StepError(f"Step {len(self.steps) + 1} of {self.lab}: {error}.") from None
        return ""

    def state(self, settings: Settings) -> object:
        return checked(settings, bridge.lab_module(self.lab).State, "state")

    def html(self) -> str:
        templates = Environment(undefined=StrictUndefined, autoescape=True, trim_blocks=True)
        template = templates.from_string(TEMPLATE.read_text(encoding="utf-8"))
        return template.render(steps=self.steps, to_json=bridge.to_json) if self.steps else ""


def read_step(markdown: str, scene: Settings, change: Settings, until: str) -> Step:
    options = list(OPTION.finditer(markdown))
    are_true = [option[1] == "True" for option in options]
    if sum(are_true) != 1 or len(options) < 2:
        raise StepError(f"{sum(are_true)} of its {len(options)} options came true, not one of many")
    instruction, _, explanation = markdown[options[-1].end() :].strip().partition("\n\n")
    if not explanation:
        raise StepError("after the options come an instruction, an empty line and an explanation")
    return Step(
        scene,
        change,
        until,
        question=render_markdown(markdown[: options[0].start()])[0],
        options=[inline(option[2]) for option in options],
        right=are_true.index(True),
        instruction=inline(instruction),
        explanation=render_markdown(explanation)[0],
    )


def inline(markdown: str) -> str:
    # The entity keeps an option such as "1." or "> 0" from starting a list or a quotation.
    html, _ = render_markdown(f"&#32;{markdown}")
    return html.removeprefix("<p> ").removesuffix("</p>\n")
