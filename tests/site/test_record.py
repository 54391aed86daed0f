import sys

from typer import Typer
from typer.testing import CliRunner

from classifylab import datasets
from tasks import record


def record_answers(output):
    app = Typer()
    app.command()(record.record_answers)
    return CliRunner().invoke(app, ["--output", str(output), "--model", "tiny"])


def test_answers_are_saved_without_the_reviews_own_text(tmp_path, monkeypatch):
    def ask(question):
        return "positive" if "great" in question else "negative"

    monkeypatch.setattr(record, "load_model", lambda name: ask)
    result = record_answers(tmp_path / "answers.json")
    recording = datasets.recorded_answers(tmp_path / "answers.json")
    assert "of 600 right" in result.stdout
    assert (recording.model, recording.prompt) == ("tiny", record.PROMPT)
    assert (recording.answers[5], recording.answers[10]) == ("positive", "negative")
    assert "The mic is great" not in (tmp_path / "answers.json").read_text()
    assert recording.hard_answers.keys() == datasets.recorded_answers().hard_answers.keys()
    assert recording.hard_answers["It isn't great."] == "positive"
    assert recording.hard_answers["The beer was cold."] == "negative"


def test_a_recording_without_the_hard_sentences_loads(tmp_path):
    path = tmp_path / "answers.json"
    path.write_text('{"model": "tiny", "prompt": "{sentence}?", "answers": {"5": "positive"}}')
    assert datasets.recorded_answers(path) == datasets.Recording(
        "tiny", "{sentence}?", {5: "positive"}, {}
    )


def test_without_torch(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    result = record_answers(tmp_path / "answers.json")
    assert result.exit_code == 2
    assert "pip install torch transformers" in result.stderr


def test_a_place_that_cannot_be_written_is_refused_before_the_long_work(tmp_path, monkeypatch):
    monkeypatch.delattr(record, "load_model")
    (tmp_path / "file").touch()
    result = record_answers(tmp_path / "file" / "answers.json")
    assert result.exit_code == 2
    assert "answers.json" in result.stderr
