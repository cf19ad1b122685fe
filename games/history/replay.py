"""One frame of a replay: the recorded picks run through the rules, up to a step."""

from dataclasses import replace
from typing import NamedTuple

from games.display import Grid
from games.models import Round


class Frame(NamedTuple):
    grid: Grid
    message: str
    detail: str
    step: int
    last_step: int

    @property
    def previous(self) -> int:
        return max(0, self.step - 1)

    @property
    def next(self) -> int:
        return min(self.last_step, self.step + 1)


def frame(round: Round, step: str | None) -> Frame:
    """The frame at `step`, or the last one if that is not a step of this round."""
    first, *later = round.replay()
    # Draws that Play makes, such as a ball's bounces, are steps too.
    dealt = [replace(first, picks=first.picks[:n], outcome=None) for n in range(len(first.picks))]
    states = [*dealt, first, *later]
    steps = {str(index): index for index in range(len(states))}
    index = steps.get(step or "", len(states) - 1)
    state = states[index]
    display, was_a_pick = round.engine_app.display(state), index == len(state.picks)
    return Frame(
        Grid(round.engine, display, "over" if state.outcome else "playing", seed=round.server_seed),
        display.message,
        display.last_move if was_a_pick else "",
        index,
        len(states) - 1,
    )
