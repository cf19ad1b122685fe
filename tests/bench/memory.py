import contextlib
import threading

import psutil


@contextlib.contextmanager
def peak_memory(processes):
    """Yields a list whose one item becomes the largest resident size seen, in MB."""
    peak, done = [0.0], threading.Event()

    def watch():
        while not done.wait(0.1):
            with contextlib.suppress(psutil.Error):
                peak[0] = max([peak[0], *(each.memory_info().rss / 2**20 for each in processes())])

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield peak
    finally:
        done.set()
        watcher.join()


def commands_running(name):
    return lambda: [child for child in psutil.Process().children() if name in child.cmdline()]
