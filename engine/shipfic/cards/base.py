"""What every piece of card data shares: symbols and printed numbers."""

from collections.abc import Callable, Iterator
from enum import Enum
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field, PlainSerializer, PlainValidator

from engine.core.data import Data
from engine.core.grammar import Inflected
from engine.core.text import Plural, Sense, Text, Words

Gender = Literal["male", "female"]
# A fan's own race or timeline is held as printed, and never begins with a small letter.
Race = Annotated[str, Field(pattern="^(earth|pegasus|unicorn|alicorn|[^a-z].*)$")]
Timeline = Annotated[str, Field(pattern="^(dystopian|eqg|mirror|reflections|[^a-z].*)$")]
Pile = Literal["pony", "ship", "goal"]

GENDERS: tuple[Gender, ...] = ("female", "male")
_GENDERS = {"female": Text("female"), "male": Text("male")}
RACES: dict[Race, Callable[[int], Text]] = {
    "earth": lambda count: Plural("Earth Pony", "Earth Ponies", count),
    "pegasus": lambda count: Plural("Pegasus", "Pegasi", count),
    "unicorn": lambda count: Plural("Unicorn", "Unicorns", count),
    "alicorn": lambda count: Plural("Alicorn", "Alicorns", count),
}
"""Each one's noun, as it stands after a number."""
TIMELINES: dict[Timeline, Text] = {
    "dystopian": Text("Dystopian"),
    "eqg": Text("Equestria Girls"),
    "mirror": Text("Mirror"),
    "reflections": Text("Reflections"),
}
_DECKS = {"pony": Text("the Pony deck"), "ship": Text("the Ship deck"), "goal": Text("the Goal deck")}
_SPELLED = (
    *(Text("one"), Text("two"), Text("three"), Text("four"), Text("five"), Text("six")),
    *(Text("seven"), Text("eight"), Text("nine"), Text("ten"), Text("eleven"), Text("twelve")),
)
WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
"""How a pack file writes a number that its card spells out."""
LARGEST = 99


class PowerKind(Enum):
    """What players call a power, in a word or two."""

    SPECIAL = Sense("kind of power", "Special")
    BY_HAND = Text("By hand")
    DRAW = Sense("kind of power", "Draw")
    SEARCH = Sense("kind of power", "Search")
    SWAP = Sense("kind of power", "Swap")
    COPY = Sense("kind of power", "Copy")
    NEW_GOAL = Text("New Goal")
    REPLACE = Sense("kind of power", "Replace")
    LOVE_POISON = Text("Love Poison")
    FROM_DISCARD = Text("Play From Discard")
    INTERRUPT = Sense("kind of power", "Interrupt")
    SHIPWRECKER = Text("Shipwrecker")
    DISGUISE = Sense("kind of power", "Disguise")
    CHANGE = Sense("kind of power", "Change")

    @property
    def label(self) -> Text:
        label: Text = self.value
        return label


def gender_name(gender: str) -> Text:
    return _GENDERS[gender]


def race_name(race: Race) -> Words:
    return RACES[race](1) if race in RACES else race


def timeline_name(timeline: Timeline) -> Words:
    return TIMELINES.get(timeline, timeline)


def deck_name(pile: str) -> Text:
    return _DECKS[pile]


def counted_cards(count: int, pile: Pile | None = None) -> Text:
    if pile == "pony":
        return Plural("{count} Pony card", "{count} Pony cards", count)
    if pile == "ship":
        return Plural("{count} Ship card", "{count} Ship cards", count)
    return Plural("{count} card", "{count} cards", count)


def counted_points(count: int) -> Text:
    return Plural("{count} point", "{count} points", count)


class Numeral(int):
    """A quantity printed in digits, which Fanfic Author Discord raises."""


class Spelled(int, Inflected):
    """A quantity printed as a word, or only implied."""

    def __str__(self) -> str:
        return WORDS[self - 1]

    def __format__(self, spec: str) -> str:
        """In a template, it is the reader's word."""
        return format(_SPELLED[self - 1], spec)

    def worded(self, form: str = "") -> str:
        return _SPELLED[self - 1].worded(form)


ONE = Spelled(1)


def _read_number(value: object) -> int:
    if isinstance(value, Numeral | Spelled):
        return value
    if isinstance(value, str) and value in WORDS:
        return Spelled(WORDS.index(value) + 1)
    if type(value) is int and 1 <= value <= LARGEST + 1:
        return Numeral(value)
    raise ValueError(f"expected a number from 1 to {LARGEST}, or a word from one to twelve")


Number = Annotated[
    int,
    PlainValidator(_read_number),
    PlainSerializer(lambda n: str(n) if isinstance(n, Spelled) else int(n), return_type=Any),
]


T = TypeVar("T")


def raise_numerals(data: T) -> T:
    """The same data with each printed numeral one higher."""
    raised: Any = data
    if isinstance(data, Numeral):
        raised = Numeral(data + 1)
    elif isinstance(data, tuple):
        raised = tuple(map(raise_numerals, data))
    elif isinstance(data, Data):
        raised = data.model_copy(update={name: raise_numerals(value) for name, value in data})
    return raised  # type: ignore[no-any-return]


def parts(data: object, kind: type[T]) -> Iterator[T]:
    """Every piece of this kind, however deep in the data."""
    if isinstance(data, kind):
        yield data
    if isinstance(data, tuple | Data):
        for inner in data if isinstance(data, tuple) else vars(data).values():
            if inner:  # Most fields are empty.
                yield from parts(inner, kind)
