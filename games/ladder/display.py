"""A step game on the screen: its tiles, its ladder and its words."""

from dataclasses import dataclass

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts import locales, money
from games.display import Display, Rung, Step, times, win_odds
from games.ladder.rules import Climb, Ladder, Outcome
from games.lib import wording
from games.lib.partials import render_cached
from games.lib.wording import worded
from games.rules.rounds import Draw, Terms

RUNGS_SHOWN = 5

_FACES = {
    "hidden": gettext_noop("face down"),
    "safe": gettext_noop("safe"),
    "mine": gettext_noop("mine"),
    "map-safe": gettext_noop("not picked, shown as safe"),
    "map-mine": gettext_noop("not picked, shown as a mine"),
}
_RESULTS: dict[str, str] = {
    Outcome.MINE: gettext_noop("bomb!"),
    Outcome.CASHED: gettext_noop("cashed! %(win)s"),
    Outcome.NO_WIN: gettext_noop("no win"),
    Outcome.MAX_WIN: gettext_noop("max win!"),
    Outcome.LIMIT: gettext_noop("max win limit reached"),
}


@dataclass
class LadderDisplay(Display):
    state: Climb

    step = "pick"  # what the ladder counts
    rungs_shown = RUNGS_SHOWN

    def draw(self, *, live: bool, imagine: Draw | None) -> SafeString:
        return SafeString("".join(self.tiles(live=live, imagine=imagine)))

    def tiles(self, *, live: bool, imagine: Draw | None) -> list[str]:
        """Each tile's button, in the order of their numbers."""
        board = self.state.board
        faces = ["hidden"] * board.tiles
        if imagine:
            mines = board.imagine_mines(self.state, imagine)
            faces = ["map-mine" if tile in mines else "map-safe" for tile in range(board.tiles)]
        for tile, draw in self.state.picks:
            faces[tile or 0] = board.meaning(draw)
        open_tiles = set(self.state.open_tiles if live else ())
        places = _places(board)
        return [
            _tile(tile, places[tile], face, tile in open_tiles) for tile, face in enumerate(faces)
        ]

    @property
    def message(self) -> str:
        state, terms = self.state, self.state.terms
        if state.outcome:
            return _(_RESULTS[state.outcome]) % {"win": self.paid}
        if not state.picks:
            return _("pick tile")
        return _("next: %(win)s") % {"win": money.win(terms.win(len(state.picks) + 1), terms.bet)}

    @property
    def hint(self) -> str:
        return win_odds(self.state.board.next_safe(len(self.state.picks)))

    @property
    def last_move(self) -> str:
        if not self.state.picks:
            return ""
        board, (tile, draw) = self.state.board, self.state.picks[-1]
        found = _("%(place)s is a mine.") if board.is_mine(draw) else _("%(place)s is safe.")
        return found % {"place": _places(board)[tile or 0]}

    @property
    def note(self) -> str:
        at_limit = self.state.outcome is Outcome.LIMIT
        return _("Max win limit reached, so the round paid out.") if at_limit else ""

    @property
    def map_waits(self) -> bool:
        return self.state.outcome in (Outcome.MINE, Outcome.MAX_WIN)

    def rungs(self, *, playing: bool) -> tuple[Rung, ...]:
        state = self.state
        reached = "lost" if state.outcome is Outcome.MINE else "won"
        return _rungs(state.terms, state.safe_picks, reached, self.step, playing, self.rungs_shown)

    @property
    def prize_reached(self) -> int | None:
        return self.state.safe_picks - 1 if self.state.safe_picks else None

    @property
    def log(self) -> list[Step]:
        board, terms = self.state.board, self.state.terms
        return [
            Step(_places(board)[tile or 0], 0 if board.is_mine(draw) else terms.multiplier(number))
            for number, (tile, draw) in enumerate(self.state.picks, start=1)
        ]


@locales.cached(maxsize=256)
def _places(board: Ladder) -> list[str]:
    return [worded(board.place(tile)) for tile in range(board.tiles)]


@locales.cached(maxsize=8192)
def _tile(tile: int, place: str, face: str, live: bool) -> str:
    return render_cached(
        "ladder/tile.html", tile=tile, place=place, face=face, live=live, shown=_(_FACES[face])
    )


@locales.cached(maxsize=1024)
def _rungs(
    terms: Terms, made: int, reached: str, step: str, playing: bool, count: int
) -> tuple[Rung, ...]:
    """`count` rungs from the one reached, or from lower down if the ladder ends before that."""

    def standing(picks: int) -> str:
        if picks <= made:
            return reached
        if not terms.reaches(picks):
            return "capped"
        return "next" if playing and picks == made + 1 else "ahead"

    first = max(1, min(made, terms.board.depths[-1] - count + 1))
    return tuple(
        Rung(
            times(terms.multiplier(picks), terms.bet), wording.counted(picks, step), standing(picks)
        )
        for picks in terms.board.depths[first - 1 :][:count]
    )
