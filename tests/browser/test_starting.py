"""Python's start: slow, cut off, and again from what the browser kept."""

import pytest
from playwright.sync_api import expect

from browser.driving import press, slide

CACHE = "await caches.open((await caches.keys())[0] ?? 'none')"


def type_a_tie(tab):
    """The verdict, which says "A tie" once Python has answered."""
    inbox = tab.widget("inbox")
    inbox.get_by_label("The new email").fill("refund parcel")
    return inbox.locator(".verdict")


def cut_short(route):
    route.fulfill(body=route.fetch().body()[:-1000])


def sign_in_page(route):
    route.fulfill(body="<h1>Sign in</h1>")


def dropped(route):
    route.abort()


@pytest.mark.extended
def test_input_made_before_python_is_up_is_kept(tab):
    held = []
    tab.page.context.route("**/boot-*.bin", lambda route: held.append(route))
    page = tab.open()
    expect(tab.widget("inbox").locator(".verdict")).to_contain_text("75.0%")
    verdict = type_a_tie(tab)
    expect(page.get_by_text("Starting Python")).to_be_visible()
    page.context.unroute("**/boot-*.bin")
    expect(verdict).to_contain_text("A tie")


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        ("boot-*.bin", cut_short),
        *(
            pytest.param(*case, marks=pytest.mark.extended)
            for case in [
                ("worker-*.js", sign_in_page),
                ("wasm-*.bin", sign_in_page),
                ("loader-*.bin", dropped),
                ("classifylab-*.bin", cut_short),
            ]
        ),
    ],
)
def test_a_failed_load_says_so_and_retry_mends_it(tab, file, fault):
    tab.expected_errors = ["Failed to load", "net::ERR"]
    tab.page.context.route(f"**/{file}", fault)
    page = tab.open()
    verdict = type_a_tie(tab)
    expect(page.locator("[data-busy]")).to_have_count(0)
    expect(page.get_by_text("Python could not be loaded")).to_be_visible()
    expect(page.get_by_text("Assuming it anyway")).to_be_visible()
    page.context.unroute(f"**/{file}")
    page.locator("footer").get_by_role("button", name="Retry").click()
    expect(verdict).to_contain_text("A tie")
    expect(page.get_by_text("Python could not be loaded")).to_have_count(0)


def wait_until_kept(page):
    """The snapshot is written last."""
    is_kept = f"async () => (await ({CACHE}).keys()).some(key => key.url.includes('snapshot'))"
    while not page.evaluate(is_kept):
        page.wait_for_timeout(50)


@pytest.mark.extended
def test_a_second_visit_starts_from_what_was_kept(tab):
    page = tab.open("embed/inbox.html")
    press(tab.widget("inbox"), "A tie")
    wait_until_kept(page)
    tab.open("embed/lift.html")
    expect(slide(tab.widget("lift"), "Lifted", "End")).to_contain_text("60 of 60")
    assert (tab.downloaded("wasm"), tab.downloaded("boot"), tab.downloaded("numpy")) == (1, 1, 1)


@pytest.mark.extended
@pytest.mark.parametrize("file", ["snapshot", "wasm", "boot"])
def test_a_damaged_copy_is_dropped(tab, file):
    page = tab.open("embed/inbox.html")
    expect(type_a_tie(tab)).to_contain_text("A tie")
    wait_until_kept(page)
    page.evaluate(f"""async () => {{
        const cache = {CACHE};
        const key = (await cache.keys()).find((key) => key.url.includes("/{file}-"));
        await cache.put(key, new Response("x"));
    }}""")
    tab.open("embed/inbox.html")
    expect(type_a_tie(tab)).to_contain_text("A tie")
    assert tab.downloaded("wasm") == 2
