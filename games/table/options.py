"""The moves that change a guest's options."""

from dataclasses import fields, replace
from typing import Any
from urllib.parse import parse_qsl

from django.http import QueryDict

from accounts.guests import Guest
from games import host
from games.host import Seat
from games.models import Game
from games.models.options import Options, Stake
from games.rules.errors import BetOverMaxWin, NotOffered
from games.table import stakes
from games.table.forms import BadFields, OptionsForm
from games.table.responses import move_view
from games.table.screen import Screen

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


@move_view
def reset_session(data: QueryDict, guest: Guest, game: Game) -> Screen:
    def change(seat: Seat) -> Options:
        return Options.of(seat.wallet).without_session(game)

    return Screen(game, host.change_options(guest=guest, game=game, change=change), whole=True)


def _save(data: QueryDict, guest: Guest, game: Game) -> Screen:
    sent = OptionsForm.read(data, game).cleaned_data

    def change(seat: Seat) -> Options:
        preferences = {name: value for name, value in sent.items() if name in _PREFERENCES}
        options = replace(Options.of(seat.wallet), **preferences)
        if sent.keys() <= _PREFERENCES:
            return options
        old = Screen(game, seat).stake
        if old.engine is not game.engine_app:
            host.check_between_rounds(seat)
        new = _new_stake(game, old, sent, step=options.bet_change, balance=seat.wallet.balance)
        if (new.bet, new.setup) == (old.bet, old.setup):
            return options
        host.check_between_rounds(seat)
        # An unchanged bet may be above a fallen balance; that must not block a new set-up.
        if new.bet != old.bet:
            _check_bet(game, new, seat.wallet.balance)
        return with_new_stake(options, game, new, seat)

    return Screen(game, host.change_options(guest=guest, game=game, change=change), whole=True)


def _check_bet(game: Game, stake: Stake, balance: int) -> None:
    try:
        if stake.bet != game.min_bet:  # where the bet buttons stop, whatever the balance
            host.check_bet(game, stake.bet, balance)
        game.terms(stake.board, stake.bet).check()
    except (host.BadBet, BetOverMaxWin) as error:
        raise BadFields({"bet": str(error)}) from error


def with_new_stake(options: Options, game: Game, stake: Stake, seat: Seat) -> Options:
    if stake.board.layout != stakes.chosen(game, options).board.layout:
        options = replace(options, cleared_round=seat.wallet.rounds_played)
    return options.with_stake(game, stake)


def _new_stake(game: Game, old: Stake, sent: dict[str, Any], *, step: int, balance: int) -> Stake:
    engine, offer = stakes.engine_of(game), game.offer
    try:
        board = offer.boards[engine.choose(offer, sent, old.setup)]
    except NotOffered as error:
        raise BadFields({error.choice: str(error)}) from error
    stake = Stake(sent.get("bet", old.bet), engine, board)
    if how := sent.get("adjust"):
        return stake._replace(bet=stakes.adjusted_bet(game, stake, how, step=step, balance=balance))
    return stake
