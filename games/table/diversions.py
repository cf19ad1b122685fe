"""A guest with an open round is sent to its table, and offered the game that they asked for after.

A cookie holds that game's slug and the round's number.
"""

from django.http import HttpRequest, HttpResponse

from games.catalog import visits
from games.host import Seat
from games.models import Game

COOKIE = "diverted"
COOKIE_AGE = 3600


def remember(asked: Game, seat: Seat, response: HttpResponse) -> None:
    value = f"{asked.slug}:{seat.wallet.current_round}"
    response.set_cookie(COOKIE, value, max_age=COOKIE_AGE, httponly=True, samesite="Lax")


def asked_for(request: HttpRequest, here: Game, seat: Seat) -> Game | None:
    """The game that the guest asked for during their latest round, if they may still play it."""
    slug, _, number = request.COOKIES.get(COOKIE, "").partition(":")
    if not (seat.round and number == str(seat.round.number) and slug.isprintable()):
        return None
    asked = Game.objects.for_table(slug)
    if not asked or asked == here or not visits.admit(request, asked).takes_bets:
        return None
    asked.visit = asked.visit._replace(is_framed=here.visit.is_framed)
    return asked
