"""The text that players read from a card whose rules cannot be enforced."""

import re

from engine.core.text import english
from engine.shipfic.cards.card import Card
from engine.shipfic.importing.authors_words import STOCK, spelled
from engine.shipfic.importing.files.rows import Row
from engine.shipfic.importing.grammar.names import Lexicon
from engine.shipfic.importing.grammar.powers import compile_powers
from engine.shipfic.importing.grammar.words import Unenforceable
from engine.shipfic.importing.symbols import goal_points

MOST_PRINTED = 900


def is_placeholder(row: Row) -> bool:
    """Its text is still that of the publisher's template."""
    return row.text.strip().casefold() == "power"


def printed_text(row: Row, lexicon: Lexicon) -> str:
    """On one line, with each macro spelled out. Nothing if there is nothing to play by."""

    def in_words(macro: re.Match[str]) -> str:
        if (word := spelled(macro[0])) != STOCK:
            return word
        try:
            rules, _ = compile_powers(macro[0], row.type, row.title, lexicon)
            card = Card.model_validate({"id": "a/b", "type": row.type, "title": row.title, **rules})
            return english(card.text)
        except (Unenforceable, ValueError):
            return macro[0]

    text = " ".join(re.sub(r"\{[^{}]{1,40}\}", in_words, row.text).split())
    if is_placeholder(row):
        return ""
    if text and row.type == "goal" and (most := goal_points(row)[1]):
        text += f" (Worth up to {most} points.)"
    return text if len(text) <= MOST_PRINTED else " ".join(row.text.split())
