import secrets

from django.db import models
from django.urls import reverse
from django.utils import timezone


def new_token() -> str:
    return secrets.token_hex(16)


class DemoLink(models.Model):
    """Lets whoever has its address play one game, published or not."""

    game = models.ForeignKey("games.Game", models.CASCADE, related_name="demo_links")
    label = models.CharField(max_length=80)
    token = models.CharField(max_length=32, unique=True, default=new_token, editable=False)
    bet = models.BigIntegerField("starting bet", null=True, blank=True)
    setup = models.CharField("starting set-up", max_length=40, blank=True)
    question = models.CharField(max_length=200, blank=True)
    language = models.CharField(max_length=10, blank=True)
    currency = models.CharField(max_length=3, blank=True)
    expires_at = models.DateTimeField("expiry (UTC)", null=True, blank=True)
    revoked = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        default_permissions = ()  # whoever may edit games may edit links
        permissions = [("view_demo_round", "Can view rounds played through demo links")]

    def __str__(self) -> str:
        return self.label

    def get_absolute_url(self) -> str:
        return reverse("demo", args=[self.token])

    @property
    def standing(self) -> str:
        if self.revoked:
            return "revoked"
        return "expired" if self.expires_at and self.expires_at <= timezone.now() else "live"
