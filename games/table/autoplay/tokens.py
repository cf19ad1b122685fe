"""The server keeps nothing of a run: its state travels in a signed token.

A token names the exact position that it continues from, and every step leaves that position
for good. So a repeated token finds the table changed, and plays nothing.
"""

from dataclasses import astuple, dataclass, replace
from datetime import timedelta
from typing import Any, Self

from django.core import signing
from django.utils.translation import gettext as _

from accounts.guests import Guest
from games.models import Game
from games.rules.autoplay import Change, Plan, Reaction, Run
from games.rules.offers import Setup
from games.table.forms import InvalidForm

TOKEN_AGE = timedelta(hours=1)
_SALT = "autoplay:2:{}:{}"  # fields go by position, so a new form needs a new salt


@dataclass(frozen=True)
class Position:
    run: Run
    setup: Setup
    round: int
    picks: int | None = None  # made so far, or None if that round has yet to start
    run_id: str = ""

    def sign(self, guest: Guest, game: Game) -> str:
        return signing.dumps(astuple(self), salt=_SALT.format(guest.id.hex, game.pk))

    @classmethod
    def unsign(cls, token: str, guest: Guest, game: Game, age: timedelta | None) -> Self:
        salt = _SALT.format(guest.id.hex, game.pk)
        try:
            run, setup, *rest = signing.loads(token, salt=salt, max_age=age)
        except signing.BadSignature:
            raise InvalidForm({"run": _("That run has expired or is not yours.")}) from None
        return cls(_run(run), tuple(setup), *rest)


def _run(fields: list[Any]) -> Run:
    (*settings, on_win, on_loss), *progress = fields
    plan = Plan(*settings)
    plan = replace(
        plan,
        tiles=tuple(plan.tiles),
        on_win=Reaction(Change(on_win[0]), on_win[1]),
        on_loss=Reaction(Change(on_loss[0]), on_loss[1]),
    )
    return Run(plan, *progress)
