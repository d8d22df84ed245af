"""Names that must not clash."""

from collections.abc import Container
from itertools import count


def free_name(name: str, taken: Container[str]) -> str:
    """The name itself, or else "name 2", "name 3" and so on."""
    names = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(each for each in names if each not in taken)
