"""A database that is put back in time holds seeds that players may have seen since."""

import secrets

from django.db import transaction

from accounts.models import SeedSalt, Wallet
from games.engines import OPEN
from games.models import Round


@transaction.atomic
def renew() -> None:
    """An open round keeps its seed: its picks were drawn from it, and its hash is on record."""
    SeedSalt.objects.update_or_create(pk=1, defaults={"value": secrets.token_hex(32)})
    wallets = list(Wallet.objects.select_for_update().only("pk"))
    playing = set(Round.objects.filter(outcome=OPEN).values_list("wallet_id", flat=True))
    waiting = [wallet for wallet in wallets if wallet.pk not in playing]
    for wallet in waiting:
        wallet.server_seed = secrets.token_hex(32)
    Wallet.objects.bulk_update(waiting, ["server_seed"], batch_size=200)
