"""Prepares an uploaded image for serving: upright, small enough, and with no metadata."""

import io
import logging
import math
import warnings
from contextlib import suppress
from typing import NamedTuple

from PIL import Image, ImageChops, ImageCms, ImageFilter, ImageOps, UnidentifiedImageError

logger = logging.getLogger(__name__)

FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
MOST_BYTES = 10 * 2**20
MOST_PIXELS = 40_000_000  # of all its frames together
MOST_FRAMES = 500
LONGEST_SIDE = 2000
MOST_STORED_PIXELS = 12_000_000
MOST_LOSSLESS_PIXELS = 4_000_000  # that encoder takes about 25 bytes of memory for each
WEBP_LONGEST_SIDE = 16_383
ART_BYTES_A_SIDE = 200  # so a tile of 256 pixels is within 51 KB, and a backdrop 320 KB
CARD = (1200, 630)  # the size that link previews use
CARD_BACKING = "#131a30"

TOO_LARGE = "That file is over the limit of 10 MB."
_TOO_MANY_PIXELS = "That image is over the limit of 40 megapixels, counting every frame."
_DAMAGED = "That image is damaged or cut short. Export it again."
_NO_MEMORY = "The server has too little memory for that image. Upload a smaller copy."
_NOT_AN_IMAGE = "That file is not an image that we take, or it is cut short."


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
    """With a `side`, as art for the table. Raises BadPicture, with a reason for the editor."""
    if len(data) > MOST_BYTES:
        raise BadPicture(TOO_LARGE)
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow warns of sizes that we refuse
            return _convert_art(data, side) if side else _convert(data)
    except BadPicture:
        raise
    except Image.DecompressionBombError as error:
        raise BadPicture(_TOO_MANY_PIXELS) from error
    except UnidentifiedImageError as error:
        reason = "An SVG can carry scripts." if b"<svg" in data[:4096].lower() else _NOT_AN_IMAGE
        raise BadPicture(f"{reason} Upload a PNG, JPEG, WebP or GIF.") from error
    except Exception as error:  # each of Pillow's codecs fails in its own ways
        if isinstance(error, MemoryError) or _is_memory_short():
            logger.exception("Out of memory for an image of %d bytes", len(data))
            raise BadPicture(_NO_MEMORY) from error
        logger.info("Refused a damaged image: %r", error)
        raise BadPicture(_DAMAGED) from error


def _is_memory_short() -> bool:
    """libjpeg and libwebp report a failed allocation as bad data, so try one of their size."""
    try:
        bytes(MOST_PIXELS * 8)  # never written to, so it takes no real memory
    except MemoryError:
        return True
    return False


def _convert(data: bytes) -> Picture:
    count = _checked_frame_count(data)
    image = Image.open(io.BytesIO(data), formats=FORMATS)
    size = _stored_size(*image.size)
    is_drawing = _is_drawing(image, data)
    is_lossless = is_drawing and size == image.size and math.prod(size) <= MOST_LOSSLESS_PIXELS
    plays = _plays(image)
    image.draft(None, size)  # a large JPEG is decoded small
    frames, durations = [], []
    # An animated PNG may begin with a still, for viewers that cannot play it.
    for index in range(1 if count > 1 and image.info.get("default_image") else 0, count):
        image.seek(index)
        frames.append(_clean(image, size))
        durations.append(int(image.info.get("duration") or 100))
    image.close()
    if any(map(_needs_white_ground, (frames[0], frames[-1]))):
        for index, frame in enumerate(frames):
            frames[index] = _flatten(frame, "white")

    first, file = frames[0], io.BytesIO()
    animation = {"append_images": frames[1:], "duration": durations, "loop": plays}
    # For lossless WebP, `quality` is the effort spent on compression.
    quality = 25 if is_lossless else 88
    first.save(file, "WEBP", lossless=is_lossless, quality=quality, save_all=True, **animation)
    return Picture(file.getvalue(), _card(first, is_drawing), *first.size)


def _convert_art(data: bytes, side: int) -> Picture:
    """A still that is light enough for a phone. It stays transparent, however dark it is."""
    _checked_frame_count(data)
    image = Image.open(io.BytesIO(data), formats=FORMATS)
    is_drawing, scale = _is_drawing(image, data), min(1, side / max(image.size))
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    image.draft(None, size)
    still = _clean(image, size)
    if is_drawing and max(size) * 4 <= side:  # pixel art, which a browser would blur
        still = ImageOps.scale(still, side // max(size), Image.Resampling.NEAREST)
    while True:
        still.save(file := io.BytesIO(), "WEBP", quality=82)
        if file.tell() <= side * ART_BYTES_A_SIDE:
            return Picture(file.getvalue(), _card(still, is_drawing), *still.size)
        still.thumbnail((max(still.size) * 0.8,) * 2, Image.Resampling.LANCZOS)


def _checked_frame_count(data: bytes) -> int:
    """Check the limits and the checksums, without decoding any pixels."""
    image = Image.open(_StrictFile(data), formats=FORMATS)
    # A camera's JPEG may hold other views, which are no animation.
    count = 1 if image.format == "MPO" else getattr(image, "n_frames", 1)
    if count > MOST_FRAMES:
        raise BadPicture(f"That animation is over the limit of {MOST_FRAMES} frames.")
    if count * image.width * image.height > MOST_PIXELS:
        raise BadPicture(_TOO_MANY_PIXELS)
    image.verify()
    return count


def _stored_size(width: int, height: int) -> tuple[int, int]:
    """A long strip, such as a page's mock-up, is limited by its short side to stay legible."""
    short, long = sorted((width, height))
    scale = min(
        1,
        LONGEST_SIDE / (short if long > 2 * short else long),
        WEBP_LONGEST_SIDE / long,
        math.sqrt(MOST_STORED_PIXELS / (width * height)),
    )
    return max(1, round(width * scale)), max(1, round(height * scale))


def _is_drawing(image: Image.Image, data: bytes) -> bool:
    """Whether it is lossless and compresses well. Lossy WebP would blend its sharp colours."""
    is_lossless = image.format in ("PNG", "GIF") or (image.format == "WEBP" and b"VP8L" in data)
    return is_lossless and len(data) <= min(max(image.width * image.height, 2**19), 3 * 2**20)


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


def _needs_white_ground(frame: Image.Image) -> bool:
    """Whether dark marks stand alone on a transparent ground, where the site's navy hides them.

    A dark outline around a bright shape does not count, so sprites and logos stay transparent.
    """
    if frame.mode != "RGBA":
        return False
    sample = frame.resize((256, 256), Image.Resampling.NEAREST)
    ink = sample.getchannel("A").point(lambda alpha: 255 * (alpha > 96))
    brightness = sample.convert("HSV").getchannel("V")
    dark = ImageChops.darker(ink, brightness.point(lambda level: 255 * (level < 140)))
    pale = ImageChops.darker(ink, sample.convert("L").point(lambda level: 255 * (level > 200)))
    edge = ImageChops.darker(ink, _near(ImageChops.invert(ink), 2))

    def count_alone(marks: Image.Image) -> int:
        beside_others = _near(ImageChops.subtract(ink, marks), 10)
        return ImageChops.subtract(ImageChops.darker(marks, edge), beside_others).histogram()[255]

    return count_alone(dark) > max(count_alone(pale), 0.03 * edge.histogram()[255])


def _near(mask: Image.Image, distance: int) -> Image.Image:
    return mask.filter(ImageFilter.BoxBlur(distance)).point(lambda level: 255 * (level > 0))


def _flatten(frame: Image.Image, colour: str) -> Image.Image:
    flat = Image.new("RGB", frame.size, colour)
    flat.paste(frame, mask=frame if frame.mode == "RGBA" else None)
    return flat


def _card(frame: Image.Image, is_drawing: bool) -> bytes:
    if frame.mode == "RGBA":
        frame = _flatten(frame, CARD_BACKING)
    is_pixel_art = is_drawing and frame.width * 3 <= CARD[0]
    resampling = Image.Resampling.NEAREST if is_pixel_art else Image.Resampling.LANCZOS
    card, file = ImageOps.fit(frame, CARD, resampling), io.BytesIO()
    subsampling = "4:4:4" if is_drawing else "4:2:0"
    card.save(file, "JPEG", quality=80, optimize=True, subsampling=subsampling)
    return file.getvalue()
