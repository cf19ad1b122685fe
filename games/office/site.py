"""Django's admin site, with our own home page."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.utils.functional import lazy

from games.models import Studio
from games.office.home import cards
from games.office.staff import SignInForm


class OfficeSite(admin.AdminSite):
    site_header = site_title = lazy(lambda: f"{Studio.current()} back office", str)()
    index_title = "Home"
    enable_nav_sidebar = False  # the round list needs the width
    login_form = SignInForm

    def index(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        return super().index(request, {"cards": cards(request)})
