"""Measures Mines' RTP with no site, and no Django."""

from collections.abc import Callable

from games.ladder.simulation import play_many
from games.maths import simulation
from games.rules.rounds import Terms


def simulate(
    terms: Terms,
    picks: int,
    rounds: int,
    seed: int | None,
    *,
    real_rules: bool = False,
    on_progress: Callable[[int], None] | None = None,
) -> simulation.Report:
    fast = None if real_rules else play_many
    return simulation.simulate(terms, picks, rounds, seed, fast, on_progress)
