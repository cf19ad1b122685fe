import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests import chromium
from tests.browser.table import Table

# Playwright's event loop makes Django think that the tests' own queries are asynchronous.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
expect.set_options(timeout=15_000)

# Chromium and htmx log each refused or failed request, and some tests cause those.
EXPECTED = ("Failed to load resource", "Response Status Error Code", "htmx:")


@pytest.fixture(scope="session")
def whole_chromium(browser_type, missing):
    path = chromium.on_path() or browser_type.executable_path
    if not Path(path).exists():
        missing("Chromium is not installed.")
    return path


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, whole_chromium):
    path = chromium.shell_on_path() or whole_chromium
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    return {**browser_type_launch_args, "executable_path": path, "args": quiet}


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args, live_server):
    size = {"width": 1440, "height": 900}
    return {**browser_context_args, "base_url": live_server.url, "viewport": size}


@pytest.fixture(autouse=True)
def motion(request):
    """Drawing animations in software is slow, so only tests marked `moving` have them."""
    if "page" in request.fixturenames and not request.node.get_closest_marker("moving"):
        request.getfixturevalue("page").emulate_media(reduced_motion="reduce")


@pytest.fixture
def errors(page):
    """What reaches the console as an error."""
    seen = []
    page.on("console", lambda line: line.type == "error" and seen.append(line.text))
    page.on("pageerror", lambda error: seen.append(str(error)))
    yield seen
    assert [text for text in seen if not text.startswith(EXPECTED)] == []


@pytest.fixture
def table(games, fates, page, errors):
    yield Table(page).open()
    page.goto("about:blank")  # so that no request is under way while the database is emptied
