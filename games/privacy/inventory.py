"""All that the site keeps about people. The privacy page is drawn from these lists.

The tests fail for any table, cookie or browser storage that is missing here.
"""

from datetime import timedelta
from typing import NamedTuple

from django.conf import settings
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts import guests
from accounts.models import SIGN_IN_LOGS_KEPT
from games.catalog import visits
from games.table import lobby


class Record(NamedTuple):
    title: str
    contents: str
    period: str
    models: tuple[str, ...]


class Stored(NamedTuple):
    """A cookie, or something in `localStorage` or `sessionStorage`."""

    name: str  # or how it starts, with "…"
    contents: str
    age: timedelta | str = guests.COOKIE_AGE  # or until when, in words

    @property
    def period(self) -> str:
        return self.age if isinstance(self.age, str) else _duration(self.age)


# The tables that say nothing about any person.
IMPERSONAL = (
    *("auth.Group", "auth.Group_permissions", "auth.Permission", "contenttypes.ContentType"),
    *("games.Image", "games.ImageUse", "games.Studio", "games.SummaryMark", "accounts.SeedSalt"),
)


def guest_period() -> str:
    if not (days := settings.KEEP_DAYS):
        return _("Until you choose Forget me, or staff erase it")
    return ngettext(
        "Until you choose Forget me, or have not played for %(days)s day",
        "Until you choose Forget me, or have not played for %(days)s days",
        days,
    ) % {"days": days}


def records() -> list[Record]:
    return [
        Record(
            _("Your wallet"),
            _(
                "A random guest id, your demo credits and each change to them, your options, and "
                "the device links that you have used."
            ),
            guest_period(),
            ("accounts.Wallet", "accounts.LedgerEntry", "accounts.ClosedWallet"),
        ),
        Record(
            _("Your rounds"),
            _(
                "Each round’s game, bet, picks, seeds, result and times, and the demo link that "
                "you played it through. Staff also see them added up by day."
            ),
            guest_period(),
            (
                *("games.Round", "games.PlayerDays", "games.GameDay", "games.KindDay"),
                "games.CountedOpen",
            ),
        ),
        Record(
            _("Your notes"),
            _("The text, rating and name of any note that you send. Only staff can read them."),
            guest_period(),
            ("games.Note",),
        ),
        Record(
            _("Your IP address"),
            _(
                "A keyed hash of it, and how often it has done something that has an hourly "
                "limit, such as opening a wallet or running a simulation. It is not stored with "
                "your guest id."
            ),
            _("About two hours"),
            ("accounts.Usage",),
        ),
        Record(
            _("After an erasure"),
            _(
                "If there was a wallet, a one-way hash of its guest id, so that its cookie never "
                "opens it again. The id cannot be worked out from it."
            ),
            _("For good"),
            ("accounts.Tombstone",),
        ),
        Record(
            _("Demo links"),
            _("Staff label each link, perhaps with the name of whoever they send it to."),
            _("Until staff change or delete it. Their log keeps the old label."),
            ("games.DemoLink",),
        ),
    ]


def staff_records() -> list[Record]:
    return [
        Record(
            _("Staff"),
            _(
                "Their accounts and sessions, the designers’ names, and who changed or signed off "
                "what, and when."
            ),
            _("For good"),
            (
                *("accounts.User", "accounts.User_groups", "accounts.User_user_permissions"),
                *("sessions.Session", "admin.LogEntry"),
                *("games.Game", "games.HistoricalGame", "games.SignOff"),
            ),
        ),
        Record(
            _("Signing in"),
            _("The username, IP address, browser and time of each attempt to sign in as staff."),
            _("%(period)s, and then until the next sign-in or restart")
            % {"period": _duration(SIGN_IN_LOGS_KEPT)},
            (
                *("axes.AccessAttempt", "axes.AccessAttemptExpiration"),
                *("axes.AccessFailureLog", "axes.AccessLog"),
            ),
        ),
    ]


def in_browser() -> list[Stored]:
    in_session, in_tab = _("Until you close the browser"), _("Until you close the tab")
    guest = _(
        "Your guest id, which opens your wallet. Until your first move, it lasts only "
        "while the browser stays open."
    )
    return [
        Stored(guests.COOKIE, guest),
        Stored("csrftoken", _("Stops other sites from making moves in your name."), in_session),
        Stored(visits.COOKIE, _("The demo links that you have opened, if any.")),
        Stored("lang", _("Your language, if you or a link chose one.")),
        Stored("currency", _("Your currency, if you or a link chose one.")),
        Stored("demo_lang", _("A demo link’s language.")),
        Stored("demo_currency", _("A demo link’s currency.")),
        Stored(lobby.COOKIE, _("The way back to the lobby that sent you here."), in_session),
        Stored(
            guests.SET_ASIDE,
            _("An earlier guest cookie that the site could not read, in case it can again."),
        ),
        Stored(
            "left:…", _("That you left a table during a move, so that it can catch up."), in_tab
        ),
        Stored("note:…", _("A note that you have not sent yet."), in_tab),
        Stored(
            "htmx-current-path-for-history", _("The address of the page that you are on."), in_tab
        ),
    ]


def in_staff_browser() -> list[Stored]:
    signed_in = timedelta(seconds=settings.SESSION_COOKIE_AGE)
    return [
        Stored(settings.SESSION_COOKIE_NAME, _("Keeps staff signed in."), signed_in),
        Stored("messages", _("A message for the next page."), _("Until you close the browser")),
        Stored(
            "draft:…", _("Edits that have not been saved."), _("Until they are saved or discarded")
        ),
        Stored("theme", _("The choice of light or dark."), _("Until you clear it")),
        Stored("django.admin.…", _("Which filters are open."), _("Until you close the tab")),
    ]


def _duration(age: timedelta) -> str:
    return ngettext("%(days)s day", "%(days)s days", age.days) % {"days": age.days}
