"""A zip of a manifest and its pictures. Every limit is checked before any picture is decoded."""

import hashlib
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import PurePath, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from bot.games.kit import PictureRoom
from bot.games.shipfic.art.decoding import MOST_SIDE, BadImage, TooManyPixels, header, most_pixels
from bot.games.shipfic.art.fan_pictures import MOST_PICTURE_BYTES, MOST_ZIP_BYTES
from bot.games.shipfic.art.installer import as_jpeg, is_card_shaped, is_card_sized
from bot.games.shipfic.art.matching import IMAGE_SUFFIXES, ImageFile, image_files, plain
from bot.games.shipfic.pictures.scripts import script_notes
from engine.core.text import Plural, Text, joined, listed
from engine.shipfic.importing import BadPack, Imported, file_title, read_pack, report
from engine.shipfic.importing.files.rows import MOST_BYTES, quoted

MB = 2**20
MOST_UNPACKED_BYTES, MOST_FILES = 100 * MB, 3000
MOST_PIXELS, MOST_PIXELS_IN_ALL = 16_000_000, 250_000_000
_FILE_MARK = b"PK\x01\x02"
_MOST_NAMED = 12
_SHRINK = Text("Shrink it: a card needs only 788 by 1,088 pixels.")


@dataclass(frozen=True, slots=True)
class FanPack:
    imported: Imported
    pictures: dict[str, bytes] = field(default_factory=dict)
    """By the names that its cards give them."""
    picture_notes: Sequence[str] = ()

    def notes(self) -> list[str]:
        return [*self.picture_notes, *script_notes(self.imported.pack.cards)]

    def report(self) -> list[tuple[str, list[str]]]:
        opening, *rest = report(self.imported)
        notes = self.notes()
        return [opening, *[("Pictures", notes)] * bool(notes), *rest]


def read_fan_pack(
    data: bytes, title: str = "", *, untitled: str = "", guild: bool = False, room: PictureRoom | None = None
) -> FanPack:
    """A zip, or a manifest alone. Raises BadPack."""
    if not data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return FanPack(read_pack(data, title, guild=guild, untitled=untitled))
    archive = _Archive(data)
    manifest = archive.manifest()
    untitled = untitled or file_title(manifest.name) or manifest.parent.name
    written = archive.read(manifest, MOST_BYTES + 1)
    try:
        imported = read_pack(written, title, guild=guild, untitled=untitled)
    except BadPack as error:
        raise BadPack(
            Text("{file} in the zip: {fault}", file=quoted(manifest.name, 40), fault=error.words)
        ) from error
    return _with_pictures(imported, archive, manifest.parent, room)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError) as error:
        raise BadPack(Text("This zip is damaged. Make it again.")) from error


class _Archive:
    """Nothing is unpacked to disk, so a name inside it is only ever a label."""

    def __init__(self, data: bytes) -> None:
        if len(data) > MOST_ZIP_BYTES:
            raise BadPack(
                Text(
                    "This zip is over {most} MB. Shrink its pictures, or split it.", most=MOST_ZIP_BYTES // MB
                )
            )
        # Counted first, since listing a million files would take many seconds.
        if data.count(_FILE_MARK) > MOST_FILES:
            raise BadPack(
                Plural(
                    "This zip has more than {count:,} file. Leave only the cards and pictures.",
                    "This zip has more than {count:,} files. Leave only the cards and pictures.",
                    MOST_FILES,
                )
            )
        with _explained():
            self._zip = ZipFile(BytesIO(data))
        files = self._zip.infolist()
        if (size := sum(each.file_size for each in files)) > MOST_UNPACKED_BYTES:
            unpacked, most = f"{size / MB:,.0f}", MOST_UNPACKED_BYTES // MB
            raise BadPack(
                Text("This zip unpacks to {size} MB. The most is {most}.", size=unpacked, most=most)
            )
        if any(each.flag_bits & 1 for each in files):
            raise BadPack(Text("This zip has a password. Make it again without one."))
        # The other methods cannot be stopped at the size that a file claims.
        if any(each.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for each in files):
            raise BadPack(
                Text("This zip has an unusual compression. Make it again with the usual one, Deflate.")
            )
        paths = {_path(each): each for each in files if not each.filename.endswith(("/", "\\"))}
        self.files = {
            path: each
            for path, each in sorted(paths.items())
            if not any(part.startswith((".", "__MACOSX")) for part in path.parts)
        }

    def read(self, path: PurePath, most: int = MOST_UNPACKED_BYTES) -> bytes:
        entry = self.files[path]
        with _explained(), self._zip.open(entry) as file:
            return file.read(min(most, entry.file_size + 1))

    def manifest(self) -> PurePath:
        # CardMachine writes a cards.json beside the cards.pon that it was given.
        for patterns in (["*.pon", "*.pon.txt"], ["cards.json", "pack.json"], ["*.[ct]sv"], ["*.json"]):
            found = [path for path in self.files if any(map(PurePath(path.name.lower()).match, patterns))]
            if len(found) == 1:
                return found[0]
            if found:
                names = listed(quoted(str(path), 60) for path in found[:3])
                raise BadPack(
                    Plural(
                        "This zip has {count} pack, such as {names}. Zip one at a time.",
                        "This zip has {count} packs, such as {names}. Zip one at a time.",
                        len(found),
                        names=names,
                    )
                )
        if self.files.keys() & {PurePath("xl/workbook.xml"), PurePath("content.xml")}:
            raise BadPack(Text("This is a spreadsheet's own file. Save or download it as CSV, and use that."))
        raise BadPack(Text("This zip has no cards.pon, cards.json or pack.json, and no .csv or .tsv."))


def _path(entry: ZipInfo) -> PurePath:
    name = entry.filename
    if not entry.flag_bits & 0x800:  # macOS writes UTF-8 and does not say so.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return PurePosixPath(name.replace("\\", "/").lstrip("/").removeprefix("./"))


def _candidates(imported: Imported, images: Sequence[PurePath], folder: PurePath) -> list[list[ImageFile]]:
    """For each card, the files that could show it, best first."""
    rows = [entry.row for entry in imported.entries]
    if imported.format == "pack.json":
        named = {plain(name): path for path in images for name in (path.stem, path.parent.name + path.stem)}
        wanted = ((PurePath(row.picture).stem, row.picture.removesuffix(".png")) for row in rows)
        paths = (named.get(plain(typed)) or named.get(plain(key)) for key, typed in wanted)
        return [[ImageFile(path, whole=True), ImageFile(path, whole=False)] if path else [] for path in paths]
    return image_files(rows, images, folder, elsewhere=images)


def _measured(
    archive: _Archive, found: list[list[ImageFile]], faults: dict[PurePath, str]
) -> dict[PurePath, tuple[int, int]]:
    """The size of each file that is a picture. A file that several cards share is counted once."""
    sizes = {}
    for path in dict.fromkeys(file.path for files in found for file in files):
        try:
            sizes[path] = _size_within_limits(archive, path)
        except BadImage as why:
            faults[path] = str(why)
    return sizes


def _size_within_limits(archive: _Archive, path: PurePath) -> tuple[int, int]:
    name, limit = quoted(path.name, 60), Text("A picture can have {most} million.", most=MOST_PIXELS // 10**6)
    if (length := archive.files[path].file_size) > MOST_PICTURE_BYTES:
        raise BadPack(
            joined([Text("{file} is over {most} MB.", file=name, most=MOST_PICTURE_BYTES // MB), _SHRINK])
        )
    try:
        (width, height), pixel_bytes = header(archive.read(path))
    except TooManyPixels as error:
        raise BadPack(joined([Text("{file} has far too many pixels.", file=name), limit])) from error
    size = Text("{file} is {width:,} by {height:,} pixels.", file=name, width=width, height=height)
    if width * height > MOST_PIXELS:
        raise BadPack(joined([size, limit]))
    if max(width, height) > MOST_SIDE:
        raise BadPack(joined([size, Text("A side can have {most:,}.", most=MOST_SIDE), _SHRINK]))
    if width * height > (most := most_pixels(length, pixel_bytes)):
        limit = Text("A file of its kind and size can have {most} million.", most=f"{most // 10**5 / 10:g}")
        raise BadPack(joined([size, limit, _SHRINK]))
    return width, height


def _with_pictures(
    imported: Imported, archive: _Archive, folder: PurePath, room: PictureRoom | None
) -> FanPack:
    images = [path for path in archive.files if path.suffix.lower() in IMAGE_SUFFIXES]
    found, faults = _candidates(imported, images, folder), dict[PurePath, str]()
    sizes = _measured(archive, found, faults)
    chosen = [_best(files, sizes, faults) for files in found]
    files = [file for file in dict.fromkeys(chosen) if file]
    if (pixels := sum(sizes[file.path][0] * sizes[file.path][1] for file in files)) > MOST_PIXELS_IN_ALL:
        raise BadPack(
            Text(
                "These pictures have {pixels:,} million pixels in all. "
                "The most is {most} million, and a card needs only 788 by 1,088.",
                pixels=pixels // 10**6,
                most=MOST_PIXELS_IN_ALL // 10**6,
            )
        )
    names, pictures, size = dict[ImageFile | None, str](), dict[str, bytes](), 0
    for file in files:
        try:
            jpeg = as_jpeg(archive.read(file.path), whole=file.whole)
        except BadImage as why:
            faults[file.path] = str(why)
            continue
        names[file] = name = f"{hashlib.sha256(jpeg).hexdigest()[:24]}-{'card' if file.whole else 'art'}.jpg"
        size += len(jpeg) * (name not in pictures)
        pictures[name] = jpeg
        if room and size > room.of(imported.pack.id):
            raise BadPack(room.when_full)
    entries = zip(imported.entries, chosen, strict=True)
    imported = imported.with_entries(
        tuple(entry.changed(picture=names.get(file, "")) for entry, file in entries)
    )
    unused = sorted(set(images) - {file.path for files in found for file in files})
    return FanPack(imported, pictures, _notes(imported, faults, unused))


def _best(
    files: Sequence[ImageFile], sizes: dict[PurePath, tuple[int, int]], faults: dict[PurePath, str]
) -> ImageFile | None:
    for path, whole in files:
        if path in sizes and (not whole or is_card_shaped(sizes[path])):
            # Some packs name the finished card as a row's picture.
            return ImageFile(path, whole or is_card_sized(sizes[path]))
    faults.update({path: "it is not the shape of a card" for path, _ in files if path in sizes})
    return None


def _notes(imported: Imported, faults: dict[PurePath, str], unused: Sequence[PurePath]) -> list[str]:
    cards = imported.pack.cards
    bare = [card.title for card in cards if not card.picture]
    notes = [f"{len(cards) - len(bare)} of {len(cards)} card{'s' * (len(cards) != 1)} have a picture."]
    notes += [f"These have the built-in look: {_some(bare)}."] if bare else []
    notes += [f"{quoted(path.name, 60)} was not used: {why}." for path, why in faults.items()]
    return notes + [f"No card names {_some([quoted(path.name, 60) for path in unused])}."] * bool(unused)


def _some(names: Sequence[str]) -> str:
    more = [f"{len(names) - _MOST_NAMED:,} more"] * (len(names) > _MOST_NAMED)
    return "; ".join([*names[:_MOST_NAMED], *more])
