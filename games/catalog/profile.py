"""A game's maths in two figures: its volatility and its top multiplier."""

from bisect import bisect_left
from functools import lru_cache
from typing import NamedTuple

from games.engines import Engine
from games.models import Game
from games.rules import rounds, volatility
from games.rules.limits import Limits
from games.rules.rounds import Board


class Profile(NamedTuple):
    """Of the ways of playing that an allowed bet can reach."""

    lowest: str
    highest: str
    top_multiplier: int

    @property
    def volatility(self) -> str:
        return self.lowest if self.lowest == self.highest else f"{self.lowest} to {self.highest}"


def profile_of(game: Game) -> Profile | None:
    """None if it has no engine, or if the max win refuses every bet."""
    engine = game.engine_app
    return _profile(engine, game.grids, game.paid_rtp, Limits.of(game)) if engine else None


@lru_cache(maxsize=1024)
def _profile(engine: Engine, text: str, rtp: int, limits: Limits) -> Profile | None:
    # Not `Engine.offer`: the feed would push the games that are being played out of its cache.
    boards = engine.read_offer(text, rtp).boards.values()
    ways = [
        board.paying(picks, rtp) for board in boards for picks in ends_in_reach(board, rtp, limits)
    ]
    if not ways:
        return None
    deviations = [rounds.deviation(endings) for endings in ways]
    top = max(ending.multiplier for endings in ways for ending in endings)
    return Profile(volatility.level(min(deviations)), volatility.level(max(deviations)), top)


def ends_in_reach(board: Board, rtp: int, limits: Limits) -> set[int]:
    """The fewest and the most picks in reach. Each pick raises both the prize and the deviation."""
    count = bisect_left(board.depths, True, key=lambda n: not limits.highest_bet(board, n, rtp))
    return {board.depths[0], board.depths[count - 1]} if count else set()
