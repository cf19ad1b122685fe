from typing import Any

from django.db import migrations, models
from django.utils.text import capfirst


def keep_what_merges_passed_over(apps: Any, schema_editor: Any) -> None:
    """History showed these versions, so they move into the revision's reason."""
    revision = apps.get_model("games", "HistoricalGame")
    revisions = revision.objects.using(schema_editor.connection.alias)
    merges = revisions.filter(history_change_reason__gt="", typed__isnull=False)
    for pk, reason, typed in list(merges.values_list("pk", "history_change_reason", "typed")):
        for name, value in (typed or {}).items():
            label = capfirst(revision._meta.get_field(name).verbose_name)
            reason += f"\n\n{label}, as it was sent before the merge:\n{value}"
        revisions.filter(pk=pk).update(history_change_reason=reason)


class Migration(migrations.Migration):
    dependencies = [("games", "0020_plain_set_ups")]

    operations = [
        migrations.RemoveIndex("historicalgame", "revision_by_game"),
        migrations.RemoveIndex("historicalgame", "revision_by_submission"),
        migrations.AlterField(
            "historicalgame", "history_change_reason", models.TextField(null=True)
        ),
        migrations.RunPython(keep_what_merges_passed_over, migrations.RunPython.noop),
        migrations.RemoveField("historicalgame", "inherited_rtps"),
        migrations.RemoveField("historicalgame", "received_at"),
        migrations.RemoveField("historicalgame", "submission"),
        migrations.RemoveField("historicalgame", "typed"),
        migrations.AddIndex(
            "historicalgame", models.Index(fields=["id", "history_id"], name="revision_by_game")
        ),
    ]
