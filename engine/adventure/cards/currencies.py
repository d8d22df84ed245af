"""Everything that is counted, gained and paid, and the words for it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Literal, TypeAlias, get_args

from engine.core import english
from engine.core.english import counted

Colour = Literal["green", "pink", "blue"]
Currency = Literal[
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
Amounts: TypeAlias = Mapping[Currency, int]

CURRENCIES: tuple[Currency, ...] = get_args(Currency)
COLOURS: tuple[Colour, ...] = get_args(Colour)
RESOURCES: tuple[Currency, ...] = ("help", "info", "move")
CUBE: dict[Colour, Currency] = {"green": "green_cube", "pink": "pink_cube", "blue": "blue_cube"}
ENERGON: dict[Colour, Currency] = {"green": "green_energon", "pink": "pink_energon", "blue": "blue_energon"}
CUBES = tuple(CUBE.values())
ENERGONS: tuple[Currency, ...] = (*ENERGON.values(), "energon")
FLEETING = (*RESOURCES, *ENERGONS)
"""Gone when the turn ends."""
TOKENS: tuple[Currency, ...] = ("dinobot", "token")
"""In the order in which they are spent: a Dinobot can come back."""
TOKEN_YIELD = 2

_NAMES: dict[Currency, str] = {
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


def total(parts: Iterable[Amounts]) -> dict[Currency, int]:
    whole: dict[Currency, int] = {}
    for part in parts:
        for currency, count in part.items():
            whole[currency] = whole.get(currency, 0) + count
    return whole


def tally(currencies: Iterable[Currency]) -> dict[Currency, int]:
    return total({currency: 1} for currency in currencies)


def key_of(amounts: Amounts) -> str:
    """As an option's id."""
    return (
        "+".join(f"{amounts[currency]}-{currency}" for currency in CURRENCIES if amounts.get(currency))
        or "nothing"
    )


def from_key(key: str) -> dict[Currency, int]:
    counts = {name: count for count, _, name in (part.partition("-") for part in key.split("+"))}
    return {currency: int(counts[currency]) for currency in CURRENCIES if currency in counts}


def as_facts(**parts: Amounts) -> dict[str, int]:
    """As an event's amounts, each under the part that it played: `{"gained.help": 2}`."""
    return {f"{part}.{each}": count for part, amounts in parts.items() for each, count in amounts.items()}


def from_facts(facts: Mapping[str, int], part: str) -> dict[Currency, int]:
    return {each: facts[key] for each in CURRENCIES if (key := f"{part}.{each}") in facts}


def listed(items: Iterable[str], last: str = "and") -> str:
    return english.listed(list(items) or ["nothing"], last)


def grouped(titles: Iterable[str]) -> list[str]:
    return [title if count == 1 else f"{title} ×{count}" for title, count in Counter(titles).items()]


def colours(batteries: Iterable[Colour]) -> str:
    return listed(colour.title() for colour in batteries)


def words(amounts: Amounts, *, cost: bool = False, short: bool = False) -> str:
    any_colour = "" if short else " of any colour"
    return listed(
        _amount(currency, amounts[currency], cost, any_colour)
        for currency in CURRENCIES
        if amounts.get(currency)
    )


def _amount(currency: Currency, count: int, cost: bool, any_colour: str) -> str:
    if currency == "cube":
        return f"{counted(count, 'cube')}{any_colour}"
    if currency == "energon" and cost:
        return f"{count} Energon{any_colour}"
    return f"{count} {_NAMES[currency]}" if currency in FLEETING else counted(count, _NAMES[currency])
