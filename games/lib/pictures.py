"""Prepares an uploaded image for serving: upright, small enough, and with no metadata."""

import io
import math
import warnings
from contextlib import suppress
from typing import Any, NamedTuple

from PIL import Image, ImageCms, ImageOps

FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
MOST_BYTES = 10 * 2**20
MOST_FRAMES = 500
# These keep an upload within 450 MB of memory.
MOST_PIXELS = 40_000_000  # of all its frames together
MOST_COPIED_PIXELS = 17_000_000  # WebP, animation and transparency each take several copies
MOST_STORED_PIXELS = 8_000_000  # or a third of that, in each frame of an animation
MOST_ASPECT = 2000  # each row takes memory of its own
LONGEST_SIDE = 2000
WEBP_LONGEST_SIDE = 16_383
ART_BYTES_A_SIDE = 200  # so a tile of 256 pixels is within 51 KB, and a backdrop 320 KB
ART_QUALITY = 82
CARD = (1200, 630)  # the size that link previews use
CARD_BACKING = "#131a30"

_TOO_MANY_PIXELS = "That image is over the limit of 40 megapixels, counting every frame."
_TOO_MANY_COPIED = "A WebP, an animation or a transparent image may have up to 17 megapixels."
_UNREADABLE = "That file is not an image that we take, or it is damaged or cut short."

Image.MAX_IMAGE_PIXELS = MOST_PIXELS // 2  # Pillow refuses twice this, in any frame


class BadPicture(ValueError):
    pass


class Picture(NamedTuple):
    data: bytes
    card: bytes
    width: int
    height: int


class _StrictFile(io.BytesIO):
    """Fails on a read past the end, which Pillow would take for the end of an animation."""

    def read(self, size: int | None = -1) -> bytes:
        if not (data := super().read(size)) and size and self.tell():
            raise OSError("The file ends early.")
        return data


def prepare(data: bytes, side: int = 0) -> Picture:
    """With a `side`, as a still for the table. Raises BadPicture, with a reason for the editor."""
    if len(data) > MOST_BYTES:
        raise BadPicture("That file is over the limit of 10 MB.")
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow warns of sizes that we check
            return _convert(data, side)
    except (BadPicture, MemoryError):
        raise
    except Image.DecompressionBombError as error:
        raise BadPicture(_TOO_MANY_PIXELS) from error
    except Exception as error:  # each of Pillow's codecs fails in its own ways
        reason = "An SVG can carry scripts." if b"<svg" in data[:4096].lower() else _UNREADABLE
        raise BadPicture(f"{reason} Upload a PNG, JPEG, WebP or GIF.") from error


def _convert(data: bytes, side: int) -> Picture:
    count = _checked_frame_count(data)
    image = Image.open(io.BytesIO(data), formats=FORMATS)
    original, size, plays = image.size, _stored_size(image, count, side), _plays(image)
    came_lossless = image.format in ("PNG", "GIF") or (image.format == "WEBP" and b"VP8L" in data)
    image.draft(None, size)  # a large JPEG is decoded small
    frames, durations = [], []
    # An animated PNG may begin with a still, for viewers that cannot play it.
    start = 1 if count > 1 and image.info.get("default_image") else 0
    for index in range(start, start + 1 if side else count):
        image.seek(index)
        if index and image.size != original:
            raise BadPicture("That animation has a frame outside its edges. Export it again.")
        frames.append(_clean(image, size))
        durations.append(int(image.info.get("duration") or 100))
    first = frames[0]
    del image  # and its decoder's memory

    options = {"save_all": True, "append_images": frames[1:], "duration": durations, "loop": plays}
    if came_lossless and size == original:
        webp = _encode(first, lossless=True, quality=25, **options)  # the effort to compress
    else:
        webp = _encode(first, quality=ART_QUALITY if side else 88, **options)
    if side and len(webp) > side * ART_BYTES_A_SIDE:  # too heavy for a phone
        while len(webp := _encode(first, quality=ART_QUALITY)) > side * ART_BYTES_A_SIDE:
            first.thumbnail((max(first.size) * 0.8,) * 2, Image.Resampling.LANCZOS)
    return Picture(webp, _card(first), *first.size)


def _checked_frame_count(data: bytes) -> int:
    """Check the limits and the checksums, without decoding any pixels."""
    image = Image.open(_StrictFile(data), formats=FORMATS)
    # A camera's JPEG may hold other views, which are no animation.
    count = 1 if image.format == "MPO" else getattr(image, "n_frames", 1)
    width, height = image.size
    if max(width, height) > MOST_ASPECT * min(width, height):
        raise BadPicture(f"That image is {width:,} × {height:,} pixels, which is too thin to show.")
    if count > MOST_FRAMES:
        raise BadPicture(f"That animation is over the limit of {MOST_FRAMES} frames.")
    if count * width * height > MOST_PIXELS:
        raise BadPicture(_TOO_MANY_PIXELS)
    is_animated = count > 1 or "loop" in image.info
    is_copied = image.format == "WEBP" or is_animated or image.has_transparency_data
    in_full_colour = 1 if image.format == "GIF" else count
    if is_copied and in_full_colour * width * height > MOST_COPIED_PIXELS:
        raise BadPicture(_TOO_MANY_COPIED)
    image.verify()
    return count


def _stored_size(image: Image.Image, count: int, side: int) -> tuple[int, int]:
    """A long strip, such as a page's mock-up, is limited by its short side to stay legible."""
    short, long = sorted(image.size)
    scale = min(
        1,
        (side or WEBP_LONGEST_SIDE) / long,
        LONGEST_SIDE / (short if long > 2 * short else long),
        math.sqrt(MOST_STORED_PIXELS / (3 if count > 1 else 1) / (short * long)),
    )
    return max(1, round(image.width * scale)), max(1, round(image.height * scale))


def _plays(image: Image.Image) -> int:
    """How often an animation plays, with 0 for ever. A GIF counts only its repeats."""
    loop: int | None = image.info.get("loop")
    if loop is None:
        return 1
    return min(loop + 1 if loop and image.format == "GIF" else loop, 65_535)


def _clean(frame: Image.Image, size: tuple[int, int]) -> Image.Image:
    """An upright sRGB copy of the frame, with no metadata."""
    profile = frame.info.get("icc_profile")
    if frame.mode.startswith("I"):  # 16-bit grey, which converting would clip to white
        frame = frame.point(lambda level: level / 256).convert("L")
    mode = "RGBA" if frame.has_transparency_data else "RGB"
    if frame.mode not in (mode, "CMYK"):
        frame = frame.convert(mode)
    frame = frame.resize(size, Image.Resampling.LANCZOS, reducing_gap=2)
    ImageOps.exif_transpose(frame, in_place=True)
    if profile:
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(frame, io.BytesIO(profile), srgb, outputMode=mode)
            frame = converted or frame
    frame.info.clear()
    return frame if frame.mode == mode else frame.convert(mode)


def _encode(frame: Image.Image, **options: Any) -> bytes:
    frame.save(file := io.BytesIO(), "WEBP", **options)
    return file.getvalue()


def _card(frame: Image.Image) -> bytes:
    fitted, card = ImageOps.fit(frame, CARD), Image.new("RGB", CARD, CARD_BACKING)
    card.paste(fitted, mask=fitted if fitted.mode == "RGBA" else None)
    card.save(file := io.BytesIO(), "JPEG", quality=80, optimize=True)
    return file.getvalue()
