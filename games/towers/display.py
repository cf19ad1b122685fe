"""A tower on the screen: its floors, each with its multiplier beside it."""

from dataclasses import dataclass

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from accounts import locales
from games.display import Rung, Tally
from games.ladder.display import LadderDisplay
from games.lib.partials import render_cached
from games.rules.rounds import Draw
from games.towers.rules import MAX_FLOORS


@dataclass
class TowerDisplay(LadderDisplay):
    step = "floor"
    rungs_shown = MAX_FLOORS

    def draw(self, *, live: bool, imagine: Draw | None) -> SafeString:
        state = self.state
        tiles, width = self.tiles(live=live, imagine=imagine), state.board.ranges[0]
        # The floor to pick on or, once the round is over, that of the last pick.
        current = max(0, len(state.picks) - 1) if state.outcome else len(state.picks)
        floors = [
            render_cached(
                "towers/floor.html",
                rung=rung._replace(times=_shortened(rung.times)),
                is_current=floor == current,
                tiles=SafeString("".join(tiles[floor * width : (floor + 1) * width])),
            )
            for floor, rung in enumerate(super().rungs(playing=not state.outcome))
        ]
        return SafeString("".join([*floors, render_cached("towers/roof.html")]))

    def rungs(self, *, playing: bool) -> tuple[Rung, ...]:
        """No strip above the board: the multipliers are beside their floors."""
        return ()

    @property
    def shape(self) -> str:
        ranges = self.state.board.ranges
        return f"tower cols-{ranges[0]} rows-{len(ranges)}"

    @property
    def tallies(self) -> tuple[Tally, ...]:
        board = self.state.board
        return (
            Tally("floors-left", str(board.depths[-1] - self.state.safe_picks), _("to climb")),
            Tally("floor-mines", str(board.mines), _("a floor")),
        )


def _shortened(times: str) -> str:
    """Millions and billions, cut down to fit beside a floor.

    >>> [_shortened(times) for times in ("254,279×", "1,629,227×", "2,111,478,865×")]
    ['254,279×', '1.62M×', '2.11B×']
    """
    first, *groups = times.split(locales.number(","))
    if len(groups) not in (2, 3):
        return times
    # Translators: millions, and thousands of millions. There is room for about seven characters.
    short = _("%(figure)sM×") if len(groups) == 2 else _("%(figure)sB×")
    return short % {"figure": locales.number(f"{first}.{groups[0][:2]}")}
