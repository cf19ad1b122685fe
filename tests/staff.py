"""A signed-in member of staff, as a test client sees them."""

from django.contrib.auth.models import Group
from django.test import Client

from games.office.staff import install_groups
from tests.factories import StaffFactory
from tests.player import Answer


class Staff:
    def __init__(self, group=None, **user_fields):
        install_groups()
        self.user = StaffFactory(**user_fields)
        self.user.groups.set(Group.objects.filter(name=group))
        self.client = Client()
        self.client.force_login(self.user)

    def get(self, path, **kwargs):
        return Answer(self.client.get(path, **kwargs))

    def open_game(self, game):
        return self.get(f"/admin/games/game/{game.pk}/change/")

    def submit(self, page, form="#game_form", **changes):
        """Post a form as a browser would, with some fields changed."""
        data = {}
        for field in page.soup.select(f"{form} [name]:not([disabled], [type=submit])"):
            if field.name == "textarea":
                data[field["name"]] = "\r\n".join(field.text.removeprefix("\n").splitlines())
            elif field.name == "select":
                data[field["name"]] = field.select_one("[selected]")["value"]
            elif field.get("type") != "checkbox" or field.has_attr("checked"):
                data[field["name"]] = field.get("value", "on" if field.has_attr("checked") else "")
        return Answer(self.client.post(page.response.wsgi_request.path, data | changes))

    def edit(self, game, **changes):
        answer = self.submit(self.open_game(game), **changes)
        game.refresh_from_db()
        return answer
