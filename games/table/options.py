"""The moves that change a guest's options."""

from dataclasses import fields, replace
from typing import Any
from urllib.parse import parse_qsl

from django.http import HttpRequest, QueryDict

from accounts.guests import Guest
from games import host
from games.catalog import languages
from games.host import Seat
from games.lib.wording import worded
from games.models import Game
from games.models.options import Options, Stake
from games.rules.errors import BetOverMaxWin, NotOffered
from games.table import stakes
from games.table.forms import InvalidForm, OptionsForm, tile_settings
from games.table.responses import move_view
from games.table.result import Result

_PREFERENCES = {option.name for option in fields(Options)}


@move_view
def change_options(request: HttpRequest, guest: Guest, game: Game) -> Result:
    """Saves all of the options that are sent, or none. Scripts send one at a time."""
    data = request.POST
    languages.choose(request, data)
    if "shown" not in data:
        return _save(data, guest, game, stakes.shown_in(request))

    # Without scripts a form sends every field. Save only those that the player changed.
    changed, shown = data.copy(), dict(parse_qsl(data["shown"], keep_blank_values=True))
    for name, value in shown.items():
        if changed.get(name) == value and name != "bet":  # the bet, so that the stake is saved
            del changed[name]
    return _save(changed, guest, game, shown)


@move_view
def reset_session(request: HttpRequest, guest: Guest, game: Game) -> Result:
    def change(seat: Seat) -> Options:
        return Options.of(seat.wallet).without_session(game)

    return Result(game, host.change_options(guest=guest, game=game, change=change))


def _save(data: QueryDict, guest: Guest, game: Game, shown: dict[str, str]) -> Result:
    sent = OptionsForm.read(data, game).cleaned_data
    preferences = {name: value for name, value in sent.items() if name in _PREFERENCES}
    changes_stake = bool(sent.keys() - {*preferences, "own_tiles"})

    def change(seat: Seat) -> Options:
        options = replace(Options.of(seat.wallet), **preferences)
        if "own_tiles" in sent:
            tiles, board = sent["own_tiles"], stakes.chosen(game, options, shown).board
            picks = {"picks": str(len(tiles))} if tiles else {}
            options = options.with_autoplay(game, tile_settings(tiles, board) | picks)
        if not changes_stake:
            return options
        # A change is made to the stake that this tab shows, whatever another has saved since.
        old = Result(game, seat, shown=shown).stake
        if old.engine is not game.engine_app:
            host.check_between_rounds(seat)
        new = _new_stake(game, old, sent, step=options.bet_change, balance=seat.wallet.balance)
        if seat.open_round and (new.bet, new.setup) == (old.bet, old.setup):
            return options
        host.check_between_rounds(seat)
        # An unchanged bet may be above a fallen balance; that must not block a new set-up.
        if new.bet != old.bet:
            _check_bet(game, new, seat.wallet.balance)
        return with_new_stake(options, game, new, seat)

    seat = host.change_options(guest=guest, game=game, change=change)
    if changes_stake:
        shown = stakes.as_shown(stakes.chosen(game, Options.of(seat.wallet)))
    return Result(game, seat, shown=shown)


def _check_bet(game: Game, stake: Stake, balance: int) -> None:
    try:
        if stake.bet != game.min_bet:  # the − button may reach it even with no balance
            host.check_bet(game, stake.bet, balance)
        game.terms(stake.board, stake.bet).check()
    except (host.BadBet, BetOverMaxWin) as error:
        raise InvalidForm({"bet": worded(error)}) from error


def with_new_stake(options: Options, game: Game, stake: Stake, seat: Seat) -> Options:
    if stake.board.layout != stakes.chosen(game, options).board.layout:
        options = replace(options, cleared_round=seat.wallet.rounds_played)
    return options.with_stake(game, stake)


def _new_stake(game: Game, old: Stake, sent: dict[str, Any], *, step: int, balance: int) -> Stake:
    engine, offer = stakes.engine_of(game), game.offer
    try:
        board = offer.boards[engine.choose(offer, sent, old.setup)]
    except NotOffered as error:
        raise InvalidForm({error.choice: worded(error)}) from error
    stake = Stake(sent.get("bet", old.bet), engine, board)
    if how := sent.get("adjust"):
        return stake._replace(bet=stakes.adjusted_bet(game, stake, how, step=step, balance=balance))
    return stake
