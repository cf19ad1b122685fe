from typing import Any

from django.db import migrations
from django.db.models import Q

BATCH = 500
FIRST_GAMES = 10  # every move reads the options, so not each of a large catalog's games


def batches(rows: Any) -> Any:
    batch = list(rows.order_by("pk")[:BATCH])
    while batch:
        yield batch
        batch = list(rows.filter(pk__gt=batch[-1].pk).order_by("pk")[:BATCH])


def store(schema_editor: Any, rows: list[Any], name: str) -> None:
    """`bulk_update` is several times slower."""
    meta, connection = rows[0]._meta, schema_editor.connection
    fields = (meta.get_field(name), meta.pk)
    values = [
        [f.get_db_prep_save(getattr(row, f.name), connection) for f in fields] for row in rows
    ]
    with connection.cursor() as cursor:
        cursor.executemany(f"UPDATE {meta.db_table} SET {name} = %s WHERE id = %s", values)


def plot_the_chart(session: dict[str, Any]) -> None:
    """It was in `chart`, or before that in `nets`: the net after every `stride` rounds."""
    stride, nets = session.pop("stride", 1), session.pop("nets", [])
    sampled = {index * stride: net for index, net in enumerate(nets)}
    sampled[session["rounds"]] = session["net"]
    session.setdefault("points", session.pop("chart", None) or list(map(list, sampled.items())))


def convert_options(apps: Any, schema_editor: Any) -> None:
    """One autoplay form served all games. It is copied to the first ones, and to those played."""
    wallets, games, rounds = (
        apps.get_model(name).objects.using(schema_editor.connection.alias)
        for name in ("accounts.Wallet", "games.Game", "games.Round")
    )
    first = list(games.exclude(engine="").order_by("pk").values_list("pk", flat=True)[:FIRST_GAMES])
    old = wallets.filter(Q(options__has_key="sessions") | Q(options__has_key="autoplay"))
    for batch in batches(old.only("options")):
        for wallet in batch:
            for session in wallet.options.get("sessions", {}).values():
                plot_the_chart(session)
            if form := wallet.options.pop("autoplay", None):
                filled_in = {name: value for name, value in form.items() if value}
                played = rounds.filter(wallet=wallet).values_list("game_id", flat=True).distinct()
                for game_id in (*first, *played):
                    own = wallet.options.setdefault("autoplay_by_game", {})
                    own.setdefault(str(game_id), filled_in)
        store(schema_editor, batch, "options")


def convert_picks(apps: Any, schema_editor: Any) -> None:
    """Format 2 only allows more: a pick with no tile."""
    rounds = apps.get_model("games", "Round").objects.using(schema_editor.connection.alias)
    for batch in batches(rounds.filter(pick_log__format=1).only("pick_log")):
        for round in batch:
            round.pick_log["format"] = 2
        store(schema_editor, batch, "pick_log")


class Migration(migrations.Migration):
    dependencies = [("accounts", "0003_seed_salt"), ("games", "0021_fewer_revision_details")]

    operations = [
        migrations.RunPython(convert_options, migrations.RunPython.noop),
        migrations.RunPython(convert_picks, migrations.RunPython.noop),
    ]
