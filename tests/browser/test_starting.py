"""Python's start: slow, cut off, and again from what the browser kept."""

from fnmatch import fnmatch

import pytest
from playwright.sync_api import expect

from browser.driving import press, slide
from browser.servers import SUB_PATH, PoorHost, serving
from classifylab.locations import SITE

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


@pytest.fixture
def spoil_once(tab):
    """Moves the tab to a host whose answers the browser keeps, which it never does of a route's."""
    faults = {}

    class Host(PoorHost):
        def do_GET(self):
            name = self.path.rpartition("/")[2]
            fault = next((faults.pop(file) for file in list(faults) if fnmatch(name, file)), None)
            if not fault:
                return super().do_GET()
            return fault(self, (SITE / "assets" / name).read_bytes())

        def end_headers(self):
            self.send_header("Cache-Control", "max-age=600")
            super().end_headers()

    with serving(Host, directory=SITE) as origin:
        tab.site, tab.origins = origin + SUB_PATH, [origin]
        yield faults.__setitem__


def flip_a_bit(host, body):
    middle = len(body) // 2
    host.reply(200, body[:middle] + bytes([body[middle] ^ 1]) + body[middle + 1 :])


def hang_up(host, body):
    host.reply(200, body[: len(body) // 2], Content_Length=len(body))


@pytest.mark.extended
def test_a_file_that_came_damaged_is_asked_for_again(tab, spoil_once):
    for file in "wasm-*", "boot-*", "data-vectors*":
        spoil_once(file, flip_a_bit)
    tab.open("embed/meaning.html")
    meaning = tab.widget("meaning")
    meaning.get_by_label("Search for").select_option("Did anyone get ill?")
    expect(meaning).to_contain_text("food poisoning")
    assert [tab.downloaded(file) for file in ("wasm", "data-vectors.npz", "numpy")] == [2, 2, 1]


@pytest.mark.extended
def test_retry_mends_a_download_that_was_cut_halfway(tab, spoil_once):
    tab.expected_errors = ["net::ERR"]
    spoil_once("wasm-*", hang_up)
    page = tab.open("embed/inbox.html")
    verdict = type_a_tie(tab)
    page.locator("footer").get_by_role("button", name="Retry").click()
    expect(verdict).to_contain_text("A tie")


@pytest.mark.extended
def test_python_starts_on_a_host_that_allows_only_its_own_scripts(tab):
    class Strict(PoorHost):
        def end_headers(self):
            policy = "default-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'"
            self.send_header("Content-Security-Policy", policy)
            super().end_headers()

    tab.expected_errors = ["blob:"]
    with serving(Strict, directory=SITE) as origin:
        tab.site, tab.origins = origin + SUB_PATH, [origin]
        tab.open("embed/lift.html")
        expect(slide(tab.widget("lift"), "Lifted", "End")).to_contain_text("60 of 60")


def kept(page):
    """The first word of each name in the cache."""
    addresses = page.evaluate(f"async () => (await ({CACHE}).keys()).map((key) => key.url)")
    return {address.rpartition("/")[2].partition("-")[0] for address in addresses}


def start(tab):
    page = tab.open("embed/inbox.html")
    expect(type_a_tie(tab)).to_contain_text("A tie")
    return page


def wait_until_kept(page):
    while "snapshot" not in kept(page):  # It is written last.
        page.wait_for_timeout(50)


@pytest.mark.extended
def test_a_second_visit_starts_from_what_was_kept_even_after_a_failed_download(tab):
    wait_until_kept(start(tab))
    tab.expected_errors = ["net::ERR"]
    tab.page.context.route("**/numpy-*.bin", dropped)
    page = tab.open("embed/lift.html")
    lift = slide(tab.widget("lift"), "Lifted", "End")
    tab.page.context.unroute("**/numpy-*.bin")
    press(page.locator("body"), "Retry")
    expect(lift).to_contain_text("60 of 60")
    assert tab.downloaded("wasm") == tab.downloaded("boot") == 1


@pytest.mark.extended
@pytest.mark.parametrize("file", ["snapshot", "wasm", "boot"])
def test_a_damaged_copy_is_dropped(tab, file):
    wait_until_kept(start(tab))
    tab.page.evaluate(f"""async () => {{
        const cache = {CACHE};
        const key = (await cache.keys()).find((key) => key.url.includes("/{file}-"));
        const whole = await (await cache.match(key)).blob();
        await cache.put(key, new Response(whole.slice(0, whole.size / 2)));
    }}""")
    start(tab)
    assert tab.downloaded("wasm") == 2


@pytest.mark.extended
def test_two_tabs_start_at_once(tab, new_tab):
    tabs = [tab, new_tab(beside=tab)]
    for each in tabs:
        each.open("embed/inbox.html")
    for verdict in [type_a_tie(each) for each in tabs]:
        expect(verdict).to_contain_text("A tie")
    wait_until_kept(tab.page)
    third = new_tab(beside=tab)
    start(third)
    assert third.downloaded("wasm") == 0


@pytest.mark.extended
@pytest.mark.parametrize("room", [1, 15 * 10**6])
def test_python_starts_again_when_the_cache_has_no_room(tab, room):
    limit = {"origin": tab.origins[0], "quotaSize": room}
    tab.page.context.new_cdp_session(tab.page).send("Storage.overrideQuotaForOrigin", limit)
    with tab.page.expect_console_message(lambda line: "Quota" in line.text):
        start(tab)
    start(tab)


@pytest.mark.extended
def test_python_starts_in_a_frame_that_may_keep_nothing(tab, host):
    page = host(f'<iframe src="{tab.site}embed/inbox.html" width="900" height="800"></iframe>')
    inbox = page.frame_locator("iframe").locator("#inbox")
    with page.expect_console_message(lambda line: "SecurityError" in line.text):
        inbox.get_by_label("The new email").fill("refund parcel")
    expect(inbox.locator(".verdict")).to_contain_text("A tie")
