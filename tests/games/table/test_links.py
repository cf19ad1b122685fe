"""Shared rounds, and playing on another device."""

import time
from collections import Counter
from urllib.parse import urlsplit

import pytest
from django.test import Client

from accounts import guests
from games.history import share_links
from games.models import Round
from tests.player import Answer, Player, assert_books_balance, at_once, snapshot


def altered(path):
    return path[:-4] + ("0" if path[-4] != "0" else "1") + path[-3:]


def test_anyone_can_open_a_shared_round_and_learns_nothing_of_its_guest(player):
    path = player.win("SS", bet="7").one("a[data-share]")["href"]
    assert player.get(player.round.get_absolute_url()).one("#share")["href"].endswith(path)
    stranger = Player()
    page = stranger.get(path)
    assert (page.message, page.response.cookies) == ("cashed! $8.72", {})
    assert stranger.get(f"{path}?step=1", headers={"HX-Request": "true"}).tiles.count("safe") == 1
    for secret in (player.guest.id.hex[:8], "$1,00", "$993", "/rounds/"):
        assert secret not in page.response.text
    assert "Draws: passed" in stranger.get(page.one("a[href^='/verify/?']")["href"]).text(
        "#verdict"
    )


def test_an_altered_share_link_says_so_and_an_open_round_has_none(player):
    player.win()
    path = share_links.path(player.round)
    assert player.play("S").one("a[data-share]") is None
    assert player.get(player.round.get_absolute_url()).one("#share") is None
    other_round = path.replace(f"/{Round.objects.earliest('id').pk}-", f"/{player.round.pk}-")
    for wrong in (altered(path), other_round, share_links.path(player.round)):
        page = player.get(wrong)
        assert (page.status, page.text("h1")) == (404, "This link is not valid")


def link_of(player):
    page = player.get("/device/")
    assert page.one(".qr svg path")
    return urlsplit(page.text("#device-link")).path


def guest_of(player):
    return guests.identify(player.client.get("/healthz").wsgi_request).id


def test_a_device_link_asks_first_and_is_good_once(player):
    player.win(bet="10")
    path, phone, thief = link_of(player), Player(), Player()
    phone.play("M", bet="3")
    phone.start(bet="2")
    before = snapshot()
    asked = phone.get(path)
    assert "$1,000.91" in asked.text(".lead")
    assert "$995.00 and a history of 1 round. That includes a $2.00" in asked.text("#left-behind")
    assert (snapshot(), guest_of(phone)) == (before, phone.guest.id)
    assert player.get(path).text("h1") == "This is your own link"

    assert phone.client.post(path).url == player.url
    assert guest_of(phone) == guest_of(player) == player.guest.id
    before = snapshot()
    for page in (thief.get(path), Answer(thief.client.post(path)), phone.get(path)):
        assert (page.status, "already been used" in page.text(".lead")) == (410, True)
    assert (snapshot(), guest_of(thief)) == (before, thief.guest.id)


def test_a_double_click_on_the_confirmation_still_hands_the_wallet_over(player):
    path, phone = link_of(player), Player()
    unheard = Client()
    unheard.cookies["csrftoken"] = phone.client.cookies["csrftoken"].value
    assert unheard.post(path).status_code == phone.client.post(path).status_code == 302
    assert guest_of(phone) == player.guest.id


def test_an_expired_or_altered_device_link_says_so_and_changes_nothing(player, monkeypatch):
    player.win()
    path, phone, before, now = link_of(player), Player(), snapshot(), time.time()
    assert "not valid" in Answer(phone.client.post(altered(path))).text(".lead")
    assert Client(enforce_csrf_checks=True).post(path).status_code == 403
    monkeypatch.setattr(time, "time", lambda: now + 590)
    assert phone.get(path).status == 200
    monkeypatch.setattr(time, "time", lambda: now + 601)
    assert "expired" in Answer(phone.client.post(path)).text(".lead")
    assert (snapshot(), guest_of(phone)) == (before, phone.guest.id)


@pytest.mark.parametrize("limit", ["device links", "new wallets"])
def test_past_an_hourly_limit_a_device_link_says_so_and_stays_good(player, settings, limit):
    usual, settings.HOURLY_LIMITS = settings.HOURLY_LIMITS, settings.HOURLY_LIMITS | {limit: 0}
    path, phone = link_of(player), Player()
    refused = Answer(phone.client.post(path))
    assert (refused.status, f"Too many {limit}" in refused.text()) == (429, True)
    assert 0 < int(refused.response["Retry-After"]) <= 3600
    settings.HOURLY_LIMITS = usual
    assert phone.client.post(path).status_code == 302


@pytest.mark.usefixtures("transactional_db")
def test_of_many_browsers_that_race_for_a_link_one_gets_it(player):
    path, first, *others = link_of(player), *(Player() for _ in range(8))
    first.url = path[:-1]
    assert Counter(at_once(first, [("", {})] * 8, others)) == {302: 1, 410: 7}


@pytest.mark.usefixtures("transactional_db")
def test_two_browsers_with_one_wallet_are_paid_once(player):
    phone = Player()
    phone.client.post(link_of(player))
    player.play("S")
    assert phone.table().one("dialog#recovery")
    statuses = at_once(player, [("cash-out", {"round": 1})] * 16, [phone])
    assert Counter(statuses) == {200: 1, 409: 15}
    assert player.ledger == [("opening", 10**9), ("bet", -(10**6)), ("payout", 1_091_300)]
    assert_books_balance()


@pytest.mark.parametrize(
    ("host", "is_local"),
    [("localhost:8000", True), ("127.0.0.1", True), ("[::1]:80", True), ("testserver", False)],
)
def test_a_qr_code_for_a_loopback_address_says_so(player, host, is_local):
    assert bool(player.get("/device/", headers={"Host": host}).one("#loopback")) == is_local
