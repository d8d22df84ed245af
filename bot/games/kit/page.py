"""What the parts hand back to be shown."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Picture:
    data: bytes
    extension: str
    """jpg, png, webp or gif."""
    alt: str


@dataclass(frozen=True, slots=True)
class Line:
    """A line that opens with a name, which is set in bold."""

    lead: str
    rest: str
    """Follows directly, so it brings its own space or colon."""

    def __str__(self) -> str:
        return self.lead + self.rest

    def cut(self, most: int) -> "Line":
        if len(str(self)) <= most:
            return self
        text = str(self)[: most - 1].rstrip() + "…"
        return Line(text[: len(self.lead)], text[len(self.lead) :])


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
    heading: str = ""
    lines: Sequence[str | Line] = ()
    small: bool = False
    """Set in small print."""


@dataclass(frozen=True, slots=True)
class Page:
    sections: Sequence[Section] = ()
    pictures: Sequence[Picture] = ()
    """At most four. Each is shown at full width."""


@dataclass(frozen=True, slots=True)
class RulesPage:
    title: str
    markdown: str
    """Shown as it is. At most 3,000 characters."""
