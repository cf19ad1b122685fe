"""One frame of a replay: the recorded picks run through the rules, up to a step."""

from typing import NamedTuple

from games.mines import grid, rounds
from games.models import Round


class Frame(NamedTuple):
    grid: grid.Grid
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
    states = rounds.replay(round)
    steps = {str(index): index for index in range(len(states))}
    index = steps.get(step or "", len(states) - 1)
    state = states[index]
    was_a_pick = index == len(state.picks)
    return Frame(
        grid.Grid(state, "over" if state.outcome else "playing"),
        grid.message(state),
        grid.last_pick(state) if was_a_pick else "",
        index,
        len(states) - 1,
    )
