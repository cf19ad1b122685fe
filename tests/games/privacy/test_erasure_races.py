"""SQLite hides a missing row lock, so these matter most when they run on PostgreSQL."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from django.db import connection, transaction

from accounts.models import Tombstone, Wallet
from games import erasure
from games.models import GameDay
from games.privacy import retention
from games.summary import upkeep
from games.table.devices import Link
from tests.erased import age, assert_gone, faults
from tests.player import Player

pytestmark = pytest.mark.usefixtures("transactional_db")

TRIES = 6


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(erasure, "BATCH", 2)
    monkeypatch.setattr(erasure, "REST", 0)
    monkeypatch.setattr(upkeep, "BATCH", 3)


def together(*jobs):
    barrier = threading.Barrier(len(jobs))

    def run(job):
        try:
            connection.ensure_connection()
            barrier.wait()
            return job()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


@pytest.mark.parametrize("rounds_before", [0, 3])
def test_an_erasure_racing_the_guests_moves(mines, rounds_before):
    for _ in range(TRIES):
        player = Player()
        player.post("options", sound="no")  # so that there is a wallet to erase
        for _ in range(rounds_before):
            player.play("M")

        def play(player=player):
            number = rounds_before + 1
            while (answer := player.start(round=number)).status == 200:
                if (answer := player.post("quit", round=number)).status != 200:
                    break
                number += 1
            return answer.status, answer.message

        erase = partial(erasure.forget, player.guest)
        refusal, *_ = together(play, erase, erase)
        assert refusal == (409, "That wallet has been erased. You are now a new guest.")
        assert_gone(player.guest.id)
    assert not Wallet.objects.exists()


def test_a_move_that_waited_for_the_lock_finds_the_wallet_closed(player):
    player.play("M")
    is_closed = threading.Event()

    def close_slowly():
        with transaction.atomic():
            erasure.close(player.guest.id)
            is_closed.set()
            time.sleep(0.3)

    def move():
        is_closed.wait()
        return player.start(round=2).status

    assert together(close_slowly, move) == [None, 409]
    erasure.finish(player.guest.id)
    assert_gone(player.guest.id)


@pytest.mark.parametrize("has_played", [False, True])
def test_an_erasure_racing_a_device_link(mines, has_played):
    for _ in range(TRIES):
        player, phone = Player(), Player()
        if has_played:
            player.play("S")
        use_link = partial(phone.client.post, Link.to(player.guest, []).path)
        forget = partial(player.client.post, "/privacy/erase/", {"confirm": "yes"})
        used, forgotten = together(use_link, forget)
        assert (used.status_code, forgotten.status_code) in ((302, 302), (410, 302))
        if not (has_played or Tombstone.exists_for(player.guest.id)):  # there was no wallet yet
            assert phone.start(round=1).status == 200
            continue
        assert phone.start(round=1).status == (409 if used.status_code == 302 else 200)
        assert_gone(player.guest.id)


def test_erasures_racing_the_overviews_counting_and_an_audit(mines):
    stayer = Player()
    for done in range(1, TRIES + 1):
        leavers = [Player(), Player()]
        for player in (stayer, *leavers):
            player.win()
        upkeep.catch_up()
        for player in (*leavers, stayer, *leavers):
            player.play("M")
        leavers[0].start()
        erasures = [partial(erasure.forget, player.guest) for player in leavers]
        found, *_ = together(faults, upkeep.catch_up, upkeep.catch_up, *erasures)
        assert found == []
        assert upkeep.catch_up()
        assert list(GameDay.objects.values_list("rounds", "players")) == [(2 * done, 1)]
        for player in leavers:
            assert_gone(player.guest.id)


def test_two_nodes_prune_while_guests_come_back(mines, settings):
    settings.KEEP_DAYS = 30
    for _ in range(TRIES):
        idle, *returning = players = [Player() for _ in range(4)]
        for player in players:
            player.play("M")
            age(player.guest.id, days=31)
        upkeep.forget()
        upkeep.catch_up()
        moves = [partial(player.start, round=2) for player in returning]
        _, _, *answers = together(retention.prune, retention.prune, *moves)
        for player, answer in zip(returning, answers, strict=True):
            assert answer.status == (200 if Wallet.objects.filter(pk=player.guest.id) else 409)
        assert_gone(idle.guest.id)
