from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0011_translations"),
    ]

    operations = [
        migrations.AddField(
            model_name="gameday",
            name="erased_variance",
            field=models.FloatField(db_default=0, default=0),
        ),
    ]
