import re

import pytest
from django.contrib import admin
from django.contrib.auth.models import Group, Permission
from django.urls import URLResolver

from accounts.models import LedgerEntry
from games.models import DemoLink, Game, Note
from games.office.editor import images
from tests.factories import StaffFactory
from tests.pictures import plain
from tests.staff import Staff


@pytest.fixture
def mines(mines):
    """With short texts, since every form shows them twice."""
    for versions in (Game.objects, Game.history):
        versions.filter(slug="mines").update(how_it_plays="Pick tiles.", design_document="# Mines")
    mines.refresh_from_db()
    return mines


@pytest.fixture
def designer(mines):
    """An editor who may change the maths."""
    staff = Staff("Editors", first_name="Ada", last_name="King")
    staff.user.user_permissions.add(Permission.objects.get(codename="change_game_maths"))
    return staff


@pytest.fixture
def link(mines):
    return DemoLink.objects.create(game=mines, label="Testers")


def routes(patterns, prefix=""):
    for pattern in patterns:
        route = prefix + str(pattern.pattern)
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, route)
        else:
            yield route


@pytest.fixture
def admin_paths(player, mines, link, superuser):
    """Every route of the admin, with real ids. Those that only redirect are left out."""
    player.win()
    ids = {
        "games/game": mines.pk,
        "games/image": images.store("art.png", plain("red")).pk,
        "games/demolink": link.pk,
        "games/note": Note.objects.create(game=mines, round=player.round, text="Hello").pk,
        "games/studio": 1,
        "games/round": player.round.pk,
        "accounts/wallet": player.guest.id,
        "accounts/ledgerentry": LedgerEntry.objects.first().pk,
        "accounts/user": StaffFactory().pk,
        "auth/group": Group.objects.first().pk,
    }
    paths = ["games/", "accounts/", "auth/", "axes/"]
    for route in routes(admin.site.get_urls()):
        model = "/".join(route.split("/")[:2])
        if re.search(r"\(|^log|^r/|object_id>/$", route) or ("<" in route and model not in ids):
            continue
        route = route.replace("<int:revision_id>", str(mines.history.get().pk))
        route = route.replace("overview/<int:game_id>", f"overview/{mines.pk}")
        route = route.replace("<int:link_id>", str(ids["games/demolink"]))
        paths.append(re.sub(r"<[^>]+>", str(ids.get(model)), route))
    assert len(paths) > 40
    return paths
