import pytest
from django.db import OperationalError


def test_a_save_with_no_csrf_cookie_at_all_gives_the_text_back(editor, mines):
    editor.client.handler.enforce_csrf_checks = True
    page = editor.open_game(mines)
    del editor.client.cookies["csrftoken"]
    back = editor.submit(page, design_document="A day's writing")
    assert (back.text("#id_design_document"), mines.history.count()) == ("A day's writing", 1)
    editor.submit(back)
    mines.refresh_from_db()
    assert mines.design_document == "A day's writing"


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/admin/games/game/%00/change/", 404),
        ("/admin/games/demolink/1%00/delete/", 404),
        ("/admin/accounts/user/?username=a%00", 400),
        ("/admin/auth/group/?q=%00", 400),
        ("/admin/axes/accesslog/?path_info=%00", 400),
    ],
)
def test_a_nul_in_an_admin_address_reaches_no_query(
    superuser, path, status, django_assert_max_num_queries
):
    with django_assert_max_num_queries(1):  # for the studio's name
        assert superuser.get(path).status == status


def test_a_save_that_finds_the_database_busy_says_how_to_send_it_again(editor, mines, monkeypatch):
    def fail(*args, **kwargs):
        raise OperationalError("database is locked")

    page = editor.open_game(mines)
    with monkeypatch.context() as patch:
        patch.setattr(type(mines), "save_base", fail)
        busy = editor.submit(page, design_document="A day's writing")
    assert (busy.status, "reload this page" in busy.response.text) == (503, True)
    editor.submit(page, design_document="A day's writing")
    mines.refresh_from_db()
    assert mines.design_document == "A day's writing"
