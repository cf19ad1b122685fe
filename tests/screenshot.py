"""Retakes the README's picture, by playing until rounds go well, and the link previews' cards."""

import base64
import tempfile

from playwright.sync_api import sync_playwright

from tests import chromium
from tests.browser.table import Table
from tests.site import ROOT, Site

DESKTOP, PHONE = {"width": 1180, "height": 700}, {"width": 360, "height": 700}
CARD = {"width": 1200, "height": 630}
FILL_THE_PAGE = ".hero .art { position: fixed; inset: 0; aspect-ratio: auto; border-radius: 0; }"
PLAIN_TILE = '<span class="tile art-initial" data-state="hidden">?</span>'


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


def wheel(table):
    while not table.view.locator("#message.won").count():
        table.wait_for("idle")
        table.action.click()
        table.view.locator("#ladder .landed").wait_for()
    table.page.wait_for_timeout(500)


def scratch(table):
    """Part of the way through a card."""
    table.action.click()
    table.view.locator(".rubber").wait_for()
    for cell in (0, 1, 2, 3):
        table.tile(cell).dispatch_event("click")
    foil, mouse = table.view.locator(".foil").bounding_box(), table.page.mouse
    mouse.move(foil["x"] + 0.38 * foil["width"], foil["y"] + 0.45 * foil["height"])
    mouse.down()
    mouse.move(foil["x"] + 0.22 * foil["width"], foil["y"] + 0.8 * foil["height"], steps=8)
    mouse.up()
    table.page.wait_for_timeout(1000)


def take_cards(page):
    """Each engine's art, and the plain tile for a page that has none."""
    places = {card.parent.name: card.parent for card in ROOT.glob("games/*/static/*/card.jpg")}
    for slug, folder in (*places.items(), ("mines", "static/img")):
        page.goto(f"/games/{slug}/")
        page.add_style_tag(content=FILL_THE_PAGE)
        if folder == "static/img":
            page.locator(".art").evaluate("(art, tile) => (art.innerHTML = tile)", PLAIN_TILE)
        page.screenshot(path=ROOT / folder / "card.jpg", quality=80)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site, sync_playwright() as driver:
        browser, images = driver.chromium.launch(executable_path=chromium.on_path()), ""
        for play, size in ((mines, DESKTOP), (towers, PHONE), (wheel, PHONE), (scratch, PHONE)):
            page = browser.new_page(base_url=f"http://127.0.0.1:{site.port}", viewport=size)
            play(Table(page).open(play.__name__))
            page.mouse.move(0, 0)
            images += (
                f'<img src="data:image/png;base64,{base64.b64encode(page.screenshot()).decode()}">'
            )
        take_cards(
            browser.new_page(
                base_url=f"http://127.0.0.1:{site.port}", viewport=CARD, bypass_csp=True
            )
        )
        page = browser.new_page(viewport={"width": 2308, "height": 700})
        page.set_content(
            f'<body style="display:flex;gap:16px;margin:0;background:#05070f">{images}'
        )
        page.screenshot(path=ROOT / "docs/table.png")
