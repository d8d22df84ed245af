"""The only source of randomness: one integer, so it is cheap to copy and to save."""

from collections.abc import Iterable, MutableSequence, Sequence
from dataclasses import dataclass
from hashlib import shake_128
from struct import unpack
from typing import TypeVar

T = TypeVar("T")
_MASK = 2**64 - 1


@dataclass(slots=True)
class Chance:
    """SplitMix64. Its sequence is part of the save format, which `random` would not promise."""

    seed: int

    def bits(self) -> int:
        self.seed = z = (self.seed + 0x9E3779B97F4A7C15) & _MASK
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
        return z ^ (z >> 31)

    def below(self, limit: int) -> int:
        return self.bits() * limit >> 64

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: MutableSequence[T]) -> None:
        for i in range(len(items) - 1, 0, -1):
            j = self.below(i + 1)
            items[i], items[j] = items[j], items[i]

    def scrambled(self, items: Iterable[str]) -> list[str]:
        """A quick shuffle of a large pile, whose result does not depend on the order that it was in."""
        ordered = sorted(items)
        noise = shake_128(self.bits().to_bytes(8, "little")).digest(4 * len(ordered))
        keys = dict(zip(ordered, unpack(f"<{len(ordered)}I", noise), strict=True))
        return sorted(ordered, key=keys.__getitem__)

    def sample(self, items: Sequence[T], count: int) -> list[T]:
        rest = list(items)
        return [rest.pop(self.below(len(rest))) for _ in range(count)]

    def copy(self) -> "Chance":
        return Chance(self.seed)
