"""What a Changeling can imitate in a card: all of it, or one half of a pair."""

from functools import lru_cache

from engine.core.text import Text, Words
from engine.shipfic.cards.base import gender_name
from engine.shipfic.cards.card import Card
from engine.shipfic.cards.look import Look, individuals


def looks_as(card: Card) -> dict[str, Look]:
    """What a disguise as this card can be, by option id."""
    return _looks_as(card.id, card.look)


@lru_cache(4096)
def _looks_as(card: str, printed: Look) -> dict[str, Look]:
    look = printed._replace(start=False)
    halves = dict.fromkeys(individuals(look))
    if len(halves) == 1:
        return {card: next(iter(halves))}
    return {f"{card}#{i + 1}": half for i, half in enumerate(halves)}


def read_half(option_id: str) -> int:
    """Counted from 1. The whole card is 0."""
    return int(option_id.partition("#")[2] or 0)


def disguise_name(model: Card, half: int) -> Words:
    if not half:
        return model.title
    look = looks_as(model)[f"{model.id}#{half}"]
    if len(model.look.names) > 1:
        return look.names[0]
    if not look.genders:
        return model.title
    return Text("{pony} ({gender})", pony=model.title, gender=gender_name(look.genders[0]))
