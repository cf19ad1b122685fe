"""Finds Chromium for the browser tests. Run as a module, it fetches one if there is none."""

import shutil
import subprocess
import sys

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
QUIET.append("--disable-gpu")  # emulating one costs more than drawing without it


def on_path():
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def shell_on_path():
    """Quicker, since the whole browser builds an unseen window for each test."""
    return shutil.which("chromium-headless-shell")


if __name__ == "__main__" and not on_path():
    install = [sys.executable, "-m", "playwright", "install", "chromium"]
    if subprocess.run(install, check=False).returncode:
        print("No Chromium could be fetched, so the browser tests will be skipped.")
