"""Many rounds of a step game at once."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from games.ladder.rules import Ladder
from games.maths.simulation import Draws


def play_many(board: Ladder, picks: int, rounds: int, draws: Draws) -> list[int]:
    endings = [0] * picks
    for made, mines in enumerate(reveal_many(board, picks, rounds, draws)):
        endings[made] = int(np.count_nonzero(mines))
    return [*endings, rounds - sum(endings)]


def reveal_many(board: Ladder, picks: int, rounds: int, draws: Draws) -> Iterator[NDArray[np.bool]]:
    """For each pick in turn: which of the rounds that are still going hit a mine."""
    for below in board.ranges[:picks]:
        mines = draws(below, rounds) < board.mines
        yield mines
        rounds -= int(np.count_nonzero(mines))
        if not rounds:
            return
