"""A step game's rules. A draw below the mines is a mine, and each safe pick climbs one rung."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from games.lib import figures
from games.lib.phrases import phrase
from games.rules import rounds
from games.rules.errors import BadBoard, RoundOver, TileAlreadyRevealed, TileOffBoard, TileOutOfTurn
from games.rules.rounds import FULL_RTP, ONE_TIMES, Board, Draw, Ending, Pick, State, Terms


class Outcome(StrEnum):
    MINE = "mine"
    CASHED = "cashed"
    NO_WIN = "no-win"
    MAX_WIN = "max-win"
    LIMIT = "limit"


class Ladder(Board):
    if TYPE_CHECKING:  # a field or a property, as suits the game

        @property
        def mines(self) -> int: ...

    @property
    @abstractmethod
    def tiles(self) -> int:
        """How many there are in all. They are counted from 0."""

    @abstractmethod
    def place(self, tile: int) -> str:
        """Where a tile is, in words."""

    @abstractmethod
    def imagine_mines(self, state: "Climb", draw: Draw) -> frozenset[int]:
        """Hidden tiles that could have held the remaining mines. For display only."""

    def deal(self, terms: Terms) -> "Climb":
        return Climb(terms)

    def is_mine(self, draw: int) -> bool:
        return draw < self.mines

    def meaning(self, draw: int) -> str:
        return phrase("mine") if self.is_mine(draw) else phrase("safe")

    def next_safe(self, picks: int) -> Fraction:
        """The chance that the next pick is safe, after this many; 0 on the last rung."""
        self.check_picks(picks, least=0)
        return (
            1 - Fraction(self.mines, self.ranges[picks]) if picks < self.depths[-1] else Fraction()
        )

    def survival(self, picks: int) -> Fraction:
        """The chance that this many picks are all safe."""
        self.check_picks(picks, least=0)
        ranges = self.ranges[:picks]
        return Fraction(math.prod(below - self.mines for below in ranges), math.prod(ranges))

    def multiplier(self, picks: int, rtp: int) -> int:
        """RTP over survival, computed exactly and rounded once."""
        self.check_picks(picks)
        rounds.check_rtp(rtp)
        return rounds.round_half_up(Fraction(rtp, FULL_RTP) / self.survival(picks) * ONE_TIMES)

    def endings(self, picks: int, rtp: int) -> Sequence[Ending]:
        paid = self.paying(picks, rtp)
        lost = [
            Ending(f"mine at pick {made + 1}", self.survival(made) - self.survival(made + 1), 0)
            for made in range(picks)
        ]
        return [*lost, *paid]

    def paying(self, picks: int, rtp: int) -> Sequence[Ending]:
        multiplier = self.multiplier(picks, rtp)
        return [Ending(f"paid {figures.multiplier(multiplier)}×", self.survival(picks), multiplier)]

    def variance(self, picks: int, rtp: int) -> float:
        """Each pick is a fair bet of the win so far, so the picks' variances add up."""
        chances = (self.next_safe(made) for made in range(picks))
        return sum(
            (self.multiplier(rung, rtp) / ONE_TIMES) ** 2 * float(safe * (1 - safe))
            for rung, safe in enumerate(chances, start=1)
        )

    def play_many(self, picks: int, rounds: int, draws: Any) -> list[int]:
        """How many rounds hit a mine at each pick, and then how many are left to be paid."""
        lost: list[int] = []
        for below in self.ranges[:picks]:
            lost.append(int((draws(below, rounds) < self.mines).sum()))
            rounds -= lost[-1]
        return [*lost, rounds]

    def repays(self, rtp: int) -> bool:
        """Whether a first safe pick pays at least the bet."""
        return self.multiplier(1, rtp) >= ONE_TIMES

    def check_offer(self, rtp: int) -> None:
        if not self.repays(rtp):
            first = self.multiplier(1, rtp)
            raise BadBoard(
                f"{self.name} pays {figures.multiplier(first)}× for a first safe pick, "
                "which is less than the bet. Offer more mines, or raise the RTP."
            )


class Climb(State):
    board: Ladder

    @property
    def safe_picks(self) -> int:
        return len(self.picks) - (self.outcome is Outcome.MINE)

    @property
    def ending(self) -> int:
        return self.safe_picks

    @property
    def hidden_tiles(self) -> list[int]:
        revealed = {pick.tile for pick in self.picks}
        return [tile for tile in range(self.board.tiles) if tile not in revealed]

    @property
    def multiplier(self) -> int:
        if self.outcome is Outcome.MINE or not self.picks:
            return 0
        return self.terms.multiplier(len(self.picks))

    def pick(self, tile: int | None, draw: Draw) -> "Climb":
        """Turn a tile over. A refused pick uses no draw."""
        self._check_open()
        terms, board = self.terms, self.board
        if not rounds.is_between(tile, 0, board.tiles - 1):
            raise TileOffBoard(
                phrase(
                    "That tile is off the board: tiles run from 0 to %(last)s.",
                    last=board.tiles - 1,
                )
            )
        if any(pick.tile == tile for pick in self.picks):
            raise TileAlreadyRevealed(phrase("That tile is already revealed."))
        if tile not in self.open_tiles:
            raise TileOutOfTurn(
                phrase("%(place)s cannot be picked now.", place=board.place(tile or 0))
            )

        value = rounds.take(draw, board.ranges[len(self.picks)])
        picks = (*self.picks, Pick(tile, value))
        if board.is_mine(value):
            return Climb(terms, picks, Outcome.MINE)
        if len(picks) == board.depths[-1]:
            return Climb(terms, picks, Outcome.MAX_WIN)
        return Climb(terms, picks, None if terms.reaches(len(picks) + 1) else Outcome.LIMIT)

    def cash_out(self) -> "Climb":
        self._check_open()
        return Climb(self.terms, self.picks, Outcome.CASHED if self.picks else Outcome.NO_WIN)

    def _check_open(self) -> None:
        if self.outcome is not None:
            raise RoundOver(phrase("That round is already over."))
