import sys

import numpy as np
from typer import Typer
from typer.testing import CliRunner

from classifylab import datasets
from classifylab.models.distances import unit
from tasks import record_vectors as task
from tasks.site.data import RECORDED_VECTORS

TEXTS = [*datasets.reviews().inputs, *datasets.QUESTIONS]


def record(output):
    app = Typer()
    app.command()(task.record_vectors)
    return CliRunner().invoke(app, ["--output", str(output), "--model", "tiny"])


def test_the_recording_is_small_matches_todays_texts_and_holds_none_of_them():
    assert RECORDED_VECTORS.stat().st_size < 400_000
    recorded = datasets.recorded_vectors()
    assert recorded.checksum == task.checksum(TEXTS), "Run `python3 build.py record-vectors`."
    assert len(recorded.vectors) == len(recorded.places) == len(TEXTS)
    with np.load(RECORDED_VECTORS) as file:
        texts = {name for name, value in file.items() if value.dtype.kind not in "if"}
    assert texts == {"model", "checksum"}


def test_shrinking_keeps_the_directions_that_matter_and_is_measured(tmp_path, monkeypatch):
    # Only the last 8 of 200 numbers tell texts apart, and the very last gives the label away.
    full = np.zeros((len(TEXTS), 200))
    full[:, -8:] = np.random.default_rng(0).normal(size=(len(TEXTS), 8))
    full[:3000, -1] = np.where(datasets.reviews().labels == "positive", 5, -5)
    monkeypatch.setattr(task, "load_model", lambda name: lambda texts: unit(full))
    monkeypatch.setattr(task, "lay_out", lambda vectors: np.full((len(vectors), 2), 0.25))

    result = record(tmp_path / "vectors.npz")
    recorded = datasets.RecordedVectors.from_bytes((tmp_path / "vectors.npz").read_bytes())
    assert "600 of 600 right" in result.stdout
    assert (recorded.model, recorded.full_dimensions, recorded.full_right) == ("tiny", 200, 600)
    assert 0.9 < recorded.neighbours_kept < 1
    assert recorded.vectors.shape == (len(TEXTS), 192)
    some, originals = recorded.vectors[::100], unit(full)[::100]
    assert np.allclose(some @ some.T, originals @ originals.T, atol=0.02)
    assert np.allclose(recorded.places, 0.25)


def test_without_the_library(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "sentence_transformers", None)
    result = record(tmp_path / "vectors.npz")
    assert result.exit_code == 2
    assert "pip install sentence-transformers" in result.stderr
    assert list(tmp_path.iterdir()) == []
