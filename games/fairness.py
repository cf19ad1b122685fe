"""From committed seeds to draws. Standard library only; docs/fairness.md gives the scheme."""

import hashlib
import hmac
import itertools
import re
import struct
from collections.abc import Iterator

MAX_CLIENT_SEED = 64
MAX_SERVER_SEED = 128  # ours are 64 hex characters, but the verifier takes other sites' too
WORD = 2**32


class BadSeed(ValueError):
    pass


def commitment(server_seed: str) -> str:
    return hashlib.sha256(server_seed.encode()).hexdigest()


def read_commitment(text: str) -> str:
    if not re.fullmatch(r"[0-9a-fA-F]{64}", text.strip()):
        raise BadSeed("A seed's hash is 64 hexadecimal characters.")
    return text.strip().lower()


def check_server_seed(seed: str) -> None:
    if not (1 <= len(seed) <= MAX_SERVER_SEED and seed.isprintable()):
        raise BadSeed(f"A server seed is 1 to {MAX_SERVER_SEED} printable characters.")


def check_client_seed(seed: str) -> None:
    if not (1 <= len(seed) <= MAX_CLIENT_SEED and seed.isprintable()):
        raise BadSeed(f"A client seed is 1 to {MAX_CLIENT_SEED} printable characters.")


def block(server_seed: str, client_seed: str, number: int, index: int) -> bytes:
    message = f"{client_seed}:{number}:{index}"
    return hmac.digest(server_seed.encode(), message.encode(), "sha256")


def words(server_seed: str, client_seed: str, number: int) -> Iterator[int]:
    for index in itertools.count():
        yield from struct.unpack(">8I", block(server_seed, client_seed, number, index))


def scale(word: int, below: int) -> int | None:
    """A word as a draw, or None for the few words that would make some draws likelier."""
    draw, remainder = divmod(word * below, WORD)
    return None if remainder < WORD % below else draw


class Draws:
    """One round's stream. Call it with n for the next draw below n.

    >>> draw = Draws("server seed", "client seed", 1)
    >>> draw(9), draw(8), draw(7)
    (6, 5, 1)
    """

    def __init__(self, server_seed: str, client_seed: str, number: int) -> None:
        self._words = words(server_seed, client_seed, number)

    def __call__(self, below: int) -> int:
        while (draw := scale(next(self._words), below)) is None:
            pass
        return draw
