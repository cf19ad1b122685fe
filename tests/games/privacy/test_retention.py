import io
import time
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from accounts.models import Usage, Wallet
from games.models import Image, Studio
from games.privacy import retention
from tests.erased import age, assert_gone
from tests.player import Player


@pytest.fixture
def keeps_30_days(settings):
    settings.KEEP_DAYS = 30


def prune():
    call_command("prune", stdout=(out := io.StringIO()))
    return out.getvalue()


def test_it_is_off_unless_set(player):
    player.win()
    age(player.guest.id, days=5000)
    assert not retention.is_due()
    assert "idle guests are kept" in prune()
    assert Wallet.objects.exists()


def test_it_takes_only_those_who_have_been_idle_for_the_period(mines, keeps_30_days, monkeypatch):
    monkeypatch.setattr(retention, "CHUNK", 2)
    *idle, recent = players = [Player() for _ in range(4)]
    for player, move in zip(players, ("quit", "options", "start", "start"), strict=True):
        if move == "options":
            player.post(move, sound="no")
        else:
            player.play("S" if move == "start" else "M")
        age(player.guest.id, days=29.99 if player is recent else 30.01)
    assert retention.is_due()
    assert prune() == "Erased 3 guests.\n"
    assert [wallet.pk for wallet in Wallet.objects.all()] == [recent.guest.id]
    for player in idle:
        assert_gone(player.guest.id)
    assert idle[0].start(round=1).status == 409


@pytest.mark.parametrize(
    ("before", "lately"),
    [
        (lambda p: p.play("M"), lambda p: p.start()),
        (lambda p: p.start("S"), lambda p: p.pick(0)),
        (lambda p: p.start("M"), lambda p: p.pick(0)),
        (lambda p: p.start(), lambda p: p.post("quit")),
        (lambda p: p.play("M"), lambda p: p.post("refill")),
    ],
    ids=["bet", "safe pick", "mine", "forfeit", "refill"],
)
def test_any_play_within_the_period_keeps_a_guest(player, keeps_30_days, before, lately):
    before(player)
    age(player.guest.id, days=400)
    assert lately(player).status == 200
    assert not retention.is_due()
    prune()
    assert Wallet.objects.exists()


def test_a_guest_who_comes_back_after_being_listed_is_kept(player, keeps_30_days, monkeypatch):
    player.play("M")
    age(player.guest.id, days=31)
    locked = Wallet.objects.locked

    def play_first(guest_id):
        monkeypatch.setattr(Wallet.objects, "locked", locked)
        assert player.start().status == 200
        return locked(guest_id)

    monkeypatch.setattr(Wallet.objects, "locked", play_first)
    prune()
    assert player.round.is_open


def test_unused_images_are_kept_and_can_be_listed(mines, editor):
    def image(name):
        added = timezone.now() - timedelta(days=999)
        return Image.objects.create(key=name * 32, name=name, width=1, height=1, created_at=added)

    def listed(query):
        page = editor.get(f"/admin/games/image/{query}")
        return [name.text for name in page.soup.select(".field-name")]

    in_old_revision, logo, _ = map(image, "abc")
    for text in (in_old_revision.markdown, ""):
        mines.design_document = text
        mines.save()
    Studio(pk=1, logo=logo.key).save()
    assert not retention.is_due()
    prune()
    assert listed("") == ["c", "b", "a"]
    assert listed("?uses__isempty=1") == ["c"]


def test_addresses_go_even_if_nobody_else_comes(db):
    hour = int(time.time()) // 3600
    for ago in (0, 3):
        Usage.objects.create(hour=hour - ago, action="new wallets", address=f"192.0.2.{ago}")
    assert retention.is_due()
    prune()
    assert [usage.address for usage in Usage.objects.all()] == ["192.0.2.0"]
