"""Stores a small site for the upgrade test.

Run it once for each release that changes a stored format, with that release's own code:
`path/to/release/.venv/bin/python store.py FOLDER`.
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

from tests import postgres
from tests.site import Site

# Each is saved in turn, so the earlier ones live on in revisions.
SET_UPS = {
    "wheel": ["medium: 0x 11, 1.5x 4, ?x 5", "high: 0x 18, 4.4x 1, ?x 1"],
    "scratch": ["medium: 0x 700, 2x 250, ?x 50", "medium: 0x ?, 2x 1350, 1000.5x 14"],
    "plinko": ["8 low: 5.6, 2.1, 1.1, 1", "8 low: 5, 2, 1.2, 0.9"],
}
DOCUMENT = """# Rules

• One bullet
• Another, at {{rtp}} from {{min_bet}}

| Picks | Pays<br>at most |
| --- | ---: |
| 1 | $1.09 |

$$P = \\frac{a}{b}$$

{{payouts}}

See [the rules](#rules), `{{rtp}}` and https://example.com/spec."""


def play():
    """Fills the site through its own pages, and prints what it then answers."""
    from django.core.management import call_command

    from games.models import DemoLink, Game, Image, Note, Round
    from minesite.db.startup import prepare_database
    from tests.pictures import plain, upload
    from tests.player import AnyPlayer, Player, lost, won
    from tests.staff import Staff

    def saved(answer):
        assert answer.status == 302, answer.text("#content")

    def sign_off(staff, game):
        saved(staff.submit(staff.get(f"/admin/games/game/{game.pk}/sign-off/"), "#sign"))

    prepare_database()
    games = {game.slug: game for game in Game.objects.all()}
    mines = games["mines"]
    owner = Staff(username="owner", first_name="Ada", last_name="King", is_superuser=True)
    nameless, editor = (
        Staff(username="jo77", is_superuser=True),
        Staff("Editors", username="editor"),
    )

    stale = editor.open_game(mines)
    saved(owner.edit(mines, design_document=DOCUMENT))
    words = {"tagline_de": "Finde die Edelsteine.", "how_it_plays_es": "Paga el {{rtp}}."}
    saved(editor.submit(stale, **words, **{"art-mines-safe_file": upload(plain("gold"))}))
    wide = {"slug": "wide", "title": "Wide", "grids": "8x2: 4-6 (default 5)", "default_grid": ""}
    saved(owner.submit(owner.get(f"/admin/games/game/{mines.pk}/variant/"), rtp="96", **wide))
    draft = Game.objects.get(slug="wide", published=False)
    link = {"game": draft.pk, "label": "Testers", "bet": "5", "question": "Too wide?"}
    saved(editor.submit(editor.get("/admin/games/demolink/add/"), "#demolink_form", **link))
    demo = DemoLink.objects.get().get_absolute_url()

    guests = {}
    for slug, texts in SET_UPS.items():
        for text in texts:
            rtp = "98.98" if slug == "plinko" else "97"
            saved(owner.edit(games[slug], grids=text, default_grid="", rtp=rtp))
            guests[slug] = AnyPlayer(games[slug])
            guests[slug].finish(won)
            guests[slug].finish(lost)
        sign_off(nameless if slug == "scratch" else owner, games[slug])
    for _ in range(3):
        guests["wheel"].finish()
    plan = {"games": 3, "turbo": "yes", "stop_on_loss": "7.50", "on_loss": "up"}
    dropper = guests["plinko"]
    run = dropper.post("autoplay", **plan, **dropper.stake).run
    run = dropper.post("autoplay/step", run=run).run

    guests |= {"mines": Player(), "towers": AnyPlayer(games["towers"]), "wide": Player("wide")}
    first, tester, leaver = guests["mines"], guests["wide"], Player("wide")
    shared = first.win("SS", bet="7").one("a[data-share]")["href"]
    first.play("SM", bet="10", grid="4x4", mines=3)
    first.start("SSS", bet="3", grid="5x5", mines=7)
    first.pick(12)
    first.pick(3)
    guests["towers"].finish(won, picks=2)
    for guest, text in ((tester, "Très large.\nA second line"), (leaver, "Forget that I said so")):
        guest.get(demo)
        guest.win(bet="5", grid="8x2", mines=4)
        note = {"text": text, "rating": 4, "name": "Zoë", "about": guest.round.pk}
        assert guest.post("note", **note).status == 200
    reply = {"game": draft.pk, "text": "Narrow it?", "answers": Note.objects.earliest("pk").pk}
    saved(editor.submit(editor.get("/admin/games/note/add/"), "#note_form", **reply))
    erased = leaver.client.cookies["guest"].value
    assert leaver.client.post("/privacy/erase/", {"confirm": "yes"}).status_code == 302
    call_command("summarise")

    answers = {
        "stored_at": int(time.time()),
        "cookies": {
            slug: {name: cookie.value for name, cookie in guest.client.cookies.items()}
            for slug, guest in guests.items()
        },
        "erased_cookie": erased,
        "balances": {slug: guest.balance for slug, guest in guests.items()},
        "autoplay_token": run,
        "chart": guests["wheel"].table().one("#results polyline")["points"],
        "demo_link": demo,
        "share_link": shared,
        "art": Image.objects.get().key,
        "document": str(owner.get("/games/mines/").soup.select(".prose")[-1]),
        "revisions": {each.history_id: each.instance.fingerprint for each in Game.history.all()},
        "par_sheets": {
            slug: owner.client.get(f"/games/{slug}/odds/par.csv").getvalue().decode()
            for slug in SET_UPS
        },
        "records": [
            owner.client.get(f"/rounds/{round.pk}/record.json").json()
            for round in Round.objects.order_by("pk")
        ],
        "history": first.client.get("/history/export.csv").getvalue().decode(),
        "export": owner.client.get("/admin/games/round/export.csv").getvalue().decode(),
        "notes": owner.client.get("/admin/games/note/export.csv").getvalue().decode(),
    }
    print(json.dumps(answers, indent=1, ensure_ascii=False))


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
        command = ["pg_dump", "--rows-per-insert=100", "--no-owner", url]
        dump = checked(subprocess.run(command, capture_output=True, text=True, check=False))
    # Without its comments and psql's own commands, so that any client can load it.
    statements = re.sub(r"(?m)^(--\n-- .*\n--\n+|\\(un)?restrict .*\n+)", "", dump)
    (folder / "postgresql.sql").write_text(statements, "utf-8")

    shutil.copyfile(backup / "secret_key", folder / "secret_key")
    with closing(sqlite3.connect(backup / "minesite.sqlite3")) as database:
        (folder / "sqlite.sql").write_text("\n".join(database.iterdump()), "utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        store(Path(sys.argv[1]).resolve(), Path(scratch))
