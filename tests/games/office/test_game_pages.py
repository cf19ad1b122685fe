import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest
from django.contrib.auth.models import Permission
from django.db import connection
from django.utils import timezone

from games.models import Game
from tests.player import Player
from tests.staff import Staff


@pytest.fixture
def designer(mines):
    staff = Staff("Editors")
    staff.user.user_permissions.add(Permission.objects.get(codename="change_game_maths"))
    return staff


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


def test_a_save_that_changes_nothing_makes_no_revision(designer, mines):
    assert designer.edit(mines).status == 302
    assert mines.history.count() == 1


def test_maths_needs_its_own_permission(editor, designer, mines):
    editor.edit(mines, title="Edited", rtp="80", max_win="200", grids="2x2: 1", engine="")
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


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"rtp": "79.99"}, "80.00 to 100.00"),
        ({"rtp": "97.125"}, "up to 2 decimals"),
        ({"grids": "3x3: 1\n5x5: 25"}, "Line 2: A 5x5 grid takes"),
        ({"grids": "3x3: 1\n10x10: 1"}, "10x10 with 1 mine pays 0.9798×"),
        ({"big_win_multiplier": "1,000"}, "after a point"),
        ({"min_bet": "2000", "max_bet": "3000"}, "start with only"),
        ({"grids": ""}, "at least one grid"),
        ({"default_grid": "9x9"}, "Choose one of 2x2"),
        ({"min_bet": "200"}, "below the lowest"),
        ({"min_bet": "0.001"}, "finer than a cent"),
        ({"max_win": "50"}, "below the highest bet"),
        ({"max_win": "9" * 20}, "The most is"),
        ({"min_bet": "100", "max_win": "150"}, "passes the max win in one pick"),
    ],
)
def test_bad_maths_is_explained(designer, mines, changes, cause):
    answer = designer.edit(mines, **changes)
    assert cause in answer.text(".errorlist")
    assert mines.history.count() == 1


def test_a_document_over_the_limit_is_refused_and_kept(editor, mines, settings):
    settings.MAX_DOCUMENT_LENGTH = 5000
    answer = editor.edit(mines, design_document="x" * 5001)
    assert (answer.status, len(answer.text("#id_design_document"))) == (413, 5001)
    assert "the limit is 5,000" in answer.text(".errorlist")


def test_the_second_of_two_saves_is_told_and_keeps_its_text(editor, designer, mines):
    stale = editor.open_game(mines)
    designer.edit(mines, tagline="Theirs", design_document="Their text", published="", rtp="98")
    conflict = editor.submit(stale, design_document="My text")
    mines.refresh_from_db()
    assert mines.design_document == "Their text"
    assert f"Edit conflict: {designer.user.username}" in conflict.text(".verdict")
    assert conflict.text("#id_design_document") == "My text"

    assert editor.submit(conflict).status == 302
    mines.refresh_from_db()
    saved = (mines.design_document, mines.tagline, mines.published, mines.rtp)
    assert saved == ("My text", "Theirs", False, 9800)


def test_of_saves_at_the_same_moment_one_wins(transactional_db, mines):
    editors = [Staff("Editors") for _ in range(4)]
    barrier = threading.Barrier(len(editors))

    def save(staff):
        page = staff.open_game(mines)
        barrier.wait()
        status = staff.submit(page, tagline=staff.user.username).status
        connection.close()
        return status

    with ThreadPoolExecutor(len(editors)) as pool:
        assert sorted(pool.map(save, editors)) == [200, 200, 200, 302]


def test_a_revision_shows_who_and_what(editor, mines):
    editor.edit(mines, tagline=mines.tagline.replace("avoid", "<dodge>"), state="released")
    latest = editor.get(f"/admin/games/game/{mines.pk}/history/").one(".revision")
    assert editor.user.username in latest.h2.text
    assert [piece.text for piece in latest.select("del")] == ["avoid", "Maths Complete"]
    assert [piece.text for piece in latest.select("ins")] == ["<dodge>", "Released"]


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


def test_save_as_new_makes_a_playable_variant(editor, designer, mines):
    designer.edit(mines, _saveasnew="1", slug="wide", grids="8x2: 4", default_grid="", rtp="96")
    assert Player("wide").win(grid="8x2", mines=4).message == "cashed! $1.28"
    editor.edit(Game.objects.get(slug="wide"), _saveasnew="1", slug="copy", rtp="100")
    assert Player("copy").win(grid="8x2", mines=4).message == "cashed! $1.28"
    assert mines.rtp == 9700


def test_an_editor_can_add_a_page_with_no_engine(editor, player):
    page = editor.get("/admin/games/game/add/")
    editor.submit(page, title="Dice", slug="dice", designer="97 Plus", published="on")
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
