"""Retakes the README's picture, by playing each game until a round goes well."""

import base64
import tempfile

from playwright.sync_api import sync_playwright

from tests import chromium
from tests.browser.table import Table
from tests.site import ROOT, Site

DESKTOP, PHONE = {"width": 1180, "height": 700}, {"width": 360, "height": 700}


def climb(table, tiles):
    while table.grid.get_attribute("data-phase") != "playing":
        table.play()
        for tile in tiles:
            table.tile(tile).dispatch_event("click")
        table.page.wait_for_timeout(2500)


def mines(table):
    table.set_stake(grid="5x5", mines=3)
    table.switch_on("Show Odds")
    table.autoplay(games=20)
    table.run.get_by_text("all games played").wait_for()
    climb(table, (6, 12, 13, 3, 21))


def towers(table):
    climb(table, (0, 4, 8))


def plinko(table):
    for _ in range(6):
        table.action.click()
        table.page.wait_for_timeout(300)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site, sync_playwright() as driver:
        browser, images = driver.chromium.launch(executable_path=chromium.on_path()), ""
        for play, size in ((mines, DESKTOP), (towers, PHONE), (plinko, PHONE)):
            page = browser.new_page(base_url=f"http://127.0.0.1:{site.port}", viewport=size)
            play(Table(page).open(play.__name__))
            page.mouse.move(0, 0)
            images += (
                f'<img src="data:image/png;base64,{base64.b64encode(page.screenshot()).decode()}">'
            )
        page = browser.new_page(viewport={"width": 1932, "height": 700})
        page.set_content(
            f'<body style="display:flex;gap:16px;margin:0;background:#05070f">{images}'
        )
        page.screenshot(path=ROOT / "docs/table.png")
