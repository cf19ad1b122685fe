from typing import Any

from django.db import migrations, models
from django.db.models import Q
from django.db.models.functions import JSONObject


def record_the_setups(apps: Any, schema_editor: Any) -> None:
    rounds = apps.get_model("games", "Round").objects.using(schema_editor.connection.alias)
    rounds.update(engine="mines", setup=JSONObject(grid="layout", mines="mines"))


def widen(model: str) -> list[migrations.AlterField]:
    default_setup: Any = models.CharField("default set-up", blank=True, max_length=40)
    return [
        migrations.AlterField(model, "engine", models.CharField(blank=True, max_length=20)),
        migrations.AlterField(model, "grids", models.TextField("set-ups", blank=True)),
        migrations.AlterField(model, "default_grid", default_setup),
    ]


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_revision_details"),
    ]

    operations = [
        *widen("game"),
        *widen("historicalgame"),
        migrations.RemoveIndex(model_name="round", name="round_by_grid"),
        migrations.RemoveConstraint(model_name="round", name="round_is_open_or_settled"),
        migrations.RenameField(model_name="round", old_name="grid", new_name="layout"),
        migrations.AddField(
            model_name="round", name="engine", field=models.CharField(max_length=20, null=True)
        ),
        migrations.AddField(
            model_name="round", name="setup", field=models.JSONField("set-up", null=True)
        ),
        migrations.RunPython(record_the_setups),
        migrations.RemoveField(model_name="round", name="mines"),
        migrations.AlterField("round", "engine", models.CharField(max_length=20)),
        migrations.AlterField("round", "setup", models.JSONField("set-up")),
        migrations.AlterField("round", "layout", models.CharField(max_length=40)),
        migrations.AlterField("round", "outcome", models.CharField(default="open", max_length=20)),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.CheckConstraint(
                condition=Q(
                    outcome="open", ended_at=None, multiplier=None, payout=None, server_seed=""
                )
                | Q(
                    ~Q(server_seed=""),
                    ~Q(outcome__in=["open", ""]),
                    ended_at__isnull=False,
                    multiplier__isnull=False,
                    payout__isnull=False,
                    payout__gte=0,
                ),
                name="round_is_open_or_settled",
            ),
        ),
        migrations.AddIndex(
            model_name="round",
            index=models.Index(fields=["layout", "started_at", "id"], name="round_by_layout"),
        ),
    ]
