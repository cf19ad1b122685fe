from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class MinesiteConfig(AppConfig):
    name = "minesite"

    def ready(self) -> None:
        from minesite.db.startup import clear_old_sign_ins

        # Sessions and sign-in logs grow only at sign-in, so no scheduled job is needed.
        user_logged_in.connect(clear_old_sign_ins)
