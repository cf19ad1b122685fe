"""A round of Mines, worked out again from its seeds."""

from games.maths import proof


class Proof(proof.Proof):
    @property
    def first_mine_pick(self) -> int:
        return next(line.pick for line in self.lines if line.found == "mine")
