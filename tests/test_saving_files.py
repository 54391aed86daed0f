import os
import stat
import subprocess
import sys

import pytest

from classifylab.saving import check_writable, save

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs modes, links and /dev")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("fault", [OSError(28, "No space left on device"), KeyboardInterrupt()])
def test_a_fault_in_the_last_file_leaves_all_as_they_were(tmp_path, monkeypatch, fault):
    save({tmp_path / "a": b"old", tmp_path / "c": b"old"})
    calls = []

    def fsync(descriptor):
        calls.append(descriptor)
        if len(calls) == 3:
            raise fault

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(type(fault)):
        save({tmp_path / name: b"new" for name in "abc"})
    assert contents(tmp_path) == {"a": b"old", "c": b"old"}


def test_checking_changes_nothing(tmp_path):
    save({tmp_path / "a": b"old"})
    check_writable(tmp_path / "a")
    check_writable(tmp_path / "b")
    assert contents(tmp_path) == {"a": b"old"}


@posix_only
def test_links_stay_and_modes_are_what_plain_writing_would_leave(tmp_path):
    private, link, plain, new = (tmp_path / name for name in ("private", "link", "plain", "new"))
    private.touch(0o600)
    link.symlink_to(private)
    plain.touch()
    save({link: b"marks", new: b""})
    assert link.is_symlink()
    assert (private.read_bytes(), stat.S_IMODE(private.stat().st_mode)) == (b"marks", 0o600)
    assert new.stat().st_mode == plain.stat().st_mode


@posix_only
def test_standard_output_is_written_to_and_not_replaced(tmp_path):
    program = "from classifylab.saving import *; save({Path('/dev/stdout'): b'marks'}); print('!')"
    with (tmp_path / "log").open("wb", buffering=0) as log:
        log.write(b"earlier ")
        subprocess.run([sys.executable, "-c", program], stdout=log, check=True)
    assert contents(tmp_path) == {"log": b"earlier marks!\n"}
