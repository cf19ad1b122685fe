"""Kept for outside programs. The site uses `games.maths.simulation`."""

from collections.abc import Callable
from typing import cast

from games.ladder.simulation import play_many, reveal_many
from games.maths import simulation
from games.mines.engine.board import Board
from games.mines.lab.par import Rung
from games.rules.rounds import ONE_TIMES, Terms

__all__ = ["Report", "reveal_many", "simulate"]


class Report(simulation.Report):
    @property
    def rung(self) -> Rung:
        """Where a round banks: the picks asked for, or fewer under the max win."""
        return Rung(cast(Board, self.terms.board), self.picks, self.terms.rtp)

    @property
    def checkpoints(self) -> list[tuple[int, int]]:
        """Rounds and wins so far."""
        return [(sum(counts), counts[-1]) for counts in self.so_far]

    def rtp_at(self, hit_rate: float) -> float:
        return hit_rate * self.rung.multiplier / ONE_TIMES * 100


def simulate(
    terms: Terms,
    picks: int,
    rounds: int,
    seed: int | None,
    *,
    real_rules: bool = False,
    on_progress: Callable[[int], None] | None = None,
) -> Report:
    fast = None if real_rules else play_many
    return Report(**vars(simulation.simulate(terms, picks, rounds, seed, fast, on_progress)))
