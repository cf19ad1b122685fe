from typing import Any

from django.db import migrations, models


def name_the_authors(apps: Any, schema_editor: Any) -> None:
    its_user = apps.get_model("accounts", "User").objects.filter(pk=models.OuterRef("history_user"))
    revisions = apps.get_model("games", "HistoricalGame").objects
    by_staff = revisions.using(schema_editor.connection.alias).exclude(history_user=None)
    by_staff.update(author=models.Subquery(its_user.values("username")))


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="historicalgame",
            name="author",
            field=models.CharField(blank=True, max_length=150),
        ),
        migrations.AddField(
            model_name="historicalgame",
            name="draft",
            field=models.CharField(blank=True, max_length=32),
        ),
        migrations.AddField(
            model_name="historicalgame",
            name="submission",
            field=models.CharField(blank=True, max_length=64),
        ),
        migrations.RunPython(name_the_authors, migrations.RunPython.noop),
    ]
