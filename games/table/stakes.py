"""Which stakes a game takes, and which one a guest has on its table."""

from accounts.money import CENT
from games import host
from games.engines import Engine
from games.models import Game, Round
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


def chosen(game: Game, options: Options) -> Stake:
    """The guest's last stake in this game, adjusted to what the game now offers."""
    engine, offer, (bet, setup) = engine_of(game), game.offer, options.stake(game)
    default = (game.visit.link and game.visit.link.setup) or game.default_grid
    board = offer.boards[offer.nearest(setup) or offer.named(default)]
    return Stake(min(max(bet, game.min_bet), game.max_bet), engine, board)


def of_round(round: Round) -> Stake:
    return Stake(round.bet, round.engine_app, round.state.terms.board)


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
