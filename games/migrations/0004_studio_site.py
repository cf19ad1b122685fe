import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.models.demo_link


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
        ("games", "0003_many_engines"),
    ]

    operations = [
        migrations.CreateModel(
            name="DemoLink",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("label", models.CharField(max_length=80)),
                (
                    "token",
                    models.CharField(
                        default=games.models.demo_link.new_token,
                        editable=False,
                        max_length=32,
                        unique=True,
                    ),
                ),
                ("bet", models.BigIntegerField(blank=True, null=True, verbose_name="starting bet")),
                (
                    "setup",
                    models.CharField(blank=True, max_length=40, verbose_name="starting set-up"),
                ),
                (
                    "expires_at",
                    models.DateTimeField(blank=True, null=True, verbose_name="expiry (UTC)"),
                ),
                ("revoked", models.BooleanField(default=False)),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Image",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=32, unique=True)),
                ("name", models.CharField(max_length=100)),
                ("width", models.IntegerField()),
                ("height", models.IntegerField()),
                (
                    "created_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now, verbose_name="added (UTC)"
                    ),
                ),
                ("card", models.BinaryField()),
                ("data", models.BinaryField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="ImageUse",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game_id", models.BigIntegerField(db_index=True)),
                ("is_current", models.BooleanField(default=True)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Studio",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(default="97 Plus", max_length=60)),
                ("logo", models.CharField(blank=True, max_length=32)),
                (
                    "headline",
                    models.CharField(default="Games with their *maths on show*", max_length=120),
                ),
                (
                    "contact",
                    models.EmailField(blank=True, max_length=254, verbose_name="contact address"),
                ),
                ("about", models.TextField(blank=True, verbose_name="About page")),
            ],
            options={
                "verbose_name_plural": "studio",
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="game",
            name="cover",
            field=models.CharField(blank=True, max_length=32),
        ),
        migrations.AddField(
            model_name="game",
            name="demo_url",
            field=models.URLField(blank=True, max_length=500, verbose_name="demo elsewhere"),
        ),
        migrations.AddField(
            model_name="game",
            name="position",
            field=models.PositiveIntegerField(
                blank=True, null=True, verbose_name="place in the catalog"
            ),
        ),
        migrations.AddField(
            model_name="historicalgame",
            name="cover",
            field=models.CharField(blank=True, max_length=32),
        ),
        migrations.AddField(
            model_name="historicalgame",
            name="demo_url",
            field=models.URLField(blank=True, max_length=500, verbose_name="demo elsewhere"),
        ),
        migrations.AddField(
            model_name="historicalgame",
            name="position",
            field=models.PositiveIntegerField(
                blank=True, null=True, verbose_name="place in the catalog"
            ),
        ),
        migrations.AlterField(
            model_name="game",
            name="rtp",
            field=models.IntegerField(blank=True, default=9700, null=True, verbose_name="RTP"),
        ),
        migrations.AlterField(
            model_name="historicalgame",
            name="rtp",
            field=models.IntegerField(blank=True, default=9700, null=True, verbose_name="RTP"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                fields=["published", "position", "state", "designer", "title", "tagline"],
                name="game_in_catalog",
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(("engine", ""), ("rtp__isnull", False), _connector="OR"),
                name="game_with_engine_has_rtp",
            ),
        ),
        migrations.AddField(
            model_name="demolink",
            name="game",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="demo_links",
                to="games.game",
            ),
        ),
        migrations.AddField(
            model_name="round",
            name="link",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="rounds",
                to="games.demolink",
            ),
        ),
        migrations.AddIndex(
            model_name="round",
            index=models.Index(
                condition=models.Q(("link__isnull", False)),
                fields=["link", "started_at", "id"],
                name="round_by_link",
            ),
        ),
        migrations.AddField(
            model_name="imageuse",
            name="image",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="uses",
                to="games.image",
            ),
        ),
        migrations.AddConstraint(
            model_name="studio",
            constraint=models.CheckConstraint(condition=models.Q(("id", 1)), name="one_studio"),
        ),
        migrations.AddConstraint(
            model_name="imageuse",
            constraint=models.UniqueConstraint(fields=("image", "game_id"), name="one_use_a_game"),
        ),
    ]
