"""The rows of Odds & Prizes, for templates/table/prizes.html."""

from fractions import Fraction
from typing import Any, NamedTuple

from accounts import money
from games.table.result import Result


class Prize(NamedTuple):
    label: str
    chance: Fraction
    multiplier: int
    win: str
    is_current: bool
    is_capped: bool


def context(result: Result) -> dict[str, Any]:
    engine, display, terms = result.engine, result.display, result.state.terms
    prizes = [
        Prize(
            *prize,
            money.win(terms.pays(prize.multiplier), terms.bet),
            is_current=place == display.prize_reached,
            is_capped=terms.pays(prize.multiplier) > terms.max_win,
        )
        for place, prize in enumerate(engine.prizes(terms.board, terms.rtp))
    ]
    return {"engine": engine, "terms": terms, "prizes": prizes}
