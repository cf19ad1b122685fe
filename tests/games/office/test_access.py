import re
from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.auth.models import Group, Permission
from django.db.models import F

from accounts.models import LedgerEntry, User
from games.models import Game, Note
from games.office.staff import create_first_admin, install_groups
from tests.factories import PASSWORD, StaffFactory
from tests.player import snapshot
from tests.staff import Staff

RECORD = r"(games/round|accounts/(wallet|ledgerentry))"
MANAGER = ("is_superuser", "is_staff", "is_active")
ANY_STAFF = r"|jsi18n/|password_change/(done/)?"
NOTES = r"games/note/(?!.*delete).*"
MAY_OPEN = {
    # The round here was not played through a link. See test_demo_rounds.py for one that was.
    "editor": rf"{ANY_STAFF}|games/|games/game/(?!.*(delete|sign-off)).*|games/(image|demolink)/.*"
    rf"|{NOTES}|games/round/(export.csv|overview/\d+/\d+/)?",
    "reviewer": rf"{ANY_STAFF}|games/|accounts/|{RECORD}/(?!add/|.*delete|.*eras).*|{NOTES}",
    # Games with rounds cannot be deleted, and nobody adds to the sign-in logs.
    "superuser": rf"(?!{RECORD}/(add/|.*delete)|games/(game|studio)/.*delete"
    r"|(axes/.*|games/studio)/add|autocomplete).*",
}


def test_a_guest_is_sent_to_sign_in_from_every_admin_url(admin_paths, player):
    for path in admin_paths:
        assert player.client.get(f"/admin/{path}").url.startswith("/admin/login/"), path


@pytest.mark.parametrize("role", MAY_OPEN)
def test_each_role_opens_exactly_its_own_admin_urls(admin_paths, request, role):
    staff = request.getfixturevalue(role)
    for path in admin_paths:
        expected = (200,) if re.fullmatch(MAY_OPEN[role], path) else (403, 404)
        send = staff.client.post if path.endswith("paste/") else staff.client.get
        response = send(f"/admin/{path}", follow=path.endswith("/done/"))
        assert response.status_code in expected, path


def test_not_even_a_superuser_can_change_the_record(admin_paths, superuser):
    before = snapshot(), list(LedgerEntry.objects.values())
    for path in admin_paths:
        if re.match(rf"{RECORD}/.*(add|change|delete)/", path):
            data = {"post": "yes", "balance": 1, "payout": 1, "amount": 1}
            assert superuser.client.post(f"/admin/{path}", data).status_code == 403, path
    assert (snapshot(), list(LedgerEntry.objects.values())) == before


def test_reviewers_see_any_guests_round_and_editors_do_not(player, reviewer, editor):
    player.win()
    for path in (player.round.get_absolute_url(), f"/rounds/{player.round.pk}/record.json"):
        assert (reviewer.get(path).status, editor.get(path).status) == (200, 404)


def test_a_note_on_a_round_needs_leave_to_add_one_and_to_see_the_round(player, reviewer, editor):
    player.win()
    page = reviewer.get(path := f"/admin/games/round/{player.round.pk}/change/")
    for round in (player.round.pk, "x", 10**30):
        refused = editor.submit(page, "#note_form", text="Keep me", round=round)
        assert "cannot open that round" in refused.text(".errornote")
        assert refused.text("textarea") == "Keep me"
    reader = Staff()
    reader.user.user_permissions.set(Permission.objects.filter(codename="view_round"))
    assert not reader.get(path).one("#note_form")
    assert reader.submit(page, "#note_form", text="Odd").status == 403
    assert not Note.objects.exists()
    reviewer.submit(page, "#note_form", text="Odd")
    assert Note.objects.get().round == player.round


def test_an_editor_is_offered_no_check_and_gets_none(editor, link):
    assert not editor.get("/admin/games/round/").one("a[href*='/check/']")
    assert editor.get(f"/admin/games/round/check/?link={link.pk}").status == 403


def test_an_expired_sign_in_sends_htmx_to_a_whole_page(client, db):
    headers = {"HX-Request": "true", "HX-Current-URL": "http://testserver/admin/games/game/add/"}
    response = client.post("/admin/games/game/preview/", headers=headers)
    assert response["HX-Redirect"] == "/admin/login/?next=%2Fadmin%2Fgames%2Fgame%2Fadd%2F"
    assert not response.content


def test_repeated_failures_lock_out_for_a_while(client, db):
    name = StaffFactory().username

    def sign_in(password):
        return client.post("/admin/login/", {"username": name, "password": password}).status_code

    assert [sign_in("wrong") for _ in range(5)] == [200] * 4 + [429]
    for minutes, status in ((14, 429), (2, 302)):  # trying again does not start the wait again
        AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=minutes))
        assert sign_in(PASSWORD) == status


def test_the_first_admin_is_made_only_while_there_is_no_staff(db):
    password = create_first_admin()
    assert User.objects.get(username="admin", is_superuser=True).check_password(password)
    User.objects.update(username="renamed")
    assert create_first_admin() is None


def test_changes_to_a_group_are_kept(db):
    install_groups()
    Group.objects.get(name="Editors").permissions.clear()
    install_groups()
    assert not Group.objects.get(name="Editors").permissions.exists()


def test_the_last_superuser_cannot_be_taken_away(superuser):
    own = f"/admin/accounts/user/{superuser.user.pk}/"
    form = superuser.get(f"{own}change/")
    attempts = [
        *(superuser.submit(form, "#user_form", **{name: ""}).response for name in MANAGER),
        superuser.client.post(f"{own}delete/", {"post": "yes"}, follow=True),
        superuser.client.post(f"{own}password/", {"usable_password": "false", "unset-password": 1}),
    ]
    assert ["nobody could manage users" in each.text for each in attempts] == [True] * 5
    assert not superuser.get("/admin/accounts/user/").one("[value=delete_selected]")
    assert User.objects.get(**dict.fromkeys(MANAGER, True)).has_usable_password()

    StaffFactory(is_superuser=True)
    assert superuser.submit(form, "#user_form", is_superuser="").status == 302


def test_applying_maths_needs_both_permissions(editor, reviewer, designer, mines):
    allow(reviewer, "view_game", "change_game_maths")
    other = Game.objects.get(slug="mines-classic")
    path = f"/admin/games/game/{mines.pk}/change/?maths_of={other.pk}"
    for staff, status in ((editor, 403), (reviewer, 403), (designer, 200)):
        assert staff.get(path).status == status
        assert bool(staff.open_game(other).one("#apply")) == (status == 200)


def test_unpublishing_and_the_edit_link_need_the_permission_to_change_games(reviewer, mines):
    for codename, may in (("view_game", False), ("add_game", False), ("change_game", True)):
        allow(reviewer, codename)
        assert bool(reviewer.get("/games/mines/").one("#edit")) == may
        chosen = {"action": "unpublish", "_selected_action": mines.pk}
        reviewer.client.post("/admin/games/game/", chosen)
        assert Game.objects.get(pk=mines.pk).published != may


def allow(staff, *codenames):
    staff.user.user_permissions.add(*Permission.objects.filter(codename__in=codenames))


def test_the_rounds_behind_an_rtp_open_only_for_those_who_may_read_them(link, reviewer, editor):
    paths = ("", f"{link.game_id}/", f"{link.game_id}/{link.pk}/")
    for staff, opens in ((reviewer, paths), (editor, paths[2:]), (Staff(), ())):
        for path in paths:
            page = staff.get(f"/admin/games/round/overview/{path}?movers=1")
            assert page.status == (200 if path in opens else 403), path
