"""Reads the lab page's query string: shared settings, and two strategies to compare."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from django.http import QueryDict

from accounts import money
from games.engines import Engine
from games.lib import figures
from games.maths.odds import OddsForm
from games.maths.session_lab.forms import SessionForm
from games.models import Game
from games.models.options import DEFAULT_BET, Options
from games.rules.autoplay import Change
from games.rules.errors import NotOffered
from games.rules.limits import Limits
from games.rules.rounds import Board
from games.table.fields import CHANGES, LONGEST_ECHO

MOST_SESSIONS = 25_000  # the fan chart keeps each session's balances in memory
MOST_GAMES = 10_000_000  # for each strategy, over all its sessions
USUAL_PICKS = 3
BANKROLL_IN_BETS = 100

SHARED = {
    "bankroll": "Bankroll ($)",
    "games": "Number of Games",
    "sessions": "Sessions",
    "seed": "Seed",
}
STRATEGY = {
    "bet": "First bet ($)",
    "bet_change": "Bet Change ($)",
    "on_win": "On Win",
    "on_win_percent": "% after a win",
    "on_loss": "On Loss",
    "on_loss_percent": "% after a loss",
    "stop_on_win": "Stop on Win ($)",
    "stop_on_loss": "Stop on Loss ($)",
}
HINTS = {"seed": "Random", "stop_on_win": "Off", "stop_on_loss": "Off"}
PREFIXES = {"A": "", "B": "b_"}


class Preset(NamedTuple):
    title: str
    on_win: str
    on_loss: str
    on_loss_percent: str = ""


PRESETS = {
    "flat": Preset("Flat betting", Change.KEEP, Change.KEEP),
    "doubling": Preset("Doubling on a loss", Change.RESET, Change.RAISE, "100"),
}


class Input(NamedTuple):
    name: str
    label: str
    value: str
    error: str
    hint: str
    options: list[tuple[str, str]]


@dataclass
class LabQuery:
    """A missing field gets its default. `read` fills in `values` and `errors`."""

    game: Game
    engine: Engine
    asked: QueryDict
    values: dict[str, str] = field(default_factory=dict)
    errors: dict[str, str] = field(default_factory=dict)  # by the name of an input

    def read(self) -> dict[str, SessionForm]:
        """A form for each strategy, by its letter."""
        board = self._board()
        self.values = self._defaults(board)
        self.values |= {name: self.asked.get(name, value) for name, value in self.values.items()}
        for name in self.values:
            if len(self.asked.getlist(name)) > 1:
                self.errors[name] = "It was sent more than once."
        for prefix in PREFIXES.values():
            if preset := PRESETS.get(self.asked.get(f"{prefix}preset", "")):
                self.values |= _preset_values(prefix, preset)
        return {letter: self._form(prefix, board) for letter, prefix in PREFIXES.items()}

    def _board(self) -> Board:
        """The board that was asked for or, if it is not offered, the nearest one."""
        form, offer = OddsForm(self.asked, self.engine), self.game.offer
        del form.fields["rtp"]
        self.errors |= form.reasons
        default = offer.named(self.game.default_grid)
        try:
            setup = self.engine.choose(offer, form.cleaned_data, default)
        except NotOffered as error:
            self.errors[error.choice], setup = str(error), error.nearest
        return offer.boards[setup]

    def _defaults(self, board: Board) -> dict[str, str]:
        game, limits = self.game, Limits.of(self.game)
        bet = max(
            min(DEFAULT_BET, limits.highest_bet(board, board.depths[0], game.paid_rtp)),
            game.min_bet,
        )
        defaults = {name: str(value) for name, value in self.engine.chosen(board).items()}
        defaults |= {"bankroll": money.decimal(bet * BANKROLL_IN_BETS), "seed": ""}
        defaults |= {"games": "200", "sessions": "10,000"}
        own = dict.fromkeys(self._strategy_labels, "") | {"bet": money.decimal(bet)}
        own["bet_change"] = money.decimal(min(Options().bet_change, game.max_bet))
        if depth := self.engine.depth:
            own["picks"] = str(min(USUAL_PICKS, depth.most, board.depths[-1]))
        for prefix, preset in zip(PREFIXES.values(), PRESETS.values(), strict=True):
            # B's bet and picks default to A's, so that only the bet rule differs.
            defaults |= {prefix + name: value for name, value in own.items()}
            defaults |= _preset_values(prefix, preset)
            own |= {name: self.asked.get(name, own[name]) for name in {"bet", "picks"} & set(own)}
        return defaults

    def _form(self, prefix: str, board: Board) -> SessionForm:
        names = {name: name for name in SHARED}
        names |= {name: prefix + name for name in self._strategy_labels}
        data = {name: self.values[sent_as] for name, sent_as in names.items()}
        game = self.game
        form = SessionForm(data, self.engine, board, game.paid_rtp, Limits.of(game), MOST_SESSIONS)
        if form.is_valid():
            games = form.cleaned_data["games"]
            if form.cleaned_data["sessions"] * games > MOST_GAMES:
                reason = f"This page plays up to {MOST_GAMES // games:,} sessions of that length."
                form.add_error("sessions", reason)
        self.errors = {names[name]: why for name, why in form.reasons.items()} | self.errors
        return form

    @property
    def _strategy_labels(self) -> dict[str, str]:
        depth = self.engine.depth
        return STRATEGY | ({"picks": depth.label} if depth else {})

    def _input(self, prefix: str, name: str, label: str, options: list[Any]) -> Input:
        value, error = self.values[prefix + name], self.errors.get(prefix + name, "")
        return Input(
            prefix + name, label, value[:LONGEST_ECHO], error, HINTS.get(name, ""), options
        )

    @property
    def shared_inputs(self) -> list[Input]:
        """Each set-up list has every option, since without scripts it cannot react to another."""
        inputs = []
        for place, choice in enumerate(self.engine.choices):
            offered = list(dict.fromkeys(setup[place] for setup in self.game.offer.boards))
            if all(isinstance(option, int) for option in offered):
                offered.sort()
            options = [(str(option), str(option)) for option in offered]
            inputs.append(self._input("", choice.name, choice.label, options))
        return inputs + [self._input("", name, label, []) for name, label in SHARED.items()]

    @property
    def strategies(self) -> list[tuple[str, str, list[Input]]]:
        """The letter, prefix and inputs of each."""
        changes = {"on_win": CHANGES, "on_loss": CHANGES}
        labels = self._strategy_labels.items()
        return [
            (
                letter,
                prefix,
                [self._input(prefix, name, label, changes.get(name, [])) for name, label in labels],
            )
            for letter, prefix in PREFIXES.items()
        ]

    @property
    def invalid_inputs(self) -> list[tuple[str, Input]]:
        """Each input with an error, after the letter of its strategy."""
        groups = [("", self.shared_inputs), *((letter, own) for letter, _, own in self.strategies)]
        return [(letter, each) for letter, inputs in groups for each in inputs if each.error]


def title_of(form: SessionForm) -> str:
    """Such as "Flat betting, $1.00 first bet, 3 picks"."""
    plan = form.session.plan
    percent = str(plan.on_loss.percent) if plan.on_loss.change == Change.RAISE else ""
    rules = (plan.on_win.change, plan.on_loss.change, percent)
    name = next((each.title for each in PRESETS.values() if each[1:] == rules), "Your own rules")
    picks = f", {figures.counted(plan.picks, 'pick')}" if plan.picks else ""
    return f"{name}, {money.cash(plan.first_bet)} first bet{picks}"


def _preset_values(prefix: str, preset: Preset) -> dict[str, str]:
    rules = preset._asdict() | {"on_win_percent": ""}
    return {prefix + name: str(value) for name, value in rules.items() if name != "title"}
