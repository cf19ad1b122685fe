from typing import Any

from django.conf import settings
from django.contrib.staticfiles.management.commands import runserver


class Command(runserver.Command):
    """Django's own, with static files that follow their edits whether or not DEBUG is on."""

    def handle(self, *args: Any, **options: Any) -> None:
        settings.STATICFILES_DIRS = [settings.STATIC_SOURCES]
        settings.WHITENOISE_AUTOREFRESH = True
        settings.WHITENOISE_MAX_AGE = 0
        str(settings.SECRET_KEY)  # a lost key stops it now, and not at each request
        super().handle(*args, **options)
