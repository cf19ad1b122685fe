"""Which stakes a game takes, and which one a guest has on its table."""

from collections.abc import Mapping

from accounts.money import CENT
from games.mines.engine import rules
from games.mines.engine.board import Board, parse_grid
from games.mines.engine.errors import BadBoard
from games.mines.engine.setups import Offer, parse_offers
from games.models import Game
from games.options import DEFAULT_BET, Options, Stake


def offers_of(game: Game) -> Mapping[str, Offer]:
    # Staff can take a game's engine and grids away while a guest is still at its table.
    return parse_offers(game.grids or "3x3: 1")


def offer_for(game: Game, grid: str) -> Offer:
    offers = offers_of(game)
    width, height = parse_grid(grid)
    if offer := offers.get(f"{width}x{height}"):
        return offer
    raise BadBoard(f"This game's grids are {', '.join(offers)}.")


def check_mines(offer: Offer, mines: int) -> None:
    if mines not in offer.mine_counts:
        noun = "mine" if offer.mine_counts == (1,) else "mines"
        raise BadBoard(f"The {offer.grid} grid takes {offer.summary} {noun}.")


def chosen_stake(game: Game, options: Options) -> Stake:
    """The guest's last stake here, brought within what the game offers today."""
    offers = offers_of(game)
    bet, grid, mines = options.stake(game) or (DEFAULT_BET, "", 0)
    offer = offers.get(grid) or offers.get(game.default_grid) or next(iter(offers.values()))
    if offer.grid != grid or mines not in offer.mine_counts:
        mines = offer.default_mines
    return Stake(min(max(bet, game.min_bet), game.max_bet), offer.grid, mines)


def highest_bet(game: Game, board: Board) -> int:
    return min(game.max_bet, rules.highest_bet(board, 1, game.rtp, game.max_win))


def adjusted_bet(game: Game, stake: Stake, how: str, *, step: int, balance: int) -> int:
    """The bet after one of the buttons beside it, kept to what can be played."""
    most = min(highest_bet(game, Board.parse(stake.grid, stake.mines)), balance)
    wanted = {
        "down": stake.bet - step,
        "up": stake.bet + step,
        "half": stake.bet // 2,
        "double": stake.bet * 2,
        "max": most,
    }[how]
    return max(min(wanted, most) // CENT * CENT, game.min_bet)
