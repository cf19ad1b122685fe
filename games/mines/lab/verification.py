"""A round worked out again from its seeds, with every step on show."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from games import fairness
from games.mines.engine import odds, rules
from games.mines.engine.board import Board
from games.mines.engine.rules import State, Terms

WORDS_A_BLOCK = 8


class Line(NamedTuple):
    """One word of the stream. A discarded word has no draw."""

    pick: int
    word: int
    below: int
    draw: int | None
    is_mine: bool

    @property
    def hex(self) -> str:
        return f"{self.word:08x}"

    @property
    def found(self) -> str:
        return "discarded" if self.draw is None else "mine" if self.is_mine else "safe"


@dataclass(frozen=True)
class Proof:
    server_seed: str
    client_seed: str
    number: int
    board: Board

    def __post_init__(self) -> None:
        fairness.check_server_seed(self.server_seed)
        fairness.check_client_seed(self.client_seed)

    @property
    def server_seed_hash(self) -> str:
        return fairness.commitment(self.server_seed)

    @cached_property
    def lines(self) -> list[Line]:
        """As far as one draw for every tile."""
        words = fairness.words(self.server_seed, self.client_seed, self.number)
        lines: list[Line] = []
        for pick, below in enumerate(range(self.board.tiles, 0, -1), start=1):
            for word in words:
                draw = fairness.scale(word, below)
                is_mine = draw is not None and rules.is_mine(self.board, draw)
                lines.append(Line(pick, word, below, draw, is_mine))
                if draw is not None:
                    break
        return lines

    @property
    def draws(self) -> list[int]:
        return [line.draw for line in self.lines if line.draw is not None]

    @property
    def first_mine_pick(self) -> int:
        return next(line.pick for line in self.lines if line.is_mine)

    @property
    def playable_lines(self) -> list[Line]:
        """Up to the first mine. No round gets further."""
        last = self.first_mine_pick
        return [line for line in self.lines if line.pick <= last]

    @property
    def blocks(self) -> list[tuple[str, str]]:
        """The message and bytes of each HMAC block that those lines use."""
        return [
            (
                f"{self.client_seed}:{self.number}:{index}",
                fairness.block(self.server_seed, self.client_seed, self.number, index).hex(" ", 4),
            )
            for index in range(-(-len(self.playable_lines) // WORDS_A_BLOCK))
        ]

    def result(self, picks: int | None, rtp: int, bet: int) -> State:
        """The end of a round that meant to make this many picks, or every safe one."""
        picks = self.first_mine_pick - 1 if picks is None else picks
        odds.check_picks(self.board, picks, least=0)
        terms = Terms(self.board, rtp, bet, rules.NO_MAX_WIN)
        draw = fairness.Draws(self.server_seed, self.client_seed, self.number)
        tiles = range(min(picks, self.first_mine_pick))
        return rules.replay(terms, tiles, draw, finished=True)[-1]
