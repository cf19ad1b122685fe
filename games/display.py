"""A round as people see it. The table, the replay and the round's pages all draw it from here."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar, NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from accounts import locales, money
from games import fairness
from games.lib import figures
from games.lib.partials import render_cached
from games.lib.wording import worded
from games.rules import rounds
from games.rules.rounds import ONE_TIMES, Board, Draw, State


def times(multiplier: int, bet: int) -> str:
    """A multiplier with as many decimals as it takes to give the win that is shown at this bet.

    >>> [times(3298, dollars * money.DOLLAR) for dollars in (1, 10, 100)]
    ['0.32×', '0.329×', '0.3298×']
    """
    whole, rest = divmod(multiplier, ONE_TIMES)
    win = money.win(bet * multiplier // ONE_TIMES, bet)
    for places in (0, 2, 3, 4) if whole >= 1000 else (2, 3, 4):
        cut = multiplier - rest % 10 ** (4 - places)
        if money.win(bet * cut // ONE_TIMES, bet) == win:
            break
    return locales.number(f"{whole:,}.{f'{rest:04}'[:places]}".removesuffix(".") + "×")


def win_odds(chance: Fraction) -> str:
    return _("win odds: %(chance)s") % {"chance": locales.number(figures.percent(chance, 1))}


class Tally(NamedTuple):
    """A figure beside the message bar."""

    id: str
    figure: str
    label: str


class Rung(NamedTuple):
    """A place in the strip above the board."""

    times: str
    label: str
    standing: str  # "won", "lost", "next", "ahead" or "capped"


class Step(NamedTuple):
    """One pick of the log, and what it made the round worth, if that is known by then."""

    place: str
    multiplier: int | None = None


@dataclass
class Display(ABC):
    """Only `draw` is required. The rest suit a game that Play settles."""

    state: State

    # Whether the next round may begin while this one is being shown, as with falling balls.
    overlaps: ClassVar[bool] = True
    # Whether `draw` gets `imagine` for every finished round, and not only for Reveal Map.
    is_illustrated: ClassVar[bool] = False
    in_play: ClassVar[str] = gettext_noop("in play")  # the message until the round is over

    @abstractmethod
    def draw(self, *, live: bool, imagine: Draw | None) -> SafeString:
        """What is inside `#grid`. Buttons named `tile` make picks, while it is `live`.

        `imagine` is given when Reveal Map is on: its draws decide what the other tiles show.
        """

    @property
    def shape(self) -> str:
        """The classes of `#grid`."""
        return ""

    def suits(self, board: Board) -> bool:
        """Whether this finished round may stay on screen when `board` is chosen for the next."""
        return board == self.state.board

    @property
    def duration(self) -> int:
        """How long the game's script takes to show the last move, in ms. The result waits.

        The script can choose another moment: see static/js/table/suspense.js.
        """
        return 0

    @property
    def paid(self) -> str:
        return money.win(self.state.win, self.state.terms.bet)

    @property
    def times(self) -> str:
        """The multiplier, to show beside `paid`."""
        return times(self.state.multiplier, self.state.terms.bet)

    @property
    def message(self) -> str:
        if not self.state.outcome:
            return _(self.in_play)
        if not self.state.win:
            return _("no win")
        return _("%(times)s pays %(win)s") % {"times": self.times, "win": self.paid}

    @property
    def result(self) -> str:
        """A finished round's message, with its win even where the message has none."""
        is_unsaid = self.state.win and self.paid not in self.message
        return f"{self.message} {self.paid}" if is_unsaid else self.message

    @property
    def progress(self) -> str:
        """How far an open round has come, for the popup that resumes it."""
        count = len(self.state.picks)
        return ngettext("%(count)s safe pick", "%(count)s safe picks", count) % {"count": count}

    @property
    def hint(self) -> str:
        """For Show Odds."""
        terms = self.state.terms
        return win_odds(rounds.hit_rate(terms.board.endings(0, terms.rtp)))

    @property
    def last_move(self) -> str:
        """What the latest pick found, for screen readers and the replay."""
        picks = self.state.picks
        found = worded(self.state.board.meaning(picks[-1].draw)) if picks else ""
        return found and f"{found.capitalize()}."

    @property
    def note(self) -> str:
        """Why a round ended, if that should stay on screen after its message has gone."""
        return ""

    @property
    def map_waits(self) -> bool:
        """Whether the Reveal Map waits until the round-over delay has passed."""
        return False

    @property
    def tallies(self) -> tuple[Tally, ...]:
        return ()

    def rungs(self, *, playing: bool) -> tuple[Rung, ...]:
        return ()

    @property
    def prize_reached(self) -> int | None:
        """The round's place in its engine's `prizes`."""
        return self.state.ending if self.state.outcome else None

    @property
    def log(self) -> list[Step]:
        last = len(self.state.picks)
        return [
            Step(
                _("Draw %(number)s") % {"number": number},
                self.state.multiplier if number == last else None,
            )
            for number in range(1, last + 1)
        ]


@dataclass(frozen=True, slots=True)
class Grid:
    """`#grid`, which is the board in every game."""

    engine: str
    display: Display
    phase: str
    live: bool = False
    map_seed: str = ""  # a finished round's server seed, to show its map
    round: int | None = None
    commitment: str = ""
    duration: int = 0
    is_turbo: bool = False
    seed: str = ""  # a finished round's server seed, for a display that is illustrated

    @property
    def outcome(self) -> str:
        return (self.display.state.outcome or "") if self.phase == "over" else ""

    @property
    def tone(self) -> str:
        """The classes of the message that goes with it."""
        return self.outcome + " won" * (self.phase == "over" and self.display.state.is_won)

    @property
    def html(self) -> SafeString:
        seed = self.seed if self.display.is_illustrated else self.map_seed
        # Round number 0 is never played, so the map's draws are no round's own.
        imagine = fairness.Draws(seed, "map", 0) if seed else None
        # Only what recurs is in the template, since rendering it afresh would slow every move.
        attributes = render_cached(
            "table/grid_attributes.html",
            shape=self.display.shape,
            engine=self.engine,
            board=self.display.state.board.name,
            phase=self.phase,
            outcome=self.outcome,
            duration=self.duration,
            is_turbo=self.is_turbo,
        )
        if self.round:
            position = ' data-round="{}" data-commitment="{}"'
            attributes += format_html(position, self.round, self.commitment)
        contents = self.display.draw(live=self.live, imagine=imagine)
        return format_html("<div {}>{}</div>", attributes, contents)
