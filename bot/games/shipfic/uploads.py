"""Packs read from `cards.pon` files: a guild's uploads, and the operator's in the data folder."""

import logging
import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pydantic import ValidationError

from bot.games import kit
from bot.games.shipfic.catalogue import listed_pack
from engine.core.errors import Refusal
from engine.shipfic.cards.card import Card, Pack
from engine.shipfic.rules.dealing import ALL

log = logging.getLogger(__name__)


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


class OperatorPacks:
    """One JSON file a pack. Changes are noticed while the bot runs."""

    def __init__(self, data_dir: Path) -> None:
        self.folder = data_dir / "packs" / "shipfic"
        self._files: list[tuple[str, int, int]] = []
        self._packs: dict[str, tuple[kit.Pack, str]] = {}

    def add(self, pack: Pack) -> Path:
        """Replaces any pack of the same id, whole or not at all."""
        path = self.folder / f"{pack.id}.json"
        draft = path.with_suffix(f".{os.getpid()}.part")
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with draft.open("w", encoding="utf-8") as file:
                file.write(pack.model_dump_json())
                file.flush()
                os.fsync(file.fileno())
            return draft.replace(path)
        except OSError as error:
            raise Refusal(f"{path} cannot be written: {error.strerror}.") from error

    def listed(self) -> list[kit.Pack]:
        return [pack for pack, _ in self._current().values()]

    def stored(self, ids: Sequence[str]) -> list[str]:
        return [stored for name, (_, stored) in self._current().items() if name in ids or ALL in ids]

    def joined(self, lobby: kit.Lobby) -> kit.Lobby:
        """The same lobby, with those of its chosen packs that are the operator's among its uploads."""
        return replace(lobby, uploads=[*self.stored(lobby.choices.get(kit.PACKS, ())), *lobby.uploads])

    def _current(self) -> dict[str, tuple[kit.Pack, str]]:
        try:
            with os.scandir(self.folder) as entries:
                stats = [(entry.name, entry.stat()) for entry in entries if entry.name.endswith(".json")]
        except OSError:
            stats = []
        files = sorted((name, stat.st_mtime_ns, stat.st_ino) for name, stat in stats)
        if files != self._files:
            packs = filter(None, (_load(self.folder / name) for name, *_ in files))
            self._packs, self._files = {pack.id: (pack, stored) for pack, stored in packs}, files
        return self._packs


def _load(path: Path) -> tuple[kit.Pack, str] | None:
    try:
        stored = path.read_text("utf-8")
        return uploaded_pack(stored), stored
    except (OSError, ValueError, Refusal) as error:
        log.warning("%s is left out. %s", path, error)
        return None


class ShipficUploads(kit.UploadsPart):
    suffix = ".pon"

    def read(self, filename: str, data: bytes) -> kit.Upload:
        # The grammar is needed only where a file is read.
        from engine.shipfic import importing

        imported = importing.read_pack(data, importing.file_title(filename), guild=True)
        report = [kit.Section(heading, lines) for heading, lines in importing.report(imported)]
        return kit.Upload(imported.pack.id, imported.pack.title, imported.pack.model_dump_json(), report)

    def listed(self, stored: str) -> kit.Pack:
        return uploaded_pack(stored)
