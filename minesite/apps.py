from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class MinesiteConfig(AppConfig):
    name = "minesite"

    def ready(self) -> None:
        from minesite.db.housekeeping import clear_old_sign_ins

        # Only signing in adds to them, so no scheduled job is needed.
        user_logged_in.connect(clear_old_sign_ins)
