import json

import pytest
from typer.testing import CliRunner

from classifylab import datasets
from classifylab.cli import app
from workbench.samples import as_csv, csv_of, passengers, saved


@pytest.fixture
def evaluate(tmp_path):
    def run(data, *options, charset="utf-8"):
        (tmp_path / "table.csv").write_bytes(data)
        arguments = ["evaluate", str(tmp_path / "table.csv"), "--label", "label", *options]
        return CliRunner(charset=charset).invoke(app, arguments)

    return run


def test_json(evaluate):
    report = json.loads(evaluate(csv_of(datasets.wine()), "--format", "json").stdout)
    assert (report["rows"], report["test_rows"]) == (178, 35)
    assert list(report["models"]) == ["knn", "naive_bayes", "logistic", "svm"]
    assert report["models"]["knn"].items() >= {"name": "k-NN (k = 5)", "accuracy": 34 / 35}.items()
    assert len(report["models"]["knn"]["cross_validation"]["folds"]) == 5


def test_table(evaluate):
    printed = " ".join(evaluate(csv_of(datasets.wine()), "--ignore", "ash").stdout.split())
    assert "Always “cultivar 2” 15 of 35 42.9%" in printed
    assert "Precision Recall" in printed
    assert "Left out column “ash”: not chosen." in printed


def test_choosing_inputs(evaluate):
    options = "--input", "hue", "--input", "ash", "--format", "json"
    report = json.loads(evaluate(csv_of(datasets.wine()), *options).stdout)
    assert report["inputs"] == ["ash", "hue"]
    assert len(report["left_out"]["columns"]) == 11


def test_users_text_stays_text_and_skipped_models_say_why(evaluate):
    data = as_csv(["[/b] :dog:"], [f"word{n}" for n in range(10)], ["\x1b[2J[red]", "猫"] * 5)
    printed = " ".join(evaluate(data).stdout.split())
    assert "“[/b] :dog:”" in printed
    assert "Always “?[2J[red]”" in printed
    assert "SVM (linear): No word is in 2" in printed


def test_a_terminal_without_unicode(evaluate):
    assert "34 of 35" in evaluate(csv_of(datasets.wine()), charset="ascii").stdout


def test_refusals_are_plain(evaluate, tmp_path):
    result = evaluate(b"a,b\n1,2\n")
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr == "Error: No one column is called “label”. The columns are “a”, “b”.\n"
    missing = CliRunner().invoke(app, ["evaluate", str(tmp_path / "gone.csv"), "--label", "x"])
    assert missing.exit_code == 2
    assert "gone.csv" in missing.stderr


def test_a_column_left_out_by_rule_comes_with_the_way_to_overrule_it(evaluate):
    rows = "".join(f"{'ab'[n % 2]},{n},{n * 7 % 11}\n" for n in range(30))
    assert "use --input" in evaluate(f"label,hours,size\n{rows}".encode()).stdout


def test_roles_settings_and_tuning(evaluate):
    options = "--ignore=port", "--category=age", "--k=9", "--tune", "--model=knn"
    report = json.loads(evaluate(saved(passengers(40)), *options, "--format=json").stdout)
    assert report["roles"]["age"] == {"role": "category", "reason": "chosen"}
    [nine] = [point for point in report["tuning"]["curves"]["knn"] if point["value"] == 9]
    assert nine["folds"] == report["models"]["knn"]["cross_validation"]["folds"]
    assert list(report["tuning"]["without"]) == ["age", "fare", "sex"]
    assert "with one input fewer" in evaluate(saved(passengers(40)), *options).stdout


def test_predictions_and_a_notebook_are_saved_but_never_over_the_table(evaluate, tmp_path):
    data = saved(passengers(40))
    (tmp_path / "new.csv").write_text("sex,port,age,fare\nfemale,C,5,2900\n")
    evaluate(data, f"--predict={tmp_path}/new.csv", f"--notebook={tmp_path}/out/mine.ipynb")
    assert "female,C,5,2900,lived" in (tmp_path / "new-predictions.csv").read_text()
    assert "'../table.csv'" in (tmp_path / "out/mine.ipynb").read_text()
    assert evaluate(data, f"--notebook={tmp_path}/table.csv").exit_code == 2
    assert (tmp_path / "table.csv").read_bytes() == data
