"""Links, the studio, images, users and groups: a save changes only what was edited."""

from datetime import UTC, datetime

import pytest
from axes.models import AccessLog
from django.contrib.auth.models import Group, Permission

from accounts.models import User
from games.models import DemoLink, Studio
from games.office.editor import images
from games.office.sharing.demo_links import DemoLinkForm
from tests.factories import GameFactory, StaffFactory
from tests.pictures import plain
from tests.staff import Staff

STUDIO = "/admin/games/studio/"


def open_form(staff, row):
    return staff.get(f"/admin/{row._meta.app_label}/{row._meta.model_name}/{row.pk}/change/")


def test_relabelling_a_link_does_not_revive_it(editor, mines):
    link = DemoLink.objects.create(game=mines, label="Press")
    page = open_form(editor, link)
    DemoLink.objects.update(revoked=True)
    page = editor.submit(page, "#demolink_form", label="")  # refused, and shown again
    editor.submit(page, "#demolink_form", label="Friends")
    assert DemoLink.objects.values_list("label", "revoked").get() == ("Friends", True)


def test_a_link_saved_while_another_save_is_checked_is_a_conflict(editor, link, monkeypatch):
    page, clean = open_form(editor, link), DemoLinkForm.clean

    def overtaken(form):
        DemoLink.objects.update(label="Theirs")
        return clean(form)

    monkeypatch.setattr(DemoLinkForm, "clean", overtaken)
    assert editor.submit(page, "#demolink_form", label="Mine").text("#conflicts dd del") == "Theirs"
    assert DemoLink.objects.get().label == "Theirs"


def test_editing_a_user_gives_back_no_access_that_was_taken_away(superuser, editor):
    user, page = editor.user, open_form(superuser, editor.user)
    user.groups.clear()
    User.objects.filter(pk=user.pk).update(is_active=False)
    superuser.submit(page, "#user_form", first_name="Ed")
    user.refresh_from_db()
    assert (user.first_name, user.is_active, list(user.groups.all())) == ("Ed", False, [])
    assert superuser.user.logentry_set.get().change_message == "Changed First name (was “”)."


def test_two_changes_to_a_groups_permissions_conflict(superuser):
    group = Group.objects.get(name="Editors")
    view, maths = (Permission.objects.get(codename=n) for n in ("view_game", "change_game_maths"))
    page = open_form(superuser, group)
    superuser.submit(page, "#group_form", permissions=[view.pk, maths.pk])
    page = superuser.submit(page, "#group_form", permissions=[view.pk])
    assert page.text("#conflicts dd del") == str(maths)
    assert set(group.permissions.all()) == {view, maths}
    superuser.submit(page, "#group_form")
    assert set(group.permissions.all()) == {view}


@pytest.mark.parametrize("name", ["name", "label", "about", "last_name"])
def test_each_form_names_who_changed_a_field_and_logs_what_is_replaced(superuser, link, name):
    Studio(pk=1).save()
    row = {
        "name": images.store("art.png", plain("red")),
        "label": link,
        "about": Studio.current(),
        "last_name": StaffFactory(),
    }[name]
    other, form = Staff(is_superuser=True), f"#{row._meta.model_name}_form"
    page, rows = open_form(superuser, row), type(row).objects.filter(pk=row.pk)
    for _ in range(2):  # a double click
        assert other.submit(page, form, **{name: "Theirs"}).status == 302
    assert superuser.submit(page, form).status == 302
    page = superuser.submit(page, form, **{name: "Mine"})
    assert f"{other.user} changed this too" in page.text(f".field-{name} .errorlist")
    assert getattr(rows.get(), name) == page.text("#conflicts dd del") == "Theirs"
    superuser.submit(page, form)
    assert getattr(rows.get(), name) == "Mine"
    history = page.response.wsgi_request.path.replace("change/", "history/")
    assert "(was “Theirs”)" in superuser.get(history).text("#change-history")


def test_a_stale_token_gives_the_about_page_back_and_saves_nothing(superuser):
    superuser.client.handler.enforce_csrf_checks = True
    page = superuser.get(STUDIO)
    superuser.client.cookies["csrftoken"] = "a" * 32
    back = superuser.submit(page, "#studio_form", about="Our story", draft="123")
    assert (back.text("#id_about"), Studio.objects.count()) == ("Our story", 0)
    superuser.submit(back, "#studio_form")
    assert Studio.objects.get().about == "Our story"
    assert superuser.get(STUDIO).one("#drafts")["data-saved"] == "123"


def test_only_someone_who_may_change_users_adds_one(editor):
    editor.user.user_permissions.add(Permission.objects.get(codename="add_user"))
    new = {"username": "new", "password1": "plum-anchor-1", "password2": "plum-anchor-1"}
    assert editor.client.post("/admin/accounts/user/add/", new).status_code == 403


def test_deleting_a_user_takes_the_permission_and_a_yes_and_is_logged(editor):
    user = StaffFactory(username="leaver")
    path = f"/admin/accounts/user/{user.pk}/delete/"
    assert editor.client.post(path, {"post": "yes"}).status_code == 403
    editor.user.user_permissions.add(Permission.objects.get(codename="delete_user"))
    assert editor.submit(editor.get(path), "#content form").status == 302
    assert not User.objects.filter(pk=user.pk).exists()
    assert str(editor.user.logentry_set.get()) == "Deleted “leaver.”"


@pytest.mark.parametrize("query", ["башня", "sao JOAO"])
def test_every_search_ignores_case_and_accents(superuser, query):
    name = "Башня São João"
    DemoLink.objects.create(game=GameFactory(title=name), label="Press")
    DemoLink.objects.create(game=GameFactory(title="São Paulo"), label="Others")
    images.store(name, plain("red"))
    StaffFactory(last_name=name)
    Group.objects.create(name=name)
    AccessLog.objects.create(username=name)
    lists = ("games/game", "games/demolink", "games/image", "accounts/user", "auth/group")
    for path in (*lists, "axes/accesslog"):
        [row] = superuser.get(f"/admin/{path}/?q={query}").soup.select("#result_list tbody tr")
        assert name in row.text
    assert [card.text for card in superuser.get(f"/?q={query}").soup.select(".game-card h2")] == [
        name
    ]


def test_seconds_are_saved_where_a_form_shows_them_and_kept_where_not(superuser, editor, mines):
    moment = datetime(2020, 1, 1, 0, 0, 10, 500, UTC)
    User.objects.update(date_joined=moment)
    superuser.submit(open_form(superuser, editor.user), "#user_form", date_joined_1="00:00:50")
    assert User.objects.get(pk=editor.user.pk).date_joined.second == 50
    link = DemoLink.objects.create(game=mines, label="Press", expires_at=moment)
    editor.submit(open_form(editor, link), "#demolink_form", revoked="on")
    assert DemoLink.objects.values_list("expires_at", "revoked").get() == (moment, True)
