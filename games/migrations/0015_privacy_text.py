from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0014_notes_outlive_rounds"),
    ]

    operations = [
        migrations.AddField(
            model_name="studio",
            name="privacy",
            field=models.TextField(blank=True, verbose_name="privacy page"),
        ),
    ]
