from typing import NamedTuple

from django.db import models
from django.utils import timezone


class SignOff(models.Model):
    """Records that someone approved a game's maths. It is never changed or withdrawn."""

    game = models.ForeignKey("games.Game", models.CASCADE, related_name="sign_offs")
    name = models.CharField(max_length=301)  # a full or a sign-in name; outlives the user
    signed_at = models.DateTimeField(default=timezone.now)
    fingerprint = models.CharField(max_length=64)

    class Meta:
        default_permissions = ()
        ordering = ("-id",)

    def __str__(self) -> str:
        return f"Signed off by {self.name}"

    @property
    def public_name(self) -> str:
        """One word may be a sign-in name, whoever has it now. None of those has a space."""
        return self.name if " " in self.name else "a member of staff"


class Standing(NamedTuple):
    """The latest sign-off of the maths as it is now or, failing that, the latest of all."""

    sign_off: SignOff
    holds: bool
