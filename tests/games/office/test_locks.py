"""On SQLite any transaction or write stops all play, so staff's must be few and short."""

import re

import pytest
from django.contrib.auth.hashers import MD5PasswordHasher
from django.db import connection
from django.template import Template
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from games.engines import Engine
from games.lib import markdown, pictures
from games.models import DemoLink, Studio
from games.office.editor.conflicts import Change
from games.summary import upkeep
from tests.factories import PASSWORD
from tests.pictures import plain, upload


def writes(queries):
    """The test's own transaction turns every other one into a savepoint."""
    return [each["sql"] for each in queries if not re.match(r"\(*SELECT|DECLARE", each["sql"])]


def test_no_get_takes_the_write_lock(admin_paths, mines, superuser):
    upkeep.catch_up()
    superuser.edit(mines, title="Edited")
    others = [f"games/round/?game={mines.pk}&grid=3x3", "login/"]
    others += [f"accounts/user/{superuser.user.pk}/delete/"]
    for path in [*admin_paths, *others]:
        with CaptureQueriesContext(connection) as queries:
            superuser.client.get(f"/admin/{path}").getvalue()
        assert writes(queries) == [], path


def test_the_summaries_are_brought_up_to_date_a_batch_at_a_time(player, reviewer, monkeypatch):
    monkeypatch.setattr(upkeep, "BATCH", 2)
    for _ in range(5):
        player.play("M")
    with CaptureQueriesContext(connection) as queries:
        reviewer.get("/admin/games/round/overview/")
    assert sum(sql.startswith('UPDATE "games_summarymark"') for sql in writes(queries)) == 3


@pytest.fixture
def slow_work(monkeypatch):
    """The names of the slow functions that were called: (outside a transaction, inside one)."""
    called, depth = (set(), set()), len(connection.atomic_blocks)

    def watch(owner, name):
        function = getattr(owner, name)

        def watched(*args, **kwargs):
            called[len(connection.atomic_blocks) > depth].add(name)
            return function(*args, **kwargs)

        monkeypatch.setattr(owner, name, watched)

    watch(markdown, "render")
    watch(Template, "_render")
    watch(pictures, "prepare")
    watch(Change, "as_html")
    watch(Engine, "offer")
    watch(MD5PasswordHasher, "encode")
    return called


def test_no_save_does_slow_work_in_a_transaction(superuser, editor, mines, slow_work):
    def save(path, form, **changes):
        assert superuser.submit(superuser.get(f"/admin/{path}"), form, **changes).status == 302

    game, stale = f"games/game/{mines.pk}", editor.open_game(mines)
    superuser.edit(mines, design_document="Top\n# Mines", rtp="96", cover_file=upload(plain("red")))
    assert editor.submit(stale, design_document="# Mines\nEnd").one("#conflicts")
    save(f"{game}/sign-off/", "#sign")
    save(f"{game}/history/{mines.history.earliest().pk}/", "#revert")
    save(f"{game}/variant/", "#game_form")
    save("games/studio/", "#studio_form", about="# Us", logo_file=upload(plain("blue")))
    save("games/demolink/add/", "#demolink_form", game=mines.pk, label="Press", setup="4x4")
    relabel = superuser.get(f"/admin/games/demolink/{DemoLink.objects.get().pk}/change/")
    for label, status in (("One", 302), ("Two", 200)):
        assert superuser.submit(relabel, "#demolink_form", label=label).status == status
    passwords = {"password1": PASSWORD, "password2": PASSWORD}
    save("accounts/user/add/", "#user_form", username="new", **passwords)
    save(f"accounts/user/{editor.user.pk}/password/", "#user_form", **passwords)
    save(f"accounts/user/{editor.user.pk}/delete/", "#content form")

    assert slow_work == ({"render", "_render", "prepare", "as_html", "offer", "encode"}, set())
    assert User.objects.get(username="new").check_password(PASSWORD)
    assert (Studio.current().about, DemoLink.objects.get().setup) == ("# Us", "4x4")


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL stores long texts apart")
def test_a_form_and_its_save_read_only_single_revisions_or_an_index(editor, mines):
    with CaptureQueriesContext(connection) as queries:
        editor.edit(mines, title="Edited")
    reads = [query["sql"] for query in queries if 'FROM "games_historicalgame"' in query["sql"]]
    assert reads
    for sql in reads:
        plan = str(connection.cursor().execute(f"EXPLAIN QUERY PLAN {sql}").fetchall())
        assert not re.search("SCAN|FOR ORDER BY", plan), sql
        assert "COVERING INDEX" in plan or sql.endswith("LIMIT 1"), sql
