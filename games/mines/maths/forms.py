"""The maths lab's fields. The engine judges them, so its reasons are the ones shown."""

from collections.abc import Callable
from typing import Any

from django import forms

from games import fairness
from games.forms import LARGEST_ID, Amount, ClientSeed, StrictForm, WholeNumber
from games.mines.engine import autoplay
from games.mines.engine.board import MAX_MINES, MAX_SIDE, Board
from games.mines.engine.errors import MinesError
from games.mines.lab import typed
from games.mines.table.forms import StakeForm

MOST_ROUNDS = 1_000_000


class Parsed(forms.Field):
    def __init__(self, parse: Callable[[str], Any], **kwargs: Any) -> None:
        self.parse = parse
        super().__init__(**kwargs)

    def to_python(self, value: Any) -> Any:
        try:
            return self.parse(value) if value and value.strip() else None
        except (MinesError, fairness.BadSeed) as error:
            raise forms.ValidationError(str(error)) from error


def _grid(text: str) -> str:
    return Board.parse(text, mines=1).grid


def _server_seed(text: str) -> str:
    fairness.check_server_seed(text.strip())
    return text.strip()


class OddsForm(StrictForm):
    grid = Parsed(_grid, required=False)
    mines = WholeNumber("Mines", 1, MAX_MINES, required=False)
    picks = WholeNumber("Picks", 1, MAX_SIDE**2 - 1, required=False)
    rtp = Parsed(typed.rtp, required=False)
    paid = Parsed(typed.multiplier, required=False)


class TableCheckForm(StrictForm):
    table = forms.Field(error_messages={"required": "Paste a table first."})
    table_grid = Parsed(_grid, required=False)
    table_rtp = Parsed(typed.rtp, required=False)


class VerifyForm(StrictForm):
    server_seed = Parsed(_server_seed, error_messages={"required": "Enter the server seed."})
    client_seed = ClientSeed(error_messages={"required": "Enter the client seed."})
    round = WholeNumber("The nonce (round number)", 1, LARGEST_ID)
    grid = Parsed(_grid, error_messages={"required": "Enter the grid, such as 5x5."})
    mines = WholeNumber("Mines", 1, MAX_MINES)
    commitment = Parsed(fairness.read_commitment, required=False)
    picks = WholeNumber("Picks", 0, MAX_SIDE**2 - 1, required=False)
    rtp = Parsed(typed.rtp, required=False)
    bet = Amount(label="The bet", required=False)
    draws = Parsed(typed.draws, required=False)
    payout = Parsed(typed.payout, required=False)


class SimulationForm(StakeForm):
    round = None  # type: ignore[assignment]  # no round is played
    picks = WholeNumber("Number of Tile Picks", 1, autoplay.MAX_PICKS)
    rounds = WholeNumber("Rounds", 1, MOST_ROUNDS, required=False)
    simulation_seed = WholeNumber("The seed", 0, LARGEST_ID, required=False)
