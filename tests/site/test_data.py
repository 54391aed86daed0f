import hashlib
import json
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from classifylab.locations import DATA
from tasks.site.data import add_sonnets, build_data, packaged, sonnets

BOOK = (
    b"INDEX\n\nI    Roses\n\n  I\n\n  Roses are  red,\n    I\n  say.\n\nII\n\n\nSo.\n\nEnd\n"
).replace(b"\n", b"\r\n")


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """An empty folder, served on the loopback address in place of the real mirror."""
    served = tmp_path / "served"
    served.mkdir()
    server = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=served))
    monkeypatch.setattr(SimpleHTTPRequestHandler, "log_message", lambda *_: None)
    monkeypatch.setattr(sonnets, "MIRROR", f"http://127.0.0.1:{server.server_port}/")
    monkeypatch.setattr(sonnets, "BOOKS", {"Anon": ("1.txt", hashlib.sha256(BOOK).hexdigest())})
    monkeypatch.setenv("CLASSIFY_LAB_DATA", str(tmp_path / "downloads"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    threading.Thread(target=server.serve_forever, args=[0.01]).start()
    yield served
    server.shutdown()
    server.server_close()


@pytest.fixture
def without_mail(monkeypatch):
    """Reading 6,000 emails is most of a build's time."""
    monkeypatch.setattr(packaged, "subjects", dict)


def test_a_book_is_downloaded_once(mirror):
    (mirror / "1.txt").write_bytes(BOOK)
    books = sonnets.fetch_books()
    (mirror / "1.txt").unlink()
    assert sonnets.fetch_books() == books


def test_build(mirror, without_mail, tmp_path):
    (mirror / "1.txt").write_bytes(BOOK)
    build_data(tmp_path / "data")
    add_sonnets(tmp_path / "data")
    assert json.loads((tmp_path / "data/sonnets.json").read_bytes()) == {
        "inputs": ["Roses are red,\nI\nsay.", "So."],
        "labels": ["Anon", "Anon"],
        "numbers": [1, 2],
    }
    for name in ("penguins.json", "wine.json", "reviews.json", "lexicon.json"):
        assert (tmp_path / "data" / name).read_bytes() == (DATA / name).read_bytes()


@pytest.mark.parametrize("served", [None, b"Please sign in"])
def test_the_build_finishes_without_the_sonnets(mirror, without_mail, tmp_path, capsys, served):
    if served:
        (mirror / "1.txt").write_bytes(served)
    build_data(tmp_path / "data")
    add_sonnets(tmp_path / "data")
    (line,) = capsys.readouterr().err.splitlines()
    assert "CLASSIFY_LAB_DATA" in line
    assert (tmp_path / "data/wine.json").exists()
    assert not (tmp_path / "data/sonnets.json").exists()


def test_subjects_are_mime_decoded_and_unfolded():
    message = b"To: a\nSubject: =?iso-8859-1?Q?Caf=E9?= at\n\tnoon\n\nSubject: not this\n"
    assert packaged.subject_of(message) == "Café at noon"
    assert packaged.subject_of(b"To: a\n\nbody") == ""


def test_windows_punctuation_is_mended():
    assert "The script is…was there a script?" in packaged.reviews()["inputs"]
