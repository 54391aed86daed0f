"""Follows the manual's recipe in a real MkDocs site."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from browser.driving import press
from browser.servers import SUB_PATH, PoorHost, serving
from classifylab.publish.export import export_site
from tasks.site.project import ROOT


@pytest.mark.extended
def test_the_recipe_works_on_a_nested_page(tab, tmp_path):
    manual = (ROOT / "docs/embedding.md").read_text(encoding="utf-8")
    _, settings, markdown = re.findall(r"```\w+\n(.*?)```", manual.split("## MkDocs")[1], re.S)[:3]
    export_site(tmp_path / "docs/classify-lab")
    # Without its colouring of code, the default theme asks nothing of other sites.
    theme = "site_name: Course\ntheme: {name: mkdocs, highlightjs: false}\n"
    (tmp_path / "mkdocs.yml").write_text(theme + settings)
    (tmp_path / "docs/week-1.md").write_text(f"# Week 1\n\n{markdown}")
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "--quiet"], cwd=tmp_path, check=True)
    with serving(PoorHost, directory=tmp_path / "site") as origin:
        tab.origins.append(origin)
        tab.page.goto(f"{origin}{SUB_PATH}week-1/")
        inbox = tab.page.frame_locator("iframe").locator("#inbox")
        expect(press(inbox, "A tie").locator(".verdict")).to_contain_text("A tie")
        tab.page.frames[1].wait_for_function(
            "Math.abs(innerHeight - document.body.offsetHeight) <= 1"
        )
