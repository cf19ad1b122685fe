from typing import Any

from django.db import migrations


def forget_summaries(apps: Any, schema_editor: Any) -> None:
    """`GameDay.habits` has new keys. The overview counts the rounds again by itself."""
    for name in ("SummaryMark", "CountedOpen", "GameDay", "KindDay", "PlayerDays"):
        apps.get_model("games", name).objects.using(schema_editor.connection.alias).delete()


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0006_summaries"),
    ]

    operations = [
        migrations.RunPython(forget_summaries, forget_summaries),
    ]
