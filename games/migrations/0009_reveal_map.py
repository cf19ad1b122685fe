from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_bounds_and_merges"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="reveal_map",
            field=models.BooleanField(default=False, verbose_name="Reveal Map starts on"),
        ),
        migrations.AddField(
            model_name="historicalgame",
            name="reveal_map",
            field=models.BooleanField(default=False, verbose_name="Reveal Map starts on"),
        ),
    ]
