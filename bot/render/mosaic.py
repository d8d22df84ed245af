"""A JPEG put together from tiles that were encoded before, with no pixel encoded again.

A restart marker resets a JPEG decoder, so the bytes between two markers stand alone. Each tile is encoded
with a marker after every row of 8 by 8 blocks. Tiles of one width then make a larger picture when their
rows are interleaved, and it decodes to the very pixels that encoding it whole would give.
"""

import re
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, cycle

from PIL import Image

from bot.render.encode import jpeg

BLOCK = 8
_RESTART = re.compile(rb"\xff[\xd0-\xd7]")
_RESTARTS = [bytes((0xFF, 0xD0 + number)) for number in range(8)]
_FRAME, _SCAN, _END = 0xC0, 0xDA, b"\xff\xd9"


@dataclass(frozen=True, slots=True)
class Piece:
    width: int
    header: bytes
    size_at: int
    """Where the header gives the picture's height and width."""
    strips: tuple[bytes, ...]


def piece(tile: Image.Image) -> Piece:
    """Encode an RGB tile whose sides are multiples of `BLOCK`."""
    if tile.width % BLOCK or tile.height % BLOCK:
        raise ValueError(f"A tile's sides must be multiples of {BLOCK}, not {tile.size}.")
    data = jpeg(tile, restart_rows=1)
    at, size_at, marker = 2, 0, 0
    while marker != _SCAN:
        marker, length = struct.unpack_from(">xBH", data, at)
        if marker == _FRAME:
            size_at = at + 5
        at += 2 + length
    return Piece(tile.width, data[:at], size_at, tuple(_RESTART.split(data[at : -len(_END)])))


def stacked(first: Piece, *below: Piece) -> Piece:
    """Equally wide pieces, one under another."""
    strips = sum((each.strips for each in below), first.strips)
    return Piece(first.width, first.header, first.size_at, strips)


def mosaic(rows: Sequence[Sequence[Piece]]) -> bytes:
    """Join rows of equal length. All pieces are equally wide, and those in one row equally tall."""
    first, columns = rows[0][0], len(rows[0])
    strips: list[bytes] = []
    for row in rows:
        if len(row) != columns or any(each.width != first.width for each in row):
            raise ValueError("A mosaic's pieces must line up in columns.")
        strips.extend(chain.from_iterable(zip(*(each.strips for each in row), strict=True)))
    size = struct.pack(">HH", len(strips) // columns * BLOCK, columns * first.width)
    body = list(chain.from_iterable(zip(strips, cycle(_RESTARTS))))
    body[-1] = _END
    return b"".join((first.header[: first.size_at], size, first.header[first.size_at + len(size) :], *body))
