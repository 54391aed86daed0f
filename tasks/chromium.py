"""Finds the Chromium that the browser tests drive, installing one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

SETTING = "CLASSIFY_LAB_CHROMIUM"
NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]


def find_chromium() -> str | None:
    """The setting, else a Chromium on PATH, else the one that Playwright downloaded."""
    if chosen := os.environ.get(SETTING) or next(filter(None, map(shutil.which, NAMES)), None):
        return chosen
    with sync_playwright() as playwright:
        downloaded = playwright.chromium.executable_path
    return downloaded if Path(downloaded).exists() else None


def find_or_install_chromium() -> None:
    """Make sure that there is a Chromium, and name it in the setting for child processes."""
    installers = [[[sys.executable, "-m", "playwright", "install", "chromium", "--no-shell"]]]
    if shutil.which("apt-get") and os.geteuid() == 0:
        # Debian's package first: it brings the system libraries that the download lacks.
        installers.insert(0, [["apt-get", "update"], ["apt-get", "install", "--yes", "chromium"]])
    while not (chromium := find_chromium()):
        if not installers:
            sys.exit(f"The browser tests need Chromium. Install it, or set {SETTING} to its path.")
        print("Installing Chromium", flush=True)
        for command in installers.pop(0):
            subprocess.run(command, check=False)
    os.environ[SETTING] = chromium
