import pytest
from playwright.sync_api import expect

from games.models import Game
from tests.browser.table import in_a_frame_too
from tests.browser.test_layout import CLIPPING

# Controls and messages whose words are wider than they are, or that are below the screen.
SPILLING = """() => [...document.querySelectorAll(
        ".masthead > *, .stage :is(p, li, strong), .controls :is(button, a, input, label)")]
    .filter((each) => each.checkVisibility() && each.clientWidth > 1)
    .filter((each) => each.scrollWidth > each.clientWidth + 1
        || each.getBoundingClientRect().bottom > innerHeight + 1)
    .map((each) => each.textContent.trim() || each.id)"""


@pytest.mark.parametrize("query", ["lang=de&currency=EUR", "lang=pt-br&currency=BRL"])
def test_nothing_is_clipped_in_any_game(unopened, page, query):
    Game.objects.filter(slug__in=["mines", "wheel"]).update(takes_notes=True)
    faults, sizes = {}, [(320, 568), (1280, 720)]

    def look(*where):
        sizes.reverse()  # so that the window is resized once each time
        for width, height in sizes:
            page.set_viewport_size({"width": width, "height": height})
            faults[*where, width] = page.evaluate(CLIPPING) + page.evaluate(SPILLING)

    for game in Game.objects.exclude(engine="coin").exclude(slug="mines-classic"):
        page.goto(f"/games/{game.slug}/play/?{query}")
        look(game.slug, "idle")
        page.locator("#bet").fill("9,99")
        with page.expect_response("**/start/"):
            unopened.action.click()
        if game.engine_app.depth:
            unopened.tile(0).click()
            expect(unopened.action).to_be_enabled()
        look(game.slug, "played")
        if game.engine_app.depth:
            with page.expect_response("**/cash-out/"):
                unopened.action.click()
    page.goto("/games/mines/play/")
    page.locator("#choice-mines").select_option("8")
    expect(page.locator("#ladder li")).to_have_count(1)
    unopened.play(0)
    expect(page.locator("#big-win")).to_be_visible()
    look("a big win")
    assert {where: found for where, found in faults.items() if found} == {}


@in_a_frame_too
def test_options_changes_the_language_and_the_bet_buttons_follow(table):
    table.panel("Options")
    table.view.get_by_label("Language").select_option("de")
    table.view.get_by_label("Currency").select_option("EUR")
    table.view.get_by_role("button", name="Change language and currency").click()
    expect(table.balance).to_have_text("1.000,00 €")
    table.view.wait_for_load_state()

    bet, more = table.view.locator("#bet"), table.view.get_by_label("Einsatz erhöhen")
    with table.page.expect_response("**/options/"):
        more.click()
    expect(bet).to_have_value("1,10")
    bet.fill("1.000")
    more.click()
    expect(table.view.locator("#bet-error")).to_contain_text("1.000 ist mehrdeutig")
    expect(bet).to_have_value("1.000")
    bet.fill("2,5")
    table.play(0)
    expect(table.action).to_have_text("Auszahlen 2,72 €")
