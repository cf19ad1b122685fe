import pytest
from playwright.sync_api import expect

from games.models import DemoLink, Game, Note, Round
from tests.browser.office import be_signed_in
from tests.browser.table import (
    Table,
    assert_accessible,
    assert_fits_a_phone,
    in_a_frame,
)
from tests.factories import GameFactory
from tests.player import Player


@pytest.fixture
def table(unopened):
    Game.objects.update(takes_notes=True)
    return unopened.open()


def send(view):
    view.get_by_role("button", name="Send note").click()


def test_a_playtester_reports_a_round_and_an_editor_deals_with_it(
    games, fates, new_context, page, errors, editor
):
    (stranger := Player()).win()
    draft = GameFactory(playable=True, published=False, round_over_delay=300)
    link = DemoLink.objects.create(game=draft, label="Testers", question="Is it too fast?")
    phone = new_context(has_touch=True).new_page()
    phone.set_viewport_size({"width": 320, "height": 568})
    table = Table(phone)
    phone.goto(link.get_absolute_url())
    table.play(0)
    table.action.tap()
    table.wait_for("idle")
    phone.get_by_role("button", name="Note", exact=True).tap()
    expect(phone.get_by_text("Is it too fast?")).to_be_visible()
    phone.get_by_label("Your note").fill("That paid less than I expected 🤔")
    phone.get_by_label("4 out of 5").tap()
    phone.get_by_label("About my last round").tap()
    assert_accessible(phone)
    table.double_click(phone.get_by_role("button", name="Send note"), tap=True)
    expect(phone.get_by_text("Your note was sent")).to_be_in_viewport()
    note = Note.objects.get()
    assert (note.rating, note.round) == (4, link.rounds.get())

    be_signed_in(page, editor)
    page.goto("/admin/")
    page.locator(f"a[href='/admin/games/note/{note.pk}/change/']").first.click()
    expect(page.locator("#verdict")).to_contain_text("this round agrees")
    page.get_by_label("First step").click()
    expect(page.locator("#hint")).to_contain_text("Step 0 of")
    page.get_by_role("button", name="Play").click()
    expect(page.locator("#hint")).to_contain_text("Step 2 of 2")
    page.get_by_label("Your note").fill(answer := "See https://wiki.example/" + "payouts" * 12)
    page.get_by_role("button", name="Add note").click()
    expect(page.locator(".words").first).to_have_text(answer)
    assert_fits_a_phone(page)
    page.get_by_role("link", name=str(note)).click()
    page.locator(f"#note-{note.pk}").get_by_role("button", name="Mark done").click()
    expect(page.locator(f"#note-{note.pk} header .quiet")).to_have_text("Done")
    assert_fits_a_phone(page)
    page.get_by_role("link", name="in full").click()
    expect(page.get_by_role("heading", name="Notes about it")).to_be_visible()
    assert_fits_a_phone(page)
    for path in ("/rounds/{}/", "/admin/games/round/{}/change/"):
        assert page.goto(path.format(stranger.round.pk)).status == 404


@in_a_frame
def test_a_note_disturbs_no_round_and_outlasts_any_failure(table, page):
    view, words = table.view, "pick, cash or stop "
    table.play(0)
    table.panel("Note")
    text = view.get_by_label("Your note")
    expect(text).to_be_focused()
    page.keyboard.type(words)
    table.grid.focus()  # as a popup does when it closes
    page.keyboard.type(words)

    page.route("**/note/", lambda route: route.abort(), times=1)
    send(view)
    expect(view.locator("#note-failure")).to_contain_text("No answer came")
    expect(text).to_be_editable()
    table.reload()
    view.get_by_role("button", name="Resume").click()
    table.panel("Note")
    expect(text).to_have_value(words)

    view.locator("#note-form [name=csrfmiddlewaretoken]").evaluate(
        "(token) => token.value = 'stale'"
    )
    with page.expect_response(lambda response: response.request.method == "GET"):
        send(view)
    expect(view.locator("#note-form [name=csrfmiddlewaretoken]")).not_to_have_value("stale")
    send(view)
    expect(view.locator("#note-sent")).to_be_focused()
    assert Note.objects.get().text == words.strip()
    assert (Round.objects.get().is_open, Round.objects.get().pick_count) == (True, 1)
    table.reload()
    expect(text).to_have_value("")


def test_a_run_goes_on_while_a_note_is_written_and_sent(table, page):
    table.autoplay(games=500, picks=1)
    expect(page.locator("#last-round")).to_be_attached()
    table.panel("Note")
    expect(page.get_by_label("Your note")).to_be_focused()
    reported = page.get_by_label("About my last round").input_value()
    page.keyboard.type("so so fast", delay=40)
    page.get_by_label("About my last round").check()
    send(page)
    expect(page.locator("#note-sent")).to_be_visible()
    with page.expect_response("**/autoplay/step/"):
        assert (Note.objects.get().text, Note.objects.get().round_id) == (
            "so so fast",
            int(reported),
        )
    table.action.click()
    expect(table.run).to_contain_text("you pressed Stop")


def test_without_scripts_a_note_leads_back_to_the_open_round(games, fates, new_context):
    Game.objects.update(takes_notes=True)
    table = Table(page := new_context(java_script_enabled=False).new_page()).open()
    table.play(0)
    table.panel("Note")
    page.get_by_label("Your note").fill("No scripts here")
    send(page)
    expect(page.get_by_text("Your note was sent")).to_be_visible()
    page.reload()
    page.get_by_role("link", name="Back to the table").click()
    table.wait_for("playing")
    expect(table.popup).to_have_count(0)
    assert Note.objects.get().text == "No scripts here"
