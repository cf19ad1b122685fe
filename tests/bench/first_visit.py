"""A first visit on a slow link, in Chromium: the time until a page is ready, and its requests."""

import argparse
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests import chromium
from tests.site import ROOT, Site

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


def compare(browser, sites, path, turns):
    # In turns, so that a noisy neighbour weighs on each alike. The first warms the servers up.
    visits = [[visit(browser, site, path) for site in sites] for _ in range(turns + 1)][1:]
    times = [median(time for time, _ in side) for side in zip(*visits, strict=True)]
    counts = [max(count for _, count in side) for side in zip(*visits, strict=True)]
    sides = (
        f"{time:6.0f} ms {count:3} requests" for time, count in zip(times, counts, strict=True)
    )
    ratio = f"{times[0] / times[1]:7.2f}" if times[1:] else ""
    print(f"{path:22}{'  against'.join(sides)}{ratio}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, help="a checkout of another version")
    parser.add_argument("--turns", type=int, default=5)
    parser.add_argument("--pages", nargs="+", default=PAGES)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        sites = [
            stack.enter_context(Site(f"{folder}/{number}", PYTHONPATH=str(tree.resolve())))
            for number, tree in enumerate(filter(None, (ROOT, options.against)))
        ]
        launcher = stack.enter_context(sync_playwright()).chromium
        path = chromium.shell_on_path() or chromium.on_path()
        browser = stack.enter_context(launcher.launch(executable_path=path, args=["--disable-gpu"]))
        print("A table's target: 15 requests, and 0.6 times the time of release 29ccd09.")
        for page in options.pages:
            compare(browser, sites, page, options.turns)
