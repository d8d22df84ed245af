"""`ponytable pack`."""

from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.output import AsJson, print_json
from engine.core.errors import Refusal
from engine.core.text import english

if TYPE_CHECKING:
    from bot.games.shipfic.art.archives import FanPack
    from engine.shipfic.importing import Entry

app = typer.Typer(no_args_is_help=True, help="Check and install fan-made Shipfic packs.")
PackFile = Annotated[
    Path, typer.Argument(metavar="FILE", help="A .csv, .tsv, .pon or .json, or a zip with pictures.")
]


@app.command()
def check(
    file: PackFile,
    as_json: AsJson = False,
    pictures: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Draw the cards as they will look, into this folder.")
    ] = None,
) -> None:
    """Say what a pack holds, and how each card will play."""
    read = _read(file)
    if pictures:
        _draw(read, pictures)
    if as_json:
        print_json(_summary(read))
    else:
        _print_report(read)


@app.command()
def add(
    file: PackFile,
    name: Annotated[str, typer.Option(help="The pack's name. Default: the file's, or its folder's.")] = "",
    as_json: AsJson = False,
    by_hand: Annotated[bool, typer.Option("--by-hand", help="Deal cards that are not enforced too.")] = False,
) -> None:
    """Install a pack for every server. It replaces a pack of the same name."""
    from bot.games.shipfic.packs.operator_packs import OperatorPacks
    from bot.settings import load_settings
    from bot.store import NotSaved
    from bot.store.uploads import cards_in_use

    read, data = _read(file, name), load_settings().data
    pack, packs = read.imported.pack, OperatorPacks(data)
    verb = "Replaced" if packs.stored([pack.id]) else "Added"
    path = packs.add(pack.played_by_hand() if by_hand else pack, read.pictures)
    with suppress(NotSaved):  # Old pictures can wait for the next pack.
        packs.tidy(cards_in_use(data))
    if as_json:
        print_json(_summary(read) | {"id": pack.id, "path": str(path)})
        return
    _print_report(read)
    typer.echo(f"\n{verb} the pack {pack.id}. A server can allow it with /packs.")
    if any(card.printed for card in pack.cards):
        typer.echo("Its by-hand cards are dealt." if by_hand else "To deal its by-hand cards, add --by-hand.")
    typer.echo(f"To remove it, delete {path}")


def _read(file: Path, name: str = "") -> "FanPack":
    from bot.games.shipfic.art.archives import read_fan_pack
    from bot.games.shipfic.art.fan_pictures import MOST_ZIP_BYTES
    from engine.shipfic.importing.importer import reading

    with reading(file, MOST_ZIP_BYTES) as (data, untitled):
        return read_fan_pack(data, name, untitled=untitled)


def _draw(read: "FanPack", folder: Path) -> None:
    from bot.games.shipfic.art.fan_pictures import FanPictures
    from bot.games.shipfic.art.gallery import Gallery
    from bot.games.shipfic.pictures import pages

    try:
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory() as scratch:
            FanPictures.of_guilds(Path(scratch)).add(read.pictures)
            gallery = Gallery(Path(scratch))
            for card in read.imported.pack.played_by_hand().cards:
                picture = pages.single(card, gallery)
                (folder / f"{card.id.partition('/')[2]}.{picture.extension}").write_bytes(picture.data)
    except OSError as error:
        raise Refusal(f"{folder} cannot be written: {error.strerror}.") from error


def _summary(read: "FanPack") -> dict[str, object]:
    from engine.shipfic.importing.reports.suggestions import suggestions
    from engine.shipfic.importing.reports.unmeetable import unmeetable_goals

    imported = read.imported
    nearest = suggestions(imported.entries)
    unmeetable = {entry.card.id: why for entry, why in unmeetable_goals(imported)}
    return {
        "cards": [
            _card(entry)
            | {"unmeetable": unmeetable.get(entry.card.id, ""), "suggestion": nearest.get(at, "")}
            for at, entry in enumerate(imported.entries)
        ],
        "skipped": [{"line": line, "reason": reason} for line, reason in imported.skipped],
        "encoding": imported.encoding,
        "format": imported.format,
        "picture_notes": read.notes(),
    }


def _card(entry: "Entry") -> dict[str, object]:
    from bot.games.shipfic.cards.catalogue import listed_card

    card = listed_card(entry.card)
    return {
        "line": entry.row.line,
        "title": card.title,
        "type": card.type,
        "playable": card.playable,
        "by_hand": bool(entry.card.printed),
        "text": english(card.text),
        "reason": english(card.reason),
        **card.facts,
        "notes": list(entry.notes),
        "flavour": entry.card.flavour,
        "power_name": entry.card.power_name,
        "credit": entry.card.credit,
        "picture": bool(entry.card.picture),
        "original": entry.card.translation.original if entry.card.translation else "",
        "matched_by": entry.matched[1] if entry.matched else "",
        "unrecorded": entry.unrecorded,
    }


def _print_report(read: "FanPack") -> None:
    for i, (heading, lines) in enumerate(read.report()):
        typer.secho("\n" * bool(i) + heading, bold=True)
        typer.echo("\n".join(f"  {line}" for line in lines))
