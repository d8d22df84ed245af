"""`ponytable simulate`."""

import time
import traceback
from collections.abc import Sequence
from typing import Annotated

import typer

from bot.cli.games import FIRST_GAME, GameName, kit_for, split
from bot.cli.output import AsJson, print_json
from bot.games.kit import PACKS
from engine.core import simulate as simulation
from engine.core.errors import Refusal
from engine.core.game import Setup


def simulate(
    game: GameName = FIRST_GAME,
    packs: Annotated[str, typer.Option(metavar="A,B|all", help="The packs in play.")] = "",
    start: Annotated[str, typer.Option(metavar="TITLE", help="The Start card, by title or id.")] = "",
    variant: Annotated[
        list[str] | None, typer.Option(metavar="V", help="A variant, or a choice as key:value. Repeatable.")
    ] = None,
    seats: Annotated[str, typer.Option(metavar="A,B", help="random, easy or hard.")] = "random,random",
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many games to play.")] = 10,
    seed: Annotated[int, typer.Option(min=0, metavar="S", help="The first game's. Each next adds 1.")] = 0,
    verify: Annotated[
        bool, typer.Option("--verify", help="Check invariants, saves, hidden cards and undo at every prompt.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Play whole games between computer seats."""
    kit, levels = kit_for(game), split(seats)
    choices = _choices(packs, start, variant or [])
    setup = Setup(len(levels), seed, choices, kit.cards.hosts_packs(choices.get(PACKS, ())))
    began = time.perf_counter()
    report = simulation.simulate(kit.game, setup, levels, games, verifying=verify)
    seconds = time.perf_counter() - began
    if as_json:
        print_json(
            {
                "games": report.games,
                "finished": report.finished,
                "capped": len(report.capped),
                "errors": len(report.errors),
                "wins": report.wins,
                "answers": report.answers,
                "seconds": round(seconds, 3),
            }
        )
    else:
        _print_report(report, levels, seconds)
    _print_troubles(report)
    if report.errors:
        raise typer.Exit(1)


def _choices(packs: str, start: str, variants: Sequence[str]) -> dict[str, list[str]]:
    choices: dict[str, list[str]] = {}
    if packs:
        choices[PACKS] = split(packs)
    if start:
        choices["start"] = [start]
    for variant in variants:
        key, colon, values = variant.partition(":")
        if not colon:
            key, values = "variants", variant
        if not key.strip() or not split(values):
            raise Refusal(f"--variant takes a name or key:value, not {variant!r}.")
        choices.setdefault(key.strip(), []).extend(split(values))
    return choices


def _print_report(report: simulation.Report, levels: Sequence[str], seconds: float) -> None:
    typer.echo(
        f"{report.finished} of {report.games} finished, {len(report.capped)} capped, "
        f"{len(report.errors)} failed. {report.answers:,} answers in {seconds:.1f} s."
    )
    for seat, (level, wins) in enumerate(zip(levels, report.wins, strict=True), 1):
        typer.echo(f"Seat {seat} ({level}) won {wins} ({wins / report.games:.0%})")


def _print_troubles(report: simulation.Report) -> None:
    for seed in report.capped:
        typer.echo(f"--seed {seed} --games 1 reaches the turn limit.", err=True)
    for seed, error in report.errors.items():
        typer.echo(f"--seed {seed} --games 1 fails: {error!r}", err=True)
    if report.errors:
        typer.echo("".join(traceback.format_exception(next(iter(report.errors.values())))), err=True)
