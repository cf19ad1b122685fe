"""Each number and date in the back office has bounds, the same on both databases."""

from datetime import UTC, datetime
from importlib import import_module
from types import SimpleNamespace

from django.apps import apps
from django.db import connection

from games.models import DemoLink, Game


def test_the_migration_mends_what_an_older_site_stored(mines, superuser):
    links = [DemoLink.objects.create(game=mines, label=label) for label in ("Early", "Late")]
    on_sqlite = connection.vendor == "sqlite"
    stored = ["0001-01-01 00:00:00", "9999-12-31 23:59:59" if on_sqlite else "10000-01-01 04:59"]
    with connection.cursor() as cursor:
        for link, expiry in zip(links, stored, strict=True):
            sql = "UPDATE games_demolink SET expires_at = %s WHERE id = %s"
            cursor.execute(sql, [expiry, link.pk])
    mines.position = 9_999_999_999 if on_sqlite else 2_147_483_647
    mines.save()

    migration = import_module("games.migrations.0008_bounds_and_merges")
    migration.bring_within_bounds(apps, SimpleNamespace(connection=connection))

    assert [link.expires_at for link in DemoLink.objects.order_by("pk")] == [
        datetime(1970, 1, 1, tzinfo=UTC),
        datetime(9999, 12, 31, 23, 59, tzinfo=UTC),
    ]
    assert (
        Game.objects.get(pk=mines.pk).position == mines.history.latest().position == 2_147_483_647
    )
    assert superuser.get(f"/admin/games/demolink/{links[1].pk}/change/").status == 200


def test_a_place_in_the_catalog_is_bounded(editor, mines):
    assert "2147483647" in editor.edit(mines, position="9999999999").text(".field-position")
    assert mines.position is None
