"""Reads the lab page's query string: shared settings, and two strategies to compare."""

from typing import Any, NamedTuple

from django import forms
from django.forms import BoundField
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
from games.rules.rounds import Board, Limits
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
OPTIONS = {"on_win": CHANGES, "on_loss": CHANGES}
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


class Input(forms.Field):
    """A box or a list that takes any text. Its rules are in `OddsForm` and `SessionForm`."""

    def __init__(self, name: str, label: str, options: list[Any] | None = None) -> None:
        box = forms.TextInput({"inputmode": "decimal", "placeholder": HINTS.get(name, "")})
        widget = forms.Select(choices=options) if options else box
        super().__init__(label=label, widget=widget, required=False)

    def prepare_value(self, value: str) -> str:
        return value[:LONGEST_ECHO]


class LabForm(forms.Form):
    """A missing field gets its default. Once it is valid, `sides` has each strategy's form."""

    def __init__(self, asked: QueryDict, game: Game, engine: Engine) -> None:
        self.asked, self.game, self.engine = asked, game, engine
        self.strategy = STRATEGY | ({"picks": engine.depth.label} if engine.depth else {})
        self.board, self.board_errors = self._board()
        data = {name: asked.get(name, usual) for name, usual in self._defaults().items()}
        for prefix in PREFIXES.values():
            if preset := PRESETS.get(asked.get(f"{prefix}preset", "")):
                data |= _preset_values(prefix, preset)
        super().__init__(data, auto_id="%s")

        # Each set-up list has every option, since without scripts it cannot react to another.
        for place, choice in enumerate(engine.choices):
            offered = list(dict.fromkeys(setup[place] for setup in game.offer.boards))
            if all(isinstance(option, int) for option in offered):
                offered.sort()
            self.fields[choice.name] = Input(choice.name, choice.label, [(o, o) for o in offered])
        self.fields |= {name: Input(name, label) for name, label in SHARED.items()}
        for prefix in PREFIXES.values():
            for name, label in self.strategy.items():
                self.fields[prefix + name] = Input(name, label, OPTIONS.get(name))

    def clean(self) -> None:
        for name in self.fields:
            if len(self.asked.getlist(name)) > 1:
                self.add_error(name, "It was sent more than once.")
            elif name in self.board_errors:
                self.add_error(name, self.board_errors[name])
        self.sides = {letter: self._side(prefix) for letter, prefix in PREFIXES.items()}

    @property
    def fieldsets(self) -> list[tuple[str, str, list[BoundField]]]:
        """The letter, prefix and fields of each strategy, after the shared fields with neither."""
        shared = [*(choice.name for choice in self.engine.choices), *SHARED]
        return [("", "", [self[name] for name in shared])] + [
            (letter, prefix, [self[prefix + name] for name in self.strategy])
            for letter, prefix in PREFIXES.items()
        ]

    def _board(self) -> tuple[Board, dict[str, str]]:
        """The board that was asked for or, if it is not offered, the nearest one and the errors."""
        form, offer = OddsForm(self.asked, self.engine), self.game.offer
        del form.fields["rtp"]
        errors, default = form.reasons, offer.named(self.game.default_grid)
        try:
            setup = self.engine.choose(offer, form.cleaned_data, default)
        except NotOffered as error:
            errors[error.choice], setup = str(error), error.nearest
        return offer.boards[setup], errors

    def _defaults(self) -> dict[str, str]:
        game, board, limits = self.game, self.board, Limits.of(self.game)
        bet = max(
            min(DEFAULT_BET, limits.highest_bet(board, board.depths[0], game.paid_rtp)),
            game.min_bet,
        )
        defaults = {name: str(value) for name, value in self.engine.chosen(board).items()}
        defaults |= {"bankroll": money.decimal(bet * BANKROLL_IN_BETS), "seed": ""}
        defaults |= {"games": "200", "sessions": "10,000"}
        own = dict.fromkeys(self.strategy, "") | {"bet": money.decimal(bet)}
        own["bet_change"] = money.decimal(min(Options().bet_change, game.max_bet))
        if depth := self.engine.depth:
            own["picks"] = str(min(USUAL_PICKS, depth.most, board.depths[-1]))
        for prefix, preset in zip(PREFIXES.values(), PRESETS.values(), strict=True):
            # B's bet and picks default to A's, so that only the bet rule differs.
            defaults |= {prefix + name: value for name, value in own.items()}
            defaults |= _preset_values(prefix, preset)
            own |= {name: self.asked.get(name, own[name]) for name in {"bet", "picks"} & set(own)}
        return defaults

    def _side(self, prefix: str) -> SessionForm:
        names = {name: name for name in SHARED} | {name: prefix + name for name in self.strategy}
        data = {name: self.data[sent_as] for name, sent_as in names.items()}
        rtp, limits = self.game.paid_rtp, Limits.of(self.game)
        form = SessionForm(data, self.engine, self.board, rtp, limits, MOST_SESSIONS)
        if form.is_valid():
            games = form.cleaned_data["games"]
            if form.cleaned_data["sessions"] * games > MOST_GAMES:
                reason = f"This page plays up to {MOST_GAMES // games:,} sessions of that length."
                form.add_error("sessions", reason)
        for name, reason in form.reasons.items():
            self.add_error(names[name], reason)
        return form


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
