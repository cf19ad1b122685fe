"""The move that changes a guest's options."""

from dataclasses import fields, replace
from typing import Any
from urllib.parse import parse_qsl

from django.http import QueryDict

from accounts.guests import Guest
from games import host
from games.host import Seat
from games.mines import rounds
from games.mines.engine import rules
from games.mines.engine.errors import BadBoard, BetOverMaxWin
from games.mines.table import stakes
from games.mines.table.answers import move_view
from games.mines.table.forms import BadFields, OptionsForm
from games.mines.table.screen import Screen
from games.models import Game
from games.options import Options, Stake

_PREFERENCES = {option.name for option in fields(Options)}


@move_view
def change_options(data: QueryDict, guest: Guest, game: Game) -> Screen:
    """All of the options that are sent, or none. Scripts send each by itself as it is changed."""
    if "shown" not in data:
        return _save(data, guest, game)

    # Without scripts a form sends every field, and what it showed in them.
    changed, reasons = data.copy(), dict[str, str]()
    for name, shown in parse_qsl(data.get("shown", ""), keep_blank_values=True):
        if changed.get(name) == shown and not (name == "bet" and "adjust" in data):
            del changed[name]
    while True:
        try:
            screen = _save(changed, guest, game)
            break
        except BadFields as wrong:
            if not wrong.reasons.keys() <= changed.keys():
                raise
            reasons |= wrong.reasons
            for name in wrong.reasons:  # so that it blocks no other
                del changed[name]
    if reasons:
        raise BadFields(reasons)
    return screen


def _save(data: QueryDict, guest: Guest, game: Game) -> Screen:
    sent = OptionsForm.read(data, game).cleaned_data

    def change(seat: Seat) -> Options:
        preferences = {name: value for name, value in sent.items() if name in _PREFERENCES}
        options = replace(Options.of(seat.wallet), **preferences)
        if sent.keys() <= _PREFERENCES:
            return options
        old = Screen(game, seat).stake
        new = _new_stake(game, old, sent, step=options.bet_change, balance=seat.wallet.balance)
        if new == old:
            return options
        host.check_between_rounds(seat)
        # An unchanged bet may be above a fallen balance; that must not block a change of grid.
        if new.bet != old.bet:
            _check_bet(game, new, seat.wallet.balance)
        return with_new_stake(options, game, new, seat)

    return Screen(game, host.change_options(guest=guest, game=game, change=change), whole=True)


def _check_bet(game: Game, stake: Stake, balance: int) -> None:
    try:
        if stake.bet != game.min_bet:  # where the bet buttons stop, whatever the balance
            host.check_bet(game, stake.bet, balance)
        rules.start(rounds.terms_for(game, stake))
    except (host.BadBet, BetOverMaxWin) as error:
        raise BadFields({"bet": str(error)}) from error


def with_new_stake(options: Options, game: Game, stake: Stake, seat: Seat) -> Options:
    if stake.grid != stakes.chosen_stake(game, options).grid:
        options = replace(options, cleared_round=seat.wallet.rounds_played)
    return options.with_stake(game, stake)


def _new_stake(game: Game, old: Stake, sent: dict[str, Any], *, step: int, balance: int) -> Stake:
    try:
        offer = stakes.offer_for(game, sent.get("grid", old.grid))
    except BadBoard as error:
        raise BadFields({"grid": str(error)}) from error

    # A newly chosen grid comes with its own mine count, unless one was chosen with it.
    mines = sent.get("mines", old.mines if offer.grid == old.grid else offer.default_mines)
    try:
        stakes.check_mines(offer, mines)
    except BadBoard as error:
        raise BadFields({"mines": str(error)}) from error

    stake = Stake(sent.get("bet", old.bet), offer.grid, mines)
    if how := sent.get("adjust"):
        return stake._replace(bet=stakes.adjusted_bet(game, stake, how, step=step, balance=balance))
    return stake
