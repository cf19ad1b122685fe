import os
import re
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from django.core.management import get_commands

from games.models import Game
from tests.player import AnyPlayer, lost, won
from tests.site import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


def run_snippet(folder, record):
    [snippet] = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/fairness.md").read_text("utf-8"), re.S
    )
    (folder / "record.json").write_text(record)
    command = [sys.executable, "-I", "-S", "-c", snippet]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


@pytest.mark.parametrize("fate", ["", "S", "SSM", "S" * 10])
def test_the_fairness_snippet_checks_a_real_round(player, tmp_path, fate):
    player.win(fate, bet="0.37", grid="5x5", mines=2)
    record = player.client.get(f"/rounds/{player.round.pk}/record.json").text
    assert run_snippet(tmp_path, record).stdout == "The round checks out.\n"
    assert run_snippet(tmp_path, record.replace('"payout": "', '"payout": "1')).returncode == 1


@pytest.mark.parametrize("slug", ["towers", "plinko", "wheel", "scratch"])
@pytest.mark.parametrize("wanted", [won, lost])
def test_the_fairness_snippet_checks_the_other_games(mines, tmp_path, slug, wanted):
    player = AnyPlayer(Game.objects.get(slug=slug))
    player.finish(wanted, picks=min(3, player.board.depths[-1]))
    record = player.client.get(f"/rounds/{player.round.pk}/record.json").text
    assert run_snippet(tmp_path, record).stdout == "The round checks out.\n"
    assert run_snippet(tmp_path, record.replace('"payout": "', '"payout": "1')).returncode == 1


def test_every_setting_is_documented():
    names = set(re.findall(r"MINESITE_\w+", (ROOT / "minesite/settings.py").read_text("utf-8")))
    assert names == set(
        re.findall(r"MINESITE_\w+", (ROOT / "docs/operations.md").read_text("utf-8"))
    )


def test_the_python_example_runs_with_no_settings(tmp_path):
    page = (ROOT / "docs/interface.md").read_text("utf-8")
    [example] = re.findall(r"```pycon\n(.*?)```", page, re.S)
    (tmp_path / "example.txt").write_text(example)
    command = [sys.executable, "-m", "doctest", "-v", "example.txt"]
    environment = {name: value for name, value in os.environ.items() if "DJANGO" not in name}
    result = subprocess.run(
        command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=False
    )
    assert f"{example.count('>>>')} passed" in result.stdout, result.stdout


def test_every_command_in_the_docs_exists():
    text = "".join(page.read_text("utf-8") for page in PAGES)
    named = set(re.findall(r"(?:^|`|bin/)minesite ([a-z_]+)", text, re.M))
    assert "audit" in named
    assert named <= get_commands().keys()


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for link in map(urlsplit, re.findall(r"\]\((.+?)\)", page.read_text("utf-8"))):
        if not link.scheme:
            target = page.parent / (link.path or page.name)
            assert target.exists(), link.geturl()
            assert not link.fragment or link.fragment in anchors(target), link.geturl()
