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
        for field in page.soup.select(f"{form} [name]:not([disabled], [type=submit], button)"):
            if field.name == "textarea":
                data[field["name"]] = "\r\n".join(field.text.splitlines())
            elif field.name == "select":
                data[field["name"]] = [option["value"] for option in field.select("[selected]")]
            elif field.get("type") not in ("checkbox", "radio") or field.has_attr("checked"):
                data[field["name"]] = field.get("value", "on" if field.has_attr("checked") else "")
        action = page.one(form).get("action") or page.response.wsgi_request.path
        return Answer(self.client.post(action, data | changes))

    def edit(self, game, **changes):
        """Save some changes, and say yes if asked about them."""
        answer = self.submit(self.open_game(game), **changes)
        if consent := answer.one("[name=confirmed]"):
            answer = self.submit(answer, confirmed=consent["value"])
        game.refresh_from_db()
        return answer
