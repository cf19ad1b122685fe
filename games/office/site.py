"""Django's admin site, with our own home page."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.utils.functional import lazy

from games.models import Studio
from games.office.home import Home
from games.office.staff import SignInForm

# The home page lists each model under its app's name, except these.
HEADINGS = {
    "games.Round": "Records",
    "accounts.Wallet": "Records",
    "accounts.LedgerEntry": "Records",
    "accounts.User": "Staff",
    "axes.AccessFailureLog": "",  # left out: django-axes is not asked to write it
}


class OfficeSite(admin.AdminSite):
    site_header = site_title = lazy(lambda: f"{Studio.current()} back office", str)()
    index_title = "Home"
    enable_nav_sidebar = False  # the round list needs the width
    login_form = SignInForm

    def index(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        lists: dict[str, list[Any]] = {}
        for app in self.get_app_list(request):
            for model in app["models"]:
                if heading := HEADINGS.get(model["model"]._meta.label, app["name"]):
                    lists.setdefault(heading, []).append(model)
        return super().index(request, {"home": Home(request), "lists": sorted(lists.items())})

    def get_log_entries(self, request: HttpRequest) -> QuerySet[Any]:
        """Newest first by id, since the log grows with the notes and its time has no index."""
        return super().get_log_entries(request).order_by("-id")
