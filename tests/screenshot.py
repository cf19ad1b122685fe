"""Retakes the README's picture, by playing until a round goes well."""

import tempfile

from playwright.sync_api import sync_playwright

from tests import chromium
from tests.browser.table import Table
from tests.site import ROOT, Site

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site, sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium.on_path())
        page = browser.new_page(
            base_url=f"http://127.0.0.1:{site.port}", viewport={"width": 1280, "height": 760}
        )
        table = Table(page).open()
        table.set_stake(grid="5x5", mines=3)
        table.switch_on("Show Odds")
        table.autoplay(games=20)
        table.run.get_by_text("all games played").wait_for()
        while table.grid.get_attribute("data-phase") != "playing":
            table.play()
            for tile in (6, 12, 13, 3, 21):
                table.tile(tile).dispatch_event("click")
            page.wait_for_timeout(2500)
        page.mouse.move(0, 0)
        page.screenshot(path=ROOT / "docs/table.png")
