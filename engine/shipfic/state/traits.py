"""A Pony's effective traits: printed, then its disguise, this turn's changes, and global effects."""

from functools import lru_cache
from typing import TypeVar

from engine.shipfic.cards.base import RACES, Gender, Race
from engine.shipfic.cards.look import Look, individuals
from engine.shipfic.cards.standing import Aura
from engine.shipfic.state.position import Change

T = TypeVar("T")
_OPPOSITE: dict[Gender, Gender] = {"male": "female", "female": "male"}


def _union(first: tuple[T, ...], second: tuple[T, ...]) -> tuple[T, ...]:
    return tuple(dict.fromkeys((*first, *second)))


def _worn(printed: Look, own: tuple[T, ...], added: tuple[T, ...]) -> tuple[T, ...]:
    """On a pair, each Pony's own mark comes first, so that `individuals` can tell which are shared."""
    if not printed.pair or set(own) == set(added) == set(own[:1]):
        return _union(own, added)
    return (*(own * printed.ponies)[: printed.ponies], *added)


def is_every_race(change: Change) -> bool:
    return len(change.races) >= len(RACES)


def has_set_gender(look: Look) -> bool:
    """Gender changes pass over a Pony who has none, or who counts as either."""
    return len(individuals(look)[0].genders) == 1


@lru_cache(4096)
def effective(printed: Look, change: Change, converted: tuple[Look, Race, str] | None = None) -> Look:
    look = printed
    if disguise := converted[0] if converted and printed.changeling else change.disguise:
        look = look._replace(
            titles=_union(look.titles, disguise.titles),
            names=_worn(printed, look.names, disguise.names),
            keywords=_union(look.keywords, disguise.keywords),
            genders=_worn(printed, look.genders, disguise.genders),
            races=(*look.races, *disguise.races)
            if look.pair == "mixed"
            else _union(look.races, disguise.races),
            timelines=_union(look.timelines, disguise.timelines),
        )
    genders = look.genders
    if has_set_gender(look):
        genders = (change.gender,) * len(genders) if change.gender else genders
        genders = tuple(_OPPOSITE[gender] for gender in genders) if change.flipped else genders
    look = look._replace(
        genders=genders,
        gender_swapped=genders != look.genders,
        races=change.races or look.races,
        keywords=_union(look.keywords, change.keywords),
        timelines=_union(look.timelines, ("dystopian",)) if change.dystopian else look.timelines,
        ponies=max(look.ponies, change.ponies),
    )
    if look.pair == "mixed" and (change.races or converted):
        look = look._replace(pair=True)  # They are all of the new race.
    if converted:
        races = look.races if is_every_race(change) else (converted[1],)
        look = look._replace(races=races, keywords=_union(look.keywords, (converted[2],)))
    return look


@lru_cache(4096)
def under_aura(look: Look, aura: Aura) -> Look:
    """As with any change, a Changeling keeps its race, and a Pony with no set gender is given none."""
    races = (aura.race,) if aura.race and not look.changeling else ()
    changed = effective(look, Change(gender=aura.gender, races=races, keywords=aura.keywords))
    turned = changed.genders != look.genders
    return changed._replace(
        gender_swapped=look.gender_swapped != turned,
        timelines=_union(look.timelines, (aura.timeline,) if aura.timeline else ()),
    )
