import django.core.validators
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0012_erasure"),
    ]

    operations = [
        migrations.AddField(
            model_name="studio",
            name="footer",
            field=models.TextField(blank=True, max_length=500),
        ),
        migrations.AddField(
            model_name="studio",
            name="help_url",
            field=models.URLField(blank=True, max_length=500, verbose_name="where to get help"),
        ),
        migrations.AddField(
            model_name="studio",
            name="minimum_age",
            field=models.PositiveSmallIntegerField(
                blank=True,
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(16),
                    django.core.validators.MaxValueValidator(30),
                ],
            ),
        ),
    ]
