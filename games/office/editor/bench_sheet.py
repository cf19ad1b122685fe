"""The live maths' table of set-ups, and its chart of one of them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from games.catalog import profile
from games.engines import Engine
from games.lib import figures
from games.lib.charts import Chart
from games.lib.columns import Columns
from games.rules import rounds, volatility
from games.rules.limits import Limits
from games.rules.offers import Setup
from games.rules.rounds import ONE_TIMES, Board, Ending

MOST_ROWS = 200


class Row(NamedTuple):
    """A set-up's figures, over the ways of playing it that an allowed bet can reach."""

    key: str
    name: str
    is_refused: bool
    is_charted: bool
    rtp: str = ""
    hit_rate: str = ""
    volatility: str = ""
    top_multiplier: int = 0
    highest_bet: int = 0


@dataclass(frozen=True)
class Sheet:
    engine: Engine
    rtp: int
    limits: Limits
    boards: Mapping[Setup, Board]
    refused: Collection[Setup]
    charted: Setup

    @cached_property
    def rows(self) -> list[Row]:
        return [self._row(setup) for setup in islice(self.boards, MOST_ROWS)]

    @property
    def board(self) -> Board:
        return self.boards[self.charted]

    @cached_property
    def prizes(self) -> list[Ending]:
        """Each rung of a ladder, or else each multiplier, from the lowest."""
        if self.board.has_picks:
            return list(self.engine.prizes(self.board, self.rtp))
        chances: defaultdict[int, Fraction] = defaultdict(Fraction)
        for ending in self.board.endings(0, self.rtp):
            chances[ending.multiplier] += ending.chance
        return [Ending(_exact(each), chances[each], each) for each in sorted(chances)]

    @property
    def prize_table(self) -> list[tuple[str, str, str]]:
        """With its headings first."""
        if self.board.has_picks:
            return [(self.engine.prize_heading, "Chance", "Pays")] + [
                (each.label, figures.chance(each.chance), _exact(each.multiplier))
                for each in self.prizes
            ]
        return [("Prize", "Chance", "Part of RTP")] + [
            (each.label, figures.chance(each.chance), figures.percent(rounds.paid_rtp([each])))
            for each in self.prizes
        ]

    @property
    def ladder(self) -> Chart:
        heights = (prize.multiplier / ONE_TIMES for prize in self.prizes)
        return Chart(
            f"What it pays: {self.board.name}",
            self.engine.prize_heading,
            "Multiplier",
            list(zip(self.board.depths, heights, strict=False)),
            unit="×",
            logarithmic=True,
        )

    @property
    def columns(self) -> Columns:
        counts = [(each.multiplier > ONE_TIMES, round(each.chance * 10**6)) for each in self.prizes]
        return Columns(
            f"Prizes in a million rounds: {self.board.name}",
            "Multiplier",
            [each.label for each in self.prizes],
            {
                "Wins": [count * is_win for is_win, count in counts],
                "The bet or less": [count * (not is_win) for is_win, count in counts],
            },
        )

    def _row(self, setup: Setup) -> Row:
        board = self.boards[setup]
        row = key(setup), board.name, setup in self.refused, setup == self.charted
        depths = sorted(profile.ends_in_reach(board, self.rtp, self.limits))
        if not (ways := [board.paying(picks, self.rtp) for picks in depths]):
            return Row(*row)
        hit_rate = figures.chance(max(map(rounds.hit_rate, ways)))
        return Row(
            *row,
            figures.percent(rounds.paid_rtp(ways[0])),
            f"up to {hit_rate}" if len(ways) > 1 else hit_rate,
            _span(volatility.level(rounds.deviation(way)) for way in ways),
            max(ending.multiplier for ending in ways[-1]),
            self.limits.highest_bet(board, depths[0], self.rtp),
        )


def key(setup: Setup) -> str:
    return " ".join(map(str, setup))


def _span(ends: Iterable[str]) -> str:
    return " to ".join(dict.fromkeys(ends))


def _exact(multiplier: int) -> str:
    return f"{figures.trimmed(multiplier)}×"
