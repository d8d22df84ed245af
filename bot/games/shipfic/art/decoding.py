"""Reading a stranger's picture in bounded memory.

Pillow unpacks a file's metadata as it opens it, before any size can be checked: compressed text, an
animation's canvas, and EXIF tags that can all point at the same bytes. So it is given only what is drawn.
"""

import re
import struct
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from typing import NamedTuple

from PIL import ExifTags, Image
from PIL.ImageFile import ImageFile
from PIL.JpegImagePlugin import JpegImageFile

MOST_SIDE = 16_000
"""Each row and column costs memory of its own, so a count of pixels is not enough."""
_MOST_DECODER_BYTES, _MOST_READING_BYTES = 72_000_000, 96_000_000
"""For the decoder, and for it with four copies of the file. They keep a worker within 200 MB."""
_STRIP_PIXELS = 500_000
_PNG, _JPEG, _EXIF = b"\x89PNG\r\n\x1a\n", b"\xff\xd8", b"Exif\0\0"
_PNG_DRAWN = b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND"
_JPEG_SEGMENT = re.compile(rb"\xff[^\x00\xd0-\xd9\xff]")
_JPEG_SCAN, _JPEG_COLOURS, _JPEG_METADATA = 0xDA, (0xE0, 0xEE), 0xE0
_MOST_PARTS = 50_000
_WEBP_PIXEL_BYTES = 16
"""Two canvases, the frame taken from them, and the image."""
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_SIDEWAYS = [_TURNS[orientation] for orientation in (5, 6, 7, 8)]


class BadImage(Exception):
    """Why a file cannot be used."""


class TooManyPixels(BadImage):
    """So many that Pillow will not open it."""


class Header(NamedTuple):
    size: tuple[int, int]
    """Once it is upright."""
    pixel_bytes: float
    """The most memory that its decoder takes for a pixel."""


def _bare_png(data: bytes) -> tuple[bytes, bytes]:
    view, kept, exif, at = memoryview(data), [memoryview(_PNG)], b"", len(_PNG)
    for _ in range(_MOST_PARTS):
        kind, end = data[at + 4 : at + 8], at + 12 + int.from_bytes(data[at : at + 4])
        if kind in _PNG_DRAWN:
            kept.append(view[at:end])
        elif kind == b"eXIf":
            exif = data[at + 8 : end]
        if kind == b"IEND" or (at := end) >= len(data):
            return b"".join(kept), exif
    raise ValueError("too many chunks")


def _bare_jpeg(data: bytes) -> tuple[bytes, bytes]:
    view, kept, exif, end = memoryview(data), [memoryview(_JPEG)], b"", len(_JPEG)
    for _ in range(_MOST_PARTS):
        if not (found := _JPEG_SEGMENT.search(data, end)):
            break
        at, kind = found.start(), found[0][1]
        end = at + 2 + int.from_bytes(data[at + 2 : at + 4])
        if kind == _JPEG_SCAN:
            return b"".join([*kept, view[at:]]), exif
        if kind < _JPEG_METADATA or kind in _JPEG_COLOURS:
            kept.append(view[at:end])
        elif data.startswith(_EXIF, at + 4):
            exif = exif or data[at + 4 : end]
    raise ValueError("no scan")


def _turn(exif: bytes) -> Image.Transpose | None:
    """What sets the picture upright. Damaged EXIF data leaves it as it is."""
    exif = exif.removeprefix(_EXIF)
    order = "<" if exif.startswith(b"II") else ">"
    with suppress(struct.error):
        (start,) = struct.unpack_from(f"{order}I", exif, 4)
        for entry in range(*struct.unpack_from(f"{order}H", exif, start)):
            tag, value = struct.unpack_from(f"{order}H6xH", exif, start + 2 + 12 * entry)
            if tag == ExifTags.Base.Orientation:
                return _TURNS.get(value)
    return None


@contextmanager
def _opened(data: bytes) -> Iterator[tuple[ImageFile, Image.Transpose | None]]:
    try:
        exif = b""
        if data.startswith((_PNG, _JPEG)):
            data, exif = _bare_png(data) if data.startswith(_PNG) else _bare_jpeg(data)
        with (
            warnings.catch_warnings(action="ignore"),  # About its size.
            Image.open(BytesIO(data), formats=["PNG", "JPEG", "WEBP"]) as opened,
        ):
            yield opened, _turn(exif or opened.info.get("exif", b""))
    except Image.DecompressionBombError as error:
        raise TooManyPixels("it has far too many pixels") from error
    except (OSError, ValueError, SyntaxError, TypeError, EOFError, struct.error) as error:
        raise BadImage("it is damaged, or is not a PNG, JPEG or WebP image") from error


def most_pixels(file_bytes: int, pixel_bytes: float) -> float:
    return min(_MOST_DECODER_BYTES, _MOST_READING_BYTES - 4 * file_bytes) / pixel_bytes


def _in_one_scan(opened: JpegImageFile) -> bool:
    """Its first scan has every channel, and is not progressive. The file stands just past that header."""
    assert opened.fp
    end, channels = opened.fp.tell(), opened.layers
    scan = struct.pack(">BBHB", 0xFF, _JPEG_SCAN, 6 + 2 * channels, channels)
    opened.fp.seek(0)
    before = opened.fp.read(end)
    whole = before.count(scan[:2]) == 1 and before[: -2 * channels - 3].endswith(scan)
    return whole and not opened.info.get("progressive")


def _draft(opened: ImageFile, least_side: int) -> None:
    """Have a JPEG's decoder shrink it."""
    if (factor := max(opened.size) // least_side) > 1:
        opened.draft(None, (-(-opened.width // factor), -(-opened.height // factor)))


def header(data: bytes, *, least_side: int = MOST_SIDE) -> Header:
    """Nothing is decoded. `least_side` is what `decoded` will be given. Raises BadImage."""
    with _opened(data) as (opened, turn):
        width, height = opened.size
        pixel_bytes = _WEBP_PIXEL_BYTES if opened.format == "WEBP" else 4.0
        if isinstance(opened, JpegImageFile):
            # One in several scans is held whole, at two bytes a sample. Colour often has fewer samples.
            samples = [across * down for _, across, down, _ in opened.layer]
            pixel_bytes = max(1, 2 * sum(samples) / max([1, *samples]))
            _draft(opened, least_side)
            if opened.width < width and _in_one_scan(opened):
                pixel_bytes = 4 * opened.width * opened.height / (width * height)
        return Header((height, width) if turn in _SIDEWAYS else (width, height), pixel_bytes)


def _scale_clear_colour(opened: ImageFile) -> None:
    """Pillow brings a PNG's pixels to 8 bits, but not the colour that stands for transparent."""
    if (clear := opened.info.get("transparency")) is not None and opened.tile:
        match opened.tile[0].args:
            case "L;2":
                opened.info["transparency"] = clear % 4 * 85
            case "L;4":
                opened.info["transparency"] = clear % 16 * 17
            case "RGB;16B":
                opened.info["transparency"] = tuple(level >> 8 for level in clear)


def _on_white(image: Image.Image) -> Image.Image:
    """A JPEG has no transparency, and dropping it would show whatever colour lies beneath."""
    if image.mode == "I;16":  # `convert` would clip it at 255 of 65,535, which is nearly all white.
        wide, clear = image.convert("I"), image.info.get("transparency")
        levels = [255 if level == clear else level >> 8 for level in range(2**16)]
        return wide.point(levels, "L").convert("RGB")
    flat, layer = Image.new("RGB", image.size, "white"), image.convert("RGBA")
    flat.paste(layer, mask=layer)
    return flat


def decoded(data: bytes, *, least_side: int, most_pixels: int) -> Image.Image:
    """Upright and in RGB. A large one is shrunk, with its longer side still `least_side`. Raises BadImage."""
    with _opened(data) as (opened, turn):
        if opened.width * opened.height > most_pixels or max(opened.size) > MOST_SIDE:
            raise BadImage(f"it is too large, at {opened.width:,} by {opened.height:,} pixels")
        _scale_clear_colour(opened)
        _draft(opened, least_side)
        image = shrunk(opened.size, opened.crop, least_side)
    return image if turn is None else image.transpose(turn)


def shrunk(
    size: tuple[int, int], crop: Callable[[tuple[int, int, int, int]], Image.Image], least_side: int
) -> Image.Image:
    """A strip at a time, so that there is never a second copy at full size."""
    (width, height), factor = size, max(1, max(size) // least_side)
    image = Image.new("RGB", (-(-width // factor), -(-height // factor)))
    rows = factor * max(1, _STRIP_PIXELS // (width * factor))
    for top in range(0, height, rows):
        strip = crop((0, top, width, min(top + rows, height)))
        image.paste(_on_white(strip).reduce(factor), (0, top // factor))
    return image
