"""Adds up a batch of rounds in memory, in the shape of the summary tables."""

import uuid
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime
from functools import lru_cache
from itertools import accumulate
from typing import Any, NamedTuple

from games.engines import OPEN
from games.models import DamagedRecord
from games.models.stored_play import read_terms
from games.rules.errors import RuleError
from games.rules.rounds import CENT, FULL_RTP

HABITS = (2, 5, 10, 25, 100)  # the overview counts the players with at least this many rounds
SUMS = (
    *("rounds", "autoplay", "players", "open", "open_bets", "forfeited", "forfeited_bets"),
    *("wagered", "paid", "expected", "variance"),
)
COUNTS = ("last_seen", "habits", "setups", "depths")


class RoundRow(NamedTuple):
    """The columns of a round that the summaries need."""

    pk: int
    number: int
    started_at: datetime
    game_id: int
    link_id: int | None
    guest: str
    engine: str
    setup_text: str
    layout: str
    rtp: int
    autoplay: bool
    bet: int
    outcome: str
    pick_count: int
    payout: int | None
    big_win: bool

    def as_if_open(self) -> "RoundRow":
        return self._replace(outcome=OPEN, big_win=False)


class Span(NamedTuple):
    rounds: int
    first: datetime
    last: datetime

    def joined(self, other: "Span") -> "Span":
        first, last = min(self.first, other.first), max(self.last, other.last)
        return Span(self.rounds + other.rounds, first, last)


class Tally:
    """`days`, `kinds` and `players` are keyed like GameDay, KindDay and PlayerDays."""

    def __init__(self) -> None:
        # Each counter's keys are a name in SUMS, or a pair: a name in COUNTS and a key in it.
        self.days: dict[tuple[int, int, date], Counter[Any]] = defaultdict(Counter)
        self.kinds: dict[tuple[Any, ...], Span] = {}
        self._players: dict[tuple[str, int, int], Counter[date]] = defaultdict(Counter)

    def add(self, round: RoundRow, sign: int = 1) -> None:
        """With a sign of -1, it takes the round away."""
        name, _ = _board(round.engine, round.setup_text, round.rtp, 0)
        day = round.started_at.date()
        for link_id in {0, round.link_id or 0}:
            figures = self.days[link_id, round.game_id, day]
            figures["rounds"] += sign
            figures["autoplay"] += sign * round.autoplay
            figures["setups", name] += sign
            self._players[round.guest, round.game_id, link_id][day] += sign
        self._add_result(round, sign)

    def end(self, round: RoundRow) -> None:
        """Replace a round that was counted while it was open with its result."""
        self._add_result(round.as_if_open(), -1)
        self._add_result(round, 1)

    def _add_result(self, round: RoundRow, sign: int) -> None:
        at, day = round.started_at, round.started_at.date()
        kind = (day, round.game_id, round.link_id or 0, round.outcome, round.layout, round.big_win)
        span, known = Span(sign, at, at), self.kinds.get(kind)
        self.kinds[kind] = known.joined(span) if known else span
        for link_id in {0, round.link_id or 0}:
            figures = self.days[link_id, round.game_id, day]
            for name, amount in _result(round).items():
                figures[name] += sign * amount

    @property
    def players(self) -> dict[tuple[uuid.UUID, int, int], dict[str, int]]:
        return {
            (uuid.UUID(guest), game_id, link_id): {str(day): n for day, n in days.items()}
            for (guest, game_id, link_id), days in self._players.items()
        }

    def add_player(self, game_id: int, link_id: int, days: Mapping[str, int], sign: int) -> None:
        """Add (sign 1) or remove (-1) one player, so that any period's players can be counted.

        A player made at least n rounds in a period if, at its end, their nth latest round is in it.
        So for each n in `HABITS`, a day adds 1 under "<n> <the day of that round>", and takes 1
        from the key that held before.
        """
        order = sorted(days)
        totals, noted = list(accumulate(days[day] for day in order)), set[str]()
        for previous, day, total in zip(["", *order], order, totals, strict=False):
            figures = self.days[link_id, game_id, date.fromisoformat(day)]
            figures["players"] += sign
            if previous:
                figures["last_seen", previous] += sign
            reached = (least for least in HABITS if least <= total)
            now = {f"{least} {order[bisect_right(totals, total - least)]}" for least in reached}
            for key in now ^ noted:
                figures["habits", key] += sign if key in now else -sign
            noted = now


def _result(round: RoundRow) -> dict[Any, Any]:
    if round.outcome == OPEN:
        return {"open": 1, "open_bets": round.bet}
    if not round.pick_count:
        return {"forfeited": 1, "forfeited_bets": round.bet}
    _, variance = _board(round.engine, round.setup_text, round.rtp, round.pick_count)
    return {
        "wagered": round.bet,
        "paid": round.payout or 0,
        "expected": round.bet * round.rtp / FULL_RTP,
        "variance": round.bet**2 * variance,
        ("depths", str(round.pick_count)): int(bool(round.payout)),
    }


@lru_cache(maxsize=4096)
def _board(engine: str, setup: str, rtp: int, picks: int) -> tuple[str, float]:
    """The board's name, and the variance of making this many picks, in squared bets."""
    with suppress(DamagedRecord, RuleError):  # the audit reports these
        board = read_terms(engine, setup, rtp, bet=CENT, max_win=CENT).board
        return board.name, board.variance(picks, rtp)
    return "unreadable", 0
