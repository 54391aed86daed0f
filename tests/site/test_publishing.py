import gzip
import re
import socket
import subprocess
import sys
from collections import Counter
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest
from typer.testing import CliRunner

from classifylab.cli import app
from classifylab.locations import SITE
from tasks.site import caching


def test_every_link_resolves_and_every_id_is_unique():
    pages = {path: path.read_text(encoding="utf-8") for path in SITE.rglob("*.html")}
    assert len(pages) > 60
    assert any('neighbours.html#search-by-meaning"' in html for html in pages.values())
    for path, html in pages.items():
        assert max(Counter(re.findall(r' id="([^"]+)"', html)).values()) == 1, path
        for link in map(urlsplit, re.findall(r' (?:href|src)="([^"]+)"', html)):
            if not link.scheme:
                # The page's script points links to other pages at the site's root.
                folder = SITE if re.fullmatch(r"[\w-]+\.html", link.path) else path.parent
                target = folder / link.path if link.path else path
                assert target.exists() or (path.parent / link.path).exists(), (path, link)
                assert not link.fragment or f' id="{link.fragment}"' in pages[target], (path, link)


def test_the_lesson_reads_and_draws_in_under_150_kb():
    html = (SITE / "index.html").read_bytes()
    assets = set(re.findall(rb'(?:href|src)="(?:\./)?(assets/[^"]+)"', html))
    files = [html, *((SITE / name.decode()).read_bytes() for name in assets)]
    assert len(files) == 6
    assert sum(len(gzip.compress(file)) for file in files) < 150_000


def test_export_keeps_the_owners_files(tmp_path):
    def export(folder):
        return CliRunner().invoke(app, ["export", str(folder)])

    (tmp_path / "index.html").write_text("my home page")
    assert "would be overwritten" in export(tmp_path).output
    assert (tmp_path / "index.html").read_text() == "my home page"
    assert export(tmp_path / "lab").exit_code == 0
    (tmp_path / "lab/settings.json").write_text("mine")
    assert export(tmp_path / "lab").exit_code == 0
    assert (tmp_path / "lab/settings.json").read_text() == "mine"
    assert (tmp_path / "lab/embed/inbox.html").exists()


def test_serve_prints_an_address_that_works_even_if_the_port_is_taken():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = "from classifylab.cli import app; app()"
        command = [sys.executable, "-c", run, "serve", f"--port={taken.getsockname()[1]}"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
                with urlopen(f"{address}embed.js") as response:
                    assert response.headers["Content-Type"] == "text/javascript"
            finally:
                server.terminate()


def test_a_step_reruns_for_new_inputs_and_a_failure_keeps_the_last_result(tmp_path, monkeypatch):
    monkeypatch.setattr(caching, "CACHE", tmp_path / "cache")
    source, made, runs = tmp_path / "source", tmp_path / "made", []

    def make(folder):
        runs.append(source.read_text())
        (folder / "number").write_text(str(int(runs[-1])))

    for text in ("1", "1", "2"):
        source.write_text(text)
        caching.make_if_changed("Making", make, made, source)
    assert runs == ["1", "2"]
    source.write_text("three")
    with pytest.raises(ValueError, match="three"):
        caching.make_if_changed("Making", make, made, source)
    assert (made / "number").read_text() == "2"


def test_a_step_whose_old_result_is_locked_fails_whole(tmp_path, monkeypatch):
    monkeypatch.setattr(caching, "CACHE", tmp_path / "cache")
    made, move = tmp_path / "made", Path.move

    def build(text):
        caching.make_if_changed("Making", lambda folder: (folder / text).touch(), made, text)

    def move_as_windows_would(folder, target):
        if folder == made:
            raise PermissionError("A file is in use")
        return move(folder, target)

    build("old")
    with monkeypatch.context() as lock:
        lock.setattr(Path, "move", move_as_windows_would)
        with pytest.raises(PermissionError):
            build("new")
    assert list(made.iterdir()) == [made / "old"]
    build("new")
    assert list(made.iterdir()) == [made / "new"]


def test_the_site_carries_its_libraries_licences():
    notices = (SITE / "licences.txt").read_text(encoding="utf-8")
    for owner in ("NumPy Developers", "Marijn Haverbeke", "Mike Bostock", "STIX", "MPL-2.0"):
        assert owner in notices
