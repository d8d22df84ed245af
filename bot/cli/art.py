"""`ponytable art`: the publisher's Shipfic cards, in place of the built-in look."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from engine.core.errors import Refusal

if TYPE_CHECKING:
    from bot.games.shipfic.art.installer import Report

app = typer.Typer(help="Install the printed Shipfic cards: art, wording and flavour.", no_args_is_help=True)
_MOST_NAMED = 5


def _some(names: Sequence[str]) -> str:
    return "; ".join(names[:_MOST_NAMED]) + "; ..." * (len(names) > _MOST_NAMED)


def _install(work: Callable[[Path, Callable[[int, int], None]], "Report"]) -> None:
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    from bot.games.shipfic.art.gallery import art_folder
    from bot.games.shipfic.art.sources import NOTICE
    from bot.games.shipfic.packs.operator_packs import OperatorPacks
    from bot.settings import load_settings

    folder = art_folder(data := load_settings().data)
    typer.echo(f"{NOTICE}\n")
    with Progress("Cards", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), transient=True) as bar:
        task = bar.add_task("", total=None)
        report = work(folder, lambda done, total: bar.update(task, completed=done, total=total))
    typer.echo(f"Images in {folder}: {report.added} added, {report.kept} already there.")
    if bare := report.imageless:
        typer.echo(f"No image was found for {len(bare)}, which keep the built-in look: {_some(bare)}")
    added = {pack.id for pack in OperatorPacks(data).listed()}
    if unused := [title for pack, title in report.fan_packs.items() if pack not in added]:
        typer.echo(
            f"No pack has been added under these names, so their art is not shown yet: {_some(unused)}\n"
            "Add each with: ponytable pack add FILE. If it has another name, give that as --name here."
        )
    for fault in report.failed:
        typer.echo(f"Failed: {fault}", err=True)
    if report.failed:
        raise typer.Exit(1)


@app.command()
def fetch(
    mirror: Annotated[
        str, typer.Option(metavar="URL", help="A server to use in place of raw.githubusercontent.com.")
    ] = "",
) -> None:
    """Download the official cards (about 270 MB). Run it again to carry on, or to mend damaged images."""
    from urllib.parse import urlsplit

    from bot.games.shipfic.art import fetch as fetching
    from bot.games.shipfic.art import sources

    try:
        address = urlsplit(host := mirror or sources.GITHUB)
        usable = address.scheme in ("http", "https") and address.hostname and address.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise Refusal(f"{mirror!r} is not a web address, such as https://example.org/mirror.")
    _install(lambda folder, progress: fetching.fetch(folder, sources.pinned(), host, progress))


@app.command("import")
def import_(
    directory: Annotated[
        Path, typer.Argument(metavar="DIR", help="A publisher's clone, or a fan pack's folder.")
    ],
    name: Annotated[str, typer.Option(help="The fan pack's name, if `pack add` was given one.")] = "",
) -> None:
    """Install the cards from a folder, with no network."""
    from bot.games.shipfic.art.folders import import_folder

    _install(lambda folder, progress: import_folder(folder, directory, progress, name))
