"""Does to an embed what a course page would."""

import json
from pathlib import Path

# What the first release left with a SPLICE host, with an LMS, and in the browser beside that LMS.
FIRST_FORMAT = json.loads((Path(__file__).parent.parent / "fixtures/hosts-1.json").read_bytes())
LISTEN = """window.heard = [];
    for (const type of ["message", "classify-lab-score", "classify-lab-progress"]) {
        addEventListener(type, (event) => heard.push({ type, ...event.data, ...event.detail }));
    }"""


def embed(tab, *attributes):
    tags = "".join(f"<classify-lab-embed {each}></classify-lab-embed>" for each in attributes)
    return f'<script src="{tab.site}embed.js"></script>{tags}'


def inside(page, name, position=0):
    return page.locator("iframe").nth(position).content_frame.locator(f"#{name}")


def last_heard(page, condition):
    return page.wait_for_function(f"heard.findLast((m) => {condition})").json_value()


def respond(page, **response):
    """Answers the embed's request for its state, and waits until it has taken the answer in."""
    last_heard(page, "m.subject == 'SPLICE.getState'")
    page.frames[1].evaluate("addEventListener('message', () => parent.postMessage({done: 1}, '*'))")
    page.evaluate("heard = heard.filter((m) => m.subject == 'SPLICE.getState')")
    message = {"subject": "SPLICE.getState.response", "state": None} | response
    frame = page.locator("iframe")
    frame.evaluate("(frame, message) => frame.contentWindow.postMessage(message, '*')", message)
    last_heard(page, "m.done")
