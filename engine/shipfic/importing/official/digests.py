"""Knowing an official card by its row. `official.tsv` holds digests, never the publisher's sentences."""

from functools import cache
from importlib import resources

from engine.shipfic.cards.card import Card
from engine.shipfic.cards.library import official_packs
from engine.shipfic.importing.files.rows import Row
from engine.shipfic.importing.grammar.words import digest, key, without_heading
from engine.shipfic.importing.symbols import symbols


def row_digest(row: Row) -> str:
    """Of every field that the rules read."""
    keywords = " , ".join(sorted(map(key, row.keywords.split(","))))
    return digest(row.type, " ".join(symbols(row)), key(row.title), keywords, key(row.text))


def text_digest(row: Row) -> str:
    return digest(row.type, key(row.title), key(without_heading(row.text)))


def power_words(row: Row) -> str:
    """The text with the card's own title blanked out."""
    return f" {key(without_heading(row.text))} ".replace(f" {key(row.title)} ", " ` ").strip()


def power_digest(row: Row) -> str:
    return digest(row.type, power_words(row))


def picture_digest(row: Row) -> str:
    """Of what a translator leaves alone."""
    return digest(row.type, "picture", key(row.picture), " ".join(symbols(row)))


@cache
def _known() -> dict[str, list[Card]]:
    cards = {card.id: card for pack in official_packs().values() for card in pack.cards}
    known: dict[str, list[Card]] = {}
    for line in (resources.files(__package__) / "official.tsv").read_text("utf-8").splitlines():
        card, *digests = line.split("\t")
        for each in digests:
            known.setdefault(each, []).append(cards[card])
    return known


def same_cards(row: Row) -> list[Card]:
    """The official cards that this row is. There are two where a card was reprinted in another pack."""
    return _known().get(row_digest(row), [])


def same_text(row: Row) -> Card | None:
    """The official card with this title and text, whatever its symbols and keywords."""
    return next(iter(_known().get(text_digest(row), [])), None)


def same_power(row: Row) -> Card | None:
    """An official card whose text, word for word, means the same under this title."""
    return next(iter(_known().get(power_digest(row), [])), None)


def same_picture(row: Row) -> list[Card]:
    """The official cards with this picture file and these symbols."""
    return _known().get(picture_digest(row), [])
