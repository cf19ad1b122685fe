"""Worked rounds from fixed seeds, against which another team can test its own build."""

from collections.abc import Iterator
from itertools import count, cycle, islice
from typing import Any

from accounts import money
from games import fairness
from games.engines import Engine
from games.lib import figures
from games.rules import rounds
from games.rules.rounds import Board, Limits, State, Terms

SERVER_SEED, CLIENT_SEED = "server seed", "client seed"
# Rounds played in search of different results: for the whole game, and at most for one set-up.
ROUNDS, ROUNDS_A_SETUP = 3_000, 1_000
USUAL_PICKS = 3
# Three words in ten are discarded in this range. In a game's own, almost none are.
WIDE_RANGE = 3_000_000_000


def worked_rounds(
    engine: Engine, boards: list[Board], rtp: int, limits: Limits
) -> Iterator[dict[str, Any]]:
    """For each board that takes a bet, the first round to have each result."""
    tries = min(ROUNDS_A_SETUP, max(1, ROUNDS // len(boards)))
    numbers = count(1)
    for board in boards:
        results = set()
        for bet, picks in islice(cycle(_plans(board, rtp, limits)), tries):
            number = next(numbers)
            draw = fairness.Draws(SERVER_SEED, CLIENT_SEED, number)
            state = rounds.start(Terms(board, rtp, bet, limits.max_win), draw)
            state = rounds.play_through(state, picks, draw)
            if (result := (state.outcome, state.multiplier)) not in results:
                results.add(result)
                yield _record(engine, state, number)


def worked_draws() -> dict[str, Any]:
    """Draws that come out right only if the stream discards the words that it should."""
    draw = fairness.Draws(SERVER_SEED, CLIENT_SEED, 1)
    return _seeds(1) | {"below": WIDE_RANGE, "draws": [draw(WIDE_RANGE) for _ in range(12)]}


def _plans(board: Board, rtp: int, limits: Limits) -> list[tuple[int, int]]:
    """Bets, each with the picks after which to cash out. The last may meet the max win."""
    fewest, most = board.depths[0], board.depths[-1]
    if not (highest := limits.highest_bet(board, fewest, rtp)):
        return []
    lowest = limits.min_bet
    return [(lowest, min(USUAL_PICKS, most)), (lowest, fewest), (lowest, 0), (highest, most)]


def _record(engine: Engine, state: State, number: int) -> dict[str, Any]:
    """The fields of a `record.json` that decide its payout."""
    terms = state.terms
    return {
        "engine": engine.label,
        "setup": terms.board.record,
        "rtp": figures.rtp(terms.rtp),
        "bet": money.decimal(terms.bet),
        "max_win": money.decimal(terms.max_win),
        **_seeds(number),
        "server_seed_hash": fairness.commitment(SERVER_SEED),
        "picks": [pick._asdict() for pick in state.picks],
        "outcome": state.outcome,
        "multiplier": figures.multiplier(state.multiplier),
        "payout": money.decimal(state.win),
        **engine.facts(terms.board, [pick.draw for pick in state.picks]),
    }


def _seeds(number: int) -> dict[str, Any]:
    return {"server_seed": SERVER_SEED, "client_seed": CLIENT_SEED, "round": number}
