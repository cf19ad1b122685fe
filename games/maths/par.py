"""An engine's PAR sheet, plus the highest win that a game's limits allow for each prize."""

import itertools
from typing import Any

from accounts import money
from games.engines import Engine
from games.rules.limits import Limits
from games.rules.rounds import ONE_TIMES, Board

OUT_OF_REACH = "out of reach"


def sheet(engine: Engine, board: Board, rtp: int, limits: Limits) -> list[dict[str, Any]]:
    rows = engine.par_sheet(board, rtp, limits.max_win)
    return [
        row | {"reachable": bool(bet), "highest_win": money.decimal(win)}
        for row, (bet, win) in zip(rows, _highest(engine, board, rtp, limits), strict=True)
    ]


def table(engine: Engine, board: Board, rtp: int, limits: Limits) -> list[dict[str, str]]:
    rows = engine.par_table(board, rtp, limits.max_win)
    return [
        row | {"Highest win": money.cash(win) if bet else OUT_OF_REACH}
        for row, (bet, win) in zip(rows, _highest(engine, board, rtp, limits), strict=True)
    ]


def _highest(engine: Engine, board: Board, rtp: int, limits: Limits) -> list[tuple[int, int]]:
    """The highest allowed bet and its win, for each prize. With picks, each depth has one."""
    depths = board.depths if board.has_picks else itertools.repeat(0)
    bets = (limits.highest_bet(board, picks, rtp) for picks in depths)
    prizes = zip(engine.prizes(board, rtp), bets, strict=False)
    return [(bet, bet * prize.multiplier // ONE_TIMES) for prize, bet in prizes]
