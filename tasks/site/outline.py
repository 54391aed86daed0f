"""What the site is made of: pages, and the widgets on them."""

from dataclasses import dataclass, field
from typing import Any, Literal

from markupsafe import Markup

from classifylab.labs.bridge import to_json

WIDGET = Markup(
    '<lab-{name} id="{id}" class="widget {kind}" role="group" aria-label="{title}"{open}>'
    '<script type="application/json">{first}</script></lab-{name}>'
)


@dataclass(frozen=True)
class Widget:
    name: str  # Of its file in `web/widgets`.
    id: str
    title: str
    kind: Literal["demo", "scored", "tool"]
    first_frame: dict[str, Any]

    def html(self, unfolded: bool = False) -> str:
        first = {"lab": self.name.replace("-", "_"), "title": self.title, "state": {}}
        # No text in the data can close the script element.
        data = Markup(to_json(first | self.first_frame).replace("<", "\\u003c"))
        return WIDGET.format(**vars(self), first=data, open=" open" * unfolded)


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
    credits: list[str] = field(default_factory=list)
    widgets: list[Widget] = field(default_factory=list)

    @property
    def file(self) -> str:
        return "index.html" if self.name == "lesson" else f"{self.name}.html"
