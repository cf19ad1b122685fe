from pathlib import Path

from playwright.sync_api import expect


def test_export_follows_the_chosen_filter_without_filter_being_pressed(table, page, fates):
    fates[1] = "M"
    table.play(0)
    table.play(0)
    page.goto("/history/")
    page.get_by_label("Outcome").select_option("Mine")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export CSV").click()
    _, *rows = Path(download.value.path()).read_text("utf-8-sig").splitlines()
    assert ['"mine"' in row for row in rows] == [True]


def test_a_replay_step_that_failed_is_not_counted(table, page):
    table.play(0, 1, 2)
    table.action.click()
    page.goto(page.locator("#last-round").get_attribute("href") + "?step=0")
    page.context.set_offline(True)
    for _ in range(2):
        with page.expect_event("requestfailed"):
            page.get_by_role("link", name="Next step").click()
        expect(page.locator("#replay-failure")).to_contain_text("No answer")
    page.context.set_offline(False)
    page.get_by_role("link", name="Next step").click()
    expect(page.locator("#hint")).to_contain_text("Step 1 of")
