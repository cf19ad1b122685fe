"""What the rounds add up to, so that staff's pages need not read them. See `games.summary`.

It can all be rebuilt from the rounds, and no move writes here. A `link_id` of 0 means the whole
game, except in `KindDay`, where it means no link.
"""

from django.db import models

from accounts.models import Internal


class SummaryMark(Internal):
    """How far the rounds have been counted. There is one row."""

    version = models.BigIntegerField(default=0)  # goes up with each change to any summary
    last_round = models.BigIntegerField(default=0)
    # Lower ids that may still commit, and when each was first skipped.
    gaps = models.JSONField(default=dict)


class CountedOpen(Internal):
    """A round that was open when it was counted, so that its end must be counted too."""

    id = models.BigIntegerField(primary_key=True)


class GameDay(Internal):
    """The rounds that started on one day (UTC), in a whole game or through one of its links."""

    game_id = models.BigIntegerField()
    link_id = models.BigIntegerField()
    day = models.DateField()

    rounds = models.BigIntegerField(default=0)
    autoplay = models.BigIntegerField(default=0)
    players = models.BigIntegerField(default=0)
    open = models.BigIntegerField(default=0)
    open_bets = models.BigIntegerField(default=0)
    forfeited = models.BigIntegerField(default=0)
    forfeited_bets = models.BigIntegerField(default=0)
    # These four are of the rounds that were played out: neither open nor forfeited.
    wagered = models.BigIntegerField(default=0)
    paid = models.BigIntegerField(default=0)
    expected = models.FloatField(default=0)
    variance = models.FloatField(default=0)
    # Taken out of `variance` by erasures. Its rounding errors stay, so the audit allows for them.
    erased_variance = models.FloatField(default=0, db_default=0)

    # Each of these maps a key to a count.
    last_seen = models.JSONField(default=dict)  # returning players, by their previous day
    habits = models.JSONField(default=dict)  # see `Tally.add_player`
    setups = models.JSONField(default=dict)
    depths = models.JSONField(default=dict)  # rounds that paid, by their picks

    class Meta(Internal.Meta):
        constraints = [
            models.UniqueConstraint(fields=["link_id", "game_id", "day"], name="one_game_day")
        ]


class PlayerDays(Internal):
    """How many rounds one guest played on each day."""

    game_id = models.BigIntegerField()
    link_id = models.BigIntegerField()
    guest = models.UUIDField()
    days = models.JSONField(default=dict)  # rounds by day

    class Meta(Internal.Meta):
        constraints = [
            models.UniqueConstraint(fields=["guest", "game_id", "link_id"], name="one_player_days")
        ]


class KindDay(Internal):
    """For one day and one combination of the round list's filters: how many rounds, and when."""

    day = models.DateField()
    game_id = models.BigIntegerField()
    link_id = models.BigIntegerField()
    outcome = models.CharField(max_length=20)
    layout = models.CharField(max_length=40)
    big_win = models.BooleanField()

    rounds = models.BigIntegerField(default=0)
    first = models.DateTimeField()
    last = models.DateTimeField()

    class Meta(Internal.Meta):
        constraints = [
            models.UniqueConstraint(
                fields=["day", "game_id", "link_id", "outcome", "layout", "big_win"],
                name="one_kind_day",
            )
        ]
