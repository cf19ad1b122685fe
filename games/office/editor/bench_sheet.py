"""The live maths' table of set-ups, and its chart of one of them."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from games.catalog import profile
from games.engines import Engine
from games.lib import figures
from games.lib.charts import Chart
from games.lib.columns import Columns
from games.rules import rounds, volatility
from games.rules.limits import Limits
from games.rules.offers import Offer, Setup
from games.rules.rounds import ONE_TIMES, Board, Ending

MOST_ROWS = 200


class Row(NamedTuple):
    """A set-up's figures, over the ways of playing it that an allowed bet can reach."""

    key: str
    name: str
    is_refused: bool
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
    default: str
    asked: str  # the key of the row to chart

    @cached_property
    def rows(self) -> list[Row]:
        return [self._row(setup) for setup in islice(self.boards, MOST_ROWS)]

    @cached_property
    def charted(self) -> Row:
        """The one asked for, or else the one that a player starts on."""
        default = Offer(self.boards).named(self.default)
        return self._row(next((each for each in self.boards if _key(each) == self.asked), default))

    @cached_property
    def board(self) -> Board:
        return next(each for setup, each in self.boards.items() if _key(setup) == self.charted.key)

    @cached_property
    def prizes(self) -> list[Ending]:
        return list(self.engine.prizes(self.board, self.rtp))

    @property
    def ladder(self) -> Chart:
        line = [
            (picks, prize.multiplier / ONE_TIMES)
            for picks, prize in zip(self.board.depths, self.prizes, strict=False)
        ]
        title = f"What it pays: {self.board.name}"
        return Chart(
            title, self.engine.prize_heading, "Multiplier", line, unit="×", logarithmic=True
        )

    @property
    def columns(self) -> Columns:
        chances: dict[int, Any] = dict.fromkeys(sorted(each.multiplier for each in self.prizes), 0)
        for prize in self.prizes:
            chances[prize.multiplier] += prize.chance
        counts = [(each > ONE_TIMES, round(chance * 10**6)) for each, chance in chances.items()]
        return Columns(
            f"Prizes in a million rounds: {self.board.name}",
            "Multiplier",
            [f"{each / ONE_TIMES:.10g}×" for each in chances],
            {
                "Wins": [count * is_win for is_win, count in counts],
                "The bet or less": [count * (not is_win) for is_win, count in counts],
            },
        )

    def _row(self, setup: Setup) -> Row:
        board = self.boards[setup]
        row = _key(setup), board.name, setup in self.refused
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


def _key(setup: Setup) -> str:
    return " ".join(map(str, setup))


def _span(ends: Iterable[str]) -> str:
    return " to ".join(dict.fromkeys(ends))
