"""For the audit: counts the rounds again and compares the summaries. Play may go on meanwhile."""

import math
from collections.abc import Iterator
from typing import Any

from games.lib.batches import in_batches
from games.models import CountedOpen, Game, GameDay, KindDay, PlayerDays, Round
from games.summary.counting import COUNTS, SUMS, RoundRow, Span, Tally, round_rows
from games.summary.upkeep import BATCH, add_figures, key_of, read_mark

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

    tally, rounds = Tally(), Round.objects.filter(game_id=game_id, pk__lte=mark.last_round)
    rows = in_batches(round_rows(rounds.order_by("started_at", "pk")), BATCH)
    for round in map(RoundRow._make, rows):
        if str(round.pk) not in mark.gaps:
            tally.add(round.as_if_open() if round.pk in counted_open else round)
    real_players = tally.players
    for (_, _, link_id), rounds_by_day in real_players.items():
        tally.add_player(game_id, link_id, rounds_by_day, 1)

    if real_players != {key: row.days for key, row in players.items()}:
        yield "its players' days are not those of the rounds"
    for key in sorted(days.keys() | tally.days.keys()):
        add_figures(real := GameDay(), tally.days[key])
        stored = days.get(key) or GameDay()
        if wrong := [n for n in (*SUMS, *COUNTS) if _differ(getattr(stored, n), getattr(real, n))]:
            yield f"for {key[2]}, the rounds give other figures for {', '.join(wrong)}"
    keys = kinds.keys() | tally.kinds.keys()
    for day in sorted({k[0] for k in keys if _hides_rounds(kinds.get(k), tally.kinds.get(k))}):
        yield f"for {day}, the round list's filters would miss rounds"


def _stored(model: Any, game_id: int) -> dict[Any, Any]:
    return {key_of(row): row for row in model.objects.filter(game_id=game_id)}


def _differ(stored: Any, real: Any) -> bool:
    return not math.isclose(stored, real) if isinstance(stored, float) else bool(stored != real)


def _hides_rounds(stored: KindDay | None, real: Span | None) -> bool:
    """Whether the stored row would hide rounds. A span that is too wide hides none."""
    if not (stored and real):
        return bool(real or (stored and stored.rounds))
    return stored.rounds != real.rounds or stored.first > real.first or stored.last < real.last
