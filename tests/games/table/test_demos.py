"""Drafts, demo links and frames."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.models import DemoLink, Game, Note, Round
from tests.factories import GameFactory
from tests.player import Answer, Player

ADD = "/admin/games/demolink/add/"
PARTNER = "https://partner.example"


@pytest.fixture
def draft(mines):
    return GameFactory(playable=True, published=False, slug="draft")


@pytest.fixture
def link(draft):
    return DemoLink.objects.create(game=draft, label="Testers")


@pytest.fixture
def tester(link):
    tester = Player()
    tester.url = "/games/draft/play/"
    assert tester.get(link.get_absolute_url()).phase == "idle"
    return tester


def test_staff_play_a_draft_and_guests_cannot(draft, reviewer):
    player = Player()
    player.url = "/games/draft/play/"
    assert player.start().status == 404
    player.client.force_login(reviewer.user)
    assert (player.win().message, player.round.link) == ("cashed! $1.09", None)


@pytest.mark.parametrize("published", [False, True])
@pytest.mark.parametrize("signs_in_first", [False, True])
def test_staffs_rounds_and_notes_are_under_no_link(link, editor, published, signs_in_first):
    Game.objects.update(published=published)
    DemoLink.objects.update(bet=2_500_000, question="Too fast?")
    player = Player("draft")
    if signs_in_first:
        player.client.force_login(editor.user)
    table = player.get(link.get_absolute_url())
    assert (table.one("#bet")["value"], table.text("#note-question")) == ("2.50", "Too fast?")
    player.client.force_login(editor.user)
    player.win()
    assert player.post("note", text="Checking", round=None).status == 200
    assert (player.round.link, Note.objects.get().link) == (None, None)


def test_a_link_that_staff_checked_ends_when_they_sign_out(link, editor):
    Game.objects.update(published=True)
    player = Player("draft")
    player.client.force_login(editor.user)
    player.get(link.get_absolute_url())
    player.client.post("/admin/logout/")
    player.win()
    assert player.round.link is None
    player.get(link.get_absolute_url())  # as when the browser is handed to a playtester
    player.win()
    assert player.round.link == link


def test_a_link_opens_its_one_game_unindexed_and_rounds_record_it(tester, link, superuser):
    GameFactory(playable=True, published=False, slug="other")
    for rest in ("", "play/", "odds/", "odds/par.csv"):
        assert tester.client.get(f"/games/draft/{rest}")["X-Robots-Tag"] == "noindex"
        assert tester.get(f"/games/other/{rest}").status == 404
    assert "/games/draft/" not in tester.client.get("/").text
    tester.win()
    tester.play("M")
    assert tester.get("/history/").one("a[href='/games/draft/play/']")
    tester.url = "/games/mines/play/"
    tester.play("M")
    assert list(Round.objects.order_by("id").values_list("link", flat=True)) == [
        link.pk,
        link.pk,
        None,
    ]

    page = superuser.get(f"/admin/games/demolink/{link.pk}/change/")
    assert page.text("#players tbody").startswith(f"{tester.guest.id.hex[:8]} 2 $2.00")
    assert len(superuser.get(page.one("h2 a")["href"]).soup.select("#result_list tbody tr")) == 2


@pytest.mark.parametrize("end", ["revoked", "expired"])
def test_a_dead_link_opens_nothing_but_lets_an_open_round_finish(tester, link, end):
    tester.play("S")
    past = timezone.now() - timedelta(seconds=1)
    DemoLink.objects.update(**{"revoked": True} if end == "revoked" else {"expires_at": past})
    dead = tester.get(link.get_absolute_url())
    assert (dead.status, dead.text("h1")) == (410, f"This demo link is {end}")
    assert tester.get(dead.one("main a")["href"]).phase == "playing"
    assert tester.post("cash-out").message == "cashed! $1.09"
    refusal = tester.start()
    assert (refusal.status, refusal.message) == (409, f"This demo link is {end}.")
    assert {tester.get(f"/games/draft/{rest}").status for rest in ("", "play/", "odds/")} == {404}
    stranger = Answer(Client().get(link.get_absolute_url()))
    assert (stranger.one("main a")["href"], link.game.title in stranger.text()) == ("/", False)
    assert tester.get(f"/demo/{'0' * 32}/").text("h1") == "This demo link is not valid"


@pytest.mark.parametrize(
    ("end", "reason"),
    [
        (lambda: DemoLink.objects.update(revoked=True), "This demo link is revoked"),
        (lambda: DemoLink.objects.update(expires_at=timezone.now()), "This demo link is expired"),
        (lambda: DemoLink.objects.all().delete(), "This game is not available"),
        (lambda: Game.objects.get(slug="draft").delete(), "This game is not available"),
    ],
)
def test_a_table_that_closes_before_its_first_round_says_why(tester, end, reason):
    end()
    for answer in (tester.start(), tester.state()):
        assert (answer.status, answer.response.text.partition(".")[0]) == (404, reason)
    assert tester.table().text("h1") == reason
    assert tester.start(htmx=False).text("main a") == "See the games"


def test_an_editor_gives_a_link_its_starting_stake(editor, mines, player):
    player.post("options", bet="7", grid="4x4")
    form = {"game": mines.pk, "label": "Press"}
    for wrong, reason in (
        ({"bet": "101"}, "$0.10 to $100.00"),
        ({"setup": "5x5 10"}, "such as 3x3 1"),
    ):
        assert reason in editor.submit(editor.get(ADD), "#demolink_form", **form | wrong).text()
    made = editor.submit(editor.get(ADD), "#demolink_form", **form, bet="2.5", setup="5X5 7")
    table = player.get(editor.get(made.response.url).one("#demo-url")["href"])
    assert table.one("#bet")["value"] == "2.50"
    assert [option["value"] for option in table.soup.select("#stake [selected]")] == ["5x5", "7"]
    assert player.post("options", bet="3").one("#bet")["value"] == "3.00"


def ancestors(response):
    policy = response["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    allowed = policy.partition("frame-ancestors ")[2].partition(";")[0]
    assert (allowed == "'none'") == (response.get("X-Frame-Options") == "DENY")
    return allowed


def test_only_an_embed_or_a_link_can_be_framed_and_only_by_allowed_sites(link, superuser, settings):
    frameable = ("/games/mines/embed/", link.get_absolute_url())
    assert {ancestors(superuser.client.get(path)) for path in frameable} == {"'none'"}
    settings.EMBED_ORIGINS = [PARTNER]
    assert {ancestors(Client().get(path)) for path in frameable} == {PARTNER}
    others = ("/", "/games/mines/", "/games/mines/play/", "/history/", "/device/", "/admin/")
    assert {ancestors(superuser.client.get(path)) for path in others} == {"'none'"}
    link.delete()
    assert superuser.get("/games/draft/embed/").status == 404
    snippet = superuser.get("/admin/games/game/?q=classic").one("#result_list a[href*=change]")
    assert '<iframe src="http://testserver/games/mines-classic/embed/"' in superuser.get(
        snippet["href"]
    ).text("section .copyable")


@pytest.mark.parametrize("has_played", [False, True])
@pytest.mark.parametrize("is_revoked", [False, True])
def test_a_testers_other_device_gets_the_link_while_it_lives(tester, is_revoked, has_played):
    if has_played:
        tester.win()
    phone, address = Client(), tester.get("/device/").text("#device-link")
    DemoLink.objects.update(revoked=is_revoked)
    expected = ("/", 404) if is_revoked else (tester.url, 200)
    assert (phone.post(address).url, phone.get(tester.url).status_code) == expected


def test_another_device_gets_every_link_and_starts_at_the_one_not_yet_played(tester):
    tester.win()
    other = GameFactory(playable=True, published=False)
    tester.get(DemoLink.objects.create(game=other, label="Press").get_absolute_url())
    phone = Client()
    assert phone.post(tester.get("/device/").text("#device-link")).url == other.table_url
    assert {phone.get(url).status_code for url in (tester.url, other.table_url)} == {200}


def test_a_frames_credits_take_their_demo_link_to_the_full_site(link):
    frame = Answer(Client().get(link.get_absolute_url(), headers={"Sec-Fetch-Dest": "iframe"}))
    table = Answer(Client().post(frame.one("#to-full-site")["href"], follow=True))
    assert table.text("h1") == link.game.title


def test_a_link_to_a_game_with_no_table_offers_no_frame(editor):
    link = DemoLink.objects.create(game=GameFactory(engine=""), label="Press")
    page = editor.client.get(f"/admin/games/demolink/{link.pk}/change/")
    assert (link.token in page.text, "iframe" in page.text) == (True, False)


def test_a_frame_plays_on_partitioned_cookies_alone_and_refuses_forgeries(link, settings):
    settings.EMBED_ORIGINS = [PARTNER]
    frame = Client(enforce_csrf_checks=True)
    page = Answer(frame.get(link.get_absolute_url(), headers={"Sec-Fetch-Dest": "iframe"}))
    for name, cookie in list(frame.cookies.items()):
        if not (cookie["samesite"] == "None" and "Secure; Partitioned" in cookie.OutputString()):
            del frame.cookies[name]  # as a browser would refuse it
    start = page.one("#stake")["action"]
    stake = {"round": 1, "bet": 1, "grid": "3x3", "mines": 1}
    token = {"csrfmiddlewaretoken": page.one("[name=csrfmiddlewaretoken]")["value"]}
    assert frame.post(start, stake).status_code == 403
    assert frame.post(start, stake | token, headers={"Origin": PARTNER}).status_code == 403
    assert Answer(frame.post(start, stake | token, follow=True)).phase == "playing"
    assert Round.objects.get().link == link
    new_tab = Answer(Client().get(page.one("h1 a")["href"], follow=True))
    assert new_tab.text("h1") == link.game.title
