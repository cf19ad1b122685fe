"""Kept for outside programs. The site uses `games.maths.proof`."""

from functools import cached_property

from games.maths import proof


class Line(proof.Line):
    @property
    def is_mine(self) -> bool:
        return self.found == "mine"


class Proof(proof.Proof):
    @cached_property
    def lines(self) -> list[proof.Line]:
        return [Line(*line) for line in super().lines]

    @property
    def first_mine_pick(self) -> int:
        return next(line.pick for line in self.lines if line.found == "mine")
