"""The partials around the board that every move sends. They have few forms, so each is reused."""

from games.lib.partials import reused
from games.table.screen import Screen


def parts(screen: Screen) -> dict[str, str]:
    state, display, url = screen.state, screen.display, screen.url
    win = display.paid if state.picks else ""
    return {
        "action": reused(
            "table/action.html",
            url=url,
            playing=screen.phase == "playing",
            is_open=screen.game.takes_bets,
            holding=screen.holding,
            win=win,
            progress=screen.run and screen.run.progress,
        ),
        "ladder": reused(
            "table/ladder.html", rungs=display.rungs(playing=screen.phase == "playing")
        ),
        "tally": reused("table/tally.html", tallies=display.tallies, note=screen.note),
        "quit": reused("table/quit.html", url=url, live=screen.grid.live, pays=bool(state.picks)),
        "refill": reused(
            "table/refill.html", url=url, can_refill=screen.can_refill, is_low=screen.balance_is_low
        ),
        "scene": reused(
            "table/scene.html",
            size=screen.celebration,
            win=win,
            multiplier=state.multiplier,
            caption=screen.message if display.note else "",
        ),
    }
