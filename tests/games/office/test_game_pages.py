from datetime import date

import pytest
from django.contrib.auth.models import Permission
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.models import Game
from tests.factories import GameFactory
from tests.player import Player


def revert_page(staff, game):
    first = game.history.earliest("history_id")
    return staff.get(f"/admin/games/game/{game.pk}/history/{first.pk}/")


def test_the_modified_date_moves_only_with_the_documents_text(editor, mines):
    assert editor.edit(mines, state="released").status == 302
    assert (mines.state, mines.design_modified) == ("released", date(2026, 9, 16))
    editor.edit(mines, design_document="New text")
    assert (mines.design_created, mines.design_modified) == (
        date(2026, 9, 16),
        timezone.localdate(),
    )


def dates(game):
    game.refresh_from_db()
    return str(game.design_created), str(game.design_modified)


def test_typed_dates_are_kept_and_a_revert_brings_the_old_ones_back(editor, mines):
    assert "valid date" in editor.edit(mines, design_created="2020-02-30").text(".errorlist")
    assert "before it was" in editor.edit(mines, design_modified="2020-02-03").text(".errorlist")
    editor.edit(
        mines, design_document="New", design_created="2020-01-02", design_modified="2021-03-04"
    )
    assert dates(mines) == ("2020-01-02", "2021-03-04")
    editor.submit(revert_page(editor, mines), "#revert")
    assert dates(mines) == ("2026-09-16", "2026-09-16")


@pytest.mark.parametrize(
    ("theirs", "conflicts"),
    [
        ({"design_document": "New"}, False),
        ({"design_modified": "2026-09-20"}, True),
        ({"design_document": "New", "design_modified": "2026-09-20"}, True),
    ],
)
def test_only_a_typed_date_conflicts_with_a_typed_date(editor, designer, mines, theirs, conflicts):
    page = editor.open_game(mines)
    designer.edit(mines, **theirs)
    answer = editor.submit(page, design_modified="2026-10-01")
    assert bool(answer.one("#conflicts")) == conflicts
    assert dates(mines)[1] == ("2026-09-20" if conflicts else "2026-10-01")


def test_a_save_that_changes_nothing_makes_no_revision(designer, mines):
    assert designer.edit(mines).status == 302
    assert mines.history.count() == 1


def test_maths_needs_its_own_permission(editor, designer, mines):
    refused = editor.edit(mines, title="Edited", rtp="80", max_win="200", grids="2x2: 1", engine="")
    assert len(refused.soup.select("#panel-maths .errorlist")) == 4
    editor.submit(refused)
    mines.refresh_from_db()
    assert (mines.title, mines.rtp, mines.max_win, mines.engine) == (
        "Edited",
        9700,
        10**10,
        "mines",
    )
    designer.edit(mines, rtp="98.5", min_bet="0.20", big_win_multiplier="2.5")
    assert (mines.rtp, mines.min_bet, mines.big_win_multiplier) == (9850, 200_000, 25_000)


def test_a_maths_change_applies_to_new_rounds_only(designer, mines, player):
    player.play("S")
    designer.edit(mines, rtp="100")
    assert player.post("cash-out").message == "cashed! $1.09"
    assert player.win().message == "cashed! $1.12"
    assert "100.00%" in player.get("/games/mines/").text(".facts")


def test_bad_maths_is_explained(designer, mines):
    page = designer.open_game(mines)
    for changes, cause in [
        ({"rtp": "79.99"}, "80.00 to 100.00"),
        ({"rtp": "97.125"}, "up to 2 decimals"),
        ({"grids": "3x3: 1\n5x5: 25"}, "Line 2: A 5x5 grid takes"),
        ({"grids": "3x3: 1\n10x10: 1"}, "10x10 with 1 mine pays 0.9798×"),
        ({"big_win_multiplier": "1,000"}, "after a point"),
        ({"min_bet": "2000", "max_bet": "3000"}, "start with only"),
        ({"grids": ""}, "at least one grid"),
        ({"default_grid": "9x9"}, "or one of 2x2"),
        ({"min_bet": "200"}, "below the lowest"),
        ({"min_bet": "0.001"}, "finer than a cent"),
        ({"max_win": "50"}, "below the highest bet"),
        ({"max_win": "9" * 20}, "The most is"),
        ({"min_bet": "100", "max_win": "150"}, "can pass the max win in one pick"),
    ]:
        assert cause in str(designer.submit(page, **changes).response.context_data["form"].errors)
    assert "needs an RTP" in designer.submit(page, rtp="").text(".field-rtp .errorlist")
    assert mines.history.count() == 1


def test_a_document_over_the_limit_is_refused_and_kept(editor, mines, settings):
    settings.MAX_DOCUMENT_LENGTH = 5000
    answer = editor.edit(mines, design_document="x" * 5001)
    assert (answer.status, len(answer.text("#id_design_document"))) == (413, 5001)
    assert "the limit is 5,000" in answer.text(".errorlist")


def test_a_document_that_is_out_of_all_proportion_to_show_is_refused(editor, mines):
    answer = editor.edit(mines, design_document="![" * 50_000)
    assert ("too tangled" in answer.text(".errorlist"), mines.history.count()) == (True, 1)


def stored(game):
    game.refresh_from_db()
    return game


def test_a_stale_token_gives_the_form_back_and_saves_nothing(editor, mines):
    editor.client.handler.enforce_csrf_checks = True
    page = editor.open_game(mines)
    editor.client.cookies["csrftoken"] = "a" * 32  # as a new sign-in does
    back = editor.submit(page, design_document="A day's writing")
    assert (back.text("#id_design_document"), mines.history.count()) == ("A day's writing", 1)
    assert "Not saved yet" in back.text(".errorlist")
    editor.submit(back)
    assert stored(mines).design_document == "A day's writing"


def test_a_game_deleted_meanwhile_gives_the_form_back_and_can_be_added_again(editor, mines):
    page = editor.open_game(mines)
    mines.delete()
    back = editor.submit(page, design_document="A day's writing")
    assert ("deleted" in back.text(".callout"), Game.objects.filter(slug="mines").count()) == (
        True,
        0,
    )
    editor.submit(back)
    again = Game.objects.get(slug="mines")
    assert (again.design_document, again.published, again.rtp) == ("A day's writing", False, 9700)


def test_changing_a_published_games_slug_or_maths_asks_first(designer, mines, player):
    player.play("S")
    asked = designer.submit(designer.open_game(mines), title="New", slug="new", rtp="96")
    assert [piece.text for piece in asked.soup.select("#confirm ins")] == ["new", "96.00%"]
    consent = asked.one("[name=confirmed]")["value"]
    assert designer.submit(asked).status == 200
    assert designer.submit(asked, confirmed=consent, rtp="80").status == 200
    assert stored(mines).slug == "mines"

    designer.submit(asked, confirmed=consent)
    for page in ("", "play/", "odds/?mines=2"):
        assert player.get(f"/games/mines/{page}").response.url == f"/games/new/{page}"
    assert player.post("cash-out").message == "cashed! $1.09"
    designer.edit(mines, published="")
    assert player.get("/games/mines/").status == 404


def test_a_slug_that_still_redirects_is_not_taken_by_accident(editor, mines, player):
    editor.edit(mines, slug="gems")
    draft, towers = GameFactory(published=False), Game.objects.get(slug="towers")
    add = editor.get("/admin/games/game/add/")
    for refusal in (
        editor.submit(add, title="Mines", slug="mines", designer="Us"),
        editor.submit(add, title="Mines", slug="mines", designer="Us", published="on"),
        editor.submit(editor.get(f"/admin/games/game/{mines.pk}/variant/"), slug="mines"),
        editor.edit(draft, slug="mines"),
        editor.edit(towers, slug="mines", published=""),
    ):
        assert "still leads to Mines (gems)" in refusal.text(".field-slug .errorlist")
    asked = editor.submit(editor.open_game(towers), slug="mines")
    assert "Where /games/mines/ leads" in asked.text("#confirm")
    assert player.get("/games/mines/").response.url == "/games/gems/"

    editor.submit(asked, confirmed=asked.one("[name=confirmed]")["value"])
    assert player.get("/games/mines/").text("h1") == "Towers"
    editor.edit(towers, slug="towers")
    first = editor.get(f"/admin/games/game/{mines.pk}/history/{mines.history.earliest().pk}/")
    assert "now leads to Towers" in editor.submit(first, "#revert").text(".messagelist")
    assert player.get("/games/mines/").response.url == "/games/towers/"


def test_an_authors_name_outlives_their_account(editor, superuser, mines):
    editor.edit(mines, title="Edited")
    editor.user.delete()
    history = superuser.get(f"/admin/games/game/{mines.pk}/history/")
    assert f"by {editor.user.username}" in history.text(".revision")


def test_a_revision_shows_who_and_what(editor, mines):
    editor.edit(mines, tagline=mines.tagline.replace("avoid", "<dodge>"), state="released")
    latest = editor.get(f"/admin/games/game/{mines.pk}/history/").one(".revision")
    assert editor.user.username in latest.h2.text
    assert [piece.text.strip() for piece in latest.select("del")] == ["avoid", "Maths Complete"]
    assert [piece.text.strip() for piece in latest.select("ins")] == ["<dodge>", "Released"]


def test_a_revert_cannot_get_round_the_maths_permission(editor, designer, mines):
    designer.edit(mines, title="Edited", rtp="99")
    page = revert_page(editor, mines)
    assert "stay as they are now: RTP" in page.text()
    editor.submit(page, "#revert")
    mines.refresh_from_db()
    assert (mines.title, mines.rtp, mines.design_modified) == ("Mines", 9900, date(2026, 9, 16))
    designer.submit(revert_page(designer, mines), "#revert")
    mines.refresh_from_db()
    assert (mines.rtp, mines.history.count()) == (9700, 4)


def test_a_revert_does_not_overwrite_a_save_that_it_has_not_seen(editor, mines):
    editor.edit(mines, title="Edited")
    page = revert_page(editor, mines)
    editor.edit(mines, tagline="Newer")
    assert "just saved" in editor.submit(page, "#revert").text(".messagelist")
    assert Game.objects.get(pk=mines.pk).tagline == "Newer"


def test_a_variant_starts_unpublished_and_is_playable(editor, designer, mines):
    def variant(staff, game, **changes):
        page = staff.get(staff.open_game(game).one("a[href$='variant/']")["href"])
        staff.submit(page, published="on", **changes)
        made = Game.objects.get(slug=changes["slug"])
        assert not made.published
        staff.edit(made, published="on")
        assert Player(made.slug).win(grid="8x2", mines=4).message == "cashed! $1.28"
        return made

    wide = variant(designer, mines, slug="wide", grids="8x2: 4", default_grid="", rtp="96")
    variant(editor, wide, slug="copy")
    assert stored(mines).rtp == 9700


@pytest.mark.parametrize("role", ["editor", "designer"])
def test_staff_can_add_a_page_with_no_engine(request, role, player):
    staff = request.getfixturevalue(role)
    page = staff.get("/admin/games/game/add/")
    staff.submit(page, title="Dice", slug="dice", designer="97 Plus", published="on")
    assert "Details to come." in player.get("/games/dice/").text()


def test_only_a_game_without_rounds_can_be_deleted(superuser, player):
    player.start()
    for game in Game.objects.all():
        superuser.client.post(f"/admin/games/game/{game.pk}/delete/", {"post": "yes"})
    assert [game.slug for game in Game.objects.all()] == ["mines"]


def test_an_open_round_outlives_its_games_engine_and_grids(designer, mines, player):
    player.play("S", grid="4x4", mines=2)
    assert designer.edit(mines, engine="", grids="", default_grid="").status == 302
    assert len(player.table().tiles) == 16
    assert player.post("cash-out").message == "cashed! $1.10"
    assert player.state().message == "this game is closed"


def test_a_new_variant_has_a_free_slug_and_a_default_that_it_offers(designer, mines):
    renamed = GameFactory(slug="mines-2")
    renamed.slug = "other"
    renamed.save()
    page = designer.get(f"/admin/games/game/{mines.pk}/variant/")
    assert "or one of 8x2" in designer.submit(page, grids="8x2: 4").text()
    designer.submit(page, grids="8x2: 4", default_grid="")
    assert Game.objects.get(slug="mines-3").default_grid == "8x2"


def test_a_confirmation_is_no_error_and_goes_where_the_first_button_led(designer, mines):
    asked = designer.submit(designer.open_game(mines), rtp="96", tab="maths", _continue="1")
    assert not asked.one(".errornote, .errorlist")
    done = designer.submit(asked, confirmed=asked.one("[name=confirmed]")["value"])
    assert done.response.url == f"/admin/games/game/{mines.pk}/change/?tab=maths"


def test_a_change_saved_as_a_variant_instead_gets_a_free_slug_once(designer, mines):
    asked = designer.submit(designer.open_game(mines), rtp="96")
    button = asked.one("#confirm [formaction]")
    asked.one("#game_form").node.attrs["action"] = button["formaction"]
    for _ in range(2):
        assert designer.submit(asked, **{button["name"]: button["value"]}).status == 302
    games = Game.objects.filter(slug__in=["mines", "mines-2", "mines-3"])
    assert set(games.values_list("slug", "title", "rtp", "published", "design_created")) == {
        ("mines", "Mines", 9700, True, date(2026, 9, 16)),
        ("mines-2", "Mines (variant)", 9600, False, timezone.localdate()),
    }


@pytest.mark.parametrize(
    ("title", "expected"),
    [("Gems (variant)", "Gems (variant)"), ("G" * 80, "G" * 70 + " (variant)")],
)
def test_a_variants_title_says_so_once_and_fits(editor, mines, title, expected):
    editor.edit(mines, title=title)
    editor.submit(editor.get(f"/admin/games/game/{mines.pk}/variant/"))
    assert Game.objects.get(slug="mines-2").title == expected


def test_a_report_tells_two_games_of_one_title_apart(mines, player, monkeypatch):
    monkeypatch.setattr("games.maths.report.SIMULATED_ROUNDS", 1)
    for slug in ("old", "new"):
        GameFactory(playable=True, title="Gems", slug=slug, grids="2x2: 1")
    assert player.get("/games/old/report/?against=new").text("h1") == "Gems (old) beside Gems (new)"
    assert player.get("/games/old/report/?against=old").text("h1") == "Gems"


def test_maths_is_applied_through_the_confirmation_and_nothing_else_is(designer, mines):
    lean = GameFactory(playable=True, rtp=9600, grids="4x4: 2-3", default_grid="4x4", max_win=10**9)
    designer.edit(mines, reveal_map="on")
    link = designer.open_game(lean).one("#apply a")
    asked = designer.get(link["href"])
    assert "96.00%" in asked.text("#confirm")
    assert stored(mines).rtp == 9700
    designer.submit(asked, confirmed=asked.one("[name=confirmed]")["value"], reason="<b>Tested")
    latest = designer.get(f"/admin/games/game/{mines.pk}/history/").one(".revision")
    assert latest.p.text == "<b>Tested"
    changed = [label.text for label in latest.select("dt")]
    assert changed == ["RTP", "Set-ups", "Default set-up", "Max win"]
    assert stored(mines).fingerprint == lean.fingerprint
    assert "already has the maths" in designer.get(link["href"]).text()


def test_maths_comes_only_from_a_game_of_the_same_engine(designer, mines):
    for source in (Game.objects.get(slug="towers").pk, "x", "", "9" * 30):
        assert designer.get(f"/admin/games/game/{mines.pk}/change/?maths_of={source}").status == 404


def test_games_are_unpublished_together_as_any_save_is(editor, superuser, mines, player):
    chosen = {"action": "unpublish", "_selected_action": [g.pk for g in Game.objects.all()]}
    for _ in range(2):
        editor.client.post("/admin/games/game/", chosen)
    assert not Game.objects.filter(published=True).exists()
    assert [each.author for each in mines.history.all()] == [editor.user.username, ""]
    assert editor.user.logentry_set.count() == Game.objects.count()
    assert stored(mines).design_document == "# Mines"
    assert not superuser.get("/admin/games/game/").one("[value=delete_selected]")


def test_only_those_who_may_edit_get_a_link_and_guests_cost_no_session(editor, reviewer, client):
    page = editor.get("/games/mines/")
    assert editor.get(page.one("#edit")["href"]).one("#id_title")["value"] == "Mines"
    assert "private" in page.response["Cache-Control"]
    assert not reviewer.get("/games/mines/").one("#edit")
    with CaptureQueriesContext(connection) as queries:
        assert 'id="edit"' not in client.get("/games/mines/").text
    assert not [query for query in queries if "django_session" in query["sql"]]


def test_someone_who_may_only_view_games_gets_no_way_to_save(mines, reviewer):
    reviewer.user.user_permissions.add(Permission.objects.get(codename="view_game"))
    page = reviewer.open_game(mines)
    assert page.text("#id_design_document[disabled]") == "# Mines"
    assert not page.one("#game_form [type=submit]")
    assert reviewer.submit(page, title="Mine").status == 403


def test_no_other_spelling_of_an_id_reaches_the_admins_own_form(editor, mines):
    for path in (f"+{mines.pk}/change/", "x/change/", "x/"):
        assert editor.client.post(f"/admin/games/game/{path}").status_code == 404
