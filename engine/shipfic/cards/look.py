"""What a Pony card is at one moment: all that a Goal or a power can ask about it."""

from functools import lru_cache
from typing import NamedTuple, TypeVar

from engine.shipfic.cards.base import RACES, TIMELINES, Gender, Race, Timeline

CHANGELING = "Changeling"
USUAL_START = "Fanfic Author Twilight"
T = TypeVar("T")
_SPELLINGS = {"Twilight": "Twilight Sparkle", "Big Mac": "Big Macintosh", "Sonata": "Sonata Dusk"}


def full_name(spelling: str) -> str:
    return _SPELLINGS.get(spelling, spelling)


class Look(NamedTuple):
    """Saved as a list, so new fields go at the end, with a default."""

    titles: tuple[str, ...]
    """Its own, then that of any card it is disguised as."""
    names: tuple[str, ...]
    keywords: tuple[str, ...]
    """Without the name keywords."""
    genders: tuple[Gender, ...]
    races: tuple[Race, ...]
    timelines: tuple[Timeline, ...] = ()
    ponies: int = 1
    pair: bool = False
    """Two different Ponies, who take a name and a gender each. Any left over are a disguise's, for both."""
    gender_swapped: bool = False
    start: bool = False

    @property
    def changeling(self) -> bool:
        return CHANGELING in self.keywords

    def words(self) -> str:
        return _words(self)


@lru_cache(4096)
def _words(look: Look) -> str:
    genders = (" and " if look.pair else " or ").join(dict.fromkeys(look.genders))
    races = " or ".join(RACES[race] for race in look.races)
    kind = " ".join(filter(None, (genders, races))) or "no gender or race"
    extras = [*(TIMELINES[timeline] for timeline in look.timelines), *look.keywords]
    return ", ".join([kind, *extras, *([f"counts as {look.ponies}"] if look.ponies > 1 else [])])


@lru_cache(4096)
def individuals(look: Look) -> tuple[Look, ...]:
    """One Look for each Pony that the card counts as."""
    one = look._replace(ponies=1, pair=False)
    if not look.pair:
        return (one,) * look.ponies
    return tuple(
        one._replace(
            names=_portion(look.names, i, look.ponies), genders=_portion(look.genders, i, look.ponies)
        )
        for i in range(look.ponies)
    )


def _portion(marks: tuple[T, ...], index: int, ponies: int) -> tuple[T, ...]:
    return tuple(dict.fromkeys((marks[index % len(marks)], *marks[ponies:])))
