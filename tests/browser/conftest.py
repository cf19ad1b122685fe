import os
from pathlib import Path

import pytest
from django.core.handlers.wsgi import WSGIHandler
from playwright.sync_api import expect

from tests import chromium
from tests.browser.partner import Partner
from tests.browser.shared_context import NO_PAINT, ONE_RENDERER, SharedContext
from tests.browser.table import FramedTable, Table

# Playwright's event loop makes Django think that the tests' own queries are asynchronous.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
expect.set_options(timeout=15_000)

DESKTOP = {"width": 1440, "height": 900}

# Chromium and htmx log each refused or failed request, and some tests cause those.
EXPECTED = ("Failed to load resource", "Response Status Error Code", "htmx:")
# In a frame it also refuses to move the focus as the page loads, which we never ask for.
EXPECTED += ("Blocked autofocusing",)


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
    quiet.append("--disable-gpu")  # emulating one costs more than drawing without it
    return {**browser_type_launch_args, "executable_path": path, "args": quiet}


@pytest.fixture
def motion(request):
    """Drawing animations in software is slow, so only tests marked `moving` have them."""
    return "no-preference" if request.node.get_closest_marker("moving") else "reduce"


@pytest.fixture
def browser_context_args(browser_context_args, live_server, motion):
    """For `new_context`, which gives a test another device, with nothing cached."""
    own = {"base_url": live_server.url, "viewport": DESKTOP, "reduced_motion": motion}
    return browser_context_args | own


@pytest.fixture(scope="session")
def shared_context(browser_type, browser_type_launch_args, live_server):
    # Django's test server would serve static files itself, without the site's cache headers.
    live_server.thread.httpd.set_app(WSGIHandler())
    flags = browser_type_launch_args["args"] + ONE_RENDERER + NO_PAINT
    with browser_type.launch(**browser_type_launch_args | {"args": flags}) as browser:
        yield SharedContext(browser, base_url=live_server.url, viewport=DESKTOP)


@pytest.fixture
def context(shared_context, transactional_db):
    with shared_context.lend() as context:
        yield context


@pytest.fixture
def page(context, motion):
    page = context.new_page()
    page.emulate_media(reduced_motion=motion)
    return page


@pytest.fixture
def errors(page):
    """What reaches the console as an error."""
    seen = []
    page.on("console", lambda line: line.type == "error" and seen.append(line.text))
    page.on("pageerror", lambda error: seen.append(str(error)))
    yield seen
    assert [text for text in seen if not text.startswith(EXPECTED)] == []


@pytest.fixture
def partner(live_server, settings):
    with Partner(live_server.url) as partner:
        settings.EMBED_ORIGINS = [partner.url]
        yield partner


@pytest.fixture
def is_framed():
    """`in_a_frame_too` runs a test both ways."""
    return False


@pytest.fixture
def unopened(request, games, fates, page, errors, is_framed):
    """A table for a test to `open`, since loading Mines first would take as long again."""
    yield FramedTable(page, request.getfixturevalue("partner")) if is_framed else Table(page)
    page.close()  # so that no request is under way while the database is emptied


@pytest.fixture
def table(unopened):
    return unopened.open()
