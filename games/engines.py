"""The interface between a game and the rest of the site. See docs/new-game.md."""

import hashlib
import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple

from django.apps import AppConfig, apps

from accounts import money
from games.display import Display
from games.lib import figures, wording
from games.lib.phrases import phrase
from games.lib.wording import worded
from games.rules import rounds
from games.rules.errors import NotOffered, RuleError
from games.rules.offers import Converted, Mend, Offer, Setup
from games.rules.rounds import ONE_TIMES, Board, Ending, Limits
from games.rules.strategies import Strategy

DEFAULT = "mines"  # for a command or link that names no engine
OPEN = "open"  # stored as the outcome of an unfinished round


class Field(NamedTuple):
    """Part of a board, as typed in a form or a flag. Its name is its key in `Board.record`."""

    name: str
    label: str
    read: Callable[[str], Any]  # raises a RuleError that says what is wrong
    example: str
    required: bool = True


class Depth(NamedTuple):
    """How autoplay and simulations ask for a number of picks."""

    label: str
    most: int
    # Shown when autoplay cannot pick the tiles that the player chose.
    tiles_help: str = phrase("Choose tiles that are on this board.")


class Sprite(NamedTuple):
    """A thing on the board that staff may upload a picture for. CSS gets `--art-<name>`."""

    name: str  # stored with the game, so it never changes
    label: str
    help: str = "Best square, on a transparent ground."
    side: int = 256  # an upload is shrunk until neither side has more pixels


class Engine(AppConfig, ABC):
    """A game's Django app. Games and rounds store its label, so that never changes."""

    display: ClassVar[type[Display]]
    outcomes: ClassVar[Mapping[str, str]]  # stored value: name
    choices: ClassVar[Sequence[Field]]  # the set-up: what a player chooses at the table
    details: ClassVar[Sequence[Field]] = ()  # a board's other fields, for the verifier and commands
    offer_help: ClassVar[str]  # how staff write a line of the offer
    draws_help: ClassVar[str]  # what a draw stands for
    rules_help: ClassVar[Mapping[str, str]] = {}  # further rules for the hand-off, by topic
    depth: ClassVar[Depth | None] = None
    prize_heading: ClassVar[str] = phrase("Result")
    sprites: ClassVar[Sequence[Sprite]] = ()

    # Static files and templates. Each is optional.
    styles: ClassVar[Sequence[str]] = ()
    script: ClassVar[str] = ""
    art: ClassVar[str] = ""  # for the catalog
    card: ClassVar[str] = ""  # a 1200 × 630 picture of the art, for link previews
    odds_notes: ClassVar[str] = ""  # for the foot of the odds page
    # Views of (request, game) under odds/, by dotted path. "" replaces the odds page itself.
    odds_pages: ClassVar[Mapping[str, str]] = {}
    odds_tabs: ClassVar[Mapping[str, str]] = {}  # the names of those that are tabs of the maths
    # The fields of the games that it installs. Their texts are texts/<slug>-{rules,design}.md.
    starters: ClassVar[Sequence[Mapping[str, Any]]] = ()

    @abstractmethod
    def read_offer(self, text: str, rtp: int) -> Offer:
        """Parse the set-ups that staff wrote. Raises a RuleError that says what is wrong."""

    @abstractmethod
    def board(self, values: Mapping[str, Any], rtp: int) -> Board:
        """Build a board from its stored `record`, or from typed choices and details."""

    def check_return(self, board: Any, rtp: int) -> None:
        """Raise a RuleError if a board that was typed in full does not pay this RTP."""

    def as_typed(self, board: Any) -> dict[str, Any]:
        """A board's fields, written so that each one's `read` takes it."""
        return {
            name: ",".join(map(str, value)) if isinstance(value, list) else value
            for name, value in board.record.items()
        }

    def as_lines(self, text: str) -> Converted:
        """Pasted set-ups as lines for `read_offer`. Plain lines stay. Raises a RuleError."""
        return Converted(text, [])

    def passages(self, text: str) -> Iterator[tuple[int, str]]:
        """The parts of the set-ups that can be read alone, each with its first line's number."""
        return ((n, line) for n, line in enumerate(text.splitlines(), start=1) if line.strip())

    def mends(self, text: str, rtp: int) -> Sequence[Mend]:
        """Ways to make refused set-ups fit the RTP. Lines that need no mending stay as typed."""
        return ()

    def prizes(self, board: Board, rtp: int) -> Sequence[Ending]:
        """The rows of Odds & Prizes."""
        return board.endings(0, rtp)

    def par_sheet(self, board: Board, rtp: int, limits: Limits) -> list[dict[str, Any]]:
        whole = Strategy.of(board, 0, rtp, limits)
        return [
            self.chosen(board)
            | {
                "ending": ending.label,
                "chance": float(ending.chance),
                "multiplier": figures.multiplier(ending.multiplier),
                "rtp": float(whole.paid_rtp * 100),
                "standard_deviation": whole.deviation,
                "highest_bet": money.decimal(rounds.highest_bet(board, 0, rtp, limits.max_win)),
                "reachable": bool(whole.highest_bet),
                "highest_win": money.decimal(whole.highest_bet * ending.multiplier // ONE_TIMES),
            }
            for ending in board.endings(0, rtp)
        ]

    def par_table(self, board: Any, rtp: int, limits: Limits) -> list[dict[str, str]]:
        """The PAR sheet formatted for people: a row for each prize, keyed by column heading."""
        bet = limits.highest_bet(board, 0, rtp)
        return [
            {
                self.prize_heading: prize.label,
                "Chance": wording.chance(prize.chance),
                "Multiplier": figures.multiplier(prize.multiplier),
                "Part of RTP": figures.percent(rounds.paid_rtp([prize]), 4),
                "Highest win": highest_win(bet, prize.multiplier),
            }
            for prize in self.prizes(board, rtp)
        ]

    @abstractmethod
    def play_many(self, board: Any, picks: int, rounds: int, draws: Any) -> list[int]:
        """How many rounds have each ending. `draws(n, count)` is a NumPy array of draws below n."""

    def tallied(self, endings: Mapping[str, int]) -> tuple[str, Mapping[str, int]]:
        """A simulation's counts, as a name for their JSON list and as CSV columns."""
        return "rounds_by_ending", endings

    def facts(self, board: Any, draws: Sequence[int]) -> dict[str, Any]:
        """Extra keys for `record.json` and `verify`, such as the slot that a ball landed in."""
        return {}

    def not_offered(self, offer: Offer, chosen: Setup) -> str:
        """The error for a bad value of the first choice after those in `chosen`."""
        options = ", ".join(map(str, offer.options(chosen)))
        return phrase(
            "%(label)s must be one of: %(options)s.",
            label=self.choices[len(chosen)].label,
            options=options,
        )

    # Engines do not override the rest.

    @lru_cache(maxsize=256)  # noqa: B019 (engines live as long as the process)
    def offer(self, text: str, rtp: int) -> Offer:
        return self.read_offer(text, rtp)

    @lru_cache(maxsize=256)  # noqa: B019
    def fingerprint(self, text: str, rtp: int, limits: Limits) -> str:
        """A hash of all that decides a payout. Sign-offs store it, so never change its form."""
        boards = self.offer(text, rtp).boards.values()
        records = sorted(json.dumps(board.record, sort_keys=True) for board in boards)
        return hashlib.sha256(json.dumps([self.label, rtp, *limits, records]).encode()).hexdigest()

    def choose(self, offer: Offer, asked: Mapping[str, Any], old: Setup = ()) -> Setup:
        """Apply the choices in `asked` to the old set-up. Raises `NotOffered`.

        Changing one choice resets the later ones to its defaults, unless they are given too.
        """
        wanted = tuple(asked.get(choice.name) for choice in self.choices)
        if wanted in offer.boards:  # the usual case, which needs no search
            return wanted
        setup = old or next(iter(offer.boards))
        for place, (choice, value) in enumerate(zip(self.choices, wanted, strict=True)):
            chosen = (*setup[:place], setup[place] if value is None else value)
            if not offer.has(chosen):
                raise NotOffered(self.not_offered(offer, chosen[:-1]), choice.name, setup)
            if chosen[-1] != setup[place]:
                setup = offer.complete(chosen, setup)
        return setup

    def chosen(self, board: Board) -> dict[str, Any]:
        record = board.record
        return {choice.name: record[choice.name] for choice in self.choices}

    def setup(self, board: Board) -> Setup:
        return tuple(self.chosen(board).values())

    def given(self, values: Mapping[str, Any]) -> dict[str, Any]:
        """The entries of `values` that are this engine's fields, and are not None."""
        names = (field.name for field in self.fields)
        return {name: values[name] for name in names if values.get(name) is not None}

    @property
    def fields(self) -> list[Field]:
        return [*self.choices, *self.details]


def highest_win(bet: int, multiplier: int) -> str:
    return money.cash(bet * multiplier // ONE_TIMES) if bet else "out of reach"


def installed() -> list[Engine]:
    return [app for app in apps.get_app_configs() if isinstance(app, Engine)]


def find(key: str) -> Engine | None:
    app = apps.app_configs.get(key)
    return app if isinstance(app, Engine) else None


def named(key: str) -> Engine:
    if engine := find(key):
        return engine
    raise RuleError(f"The engine must be one of: {', '.join(each.label for each in installed())}.")


def outcome_name(label: str, outcome: str) -> str:
    """What this engine calls a stored outcome."""
    engine = find(label)
    names = {OPEN: phrase("Open"), **(engine.outcomes if engine else {})}
    return worded(names.get(outcome, outcome))


def outcomes() -> dict[str, str]:
    """A filter's choices. An outcome that engines name differently gets all its names."""
    names = {OPEN: [outcome_name("", OPEN)]}
    for engine in installed():
        for outcome, name in engine.outcomes.items():
            names.setdefault(str(outcome), []).append(worded(name))
    return {outcome: " / ".join(dict.fromkeys(each)) for outcome, each in names.items()}
