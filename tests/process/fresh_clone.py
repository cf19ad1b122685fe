"""The README's `make run`, in a fresh clone. .ci/run names this file, and sets NEWEST_PYTHON."""

import os
import signal
import subprocess
from pathlib import Path

from tests import load
from tests.site import ROOT

MAKE_RUN = 'shift; exec make -C "$0" run ARGS="$*"'  # `shift` drops the word "serve"


def test_make_run_serves_a_round_and_stops(new_site, tmp_path):
    clone, python = tmp_path / "clone", Path(os.environ["NEWEST_PYTHON"])
    subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)
    path = f"{python.parent}:/usr/bin:/bin"  # a newcomer's, with no uv on it
    site = new_site(["sh", "-c", MAKE_RUN, clone], PATH=path, UV_PYTHON=str(python)).start()
    assert (clone / ".venv/bin/python").resolve() == python.resolve()

    async def scenario():
        [guest] = await load.seated([load.Guest(site.port)])
        assert "apuesta para empezar" in (await guest.request(f"{load.TABLE}?lang=es")).text
        while guest.position.round == 1:
            assert (await guest.move()).status == 200
        for page in ("/history/", "/games/mines/odds/", "/admin/login/"):
            assert (await guest.request(page)).status == 200

    load.run(scenario())
    processes = site.processes
    os.killpg(site.process.pid, signal.SIGINT)
    site.wait_until_gone(processes)
    assert "Traceback" not in site.log
