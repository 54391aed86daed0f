"""What a page's Markdown can place in itself, as `{{ add.demo(…) }}` and the like."""

from collections.abc import Callable
from typing import Any

from classifylab.datasets import CREDITS
from classifylab.labs import bridge
from classifylab.labs.state import limits
from classifylab.publish.markdown import code_block
from classifylab.publish.widgets import Widget
from tasks.site.demo_steps import Steps
from tasks.site.exercises import widget_and_assets
from tasks.site.outline import Page
from tasks.site.snippets import printed_by, snippet


class Directives:
    """Each leaves a marker that Markdown will not touch, and keeps its HTML in `blocks`."""

    def __init__(self, page: Page, earlier: list[Page]) -> None:
        self.page, self.earlier = page, earlier
        self.blocks: list[str] = []

    def demo(self, name: str, title: str, caller: Callable[..., str] | None = None) -> str:
        """A widget whose Python module has a `State` and a `view` of it. `caller` adds steps."""
        lab = name.replace("-", "_")
        module, steps = bridge.lab_module(lab), Steps(lab)
        if caller:
            caller(steps.add)
        state = module.State()
        first = {"state": state, "view": module.view(state), "limits": limits(module.State)}
        if hasattr(module, "shading"):
            first["shading"] = module.shading(state)
        return self.place(Widget(name, name, title, "demo", first, steps=steps.html()))

    def problems(self, *kinds: str) -> str:
        markers: list[str] = []
        for kind in kinds:
            state = {"kind": kind, "seed": 0, "answer": ""}
            view = bridge.call("problem.view", **state)
            first = {"state": state, "view": view}
            problem = Widget("problem", f"problem-{kind}", view["title"], "scored", first)
            markers.append(self.place(problem, unfolded=not markers))
        return "\n".join(markers)

    def question(self, name: str, title: str) -> str:
        state = {"name": name, "choice": None}
        first = {"state": state, "view": bridge.call("question.view", **state)}
        return self.place(Widget("question", f"question-{name}", title, "scored", first))

    def exercise(self, name: str) -> str:
        """A built-in one."""
        widget, assets = widget_and_assets(name)
        self.page.assets |= assets
        return self.place(widget)

    def tool(self, name: str, title: str, view: object = None, id: str = "") -> str:
        """A widget whose state is neither scored nor put in a link."""
        return self.place(Widget(name, id or name, title, "tool", {"view": view}))

    def catalogue(self, name: str, title: str, **view: Any) -> str:
        """A tool that lists the pages before this one, and their widgets."""
        pages = [
            {
                "name": page.name,
                "label": page.label,
                "file": page.file,
                "widgets": [{"id": w.id, "title": w.title, "kind": w.kind} for w in page.widgets],
            }
            for page in self.earlier
            if page.embeddable
        ]
        return self.tool(name, title, view | {"pages": pages})

    def scikit_learn(self) -> str:
        """The page's snippet, what it printed, and a scratchpad to try things in."""
        name = self.page.name
        code, printed = snippet(name), printed_by(name)
        shown = self.block(code_block(code, "python") + printed)
        view = {"examples": {"Our models": snippet(f"{name}_ours"), "scikit-learn": code}}
        return shown + "\n" + self.tool("scratchpad", "Scratchpad", view, f"scratchpad-{name}")

    def credits(self, *names: str) -> str:
        """Shown at the foot of the page, and of each embed that may use its data."""
        self.page.credits = [CREDITS[name] for name in dict.fromkeys(names)]
        return ""

    def place(self, widget: Widget, unfolded: bool = False) -> str:
        self.page.widgets.append(widget)
        return self.block(widget.html(unfolded))

    def block(self, html: str) -> str:
        self.blocks.append(html)
        return f"<!--block {len(self.blocks) - 1}-->"
