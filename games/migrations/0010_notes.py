from typing import Any

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

NOTES = [("note", f"{verb}_note", f"Can {verb} note") for verb in ("view", "add", "change")]
DEMO_ROUNDS = ("demolink", "view_demo_round", "Can view rounds played through demo links")
GRANTS = {"Editors": [*NOTES, DEMO_ROUNDS], "Reviewers": NOTES}


def grant(apps: Any, schema_editor: Any) -> None:
    """Django makes permissions only after the last migration, so these are made here."""
    groups, permissions, types = (
        apps.get_model(name).objects.using(schema_editor.connection.alias)
        for name in ("auth.Group", "auth.Permission", "contenttypes.ContentType")
    )
    for group in groups.filter(name__in=GRANTS):
        for model, codename, name in GRANTS[group.name]:
            kind, _ = types.get_or_create(app_label="games", model=model)
            permission, _ = permissions.get_or_create(
                content_type=kind, codename=codename, defaults={"name": name}
            )
            group.permissions.add(permission)


class Migration(migrations.Migration):
    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
        ("contenttypes", "0002_remove_content_type_name"),
        ("accounts", "0001_initial"),
        ("games", "0009_reveal_map"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="demolink",
            options={
                "default_permissions": (),
                "permissions": [("view_demo_round", "Can view rounds played through demo links")],
            },
        ),
        migrations.AddField(
            model_name="demolink",
            name="question",
            field=models.CharField(blank=True, max_length=200),
        ),
        migrations.AddField(
            model_name="game",
            name="takes_notes",
            field=models.BooleanField(default=False, verbose_name="notes from all players"),
        ),
        migrations.AddField(
            model_name="historicalgame",
            name="takes_notes",
            field=models.BooleanField(default=False, verbose_name="notes from all players"),
        ),
        migrations.CreateModel(
            name="Note",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("revision", models.IntegerField(blank=True, null=True)),
                ("name", models.CharField(blank=True, max_length=150)),
                ("question", models.CharField(blank=True, max_length=200)),
                ("text", models.TextField()),
                ("rating", models.SmallIntegerField(blank=True, null=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("done", models.BooleanField(default=False)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notes",
                        to="games.game",
                    ),
                ),
                (
                    "link",
                    models.ForeignKey(
                        blank=True,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="notes",
                        to="games.demolink",
                    ),
                ),
                (
                    "round",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notes",
                        to="games.round",
                    ),
                ),
                (
                    "wallet",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notes",
                        to="accounts.wallet",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("done", False)), fields=["id"], name="note_new"
                    ),
                    models.Index(
                        condition=models.Q(("done", True)), fields=["id"], name="note_done"
                    ),
                    models.Index(fields=["rating", "id"], name="note_by_rating"),
                    models.Index(fields=["game", "id"], name="note_by_game"),
                    models.Index(
                        condition=models.Q(("done", False)),
                        fields=["game", "id"],
                        name="note_new_by_game",
                    ),
                    models.Index(fields=["game", "rating", "id"], name="note_by_game_rating"),
                    models.Index(fields=["link", "id"], name="note_by_link"),
                    models.Index(fields=["link", "rating", "id"], name="note_by_link_rating"),
                ],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("rating__range", (1, 5))), name="note_rating_in_range"
                    )
                ],
            },
        ),
        migrations.RunPython(grant, migrations.RunPython.noop),
    ]
