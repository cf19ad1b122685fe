"""A step game's PAR sheet: the exact figures of each rung."""

import math
from typing import Any

from accounts import money
from games.ladder.rules import Ladder
from games.lib import figures
from games.rules.rounds import ONE_TIMES, highest_bet
from games.rules.strategies import Strategy, strategies_for


def sheet(board: Ladder, rtp: int, max_win: int) -> list[dict[str, Any]]:
    return [
        board.record
        | {
            "picks": rung.picks,
            "survival": float(rung.chance),
            "next_safe": float(board.next_safe(rung.picks)),
            "multiplier": figures.multiplier(rung.multiplier),
            "rtp": float(rung.paid_rtp * 100),
            "standard_deviation": _deviation(rung),
            "highest_bet": money.decimal(highest_bet(board, rung.picks, rtp, max_win)),
        }
        for rung in strategies_for(board, rtp)
    ]


def _deviation(rung: Strategy) -> float:
    """By the odds page's formula. `rung.deviation` can differ from it in a float's last digit."""
    return rung.multiplier / ONE_TIMES * math.sqrt(rung.chance * (1 - rung.chance))
