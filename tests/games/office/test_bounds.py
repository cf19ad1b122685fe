"""Each number and date in the back office has bounds, the same on both databases."""

import re
from datetime import UTC, datetime, timedelta
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.contrib.auth.models import Group
from django.db import connection
from django.utils import timezone

from games.models import DemoLink, Game

NINES = "9" * 25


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


@pytest.mark.parametrize(
    ("expiry", "error"),
    [
        ("9999-12-31T23:59-05:00", "too far off"),
        ("0001-01-01T00:00+05:00", "has passed"),
        ("2020-01-01T00:00", "has passed"),
    ],
)
def test_a_link_cannot_expire_in_the_past_or_off_the_calendar(editor, mines, expiry, error):
    link = {"game": mines.pk, "label": "Press", "expires_at": expiry}
    assert error in editor.client.post("/admin/games/demolink/add/", link).text
    assert not DemoLink.objects.exists()


def test_an_expired_link_can_still_be_edited(editor, mines):
    expiry = timezone.now() - timedelta(days=1)
    link = DemoLink.objects.create(game=mines, label="Press", expires_at=expiry)
    page = editor.get(f"/admin/games/demolink/{link.pk}/change/")
    editor.submit(page, "#demolink_form", revoked="on")
    assert DemoLink.objects.values_list("revoked", "expires_at").get() == (True, expiry)


def test_no_id_in_an_address_is_too_large(admin_paths, superuser):
    for path in admin_paths:
        for id in re.finditer(r"(?<=/)[0-9a-f-]{36}(?=/)|(?<=/)[0-9]+(?=/)", path):
            address = f"/admin/{path[: id.start()]}{NINES}{path[id.end() :]}"
            status = superuser.get(address).status
            assert status in (302, 403, 404) or "studio" in path, address


def test_no_number_or_date_in_a_query_is_too_large(player, mines, superuser):
    player.win()
    far = "9999-12-31T23:59-05:00"
    for address in (
        f"games/demolink/?game={NINES}",
        f"games/demolink/add/?game={NINES}",
        f"games/note/add/?game={NINES}",
        f"accounts/user/?groups__id__exact={NINES}",
        f"accounts/user/?date_joined__gte={far}",
        f"axes/accesslog/?attempt_time__lt={far}",
        "axes/accesslog/?attempt_time__year=9999",
    ):
        assert superuser.get(f"/admin/{address}").status in (200, 302, 400), address
    for address in (
        f"games/round/?game={NINES}&link={NINES}&p={NINES}&q={NINES}",
        f"games/round/?game={mines.pk}&grid=3x3&since=0001-01-01&until=9999-12-31",
        f"games/round/{player.round.pk}/change/?step={NINES}",
        f"games/round/overview/{mines.pk}/?since=0001-01-01&until=9999-12-31&page={NINES}",
        f"games/game/?p={NINES}&o={NINES}",
        f"games/game/{mines.pk}/history/?page={NINES}",
        f"accounts/ledgerentry/?p={NINES}",
    ):
        assert superuser.get(f"/admin/{address}").status == 200, address


def test_no_posted_id_is_too_large(superuser):
    link = {"game": NINES, "label": "Press"}
    assert "valid choice" in superuser.client.post("/admin/games/demolink/add/", link).text
    for address, data in {
        "axes/accesslog/": {"action": "delete_selected", "_selected_action": NINES},
        "auth/group/add/": {"name": "Many", "permissions": NINES},
        f"accounts/user/{superuser.user.pk}/change/": {"groups": NINES},
    }.items():
        assert superuser.client.post(f"/admin/{address}", data).status_code in (200, 302, 400)
    assert not Group.objects.filter(name="Many").exists()
    assert not superuser.user.groups.exists()
