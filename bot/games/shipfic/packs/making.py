"""A member's own cards: their pictures, their pack and their zip."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from PIL import Image

from bot.games.kit import Line, Section, Upload
from bot.games.kit.making import Design, Designs, MakerPart, Proof
from bot.games.shipfic.art.fan_pictures import MOST_PICTURE_BYTES, FanPictures
from bot.games.shipfic.art.gallery import Gallery
from bot.games.shipfic.packs.forms import KINDS, OWN, POWER, RULES
from engine.core.errors import Refusal
from engine.core.text import Text, english
from engine.shipfic.cards.card import Card, Pack

_SHARP_SIDE = 500
"""The small copy that stands in for a very large HEIC is under this."""
_BLURRED = Text("Its picture may look blurred. If the photo is sharp, send a screenshot of it instead.")


class ShipficMaker(MakerPart):
    """The grammar and the decoders are imported only in the worker that needs them."""

    kinds = KINDS
    most_picture_bytes = MOST_PICTURE_BYTES

    def __init__(self, gallery: Gallery, data_dir: Path) -> None:
        self._gallery, self._pictures = gallery, FanPictures.of_guilds(data_dir)

    def edited(self, design: Design, typed: Mapping[str, str]) -> dict[str, str]:
        values = super().edited(design, typed)
        if POWER in values and typed.get(RULES, "").strip() not in ("", design.values.get(RULES, "").strip()):
            values[POWER] = OWN
        return values

    def keep_picture(self, data: bytes, mark: str) -> str:
        from bot.games.shipfic.art.photos import illustration

        jpeg = illustration(data)
        name = f"{(mark + hashlib.sha256(jpeg).hexdigest())[:24]}-art.jpg"
        self._pictures.add({name: jpeg})
        return name

    def proof(self, designs: Designs, number: int) -> Proof:
        from bot.games.shipfic.packs.proofs import proof

        shown = proof(designs, number, self._gallery.refresh())
        for path in self._files([designs[number].picture]):
            with Image.open(path) as picture:
                if max(picture.size) < _SHARP_SIDE:
                    return replace(shown, notes=[*shown.notes[:1], _BLURRED, *shown.notes[1:]])
        return shown

    def pack(self, designs: Designs, pack_id: str, title: str) -> tuple[Upload, list[int]]:
        from bot.games.shipfic.packs.proofs import entries

        cards = {
            number: entry.changed(id=f"{pack_id}/{number}").card.played_by_hand()
            for number, entry in entries(designs).items()
        }
        if not (dealt := {number: card for number, card in cards.items() if card.dealt}):
            raise Refusal(Text("None of your cards can be played yet. Open one to see why."))
        return self._upload(pack_id, title, list(dealt.values())), list(dealt)

    def without(self, stored: str, number: int) -> Upload:
        pack = Pack.model_validate_json(stored)
        return self._upload(pack.id, pack.title, [c for c in pack.cards if c.id != f"{pack.id}/{number}"])

    def _upload(self, pack_id: str, title: str, cards: Sequence[Card]) -> Upload:
        stored = Pack(format=1, id=pack_id, title=title, cards=tuple(cards)).model_dump_json()
        # Whoever accepts a card reads all of its words, and its picture has no room for flavour.
        report = [
            part
            for card in cards
            for part in (
                Section(lines=[Line(card.title, english(card.text), ": ")]),
                Section(lines=card.flavour.splitlines(), small=True),
            )
        ]
        size = sum(path.stat().st_size for path in self._files([card.picture for card in cards]))
        return Upload(pack_id, title, stored, report, size)

    def export(self, designs: Designs, title: str) -> bytes:
        from bot.games.shipfic.packs.proofs import manifest

        with ZipFile(file := BytesIO(), "w") as archive:
            archive.writestr("cards.json", manifest(designs, title))
            for path in self._files([design.picture for design in designs.values()]):
                archive.writestr(f"art/{path.name}", path.read_bytes())
        return file.getvalue()

    def _files(self, names: Sequence[str]) -> list[Path]:
        return [path for name in dict.fromkeys(names) if (path := self._pictures.folder / name).is_file()]
