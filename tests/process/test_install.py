import os
import re
import shutil
import subprocess
import sys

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


def install(venv, *arguments):
    run(UV, "venv", "--python", sys.executable, venv, cwd=venv.parent)
    run(UV, "pip", "install", "--python", venv, *arguments, cwd=venv.parent)
    return venv


def own_files(venv):
    """What was installed of this package: its modules, assets, requirements and commands."""
    [about] = venv.glob("lib/*/site-packages/minesite-*.dist-info")
    names = [line.rsplit(",", 2)[0] for line in (about / "RECORD").read_text().splitlines()]
    names = [name for name in names if not name.startswith(("..", about.name))]
    names += [f"{about.name}/METADATA", f"{about.name}/entry_points.txt"]
    return {name: (about.parent / name).read_bytes() for name in names}


def test_a_wheel_and_a_git_url_install_one_site_that_runs_anywhere(new_site, tmp_path, missing):
    if not (UV and shutil.which("git")):
        missing("This needs uv and git.")
    venv = install(tmp_path / "from-git", a_git_url(tmp_path / "clone"))
    from_wheel = install(tmp_path / "from-wheel", "--no-deps", a_wheel(tmp_path / "dist"))
    assert own_files(from_wheel) == own_files(venv)
    installed = {path.name for path in venv.glob("lib/*/site-packages/*")}
    assert installed >= {"minesite", "games", "accounts"}
    assert not installed & {"templates", "static", "tests"}

    site = new_site([venv / "bin/minesite"], PYTHONPATH="").start(1)

    async def scenario():
        guest = load.Guest(site.port)
        pages = [await guest.sit_down(), await guest.request("/admin/login/")]
        for slug in ("mines", "towers", "plinko", "wheel", "scratch"):
            pages += [await guest.request(f"/games/{slug}/{rest}") for rest in ("play/", "odds/")]
            assert (
                "A round</h" in (await guest.request(f"/games/{slug}/")).text
            )  # its design document
        assert {page.status for page in pages} == {200}
        assets = re.findall(r'"(/static/[^"#]+)', "".join(page.text for page in pages))
        assert any(asset.endswith("/admin/css/base.css") for asset in assets)
        for asset in set(assets):
            assert (await guest.request(asset)).status == 200, asset
        script = await guest.request("/static/js/table/table.js")
        assert script.text == (ROOT / "static/dist/js/table/table.js").read_text("utf-8")
        assert script.headers["content-encoding"] == "gzip"
        assert "apuesta para empezar" in (await guest.request(f"{load.TABLE}?lang=es")).text
        while guest.position.round == 1:
            assert (await guest.move()).status == 200

    load.run(scenario())
