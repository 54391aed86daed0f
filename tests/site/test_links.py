"""The pages' links to each other."""

import re

from classifylab.locations import SITE


def test_every_link_to_a_section_finds_it():
    pages = {path.name: path.read_text(encoding="utf-8") for path in SITE.glob("*.html")}
    links = {
        (file or name, anchor)
        for name, html in pages.items()
        for file, anchor in re.findall(r'href="(\w+\.html)?#([^"]+)"', html)
    }
    assert ("neighbours.html", "search-by-meaning") in links
    assert [link for link in links if f'id="{link[1]}"' not in pages[link[0]]] == []
