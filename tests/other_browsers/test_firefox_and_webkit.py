"""What differs most between browser engines. In `fates`, M is the lowest draw."""

import threading

import pytest
from selenium.webdriver import ActionChains, Keys

from games.models import Game, Round
from games.office.editor import fields
from tests.browser.office import shorten_the_documents
from tests.factories import PASSWORD
from tests.staff import Staff


def play(tab, slug, *tiles):
    tab.open(f"/games/{slug}/play/")
    tab.click("#action")
    for tile in tiles:
        tab.click(f"#grid [value='{tile}']:not([aria-disabled])")
        tab.one(f"#grid [value='{tile}'][data-state=safe]")


def test_a_round_of_mines_is_recovered_cashed_and_replayed(tab):
    play(tab, "mines", 0)
    tab.driver.refresh()
    tab.shows("#recovery:modal", "game in progress")
    tab.click("#recovery button")
    tab.click("#grid [value='4']")
    tab.shows("#action", "$1.24")
    tab.click("#action")
    tab.shows("#balance", "$1,000.24")
    tab.shows("#message", "place bet to start")

    tab.click("#last-round")
    tab.one("#replay")
    tab.wait_for_scripts()
    tab.click("[data-go=first]")
    tab.shows("#hint", "Step 0 of")
    tab.click("#replay-play")
    tab.shows("#message", "cashed! $1.24")


def test_a_round_of_towers_by_keyboard(tab):
    tab.open("/games/towers/play/")
    tab.press(Keys.SPACE)
    tab.one("#grid[data-phase=playing]")
    tab.press(Keys.UP, Keys.RIGHT, Keys.ENTER)
    tab.one("#grid [value='1'][data-state=safe]")
    tab.press("c")
    tab.shows("#balance", "$1,000.45")


def test_a_ball_falls_and_pays(tab, fates):
    fates[1] = "MMMMMMMMMMSS"
    play(tab, "plinko")
    tab.shows("#balance", "$1,003.00")
    tab.shows(".slots [aria-current]", "4")


def test_the_wheel_spins_and_pays(tab):
    play(tab, "wheel")
    tab.shows("#balance", "$1,003.40")
    tab.shows(".marker", "4.4×")


def test_foil_rubs_away_and_the_card_pays(tab):
    play(tab, "scratch")
    tab.shows("#action", "Reveal all")
    tab.until(lambda: tab.one("#grid").value_of_css_property("opacity") == "1", "the card")
    cell, middle = tab.one("#grid [value='4']"), tab.one(".cells :nth-child(5) .face")
    covered = middle.value_of_css_property("clip-path")
    ActionChains(tab.driver).click_and_hold(cell).move_by_offset(30, 10).release().perform()
    assert "path" in covered
    assert middle.value_of_css_property("clip-path") not in (covered, "none")
    tab.shows("#balance", "$999.00")
    tab.click("#grid [value='0']")
    tab.until(lambda: not tab.one(".face").get_attribute("style"), "an open cell")
    tab.click("#action:not([aria-disabled])")
    tab.shows("#balance", "$1,999.00")


def test_an_autoplay_run_on_chosen_tiles(tab):
    tab.open("/games/mines/play/")
    tab.click(".tools [popovertarget=autoplay-panel]")
    tab.fill("#games", "2")
    tab.click("#grid [value='7']")
    tab.one("#grid [value='7'][aria-pressed=true]")
    tab.click("#run .launch button")
    tab.shows("#autoplay", "all games played. 2 games")
    assert [round.picks[0]["tile"] for round in Round.objects.all()] == [7, 7]


def test_a_sheet_is_no_taller_than_what_it_holds(tab):
    tab.driver.set_window_size(500, 760)
    tab.open("/games/mines/play/")
    tab.click("#setup-summary")
    assert tab.one("#setup:popover-open").size["height"] < 300


def open_editor(tab, game):
    tab.open(f"/admin/games/game/{game.pk}/change/?tab=texts")
    tab.fill("#id_username", Staff("Editors").user.username)
    tab.fill("#id_password", PASSWORD + Keys.ENTER)
    tab.one("#id_design_document")
    tab.wait_for_scripts()
    tab.click("#id_design_document")


def test_a_pasted_range_becomes_a_table_that_can_be_undone(tab):
    words = "a\tb & c\n1 < 2\t2"
    Game.objects.update(design_document=f"Go{words} End")
    open_editor(tab, Game.objects.get(slug="mines"))
    document = tab.one("#id_design_document")
    tab.driver.execute_script(f"document.activeElement.setSelectionRange(2, {2 + len(words)})")
    document.send_keys(Keys.CONTROL, "xv")
    table = "Go\n\n| a | b & c |\n| --: | --: |\n| 1 \\< 2 | 2 |\n\n End"
    tab.until(lambda: document.get_property("value") == table, "the table")
    tab.driver.execute_script("document.execCommand('undo')")
    assert document.get_property("value") == "Go End"


@pytest.fixture
def held_preview(monkeypatch):
    """Holds the first preview of the typed text. Yields an event that is set when it is asked."""
    asked, ended, real = threading.Event(), threading.Event(), fields.preview

    def preview(text, *rest):
        if text.startswith("My opening") and not asked.is_set():
            asked.set()
            ended.wait(60)
        return real(text, *rest)

    monkeypatch.setattr(fields, "preview", preview)
    yield asked
    ended.set()


def test_back_never_erases_a_colleagues_paragraph(tab, held_preview):
    shorten_the_documents()
    game = Game.objects.get(slug="mines")
    text = game.design_document
    open_editor(tab, game)
    tab.driver.execute_script("document.activeElement.setSelectionRange(0, 0)")
    tab.press("My opening", Keys.ENTER, Keys.ENTER)
    assert held_preview.wait(20)  # leaving cuts that request off
    tab.click(".viewsitelink")
    tab.shows("main", "How it plays")
    Staff("Editors").edit(game, design_document=f"{text}\n\nTheir closing")

    tab.driver.back()
    # An engine may bring back the page as it was left. Otherwise the draft is offered.
    if "My opening" not in tab.one("#id_design_document").get_property("value"):
        tab.click("#drafts [value=restore]")
    tab.shows("#design_document-preview", "My opening")
    tab.click("[name=_save]")
    tab.shows("#conflicts .changes", "Their closing")
    assert tab.one("#id_design_document").get_property("value") == f"My opening\n\n{text}"
    game.refresh_from_db()
    assert game.design_document == f"{text}\n\nTheir closing"
