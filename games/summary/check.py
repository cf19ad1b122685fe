"""For the audit: counts the rounds again and compares the summaries. Play may go on meanwhile."""

import math
from collections.abc import Iterator
from typing import Any

from accounts.models import ClosedWallet
from games.models import CountedOpen, Game, GameDay, KindDay, PlayerDays, Round
from games.summary.counting import COUNTS, SUMS, Span, Tally
from games.summary.upkeep import add_figures, counted_rows, key_of, read_mark

REMEDY = "`minesite summarise --afresh` counts the rounds again."


def check_summaries() -> Iterator[list[str]]:
    """The faults of each game in turn, if anything has been counted."""
    if not read_mark().version:
        return
    games = {*Game.objects.values_list("pk", flat=True)}
    for model in (GameDay, KindDay, PlayerDays):
        games |= {*model.objects.values_list("game_id", flat=True).distinct()}
    for game_id in sorted(games):
        yield [f"Summary of game {game_id}: {fault}. {REMEDY}" for fault in _faults(game_id)]


def _faults(game_id: int) -> Iterator[str]:
    version = None
    while (mark := read_mark()).version != version:  # again if a batch was stored meanwhile
        version, counted_open = mark.version, {*CountedOpen.objects.values_list("pk", flat=True)}
        days, kinds, players = (_stored(model, game_id) for model in (GameDay, KindDay, PlayerDays))

    tally, rounds = Tally(), Round.objects.filter(game_id=game_id).order_by("started_at", "pk")
    for round in counted_rows(rounds, mark, counted_open):
        tally.add(round)
    real_players = tally.players
    for (_, _, link_id), rounds_by_day in real_players.items():
        tally.add_player(game_id, link_id, rounds_by_day, 1)

    # The rounds of a guest who was erased meanwhile are missing, so their days cannot be checked.
    erased_days: set[str] = set()
    for key in _erased_since(players, game_id):
        erased_days |= players.pop(key).days.keys()
        real_players.pop(key, None)

    if real_players != {key: row.days for key, row in players.items()}:
        yield "its players' days are not those of the rounds"
    for key in sorted(days.keys() | tally.days.keys()):
        add_figures(real := GameDay(), tally.days[key])
        stored = days.get(key) or GameDay()
        wrong = [name for name in (*SUMS, *COUNTS) if _differ(name, stored, real)]
        if wrong and str(key[2]) not in erased_days:
            yield f"for {key[2]}, the rounds give other figures for {', '.join(wrong)}"
    keys = [key for key in kinds.keys() | tally.kinds.keys() if str(key[0]) not in erased_days]
    for day in sorted({k[0] for k in keys if _hides_rounds(kinds.get(k), tally.kinds.get(k))}):
        yield f"for {day}, the round list's filters would miss rounds"


def _stored(model: Any, game_id: int) -> dict[Any, Any]:
    return {key_of(row): row for row in model.objects.filter(game_id=game_id)}


def _erased_since(players: dict[Any, Any], game_id: int) -> list[Any]:
    """The keys of the players whose wallets are closed by now, or gone."""
    # Read in the order that an erasure writes, so one that ends between the two is not missed.
    closed = {*ClosedWallet.objects.values_list("pk", flat=True)}
    left = {*PlayerDays.objects.filter(game_id=game_id).values_list("guest", flat=True)} - closed
    return [key for key in players if key[0] not in left]


def _differ(name: str, stored: GameDay, real: GameDay) -> bool:
    kept, counted = getattr(stored, name), getattr(real, name)
    if not isinstance(kept, float):
        return bool(kept != counted)
    rounding = stored.erased_variance * 1e-9 if name == "variance" else 0
    return not math.isclose(kept, counted, abs_tol=rounding)


def _hides_rounds(stored: KindDay | None, real: Span | None) -> bool:
    """Whether the stored row would hide rounds. A span that is too wide hides none."""
    if not (stored and real):
        return bool(real or (stored and stored.rounds))
    return stored.rounds != real.rounds or stored.first > real.first or stored.last < real.last
