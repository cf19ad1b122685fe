import ipaddress
import os
import socket
from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser
from django.db import connections

from games.lib.commands import PlainCommand, bad_input, whole_number
from games.office.staff import FIRST_USERNAME, create_first_admin
from minesite import __version__
from minesite.db import startup
from minesite.server import runner


class Command(PlainCommand):
    help = "Prepare the database, then serve the site and its static files."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=whole_number(1, 65535), default=8000)
        parser.add_argument(
            "--workers",
            type=whole_number(1, 64),
            default=min(2, os.cpu_count() or 1),
            help="worker processes (default: %(default)s)",
        )

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        try:
            address = host if ":" in host else socket.gethostbyname(host)
            runner.check_port(address, port)
        except (OSError, UnicodeError) as error:
            cause = str(getattr(error, "strerror", error)).partition(" (")[0]
            raise bad_input(
                f"Cannot listen on {host}:{port}: {cause}. Choose another --port or --host."
            ) from error

        self.say(f"97 Plus {__version__}, with the data folder {settings.DATA_DIR}")
        # A public site's console may be a log that others read.
        is_private = ipaddress.ip_address(address).is_loopback and not settings.HTTPS_ORIGIN
        with startup.one_at_a_time():
            startup.prepare_database()
            if is_private and (password := create_first_admin()):
                self.say("The back office is at /admin/. This is shown only once:")
                self.say(f"  username: {FIRST_USERNAME}\n  password: {password}")
            else:
                self.say("The back office is at /admin/. `minesite createsuperuser` makes a user.")
        # A connection must not cross the fork into the workers.
        connections.close_all()

        name = runner.reachable_host(host)
        name = f"[{name}]" if ":" in name else name
        settings.ALLOWED_HOSTS.append(name)
        # For the platforms whose workers are not forked, and so read the settings afresh.
        os.environ["ALLOWED_HOSTS"] = ",".join(settings.ALLOWED_HOSTS)

        url = f"http://{name}:{port}/"
        if settings.HTTPS_ORIGIN:
            url = f"{settings.HTTPS_ORIGIN}/, through a proxy to {url}"
        ready = f"97 Plus is at {url} (Ctrl-C stops it)"
        runner.serve(address, port, workers, lambda: self.say(ready))

    def say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()
