"""The staff guide's "Your first game", step by step."""

import re

from django.contrib.auth.models import Permission
from playwright.sync_api import expect

from games.models import Round
from tests.browser.office import open_tab, sign_in
from tests.browser.table import PHONE, Table
from tests.pictures import plain
from tests.staff import Staff

# Of 20 segments, 97% is 19.4 bets: 4 × 1.5 + 5 × 2.68.
COLUMNS = "Segment\tMultiplier\tCount\n1\t0\t11\n2\t1.5\t4\n3\t?\t5\n"


def test_a_designer_makes_themes_shares_verifies_and_signs_off_a_wheel(games, page, new_context):
    designer = Staff("Editors", first_name="The", last_name="Designer").user
    designer.user_permissions.add(Permission.objects.get(codename="change_game_maths"))
    office = page
    office.context.grant_permissions(["clipboard-write", "clipboard-read"])
    office.goto("/admin/games/game/add/")
    sign_in(office, designer)

    office.get_by_label("Title").fill("Pirate Wheel")
    office.get_by_label("Designer").fill("The Designer")
    open_tab(office, "Maths")
    office.get_by_label("Engine").select_option("Wheel")
    office.get_by_label("RTP (%)").fill("97")
    office.evaluate("text => navigator.clipboard.writeText(text)", COLUMNS)
    office.get_by_label("Set-ups").press("Control+v")
    maths = office.get_by_role("region", name="Live maths")
    expect(maths).to_contain_text(re.compile("Left out:.*Segment.*2.68×", re.DOTALL))
    maths.get_by_role("button", name="Use these lines").click()
    expect(office.get_by_label("Set-ups")).to_have_value(re.compile(r"0x 11, 1.5x 4, \?x 5$"))
    expect(maths).to_contain_text("1 set-up, paying 97.00%.")
    open_tab(office, "Look")
    office.get_by_label("Scene colour").select_option("Ocean")
    for name, colour in (("Backdrop", "navy"), ("Hub", "gold")):
        picture = {"name": f"{colour}.png", "mimeType": "image/png", "buffer": plain(colour)}
        office.get_by_label(name, exact=True).set_input_files(picture)
    open_tab(office, "Texts")
    office.locator("#id_how_it_plays").fill("Spin for gold. It pays {{rtp}}.")
    office.get_by_role("button", name="Save and continue editing").first.click()
    expect(office.locator(".messagelist .success")).to_be_visible()
    form = office.url
    office.get_by_role("link", name="Play", exact=True).click()
    expect(office.locator("#message")).to_have_text("place bet to start")
    office.go_back()

    office.get_by_role("link", name="New demo link").first.click()
    office.get_by_label("Label").fill("First playtest")
    office.get_by_role("button", name="Save", exact=True).first.click()
    link = office.locator("#demo-url").inner_text()

    phone = new_context().new_page()
    phone.set_viewport_size(PHONE)
    table = Table(phone)
    assert phone.goto("/games/pirate-wheel/play/").status == 404
    phone.goto(link)
    for part in (".stage", ".hub"):
        expect(phone.locator(part)).to_have_css("background-image", re.compile("/images/"))
    sealed = table.grid.get_attribute("data-commitment")
    table.action.click()
    expect(phone.locator("#total-rounds")).to_have_text("1")
    assert Round.objects.get().setup["prizes"] == [["0.0000", 11], ["1.5000", 4], ["2.6800", 5]]
    table.panel("Fairness")
    phone.goto(phone.locator("#last-round").get_attribute("href"))
    phone.get_by_role("link", name="Verify").last.click()
    phone.locator("[name=commitment]").fill(sealed)
    phone.keyboard.press("Enter")
    expect(phone.locator("#verdict")).to_contain_text("The round checks out.")

    office.goto(form)
    office.get_by_role("link", name="Sign off").click()
    expect(office.locator(".signed")).to_contain_text("1.5000×, 2.6800×")
    office.get_by_role("button", name="Sign the maths off").click()
    expect(office.locator(".messagelist .success")).to_be_visible()
    phone.goto("/games/pirate-wheel/")
    expect(phone.locator("main")).to_contain_text("Spin for gold. It pays 97.00%.")
    phone.goto("/games/pirate-wheel/report/")
    expect(phone.locator("main")).to_contain_text("Maths signed off by The Designer")
