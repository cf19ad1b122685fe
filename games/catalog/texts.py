"""A game's texts, with its present terms in place of {{rtp}} and the like."""

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.lib import markdown
from games.lib.markdown.placeholders import Values
from games.models import Game


def to_html(game: Game, text: str, name: str) -> SafeString:
    return markdown.render(text, name).filled(live_figures(game))


def live_figures(game: Game) -> Values:
    return {**game.live_terms, "payouts": lambda: _payouts(game)}


def _payouts(game: Game) -> str:
    if not (engine := game.engine_app):
        return gettext("The payouts are to be decided.")
    board = game.offer.boards[game.offer.named(game.default_grid)]
    lowest = game.terms(board, game.min_bet)
    prizes = [
        (prize, lowest.pays(prize.multiplier) > game.max_win)
        for prize in engine.prizes(board, game.paid_rtp)
    ]
    context = {"engine": engine, "board": board, "prizes": prizes}
    return render_to_string("catalog/payouts.html", context)
