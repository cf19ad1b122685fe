"""A first visit on a slow link, in Chromium: the time until a page is ready, and its requests."""

import argparse
import tempfile
from statistics import median

from playwright.sync_api import sync_playwright

from tests import chromium
from tests.site import Site

GAMES = ("mines", "towers", "plinko", "wheel", "scratch")
PAGES = (*(f"/games/{slug}/play/" for slug in GAMES), "/", "/games/mines/")
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
BYTES_A_SECOND = 1_600_000 / 8
LINK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": BYTES_A_SECOND,
    "uploadThroughput": BYTES_A_SECOND,
}

# Painted, and every script has run: DOMContentLoaded waits for modules and all that they import.
READY = """() => {
    const [paint] = performance.getEntriesByName("first-contentful-paint");
    const [page] = performance.getEntriesByType("navigation");
    return paint && Math.max(paint.startTime, page.domContentLoadedEventEnd);
}"""


def visit(browser, site, path):
    """Milliseconds until it is ready, and the requests that it makes before the link is quiet."""
    with browser.new_context(**PHONE) as context:
        page, statuses = context.new_page(), []
        page.on("response", lambda response: statuses.append(response.status))
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", LINK)
        page.goto(f"http://127.0.0.1:{site.port}{path}", wait_until="networkidle")
        assert set(statuses) == {200}, statuses
        return page.wait_for_function(READY).json_value(), len(statuses)


def measure(browser, site, path, turns):
    visit(browser, site, path)  # to warm the server up
    times, counts = zip(*(visit(browser, site, path) for _ in range(turns)), strict=True)
    print(f"{path:22}{median(times):6.0f} ms {max(counts):3} requests", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=5)
    parser.add_argument("--pages", nargs="+", default=PAGES)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site, sync_playwright() as driver:
        path = chromium.shell_on_path() or chromium.on_path()
        with driver.chromium.launch(executable_path=path, args=["--disable-gpu"]) as browser:
            for page in options.pages:
                measure(browser, site, page, options.turns)
