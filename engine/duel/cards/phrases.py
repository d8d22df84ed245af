"""The nouns of the cards' text, and the words that a crowded card can spare."""

from contextvars import ContextVar
from enum import IntEnum

from engine.core.text import Derived, Plural, Sense, Text, Words, capital, either

UNCOUNTED = 0
"""The count that gives a plural with no number before it: "more plans than you"."""
WEARER = Text("the wearer")
_TAGS = {
    "Earth Pony": Sense("the duel's tag", "Earth Pony"),
    "Unicorn": Sense("the duel's tag", "Unicorn"),
    "Pegasus": Sense("the duel's tag", "Pegasus"),
    "Alicorn": Sense("the duel's tag", "Alicorn"),
    "Dragon": Sense("the duel's tag", "Dragon"),
    "Zebra": Text("Zebra"),
    "Draconequus": Text("Draconequus"),
    "Griffon": Text("Griffon"),
    "Changeling": Sense("the duel's tag", "Changeling"),
    "Rabbit": Text("Rabbit"),
    "Crocodile": Text("Crocodile"),
    "Dog": Text("Dog"),
    "Turtle": Text("Turtle"),
    "Cat": Text("Cat"),
    "Owl": Text("Owl"),
    "Phoenix": Text("Phoenix"),
    "Pet": Text("Pet"),
    "Villain": Sense("the duel's tag", "Villain"),
    "Everyday": Text("Everyday"),
}


def tag_name(tag: str) -> Words:
    """Any other tag is a name, which stays as printed."""
    return _TAGS.get(tag, tag)


def any_of(tags: tuple[str, ...]) -> Words:
    return either(map(tag_name, tags))


def kind_name(kind: str, count: int = 1) -> Text:
    """In the form that goes with the count, which is left out."""
    return {
        "card": Plural("card", "cards", count),
        "character": Plural("character", "characters", count),
        "event": Plural("event", "events", count),
        "item": Plural("item", "items", count),
        "scene": Plural("scene", "scenes", count),
        "story": Plural("story", "stories", count),
        "main character": Plural("main character", "main characters", count),
    }[kind]


def sentence(clause: Words) -> Text:
    return Text("{clause}.", clause=capital(clause))


class Room(IntEnum):
    CROWDED_CARD = 0
    CARD = 1
    MESSAGE = 2


_ROOM = ContextVar("room", default=Room.MESSAGE)


def spare(whole: Words, short: Words, room: Room = Room.CARD) -> Text:
    """Reads as `short` where there is no more than this much room."""
    return Derived(_spare, whole, short, room)


def _spare(whole: Words, short: Words, room: Room) -> Words:
    return short if _ROOM.get() <= room else whole


def worded_for(room: Room, words: Words) -> str:
    token = _ROOM.set(room)
    try:
        return str(words)
    finally:
        _ROOM.reset(token)
