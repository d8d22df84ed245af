"""Cards that the operator entered, as TOML files."""

from collections.abc import Sequence
from pathlib import Path

from bot.games.pack_folder import PackFolder
from engine.adventure.cards.card import BUILT_IN
from engine.adventure.cards.library import read_pack
from engine.core.errors import BadSetup
from engine.core.text import Text, Words


class OperatorPacks(PackFolder[tuple[str, str]]):
    """Each pack is its id and its JSON."""

    game, suffix = "adventure", ".toml"

    def read(self, text: str, earlier: Sequence[tuple[str, str]]) -> tuple[str, str]:
        pack = read_pack(text)
        if pack.id in (*BUILT_IN, *dict(earlier)):
            raise BadSetup(Text("Another pack has the id {id}.", id=pack.id))
        return pack.id, pack.model_dump_json()

    def left_out(self, path: Path, cause: Words) -> Words:
        return Text("The card file {file} cannot be used. {cause}", file=path.name, cause=cause)

    def stored(self) -> tuple[str, ...]:
        """For `Setup.uploads`. All of them are always in play."""
        return tuple(stored for _, stored in self.contents().packs)
