"""Every test also checks each cookie that it is sent: see `accounted_cookies` in conftest.py."""

import re
from pathlib import Path

import pytest
from django.apps import apps
from django.contrib.staticfiles import finders
from django.db import connection
from django.http import HttpResponse
from django.test import Client

from games.office.editor import images
from games.privacy import inventory
from tests.pictures import plain
from tests.player import Answer, Player

PAGE = "/privacy/"
WRITES_STORAGE = re.compile(
    r"Storage(\.setItem|\[)|indexedDB|caches\.open|document\.cookie\s*=[^=]"
)
# Scripts that come with our dependencies, and that no page loads.
UNUSED = re.compile(r"admin/js/(nav_sidebar|vendor/)|django_htmx/(?!htmx-2\.min)")
STORED_BY = {
    "js/table/recovery.js": "left:…",
    "js/note.js": "note:…",
    "js/draft.js": "draft:…",
    "django_htmx/htmx-2.min.js": "htmx-current-path-for-history",
    "admin/js/theme.js": "theme",
    "admin/js/filters.js": "django.admin.…",
}


def page():
    return Answer(Client().get(PAGE))


def test_every_table_is_accounted_for(db):
    records = [*inventory.records(), *inventory.staff_records()]
    labels = [*inventory.IMPERSONAL, *(label for record in records for label in record.models)]
    models = apps.get_models(include_auto_created=True)
    tables = [model._meta.db_table for model in models if model._meta.label in labels]
    assert len(tables) == len(labels)
    assert {*tables, "django_migrations"} == set(connection.introspection.table_names())


@pytest.mark.parametrize("label", inventory.IMPERSONAL)
def test_an_impersonal_table_points_to_nobody(label):
    model = next(m for m in apps.get_models(include_auto_created=True) if m._meta.label == label)
    for field in model._meta.concrete_fields:
        assert field.get_internal_type() not in ("UUIDField", "GenericIPAddressField")
        assert not field.related_model or field.related_model._meta.label in inventory.IMPERSONAL


def test_every_script_that_stores_anything_is_accounted_for(db):
    storing = {
        Path(name).as_posix()
        for finder in finders.get_finders()
        for name, storage in finder.list([])
        if name.endswith(".js")
        and "dist" not in Path(storage.path(name)).parts[-4:]  # built from the others
        and WRITES_STORAGE.search(Path(storage.path(name)).read_text("utf-8"))
    }
    assert {name for name in storing if not UNUSED.match(name)} == STORED_BY.keys()
    assert {*STORED_BY.values()} <= {name.text for name in page().soup.select(".kept code")}


def test_a_cookie_that_the_page_lacks_fails_any_test():
    with pytest.raises(AssertionError, match="tracker"):
        HttpResponse().set_cookie("tracker", "1")
    with pytest.raises(AssertionError, match="lobby"):
        HttpResponse().set_cookie("lobby", "1", max_age=10**6)


def test_the_page_shows_the_whole_inventory_and_sets_no_cookie(db):
    answer = page()
    names = [each.name for each in (*inventory.in_browser(), *inventory.in_staff_browser())]
    names += [record.title for record in (*inventory.records(), *inventory.staff_records())]
    assert sorted(term.text for term in answer.soup.select(".kept dt")) == sorted(names)
    assert not answer.response.cookies
    assert "default-src 'self'" in answer.response["Content-Security-Policy"]  # no other site's


def test_the_page_follows_the_settings(db, settings):
    assert "have not played" not in page().text()
    assert "framed_" not in page().text()
    settings.KEEP_DAYS, settings.EMBED_ORIGINS = 45, ["https://partner.example"]
    assert "have not played for 45 days" in page().text()
    assert "framed_" in page().text()
    assert "More at that table, then Privacy" in page().text("#framed")


@pytest.mark.parametrize("slug", ["mines", "plinko"])
def test_cookies_last_only_from_the_first_move(mines, settings, slug):
    settings.EMBED_ORIGINS = ["https://partner.example"]
    player = Player(slug)
    player.client.cookies.clear()
    pages = [f"/games/{slug}/embed/", player.url, f"{player.url}state/", "/history/", "/device/"]

    def ages():
        return {name: cookie["max-age"] for name, cookie in player.client.cookies.items()}

    for path in pages:
        player.get(path)
        assert ages()["guest"] == ""
        assert not any(ages().values())
    stake = {"grid": "3x3", "mines": 1} if slug == "mines" else {"rows": 8, "risk": "low"}
    assert player.post("start", round=1, bet="1", **stake).status == 200
    assert ages()["guest"] == 400 * 86400
    for path in pages:
        player.get(path)
        assert ages()["guest"] == ages()["framed_guest"] == 400 * 86400
    player.client.post("/privacy/erase/", {"confirm": "yes"})
    assert ages()["guest"] == ""


def test_the_owner_adds_to_it_and_its_images_are_kept(superuser):
    image = images.store("seal.png", plain("red"))
    text = f"We keep backups for **a week**. <script>\n\n{image.markdown}"
    superuser.submit(superuser.get("/admin/games/studio/"), "#studio_form", privacy=text)
    assert page().text("#owners-text .prose") == "We keep backups for a week. <script>"
    assert Client().get(page().one("#owners-text img")["src"]).status_code == 200
    assert image.uses.exists()


@pytest.mark.parametrize("path", ["/", "/games/mines/play/", "/games/mines/embed/"])
def test_the_footer_the_table_and_a_frame_link_to_it(player, path):
    assert player.get(path).one(f'{"footer" if path == "/" else "#table"} a[href^="{PAGE}"]')
