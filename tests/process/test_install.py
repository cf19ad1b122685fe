import os
import re
import shutil
import subprocess
import sys

import pytest

from tests import load
from tests.site import ROOT

UV = os.environ.get("UV") or shutil.which("uv")


def run(*command, cwd=None):
    subprocess.run(command, cwd=cwd, check=True, capture_output=True)


def a_wheel(folder):
    run(UV, "build", "--wheel", "--out-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def a_git_url(folder):
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    run("git", "init", cwd=folder)
    run("git", "add", ".", cwd=folder)
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.com")
    run("git", *identity, "commit", "--no-gpg-sign", "-m", "The working tree", cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [a_wheel, a_git_url])
def test_an_installed_site_runs_from_any_folder(new_site, tmp_path, missing, source):
    if not (UV and shutil.which("git")):
        missing("This needs uv and git.")
    venv = tmp_path / "venv"
    run(UV, "venv", "--python", sys.executable, venv, cwd=tmp_path)
    run(UV, "pip", "install", "--python", venv, source(tmp_path / "source"), cwd=tmp_path)
    installed = {path.name for path in venv.glob("lib/*/site-packages/*")}
    assert installed >= {"minesite", "games", "accounts"}
    assert not installed & {"templates", "static", "tests"}

    site = new_site([venv / "bin/minesite"], PYTHONPATH="").start(1)

    async def scenario():
        guest = load.Guest(site.port)
        pages = [await guest.sit_down(), await guest.request("/admin/login/")]
        for slug in ("mines", "towers", "plinko"):
            pages += [await guest.request(f"/games/{slug}/{rest}") for rest in ("play/", "odds/")]
            assert (
                "A round</h" in (await guest.request(f"/games/{slug}/")).text
            )  # its design document
        assert {page.status for page in pages} == {200}
        assets = re.findall(r'"(/static/[^"#]+)', "".join(page.text for page in pages))
        assert any(asset.endswith("/admin/css/base.css") for asset in assets)
        for asset in set(assets):
            assert (await guest.request(asset)).status == 200, asset
        script = await guest.request("/static/js/table/queue.js")
        assert script.headers["content-encoding"] == "gzip"
        while guest.position.round == 1:
            assert (await guest.move()).status == 200

    load.run(scenario())
