"""A throwaway PostgreSQL on loopback. `python -m tests.postgres COMMAND` runs a command on one."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import uuid
from pathlib import Path

import psycopg


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def programs():
    """The folder of the server's programs, which Debian keeps off PATH."""
    found = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))]
    return next((Path(path).parent for path in found if path), None)


class Postgres:
    def __enter__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="minesite-postgres-"))
        # PostgreSQL refuses to run as root.
        self.user = "postgres" if os.name == "posix" and os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *error):
        self.stop(check=False)
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._run("pg_ctl", "start", "-w", "-o", options, "-l", self.folder / "log")

    def stop(self, check=True):
        """At once, as a crash would: the next start has to recover from the log."""
        self._run("pg_ctl", "stop", "-w", "-m", "immediate", check=check)

    def new_database(self, template="template1"):
        """The URL of a new database: empty, or a copy of the one at the URL `template`."""
        server, name = f"postgres://postgres@127.0.0.1:{self.port}", f"site_{uuid.uuid4().hex[:8]}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template.rpartition('/')[2]}")
        return f"{server}/{name}"

    def _run(self, program, *arguments, check=True):
        command = [programs() / program, *arguments, "-D", self.folder / "data"]
        subprocess.run(
            command, check=check, user=self.user, cwd=self.folder, stdout=subprocess.DEVNULL
        )


if __name__ == "__main__":
    if not programs():
        sys.exit("PostgreSQL's server programs are not installed.")
    with Postgres() as postgres:
        environment = os.environ | {"DATABASE_URL": postgres.new_database()}
        status = subprocess.run(sys.argv[1:], env=environment, check=False).returncode
    sys.exit(status)
