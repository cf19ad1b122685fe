"""Fills a database with rounds that pass the audit. Run inside `minesite shell`."""

import json
import random
import time
import uuid
from datetime import timedelta

from django.db import connection, transaction
from django.db.models import F
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.guests import Guest
from accounts.models import LedgerEntry, User, Wallet
from games import host
from games.models import DemoLink, Game, Note, Round
from games.models.options import Stake
from games.rules.rounds import play_through
from games.summary import upkeep
from minesite.db.startup import prepare_database
from tests.player import Player

ROUNDS_A_GUEST = 1000
ROUNDS_A_NOTE = 20
ROUNDS_A_COMMIT = 25


def play(guest, rounds):
    choose, games = random.Random(1), list(Game.objects.order_by("id"))

    def play_one(number):
        game = choose.choice(games)
        stake = Stake(100_000, game.engine_app, choose.choice(list(game.offer.boards.values())))
        picks = choose.randint(1, 4)

        def play_on(state, draw):
            return play_through(state, picks, draw)

        host.start(guest=guest, game=game, number=number, stake=stake, then=play_on)

    # In one transaction, PostgreSQL would walk every old version of the wallet for each round.
    for first in range(1, rounds + 1, ROUNDS_A_COMMIT):
        with transaction.atomic():
            for number in range(first, min(first + ROUNDS_A_COMMIT, rounds + 1)):
                play_one(number)


def copy_rows(model, owner, original, **changes):
    fields = [
        field
        for field in model._meta.concrete_fields
        if field.name in changes or not field.primary_key
    ]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    sources = ", ".join("%s" if field.name in changes else f'"{field.column}"' for field in fields)
    values = [f.get_db_prep_save(changes[f.name], connection) for f in fields if f.name in changes]
    table = model._meta.db_table
    connection.cursor().execute(
        f"INSERT INTO {table} ({columns}) "
        f"SELECT {sources} FROM {table} WHERE {owner} = %s ORDER BY id",
        [*values, original.hex],
    )


def add_rounds(total, rounds_a_guest=ROUNDS_A_GUEST):
    """One guest plays real rounds, and copies of that guest are spread over the last 300 days."""
    prepare_database()
    player = Player(headers={"Host": "localhost"})
    guests = total // rounds_a_guest
    play(Guest(player.guest.id), rounds_a_guest)
    with transaction.atomic():
        for index in range(1, guests):
            copy, when = uuid.uuid4(), timezone.now() - timedelta(days=300 * (1 - index / guests))
            copy_rows(Wallet, "id", player.guest.id, id=copy)
            copy_rows(Round, "wallet_id", player.guest.id, wallet=copy, started_at=when)
            copy_rows(LedgerEntry, "wallet_id", player.guest.id, wallet=copy)
    staff = Client(headers={"Host": "localhost"})
    staff.force_login(User.objects.create_superuser("bench"))
    player.client.cookies.update(staff.cookies)
    return player


def one_long_record(rounds, days=90):
    """Prints the id of a guest whose rounds are spread over the days, and have been counted."""
    print(add_rounds(rounds, rounds).guest.id)
    for ago in range(days):
        numbers = (rounds - rounds * (ago + 1) // days + 1, rounds - rounds * ago // days)
        earlier = F("started_at") - timedelta(ago)
        Round.objects.filter(number__range=numbers).update(started_at=earlier)
    assert upkeep.catch_up(seconds=3600)
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")


def add_notes():
    """About rounds all through the record. Half came through a link, and a third are still new."""
    choose = random.Random(1)
    links = {
        game.pk: DemoLink.objects.create(game=game, label="Testers").pk
        for game in Game.objects.order_by("id")
    }
    rounds = Round.objects.annotate(place=F("pk") % ROUNDS_A_NOTE).filter(place=0).order_by("pk")
    notes = (
        Note(
            **round,
            link_id=choose.choice([links[round["game_id"]], None]),
            text="The last pick felt slow. " * choose.randint(1, 20),
            rating=choose.choice([None, 1, 2, 3, 4, 5]),
            done=choose.random() > 1 / 3,
        )
        for round in rounds.values("game_id", "wallet_id", round_id=F("pk"))
    )
    Note.objects.bulk_create(notes, batch_size=1000)


def lose_heavily_yesterday():
    """Puts Mines' RTP outside its band."""
    player = Player(headers={"Host": "localhost"})
    for _ in range(5):
        player.play("M", bet="100")
    Round.objects.filter(wallet=player.guest.id).update(started_at=timezone.now() - timedelta(1))


def cookies_of(player):
    return {name: f"{name}={cookie.value}" for name, cookie in player.client.cookies.items()}


def print_cookies(player):
    print(json.dumps(cookies_of(player)))


def fill(total):
    """For `make bench-scale`: also counts the rounds, and each page's queries."""
    player = add_rounds(total)
    lose_heavily_yesterday()
    add_notes()
    started = time.perf_counter()
    assert upkeep.catch_up(seconds=3600)
    counting = time.perf_counter() - started
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")  # as autovacuum would have done by now

    rounds_list, month_ago = "/admin/games/round/", timezone.localdate() - timedelta(30)
    yesterday = timezone.localdate() - timedelta(1)
    assert player.get("/admin/").one("#outside")
    pairs = {  # common, rare and empty ones
        "Game and outcome": "game=1&outcome=cashed",
        "Game and no such outcome": "game=1&outcome=landed",
        "Game and no such board": "game=2&grid=2x2",
        "Outcome and board": "outcome=max-win&grid=2x2",
        "Outcome and no such board": "outcome=mine&grid=8+rows",
        "Big win and board": "big_win=True&grid=5x5",
        "Big win and no such outcome": "big_win=True&outcome=mine",
        "Outcome and date": f"outcome=limit&until={month_ago}",
    }
    paths = {
        "List": rounds_list,
        "Filter by game": f"{rounds_list}?game={Game.objects.last().pk}",
        "Filter by outcome": f"{rounds_list}?outcome=max-win",
        "Filter by open": f"{rounds_list}?outcome=open",
        "Filter by grid": f"{rounds_list}?grid=2x2",
        "Filter by date": f"{rounds_list}?until={month_ago}",
        "Filter by big win": f"{rounds_list}?big_win=True",
        **{name: f"{rounds_list}?{query}" for name, query in pairs.items()},
        "Overview, 30 days": f"{rounds_list}overview/",
        "Overview, all time": f"{rounds_list}overview/?since=",
        "Mines, 30 days": f"{rounds_list}overview/1/",
        "Mines, all time": f"{rounds_list}overview/1/?since=",
        "Overview, yesterday": f"{rounds_list}overview/?since={yesterday}&until={yesterday}",
        "What moved Mines' RTP": f"{rounds_list}overview/1/?since=&movers=1",
        "Search by round id": f"{rounds_list}?q={total // 2}",
        "Search by guest id": f"{rounds_list}?q={player.guest.id}",
        "Home": "/admin/",
        "Notes": "/admin/games/note/",
        "New notes": "/admin/games/note/?done=no",
        "Notes by game": "/admin/games/note/?game=1",
        "Notes by link": "/admin/games/note/?link=1",
        "New notes by rating": "/admin/games/note/?done=no&rating=1",
        "A guest's history": "/history/",
    }
    queries = {name: count_queries(player.get, path) for name, path in paths.items()}
    queries["A move"] = count_queries(player.start, round=ROUNDS_A_GUEST + 1)
    player.post("quit")
    cookies = cookies_of(player)
    print(
        json.dumps({"paths": paths, "queries": queries, "cookies": cookies, "counting": counting})
    )


def count_queries(request, *args, **kwargs):
    with CaptureQueriesContext(connection) as captured:
        assert request(*args, **kwargs).status == 200
    return sum(query["sql"] not in ("BEGIN", "COMMIT") for query in captured)
