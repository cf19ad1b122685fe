from datetime import UTC, datetime
from typing import Any

import django.core.validators
from django.conf import settings
from django.db import migrations, models


def bring_within_bounds(apps: Any, schema_editor: Any) -> None:
    """SQLite took positions that PostgreSQL cannot hold, and PostgreSQL dates that Python can't."""

    def rows(model: str) -> Any:
        return apps.get_model("games", model).objects.using(schema_editor.connection.alias)

    last = 2**31 - 1
    for model in ("Game", "HistoricalGame"):
        rows(model).filter(position__gt=last).update(position=last)
    earliest, latest = datetime(1970, 1, 1, tzinfo=UTC), datetime(9999, 12, 31, 23, 59, tzinfo=UTC)
    rows("DemoLink").filter(expires_at__lt=earliest).update(expires_at=earliest)
    rows("DemoLink").filter(expires_at__gt=latest).update(expires_at=latest)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0007_count_afresh"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="historicalgame",
            name="inherited_rtps",
            field=models.JSONField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="historicalgame",
            name="received_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="historicalgame",
            name="typed",
            field=models.JSONField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="game",
            name="position",
            field=models.PositiveIntegerField(
                blank=True,
                null=True,
                validators=[django.core.validators.MaxValueValidator(2147483647)],
                verbose_name="place in the catalog",
            ),
        ),
        migrations.AlterField(
            model_name="historicalgame",
            name="position",
            field=models.PositiveIntegerField(
                blank=True,
                null=True,
                validators=[django.core.validators.MaxValueValidator(2147483647)],
                verbose_name="place in the catalog",
            ),
        ),
        migrations.AddIndex(
            model_name="historicalgame",
            index=models.Index(fields=["id", "history_id", "rtp"], name="revision_by_game"),
        ),
        migrations.AddIndex(
            model_name="historicalgame",
            index=models.Index(
                fields=["history_user", "history_id", "draft"], name="revision_by_user"
            ),
        ),
        migrations.AddIndex(
            model_name="historicalgame",
            index=models.Index(fields=["submission", "history_id"], name="revision_by_submission"),
        ),
        migrations.RunPython(bring_within_bounds, migrations.RunPython.noop),
    ]
