from games.models import Game
from tests.factories import PASSWORD


def sign_in(page, user):
    page.get_by_label("Username").fill(user.username)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    page.get_by_role("button", name="Log out").wait_for()


def be_signed_in(page, staff):
    """With the session of the test client, which saves loading two pages."""
    session = staff.client.cookies["sessionid"].value
    cookie = {"name": "sessionid", "value": session, "domain": "localhost", "path": "/"}
    page.context.add_cookies([cookie])


def shorten_the_documents():
    """Their previews are most of the cost of loading a game's form."""
    for versions in (Game.objects, Game.history):
        versions.update(design_document="One\n\nTwo")


def open_tab(page, name):
    page.get_by_role("tab", name=name).click()
