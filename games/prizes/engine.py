from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, ClassVar

from games.engines import Engine, Field
from games.lib import figures, numbers
from games.lib.phrases import phrase
from games.prizes import reading, scaling, solving
from games.prizes.reading import EXAMPLE, UNNAMED, BadLine, Block, Written
from games.prizes.rules import LANDED, MOST_WEIGHT, Prize, PrizeTable
from games.rules import typed
from games.rules.errors import BadBoard, RuleError
from games.rules.offers import MOST_LINES, Mend, Offer

read_risk = typed.word(phrase("A risk"))


def read_prizes(text: str) -> list[Written]:
    blocks = reading.blocks(text)
    if len(blocks) != 1:
        raise BadBoard(f"Give one table of prizes, such as {EXAMPLE}.")
    return reading.prizes(blocks[0].lines)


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
    details = (Field("prizes", "Prizes", read_prizes, EXAMPLE, required=False),)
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
        tables: dict[tuple[str], PrizeTable] = {}
        try:
            for block in reading.blocks(text):
                table, line = self._offered(block, rtp), block.lines[0].number
                if (table.risk,) in tables:
                    raise BadLine(f"{table.risk} is listed twice.", line)
                if len(tables) == MOST_LINES:
                    raise BadLine(f"A game can list up to {MOST_LINES} tables.", line)
                tables[table.risk,] = table
        except BadLine as error:
            raise BadBoard(f"Line {error.line}: {error}") from error
        if not tables:
            raise BadBoard(f"List at least one table, such as {UNNAMED}: {EXAMPLE}.")
        return Offer(tables)

    def passages(self, text: str) -> Iterator[tuple[int, str]]:
        starts = [block.lines[0].number for block in reading.blocks(text)]
        lines = text.splitlines()
        for start, end in pairwise([*starts, len(lines) + 1]):
            yield start, "\n".join(lines[start - 1 : end - 1])

    def board(self, values: Mapping[str, Any], rtp: int) -> PrizeTable:
        """Takes stored prizes, or typed ones, or else the starter's for that risk."""
        risk, prizes = values.get("risk", ""), values.get("prizes")
        if prizes is None:
            return self._usual(risk, rtp)
        if prizes and isinstance(prizes[0], Written):
            return self._table(risk, solving.solve(prizes, rtp))
        stored = (Prize(_stored(times), weight) for times, weight in prizes)
        return self._table(risk, tuple(stored))

    def mends(self, text: str, rtp: int) -> Sequence[Mend]:
        scaled = scaling.scale(text, rtp)
        if scaled.splitlines() == text.splitlines():
            return ()
        return [Mend(f"Scale the prizes to {figures.rtp(rtp)}%", scaled)]

    def check_return(self, board: PrizeTable, rtp: int) -> None:
        solving.check_return(board.prizes, rtp)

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

    def _offered(self, block: Block, rtp: int) -> PrizeTable:
        try:
            prizes = solving.solve(written := reading.prizes(block.lines), rtp)
            solving.check_return(prizes, rtp, written)
            return self._table(read_risk(block.risk), prizes)
        except BadLine:
            raise
        except RuleError as error:
            raise BadLine(str(error), block.lines[0].number) from error

    def _table(self, risk: str, prizes: tuple[Prize, ...]) -> PrizeTable:
        if (total := sum(prize.weight for prize in prizes)) > self.most_weight:
            limit = self.weight_limit.format(most=self.most_weight, total=total)
            raise BadBoard(f"{limit} {solving.would_pay(prizes)}")
        return PrizeTable(risk, prizes)

    def _usual(self, risk: str, rtp: int) -> PrizeTable:
        usual = {block.risk: block for block in reading.blocks(self.starters[0]["grids"])}
        if not (block := usual.get(risk or UNNAMED)):
            raise BadBoard(f"Risk must be one of: {', '.join(usual)}. Or give the prizes too.")
        return self._offered(block, rtp)
