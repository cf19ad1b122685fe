"""Staff delete a draft or a demo link while it is in use."""

import itertools
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.contrib import admin
from django.db import connection

from games.catalog import visits
from games.models import DemoLink, Game, Note, Round
from games.office.notes.forms import StaffNoteForm
from tests.factories import GameFactory
from tests.player import Player, assert_books_balance

pytestmark = pytest.mark.usefixtures("transactional_db")

STAKE = {"round": 1, "bet": "1.00", "grid": "3x3", "mines": 1}
NUMBERS = itertools.count()


def new_tester():
    draft = GameFactory(playable=True, published=False, slug=f"draft-{next(NUMBERS)}")
    link, tester = DemoLink.objects.create(game=draft, label="Testers"), Player(draft.slug)
    tester.client.cookies[visits.COOKIE] = link.token
    return tester, {"game": draft, "demolink": link}


@pytest.mark.parametrize("deleted", ["game", "demolink"])
def test_a_request_that_a_deletion_overtakes_changes_nothing(monkeypatch, deleted):
    admit = visits.admit

    def admit_and_delete(request, game):
        admit(request, game)
        type(rows[deleted]).objects.filter(pk=rows[deleted].pk).delete()
        return game

    monkeypatch.setattr(visits, "admit", admit_and_delete)
    for htmx in (True, False):
        for move, fields, statuses in [
            ("start", STAKE, {404}),
            ("note", {"text": "Hello"}, {404}),
            ("options", {"bet": "2"}, {200, 302, 404}),
            ("options", {"bet": "x"}, {422, 404}),
        ]:
            tester, rows = new_tester()
            assert tester.post(move, htmx, **fields).status in statuses, (move, htmx)
            assert tester.balance == 10**9
    for page in ("", "play/", "play/state/", "play/note/", "odds/", "report/", "maths.json"):
        tester, rows = new_tester()
        assert tester.get(f"/games/{rows['game'].slug}/{page}").status in (200, 404), page
    assert (Round.objects.count(), Note.objects.count()) == (0, 0)
    assert_books_balance()


def test_so_does_a_note_from_staff(editor, monkeypatch):
    draft, save = GameFactory(published=False), StaffNoteForm.save

    def delete_and_save(form, author):
        Game.objects.filter(pk=draft.pk).delete()
        return save(form, author)

    monkeypatch.setattr(StaffNoteForm, "save", delete_and_save)
    sent = editor.client.post("/admin/games/note/add/", {"game": draft.pk, "text": "Hello"})
    assert sent.status_code == 404


@pytest.mark.parametrize("deleted", ["game", "demolink"])
@pytest.mark.parametrize(("move", "fields"), [("start", STAKE), ("note", {"text": "Hello"})])
def test_a_deletion_under_way_wins(superuser, monkeypatch, deleted, move, fields):
    (tester, rows), sent = new_tester(), []
    delete_model = admin.ModelAdmin.delete_model

    def send():
        try:
            return tester.post(move, **fields).status
        finally:
            connection.close()

    def send_and_delete(*args):
        sent.append(pool.submit(send))
        time.sleep(0.4)  # long enough for it to commit, were it not held up
        delete_model(*args)

    monkeypatch.setattr(admin.ModelAdmin, "delete_model", send_and_delete)
    with ThreadPoolExecutor(1) as pool:
        path = f"/admin/games/{deleted}/{rows[deleted].pk}/delete/"
        assert superuser.client.post(path, {"post": "yes"}).status_code == 302
    assert (sent[0].result(), DemoLink.objects.exists()) == (404, False)
    assert_books_balance()
