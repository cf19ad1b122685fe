"""Starts Firefox and WebKit. Playwright drives only its own builds of them, so this is Selenium."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

os.environ["SE_OFFLINE"] = "true"  # or Selenium would fetch drivers, and report on its use

# Fewer processes to start, and fewer frames to draw in software.
FIREFOX_PREFERENCES = {
    "fission.autostart": False,
    "dom.ipc.processCount": 1,
    "dom.ipc.keepProcessesAlive.web": 1,
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.newtab.preload": False,
    "extensions.webextensions.remote": False,
    "network.process.enabled": False,
    "layout.frame_rate": 10,
}


def find(missing, *names):
    return next(filter(None, map(shutil.which, names)), None) or missing(
        f"{names[0]} is not installed."
    )


@contextmanager
def firefox(missing):
    options = webdriver.FirefoxOptions()
    options.binary_location = find(missing, "firefox-esr", "firefox")
    options.add_argument("-headless")
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(find(missing, "geckodriver"))
    with webdriver.Firefox(options=options, service=service) as driver:
        yield driver


@contextmanager
def webkit(missing):
    program = find(missing, "WebKitWebDriver")
    with virtual_screen(missing) as display:
        environment = os.environ | {"DISPLAY": display, "GDK_BACKEND": "x11"}
        environment["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # or it would emulate a GPU
        with webdriver.WebKitGTK(service=WebKitService(program, env=environment)) as driver:
            yield driver


@contextmanager
def virtual_screen(missing):
    """WebKit has no headless mode. Xvfb takes a free display, and prints it when it is ready."""
    command = [find(missing, "Xvfb"), "-displayfd", "1", "-screen", "0", "1440x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()
