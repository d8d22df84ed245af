"""What the parts hand back to be shown."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.core.text import Words


@dataclass(frozen=True, slots=True)
class Picture:
    data: bytes
    extension: str
    """jpg, png, webp or gif."""
    alt: Words


@dataclass(frozen=True, slots=True)
class Line:
    """A line that opens with a name, which is set in bold."""

    lead: Words
    rest: Words
    between: str = ""
    """Such as a colon and a space."""

    @property
    def tail(self) -> str:
        """All that is not in bold."""
        return f"{self.between}{self.rest}"

    def __str__(self) -> str:
        return f"{self.lead}{self.tail}"

    def cut(self, most: int) -> "Line":
        if len(str(self)) <= most:
            return self
        text = str(self)[: most - 1].rstrip() + "…"
        lead = len(str(self.lead))
        return Line(text[:lead], text[lead:])


def fitted(lines: Sequence[Line], room: int) -> list[Line]:
    """Within `room` characters, line ends included. The longest lines are cut short first."""
    lengths = sorted(len(str(line)) + 1 for line in lines)
    for at, length in enumerate(lengths):
        if length > (share := room // (len(lengths) - at)):
            return [line.cut(max(share - 1, 1)) for line in lines]
        room -= length
    return list(lines)


@dataclass(frozen=True, slots=True)
class Section:
    heading: Words = ""
    lines: Sequence[Words | Line] = ()
    small: bool = False
    """Set in small print."""


@dataclass(frozen=True, slots=True)
class Page:
    sections: Sequence[Section] = ()
    pictures: Sequence[Picture] = ()
    """At most four. Each is shown at full width."""


@dataclass(frozen=True, slots=True)
class RulesPage:
    title: Words
    markdown: Words
    """Shown as it is. At most 3,000 characters."""
