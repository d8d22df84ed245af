"""Everything that is counted, gained and paid, and the words for it."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Literal, TypeAlias, get_args

from engine.core import text
from engine.core.text import Derived, Plural, Text, Words, joined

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

NOTHING = Text("nothing")
BATTERY_COLOUR: dict[Colour, Text] = {"green": Text("Green"), "pink": Text("Pink"), "blue": Text("Blue")}
_Names: TypeAlias = dict[Currency, Callable[[int], Text]]
_NAMES: _Names = {
    "help": lambda n: Plural("{count} Help", "{count} Help", n),
    "info": lambda n: Plural("{count} Info", "{count} Info", n),
    "move": lambda n: Plural("{count} Move", "{count} Move", n),
    "green_energon": lambda n: Plural("{count} Green Energon", "{count} Green Energon", n),
    "pink_energon": lambda n: Plural("{count} Pink Energon", "{count} Pink Energon", n),
    "blue_energon": lambda n: Plural("{count} Blue Energon", "{count} Blue Energon", n),
    "energon": lambda n: Plural("{count} Black Energon", "{count} Black Energon", n),
    "green_cube": lambda n: Plural("{count} Green cube", "{count} Green cubes", n),
    "pink_cube": lambda n: Plural("{count} Pink cube", "{count} Pink cubes", n),
    "blue_cube": lambda n: Plural("{count} Blue cube", "{count} Blue cubes", n),
    "cube": lambda n: Plural("{count} cube of any colour", "{count} cubes of any colour", n),
    "token": lambda n: Plural("{count} Resource token", "{count} Resource tokens", n),
    "dinobot": lambda n: Plural("{count} Dinobot", "{count} Dinobots", n),
}
_IN_A_COST: _Names = {
    "energon": lambda n: Plural("{count} Energon of any colour", "{count} Energon of any colour", n)
}
_SHORT: _Names = {"cube": lambda n: Plural("{count} cube", "{count} cubes", n)}
_SHORT_IN_A_COST: _Names = {"energon": lambda n: Plural("{count} Energon", "{count} Energon", n)}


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


def listed(items: Iterable[Words]) -> Words:
    return text.listed(items) or NOTHING


def grouped(names: Iterable[Words]) -> list[Words]:
    return [joined((name, f"×{count}" * (count > 1))) for name, count in Counter(names).items()]


def colours(batteries: Iterable[Colour]) -> Words:
    return listed(BATTERY_COLOUR[colour] for colour in batteries)


def words(amounts: Amounts, *, cost: bool = False, short: bool = False) -> Text:
    """Put together only if it is read: the computers build many prices, and read none."""
    return Derived(_words, tuple(amounts.items()), cost, short)


def _words(amounts: tuple[tuple[Currency, int], ...], cost: bool, short: bool) -> Words:
    names = _NAMES | _SHORT if short else _NAMES
    if cost:
        names = names | (_SHORT_IN_A_COST if short else _IN_A_COST)
    return listed(_named(dict(amounts), names))


def _named(amounts: Amounts, names: _Names) -> list[Text]:
    return [names[currency](amounts[currency]) for currency in CURRENCIES if amounts.get(currency)]
