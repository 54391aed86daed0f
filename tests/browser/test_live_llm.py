import json
import threading

import pytest
from playwright.sync_api import expect

from browser.driving import press
from browser.servers import Quiet, serving

KEY = "sk-not-a-real-key"


def chat(content):
    return json.dumps({"choices": [{"message": {"content": content}}]})


@pytest.fixture
def llm(tab):
    """A stand-in server, and the widget pointed at it. The model's name picks the reply."""
    heard, finished = [], threading.Event()
    replies = {
        "good": (200, chat('```json\n{"rating": 1, "complaint": "<b>It broke</b>"}\n```')),
        "plain": (200, chat('{"rating": 2, "complaint": "It says {name}"}')),
        "rambling": (200, chat("Well, it depends.")),
        "web page": (200, "<html>" * 100_000),
        "locked": (401, f"Wrong key: {KEY}"),
    }

    class StandIn(Quiet):
        def do_OPTIONS(self):
            self.reply(
                204,
                "",
                Access_Control_Allow_Origin="*",
                Access_Control_Allow_Headers="authorization, content-type",
            )

        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            heard.append(
                (self.path, self.headers["Authorization"], body["messages"][-1]["content"])
            )
            if body["model"] == "plain" and "response_format" in body:
                return self.reply(400, "No schemas here", Access_Control_Allow_Origin="*")
            if body["model"] not in replies:
                finished.wait()
            return self.reply(
                *replies.get(body["model"], (500, "")), Access_Control_Allow_Origin="*"
            )

    with serving(StandIn) as origin:
        tab.origins.append(origin)
        tab.expected_errors = ["Failed to load resource"]
        tab.page.clock.install()
        tab.open("embed/live-llm.html")
        widget = tab.widget("live-llm")
        widget.get_by_label("Address").fill(origin)
        widget.get_by_label("Key").fill(KEY)
        yield widget, heard
        finished.set()


def ask(widget, model):
    widget.get_by_label("Model").fill(model)
    return press(widget, "Send")


def test_nothing_is_sent_until_asked_and_the_key_goes_nowhere_else(tab, llm):
    widget, heard = llm
    widget.get_by_label("Your review").fill("It broke.")
    expect(tab.page.locator("html")).to_have_attribute("data-python", "ready")
    assert heard == []
    expect(ask(widget, "good")).to_contain_text("Rating: 1 of 5 Complaint: <b>It broke</b>")
    assert heard == [("/v1/chat/completions", f"Bearer {KEY}", "It broke.")]
    widget.get_by_label("Your review").fill("It works.")
    expect(widget.locator(".verdict")).to_have_count(0)
    expect(ask(widget, "plain")).to_contain_text("Rating: 2 of 5 Complaint: It says {name}")
    for model, message in [
        ("rambling", "with a rating"),
        ("web page", "not a chat reply"),
        ("locked", "key"),
    ]:
        expect(ask(widget, model).get_by_role("alert")).to_contain_text(message)
    kept = tab.page.evaluate("JSON.stringify([localStorage, sessionStorage, document.cookie])")
    assert KEY not in kept + tab.page.url + tab.page.content()


def test_a_silent_or_absent_server_gets_a_plain_message(tab, llm):
    widget, _ = llm
    widget.get_by_label("Model").fill("silent")
    with tab.page.expect_request("**/chat/completions"):
        widget.get_by_role("button", name="Send").click()
    tab.page.clock.fast_forward(61_000)
    expect(widget.get_by_role("alert")).to_contain_text("No answer came within 60 seconds")
    tab.page.route("**/chat/completions", lambda route: route.abort())
    expect(ask(widget, "good").get_by_role("alert")).to_contain_text("Nothing answered there")
    expect(widget.get_by_role("alert")).to_contain_text("Chrome also asks for your consent")
