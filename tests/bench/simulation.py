"""Maths Sim beside a plain loop, and its memory over 100 million rounds."""

import json
import random
import statistics
import tempfile
import time

from games.mines.engine.board import Board
from games.mines.lab.simulation import simulate
from games.rules.rounds import NO_MAX_WIN, Terms
from tests.bench.memory import commands_running, peak_memory
from tests.site import Site

ROUNDS = 1_000_000


def plain_loop():
    wins = 0
    for _ in range(ROUNDS):
        for hidden in (25, 24, 23):
            if random.randrange(hidden) < 3:
                break
        else:
            wins += 1
    return wins


def vectorised():
    return simulate(Terms(Board(5, 5, 3), 9700, 10**6, NO_MAX_WIN), 3, ROUNDS, seed=1)


def seconds(job):
    started = time.perf_counter()
    job()
    return time.perf_counter() - started


if __name__ == "__main__":
    pairs = [(seconds(plain_loop), seconds(vectorised)) for _ in range(7)]
    plain, ours = map(statistics.median, zip(*pairs, strict=True))
    print(f"Plain loop {plain * 1000:.0f} ms, Maths Sim {ours * 1000:.1f} ms")
    print(f"Speed-up: {plain / ours:.0f}×")

    line = "simulate --grid 5x5 --mines 3 --picks 3 --rounds 100000000 --format json"
    with tempfile.TemporaryDirectory() as folder, peak_memory(commands_running("simulate")) as peak:
        report = json.loads(Site(folder).run(*line.split()).stdout)
    print(f"100 million rounds: {report['seconds']:.1f} s, peak {peak[0]:.0f} MB")
