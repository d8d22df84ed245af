"""Everything that is counted, gained and paid, and the words for it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Literal, TypeAlias, get_args

from engine.core import english
from engine.core.english import counted

Colour = Literal["green", "pink", "blue"]
Good = Literal[
    "help",
    "info",
    "move",
    "green_energon",
    "pink_energon",
    "blue_energon",
    "energon",
    "green_cube",
    "pink_cube",
    "blue_cube",
    "cube",
    "token",
    "dinobot",
]
"""`cube` is a cube of any colour. `energon` is Black when gained or held, and any colour in a cost."""
Goods: TypeAlias = Mapping[Good, int]

GOODS: tuple[Good, ...] = get_args(Good)
COLOURS: tuple[Colour, ...] = get_args(Colour)
RESOURCES: tuple[Good, ...] = ("help", "info", "move")
CUBE: dict[Colour, Good] = {"green": "green_cube", "pink": "pink_cube", "blue": "blue_cube"}
ENERGON: dict[Colour, Good] = {"green": "green_energon", "pink": "pink_energon", "blue": "blue_energon"}
CUBES = tuple(CUBE.values())
ENERGONS: tuple[Good, ...] = (*ENERGON.values(), "energon")
FLEETING = (*RESOURCES, *ENERGONS)
"""Gone when the turn ends."""
TOKENS: tuple[Good, ...] = ("dinobot", "token")
"""In the order in which they are spent: a Dinobot can come back."""
TOKEN_YIELD = 2

_NAMES: dict[Good, str] = {
    "help": "Help",
    "info": "Info",
    "move": "Move",
    "green_energon": "Green Energon",
    "pink_energon": "Pink Energon",
    "blue_energon": "Blue Energon",
    "energon": "Black Energon",
    "green_cube": "Green cube",
    "pink_cube": "Pink cube",
    "blue_cube": "Blue cube",
    "token": "Resource token",
    "dinobot": "Dinobot",
}


def total(parts: Iterable[Goods]) -> dict[Good, int]:
    whole: dict[Good, int] = {}
    for part in parts:
        for good, count in part.items():
            whole[good] = whole.get(good, 0) + count
    return whole


def tally(goods: Iterable[Good]) -> dict[Good, int]:
    return total({good: 1} for good in goods)


def key_of(goods: Goods) -> str:
    """As an option's id."""
    return "+".join(f"{goods[good]}-{good}" for good in GOODS if goods.get(good)) or "nothing"


def from_key(key: str) -> dict[Good, int]:
    counts = {name: count for count, _, name in (part.partition("-") for part in key.split("+"))}
    return {good: int(counts[good]) for good in GOODS if good in counts}


def listed(items: Iterable[str], last: str = "and") -> str:
    return english.listed(list(items) or ["nothing"], last)


def grouped(titles: Iterable[str]) -> list[str]:
    return [title if count == 1 else f"{title} ×{count}" for title, count in Counter(titles).items()]


def colours(batteries: Iterable[Colour]) -> str:
    return listed(colour.title() for colour in batteries)


def words(goods: Goods, *, cost: bool = False) -> str:
    return listed(_amount(good, goods[good], cost) for good in GOODS if goods.get(good))


def _amount(good: Good, count: int, cost: bool) -> str:
    if good == "cube":
        return f"{counted(count, 'cube')} of any colour"
    if good == "energon" and cost:
        return f"{count} Energon of any colour"
    return f"{count} {_NAMES[good]}" if good in FLEETING else counted(count, _NAMES[good])
