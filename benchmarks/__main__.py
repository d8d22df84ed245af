"""python -m benchmarks [--quick] [--json] [--only PART]... [--leak CLICKS]"""

import asyncio
import inspect
from collections.abc import Callable
from typing import Annotated, Any

import typer

from benchmarks import fanfic, jokes, load, lookups, neighbours, phone, pictures, play, printed, rules, turns
from bot.cli.output import AsJson, print_json

PARTS: dict[str, Callable[..., Any]] = {
    "play": play.one_play,
    "turns": turns.measure,
    "phone": phone.measure,
    "render": pictures.rendering,
    "clone": rules.cloning,
    "grid": rules.growth,
    "tables": load.many_tables,
    "capacity": load.capacity,
    "printed": printed.printed,
    "ack": load.acknowledging,
    "neighbours": neighbours.neighbours,
    "lookups": lookups.autocomplete,
    "fanfic": fanfic.fanfic,
    "jokes": jokes.jokes,
}
TARGETS = {
    "click_over_floor": 1.5,
    "render_over_naive": 0.05,
    "clone_over_deepcopy": 0.05,
    "tables_1000_over_10": 1.2,
    "grid_10x_cost": 12,
    "grid_10x_cost_standing": 12,
    "rss_mb_1000_tables": 300,
    "ack_p99_ms": 300,
    "click_beside_heavy_over_alone": 2,
    "rss_mb_whole_bot": 450,
    "rss_mb_long_fanfic": 450,
    "long_fanfic_mb": 8.38,
    "lines_seen_in_fifth_game": 0.25,
    "sigterm_seconds": 10,
    "taps_per_turn": 20,
    "waits_per_turn": 17.5,
    "mb_per_turn": 2.2,
    **{turns.key_for(game, key): most for game in turns.GAMES for key, most in phone.TARGETS.items()},
    "autocomplete_p99_ms": 300,
}
"""At most."""


def main(
    quick: Annotated[bool, typer.Option("--quick", help="Take fewer samples.")] = False,
    as_json: AsJson = False,
    only: Annotated[list[str] | None, typer.Option(metavar="PART", help=", ".join(PARTS))] = None,
    leak: Annotated[int, typer.Option(min=0, metavar="CLICKS", help="Only watch memory, this long.")] = 0,
) -> None:
    """Measure Ponytable beside its baselines."""
    if unknown := set(only or ()) - PARTS.keys():
        raise typer.BadParameter(f"There is no part called {min(unknown)!r}.")
    figures: dict[str, float] = {}
    for name in ["leak"] if leak else only or PARTS:
        typer.echo(f"Measuring: {name}", err=True)
        found = load.leaking(leak) if leak else PARTS[name](quick=quick)
        found = asyncio.run(found) if inspect.iscoroutine(found) else found
        for key, value in found.items():
            figures[key] = float(f"{value:.4g}")
            if not as_json:
                typer.echo(f"  {key:36}{figures[key]:>10g}{_verdict(key, value)}")
    if as_json:
        print_json(figures)


def _verdict(key: str, value: float) -> str:
    if key not in TARGETS:
        return ""
    return f"   {'meets' if value <= TARGETS[key] else 'MISSES'} the target of {TARGETS[key]}"


if __name__ == "__main__":
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.command()(main)
    app()
