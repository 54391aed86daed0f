"""Whatever replaces a student's typing can be undone, after a reload too."""

import random
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from browser.driving import (
    bring_back,
    choose_file,
    code_of,
    earlier_versions,
    extended,
    item,
    press,
    progress_file,
    settled,
    write_code,
)
from exercises.built_in import CLASSIFY

REFUND = "Refund folder, one email a line"


def open_exercise(tab):
    tab.open("embed/exercise.html")
    return tab.widget("exercise")


def type_on(widget, text):
    widget.locator(".cm-content").press("ControlOrMeta+End")
    widget.page.keyboard.insert_text(text)


def import_file(progress, **items):
    choose_file(progress, "Import", progress_file(**items))
    expect(progress).to_contain_text("Imported.")
    settled(progress)


@pytest.mark.parametrize("rounds", [1, *extended(7)])
def test_nothing_replaced_in_a_random_session_is_beyond_recovery(new_tab, rounds):
    dice = random.Random(12)
    tabs = [new_tab()]
    tabs += [new_tab(beside=tabs[0]), new_tab(beside=tabs[0])]
    editors = [open_exercise(tab) for tab in tabs[:2]]
    tabs[2].open("progress.html")
    progress = tabs[2].widget("progress")

    def upload(editor, text):
        choose_file(editor, "Upload", text.encode())
        expect(editor).to_contain_text(text)

    def import_code(editor, text):
        import_file(progress, exercise=item(code=text))
        expect(editor).to_contain_text(text)

    def undo(editor, text):
        if editor.get_by_role("button", name="Undo").count():
            press(editor, "Undo")
        elif versions := earlier_versions(editor):
            bring_back(editor, dice.randrange(len(versions)))

    def reset(editor, text):
        editor.get_by_role("button", name="Reset").click(click_count=dice.choice([1, 2]))

    def reload(editor, text):
        editor.page.reload()

    replacing = [write_code, upload, import_code, undo, reset]
    steps = [type_on, type_on, *replacing] * rounds + [type_on, reload] * (1 + rounds // 3)
    dice.shuffle(steps)
    replaced, code = set(), CLASSIFY.starter
    for number, step in enumerate(steps):
        editor = dice.choice(editors)
        editor.page.wait_for_function("(code) => exercise.box.code == code", arg=code)
        step(editor, f"# step {number}.")
        if step in replacing:
            replaced.add(code)
        elif step is reload:
            assert code_of(editor) == code
        code = code_of(editor)

    editor = open_exercise(tabs[0])
    # Once the code in the editor is in the list too, choosing one moves none of those below it.
    recovered = {CLASSIFY.starter, code_of(bring_back(editor))}
    for place in range(len(earlier_versions(editor))):
        recovered.add(code_of(bring_back(editor, place)))
    assert len(replaced) >= 3 * rounds
    assert replaced <= recovered


@pytest.mark.extended
def test_typing_in_two_tabs_by_turns_adds_no_versions(new_tab):
    first = new_tab()
    editors = [open_exercise(tab) for tab in (first, new_tab(beside=first))]
    write_code(editors[0], "# mine")
    editors[0].get_by_role("button", name="Reset").dblclick()
    assert code_of(press(editors[0], "Undo")) == "# mine"
    typed = "# mine"
    for turn in range(1, 5):
        expect(editors[turn % 2]).to_contain_text(typed)
        type_on(editors[turn % 2], str(turn))
        typed += str(turn)
    assert len(earlier_versions(editors[0])) == 1


def test_a_tab_that_missed_anothers_edit_keeps_it(new_tab):
    first = new_tab()
    asleep = new_tab(beside=first)
    asleep.page.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    editors = [open_exercise(tab) for tab in (first, asleep)]
    write_code(editors[0], "# missed")
    asleep.page.wait_for_function("Object.values(localStorage).join().includes('# missed')")
    type_on(editors[1], "# stale")
    assert code_of(bring_back(editors[1])) == "# missed"


@pytest.mark.extended
def test_an_older_file_leaves_a_finished_exercise_and_its_versions_as_they_were(tab):
    def versions(name, start):
        made = [{"code": f"# {name} {n}", "at": start + n, "before": name} for n in range(12)]
        return item(versions=made)

    tab.open("progress.html")
    progress = tab.widget("progress")
    mine = versions("mine", 1_790_000_000_000)
    import_file(progress, exercise=item(1, code="# finished"), exercise_versions=mine)
    before = earlier_versions(open_exercise(tab))
    tab.open("progress.html")
    import_file(progress, exercise=item(3 / 8, code="# older"), exercise_versions=versions("x", 9))
    expect(progress).to_contain_text("1 of 15 done")
    exercise = open_exercise(tab)
    assert code_of(exercise) == "# finished"
    assert earlier_versions(exercise)[:12] == before
    assert earlier_versions(exercise)[24].endswith("from an import")
    assert code_of(bring_back(exercise, 24)) == "# older"


def test_with_storage_full_a_reset_leaves_the_stored_code(tab):
    exercise = open_exercise(tab)
    write_code(exercise, "# precious")
    tab.page.evaluate("""() => {
        for (let size = 2 ** 23; size >= 1; size /= 2) {
            try { localStorage.setItem(size, "x".repeat(size)); } catch {}
        }
    }""")
    expect(press(exercise, "Reset").page.get_by_text("cannot save your work")).to_be_visible()
    assert code_of(open_exercise(tab)) == "# precious"


def test_tab_passes_through_the_editor_until_it_is_used(tab):
    exercise = open_exercise(tab)
    editor, keyboard = exercise.locator(".cm-content"), tab.page.keyboard
    editor.wait_for()
    exercise.get_by_role("button", name="Solution").press("Tab")
    expect(editor).to_be_focused()
    keyboard.press("Tab")
    expect(editor).not_to_be_focused()
    assert code_of(exercise) == CLASSIFY.starter
    editor.press("x")
    keyboard.press("Tab")
    assert code_of(exercise) == "    x" + CLASSIFY.starter


def test_the_scratchpads_examples_can_be_undone(tab):
    tab.open("embed/scratchpad-svm.html")
    scratchpad = tab.widget("scratchpad-svm")
    write_code(scratchpad, "# mine")
    assert "sklearn" in code_of(press(press(scratchpad, "Load: Our"), "Load: scikit-learn"))
    tab.page.reload()
    assert code_of(press(scratchpad, "Undo")) == "# mine"


@pytest.mark.extended
def test_the_inbox_keeps_its_texts_through_examples_links_and_other_pages(tab):
    page = tab.open("embed/inbox.html")
    inbox = tab.widget("inbox")
    refund, delivery = inbox.get_by_label(REFUND), inbox.get_by_label("Delivery folder,")
    refund.fill("my own words")
    delivery.fill("")
    page.wait_for_url("**/*delivery*")
    page.reload()
    expect(inbox).to_contain_text("The delivery folder is empty")
    expect(refund).to_have_value("my own words")
    expect(inbox).not_to_contain_text("left out")

    expect(press(press(inbox, "A tie"), "One zero").get_by_label(REFUND)).not_to_have_value(
        "my own words"
    )
    tab.open("progress.html")
    tab.open()
    expect(press(tab.widget("inbox"), "Undo").get_by_label(REFUND)).to_have_value("my own words")
    expect(delivery).to_have_value("")

    tab.open("embed/inbox.html#inbox=" + quote('{"refund": "from a link"}'))
    expect(refund).to_have_value("from a link")
    expect(press(inbox, "Undo").get_by_label(REFUND)).to_have_value("my own words")
    refund.fill("typed over")
    expect(bring_back(inbox).get_by_label(REFUND)).to_have_value("my own words")

    tab.open("embed/inbox.html?state=" + quote('{"refund": "another start"}'))
    expect(refund).to_have_value("another start")
