"""A guest's figures in one game since they last reset them.

Each round adds itself as it ends, so showing them costs the same however long the session is.
"""

from dataclasses import dataclass, field, replace
from typing import Self

from games.models import Round

RECENT_KEPT = 6
NETS_KEPT = 40  # even, so that halving them keeps the latest


@dataclass(frozen=True)
class Session:
    since: int = 0  # the number of its first round
    rounds: int = 0
    won: int = 0
    lost: int = 0
    wagered: int = 0
    net: int = 0
    best: int = 0
    stride: int = 1
    nets: list[int] = field(default_factory=lambda: [0])  # after every `stride` rounds
    recent: list[list[int]] = field(default_factory=list)  # id and multiplier, newest first

    def after(self, round: Round) -> Self:
        gain, multiplier = (round.payout or 0) - round.bet, round.multiplier or 0
        nets, stride = self.nets, self.stride
        if (self.rounds + 1) % stride == 0:
            nets = [*nets, self.net + gain]
        if len(nets) > NETS_KEPT:
            nets, stride = nets[::2], stride * 2
        return replace(
            self,
            since=self.since or round.number,
            rounds=self.rounds + 1,
            won=self.won + (gain > 0),
            lost=self.lost + (gain < 0),
            wagered=self.wagered + round.bet,
            net=self.net + gain,
            best=max(self.best, multiplier),
            stride=stride,
            nets=nets,
            recent=[[round.pk, multiplier], *self.recent[: RECENT_KEPT - 1]],
        )

    @property
    def points(self) -> list[tuple[int, int]]:
        """Rounds played and the net by then, up to now."""
        sampled = {index * self.stride: net for index, net in enumerate(self.nets)}
        return list((sampled | {self.rounds: self.net}).items())
