"""The pieces of the table that a move can change, each rendered from a `Result`.

Each has `hx-swap-oob`, so htmx swaps it by its id. The full page is made of the same pieces.
"""

from contextlib import suppress
from dataclasses import replace

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from games.display import Grid
from games.lib.partials import render_cached
from games.lib.wording import worded
from games.models import DamagedRecord
from games.table import stats
from games.table.result import Event, Result


def render(result: Result, *, is_page: bool = False) -> dict[str, str]:
    """By name. A move within a round leaves out those that it cannot have changed."""
    # Play is disabled for the round-over delay. A page that was just loaded has none to wait out.
    has_delay = result.state.board.has_picks and not (is_page or result.options.instant)
    is_held = result.phase == "over" and has_delay
    grid = _grid(result, is_held)
    rungs = result.display.rungs(playing=result.phase == "playing")
    partials = {
        "grid": grid.html,  # first, because it tells suspense.js how long to hold the rest back
        "message": _message(result, grid),
        "action": _action(result, is_held),
        "run": render_cached("table/run.html", run=result.run),
        "ladder": render_cached("table/ladder.html", rungs=rungs),
        "tally": _tally(result, grid),
        "quit": render_cached("table/quit.html", live=grid.live, pays=bool(result.state.picks)),
        "scene": _scene(result),
    }
    is_mid_round = result.is_round_move and result.phase == "playing"
    if not (is_mid_round and result.state.picks):
        partials |= {"balance": _balance(result, grid), "refill": _refill(result)}
    if not is_mid_round:
        partials |= _session(result)
    return partials


def _grid(result: Result, is_held: bool) -> Grid:
    round, options, run = result.round, result.options, result.run
    has_map = options.reveals_map(result.game) and result.state.board.has_picks
    # In Idle the last round stays under a new number of mines, which its map would contradict.
    is_same_board = round and round.state.board == result.state.board
    shows_map = has_map and is_same_board and not (is_held and result.display.map_waits)
    is_animated = result.event is Event.PLAY and not (options.instant or run.turbo)
    return Grid(
        result.engine.label,
        round.display if round else result.display,
        result.phase,
        live=result.phase == "playing" and not result.is_running,
        map_seed=round.server_seed if round and shows_map else "",  # empty until the round ends
        round=result.seat.wallet.current_round,
        commitment=result.seat.commitment,
        duration=result.display.duration if is_animated else 0,
        is_turbo=run.turbo and result.is_running,
        seed=round.server_seed if round else "",
    )


def _message(result: Result, grid: Grid) -> str:
    is_explanation = result.error or (result.notice and result.phase == "idle")
    interim = ""
    if grid.duration and result.phase == "over":
        interim = result.engine.display(replace(result.state, outcome=None)).message
    return render_cached(
        "table/message.html",
        message=_message_text(result),
        tone="reason" if is_explanation else grid.tone,
        interim=interim,
        cue=_sound(result),
        hint=result.display.hint if result.options.show_odds and result.phase != "over" else "",
        spoken=_announcement(result),
    )


def _message_text(result: Result) -> str:
    if result.error and result.phase == "over":
        return f"{result.display.message} · {worded(result.error)}"
    if result.error:
        return worded(result.error)
    if result.phase != "idle":
        return result.display.message
    if result.notice:
        return _("The round ended: %(result)s") % {"result": result.notice}
    return _("place bet to start") if result.game.takes_bets else _("this game is closed")


def _sound(result: Result) -> str:
    """A key of `CUES` in sound.js."""
    round = result.round
    if result.error:
        return "refused"
    if not (round and result.is_round_move):
        return result.event or ""
    if round.is_open:
        return "safe" if result.state.picks else "start"
    return "big-win" if round.big_win and round.is_won else round.outcome


def _announcement(result: Result) -> str:
    """For screen readers: what the board and the main button now show."""
    display, is_over = result.display, result.phase == "over"
    if result.event is not Event.PLAY:
        return _("Paid %(win)s.") % {"win": display.paid} if is_over and result.state.win else ""
    if not result.state.win:
        return display.last_move
    worth = _("Paid %(win)s.") if is_over else _("Cash out for %(win)s.")
    return f"{display.last_move} {worth % {'win': display.paid}}"


def _action(result: Result, is_held: bool) -> str:
    is_playing = result.phase == "playing"
    return render_cached(
        "table/action.html",
        progress=result.run.progress,
        is_playing=is_playing,
        is_held=is_held,
        takes_bets=result.game.takes_bets,
        win=result.display.paid if is_playing and result.state.picks else "",
    )


def _tally(result: Result, grid: Grid) -> str:
    notes = [grid.display.note]
    if grid.map_seed:
        notes.append(_("The map is random, for display only."))
    if result.balance_is_low:
        notes.append(_("Running low? Refill, free."))
    note = " ".join(notes).strip()
    last, is_won = _last_result(result)
    return render_cached(
        "table/tally.html", tallies=grid.display.tallies, note=note, last=last, is_won=is_won
    )


def _last_result(result: Result) -> tuple[str, bool]:
    """How the last round ended and whether it won, unless the message says all of that."""
    latest = result.seat.round
    if latest and not latest.is_open and latest.game_id == result.game.pk:
        with suppress(DamagedRecord):
            if result.phase == "idle" or latest.display.result != latest.display.message:
                return latest.display.result, latest.is_won
    return "", False


def _scene(result: Result) -> str:
    """The celebration of a win that has just been paid."""
    round, display = result.round, result.display
    is_shown = result.phase == "over" and not (result.error or result.options.instant)
    if not (is_shown and round and round.is_won):
        return render_cached("table/scene.html")
    goes_on = display.overlaps and not result.state.board.has_picks
    return render_cached(
        "table/scene.html",
        is_big=round.big_win and not result.run.turbo,
        win=display.paid,
        times=display.times,
        # Where play goes on under the scene, later results must not wipe it.
        rank=round.multiplier if round.big_win and goes_on else 0,
        caption=display.message if display.note else "",
    )


def _balance(result: Result, grid: Grid) -> str:
    win = result.state.win if grid.duration and result.phase == "over" else 0
    context = {"balance": result.seat.wallet.balance, "win": win}
    return render_to_string("table/balance.html", context)


def _refill(result: Result) -> str:
    return render_cached(
        "table/refill.html", can_refill=result.can_refill, is_low=result.balance_is_low
    )


def _session(result: Result) -> dict[str, str]:
    """What changes only when a round ends: the session's figures, and the next sealed seed."""
    context = stats.context(result) | {"commitment": result.seat.commitment}
    return {
        "results": render_to_string("table/results.html", context),
        "sealed": render_to_string("table/panels/sealed.html", context),
    }
