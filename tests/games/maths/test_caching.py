"""The maths pages under a crawl: worked out once, never stale, and bounded."""

import errno
import os
import shutil
from pathlib import Path

import pytest
from django.core.cache import cache
from django.core.cache.backends.filebased import FileBasedCache

from games.maths import report
from games.models import Game
from games.rules import rounds
from tests.factories import GameFactory

PATHS = ["report/", "report/?against=towers", "odds/par.csv", "odds/par.csv?rtp=98"]
TOWERS = "low: 2 floors, 2 tiles, 1 mine\nhigh: 3 floors, 3 tiles, 2 mines"


@pytest.fixture(autouse=True)
def small(mines, monkeypatch):
    monkeypatch.setattr(report, "SIMULATED_ROUNDS", 5)
    return GameFactory(playable=True, slug="small", engine="towers", grids=TOWERS, default_grid="")


@pytest.mark.parametrize("path", PATHS)
def test_a_page_asked_for_again_works_no_prize_out(client, monkeypatch, path):
    first = client.get(f"/games/small/{path}")
    monkeypatch.delattr(rounds, "highest_bet")  # which every row needs
    again = client.get(f"/games/small/{path}")
    assert (again.status_code, again.content) == (200, first.content)


@pytest.mark.parametrize(
    "edit",
    [
        {"rtp": 9800},
        {"grids": "\n".join(reversed(TOWERS.splitlines()))},
        {"min_bet": 90 * 10**6, "max_win": 500 * 10**6},
        {"max_bet": 10**6},
        {"max_win": 200 * 10**6},
        {"title": "Renamed", "slug": "renamed", "designer": "Someone else"},
    ],
    ids=lambda edit: next(iter(edit)),
)
def test_after_an_edit_each_page_is_what_an_empty_cache_gives(client, small, edit):
    def pages(slug):
        return [client.get(f"/games/{slug}/{path}").content for path in [*PATHS, "odds/"]]

    before = pages("small")
    Game.objects.filter(pk=small.pk).update(**edit)
    after = pages(edit.get("slug", "small"))
    cache.clear()
    assert before != after == pages(edit.get("slug", "small"))


def cut_in_half(folder, monkeypatch):
    for file in folder.iterdir():
        os.truncate(file, file.stat().st_size // 2)


def overwritten(folder, monkeypatch):
    for file in folder.iterdir():
        file.write_bytes(b"cnothing\nhere\n.")  # a pickle that names no module


def unreadable(folder, monkeypatch):
    for file in folder.iterdir():
        file.unlink()
        file.mkdir()  # permissions would not stop root


def not_a_folder(folder, monkeypatch):
    shutil.rmtree(folder)
    folder.touch()


def full_disk(folder, monkeypatch):
    def write(*args):
        raise OSError(errno.ENOSPC, "No space left on device")

    cache.clear()
    monkeypatch.setattr(FileBasedCache, "_write_content", write)


@pytest.fixture
def folder(settings, tmp_path):
    settings.CACHES = {"default": settings.CACHES["default"] | {"LOCATION": tmp_path / "cache"}}
    return tmp_path / "cache"


@pytest.mark.parametrize("damage", [cut_in_half, overwritten, unreadable, not_a_folder, full_disk])
def test_a_cache_that_fails_is_a_miss(client, small, folder, settings, monkeypatch, caplog, damage):
    Game.objects.filter(pk=small.pk).update(how_it_plays="*Climb.*")
    paths = [f"/games/small/{path}" for path in ("", "odds/", "maths.json", *PATHS)]
    before = [client.get(path).content for path in paths]
    damage(folder, monkeypatch)
    settings.CACHES = dict(settings.CACHES)  # opens it again, as a new thread does
    assert [client.get(path).content for path in paths] == before
    assert client.get("/games/small/play/").status_code == 200
    assert 1 <= caplog.text.count(f"The cache in {folder} failed") <= 2
    cache.clear()  # as at start-up


def test_a_cache_that_cannot_be_emptied_is_not_believed(folder, monkeypatch):
    cache.set("report", "an older release's")
    monkeypatch.setattr(os, "access", lambda path, mode: mode != os.W_OK)
    assert cache.get("report") is None


def test_a_cached_report_of_a_draft_stays_private(client, small, superuser):
    Game.objects.filter(pk=small.pk).update(published=False)
    for path in PATHS:
        assert superuser.client.get(f"/games/small/{path}").status_code == 200
        assert client.get(f"/games/small/{path}").status_code == 404


@pytest.mark.parametrize("path", ["odds/", "odds/par.csv"])
def test_what_ifs_take_one_entry_beside_the_games_own(client, settings, path):
    answers = {client.get(f"/games/small/{path}?rtp={rtp}").content for rtp in range(93, 100)}
    assert len(answers) == 7
    assert len(list(Path(settings.CACHES["default"]["LOCATION"]).iterdir())) == 2


@pytest.mark.parametrize(
    ("path", "query"),
    [
        ("/games/mines/odds/", "rtp=98"),
        ("/games/small/odds/", "rtp=98"),
        ("/games/small/sessions/", "sessions=10"),
        ("/games/small/report/", "against=towers"),
        ("/verify/", "engine=towers"),
    ],
)
def test_crawlers_are_kept_off_what_ifs(player, path, query):
    plain, what_if = player.get(path), player.get(f"{path}?{query}")
    assert not plain.one("meta[name=robots]")
    assert "noindex" in what_if.one("meta[name=robots]")["content"]
    assert not plain.one("main a[href*='?']:not([rel=nofollow])")
    assert not what_if.one("main a[href*='?']:not([rel=nofollow])")


def test_a_what_if_par_sheet_is_not_indexed(client):
    assert client.get("/games/small/odds/par.csv?rtp=98")["X-Robots-Tag"] == "noindex"
    assert "X-Robots-Tag" not in client.get("/games/small/odds/par.csv")


SEEDS = {"server_seed": "a", "client_seed": "b", "round": 1}
LAB = "bankroll games sessions seed bet bet_change on_loss_percent stop_on_win stop_on_loss picks"
RAISING = {"on_loss": "raise", "on_loss_percent": 5}


@pytest.mark.parametrize(
    ("path", "usual", "names"),
    [
        ("/games/mines/odds/", {}, "mines picks rtp paid"),
        ("/games/plinko/odds/", {}, "rows rtp"),
        ("/games/small/odds/par.csv", {}, "rtp"),
        ("/games/small/report/", {}, "part"),
        ("/games/small/sessions/", {"sessions": 2, "games": 2} | RAISING, LAB),
        ("/verify/", SEEDS | {"grid": "3x3", "mines": 1}, "round mines picks rtp bet draws payout"),
        ("/verify/", SEEDS | {"engine": "towers", "difficulty": "easy"}, "floors tiles_per_floor"),
        ("/verify/", SEEDS | {"engine": "plinko", "rows": 8}, "rows multipliers"),
    ],
)
def test_every_number_has_bounds(client, path, usual, names):
    for name in names.split():
        for nines, statuses in ((19, {200, 404, 422}), (70, {404, 422}), (5000, {404, 422})):
            assert client.get(path, usual | {name: "9" * nines}).status_code in statuses, name
