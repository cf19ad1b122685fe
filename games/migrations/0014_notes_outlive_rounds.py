import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0013_footer_and_age_notice"),
    ]

    operations = [
        migrations.AlterField(
            model_name="note",
            name="round",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="notes",
                to="games.round",
            ),
        ),
    ]
