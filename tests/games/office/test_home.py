from datetime import timedelta

import pytest
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import ClosedWallet
from games.models import DemoLink, Game, Note, Round
from games.summary import upkeep
from tests.factories import GameFactory
from tests.player import Player
from tests.staff import Staff

EVERY_CARD = ["lapsed", "new-notes", "draft-games", "live-links", "today"]


def rows(page, card):
    return [" ".join(row.text.split()) for row in page.soup.select(f"#{card} li")]


@pytest.fixture
def busy(mines, player):
    """Something for every card: two rounds in public today, one long ago, and one by a link."""
    player.play("M", bet="50")
    Round.objects.update(started_at=timezone.now() - timedelta(1))
    player.play("M", bet="2")
    player.win("S", bet="1")
    link, tester = DemoLink.objects.create(game=mines, label="Testers"), Player()
    tester.get(link.get_absolute_url())
    tester.play("M", bet="4")
    Note.objects.create(game=mines, text="<b>Slow</b> 🐌", name="Zoë", rating=2)
    mines.sign_offs.create(name="Ada King", fingerprint="0" * 64)
    GameFactory(title="Pirates", published=False)


@pytest.mark.parametrize(
    ("role", "cards"),
    [
        ({"is_superuser": True}, ["outside", *EVERY_CARD]),
        ({"group": "Editors"}, EVERY_CARD),
        ({"group": "Reviewers"}, ["outside", "new-notes", "today"]),
        ({}, []),
    ],
)
def test_each_role_sees_its_own_cards_and_can_follow_every_link(busy, role, cards):
    staff = Staff(**role)
    page = staff.get("/admin/")
    assert [card["id"] for card in page.soup.select(".home .card")] == cards
    for href in {link["href"] for link in page.soup.select("#content a")}:
        assert staff.get(href, follow=True).status == 200, href


def test_a_reviewer_sees_all_of_todays_play_and_an_editor_only_the_links(busy, reviewer, editor):
    everyone = "Mines 3 rounds by 2 players · $7.00 wagered, $1.09 paid"
    assert rows(reviewer.get("/admin/"), "today") == [everyone]
    testers = "Testers 1 round by 1 player · $4.00 wagered, $0.00 paid"
    assert rows(editor.get("/admin/"), "today") == [testers]


def test_only_what_needs_attention_is_listed(busy, mines, editor):
    Note.objects.create(game=mines, text="Dealt with", done=True)
    DemoLink.objects.create(game=mines, label="Revoked", revoked=True)
    DemoLink.objects.create(game=mines, label="Expired", expires_at=timezone.now())
    GameFactory(title="Shelved", published=False, state="retired")
    first = Game.objects.get(title="Pirates")
    GameFactory(title="Newer", published=False)
    editor.edit(first, title="Pirates II")
    towers = Game.objects.get(slug="towers")
    towers.sign_offs.create(name="Ada King", fingerprint=towers.fingerprint)
    towers.sign_offs.create(name="Ada King", fingerprint="of maths that was then reverted")

    page = editor.get("/admin/")
    titles = {
        card: [each.text for each in page.soup.select(f"#{card} li a > bdi")]
        for card in EVERY_CARD[:4]
    }
    assert titles == {
        "lapsed": ["Mines"],
        "new-notes": ["<b>Slow</b> 🐌"],
        "draft-games": ["Pirates II", "Newer"],
        "live-links": ["Testers"],
    }
    assert "Mines · Zoë · ★★☆☆☆ · 0 minutes ago" in rows(page, "new-notes")[0]


def test_more_of_everything_takes_no_more_queries(busy, mines, superuser):
    def visit():
        superuser.get("/admin/")
        with CaptureQueriesContext(connection) as queries:
            return superuser.get("/admin/"), len(queries)

    _, before = visit()
    Note.objects.bulk_create(Note(game=mines, text=f"Note {n}") for n in range(120))
    for _ in range(6):
        game = GameFactory(playable=True, published=False)
        game.sign_offs.create(name="Ada King", fingerprint="0" * 64)
        DemoLink.objects.create(game=game, label="More")
    page, after = visit()
    assert after == before
    assert [each.text for each in page.soup.select(".count")][1:] == ["7", "99+", "7", "7"]
    assert [len(rows(page, card)) for card in EVERY_CARD[:4]] == [5] * 4
    assert rows(page, "new-notes")[0].startswith("Note 119")


def test_it_opens_while_the_rounds_cannot_be_counted(busy, reviewer, monkeypatch):
    def locked(seconds):
        raise OperationalError("database is locked")

    monkeypatch.setattr(upkeep, "catch_up", locked)
    page = reviewer.get("/admin/")
    assert rows(page, "today") == ["Some rounds are not counted yet. Reload for more."]


@pytest.mark.parametrize(
    ("ago", "period"), [(0, "today"), (1, "yesterday"), (6, "in the last 7 days"), (7, None)]
)
def test_an_rtp_outside_its_band_is_listed_once_for_a_week(player, reviewer, ago, period):
    player.play("M", bet="50")
    Round.objects.update(started_at=timezone.now() - timedelta(ago))
    page = reviewer.get("/admin/")
    listed = [row.split(" 1 round")[0] for row in rows(page, "outside")]
    assert listed == ([f"Mines paid 0.00% {period}"] if period else [])
    if period:
        assert player.guest.id.hex[:8] in reviewer.get(page.one("#outside a")["href"]).text(
            "#movers"
        )


def test_an_rtp_inside_its_band_is_not_listed(player, reviewer):
    player.win()
    assert not reviewer.get("/admin/").one("#outside")


def test_it_leaves_a_leavers_rounds_for_the_erasure_to_take_out(player, reviewer, monkeypatch):
    player.play("M")
    upkeep.catch_up()
    ClosedWallet.objects.create(pk=player.guest.id)
    monkeypatch.delattr(upkeep, "uncount")
    assert "not counted yet" in reviewer.get("/admin/").text("#today")


def test_the_other_lists_have_names_that_staff_know(superuser):
    listed = {link.text for link in superuser.get("/admin/").soup.select(".home-lists th a")}
    assert listed >= {"Rounds", "Wallets", "Ledger entries", "Users", "Groups"}
    assert listed >= {"Failed sign-ins", "Successful sign-ins"}
    crumbs = superuser.get("/admin/axes/accessattempt/").text(".breadcrumbs")
    assert crumbs.split(" \u203a ") == ["Home", "Sign-ins", "Failed sign-ins"]
