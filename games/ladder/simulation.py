"""Many rounds of a step game at once."""

import numpy as np

from games.ladder.rules import Ladder
from games.maths.simulation import Draws


def play_many(board: Ladder, picks: int, rounds: int, draws: Draws) -> list[int]:
    """How many rounds hit a mine at each pick, and then how many are left to be paid."""
    lost: list[int] = []
    for below in board.ranges[:picks]:
        lost.append(int(np.count_nonzero(draws(below, rounds) < board.mines)))
        rounds -= lost[-1]
    return [*lost, rounds]
