"""The session lab beside a plain loop over autoplay's own code, and its memory."""

import json
import os
import random
import statistics
import tempfile
import time
from dataclasses import replace

import django

from tests.autoplay import play_session
from tests.bench.memory import commands_running, peak_memory
from tests.site import Site

DOLLAR = 10**6
SESSIONS, GAMES = 100_000, 1000
PLAIN_SESSIONS = 50  # all of them would take most of an hour, so the plain loop's time is scaled


def evenings():
    """On a bankroll that lasts, so that no time is saved by sessions that stop."""
    from games import engines
    from games.maths.session_lab.forms import Session
    from games.rules.autoplay import Change, Plan, Reaction
    from games.rules.rounds import Limits

    limits = Limits(DOLLAR // 10, 100 * DOLLAR, 10_000 * DOLLAR)
    mines = engines.named("mines").board({"grid": "5x5", "mines": 3}, 9700)
    pegs = engines.named("plinko").board({"rows": 16, "risk": "high"}, 9700)
    flat = Plan(DOLLAR, DOLLAR // 10, GAMES, picks=3, turbo=True)
    rising = replace(flat, on_win=Reaction(Change.RESET), on_loss=Reaction(Change.RAISE, 10))
    for name, board, plan in (
        ("Mines, flat", mines, flat),
        ("Mines, raising on a loss", mines, rising),
        ("Plinko, flat", pegs, replace(flat, picks=0)),
    ):
        yield name, Session(board, 9700, limits, 10_000 * DOLLAR, plan)


def plain_seconds(session):
    started = time.perf_counter()
    for _ in range(PLAIN_SESSIONS):
        play_session(session, lambda game: random.randrange)
    return (time.perf_counter() - started) * SESSIONS / PLAIN_SESSIONS


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from games.maths.session_lab.summary import simulate

    for name, session in evenings():
        pairs = [(plain_seconds(session), simulate(session, SESSIONS, 1).seconds) for _ in range(3)]
        plain, ours = map(statistics.median, zip(*pairs, strict=True))
        print(f"{name}: plain {plain:,.0f} s, lab {ours:.1f} s, {plain / ours:,.0f}×")

    for sessions, games in ((SESSIONS, GAMES), (10_000_000, 50)):
        line = f"session --grid 5x5 --mines 3 --picks 3 --bankroll 10000 --games {games}"
        with (
            tempfile.TemporaryDirectory() as folder,
            peak_memory(commands_running("session")) as mb,
        ):
            run = Site(folder).run(*line.split(), "--sessions", sessions, "--format", "json")
        took = json.loads(run.stdout)["seconds"]
        print(f"{sessions:,} sessions of {games:,}: {took:.1f} s, peak {mb[0]:.0f} MB")
