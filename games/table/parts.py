"""The partials that moves send. None of them is rendered twice: see `games.lib.partials`."""

from accounts import money
from games.lib.partials import filled, reused
from games.table.screen import RunStatus, Screen


def parts(screen: Screen) -> dict[str, str]:
    """Those that may have changed. The grid is first: it tells scripts how long the rest wait."""
    sent = {"grid": screen.grid.html} | _of_the_round(screen)
    has_ended = screen.whole or screen.phase == "over"
    if has_ended or not screen.state.picks:
        sent |= _of_the_wallet(screen)
    return sent | _of_the_record(screen) if has_ended else sent


def _of_the_round(screen: Screen) -> dict[str, str]:
    state, display, url, meanwhile = screen.state, screen.display, screen.url, screen.meanwhile
    win, run = display.paid if state.picks else "", screen.run or RunStatus("")
    return {
        "message": filled(
            "table/message.html",
            tone=screen.tone,
            cue=screen.cue,
            meanwhile=meanwhile and meanwhile.message,
            message=screen.message,
            hint=screen.hint,
            spoken=screen.spoken,
        ),
        "run": filled("table/run.html", token=run.token, pause=str(run.pause), text=run.text),
        "action": filled(
            "table/action.html",
            url=url,
            playing=screen.phase == "playing",
            is_open=screen.game.takes_bets,
            holding=screen.holding,
            win=win,
            progress=run.progress,
        ),
        "ladder": reused(
            "table/ladder.html", rungs=display.rungs(playing=screen.phase == "playing")
        ),
        "tally": reused("table/tally.html", tallies=display.tallies, note=screen.note),
        "quit": reused("table/quit.html", url=url, live=screen.grid.live, pays=bool(state.picks)),
        "scene": reused(
            "table/scene.html",
            size=(size := screen.celebration),
            win=size and win,
            multiplier=size and state.multiplier,
            caption=screen.message if size and display.note else "",
        ),
    }


def _of_the_wallet(screen: Screen) -> dict[str, str]:
    balance, meanwhile = screen.seat.wallet.balance, screen.meanwhile
    return {
        "balance": filled(
            "table/balance.html",
            micros=str(balance),
            cash=money.cash(balance),
            meanwhile=meanwhile and meanwhile.balance,
        ),
        "refill": reused(
            "table/refill.html",
            url=screen.url,
            can_refill=screen.can_refill,
            is_low=screen.balance_is_low,
        ),
    }


def _of_the_record(screen: Screen) -> dict[str, str]:
    stats, commitment = screen.stats, screen.grid.commitment
    last = {"last_id": stats.recent[0].id, "last_url": stats.recent[0].url} if stats.recent else {}
    return {
        "results": filled(
            "table/results.html", **stats.words, share_path=screen.share_path, url=screen.url
        ),
        "commitment": filled("table/commitment.html", commitment=commitment),
        "sealed": filled("table/panels/sealed.html", commitment=commitment, **last),
    }
