"""Two saves of one game: nothing typed is lost, and nothing is published that nobody chose."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.contrib.auth.models import Permission
from django.db import connection

from games.models import Game
from games.office.editor.forms import GameForm
from tests.staff import Staff


def stored(game):
    game.refresh_from_db()
    return game


def history(staff, game):
    return staff.get(f"/admin/games/game/{game.pk}/history/")


@pytest.fixture
def during_a_save(monkeypatch):
    """Runs something once, after the next save has validated and before it writes."""

    def arrange(action):
        is_valid = GameForm.is_valid

        def interrupted(form):
            monkeypatch.setattr(GameForm, "is_valid", is_valid)
            answer = is_valid(form)
            action()
            return answer

        monkeypatch.setattr(GameForm, "is_valid", interrupted)

    return arrange


def test_edits_to_different_fields_are_both_kept(editor, designer, mines):
    stale = editor.open_game(mines)
    designer.edit(mines, design_document="Theirs", published="", takes_notes="on", rtp="98")
    assert editor.submit(stale, how_it_plays="Mine", title="Mine").status == 302
    assert (stored(mines).design_document, mines.how_it_plays) == ("Theirs", "Mine")
    assert (mines.title, mines.published, mines.takes_notes, mines.rtp) == (
        "Mine",
        False,
        True,
        9800,
    )


def test_a_text_that_was_not_edited_is_kept_to_the_letter(editor, mines):
    Game.objects.update(design_document="\nOne\n\n")
    editor.edit(mines, title="Edited")
    assert (mines.title, mines.design_document) == ("Edited", "\nOne\n\n")


def test_a_field_that_both_changed_is_shown_to_the_second_and_nothing_is_lost(
    editor, designer, mines
):
    editor.edit(mines, design_document="Rules\n\nA low bet.")
    stale, theirs = editor.open_game(mines), "Rules\n\nA fair bet.\n\n## Bonus"
    designer.edit(mines, design_document=theirs)
    Staff("Editors").edit(mines, tagline="A third person's")
    page = editor.submit(stale, design_document="Rules", title="Mine")
    assert (stored(mines).design_document, mines.title) == (theirs, "Mines")
    assert f"only in {designer.user}’s" in page.text("#conflicts dt")
    assert page.text("#conflicts dd del") == "A fair bet. ## Bonus"
    assert theirs in page.one("#conflicts details").text
    assert (page.text("#id_design_document"), page.one("#id_title")["value"]) == ("Rules", "Mine")

    editor.submit(page)
    assert (stored(mines).design_document, mines.title) == ("Rules", "Mine")
    assert mines.tagline == "A third person's"
    assert "## Bonus" in history(editor, mines).text(".revision")


def test_saving_again_does_not_overrule_a_save_that_it_has_not_seen(editor, designer, mines):
    stale = editor.open_game(mines)
    designer.edit(mines, state="released")
    page = editor.submit(stale, state="retired")
    designer.edit(mines, state="idea")
    again = editor.submit(page)
    assert (again.text("#conflicts dd del"), stored(mines).state) == ("Idea", "idea")


def test_the_same_value_however_spelt_is_no_conflict(designer, superuser, mines):
    superuser.edit(mines, published="")
    stale = designer.open_game(mines)
    superuser.edit(mines, rtp="98.00", max_bet="50")
    assert designer.submit(stale, rtp="98 %", max_bet="$50.00").status == 302


@pytest.mark.parametrize("opened", ["{}", "[1]", "?"])
def test_a_form_of_unknown_origin_overwrites_nothing_unseen(editor, mines, opened):
    assert editor.edit(mines, opened=opened, title="Mine").one("#conflicts")
    assert mines.title == "Mines"


def test_gaining_the_maths_permission_wipes_nothing(editor, mines):
    editor.edit(mines, published="")
    page, before = editor.open_game(mines), Game.objects.values().get(pk=mines.pk)
    editor.user.user_permissions.add(Permission.objects.get(codename="change_game_maths"))
    assert editor.submit(page, tagline="New").status == 302
    assert Game.objects.values().get(pk=mines.pk) == before | {"tagline": "New"}


def test_losing_the_maths_permission_refuses_only_an_edit_of_the_maths(designer, mines):
    page = designer.open_game(mines)
    designer.user.user_permissions.clear()
    refused = designer.submit(page, max_bet="50", tagline="New")
    assert "“50” was not saved" in refused.text(".field-max_bet .errorlist")
    assert mines.history.count() == 1
    assert [designer.submit(each).status for each in (page, refused)] == [302, 302]
    assert (stored(mines).tagline, mines.max_bet) == ("New", 100_000_000)


def test_an_error_that_anothers_save_causes_comes_with_what_they_saved(designer, superuser, mines):
    superuser.edit(mines, published="", rtp="95", grids="3x3: 1", default_grid="")
    stale = designer.open_game(mines)
    superuser.edit(mines, rtp="94")
    page = designer.submit(stale, grids="3x3: 1\n6x6: 2-5")
    assert "6x6 with 2 mines pays 0.99" in page.text(".field-grids .errorlist")
    assert page.one("#id_rtp")["value"] == "94.00"
    assert f"{superuser.user} changed RTP (%) to “94.00%”" in page.text("#updates")


def test_translations_are_folded_unless_one_needs_attention(editor, designer, mines):
    stale = editor.open_game(mines)
    assert stale.one("#panel-texts textarea")["name"] == "design_document"
    assert stale.one("details:not([open]) #id_tagline_de")
    designer.edit(mines, tagline_de="Ihre")
    page = editor.submit(stale, tagline_de="Meine")
    assert page.one("#panel-texts.open #id_tagline_de")
    assert not page.one("details #id_tagline_de")


def test_a_paste_comes_back_as_lines_before_it_is_saved(designer):
    wheel = Game.objects.get(slug="wheel")
    designer.edit(wheel, published="")
    before, columns = wheel.grids, "Multiplier\tCount\n0\t11\n1.5\t4\n?\t5\nTotal\t20"
    page = designer.edit(wheel, grids=columns, default_grid="")
    assert (wheel.grids, page.one(".errornote")) == (before, None)
    assert "Total" in page.text("#pasted li")
    assert page.text("#panel-maths.open #id_grids").endswith(": 0x 11, 1.5x 4, ?x 5")
    designer.submit(page)
    assert stored(wheel).grids == page.text("#id_grids")


def at_once(pages, save):
    barrier = threading.Barrier(len(pages))

    def wait_and_save(page):
        barrier.wait()
        try:
            return save(page).status
        finally:
            connection.close()

    with ThreadPoolExecutor(len(pages)) as pool:
        return list(pool.map(wait_and_save, pages))


@pytest.mark.parametrize(
    ("names", "statuses"),
    [(("title", "tagline", "designer"), [302] * 3), (("title",) * 3, [200, 200, 302])],
)
def test_saves_at_the_same_moment_follow_the_rule(transactional_db, mines, names, statuses):
    editors = [(staff := Staff("Editors"), staff.open_game(mines), name) for name in names]

    def save(each):
        staff, page, name = each
        return staff.submit(page, **{name: staff.user.username})

    answers = at_once(editors, save)
    assert sorted(answers) == statuses
    for (staff, _, name), status in zip(editors, answers, strict=True):
        assert (getattr(stored(mines), name) == staff.user.username) == (status == 302)


@pytest.mark.parametrize("page", ["{}/change", "{}/variant", "add"])
def test_a_repeated_save_is_one_save_and_one_message(transactional_db, editor, mines, page):
    form = editor.get(f"/admin/games/game/{page.format(mines.pk)}/")
    fields = {"title": "Twice", "designer": "Us"} | ({} if "change" in page else {"slug": "new"})
    before = Game.history.count()
    assert at_once([form] * 2, lambda form: editor.submit(form, **fields)) == [302, 302]
    assert editor.submit(form, **fields).status == 302
    [message] = editor.get("/admin/games/game/").soup.select(".messagelist li")
    assert "successfully" in message.text
    assert Game.history.count() == before + 1


def test_another_game_with_the_same_slug_is_not_taken_for_a_repeat(editor):
    page = editor.get("/admin/games/game/add/")
    editor.submit(page, title="Dice", slug="dice", designer="Us")
    refused = editor.submit(page, title="Keno", slug="dice", designer="Us")
    assert "already exists" in refused.text(".field-slug .errorlist")


def test_a_save_that_is_overtaken_starts_again(editor, designer, mines, during_a_save):
    page = editor.open_game(mines)
    during_a_save(lambda: designer.edit(mines, tagline="Theirs"))
    editor.submit(page, title="Mine")
    assert (stored(mines).title, mines.tagline) == ("Mine", "Theirs")
