import re
import subprocess
import sys

import pytest
from django.core.management import get_commands

from games.models import Game
from tests.player import AnyPlayer, lost, won
from tests.site import ROOT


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


def test_the_staff_guides_commands_need_nothing_but_make_run():
    guide = (ROOT / "docs/staff.md").read_text("utf-8")
    assert guide.index("`.venv/bin/minesite`") < guide.index("`minesite ")
    assert {*re.findall(r"`minesite (\w+)", guide)} <= get_commands().keys()
