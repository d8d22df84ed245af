"""A photo as a phone takes it, made into a card's illustration within the memory that a zip's picture has."""

import re
import struct
from io import BytesIO
from itertools import chain
from typing import Any

from PIL import Image

from bot.games.shipfic.art.decoding import (
    MOST_SIDE,
    BadImage,
    TooManyPixels,
    decoded,
    header,
    most_pixels,
    shrunk,
)
from bot.games.shipfic.art.gallery import CARD_SIZE
from engine.core.errors import Refusal
from engine.core.text import Text

_SIDE = CARD_SIZE[0]
_MOST_PIXELS = 110_000_000
"""Only a JPEG in one scan comes near it, since that is shrunk as it is read."""
_HEIC_PIXEL_BYTES = 5
"""Of a photo in tiles at 8 bits: a canvas with colour at half resolution, and then the same in RGB."""
_DEEP_HEIC_PIXEL_BYTES = 20
"""Of any other. The decoder holds a whole frame as well, and may have 16 bits for each of four channels."""
_MOST_TILE_PIXELS = 2**20
_CODED_SIZE = re.compile(rb"ispe\0...(.{8})", re.DOTALL)
_SMALLER = Text("Send a screenshot of it instead.")


def illustration(data: bytes) -> bytes:
    """An upright JPEG that holds the pixels and nothing else. Raises Refusal."""
    try:
        image = _heic(data) if data[4:8] == b"ftyp" else _other(data)
    except TooManyPixels as error:
        raise Refusal(Text("It has far too many pixels. {advice}", advice=_SMALLER)) from error
    except BadImage as error:
        raise Refusal(Text("It is damaged, or is not a JPEG, PNG, HEIC or WebP picture.")) from error
    image.thumbnail((_SIDE, _SIDE), Image.Resampling.LANCZOS)
    image.save(file := BytesIO(), "JPEG", quality=88)
    return file.getvalue()


def _fits(size: tuple[int, int], most: float) -> bool:
    return size[0] * size[1] <= most and max(size) <= MOST_SIDE


def _too_large(size: tuple[int, int]) -> Refusal:
    return Refusal(
        Text(
            "At {width:,} by {height:,} pixels, it is too large for a file of its kind. {advice}",
            width=size[0],
            height=size[1],
            advice=_SMALLER,
        )
    )


def _other(data: bytes) -> Image.Image:
    size, pixel_bytes = header(data, least_side=_SIDE)
    if not _fits(size, min(_MOST_PIXELS, most_pixels(len(data), pixel_bytes))):
        raise _too_large(size)
    return decoded(data, least_side=_SIDE, most_pixels=_MOST_PIXELS)


def _heic(data: bytes) -> Image.Image:
    """One that is too large to decode gives way to the small copy that a phone puts in it."""
    import pillow_heif

    pillow_heif.options.DECODE_THREADS = 1
    pillow_heif.options.DEPTH_IMAGES = pillow_heif.options.AUX_IMAGES = False
    try:
        file = pillow_heif.open_heif(BytesIO(data), remove_stride=False)
        photo = file[file.primary_index]
        info: dict[str, Any] = photo.info
        copies = (photo.get_thumbnail(at) for at, _ in enumerate(info["thumbnails"]))
        usual = (photo.mode, info["bit_depth"], info.get("chroma")) == ("RGB", 8, 420)
        tiles = info.get("tiling")
        usual &= bool(tiles and tiles["tile_width"] * tiles["tile_height"] <= _MOST_TILE_PIXELS)
        most = most_pixels(len(data), _HEIC_PIXEL_BYTES if usual else _DEEP_HEIC_PIXEL_BYTES)
        small = [each for each in copies if _fits(each.size, most_pixels(len(data), _DEEP_HEIC_PIXEL_BYTES))]
        # The library gives sizes after cropping, which can make a huge image look small.
        coded = (struct.unpack(">II", each[1]) for each in _CODED_SIZE.finditer(data))
        huge = next((size for size in chain([photo.size], coded) if not _fits(size, most)), None)
        if huge and (not small or b"clap" in data):
            raise _too_large(huge)
        source = max(small, key=lambda each: each.size) if huge else photo
        pixels, stride, mode = memoryview(source.data), source.stride, source.mode

        def strip(box: tuple[int, int, int, int]) -> Image.Image:
            _, top, width, bottom = box
            rows = bytes(pixels[top * stride : bottom * stride])
            return Image.frombytes(mode, (width, bottom - top), rows, "raw", mode, stride)

        return shrunk(source.size, strip, _SIDE)
    except (ValueError, EOFError, SyntaxError, RuntimeError, OSError, IndexError) as error:
        raise BadImage("it is damaged") from error
