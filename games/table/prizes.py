"""The rows of Odds & Prizes."""

from fractions import Fraction
from typing import NamedTuple

from accounts import money
from games.display import Display
from games.engines import Engine


class Prize(NamedTuple):
    label: str
    chance: Fraction
    multiplier: int
    win: str
    is_current: bool
    is_capped: bool


def prizes(engine: Engine, display: Display) -> list[Prize]:
    terms = display.state.terms
    return [
        Prize(
            *prize,
            money.win(terms.pays(prize.multiplier), terms.bet),
            is_current=place == display.prize_reached,
            is_capped=terms.pays(prize.multiplier) > terms.max_win,
        )
        for place, prize in enumerate(engine.prizes(terms.board, terms.rtp))
    ]
