"""The terms that each game has ever offered, from its revisions."""

from contextlib import suppress
from typing import Any

from games.mines.engine.errors import MinesError
from games.mines.engine.setups import parse_offers
from games.models import Game, Round

_TERMS = ("rtp", "max_win", "big_win_multiplier", "min_bet", "max_bet", "grids")


class OfferedTerms:
    """`round in offered` asks whether any one version of its game offered all of its terms."""

    def __init__(self) -> None:
        self._versions: dict[int, set[Any]] = {}

    def __contains__(self, round: Round) -> bool:
        if self._offers(round):
            return True
        # Read again before saying no: staff may have saved the game since.
        current = Game.objects.filter(pk=round.game_id).order_by().values_list(*_TERMS, named=True)
        past = Game.history.filter(id=round.game_id).order_by().values_list(*_TERMS, named=True)
        self._versions[round.game_id] = {*current, *past.distinct()}
        return self._offers(round)

    def _offers(self, round: Round) -> bool:
        return any(_fits(round, version) for version in self._versions.get(round.game_id, ()))


def _fits(round: Round, version: Any) -> bool:
    with suppress(MinesError, KeyError):
        return bool(
            (round.rtp, round.max_win, round.big_win_multiplier) == version[:3]
            and version.min_bet <= round.bet <= version.max_bet
            and round.mines in parse_offers(version.grids)[round.grid].mine_counts
        )
    return False
