"""What another team could build from a maths.json alone. It imports none of the site's code."""

import hashlib
import hmac
import itertools
import math
import struct
from fractions import Fraction


def rtps(file):
    """Each way's RTP, as a percentage."""
    for setup in file["setups"]:
        for way in setup["ways"]:
            endings = [(Fraction(e["chance"]), Fraction(e["multiplier"])) for e in way["endings"]]
            assert 0 < sum(chance for chance, _ in endings) <= 1
            yield 100 * sum(chance * multiplier for chance, multiplier in endings)


def stream(seeds):
    """A function that takes the next draw below n."""
    key, prefix = seeds["server_seed"].encode(), f"{seeds['client_seed']}:{seeds['round']}"
    blocks = (hmac.digest(key, f"{prefix}:{b}".encode(), "sha256") for b in itertools.count())
    words = (word for block in blocks for word in struct.unpack(">8I", block))
    return lambda n: next(w * n >> 32 for w in words if w * n % 2**32 >= 2**32 % n)


def replay(file, vector):
    """The draws, outcome, multiplier and payout that follow from a vector's seeds and bet."""
    assert hashlib.sha256(vector["server_seed"].encode()).hexdigest() == vector["server_seed_hash"]
    (entry,) = (each for each in file["setups"] if each["setup"] == vector["setup"])
    bet, draw = Fraction(vector["bet"]), stream(vector)
    assert Fraction(file["min_bet"]) <= bet <= Fraction(entry["ways"][0]["highest_bet"])
    draws = [draw(below) for below in entry["draws_below"]]
    if file["engine"] in ("mines", "towers"):
        room = Fraction(file["max_win"]) / bet
        made, outcome, multiplier = _climb(entry, draws, len(vector["picks"]), room)
        return draws[:made], outcome, multiplier, bet * multiplier
    multiplier = Fraction(_LANDINGS[file["engine"]](entry["setup"], draws))
    return draws, "landed", multiplier, bet * multiplier


def endings(file, entry, picks):
    """A way's chance of each paying multiplier, worked out from its set-up and the RTP."""
    setup, chances = entry["setup"], {}
    if picks:
        safe = math.prod(Fraction(n - _mines(setup), n) for n in entry["draws_below"][:picks])
        exact = Fraction(file["rtp"]) / 100 / safe
        return {Fraction(math.floor(exact * 10_000 + Fraction(1, 2)), 10_000): safe}
    weighted = setup.get("prizes") or [
        (pays, math.comb(setup["rows"], slot)) for slot, pays in enumerate(setup["multipliers"])
    ]
    for pays, weight in weighted:
        if multiplier := Fraction(pays):
            chance = Fraction(weight, math.prod(entry["draws_below"]))
            chances[multiplier] = chances.get(multiplier, 0) + chance
    return chances


def _mines(setup):
    return setup.get("mines") or setup["mines_per_floor"]


def _climb(entry, draws, wanted, room):
    """`room` is the highest multiplier that this bet can be paid."""
    rungs = [Fraction(way["endings"][0]["multiplier"]) for way in entry["ways"]]
    for made, draw in enumerate(draws[:wanted], start=1):
        if draw < _mines(entry["setup"]):
            return made, "mine", 0
        if made == len(rungs):
            return made, "max-win", rungs[-1]
        if rungs[made] > room:
            return made, "limit", rungs[made - 1]
    return (wanted, "cashed", rungs[wanted - 1]) if wanted else (0, "no-win", 0)


def _slot(setup, draws):
    return setup["multipliers"][sum(draws)]


def _prize(setup, draws):
    ends = itertools.accumulate(weight for _, weight in setup["prizes"])
    return next(p for (p, _), end in zip(setup["prizes"], ends, strict=True) if draws[0] < end)


_LANDINGS = {"plinko": _slot, "wheel": _prize, "scratch": _prize}
ENGINES = {"mines", "towers", *_LANDINGS}
