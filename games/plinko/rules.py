"""Each row of pegs is one draw below 2, where 1 means right. The slot is their sum."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, Self

from games.lib import figures
from games.lib.phrases import phrase, pphrase
from games.rules import pasted, rounds, typed
from games.rules.errors import BadBoard, NoMultipliers
from games.rules.rounds import FULL_RTP, ONE_TIMES, Board, Draw, Ending, Pick, State, Terms

FEWEST_ROWS, MOST_ROWS = 8, 16
LANDED = "landed"
EXAMPLE = "8 low: 5, 2, 1.2, 0.9"
LINE = re.compile(r"([0-9]+) +([\w-]+): *([-0-9.]+(?:(?:, +[-0-9.]+)+|(?:,[-0-9.]+)*))")

read_rows = typed.whole(phrase("Rows"), FEWEST_ROWS, MOST_ROWS)
read_risk = typed.word(phrase("A risk"))


class NegativeMiddle(BadBoard):
    pass


@dataclass(frozen=True)
class Pegs(Board):
    rows: int
    risk: str = ""
    multipliers: tuple[int, ...] = ()  # by slot, from the left; empty if only the path matters

    def __post_init__(self) -> None:
        if not rounds.is_between(self.rows, FEWEST_ROWS, MOST_ROWS):
            raise BadBoard(f"Plinko has {FEWEST_ROWS} to {MOST_ROWS} rows.")

    @classmethod
    def written(cls, rows: int, risk: str, slots: tuple[int, ...], rtp: int) -> Self:
        """From every slot, or from those up to the middle, which is then solved.

        >>> Pegs.written(8, "low", (50_000, 20_000, 12_000, 9_000), 9700).multipliers[4]
        5474
        """
        if len(slots) == rows + 1:
            return cls(rows, risk, slots)
        if len(slots) != rows // 2:
            raise BadBoard(
                f"{rows} rows take {rows // 2} multipliers, from the edge inwards and without "
                f"the middle, or all {rows + 1} slots, not {len(slots)}."
            )
        return cls(rows, risk, (*slots, *[0] * (1 + rows % 2), *slots[::-1])).with_middle(rtp)

    def with_middle(self, rtp: int) -> Self:
        """With the middle slot, or both middle slots, set so that the table pays the RTP."""
        middle = {self.rows // 2, (self.rows + 1) // 2}
        endings = self.endings(0, rtp)
        outer = rounds.paid_rtp(end for slot, end in enumerate(endings) if slot not in middle)
        if (rest := Fraction(rtp, FULL_RTP) - outer) < 0:
            lowest = figures.rtp(math.ceil(outer * FULL_RTP))
            raise NegativeMiddle(
                f"The middle slot would be negative at {figures.rtp(rtp)}%. "
                f"The lowest RTP that this table allows is {lowest}%."
            )
        pays = rounds.round_half_up(rest * ONE_TIMES / sum(endings[at].chance for at in middle))
        slots = (pays if slot in middle else each for slot, each in enumerate(self.multipliers))
        return replace(self, multipliers=tuple(slots))

    @property
    def share(self) -> Fraction:
        """Of each bet, what the table returns."""
        return rounds.paid_rtp(self.endings(0, 0))

    @property
    def name(self) -> str:
        if not self.risk:
            return self.layout
        return phrase(
            "%(rows)s rows, %(risk)s risk", rows=self.rows, risk=pphrase("risk", self.risk)
        )

    @property
    def layout(self) -> str:
        return f"{self.rows} rows"

    @property
    def record(self) -> dict[str, Any]:
        return super().record | {"multipliers": list(map(figures.multiplier, self.multipliers))}

    @property
    def ranges(self) -> Sequence[int]:
        return [2] * self.rows

    def meaning(self, draw: int) -> str:
        return phrase("right") if draw else phrase("left")

    def pays(self, slot: int) -> int:
        if not self.multipliers:
            raise NoMultipliers("Give the risk or the multipliers too.")
        return self.multipliers[slot]

    def endings(self, picks: int, rtp: int) -> Sequence[Ending]:
        slots = range(self.rows + 1)
        return [Ending(f"slot {slot}", _chance(self.rows, slot), self.pays(slot)) for slot in slots]

    def deal(self, terms: Terms) -> "Drop":
        return Drop(terms)


class Drop(State):
    board: Pegs

    @property
    def ending(self) -> int:
        """The slot, from 0 on the left."""
        return sum(pick.draw for pick in self.picks)

    @property
    def multiplier(self) -> int:
        return self.board.pays(self.ending) if self.outcome else 0

    def begin(self, draw: Draw) -> "Drop":
        path = tuple(Pick(None, rounds.take(draw, below)) for below in self.board.ranges)
        return Drop(self.terms, path, LANDED)


def read_multipliers(text: str) -> list[str]:
    """With one kind of separator, so that a decimal comma is never taken for another.

    >>> read_multipliers("5x, 1.2; .9")
    ['5', '1.2', '.9']
    """
    text = text.strip(",; \t\n")
    words = re.split(r",?[;\s]+" if re.search(r"[;\s]", text) else ",", text)
    words = [word.strip("xX×") for word in words]
    for word in words:
        pasted.check_multiplier(word)
        if not re.fullmatch(r"(?=.*[0-9])(0|[1-9][0-9]{0,5})?(\.[0-9]{1,4})?", word):
            raise BadBoard(
                f"“{word[:20]}” is not a multiplier. Write 1000 or 0.65, below a million and "
                "with up to four decimals after a point."
            )
    return words


def in_ten_thousandths(multipliers: Sequence[str]) -> tuple[int, ...]:
    return tuple(int(Fraction(each) * ONE_TIMES) for each in multipliers)


def read_line(line: str) -> tuple[int, str, tuple[int, ...]]:
    """The rows, the risk, and the multipliers: from the edge inwards, or every slot's."""
    if not (match := LINE.fullmatch(line)):
        raise BadBoard(f"Write the rows, the risk and the multipliers from the edge: {EXAMPLE}.")
    return read_rows(match[1]), read_risk(match[2]), in_ten_thousandths(read_multipliers(match[3]))


def _chance(rows: int, slot: int) -> Fraction:
    return Fraction(math.comb(rows, slot), 2**rows)
