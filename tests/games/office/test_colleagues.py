"""Adding a colleague, the three boxes, and new passwords."""

import pytest
from django.contrib.auth.models import Group, Permission
from django.core.management import call_command
from django.test import Client

from accounts.models import User
from tests.factories import PASSWORD, StaffFactory

PAGES, MATHS, ROUNDS = BOXES = ("change_game", "change_game_maths", "view_round")
NEW = "plum-anchor-window"
PASSWORDS = {"password1": NEW, "password2": NEW}


def add(staff, *boxes):
    fields = {"username": "jo", "first_name": "Jo", "last_name": "Marsh", **PASSWORDS}
    page = staff.get("/admin/accounts/user/add/")
    return staff.submit(page, "#user_form", **fields, **dict.fromkeys(boxes, "on"))


def form_of(staff, name="jo"):
    return staff.get(f"/admin/accounts/user/{User.objects.get(username=name).pk}/change/")


def ticked(page):
    return {box for box in BOXES if page.one(f"#id_{box}").has_attr("checked")}


def rights(name="jo"):
    return {each.split(".")[1] for each in User.objects.get(username=name).get_all_permissions()}


def permissions(*codenames):
    return Permission.objects.filter(codename__in=codenames)


def sign_in(name, password):
    return Client().post("/admin/login/", {"username": name, "password": password}).status_code


@pytest.mark.parametrize("boxes", [(), (PAGES,), (ROUNDS,), (PAGES, MATHS), BOXES])
def test_one_form_adds_a_colleague_who_can_sign_in(superuser, boxes):
    add(superuser, *boxes)
    assert sign_in("jo", NEW) == 302
    assert ticked(form_of(superuser)) == rights() & {*BOXES} == {*boxes}
    jo = User.objects.get(username="jo", is_superuser=False)
    assert (jo.get_full_name(), jo.groups.count()) == ("Jo Marsh", len({*boxes} - {MATHS}))
    superuser.submit(form_of(superuser), "#user_form", **dict.fromkeys(BOXES, ""))
    assert not rights()
    superuser.submit(form_of(superuser), "#user_form", **dict.fromkeys(boxes, "on"))
    assert rights() & {*BOXES} == {*boxes}


def test_maths_needs_pages(superuser):
    assert "needs “Can edit pages”" in add(superuser, MATHS).text(".errorlist")
    assert not User.objects.filter(username="jo").exists()


@pytest.mark.parametrize("change", ["renamed", "emptied", "widened"])
def test_a_box_gives_what_it_says_whatever_became_of_its_group(superuser, change):
    group = Group.objects.get(name="Editors")
    usual = {each.codename for each in group.permissions.all()}
    if change == "renamed":
        Group.objects.filter(pk=group.pk).update(name="Writers")
    else:
        group.permissions.set(permissions(*BOXES) if change == "widened" else [])
    add(superuser, PAGES)
    assert rights() == usual
    superuser.submit(form_of(superuser), "#user_form", change_game="")
    assert not rights()


def test_rights_given_another_way_are_shown_and_kept(superuser):
    jo, group = StaffFactory(username="jo", is_staff=False), Group.objects.create(name="Support")
    group.permissions.set(permissions(ROUNDS))
    jo.groups.add(group)
    jo.user_permissions.set(permissions(MATHS, "delete_note"))
    page = form_of(superuser)
    assert ticked(page) == {MATHS, ROUNDS}
    assert superuser.submit(page, "#user_form", first_name="Jo").status == 302
    assert "“Support” gives this" in superuser.submit(page, "#user_form", view_round="").text(
        "form#user_form"
    )
    assert rights() == {MATHS, ROUNDS, "delete_note"}
    assert (jo.groups.get(), User.objects.get(pk=jo.pk).is_staff) == (group, False)
    superuser.submit(page, "#user_form", view_round="", groups=[])
    assert rights() == {MATHS, "delete_note"}


def test_an_old_page_gives_back_no_box_that_was_cleared(superuser):
    add(superuser, PAGES, MATHS)
    page = form_of(superuser)
    superuser.submit(page, "#user_form", change_game_maths="")
    superuser.submit(page, "#user_form", view_round="on")
    assert rights() & {*BOXES} == {PAGES, ROUNDS}


def test_someone_who_may_only_view_users_sees_each_right(superuser, editor):
    add(superuser, PAGES, ROUNDS)
    editor.user.user_permissions.set(permissions("view_user"))
    page = form_of(editor)
    assert [page.one(f".field-{box} img")["alt"] for box in BOXES] == ["True", "False", "True"]
    assert page.text(f".field-{MATHS} label") == "Can change maths:"


def test_seeing_users_is_not_enough_to_tick_a_box(editor):
    editor.user.user_permissions.set(permissions("view_user", "add_user"))
    page = form_of(editor, editor.user.username)
    assert page.status == 200
    assert editor.submit(page, "#user_form", view_round="on").status == 403
    new = {"username": "jo", ROUNDS: "on", **PASSWORDS}
    assert editor.client.post("/admin/accounts/user/add/", new).status_code == 403


@pytest.mark.parametrize("way", ["office", "command"])
def test_a_new_password_lifts_that_names_lock(superuser, monkeypatch, way):
    jo, other = StaffFactory(username="jo"), StaffFactory()
    for user in (jo, other) * 5:
        sign_in(user.username, "wrong")
    superuser.submit(form_of(superuser), "#user_form", first_name="Jo")
    assert sign_in("jo", PASSWORD) == 429
    if way == "office":
        page = superuser.get(f"/admin/accounts/user/{jo.pk}/password/")
        superuser.submit(page, "#user_form", **PASSWORDS)
    else:
        monkeypatch.setattr("getpass.getpass", lambda prompt: NEW)
        call_command("changepassword", "jo")
    assert (sign_in("jo", NEW), sign_in(other.username, PASSWORD)) == (302, 429)
