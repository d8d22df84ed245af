"""Giving freed memory back, which glibc is slow to do. Other C libraries are left to themselves."""

import ctypes
import platform

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_ARENA_MAX = -8


def share_one_heap() -> None:
    """Call it before any thread starts. Each would keep a heap of its own, as large as its worst moment."""
    if _GLIBC:
        _GLIBC.mallopt(_ARENA_MAX, 1)


def give_back() -> None:
    """Pictures leave holes all through the heap."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)
