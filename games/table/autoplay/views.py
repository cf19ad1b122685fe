"""Autoplay's moves. Stopping notes the run's id on the wallet, so a late step plays nothing."""

import secrets
from dataclasses import replace

from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from accounts import locales, money
from accounts.guests import Guest
from games import host
from games.display import Display
from games.host import Seat
from games.lib import wording
from games.lib.wording import worded
from games.models import Game
from games.models.options import Options
from games.rules import autoplay
from games.rules.autoplay import Bounds, Run, Stop
from games.rules.rounds import Draw, State
from games.table import stakes
from games.table.autoplay.forms import AutoplayForm, StepForm
from games.table.autoplay.tokens import TOKEN_AGE, Position
from games.table.options import with_new_stake
from games.table.responses import REFUSALS, move_view, recovered, refused
from games.table.result import Event, Result, RunStatus

PICK_PAUSE = 450  # ms

_INTERRUPTIONS = {
    "left": gettext_lazy("the page was left"),
    "failed": gettext_lazy("a request failed"),
}


@move_view
def begin(request: HttpRequest, guest: Guest, game: Game) -> Result:
    """Check and keep the settings, and hand out the first token. Nothing is played yet."""
    form = AutoplayForm.read(request.POST, game)
    stake = form.stake
    game.terms(stake.board, stake.bet).check()

    def keep_settings(seat: Seat) -> Options:
        host.check_can_start(seat, game, form.number)
        host.check_bet(game, stake.bet, seat.wallet.balance)
        options = Options.of(seat.wallet).with_autoplay(game, form.settings)
        return with_new_stake(options, game, stake, seat)

    seat = host.change_options(guest=guest, game=game, change=keep_settings)
    run = Run(form.plan(Options.of(seat.wallet).bet_change), stake.bet)
    position = Position(run, stake.setup, form.number, run_id=secrets.token_hex(4))
    status = _running(position, guest, game, pause=0)
    return Result(game, seat, run=status, shown=stakes.as_shown(stake))


@move_view
def step(request: HttpRequest, guest: Guest, game: Game) -> Result:
    form = StepForm.read(request.POST, game)
    position = Position.unsign(form.cleaned_data["run"], guest, game, TOKEN_AGE)
    try:
        if form.cleaned_data["round"] not in (None, position.round):
            raise host.Refused(_("That step was for another round."))
        seat = _play(position, form, guest, game)
    except REFUSALS as error:
        result = refused(request, guest, game, error)
        why = worded(result.error).rstrip(".")
        if locales.current().language == "en":  # in German, a first word may be a noun
            why = why[:1].lower() + why[1:]
        run = _so_far(position, result.seat)
        return replace(result, run=_stopped(run, why))
    assert seat.round

    if seat.round.is_open:
        position = replace(position, picks=seat.round.pick_count)
        status = _running(position, guest, game, PICK_PAUSE)
    else:
        run = autoplay.after_round(position.run, seat.round.payout or 0)
        board = seat.round.state.board
        bounds = Bounds(game.min_bet, stakes.highest_bet(game, board), seat.wallet.balance)
        if reason := autoplay.reason_to_stop(run, bounds):
            status = _stopped(run, _explain(reason, run, bounds))
        else:
            position = replace(position, run=run, round=position.round + 1, picks=None)
            pause = _pause_after(seat.round.display, game, Options.of(seat.wallet))
            status = _running(position, guest, game, pause)
    return Result(game, seat, Event.PLAY, run=status)


@move_view
def stop(request: HttpRequest, guest: Guest, game: Game) -> Result:
    """End the run, sum it up, and hand back the table. Sending this twice does no harm."""
    form = StepForm.read(request.POST, game)
    position = Position.unsign(form.cleaned_data["run"], guest, game, age=None)

    def note_the_stop(seat: Seat) -> Options:
        return replace(Options.of(seat.wallet), stopped_run=position.run_id)

    seat = host.change_options(guest=guest, game=game, change=note_the_stop)
    result = recovered(request, game, seat, request.POST.get("lost"))
    why = str(_INTERRUPTIONS.get(request.POST.get("why", ""), _("you pressed Stop")))
    if seat.open_round:
        why = _("%(why)s, which left a round for you to finish") % {"why": why}
    return replace(result, run=_stopped(_so_far(position, seat), why))


def _so_far(position: Position, seat: Seat) -> Run:
    """The run so far. It counts a round that ended in a step whose answer was lost."""
    last = seat.round
    if last and last.autoplay and last.number == position.round and not last.is_open:
        return autoplay.after_round(position.run, last.payout or 0)
    return position.run


def _play(position: Position, form: StepForm, guest: Guest, game: Game) -> Seat:
    plan = position.run.plan

    def rule(state: State, draw: Draw) -> State:
        if len(state.picks) != (position.picks or 0):
            raise host.Refused(_("That step has already been played."))
        return autoplay.advance(plan, state, draw, secrets.randbelow)

    if position.picks is not None:
        return host.move(
            guest=guest, game=game, number=position.round, rule=rule, run=position.run_id
        )

    return host.start(
        guest=guest,
        game=game,
        number=position.round,
        # Staff may have changed the game since the run began.
        stake=stakes.for_setup(game, position.run.bet, position.setup),
        **form.seeds,
        run=position.run_id,
        then=rule if plan.turbo else None,
    )


def _pause_after(display: Display, game: Game, options: Options) -> int:
    """How long a run leaves a finished round on show, in ms."""
    if options.instant:
        return PICK_PAUSE
    if not display.overlaps:
        return display.duration + game.round_over_delay
    return game.round_over_delay if display.state.board.has_picks else PICK_PAUSE


def _running(position: Position, guest: Guest, game: Game, pause: int) -> RunStatus:
    run = position.run
    left = ngettext("%(count)s left · net %(net)s", "%(count)s left · net %(net)s", run.games_left)
    return RunStatus(
        _("Autoplay is running, at a bet of %(bet)s.") % {"bet": money.cash(run.bet)},
        token=position.sign(guest, game),
        progress=left % {"count": wording.grouped(run.games_left), "net": money.net(run.net)},
        turbo=run.plan.turbo,
        pause=0 if run.plan.turbo else pause,
        bet=run.bet,
    )


def _explain(reason: Stop, run: Run, bounds: Bounds) -> str:
    amounts = {
        "bet": max(run.bet, 0),
        "win": run.plan.stop_on_win or 0,
        "loss": run.plan.stop_on_loss or 0,
        **bounds._asdict(),
    }
    match reason:
        case Stop.FINISHED:
            why = _("all games played")
        case Stop.WON:
            why = _("Stop on Win reached (%(win)s)")
        case Stop.LOSS:
            why = _("the limit is %(loss)s, and another %(bet)s bet could pass Stop on Loss")
        case Stop.BET_LIMITS:
            why = _("the next bet, %(bet)s, is outside the limits of %(min_bet)s to %(max_bet)s")
        case Stop.BALANCE:
            why = _("the next bet, %(bet)s, is above your balance of %(balance)s")
    return why % {name: money.cash(amount) for name, amount in amounts.items()}


def _stopped(run: Run, why: str) -> RunStatus:
    text = ngettext(
        "Autoplay stopped: %(why)s. %(count)s game, net %(net)s.",
        "Autoplay stopped: %(why)s. %(count)s games, net %(net)s.",
        run.played,
    ) % {"why": why, "count": wording.grouped(run.played), "net": money.net(run.net)}
    return RunStatus(text, turbo=run.plan.turbo)
