"""A program may post the forms without the hidden fields that a browser sends."""

import pytest

from games.models import DemoLink, Game, Studio

IDEA = {
    "title": "Dice",
    "slug": "dice",
    "designer": "Us",
    "state": "idea",
    "scene_colour": "ocean",
    "tile_colour": "sky",
    "round_over_delay": 500,
}


def post(staff, path, **fields):
    assert staff.client.post(f"/admin/games/{path}/", fields).status_code == 302


def test_a_repeated_post_adds_one_game(editor):
    for slug in ("dice", "dice", "dice-2"):
        post(editor, "game/add", **IDEA | {"slug": slug})
    assert Game.history.filter(title="Dice").count() == 2


def test_the_address_fills_in_a_new_games_form(editor):
    assert editor.get("/admin/games/game/add/?title=Dice").one("#id_title")["value"] == "Dice"


def test_each_post_replaces_what_is_stored(superuser, mines):
    link = DemoLink.objects.create(game=mines, label="Press")
    for text in ("One", "Two", "One"):
        post(superuser, "studio/1/change", name="Moth", headline="Games", about=text)
        post(superuser, f"demolink/{link.pk}/change", label=text)
        assert (Studio.objects.get().about, DemoLink.objects.get().label) == (text, text)


@pytest.mark.parametrize("game_id", ["999", "abc", "9" * 25])
def test_a_game_that_never_was_leads_home_as_any_missing_row_does(editor, game_id):
    answer = editor.client.get(f"/admin/games/game/{game_id}/change/", follow=True)
    assert answer.redirect_chain == [("/admin/", 302)]
    assert "There is no such game." in answer.text
