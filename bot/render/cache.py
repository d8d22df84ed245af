"""One cache for everything drawn, so that one figure bounds its memory."""

import sys
import threading
from collections.abc import Callable, Hashable
from functools import partial
from typing import ParamSpec, TypeVar

import cachetools
from cachetools.keys import hashkey
from PIL import Image

from bot.render.mosaic import Piece
from engine.core.language import reader

P = ParamSpec("P")
T = TypeVar("T")
_ENTRY_BYTES = 600
"""A rough charge for the key and the bookkeeping."""


def weigh(value: object) -> int:
    if isinstance(value, Image.Image):
        # Pillow pads RGB to four bytes.
        return value.width * value.height * (1 if value.mode in ("1", "L", "P") else 4)
    if isinstance(value, tuple | list):
        return sys.getsizeof(value) + sum(map(weigh, value))
    if not isinstance(value, Piece) and (fields := getattr(value, "__dataclass_fields__", None)):
        return sum(weigh(getattr(value, name)) for name in fields)
    return sys.getsizeof(value)


TILES = cachetools.LRUCache[Hashable, object](32 * 2**20, lambda value: weigh(value) + _ENTRY_BYTES)
_LOCK = threading.Lock()
"""Not held while drawing, which is slow and may use the cache itself."""


def limit_tiles(most_bytes: int) -> None:
    """Start `TILES` afresh with another bound. In place, since every cached function already holds it."""
    with _LOCK:
        cachetools.LRUCache.__init__(TILES, most_bytes, TILES.getsizeof)


def cached(draw: Callable[P, T]) -> Callable[P, T]:
    """Keep a function's results in `TILES`, apart for each language. Its arguments must be hashable.

    Callers share the result: copy an image before drawing on it.
    """
    return cachetools.cached(
        TILES, lambda *args, **named: hashkey(draw, reader().code, *args, **named), _LOCK
    )(draw)


def cached_wordless(draw: Callable[P, T]) -> Callable[P, T]:
    """As `cached`, for what has no words of ours in it: readers of every language share it."""
    return cachetools.cached(TILES, partial(hashkey, draw), _LOCK)(draw)
