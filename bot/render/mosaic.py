"""A JPEG put together from tiles that were encoded before, with no pixel encoded again.

A restart marker resets a JPEG decoder, so the bytes between two markers stand alone. Each tile is encoded
with a marker after every row of 16 by 16 blocks. Tiles of one width then make a larger picture when their
rows are interleaved, and it decodes to the very pixels that encoding it whole would give.
"""

import re
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, cycle, islice

from PIL import Image

from bot.render.encode import QUALITY, jpeg

BLOCK = 16
_RESTART = re.compile(rb"\xff[\xd0-\xd7]")
_RESTARTS = [bytes((0xFF, 0xD0 + number)) for number in range(8)]
_FRAME, _SCAN, _END = 0xC0, 0xDA, b"\xff\xd9"
_OVERHEAD = 48
"""Bytes that Python adds to each strip."""


@dataclass(frozen=True, slots=True)
class Piece:
    width: int
    header: bytes
    size_at: int
    """Where the header gives the picture's height and width."""
    strips: tuple[bytes, ...]

    def __sizeof__(self) -> int:
        return sum(map(len, self.strips)) + _OVERHEAD * (len(self.strips) + 2) + len(self.header)


def pieces(tile: Image.Image, count: int, quality: int = QUALITY) -> tuple[Piece, ...]:
    """Encode an RGB tile as pieces that stand side by side. Their sides must be multiples of `BLOCK`."""
    if tile.width % (BLOCK * count) or tile.height % BLOCK:
        raise ValueError(f"The sides of {count} pieces of {tile.size} must be multiples of {BLOCK}.")
    data = jpeg(tile, restart_blocks=tile.width // count // BLOCK, quality=quality)
    at, size_at, marker = 2, 0, 0
    while marker != _SCAN:
        marker, length = struct.unpack_from(">xBH", data, at)
        if marker == _FRAME:
            size_at = at + 5
        at += 2 + length
    header, strips = data[:at], tuple(_RESTART.split(data[at : -len(_END)]))
    return tuple(Piece(tile.width // count, header, size_at, strips[each::count]) for each in range(count))


def piece(tile: Image.Image) -> Piece:
    return pieces(tile, 1)[0]


def stacked(parts: Sequence[Piece]) -> Piece:
    """Pieces of one width as one, from the top down."""
    first = parts[0]
    return Piece(first.width, first.header, first.size_at, sum([part.strips for part in parts], ()))


def height(rows: Sequence[Sequence[Piece]]) -> int:
    return BLOCK * sum(len(row[0].strips) for row in rows)


def mosaic(rows: Sequence[Sequence[Piece]]) -> bytes:
    """Join rows of equal length. All pieces have one width and quality, and those in one row equally tall."""
    first, columns = rows[0][0], len(rows[0])
    strips: list[bytes] = []
    for row in rows:
        if len(row) != columns or {each.width for each in row} != {first.width}:
            raise ValueError("A mosaic's pieces must line up in columns.")
        strips.extend(chain.from_iterable(zip(*[each.strips for each in row], strict=True)))
    size = struct.pack(">HH", len(strips) // columns * BLOCK, columns * first.width)
    body = [b""] * (2 * len(strips))
    body[::2], body[1::2] = strips, islice(cycle(_RESTARTS), len(strips))
    body[-1] = _END
    return b"".join((first.header[: first.size_at], size, first.header[first.size_at + len(size) :], *body))
