"""`ponytable scenario`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.games import FIRST_GAME, GameName, kit_for
from bot.cli.output import AsJson, print_json
from engine.core.errors import Refusal


def scenario(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Scenario files, in TOML.")],
    game: GameName = FIRST_GAME,
    as_json: AsJson = False,
) -> None:
    """Play the steps in scenario files, and check what results."""
    kit = kit_for(game)
    if kit.scenarios is None:
        raise Refusal(f"{kit.title} has no scenario files.")
    results = [result for file in files for result in kit.scenarios(file)]
    failed = [result for result in results if result.failures]
    if as_json:
        print_json([result.as_json() for result in results])
    # Beside JSON, only the failures are listed, and on the other stream.
    for result in failed if as_json else results:
        mark = typer.style("FAIL", fg="red") if result.failures else typer.style("ok  ", fg="green")
        typer.echo(f"{mark} {result.name}", err=as_json)
        for failure in result.failures:
            typer.echo(f"       {failure}", err=as_json)
    if not as_json:
        typer.echo(f"{len(results) - len(failed)} of {len(results)} passed.")
    if failed:
        raise typer.Exit(1)
