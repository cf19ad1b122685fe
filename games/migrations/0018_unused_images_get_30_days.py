from typing import Any

from django.db import migrations
from django.utils import timezone


def restart_the_clock(apps: Any, schema_editor: Any) -> None:
    """Unused images used to be kept for good, so the upgrade itself must not clear any."""
    images = apps.get_model("games", "Image").objects.using(schema_editor.connection.alias)
    images.filter(uses=None).update(created_at=timezone.now())


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0017_new_note_indexes"),
    ]

    operations = [
        migrations.RunPython(restart_the_clock, migrations.RunPython.noop),
    ]
