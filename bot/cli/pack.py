"""`ponytable pack`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bot.cli.output import AsJson, print_json

if TYPE_CHECKING:
    from engine.shipfic.importing import Entry, Imported

app = typer.Typer(no_args_is_help=True, help="Check and install fan-made Shipfic packs.")
PonFile = Annotated[Path, typer.Argument(metavar="FILE", help="A cards.pon file.")]


@app.command()
def check(file: PonFile, as_json: AsJson = False) -> None:
    """Say what a cards.pon holds, and how each card will play."""
    from engine.shipfic.importing import read_pack_file

    imported = read_pack_file(file)
    if as_json:
        print_json(_summary(imported))
    else:
        _print_report(imported)


@app.command()
def add(
    file: PonFile,
    name: Annotated[str, typer.Option(help="The pack's name. Default: the file's, or its folder's.")] = "",
    as_json: AsJson = False,
    by_hand: Annotated[bool, typer.Option("--by-hand", help="Deal cards that are not enforced too.")] = False,
) -> None:
    """Install a pack for every server. It replaces a pack of the same name."""
    from bot.games.shipfic.operator_packs import OperatorPacks
    from bot.settings import load_settings
    from engine.shipfic.importing import read_pack_file

    imported, packs = read_pack_file(file, name), OperatorPacks(load_settings().data)
    verb = "Replaced" if packs.stored([imported.pack.id]) else "Added"
    path = packs.add(imported.pack.played_by_hand() if by_hand else imported.pack)
    if as_json:
        print_json(_summary(imported) | {"id": imported.pack.id, "path": str(path)})
        return
    _print_report(imported)
    typer.echo(f"\n{verb} the pack {imported.pack.id}. A server can allow it with /packs.")
    if any(card.printed for card in imported.pack.cards):
        typer.echo("Its by-hand cards are dealt." if by_hand else "To deal its by-hand cards, add --by-hand.")
    typer.echo(f"To remove it, delete {path}")


def _summary(imported: "Imported") -> dict[str, Any]:
    return {
        "cards": [_card(entry) for entry in imported.entries],
        "skipped": [{"line": line, "reason": reason} for line, reason in imported.skipped],
        "encoding": imported.encoding,
    }


def _card(entry: "Entry") -> dict[str, Any]:
    from bot.games.shipfic.catalogue import listed_card

    card = listed_card(entry.card)
    return {
        "line": entry.row.line,
        "title": card.title,
        "type": card.type,
        "playable": card.playable,
        "by_hand": bool(entry.card.printed),
        "text": card.text,
        "reason": card.reason,
        **card.facts,
        "notes": list(entry.notes),
    }


def _print_report(imported: "Imported") -> None:
    from engine.shipfic.importing import report

    for i, (heading, lines) in enumerate(report(imported)):
        typer.secho("\n" * bool(i) + heading, bold=True)
        typer.echo("\n".join(f"  {line}" for line in lines))
