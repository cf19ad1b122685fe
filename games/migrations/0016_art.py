from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0015_privacy_text"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="art",
            field=models.JSONField(blank=True, default=dict),
        ),
        migrations.AddField(
            model_name="historicalgame",
            name="art",
            field=models.JSONField(blank=True, default=dict),
        ),
    ]
