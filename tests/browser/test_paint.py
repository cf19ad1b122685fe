"""What only a board's pixels can show."""

import io

import pytest
from PIL import Image

from games.models import Game, TileColour
from tests.browser.table import Table


@pytest.fixture
def phone(painted_page):
    return Table(painted_page)


def grey(screenshot):
    return Image.open(io.BytesIO(screenshot)).convert("L")


def test_idle_tiles_are_solid_and_dimmer_than_live_ones_in_every_palette(phone):
    page = phone.open().page

    def lights():
        """Of a tile's middle, beside its mark."""
        for colour in TileColour.values:
            page.locator("#look").evaluate("(it, c) => (it.className = c)", f"tiles-{colour}")
            yield grey(phone.tile(0).screenshot()).resize((40, 40)).getpixel((9, 20))

    idle = list(lights())
    phone.play()
    for dimmed, live in zip(idle, lights(), strict=True):
        assert 0.6 * live < dimmed < 0.85 * live


@pytest.mark.parametrize("prizes", ["0x 60, 1.5x 30, 3x 9, ?x 1", "0x 14, 1.25x 14, ?x 1"])
def test_no_label_of_a_ring_lies_under_the_pointer(phone, prizes):
    Game.objects.filter(slug="wheel").update(grids=f"medium: {prizes}")
    page = phone.open("wheel").page
    disc = page.locator(".disc").bounding_box()
    x, y, radius = disc["x"], disc["y"], disc["width"] / 2
    # A strip from inside the ring down to the hub.
    strip = {"x": x + 0.94 * radius, "y": y + 0.27 * radius}
    strip |= {"width": 0.12 * radius, "height": 0.42 * radius}
    for degrees in range(0, 28, 4):
        page.locator(".disc").evaluate("(it, by) => (it.style.rotate = `${by}deg`)", degrees)
        assert grey(page.screenshot(clip=strip)).getextrema()[1] < 60, degrees
