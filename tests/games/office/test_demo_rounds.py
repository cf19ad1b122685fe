"""Editors read the rounds played through demo links, and nothing else of the record."""

import csv
import io
from datetime import timedelta

import pytest
from django.utils import timezone

from games.history import share_links
from games.models import Game, Round
from tests.player import AnyPlayer

LIST = "/admin/games/round/"


@pytest.fixture
def rounds(player, link):
    """One guest's round through the link, and their others before and after it."""
    player.win(grid="5x5", mines=2)
    player.get(link.get_absolute_url())
    player.win()
    demo = player.round
    del player.client.cookies["demos"]
    player.win()
    AnyPlayer(Game.objects.get(slug="towers")).finish()
    return demo, list(Round.objects.exclude(pk=demo.pk))


def listed(staff, query=""):
    page = staff.get(f"{LIST}?{query}")
    assert page.status == 200, query
    return [int(cell.text) for cell in page.soup.select("#result_list .field-id")]


def exported(staff, query=""):
    text = staff.client.get(f"{LIST}export.csv?{query}").getvalue().decode()
    return [int(row["id"]) for row in csv.DictReader(io.StringIO(text))]


def test_lists_searches_and_exports_have_only_those(rounds, editor, link):
    demo, others = rounds
    guest = f"q={demo.wallet_id}"
    for query in ("", guest, f"link={link.pk}", f"game={demo.game_id}&outcome=cashed&grid=3x3"):
        assert listed(editor, query) == exported(editor, query) == [demo.pk], query
    for other in others:
        for query in (f"q={other.pk}", f"q={share_links.path(other)}&outcome=mine"):
            assert listed(editor, query) == exported(editor, query) == []
            assert not editor.get(f"{LIST}?{query}").one(".warning")
    assert listed(editor, "grid=5x5") == []
    page = editor.get(LIST)
    assert not {"5x5", "Towers"} & set(page.text("#changelist-filter").split())
    assert not page.one("a[href*=wallet], a[href*=overview]")
    lookup = "/admin/autocomplete/?app_label=games&model_name=note&field_name="
    assert not editor.client.get(f"{lookup}round&term={others[0].pk}").json()["results"]
    assert editor.get(f"{lookup}wallet").status == 403


def test_newer_rounds_of_the_public_do_not_crowd_them_out(rounds, editor, monkeypatch):
    demo, _ = rounds
    monkeypatch.setattr("games.office.records.rounds.RoundAdmin.list_per_page", 1)
    Round.objects.filter(pk=demo.pk).update(started_at=timezone.now() - timedelta(days=3))
    assert listed(editor) == [demo.pk]


def test_only_those_open_and_without_the_guests_balance(rounds, editor, reviewer):
    demo, others = rounds
    pages = ("/rounds/{}/", f"{LIST}{{}}/change/")
    for path in (*pages, "/rounds/{}/record.json"):
        assert editor.get(path.format(demo.pk)).status == 200
        for other in others:
            for headers in ({}, {"HX-Request": "true"}):
                assert editor.get(path.format(other.pk), headers=headers).status == 404
    for path in pages:
        assert "Balance" in reviewer.get(path.format(demo.pk)).text()
        page = editor.get(path.format(demo.pk))
        assert ("Balance" in page.text(), page.one("a[href*=wallet], #report")) == (False, None)


def test_a_links_charts_open_and_its_games_do_not(rounds, editor, link):
    charts = editor.get(f"/admin/games/demolink/{link.pk}/change/").one("a[href*=overview]")
    page = editor.get(charts["href"])
    assert "Rounds played out 1 " in page.one("#play dl").words
    assert not page.one("a[href*=overview]")
    for rest in ("", f"{link.game_id}/", f"{link.game_id}/0/", f"0/{link.pk}/"):
        for query in ("", "?movers=1"):
            assert editor.get(f"{LIST}overview/{rest}{query}").status in (403, 404), rest


def test_only_a_links_own_rounds_explain_its_rtp(rounds, editor, link):
    demo, _ = rounds
    page = editor.get(f"{LIST}overview/{link.game_id}/{link.pk}/?movers=1")
    assert [each.text for each in page.soup.select("#movers .game a")] == [f"#{demo.pk}"]
    assert str(demo.wallet_id) not in page.response.text
    for href in {each["href"] for each in page.soup.select("#content a[href^='/']")}:
        assert editor.get(href).status == 200, href
