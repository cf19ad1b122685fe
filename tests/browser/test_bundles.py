"""What `make assets` builds, as a first visit and a game from docs/new-game.md meet it."""

import re
from urllib.parse import urlsplit

import pytest
from django.utils.safestring import SafeString
from playwright.sync_api import expect

from games.models import Game
from tests.site import ROOT

SCRIPT = """
import { borrowPlay, returnPlay } from "../js/table/hurry.js";
import { CUES } from "../js/table/sound.js";

CUES.tossed = () => borrowPlay("Heard it", returnPlay);
"""
EXPORT = re.compile(r"^export (?:async )?\w+ (\w+)", re.MULTILINE)
IS_SHARED = """async ([file, name]) => {
    const entry = document.querySelector("script[src$='js/table/table.js']").src;
    const [bundle, module] = [await import(entry), await import(new URL(file, entry))];
    return name in module && module[name] === bundle[name];
}"""


@pytest.mark.parametrize("slug", ["mines", "towers", "plinko", "wheel", "scratch"])
def test_a_first_visit_makes_few_requests_all_local_and_under_a_strict_csp(
    games, new_context, live_server, slug
):
    Game.objects.update(takes_notes=True)  # as for a demo link, whose table is the heavier
    page = new_context().new_page()
    urls = []
    page.on("request", lambda request: urls.append(request.url))
    document = page.goto(f"/games/{slug}/play/", wait_until="networkidle")
    assert len(urls) <= 15, urls
    assert {urlsplit(url).netloc for url in urls} == {urlsplit(live_server.url).netloc}
    policy = document.headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_a_game_with_no_build_step_shares_the_tables_modules_and_overrides_its_styles(
    unopened, page, settings, tmp_path, monkeypatch
):
    (tmp_path / "own.js").write_text(SCRIPT)
    (tmp_path / "own.css").write_text(".site { --gold: teal; }")
    settings.STATICFILES_DIRS = [*settings.STATICFILES_DIRS, ("coin", tmp_path)]
    monkeypatch.setattr("tests.coin.apps.CoinToss.script", "coin/own.js")
    monkeypatch.setattr("tests.coin.apps.CoinToss.styles", ("coin/board.css", "coin/own.css"))
    table = unopened.open("coin-toss")
    expect(page.locator("html")).to_have_css("--gold", "teal")
    table.action.click()
    expect(table.action).to_have_text("Heard it")
    table.action.click()
    expect(table.action).to_have_text("Play")
    expect(page.locator("#total-rounds")).to_have_text("1")
    for module in (ROOT / "static/js/table").glob("*.js"):
        for name in EXPORT.findall(module.read_text("utf-8")):
            assert page.evaluate(IS_SHARED, [module.name, name]), f"table.js must export {name}"


def test_a_games_own_board_keeps_its_margins_and_list_markers(unopened, page, monkeypatch):
    board = SafeString('<p>Heads</p><ol class="tosses"><li>Tails</li></ol>')
    monkeypatch.setattr("tests.coin.apps.CoinDisplay.draw", lambda self, **how: board)
    unopened.open("coin-toss")
    expect(page.locator("#grid p")).to_have_css("margin-bottom", "16px")
    expect(page.locator("#grid ol")).to_have_css("list-style-type", "decimal")
