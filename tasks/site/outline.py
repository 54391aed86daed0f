"""What the site is made of: pages, and the widgets on them."""

from dataclasses import dataclass, field

from classifylab.publish.widgets import Widget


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
    assets: dict[str, bytes] = field(default_factory=dict)

    @property
    def file(self) -> str:
        return "index.html" if self.name == "lesson" else f"{self.name}.html"
