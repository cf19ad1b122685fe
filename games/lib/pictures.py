"""An uploaded picture made safe to serve: upright, small enough, and with no metadata."""

import io
import warnings
from contextlib import suppress
from typing import NamedTuple

from PIL import Image, ImageCms, ImageOps, ImageSequence

MOST_BYTES = 10 * 2**20
MOST_PIXELS = 40_000_000  # of all its frames together
MOST_FRAMES = 500
LONGEST_SIDE = 2000
CARD = (1200, 630)  # what chat apps ask for
CARD_BACKING = "#131a30"

TOO_LARGE = "That file is over the limit of 10 MB."
_TOO_MANY_PIXELS = "That image is over the limit of 40 megapixels, counting every frame."
_DAMAGED = "That image is damaged or cut short. Export it again."
_KINDS = "Upload a PNG, JPEG, WebP or GIF."
_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF")


class BadPicture(ValueError):
    pass


class Picture(NamedTuple):
    data: bytes
    card: bytes
    width: int
    height: int


def prepare(data: bytes) -> Picture:
    _check_file(data)
    try:
        with warnings.catch_warnings(action="ignore"):  # ours are the limits that count
            return _encode(_open(data))
    except Image.DecompressionBombError as error:
        raise BadPicture(_TOO_MANY_PIXELS) from error
    except BadPicture:
        raise
    except Exception as error:  # each of Pillow's readers fails in its own ways
        raise BadPicture(_DAMAGED) from error


def _check_file(data: bytes) -> None:
    if len(data) > MOST_BYTES:
        raise BadPicture(TOO_LARGE)
    if not data.startswith(_SIGNATURES) or (data[:4] == b"RIFF" and data[8:12] != b"WEBP"):
        is_svg = b"<svg" in data[:4096].lower()
        what = "An SVG can carry scripts." if is_svg else "That file is not an image that we take."
        raise BadPicture(f"{what} {_KINDS}")
    # Pillow would take the frames that are there for the whole animation.
    if data.startswith(b"GIF8") and not data.rstrip(b"\0\r\n").endswith(b"\0;"):
        raise BadPicture(_DAMAGED)


def _open(data: bytes) -> Image.Image:
    """Reads only headers and checksums."""
    formats = ("PNG", "JPEG", "WEBP", "GIF")
    image = Image.open(io.BytesIO(data), formats=formats)
    if image.width * image.height > MOST_PIXELS:
        raise BadPicture(_TOO_MANY_PIXELS)
    if (frames := _frame_count(image)) > MOST_FRAMES:
        raise BadPicture(f"That animation is over the limit of {MOST_FRAMES} frames.")
    if frames * image.width * image.height > MOST_PIXELS:
        raise BadPicture(_TOO_MANY_PIXELS)
    Image.open(io.BytesIO(data), formats=formats).verify()
    return image


def _frame_count(image: Image.Image) -> int:
    # A camera's JPEG may hold other views, which are no animation.
    return 1 if image.format == "MPO" else getattr(image, "n_frames", 1)


def _encode(image: Image.Image) -> Picture:
    image.draft(None, (LONGEST_SIDE, LONGEST_SIDE))  # a large JPEG is decoded small
    frames, durations = [], []
    for index in range(_frame_count(image)):
        frames.append(_clean(frame := ImageSequence.Iterator(image)[index]))
        durations.append(int(frame.info.get("duration") or 100))
    first, data, card = frames[0], io.BytesIO(), io.BytesIO()
    first.save(
        data, "WEBP", quality=88, save_all=True, append_images=frames[1:], duration=durations
    )

    backing = Image.new("RGBA", first.size, CARD_BACKING)
    flat = Image.alpha_composite(backing, first.convert("RGBA")).convert("RGB")
    ImageOps.fit(flat, CARD, Image.Resampling.LANCZOS).save(card, "JPEG", quality=80, optimize=True)
    return Picture(data.getvalue(), card.getvalue(), *first.size)


def _clean(frame: Image.Image) -> Image.Image:
    profile = frame.info.get("icc_profile")
    if frame.mode.startswith("I"):  # 16-bit grey, which converting would clip to white
        frame = frame.point(lambda level: level / 256).convert("L")
    mode = "RGBA" if frame.has_transparency_data else "RGB"
    if frame.mode not in (mode, "CMYK"):
        frame = frame.convert(mode)
    if max(frame.size) > LONGEST_SIDE:
        scale = LONGEST_SIDE / max(frame.size)
        size = max(1, round(frame.width * scale)), max(1, round(frame.height * scale))
        frame = frame.resize(size, Image.Resampling.LANCZOS, reducing_gap=2)
    frame = ImageOps.exif_transpose(frame)
    # The profile is metadata too, so its colours are first made ordinary ones.
    with suppress(ImageCms.PyCMSError):
        if profile:
            standard = ImageCms.createProfile("sRGB")
            frame = (
                ImageCms.profileToProfile(frame, io.BytesIO(profile), standard, outputMode=mode)
                or frame
            )
    frame = frame.convert(mode)
    frame.info.clear()
    return frame
