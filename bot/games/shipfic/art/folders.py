"""Installing from a clone of the publisher's repositories, or from a fan pack's folder."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from bot.games.shipfic.art.decoding import BadImage
from bot.games.shipfic.art.installer import Installer, Report, installing
from bot.games.shipfic.art.matching import IMAGE_SUFFIXES, ImageFile, image_files, official_cards
from bot.games.shipfic.art.sources import CREDIT, MANIFEST, checksum
from engine.core.errors import Refusal
from engine.core.text import english
from engine.shipfic.cards.card import Card
from engine.shipfic.importing import BadPack, read_pack_file
from engine.shipfic.importing.files.rows import MOST_BYTES, Row, read_manifest


def _inside(folder: Path, pattern: str) -> list[Path]:
    """Hidden folders, such as .git, and the ._ files that macOS leaves are passed over."""
    found = (path for path in folder.glob(pattern) if path.is_file())
    return sorted(p for p in found if not any(part.startswith(".") for part in p.relative_to(folder).parts))


def _images(folder: Path, pattern: str) -> list[Path]:
    return [path for path in _inside(folder, pattern) if path.suffix.lower() in IMAGE_SUFFIXES]


def _files(pack: Path, root: Path, rows: Sequence[Row]) -> list[list[ImageFile]]:
    images = [*_images(pack, "*/*"), *_images(pack, "*")]
    return image_files(rows, images, pack, elsewhere=_images(root, "Card Art/*"))


def _add_words(
    installer: Installer, manifest: Path, root: Path, title: str
) -> Iterator[tuple[Card, list[ImageFile]]]:
    with manifest.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    rows = read_manifest(data).rows
    cards = official = official_cards(rows)
    if cards is None:
        pack = read_pack_file(manifest, title).pack
        cards, installer.report.fan_packs[pack.id] = list(pack.cards), pack.title
    for card, row, files in zip(cards, rows, _files(manifest.parent, root, rows), strict=True):
        installer.add_words(card, row, english(CREDIT) if official else "")
        yield card, files


def _add_image(installer: Installer, card: Card, files: Sequence[ImageFile]) -> None:
    if not files:
        installer.report.imageless.append(card.title)
    faults = []
    for path, whole in files:
        try:
            data = Path(path).read_bytes()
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
        wanted: list[tuple[Card, list[ImageFile]]] = []
        for manifest in manifests:
            try:
                wanted += _add_words(installer, manifest, root, title)
            except (BadPack, OSError) as why:
                installer.report.failed.append(f"{manifest}: {getattr(why, 'strerror', why)}")
        for done, (card, files) in enumerate(wanted, 1):
            _add_image(installer, card, files)
            progress(done, len(wanted))
        return installer.report
