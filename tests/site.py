"""A real `minesite serve` on loopback, in a data folder of its own."""

import contextlib
import json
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
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        return self

    def wait_until_ready(self):
        deadline = time.monotonic() + 180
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
        return _children(psutil.Process(self.process.pid))

    @property
    def background_processes(self):
        return [child for worker in self.workers for child in _children(worker)]

    @property
    def processes(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def wait_until_gone(self, processes):
        eventually(lambda: self.process.poll() is not None and not any(map(_is_alive, processes)))

    def shell(self, code):
        result = self.run("shell", "--no-imports", "-c", code)
        assert result.returncode == 0, result.stderr
        return result.stdout

    def add_rounds(self, total, rounds_a_guest=100):
        """Returns the cookies of one of their guests, who is also signed in as a superuser."""
        code = f"""
import sys; sys.path.append({str(ROOT)!r})
from django.conf import settings; settings.SECURE_SSL_REDIRECT = False
from tests.bench import records
records.print_cookies(records.add_rounds({total}, {rounds_a_guest}))"""
        return json.loads(self.shell(code))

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


def _is_alive(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def _children(process):
    """Without the process that `multiprocessing` keeps to clean up after them."""
    return [each for each in process.children() if "resource_tracker" not in str(each.cmdline())]


def command_after(code):
    """`minesite`, with some Python run first."""
    return [sys.executable, "-c", f"{code}\nfrom minesite.cli import main; main()"]


def assert_one_line_error(result, cause):
    assert (result.returncode, result.stderr.count("\n")) == (2, 1), result.stderr
    assert cause in result.stderr


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)
