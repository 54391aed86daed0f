"""A widget as it stands in a page: an element that holds its first frame."""

from dataclasses import dataclass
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
    companion: Widget | None = None
    """It follows this one wherever that is shown, and has no embed of its own."""
    steps: str = ""
    """A demo's, as HTML."""

    def html(self, unfolded: bool = False) -> str:
        first = {"lab": self.name.replace("-", "_"), "title": self.title, "state": {}}
        data = Markup(script_data(first | self.first_frame))
        own = WIDGET.format(**vars(self), first=data, open=" open" * unfolded)
        if self.kind == "demo":
            return f'<div class="stage">{self.steps}{own}</div>'
        return own + self.companion.html() if self.companion else own


def script_data(value: object) -> str:
    """JSON in which no text can close the script element."""
    return to_json(value).replace("<", "\\u003c")
