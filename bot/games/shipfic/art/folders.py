"""Installing from a clone of the publisher's repositories, or from a fan pack's folder."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from bot.games.shipfic.art.installer import BadImage, Installer, Report, installing
from bot.games.shipfic.art.matching import card_images, official_cards, plain
from bot.games.shipfic.art.sources import CREDIT, MANIFEST, checksum
from engine.core.errors import Refusal
from engine.shipfic.cards.card import Card
from engine.shipfic.importing import BadPack, read_pack_file
from engine.shipfic.importing.rows import MOST_BYTES, Row, read_manifest

_FINISHED = ("cropped-images", "card-images", "bleed-images", "vassal-images")
"""The folders that the publisher's card maker fills, best first."""
_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")


class _File(NamedTuple):
    path: Path
    whole: bool


def _inside(folder: Path, pattern: str) -> list[Path]:
    """Hidden folders, such as .git, and the ._ files that macOS leaves are passed over."""
    found = (path for path in folder.glob(pattern) if path.is_file())
    return sorted(p for p in found if not any(part.startswith(".") for part in p.relative_to(folder).parts))


def _images(folder: Path, pattern: str) -> list[Path]:
    return [path for path in _inside(folder, pattern) if path.suffix.lower() in _SUFFIXES]


def _files(pack: Path, root: Path, rows: Sequence[Row]) -> list[list[_File]]:
    """For each row, the files that could show it, best first."""
    found: list[list[_File]] = [[] for _ in rows]
    for folder in (*(pack / name for name in _FINISHED), pack):
        names = [path.name for path in _images(folder, "*")]
        # Beside the manifest, a file that a row names is that row's illustration.
        named = {plain(row.picture) for row in rows} if folder == pack else set()
        names = [name for name in names if plain(name) not in named]
        for files, name in zip(found, card_images(rows, names), strict=True):
            files += [_File(folder / name, whole=True)] if name else []
    near = (*_images(root, "Card Art/*"), *_images(pack, "*/*"), *_images(pack, "*"))
    illustrations = {plain(path.name): path for path in near if path.parent.name not in _FINISHED}
    for files, row in zip(found, rows, strict=True):
        if path := illustrations.get(plain(row.picture)):
            files.append(_File(path, whole=False))
    return found


def _add_words(
    installer: Installer, manifest: Path, root: Path, title: str
) -> Iterator[tuple[Card, list[_File]]]:
    with manifest.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    rows = read_manifest(data).rows
    cards = official = official_cards(rows)
    if cards is None:
        pack = read_pack_file(manifest, title).pack
        cards, installer.report.fan_packs[pack.id] = list(pack.cards), pack.title
    for card, row, files in zip(cards, rows, _files(manifest.parent, root, rows), strict=True):
        installer.add_words(card, row, CREDIT if official else "")
        yield card, files


def _add_image(installer: Installer, card: Card, files: Sequence[_File]) -> None:
    if not files:
        installer.report.imageless.append(card.title)
    faults = []
    for path, whole in files:
        try:
            data = path.read_bytes()
        except OSError as error:
            faults.append(f"{path}: {error.strerror}")
            continue
        try:
            if not installer.keeps(card, checksum(data)):
                installer.add_image(card, data, whole=whole)
        except BadImage as why:
            faults.append(f"{path}: {why}")
        else:
            break
    installer.report.failed += faults


def import_folder(folder: Path, root: Path, progress: Callable[[int, int], None], title: str = "") -> Report:
    """Install every manifest under `root`. `title` names a fan pack, as it was named when added."""
    if not root.is_dir():
        raise Refusal(f"{root} is not a folder.")
    manifests = [path for path in _inside(root, "**/*") if path.suffix.lower() == ".pon"]
    if not manifests:
        raise Refusal(f"There is no {MANIFEST} in {root} or in any folder under it.")
    with installing(folder) as installer:
        wanted: list[tuple[Card, list[_File]]] = []
        for manifest in manifests:
            try:
                wanted += _add_words(installer, manifest, root, title)
            except (BadPack, OSError) as why:
                installer.report.failed.append(f"{manifest}: {getattr(why, 'strerror', why)}")
        for done, (card, files) in enumerate(wanted, 1):
            _add_image(installer, card, files)
            progress(done, len(wanted))
        return installer.report
