"""Runs the site on Granian."""

import multiprocessing
import os
import signal
import socket
import threading
import time
from collections.abc import Callable
from typing import Any

from django.urls import get_resolver
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from minesite.wsgi import application

# One is a tenth faster, but a slow download would stall its worker. Granian's own default is
# hundreds, which fight over the GIL and the write lock.
THREADS = 4
CONNECTIONS = 4096
SHUTDOWN_SECONDS = 20


def check_port(host: str, port: int) -> None:
    """Raise OSError if it is taken. Granian binds with SO_REUSEPORT, so it would share it."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    socket.create_server((host, port), family=family).close()


def serve(host: str, port: int, workers: int, on_ready: Callable[[], None]) -> None:
    class Server(Granian):  # type: ignore[valid-type, misc]
        def startup(self, spawn_target: Any, target_loader: Any) -> None:
            super().startup(spawn_target, target_loader)
            while not self.main_loop_interrupt.is_set():
                if _accepts(host, port):
                    on_ready()
                    return
                time.sleep(0.05)

    server = Server(
        "minesite.wsgi:application",
        address=host,
        port=port,
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        websockets=False,
        workers=workers,
        blocking_threads=THREADS,
        backpressure=CONNECTIONS,
        respawn_failed_workers=True,
        workers_kill_timeout=SHUTDOWN_SECONDS,
        log_level=LogLevels.error,
    )
    get_resolver().check()  # loads every view now, so that forked workers start warm
    server.serve(target_loader=_load_worker, wrap_loader=False)


def reachable_host(host: str) -> str:
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)


def _accepts(host: str, port: int) -> bool:
    try:
        socket.create_connection((reachable_host(host), port), timeout=1).close()
    except OSError:
        return False
    return True


def _load_worker() -> Callable[..., Any]:
    # Ctrl-C would bring two signals at once: the terminal's, and the parent's SIGTERM. Another
    # thread can then take both, and leave Granian's main thread asleep.
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    # Until Granian sets its own, a forked worker has the parent's handler, which would not stop it.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_stop_when_orphaned, daemon=True).start()
    return application


def _stop_when_orphaned() -> None:
    """A worker that outlived a killed parent would hold the port against the restart."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
