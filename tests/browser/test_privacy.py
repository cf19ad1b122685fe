import re

from playwright.sync_api import expect

from accounts.models import Wallet
from games.models import Game
from games.privacy import inventory
from tests.browser.table import FramedTable


def test_forget_me_at_a_table_whose_storage_is_all_accounted_for(unopened, page, fates):
    Game.objects.update(takes_notes=True)
    table = unopened.open()
    table.play(0)
    table.panel("Note")
    expect(page.get_by_label("Your note")).to_be_focused()
    page.keyboard.type("Unsent")
    page.keyboard.press("Escape")
    listed = tuple(stored.name.removesuffix("…") for stored in inventory.in_browser())
    stored = page.evaluate("[...Object.keys(localStorage), ...Object.keys(sessionStorage)]")
    assert "note:/games/mines/play/note/" in stored
    assert [key for key in stored if not key.startswith(listed)] == []

    page.locator("footer").get_by_role("link", name="Privacy").click()
    page.get_by_role("link", name="Forget me").click()
    expect(page.locator("#forfeit")).to_be_visible()
    page.get_by_role("button", name="Forget me").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("You have been forgotten")
    page.wait_for_load_state()
    assert "Unsent" not in page.evaluate("Object.values(sessionStorage)")
    assert not Wallet.objects.exists()
    assert {cookie["expires"] for cookie in page.context.cookies()} == {-1}


def test_a_framed_player_erases_each_wallet_that_they_play_with(games, fates, page, partner):
    table = FramedTable(page, partner).open()
    for _ in range(2):
        table.play(0)
        assert Wallet.objects.count() == 1
        with page.expect_response("**/embed/privacy/"):
            table.view.get_by_role("button", name="More").click()
        link = table.view.get_by_role("link", name="Privacy")
        expect(link).to_have_attribute("href", re.compile(Wallet.objects.get().pk.hex))
        with page.context.expect_page() as opened:
            link.click()
        tab = opened.value
        tab.get_by_role("link", name="Forget me").click()
        tab.get_by_role("button", name="Forget me").click()
        expect(tab.get_by_role("heading", level=1)).to_have_text("You have been forgotten")
        assert not Wallet.objects.exists()
        tab.close()

        page.keyboard.press("Escape")
        table.action.click()
        expect(table.view.locator("#message")).to_contain_text("That wallet has been erased")
