"""What the operations page promises of nginx and PgBouncer, on the real programs."""

import asyncio
import http.client
import os
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import ExitStack
from urllib.parse import urlencode, urlsplit

import psycopg
import pytest

from games.models import DemoLink, Game, Round
from tests import load
from tests.load import TABLE, Guest
from tests.postgres import free_port
from tests.process.in_process import using
from tests.site import ROOT, eventually

CONNECTIONS_A_WORKER = 8
LOBBY = "https://lobby.example"


@pytest.fixture
def launch(missing):
    """Starts a program, waits for its port, and stops it afterwards."""

    def is_open(port):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    def start(port, name, *arguments):
        program = shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")
        if not program:
            missing(f"{name} is not installed.")
        process = stack.enter_context(subprocess.Popen([program, *arguments]))
        stack.callback(process.terminate)
        eventually(lambda: is_open(port), 20)

    with ExitStack() as stack:
        yield start


def test_the_documented_nginx_block_serves_a_public_site_and_shows_a_cut_export(
    migrated_site, launch, tmp_path
):
    port = free_port()
    origin = f"https://localhost:{port}"
    site = migrated_site(MINESITE_HTTPS_ORIGIN=origin, MINESITE_EMBED_ORIGINS=LOBBY)
    cookies = site.add_rounds(30_000)
    with using(site):
        link = DemoLink.objects.create(game=Game.objects.get(slug="mines"), label="Test")
        round = Round.objects.earliest("id")
    site.start(1)

    certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -out fullchain.pem"
    command = ["openssl", *certificate.split(), "-keyout", "key.pem"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    [block] = re.findall(r"```nginx\n(.*?)```", (ROOT / "docs/operations.md").read_text(), re.S)
    block = block.replace("listen 443", f"listen 127.0.0.1:{port}")
    block = block.replace(":8000", f":{site.port}")
    block = block.replace("/etc/ssl/games.example.com", str(tmp_path))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (tmp_path / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}"
        f"http {{ access_log off; {folders} {block} }}"
    )
    launch(port, "nginx", "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr")

    def ask(method, path, body=None, **headers):
        trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        connection = http.client.HTTPSConnection("localhost", port, timeout=60, context=trust)
        connection.request(method, path, body, {"Cookie": "; ".join(cookies.values()), **headers})
        return connection.getresponse()

    form = {"round": 101, "csrfmiddlewaretoken": cookies["csrftoken"].partition("=")[2]}
    headers = {"Origin": origin, "Content-Type": "application/x-www-form-urlencoded"}
    assert ask("POST", f"{TABLE}start/", urlencode(form | load.STAKE), **headers).status == 302

    # The block passes a Host with no port.
    pages = ["/games/mines/", "/games.json", "/sitemap.xml", "/robots.txt", "/device/"]
    for path in (*pages, f"/rounds/{round.pk}/", f"/admin/games/demolink/{link.pk}/change/"):
        text = ask("GET", path).read().decode()
        assert set(re.findall(r"https?://localhost[:\d]*", text)) == {origin}, path

    # With a round of Mines open, Towers sends the player back to it.
    paths = (f"/games/towers/play/?lobby_url={LOBBY}&lang=de", link.get_absolute_url())
    sent = [each for path in paths for each in ask("GET", path).headers.get_all("Set-Cookie")]
    assert {"lobby", "csrftoken"} < {each.partition("=")[0] for each in sent}
    assert [each for each in sent if "; Secure" not in each] == []

    export = ask("GET", "/admin/games/round/export.csv")
    assert export.read(1000).startswith(b"id,round")
    site.kill()
    with pytest.raises(http.client.IncompleteRead):
        export.read()


def test_pgbouncer_keeps_the_lock_timeout_and_connections_stay_bounded(
    new_site, postgres, launch, tmp_path
):
    direct, port = postgres.new_database(), free_port()
    (tmp_path / "pgbouncer.ini").write_text(
        f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=postgres\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        "auth_type = any\npool_mode = session\n"
    )
    as_user = ["-u", postgres.user] if postgres.user else []
    launch(port, "pgbouncer", "-q", *as_user, tmp_path / "pgbouncer.ini")
    pooled = f"postgres://postgres@127.0.0.1:{port}{urlsplit(direct).path}"
    site = new_site(DATABASE_URL=pooled, MINESITE_LOCK_TIMEOUT="1").start(1)

    async def scenario():
        guests = await load.seated([Guest(site.port) for _ in range(8)])
        for _ in range(3):
            replies = await asyncio.gather(*(guest.move() for guest in guests))
            assert {reply.status for reply in replies} == {200}
        assert (await guests[0].request("/history/export.csv")).status == 200
        with psycopg.connect(direct) as other:
            other.execute("SELECT 1 FROM accounts_wallet FOR UPDATE")
            assert (await guests[0].move()).status == 503

    load.run(scenario())
    processes = [*site.workers, *site.background_processes]
    ports = [link.raddr.port for each in processes for link in each.net_connections() if link.raddr]
    assert 0 < ports.count(port) <= CONNECTIONS_A_WORKER
