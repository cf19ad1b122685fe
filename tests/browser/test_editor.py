"""Nothing typed in an editor is lost, and a draft keeps the base that it was typed on."""

import re

import pytest
from playwright.sync_api import expect

from games.models import Game, Studio
from tests.browser.office import be_signed_in, open_tab, shorten_the_documents, sign_in
from tests.staff import Staff


class Editor:
    def __init__(self, page):
        staff = Staff("Editors")
        self.page, self.user = page, staff.user
        be_signed_in(page, staff)
        self.game = Game.objects.get(slug="mines")
        self.text = page.locator("#id_design_document")
        self.restore = page.get_by_role("button", name="Restore my edits")
        self.button = page.get_by_role("button", name="Save", exact=True).first

    def open(self, signing_in=None):
        self.page.goto(f"/admin/games/game/{self.game.pk}/change/?tab=texts")
        if signing_in:
            sign_in(self.page, signing_in)
        self.page.wait_for_load_state()
        return self

    def save(self):
        self.button.click()
        expect(self.page.locator(".messagelist li")).to_have_count(1)
        self.game.refresh_from_db()


@pytest.fixture
def writer(games, page, errors):
    shorten_the_documents()
    yield Editor(page).open()
    page.close()


def test_two_editors_change_different_fields_and_then_the_same_one(writer, page, new_context):
    with new_context() as context:
        other = Editor(context.new_page())
        other.open().page.locator("#id_how_it_plays").fill("Their rules")
        other.save()
        writer.text.fill("My design")
        writer.save()
        assert (writer.game.how_it_plays, writer.game.design_document) == (
            "Their rules",
            "My design",
        )

        writer.open().text.fill("My second design")
        other.open().text.fill("Their design")
        other.save()
    writer.button.click()
    expect(page.locator("#conflicts")).to_contain_text(other.user.username)
    expect(page.locator("#conflicts dd del")).to_have_text("Their")
    expect(writer.text).to_have_value("My second design")
    page.wait_for_load_state()
    expect(writer.restore).to_have_count(0)
    assert Game.objects.get(slug="mines").design_document == "Their design"
    writer.save()
    assert writer.game.design_document == "My second design"
    expect(writer.open().restore).to_have_count(0)


@pytest.mark.parametrize("restores", [True, False])
def test_back_never_erases_a_colleagues_paragraph(writer, page, restores):
    text = writer.game.design_document
    writer.text.fill(f"My opening\n\n{text}")
    page.get_by_role("link", name="View on site").click()
    page.get_by_role("heading", name="How it plays").wait_for()
    Staff("Editors").edit(writer.game, how_it_plays="Their rules")
    page.go_back()
    expect(writer.restore).to_be_visible()
    if restores:
        writer.restore.click()
        expect(page.locator("#design_document-preview")).to_contain_text("My opening")
    writer.save()
    assert writer.game.design_document == "My opening\n\n" * restores + text
    assert writer.game.how_it_plays == "Their rules"
    expect(writer.open().restore).to_have_count(0 if restores else 1)


def test_a_double_click_saves_once_and_the_saved_draft_is_never_offered_again(writer, page):
    writer.text.fill("Once")
    writer.button.dblclick()
    expect(page.locator(".messagelist li")).to_have_text([re.compile("changed successfully")])
    assert writer.game.history.count() == 2

    writer.game.refresh_from_db()
    Staff("Editors").edit(writer.game, design_document="Corrected")
    page.context.clear_cookies()
    writer.open(signing_in=writer.user)
    expect(writer.text).to_have_value("Corrected")
    expect(writer.restore).to_have_count(0)


def test_a_draft_outlives_the_sign_in_and_is_offered_only_to_its_user(writer, page):
    page.context.clear_cookies()
    writer.text.fill("Half a thought")
    expect(page).to_have_url(re.compile("/admin/login/"))
    writer.open(signing_in=Staff("Editors").user)
    expect(writer.restore).to_have_count(0)
    page.context.clear_cookies()
    writer.open(signing_in=writer.user)
    expect(writer.text).to_have_value(writer.game.design_document)
    writer.restore.click()
    expect(writer.text).to_have_value("Half a thought")


def test_a_save_that_the_network_drops_loses_nothing(writer, page):
    writer.text.fill("A day's writing")
    page.context.set_offline(True)
    writer.button.click()
    expect(page.get_by_text("there is no connection")).to_be_visible()
    page.context.set_offline(False)
    page.route("**/change/*", lambda route: route.abort(), times=1)
    writer.button.click()
    expect(writer.text).to_have_count(0)
    writer.open().restore.click()
    writer.save()
    assert writer.game.design_document == "A day's writing"


def test_enter_does_not_change_a_published_games_address(writer, page):
    open_tab(page, "Page")
    page.get_by_label("Slug").fill("variant")
    for _ in range(2):
        with page.expect_navigation():
            page.get_by_label("Slug").press("Enter")
    page.get_by_role("button", name="Save as a variant instead").click()
    expect(page.locator(".messagelist")).to_contain_text("added")
    published = dict(Game.objects.values_list("slug", "published"))
    assert (published["mines"], published["variant"]) == (True, False)


def test_an_about_page_is_offered_back_until_it_is_saved(games, page, errors):
    studio, about = "/admin/games/studio/", page.locator("#id_about")
    restore = page.get_by_role("button", name="Restore my edits")
    be_signed_in(page, Staff(is_superuser=True))
    page.goto(studio)
    about.fill("Our story")
    Studio(pk=1, name="Moth").save()
    page.reload()
    restore.click()
    page.get_by_role("button", name="Save and continue").click()
    expect(page.locator(".messagelist")).to_contain_text("changed successfully")
    assert Studio.objects.values_list("name", "about").get() == ("Moth", "Our story")
    page.wait_for_load_state()
    expect(restore).to_have_count(0)


def test_a_double_click_adds_one_demo_link(writer, page):
    page.get_by_role("link", name="New demo link").click()
    page.get_by_label("Label").fill("Press")
    page.wait_for_load_state()
    # An answer with no content leaves the page in place, as a slow one does.
    page.route("**/add/*", lambda route: route.fetch() and route.fulfill(status=204))
    page.evaluate("() => addEventListener('submit', () => window.sent = (window.sent ?? 0) + 1)")
    with page.expect_response("**/add/*"):
        writer.button.click()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    assert (page.evaluate("() => sent"), writer.game.demo_links.count()) == (1, 1)
