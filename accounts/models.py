import hashlib
import secrets
import uuid
from datetime import timedelta
from typing import Any, NoReturn, TypeVar

from axes.models import AccessAttempt
from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts import prepared
from accounts.money import DOLLAR

STARTING_BALANCE = 1_000 * DOLLAR
SIGN_IN_LOGS_KEPT = timedelta(days=90)

Row = TypeVar("Row", bound=models.Model)


class User(AbstractUser):
    """A member of staff. Players are guests, and have no user."""

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self._password is not None:  # type: ignore[attr-defined]  # a new one lifts any lock
            AccessAttempt.objects.filter(username=self.username).delete()
        super().save(*args, **kwargs)


class Internal(models.Model):
    """Rows that the back office never lists, and so that need no permissions."""

    class Meta:
        abstract = True
        default_permissions = ()


class Tombstone(Internal):
    """All that is left of an erased guest: enough to refuse their id, but not to find it."""

    digest = models.CharField(max_length=64, primary_key=True)
    newest_round = models.BigIntegerField()  # the whole site's, so that no round's id is reused

    @staticmethod
    def digest_of(guest_id: uuid.UUID) -> str:
        # Not keyed, so it outlives the secret key. An id is random, and too long to search for.
        return hashlib.sha256(b"erased guest " + guest_id.bytes).hexdigest()

    @classmethod
    def exists_for(cls, guest_id: uuid.UUID) -> bool:
        return cls.objects.filter(pk=cls.digest_of(guest_id)).exists()


class ClosedWallet(Internal):
    """A guest whose erasure has begun, and whose rows are still to be deleted."""

    id = models.UUIDField(primary_key=True)


class SeedSalt(Internal):
    """Goes into each new guest's first seed. There is none until a restore, and each changes it."""

    value = models.CharField(max_length=64)

    @classmethod
    def current(cls) -> str:
        return "".join(cls.objects.values_list("value", flat=True))


class GuestRowManager(models.Manager[Row]):
    """Leaves out the rows of closed wallets, so that nobody sees a guest half erased."""

    guest_field = "wallet_id"

    def get_queryset(self) -> QuerySet[Row]:
        closed = ClosedWallet.objects.values("pk")
        return super().get_queryset().exclude(**{f"{self.guest_field}__in": closed})


class WalletManager(GuestRowManager["Wallet"]):
    guest_field = "id"

    @prepared.first
    def locked(self, guest_id: uuid.UUID) -> QuerySet["Wallet"]:
        """It may be closed. Only the row itself can say so, after a wait for its lock."""
        return Wallet._base_manager.select_for_update().filter(id=guest_id)

    @prepared.first
    def of_guest(self, guest_id: uuid.UUID) -> QuerySet["Wallet"]:
        return self.filter(id=guest_id)


class Wallet(models.Model):
    """A guest's credits. Only `games.host` changes one, and only while it holds the row's lock."""

    id = models.UUIDField("guest id", primary_key=True, editable=False)
    balance = models.BigIntegerField()
    # These three count finished rounds only.
    rounds_played = models.BigIntegerField(default=0)
    wagered = models.BigIntegerField(default=0)
    paid = models.BigIntegerField(default=0)
    # The current round's seed. It is copied to the round when that ends, so no page can leak it.
    server_seed = models.CharField(max_length=64, editable=False)
    options = models.JSONField(default=dict)
    created_at = models.DateTimeField(default=timezone.now)

    objects = WalletManager()

    class Meta:
        default_permissions = ("view",)
        constraints = [
            models.CheckConstraint(condition=Q(balance__gte=0), name="wallet_never_negative"),
        ]
        indexes = [models.Index(fields=["created_at", "id"], name="wallet_by_time")]

    def __str__(self) -> str:
        return str(self.id)

    @property
    def current_round(self) -> int:
        """The number of the open round, or else of the next to be played."""
        return self.rounds_played + 1

    @property
    def is_closed(self) -> bool:
        """Erasure destroys the live seed first."""
        return not self.server_seed

    @property
    def net(self) -> int:
        return self.paid - self.wagered

    def book(
        self, kind: "LedgerEntry.Kind", amount: int, round_number: int | None = None
    ) -> "LedgerEntry":
        """Change the balance. The caller must save both the wallet and the returned entry."""
        self.balance += amount
        return LedgerEntry(
            wallet_id=self.id,
            kind=kind,
            amount=amount,
            balance_after=self.balance,
            round_number=round_number,
        )

    def close_round(self, bet: int, payout: int) -> None:
        self.rounds_played += 1
        self.wagered += bet
        self.paid += payout
        self.server_seed = secrets.token_hex(32)


class LedgerEntry(models.Model):
    """One change of one balance. Entries are only ever added, until their guest is erased."""

    class Kind(models.TextChoices):
        OPENING = "opening"
        BET = "bet"
        PAYOUT = "payout"
        REFILL = "refill"

    wallet = models.ForeignKey(Wallet, models.PROTECT, related_name="ledger", db_index=False)
    kind = models.CharField(max_length=10, choices=Kind)
    amount = models.BigIntegerField()
    balance_after = models.BigIntegerField()
    round_number = models.BigIntegerField(null=True, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    objects = GuestRowManager["LedgerEntry"]()

    class Meta:
        verbose_name_plural = "ledger entries"
        default_permissions = ("view",)
        constraints = [
            models.UniqueConstraint(
                fields=["wallet", "round_number", "kind"], name="one_bet_and_payout_a_round"
            ),
            models.CheckConstraint(
                condition=Q(kind="bet", amount__lt=0, round_number__isnull=False)
                | Q(kind="payout", amount__gt=0, round_number__isnull=False)
                | Q(kind__in=["opening", "refill"], amount__gt=0, round_number__isnull=True),
                name="entry_fits_its_kind",
            ),
            models.CheckConstraint(condition=Q(balance_after__gte=0), name="entry_never_overdraws"),
        ]
        indexes = [models.Index(fields=["wallet", "id"], name="entry_by_wallet")]

    def __str__(self) -> str:
        return f"Ledger entry {self.pk}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise TypeError("A ledger entry cannot be changed.")
        super().save(*args, **kwargs)

    def delete(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError("A ledger entry cannot be deleted.")

    @property
    def balance_before(self) -> int:
        return self.balance_after - self.amount


class Usage(Internal):
    """How often one address has done one limited thing in one hour."""

    hour = models.IntegerField()
    action = models.CharField(max_length=20)
    address = models.CharField(max_length=45)
    count = models.IntegerField(default=0)

    class Meta(Internal.Meta):
        constraints = [
            models.UniqueConstraint(fields=["hour", "action", "address"], name="one_count_an_hour"),
        ]
