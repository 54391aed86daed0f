import pytest
from playwright.sync_api import expect

from browser.driving import press, write_code
from exercises.built_in import LAB_EXERCISES


@pytest.mark.extended
def test_an_embedded_exercise_ends_in_a_result_and_can_be_imported(tab, new_tab):
    solution = LAB_EXERCISES["svm"].solution
    tab.open("embed/exercise-svm.html")
    exercise, result = tab.widget("exercise-svm"), tab.widget("real-result")
    own_width = result.get_by_role("row", name="Width of the street").get_by_role("cell").first
    expect(result.get_by_role("button", name="Run on real data")).to_be_disabled()
    write_code(exercise, solution)
    expect(press(exercise, "Run tests")).to_contain_text("All 6 functions pass")
    press(result, "Run on real data")
    expect(own_width).to_have_text("0.75")

    other = new_tab(beside=tab)
    other.open("embed/scratchpad-svm.html")
    scratchpad = other.widget("scratchpad-svm")
    write_code(scratchpad, "from svm import np, street_width\nstreet_width(np.array([4.0]))")
    expect(press(scratchpad, "Run").locator(".printed")).to_have_text("0.5")

    write_code(exercise, solution.replace("float(2 / length)", "float(2 / lenght)"))
    expect(own_width).to_have_text("?")
    expect(press(result, "Run on real data")).to_contain_text("Did you mean: 'length'?")
    expect(own_width).to_have_text("?")
    expect(press(scratchpad, "Run").locator(".printed")).to_contain_text("float(2 / lenght)")
