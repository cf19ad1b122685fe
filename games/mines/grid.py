"""A round's state as tiles on a screen. The table and the replay both draw it from here."""

from dataclasses import dataclass

from django.utils.safestring import SafeString, mark_safe

from accounts import money
from games import fairness
from games.mines.engine import rules
from games.mines.engine.board import Board
from games.mines.engine.rules import Outcome, State
from games.partials import reused

_LABELS = {
    "hidden": "face down",
    "safe": "safe",
    "mine": "mine",
    "map-safe": "not picked, shown as safe",
    "map-mine": "not picked, shown as a mine",
}
_RESULTS = {
    Outcome.MINE: "bomb!",
    Outcome.CASHED: "cashed! {win}",
    Outcome.NO_WIN: "no win",
    Outcome.MAX_WIN: "max win!",
    Outcome.LIMIT: "max win limit reached",
}


@dataclass(frozen=True, slots=True)
class Grid:
    state: State
    phase: str
    live: bool = False
    map_seed: str = ""  # a finished round's server seed, to show its map
    round: int | None = None
    commitment: str = ""

    @property
    def shape(self) -> str:
        board = self.state.terms.board
        return f"cols-{board.width} rows-{board.height}"

    @property
    def outcome(self) -> str:
        return (self.state.outcome or "") if self.phase == "over" else ""

    @property
    def faces(self) -> list[str]:
        board = self.state.terms.board
        faces = ["hidden"] * board.tiles
        if self.map_seed:
            # Round number 0 is never played, so these draws are no round's own.
            mines = rules.imagine_mines(self.state, fairness.Draws(self.map_seed, "map", 0))
            faces = ["map-mine" if tile in mines else "map-safe" for tile in range(board.tiles)]
        for pick in self.state.picks:
            faces[pick.tile] = "mine" if rules.is_mine(board, pick.draw) else "safe"
        return faces

    @property
    def tiles(self) -> SafeString:
        board = self.state.terms.board
        return mark_safe(
            "".join(
                _tile(tile, board.width, face, self.live and face == "hidden")
                for tile, face in enumerate(self.faces)
            )
        )


def _tile(tile: int, width: int, face: str, live: bool) -> str:
    label = f"{place(tile, width)}: {_LABELS[face]}"
    return reused("table/tile.html", tile=tile, face=face, live=live, label=label)


def place(tile: int, width: int) -> str:
    return f"Row {tile // width + 1}, column {tile % width + 1}"


def message(state: State) -> str:
    """The message bar's words for a round that is open or has just ended."""
    terms = state.terms
    if state.outcome:
        return _RESULTS[state.outcome].format(win=money.win(state.win, terms.bet))
    if not state.picks:
        return "pick tile"
    return f"next: {money.win(terms.win(len(state.picks) + 1), terms.bet)}"


def result(state: State) -> str:
    """A finished round's message, with its win even where the message has none."""
    if state.win and state.outcome is not Outcome.CASHED:
        return f"{message(state)} {money.win(state.win, state.terms.bet)}"
    return message(state)


def last_pick(state: State) -> str:
    """What the latest pick found, in words."""
    if not state.picks:
        return ""
    board: Board = state.terms.board
    tile, draw = state.picks[-1]
    return f"{place(tile, board.width)} is {'a mine' if rules.is_mine(board, draw) else 'safe'}."
