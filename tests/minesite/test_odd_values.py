"""Every public route and form, with one or two fields made odd."""

from random import Random

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from hypothesis import given, settings
from hypothesis import strategies as st

from accounts.models import LedgerEntry
from games.models import Game
from tests.odd import odd_changes, odd_text, odd_values
from tests.player import assert_books_balance

STAKE = {"round": "2", "bet": "1", "grid": "3x3", "mines": "1"}
RUN = STAKE | {"games": "5", "picks": "2", "turbo": "yes", "stop_on_win": "5", "stop_on_loss": "5"}
RUN |= {"on_win": "raise", "on_win_percent": "5", "on_loss": "up", "tiles": ["0", "1"]}
OPTIONS = STAKE | {"instant": "yes", "adjust": "up", "reveal_map": "yes", "show_odds": "no"}
OPTIONS |= {"sound": "no", "bet_change": "1", "scene_colour": "plum", "tile_colour": "sky"}
SEEDS = {"server_seed": "a", "client_seed": "b", "commitment": "0" * 64, "picks": "1", "rtp": "97"}
PLAY = "/games/mines/play/"
FORMS = {
    f"POST {PLAY}start/": STAKE | {"commitment": ""},
    f"POST {PLAY}reveal/": {"round": "2", "tile": "4"},
    f"POST {PLAY}cash-out/": {"round": "2"},
    f"POST {PLAY}quit/": {"round": "2"},
    f"POST {PLAY}refill/": {"round": "2"},
    f"POST {PLAY}options/": OPTIONS | {"pinned_seed": "x"},
    f"POST {PLAY}autoplay/": RUN,
    f"POST {PLAY}autoplay/step/": {"run": "x", "round": "2", "client_seed": "x", "commitment": ""},
    f"POST {PLAY}autoplay/stop/": {"run": "x"},
    f"POST {PLAY}note/": {"text": "x", "rating": "3", "name": "x", "about": ""},
    f"GET {PLAY}note/": {"about": "1"},
    f"POST {PLAY}simulate/": STAKE | {"picks": "1", "rounds": "10", "simulation_seed": "1"},
    "POST /games/mines/odds/check/": {
        "table": "1,1,1.03",
        "table_grid": "5x5",
        "table_rtp": "99",
        "table_mines": "1",
        "table_column": "column 3",
    },
    "POST /admin/login/": {"username": "x", "password": "x", "next": "/admin/"},
    f"GET {PLAY}": {"after": "1"},
    f"GET {PLAY}state/": {"lost": "1"},
    "GET /games/mines/odds/": {"grid": "3x3", "mines": "1", "picks": "1", "rtp": "9", "paid": "1"},
    "GET /games/mines/sessions/": RUN
    | {"bankroll": "9", "sessions": "9", "seed": "1", "b_bet": "1"},
    "GET /games/coin-toss/report/": {"against": "towers", "part": "1"},
    "GET /games/towers/odds/par.csv": {"rtp": "96"},
    "GET /verify/": STAKE | SEEDS,
    "GET /history/": {"game": "mines", "outcome": "mine", "page": "1"},
    "GET /history/export.csv": {"game": "mines", "outcome": "mine"},
    "GET /rounds/{id}/": {"step": "0"},
}
PAGES = ("/", "/games/{}/", "/games/{}/play/", "/games/{}/odds/par.csv", "/rounds/{}/record.json")
PAGES += ("/games/towers/odds/{}/", "/shared/{}/", "/device/{}/")
READS = ("SELECT", "SAVEPOINT", "RELEASE", "ROLLBACK")


def money_and_picks(player):
    seat = player.seat
    return seat.wallet.balance, LedgerEntry.objects.count(), seat.round.pick_count


def cookies_of(player):
    return {name: cookie.value for name, cookie in player.client.cookies.items()}


@pytest.mark.parametrize("route", FORMS)
def test_no_odd_value_gives_a_500_or_moves_money(player, route):
    Game.objects.update(takes_notes="note" in route)
    player.play("M")
    method, path = route.format(id=player.round.pk).split()
    if path.endswith(("reveal/", "cash-out/", "quit/")):
        player.play("S")
    before = money_and_picks(player)
    assert player.state().status == 200
    send = player.client.post if method == "POST" else player.client.get
    random = Random(route)
    for change in odd_changes(list(FORMS[route])):
        if change == {"tile": "\uff11"}:  # a full-width digit is read as a digit
            continue
        with transaction.atomic():
            headers = random.choice([{"HX-Request": "true"}, {}])
            cookies = cookies_of(player)
            with CaptureQueriesContext(connection) as queries:
                response = send(path, FORMS[route] | change, headers=headers)
            assert response.status_code < 500, change
            assert money_and_picks(player) == before, change
            # If nothing was stored, the table is the one that has been drawn already.
            only_read = all(query["sql"].startswith(READS) for query in queries)
            if not only_read or cookies_of(player) != cookies:
                assert player.state().status == 200
            transaction.set_rollback(True)


@settings(max_examples=60)
@given(st.sampled_from(PAGES), odd_text)
def test_no_odd_address_or_cookie_gives_a_500(client, mines, page, value):
    client.cookies["guest"] = client.cookies["sessionid"] = value.encode("unicode_escape").decode()
    assert client.get(page.format(value)).status_code < 500


@pytest.mark.parametrize("turbo", ["yes", "no"])
def test_a_real_runs_step_with_odd_values_plays_once_or_not_at_all(player, turbo):
    player.play("M")
    token = player.post("autoplay", **RUN | {"turbo": turbo}).run
    fields = {"run": token, "round": "2", "client_seed": "x", "commitment": ""}
    statuses = set()

    @settings(max_examples=60)
    @given(st.dictionaries(st.sampled_from(list(fields)[1:]), odd_values, min_size=1, max_size=2))
    def check(change):
        with transaction.atomic():
            status = player.post("autoplay/step", **fields | change).status
            statuses.add(status)
            assert player.round.number == (2 if status == 200 else 1)
            assert_books_balance()
            transaction.set_rollback(True)

    check()
    assert statuses == {200, 409, 422}
