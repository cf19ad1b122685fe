"""Stores a small site for the upgrade test.

Run it once for each release that changes a stored format, with that release's own code:
`path/to/release/.venv/bin/python store.py FOLDER`. As it stands, it stored `format-2`.
"""

import json
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

from tests import postgres
from tests.site import Site


def play():
    """Fills the site through its own pages, and prints what it then answers."""
    from django.core.management import call_command
    from minesite.prepare import prepare_database

    from games.models import DemoLink, Game, Image, Round
    from tests.pictures import plain, upload
    from tests.player import AnyPlayer, Player, lost, won
    from tests.staff import Staff

    prepare_database()
    mines, towers, plinko = (Game.objects.get(slug=s) for s in ("mines", "towers", "plinko"))
    owner = Staff(username="owner", first_name="Ada", last_name="King", is_superuser=True)
    editor = Staff("Editors", username="editor")

    studio = {"name": "Moth Games", "about": "We make games.", "logo_file": upload(plain("red"))}
    owner.submit(owner.get("/admin/games/studio/"), "#studio_form", **studio)
    art = editor.client.post("/admin/games/image/upload/", {"file": upload(plain("blue"))}).json()
    editor.edit(mines, design_document=f"A first draft.\n\n{art['markdown']}")
    owner.edit(mines, design_document=f"A second draft.\n\n{art['markdown']}")
    wide = {"slug": "wide", "title": "Wide", "grids": "8x2: 4-6 (default 5)", "default_grid": ""}
    owner.edit(mines, _saveasnew="1", rtp="96", **wide)
    draft = Game.objects.get(slug="wide", published=False)
    link = {"game": draft.pk, "label": "Testers", "bet": "5", "expires_at": "2999-01-01T00:00"}
    editor.submit(editor.get("/admin/games/demolink/add/"), "#demolink_form", **link)
    demo = DemoLink.objects.get().get_absolute_url()
    for game in (mines, towers, plinko):
        owner.submit(owner.get(f"/admin/games/game/{game.pk}/sign-off/"), "#sign")

    first, climber, dropper, tester = Player(), AnyPlayer(towers), AnyPlayer(plinko), Player()
    shared = first.win("SS", bet="7").one("a[data-share]")["href"]
    first.play("SM", bet="10", grid="4x4", mines=3)
    first.post("options", show_odds="yes", scene_colour="ember", tile_colour="sky")
    first.start("SSS", bet="3", grid="5x5", mines=7)
    first.pick(12)
    first.pick(3)
    climber.finish(won, picks=2)
    climber.finish(lost, picks=2)
    climber.begin(won, picks=1, bet="2")
    dropper.finish(won)
    dropper.finish(lost, rows=16, risk="high")
    run = dropper.post("autoplay", games=2, turbo="yes", **dropper.stake).run
    run = dropper.post("autoplay/step", run=run).run
    tester.url = "/games/wide/play/"
    tester.get(demo)
    tester.win(bet="5", grid="8x2", mines=4)
    owner.edit(towers, rtp="98", design_document="Short.")  # which its sign-off does not cover
    call_command("summarise")

    guests = {"mines": first, "towers": climber, "plinko": dropper, "wide": tester}
    answers = {
        "stored_at": int(time.time()),
        "cookies": {
            slug: {name: cookie.value for name, cookie in guest.client.cookies.items()}
            for slug, guest in guests.items()
        },
        "balances": {slug: guest.balance for slug, guest in guests.items()},
        "autoplay_token": run,
        "demo_link": demo,
        "share_link": shared,
        "device_link": urlsplit(first.get("/device/").text("#device-link")).path,
        "images": [image.key for image in Image.objects.order_by("pk")],
        "records": [
            owner.client.get(f"/rounds/{round.pk}/record.json").json()
            for round in Round.objects.order_by("pk")
        ],
        "history": first.client.get("/history/export.csv").getvalue().decode(),
        "export": owner.client.get("/admin/games/round/export.csv").getvalue().decode(),
    }
    print(json.dumps(answers, indent=1, ensure_ascii=False))


def go_out_of_range():
    """Each database took a value that the other cannot hold."""
    from django.db import connection

    from games.models import Game
    from tests.staff import Staff

    staff, draft = Staff(username="careless", is_superuser=True), Game.objects.get(slug="wide")
    if connection.vendor == "sqlite":
        staff.edit(draft, position="9999999999")
        assert draft.position == 9999999999
    else:
        link = {"game": draft.pk, "label": "For ever", "expires_at": "9999-12-31T23:59-05:00"}
        staff.submit(staff.get("/admin/games/demolink/add/"), "#demolink_form", **link)
        assert draft.demo_links.count() == 2


def checked(result):
    assert result.returncode == 0, result.stderr
    return result.stdout


def run_in(site, function):
    path = str(Path(__file__).resolve())
    return site.shell(f"import runpy; runpy.run_path({path!r})[{function.__name__!r}]()")


def store(folder, scratch):
    site = Site(scratch / "site", ALLOWED_HOSTS="testserver")
    answers = run_in(site, play)
    (folder / "answers.json").write_text(answers[answers.index("{") :], "utf-8")
    checked(site.run("backup", backup := scratch / "backup"))

    with postgres.Postgres() as server:
        url = server.new_database()
        moved = Site(scratch / "moved", ALLOWED_HOSTS="testserver", DATABASE_URL=url)
        checked(moved.run("restore", backup))
        run_in(moved, go_out_of_range)
        command = ["pg_dump", "--rows-per-insert=100", "--no-owner", url]
        dump = checked(subprocess.run(command, capture_output=True, text=True, check=False))
    # Without its comments and psql's own commands, so that any client can load it.
    statements = re.sub(r"(?m)^(--\n-- .*\n--\n+|\\(un)?restrict .*\n+)", "", dump)
    (folder / "postgresql.sql").write_text(statements, "utf-8")

    run_in(site, go_out_of_range)
    checked(site.run("backup", backup := scratch / "last-backup"))
    shutil.copyfile(backup / "secret_key", folder / "secret_key")
    with closing(sqlite3.connect(backup / "minesite.sqlite3")) as database:
        (folder / "sqlite.sql").write_text("\n".join(database.iterdump()), "utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        store(Path(sys.argv[1]).resolve(), Path(scratch))
