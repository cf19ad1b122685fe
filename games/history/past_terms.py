"""The terms that each game has ever offered, from its revisions."""

from contextlib import suppress
from typing import Any

from games.models import DamagedRecord, Game, Round
from games.rules.errors import RuleError

_TERMS = ("engine", "rtp", "max_win", "big_win_multiplier", "min_bet", "max_bet", "grids")


class OfferedTerms:
    """`round in offered` asks whether any one version of its game offered all of its terms."""

    def __init__(self) -> None:
        self._versions: dict[int, set[Any]] = {}

    def __contains__(self, round: Round) -> bool:
        if self._offers(round):
            return True
        # Staff may have saved the game since its revisions were last read.
        current = Game.objects.filter(pk=round.game_id).order_by().values_list(*_TERMS, named=True)
        past = Game.history.filter(id=round.game_id).order_by().values_list(*_TERMS, named=True)
        self._versions[round.game_id] = {*current, *past.distinct()}
        return self._offers(round)

    def _offers(self, round: Round) -> bool:
        return any(_fits(round, version) for version in self._versions.get(round.game_id, ()))


def _fits(round: Round, version: Any) -> bool:
    if (round.engine, round.rtp, round.max_win, round.big_win_multiplier) != version[:4]:
        return False
    with suppress(RuleError, DamagedRecord):
        engine, board = round.engine_app, round.terms.board
        offered = engine.offer(version.grids, round.rtp).boards.get(engine.setup(board))
        return offered == board and bool(version.min_bet <= round.bet <= version.max_bet)
    return False
