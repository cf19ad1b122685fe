"""Runs the site on Granian."""

import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from typing import Any

import django
from django.urls import get_resolver
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels

from minesite.server.background import when_parent_dies
from minesite.web import static

CONNECTIONS = 4096
HEADER_BYTES = 64 * 1024
SHUTDOWN_SECONDS = 20
# After each query, a move waits this long for the GIL if a page is being drawn. Python's is 5 ms.
SWITCH_SECONDS = 0.001


def check_port(host: str, port: int) -> None:
    """Raise OSError if it is taken. Granian binds with SO_REUSEPORT, so it would share it."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    socket.create_server((host, port), family=family).close()


def serve(host: str, port: int, workers: int, on_ready: Callable[[], None]) -> None:
    is_under_nohup = hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN

    class Server(Granian):  # type: ignore[valid-type, misc]
        def signal_handler_reload(self, *args: Any) -> None:
            """SIGHUP. Granian would restart its workers, and so outlive a closed terminal."""
            if not is_under_nohup:
                self.signal_handler_interrupt()

        def startup(self, spawn_target: Any, target_loader: Any) -> None:
            super().startup(spawn_target, target_loader)
            while not self.main_loop_interrupt.is_set():
                if _accepts(host, port):
                    on_ready()
                    return
                time.sleep(0.05)

        def shutdown(self, exit_code: int = 0) -> None:
            threading.Thread(target=_repeat_sigterm, daemon=True).start()
            super().shutdown(exit_code)

    server = Server(
        "minesite.server.dispatcher:Dispatcher",
        address=host,
        port=port,
        interface=Interfaces.ASGI,
        http=HTTPModes.http1,
        websockets=False,
        workers=workers,
        http1_settings=HTTP1Settings(max_buffer_size=HEADER_BYTES),
        backpressure=CONNECTIONS,
        respawn_failed_workers=True,
        workers_kill_timeout=SHUTDOWN_SECONDS,
        log_level=LogLevels.error,
    )
    get_resolver().check()  # loads every view now, so that forked workers start warm
    static.version()
    server.serve(target_loader=_load_worker, wrap_loader=False)


def reachable_host(host: str) -> str:
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)


def _accepts(host: str, port: int) -> bool:
    try:
        socket.create_connection((reachable_host(host), port), timeout=1).close()
    except OSError:
        return False
    return True


def _repeat_sigterm() -> None:
    """A worker that is still starting loses the signal, and Granian sends it only once."""
    while True:
        time.sleep(1)
        for worker in multiprocessing.active_children():
            worker.terminate()


def _load_worker() -> Callable[..., Any]:
    """On macOS, Windows and Python 3.14 a worker is spawned, and inherits only os.environ."""
    # The terminal signals every process. Leave it to the parent, which then stops the workers.
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGHUP})
    # A worker that outlived a killed parent would hold the port against the restart.
    when_parent_dies(lambda: os.kill(os.getpid(), signal.SIGTERM))
    django.setup()
    from minesite.server.dispatcher import Dispatcher  # it imports models

    sys.setswitchinterval(SWITCH_SECONDS)
    return Dispatcher()
