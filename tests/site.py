"""A real `minesite serve` on loopback, in a data folder of its own."""

import contextlib
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil

from tests.postgres import free_port

ROOT = Path(__file__).parent.parent
_SETTINGS = ("DJANGO_", "MINESITE_", "DATABASE_URL", "SECRET_KEY", "ALLOWED_HOSTS", "DEBUG")


class Site:
    def __init__(self, folder, command=None, **settings):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.command = command or [sys.executable, "-m", "minesite"]
        inherited = {
            key: value for key, value in os.environ.items() if not key.startswith(_SETTINGS)
        }
        self.environment = inherited | {"MINESITE_DATA_DIR": str(self.folder / "data"), **settings}
        # Containers often set this, and then every command would compile Django again.
        self.environment.pop("PYTHONDONTWRITEBYTECODE", None)
        self.process = None

    def run(self, *arguments):
        """Another command, with the same settings."""
        return subprocess.run(
            [*self.command, *map(str, arguments)],
            env=self.environment,
            cwd=self.folder,
            capture_output=True,
            text=True,
            timeout=600,
            check=False,
        )

    def launch(self, workers=2):
        with (self.folder / "log").open("w") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", "--port", str(self.port), "--workers", str(workers)],
                env=self.environment,
                cwd=self.folder,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        return self

    def wait_until_ready(self):
        deadline = time.monotonic() + 90
        while f":{self.port}/" not in self.log:
            assert self.process.poll() is None, self.log
            assert time.monotonic() < deadline, self.log
            time.sleep(0.05)
        return self

    def start(self, workers=2):
        return self.launch(workers).wait_until_ready()

    @property
    def log(self):
        return (self.folder / "log").read_text()

    @property
    def workers(self):
        return psutil.Process(self.process.pid).children()

    @property
    def helpers(self):
        return [helper for worker in self.workers for helper in worker.children()]

    def shell(self, code):
        result = self.run("shell", "--no-imports", "-c", code)
        assert result.returncode == 0, result.stderr
        return result.stdout

    def kill(self):
        """SIGKILL, to the workers too."""
        if self.process:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()


def assert_one_line_error(result, cause):
    assert (result.returncode, result.stderr.count("\n")) == (2, 1), result.stderr
    assert cause in result.stderr


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)
