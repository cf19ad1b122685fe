from playwright.sync_api import expect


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
