from typing import Any

from django.db import migrations

COLUMNS = [
    ("games_note", "text", "text"),
    ("games_note", "name", "varchar(150)"),
    ("games_note", "question", "varchar(200)"),
    ("games_round", "client_seed", "varchar(64)"),
    ("accounts_wallet", "options", "jsonb"),  # has the pinned client seed
    ("accounts_usage", "address", "varchar(45)"),
]


def drop_statistics(apps: Any, schema_editor: Any) -> None:
    """PostgreSQL's statistics quote sampled values, and outlive their rows."""
    if schema_editor.connection.vendor != "postgresql":
        return
    for table, column, own_type in COLUMNS:
        # Setting a column's own type rewrites nothing, and drops what was gathered. Only a
        # superuser could delete that directly.
        schema_editor.execute(f"ALTER TABLE {table} ALTER {column} TYPE {own_type}")
        schema_editor.execute(f"ALTER TABLE {table} ALTER {column} SET STATISTICS 0")


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_erasure"),
        ("games", "0018_unused_images_get_30_days"),
    ]

    operations = [
        migrations.RunPython(drop_statistics, migrations.RunPython.noop),
    ]
