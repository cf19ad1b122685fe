import random
import re
from datetime import timedelta

import pytest
from axes.models import AccessLog
from django.contrib.sessions.models import Session
from django.templatetags.static import static as static_url
from django.test import Client
from django.utils import timezone

from accounts.models import User
from games.models import Image
from minesite import __version__
from minesite.web import clients, static
from tests.player import Player
from tests.site import ROOT

GZIP = {"Accept-Encoding": "gzip"}


def test_a_spell_with_the_wrong_keys_costs_no_wallet(player, settings):
    player.play("S")
    right = settings.SECRET_KEY
    for settings.SECRET_KEY in ("a wrong key", "another wrong key"):
        assert [player.table().phase for _ in range(2)] == ["idle"] * 2
    settings.SECRET_KEY = right
    assert player.table().phase == "playing"
    assert player.post("cash-out").message == "cashed! $1.09"


@pytest.mark.parametrize(
    ("forwarded", "address"),
    [
        ("192.0.2.3:50001", "192.0.2.3"),
        ("192.0.2.9, [2001:db8::1]:443", "2001:db8::1"),
        ("2001:db8::1:443", "2001:db8::1:443"),
        ("unknown", "127.0.0.1"),
    ],
)
def test_a_forwarded_address_loses_its_port(settings, forwarded, address):
    settings.HTTPS_ORIGIN = "https://games.example.com"
    environ = {"REMOTE_ADDR": "127.0.0.1", "HTTP_X_FORWARDED_FOR": forwarded}
    assert clients.address(environ) == address


@pytest.mark.parametrize("origin", ["https://testserver", "http://testserver:8080"])
def test_a_proxy_that_changes_the_address_is_named(mines, origin):
    answer = Player(enforce_csrf_checks=True, headers={"Origin": origin}).start()
    assert answer.status == 403
    assert f"from {origin}, not http://testserver." in answer.response.text
    assert "MINESITE_HTTPS_ORIGIN" in answer.response.text[:200]  # all that the table shows


def test_the_back_office_shows_staff_the_version(editor):
    assert f"97 Plus {__version__}" in editor.client.get("/admin/").text
    assert f"97 Plus {__version__}" not in Client().get("/admin/login/").text


def test_a_static_file_is_revalidated_and_a_range_is_not_compressed(client):
    tag = client.get("/static/css/base/frame.css", headers=GZIP)["ETag"]
    again = client.get("/static/css/base/frame.css", headers=GZIP | {"If-None-Match": tag})
    assert again.status_code == 304
    part = client.get("/static/css/base/frame.css", headers=GZIP | {"Range": "bytes=0-499"})
    assert part.getvalue() == (ROOT / "static/css/base/frame.css").read_bytes()[:500]


def test_static_addresses_change_with_any_file_and_are_kept_for_good(settings, tmp_path):
    settings.WHITENOISE_AUTOREFRESH = False
    settings.STATICFILES_DIRS = [tmp_path]
    (tmp_path / "main.js").write_text('import "./part.js";')
    addresses = []
    for text in ("old", "new"):
        (tmp_path / "part.js").write_text(text)
        static.version.cache_clear()
        addresses.append(static_url("main.js").replace("main", "part"))
    client = Client()
    old, new, plain = (client.get(path) for path in (*addresses, "/static/part.js"))
    static.version.cache_clear()
    assert (new.getvalue(), plain.getvalue()) == (b"new", b"new")
    assert ["immutable" in each["Cache-Control"] for each in (old, new, plain)] == [0, 1, 0]


def test_signing_in_clears_expired_sessions_and_old_logs(db):
    now = timezone.now()
    for days in (-100, 1):
        when = now + timedelta(days)
        Session.objects.create(session_key=f"key {days}", expire_date=when)
        AccessLog.objects.create(username=f"user {days}")
        AccessLog.objects.filter(username=f"user {days}").update(attempt_time=when)
    Client().force_login(User.objects.create_user("staff"))
    assert Session.objects.get(session_key__startswith="key ").pk == "key 1"
    assert AccessLog.objects.get(username__startswith="user ").username == "user 1"


@pytest.mark.parametrize(
    ("path", "is_allowed"),
    [
        ("/games/mines/", True),
        ("/games/mines/odds/", True),
        ("/verify/", True),
        ("/games/mines/odds/?grid=3x3", False),
        ("/games/mines/odds/check/?rtp=96", False),
        ("/games/mines/report/?against=towers", False),
        ("/games/plinko/sessions/?games=9", False),
        ("/verify/?round=1", False),
        ("/admin/login/", False),
    ],
)
def test_crawlers_are_kept_off_the_what_if_links(client, path, is_allowed):
    """As RFC 9309 reads a rule: a prefix, in which * stands for anything."""
    rules = re.findall(r"Disallow: (.+)", client.get("/robots.txt").text)
    patterns = [".*".join(map(re.escape, rule.split("*"))) for rule in rules]
    assert any(re.match(pattern, path) for pattern in patterns) != is_allowed


def test_an_image_is_sent_whole_but_never_held_whole(editor):
    data = random.Random(1).randbytes(1_000_001)
    image = Image.objects.create(key="0" * 32, width=1, height=1, data=data, card=b"card")
    response = editor.client.get(image.get_absolute_url(), headers=GZIP)
    parts = list(response.streaming_content)
    assert (b"".join(parts), response["Content-Length"]) == (data, "1000001")
    assert max(map(len, parts)) < len(data) / 4
