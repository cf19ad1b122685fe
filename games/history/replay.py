"""One frame of a replay: the recorded picks run through the rules, up to a step."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from typing import Any

from django.http import HttpRequest

from games.display import Grid
from games.models import Round


def context(request: HttpRequest, round: Round) -> dict[str, Any]:
    """With the frame at `?step=`, or the last one if that is not a step of this round."""
    first, *later = round.replay()
    # Draws that Play makes, such as a ball's bounces, are steps too.
    dealt = [replace(first, picks=first.picks[:n], outcome=None) for n in range(len(first.picks))]
    states = [*dealt, first, *later]
    last = len(states) - 1
    step = {str(index): index for index in range(last)}.get(request.GET.get("step", ""), last)
    state = states[step]
    display, phase = round.engine_app.display(state), "over" if state.outcome else "playing"
    frame = {
        "grid": Grid(round.engine, display, phase, seed=round.server_seed),
        "message": display.message,
        "detail": display.last_move if step == len(state.picks) else "",
        "step": step,
        "previous": max(0, step - 1),
        "next": min(last, step + 1),
        "last_step": last,
    }
    return {"round": round, "frame": frame, "picks": list(_picks(round))}


def _picks(round: Round) -> Iterator[dict[str, Any]]:
    terms = round.state.terms
    for pick, step, below in zip(round.picks, round.display.log, terms.board.ranges, strict=False):
        yield {
            **pick,
            **step._asdict(),
            "at": datetime.fromisoformat(pick["at"]),
            "below": below,
            "found": terms.board.meaning(pick["draw"]),
            "win": None if step.multiplier is None else terms.pays(step.multiplier),
        }
