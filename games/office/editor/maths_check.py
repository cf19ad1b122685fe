"""Whether the maths in a game's form makes a playable game. It reads no database."""

from contextlib import suppress
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.html import format_html

from accounts import money
from accounts.models import STARTING_BALANCE
from games import engines
from games.engines import Engine
from games.rules.errors import RuleError
from games.rules.limits import Limits
from games.rules.offers import Offer
from games.rules.rounds import Board

NO_ENGINE = "The set-ups are not checked or played until you choose an engine."


def check_limits(data: dict[str, Any]) -> None:
    if data["min_bet"] > data["max_bet"]:
        raise ValidationError({"max_bet": "The highest bet cannot be below the lowest."})
    if data["min_bet"] > STARTING_BALANCE:
        start = money.cash(STARTING_BALANCE)
        raise ValidationError({"min_bet": f"Guests start with only {start}."})
    if data["max_win"] < data["max_bet"]:
        raise ValidationError({"max_win": "The max win cannot be below the highest bet."})


def rtp_of(data: dict[str, Any]) -> int:
    if data["rtp"] is None:
        raise ValidationError({"rtp": "A game with an engine needs an RTP."})
    return int(data["rtp"])


def playable_offer(data: dict[str, Any]) -> Offer:
    """For a game with an engine: its set-ups, if each can be played within the limits."""
    rtp = rtp_of(data)
    try:
        offer = engines.named(data["engine"]).offer(data["grids"], rtp)
        for board in offer.boards.values():
            check_board(board, rtp, Limits(*(data[name] for name in Limits._fields)))
    except RuleError as error:
        raise ValidationError({"grids": str(error)}) from error
    return offer


def check_board(board: Board, rtp: int, limits: Limits) -> None:
    board.check_offer(rtp)
    if not limits.highest_bet(board, board.depths[0], rtp):
        how = "passes the max win in one pick" if board.has_picks else "can pass the max win"
        raise RuleError(f"{board.name} {how}, at any bet.")


def offer_help(engine: Engine | None) -> str:
    if not engine:
        return "Choose an engine, to get an example and how to write its set-ups."
    return format_html("{}: on each line, {}.", engine.verbose_name, engine.offer_help)


def setup_name(engine: Engine, offer: Offer, text: str) -> str:
    """What was typed, spelt as `Offer.named` reads it; empty if no such set-up is offered."""
    for words in ([text], text.split()):
        with suppress(ValueError):
            choices = engine.choices[: len(words)]
            chosen = tuple(choice.read(word) for choice, word in zip(choices, words, strict=True))
            if offer.has(chosen):
                return " ".join(map(str, chosen))
    return ""
