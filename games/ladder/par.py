"""A step game's PAR sheet: the exact figures of each rung."""

from math import sqrt
from typing import Any

from accounts import money
from games.ladder.rules import Ladder
from games.lib import figures
from games.rules.rounds import ONE_TIMES, highest_bet
from games.rules.strategies import strategies_for


def sheet(board: Ladder, rtp: int, max_win: int) -> list[dict[str, Any]]:
    return [
        board.record
        | {
            "picks": rung.picks,
            "survival": float(rung.chance),
            "next_safe": float(board.next_safe(rung.picks)),
            "multiplier": figures.multiplier(rung.multiplier),
            "rtp": float(rung.paid_rtp * 100),
            "standard_deviation": rung.multiplier / ONE_TIMES * sqrt(rung.chance - rung.chance**2),
            "highest_bet": money.decimal(highest_bet(board, rung.picks, rtp, max_win)),
        }
        for rung in strategies_for(board, rtp)
    ]
