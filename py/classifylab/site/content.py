"""Reads the pages in `web/pages`: Markdown that places widgets and asks Python for its figures."""

import re
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import Any

import tomllib
from jinja2 import Environment, StrictUndefined
from jinja2.utils import urlize
from markupsafe import Markup

from classifylab.datasets import CREDITS
from classifylab.grading.judge import MAX_SOURCE
from classifylab.labs import bridge, wording
from classifylab.labs.state import limits
from classifylab.site.markdown import code_block, render_markdown
from classifylab.site.project import WEB
from classifylab.site.snippets import printed_by, snippet

PAGES = WEB / "pages"
ORDER = ["lesson", "neighbours", "bayes", "svm", "sentiment", "workbench", "progress", "teachers"]
WIDGET = Markup(
    '<lab-{name} id="{id}" class="widget {kind}" role="group" aria-label="{title}"{open}>'
    '<script type="application/json">{first}</script></lab-{name}>'
)


@dataclass(frozen=True)
class Widget:
    name: str
    id: str
    title: str
    kind: str
    first: dict[str, Any]

    def html(self, unfolded: bool = False) -> str:
        # No text in the data can close the script element.
        first = Markup(bridge.to_json(self.first).replace("<", "\\u003c"))
        return WIDGET.format(**vars(self) | {"first": first, "open": " open" * unfolded})


@dataclass
class Page:
    name: str
    label: str
    title: str
    lede: str
    # The packs that its widgets import, or None if Python can wait until one is touched.
    packs: list[str] | None = None
    embeddable: bool = True
    body: str = ""
    sections: list[tuple[str, str]] = field(default_factory=list)
    widgets: list[Widget] = field(default_factory=list)

    @property
    def file(self) -> str:
        return "index.html" if self.name == ORDER[0] else f"{self.name}.html"


class Directives:
    """What a page's Markdown can call. Each leaves a marker that Markdown will not touch."""

    def __init__(self, page: Page, earlier: list[Page]) -> None:
        self.page, self.earlier = page, earlier
        self.blocks: list[str] = []

    def demo(self, name: str, title: str) -> str:
        """A widget whose Python module has a `State` and a `view` of it."""
        lab = name.replace("-", "_")
        state = import_module(f"classifylab.labs.{lab}").State
        view = bridge.call(f"{lab}.view", state={})
        return self.place(name, name, title, "demo", state(), view, limits(state))

    def problems(self, *kinds: str) -> str:
        markers: list[str] = []
        for kind in kinds:
            state = {"kind": kind, "seed": 0, "answer": ""}
            view = bridge.call("problem.view", **state)
            markers.append(
                self.place(
                    "problem",
                    f"problem-{kind}",
                    view["title"],
                    "task",
                    state,
                    view,
                    unfolded=not markers,
                )
            )
        return "\n".join(markers)

    def question(self, name: str, title: str) -> str:
        state = {"name": name, "choice": None}
        return self.place(
            "question",
            f"question-{name}",
            title,
            "task",
            state,
            bridge.call("question.view", **state),
        )

    def exercise(self, title: str) -> str:
        view = bridge.call("exercise.view")
        view |= {"solution_html": code_block(view.pop("solution"), "python"), "limit": MAX_SOURCE}
        return self.place("exercise", "exercise", title, "task", {}, view)

    def tool(self, name: str, title: str, view: object = None, id: str = "") -> str:
        """A widget whose state is neither saved nor put in a link."""
        return self.place(name, id or name, title, "tool", {}, view)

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
        lines = (str(urlize(CREDITS[name])) for name in dict.fromkeys(names))
        return self.block("".join(f'<p class="credit">{line}</p>' for line in lines))

    def place(
        self,
        name: str,
        id: str,
        title: str,
        kind: str,
        state: object,
        view: object,
        ranges: object = None,
        unfolded: bool = False,
    ) -> str:
        first = {
            "lab": name.replace("-", "_"),
            "title": title,
            "state": state,
            "view": view,
            "limits": ranges,
        }
        self.page.widgets.append(widget := Widget(name, id, title, kind, first))
        return self.block(widget.html(unfolded))

    def block(self, html: str) -> str:
        self.blocks.append(html)
        return f"<!--block {len(self.blocks) - 1}-->"


def read_pages() -> list[Page]:
    pages: list[Page] = []
    for name in ORDER:
        pages.append(read_page(PAGES / f"{name}.md", pages))
    return pages


def read_page(path: Path, earlier: list[Page]) -> Page:
    _, settings, text = path.read_text(encoding="utf-8").split("+++\n", maxsplit=2)
    page = Page(path.stem, **tomllib.loads(settings))
    directives = Directives(page, earlier)
    templates = Environment(undefined=StrictUndefined)
    templates.filters |= {"fixed": wording.fixed, "percent": wording.percent}
    markdown = templates.from_string(text).render(add=directives, view=view_of, call=bridge.call)
    html, page.sections = render_markdown(markdown)
    page.body = re.sub(r"<!--block (\d+)-->", lambda m: directives.blocks[int(m[1])], html)
    return page


def view_of(lab: str, **state: Any) -> Any:
    """For figures in the prose: what a demo shows with these settings."""
    return bridge.call(f"{lab}.view", state=state)
