import io
import random
import struct
import zlib

import pytest
from PIL import Image, ImageCms, ImageDraw, ImageFile

from games.lib import pictures
from tests.pictures import encoded, plain


def prepared(data, side=0):
    return Image.open(io.BytesIO(pictures.prepare(data, side).data))


def claiming(width, height):
    """A PNG whose header gives this size."""
    data = plain("red")
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def test_a_photo_is_turned_upright_resized_and_stripped():
    photo = Image.new("RGB", (2200, 1100), "blue")
    photo.paste("red", (0, 0, 1100, 1100))
    exif = Image.Exif()
    exif[0x0112], exif[0x013B] = 6, "Secret Artist"  # to be turned clockwise
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    picture = pictures.prepare(
        encoded(photo, "JPEG", exif=exif, icc_profile=profile, comment="Secret")
    )
    image = Image.open(io.BytesIO(picture.data))
    assert (image.format, image.size) == ("WEBP", (1000, 2000))
    assert image.getpixel((500, 100))[0] > 240 > 20 > image.getpixel((500, 1900))[0]
    assert not {"exif", "icc_profile", "xmp"} & image.info.keys()
    assert b"Secret" not in picture.data + picture.card
    assert Image.open(io.BytesIO(picture.card)).size == (1200, 630)


@pytest.mark.parametrize(
    ("mode", "colour", "form", "expected"),
    [
        ("RGBA", (200, 0, 0, 128), "WEBP", (200, 0, 0, 128)),
        ("LA", (90, 200), "PNG", (90, 90, 90, 200)),
        ("I;16", 32768, "PNG", (128, 128, 128, 255)),
        ("CMYK", (255, 0, 0, 0), "JPEG", (0, 255, 255, 255)),
        ("1", 1, "GIF", (255, 255, 255, 255)),
    ],
)
def test_each_kind_keeps_its_colour(mode, colour, form, expected):
    image = prepared(encoded(Image.new(mode, (20, 20), colour), form))
    assert image.convert("RGBA").getpixel((5, 5)) == pytest.approx(expected, abs=6)


@pytest.mark.parametrize(
    ("size", "stored"),
    [((1170, 2532), (1170, 2532)), ((300, 9000), (300, 9000)), ((40, 32_766), (20, 16_383))],
)
def test_a_tall_mock_up_keeps_its_width_if_webp_can_hold_it(size, stored):
    assert prepared(encoded(Image.new("1", size))).size == stored


@pytest.mark.parametrize("form", ["PNG", "GIF", "WEBP"])
@pytest.mark.parametrize("side", [0, 256])
def test_what_came_lossless_keeps_every_pixel(form, side):
    art = Image.frombytes("P", (128, 128), random.Random(1).randbytes(128 * 128))
    art.putpalette(random.Random(2).randbytes(768))
    stored = prepared(encoded(art, form, lossless=True), side)
    assert stored.convert("RGB").tobytes() == art.convert("RGB").tobytes()


@pytest.mark.parametrize("colour", [(128, 0, 128, 255), (0, 0, 0, 255)])
def test_a_dark_logo_keeps_its_colour_and_its_transparency(colour):
    logo = Image.new("RGBA", (300, 300))
    ImageDraw.Draw(logo).ellipse((20, 20, 280, 280), colour)
    stored = prepared(encoded(logo))
    assert (stored.getpixel((1, 1))[3], stored.getpixel((150, 150))) == (0, colour)


def animation(form="GIF", **options):
    first, *rest = (Image.new("RGB", (20, 20), colour) for colour in ("red", "lime", "blue"))
    return encoded(first, form, save_all=True, append_images=rest, duration=70, **options)


@pytest.mark.parametrize(
    ("data", "plays"),
    [
        (animation(), 1),
        (animation() + b"x", 1),
        (animation(loop=0), 0),
        (animation(loop=2), 3),
        (animation("PNG", loop=2), 2),
        (animation("WEBP", loop=1), 1),
    ],
    ids=["once", "a stray byte", "for ever", "two repeats", "PNG", "WebP"],
)
def test_an_animation_plays_as_it_did(data, plays):
    image = prepared(data)
    image.seek(2)
    assert image.convert("RGB").getpixel((5, 5))[2] > 240
    assert (image.n_frames, image.info["loop"], image.info["duration"]) == (3, plays, 70)


def test_an_animation_is_refused_wherever_it_is_cut():
    data = animation()
    for length in range(1, len(data)):
        with pytest.raises(pictures.BadPicture, match="cut short"):
            pictures.prepare(data[:length])


@pytest.mark.parametrize("form", ["PNG", "JPEG", "WEBP", "GIF"])
def test_a_truncated_image_is_refused(form):
    data = encoded(Image.effect_noise((200, 200), 60), form)
    for length in (20, len(data) // 2, len(data) - 20):
        with pytest.raises(pictures.BadPicture, match="cut short"):
            pictures.prepare(data[:length])


REFUSED = {
    "text": (b"Just words", "not an image"),
    "empty": (b"", "not an image"),
    "TIFF": (encoded(form="TIFF"), "Upload a PNG, JPEG, WebP or GIF"),
    "SVG": (b'<?xml version="1.0"?><svg onload="x()"/>', "An SVG"),
    "heavy": (plain("red") + bytes(10 * 2**20), "10 MB"),
    "wide": (claiming(8001, 5000), "40 megapixels"),
    "a thread": (claiming(1, 40_000_000), "too thin"),
    "transparent": (encoded(Image.new("1", (4200, 4100)), transparency=0), "17 megapixels"),
    "two frames": (
        encoded(
            Image.new("1", (3000, 3000)),
            append_images=[Image.new("1", (3000, 3000), 1)],
            save_all=True,
        ),
        "17 megapixels",
    ),
    "a bomb": (claiming(60_000, 60_000), "40 megapixels"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_other_files_are_refused_without_being_decoded(kind, monkeypatch):
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda self: pytest.fail("decoded"))
    with pytest.raises(pictures.BadPicture, match=REFUSED[kind][1]):
        pictures.prepare(REFUSED[kind][0])
