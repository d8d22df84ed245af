"""Finding cards for a deck, by title, cost or text."""

import re
import unicodedata
from collections.abc import Collection

from bot.games.kit.builder import Pickable, Shelf

_WITH_NUMBERS = re.compile(r"[^\W\d]+ \d+\b|\w+")
"""A number belongs to the word before it, as in "cost 3"."""


def plain_words(text: object) -> str:
    letters = unicodedata.normalize("NFKD", str(text).casefold())
    return " ".join(re.findall(r"\w+", re.sub("['’\u0300-\u036f]", "", letters)))


def find(shelf: Shelf, filters: Collection[str], typed: str) -> list[Pickable]:
    """Those with every word in their title come first."""
    groups = [wanted for group in shelf.filters if (wanted := {each.id for each in group} & {*filters})]
    cards = [card for card in shelf.cards if all(wanted & card.filters for wanted in groups)]
    if not (query := plain_words(typed)):
        return cards
    titles = {card.id: plain_words(card.label) for card in cards}
    whole = {card.id: plain_words(" ".join(map(str, (card.label, card.facts, *card.text)))) for card in cards}
    for terms in (_WITH_NUMBERS.findall(query), query.split()):
        patterns = [re.compile(rf"\b{term}" + r"\b" * term[-1].isdigit()) for term in terms]
        if found := [card for card in cards if all(each.search(whole[card.id]) for each in patterns)]:
            return sorted(found, key=lambda card: not all(each.search(titles[card.id]) for each in patterns))
    return []
