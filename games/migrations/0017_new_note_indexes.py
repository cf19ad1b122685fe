from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_erasure"),
        ("games", "0016_art"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="note",
            index=models.Index(
                condition=models.Q(("done", False)),
                fields=["rating", "id"],
                name="note_new_by_rating",
            ),
        ),
        migrations.AddIndex(
            model_name="note",
            index=models.Index(
                condition=models.Q(("done", False)),
                fields=["game", "rating", "id"],
                name="note_new_by_game_rating",
            ),
        ),
        migrations.AddIndex(
            model_name="note",
            index=models.Index(
                condition=models.Q(("done", False)), fields=["link", "id"], name="note_new_by_link"
            ),
        ),
        migrations.AddIndex(
            model_name="note",
            index=models.Index(
                condition=models.Q(("done", False)),
                fields=["link", "rating", "id"],
                name="note_new_by_link_rating",
            ),
        ),
    ]
