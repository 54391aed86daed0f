import random

import pytest
from playwright.sync_api import expect

from browser.driving import press, settled
from workbench.samples import passengers, workbook

DROP = """(widget, bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "export.csv"));
    widget.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def upload(bench, text):
    file = {"name": "table.csv", "mimeType": "text/csv", "buffer": text.encode()}
    bench.get_by_label("Choose a file").set_input_files(file)


def test_a_sample_is_compared_inspected_and_used_to_predict(tab):
    tab.open("workbench.html")
    bench = press(tab.widget("compare"), "Try wine")
    expect(bench.get_by_role("row", name="k-NN")).to_contain_text("34 of 35")
    expect(bench).to_contain_text("cannot be told apart")
    bench.get_by_label("Look closer at").select_option("k-NN (k = 5)")
    expect(bench.locator(".plot .ring")).to_have_count(1)
    expect(bench.get_by_role("row", name="Always")).to_contain_text("cultivar 2")
    expect(bench.get_by_role("group", name="Some misses").locator("tbody tr")).to_have_count(1)
    predictions = press(bench, "Predict").get_by_role("group", name="Predictions")
    expect(predictions.get_by_text("cultivar 1")).to_have_count(4)
    bench.get_by_role("textbox", name="alcohol").fill("lots")
    expect(predictions).to_have_count(0)
    tab.page.keyboard.press("Enter")
    expect(bench.locator("ul.note")).to_contain_text("“alcohol”: “lots”")
    expect(press(bench, "Try each k").get_by_role("img", name="k = 51")).to_be_visible()
    settled(bench).get_by_label("k", exact=True).select_option("15")
    expect(bench.get_by_role("row", name="k-NN (k = 15)")).to_contain_text("±")
    settled(bench).get_by_role("combobox", name="proline").select_option("ignored")
    expect(settled(bench)).to_contain_text("Inputs: 12 of 13")
    assert tab.downloaded("stdlib") == tab.downloaded("rest-of-numpy") == 0


@pytest.mark.extended
def test_a_workbook_leads_to_predictions_and_a_notebook(tab):
    def choose(label, name, data):
        bench.get_by_label(label).set_input_files({"name": name, "mimeType": "", "buffer": data})

    rows = passengers()
    rows[0][-1] = "fate"
    tab.open("workbench.html")
    bench = tab.widget("compare")
    choose("Choose a file", "ship.xlsx", workbook(rows))
    expect(bench).to_contain_text("Which column should the models predict?")
    bench.get_by_label("Label column").select_option("fate")
    settled(bench).get_by_role("combobox", name="sex").select_option("number")
    expect(bench.get_by_role("alert")).to_contain_text("holds no numbers")
    bench.get_by_role("combobox", name="sex").select_option("category")
    with tab.page.expect_download() as saving:
        choose("Label a whole file", "new.csv", b"sex,port,age,fare\nfemale,C,5,2900\n")
    assert "female,C,5,2900,lived" in saving.value.path().read_text()
    with tab.page.expect_download() as saving:
        press(bench, "Download a notebook")
    assert "ship.xlsx" in saving.value.path().read_text()


@pytest.mark.extended
def test_a_dropped_spreadsheet_export_is_read_and_stays_text(tab):
    rows = [f"{i % 2 * 5 + i / 100:.2f};<i>café {i % 2}</i>".replace(".", ",") for i in range(40)]
    text = "\r\n".join(["My results;", "", "Größe;Art", *rows, ";<i>café 0</i>"])
    tab.open("workbench.html")
    bench = tab.widget("compare")
    bench.evaluate(DROP, list(text.encode("cp1252")))
    expect(bench.get_by_role("row", name="SVM")).to_contain_text("8 of 8")
    expect(bench.locator("ul.note")).to_contain_text("1 in “Größe”")
    expect(bench.locator(".confusion")).to_contain_text("<i>café 1</i>")
    upload(bench, "just one line")
    expect(bench.locator(".notice")).to_be_visible()
    expect(bench.locator("table")).to_have_count(0)


@pytest.mark.extended
def test_long_work_shows_progress_and_can_be_cancelled(tab):
    chance = random.Random(0)
    rows = (",".join(f"{chance.random():.3f}" for _ in range(12)) for _ in range(50_000))
    table = "a,b,c,d,e,f,g,h,i,j,k,l,kind\n" + "".join(f"{r},{chance.choice('xy')}\n" for r in rows)
    tab.open("workbench.html")
    bench = tab.widget("compare")
    upload(bench, table)
    expect(bench).to_contain_text("50,000 rows")
    expect(bench.get_by_role("progressbar")).to_be_visible()
    expect(press(bench, "Cancel")).to_contain_text("Cancelled.")
    upload(
        bench, "text,label\n" + "what a lovely day today,good\nsuch an awful mess here,bad\n" * 20
    )
    expect(bench.get_by_role("row", name="Naive Bayes")).to_contain_text("8 of 8")


def test_a_file_dropped_on_an_untouched_embed_is_still_there_to_predict_from(tab):
    tab.page.clock.install()
    tab.open("embed/compare.html")
    bench = tab.widget("compare")
    tab.page.wait_for_function("(bench) => bench.hasAppeared", arg=bench.element_handle())
    bench.evaluate(DROP, list(b"size,label\n" + b"1,a\n2,a\n8,b\n9,b\n" * 5))
    expect(bench.get_by_text("Predict a new row")).to_be_visible()
    tab.page.clock.run_for(5_000)
    expect(press(bench, "Predict").get_by_role("group", name="Predictions")).to_be_visible()
