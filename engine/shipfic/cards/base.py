"""What every piece of card data shares: symbols and printed numbers."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field, PlainSerializer, PlainValidator

from engine.core.data import Data

Gender = Literal["male", "female"]
# A fan's own race or timeline is held as printed, and never begins with a small letter.
Race = Annotated[str, Field(pattern="^(earth|pegasus|unicorn|alicorn|[^a-z].*)$")]
Timeline = Annotated[str, Field(pattern="^(dystopian|eqg|mirror|reflections|[^a-z].*)$")]
Pile = Literal["pony", "ship", "goal"]

GENDERS: tuple[Gender, ...] = ("female", "male")
RACES: dict[Race, str] = {
    "earth": "Earth Pony",
    "pegasus": "Pegasus",
    "unicorn": "Unicorn",
    "alicorn": "Alicorn",
}
TIMELINES: dict[Timeline, str] = {
    "dystopian": "Dystopian",
    "eqg": "Equestria Girls",
    "mirror": "Mirror",
    "reflections": "Reflections",
}
WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
LARGEST = 99


def race_name(race: Race) -> str:
    return RACES.get(race, race)


def timeline_name(timeline: Timeline) -> str:
    return TIMELINES.get(timeline, timeline)


class Numeral(int):
    """A quantity printed in digits, which Fanfic Author Discord raises."""


class Spelled(int):
    """A quantity printed as a word, or only implied."""

    def __str__(self) -> str:
        return WORDS[self - 1]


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


def added(default: T) -> T:
    """For a field that older data lacks. Its default is never dumped, so that data stays as it was."""
    return Field(default=default, exclude_if=lambda value: value == default)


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
