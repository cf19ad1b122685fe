from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_sign_off"),
    ]

    operations = [
        migrations.CreateModel(
            name="CountedOpen",
            fields=[
                ("id", models.BigIntegerField(primary_key=True, serialize=False)),
            ],
            options={
                "abstract": False,
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="SummaryMark",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("version", models.BigIntegerField(default=0)),
                ("last_round", models.BigIntegerField(default=0)),
                ("gaps", models.JSONField(default=dict)),
            ],
            options={
                "abstract": False,
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="GameDay",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game_id", models.BigIntegerField()),
                ("link_id", models.BigIntegerField()),
                ("day", models.DateField()),
                ("rounds", models.BigIntegerField(default=0)),
                ("autoplay", models.BigIntegerField(default=0)),
                ("players", models.BigIntegerField(default=0)),
                ("open", models.BigIntegerField(default=0)),
                ("open_bets", models.BigIntegerField(default=0)),
                ("forfeited", models.BigIntegerField(default=0)),
                ("forfeited_bets", models.BigIntegerField(default=0)),
                ("wagered", models.BigIntegerField(default=0)),
                ("paid", models.BigIntegerField(default=0)),
                ("expected", models.FloatField(default=0)),
                ("variance", models.FloatField(default=0)),
                ("last_seen", models.JSONField(default=dict)),
                ("habits", models.JSONField(default=dict)),
                ("setups", models.JSONField(default=dict)),
                ("depths", models.JSONField(default=dict)),
            ],
            options={
                "abstract": False,
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(
                        fields=("link_id", "game_id", "day"), name="one_game_day"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="KindDay",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField()),
                ("game_id", models.BigIntegerField()),
                ("link_id", models.BigIntegerField()),
                ("outcome", models.CharField(max_length=20)),
                ("layout", models.CharField(max_length=40)),
                ("big_win", models.BooleanField()),
                ("rounds", models.BigIntegerField(default=0)),
                ("first", models.DateTimeField()),
                ("last", models.DateTimeField()),
            ],
            options={
                "abstract": False,
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(
                        fields=("day", "game_id", "link_id", "outcome", "layout", "big_win"),
                        name="one_kind_day",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="PlayerDays",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game_id", models.BigIntegerField()),
                ("link_id", models.BigIntegerField()),
                ("guest", models.UUIDField()),
                ("days", models.JSONField(default=dict)),
            ],
            options={
                "abstract": False,
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(
                        fields=("guest", "game_id", "link_id"), name="one_player_days"
                    )
                ],
            },
        ),
    ]
