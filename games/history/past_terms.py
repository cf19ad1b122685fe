"""The terms that each game has ever offered, from its revisions."""

from contextlib import suppress
from typing import Any

from games import engines
from games.models import Game
from games.rules.errors import RuleError
from games.rules.rounds import Board

_TERMS = ("engine", "rtp", "max_win", "big_win_multiplier", "min_bet", "max_bet", "grids")


class OfferedTerms:
    def __init__(self) -> None:
        self._versions: dict[int, set[Any]] = {}
        self._bets: dict[tuple[Any, ...], range] = {}  # last found on offer with the other terms

    def include(self, round: Any, board: Board) -> bool:
        """Whether any one version of the round's game offered all of its terms."""
        others = (round.game_id, round.setup_text, *_figures(round))
        if round.bet in self._bets.get(others, ()):
            return True
        if not (bets := self._find(round, board)):
            self._read(round.game_id)  # staff may have saved it since it was last read
            bets = self._find(round, board)
        self._bets[others] = bets
        return bool(bets)

    def _read(self, game_id: int) -> None:
        current = Game.objects.filter(pk=game_id).order_by().values_list(*_TERMS, named=True)
        past = Game.history.filter(id=game_id).order_by().values_list(*_TERMS, named=True)
        self._versions[game_id] = {*current, *past.distinct()}

    def _find(self, round: Any, board: Board) -> range:
        for version in self._versions.get(round.game_id, ()):
            bets = range(version.min_bet, version.max_bet + 1)
            if round.bet in bets and _figures(version) == _figures(round) and _has(version, board):
                return bets
        return range(0)


def _figures(terms: Any) -> tuple[str, int, int, int]:
    return terms.engine, terms.rtp, terms.max_win, terms.big_win_multiplier


def _has(version: Any, board: Board) -> bool:
    with suppress(RuleError):
        engine = engines.named(version.engine)
        return engine.offer(version.grids, version.rtp).boards.get(engine.setup(board)) == board
    return False
