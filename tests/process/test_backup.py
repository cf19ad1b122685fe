import asyncio

from tests import load
from tests.load import Guest

EVERYTHING = """
from django.apps import apps
for model in apps.get_models(include_auto_created=True):
    for row in model._base_manager.order_by("pk").values():
        print(model.__name__, json.dumps(row, default=str, sort_keys=True))
"""


def every_row(site):
    result = site.run("shell", "--no-imports", "-c", f"import json\n{EVERYTHING}")
    assert "Round {" in result.stdout, result.stderr
    return result.stdout


def test_a_live_site_is_backed_up_and_moved_whole(new_site, postgres, tmp_path):
    live, folder = new_site().start(), tmp_path / "backup"
    moved = new_site(DATABASE_URL=postgres.new_database())

    async def scenario():
        resting, *busy = await load.seated([Guest(live.port) for _ in range(5)])
        while not resting.position.picks:
            await resting.move()
        await resting.request("/admin/login/", {"username": "admin", "password": "wrong"})
        playing = asyncio.create_task(load.play(busy, 60, samples := []))
        backup = await asyncio.to_thread(live.run, "backup", folder)
        assert backup.returncode == 0, backup.stderr
        live.kill()
        await playing
        assert {sample.status for sample in samples} == {200, 0}
        assert "is not empty" in live.run("backup", folder).stderr

        original = every_row(new_site(MINESITE_DATA_DIR=str(folder)))
        for site in (new_site(), moved):
            restored = site.run("restore", folder)
            assert restored.returncode == 0, restored.stderr
            assert every_row(site) == original
        assert "already holds a site" in moved.run("restore", folder).stderr
        assert "would lose" in new_site(SECRET_KEY="another").run("restore", folder).stderr

        returning = Guest(moved.start(1).port)
        returning.cookies = resting.cookies
        await returning.sit_down()
        assert returning.position == resting.position
        assert [(await returning.move()).status for _ in range(8)] == [200] * 8

    load.run(scenario())
    assert moved.run("audit").returncode == 0


def test_a_broken_backup_is_refused(new_site, tmp_path):
    site = new_site()
    for key, database, cause in [
        ("", "", "is empty"),
        ("k", "", "no site"),
        ("k", "x" * 999, "not a database"),
    ]:
        (tmp_path / "secret_key").write_text(key)
        (tmp_path / "minesite.sqlite3").write_text(database)
        result = site.run("restore", tmp_path)
        assert result.returncode == 2
        assert cause in result.stderr
