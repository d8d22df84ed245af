"""The Ponies that a computer likes to ship, and what it says when it has."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.core.events import Event
from engine.core.text import Text
from engine.shipfic.cards.library import CardSet
from engine.shipfic.cards.who import Who

_SHIPPINGS = ("play.pair", "play.slide", "play.poison")


class Taste(NamedTuple):
    who: Who
    remarks: tuple[Text, Text]

    def shown_in(self, cards: CardSet, events: Sequence[Event]) -> bool:
        couples = (event.cards[:2] for event in events if event.name in _SHIPPINGS)
        return any(self.who.fits(cards[card].look) for couple in couples for card in couple)


def _keyword(keyword: str, first: Text, second: Text) -> Taste:
    return Taste(Who(keywords=(keyword,)), (first, second))


TASTES = (
    _keyword(
        "Villain",
        Text("Villains are only heroes whom nobody asked to the picnic."),
        Text("I can reform this one. Give me three chapters."),
    ),
    _keyword(
        "Princess",
        Text("My editor said one Princess was plenty. I have a new editor."),
        Text("I only came for the tiaras."),
    ),
    _keyword(
        "Apple",
        Text("An Apple a chapter keeps the critics away."),
        Text("Put an Apple in the story, and sooner or later there is pie."),
    ),
    Taste(
        Who(races=("pegasus",)),
        (
            Text("I always write in a Pegasus. Somepony has to bring the dramatic rain."),
            Text("A cliffhanger is so much less worrying with wings."),
        ),
    ),
    _keyword(
        "Mane 6",
        Text("Background Ponies are all very well, but I paid for the main cast."),
        Text("Equestria can save itself today. I need the Mane 6 for this."),
    ),
    Taste(
        Who(races=("unicorn",)),
        (
            Text("It is not a plot hole if a Unicorn did it."),
            Text("I like a character who can hold the pen for me."),
        ),
    ),
    _keyword(
        "Changeling",
        Text("If anypony seems out of character, they were a Changeling all along."),
        Text("One Changeling is a whole cast, and only needs one chair."),
    ),
    Taste(
        Who(races=("earth",)),
        (
            Text("No wings, no horn, all character development."),
            Text("Earth Ponies keep a story grounded. I will see myself out."),
        ),
    ),
)
"""A stored seat has its taste by number, so new ones go at the end."""


def taste_of(number: int) -> Taste:
    return TASTES[number % len(TASTES)]
