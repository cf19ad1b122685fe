"""Starts Firefox and WebKit. Playwright drives only its own builds of them, so this is Selenium."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

os.environ["SE_OFFLINE"] = "true"  # or Selenium would fetch drivers, and report on its use


def find(missing, *names):
    return next(filter(None, map(shutil.which, names)), None) or missing(
        f"{names[0]} is not installed."
    )


@contextmanager
def firefox(missing):
    options = webdriver.FirefoxOptions()
    options.binary_location = find(missing, "firefox-esr", "firefox")
    options.add_argument("-headless")
    service = webdriver.FirefoxService(find(missing, "geckodriver"))
    with webdriver.Firefox(options=options, service=service) as driver:
        yield driver


@contextmanager
def webkit(missing):
    program = find(missing, "WebKitWebDriver")
    with virtual_screen(missing) as display:
        environment = os.environ | {"DISPLAY": display, "GDK_BACKEND": "x11"}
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
