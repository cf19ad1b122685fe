import os
from pathlib import Path

import pytest
from django.core.handlers.wsgi import WSGIHandler
from playwright.sync_api import expect

from tests import chromium
from tests.browser.partner import Partner
from tests.browser.shared_context import SharedContext
from tests.browser.table import PHONE, FramedTable, Table

# Playwright's event loop makes Django think that the tests' own queries are asynchronous.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
expect.set_options(timeout=15_000)

DESKTOP = {"width": 1440, "height": 900}
FLAGS = [*chromium.QUIET, "--process-per-site", "--renderer-process-limit=1"]
FLAGS += ["--disable-site-isolation-trials", "--in-process-gpu"]
FLAGS += ["--js-flags=--no-maglev --no-turbofan"]  # no page lives long enough to repay them
# No room for even one tile of pixels.
NO_PAINT = ["--force-gpu-mem-available-mb=1"]
NO_PAINT += ["--default-tile-width=2048", "--default-tile-height=2048"]
# Only touch needs layers. The mouse's settings are Playwright's, which this flag would replace.
NO_LAYERS = (
    "--blink-settings=acceleratedCompositingEnabled=false,"
    "primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4"
)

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
def launch(browser_type, browser_type_launch_args, whole_chromium, live_server):
    """Starts a Chromium, with any more flags."""
    # Django's test server would serve static files itself, without the site's cache headers.
    live_server.thread.httpd.set_app(WSGIHandler())
    path = chromium.shell_on_path() or whole_chromium
    options = browser_type_launch_args | {"executable_path": path}
    return lambda *flags: browser_type.launch(**options, args=[*FLAGS, *flags])


@pytest.fixture(scope="session")
def browser(launch):
    """Its pages are laid out and animated, but not painted: see `painted_page`."""
    with launch(*NO_PAINT) as browser:
        yield browser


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
def shared_context(launch, live_server):
    with launch(*NO_PAINT, NO_LAYERS) as browser:
        yield SharedContext(browser, base_url=live_server.url, viewport=DESKTOP)


@pytest.fixture(scope="session")
def painted_context(launch, live_server):
    with launch() as browser:
        options = {"viewport": PHONE, "has_touch": True, "reduced_motion": "reduce"}
        yield SharedContext(browser, base_url=live_server.url, **options)


@pytest.fixture
def painted_page(painted_context, games):
    """A phone, for screenshots."""
    with painted_context.lend() as context:
        yield context.new_page()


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
    """`in_a_frame` and `in_a_frame_too` override this."""
    return False


@pytest.fixture
def unopened(request, games, fates, page, errors, is_framed):
    """A table for a test to `open`, since loading Mines first would take as long again."""
    yield FramedTable(page, request.getfixturevalue("partner")) if is_framed else Table(page)
    page.close()  # so that no request is under way while the database is emptied


@pytest.fixture
def table(unopened):
    return unopened.open()
