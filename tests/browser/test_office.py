import re
from datetime import timedelta

from django.utils import timezone
from playwright.sync_api import expect

from games.models import Round
from tests.browser.office import be_signed_in, open_tab
from tests.player import Player
from tests.staff import Staff


def test_an_editor_changes_a_game_and_the_public_page_follows(games, page, errors):
    be_signed_in(page, Staff("Editors"))
    page.goto("/admin/games/game/")
    page.get_by_role("link", name="Mines", exact=True).click()
    page.get_by_label("State").select_option("Released")
    open_tab(page, "Texts")
    page.locator("#id_design_document").fill("| Pays |\n| --: |\n| <b>9</b> |")
    expect(page.locator("#design_document-preview td")).to_have_text(["<b>9</b>"])
    page.get_by_role("button", name="Save", exact=True).first.click()
    expect(page.locator(".messagelist")).to_contain_text("changed successfully")
    page.goto("/games/mines/")
    expect(page.locator(".facts").first).to_contain_text("Released")
    expect(page.locator(".prose td")).to_have_text("<b>9</b>")
    assert errors == []


def test_a_reviewer_finds_a_round_by_its_id_and_replays_it(table, page, errors):
    table.play(0, 4)
    table.action.click()
    table.wait_for("idle")
    round_id = str(Round.objects.get().pk)
    page.context.clear_cookies()
    be_signed_in(page, Staff("Reviewers"))
    page.goto("/admin/")
    page.get_by_label("Find a round").fill(round_id)
    page.keyboard.press("Enter")
    page.get_by_role("link", name=round_id, exact=True).click()
    page.get_by_role("button", name="Play").click()
    expect(table.tiles("safe")).to_have_count(1)
    table.has_said("cashed! $1.24")
    page.goto("/admin/games/round/overview/")
    page.get_by_role("link", name="Mines (mines)").click()
    expect(page.locator(".chart")).to_have_count(6)
    assert errors == []


def test_a_reviewer_finds_the_guest_behind_a_high_rtp_and_gets_a_clean_verdict(games, page, errors):
    others, lucky = Player(), Player()
    others.win(), others.play("M")
    for _ in range(6):
        lucky.win("SSSSSS", bet="50")
    Round.objects.update(started_at=timezone.now() - timedelta(1))
    be_signed_in(page, Staff("Reviewers"))
    page.goto("/admin/")
    page.get_by_role("link", name=re.compile(r"Mines paid 2\d\d\.\d\d% yesterday")).click()
    page.locator("#movers tbody tr").first.get_by_text(lucky.guest.id.hex[:8]).click()
    expect(page.locator("#result_list tbody tr")).to_have_count(6)
    page.get_by_role("link", name="Check these rounds").click()
    expect(page.locator(".callout.good")).to_contain_text("6 rounds checked, 0 with a fault")
    assert errors == []
