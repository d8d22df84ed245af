"""Installing the official cards from the publisher's repositories."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bot.games.shipfic.art.decoding import BadImage
from bot.games.shipfic.art.download import Failed, download
from bot.games.shipfic.art.installer import Installer, Report, installing
from bot.games.shipfic.art.matching import card_images, official_cards
from bot.games.shipfic.art.sources import CREDIT, MANIFEST, Blob, Source, checksum
from engine.core.errors import Refusal
from engine.core.text import Plural, Text, english
from engine.shipfic.cards.card import Card
from engine.shipfic.importing.files.rows import read_manifest

_AT_ONCE, _MOST_FAILURES = 4, 12
Progress = Callable[[int, int], None]
"""Is told how many cards are done, and how many there are."""


class _Wanted(NamedTuple):
    card: Card
    url: str
    blob: Blob


def _manifest(source: Source, host: str, folder: Path) -> bytes:
    kept = folder / "manifests" / f"{source.manifest.checksum}.pon"
    if not kept.is_file() or checksum(kept.read_bytes()) != source.manifest.checksum:
        data = download(source.url(host, MANIFEST), source.manifest, folder / "parts")
        kept.parent.mkdir(exist_ok=True)
        kept.write_bytes(data)
    return kept.read_bytes()


def _add_words(installer: Installer, source: Source, host: str) -> list[_Wanted]:
    """Returns the images that are still needed."""
    rows = read_manifest(_manifest(source, host, installer.folder)).rows
    if (cards := official_cards(rows)) is None:
        raise Failed("it is not an official pack's manifest")
    wanted = []
    for card, row, name in zip(cards, rows, card_images(rows, source.images), strict=True):
        installer.add_words(card, row, english(CREDIT))
        if name is None:
            installer.report.imageless.append(card.title)
        elif not installer.keeps(card, source.images[name].checksum):
            wanted.append(_Wanted(card, source.url(host, source.image_folder, name), source.images[name]))
    return wanted


def _fail(report: Report, what: str, why: Exception) -> None:
    report.failed.append(f"{what}: {why}")
    if len(report.failed) >= _MOST_FAILURES:
        raise Refusal(
            Text(
                "Stopped after {files} failed. The last was {file}: {cause}. "
                "What arrived is kept, so run this again later to carry on.",
                files=Plural("{count} file", "{count} files", _MOST_FAILURES),
                file=what,
                cause=str(why),
            )
        )


def fetch(folder: Path, sources: Sequence[Source], host: str, progress: Progress) -> Report:
    with installing(folder) as installer:
        parts, report = folder / "parts", installer.report
        parts.mkdir(exist_ok=True)
        wanted = []
        for source in sources:
            try:
                wanted += _add_words(installer, source, host)
            except Failed as why:
                _fail(report, f"{source.folder or source.repository}/{MANIFEST}", why)
        total = report.kept + len(wanted)
        progress(report.kept, total)
        with ThreadPoolExecutor(_AT_ONCE) as pool:
            # A few at a time, so that little is in memory and an interruption waits for little.
            for first in range(0, len(wanted), _AT_ONCE):
                batch = wanted[first : first + _AT_ONCE]
                files = {
                    blob: pool.submit(download, url, blob, parts) for blob, url in _by_blob(batch).items()
                }
                for card, _, blob in batch:
                    try:
                        installer.add_image(card, files[blob].result())
                    except (Failed, BadImage) as why:
                        _fail(report, card.title, why)
                progress(report.kept + first + len(batch), total)
        with suppress(OSError):
            parts.rmdir()
        return report


def _by_blob(batch: Sequence[_Wanted]) -> dict[Blob, str]:
    """Two cards with one image would otherwise write to one part at once."""
    return {each.blob: each.url for each in batch}
