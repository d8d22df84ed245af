"""One cache for everything drawn, so that one figure bounds its memory."""

import functools
import sys
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, ParamSpec, TypeVar, cast

from PIL import Image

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
    if fields := getattr(value, "__dataclass_fields__", None):
        return sum(weigh(getattr(value, name)) for name in fields)
    return sys.getsizeof(value)


class Cache:
    """Forgets what was used least recently, once it holds more than `limit` bytes."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.size = 0
        self._entries: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        with self._lock:
            if entry := self._entries.get(key):
                self._entries.move_to_end(key)
                return cast(T, entry[0])
        value = make()  # Unlocked: drawing is slow, and may use the cache itself.
        weight = weigh(value) + _ENTRY_BYTES
        with self._lock:
            if weight <= self.limit and self._entries.setdefault(key, entry := (value, weight)) is entry:
                self.size += weight
                while self.size > self.limit:
                    self.size -= self._entries.popitem(last=False)[1][1]
        return value

    def clear(self) -> None:
        with self._lock:
            self._entries.clear()
            self.size = 0


TILES = Cache(48 * 2**20)


def cached(draw: Callable[P, T]) -> Callable[P, T]:
    """Keep a function's results in `TILES`. Its arguments must be hashable.

    Callers share the result: copy an image before drawing on it.
    """

    @functools.wraps(draw)
    def recall(*args: P.args, **kwargs: P.kwargs) -> T:
        return TILES.get((draw, args, *kwargs.items()), lambda: draw(*args, **kwargs))

    return recall
