"""A finished round's public address. Nothing is stored, and it does not use the secret key."""

import hmac
import re

from games.models import Round


def token(round: Round) -> str:
    """Only someone who knows both the guest's id and the round's seed can work it out."""
    proof = hmac.digest(round.wallet_id.bytes, f"share:{round.server_seed}".encode(), "sha256")
    return f"{round.pk}-{proof.hex()[:24]}"


def path(round: Round) -> str:
    return f"/shared/{token(round)}/"


def find(text: str) -> Round | None:
    if not (match := re.fullmatch(r"([0-9]{1,18})-[0-9a-f]{24}", text)):
        return None
    round = Round.objects.select_related("game").exclude(ended_at=None).filter(pk=match[1]).first()
    return round if round and hmac.compare_digest(text, token(round)) else None
