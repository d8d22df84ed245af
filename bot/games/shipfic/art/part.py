"""The printed cards, as the bot offers them to its owner."""

from collections.abc import Callable
from pathlib import Path

from bot.games.kit import ArtPart
from bot.games.shipfic.art import sources
from bot.games.shipfic.art.gallery import Gallery, art_folder
from engine.core.text import Text, joined
from engine.shipfic.cards.library import official_packs


class ShipficArt(ArtPart):
    notice = joined(
        [
            Text(
                "This downloads the official cards (about 270 MB) from the publisher's GitHub "
                "repositories to the bot's machine. Every server then sees them."
            ),
            sources.NOTICE,
        ],
        "\n\n",
    )

    def __init__(self, data_dir: Path, gallery: Gallery) -> None:
        self._folder, self._gallery = art_folder(data_dir), gallery

    def missing(self) -> int:
        gallery = self._gallery.refresh()
        return sum(not gallery.scan(card) for pack in official_packs().values() for card in pack.cards)

    def install(self, progress: Callable[[int, int], None]) -> list[str]:
        from bot.games.shipfic.art.fetch import fetch  # It brings in the importer, which few runs need.

        return fetch(self._folder, sources.pinned(), sources.GITHUB, progress).failed
