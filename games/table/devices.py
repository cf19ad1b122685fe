"""Play on another device: a link that gives a second browser the same wallet.

Making a link stores nothing. Using one notes it on the wallet, under its lock, until it expires.
"""

import hashlib
import secrets
import time
import uuid
from dataclasses import replace
from typing import NamedTuple, Self

from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port, validate_host
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts import guests, limits
from accounts.guests import Guest
from accounts.models import Tombstone
from games import host
from games.catalog import languages, visits
from games.host import Seat
from games.models import DemoLink, Note, Round
from games.models.options import Options

LINK_AGE = 600  # seconds
LOOPBACK = (".localhost", "127.0.0.1", "[::1]")


class DeadLink(Exception):
    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status = status


class Link(NamedTuple):
    guest: Guest
    nonce: str
    demos: list[str]  # the ids of the demo links that go along, the last opened first

    @classmethod
    def to(cls, guest: Guest, demos: list[DemoLink]) -> Self:
        return cls(guest, secrets.token_hex(6), [str(demo.pk) for demo in demos])

    @property
    def path(self) -> str:
        token = _signer().sign("-".join([self.guest.id.hex + self.nonce, *self.demos]))
        return languages.carried(reverse("device-link", args=[token]))

    @classmethod
    def read(cls, token: str, address: str) -> Self:
        try:
            text, *demos = _signer().unsign(token, max_age=LINK_AGE).split("-")
        except signing.SignatureExpired as error:
            raise DeadLink(410, _("This link has expired. It was good for ten minutes.")) from error
        except signing.BadSignature as error:
            raise DeadLink(404, _("This link is not valid. Part of it may be missing.")) from error
        return cls(Guest(uuid.UUID(text[:32]), address), text[32:], demos)

    def check_unused(self, seat: Seat, unless_by: str = "") -> None:
        used = Options.of(seat.wallet).used_links.get(self.nonce)
        if used and used[1] != unless_by:
            raise DeadLink(410, _("This link has already been used. It is good only once."))

    def use(self, browser: str) -> Seat:
        """The same browser may use it twice, because a double click discards the first response."""

        def note(seat: Seat) -> Options:
            self.check_unused(seat, unless_by=browser)
            limits.spend("device links", self.guest.address)
            options, now = Options.of(seat.wallet), int(time.time())
            live = {key: use for key, use in options.used_links.items() if use[0] >= now - LINK_AGE}
            return replace(options, used_links=live | {self.nonce: [now, browser]})

        return host.change_options(guest=self.guest, game=None, change=note)


@require_safe
@never_cache
def offer(request: HttpRequest) -> HttpResponse:
    import segno  # here, so that only the process that draws a code loads it

    guest = guests.identify(request)
    url = request.build_absolute_uri(Link.to(guest, visits.live_links(request)).path)
    code = segno.make(url).svg_inline(omitsize=True, light="#fff", border=4)
    seat = host.look(guest)
    game = seat.round and visits.game_of(request, seat.round)
    context = {"url": url, "code": mark_safe(code), "seat": seat, "game": game}
    context["is_loopback"] = validate_host(split_domain_port(request.get_host())[0], LOOPBACK)
    response = render(request, "devices/offer.html", context)
    guests.remember(guest, response, lasting=seat.is_stored)
    return response


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def accept(request: HttpRequest, token: str) -> HttpResponse:
    own = guests.identify(request)
    try:
        link = Link.read(token, own.address)
        if request.method == "POST":
            return _switch(request, link, own)
        link.check_unused(theirs := host.look(link.guest))
        if Tombstone.exists_for(link.guest.id):
            raise host.Erased
    except DeadLink as dead:
        return _dead(request, str(dead), dead.status)
    except host.Erased:
        return _dead(request, _("This link’s wallet has been erased."), 410)
    context = {"theirs": theirs, "own": host.look(own), "is_own": own.id == link.guest.id}
    context["notes"] = Note.objects.filter(wallet_id=own.id).count()
    return render(request, "devices/accept.html", context)


def _dead(request: HttpRequest, reason: str, status: int) -> HttpResponse:
    advice = _(
        "For a new one, choose “Play on another device” in the browser that has the credits."
    )
    context = {"title": _("Nothing was changed"), "advice": f"{reason} {advice}"}
    return render(request, "problem.html", context, status=status)


def _switch(request: HttpRequest, link: Link, own: Guest) -> HttpResponse:
    get_token(request)  # puts this browser's CSRF secret in META
    browser = hashlib.sha256(request.META["CSRF_COOKIE"].encode()).hexdigest()[:16]
    latest = link.use(browser).round
    found = DemoLink.objects.filter(pk__in=link.demos).select_related("game")
    demos = [demo for demo in found if demo.standing == "live"]
    demos.sort(key=lambda demo: link.demos.index(str(demo.pk)))
    response = redirect(_landing(request, link.guest, latest, demos))
    if demos:
        visits.remember_links(demos, request, response)
    guests.remember(replace(link.guest, set_aside=own.set_aside), response)
    return response


def _landing(
    request: HttpRequest, guest: Guest, latest: Round | None, demos: list[DemoLink]
) -> str:
    """The open round, a demo that is still to be played, or the game that was played last."""
    if demos and not (latest and latest.is_open):
        game = demos[0].game
        if not Round.objects.filter(wallet_id=guest.id, game=game).exists():
            return game.table_url if game.engine_app else game.get_absolute_url()
    if latest:
        is_demo = any(demo.game_id == latest.game_id for demo in demos)
        game = latest.game if is_demo else visits.game_of(request, latest)
        if latest.is_open or (game.engine_app and (is_demo or game.is_visible)):
            return game.table_url
    return reverse("catalog")


def _signer() -> signing.TimestampSigner:
    return signing.TimestampSigner(salt="device link", sep=".")
