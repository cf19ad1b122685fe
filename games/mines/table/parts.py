"""The partials around the board that every move sends. They have few forms, so each is reused."""

from games.mines.engine.rules import Outcome
from games.mines.table.screen import Screen
from games.partials import reused


def parts(screen: Screen) -> dict[str, str]:
    state, url = screen.state, screen.url
    win = screen.win if state.picks else ""
    return {
        "action": reused(
            "table/action.html",
            url=url,
            playing=screen.phase == "playing",
            can_play=screen.game.takes_bets and not screen.holding,
            win=win,
            progress=screen.run and screen.run.progress,
        ),
        "ladder": reused("table/ladder.html", rungs=tuple(screen.ladder)),
        "tally": reused(
            "table/tally.html",
            safe_left=screen.safe_left,
            mines=state.terms.board.mines,
            note=screen.note,
        ),
        "quit": reused("table/quit.html", url=url, live=screen.grid.live, pays=bool(state.picks)),
        "refill": reused(
            "table/refill.html", url=url, can_refill=screen.can_refill, is_low=screen.balance_is_low
        ),
        "scene": reused(
            "table/scene.html",
            size=screen.celebration,
            win=win,
            multiplier=state.multiplier,
            caption=screen.message if state.outcome is Outcome.LIMIT else "",
        ),
        "run": reused("table/run.html", run=screen.run),
    }
