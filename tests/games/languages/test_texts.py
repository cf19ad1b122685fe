"""Staff's taglines and rules in each language, and a demo link's language and currency."""

from games.models import DemoLink, Game
from tests.player import Player
from tests.staff import Staff


def test_every_starter_has_its_texts_in_all_four_languages(mines):
    names = (*Game.TRANSLATED_TAGLINES, *Game.TRANSLATED_RULES)
    for game in Game.objects.exclude(engine="coin"):
        assert [name for name in names if not getattr(game, name)] == [], game
        for figure in ("{{rtp}}", "{{max_win}}"):
            assert {figure in getattr(game, name) for name in Game.TRANSLATED_RULES} == {
                figure in game.how_it_plays
            }


def test_a_translation_shows_and_a_missing_one_is_marked_as_english(editor, mines):
    fingerprint, player = mines.fingerprint, Player()
    editor.edit(mines, tagline_de="Räum <auf>", how_it_plays_de="Bis {{max_win}}", tagline_es="")
    editor.edit(mines, how_it_plays_es="")
    assert mines.fingerprint == fingerprint

    german = player.get("/games/mines/?lang=de&currency=EUR")
    assert german.text(".lead[lang=de]") == "Räum <auf>"
    assert german.text("[aria-labelledby=how] .prose[lang=de]") == "Bis 10.000,00 €"
    assert not german.one("[aria-labelledby=how] .in-english")
    assert player.table().text(".slide-rules .prose") == "Bis 10.000,00 €"
    assert player.get("/?q=raum").text(".games h2") == "Mines"

    spanish = player.get("/games/mines/?lang=es")
    assert spanish.text(".lead[lang=en]") == mines.tagline
    assert "Set your stake" in spanish.text("[aria-labelledby=how] .in-english + [lang=en]")


def test_two_translators_saves_are_both_kept_and_can_be_reverted(editor, mines):
    other, first = Staff("Editors"), mines.history.latest()
    opened = other.open_game(mines)
    editor.edit(mines, how_it_plays_de=f"Oben\n\n{mines.how_it_plays_de}")
    other.submit(opened, tagline_es="Hola")
    mines.refresh_from_db()
    assert mines.how_it_plays_de == f"Oben\n\n{first.how_it_plays_de}".rstrip()
    assert mines.tagline_es == "Hola"

    page = editor.get(f"/admin/games/game/{mines.pk}/history/{first.pk}/")
    assert "How it plays in German" in page.text()
    editor.submit(page, "#content form")
    mines.refresh_from_db()
    assert (mines.how_it_plays_de, mines.tagline_es) == (first.how_it_plays_de, first.tagline_es)


def test_a_demo_link_takes_a_language_and_a_real_currency(editor, mines):
    form, fields = "#demolink_form", {"game": mines.pk, "label": "Rio", "language": "pt-br"}
    page = editor.get("/admin/games/demolink/add/")
    assert "ISO 4217" in editor.submit(page, form, currency="XYZ", **fields).text(".errorlist")
    editor.submit(page, form, currency="brl", **fields)
    assert DemoLink.objects.values_list("language", "currency").get() == ("pt-br", "BRL")
