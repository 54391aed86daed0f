"""Reads the pages in `web/pages`: Markdown that places widgets and asks Python for its figures."""

import re
import tomllib
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined

from classifylab.labs import bridge
from classifylab.labs.shared import wording
from classifylab.publish.markdown import render_markdown
from tasks.site.directives import Directives
from tasks.site.outline import Page
from tasks.site.project import WEB

PAGES = WEB / "pages"
ORDER = ["lesson", "neighbours", "bayes", "svm", "sentiment", "workbench", "progress", "teachers"]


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
    templates.filters |= {"fixed": wording.fixed}
    markdown = templates.from_string(text).render(add=directives, view=view_of, call=bridge.call)
    html, page.sections = render_markdown(markdown)
    page.body = re.sub(r"<!--block (\d+)-->", lambda m: directives.blocks[int(m[1])], html)
    return page


def view_of(lab: str, **state: Any) -> Any:
    """For figures in the prose: what a demo shows with these settings."""
    return bridge.call(f"{lab}.view", state=state)
