"""The report and the session lab of the largest prize table, beside Plinko's."""

import tempfile
import time
from urllib.request import urlopen

from tests.site import Site

# Thirty prizes, whose weights add up to nearly a billion.
CARD = ", ".join(["0x ?", *(f"{n * n}x {30_000_000 // n**2}" for n in range(1, 30))])
PAGES = ("report/", "sessions/?games=1000&bankroll=100000")

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site:
        site.shell(
            "from games.models import Game; "
            f"Game.objects.filter(slug='scratch').update(grids='medium: {CARD}')"
        )
        for slug in ("mines", "plinko", "scratch"):  # the first starts the background process
            for page in PAGES:
                started = time.perf_counter()
                urlopen(f"http://127.0.0.1:{site.port}/games/{slug}/{page}").read()
                print(f"{slug}/{page}: {time.perf_counter() - started:.2f} s, uncached")
