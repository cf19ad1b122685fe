"""What some rounds add to the summaries."""

import json
import uuid
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime
from functools import lru_cache
from itertools import accumulate
from typing import Any, NamedTuple

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from games.engines import OPEN
from games.models import DamagedRecord, Round
from games.rules.errors import RuleError
from games.rules.rounds import CENT, FULL_RTP

HABITS = (2, 5, 10, 25, 100)  # the fewest rounds in each class of player but the first
SUMS = (
    *("rounds", "autoplay", "players", "open", "open_bets", "forfeited", "forfeited_bets"),
    *("wagered", "paid", "expected", "variance"),
)
COUNTS = ("last_seen", "habits", "setups", "depths")


class Played(NamedTuple):
    """What is counted of a round."""

    pk: int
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

    def while_open(self) -> "Played":
        return self._replace(outcome=OPEN, big_win=False)


def played(rounds: QuerySet[Round]) -> Any:
    # As text, because making objects of these two would take half of the time.
    texts = {"guest": Cast("wallet", TextField()), "setup_text": Cast("setup", TextField())}
    return rounds.annotate(**texts).values_list(*Played._fields, named=True)


class Span(NamedTuple):
    rounds: int
    first: datetime
    last: datetime

    def joined(self, other: "Span") -> "Span":
        first, last = min(self.first, other.first), max(self.last, other.last)
        return Span(self.rounds + other.rounds, first, last)


class Count:
    """Each part is keyed as its table's unique constraint is."""

    def __init__(self) -> None:
        # By a sum's name, or by the name of some counts and a key in them.
        self.days: dict[tuple[int, int, date], Counter[Any]] = defaultdict(Counter)
        self.kinds: dict[tuple[Any, ...], Span] = {}
        self._players: dict[tuple[str, int, int], Counter[date]] = defaultdict(Counter)

    def add(self, round: Played) -> None:
        name, _ = _board(round.engine, round.setup_text, round.rtp, 0)
        day = round.started_at.date()
        for link_id in {0, round.link_id or 0}:
            figures = self.days[link_id, round.game_id, day]
            figures["rounds"] += 1
            figures["autoplay"] += round.autoplay
            figures["setups", name] += 1
            self._players[round.guest, round.game_id, link_id][day] += 1
        self._add_result(round, 1)

    def end(self, round: Played) -> None:
        """For one that was counted while it was open."""
        self._add_result(round.while_open(), -1)
        self._add_result(round, 1)

    def _add_result(self, round: Played, sign: int) -> None:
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
        """What is noted here lets any period's players, and their rounds, be counted exactly.

        A player has played n rounds in a period if their nth latest, at its end, is within it. So
        each day notes where that round has moved from, and to, for each n of `HABITS`.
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


def _result(round: Played) -> dict[Any, Any]:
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
    """Its name, and the variance of making this many picks, in squared bets."""
    with suppress(DamagedRecord, RuleError):  # which is the audit's to name
        like = Round(engine=engine, setup=json.loads(setup), rtp=rtp, bet=CENT, max_win=CENT)
        return like.terms.board.name, like.terms.board.variance(picks, rtp)
    return "unreadable", 0
