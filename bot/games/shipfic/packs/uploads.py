"""Packs that a guild uploads as manifests or as zips with pictures."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from pydantic import ValidationError

from bot.games import kit
from bot.games.shipfic.art.fan_pictures import MOST_ZIP_BYTES, FanPictures
from bot.games.shipfic.art.gallery import Gallery
from bot.games.shipfic.cards.catalogue import listed_pack
from bot.games.shipfic.pictures import pages
from engine.core.errors import Refusal
from engine.core.text import Text
from engine.shipfic.cards.card import Card, Pack

_CARDS_A_PAGE = 6


def _opened(stored: str) -> Pack:
    try:
        return Pack.model_validate_json(stored)
    except ValidationError as error:
        raise Refusal(
            Text("This pack is damaged, or a newer version stored it. Add its file again.")
        ) from error


def uploaded_pack(stored: str) -> kit.Pack:
    """Each card's `source` is its JSON, which is far lighter to send and to keep than the card."""
    pack = listed_pack(_opened(stored))
    cards = [replace(card, source=card.source.model_dump_json()) for card in pack.cards]
    return replace(pack, cards=cards)


def definition(card: kit.Card) -> Card:
    return card.source if isinstance(card.source, Card) else Card.model_validate_json(card.source)


class ShipficUploads(kit.UploadsPart):
    def __init__(self, gallery: Gallery, data_dir: Path) -> None:
        self.most_bytes = dict.fromkeys((".pon", ".csv", ".tsv", ".json"), 2**20) | {".zip": MOST_ZIP_BYTES}
        self._gallery, self._pictures = gallery, FanPictures.of_guilds(data_dir)

    def read(
        self, filename: str, data: bytes, name: str = "", room: kit.PictureRoom | None = None
    ) -> kit.Upload:
        # The grammar is needed only where a file is read.
        from bot.games.shipfic.art.archives import read_fan_pack
        from engine.shipfic.importing import file_title

        read = read_fan_pack(data, name, untitled=file_title(filename), guild=True, room=room)
        self._pictures.add(read.pictures)
        pack, report = read.imported.pack, [kit.Section(*section) for section in read.report()]
        size = sum(map(len, read.pictures.values()))
        return kit.Upload(pack.id, pack.title, pack.model_dump_json(), report, size)

    def listed(self, stored: str) -> kit.Pack:
        return uploaded_pack(stored)

    def by_hand(self, stored: str) -> str:
        return _opened(stored).played_by_hand().model_dump_json()

    def preview(self, stored: str, page: int) -> tuple[Sequence[kit.Picture], int]:
        pack = _opened(stored)
        count = -(-len(pack.cards) // _CARDS_A_PAGE)
        first = min(page, count - 1) * _CARDS_A_PAGE
        cards = [card.played_by_hand() for card in pack.cards[first : first + _CARDS_A_PAGE]]
        return pages.spread(pack.title, cards, self._gallery.refresh(), {}), count

    def tidy(self, in_use: Iterable[str]) -> None:
        self._pictures.tidy(in_use)
