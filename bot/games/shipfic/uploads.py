"""Packs that a guild uploads as `cards.pon` files."""

from dataclasses import replace

from pydantic import ValidationError

from bot.games import kit
from bot.games.shipfic.catalogue import listed_pack
from engine.core.errors import Refusal
from engine.shipfic.cards.card import Card, Pack


def uploaded_pack(stored: str) -> kit.Pack:
    """Each card's `source` is its JSON, which is far lighter to send and to keep than the card."""
    try:
        listed = listed_pack(Pack.model_validate_json(stored))
    except ValidationError as error:
        raise Refusal("This pack is damaged, or a newer version stored it. Add its file again.") from error
    cards = [replace(card, source=card.source.model_dump_json()) for card in listed.cards]
    return replace(listed, cards=cards)


def definition(card: kit.Card) -> Card:
    return card.source if isinstance(card.source, Card) else Card.model_validate_json(card.source)


class ShipficUploads(kit.UploadsPart):
    suffix = ".pon"

    def read(self, filename: str, data: bytes) -> kit.Upload:
        # The grammar is needed only where a file is read.
        from engine.shipfic import importing

        imported = importing.read_pack(data, guild=True, untitled=importing.file_title(filename))
        report = [kit.Section(heading, lines) for heading, lines in importing.report(imported)]
        return kit.Upload(imported.pack.id, imported.pack.title, imported.pack.model_dump_json(), report)

    def listed(self, stored: str) -> kit.Pack:
        return uploaded_pack(stored)

    def by_hand(self, stored: str) -> str:
        return Pack.model_validate_json(stored).played_by_hand().model_dump_json()
