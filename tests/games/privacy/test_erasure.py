import copy
import io
import time
import uuid

import pytest
from django.contrib.admin.models import CHANGE, LogEntry
from django.core.management import CommandError, call_command
from django.test import Client

from accounts.models import ClosedWallet, LedgerEntry, Tombstone, Wallet
from games import erasure
from games.history import audit, records, share_links
from games.lib import downloads
from games.models import DemoLink, Game, GameDay, KindDay, Note, PlayerDays, Round
from games.privacy import retention
from games.summary import check, upkeep
from games.table.devices import Link
from tests.erased import assert_gone, everything_stored, faults, tables_naming
from tests.player import Answer, AnyPlayer, Player, snapshot

ERASE = "/privacy/erase/"
FRAME = "/games/mines/embed/"
EXPORT = "/admin/games/round/export.csv"


@pytest.fixture
def leaver(player, mines):
    """Has played through a demo link and without, left a note, and has a round open."""
    player.win()
    player.play("M")
    player.get(DemoLink.objects.create(game=mines, label="Press").get_absolute_url())
    player.win("SS")
    player.play("S", bet="2.50")
    Note.objects.create(game=mines, wallet_id=player.guest.id, round=player.round, text="Fun")
    return player


@pytest.fixture
def stayer(mines):
    stayer = Player()
    stayer.play("M")
    stayer.win()
    return stayer


def forget(player, **fields):
    return player.client.post(ERASE, {"confirm": "yes", **fields}, follow=True)


def figures(page):
    return [figure.text for figure in page.soup.select(".facts dd")]


def another_browser(player):
    other = copy.copy(player)
    other.client = Client()
    other.client.cookies = copy.deepcopy(player.client.cookies)
    return other


def guest_shown(player):
    return player.get("/history/").text("#guest-id")


def rows_of(guest):
    return [
        list(model.objects.filter(**{field: guest.id}).order_by("pk").values())
        for model, field in ((Wallet, "pk"), (Round, "wallet"), (LedgerEntry, "wallet"))
    ]


def summaries():
    assert upkeep.catch_up()
    days = GameDay.objects.order_by("game_id", "link_id", "day").values()
    kinds = KindDay.objects.filter(rounds__gt=0).values_list("link_id", "outcome", "rounds")
    same = {"id": 0, "erased_variance": 0}
    return [day | same | {"variance": f"{day['variance']:.6g}"} for day in days], sorted(kinds)


def download(client, path):
    return b"".join(client.get(path).streaming_content).decode()


def test_forget_me_asks_first_and_warns_of_the_open_round(leaver):
    before = snapshot()
    page = leaver.get(f"{ERASE}?confirm=yes")
    assert page.text("#forfeit") == "You have a $2.50 round in progress. It will be forfeited."
    assert figures(page)[1:] == ["4", "1"]
    assert page.response["X-Frame-Options"] == "DENY"
    assert snapshot() == before


@pytest.mark.parametrize(
    ("fields", "headers", "status"),
    [
        ({}, {}, 422),
        ({"confirm": "no"}, {}, 422),
        ({"confirm": "yes", "guest": "0" * 32}, {}, 409),
        ({"confirm": "yes"}, {"Sec-Fetch-Dest": "iframe"}, 403),
        ({"confirm": "yes"}, {"Origin": "https://partner.example"}, 403),
        ({"confirm": "yes", "csrfmiddlewaretoken": ""}, {}, 403),
    ],
)
def test_only_a_confirmed_post_from_the_site_erases(leaver, settings, fields, headers, status):
    settings.EMBED_ORIGINS = ["https://partner.example"]
    leaver.client.handler.enforce_csrf_checks = True
    before, token = snapshot(), {"csrfmiddlewaretoken": leaver.client.cookies["csrftoken"].value}
    assert leaver.client.post(ERASE, token | fields, headers=headers).status_code == status
    assert snapshot() == before
    assert leaver.client.post(ERASE, token | {"confirm": "yes"}).status_code == 302


def test_the_id_is_in_no_table_and_nobody_else_changes(leaver, stayer, superuser, mines):
    guest_id, note = leaver.guest.id, Note.objects.get()
    upkeep.catch_up()
    LogEntry.objects.log_actions(superuser.user.pk, [note], CHANGE)
    link = DemoLink.objects.create(game=mines, label=f"For {guest_id.hex}")
    LogEntry.objects.log_actions(superuser.user.pk, [link], CHANGE, f"Asked by {guest_id}")
    Note.objects.create(game=mines, text=f"{guest_id} wrote in")
    page = {"next": f"/admin/accounts/wallet/{guest_id}/change/"}
    Client().post("/admin/login/", {"username": "a", "password": "b", **page}, query_params=page)
    assert len(tables_naming(guest_id)) == 8
    before, shared = rows_of(stayer.guest), share_links.path(stayer.round)

    assert b"You have been forgotten" in forget(leaver, guest=guest_id.hex).content
    assert_gone(guest_id)
    assert rows_of(stayer.guest) == before
    assert Client().get(shared).status_code == 200
    assert [note.text for note in Note.objects.all()] == ["[erased] wrote in"]
    assert [entry.object_repr for entry in LogEntry.objects.all()] == ["For [erased]"]


def test_a_typed_id_is_scrubbed_in_any_case_and_from_questions(leaver, mines):
    upper, mixed = str(leaver.guest.id).upper(), leaver.guest.id.hex.title()
    link = DemoLink.objects.create(game=mines, label=upper, question=f"Are you {mixed}?")
    Note.objects.create(game=mines, text=f"{upper}, {mixed}", name=mixed, question=link.question)
    forget(leaver)
    link.refresh_from_db()
    assert (link.label, link.question) == ("[erased]", "Are you [erased]?")
    left = Note.objects.values_list("text", "name", "question").get()
    assert left == ("[erased], [erased]", "[erased]", "Are you [erased]?")


def test_the_last_page_says_what_was_erased(leaver):
    held = figures(leaver.get(ERASE))
    page = Answer(forget(leaver))
    assert (page.text("h1"), figures(page)) == ("You have been forgotten", [held[0], "4", "1"])
    assert Answer(forget(leaver)).text("h1") == "There was nothing to erase"
    assert leaver.get("/privacy/erased/?outcome=forged").text("h1") == "There was nothing to erase"


def frames_erase_page(framed, path=FRAME):
    """Where Forget me leads, in a tab that the frame opens and that has none of its cookies."""
    privacy = Answer(Client().get(framed.get(path).one("#privacy-link")["href"]))
    return privacy.one(f'a[href^="{ERASE}"]')["href"]


@pytest.mark.parametrize("path", [FRAME, f"{FRAME}privacy/"])
def test_a_frames_link_erases_its_wallet_and_not_the_browsers_own(leaver, stayer, path):
    address, own = frames_erase_page(leaver, path), rows_of(stayer.guest)
    shared = share_links.path(Round.objects.filter(wallet=leaver.guest.id).earliest("pk"))
    asked = stayer.get(address)
    assert figures(asked)[1:] == ["4", "1"]
    action = asked.one("form")["action"]
    page = Answer(stayer.client.post(action, {"confirm": "yes"}, follow=True))
    assert "inside another site’s page is erased" in page.text(".lead")
    assert page.one("#own-wallet a")["href"] == ERASE
    assert_gone(leaver.guest.id)
    assert Client().get(shared).status_code == 404
    assert (rows_of(stayer.guest), guest_shown(stayer)) == (own, str(stayer.guest.id))


def test_a_frames_link_does_nothing_in_a_frame_or_once_old_or_altered(leaver, stayer, monkeypatch):
    address, before, now = frames_erase_page(leaver), snapshot(), time.time()

    def status(address, client=stayer.client, **headers):
        return client.post(address, {"confirm": "yes"}, headers=headers).status_code

    assert stayer.get(address).response["X-Frame-Options"] == "DENY"
    assert status(address, **{"Sec-Fetch-Dest": "iframe"}) == 403
    assert status(address, Client(enforce_csrf_checks=True)) == 403
    assert status(address.replace(leaver.guest.id.hex, stayer.guest.id.hex)) == 410
    assert Client().post(f"/device/{address.partition('=')[2]}/").status_code == 404
    monkeypatch.setattr(time, "time", lambda: now + 3601)
    assert status(address) == 410
    assert snapshot() == before


def test_a_device_link_warns_of_the_notes_that_it_leaves_behind(player, stayer, mines):
    link = Link.to(stayer.guest, []).path
    assert "leaves nothing behind" in player.get(link).text("#left-behind")
    player.post("options", sound="no")
    assert "leaves its own behind" in player.get(link).text("#left-behind")
    Note.objects.create(game=mines, wallet_id=player.guest.id, name="Ann", text="Fun")
    page = player.get(link)
    assert "It also leaves 1 note that you sent." in page.text("#left-behind")
    assert page.one("#left-behind a")["href"] == ERASE


def test_a_double_click_erases_once(leaver):
    second = another_browser(leaver)
    for browser in (leaver, second, leaver):  # with the old cookie, and with the new
        assert b"You have been forgotten" in forget(browser, guest=leaver.guest.id.hex).content
    assert Tombstone.objects.count() == 1


@pytest.mark.parametrize("step", [erasure.close, lambda id: call_command("erase", str(id))])
def test_no_cookie_or_device_link_opens_the_wallet_again(leaver, step, settings):
    link = Link.to(leaver.guest, []).path
    moving, looking = another_browser(leaver), another_browser(leaver)
    first_hash = Round.objects.get(number=1).server_seed_hash
    step(leaver.guest.id)

    for browser in (Client(), leaver.client):
        assert (browser.get(link).status_code, browser.post(link).status_code) == (410, 410)
    refusal = moving.start(round=1)
    assert (refusal.status, refusal.phase) == (409, "idle")
    assert refusal.message == "That wallet has been erased. You are now a new guest."
    assert first_hash not in refusal.response.text + looking.table().response.text
    assert not Wallet.objects.exists()

    for browser in (moving, looking):
        assert browser.start(round=1).status == 200
    assert Wallet.objects.count() == 2
    assert not Round.objects.filter(server_seed_hash=first_hash).exists()

    settings.SECRET_KEY, settings.SECRET_KEY_FALLBACKS = "a new key", [settings.SECRET_KEY]
    assert leaver.start(round=1).status == 409


@pytest.mark.parametrize("is_about_a_round", [False, True])
def test_an_erased_guests_note_is_refused_once_and_its_text_kept(leaver, is_about_a_round):
    note = {"text": "One more thing", "about": leaver.round.pk if is_about_a_round else None}
    forget(another_browser(leaver))
    refusal = leaver.post("note", **note)
    assert (refusal.status, refusal.text("#note-text")) == (409, "One more thing")
    assert refusal.text("#note-failure") == "That wallet has been erased. You are now a new guest."
    assert (Wallet.objects.count(), Note.objects.count()) == (0, 0)
    assert leaver.post("note", text="One more thing").status == 200
    assert Note.objects.get().wallet_id != leaver.guest.id


def test_an_autoplay_run_on_a_linked_device_stops(player):
    run = player.post("autoplay", games=5, picks=1, bet="1", grid="3x3", mines=1).run
    forget(another_browser(player))
    answer = player.post("autoplay/step", run=run)
    assert (answer.status, answer.run) == (409, None)
    assert guest_shown(player) != str(player.guest.id)


def test_someone_who_only_looks_leaves_no_more_than_an_hourly_count(player):
    before = everything_stored()
    for path in ("/", player.url, FRAME, "/history/", "/device/", "/privacy/", ERASE):
        assert player.get(path).status == 200
    assert Answer(forget(player)).text("h1") == "There was nothing to erase"
    assert everything_stored() == before

    assert player.get("/games/mines/sessions/?games=5&sessions=10").status == 200
    after = everything_stored()
    assert {table for table in after if after[table] != before[table]} == {"accounts_usage"}
    assert "127.0.0.1" not in after["accounts_usage"]


def test_a_browser_with_no_cookie_stores_nothing(db):
    assert Client().post(ERASE, {"confirm": "yes"}).status_code == 302
    assert not Tombstone.objects.exists()


def test_nobody_sees_a_guest_who_is_half_erased(stayer, leaver, superuser, monkeypatch):
    guest_id, first = leaver.guest.id, Round.objects.filter(wallet=leaver.guest.id).first()
    hidden = [
        share_links.path(first),
        f"/rounds/{leaver.round.pk}/record.json",
        f"/admin/games/round/{leaver.round.pk}/change/",
        f"/admin/accounts/wallet/{guest_id}/change/",
    ]
    lists = ["games/round", "accounts/wallet", "accounts/ledgerentry", "games/note"]
    assert {superuser.get(path).status for path in hidden} == {200}
    upkeep.catch_up()
    looks = []

    def look(seconds=0):
        assert {superuser.get(path).status for path in hidden} == {404}
        pages = [superuser.get(f"/admin/{path}/").response.text for path in lists]
        assert guest_id.hex[:8] not in "".join([*pages, download(superuser.client, EXPORT)])
        assert another_browser(leaver).get("/history/").one(".empty")
        assert (leaver.seat.is_stored, leaver.round) == (False, None)
        assert faults() == []
        assert [day["rounds"] for day in summaries()[0]] == [2]
        looks.append(seconds)

    erasure.close(guest_id)
    look()
    monkeypatch.setattr(erasure, "BATCH", 3)
    monkeypatch.setattr(erasure.time, "sleep", look)
    erasure.finish(guest_id)
    assert len(looks) == 6  # on closing, then 4 rounds and 7 entries by threes


@pytest.mark.parametrize("counted_after", [0, 1, 2, 3])
def test_the_overview_is_that_of_the_rounds_that_remain(player, stayer, counted_after):
    player.play("M", bet="100", grid="5x5", mines=24)
    for step, play in enumerate([player.start, lambda: player.pick(0), stayer.win, stayer.start]):
        play()
        if step == counted_after:
            upkeep.catch_up()
    forget(player)
    after = summaries()
    assert_gone(player.guest.id)
    upkeep.forget()
    assert summaries() == after


def test_a_huge_variance_leaves_no_fault_behind(player, mines):
    small = Player()
    assert small.win(bet="0.10").status == 200
    Game.objects.update(max_bet=10**9, max_win=10**18)
    assert player.play("SSSSSM", bet="1000", grid="5x5", mines=17).status == 200
    upkeep.catch_up()
    forget(player)
    assert_gone(player.guest.id)
    GameDay.objects.update(variance=1e18)
    assert "variance" in faults()[0]


def test_the_last_player_of_a_game_leaves_no_summary(leaver, superuser):
    plinko = AnyPlayer(Game.objects.get(slug="plinko"))
    plinko.finish()
    upkeep.catch_up()
    forget(leaver)
    for model in (GameDay, KindDay, PlayerDays):
        assert {row.game_id for row in model.objects.all()} == {plinko.game.pk}
    assert superuser.get("/admin/games/round/overview/").status == 200


def test_a_count_that_read_the_rounds_before_the_erasure_is_not_stored(leaver, monkeypatch):
    add = upkeep.Tally.add

    def erase_first(tally, round):
        monkeypatch.setattr(upkeep.Tally, "add", add)
        erasure.forget(leaver.guest)
        add(tally, round)

    monkeypatch.setattr(upkeep.Tally, "add", erase_first)
    upkeep.catch_up()
    assert_gone(leaver.guest.id)


def test_an_erasure_at_any_point_of_an_audit_is_no_fault(stayer, monkeypatch):
    monkeypatch.setattr(audit, "CHUNK", 2)
    for point in range(len(list(audit.check_everything())) + 7):
        leaver = Player()
        leaver.win()
        leaver.play("M")
        upkeep.catch_up()
        for step, found in enumerate(audit.check_everything()):
            assert found == []
            if step == point:
                erasure.forget(leaver.guest)
        erasure.forget(leaver.guest)


@pytest.mark.parametrize("is_finished", [False, True])
def test_an_erasure_while_the_audit_counts_is_no_fault(leaver, stayer, monkeypatch, is_finished):
    upkeep.catch_up()

    def erase_first(*arguments):
        erasure.close(leaver.guest.id)
        if is_finished:
            erasure.finish(leaver.guest.id)
        return upkeep.counted_rows(*arguments)

    monkeypatch.setattr(check, "counted_rows", erase_first)
    assert faults() == []


def test_an_export_breaks_off_only_if_it_has_sent_part_of_an_erased_guest(
    stayer, leaver, superuser, monkeypatch
):
    monkeypatch.setattr(downloads, "CHUNK", 2)

    def export_while_erasing(guest):
        chunks = superuser.client.get(EXPORT).streaming_content
        begun = next(chunks) + next(chunks)  # the header, and the leaver's last two rounds
        erasure.forget(guest)
        return begun + b"".join(chunks)

    assert export_while_erasing(stayer.guest).count(b"\n") == 5
    with pytest.raises(records.ErasedMeanwhile):
        export_while_erasing(leaver.guest)


@pytest.mark.usefixtures("transactional_db")  # a prune scrubs only what is committed
def test_a_long_record_is_left_to_prune(leaver, monkeypatch):
    monkeypatch.setattr(erasure, "SHORT_RECORD", 2)
    forget(leaver)
    assert "games_round" in tables_naming(leaver.guest.id)
    assert retention.is_due()
    call_command("prune", stdout=io.StringIO())
    assert_gone(leaver.guest.id)
    assert not retention.is_due()


def test_a_superuser_erases_and_the_log_keeps_only_who(leaver, superuser):
    wallet = superuser.get(f"/admin/accounts/wallet/{leaver.guest.id}/change/")
    address = wallet.one("#erase")["href"]
    assert "$2.50 round in progress is forfeited" in superuser.get(address).text("form.callout")
    assert superuser.client.post(address).status_code == 200
    assert Wallet.objects.exists()
    for _ in range(2):
        answer = superuser.client.post(address, {"confirm": "yes"})
    assert_gone(leaver.guest.id)
    [row] = superuser.get(answer.url).soup.select("#erasures li")
    assert superuser.user.username in row.text
    assert superuser.get("/admin/").status == 200
    unknown = f"/admin/accounts/wallet/{uuid.uuid4()}/erase/"
    assert superuser.client.post(unknown, {"confirm": "yes"}).status_code == 404


def test_other_staff_cannot_erase(leaver, reviewer):
    address = f"/admin/accounts/wallet/{leaver.guest.id}/"
    assert not reviewer.get(f"{address}change/").one("#erase")
    assert reviewer.client.post(f"{address}erase/", {"confirm": "yes"}).status_code == 403
    assert reviewer.get("/admin/accounts/wallet/erasures/").status == 403
    assert Wallet.objects.exists()


@pytest.mark.parametrize("text", [str(uuid.UUID(int=1)), "nonsense", "{first_eight}"])
def test_the_command_changes_nothing_for_an_unknown_id(leaver, text):
    before = snapshot()
    with pytest.raises(CommandError) as refusal:
        call_command("erase", text.format(first_eight=leaver.guest.id.hex[:8]))
    assert refusal.value.returncode == 2
    assert (snapshot(), Tombstone.objects.count(), ClosedWallet.objects.count()) == (before, 0, 0)


def test_finishing_leaves_an_open_wallet_alone(leaver):
    before = snapshot()
    erasure.finish(leaver.guest.id)
    assert snapshot() == before
