from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, ClassVar

from games.engines import Engine, Field
from games.lib import figures, numbers
from games.lib.phrases import phrase
from games.prizes import columns, setups
from games.prizes.rules import LANDED, MOST_WEIGHT, Prize, PrizeTable
from games.prizes.setups import EXAMPLE, Written
from games.rules import typed
from games.rules.errors import BadBoard
from games.rules.offers import Converted, Mend, Offer, mend_lines, read_lines
from games.rules.pasted import UNNAMED

read_risk = typed.word(phrase("A risk"))


def _stored(multiplier: str) -> int:
    if (units := numbers.scaled(numbers.read(str(multiplier), mark="."), 4)) is None:
        raise BadBoard(f"{multiplier!r} is not a multiplier.")
    return units


class PrizeEngine(Engine):
    """A game adds its `display`, its `starters` and its art."""

    most_weight: ClassVar[int] = MOST_WEIGHT
    weight_limit: ClassVar[str] = "The weights can add up to {most:,}, and these come to {total:,}."

    outcomes = {LANDED: phrase("Landed")}
    choices = (Field("risk", phrase("Risk"), read_risk, UNNAMED, required=False),)
    details = (Field("prizes", "Prizes", setups.read_prizes, EXAMPLE, required=False),)
    offer_help = (
        f"a risk, then each multiplier and its weight, as in {UNNAMED}: {EXAMPLE}. One multiplier, "
        "or the weight of 0x, may be ?: it is solved for the RTP. Or paste the two columns from a "
        "spreadsheet under the risk"
    )
    draws_help = phrase(
        "The one draw is below the total weight, and counts through the prizes in the order given."
    )
    rules_help = {
        "prizes": (
            "Go through the set-up's prizes in order, adding up their weights. The first whose sum "
            "is above the draw is the one that is paid, and the round ends as 'landed'."
        ),
    }
    prize_heading = phrase("Prize")

    def read_offer(self, text: str, rtp: int) -> Offer:
        read = partial(self._offered, rtp=rtp)
        tables = read_lines(text, read, "table", f"{UNNAMED}: {EXAMPLE}")
        return Offer({(table.risk,): table for table in tables})

    def as_lines(self, text: str) -> Converted:
        return columns.as_lines(text)

    def board(self, values: Mapping[str, Any], rtp: int) -> PrizeTable:
        """Takes stored prizes, or typed ones, or else the starter's for that risk."""
        risk, prizes = values.get("risk", ""), values.get("prizes")
        if prizes is None:
            return self._usual(risk, rtp)
        if prizes and isinstance(prizes[0], Written):
            return self._table(risk, setups.solve(prizes, rtp))
        stored = (Prize(_stored(times), weight) for times, weight in prizes)
        return self._table(risk, tuple(stored))

    def mends(self, text: str, rtp: int) -> Sequence[Mend]:
        label = f"Scale the prizes to {figures.rtp(rtp)}%"
        return mend_lines(label, text, partial(setups.scale, rtp=rtp))

    def check_return(self, board: PrizeTable, rtp: int) -> None:
        setups.check_return(board.prizes, rtp)

    def as_typed(self, board: PrizeTable) -> dict[str, Any]:
        return {"risk": board.risk, "prizes": ", ".join(map(str, board.prizes))}

    def play_many(self, board: PrizeTable, picks: int, rounds: int, draws: Any) -> list[int]:
        drawn, counts, before = draws(board.total, rounds), dict.fromkeys(board.weights, 0), 0
        for prize, edge in zip(board.prizes, board.edges, strict=True):
            below = int((drawn < edge).sum())
            counts[prize.multiplier] += below - before
            before = below
        return list(counts.values())

    def facts(self, board: PrizeTable, draws: Sequence[int]) -> dict[str, Any]:
        return {"prize": board.meaning(draws[0])} if draws and draws[0] < board.total else {}

    def _offered(self, line: str, rtp: int) -> tuple[str, PrizeTable]:
        risk, written = setups.read_line(line)
        setups.check_return(prizes := setups.solve(written, rtp), rtp, written)
        table = self._table(read_risk(risk), prizes)
        return table.risk, table

    def _table(self, risk: str, prizes: tuple[Prize, ...]) -> PrizeTable:
        if (total := sum(prize.weight for prize in prizes)) > self.most_weight:
            limit = self.weight_limit.format(most=self.most_weight, total=total)
            raise BadBoard(f"{limit} The table would pay {setups.percent(prizes)}.")
        return PrizeTable(risk, prizes)

    def _usual(self, risk: str, rtp: int) -> PrizeTable:
        lines = self.as_lines(self.starters[0]["grids"]).text.splitlines()
        usual = {line.partition(":")[0].strip(): line for line in lines if line.strip()}
        if not (line := usual.get(risk or UNNAMED)):
            raise BadBoard(f"Risk must be one of: {', '.join(usual)}. Or give the prizes too.")
        return self._offered(line, rtp)[1]
