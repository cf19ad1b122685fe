from dataclasses import dataclass
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext, gettext_noop

from accounts import locales
from games.display import Display
from games.prizes.rules import PrizeRound, label
from games.rules.rounds import Draw
from games.scratch import card

SYMBOLS = 8  # in symbols.svg, for the top prizes. No two prizes share one.


class Cell(NamedTuple):
    label: str
    look: str  # its classes


@dataclass
class ScratchDisplay(Display):
    state: PrizeRound

    shape = "scratch"
    duration = 1200
    in_play = gettext_noop("scratch to match three")
    overlaps = False
    is_illustrated = True

    def draw(self, *, live: bool, imagine: Draw | None) -> SafeString:
        weights, cells = self.state.board.weights, []
        if imagine and self.state.outcome:
            cells = [
                self._cell(each) for each in card.arrange(weights, self.state.multiplier, imagine)
            ]
        return render_to_string("scratch/card.html", {"cells": cells, "top": label(max(weights))})

    def _cell(self, multiplier: int) -> Cell:
        if multiplier == card.BLANK:
            return Cell("", "blank")
        text = label(multiplier)
        rank = sum(each >= multiplier for each in self.state.board.weights)
        looks = {
            f"symbol cols-{rank}": rank <= SYMBOLS,
            "match": multiplier == self.state.multiplier,
            "long": len(text) > 5,
            "longest": len(text) > 8,
        }
        return Cell(text, " ".join(look for look, has in looks.items() if has))

    @property
    def last_move(self) -> str:
        if not self.state.outcome:
            return ""
        if not self.state.multiplier:
            return gettext("No prize shows three times.")
        prize = locales.number(label(self.state.multiplier))
        return gettext("%(prize)s shows three times.") % {"prize": prize}
