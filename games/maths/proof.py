"""Works a round out again from its seeds, keeping each step for display."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from games import fairness
from games.rules import rounds
from games.rules.rounds import CENT, FULL_RTP, NO_MAX_WIN, Board, State, Terms

WORDS_A_BLOCK = 8


class Line(NamedTuple):
    """One word of the stream. A discarded word has no draw."""

    pick: int
    word: int
    below: int
    draw: int | None
    found: str

    @property
    def hex(self) -> str:
        return f"{self.word:08x}"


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
        """A line for every draw that the board could take, even past a mine."""
        words = fairness.words(self.server_seed, self.client_seed, self.number)
        lines: list[Line] = []
        for pick, below in enumerate(self.board.ranges, start=1):
            for word in words:
                draw = fairness.scale(word, below)
                found = "discarded" if draw is None else self.board.meaning(draw)
                lines.append(Line(pick, word, below, draw, found))
                if draw is not None:
                    break
        return lines

    @property
    def draws(self) -> list[int]:
        return [line.draw for line in self.lines if line.draw is not None]

    @cached_property
    def playable_lines(self) -> list[Line]:
        """The lines that a round on these seeds could reach."""
        furthest = self._played(self.board.depths[-1], FULL_RTP, CENT)
        return [line for line in self.lines if line.pick <= len(furthest.picks)]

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
        """Play up to this many picks and cash out. With None, make every pick that is safe."""
        if picks is not None and self.board.has_picks:
            self.board.check_picks(picks, least=0)
            return self._played(picks, rtp, bet)
        furthest = self._played(self.board.depths[-1], rtp, bet)
        is_lost = self.board.has_picks and not furthest.multiplier
        return self._played(len(furthest.picks) - 1, rtp, bet) if is_lost else furthest

    def _played(self, picks: int, rtp: int, bet: int) -> State:
        draw = fairness.Draws(self.server_seed, self.client_seed, self.number)
        state = self.board.deal(Terms(self.board, rtp, bet, NO_MAX_WIN)).begin(draw)
        return rounds.play_through(state, picks, draw)


def in_words(facts: Mapping[str, object]) -> str:
    """
    >>> in_words({"first_mine_pick": 3})
    'First mine pick: 3.'
    """
    return " ".join(
        f"{name.replace('_', ' ').capitalize()}: {'none' if value is None else value}."
        for name, value in facts.items()
    )
