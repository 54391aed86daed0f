import json
import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from browser.driving import (
    BLOCK_STORAGE,
    activate,
    answer,
    extended,
    press,
    right_answer,
    settled,
    slide,
    switch,
)
from browser.hosting import LISTEN, embed, inside, last_heard

HOSTILE_CSS = """<style>
    * { box-sizing: content-box !important; color: red !important; font-size: 50px !important; }
    iframe, classify-lab-embed { display: inline !important; height: 9px !important; }
</style>"""


@pytest.mark.parametrize(
    "surroundings", ["hostile styles", *extended("strict policy", "no storage")]
)
def test_the_tag_fits_its_content_and_reports_the_score(tab, host, surroundings):
    origin = tab.origins[0]
    tab.page.add_init_script(LISTEN + ";" + BLOCK_STORAGE * (surroundings == "no storage"))
    page = host(
        HOSTILE_CSS * (surroundings == "hostile styles")
        + embed(tab, 'widget="problem-distance" seed="7"'),
        f"default-src 'none'; img-src data:; script-src {origin}; frame-src {origin}; "
        "require-trusted-types-for 'script'"
        if surroundings == "strict policy"
        else "",
    )
    problem = inside(page, "problem-distance")
    answer(problem, right_answer("distance", 7))
    press(problem, "Worked solution")
    assert (
        last_heard(page, "m.type == 'classify-lab-score' && m.score == 1")["widget"]
        == "problem-distance"
    )
    assert last_heard(page, "m.type == 'classify-lab-progress'")["state"]["items"].keys() == {
        "problem-distance@7"
    }
    page.frames[1].wait_for_function("Math.abs(innerHeight - document.body.offsetHeight) <= 1")
    assert page.locator("classify-lab-embed").bounding_box()["height"] > 400


def test_a_plain_frame_reports_and_resumes_by_splice_from_its_parent_alone(tab, host):
    tab.page.add_init_script(LISTEN + ";" + BLOCK_STORAGE)
    frames = f'<iframe src="{tab.site}embed/problem-distance.html" height=700></iframe>'
    frames += '<iframe srcdoc="a stranger"></iframe>'
    page = host(frames)
    answer(inside(page, "problem-distance"), right_answer("distance"))
    state = last_heard(page, "m.subject == 'SPLICE.reportScoreAndState' && m.score == 1")["state"]
    assert last_heard(page, "m.subject == 'lti.frameResize'")["height"] > 200

    page = host(frames)
    request = last_heard(page, "m.subject == 'SPLICE.getState'")
    response = request | {"subject": "SPLICE.getState.response", "state": state}
    forged = json.loads(json.dumps(response))
    forged["state"]["items"]["problem-distance"] |= {"savedAt": 9e12, "state": {"draft": "forged"}}
    page.frames[2].evaluate("(m) => parent.frames[0].postMessage(m, '*')", forged)
    for message in (response | {"state": None}, response):
        page.evaluate("(m) => frames[0].postMessage(m, '*')", message)
    problem = inside(page, "problem-distance")
    expect(problem.locator(".feedback.correct")).to_be_visible()
    expect(problem.get_by_role("textbox")).to_have_value(right_answer("distance"))


def test_a_mistyped_widget_is_named_and_a_live_model_may_be_local(tab, host):
    tab.expected_errors = ["404"]
    page = host(embed(tab, 'widget="knn-dmeo"', 'widget="live-llm"'))
    expect(page.get_by_role("alert")).to_contain_text("could not load “knn-dmeo”")
    mistyped, model = page.locator("iframe").all()
    expect(mistyped).to_be_hidden()
    assert "local-network-access; loopback-network" in model.get_attribute("allow")
    assert "network" not in mistyped.get_attribute("allow")
    page.evaluate("document.querySelector('classify-lab-embed').setAttribute('widget', 'inbox')")
    expect(inside(page, "inbox")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.extended
def test_of_six_embeds_only_the_one_in_use_starts_python(tab, host):
    names = ["knn-demo", "inbox", "problem-distance", "exercise", "widest-street", "lexicon"]
    page = host(embed(tab, *(f'widget="{name}"' for name in names)))
    for position, name in enumerate(names):
        page.locator("iframe").nth(position).scroll_into_view_if_needed()
        expect(inside(page, name, position).locator(".card")).to_be_visible()
    assert tab.downloaded("wasm") == 0
    expect(press(inside(page, "inbox", 1), "A tie").locator(".verdict")).to_contain_text("A tie")
    assert tab.downloaded("wasm") == 1


@pytest.mark.extended
def test_options_set_the_start_hide_controls_and_the_solution(tab, host):
    state = """state='{"k": 1, "unit": "minutes"}'"""
    page = host(
        embed(
            tab,
            f'widget="knn-demo" {state} hide="unit,add" theme="dark"',
            'widget="exercise" solution="no"',
        )
    )
    demo = inside(page, "knn-demo")
    expect(demo.locator(".verdict")).to_contain_text("The nearest student failed")
    page.frames[1].locator("html[data-python=idle]").wait_for()
    expect(demo.get_by_label("minutes")).to_have_count(0)
    expect(demo.get_by_role("button", name="Add")).to_have_count(0)
    assert demo.evaluate("(e) => getComputedStyle(e).colorScheme") == "dark"
    expect(press(slide(demo, "Neighbours", "End"), "Reset").locator(".ring")).to_have_count(1)
    with page.expect_popup() as popup:
        activate(page.frames[1].get_by_role("link", name="Open in its own tab"))
    expect(popup.value.locator(".verdict")).to_contain_text("The nearest student failed")

    page.locator("iframe").nth(1).scroll_into_view_if_needed()
    exercise = inside(page, "exercise", 1)
    expect(exercise.get_by_role("button", name="Run tests")).to_be_visible()
    expect(exercise.get_by_role("button", name="Solution")).to_have_count(0)


@pytest.mark.extended
def test_a_shared_link_restores_the_situation(new_tab):
    teacher, student = new_tab(), new_tab()
    teacher.open()
    inbox = teacher.widget("inbox")
    inbox.get_by_label("The new email").fill("refund & <b>parcel</b> 100%")
    link = (
        press(switch(inbox, "Add-1 smoothing", False), "Share").get_by_label("Link").input_value()
    )
    expect(teacher.page).to_have_url(link)
    student.page.goto(link)
    shared = student.page.locator("#inbox")
    expect(shared).to_be_in_viewport()
    expect(shared.get_by_label("The new email")).to_have_value("refund & <b>parcel</b> 100%")
    expect(shared.locator(".verdict")).to_contain_text("Both folders score zero")


@pytest.mark.extended
def test_a_bad_link_falls_back_with_a_message(tab):
    for state, cause in [
        ('{"k":', "cut short"),
        ('{"k": 4}', "odd"),
        ('{"query": [1e9, 0]}', "from 0 to 10"),
        ('{"code": "1/0"}', "no setting"),
    ]:
        tab.open(f"embed/knn-demo.html#knn-demo={quote(state)}")
        demo = settled(tab.widget("knn-demo"))
        expect(demo.locator(".note")).to_contain_text(cause)
        expect(demo.locator(".verdict")).to_contain_text("2 passed and 1 failed")


@pytest.mark.extended
def test_a_whole_page_scrolls_its_host_and_says_nearby_that_python_failed(tab, host):
    tab.expected_errors = ["Failed to load", "net::ERR"]
    tab.page.context.route("**/wasm-*.bin", lambda route: route.abort())
    page = host(embed(tab, 'widget="lesson"'))
    ticket = inside(page, "question-exit-ticket")
    page.wait_for_function("document.body.offsetHeight > 5000")
    page.frames[1].get_by_role("link", name="Exit ticket").click()
    expect(ticket).to_be_in_viewport()
    inbox = inside(page, "inbox")
    inbox.get_by_label("The new email").fill("refund parcel")
    expect(inbox.get_by_role("alert")).to_contain_text("Check your connection")
    page.context.unroute("**/wasm-*.bin")
    expect(press(inbox, "Retry").locator(".verdict")).to_contain_text("A tie")


def test_a_contents_link_keeps_the_demos_settings(tab):
    page = tab.open()
    tab.widget("inbox").get_by_label("The new email").fill("refund parcel")
    page.get_by_role("link", name="Exit ticket").click()
    expect(page.locator("#question-exit-ticket")).to_be_in_viewport()
    assert "refund+parcel" in page.url


@pytest.mark.extended
def test_the_teachers_page_gives_lines_that_work(tab, host):
    page = tab.open("teachers.html")
    builder = tab.widget("embed-builder")
    switch(inside(page, "knn-demo"), "minutes")
    expect(builder.locator(".line pre").first).to_contain_text("minutes")
    builder.get_by_label("Theme").select_option(label="Dark")
    activate(builder.get_by_text("Hide controls"))
    switch(builder, "standardise")
    lines = builder.locator(".line pre").all_inner_texts()
    builder.get_by_label("What to embed").select_option(label="Lesson: How far apart?")
    builder.get_by_label("Problem seed").fill("7")
    builder.get_by_label("Problem seed").press("Enter")
    preview = re.compile(r"distance\.html\?theme=dark&seed=7")
    expect(builder.locator("iframe")).to_have_attribute("src", preview)
    press(inside(page, "problem-distance"), "Another like this")
    expect(builder.locator(".line pre").last).to_contain_text('seed="8"')
    assert page.evaluate("Object.keys(localStorage)") == []
    switch(builder, "Each student’s own versions")
    expect(builder.locator(".line pre").last).to_contain_text('seed="own"')
    builder.get_by_label("What to embed").select_option(label="Sentiment: A rating and a complaint")
    expect(builder.locator(".line pre").first).to_contain_text('allow="local-network-access')
    builder.get_by_label("What to embed").select_option(label="Workbench: Compare the models")
    expect(builder.locator(".line pre").first).to_contain_text(re.compile(r'height="17\d\d"'))
    for line in lines:
        demo = inside(host(line), "knn-demo")
        expect(demo.locator(".verdict")).to_contain_text("Prediction: fail")
        expect(demo.get_by_label("Standardise")).to_have_count(0)
