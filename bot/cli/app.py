"""Every command, mounted. Each imports what is heavy only when it runs, so that all start quickly."""

from importlib.metadata import version
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from bot.cli import art
from bot.cli.cards import cards
from bot.cli.hosting import backup, demo, health, restore, run
from bot.cli.pack import app as pack
from bot.cli.scenario import scenario
from bot.cli.simulate import simulate
from engine.core.errors import Refusal


class _Commands(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            typer.echo(str(refusal), err=True)
            raise typer.Exit(2) from None


# Plain tracebacks: the pretty ones can print local variables, and one of those is the token.
app = typer.Typer(cls=_Commands, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"ponytable {version('ponytable')}")
        raise typer.Exit


@app.callback()
def ponytable(
    _: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """A Discord bot that hosts My Little Pony card games and enforces every rule."""


for command in (run, demo, cards, simulate, scenario, backup, restore, health):
    app.command()(command)
app.add_typer(pack, name="pack")
app.add_typer(art.app, name="art")
