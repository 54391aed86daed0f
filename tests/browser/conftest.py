import pytest
from playwright.sync_api import expect, sync_playwright

from browser.driving import PATIENCE, Tab
from browser.servers import SUB_PATH, PoorHost, Quiet, serving
from classifylab.locations import SITE
from tasks.chromium import find_chromium

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def browser():
    chromium = find_chromium()
    assert chromium, "The browser tests need Chromium: run `python3 build.py test`."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="session")
def site():
    with serving(PoorHost, directory=SITE) as origin:
        yield origin + SUB_PATH


@pytest.fixture
def new_tab(browser, site):
    """Opens tabs in fresh profiles. No test may log an error or reach an origin unawares."""
    tabs = []

    def open_tab(beside=None, **settings):
        settings = {"viewport": {"width": 1200, "height": 900}} | settings
        context = beside.page.context if beside else browser.new_context(**settings)
        tabs.append(Tab(context.new_page(), site))
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.page.context.close()
    assert [problem for tab in tabs for problem in tab.problems()] == []


@pytest.fixture
def tab(new_tab):
    return new_tab()


@pytest.fixture
def host(tab):
    """Opens HTML as a course page, and returns the page.

    These profiles give a frame no storage unless its page is on the same site.
    """
    pages = []

    class Course(Quiet):
        def do_GET(self):
            html, policy = pages[-1]
            self.reply(200, html, Content_Type="text/html", Content_Security_Policy=policy)

    with serving(Course) as origin:
        elsewhere = origin.replace("127.0.0.1", "localhost")
        tab.origins += [origin, elsewhere]

        def open_page(body, policy="", same_site=False):
            pages.append((f'<!doctype html><link rel="icon" href="data:,">{body}', policy))
            tab.page.goto(origin if same_site else elsewhere)
            return tab.page

        yield open_page
