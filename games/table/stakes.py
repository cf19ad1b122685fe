"""Which stakes a game takes, and which one a guest has on its table."""

from contextlib import suppress
from urllib.parse import parse_qsl

from django.http import HttpRequest

from accounts import money
from accounts.money import CENT
from games import host
from games.engines import Engine
from games.lib import wording
from games.models import Game
from games.models.options import Options, Stake
from games.rules import rounds
from games.rules.offers import Setup
from games.rules.rounds import Board


def engine_of(game: Game) -> Engine:
    # Staff can take a game's engine away while a guest is still at its table.
    if not game.engine_app:
        raise host.Closed
    return game.engine_app


def for_setup(game: Game, bet: int, setup: Setup) -> Stake:
    """Raises if the game does not offer this set-up."""
    engine, offer = engine_of(game), game.offer
    asked = {choice.name: value for choice, value in zip(engine.choices, setup, strict=False)}
    return Stake(bet, engine, offer.boards[engine.choose(offer, asked)])


def shown_in(request: HttpRequest) -> dict[str, str]:
    """The stake's fields as the asking tab shows them. Another tab may have saved others.

    Scripts send them in a header. Without scripts the stake's form does, and its selects may
    have been changed since.
    """
    if header := request.headers.get("X-Stake"):
        return dict(parse_qsl(header))
    shown = dict(parse_qsl(request.POST.get("shown", "")))
    return shown | {
        name: request.POST[name] for name in shown.keys() & request.POST.keys() - {"bet"}
    }


def as_shown(stake: Stake) -> dict[str, str]:
    setup = {name: str(value) for name, value in stake.engine.chosen(stake.board).items()}
    return {"bet": money.typed(stake.bet), **setup}


def chosen(game: Game, options: Options, shown: dict[str, str] | None = None) -> Stake:
    """The stake that a tab shows, or else the last one saved, adjusted to what is now offered."""
    engine, offer, (bet, setup) = engine_of(game), game.offer, options.stake(game)
    if shown:
        with suppress(KeyError, ValueError):
            bet = wording.read_amount(shown["bet"])
            setup = tuple(choice.read(shown[choice.name]) for choice in engine.choices)
    default = (game.visit.link and game.visit.link.setup) or game.default_grid
    board = offer.boards[offer.nearest(setup) or offer.named(default)]
    return Stake(min(max(bet, game.min_bet), game.max_bet), engine, board)


def highest_bet(game: Game, board: Board) -> int:
    return min(
        game.max_bet, rounds.highest_bet(board, board.depths[0], game.paid_rtp, game.max_win)
    )


def adjusted_bet(game: Game, stake: Stake, how: str, *, step: int, balance: int) -> int:
    """The bet after pressing −, +, ½, 2× or Max, kept within the limits and the balance."""
    most = min(highest_bet(game, stake.board), balance)
    wanted = {
        "down": stake.bet - step,
        "up": stake.bet + step,
        "half": stake.bet // 2,
        "double": stake.bet * 2,
        "max": most,
    }[how]
    return max(min(wanted, most) // CENT * CENT, game.min_bet)
