"""What a Pony card is at one moment: all that a Goal or a power can ask about it."""

from functools import lru_cache
from typing import Literal, NamedTuple, TypeVar

from engine.shipfic.cards.base import Gender, Race, Timeline, race_name, timeline_name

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
    pair: bool | Literal["mixed"] = False
    """Different Ponies, who take a name and a gender each, and a race each if "mixed".

    Any left over are a disguise's, for all of them.
    """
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
    races = (" and " if look.pair == "mixed" else " or ").join(map(race_name, dict.fromkeys(look.races)))
    kind = " ".join(filter(None, (genders, races))) or "no gender or race"
    extras = [*map(timeline_name, look.timelines), *look.keywords]
    return ", ".join([kind, *extras, *([f"counts as {look.ponies}"] if look.ponies > 1 else [])])


@lru_cache(4096)
def individuals(look: Look) -> tuple[Look, ...]:
    """One Look for each Pony that the card counts as."""
    one = look._replace(ponies=1, pair=False)
    if not look.pair:
        return (one,) * look.ponies
    return tuple(
        one._replace(
            names=_portion(look.names, i, look.ponies),
            genders=_portion(look.genders, i, look.ponies),
            races=_portion(look.races, i, look.ponies) if look.pair == "mixed" else look.races,
        )
        for i in range(look.ponies)
    )


def _portion(marks: tuple[T, ...], index: int, ponies: int) -> tuple[T, ...]:
    return tuple(dict.fromkeys((marks[index % len(marks)], *marks[ponies:]))) if marks else ()
