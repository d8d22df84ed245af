"""What a Pony card is at one moment: all that a Goal or a power can ask about it."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from typing import Literal, NamedTuple, TypeVar

from engine.core.text import Text, Words, either, joined, listed
from engine.shipfic.cards.base import Gender, Race, Timeline, gender_name, race_name, timeline_name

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

    def words(self) -> Words:
        return _words(self)


@lru_cache(4096)
def _words(look: Look) -> Words:
    genders = (listed if look.pair else either)(map(gender_name, dict.fromkeys(look.genders)))
    races = races_in_words(dict.fromkeys(look.races), mixed=look.pair == "mixed")
    kind = Text("{gender} {race}", gender=genders, race=races) if genders and races else genders or races
    count = Text("counts as {number}", number=look.ponies) if look.ponies > 1 else None
    timelines = map(timeline_name, look.timelines)
    return joined((kind or Text("no gender or race"), *timelines, *look.keywords, count), ", ")


def races_in_words(races: Iterable[Race], *, mixed: bool = False) -> Words:
    """With no commas, since it stands in a list of traits."""
    names = [race_name(race) for race in races]
    together = listed if mixed else either
    return reduce(lambda one, other: together((one, other)), names) if names else ""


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
