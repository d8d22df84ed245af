"""The packs that `ponytable pack add` installed for every guild, as JSON files."""

import logging
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

from bot.games import kit
from bot.games.pack_folder import PackFolder
from bot.games.shipfic.art.fan_pictures import FanPictures
from bot.games.shipfic.packs.uploads import uploaded_pack
from engine.core.errors import Refusal
from engine.core.text import Words
from engine.shipfic.cards.card import Pack
from engine.shipfic.rules.dealing import ALL

log = logging.getLogger(__name__)
_Installed = tuple[kit.Pack, str]
"""As it is listed, and as it is stored."""


class OperatorPacks(PackFolder[_Installed]):
    game, suffix = "shipfic", ".json"

    def __init__(self, data_dir: Path) -> None:
        super().__init__(data_dir)
        self._pictures = FanPictures.of_operator(data_dir)

    def read(self, text: str, earlier: Sequence[_Installed]) -> _Installed:
        return uploaded_pack(text), text

    def left_out(self, path: Path, cause: Words) -> str:
        log.warning(fault := f"{path} is left out. {cause}")
        return fault

    def add(self, pack: Pack, pictures: Mapping[str, bytes] | None = None) -> Path:
        """Replaces any pack of the same id, whole or not at all."""
        self._pictures.add(pictures or {})
        path = self.folder / f"{pack.id}{self.suffix}"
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

    def tidy(self, in_use: Iterable[str]) -> None:
        """Delete the pictures that no file of this folder has, and none of these games' cards."""
        own = (
            path.read_bytes().decode(errors="replace")
            for path in self.folder.glob(f"*{self.suffix}")
            if path.is_file()
        )
        self._pictures.tidy(chain(own, in_use))

    def listed(self) -> list[kit.Pack]:
        return [pack for pack, _ in self._current().values()]

    def stored(self, ids: Sequence[str]) -> list[str]:
        return [stored for name, (_, stored) in self._current().items() if name in ids or ALL in ids]

    def joined(self, lobby: kit.Lobby) -> kit.Lobby:
        """The same lobby, with those of its chosen packs that are the operator's among its uploads."""
        return replace(lobby, uploads=[*self.stored(lobby.choices.get(kit.PACKS, ())), *lobby.uploads])

    def _current(self) -> dict[str, _Installed]:
        return {pack.id: (pack, stored) for pack, stored in self.contents().packs}
