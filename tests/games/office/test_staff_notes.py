"""Reading, answering and exporting notes."""

import csv
import io
from itertools import product

import pytest
from django.contrib.auth.models import Permission
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games import erasure
from games.models import Game, Note, Round
from tests.factories import GameFactory
from tests.player import Answer, Player
from tests.staff import Staff

LIST = "/admin/games/note/"


@pytest.fixture
def report(link):
    """A playtester's note about a round."""
    tester = Player()
    tester.get(link.get_absolute_url())
    tester.win()
    tester.post("note", text="<b>Odd</b> payout", rating=2, about=tester.round.pk)
    return Note.objects.get()


def new_wallet():
    player = Player()
    player.start()
    return player.seat.wallet


def listed(staff, query=""):
    return [each.text for each in staff.get(f"{LIST}?{query}").soup.select("#notes .words")]


def exported(staff, query=""):
    text = staff.client.get(f"{LIST}export.csv?{query}").getvalue().decode()
    return list(csv.DictReader(io.StringIO(text, newline="")))


def test_the_list_and_the_export_follow_the_filters(reviewer, mines, link):
    other = GameFactory()
    Note.objects.create(game=mines, text="a", link=link, rating=5)
    Note.objects.create(game=mines, text="b", rating=5, done=True)
    Note.objects.create(game=other, text="c", rating=1)
    for query, texts in {
        "": "cba",
        f"game={mines.pk}": "ba",
        f"link={link.pk}": "a",
        "rating=5": "ba",
        "done=no": "ca",
        "done=yes": "b",
        f"done=no&rating=5&game={mines.pk}": "a",
    }.items():
        assert listed(reviewer, query) == [*texts], query
        assert [row["text"] for row in exported(reviewer, query)] == [*texts], query
    for wrong in ("rating=9", "done=maybe", f"game={2**70}", "link=x"):
        assert "not one of the choices" in reviewer.get(f"{LIST}?{wrong}").text(".messagelist")
    assert reviewer.get(f"{LIST}?round__server_seed__startswith=a").status == 400


def test_text_stays_text_in_pages_and_in_the_export(report, editor, mines):
    assert listed(editor) == ["<b>Odd</b> payout"]
    texts = ["=1+1", '"Quoted", and;\nsplit', "Привет 你好 👩‍👩‍👧", "@home"]
    for text in texts:
        Note.objects.create(game=mines, text=text, name=text)
    first, *rows = reversed(exported(editor))
    safe = ["'=1+1", texts[1], texts[2], "'@home"]
    assert [row["text"] for row in rows] == [row["name"] for row in rows] == safe
    assert first.items() >= {"game": "mines", "link_label": "Testers", "rating": "2"}.items()
    assert (first["round"], first["guest"]) == (str(report.round_id), str(report.wallet_id))


@pytest.mark.parametrize("role", ["editor", "reviewer"])
def test_a_note_about_a_round_has_its_replay_and_verdict(report, request, role):
    staff, path = request.getfixturevalue(role), f"{LIST}{report.pk}/change/"
    page = staff.get(path)
    assert page.one("#replay #grid")
    assert "this round agrees" in page.text("#verdict")
    assert "Step 1 of" in staff.get(f"{path}?step=1", headers={"HX-Request": "true"}).text("#hint")
    Round.objects.update(payout=5)
    assert "does not agree" in staff.get(path).text("#verdict")
    assert staff.get(f"/admin/games/round/{report.round_id}/change/").one(f"a[href='{path}']")


def test_an_editor_reads_a_note_about_a_public_round_without_the_round(player, editor):
    Game.objects.update(takes_notes=True)
    player.win()
    player.post("note", text="Hello", about=player.round.pk)
    path = f"{LIST}{Note.objects.get().pk}/change/"
    assert "only reviewers can open" in editor.get(path).text(".note-card")
    for headers in ({}, {"HX-Request": "true"}):
        assert not editor.get(f"{path}?step=1", headers=headers).one("#grid, #verdict")


@pytest.mark.parametrize("role", ["editor", "reviewer"])
def test_staff_answer_a_note_and_mark_it_done(report, request, role):
    staff, path = request.getfixturevalue(role), f"{LIST}{report.pk}/change/"
    page = staff.get(path)
    refusal = staff.submit(page, "#note_form", text="x" * 2001)
    assert "this one has 2001" in refusal.text(".errornote")
    assert refusal.one("textarea").text.strip() == "x" * 2001
    for _ in range(2):
        added = staff.submit(page, "#note_form", text="It is right.")
        assert "It is right." in staff.get(added.response.url).text("#notes")
        assert staff.submit(page, f"#note-{report.pk} form").response.url == path
    first, answer = Note.objects.order_by("pk")
    assert (first.done, answer.done, answer.wallet) == (True, False, None)
    assert (answer.name, answer.round, answer.link) == (
        staff.user.username,
        first.round,
        first.link,
    )
    staff.submit(staff.get(path), f"#note-{report.pk} form", next="//elsewhere.example/")
    assert not Note.objects.filter(done=True).exists()


def test_staff_add_a_note_to_a_game_from_its_form(editor, mines):
    form = editor.get(editor.open_game(mines).one(f"a[href^='{LIST}add/']")["href"])
    editor.submit(form, "#note_form", text="Needs art")
    note = Note.objects.get()
    assert (note.game, note.revision) == (mines, mines.history.latest().pk)


def test_staff_add_a_note_from_a_rounds_page(editor, report, mines):
    editor.edit(mines, title="Renamed since")
    path = f"/admin/games/round/{report.round_id}/change/"
    blank = editor.submit(editor.get(path), "#note_form", text=" ")
    assert blank.text(".errornote") == "Write your note first."
    for _ in range(2):  # a double click
        assert editor.submit(blank, "#note_form", text="Paid right").response.url == path
    note = Note.objects.get(wallet=None)
    assert (note.round, note.link, note.revision) == (report.round, report.link, report.revision)
    assert "Paid right" in editor.get(path).text(".note-excerpts")


def test_reading_is_not_marking_or_adding(report, mines):
    reader = Staff()
    assert reader.get(f"{LIST}export.csv").status == 403
    reader.user.user_permissions.set(Permission.objects.filter(codename="view_note"))
    assert listed(reader)
    assert reader.client.post(f"{LIST}{report.pk}/done/", {"done": "yes"}).status_code == 403
    assert reader.client.post(f"{LIST}add/", {"game": mines.pk, "text": "x"}).status_code == 403


def test_a_game_and_a_link_show_their_ratings(editor, mines, link):
    for rating, through in ((5, link), (4, link), (None, link), (1, None)):
        Note.objects.create(game=mines, link=through, rating=rating, wallet=new_wallet())
    for path, words in {
        f"/admin/games/game/{mines.pk}/change/": "3.3 out of 5, from 3 ratings 5 ★ 1 4 ★ 1 3 ★ 0",
        f"{LIST}?game={mines.pk}": "3.3 out of 5",
        f"/admin/games/demolink/{link.pk}/change/": "4.5 out of 5, from 2 ratings",
        f"{LIST}?link={link.pk}": "4.5 out of 5",
    }.items():
        assert editor.get(path).text("#ratings").startswith(words)


def test_a_link_with_notes_is_deleted_only_with_its_game(superuser, link, mines):
    Note.objects.create(game=mines, link=link, text="x")
    refusal = superuser.client.post(f"/admin/games/demolink/{link.pk}/delete/", {"post": "yes"})
    assert "protected" in Answer(refusal).text("#content")
    superuser.client.post(f"/admin/games/game/{mines.pk}/delete/", {"post": "yes"})
    assert not Note.objects.exists()


def test_the_list_asks_no_more_of_the_database_for_more_notes(report, editor):
    def queries():
        with CaptureQueriesContext(connection) as asked:
            editor.get(LIST)
        return [query["sql"] for query in asked]

    few = queries()
    for _ in range(40):
        report.pk = None
        report.save()
    assert len(queries()) == len(few)
    assert not [sql for sql in few if "COUNT(" in sql]


@pytest.mark.skipif(connection.vendor != "sqlite", reason="It counts SQLite's steps.")
def test_the_databases_work_does_not_grow_with_the_notes(editor, mines, link, monkeypatch):
    """Staff keep up, so a list of new notes is too short to stop a search early."""
    monkeypatch.setattr("games.models.note.RATINGS_SEARCHED", 20)
    filters = product(
        ("", f"game={mines.pk}", f"link={link.pk}"), ("", "rating=1"), ("", "done=no")
    )
    paths = ["/admin/", *(f"{LIST}?{'&'.join(filter(None, each))}" for each in filters)]

    def steps(path):
        taken = []
        connection.connection.set_progress_handler(lambda: taken.append(1), 10)
        assert editor.get(path).status == 200
        connection.connection.set_progress_handler(None, 0)
        return len(taken)

    def steps_after_adding(count):
        notes = (Note(game=mines, link=link, text="x", rating=1, done=True) for _ in range(count))
        Note.objects.bulk_create(notes)
        return {path: steps(path) for path in paths}

    few, many = steps_after_adding(200), steps_after_adding(1800)
    assert [path for path in paths if many[path] > 1.5 * few[path]] == []


def test_ratings_are_those_of_the_latest_notes(editor, mines, link, monkeypatch):
    monkeypatch.setattr("games.models.note.RATINGS_SEARCHED", 3)
    for rating in (1, 5, 4, None):
        Note.objects.create(game=mines, link=link, rating=rating, wallet=new_wallet())
    shown = editor.get(f"{LIST}?game={mines.pk}").text("#ratings")
    assert shown.startswith("4.5 out of 5, from 2 ratings in the latest 3 notes")


def test_an_answer_to_a_note_that_was_erased_meanwhile_leads_to_the_list(report, editor):
    page = editor.get(f"{LIST}{report.pk}/change/")
    erasure.close(report.wallet_id)
    answer = editor.submit(page, "#note_form", text="It is right.")
    assert editor.get(answer.response.url).text("#notes .words") == "It is right."
