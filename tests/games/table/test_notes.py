"""Leaving a note, as a player."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import DemoLink, Game, Note
from tests.factories import GameFactory
from tests.player import Player, at_once, snapshot

AWKWARD = '</textarea><script>alert("x")</script> مرحبا 👩‍👩‍👧\nsecond line'


@pytest.fixture
def link(mines):
    draft = GameFactory(playable=True, published=False, slug="draft", title="Secret title")
    return DemoLink.objects.create(game=draft, label="Testers", question="Too fast?")


@pytest.fixture
def tester(link):
    tester = Player("draft")
    tester.get(link.get_absolute_url())
    return tester


def send(player, htmx=True, **fields):
    return player.post("note", htmx, round=None, **fields)


@pytest.mark.parametrize("htmx", [True, False])
def test_a_note_records_what_was_played_and_changes_no_round(tester, link, htmx):
    tester.win()
    reported, played = tester.round, link.game.history.get()
    link.game.save()
    tester.play("S")
    before = snapshot()
    table = tester.table()
    assert table.text("#note-question") == "Too fast?"
    assert table.one("#note-form [name=about]")["value"] == str(reported.pk)

    answer = send(tester, htmx, text=AWKWARD, rating=4, name=" Zoë ", about=reported.pk)
    assert (answer.status, answer.one("textarea").text) == (200, "")
    assert "was sent" in answer.text("#note-sent")
    assert send(tester, htmx, text="And in general").status == 200
    first, second = Note.objects.order_by("pk")
    assert (first.text, first.rating, first.name, first.done) == (AWKWARD, 4, "Zoë", False)
    assert (first.game, first.link, first.wallet_id) == (link.game, link, tester.guest.id)
    assert (first.round, first.revision, first.question) == (reported, played.pk, "Too fast?")
    assert (second.round, second.revision) == (None, link.game.history.latest().pk)
    assert snapshot() == before


def test_other_players_can_leave_one_only_where_staff_allow_it(player, mines, editor):
    player.win()
    fingerprint, page = mines.fingerprint, player.round.get_absolute_url()
    assert (player.table().one("#note-form"), player.get(page).one("#report")) == (None, None)
    assert [send(player, htmx, text="Hello").status for htmx in (True, False)] == [403, 403]

    editor.edit(mines, takes_notes="on")
    assert (mines.takes_notes, mines.fingerprint) == (True, fingerprint)
    assert player.table().one("[popovertarget=note-panel]")
    form = player.get(player.get(page).one("#report")["href"])
    assert form.one("[name=about][checked]")["value"] == str(player.round.pk)
    assert send(player, text="Hello").status == 200
    assert Note.objects.get().link is None


def test_a_link_to_an_idea_takes_notes_from_its_page(mines):
    idea, reader = GameFactory(published=False, slug="idea"), Player("idea")
    reader.get(DemoLink.objects.create(game=idea, label="Readers").get_absolute_url())
    assert reader.get(reader.get("/games/idea/").one("a[href$='note/']")["href"]).one("#note-form")
    assert send(reader, text="I would play this").status == 200


@pytest.mark.parametrize("htmx", [True, False])
def test_a_wrong_note_is_refused_with_the_reason_and_its_text(tester, player, htmx):
    player.win()
    tester.url = player.url
    tester.win()
    tester.url = "/games/draft/play/"
    for wrong, reason in [
        ({"text": " \r\n "}, "Write a note or choose a rating"),
        ({"text": "👍" * 2001}, "2000 characters, and this one has 2001"),
        ({"text": "a\0b"}, "Null characters"),
        *(({"rating": rating}, "from 1 to 5") for rating in ("0", "6", "2.5", "٣", "x")),
        ({"rating": ["1", "2"]}, "more than once"),
        ({"name": "n" * 81}, "80 characters"),
        *(({"about": about}, "not one of your rounds") for about in ("9" * 30, "-1", "x")),
        ({"about": tester.round.pk}, "not one of your rounds in this game"),
    ]:
        fields = {"text": AWKWARD} | wrong
        answer = send(tester, htmx, **fields)
        assert answer.status == 422, wrong
        assert reason in answer.text("#note-failure")
        typed = fields["text"].replace("\0", "\ufffd")  # as any browser shows it
        assert answer.one("textarea").text.split() == typed.split()
    assert not Note.objects.exists()
    assert send(tester, htmx, text="👍\r\n" * 999 + "👍👍").status == 200


def test_another_guests_round_is_refused(tester, link):
    tester.win()
    other = Player("draft")
    other.get(link.get_absolute_url())
    assert send(other, text="Not mine", about=tester.round.pk).status == 422


@pytest.mark.parametrize("ending", [{"revoked": True}, {"expires_at": timezone.now()}])
def test_a_link_that_has_ended_takes_no_more(tester, ending):
    DemoLink.objects.update(**ending)
    refusal = send(tester, text=AWKWARD)
    assert (refusal.status, "link has ended" in refusal.response.text) == (403, True)
    page = send(tester, htmx=False, text=AWKWARD)
    assert (page.status, page.one("textarea").text) == (403, AWKWARD)
    assert "Secret title" not in page.response.text
    assert not Note.objects.exists()


def test_a_draft_stays_hidden_though_its_notes_are_on(link):
    Game.objects.update(takes_notes=True)
    stranger = Player("draft")
    assert send(stranger, text="Hello").status == 404
    assert stranger.get("/games/draft/embed/note/").status == 404


def test_notes_are_limited_by_the_hour_and_a_repeat_is_not_counted(tester, settings):
    settings.HOURLY_LIMITS = settings.HOURLY_LIMITS | {"notes": 2}
    assert [send(tester, text=text).status for text in ("one", "one", "two", "two")] == [200] * 4
    refusal = send(tester, text="three")
    assert (refusal.status, refusal.one("textarea").text) == (429, "three")
    assert "Too many notes" in refusal.text("#note-failure")
    assert int(refusal.response["Retry-After"]) <= 3600
    assert Note.objects.count() == 2


def test_each_players_latest_rating_counts_once_and_needs_no_words(tester, link, editor):
    assert not tester.table().one("#note-text[required]")
    for number in range(20):
        send(tester, text=f"Great {number}", rating=5)
    for _ in range(3):
        other = Player("draft")
        other.get(link.get_absolute_url())
        assert send(other, rating=1).status == 200

    def shown():
        by = (f"game={link.game_id}", f"link={link.pk}")
        (both,) = {editor.get(f"/admin/games/note/?{each}").text("#ratings p") for each in by}
        return both

    assert shown() == "2.0 out of 5, from 4 ratings"
    assert editor.get("/admin/").text("#new-notes li bdi") == "A rating"
    for rating in (5, 1, 1, None):  # back to the first, a double tap, and then only words
        send(other, rating=rating, text="" if rating else "Words")
    assert (shown(), Note.objects.count()) == ("2.0 out of 5, from 4 ratings", 26)


def test_the_same_words_on_another_day_are_another_note(tester):
    send(tester, text="Again")
    Note.objects.update(created_at=timezone.now() - timedelta(days=1))
    send(tester, text="Again")
    assert Note.objects.count() == 2


def test_one_note_sent_several_times_at_once_is_stored_once(transactional_db, tester):
    assert at_once(tester, [("note", {"text": "Hello"})] * 4) == [200] * 4
    assert Note.objects.count() == 1


def test_erasing_a_guest_takes_their_notes_and_leaves_those_of_staff(tester, link):
    tester.win()
    send(tester, text="Mine", about=tester.round.pk)
    Note.objects.create(game=link.game, round=tester.round, text="A colleague's")
    assert tester.client.post("/privacy/erase/", {"confirm": "yes"}).status_code < 400
    assert list(Note.objects.values_list("text", "round")) == [("A colleague's", None)]


def test_no_note_is_public(tester, link):
    Game.objects.update(published=True, takes_notes=True)
    tester.win()
    send(tester, text="Confidential", name="Confidential", about=tester.round.pk)
    round = tester.round.get_absolute_url()
    paths = ["/", "/games.json", "/history/", "/history/export.csv", round, f"{round}record.json"]
    paths += [tester.get(round).one("#share")["href"], link.get_absolute_url()]
    paths += [f"/games/draft/{rest}" for rest in ("", "play/", "play/note/", "report/")]
    for path in paths:
        response = tester.client.get(path)
        assert (response.status_code, b"Confidential" in response.getvalue()) == (200, False), path
    assert tester.get("/admin/games/note/export.csv").status == 302
