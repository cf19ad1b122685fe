import re

from playwright.sync_api import expect

from tests.browser.table import assert_accessible, assert_fits_a_phone


def test_the_odds_page_is_live_and_its_address_can_be_shared(games, page, errors):
    page.goto("/games/mines-classic/odds/")
    page.get_by_label("What a site pays").fill("1.40")
    expect(page.locator("#verdict")).to_contain_text("does not fit")
    page.get_by_label("Picks", exact=True).fill("99")
    expect(page.locator("#question-failure")).to_contain_text("from 1 to 22")
    expect(page.locator("#matrix")).to_be_visible()
    page.get_by_label("Picks", exact=True).fill("2")
    page.get_by_label("RTP (%)", exact=True).fill("96")
    expect(page.locator("#par-sheet")).to_have_attribute("href", re.compile(r"\?rtp=96.00"))
    page.get_by_label("RTP (%)", exact=True).fill("")
    page.get_by_role("link", name="1.0313").click()
    expect(page.locator("#audit-title")).to_have_text("1 pick on 5x5 with 1 mine")
    expect(page).to_have_url(re.compile(r"mines=1&picks=1&rtp=99.00$"))
    expect(page.get_by_label("What a site pays")).to_be_empty()
    page.reload()
    expect(page.locator("#audit-title")).to_have_text("1 pick on 5x5 with 1 mine")
    assert_fits_a_phone(page)

    page.get_by_role("link", name="Table check").click()
    page.get_by_label("Table", exact=True).fill("1,24,24.75\n2,23,297.00\n3,3,1.58")
    page.get_by_role("button", name="Check the table").click()
    expect(page.locator("#findings tbody")).to_contain_text("1.4786")
    assert_fits_a_phone(page)


def test_a_phone_has_odds_on_its_first_screen(games, page):
    page.set_viewport_size({"width": 320, "height": 568})
    for slug in ("mines", "mines-classic", "towers", "plinko", "wheel", "scratch"):
        page.goto(f"/games/{slug}/odds/")
        expect(page.locator("tbody tr:nth-child(2) td").first).to_be_in_viewport(ratio=1)


def test_the_odds_pages_own_matrix_can_be_pasted_into_its_table_check(games, page):
    page.goto("/games/mines-classic/odds/?grid=5x5&rtp=98.5")
    page.locator("#matrix").select_text()
    page.keyboard.press("ControlOrMeta+C")
    page.get_by_role("link", name="Table check").click()
    page.get_by_label("Table", exact=True).press("ControlOrMeta+V")
    page.get_by_role("button", name="Check the table").click()
    expect(page.locator("#findings")).to_contain_text("98.50% (inferred). Of 300 cells, none")
    assert_fits_a_phone(page)


def test_maths_sim_runs_the_tables_setup_even_during_a_round(table, page):
    table.play(grid="5x5", mines=3)
    table.panel("Dev")
    page.get_by_role("button", name="Run Maths Sim").click()
    result = page.locator("#simulation-result")
    expect(result).to_contain_text("1,000,000 rounds of 3 picks on 5x5 with 3 mines")
    assert_accessible(page)


def test_a_proof_is_accessible(games, page):
    page.goto("/verify/?server_seed=a&client_seed=b&round=1&grid=5x5&mines=1&picks=1")
    assert_fits_a_phone(page)


def test_the_session_lab_works_without_scripts(games, new_context):
    page = new_context(java_script_enabled=False).new_page()
    page.goto("/games/towers/sessions/")
    page.get_by_label("Sessions").fill("50")
    page.get_by_label("Sessions").press("Enter")
    expect(page.locator("#results")).to_contain_text("50 sessions")
    expect(page.locator("#results")).to_contain_text("A: Flat betting")
    page.get_by_role("group", name="Strategy A").get_by_role("button", name="Doubling").click()
    expect(page.locator("#results")).to_contain_text("A: Doubling on a loss")


def test_the_session_lab_is_accessible(games, page, errors):
    page.goto("/games/mines/sessions/?sessions=50")
    assert_fits_a_phone(page)


def test_the_report_is_accessible_and_prints_dark_on_white(games, page, errors):
    page.goto("/games/coin-toss/report/?against=towers")
    assert_fits_a_phone(page)
    page.evaluate("() => { window.print = () => { document.title = 'Printed' } }")
    page.get_by_role("button", name="Print").click()
    expect(page).to_have_title("Printed")
    page.emulate_media(media="print")
    expect(page.get_by_label("Set it beside")).to_be_hidden()
    assert_accessible(page)
