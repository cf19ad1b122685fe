"""Stores a small site for the upgrade test: `python -m tests.process.releases.store FOLDER`.

Run it once for each release that changes a stored format, on that release's own commit.
"""

import json
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests import postgres
from tests.site import ROOT, Site


def play():
    """Run inside `minesite shell`. Prints what the site then answers."""
    from minesite.prepare import prepare_database

    from games.models import Game, Round
    from tests.player import Player
    from tests.staff import Staff

    prepare_database()
    mines, owner = Game.objects.get(slug="mines"), Staff(username="owner", is_superuser=True)
    owner.edit(mines, design_document=f"{mines.design_document}\n\nA closing paragraph.")
    editor = Staff("Editors", username="editor")
    editor.edit(mines, tagline="Edited by the editor")
    wide = {"slug": "wide", "title": "Wide", "grids": "8x2: 4-6 (default 5)", "default_grid": ""}
    owner.edit(mines, _saveasnew="1", rtp="96", **wide)
    editor.submit(editor.get("/admin/games/game/add/"), title="Tall", slug="towers", designer="Us")

    first, second = Player(), Player("wide")
    first.win("SS", bet="0.37")
    first.play("SM", bet="10", grid="4x4", mines=3)
    first.start(client_seed="=Zoë 幸运")
    first.post("quit")
    first.post("refill")
    first.play("S", mines=8)
    first.play("SSS", bet="100", grid="5x5", mines=17)
    stake = {"bet": "2", "grid": "3x3", "mines": 1}
    run = first.post("autoplay", games=1, picks=2, tiles=[8, 2], turbo="yes", **stake).run
    first.post("autoplay/step", run=run, client_seed=first.seed_for("SS"))
    first.post("options", reveal_map="yes", show_odds="yes", sound="no", bet_change="0.25")
    first.post("options", scene_colour="ember", tile_colour="sky", pinned_seed="my pin")
    first.start("SSS", bet="3", grid="5x5", mines=7)
    first.pick(12)
    first.pick(3)
    second.win(bet="5", grid="8x2", mines=4)
    owner.edit(mines, rtp="98")

    answers = {
        "cookies": [each.client.cookies["guest"].value for each in (first, second)],
        "records": [
            owner.client.get(f"/rounds/{round.pk}/record.json").json()
            for round in Round.objects.order_by("pk")
        ],
        "history": first.client.get("/history/export.csv").getvalue().decode(),
        "export": owner.client.get("/admin/games/round/export.csv").getvalue().decode(),
    }
    print(json.dumps(answers, indent=2, ensure_ascii=False))


def checked(result):
    assert result.returncode == 0, result.stderr
    return result.stdout


def store(folder, scratch):
    site = Site(scratch / "site", ALLOWED_HOSTS="testserver", PYTHONPATH=str(ROOT))
    answers = site.run(
        "shell", "--no-imports", "-c", "import tests.process.releases.store as s; s.play()"
    )
    (folder / "answers.json").write_text(checked(answers), "utf-8")

    checked(site.run("backup", backup := scratch / "backup"))
    shutil.copyfile(backup / "secret_key", folder / "secret_key")
    with closing(sqlite3.connect(backup / "minesite.sqlite3")) as database:
        (folder / "sqlite.sql").write_text("\n".join(database.iterdump()), "utf-8")

    with postgres.Postgres() as server:
        url = server.new_database()
        checked(Site(scratch / "moved", DATABASE_URL=url).run("restore", backup))
        command = ["pg_dump", "--inserts", "--no-owner", url]
        dump = checked(subprocess.run(command, capture_output=True, text=True, check=False))
    # Less its comments and psql's own commands, so that any client can load it.
    statements = re.sub(r"(?m)^(--\n-- .*\n--\n+|\\(un)?restrict .*\n+)", "", dump)
    (folder / "postgresql.sql").write_text(statements, "utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        store(Path(sys.argv[1]).resolve(), Path(scratch))
