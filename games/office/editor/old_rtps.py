"""Finds an RTP that a game no longer has in the texts that describe it."""

import re
from fractions import Fraction

from games.lib import figures
from games.models import Game
from games.office.editor import revisions

TEXTS = ("title", "tagline", *Game.TRANSLATED_TAGLINES, *Game.TEXTS)

_WHOLE_FIGURE = r"(?<![\w.])(?<![0-9],)({})(?![.,]?[0-9])"
_PERCENTAGE = _WHOLE_FIGURE.format(r"[0-9]{2,3}(?:[.,][0-9]{1,6})?")
_FORMS = (  # each with its unit, in hundredths of a percent
    (re.compile(_PERCENTAGE + r"[\s*_\\]{0,3}(?:%|per ?cent)", re.IGNORECASE), 100),
    (re.compile(r"\bRTP(?:\W|of|is){1,8}?" + _PERCENTAGE, re.IGNORECASE), 100),
    (re.compile(r"(?<!\$)" + _WHOLE_FIGURE.format(r"0\.[0-9]{2,4}") + r"(?![x×%])"), 10_000),
)


def named(text: str) -> set[Fraction]:
    """What in a text could be an RTP, in hundredths of a percent.

    >>> sorted(map(int, named("Pays **96,5 %**, an RTP of 98, or 0.97 / S. Bet $0.99 or 199.")))
    [9650, 9700, 9800]
    """
    return {
        Fraction(figure.replace(",", ".")) * unit
        for form, unit in _FORMS
        for figure in set(form.findall(text))
    }


def ever_had(game: Game) -> list[int]:
    """A variant's include its original's, which its texts were written for."""
    history = revisions.of_game(game.pk)
    inherited = history.values_list("inherited_rtps", flat=True).last() or []
    own = history.order_by().values_list("rtp", flat=True).distinct()
    return sorted({rtp for rtp in (*own, *inherited, game.rtp) if rtp})


def warnings(game: Game) -> list[str]:
    old = [rtp for rtp in ever_had(game) if rtp != game.rtp]
    found = {name: named(getattr(game, name)) for name in TEXTS if old}
    return [
        f"“{revisions.label(name)}” names {figures.rtp(rtp)}%, an RTP that this game had before. "
        f"The RTP is now {game.rtp_shown.lower()}."
        + (" Write {{rtp}} there, and it stays true." if name in Game.TEXTS else "")
        for name, rtps in found.items()
        for rtp in old
        if rtp in rtps
    ]
