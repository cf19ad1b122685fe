import io
import logging
import time

import pytest
from django.conf import settings as live_settings
from django.db import OperationalError

from accounts import limits
from accounts.models import Usage, Wallet
from games.ladder.rules import Climb
from games.models import Game
from tests.player import Player


@pytest.fixture
def two_an_hour(settings):
    settings.HOURLY_LIMITS = dict.fromkeys(live_settings.HOURLY_LIMITS, 2)


def test_new_wallets_are_limited_by_address_and_forwarded_headers_are_ignored(mines, two_an_hour):
    players = [Player(headers={"X-Forwarded-For": f"192.0.2.{n}"}) for n in range(3)]
    answers = [player.start() for player in players]
    assert [answer.status for answer in answers] == [200, 200, 429]
    assert "Too many new wallets" in answers[-1].message
    assert 0 < int(answers[-1].response["Retry-After"]) <= 3600
    assert Wallet.objects.count() == 2
    assert players[0].post("quit").status == Player(REMOTE_ADDR="192.0.2.7").start().status == 200


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("play/simulate/", {"bet": 1, "grid": "3x3", "mines": 1, "picks": 1, "rounds": 10}),
        ("odds/check/", {"table": "1,1,1.03"}),
    ],
)
def test_simulations_and_table_checks_are_limited(player, two_an_hour, path, fields):
    answers = [player.client.post(f"/games/mines/{path}", fields) for _ in range(3)]
    assert [answer.status_code for answer in answers] == [200, 200, 429]
    assert 0 < int(answers[-1]["Retry-After"]) <= 3600


def test_a_limit_covers_an_ipv6_network_and_lapses(db, two_an_hour, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 3600 * 10 + 3000)
    for address in ("2001:db8::1", "2001:db8::2"):
        limits.spend("simulations", address)
    with pytest.raises(limits.TooMany, match="in 10 min"):
        limits.spend("simulations", "2001:db8::3")
    monkeypatch.setattr(time, "time", lambda: 3600 * 12)
    limits.spend("simulations", "2001:db8::3")
    assert Usage.objects.get().count == 1


@pytest.mark.parametrize("htmx", [True, False])
def test_a_request_over_the_size_limit(player, htmx):
    answer = player.start(htmx=htmx, padding="x" * 2**21)
    assert (answer.status, player.round) == (413, None)
    assert "2,097,152 bytes" in answer.response.text


def test_rotating_the_secret_key_keeps_the_wallet(player, settings):
    player.play("S")
    settings.SECRET_KEY_FALLBACKS, settings.SECRET_KEY = [settings.SECRET_KEY], "a new key"
    assert player.table().phase == "playing"
    settings.SECRET_KEY_FALLBACKS = []
    assert player.post("cash-out").message == "cashed! $1.09"


@pytest.mark.parametrize(("error", "status"), [(RuntimeError, 500), (OperationalError, 503)])
def test_an_error_is_logged_with_the_rounds_id_and_no_secret(mines, monkeypatch, error, status):
    player = Player(raise_request_exception=False)
    player.start()
    seed = player.seat.wallet.server_seed

    def fail(*args):
        raise error(f"Failing row contains ({seed})")

    monkeypatch.setattr(Climb, "pick", fail)
    [console] = (each for each in logging.getLogger().handlers if each.name == "console")
    monkeypatch.setattr(console, "stream", log := io.StringIO())
    page = player.pick(0, htmx=False)
    assert (page.status, page.text(".brand")) == (status, "97 Plus")
    assert f"Round id {player.round.pk}" in log.getvalue()
    assert seed not in log.getvalue()
    assert player.client.cookies["guest"].value not in log.getvalue()


def test_healthz(client, db, monkeypatch):
    assert client.get("/healthz").status_code == 200

    def fail():
        raise OperationalError

    monkeypatch.setattr(Game.objects, "exists", fail)
    assert client.get("/healthz").status_code == 503
