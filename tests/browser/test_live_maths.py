"""The game form's tabs and live maths."""

import re

import pytest
from django.contrib.auth.models import Permission
from playwright.sync_api import expect

from games.models import Game
from tests.browser.office import be_signed_in, open_tab, shorten_the_documents
from tests.browser.table import assert_accessible, assert_fits_a_phone
from tests.staff import Staff

TYPE_AND_SEE_IF_STILL_ASKING = """(field, text) => {
    field.value = text;
    field.dispatchEvent(new Event("input"));
    return document.getElementById("live-maths").matches(".htmx-request");
}"""


@pytest.fixture
def form(games, page, errors):
    """Opens one of Mines' pages, such as its variant's form, or else a blank form."""
    shorten_the_documents()
    be_signed_in(page, Staff(is_superuser=True))
    mines = Game.objects.get(slug="mines").pk
    yield lambda path="": page.goto(f"/admin/games/game/{f'{mines}/{path}' if path else 'add/'}")
    page.close()


def test_a_designer_tunes_a_variant_and_puts_it_live_with_nothing_retyped(games, page, errors):
    designer = Staff()
    codenames = ("add_game", "change_game", "change_game_maths")
    designer.user.user_permissions.set(Permission.objects.filter(codename__in=codenames))
    mines = Game.objects.get(slug="mines")
    mines.sign_offs.create(name="Ada King", fingerprint=mines.fingerprint)
    be_signed_in(page, designer)
    page.goto("/games/mines/")
    page.get_by_role("link", name="Edit this page").click()
    page.get_by_role("link", name="Make a variant").click()
    open_tab(page, "Maths")
    page.get_by_label("RTP (%)").fill("94")
    setups, mend = page.get_by_label("Set-ups:"), page.get_by_role("button", name="Leave out the")
    typed = setups.input_value()
    mend.dblclick()
    expect(setups).to_have_value(re.compile("6x6: 3-9"))
    page.keyboard.press("Control+z")
    expect(setups).to_have_value(typed)
    expect(page.locator("#live-maths")).to_have_attribute("aria-busy", "false")
    mend.click()
    expect(page.locator("#live-maths .good")).to_contain_text("paying 94.00%")
    assert_accessible(page)
    page.get_by_role("button", name="Save and continue editing").first.click()
    expect(page.locator(".messagelist li")).to_contain_text(["was added"])
    expect(page.locator(".messagelist .warning")).to_have_count(0)
    variant = designer.get(Game.objects.get(rtp=9400).get_absolute_url())
    assert "94" in variant.soup.select(".prose")[-1].text
    assert not re.search(r"\b97(\.00)?%", variant.text("main"))

    page.get_by_role("link", name="Apply to Mines (mines)").click()
    expect(page.locator("#confirm")).to_contain_text("sign-off by Ada King will lapse")
    assert_accessible(page)
    page.get_by_label("Reason").fill("Testers liked it")
    page.get_by_role("button", name="Change the published game").dblclick()
    expect(page.locator(".messagelist .success")).to_contain_text("“Mines” was changed")
    page.goto("/games/mines/")
    expect(page.locator(".facts")).to_contain_text("94.00%")
    mines.refresh_from_db()
    assert mines.fingerprint == Game.objects.get(title="Mines (variant)").fingerprint
    assert [each.history_change_reason for each in mines.history.all()] == [
        "Testers liked it",
        None,
    ]


def test_enter_confirms_only_in_the_reason_box(form, page):
    form("change/")
    page.get_by_label("Slug").fill("moved")
    for _ in range(2):
        with page.expect_navigation():
            page.get_by_label("Slug").press("Enter")
    page.get_by_label("Reason").fill("Shorter")
    page.keyboard.press("Enter")
    expect(page.locator(".messagelist .success")).to_be_visible()
    assert Game.objects.get(slug="moved").history.latest().history_change_reason == "Shorter"


def test_tabs_follow_the_keyboard_and_outlive_a_reload_and_a_save(form, page):
    chosen = page.get_by_role("tab", selected=True)
    form("change/")
    chosen.press("ArrowLeft")
    page.keyboard.press("Home")
    for _ in range(2):
        page.keyboard.press("ArrowRight")
    expect(chosen).to_be_focused()
    page.get_by_label("Round-over delay").fill("500")
    open_tab(page, "Sharing")
    page.reload()
    expect(page.get_by_role("tabpanel")).to_have_id("panel-sharing")
    page.get_by_role("button", name="Restore my edits").click()
    page.get_by_role("button", name="Save and continue").first.click()
    expect(page.locator(".messagelist .success")).to_be_visible()
    expect(chosen).to_have_text("Sharing")
    assert Game.objects.get(slug="mines").round_over_delay == 500


def test_a_blank_form_gets_an_example_and_never_an_older_answer(form, page):
    held, verdict = [], page.locator("#live-maths [role=status]")
    setups, rtp = page.get_by_label("Set-ups:"), page.get_by_label("RTP (%)")
    form()
    open_tab(page, "Maths")
    page.get_by_label("Engine:").select_option("Plinko")
    page.get_by_role("button", name="Start from Plinko").click()
    expect(verdict).to_have_text("9 set-ups, paying 97.00%.")
    expect(page.locator("#id_grids_helptext")).to_contain_text("Plinko: ")
    page.get_by_role("radio", name="16 rows, high risk").check()
    expect(page.locator("#live-maths-answer h2")).to_contain_text("16 rows, high risk")
    assert_fits_a_phone(page)

    setups.fill("8 low: 5.6x 2.1x 1.1x 1x 0.5x 1x 1.1x 2.1x 5.6x")
    page.get_by_role("button", name="Use these lines").click()
    published = setups.input_value()
    expect(scale := page.get_by_role("button", name="Scale every slot")).to_be_visible()
    page.route("**/maths/", lambda route: held.append(route), times=1)
    with page.expect_request("**/maths/"):
        rtp.fill("90")
    scale.click()  # it was worked out for 97%
    expect(setups).to_have_value(published)
    assert not rtp.evaluate(TYPE_AND_SEE_IF_STILL_ASKING, "98.98")
    expect(verdict).to_have_text("1 set-up, paying 98.98%.")
    held[0].continue_()

    page.route("**/maths/", lambda route: route.abort(), times=1)
    rtp.fill("98.980")
    expect(page.get_by_text("No answer came")).to_be_visible()
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#live-maths")).to_have_attribute("aria-busy", "false")
    expect(verdict).to_have_text("1 set-up, paying 98.98%.")


def test_a_mend_clears_the_error_of_the_last_save(form, page):
    form("variant/?tab=maths")
    page.get_by_label("RTP (%)").fill("94")
    page.get_by_label("RTP (%)").press("Enter")
    expect(page.locator(".field-grids .errorlist")).to_contain_text("6x6 with 2 mines")
    page.get_by_role("button", name="Leave out the").click()
    expect(page.locator(".errorlist, .errornote, #tab-maths .count")).to_have_count(0)


def test_without_scripts_it_is_one_form_that_saves(form, page, new_context):
    device = new_context(java_script_enabled=False, storage_state=page.context.storage_state())
    page = device.new_page()
    page.goto(f"/admin/games/game/{Game.objects.get(slug='mines').pk}/variant/")
    expect(page.get_by_role("tab")).to_have_count(0)
    page.get_by_label("Slug").fill("plain")
    page.get_by_label("RTP (%)").fill("94")
    page.get_by_label("RTP (%)").press("Enter")
    expect(page.locator("#live-maths .bad").last).to_contain_text("6x6 with 2 mines")
    expect(page.locator("#live-maths").get_by_role("button")).to_have_count(0)
    page.get_by_label("Set-ups:").fill("3x3: 2")
    page.get_by_label("RTP (%)").press("Enter")
    expect(page.locator(".messagelist .success")).to_be_visible()
    assert Game.objects.get(slug="plain", rtp=9400).grids == "3x3: 2"
